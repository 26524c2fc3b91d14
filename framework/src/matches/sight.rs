//! What a table is given in place of the state.

use super::{AnyMatch, Match, OnMismatch, Recorder};
use crate::{Game, MoveError, Progress, Seat, Seats, Shuffles, Told};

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
    /// Whether the viewer may make a sealed choice before the seats ahead of it have made theirs.
    any_order: bool,
}

/// What a step did, as far as its mover can tell beforehand.
#[derive(Clone, Copy)]
pub(crate) struct Effect {
    pub progress: Progress,
    /// Whether it cannot be undone: it confirms a move, shows something new or lets others act.
    pub binds: bool,
}

/// A point in a sight's steps that it can go back to.
#[derive(Clone)]
pub(crate) struct Checkpoint<G: Game> {
    stand_in: G,
    moves: usize,
    draft: Vec<G::Step>,
    events: usize,
}

impl<G: Game> Checkpoint<G> {
    /// The notation of the move that `steps` make from here.
    pub fn write_move(&self, steps: &[G::Step]) -> String {
        self.stand_in.write_move(steps)
    }

    pub fn events(&self) -> usize {
        self.events
    }
}

impl<G: Game> Match<G> {
    /// What `viewer` knew after that many moves, or knows now for `None`.
    pub fn sight(&self, viewer: Option<Seat>, moves: Option<usize>) -> Sight<G> {
        self.sight_with(viewer, moves, self.events(viewer, moves))
    }

    /// The same for a caller that has the events already.
    pub(crate) fn sight_with(
        &self,
        viewer: Option<Seat>,
        moves: Option<usize>,
        events: Vec<Told<G::Event>>,
    ) -> Sight<G> {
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
            events,
            stand_in: G::sample(&view, &mut crate::dealer::stream(0, 0)),
            any_order: false,
            view,
        }
    }
}

impl<G: Game> Sight<G> {
    /// The sight of a view that a server has sent, or `None` if it does not fit these seats.
    pub(crate) fn distant(
        view: G::View,
        events: Vec<Told<G::Event>>,
        names: Vec<String>,
        moves: usize,
        (viewer, to_move): (Option<Seat>, Option<Seat>),
        acting: bool,
    ) -> Option<Self> {
        let stand_in = G::sample(&view, &mut crate::dealer::stream(0, 0));
        let is_seated = |seat: Option<Seat>| seat.is_none_or(|seat| seat.index() < names.len());
        let mover = viewer.filter(|_| acting);
        let fits = stand_in.players() == names.len()
            && is_seated(viewer)
            && is_seated(to_move)
            && mover.is_none_or(|seat| stand_in.deciding().contains(seat));
        let mut steps = Vec::new();
        if let Some(seat) = mover.filter(|_| fits) {
            stand_in.steps(seat, &mut steps);
        }
        let draft = Vec::new();
        fits.then_some(Self {
            viewer,
            view,
            names,
            to_move,
            moves,
            steps,
            draft,
            events,
            stand_in,
            any_order: true,
        })
    }

    /// Whether what a legal step would show the viewer does not rest on anything hidden from them.
    pub(crate) fn foresees(&self, step: G::Step) -> bool {
        let outcome = |world: u64| {
            let mut state = G::sample(&self.view, &mut crate::dealer::stream(1, world));
            let mut recorder = Recorder::new(world, Shuffles::new(), OnMismatch::Ignore);
            state.check(self.actor(), step).ok()?;
            state.apply(self.actor(), step, &mut recorder);
            recorder.events.retain(|(audience, _)| audience.includes(self.viewer));
            (!recorder.revealed)
                .then(|| (state.view(self.viewer), state.deciding(), recorder.events))
        };
        let first = outcome(0).filter(|_| self.stand_in.deciding().len() == 1);
        first.is_some() && (1..8).all(|world| outcome(world) == first)
    }

    /// Asks the rules whether the viewer may take a step, and if not, why not. An onlooker asks for
    /// the seat to move.
    pub fn check(&self, step: G::Step) -> Result<(), G::Refusal> {
        self.stand_in.check(self.actor(), step)
    }

    /// The sight after the viewer took these steps, with their events added. It is for previews:
    /// whatever the steps would reveal is made up.
    pub fn after(&self, steps: &[G::Step]) -> Result<Self, G::Refusal> {
        let seat = self.actor();
        let mut next = self.clone();
        for &step in steps {
            next.take(seat, step)?;
        }
        next.look_again();
        Ok(next)
    }

    /// The seat that questions to the rules are asked for.
    pub(crate) fn actor(&self) -> Seat {
        self.viewer.or(self.to_move).unwrap_or_default()
    }

    pub(crate) fn stand_in(&self) -> &G {
        &self.stand_in
    }

    /// Takes a step in place. The view and the legal steps wait for [`Self::look_again`].
    pub(crate) fn take(&mut self, seat: Seat, step: G::Step) -> Result<Effect, G::Refusal> {
        self.stand_in.check(seat, step)?;
        let was_alone = self.stand_in.deciding().len() == 1;
        let mut recorder = Recorder::scratch();
        let progress = self.stand_in.apply(seat, step, &mut recorder);
        let (viewer, move_number) = (self.viewer, self.moves + 1);
        let heard = recorder.events.into_iter().filter(|(audience, _)| audience.includes(viewer));
        self.events.extend(heard.map(|(_, event)| Told { move_number, mover: Some(seat), event }));
        self.draft.push(step);
        if progress == Progress::Moved {
            self.moves += 1;
            self.draft.clear();
        }
        let keeps_turn = progress == Progress::Midway
            || (was_alone && self.stand_in.deciding() == Seats::only(seat));
        Ok(Effect { progress, binds: recorder.revealed || G::is_confirmation(step) || !keeps_turn })
    }

    /// Brings the view, the seat to move and the legal steps into line with the steps taken.
    pub(crate) fn look_again(&mut self) {
        let deciding = self.stand_in.deciding();
        let out_of_order = self.viewer.filter(|&seat| self.any_order && deciding.contains(seat));
        self.view = self.stand_in.view(self.viewer);
        self.to_move = out_of_order.or(deciding.first());
        self.steps.clear();
        if let Some(seat) = self.viewer.filter(|&seat| self.to_move == Some(seat)) {
            self.stand_in.steps(seat, &mut self.steps);
        }
    }

    pub(crate) fn checkpoint(&self) -> Checkpoint<G> {
        Checkpoint {
            stand_in: self.stand_in.clone(),
            moves: self.moves,
            draft: self.draft.clone(),
            events: self.events.len(),
        }
    }

    /// Takes back the steps since `checkpoint`. The view waits for [`Self::look_again`].
    pub(crate) fn restore(&mut self, checkpoint: Checkpoint<G>) {
        self.stand_in = checkpoint.stand_in;
        self.moves = checkpoint.moves;
        self.draft = checkpoint.draft;
        self.events.truncate(checkpoint.events);
    }

    /// The steps of a move that the viewer could make from here, from its notation.
    pub fn read_move(&self, text: &str) -> Result<Vec<G::Step>, MoveError> {
        super::read_move(&self.stand_in, self.actor(), text)
    }

    /// The events of the viewer's unfinished move.
    pub fn draft_events(&self) -> impl Iterator<Item = &G::Event> {
        let start = self.events.partition_point(|told| told.move_number <= self.moves);
        self.events[start..].iter().map(|told| &told.event)
    }

    /// The events of that move, counted from 1.
    pub(crate) fn events_of(&self, move_number: usize) -> Vec<G::Event> {
        let start = self.events.partition_point(|told| told.move_number < move_number);
        let own = self.events[start..].iter().take_while(|told| told.move_number == move_number);
        own.map(|told| told.event.clone()).collect()
    }

    /// The same as [`Self::news`], but nothing once the viewer has completed a move since.
    pub fn fresh_news(&self) -> impl Iterator<Item = &Told<G::Event>> {
        let latest = self.events.iter().rfind(|told| told.move_number <= self.moves);
        let is_fresh = latest.is_some_and(|told| told.mover != self.viewer);
        self.news().take_while(move |_| is_fresh)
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
