//! A simulation's figures. Sums are whole numbers, so the order of the games cannot change them.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Serialize;

use crate::{Aim, Game, Info, Seat, aim};

/// What a simulation found. It serialises as the `simulate` command's JSON.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The game's id.
    pub game: &'static str,
    /// Who wins with whom. The JSON has this only if players are not each for themselves.
    #[serde(skip_serializing_if = "is_alone")]
    pub aim: Aim,
    /// How many games were played.
    pub games: u64,
    /// How many of them a program lost by [failing](super::Simulation::keep_going). They count
    /// towards wins, but not towards scores.
    pub failed_games: u64,
    /// How many moves were made in all.
    pub moves: u64,
    /// The mean score of all seats.
    pub mean_score: f64,
    /// Its [standard error](Results::mean_score_error), taking each game as one observation.
    pub mean_score_error: f64,
    /// Each entrant's results, in the order given.
    pub bots: Vec<BotReport>,
    /// Each seat's results, whoever sat there.
    pub seats: Vec<Results>,
    /// Each [dummy's](Game::dummies) results. The JSON has this only if there is one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub dummies: Vec<DummyReport>,
}

fn is_alone(aim: &Aim) -> bool {
    *aim == Aim::Alone
}

/// How a player without a seat did.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct DummyReport {
    /// What the game calls it.
    pub name: &'static str,
    /// Its scores and wins.
    #[serde(flatten)]
    pub results: Results,
}

/// How one entrant did.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct BotReport {
    /// The entrant, as it was named.
    pub bot: String,
    /// Its scores and wins.
    #[serde(flatten)]
    pub results: Results,
    /// The mean time that it took over a move.
    pub seconds_per_move: f64,
    /// The longest time that it took over one. The JSON leaves it out.
    #[serde(skip)]
    pub longest_move_seconds: f64,
    /// How many games it lost by failing.
    pub failures: u64,
    /// The number of the first of those games and the cause, as a sentence.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_failure: Option<String>,
}

/// Scores and wins over all games.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Results {
    /// The mean final score. If every game failed it is not a number, and null in the JSON.
    pub mean_score: f64,
    /// Its standard error. One game sets no bound to it, so it is then infinite, and null in the JSON.
    pub mean_score_error: f64,
    /// Its 95% confidence interval, by the normal approximation.
    pub mean_score_interval: [f64; 2],
    /// The share of games won. A team's win counts in full for each of its seats, and a win
    /// that rivals share as a fraction.
    pub win_rate: f64,
    /// Its 95% confidence interval, by Wilson's method.
    pub win_rate_interval: [f64; 2],
}

/// One win, in units that any number of winners up to [`Seat::MAX`] divides.
const WIN: u64 = 720_720;
const Z95: f64 = 1.96;

#[derive(Clone, Copy, Default)]
struct Sums {
    scores: i128,
    squares: i128,
    wins: u128,
    moves: u64,
    time: Duration,
    longest: Duration,
}

impl Sums {
    fn add(&mut self, score: i64, win: u64) {
        self.scores += i128::from(score);
        self.squares += i128::from(score).pow(2);
        self.wins += u128::from(win);
    }

    fn merge(&mut self, other: &Self) {
        self.scores += other.scores;
        self.squares += other.squares;
        self.wins += other.wins;
        self.moves += other.moves;
        self.time += other.time;
        self.longest = self.longest.max(other.longest);
    }

    /// Of that many games, those that were `scored` were played to the end.
    fn results(&self, games: u64, scored: u64) -> Results {
        let n = scored as f64;
        let mean = self.scores as f64 / n;
        let variance = (self.squares as f64 - n * mean * mean).max(0.0) / (n - 1.0);
        let error = if scored > 1 { (variance / n).sqrt() } else { f64::INFINITY };
        let n = games.max(1) as f64;
        let rate = self.wins as f64 / WIN as f64 / n;
        let pull = Z95 * Z95 / n;
        let centre = (rate + pull / 2.0) / (1.0 + pull);
        let reach = Z95 * ((rate * (1.0 - rate) + pull / 4.0) / n).sqrt() / (1.0 + pull);
        Results {
            mean_score: mean,
            mean_score_error: error,
            mean_score_interval: [mean - Z95 * error, mean + Z95 * error],
            win_rate: rate,
            win_rate_interval: [(centre - reach).max(0.0), (centre + reach).min(1.0)],
        }
    }
}

/// The games that one entrant lost by failing.
#[derive(Clone, Default)]
struct Failures {
    count: u64,
    /// The first game's number, and the cause.
    first: Option<(u64, String)>,
}

impl Failures {
    fn merge(&mut self, other: &Self) {
        self.count += other.count;
        self.first = self.first.take().into_iter().chain(other.first.clone()).min();
    }
}

pub(super) struct Totals {
    games: u64,
    failed_games: u64,
    failures: Vec<Failures>,
    table: Sums,
    entrants: Vec<Sums>,
    seats: Vec<Sums>,
    dummies: BTreeMap<&'static str, Sums>,
}

impl Totals {
    pub fn new(players: usize) -> Self {
        let each = vec![Sums::default(); players];
        Self {
            games: 0,
            failed_games: 0,
            failures: vec![Failures::default(); players],
            table: Sums::default(),
            entrants: each.clone(),
            seats: each,
            dummies: BTreeMap::new(),
        }
    }

    #[inline]
    pub fn add_move(&mut self, entrant: usize, time: Duration) {
        let sums = &mut self.entrants[entrant];
        sums.moves += 1;
        sums.time += time;
        sums.longest = sums.longest.max(time);
    }

    pub fn add_game<G: Game>(&mut self, state: &G, entrant_at: impl Fn(Seat) -> usize) {
        let places = aim::places(state);
        let is_team =
            |at: usize| at >= state.players() || aim::speaks_for_team(state, Seat::new(at));
        let winners = (0..places.len()).filter(|&at| places[at] == 1 && is_team(at)).count();
        let share = WIN / winners.max(1) as u64;
        let mut wins = places.into_iter().map(|place| if place == 1 { share } else { 0 });
        let mut table = 0;
        for (seat, win) in Seat::each(state.players()).zip(&mut wins) {
            let score = i64::from(state.score(seat));
            self.entrants[entrant_at(seat)].add(score, win);
            self.seats[seat.index()].add(score, win);
            table += score;
        }
        for ((name, score), win) in state.dummies().into_iter().zip(wins) {
            self.dummies.entry(name).or_default().add(score.into(), win);
        }
        self.table.add(table, 0);
        self.games += 1;
    }

    /// A game that the seats in `faults` lose, with their teams. The other teams share the win.
    pub fn add_forfeit<G: Game>(
        &mut self,
        state: &G,
        number: u64,
        faults: &[(Seat, String)],
        entrant_at: impl Fn(Seat) -> usize,
    ) {
        let team = |seat: Seat| aim::team(state, seat);
        let has_lost = |seat: Seat| faults.iter().any(|&(failed, _)| team(failed) == team(seat));
        let winners: Vec<Seat> =
            Seat::each(state.players()).filter(|&seat| !has_lost(seat)).collect();
        let teams = winners.iter().filter(|&&seat| aim::speaks_for_team(state, seat)).count();
        for &seat in &winners {
            let share = WIN / teams.max(1) as u64;
            self.entrants[entrant_at(seat)].add(0, share);
            self.seats[seat.index()].add(0, share);
        }
        for (seat, cause) in faults {
            let first = Some((number, format!("Game {}, seat {seat}: {cause}", number + 1)));
            self.failures[entrant_at(*seat)].merge(&Failures { count: 1, first });
        }
        self.games += 1;
        self.failed_games += 1;
    }

    pub fn merge(mut self, other: &Self) -> Self {
        self.games += other.games;
        self.failed_games += other.failed_games;
        self.failures.iter_mut().zip(&other.failures).for_each(|(own, other)| own.merge(other));
        self.table.merge(&other.table);
        let own = self.entrants.iter_mut().chain(&mut self.seats);
        own.zip(other.entrants.iter().chain(&other.seats))
            .for_each(|(own, other)| own.merge(other));
        for (name, sums) in &other.dummies {
            self.dummies.entry(name).or_default().merge(sums);
        }
        self
    }

    pub fn report(&self, info: &Info, entrants: impl Iterator<Item = String>) -> Report {
        let results = |sums: &Sums| sums.results(self.games, self.games - self.failed_games);
        let bot = |((bot, sums), failures): ((String, &Sums), &Failures)| BotReport {
            bot,
            results: results(sums),
            seconds_per_move: sums.time.as_secs_f64() / sums.moves.max(1) as f64,
            longest_move_seconds: sums.longest.as_secs_f64(),
            failures: failures.count,
            first_failure: failures.first.clone().map(|(_, cause)| cause),
        };
        let dummy = |(&name, sums): (_, &Sums)| DummyReport { name, results: results(sums) };
        let (table, players) = (results(&self.table), self.seats.len() as f64);
        Report {
            game: info.id,
            aim: info.aim,
            games: self.games,
            failed_games: self.failed_games,
            moves: self.entrants.iter().map(|sums| sums.moves).sum(),
            mean_score: table.mean_score / players,
            mean_score_error: table.mean_score_error / players,
            bots: entrants.zip(&self.entrants).zip(&self.failures).map(bot).collect(),
            seats: self.seats.iter().map(results).collect(),
            dummies: self.dummies.iter().map(dummy).collect(),
        }
    }
}
