//! The generic search.

use std::sync::atomic::{AtomicUsize, Ordering};

use parlour_framework::bots::{Bot, BotKind, Guide, Search, Stop, whole_move};
use parlour_framework::simulate::{Entrant, Simulation};
use parlour_framework::{AnyMatch, Game, Info, Random, Seat, Setup};
use rand::SeedableRng;

use crate::picks::{Picks, Rules, bots_pick, played};
use crate::wager::{FIRST, Options, Wager, after};

fn chosen(state: &Wager, bot: &mut dyn Bot<Wager>, seed: u64, stop: &Stop) -> String {
    let seat = state.deciding().first().unwrap();
    state.write_move(&whole_move(state, seat, bot, &mut Random::seed_from_u64(seed), stop).unwrap())
}

#[test]
fn it_beats_random_play() {
    // The toy has no bot of its own, so its easy one is the search.
    let simulation = Simulation::new([BotKind::Easy, BotKind::Random].map(Entrant::Bot), 100);
    let report =
        simulation.run(&Setup::<Wager>::new(2, Options::default()).unwrap(), &|_| {}).unwrap();
    assert!(report.bots[0].results.win_rate_interval[0] > 0.7, "{report:?}");
}

#[test]
fn it_finds_the_best_last_move() {
    let mut game = after(9);
    game.play_move("rest").unwrap();
    assert_eq!(game.think(BotKind::Easy).unwrap()(&Stop::default()).unwrap(), "lay 12 to=bank");
    assert!(after(10).think(BotKind::Easy).is_none());
}

#[test]
fn its_move_is_the_same_when_only_hidden_cards_change() {
    for (moves, seed) in
        [0, 2, 4].into_iter().flat_map(|moves| (0..10).map(move |seed| (moves, seed)))
    {
        let real = after(moves).state().clone();
        let other = Wager::sample(&real.view(Some(FIRST)), &mut Random::seed_from_u64(seed));
        assert_ne!(real, other);
        let [real, other] = [real, other]
            .map(|state| chosen(&state, &mut Search::new(500), seed, &Stop::default()));
        assert_eq!(real, other);
    }
}

/// Counts rollouts, and asks for a stop in the twentieth.
struct Impatient<'a>(&'a AtomicUsize, &'a Stop);

impl Guide<Wager> for Impatient<'_> {
    fn stops(&self, _root: &Wager, _state: &Wager, _depth: usize) -> bool {
        if self.0.fetch_add(1, Ordering::Relaxed) == 19 {
            self.1.request();
        }
        true
    }
}

#[test]
fn it_stops_when_interrupted_and_still_gives_a_legal_move() {
    let (rollouts, stop, mut game) = (AtomicUsize::new(0), Stop::default(), after(0));
    let mut search = Search::new(1_000_000).guided(Impatient(&rollouts, &stop));
    let line = chosen(game.state(), &mut search, 0, &stop);
    assert_eq!((rollouts.into_inner(), game.play_move(&line)), (20, Ok(())));
}

/// Rock, paper or scissors for 3 points, or a fourth choice that folds for 1.
#[derive(Clone, Debug, PartialEq)]
struct Throws;

const FOLD: u16 = 3;

impl Rules for Throws {
    const INFO: Info = Info::new("throws", "Throws", 2, 2);
    const SEALED: bool = true;

    fn choices(picks: &[u16]) -> u16 {
        if picks.len() < 2 { 4 } else { 0 }
    }

    fn score(game: &Picks<Self>, seat: Seat) -> i32 {
        match (game.picks[seat], game.picks[seat.left(1, 2)]) {
            (FOLD, _) => 1,
            (_, FOLD) => 3,
            (own, other) => 3 * i32::from(own == (other + 1) % 3),
        }
    }
}

/// A throw is even against a throw and 2 ahead of a fold. A fold is at best even. It looks good only
/// to a seat that thinks its throw will be seen, and beaten by 3.
#[test]
fn the_first_seat_does_not_expect_its_sealed_choice_to_be_seen() {
    for seed in 0..20 {
        for earlier in [&[][..], &[0]] {
            assert_ne!(bots_pick::<Throws>(earlier, seed), FOLD, "seat {}", earlier.len() + 1);
        }
    }
    let hints = played::<Throws>(&[]).position(0).unwrap().hints(&Stop::default()).unwrap();
    assert!(hints.iter().all(|hint| (hint.worth - 0.5).abs() < 0.2), "{hints:?}");
}

/// Each of two bids from 2,000 amounts in turn, and loses by how far it is from 1,200.
#[derive(Clone, Debug, PartialEq)]
struct Bids<const LAST_WINS: bool>;

impl<const LAST_WINS: bool> Rules for Bids<LAST_WINS> {
    const INFO: Info = Info::new("bids", "Bids", 2, 2);

    fn choices(picks: &[u16]) -> u16 {
        if picks.len() < 2 { 2000 } else { 0 }
    }

    fn score(game: &Picks<Self>, seat: Seat) -> i32 {
        match game.picks[seat] {
            1999 if LAST_WINS => 2000,
            bid => -(i32::from(bid) - 1200).abs(),
        }
    }
}

#[test]
fn a_bid_from_2000_amounts_comes_near_the_best() {
    for seed in 0..5 {
        for earlier in [&[][..], &[0]] {
            let bid = bots_pick::<Bids<false>>(earlier, seed);
            assert!(bid.abs_diff(1200) <= 200, "{bid}");
        }
        assert_eq!(bots_pick::<Bids<true>>(&[], seed), 1999, "the last step is always tried");
    }
}
