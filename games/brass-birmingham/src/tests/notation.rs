//! The notation, as `docs/records.md` describes it.

use super::situation::*;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use super::b13_end_of_round::short;

/// A move of each kind in its full form. All are legal in [`busy`].
const FULL: [&str; 8] = [
    "build iron birmingham.3 coal=dudley.1 card=iron",
    "build cotton worcester.2 coal=dudley.1 iron=market card=worcester",
    "network birmingham-tamworth,birmingham-coventry coal=dudley.1,dudley.1 beer=stone.1 card=leek",
    "develop coal,iron iron=market,market card=cannock",
    "sell worcester.1 to=gloucester.2 beer=merchant develop=coal and birmingham.1 to=oxford.1 beer=stone.1 card=stone",
    "loan card=dudley",
    "scout card=leek,stone,coal",
    "pass card=leek",
];

fn busy() -> Situation {
    let mut game = rail(2);
    game.tiles("red cotton 2 worcester.1, red cotton 2 birmingham.1, red brewery 2 stone.1, blue coal 2 dudley.1").links("blue birmingham-dudley birmingham-oxford birmingham-worcester worcester-gloucester").merchants("gloucester.2 cotton, oxford.1 any").mat("red cotton 3, red iron 2");
    game
}

#[track_caller]
fn written(game: &Situation, line: &str) -> String {
    game.clone().play(line).game().moves().pop().unwrap().notation
}

#[test]
fn the_full_form_is_written_whatever_the_case_and_spacing() {
    for line in FULL {
        let spaced = line.replace(' ', " \t ").replace(',', " , ").replace('=', " = ");
        for typed in [line, &line.to_uppercase(), &spaced, &line.replace(',', ", ")] {
            assert_eq!(written(&busy(), typed), line);
        }
    }
}

#[test]
fn keys_are_read_in_any_order() {
    for (typed, full) in [
        ("build cotton worcester.2 card=worcester iron=market coal=dudley.1", FULL[1]),
        (
            "network birmingham-tamworth,birmingham-coventry card=leek beer=stone.1 coal=dudley.1,dudley.1",
            FULL[2],
        ),
        (
            "sell worcester.1 card=stone develop=coal beer=merchant to=gloucester.2 and birmingham.1 beer=stone.1 to=oxford.1",
            FULL[4],
        ),
    ] {
        assert_eq!(written(&busy(), typed), full);
    }
}

#[test]
fn a_routes_ends_are_read_in_either_order() {
    for route in Route::of(Era::Canal).iter() {
        let [from, to] = route.towns();
        assert_eq!(
            written(&canal(2), &format!("network {to}-{from} card=leek")),
            format!("network {from}-{to} card=leek")
        );
    }
    canal(2)
        .refuses("network worcester-farm_south card=leek", "is not a route")
        .refuses("network leek-oxford card=leek", "is not a route");
}

#[test]
fn a_source_or_slot_number_may_be_left_out_where_only_one_is_possible() {
    for (typed, full) in [
        ("build iron birmingham card=iron", FULL[0]),
        ("build iron birmingham.3 coal=dudley card=iron", FULL[0]),
        ("build cotton worcester.2 iron=market card=worcester", FULL[1]),
        ("build cotton worcester.2 coal=dudley.1 card=worcester", FULL[1]),
        ("network birmingham-tamworth,birmingham-coventry card=leek", FULL[2]),
        ("network birmingham-tamworth,birmingham-coventry beer=stone card=leek", FULL[2]),
        ("develop coal,iron card=cannock", FULL[3]),
        (
            "sell worcester to=gloucester beer=merchant develop=coal and birmingham to=oxford beer=stone card=stone",
            FULL[4],
        ),
    ] {
        assert_eq!(written(&busy(), typed), full);
    }
    assert_eq!(
        written(&canal(2), "build coal cannock card=coal"),
        "build coal cannock.2 card=coal"
    );
}

#[test]
fn where_several_are_possible_they_are_listed_and_none_is_chosen() {
    for (typed, choices) in [
        ("build cotton worcester card=worcester", ["worcester.1", "worcester.2"]),
        ("sell birmingham.1 to=oxford.1 card=leek", ["beer=merchant", "beer=stone.1"]),
        ("sell birmingham.1 to=oxford beer=stone.1 card=leek", ["to=oxford.1", "to=oxford.2"]),
        (
            "network birmingham-tamworth coal=tamworth card=leek",
            ["coal=tamworth.1", "coal=tamworth.2"],
        ),
    ] {
        for choice in choices {
            busy()
                .merchants("oxford.2 cotton")
                .tiles("blue coal 3 tamworth.1, blue coal 3 tamworth.2")
                .refuses(typed, "choice open")
                .refuses(typed, choice);
        }
    }
}

#[test]
fn keys_with_nothing_to_list_are_not_written() {
    let mut game = busy();
    game.tiles("red manufacturer 3 birmingham.2");
    assert_eq!(
        written(&game, "sell birmingham.2 card=leek"),
        "sell birmingham.2 to=oxford.1 card=leek"
    );
    game.mat(
        "red cotton none, red manufacturer none, red coal none, red iron none, red brewery none",
    );
    let sale = "sell worcester.1 to=gloucester.2 beer=merchant card=leek";
    assert_eq!(written(&game, sale), sale);
}

#[test]
fn a_source_or_bonus_that_the_move_does_not_need_is_refused() {
    for (typed, cause) in [
        ("build iron birmingham.3 iron=market card=iron", "needs no iron"),
        ("build iron birmingham.3 coal=dudley.1,dudley.1 card=iron", "needs no coal"),
        ("build iron birmingham.3 beer=stone.1 card=iron", "needs no beer"),
        ("network birmingham-tamworth beer=stone.1 card=leek", "needs no beer"),
        ("network birmingham-tamworth coal=dudley.1,dudley.1 card=leek", "needs no coal"),
        ("develop coal iron=market,market card=leek", "needs no iron"),
        ("loan coal=market card=leek", "needs no coal"),
        ("sell worcester.1 to=oxford.1 beer=stone.1 iron=market card=leek", "no use for"),
        ("sell worcester.1 to=oxford.1 beer=merchant develop=coal card=leek", "B10.6"),
        ("sell worcester.1 to=gloucester.2 beer=stone.1 develop=coal card=leek", "B10.6"),
        ("pass develop=coal card=leek", "no use for"),
        ("pass dudley card=leek", "no use for"),
        ("pass card=leek card=leek", "twice"),
    ] {
        busy().refuses(typed, cause);
    }
    canal(2).refuses("network birmingham-oxford coal=market card=leek", "needs no coal");
}

#[test]
fn a_slot_that_is_not_printed_is_refused() {
    for slot in
        ["dudley.0", "dudley.3", "dudley.256", "dudley.-1", "dudley.", "dudley.1.1", "london.1"]
    {
        canal(2).refuses(&format!("build coal {slot} card=coal"), "is not a slot");
    }
}

#[test]
fn the_order_of_scouts_cards_or_of_a_sales_barrels_changes_nothing() {
    let mut game = busy();
    game.tiles("red manufacturer 5 birmingham.2, red brewery 2 stone.1 holding 1")
        .merchants("gloucester.1 any");
    let after = |line: &str| game.clone().play(line).state().clone();
    assert_eq!(after("scout card=leek,stone,coal"), after("scout card=coal,leek,stone"));
    let sale = |beer: &str| {
        after(&format!("sell birmingham.2 to=gloucester.1 {beer} develop=coal card=leek"))
    };
    assert_eq!(sale("beer=merchant,stone.1"), sale("beer=stone.1,merchant"));
    assert_eq!(sale(""), sale("beer=stone.1,merchant"));
}

#[test]
fn liquidate_is_a_move_even_as_the_only_choice_and_takes_no_card() {
    let mut game = short(canal(2), "red cotton 1 worcester.2");
    game.end_round()
        .refuses("liquidate worcester.2 card=leek", "no use for")
        .refuses("liquidate", "a slot");
    assert_eq!(written(&game, "LIQUIDATE worcester"), "liquidate worcester.2");
    game.tiles("red cotton 2 worcester.1")
        .refuses("liquidate worcester", "worcester.1; liquidate worcester.2");
}

const SCRAPS: [&str; 16] = [
    "",
    " ",
    ",",
    "=",
    ".",
    "-",
    " and ",
    "0",
    "999",
    "market",
    "merchant",
    " beer=",
    " to=oxford",
    ",coal",
    "İ",
    "\u{0}",
];

proptest! {
    #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_mangled_line_is_played_or_refused_without_a_panic(
        line in select(&FULL[..]),
        edits in prop::collection::vec((any::<Index>(), 0..12_usize, select(&SCRAPS[..])), 1..4),
    ) {
        let mut letters: Vec<char> = line.chars().collect();
        for (at, cut, scrap) in edits {
            let at = at.index(letters.len() + 1);
            letters.splice(at..letters.len().min(at + cut), scrap.chars());
        }
        let (before, mut game) = (busy(), busy());
        if game.game().play_move(&String::from_iter(letters)).is_ok() {
            let (full, mut again) = (game.game().moves().remove(0).notation, before);
            prop_assert_eq!(again.play(&full).state(), game.state());
        } else {
            prop_assert_eq!(game.state(), before.state());
        }
    }
}
