//! Random play that checks every promise of the [`Game`] trait.

use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

use rand::RngExt;
use serde_json::{Map, Value};

use super::Promise;
use super::doubts::Doubts;
use super::trial::Trial;
use crate::bots::pick;
use crate::dealer::stream;
use crate::text::{capitalised, count};
use crate::{AnyMatch, Game, Match, OptionKind, Random, Record, RecordError, Setup};

/// Runs the kit on a few games at every player count. On a failure it writes the game to the
/// system's temporary folder, and panics with the cause and the file's path. Warnings are printed.
#[track_caller]
pub fn conformance<G: Game>() {
    must_pass::<G>(&Conformance::new(6));
}

/// The same, but a warning is a failure too.
#[track_caller]
pub fn strict_conformance<G: Game>() {
    must_pass::<G>(&Conformance { strict: true, ..Conformance::new(6) });
}

#[track_caller]
fn must_pass<G: Game>(conformance: &Conformance) {
    match conformance.examine::<G>() {
        Ok(findings) => {
            for warning in findings.warnings {
                // A test that passes hides what `eprintln!` prints.
                let _ = writeln!(std::io::stderr(), "warning: {}: {warning}", G::INFO.name);
            }
        }
        Err(failure) => match failure.save_in(&std::env::temp_dir()) {
            Ok(path) => panic!("{failure}\nThe game is saved as {}", path.display()),
            Err(error) => panic!(
                "{failure}\nThe game could not be saved ({error}):\n{}",
                failure.record.to_json()
            ),
        },
    }
}

/// How much the kit plays.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Conformance {
    /// How many games at each player count. Every second one has options picked at random, and
    /// every third is played by the `easy` bot, to reach what random play does not. Pairs of games
    /// take the [kept versions](crate::Info::keeps_rules_from) of the rules in turn.
    pub games: u64,
    /// Decides the games.
    pub seed: u64,
    /// Whether a warning is a failure.
    pub strict: bool,
}

/// What was played without a failure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Passed {
    /// Games, at all player counts together.
    pub games: u64,
    /// Their moves.
    pub moves: u64,
}

/// A run without a failure, and what looked wrong in it all the same.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Findings {
    /// What was played.
    pub passed: Passed,
    /// Probable mistakes that a correct game could also make, as sentences.
    pub warnings: Vec<String>,
}

/// A broken promise, with the game that shows it.
#[derive(Clone, Debug, thiserror::Error)]
#[error("After {}, {}. {}", count(.record.moves.len(), "move"), .promise.breach(), capitalised(.detail))]
#[non_exhaustive]
pub struct Failure {
    /// What was broken.
    pub promise: Promise,
    /// How.
    pub detail: String,
    /// The game up to that point, or up to a move that cannot be read back.
    pub record: Record,
}

impl Failure {
    /// Writes the record into a folder, and gives the file's path.
    pub fn save_in(&self, folder: &Path) -> std::io::Result<PathBuf> {
        let path = folder.join(format!("{}-failure-{}.json", self.record.game(), self.record.seed));
        self.record.save_new(&path)
    }
}

impl Conformance {
    /// That many games at each player count, from seed 0.
    pub fn new(games: u64) -> Self {
        Self { games, seed: 0, strict: false }
    }

    /// Plays the games, stopping at the first failure.
    pub fn run<G: Game>(&self) -> Result<Passed, Box<Failure>> {
        self.play::<G>(self.strict).map(|findings| findings.passed)
    }

    /// The same, and also looks for what deserves a warning.
    pub fn examine<G: Game>(&self) -> Result<Findings, Box<Failure>> {
        self.play::<G>(true)
    }

    fn play<G: Game>(&self, warns: bool) -> Result<Findings, Box<Failure>> {
        let mut passed = Passed::default();
        let (mut seen, mut last) = (Vec::new(), None);
        let mut doubts = warns.then(|| Doubts::new(stream(!self.seed, 0)));
        for number in 0..self.games {
            for players in G::INFO.min_players..=G::INFO.max_players {
                let mut random = stream(self.seed, passed.games);
                let Some(setup) = setup::<G>(players, number % 2 == 1, &mut random) else {
                    continue;
                };
                let mut record = Record::new(G::INFO.id, players);
                record.setup.extend(crate::setup::option_values::<G>(setup.options()));
                record.seed = random.random::<u32>().into();
                record.rules_version = G::INFO.kept_rules().rev().cycle().nth(number as usize / 2);
                let setup = setup.for_record(&record);
                let mut trial = None;
                let played = catch_unwind(AssertUnwindSafe(|| {
                    trial.insert(Trial::new(setup, record.seed, random)).run(
                        number % 3 == 2,
                        &mut seen,
                        doubts.as_mut(),
                    )
                }));
                let played = played.unwrap_or_else(|panic| {
                    let message = panic.downcast_ref::<String>().map(String::as_str);
                    let message = message.or(panic.downcast_ref::<&str>().copied());
                    Err((Promise::NoPanic, message.unwrap_or_default().to_owned()))
                });
                // Writing a record asks the rules too, which may be what panics.
                let written =
                    catch_unwind(AssertUnwindSafe(|| trial.map(|trial| trial.game.record())));
                let record = written.ok().flatten().unwrap_or(record);
                if let Err((promise, detail)) = played {
                    return Err(Box::new(Failure {
                        promise,
                        detail,
                        record: openable::<G>(record),
                    }));
                }
                passed.games += 1;
                passed.moves += record.moves.len() as u64;
                last = Some(record);
            }
        }
        let warnings = doubts.map(|doubts| doubts.warnings()).unwrap_or_default();
        if let Some(record) = last.filter(|_| self.strict && !warnings.is_empty()) {
            let detail = warnings.join(". ");
            return Err(Box::new(Failure { promise: Promise::NoWarning, detail, record }));
        }
        Ok(Findings { passed, warnings })
    }
}

/// As much of the record as can be opened, since what is broken may be the way that it is written.
fn openable<G: Game>(mut record: Record) -> Record {
    // The seed gives these outcomes again.
    record.shuffles.retain(|pile, _| G::INFO.piles.contains(&pile.as_str()));
    let opened = catch_unwind(AssertUnwindSafe(|| Match::<G>::open(&record).map(drop)));
    if let Ok(Err(RecordError { good_moves: Some(good), .. })) = opened {
        record.moves.truncate(good);
        record.pending = None;
    }
    record
}

/// A setup that the game accepts: the default if it will do and is not to be `varied`.
fn setup<G: Game>(players: usize, varied: bool, random: &mut Random) -> Option<Setup<G>> {
    (usize::from(varied)..100).find_map(|attempt| {
        let mut given = Map::from_iter([("players".to_owned(), Value::from(players))]);
        for option in G::INFO.options.iter().filter(|_| attempt > 0) {
            let value: Value = match option.kind {
                OptionKind::Switch => random.random::<bool>().into(),
                OptionKind::Choice(choices) => pick(choices, random).0.into(),
                // Large numbers mostly make long games.
                OptionKind::Number(min, max) => {
                    random.random_range(min..=max.min(min.saturating_add(50))).into()
                }
                OptionKind::File { template, .. } => {
                    random.random::<bool>().then_some(template).into()
                }
            };
            given.insert(option.key.to_owned(), value);
        }
        Setup::from_json(given).ok()
    })
}
