//! The screen for a file that cannot be opened as it is.

use std::path::{Path, PathBuf};

use egui::{RichText, Ui};
use parlour_framework::{Catalogue, Record, RecordError, text};

use super::command::Command;
use super::dialogs::Purpose;
use super::launcher::column;
use super::session::Session;
use super::teach::Lesson;
use crate::Parlour;
use crate::widgets::{self, Theme};

pub(crate) struct Refused {
    path: PathBuf,
    error: RecordError,
    /// The record up to its last good move.
    copy: Option<Record>,
}

impl Refused {
    pub fn new(path: &Path, error: RecordError, catalogue: &Catalogue) -> Self {
        let text = text::read(path).unwrap_or_default();
        let copy =
            Record::parse(&text).ok().or_else(|| Record::salvage(&text)).and_then(|record| {
                let game = catalogue.open(&record, None).or_else(|error| match error.good_moves {
                    Some(good) => catalogue.open(&record, Some(good)),
                    None => Err(error),
                });
                let mut game = game.ok()?;
                // A lesson may be what is faulty, and its pages would not fit fewer moves.
                Lesson::erase(game.as_mut());
                Some(game.record())
            });
        Self { path: path.to_owned(), error, copy }
    }

    pub fn game(&self) -> Option<&str> {
        self.copy.as_ref().map(Record::game)
    }

    pub fn show(&self, ui: &mut Ui, parlour: &Parlour, commands: &mut Vec<Command>) {
        let theme = Theme::of(ui.ctx());
        column(ui, 660.0, 260.0, |ui| {
            widgets::panel(theme).inner_margin(24).shadow(theme.shadow()).show(ui, |ui| {
                ui.label(widgets::heading("This file cannot be opened as it is", 22.0));
                ui.label(RichText::new(self.path.display().to_string()).weak());
                widgets::ornament(ui);
                ui.scope(|ui| {
                    ui.visuals_mut().override_text_color = Some(theme.bad);
                    widgets::cited(ui, &self.error.to_string());
                });
                ui.label("The file has been left as it was.");
                ui.add_space(12.0);
                ui.horizontal_wrapped(|ui| {
                    if let Some(copy) = &self.copy {
                        let label = match copy.moves.len() {
                            0 => "Open a copy from the start".to_owned(),
                            good => format!("Open a copy up to move {good}"),
                        };
                        if ui.add(widgets::primary(theme, label)).clicked() {
                            commands.extend(Session::open(parlour, copy, None).map(Command::Start));
                        }
                    }
                    commands.extend(
                        ui.button("Open another file…")
                            .clicked()
                            .then_some(Command::Ask(Purpose::Open)),
                    );
                    commands.extend(
                        ui.button("Back to the launcher").clicked().then_some(Command::Launcher),
                    );
                });
            });
        });
    }
}
