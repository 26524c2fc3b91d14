//! What a table is given in place of the state.

use super::{AnyMatch, Match, Misfit, Recorder};
use crate::{Game, MoveError, Seat, Shuffles, Told};

/// All that one viewer may know at one moment of a match. It holds no secret of anyone else's.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sight<G: Game> {
    /// Whose sight it is, or `None` for an onlooker's.
    pub viewer: Option<Seat>,
    /// The viewer's view.
    pub view: G::View,
    /// The players' names, by seat.
    pub names: Vec<String>,
    /// The seat to move, or `None` at the end.
    pub to_move: Option<Seat>,
    /// How many moves are complete. Events of a higher `move_number` belong to the draft.
    pub moves: usize,
    /// The legal steps, if the viewer is to move and this is the present.
    pub steps: Vec<G::Step>,
    /// The steps that the viewer has taken of a move that is not complete.
    pub draft: Vec<G::Step>,
    /// Everything that the viewer has been told, oldest first.
    pub events: Vec<Told<G::Event>>,
    /// A state sampled from the view, to put questions to the rules.
    stand_in: G,
}

impl<G: Game> Match<G> {
    /// What `viewer` knew after that many moves, or knows now for `None`.
    pub fn sight(&self, viewer: Option<Seat>, moves: Option<usize>) -> Sight<G> {
        let state = self.state_at(moves);
        let view = state.view(viewer);
        let to_move = state.deciding().first();
        let acting = moves.is_none() && viewer == to_move;
        Sight {
            viewer,
            names: self.names(),
            to_move,
            moves: moves.unwrap_or(usize::MAX).min(self.moves.len()),
            steps: if acting { self.steps() } else { Vec::new() },
            draft: if acting { self.steps_of(self.moves.len()) } else { Vec::new() },
            events: self.events(viewer, moves),
            stand_in: G::sample(&view, &mut crate::dealer::stream(0, 0)),
            view,
        }
    }
}

impl<G: Game> Sight<G> {
    /// Asks the rules whether the viewer may take a step, and if not, why not. An onlooker asks for
    /// the seat to move.
    pub fn check(&self, step: G::Step) -> Result<(), G::Refusal> {
        self.stand_in.check(self.viewer.or(self.to_move).unwrap_or_default(), step)
    }

    /// The sight after the viewer took these steps, with their events added. It is for previews:
    /// whatever the steps would reveal is made up.
    pub fn after(&self, steps: &[G::Step]) -> Result<Self, G::Refusal> {
        let seat = self.viewer.or(self.to_move).unwrap_or_default();
        let mut next = self.clone();
        let mut recorder = Recorder::new(0, Shuffles::new(), Misfit::Ignore);
        for &step in steps {
            next.stand_in.check(seat, step)?;
            let progress = next.stand_in.apply(seat, step, &mut recorder);
            let heard =
                recorder.events.drain(..).filter(|(audience, _)| audience.includes(self.viewer));
            let move_number = next.moves + 1;
            next.events.extend(heard.map(|(_, event)| Told {
                move_number,
                mover: Some(seat),
                event,
            }));
            next.draft.push(step);
            if progress == crate::Progress::Moved {
                next.moves += 1;
                next.draft.clear();
            }
        }
        next.view = next.stand_in.view(self.viewer);
        next.to_move = crate::game::list_steps(&next.stand_in, &mut next.steps);
        if next.to_move != self.viewer {
            next.steps.clear();
        }
        Ok(next)
    }

    /// The steps of a move that the viewer could make from here, from its notation.
    pub fn read_move(&self, text: &str) -> Result<Vec<G::Step>, MoveError> {
        super::read_move(&self.stand_in, self.viewer.or(self.to_move).unwrap_or_default(), text)
    }

    /// The events of the viewer's unfinished move.
    pub fn draft_events(&self) -> impl Iterator<Item = &G::Event> {
        let start = self.events.partition_point(|told| told.move_number <= self.moves);
        self.events[start..].iter().map(|told| &told.event)
    }

    /// The events of the others' latest moves in a row, newest first: during the viewer's turn,
    /// those since their last. For an onlooker, the events of the last move.
    pub fn news(&self) -> impl Iterator<Item = &Told<G::Event>> {
        let own = |told: &Told<G::Event>| told.mover.is_none() || told.mover == self.viewer;
        let older = self.events.iter().rev().skip_while(move |told| own(told));
        older.take_while(move |told| {
            !own(told) && (self.viewer.is_some() || told.move_number >= self.moves)
        })
    }
}
