//! Games that are played in teams, or all together.

use parlour_framework::bots::{BotKind, Stop};
use parlour_framework::kit::{self, Conformance, Promise};
use parlour_framework::simulate::Contest;
use parlour_framework::{Aim, AnyMatch, Info, Seat};

use crate::picks::{Picks, Rules, bots_pick, played, setup};

/// Each of two loads 0 to 4 crates. All score the load, but more than 6 sinks the raft.
#[derive(Clone, Debug, PartialEq)]
pub struct Raft;

impl Rules for Raft {
    const INFO: Info = Info::new("raft", "Raft", 2, 2).aim(Aim::Together);

    fn choices(picks: &[u16]) -> u16 {
        if picks.len() < 2 { 5 } else { 0 }
    }

    fn score(game: &Picks<Self>, _: Seat) -> i32 {
        game.picks.iter().sum::<u16>().into()
    }

    fn is_lost(picks: &[u16]) -> bool {
        picks.iter().sum::<u16>() > 6
    }
}

fn places<R: Rules>(picks: &[u16]) -> Vec<usize> {
    played::<R>(picks).standings().iter().map(|standing| standing.rank.unwrap()).collect()
}

#[test]
fn together_all_are_first_or_none_is() {
    assert_eq!([places::<Raft>(&[4, 2]), places::<Raft>(&[4, 3])], [[1, 1], [2, 2]]);
    kit::strict_conformance::<Picks<Raft>>();
}

#[test]
fn together_bots_seek_the_best_score_that_does_not_lose() {
    let report = Contest::new(setup::<Raft>(2), 10).built_in(BotKind::Easy).run().unwrap();
    assert_eq!((report.mean_score, report.seats[0].win_rate), (6.0, 1.0));
    assert_eq!(serde_json::json!(report)["aim"], "together");

    // Three of the 25 loads sink: 3 and 4, 4 and 3, 4 and 4.
    let report = Contest::new(setup::<Raft>(2), 2000).built_in(BotKind::Random).run().unwrap();
    assert!(report.seats.iter().all(|seat| (seat.win_rate - 0.88).abs() < 0.03), "{report:?}");
}

#[test]
fn together_hints_are_worth_the_score_and_a_loss_costs_more() {
    let position = played::<Raft>(&[4, 3]).position(1).unwrap();
    let hints = position.hints(&Stop::default()).unwrap();
    assert_eq!((hints[0].notation.as_str(), hints[0].worth), ("pick 2", 6.0));
    // 6 against 7 less the 100 that losing costs.
    assert_eq!(position.judge(&Stop::default()).unwrap().loss, 99.0);
}

/// Four each pick 0 to 2, which scores for their team. `SHARED` is whether partners are told so.
#[derive(Clone, Debug, PartialEq)]
struct Pairs<const SHARED: bool>;

impl<const SHARED: bool> Rules for Pairs<SHARED> {
    const INFO: Info = Info::new("pairs", "Pairs", 4, 4).aim(Aim::Teams);

    fn choices(picks: &[u16]) -> u16 {
        if picks.len() < 4 { 3 } else { 0 }
    }

    fn score(game: &Picks<Self>, seat: Seat) -> i32 {
        (game.picks[seat] + u16::from(SHARED) * game.picks[seat.left(2, 4)]).into()
    }
}

#[test]
fn a_team_takes_one_place_and_leads_only_its_rivals() {
    assert_eq!(places::<Pairs<true>>(&[0, 2, 1, 0]), [2, 1, 2, 1]);
    assert_eq!(places::<Pairs<true>>(&[0, 1, 1, 0]), [1; 4]);
    let position = played::<Pairs<true>>(&[0, 2, 1]).position(3).unwrap();
    // 2 + 2 against 0 + 1.
    assert_eq!(position.hints(&Stop::default()).unwrap()[0].worth, 3.0);
    assert_eq!(bots_pick::<Pairs<true>>(&[], 0), 2);
}

#[test]
fn a_teams_win_counts_in_full_for_each_of_its_seats() {
    let report =
        Contest::new(setup::<Pairs<true>>(4), 100).built_in(BotKind::Random).run().unwrap();
    let wins: Vec<f64> = report.seats.iter().map(|seat| seat.win_rate).collect();
    assert_eq!(wins[..2], wins[2..]);
    assert!((wins[0] + wins[1] - 1.0).abs() < 1e-9, "{wins:?}");
}

#[test]
fn the_kit_holds_partners_to_one_score() {
    kit::strict_conformance::<Picks<Pairs<true>>>();
    assert_eq!(Conformance::new(6).run::<Picks<Pairs<false>>>().unwrap_err().promise, Promise::Aim);
}
