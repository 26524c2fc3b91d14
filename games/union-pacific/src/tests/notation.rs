//! What the reader accepts, and what is written back.

use parlour_framework::AnyMatch;

use super::situation::*;

#[test]
fn a_loosely_typed_move_is_written_in_full_form() {
    let full = "build kcc memphis-st_louis card=wild take=deck";
    for (typed, written) in [
        ("BUILD  Kcc St_Louis-Memphis take=deck card=WILD", full),
        ("build kcc memphis - st_louis card = wild take = deck", full),
        ("build kcc memphis -st_louis card=wild take=deck", full),
        ("invest up, eprg card=black", "invest eprg,up card=black"),
    ] {
        let mut table = table(2);
        table.hand(1, "eprg up").cards(1, "wild black").play(typed);
        assert_eq!(table.game().record().moves.last().unwrap(), written);
    }
}

#[test]
fn a_malformed_move_is_refused_with_its_cause() {
    table(2)
        .refuses("build kcc memphis-narnia card=black take=deck", "\"narnia\" is not a city")
        .refuses("build kcc memphis st_louis card=black take=deck", "is not a section")
        .refuses(
            "build kcc memphis-seattle card=black take=deck",
            "No section joins Memphis and Seattle (U1.1)",
        )
        .refuses("build kcc memphis-st_louis take=deck", "lacks card=")
        .refuses("build kcc memphis-st_louis card=green take=deck", "is not a track card")
        .refuses("build kcc memphis-st_louis card=black take=dividend", "is not a company")
        .refuses("build kcc memphis-st_louis ms card=black take=deck", "no use for \"ms\"")
        .refuses("build kcc - card=black take=deck", "is not a city");
}
