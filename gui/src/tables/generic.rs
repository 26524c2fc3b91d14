//! The table that any game gets for nothing: its view as text, and its steps as buttons.

use egui::{Button, Frame, Panel, RichText, ScrollArea, Stroke, Ui, vec2};
use parlour_framework::client::{AnyClient, Edit, StepButton};
use parlour_framework::language::translated;
use parlour_framework::{Seat, tr, trc};

use crate::widgets::{self, Form, FrameNotes, PlayerPanel, Screen, Theme, fonts};

#[derive(Default)]
pub(crate) struct GenericTable {
    panels: Vec<parlour_framework::Panel>,
    scores: Vec<Option<i32>>,
    prompt: String,
    buttons: Vec<StepButton>,
    confirming: bool,
    /// The labels of the marked move's steps.
    marked: Vec<String>,
    pressed: Option<usize>,
}

impl GenericTable {
    pub fn refresh(&mut self, game: &dyn AnyClient) {
        *self = Self {
            panels: game.describe(),
            scores: game.scores(),
            prompt: game.prompt(),
            buttons: game.buttons(),
            confirming: game.can_edit(Edit::Confirm),
            marked: game.marked_labels(),
            pressed: None,
        };
    }

    /// The index of the step whose button has just been clicked.
    pub fn take_pressed(&mut self) -> Option<usize> {
        self.pressed.take()
    }

    pub fn show(&mut self, ui: &mut Ui, game: &dyn AnyClient, live: bool) {
        self.pressed = None;
        let margin = Frame::new().inner_margin(8);
        let side = match Screen::of(ui.ctx()).form {
            Form::Upright => Panel::top("players above").exact_size(ui.available_height() * 0.3),
            _ => Panel::right("players")
                .exact_size((ui.available_width() * 0.26).clamp(220.0, 380.0)),
        };
        side.resizable(false)
            .show_separator_line(false)
            .frame(margin)
            .show(ui, |ui| self.players(ui, game));
        Frame::new().inner_margin(egui::Margin { right: 0, ..8.into() }).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 8.0;
            self.view(
                ui,
                ui.available_height() * if Screen::of(ui.ctx()).is_phone() { 0.45 } else { 0.68 },
            );
            self.steps(ui, game, live);
        });
    }

    fn players(&self, ui: &mut Ui, game: &dyn AnyClient) {
        let unit = translated(game.info().unit);
        for (seat, score) in Seat::each(game.names().len()).zip(&self.scores) {
            let score = score.map_or(trc!("score", "hidden").to_owned(), |score| {
                tr!("{score} {unit}", score, unit)
            });
            PlayerPanel::new(seat, game.names())
                .moving(game.shown_to_move() == Some(seat))
                .note(score)
                .show(ui, |_| ());
        }
        widgets::panel(Theme::of(ui.ctx())).show(ui, |ui| {
            widgets::caption(ui, tr!("What has happened"));
            widgets::log(ui, game);
        });
    }

    fn steps(&mut self, ui: &mut Ui, game: &dyn AnyClient, live: bool) {
        let theme = Theme::of(ui.ctx());
        widgets::panel(theme).inner_margin(12).show(ui, |ui| {
            ui.take_available_space();
            if !live {
                let waiting = game
                    .shown_to_move()
                    .map(|seat| tr!("{who} is to move.", who = game.names()[seat]));
                ui.label(
                    RichText::new(waiting.unwrap_or(tr!("The game is over.").into()))
                        .font(fonts::italic(16.0))
                        .weak(),
                );
                if !self.marked.is_empty() {
                    ui.colored_label(theme.marked, self.marked.join(" · "));
                }
                return;
            }
            ui.label(widgets::heading(&self.prompt, 16.0));
            ui.add_space(2.0);
            ScrollArea::vertical().id_salt(game.revision()).auto_shrink(false).show(ui, |ui| {
                let steps = egui::UiBuilder::new()
                    .accessibility_role(egui::Role::Group)
                    .accessibility_label(trc!("of a move", "Steps"));
                ui.scope_builder(steps, |ui| ui.horizontal_wrapped(|ui| self.buttons(ui, theme)));
            });
        });
    }

    fn buttons(&mut self, ui: &mut Ui, theme: &Theme) {
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        for (index, StepButton { label, marked }) in self.buttons.iter().enumerate() {
            let mut button =
                if self.confirming { widgets::primary(theme, label) } else { Button::new(label) };
            if *marked {
                button = button.stroke(Stroke::new(2.5, theme.marked));
            }
            let response =
                ui.add(button.min_size(vec2(48.0, 30.0)).wrap_mode(egui::TextWrapMode::Extend));
            FrameNotes::with(ui.ctx(), |notes| notes.lit.push(response.id));
            widgets::landmark(ui, response.rect, label);
            if response.gained_focus() {
                response.scroll_to_me(None);
            }
            if response.clicked() {
                self.pressed = Some(index);
            }
        }
    }

    /// The view's panels, each put in the column that is shortest so far. They are
    /// given half of `most` height at least, so that the steps below seldom move.
    fn view(&self, ui: &mut Ui, most: f32) {
        let theme = Theme::of(ui.ctx());
        let count = ((ui.available_width() / 290.0) as usize).clamp(1, self.panels.len().max(1));
        ScrollArea::vertical().auto_shrink([false, true]).max_height(most).show(ui, |ui| {
            ui.set_min_height(most / 2.0);
            ui.columns(count, |columns| {
                for panel in &self.panels {
                    let shortest = columns
                        .iter_mut()
                        .min_by(|a, b| a.cursor().top().total_cmp(&b.cursor().top()));
                    let Some(column) = shortest else { return };
                    let shown = widgets::panel(theme).inner_margin(10).show(column, |ui| {
                        ui.take_available_width();
                        ui.vertical(|ui| {
                            ui.spacing_mut().item_spacing.y = 3.0;
                            ui.label(widgets::heading(&panel.title, 15.0));
                            for line in &panel.lines {
                                entry(ui, line);
                            }
                        });
                    });
                    widgets::landmark(column, shown.response.rect, &panel.title);
                }
            });
        });
    }
}

/// A line of a panel under a hairline, with any words before a colon in bold.
fn entry(ui: &mut Ui, line: &str) {
    let theme = Theme::of(ui.ctx());
    let colon = line.find(": ").map(|at| at + 1).or(line.find('：').map(|at| at + '：'.len_utf8()));
    let (subject, rest) = line.split_at(colon.unwrap_or(0));
    let mut job = egui::text::LayoutJob::default();
    job.append(subject, 0.0, egui::TextFormat::simple(fonts::bold(13.5), theme.ink));
    job.append(rest, 0.0, egui::TextFormat::simple(fonts::text(13.5), theme.ink));
    let top = ui.label(job).rect.top();
    ui.painter().hline(
        ui.max_rect().x_range(),
        top - 1.5,
        Stroke::new(1.0, theme.line.gamma_multiply(0.45)),
    );
}
