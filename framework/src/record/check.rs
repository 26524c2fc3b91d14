//! What can be said of a record only once its game is known.

use std::borrow::Cow;

use super::{Record, RecordError, Shuffles, keys, lesson};
use crate::language::{all_of, translated};
use crate::text::{quote, same_name};
use crate::{Info, tr};

/// A file can hold any number of stray keys, and nobody reads more of them than this.
const MOST_WARNINGS: usize = 10;

impl Record {
    /// What does not stop the record from opening but is probably not what its author meant.
    pub(crate) fn warnings(&self, info: &Info) -> Vec<String> {
        let of_setup = |key: &str| {
            let mut known = info.options.iter().map(|option| option.key).chain(["game", "players"]);
            known.any(|known| same_name(key, known))
        };
        let stray = self.extra.keys().filter_map(|key| {
            if of_setup(key) && !keys::KNOWN.contains(&key.as_str()) {
                Some(tr!(
                    "{key} has no effect where it is. It belongs in \"setup\"",
                    key = quote(key)
                ))
            } else if key == lesson::PLACE && !self.extra.contains_key(lesson::PAGES) {
                Some(tr!("\"{key}\" has no effect without \"{other}\"", key, other = lesson::PAGES))
            } else {
                keys::near_miss(key)
            }
        });
        let slips = self.as_typed.warnings.iter().cloned().chain(stray);
        self.rules_warning(info).into_iter().chain(slips).take(MOST_WARNINGS).collect()
    }

    /// Checks the pages of a guided game of that many moves.
    pub(crate) fn check_lesson(&self, moves: usize) -> Result<(), RecordError> {
        lesson::check(&self.extra, moves)
            .map_err(|cause| RecordError { good_moves: Some(moves), ..RecordError::new(cause) })
    }

    /// The record with each pile under the name that the game has for it.
    pub(crate) fn with_piles_of(&self, info: &Info) -> Result<Cow<'_, Self>, RecordError> {
        if self.shuffles.keys().all(|pile| info.piles.contains(&pile.as_str())) {
            return Ok(Cow::Borrowed(self));
        }
        let mut shuffles = Shuffles::new();
        for (typed, outcomes) in &self.shuffles {
            let Some(&pile) = info.piles.iter().find(|pile| same_name(typed, pile)) else {
                let (game, pile, known) = (translated(info.name), quote(typed), all_of(info.piles));
                return Err(RecordError::new(match info.piles {
                    [] => tr!("{game} has no pile {pile}. It has none", game, pile),
                    _ => tr!("{game} has no pile {pile}. It has {known}", game, pile, known),
                }));
            };
            if shuffles.insert(pile.to_owned(), outcomes.clone()).is_some() {
                return Err(RecordError::new(tr!(
                    "\"shuffles\" has the pile \"{pile}\" twice",
                    pile
                )));
            }
        }
        Ok(Cow::Owned(Self { shuffles, ..self.clone() }))
    }
}
