//! A match's history as turns, for undo and for taking a turn back.

use super::Match;
use crate::{Game, Seat, Seats};

impl<G: Game> Match<G> {
    /// How many steps have been taken.
    pub(crate) fn length(&self) -> usize {
        self.history.len()
    }

    /// The steps since the history had that length.
    pub(crate) fn steps_since(&self, length: usize) -> impl Iterator<Item = G::Step> {
        self.history.iter().skip(length).map(|taken| taken.step)
    }

    /// The length of the history after the last step that cannot be undone.
    pub(crate) fn bound_length(&self) -> usize {
        let last =
            self.history.iter().rposition(|taken| taken.binding || G::is_confirmation(taken.step));
        last.map_or(0, |at| at + 1)
    }

    /// The length of the history when the seat's latest turn began, if it has done anything yet.
    pub(crate) fn start_of_turn(&self, seat: Seat) -> Option<usize> {
        let last = self.history.iter().rposition(|taken| taken.seat == seat)?;
        let earlier_turn =
            (0..last).rfind(|&at| self.history[at].seat != seat || self.ends_turn(at));
        Some(earlier_turn.map_or(0, |at| at + 1))
    }

    /// Whether that step, which is not the last, ended a turn though the same seat may go on: it
    /// was a confirmation, it began a new deal of sealed choices, or it closed one.
    fn ends_turn(&self, at: usize) -> bool {
        let taken = &self.history[at];
        let Ok(index) = self.moves.binary_search_by_key(&(at + 1), |made| made.end) else {
            return false;
        };
        let is_shared = |deciding: Seats| deciding.len() > 1 && deciding.contains(taken.seat);
        let was_sealed = index > 0 && is_shared(self.state_at(Some(index - 1)).deciding());
        G::is_confirmation(taken.step)
            || was_sealed
            || is_shared(self.history[at + 1].before.deciding())
    }
}
