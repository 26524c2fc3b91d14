//! Rounds of self-play and study, on every core, with checkpoints and a curve of strength.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use rand::RngExt;
use rayon::prelude::*;

use super::Learned;
use super::course::{Course, Example, Pace, Round};
use super::curve::{Measure, Opponent, Yardsticks};
use super::fit::Fit;
use super::views::{self, ViewCourse};
use super::weights::{Weights, WeightsError};
use crate::bots::{BotKind, Stop};
use crate::dealer::stream;
use crate::{Game, Setup};

const BATCH: usize = 512;
/// More threads than this would spend longer adding their gradients up than finding them.
const MOST_STUDENTS: usize = 8;
/// Early games are soon out of date, so only this share of all examples is kept.
const KEPT_SHARE: usize = 6;
const CHECKPOINT_EVERY: Duration = Duration::from_secs(20);
/// How many times strength is measured after the start.
const POINTS: u32 = 8;

/// What to learn, and for how long.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Training {
    /// Where the weights are kept. If the file is there, training goes on from it.
    pub file: PathBuf,
    /// It ends after this long.
    pub time: Option<Duration>,
    /// Or after this many games. With no time limit, the same seed and threads then give the same
    /// weights on any machine.
    pub games: Option<u64>,
    /// Decides the first weights, the deals and what is explored.
    pub seed: u64,
    /// 0 means one a core.
    pub threads: usize,
    /// The only player count to learn. Otherwise all are learned.
    pub players: Option<usize>,
    /// Whether to read the view even where the game feeds the network by hand.
    pub default_inputs: bool,
    /// The opponents of the curve, if not the usual ones.
    pub against: Vec<BotKind>,
    /// Weights to learn to beat. They play all the other seats, in training and in the curve.
    pub exploit: Option<PathBuf>,
    /// Ends the training early, once it is saved.
    pub stop: Stop,
}

/// News from a training that is under way.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Update {
    /// The file was there, with weights that have learned from this many games.
    Resumed(u64),
    /// A round has ended.
    Progress {
        /// How much is done, from 0 to 1.
        done: f32,
        /// How many games the weights have learned from in all.
        games: u64,
    },
    /// A point of the curve.
    Measured(Measure),
}

/// Why training failed, as a sentence.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct TrainingError(pub(super) String);

impl From<WeightsError> for TrainingError {
    fn from(error: WeightsError) -> Self {
        Self(error.0)
    }
}

impl Training {
    /// Training for that long, into that file, with seed 0, on every core.
    pub fn new(file: impl Into<PathBuf>, time: Duration) -> Self {
        Self {
            file: file.into(),
            time: Some(time),
            games: None,
            seed: 0,
            threads: 0,
            players: None,
            default_inputs: false,
            against: Vec::new(),
            exploit: None,
            stop: Stop::default(),
        }
    }

    /// Trains, and gives the number of games that the saved weights have learned from.
    ///
    /// # Errors
    ///
    /// If the game gives no inputs or has no such player count, or if a file cannot be written or
    /// holds something other than weights for this training. Such a file is left as it is.
    pub fn run<G: Game>(&self, tell: &(dyn Fn(Update) + Sync)) -> Result<u64, TrainingError> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.min(256)).build();
        let pool =
            pool.map_err(|error| TrainingError(format!("Cannot start the threads: {error}")))?;
        pool.install(|| self.train::<G>(tell))
    }

    /// The weights to begin with.
    fn student<G: Game>(&self, rivals: Option<&Learned<G>>) -> Result<Learned<G>, TrainingError> {
        let mut random = stream(self.seed, u64::MAX);
        if self.file.exists() {
            let mut learned = Learned::open(&self.file)?;
            if self.default_inputs && learned.weights.design.inputs != views::INPUTS {
                let cause = "The weights are for the game's own inputs, not the default ones";
                return Err(WeightsError(cause.into()).of(&self.file).into());
            }
            let design = learned.course.design();
            if learned.weights.wide() < design.shape.wide {
                learned.weights = Arc::new(learned.weights.widened(&design, &mut random));
            }
            return Ok(learned);
        }
        let course: Arc<dyn Course<G>> = match (rivals, G::course()) {
            (Some(rivals), _) => rivals.course.clone(),
            (None, Some(own)) if !self.default_inputs => own,
            _ => Arc::new(ViewCourse::survey::<G>(self.players, &mut random)?),
        };
        let mut weights = Weights::untrained(&course.design(), &mut random);
        weights.notes = course.notes();
        Ok(Learned { course, weights: Arc::new(weights) })
    }

    fn yardsticks<G: Game>(
        &self,
        course: &dyn Course<G>,
        rivals: Option<&Learned<G>>,
    ) -> Result<Yardsticks<G>, TrainingError> {
        let players = self.players.unwrap_or(4.clamp(G::INFO.min_players, G::INFO.max_players));
        let setup = Setup::new(players, G::suggested_options(players))
            .map_err(|error| TrainingError(error.to_string()))?;
        let kinds = match (&self.against[..], rivals) {
            ([], None) => course.yardsticks(),
            (chosen, _) => chosen.to_vec(),
        };
        let rivals = rivals.cloned().map(Opponent::Rivals);
        let opponents = kinds.into_iter().map(Opponent::Bot).chain(rivals).collect();
        // All the points together take about a tenth of the time.
        let time = self.time.map(|time| time / (10 * (POINTS + 1)));
        Ok(Yardsticks { setup, opponents, time, stop: self.stop.clone() })
    }

    fn done(&self, began: Instant, games: u64) -> f32 {
        let by_time = self.time.map(|time| began.elapsed().div_duration_f32(time));
        let by_games = self.games.map(|limit| games as f32 / limit as f32);
        by_time.into_iter().chain(by_games).fold(0.0, |most, done| done.min(1.0).max(most))
    }

    fn train<G: Game>(&self, tell: &(dyn Fn(Update) + Sync)) -> Result<u64, TrainingError> {
        let began = Instant::now();
        if let Some(players) = self.players {
            Setup::<G>::new(players, G::suggested_options(players))
                .map_err(|error| TrainingError(error.to_string()))?;
        }
        let rivals = self.exploit.as_deref().map(Learned::<G>::open).transpose()?;
        let Learned { course, mut weights } = self.student(rivals.as_ref())?;
        if let (Some(rivals), Some(path)) = (&rivals, &self.exploit) {
            course.check(&rivals.weights).map_err(|error| error.of(path))?;
        }
        let yardsticks = self.yardsticks(&*course, rivals.as_ref())?;
        let measure = |weights: &Arc<Weights>| {
            let bot = || course.bot(weights.clone(), Pace::Glance);
            let strengths = yardsticks.measure(&bot)?;
            let (games, seconds) = (weights.games, began.elapsed().as_secs_f64());
            if !self.stop.is_requested() {
                tell(Update::Measured(Measure { games, seconds, strengths }));
            }
            Ok::<(), TrainingError>(())
        };
        if self.file.exists() {
            tell(Update::Resumed(weights.games));
        }
        save(&self.file, &weights)?;
        measure(&weights)?;

        let (schedule, earlier) = (course.schedule(), weights.games);
        // What was learned before would be shaken by the full rate.
        let first_rate = schedule.rate * if earlier > 0 { 0.5 } else { 1.0 };
        let mut fit = Fit::new(&weights, rayon::current_num_threads().min(MOST_STUDENTS));
        let mut kept: VecDeque<Example> = VecDeque::new();
        let mut random = stream(!self.seed, earlier);
        let (mut played, mut seen, mut points, mut saved) = (0, 0, 1, Instant::now());
        let mut done = 0.0;
        while done < 1.0 && !self.stop.is_requested() {
            let round = Round {
                weights: &weights,
                rivals: rivals.as_ref().map(|rivals| &*rivals.weights),
                players: self.players,
                left: 1.0 - done,
            };
            let games = schedule.games_a_round.min(self.games.unwrap_or(u64::MAX) - played);
            let play = |game: u64| {
                course.play(&round, &mut stream(self.seed, weights.games.wrapping_add(game)))
            };
            let examples: Vec<Example> = (0..games).into_par_iter().flat_map_iter(play).collect();
            let steps = (schedule.passes * examples.len()).div_ceil(BATCH);
            (played, seen) = (played + games, seen + examples.len());
            let room = (seen / KEPT_SHARE).max(schedule.kept / 10).min(schedule.kept);
            kept.extend(examples);
            kept.drain(..kept.len().saturating_sub(room));
            for _ in 0..steps {
                let draw = |_| &kept[random.random_range(0..kept.len() as u32) as usize];
                let batch: Vec<&Example> = (0..BATCH).map(draw).collect();
                fit.learn(&batch, first_rate * (0.05 + 0.95 * round.left));
            }
            let mut next = fit.weights();
            (next.games, next.notes) = (earlier.saturating_add(played), weights.notes.clone());
            course.tune(&round, &mut next.notes, &mut random);
            weights = Arc::new(next);

            done = self.done(began, played);
            tell(Update::Progress { done, games: weights.games });
            let is_point = done * POINTS as f32 >= points as f32;
            if is_point || saved.elapsed() > CHECKPOINT_EVERY {
                save(&self.file, &weights)?;
                saved = Instant::now();
            }
            if is_point {
                points = (done * POINTS as f32) as u32 + 1;
                measure(&weights)?;
            }
        }
        save(&self.file, &weights)?;
        Ok(weights.games)
    }
}

fn save(path: &Path, weights: &Weights) -> Result<(), TrainingError> {
    crate::text::replace(path, &weights.to_bytes())
        .map_err(|error| TrainingError(format!("Cannot write {}: {error}", path.display())))
}
