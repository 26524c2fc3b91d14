//! All that a client holds for its viewer.

use super::draft::Draft;
use crate::{Game, LogLine, Player, Sight};

pub(super) struct Viewpoint<G: Game> {
    pub draft: Draft<G>,
    /// An earlier moment that is shown in place of the present.
    pub past: Option<Sight<G>>,
    pub players: Vec<Player>,
    /// Of the moment that is shown.
    pub log: Vec<LogLine>,
    /// For each line of the log, the index of its event.
    logged: Vec<usize>,
    pub marked: Vec<G::Step>,
    pub revision: u64,
}

impl<G: Game> Viewpoint<G> {
    pub fn new(sight: Sight<G>, players: Vec<Player>) -> Self {
        let mut viewpoint = Self {
            draft: Draft::new(sight),
            past: None,
            players,
            log: Vec::new(),
            logged: Vec::new(),
            marked: Vec::new(),
            revision: 0,
        };
        viewpoint.changed(0);
        viewpoint
    }

    pub fn shown(&self) -> &Sight<G> {
        self.past.as_ref().unwrap_or(self.draft.sight())
    }

    /// Notes a change that left the first `same` of the shown events as they were.
    pub fn changed(&mut self, same: usize) {
        let kept = self.logged.partition_point(|&event| event < same);
        self.log.truncate(kept);
        self.logged.truncate(kept);
        let sight = self.past.as_ref().unwrap_or(self.draft.sight());
        for (at, told) in sight.events.iter().enumerate().skip(same) {
            let text = G::narrate(&sight.view, &told.event, &sight.names);
            if !text.is_empty() {
                let (move_number, mover) = (told.move_number, told.mover);
                let actor = G::actor(&told.event).or(mover);
                self.log.push(LogLine { move_number, mover, actor, text });
                self.logged.push(at);
            }
        }
        self.revision += 1;
    }

    /// Writes the log again, and the names of the seats that have none of their own.
    pub fn reword(&mut self) {
        let names = crate::matches::names(&self.players);
        if let Some(past) = &mut self.past {
            past.names.clone_from(&names);
        }
        self.draft.rename(names);
        self.changed(0);
    }

    /// Notes a change to the drafted steps.
    pub fn redrafted(&mut self) {
        self.changed(self.draft.settled_events());
    }
}
