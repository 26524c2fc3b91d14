//! What the network is told of one view, by name.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::reader::{Place, Reader};
use crate::{Game, Seat};

/// The name of an input, or of a place in a view. It is the same on every machine.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub(super) struct Key(pub u32);

impl Key {
    #[inline]
    pub fn with(self, part: u32) -> Self {
        let mixed = (u64::from(self.0) << 32 | u64::from(part)) ^ 0x2545_f491_4f6c_dd1d;
        let product = mixed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Self(((product ^ product >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93) >> 32) as u32)
    }

    #[inline]
    pub fn with_word(self, word: &str) -> Self {
        let add = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        self.with(word.bytes().fold(0x811c_9dc5, add))
    }
}

/// How the items of a list are told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum List {
    /// It has one for each seat, so they are counted from the viewer's.
    BySeat,
    /// Its length never changes, as with a board's squares.
    Fixed,
    /// Like a hand of cards: what counts is what it holds, and its two ends.
    Varying,
}

/// Collects the inputs of one view, for [`Game::inputs`].
#[derive(Debug, Default)]
pub struct Inputs {
    pub(super) viewer: Seat,
    pub(super) players: usize,
    pub(super) lists: BTreeMap<Key, List>,
    pub(super) flags: Vec<Key>,
    pub(super) numbers: Vec<(Key, f32)>,
    /// Each list's length, while the game is being surveyed.
    pub(super) lengths: Option<Vec<(Key, usize)>>,
}

impl Inputs {
    /// Adds all that `value` holds, under a name of its own.
    ///
    /// Each word, switch and number in it becomes an input. A [`Seat`] is counted from the viewer's,
    /// and so are the items of a list that has one for each seat.
    pub fn add<T: Serialize + ?Sized>(&mut self, name: &str, value: &T) {
        // A value that refuses to be written still gives what came before.
        let _ = value.serialize(Reader::new(self, Place::named(name)));
    }

    /// Replaces the inputs with those of that seat in `state`.
    pub(super) fn read<G: Game>(&mut self, state: &G, viewer: Seat) {
        (self.viewer, self.players) = (viewer, state.players());
        self.flags.clear();
        self.numbers.clear();
        G::inputs(&state.view(Some(viewer)), viewer, self);
    }

    /// How many places to the viewer's left the seat with that index is.
    #[inline]
    pub(super) fn counted_from_viewer(&self, index: usize) -> usize {
        match index.checked_sub(self.viewer.index()) {
            _ if index >= self.players => index,
            Some(places) => places,
            None => index + self.players - self.viewer.index(),
        }
    }
}

/// Adds a whole view, for [`Online`](crate::Online), which knows that it can be serialised.
pub(crate) fn read_view<V: Serialize>(view: &V, inputs: &mut Inputs) {
    inputs.add("view", view);
}
