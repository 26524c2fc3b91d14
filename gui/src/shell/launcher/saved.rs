//! The launcher's list of saved games.

use std::path::{Path, PathBuf};

use egui::{Align, Label, Layout, Margin, RichText, Ui, vec2};
use parlour_framework::Seat;

use crate::Parlour;
use crate::shell::command::Command;
use crate::shell::job::Job;
use crate::shell::saves::{self, Saved};
use crate::shell::session::Session;
use crate::widgets::{self, Theme, fonts};

/// How many are listed until all are asked for.
const FIRST: usize = 12;

#[derive(Default)]
pub(super) struct SavedGames {
    reading: Option<Job<Saved>>,
    games: Vec<Saved>,
    /// The one whose removal awaits a yes.
    removing: Option<PathBuf>,
    failure: Option<String>,
    all: bool,
}

impl SavedGames {
    pub fn is_loading(&self) -> bool {
        !self.reading.as_ref().is_some_and(Job::has_ended)
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        parlour: &Parlour,
        folder: &Path,
        unsaved: &[Session],
        commands: &mut Vec<Command>,
    ) {
        let theme = Theme::of(ui.ctx());
        let reading = self.reading.get_or_insert_with(|| {
            let (folder, catalogue) = (folder.to_owned(), parlour.catalogue());
            Job::stream(ui.ctx(), move |stop, send| {
                saves::list(&folder, &catalogue).take_while(|_| !stop.is_requested()).for_each(send)
            })
        });
        self.games.extend(std::iter::from_fn(|| reading.poll()));
        self.games.sort_by_key(|game| {
            game.summary.as_ref().map_or(1, |summary| if summary.finished { 2 } else { 0 })
        });

        ui.label(widgets::heading("Saved games", 18.0));
        for (index, session) in unsaved.iter().enumerate() {
            row(ui, |ui| {
                commands.extend(
                    ui.add(widgets::primary(theme, "Go back to it"))
                        .clicked()
                        .then_some(Command::Resume(index)),
                );
                let warning = format!(
                    "This game of {} could not be saved. It is kept until you quit.",
                    session.title()
                );
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.colored_label(theme.bad, warning)
                });
            });
        }
        if let Some(failure) = &self.failure {
            ui.colored_label(theme.bad, failure);
        }
        if self.games.is_empty() && !self.is_loading() {
            ui.weak("None yet. Every game is saved here as you play. A record from elsewhere can be dropped on this window.");
        }
        let mut removed = None;
        for (index, game) in
            self.games.iter().enumerate().take(if self.all { usize::MAX } else { FIRST })
        {
            row(ui, |ui| {
                if buttons(ui, game, &mut self.removing, commands) {
                    removed = Some(index);
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| describe(ui, game));
            });
        }
        if !self.all && self.games.len() > FIRST {
            self.all = ui.link(format!("Show all {}", self.games.len())).clicked();
        }
        if let Some(index) = removed {
            let outcome =
                std::fs::remove_file(&self.games[index].path).map(|()| self.games.remove(index));
            self.failure =
                outcome.err().map(|error| format!("The game could not be removed: {error}"));
            self.removing = None;
        }
    }
}

fn row(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    widgets::panel(Theme::of(ui.ctx())).inner_margin(Margin::symmetric(14, 4)).show(ui, |ui| {
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), 40.0),
            Layout::right_to_left(Align::Center),
            |ui| {
                ui.take_available_space();
                contents(ui);
            },
        );
    });
}

/// True when the game is to be removed.
fn buttons(
    ui: &mut Ui,
    game: &Saved,
    removing: &mut Option<PathBuf>,
    commands: &mut Vec<Command>,
) -> bool {
    let theme = Theme::of(ui.ctx());
    if removing.as_ref() == Some(&game.path) {
        // Where "Remove" was, so that a double click removes nothing.
        if ui.button("Keep it").clicked() {
            *removing = None;
        }
        let confirmed = ui.button(RichText::new("Remove for good").color(theme.bad)).clicked();
        ui.label("This cannot be undone.");
        return confirmed;
    }
    let name = game.summary.as_ref().map_or("a damaged game", |summary| summary.game);
    let remove =
        ui.add(egui::Button::new(RichText::new("Remove").weak()).frame_when_inactive(false));
    if remove.accessible_name(format!("Remove {name}, {}", game.date)).clicked() {
        *removing = Some(game.path.clone());
    }
    let (verb, button) = match &game.summary {
        Ok(summary) if summary.finished => ("Look back", egui::Button::new("Look back")),
        Ok(_) => ("Continue", widgets::primary(theme, "Continue")),
        Err(_) => ("Examine", egui::Button::new("Examine")),
    };
    if ui
        .add_sized([92.0, 28.0], button)
        .accessible_name(format!("{verb} {name}, {}", game.date))
        .clicked()
    {
        commands.push(Command::Continue(game.path.clone()));
    }
    ui.add_space(6.0);
    ui.label(RichText::new(&game.date).small().weak());
    false
}

fn describe(ui: &mut Ui, game: &Saved) {
    ui.shrink_clip_rect(ui.max_rect());
    let file = game.path.file_name().unwrap_or_default().to_string_lossy();
    let (title, detail, width) = match &game.summary {
        Ok(summary) => (summary.game, RichText::new(&summary.progress).weak(), 250.0),
        Err(reason) => (
            file.as_ref(),
            RichText::new(reason).color(Theme::of(ui.ctx()).bad),
            ui.available_width(),
        ),
    };
    let (_, rect) = ui.allocate_space(vec2(width, 40.0));
    widgets::region(ui, rect, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add(Label::new(RichText::new(title).font(fonts::bold(15.0))).truncate());
        ui.add(Label::new(detail.size(13.0)).truncate());
    });
    let Ok(summary) = &game.summary else { return };
    ui.spacing_mut().item_spacing.x = 4.0;
    for seat in Seat::each(summary.names.len()) {
        widgets::seat_badge(ui, seat, &summary.names);
        ui.label(&summary.names[seat]);
        ui.add_space(8.0);
    }
}
