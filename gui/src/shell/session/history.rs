//! The strip under the table that steps through the game's past.

use egui::{Align, Button, Frame, Layout, Margin, Slider, Ui};
use parlour_framework::Seat;

use super::Session;
use crate::shell::command::Command;
use crate::widgets::{self, Theme};

impl Session {
    pub(super) fn timeline(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let Some(at) = self.history else { return };
        let (theme, moves) = (Theme::of(ui.ctx()), self.game.move_count());
        let frame = Frame::new().fill(theme.panel).inner_margin(Margin::symmetric(10, 0));
        egui::Panel::bottom("history").exact_size(38.0).resizable(false).frame(frame).show(
            ui,
            |ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    let back = if self.ending.is_some() {
                        "Back to the result"
                    } else {
                        "Back to the game"
                    };
                    let closed = ui.add(widgets::primary(theme, back)).clicked();
                    let play_on = ui.add_enabled(
                        self.game.to_move(Some(at)).is_some(),
                        Button::new("Play on from here"),
                    );
                    if play_on.on_hover_text("As a new game. This one is kept.").clicked() {
                        commands.push(Command::Start(self.branch(at, None)));
                    }
                    if self.is_open() {
                        self.choose_eyes(ui);
                    }
                    let at = ui
                        .with_layout(Layout::left_to_right(Align::Center), |ui| {
                            scrub(ui, at, moves)
                        })
                        .inner;
                    self.history = (!closed).then_some(at);
                });
            },
        );
    }

    fn choose_eyes(&mut self, ui: &mut Ui) {
        ui.add_space(8.0);
        for seat in Seat::each(self.seen.names.len()).rev() {
            let label = format!("See it as {} did", self.seen.names[seat]);
            let rect = widgets::seat_badge(ui, seat, &self.seen.names).rect;
            let spot = widgets::Spot::new(&label)
                .tip(&label)
                .selected(self.seen.moment.viewer == Some(seat));
            if spot.show(ui, rect).clicked() {
                self.eyes = Some(seat);
            }
            ui.add_space(3.0);
        }
    }
}

/// The buttons and the slider. Returns where they leave the history.
fn scrub(ui: &mut Ui, mut at: usize, moves: usize) -> usize {
    let jumps = [
        ("«", "First move", 0),
        ("‹", "Previous move", at.saturating_sub(1)),
        ("›", "Next move", moves.min(at + 1)),
        ("»", "Last move", moves),
    ];
    let from = at;
    for (sign, name, to) in jumps {
        let button = ui.add_enabled(
            to != from,
            Button::new(egui::RichText::new(sign).font(widgets::fonts::bold(16.0))),
        );
        if button.accessible_name(name).on_hover_text(name).clicked() {
            at = to;
        }
    }
    ui.add_space(6.0);
    ui.spacing_mut().slider_width = (ui.available_width() - 132.0).max(40.0);
    ui.visuals_mut().widgets.inactive.bg_fill = Theme::of(ui.ctx()).line;
    ui.add(Slider::new(&mut at, 0..=moves).show_value(false).smart_aim(false))
        .accessible_name("Move");
    ui.add_space(6.0);
    ui.label(if from == 0 { "At the start".to_owned() } else { format!("Move {from} of {moves}") });
    at
}
