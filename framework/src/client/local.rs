//! The far side of a client whose match is in this program.

use serde_json::{Map, Value};

use super::draft::Draft;
use super::viewpoint::Viewpoint;
use crate::{AnyMatch, Game, Match, MoveError, Player, Seat};

/// What can be done only with the whole game, secrets and all. A client of a server lacks it.
pub trait WholeGame {
    /// The match, with the viewer's drafted steps taken, so that they are saved too.
    fn game(&self) -> &dyn AnyMatch;
    /// The record's keys that a program keeps for itself.
    fn extra_mut(&mut self) -> &mut Map<String, Value>;
    /// Binds the client to another viewer.
    fn set_viewer(&mut self, viewer: Option<Seat>);
    /// Seats other players.
    fn set_players(&mut self, players: Vec<Player>);
    /// Shows the game after that many moves, or for `None` as it is now.
    fn look_at(&mut self, moves: Option<usize>);
    /// Plays a whole move for the seat to move, in place of any that is half made.
    ///
    /// # Errors
    /// If the move is illegal, which changes nothing.
    fn play_move(&mut self, notation: &str) -> Result<(), MoveError>;
    /// Goes back for good to just after that many moves.
    fn take_back_to(&mut self, moves: usize);
    /// Whether the seat has done anything yet.
    fn has_turn(&self, seat: Seat) -> bool;
    /// Goes back to the start of the seat's latest turn.
    fn take_back_turn(&mut self, seat: Seat);
    /// Whether a turn has been taken back, and nothing has been done since.
    fn can_restore_turn(&self) -> bool;
    /// Plays again all that the last [`Self::take_back_turn`] took back.
    fn restore_turn(&mut self);
}

pub(super) struct Local<G: Game> {
    game: Match<G>,
    /// The length of the match's history without the drafted steps.
    bound: usize,
    /// The steps of each turn that has been taken back, and of all that followed it.
    taken_back: Vec<Vec<G::Step>>,
}

impl<G: Game> Local<G> {
    /// The match, as an onlooker sees it.
    pub fn new(game: Match<G>) -> (Self, Viewpoint<G>) {
        let viewpoint = Viewpoint::new(game.sight(None, None), game.players());
        (Self { bound: game.length(), game, taken_back: Vec::new() }, viewpoint)
    }

    /// Takes the drafted steps in the match, and then `binding` if there is such a step.
    pub fn follow(&mut self, viewpoint: &mut Viewpoint<G>, binding: Option<G::Step>) {
        let steps = viewpoint.draft.steps();
        let played = self.game.steps_since(self.bound);
        let same = played.zip(&steps).take_while(|(played, step)| played == *step).count();
        self.game.rewind(self.bound + same);
        let mut steps = steps[same..].iter().copied().chain(binding);
        let all_legal = steps.all(|step| self.game.play(step).is_ok());
        // Rules that show something new without saying so must not leave a made-up view on screen.
        let sight = viewpoint.draft.sight();
        let as_drafted = all_legal && self.game.state().view(sight.viewer) == sight.view;
        if binding.is_some() || !as_drafted {
            self.move_on(viewpoint);
        }
    }

    /// Binds all the steps that the match has taken.
    fn move_on(&mut self, viewpoint: &mut Viewpoint<G>) {
        let viewer = viewpoint.draft.sight().viewer;
        let mut events = viewpoint.draft.take_settled_events();
        let same = if viewpoint.past.take().is_some() { 0 } else { events.len() };
        events.extend(self.game.events_since(viewer, self.bound));
        viewpoint.draft = Draft::new(self.game.sight_with(viewer, None, events));
        viewpoint.changed(same);
        self.bound = self.game.length();
        self.taken_back.clear();
    }

    /// Looks at the match afresh. The viewer's steps that can still be undone become the draft.
    fn start_over(&mut self, viewpoint: &mut Viewpoint<G>, viewer: Option<Seat>) {
        let is_acting = viewer.is_some() && viewer == self.game.to_move(None);
        self.bound = if is_acting { self.game.bound_length() } else { self.game.length() };
        let unbound: Vec<G::Step> = self.game.steps_since(self.bound).collect();
        self.game.rewind(self.bound);
        let at = viewpoint.past.take().map(|past| past.moves);
        viewpoint.draft = Draft::new(self.game.sight(viewer, None));
        viewpoint.players = self.game.players();
        for step in unbound {
            let sight = viewpoint.draft.sight();
            let had_no_rival = !sight.draft.is_empty() && sight.steps.len() == 1;
            let drafted = viewpoint.draft.choose(usize::MAX, &[step], &|_| false);
            if had_no_rival {
                viewpoint.draft.join_choices();
            }
            self.follow(viewpoint, (!matches!(drafted, Ok(None))).then_some(step));
        }
        viewpoint.past = at.map(|moves| self.game.sight(viewer, Some(moves)));
        viewpoint.changed(0);
    }
}

/// A local client's two sides, borrowed together.
pub(super) struct Whole<'a, G: Game> {
    pub local: &'a mut Local<G>,
    pub viewpoint: &'a mut Viewpoint<G>,
}

impl<G: Game> Whole<'_, G> {
    fn start_over(&mut self) {
        let viewer = self.viewpoint.draft.sight().viewer;
        self.local.start_over(self.viewpoint, viewer);
    }
}

impl<G: Game> WholeGame for Whole<'_, G> {
    fn game(&self) -> &dyn AnyMatch {
        &self.local.game
    }

    fn extra_mut(&mut self) -> &mut Map<String, Value> {
        self.local.game.extra_mut()
    }

    fn set_viewer(&mut self, viewer: Option<Seat>) {
        let viewer = viewer.filter(|seat| seat.index() < self.viewpoint.players.len());
        if viewer != self.viewpoint.draft.sight().viewer {
            self.local.start_over(self.viewpoint, viewer);
        }
    }

    fn set_players(&mut self, players: Vec<Player>) {
        self.local.game.set_players(players);
        self.start_over();
    }

    fn look_at(&mut self, moves: Option<usize>) {
        let viewer = self.viewpoint.draft.sight().viewer;
        self.viewpoint.past = moves.map(|moves| self.local.game.sight(viewer, Some(moves)));
        self.viewpoint.changed(0);
    }

    fn play_move(&mut self, notation: &str) -> Result<(), MoveError> {
        let game = &mut self.local.game;
        let is_plain = !game.is_midway() && game.to_move(None) != self.viewpoint.shown().viewer;
        game.play_move(notation)?;
        if is_plain {
            self.local.move_on(self.viewpoint);
        } else {
            self.local.taken_back.clear();
            self.start_over();
        }
        Ok(())
    }

    fn take_back_to(&mut self, moves: usize) {
        self.local.game.take_back_to(moves);
        self.local.taken_back.clear();
        self.start_over();
    }

    fn has_turn(&self, seat: Seat) -> bool {
        self.local.game.start_of_turn(seat).is_some()
    }

    fn take_back_turn(&mut self, seat: Seat) {
        let Local { game, taken_back, .. } = self.local;
        let Some(start) = game.start_of_turn(seat) else { return };
        taken_back.push(game.steps_since(start).collect());
        game.rewind(start);
        self.start_over();
    }

    fn can_restore_turn(&self) -> bool {
        !self.local.taken_back.is_empty() && self.local.game.length() == self.local.bound
    }

    fn restore_turn(&mut self) {
        if !self.can_restore_turn() {
            return;
        }
        let Local { game, taken_back, .. } = self.local;
        for step in taken_back.pop().unwrap_or_default() {
            if game.play(step).is_err() {
                break;
            }
        }
        self.start_over();
    }
}
