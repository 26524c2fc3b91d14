//! Who has a socket open to a table.

use std::iter::Sum;

use serde::{Deserialize, Serialize};

use crate::ids::PlayerId;

/// One item for each socket, with `None` for a caller who gave no token. It is kept sorted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Present(Vec<Option<PlayerId>>);

impl Present {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn sockets(&self) -> usize {
        self.0.len()
    }

    pub fn sockets_of(&self, player: PlayerId) -> usize {
        self.0.iter().filter(|&&other| other == Some(player)).count()
    }

    /// How many people are connected, other than those that `is_seated` picks out.
    pub fn onlookers(&self, is_seated: impl Fn(PlayerId) -> bool) -> usize {
        let people = self.0.chunk_by(|one, other| one.is_some() && one == other);
        people.filter(|sockets| !sockets[0].is_some_and(&is_seated)).count()
    }

    pub fn add(&mut self, caller: Option<PlayerId>) {
        self.0.insert(self.0.partition_point(|&other| other < caller), caller);
    }

    pub fn remove(&mut self, caller: Option<PlayerId>) {
        if let Ok(index) = self.0.binary_search(&caller) {
            self.0.remove(index);
        }
    }
}

impl Sum for Present {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        let mut all: Vec<_> = parts.flat_map(|part| part.0).collect();
        all.sort_unstable();
        Self(all)
    }
}
