//! What a game's own table implements, and what the shell gives it.

use egui::{Painter, Rect, Ui};
use parlour_framework::client::{AnyClient, Choice, Client};
use parlour_framework::{Game, Player, Sight, Told};

use crate::widgets::{self, Cue, FrameNotes, Reason, Theme};

/// A game's own table. It keeps only passing state, such as the board's zoom: the move that is
/// being made is the shell's draft, which the sight shows.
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

    /// What one move did on the table, in order, from the `events` that the viewer was told of it.
    /// The shell animates and sounds these, and rings them while the move's line of the log is
    /// pointed at. For a move that is half made, more events must only add cues at the end.
    fn cues(&self, _sight: &Sight<G>, _events: &[G::Event]) -> Vec<Cue> {
        Vec::new()
    }

    /// Whether it has layouts of its own for a [screen](widgets::Screen) that is sized for fingers.
    /// If not, it scrolls in less than 930 by 540 points.
    fn suits_fingers(&self) -> bool {
        false
    }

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
    /// free (see [`widgets::pressed`]): the shell uses Escape, function keys and Ctrl. Both are
    /// [translated](parlour_framework::language::translated) when they are shown.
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
    client: &'a Client<G>,
    egui: egui::Context,
    live: bool,
    pub(crate) choice: Choice<G::Step>,
    pub(crate) confirms: bool,
    pub(crate) steps_back: bool,
}

impl<'a, G: Game> Context<'a, G> {
    pub(crate) fn new(egui: &egui::Context, client: &'a Client<G>, live: bool) -> Self {
        let choice = Choice::of(Vec::new());
        Self { client, egui: egui.clone(), live, choice, confirms: false, steps_back: false }
    }

    /// Whether the viewer may act now. If not, light nothing up: steps are ignored.
    pub fn is_live(&self) -> bool {
        self.live
    }

    /// The colours in use.
    pub fn theme(&self) -> &'static Theme {
        Theme::of(&self.egui)
    }

    /// Who sits in each seat, which tells people from bots. Take names from the sight.
    pub fn players(&self) -> &'a [Player] {
        self.client.players()
    }

    /// The steps, from the move's first, of a move to [mark](widgets::Spot::marked): a hint, a
    /// review's better move, or the move that a lesson asks for. Usually none. (A lesson also
    /// points at things by name, which [`widgets::Spot`] and [`widgets::landmark`] see to.)
    pub fn marked(&self) -> &'a [G::Step] {
        self.client.marked()
    }

    /// Asks for a step to be taken when this frame ends. A refusal is shown, with a link to its rule.
    pub fn play(&mut self, step: G::Step) {
        self.choice.steps.push(step);
    }

    /// Asks for several steps: all are taken, or none. The steps of one frame, with those that then
    /// [follow unasked](Table::takes_unasked), are one choice to Undo and Redo.
    pub fn play_all(&mut self, steps: impl IntoIterator<Item = G::Step>) {
        self.choice.steps.extend(steps);
    }

    /// Asks for these steps in place of those of the unfinished move, [`Sight::draft`]: to put one of
    /// several cards back, or to begin another action. All are taken, or nothing changes.
    pub fn revise(&mut self, steps: impl IntoIterator<Item = G::Step>) {
        self.choice.steps = steps.into_iter().collect();
        self.choice.replaces = true;
    }

    /// The sight before the first step of the unfinished move.
    pub fn before_draft(&self) -> &'a Sight<G> {
        self.client.move_start()
    }

    /// Like [`Self::play_all`], but a step that could not be undone is [held](Self::held) until End
    /// Turn or [`Self::confirm`]. Any other choice drops it.
    pub fn hold(&mut self, steps: impl IntoIterator<Item = G::Step>) {
        self.play_all(steps);
        self.choice.holds = true;
    }

    /// The step that waits to be confirmed.
    pub fn held(&self) -> Option<G::Step> {
        self.client.draft().held().filter(|_| self.client.at().is_none())
    }

    /// Does what End Turn does, after any steps that are asked for in the same frame.
    pub fn confirm(&mut self) {
        self.confirms = true;
    }

    /// Does what Escape does. Steps that are asked for in the same frame are taken after it.
    pub fn step_back(&mut self) {
        self.steps_back = true;
    }

    /// Tells the player why something cannot be done, with a link to the rule that it cites.
    pub fn refuse(&self, reason: impl ToString) {
        Reason::read(&reason.to_string()).report(&self.egui);
    }

    /// Opens the rules at the one with this number, such as "B8.7".
    pub fn open_rule(&self, number: &str) {
        FrameNotes::with(&self.egui, |notes| notes.rule = Some(number.to_owned()));
    }

    /// Fills `ui` with the viewer's log. It is also in the side drawer, so a table that is short of
    /// room may leave it out.
    pub fn log(&self, ui: &mut Ui) {
        widgets::log(ui, self.client);
    }
}
