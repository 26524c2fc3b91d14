//! Where a click becomes a move: steps go into the draft, and on to the game once one binds.

use super::any::{AnyClient, Edit, StepButton};
use super::described::{self, Described, Offer};
use super::draft::Draft;
use super::local::{Local, Whole, WholeGame};
use super::remote::{Distant, DistantGame, Remote, Snapshot};
use super::viewpoint::Viewpoint;
use crate::review::Position;
use crate::{
    Game, Info, LogLine, Match, MoveError, Panel, Player, Record, RecordError, Seat, Sight,
};

/// One viewer's line to a game of `G`.
pub struct Client<G: Game> {
    viewpoint: Viewpoint<G>,
    link: Link<G>,
}

/// What a client is opened on.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    /// A game that is played here. The client begins as an onlooker's.
    Record {
        /// The game.
        record: &'a Record,
        /// At most how many of its moves to play.
        until: Option<usize>,
    },
    /// A game that is played on a server.
    Server(Snapshot<'a>),
}

/// Where the game is.
enum Link<G: Game> {
    Local(Box<Local<G>>),
    Remote(Box<Remote<G>>),
}

/// What a table asks for in one frame. It is one choice to undo.
pub struct Choice<S> {
    /// The steps, which are taken all or none.
    pub steps: Vec<S>,
    /// Whether they take the place of the move that is half made, instead of adding to it.
    pub replaces: bool,
    /// Whether a step that binds is to wait for [`Edit::Confirm`].
    pub holds: bool,
}

impl<S> Choice<S> {
    /// These steps, added to the draft.
    pub fn of(steps: Vec<S>) -> Self {
        Self { steps, replaces: false, holds: false }
    }
}

impl<G: Game> Client<G> {
    /// A line to that game.
    ///
    /// # Errors
    /// If the source is of another game, or breaks its rules.
    pub fn open(source: Source<'_>) -> Result<Self, RecordError> {
        match source {
            Source::Record { record, until } => {
                let mut game = Match::deal(Match::<G>::setup_of(record)?, record)?;
                crate::AnyMatch::replay(&mut game, record, until)?;
                record.check_lesson(crate::AnyMatch::move_count(&game))?;
                let (local, viewpoint) = Local::new(game);
                Ok(Self { viewpoint, link: Link::Local(Box::new(local)) })
            }
            Source::Server(snapshot) => {
                let (remote, viewpoint) = Remote::new(snapshot)?;
                Ok(Self { viewpoint, link: Link::Remote(Box::new(remote)) })
            }
        }
    }

    /// The sight of the moment that is shown.
    pub fn sight(&self) -> &Sight<G> {
        self.viewpoint.shown()
    }

    /// What the viewer has been told of that move, counted from 1.
    pub fn events_of(&self, move_number: usize) -> Vec<G::Event> {
        self.sight().events_of(move_number)
    }

    /// The viewer's draft of the present turn.
    pub fn draft(&self) -> &Draft<G> {
        &self.viewpoint.draft
    }

    /// The steps of the marked move.
    pub fn marked(&self) -> &[G::Step] {
        &self.viewpoint.marked
    }

    /// Makes a choice, and then takes each only way on that `unasked` agrees to and that does not
    /// bind. Steps for another seat are dropped.
    ///
    /// # Errors
    /// If the rules refuse one of the steps.
    pub fn choose(
        &mut self,
        choice: &Choice<G::Step>,
        unasked: &dyn Fn(G::Step) -> bool,
    ) -> Result<(), G::Refusal> {
        if !self.is_acting() {
            return Ok(());
        }
        let draft = &mut self.viewpoint.draft;
        let keep = if choice.replaces { draft.complete() } else { usize::MAX };
        let binding = draft.choose(keep, &choice.steps, unasked)?;
        match binding {
            Some(at) if choice.holds => {
                draft.hold(choice.steps[at]);
                self.pass_on(None);
            }
            Some(at) => {
                self.pass_on(Some(choice.steps[at]));
                let rest = &choice.steps[at + 1..];
                if !rest.is_empty() {
                    return self.choose(&Choice::of(rest.to_vec()), unasked);
                }
            }
            None => self.pass_on(None),
        }
        Ok(())
    }

    /// Tells the far side of a change to the draft, and of the step that binds it if there is one.
    fn pass_on(&mut self, binding: Option<G::Step>) {
        self.viewpoint.redrafted();
        match (&mut self.link, binding) {
            (Link::Local(local), _) => local.follow(&mut self.viewpoint, binding),
            (Link::Remote(remote), Some(step)) => remote.send(&mut self.viewpoint, step),
            (Link::Remote(_), None) => {}
        }
    }

    /// Takes steps that are known to be legal, and no others.
    fn take(&mut self, choice: &Choice<G::Step>) {
        let _ = self.choose(choice, &|_| false);
    }

    /// The sight that is shown, without any move that is half made.
    pub fn move_start(&self) -> &Sight<G> {
        self.viewpoint.past.as_ref().unwrap_or_else(|| self.draft().move_start())
    }
}

impl<G: Game> AnyClient for Client<G> {
    fn info(&self) -> Info {
        G::INFO
    }

    fn revision(&self) -> u64 {
        self.viewpoint.revision
    }

    fn viewer(&self) -> Option<Seat> {
        self.sight().viewer
    }

    fn names(&self) -> &[String] {
        &self.sight().names
    }

    fn players(&self) -> &[Player] {
        &self.viewpoint.players
    }

    fn to_move(&self) -> Option<Seat> {
        self.draft().sight().to_move
    }

    fn move_count(&self) -> usize {
        self.draft().sight().moves
    }

    fn is_midway(&self) -> bool {
        !self.draft().sight().draft.is_empty() || self.draft().held().is_some()
    }

    fn at(&self) -> Option<usize> {
        self.viewpoint.past.as_ref().map(|past| past.moves)
    }

    fn shown_to_move(&self) -> Option<Seat> {
        self.sight().to_move
    }

    fn stage(&self) -> String {
        G::stage(&self.sight().stand_in().view(None))
    }

    fn log(&self) -> &[LogLine] {
        &self.viewpoint.log
    }

    fn reword(&mut self) {
        self.viewpoint.reword();
    }

    fn summary(&self, move_number: usize) -> String {
        G::summary(&self.sight().view, &self.events_of(move_number), self.names())
    }

    fn describe(&self) -> Vec<Panel> {
        G::describe(&self.sight().view, self.names())
    }

    fn scores(&self) -> Vec<Option<i32>> {
        let (state, viewer) = (self.sight().stand_in(), self.viewer());
        let open = state.scores_are_open() || self.shown_to_move().is_none();
        let shown = |seat: Seat| (open || viewer == Some(seat)).then(|| state.score(seat));
        Seat::each(self.names().len()).map(shown).collect()
    }

    fn is_acting(&self) -> bool {
        let is_sending = matches!(&self.link, Link::Remote(remote) if remote.is_sending());
        !self.sight().steps.is_empty() && !is_sending
    }

    fn prompt(&self) -> String {
        if self.is_acting() { G::prompt(&self.sight().view) } else { String::new() }
    }

    fn buttons(&self) -> Vec<StepButton> {
        let button = |step: &G::Step| StepButton {
            label: G::label(&self.sight().view, *step),
            marked: self.marked().contains(step),
        };
        self.sight().steps.iter().map(button).collect()
    }

    fn press(&mut self, index: usize) {
        let step = self.sight().steps.get(index).copied();
        self.take(&Choice::of(step.into_iter().collect()));
    }

    fn described(&self) -> Option<Described> {
        described::describe(self.sight(), self.is_acting().then(|| self.draft()), self.marked())
    }

    fn click(&mut self, index: usize, holds: bool) {
        let Some(&step) = described::steps(self.sight()).get(index) else { return };
        let draft = &self.sight().draft;
        let revised = |steps: Vec<G::Step>| Choice { replaces: true, ..Choice::of(steps) };
        let holds = holds && !G::is_confirmation(step);
        let choice = |replaces: bool| Choice { steps: vec![step], replaces, holds };
        match described::offer(self.draft(), step) {
            Offer::Legal(_) => drop(self.choose(&choice(false), &|_| true)),
            Offer::Instead => drop(self.choose(&choice(true), &|_| true)),
            Offer::Drafted => {
                let earlier =
                    revised(draft.iter().copied().take_while(|&own| own != step).collect());
                let others = revised(draft.iter().copied().filter(|&own| own != step).collect());
                // Later steps may have rested on it.
                if self.choose(&others, &|_| false).is_err() {
                    self.take(&earlier);
                }
            }
            Offer::Idle | Offer::Refused(..) => {}
        }
    }

    fn draft_move(&mut self, notation: &str) -> Result<(), MoveError> {
        let mut steps = self.draft().move_start().read_move(notation)?;
        steps.retain(|&step| !G::is_confirmation(step));
        self.take(&Choice { replaces: true, ..Choice::of(steps) });
        Ok(())
    }

    fn can_edit(&self, edit: Edit) -> bool {
        let draft = self.draft();
        self.is_acting()
            && match edit {
                Edit::Undo => draft.can_undo(),
                Edit::Redo => draft.can_redo(),
                Edit::Cancel => self.is_midway(),
                Edit::Reset => self.is_midway() || draft.complete() > 0,
                Edit::Confirm => draft.confirmation().is_some(),
            }
    }

    fn edit(&mut self, edit: Edit) {
        if !self.can_edit(edit) {
            return;
        }
        let draft = &mut self.viewpoint.draft;
        let binding = draft.confirmation().filter(|_| edit == Edit::Confirm);
        match edit {
            Edit::Undo => draft.undo(),
            Edit::Redo => draft.redo(),
            Edit::Cancel => draft.drop_from(draft.complete()),
            Edit::Reset => draft.drop_from(0),
            Edit::Confirm => {}
        }
        self.pass_on(binding);
    }

    fn mark(&mut self, notation: Option<&str>) {
        let steps = notation.and_then(|notation| self.move_start().read_move(notation).ok());
        self.viewpoint.marked = steps.unwrap_or_default();
    }

    fn marked_labels(&self) -> Vec<String> {
        if self.marked().is_empty() {
            return Vec::new();
        }
        let start = self.move_start();
        crate::matches::labels(start.stand_in(), start.actor(), self.marked())
    }

    fn position(&self) -> Option<Position> {
        let start = self.move_start();
        let seat = start.viewer.filter(|_| self.is_acting())?;
        Some(Position::of_view::<G>(
            start.view.clone(),
            seat,
            start.moves + 1,
            None,
            start.names.clone(),
        ))
    }

    fn distant_game(&mut self) -> Option<Box<dyn DistantGame + '_>> {
        let Link::Remote(remote) = &mut self.link else { return None };
        Some(Box::new(Distant { remote, viewpoint: &mut self.viewpoint }))
    }

    fn whole_game(&mut self) -> Option<Box<dyn WholeGame + '_>> {
        let Link::Local(local) = &mut self.link else { return None };
        Some(Box::new(Whole { local, viewpoint: &mut self.viewpoint }))
    }
}
