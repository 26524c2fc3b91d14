//! What a game's own table implements, and what the shell gives it.

use egui::{Painter, Rect, Ui};
use parlour_framework::{Game, LogLine, Player, Seat, Sight, Told};

use crate::widgets::{self, Theme};

/// A game's own table. It keeps only passing state, such as a selection or the board's zoom.
///
/// The shell draws a slim bar above it (menu, stage, whose turn, Undo, Redo, End Turn, hint, rules,
/// log, history), and looks after bots, saving, the curtain and the final screen. The table gets
/// the rest: 1280 by 684 points in a 1280 by 720 window. A hint or a lesson takes about 70 points
/// of the height and the side drawer 340 of the width, so it must stay usable at 940 by 570.
///
/// The sight is often an onlooker's, with no viewer: behind the curtain, for one, and while bots
/// move in a game of several people. It may also be of an earlier moment.
pub trait Table<G: Game>: 'static {
    /// Draws the table in all of `ui`, and asks for steps through `cx`.
    fn show(&mut self, ui: &mut Ui, sight: &Sight<G>, cx: &mut Context<'_, G>);

    /// Called with each new sight before it is shown: after a step, an undo, a change of viewer or
    /// a jump in the history. Drop selections here, and work out what is too slow for every frame.
    ///
    /// `fresh` holds the events of the moves that have just been completed, which may call for a
    /// sheet. It is empty when a game is opened, taken back or looked back on.
    fn refresh(&mut self, _sight: &Sight<G>, _fresh: &[Told<G::Event>]) {}

    /// Whether a [sheet](widgets::sheet) is open. Bots, the curtain and the final screen wait.
    fn shows_sheet(&self) -> bool {
        false
    }

    /// Whether the table has something of its own to take back or close, such as a selection that
    /// is not yet a step. Escape and Undo then call [`Self::step_back`], and leave the game alone.
    fn can_step_back(&self) -> bool {
        false
    }

    /// Takes back or closes one such thing.
    fn step_back(&mut self) {}

    /// Whether to take `step` without asking, now that it is the only way on in a move that the
    /// player has begun. Confirmations, and steps that cannot be undone, are never taken unasked.
    fn takes_unasked(&self, _step: G::Step) -> bool {
        true
    }

    /// The table's own keys and what each does, for the list of shortcuts. Letters and digits are
    /// free (see [`widgets::pressed`]): the shell uses Escape, function keys and Ctrl.
    fn shortcuts(&self) -> &'static [(&'static str, &'static str)] {
        &[]
    }

    /// Paints the launcher's picture over all of `rect`, which is about twice as wide as high and
    /// clipped. False if there is none.
    fn picture(_painter: &Painter, _rect: Rect) -> bool {
        false
    }

    /// Paints in the square `rect` the icon that "How to play" or a lesson writes as
    /// `![words](icon:name)`. False if there is none of that name, and the words are shown.
    fn icon(_painter: &Painter, _rect: Rect, _name: &str) -> bool {
        false
    }
}

/// A table's line to the shell, for one frame.
pub struct Context<'a, G: Game> {
    pub(crate) live: bool,
    pub(crate) theme: &'static Theme,
    pub(crate) viewer: Option<Seat>,
    pub(crate) names: &'a [String],
    pub(crate) players: &'a [Player],
    pub(crate) log: &'a [LogLine],
    pub(crate) marked: &'a [G::Step],
    pub(crate) egui: egui::Context,
    pub(crate) asked: Vec<G::Step>,
    pub(crate) steps_back: bool,
}

impl<'a, G: Game> Context<'a, G> {
    /// Whether the viewer may act now. If not, light nothing up: steps are ignored.
    pub fn is_live(&self) -> bool {
        self.live
    }

    /// The colours in use.
    pub fn theme(&self) -> &'static Theme {
        self.theme
    }

    /// Who sits in each seat, which tells people from bots. Take names from the sight.
    pub fn players(&self) -> &'a [Player] {
        self.players
    }

    /// The steps, from the move's first, of a move to [mark](widgets::Spot::marked): a hint, a
    /// review's better move, or the move that a lesson asks for. Usually none. (A lesson also
    /// points at things by name, which [`widgets::Spot`] and [`widgets::landmark`] see to.)
    pub fn marked(&self) -> &'a [G::Step] {
        self.marked
    }

    /// Asks for a step to be taken when this frame ends. A refusal is shown, with a link to its rule.
    pub fn play(&mut self, step: G::Step) {
        self.asked.push(step);
    }

    /// Asks for several steps: all are taken, or none. The steps of one frame, with those that then
    /// [follow unasked](Table::takes_unasked), are one choice to Undo and Redo.
    pub fn play_all(&mut self, steps: impl IntoIterator<Item = G::Step>) {
        self.asked.extend(steps);
    }

    /// Does what Escape does. Steps that are asked for in the same frame are taken after it.
    pub fn step_back(&mut self) {
        self.steps_back = true;
    }

    /// Tells the player why something cannot be done, with a link to the rule that it cites.
    pub fn refuse(&self, reason: impl ToString) {
        widgets::Signals::with(&self.egui, |signals| signals.refusal = Some(reason.to_string()));
    }

    /// Opens the rules at the one with this number, such as "B8.7".
    pub fn open_rule(&self, number: &str) {
        widgets::Signals::with(&self.egui, |signals| signals.rule = Some(number.to_owned()));
    }

    /// Fills `ui` with the viewer's log. It is also in the side drawer, so a table that is short of
    /// room may leave it out.
    pub fn log(&self, ui: &mut Ui) {
        widgets::log(ui, self.log, self.names, self.viewer);
    }
}
