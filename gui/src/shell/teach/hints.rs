//! The strip of hints above the table.

use std::sync::Arc;

use egui::{Align2, Galley, Rect, Stroke, Ui, vec2};
use parlour_framework::language::decimal;
use parlour_framework::{Info, tr};

use crate::outcome;
use crate::platform::Job;
use crate::shell::command::GameCommand;
use crate::shell::notice::{close_button, strip};
use crate::task::{Described, Reply};
use crate::widgets::{self, FINGER, Form, Screen, Spot, Theme, fonts};

/// The least height of a hint, and the width of its figure with the margins.
const HEIGHT: f32 = 60.0;
const FIGURE: f32 = 62.0;

pub(crate) struct Hints {
    /// How many moves had been made when they were asked for.
    moves: usize,
    thinking: Option<Job<Reply>>,
    /// Each hint, and the lead that it is expected to end in.
    found: Vec<(Described, f32)>,
    chosen: usize,
}

impl Hints {
    pub fn new(job: Job<Reply>, moves: usize) -> Self {
        Self { moves, thinking: Some(job), found: Vec::new(), chosen: 0 }
    }

    pub fn moves(&self) -> usize {
        self.moves
    }

    pub fn is_thinking(&self) -> bool {
        self.thinking.is_some()
    }

    /// The move to mark on the board.
    pub fn marked(&self) -> Option<&str> {
        self.found.get(self.chosen).map(|(hint, _)| hint.notation.as_str())
    }

    pub fn poll(&mut self) {
        while let Some(Reply::Hints(found)) = self.thinking.as_mut().and_then(Job::poll) {
            self.found = found;
        }
        self.thinking.take_if(|job| job.has_ended());
    }

    pub fn show(&mut self, ui: &mut Ui, info: &Info) -> Option<GameCommand> {
        let theme = Theme::of(ui.ctx());
        strip(ui, "hints", theme.brass, |ui| {
            let (screen, width) = (Screen::of(ui.ctx()), ui.available_width());
            // A phone shows one at a time.
            let (is_upright, is_single) = (screen.form == Form::Upright, screen.is_phone());
            let side = match screen.form {
                Form::Upright => 0.0,
                Form::Sideways => 310.0,
                _ if screen.finger_sized => 164.0,
                _ => 104.0,
            };
            let pitch = (width - side) / if is_single { 1.0 } else { 3.0 };
            let lines = |(hint, _): &(Described, f32)| lay_out(ui, hint, pitch - 8.0 - FIGURE);
            let heights = self.found.iter().map(lines).map(|[a, b]| a.size().y + b.size().y + 6.0);
            let height = heights.fold(HEIGHT, f32::max);
            let below = if is_upright { FINGER + 6.0 } else { 0.0 };
            let (_, area) = ui.allocate_space(vec2(width, height + below));
            let (cards, buttons) = match is_upright {
                true => area.split_top_bottom_at_y(area.bottom() - FINGER),
                false => area.split_left_right_at_x(area.right() - side),
            };
            if self.found.is_empty() {
                let news = if self.is_thinking() {
                    tr!("Thinking about your best moves…")
                } else {
                    tr!("No hint could be found.")
                };
                widgets::region(ui, cards.shrink(18.0), |ui| {
                    ui.label(egui::RichText::new(news).font(fonts::italic(16.0)))
                });
            }
            if is_single {
                let row = egui::UiBuilder::new().max_rect(buttons);
                let layout = egui::Layout::left_to_right(egui::Align::Center);
                self.numbers(&mut ui.new_child(row.layout(layout)));
            }
            for at in 0..self.found.len() {
                let corner = cards.min + vec2(if is_single { 0.0 } else { pitch * at as f32 }, 0.0);
                if !is_single || at == self.chosen {
                    self.card(ui, at, Rect::from_min_size(corner, vec2(pitch - 8.0, height)), info);
                }
            }
            let layout = match screen.finger_sized {
                true => egui::Layout::right_to_left(egui::Align::Center),
                false => egui::Layout::top_down(egui::Align::Max),
            };
            widgets::region(ui, buttons, |ui| {
                ui.with_layout(layout, |ui| {
                    let closed = close_button(
                        ui,
                        if self.found.is_empty() && self.is_thinking() {
                            tr!("Cancel the hint")
                        } else {
                            tr!("Close the hints")
                        },
                    );
                    let played = self.marked().filter(|_| {
                        let play = widgets::primary(theme, tr!("Play this one"));
                        widgets::deliberate(&widgets::sized(ui, [104.0, 28.0], play))
                    });
                    played
                        .map(|line| GameCommand::Draft(line.to_owned()))
                        .or(closed.then_some(GameCommand::Hint))
                })
                .inner
            })
        })
    }

    /// Where there is room for only one hint, these choose which.
    fn numbers(&mut self, ui: &mut Ui) {
        for at in 0..self.found.len() {
            let button =
                widgets::short_button(ui, (at + 1).to_string()).selected(at == self.chosen);
            if ui.add(button).accessible_name(tr!("Show hint {number}", number = at + 1)).clicked()
            {
                self.chosen = at;
                ui.ctx().request_repaint();
            }
        }
    }

    fn card(&mut self, ui: &mut Ui, at: usize, rect: Rect, info: &Info) {
        let (theme, (Described { words, effects, .. }, worth)) =
            (Theme::of(ui.ctx()), &self.found[at]);
        let edge = if at == self.chosen {
            Stroke::new(2.0, theme.marked)
        } else {
            Stroke::new(1.0, theme.line)
        };
        let painter = ui.painter();
        painter.rect(rect, 5, theme.raised, edge, egui::StrokeKind::Inside);
        let (text, figure) =
            rect.shrink2(vec2(9.0, 2.0)).split_left_right_at_x(rect.right() - 58.0);
        let sign = if worth.is_sign_negative() { '−' } else { '+' };
        let worth = format!("{sign}{}", decimal(worth.abs(), 1));
        widgets::fitted_text(
            painter,
            figure.translate(vec2(0.0, -8.0)),
            Align2::RIGHT_CENTER,
            &worth,
            fonts::bold(17.0),
            theme.ink,
        );
        painter.text(
            figure.right_center() + vec2(0.0, 10.0),
            Align2::RIGHT_CENTER,
            outcome::worth_name(info),
            fonts::text(12.0),
            theme.muted,
        );
        let [title, detail] = lay_out(ui, &self.found[at].0, rect.width() - FIGURE);
        painter.galley(text.min + vec2(0.0, title.size().y - 1.0), detail, theme.muted);
        painter.galley(text.min, title, theme.ink);
        let tip = format!("{words}\n{effects}\n{}", outcome::worth_sentence(info, &worth));
        let name = tr!(
            "Hint {number}: {words}. {effects}. Worth {worth}",
            number = at + 1,
            words,
            effects,
            worth
        );
        if Spot::new(name).tip(tip).show(ui, rect).clicked() {
            self.chosen = at;
            ui.ctx().request_repaint();
        }
    }
}

/// What a hint's turn is, and its point, wrapped to `width`.
fn lay_out(ui: &Ui, hint: &Described, width: f32) -> [Arc<Galley>; 2] {
    let (theme, painter) = (Theme::of(ui.ctx()), ui.painter());
    [
        painter.layout(hint.words.clone(), fonts::bold(13.5), theme.ink, width),
        painter.layout(hint.effects.clone(), fonts::text(12.5), theme.muted, width),
    ]
}
