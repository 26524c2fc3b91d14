//! The join between the shell, which knows no game's types, and a table, which does.

use egui::Ui;
use parlour_framework::client::{AnyClient, Choice, Client, DistantGame, Edit, WholeGame};
use parlour_framework::{Game, MoveError};

use crate::table::{Context, Table};
use crate::tables::described::DescribedTable;
use crate::tables::generic::GenericTable;
use crate::widgets::{Cue, Reason};

/// A viewer's client, and the table that shows it.
pub struct Host {
    own: Box<dyn OwnTable>,
    /// The generic table, while it is the one in use.
    generic: Option<GenericTable>,
    /// The client's revision that the table has been told of.
    shown: Option<u64>,
    marked: Option<String>,
}

impl Host {
    pub fn plain(client: Box<dyn AnyClient>) -> Self {
        let table = client.described().map(|_| DescribedTable::default());
        Self::new(Box::new(Plain { client, table }))
    }

    pub fn with_table<G: Game, T: Table<G>>(client: Client<G>, table: T) -> Self {
        Self::new(Box::new(Typed { client, table, moves: None, asked: None }))
    }

    fn new(own: Box<dyn OwnTable>) -> Self {
        let generic = (!own.exists()).then(GenericTable::default);
        Self { own, generic, shown: None, marked: None }
    }

    /// All that the viewer may know.
    pub fn game(&self) -> &dyn AnyClient {
        self.own.client()
    }

    pub(super) fn whole_game(&mut self) -> Option<Box<dyn WholeGame + '_>> {
        self.own.client_mut().whole_game()
    }

    pub(super) fn distant_game(&mut self) -> Option<Box<dyn DistantGame + '_>> {
        self.own.client_mut().distant_game()
    }

    pub fn edit(&mut self, edit: Edit) {
        self.own.client_mut().edit(edit);
    }

    pub(super) fn reword(&mut self) {
        self.own.client_mut().reword();
    }

    pub fn draft_move(&mut self, notation: &str) -> Result<(), MoveError> {
        self.own.client_mut().draft_move(notation)
    }

    /// Marks a move that could be made at the moment that is shown, or none.
    pub fn mark(&mut self, notation: Option<&str>) {
        self.refresh();
        if self.marked.as_deref() != notation {
            self.marked = notation.map(str::to_owned);
            self.show_mark();
        }
    }

    fn show_mark(&mut self) {
        self.own.client_mut().mark(self.marked.as_deref());
        match &mut self.generic {
            Some(generic) => generic.refresh(self.own.client()),
            None => self.own.show_mark(),
        }
    }

    /// Whether the table lays itself out in any room, and need never scroll.
    pub fn fits_any_size(&self, for_fingers: bool) -> bool {
        self.is_generic() || self.own.fits_any_size() || (for_fingers && self.own.suits_fingers())
    }

    fn is_generic(&self) -> bool {
        self.generic.is_some()
    }

    pub fn prefer_generic(&mut self, preferred: bool) {
        let generic = preferred || !self.own.exists();
        if generic != self.is_generic() {
            self.generic = generic.then(GenericTable::default);
            self.own.forget();
            self.shown = None;
        }
    }

    /// Whether the table has been told of every change.
    pub fn is_fresh(&self) -> bool {
        self.shown == Some(self.game().revision())
    }

    /// Tells the table of any change, which it may answer with a sheet.
    pub fn refresh(&mut self) {
        if !self.is_fresh() {
            self.shown = Some(self.game().revision());
            if !self.is_generic() {
                self.own.refresh();
            }
            self.show_mark();
        }
    }

    /// Draws the table. True if it asks to step back.
    pub fn show(&mut self, ui: &mut Ui, live: bool) -> bool {
        self.refresh();
        match &mut self.generic {
            Some(generic) => generic.show(ui, self.own.client(), live),
            None => return self.own.show(ui, live),
        }
        false
    }

    /// Makes the choice that the table has just asked for.
    pub fn choose(&mut self) -> Result<(), Reason> {
        match self.generic.as_mut().map(GenericTable::take_pressed) {
            Some(Some(index)) => self.own.client_mut().press(index),
            Some(None) => {}
            None => self.own.choose()?,
        }
        Ok(())
    }

    /// What that move did on the table.
    pub fn cues(&self, move_number: usize) -> Vec<Cue> {
        if self.is_generic() { Vec::new() } else { self.own.cues(move_number) }
    }

    pub fn shows_sheet(&self) -> bool {
        !self.is_generic() && self.own.shows_sheet()
    }

    pub fn can_step_back(&self) -> bool {
        !self.is_generic() && self.own.can_step_back()
    }

    pub fn step_back(&mut self) {
        self.own.step_back();
    }

    pub fn shortcuts(&self) -> &'static [(&'static str, &'static str)] {
        if self.is_generic() { &[] } else { self.own.shortcuts() }
    }
}

/// A client and its game's own table, which share their types.
trait OwnTable {
    fn client(&self) -> &dyn AnyClient;
    fn client_mut(&mut self) -> &mut dyn AnyClient;

    fn exists(&self) -> bool;
    fn show(&mut self, ui: &mut Ui, live: bool) -> bool;
    fn choose(&mut self) -> Result<(), Reason>;

    /// Makes the next refresh a first one, in which no event is news.
    fn forget(&mut self) {}

    fn refresh(&mut self) {}

    /// Called after each refresh, and whenever another move is marked.
    fn show_mark(&mut self) {}

    fn cues(&self, _move_number: usize) -> Vec<Cue> {
        Vec::new()
    }

    fn fits_any_size(&self) -> bool {
        false
    }

    fn suits_fingers(&self) -> bool {
        false
    }

    fn shows_sheet(&self) -> bool {
        false
    }

    fn can_step_back(&self) -> bool {
        false
    }

    fn step_back(&mut self) {}

    fn shortcuts(&self) -> &'static [(&'static str, &'static str)] {
        &[]
    }
}

/// A game with no table code. It has a table of its own if it describes one.
struct Plain {
    client: Box<dyn AnyClient>,
    table: Option<DescribedTable>,
}

impl OwnTable for Plain {
    fn client(&self) -> &dyn AnyClient {
        self.client.as_ref()
    }

    fn client_mut(&mut self) -> &mut dyn AnyClient {
        self.client.as_mut()
    }

    fn exists(&self) -> bool {
        self.table.is_some()
    }

    fn show_mark(&mut self) {
        if let Some(table) = &mut self.table {
            table.refresh(self.client.as_ref());
        }
    }

    fn show(&mut self, ui: &mut Ui, live: bool) -> bool {
        if let Some(table) = &mut self.table {
            table.show(ui, self.client.as_ref(), live);
        }
        false
    }

    fn choose(&mut self) -> Result<(), Reason> {
        if let Some(table) = &mut self.table {
            table.choose(self.client.as_mut());
        }
        Ok(())
    }

    fn fits_any_size(&self) -> bool {
        true
    }
}

struct Typed<G: Game, T> {
    client: Client<G>,
    table: T,
    /// How many moves had been made at the table's last refresh.
    moves: Option<usize>,
    /// What the table asked for in this frame, and whether it also confirmed it.
    asked: Option<(Choice<G::Step>, bool)>,
}

impl<G: Game, T: Table<G>> OwnTable for Typed<G, T> {
    fn client(&self) -> &dyn AnyClient {
        &self.client
    }

    fn client_mut(&mut self) -> &mut dyn AnyClient {
        &mut self.client
    }

    fn exists(&self) -> bool {
        true
    }

    fn forget(&mut self) {
        self.moves = None;
    }

    fn refresh(&mut self) {
        let sight = self.client.sight();
        let known = self.moves.filter(|_| self.client.at().is_none()).unwrap_or(usize::MAX);
        let end = sight.events.partition_point(|told| told.move_number <= sight.moves);
        let start = sight.events[..end].partition_point(|told| told.move_number <= known);
        self.table.refresh(sight, &sight.events[start..end]);
        self.moves = Some(self.client.move_count());
    }

    fn show(&mut self, ui: &mut Ui, live: bool) -> bool {
        let mut cx = Context::new(ui.ctx(), &self.client, live);
        self.table.show(ui, self.client.sight(), &mut cx);
        let asks = !cx.choice.steps.is_empty() || cx.choice.replaces || cx.confirms;
        self.asked = (live && asks).then_some((cx.choice, cx.confirms));
        cx.steps_back
    }

    fn choose(&mut self) -> Result<(), Reason> {
        let Some((choice, confirms)) = self.asked.take() else { return Ok(()) };
        if !choice.steps.is_empty() || choice.replaces {
            let unasked = |step: G::Step| self.table.takes_unasked(step);
            self.client.choose(&choice, &unasked).map_err(|refusal| Reason::of::<G>(&refusal))?;
        }
        if confirms {
            self.client.edit(Edit::Confirm);
        }
        Ok(())
    }

    fn cues(&self, move_number: usize) -> Vec<Cue> {
        self.table.cues(self.client.sight(), &self.client.events_of(move_number))
    }

    fn suits_fingers(&self) -> bool {
        self.table.suits_fingers()
    }

    fn shows_sheet(&self) -> bool {
        self.table.shows_sheet()
    }

    fn can_step_back(&self) -> bool {
        self.table.can_step_back()
    }

    fn step_back(&mut self) {
        self.table.step_back();
    }

    fn shortcuts(&self) -> &'static [(&'static str, &'static str)] {
        self.table.shortcuts()
    }
}
