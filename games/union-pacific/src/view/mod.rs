//! What one seat may know (U9.4, U9.5), and what a table can work out from it.

mod cards;
mod json;
mod railways;
mod sample;
mod stakes;

use parlour_framework::{Seat, Seats};

use crate::state::{Hand, Public};
use crate::{Draft, Options, Phase, UnionPacific};

/// What one seat, or an onlooker, knows and could remember.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub(crate) public: Public,
    viewer: Option<Seat>,
    /// Empty for an onlooker.
    pub(crate) hand: Hand,
    draft: Draft,
    share_deck_size: usize,
    track_deck_size: usize,
}

impl View {
    pub(crate) fn of(game: &UnionPacific, viewer: Option<Seat>) -> Self {
        let viewer = viewer.filter(|seat| seat.index() < game.public.players);
        Self {
            public: game.public.clone(),
            viewer,
            hand: viewer.map(|seat| game.hands[seat]).unwrap_or_default(),
            draft: if viewer == Some(game.public.turn) { game.draft } else { Draft::Empty },
            share_deck_size: game.share_deck.len(),
            track_deck_size: game.track_deck.len(),
        }
    }

    /// Whose view it is, or `None` for an onlooker's.
    pub fn viewer(&self) -> Option<Seat> {
        self.viewer
    }

    /// The game's options.
    pub fn options(&self) -> &Options {
        &self.public.options
    }

    /// How many players there are.
    pub fn players(&self) -> usize {
        self.public.players
    }

    /// The seats, in turn order.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.public.seats()
    }

    /// What the game is waiting for.
    pub fn phase(&self) -> Phase {
        self.public.phase
    }

    /// The seats with a decision to make: during the opening, all that have yet to pick.
    pub fn deciding(&self) -> Seats {
        self.public.deciding()
    }

    /// What the viewer has picked for this turn's action.
    pub fn draft(&self) -> Draft {
        self.draft
    }

    /// The seat's money, or `None` while it is hidden from the viewer (U9.6).
    pub fn money(&self, seat: Seat) -> Option<u16> {
        let shown = self.public.money_is_open() || self.viewer == Some(seat);
        shown.then_some(self.public.investors[seat].money)
    }
}
