//! The table that any game gets for nothing: its view as text, and its steps as buttons.

use egui::{Button, Frame, Panel, RichText, ScrollArea, Stroke, Ui, vec2};
use parlour_framework::{AnyMatch, Seat};

use crate::shell::{Host, Moment, Seen};
use crate::widgets::{self, PlayerPanel, Signals, Theme, fonts};

#[derive(Default)]
pub(crate) struct Generic {
    panels: Vec<parlour_framework::Panel>,
    scores: Vec<Option<i32>>,
    unit: &'static str,
    prompt: String,
    steps: Vec<String>,
    confirming: bool,
    /// The labels of the marked move's steps.
    marked: Vec<String>,
    asked: Option<usize>,
}

impl Host for Generic {
    fn refresh(&mut self, game: &dyn AnyMatch, Moment { viewer, at, .. }: Moment) {
        let acting = at.is_none() && viewer == game.to_move(None);
        self.panels = game.describe(viewer, at);
        self.scores = game.scores(viewer, at);
        self.unit = game.info().unit;
        self.confirming = game.awaits_confirmation();
        (self.prompt, self.steps) =
            if acting { (game.prompt(), game.step_labels()) } else { Default::default() };
    }

    fn mark(&mut self, game: &dyn AnyMatch, moment: Moment, notation: Option<&str>) {
        let moves = moment.at.unwrap_or(game.move_count());
        self.marked =
            notation.and_then(|line| game.move_labels(moves, line).ok()).unwrap_or_default();
    }

    fn show(&mut self, ui: &mut Ui, seen: &Seen, live: bool) -> bool {
        self.asked = None;
        let margin = Frame::new().inner_margin(8);
        let side =
            Panel::right("players").exact_size((ui.available_width() * 0.26).clamp(220.0, 380.0));
        side.resizable(false)
            .show_separator_line(false)
            .frame(margin)
            .show(ui, |ui| self.players(ui, seen));
        Frame::new().inner_margin(egui::Margin { right: 0, ..8.into() }).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 8.0;
            self.view(ui, ui.available_height() * 0.68);
            self.steps(ui, seen, live);
        });
        false
    }

    fn play(&mut self, _ctx: &egui::Context, game: &mut dyn AnyMatch) -> usize {
        self.asked.take().map_or(0, |index| usize::from(game.play_step(index).is_ok()))
    }
}

impl Generic {
    fn players(&self, ui: &mut Ui, seen: &Seen) {
        for (seat, score) in Seat::each(seen.names.len()).zip(&self.scores) {
            let score = score.map_or("hidden".to_owned(), |score| format!("{score} {}", self.unit));
            PlayerPanel::new(seat, &seen.names)
                .moving(seen.to_move == Some(seat))
                .note(score)
                .show(ui, |_| ());
        }
        widgets::panel(Theme::of(ui.ctx())).show(ui, |ui| {
            widgets::caption(ui, "What has happened");
            widgets::log(ui, &seen.log, &seen.names, seen.moment.viewer);
        });
    }

    fn steps(&mut self, ui: &mut Ui, seen: &Seen, live: bool) {
        let theme = Theme::of(ui.ctx());
        widgets::panel(theme).inner_margin(12).show(ui, |ui| {
            ui.take_available_space();
            if !live {
                let waiting = seen.to_move.map(|seat| format!("{} is to move.", seen.names[seat]));
                ui.label(
                    RichText::new(waiting.unwrap_or("The game is over.".into()))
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
            ScrollArea::vertical().id_salt(seen.moment.revision).auto_shrink(false).show(
                ui,
                |ui| {
                    let steps = egui::UiBuilder::new()
                        .accessibility_role(egui::Role::Group)
                        .accessibility_label("Steps");
                    ui.scope_builder(steps, |ui| {
                        ui.horizontal_wrapped(|ui| self.buttons(ui, theme))
                    });
                },
            );
        });
    }

    fn buttons(&mut self, ui: &mut Ui, theme: &Theme) {
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        for (index, label) in self.steps.iter().enumerate() {
            let mut button =
                if self.confirming { widgets::primary(theme, label) } else { Button::new(label) };
            if self.marked.contains(label) {
                button = button.stroke(Stroke::new(2.5, theme.marked));
            }
            let response =
                ui.add(button.min_size(vec2(48.0, 30.0)).wrap_mode(egui::TextWrapMode::Extend));
            Signals::with(ui.ctx(), |signals| signals.lit.push(response.id));
            widgets::landmark(ui, response.rect, label);
            if response.gained_focus() {
                response.scroll_to_me(None);
            }
            if response.clicked() {
                self.asked = Some(index);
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
    let (subject, rest) = line.split_at(line.find(": ").map_or(0, |colon| colon + 1));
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
