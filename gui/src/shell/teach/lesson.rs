//! A guided game: a record whose moves are made again, with pages of text between them.
//! `docs/guided-games.md` gives the format.

use std::ops::Range;

use egui::{Align, Button, Layout, Painter, Rect, RichText, ScrollArea, Ui, vec2};
use parlour_framework::client::{AnyClient, Edit};
use parlour_framework::language::translated;
use parlour_framework::{Record, RecordError, tr, trc};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::markdown;
use super::prose::Prose;
use crate::client::Client;
use crate::shell::command::GameCommand;
use crate::shell::notice::strip;
use crate::widgets::{self, Form, Screen, Theme};

/// The record's key for the pages.
const PAGES: &str = "lesson";
/// Its key for how far a saved game has come in them.
const PLACE: &str = "lesson_place";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Page {
    /// The move that it comes before, counted from 1.
    before: usize,
    text: String,
    #[serde(default)]
    point: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct Place {
    /// All the lesson's moves.
    script: Vec<String>,
    /// How many pages have been read.
    read: usize,
}

pub(crate) struct Lesson {
    pages: Vec<Page>,
    place: Place,
    /// The number of moves at which the player last tried another move than the lesson's.
    strayed: Option<usize>,
}

impl Lesson {
    /// Whether the record has a lesson that has not been begun.
    pub fn is_unbegun(record: &Record) -> bool {
        record.extra.contains_key(PAGES) && !record.extra.contains_key(PLACE)
    }

    /// The record's lesson, if it has one. One that is not yet begun needs a client with all the
    /// record's moves, and puts it back to after `until` of them, or to the start.
    pub fn open(
        record: &Record,
        until: Option<usize>,
        client: &mut Client,
    ) -> Result<Option<Self>, RecordError> {
        let Some(pages) = record.extra.get(PAGES) else { return Ok(None) };
        let fault = |cause: String| {
            RecordError::new(tr!("\"{key}\" is faulty: {cause}", key = PAGES, cause))
        };
        let pages = Vec::<Page>::deserialize(pages).map_err(|error| fault(error.to_string()))?;
        let place = match record.extra.get(PLACE) {
            Some(place) => Place::deserialize(place).map_err(|error| fault(error.to_string()))?,
            None => {
                let Some(mut local) = client.local() else { return Ok(None) };
                let script = local.record().moves;
                local.rewind_lesson(until.unwrap_or(0));
                Place { script, read: 0 }
            }
        };
        let mut lesson = Self { pages, place, strayed: None };
        Ok(lesson.follow(client).then_some(lesson))
    }

    /// Makes the game with these extra keys an ordinary one.
    pub fn erase(extra: &mut Map<String, Value>) {
        extra.retain(|key, _| key != PAGES && key != PLACE);
    }

    /// The move that the lesson goes on with.
    pub fn next_move(&self, game: &dyn AnyClient) -> Option<&str> {
        self.place.script.get(game.move_count()).map(String::as_str)
    }

    /// The pages that come before the next move.
    fn due(&self, game: &dyn AnyClient) -> Range<usize> {
        let before = |number: usize| self.pages.partition_point(|page| page.before < number);
        before(game.move_count() + 1)..before(game.move_count() + 2)
    }

    fn page(&self, game: &dyn AnyClient) -> Option<&Page> {
        self.pages.get(self.place.read).filter(|_| self.due(game).contains(&self.place.read))
    }

    /// What the open page points at.
    pub fn pointed(&self, game: &dyn AnyClient) -> Vec<String> {
        self.page(game).map(|page| page.point.clone()).unwrap_or_default()
    }

    /// Whether the next move is the learner's to make.
    fn asks(&self, game: &dyn AnyClient) -> bool {
        self.next_move(game).is_some()
            && game.to_move().is_some_and(|seat| game.players()[seat].bot.is_none())
    }

    /// Whether a page waits to be turned. The last page before a learner's move stays up for it.
    pub fn holds(&self, game: &dyn AnyClient) -> bool {
        self.place.read + usize::from(self.asks(game)) < self.due(game).end
    }

    /// Takes back a move that is not the lesson's, and notes the place in the record. False once
    /// the lesson is over.
    pub fn follow(&mut self, client: &mut Client) -> bool {
        let Some(mut local) = client.local() else { return false };
        let record = local.record();
        let made = record.moves.iter().chain(&record.pending);
        if let Some(stray) =
            made.zip(&self.place.script).position(|(made, meant)| words(made) != words(meant))
        {
            local.rewind_lesson(stray);
            self.strayed = Some(stray);
        }
        drop(local);
        let game = client.game();
        self.strayed.take_if(|stray| *stray != game.move_count() || game.is_midway());
        let due = self.due(game);
        let last = if self.asks(game) { due.end.saturating_sub(1).max(due.start) } else { due.end };
        self.place.read = self.place.read.clamp(due.start, last);
        let goes_on = self.next_move(game).is_some() || self.holds(game);
        self.note_place(client);
        if let Some(mut local) = client.local().filter(|_| !goes_on) {
            Self::erase(local.extra_mut());
        }
        goes_on
    }

    pub fn turn_to(&mut self, page: usize, client: &mut Client) {
        self.place.read = page;
        self.note_place(client);
    }

    fn note_place(&self, client: &mut Client) {
        if let Some(mut local) = client.local() {
            let place = serde_json::to_value(&self.place).unwrap_or_default();
            local.extra_mut().insert(PLACE.into(), place);
        }
    }

    /// While the game is `live`, the lesson's move is the one that it marks.
    pub fn show(
        &self,
        ui: &mut Ui,
        game: &dyn AnyClient,
        icon: fn(&Painter, Rect, &str) -> bool,
        live: bool,
    ) -> Option<GameCommand> {
        let (screen, task) = (Screen::of(ui.ctx()), self.next_move(game).filter(|_| live));
        let text = |ui: &mut Ui| {
            ui.take_available_width();
            ui.spacing_mut().item_spacing.y = 0.0;
            // A phone keeps its table, and lets a long page scroll.
            let height = match screen.form {
                Form::Upright => 116.0,
                Form::Sideways => 66.0,
                _ => return self.text(ui, game, icon, task.is_some()),
            };
            let scroll = ScrollArea::vertical().id_salt(self.place.read).auto_shrink(false);
            let scroll = scroll.max_height(height).min_scrolled_height(height);
            scroll.show(ui, |ui| self.text(ui, game, icon, task.is_some()));
        };
        strip(ui, "lesson", Theme::of(ui.ctx()).brass, |ui| {
            let in_a_row = |ui: &mut Ui| {
                let shown = ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                    (self.page_buttons(ui, game, task), self.skip(ui, game))
                });
                shown.inner.0.or(shown.inner.1)
            };
            if screen.form == Form::Upright {
                ui.scope(text);
                return in_a_row(ui);
            }
            let shown = ui.horizontal_top(|ui| {
                let buttons = if screen.finger_sized { 256.0 } else { 208.0 };
                let size = vec2((ui.available_width() - buttons).max(100.0), 0.0);
                ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), text);
                if screen.finger_sized {
                    return in_a_row(ui);
                }
                let stacked = ui.with_layout(Layout::top_down(Align::Max), |ui| {
                    let turned = ui.horizontal(|ui| self.page_buttons(ui, game, task)).inner;
                    turned.or(ui.horizontal(|ui| self.skip(ui, game)).inner)
                });
                stacked.inner
            });
            shown.inner
        })
    }

    fn text(
        &self,
        ui: &mut Ui,
        game: &dyn AnyClient,
        icon: fn(&Painter, Rect, &str) -> bool,
        asks: bool,
    ) {
        let (page, prose) = (self.page(game), Prose { icon, sought: &[] });
        let task = |ui: &mut Ui| {
            let words = RichText::new(widgets::worded(ui.ctx(), &self.task(game)));
            ui.label(words.font(widgets::fonts::bold(14.5)).color(Theme::of(ui.ctx()).marked));
        };
        ui.set_min_height(60.0);
        // Where the page may scroll, what is to be done must not be out of sight.
        let is_task_first = Screen::of(ui.ctx()).is_phone();
        if asks && is_task_first {
            task(ui);
        }
        let blocks = page.iter().flat_map(|page| markdown::parse(translated(&page.text)));
        blocks.for_each(|block| prose.block(ui, &block));
        if asks && !is_task_first {
            task(ui);
        } else if !asks && page.is_none() {
            ui.weak(tr!("Watch what the others do."));
        }
    }

    /// From the right. `task` is the move that is asked for.
    fn page_buttons(
        &self,
        ui: &mut Ui,
        game: &dyn AnyClient,
        task: Option<&str>,
    ) -> Option<GameCommand> {
        let (due, read, mut command) = (self.due(game), self.place.read, None);
        if self.holds(game) {
            let closing = self.next_move(game).is_none() && read + 1 == due.end;
            let words = if closing { tr!("Play on alone") } else { trc!("page", "Next") };
            let next =
                widgets::sized(ui, [120.0, 28.0], widgets::primary(Theme::of(ui.ctx()), words));
            let is_meant = if closing { widgets::deliberate(&next) } else { next.clicked() };
            command = is_meant.then_some(GameCommand::TurnPage(read + 1));
        } else if let Some(task) = task.filter(|_| !game.can_edit(Edit::Confirm)) {
            let button = widgets::sized(ui, [120.0, 28.0], Button::new(tr!("Do it for me")));
            command = widgets::deliberate(&button).then(|| GameCommand::Draft(task.to_owned()));
        }
        if self.page(game).is_some() && read > due.start {
            let back = widgets::sized(ui, [56.0, 28.0], Button::new(tr!("Back")));
            if back.accessible_name(tr!("Previous page")).clicked() {
                command = Some(GameCommand::TurnPage(read - 1));
            }
        }
        command
    }

    /// From the right: the way out, and the page's number if there is room.
    fn skip(&self, ui: &mut Ui, game: &dyn AnyClient) -> Option<GameCommand> {
        let (name, for_fingers) = (tr!("Skip the lesson"), Screen::of(ui.ctx()).finger_sized);
        let number = self.place.read + usize::from(self.page(game).is_some());
        let number =
            RichText::new(tr!("Page {number} of {total}", number, total = self.pages.len()))
                .small()
                .weak();
        if !for_fingers {
            let skip = ui.link(RichText::new(name).small().underline());
            ui.label(number);
            return skip.clicked().then_some(GameCommand::SkipLesson);
        }
        // At the far end, where no other button ever is.
        let shown = ui.with_layout(Layout::left_to_right(Align::Min), |ui| {
            let skip = widgets::link(ui, trc!("a lesson", "Skip")).accessible_name(name);
            if ui.available_width() > 80.0 {
                ui.add_sized([80.0, skip.rect.height()], egui::Label::new(number));
            }
            skip.clicked()
        });
        shown.inner.then_some(GameCommand::SkipLesson)
    }

    fn task(&self, game: &dyn AnyClient) -> String {
        let the_move = game.marked_labels().join(" · ");
        match self.strayed {
            _ if game.can_edit(Edit::Confirm) => tr!("Well done. Now click End Turn.").to_owned(),
            Some(_) => tr!("That move is legal, but the lesson goes on with: {the_move}", the_move),
            None => tr!("Your move: {the_move}", the_move),
        }
    }
}

/// A move's words, whatever the order in which its cards or cubes were picked.
fn words(notation: &str) -> Vec<Vec<&str>> {
    fn sorted(word: &str) -> Vec<&str> {
        let mut parts: Vec<&str> = word.split([',', '=']).collect();
        parts.sort_unstable();
        parts
    }
    notation.split(' ').map(sorted).collect()
}
