//! Many games between bots.

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

use parlour_framework::bots::BotKind::{self, Easy, Random};
use parlour_framework::bots::{Bot, BotError, Decision, RandomBot};
use parlour_framework::simulate::{Contest, Entrant, Report, Results, Simulation};
use parlour_framework::{AnyMatch, Game, Info, Match, Record, Seat, Setup};

use crate::picks::{Picks, Rules, setup};
use crate::wager::{Options, Prize, Wager};

fn simulation(bots: &[BotKind], games: u64) -> Simulation {
    Simulation::new(bots.iter().copied().map(Entrant::Bot), games)
}

fn run(simulation: &Simulation, prize: Prize) -> Report {
    let setup =
        Setup::<Wager>::new(simulation.entrants.len(), Options { prize, ..Options::default() });
    let ended = AtomicU64::new(0);
    let report = simulation.run(&setup.unwrap(), &|games| {
        ended.fetch_add(games, Ordering::Relaxed);
    });
    assert_eq!(ended.into_inner(), simulation.games);
    report.unwrap()
}

/// All of a report but the times.
fn figures(report: Report) -> (u64, Vec<Results>, Vec<Results>) {
    (report.moves, report.seats, report.bots.into_iter().map(|bot| bot.results).collect())
}

fn saved(folder: &Path) -> Vec<Record> {
    let mut paths: Vec<_> =
        std::fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| Record::load(path).unwrap()).collect()
}

#[track_caller]
fn assert_near<const N: usize>(found: [f64; N], expected: [f64; N]) {
    assert!(
        found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-4),
        "{found:?} is not {expected:?}"
    );
}

#[test]
fn a_seed_gives_the_same_games_on_any_threads_saved_or_not() {
    let play = |seed, threads, save: bool| {
        let (mut simulation, folder) =
            (simulation(&[Easy, Random, Random], 9), tempfile::tempdir().unwrap());
        (simulation.seed, simulation.threads) = (seed, threads);
        simulation.save_dir = save.then(|| folder.path().to_owned());
        (figures(run(&simulation, Prize::Points)), saved(folder.path()))
    };
    let alone = play(5, 1, true);
    assert_eq!(play(5, 4, true), alone);
    assert_eq!(play(5, 3, false), (alone.0.clone(), vec![]));
    assert_ne!(play(6, 1, false).0, alone.0);
}

#[test]
fn the_saved_games_are_the_reported_ones_with_the_bots_moving_left() {
    let (mut simulation, folder) =
        (simulation(&[Easy, Random, Random], 6), tempfile::tempdir().unwrap());
    simulation.save_dir = Some(folder.path().join("new"));
    let report = run(&simulation, Prize::Points);
    let (mut moves, mut score) = (0, 0);
    for (number, record) in saved(&folder.path().join("new")).iter().enumerate() {
        assert_eq!(record.seats[number % 3].bot, Some(Easy));
        moves += record.moves.len() as u64;
        score += Match::<Wager>::open(record).unwrap().standings()[number % 3].score;
    }
    assert_eq!((report.games, report.moves, report.bots[0].bot.as_str()), (6, moves, "easy"));
    assert_near([report.bots[0].results.mean_score], [f64::from(score) / 6.0]);
}

#[test]
fn saving_loses_no_file_that_is_there() {
    let (mut simulation, folder) = (simulation(&[Random; 2], 2), tempfile::tempdir().unwrap());
    simulation.save_dir = Some(folder.path().to_owned());
    for prize in [Prize::Points, Prize::Level, Prize::Level] {
        run(&simulation, prize);
    }
    assert_eq!(saved(folder.path()).len(), 4);
}

#[test]
fn a_shared_win_counts_as_a_fraction() {
    let report = run(&simulation(&[Random; 3], 10), Prize::Level);
    assert_near([0, 1, 2].map(|bot| report.bots[bot].results.win_rate), [1.0 / 3.0; 3]);
}

#[test]
fn intervals_follow_their_formulas() {
    // Seat 1 always scores 10 and seat 2 always 20, and each bot has each seat 50 times.
    let report = run(&simulation(&[Random; 2], 100), Prize::Seat);
    let bot = &report.bots[0].results;
    // The error is sqrt(100 * 25 / 99 / 100), and the interval 1.96 errors each way.
    assert_near([bot.mean_score, bot.mean_score_error, bot.win_rate], [15.0, 0.50252, 0.5]);
    assert_near(bot.mean_score_interval, [14.01506, 15.98494]);
    // Wilson: (p + z²/2n ± z sqrt(p(1 - p)/n + z²/4n²)) / (1 + z²/n).
    assert_near(bot.win_rate_interval, [0.40383, 0.59617]);
    assert_near(report.seats[0].win_rate_interval, [0.0, 0.03699]);
    assert_near(report.seats[1].win_rate_interval, [0.96301, 1.0]);
    assert_near([report.mean_score, report.mean_score_error], [15.0, 0.0]);
}

#[test]
fn any_number_of_games_is_played_exactly_and_gives_the_numbers_that_it_can() {
    for games in [0, 1, 2, 4001] {
        let report = run(&simulation(&[Random; 2], games), Prize::Points);
        assert_eq!(report.games, games);
        let json = serde_json::to_value(&report).unwrap();
        assert_eq!(json["mean_score"].is_number(), games > 0);
        assert_eq!(json["mean_score_error"].is_number(), games > 1);
        assert!(json["bots"][0]["win_rate"].is_number());
        assert_eq!(json.to_string().contains("null"), games < 2);
    }
}

#[test]
fn the_bots_must_fill_the_seats() {
    let setup = Setup::<Wager>::new(3, Options::default()).unwrap();
    let error = simulation(&[Random; 2], 1).run(&setup, &|_| {}).unwrap_err();
    assert_eq!(error.to_string(), "2 bots cannot fill 3 seats");
    let error = simulation(&[Random], 1).run(&setup, &|_| {}).unwrap_err();
    assert_eq!(error.to_string(), "1 bot cannot fill 3 seats");
}

/// Offers go to and fro until somebody picks 1, which accepts and scores a point.
#[derive(Clone, Debug, PartialEq)]
struct Haggle;

impl Rules for Haggle {
    const INFO: Info = Info::new("haggle", "Haggle", 2, 3);

    fn choices(picks: &[u16]) -> u16 {
        if picks.last() == Some(&1) { 0 } else { 2 }
    }

    fn score(game: &Picks<Self>, seat: Seat) -> i32 {
        i32::from((game.picks.len() - 1) % game.players() == seat.index())
    }
}

struct Always(u16);

impl Bot<Picks<Haggle>> for Always {
    fn plan(
        &mut self,
        _decision: &Decision<'_, Picks<Haggle>>,
        _random: &mut parlour_framework::Random,
        plan: &mut Vec<u16>,
    ) -> Result<(), BotError> {
        plan.push(self.0);
        Ok(())
    }
}

#[test]
fn bots_of_ones_own_meet_and_the_last_fills_the_table() {
    let contest = Contest::new(setup::<Haggle>(3), 6).bot("yes", || Always(1));
    let report = contest.bot("no", || Always(0)).run().unwrap();
    let wins: Vec<_> = report.bots.iter().map(|bot| (&*bot.bot, bot.results.win_rate)).collect();
    assert_eq!(wins, [("yes", 1.0), ("no", 0.0), ("no", 0.0)]);

    let contest = || Contest::new(setup::<Haggle>(2), 20);
    let own = contest().bot("own", || RandomBot).built_in(Random).run().unwrap();
    let usual = simulation(&[Random; 2], 20).run(&setup::<Haggle>(2), &|_| {}).unwrap();
    assert_eq!(figures(own), figures(usual));
    assert_eq!(contest().run().unwrap_err().to_string(), "0 bots cannot fill 2 seats");
}

#[test]
fn bots_that_never_agree_are_stopped_at_the_limit_and_the_game_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let mut contest = Contest::new(setup::<Haggle>(2), 1).bot("no", || Always(0));
    assert_eq!(contest.simulation.move_limit, 10_000);
    contest.simulation.move_limit = 300;
    contest.simulation.save_dir = Some(folder.path().to_owned());
    let error = contest.run().unwrap_err().to_string();
    assert!(
        error.contains("not over at the limit of 300 moves. The game so far is saved"),
        "{error}"
    );
    assert_eq!(Match::<Picks<Haggle>>::open(&saved(folder.path())[0]).unwrap().move_count(), 300);
}
