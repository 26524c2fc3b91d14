//! The learner, on a game that has no code for it.

use std::path::Path;
use std::sync::Mutex;
use std::time::Duration;

use parlour_framework::bots::{BotKind, Stop, whole_move};
use parlour_framework::learn::{self, Measure, Training, Update};
use parlour_framework::rand::SeedableRng;
use parlour_framework::simulate::{Entrant, Simulation};
use parlour_framework::{Game, Random, Setup};
use tempfile::TempDir;

use crate::wager::{FIRST, Options, Wager, after};

fn training(file: &Path, games: u64) -> Training {
    let mut training = Training::new(file, Duration::ZERO);
    (training.time, training.games, training.players) = (None, Some(games), Some(2));
    (training.threads, training.against) = (2, vec![BotKind::Random]);
    training
}

fn curve(training: &Training) -> Vec<Measure> {
    let points = Mutex::new(Vec::new());
    let note = |update: Update| {
        if let Update::Measured(measure) = update {
            points.lock().unwrap().push(measure);
        }
    };
    training.run::<Wager>(&note).unwrap();
    points.into_inner().unwrap()
}

fn trained(games: u64, seed: u64) -> Vec<u8> {
    let folder = TempDir::new().unwrap();
    let mut training = training(&folder.path().join("weights"), games);
    training.seed = seed;
    curve(&training);
    std::fs::read(&training.file).unwrap()
}

fn refusal(weights: &[u8]) -> String {
    let (mut bot, mut random) = (learn::bot::<Wager>(weights), Random::seed_from_u64(0));
    let made = whole_move(after(2).state(), FIRST, bot.as_mut(), &mut random, &Stop::default());
    made.unwrap_err().to_string()
}

fn with_header(weights: &[u8], old: &str, new: &str) -> Vec<u8> {
    let (header, rest) = weights.split_at(weights.iter().position(|&byte| byte == b'\n').unwrap());
    let header = str::from_utf8(header).unwrap();
    assert!(header.contains(old), "{header}");
    [header.replacen(old, new, 1).as_bytes(), rest].concat()
}

#[test]
fn self_play_learns_to_beat_random_play_and_can_be_seated() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("weights");
    let curve = curve(&training(&file, 4_000));
    assert_eq!((curve[0].games, curve[curve.len() - 1].games), (0, 4_000));
    let seats = [Entrant::Weights(file), Entrant::Bot(BotKind::Random)];
    let setup = Setup::<Wager>::new(2, Options::default()).unwrap();
    let report = Simulation::new(seats, 60).run(&setup, &|_| {}).unwrap();
    assert!(report.bots[0].results.win_rate > 0.8, "{report:?}");
}

#[test]
fn self_play_learns_a_table_of_three_by_each_seats_own_score() {
    let folder = TempDir::new().unwrap();
    let mut training = training(&folder.path().join("weights"), 4_000);
    training.players = Some(3);
    let curve = curve(&training);
    let strength = &curve[curve.len() - 1].strengths[0];
    assert!(strength.win_rate > 2.0 / 3.0, "not twice a level share of the wins: {strength:?}");
}

#[test]
fn weights_whose_notes_do_not_say_how_they_learned_still_play() {
    let weights = with_header(&trained(1, 0), ",\"by_own_score\":true,\"hides\":true", "");
    let (mut bot, mut random) = (learn::bot::<Wager>(&weights), Random::seed_from_u64(0));
    let made = whole_move(after(2).state(), FIRST, bot.as_mut(), &mut random, &Stop::default());
    assert!(!made.unwrap().is_empty());
}

#[test]
fn a_count_of_games_and_a_seed_decide_the_weights() {
    let first = trained(50, 1);
    assert!(first == trained(50, 1) && first != trained(50, 2));
}

#[test]
fn a_stopped_training_is_saved_and_goes_on_from_there() {
    let folder = TempDir::new().unwrap();
    let endless = training(&folder.path().join("weights"), u64::MAX);
    let stop = |update: Update| {
        if let Update::Progress { .. } = update {
            endless.stop.request();
        }
    };
    let games = endless.run::<Wager>(&stop).unwrap();
    assert!(games > 0);
    let curve = curve(&training(&endless.file, 10));
    assert_eq!((curve[0].games, curve[curve.len() - 1].games), (games, games + 10));
}

#[test]
fn hidden_cards_do_not_change_a_learned_move() {
    let (weights, game) = (trained(200, 0), after(2));
    let made = |state: &Wager| {
        let (mut bot, mut random) = (learn::bot::<Wager>(&weights), Random::seed_from_u64(0));
        whole_move(state, FIRST, bot.as_mut(), &mut random, &Stop::default()).unwrap()
    };
    for seed in 0..10 {
        let other =
            Wager::sample(&game.state().view(Some(FIRST)), &mut Random::seed_from_u64(seed));
        assert_ne!(other.deck, game.state().deck);
        assert_eq!(made(&other), made(game.state()));
    }
}

#[test]
fn weights_that_do_not_fit_are_refused_with_the_cause() {
    let weights = trained(1, 0);
    for (old, new, cause) in [
        ("\"wager\"", "\"chess\"", "trained for \"chess\", not for wager"),
        ("\"inputs_version\":1", "\"inputs_version\":7", "version 7 of the inputs"),
        ("\"inputs\":\"view\"", "\"inputs\":\"board\"", "of the inputs \"board\""),
        ("\"parlour_weights\":1", "\"parlour_weights\":2", "format 2"),
        ("\"numbers\":[", "\"numbers\":[5,", "another size"),
        ("\"wide\":128", "\"wide\":64", "damaged"),
        ("\"spread\":", "\"spread\":-", "damaged"),
    ] {
        let refusal = refusal(&with_header(&weights, old, new));
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert!(refusal(b"{\"moves\": []}").contains("not weights"));
    for length in [19, 100, weights.len() - 2, weights.len() - 1] {
        assert!(refusal(&weights[..length]).contains("cut short"), "{length}");
    }
}

#[test]
fn the_wildest_weights_still_make_legal_moves() {
    let mut weights = trained(1, 0);
    let values = 1 + weights.iter().position(|&byte| byte == b'\n').unwrap();
    for pair in [i16::MIN, i16::MAX].map(i16::to_le_bytes) {
        weights[values..].as_chunks_mut().0.fill(pair);
        let (mut bot, mut random) = (learn::bot::<Wager>(&weights), Random::seed_from_u64(0));
        whole_move(after(2).state(), FIRST, bot.as_mut(), &mut random, &Stop::default()).unwrap();
    }
}
