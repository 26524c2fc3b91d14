//! A guided game: a record whose moves are made again, with pages of text between them.
//! `docs/guided-games.md` gives the format.

use std::ops::Range;

use egui::{Align, Layout, RichText, Ui, vec2};
use parlour_framework::{AnyMatch, Catalogue, Record, RecordError};
use serde::{Deserialize, Serialize};

use super::markdown::{self, Block};
use super::prose::Prose;
use super::{Wish, in_words};
use crate::program::Listing;
use crate::shell::notice::strip;
use crate::widgets::{self, Theme};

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
    #[serde(skip)]
    blocks: Vec<Block>,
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
    /// The record's lesson, if it has one. A lesson not yet begun puts `game` back at its start.
    pub fn open(
        catalogue: &Catalogue,
        record: &Record,
        until: Option<usize>,
        game: &mut dyn AnyMatch,
    ) -> Result<Option<Self>, RecordError> {
        let Some(pages) = record.extra.get(PAGES) else { return Ok(None) };
        let fault = |cause: String| RecordError::new(format!("\"{PAGES}\" is faulty: {cause}"));
        let mut pages =
            Vec::<Page>::deserialize(pages).map_err(|error| fault(error.to_string()))?;
        let place = match record.extra.get(PLACE) {
            Some(place) => Place::deserialize(place).map_err(|error| fault(error.to_string()))?,
            None => {
                game.take_back_to(until.unwrap_or(0));
                Place { script: catalogue.open(record, None)?.record().moves, read: 0 }
            }
        };
        let mut earliest = 1;
        for (page, number) in pages.iter_mut().zip(1..) {
            let latest = place.script.len() + 1;
            if !(earliest..=latest).contains(&page.before) {
                return Err(fault(format!(
                    "\"before\" of page {number} must be from {earliest} to {latest}, not {}",
                    page.before
                )));
            }
            (earliest, page.blocks) = (page.before, markdown::parse(&page.text));
        }
        let mut lesson = Self { pages, place, strayed: None };
        Ok(lesson.follow(game).then_some(lesson))
    }

    /// Makes the game an ordinary one.
    pub fn erase(game: &mut dyn AnyMatch) {
        game.extra_mut().retain(|key, _| key != PAGES && key != PLACE);
    }

    /// The move that the lesson goes on with.
    pub fn next_move(&self, game: &dyn AnyMatch) -> Option<&str> {
        self.place.script.get(game.move_count()).map(String::as_str)
    }

    /// The pages that come before the next move.
    fn due(&self, game: &dyn AnyMatch) -> Range<usize> {
        let before = |number: usize| self.pages.partition_point(|page| page.before < number);
        before(game.move_count() + 1)..before(game.move_count() + 2)
    }

    fn page(&self, game: &dyn AnyMatch) -> Option<&Page> {
        self.pages.get(self.place.read).filter(|_| self.due(game).contains(&self.place.read))
    }

    /// The beginnings of the names that the open page points at.
    pub fn pointed(&self, game: &dyn AnyMatch) -> Vec<String> {
        self.page(game).map(|page| page.point.clone()).unwrap_or_default()
    }

    /// Whether the next move is the learner's to make.
    fn asks(&self, game: &dyn AnyMatch) -> bool {
        self.next_move(game).is_some()
            && game.to_move(None).is_some_and(|seat| game.players()[seat].bot.is_none())
    }

    /// Whether a page waits to be turned. The last page before a learner's move stays up for it.
    pub fn holds(&self, game: &dyn AnyMatch) -> bool {
        self.place.read + usize::from(self.asks(game)) < self.due(game).end
    }

    /// Takes back a move that is not the lesson's, and notes the place in the record. False once
    /// the lesson is over.
    pub fn follow(&mut self, game: &mut dyn AnyMatch) -> bool {
        let record = game.record();
        let made = record.moves.iter().chain(&record.pending);
        if let Some(stray) =
            made.zip(&self.place.script).position(|(made, meant)| words(made) != words(meant))
        {
            game.take_back_to(stray);
            self.strayed = Some(stray);
        }
        self.strayed.take_if(|stray| *stray != game.move_count() || game.is_midway());
        let due = self.due(game);
        let last = if self.asks(game) { due.end.saturating_sub(1).max(due.start) } else { due.end };
        self.place.read = self.place.read.clamp(due.start, last);
        if self.next_move(game).is_none() && !self.holds(game) {
            Self::erase(game);
            return false;
        }
        game.extra_mut()
            .insert(PLACE.into(), serde_json::to_value(&self.place).unwrap_or_default());
        true
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        game: &dyn AnyMatch,
        listing: &Listing,
        live: bool,
    ) -> Option<Wish> {
        let (theme, due, holds) = (Theme::of(ui.ctx()), self.due(game), self.holds(game));
        let page = self.page(game);
        let task = self.next_move(game).filter(|_| live);
        let mut wish = None;
        let mut read = self.place.read;
        strip(ui, "lesson", theme.brass, |ui| {
            ui.horizontal_top(|ui| {
                ui.allocate_ui_with_layout(
                    vec2((ui.available_width() - 208.0).max(100.0), 0.0),
                    Layout::top_down(Align::Min),
                    |ui| {
                        ui.take_available_width();
                        ui.set_min_height(60.0);
                        ui.spacing_mut().item_spacing.y = 0.0;
                        let prose = Prose { icon: listing.icon, sought: &[] };
                        page.iter()
                            .flat_map(|page| &page.blocks)
                            .for_each(|block| prose.block(ui, block));
                        if let Some(task) = task {
                            ui.label(
                                RichText::new(self.task(game, task))
                                    .font(widgets::fonts::bold(14.5))
                                    .color(theme.marked),
                            );
                        } else if page.is_none() {
                            ui.weak("Watch what the others do.");
                        }
                    },
                );
                ui.with_layout(Layout::top_down(Align::Max), |ui| {
                    ui.horizontal(|ui| {
                        if holds {
                            let closing = self.next_move(game).is_none() && read + 1 == due.end;
                            let next = ui.add_sized(
                                [120.0, 28.0],
                                widgets::primary(
                                    theme,
                                    if closing { "Play on alone" } else { "Next" },
                                ),
                            );
                            read += usize::from(next.clicked());
                        } else if let Some(task) = task.filter(|_| !game.awaits_confirmation())
                            && ui
                                .add_sized([120.0, 28.0], egui::Button::new("Do it for me"))
                                .clicked()
                        {
                            wish = Some(Wish::Play(task.to_owned()));
                        }
                        if page.is_some()
                            && self.place.read > due.start
                            && ui
                                .add_sized([56.0, 28.0], egui::Button::new("Back"))
                                .accessible_name("Previous page")
                                .clicked()
                        {
                            read -= 1;
                        }
                    });
                    ui.horizontal(|ui| {
                        if ui.link(RichText::new("Skip the lesson").small().underline()).clicked() {
                            wish = Some(Wish::Close);
                        }
                        ui.label(
                            RichText::new(format!(
                                "Page {} of {}",
                                self.place.read + usize::from(page.is_some()),
                                self.pages.len()
                            ))
                            .small()
                            .weak(),
                        );
                    });
                });
            });
        });
        wish.or((std::mem::replace(&mut self.place.read, read) != read).then_some(Wish::Turned))
    }

    fn task(&self, game: &dyn AnyMatch, notation: &str) -> String {
        let the_move = in_words(game, game.move_count(), notation);
        match self.strayed {
            _ if game.awaits_confirmation() => "Well done. Now click End Turn.".to_owned(),
            Some(_) => format!("That move is legal, but the lesson goes on with: {the_move}"),
            None => format!("Your move: {the_move}"),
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
