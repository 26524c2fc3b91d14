//! The screen for a file that cannot be opened as it is.

use egui::{RichText, Ui};
use parlour_framework::{Catalogue, Record, RecordError, tr};

use super::command::{Command, Purpose};
use super::layout::column;
use super::teach::Lesson;
use crate::widgets::{self, Theme};

pub(crate) struct Refused {
    place: String,
    /// Empty if the file could not be read.
    text: String,
    error: RecordError,
    /// The record up to its last good move.
    copy: Option<Record>,
}

impl Refused {
    pub fn new(place: &str, text: &str, error: RecordError, catalogue: &Catalogue) -> Self {
        let copy = Record::parse(text).ok().or_else(|| Record::salvage(text)).and_then(|record| {
            let game = catalogue.open(&record, None).or_else(|error| match error.good_moves {
                Some(good) => catalogue.open(&record, Some(good)),
                None => Err(error),
            });
            let mut record = game.ok()?.record();
            // A lesson may be what is faulty, and its pages would not fit fewer moves.
            Lesson::erase(&mut record.extra);
            Some(record)
        });
        Self { place: place.to_owned(), text: text.to_owned(), error, copy }
    }

    /// Finds the fault again, in the language that is now spoken.
    pub fn reword(&mut self, catalogue: &Catalogue) {
        let opened = || Record::parse(&self.text).and_then(|record| catalogue.open(&record, None));
        if !self.text.is_empty()
            && let Err(error) = opened()
        {
            self.error = error;
        }
    }

    pub fn game(&self) -> Option<&str> {
        self.copy.as_ref().map(Record::game)
    }

    pub fn show(&self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let theme = Theme::of(ui.ctx());
        column(ui, 660.0, 260.0, |ui| {
            widgets::panel(theme).inner_margin(24).shadow(theme.shadow()).show(ui, |ui| {
                ui.label(widgets::heading(tr!("This file cannot be opened as it is"), 22.0));
                ui.label(RichText::new(&self.place).weak());
                widgets::ornament(ui);
                ui.scope(|ui| {
                    ui.visuals_mut().override_text_color = Some(theme.bad);
                    widgets::cited(ui, &self.error.to_string());
                });
                ui.label(tr!("The file has been left as it was."));
                ui.add_space(12.0);
                ui.horizontal_wrapped(|ui| {
                    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                    if let Some(copy) = &self.copy {
                        let label = match copy.moves.len() {
                            0 => tr!("Open a copy from the start").to_owned(),
                            good => tr!("Open a copy up to move {number}", number = good),
                        };
                        if ui.add(widgets::primary(theme, label)).clicked() {
                            commands.push(Command::OpenCopy(Box::new(copy.clone())));
                        }
                    }
                    commands.extend(
                        ui.button(tr!("Open another file…"))
                            .clicked()
                            .then_some(Command::Ask(Purpose::Open)),
                    );
                    commands.extend(
                        ui.button(tr!("Back to the launcher"))
                            .clicked()
                            .then_some(Command::Launcher),
                    );
                });
            });
        });
    }
}
