//! The version of the rules that a record was played under, and how it came out.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::Record;
use crate::language::{listed, translated};
use crate::{AnyMatch, Info, Standing, tr};

pub(super) const VERSION: &str = "rules_version";
pub(super) const RESULT: &str = "result";

/// How a finished game came out, under the rules that it was played by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct GameResult {
    /// After how many moves. Once the record has more or fewer, the result says nothing.
    pub moves: usize,
    /// Each seat's score.
    pub scores: Vec<i32>,
    /// Each seat's place.
    pub ranks: Vec<usize>,
}

impl GameResult {
    /// `None` while the game goes on.
    fn new(moves: usize, standings: &[Standing]) -> Option<Self> {
        let ranks = standings.iter().map(|standing| standing.rank).collect::<Option<_>>()?;
        Some(Self { moves, scores: standings.iter().map(|seat| seat.score).collect(), ranks })
    }

    fn in_words(&self) -> String {
        // A file can list any number of seats.
        let scores = listed(self.scores.iter().take(crate::Seat::MAX));
        let places = listed(self.ranks.iter().take(crate::Seat::MAX));
        tr!("scores {scores} and places {places}", scores, places)
    }
}

impl Record {
    /// Says how `game`, which is this record replayed, differs from the [result](Self::result) that
    /// the record holds. `None` if it holds none for that many moves, or they agree.
    pub fn changed_result(&self, game: &dyn AnyMatch) -> Option<String> {
        let moves = game.move_count();
        let stored = self.result.as_ref().filter(|stored| stored.moves == moves)?;
        match GameResult::new(moves, &game.standings()) {
            Some(replayed) if replayed == *stored => None,
            Some(replayed) => Some(tr!(
                "The game was saved with {saved}, but replayed it ends with {now}. The rules or \
                 the moves have changed",
                saved = stored.in_words(),
                now = replayed.in_words()
            )),
            None => Some(tr!(
                "The game was saved with {saved}, but replayed it is not over. The rules or the \
                 moves have changed",
                saved = stored.in_words()
            )),
        }
    }

    /// Notes the version of the rules. A key of that name that means something else is left alone.
    pub(crate) fn note_rules(&mut self, version: u32) {
        self.rules_version = (!self.extra.contains_key(VERSION)).then_some(version);
    }

    /// Notes how the moves came out, if they end the game, with the same care.
    pub(crate) fn note_result(&mut self, standings: &[Standing]) {
        let result = GameResult::new(self.moves.len(), standings);
        self.result = result.filter(|_| !self.extra.contains_key(RESULT));
    }

    /// The version that the game began under. Records held none when every game's was 1.
    fn original_rules(&self, info: &Info) -> u32 {
        let is_new = self.moves.is_empty() && self.pending.is_none() && self.shuffles.is_empty();
        self.rules_version.unwrap_or(if is_new { info.rules_version } else { 1 })
    }

    /// The version that the record is replayed under: its own if the game keeps it, else the newest.
    pub(crate) fn rules_in_force(&self, info: &Info) -> u32 {
        let original = self.original_rules(info);
        if info.kept_rules().contains(&original) { original } else { info.rules_version }
    }

    pub(super) fn rules_warning(&self, info: &Info) -> Option<String> {
        let (original, now) = (self.original_rules(info), self.rules_in_force(info));
        let game = translated(info.name);
        match original.cmp(&now) {
            Ordering::Equal => None,
            Ordering::Less => Some(tr!(
                "The game was played under version {original} of the rules of {game}, and is \
                 replayed under version {now}",
                original,
                game,
                now
            )),
            Ordering::Greater => Some(tr!(
                "The game was played under version {original} of the rules of {game}, and is \
                 replayed under version {now}. Update Parlour",
                original,
                game,
                now
            )),
        }
    }
}
