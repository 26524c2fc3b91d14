//! Strength, measured in games against fixed opponents. A smaller error does not mean better play.

use std::time::{Duration, Instant};

use rayon::prelude::*;
use serde::Serialize;

use super::course::Pace;
use super::{Learned, TrainingError};
use crate::bots::{Asker, Bot, BotKind, Stop};
use crate::dealer::stream;
use crate::simulate::Simulation;
use crate::{Game, Seat, Setup, Silent, aim};

/// The most games against one opponent at one point, where there is a time limit and where not.
const MOST_GAMES: [u64; 2] = [2_000, 60];
/// Every point is measured on the same deals, and no training seed is likely to give them.
const SEED: u64 = 0x6375_7276_6500;

/// One point of the curve.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Measure {
    /// How many games the weights had learned from.
    pub games: u64,
    /// How long this training had taken.
    pub seconds: f64,
    /// How they did against each opponent, playing with no search.
    pub strengths: Vec<Strength>,
}

/// How the learner did in one seat, which moves round, with an opponent in all the others.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Strength {
    /// The opponent's name.
    pub against: String,
    /// How many games were played.
    pub games: u64,
    /// From 0 to 1. A win that is shared with rivals counts as a fraction.
    pub win_rate: f64,
    /// One standard error of that.
    pub win_rate_error: f64,
    /// The learner's mean score.
    pub mean_score: f64,
}

pub(super) enum Opponent<G: Game> {
    Bot(BotKind),
    Rivals(Learned<G>),
}

type MakeBot<'a, G> = &'a (dyn Fn() -> Box<dyn Bot<G>> + Sync);

pub(super) struct Yardsticks<G: Game> {
    pub setup: Setup<G>,
    pub opponents: Vec<Opponent<G>>,
    /// About how long one point may take.
    pub time: Option<Duration>,
    pub stop: Stop,
}

impl<G: Game> Yardsticks<G> {
    pub fn measure(&self, learner: MakeBot<'_, G>) -> Result<Vec<Strength>, TrainingError> {
        let against = |opponent: &Opponent<G>| match opponent {
            Opponent::Bot(kind) => self.strength(kind.id(), learner, &|| kind.bot()),
            Opponent::Rivals(rivals) => {
                self.strength("exploited", learner, &|| rivals.bot(Pace::Glance))
            }
        };
        self.opponents.iter().map(against).collect()
    }

    fn strength(
        &self,
        name: &str,
        learner: MakeBot<'_, G>,
        opponent: MakeBot<'_, G>,
    ) -> Result<Strength, TrainingError> {
        let (began, time) =
            (Instant::now(), self.time.map(|time| time / self.opponents.len() as u32));
        let batch = (self.setup.players() * rayon::current_num_threads()) as u64;
        let (mut games, mut wins, mut scores) = (0, 0.0, 0.0);
        while games == 0
            || (games < MOST_GAMES[usize::from(time.is_none())]
                && time.is_none_or(|time| began.elapsed() < time)
                && !self.stop.is_requested())
        {
            let numbers = (games..games + batch).into_par_iter();
            let results = numbers.map(|number| self.play(number, learner, opponent));
            for (win, score) in results.collect::<Result<Vec<_>, _>>()? {
                (games, wins, scores) = (games + 1, wins + win, scores + score);
            }
        }
        // Agresti and Coull's, which is not 0 where all games were won or lost.
        let middle = (wins + 0.5) / (games + 1) as f64;
        Ok(Strength {
            against: name.to_owned(),
            games,
            win_rate: wins / games as f64,
            win_rate_error: (middle * (1.0 - middle) / (games + 1) as f64).sqrt(),
            mean_score: scores / games as f64,
        })
    }

    /// The learner's share of the win, and its score. A game that will not end is judged as it stands.
    fn play(
        &self,
        number: u64,
        learner: MakeBot<'_, G>,
        opponent: MakeBot<'_, G>,
    ) -> Result<(f64, f64), TrainingError> {
        let players = self.setup.players();
        let own = Seat::new((number % players as u64) as usize);
        let bot = |seat: Seat| if seat == own { learner() } else { opponent() };
        let mut bots: Vec<_> = Seat::each(players).map(bot).collect();
        let (mut chance, mut random) = (stream(SEED, number), stream(!SEED, number));
        let mut state = G::start(&self.setup, &mut Silent(&mut chance));
        let mut asker = Asker::new();
        for _ in 0..Simulation::MOVE_LIMIT {
            let Some(seat) = state.deciding().first() else { break };
            let bot = bots[seat.index()].as_mut();
            let take = |state: &mut G, step| state.apply(seat, step, &mut Silent(&mut chance));
            asker
                .make_move(&mut state, seat, bot, &mut random, &self.stop, take)
                .map_err(|error| TrainingError(error.to_string()))?;
        }
        let places = aim::places(&state);
        let is_first = |seat: &Seat| places[seat.index()] == 1;
        let sides = Seat::each(players).filter(|&seat| aim::speaks_for_team(&state, seat));
        let win = if is_first(&own) { 1.0 / sides.filter(is_first).count() as f64 } else { 0.0 };
        Ok((win, state.score(own).into()))
    }
}
