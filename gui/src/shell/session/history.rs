//! The strip under the table that steps through the game's past.

use egui::{Align, Button, Frame, Layout, Margin, Slider, Ui, UiBuilder, Vec2};
use parlour_framework::{Seat, tr, trc};

use super::Session;
use crate::client::LocalGame;
use crate::shell::command::{Branch, Command, GameCommand};
use crate::widgets::{self, Form, Screen, Theme};

impl Session {
    pub(super) fn timeline(&self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let Some(at) = self.client.game().at() else { return };
        let frame =
            Frame::new().fill(Theme::of(ui.ctx()).panel).inner_margin(Margin::symmetric(10, 0));
        let (screen, is_open) =
            (Screen::of(ui.ctx()), self.client.local_state().is_some_and(LocalGame::is_open));
        // A phone has too little width for one row.
        let rows = match screen.form {
            Form::Upright => 2 + u8::from(is_open),
            _ => 1 + u8::from(is_open && screen.finger_sized),
        };
        let pitch = if screen.finger_sized { 48.0 } else { 38.0 };
        let strip = egui::Panel::bottom("history").exact_size(pitch * f32::from(rows));
        strip.resizable(false).frame(frame).show(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let area = ui.max_rect();
            let mut row = |number: u8| {
                let top = area.bottom() - pitch * f32::from(number + 1);
                let rect = area.with_min_y(top).with_max_y(top + pitch);
                ui.new_child(
                    UiBuilder::new().max_rect(rect).layout(Layout::right_to_left(Align::Center)),
                )
            };
            let mut ui = row(0);
            self.ways_out(&mut ui, at, commands);
            if is_open && rows > 2 {
                ui = row(1);
            }
            let eyes = is_open.then(|| self.choose_eyes(&mut ui)).flatten();
            if rows > 1 {
                ui = row(rows - 1);
            }
            let (layout, count) =
                (Layout::left_to_right(Align::Center), self.client.game().move_count());
            let moves = ui.with_layout(layout, |ui| scrub(ui, at, count)).inner;
            if moves != at || eyes.is_some() {
                commands.push(GameCommand::LookAt { moves, eyes }.into());
            }
        });
    }

    fn ways_out(&self, ui: &mut Ui, at: usize, commands: &mut Vec<Command>) {
        let game = self.client.game();
        let back =
            if self.ending.is_some() { tr!("Back to the result") } else { tr!("Back to the game") };
        if ui.add(widgets::primary(Theme::of(ui.ctx()), back)).clicked() {
            commands.push(GameCommand::History.into());
        }
        let play_on =
            ui.add_enabled(game.shown_to_move().is_some(), Button::new(tr!("Play on from here")));
        if play_on.on_hover_text(tr!("As a new game. This one is kept.")).clicked() {
            commands
                .push(GameCommand::Branch(Branch { moves: at, seat: None, agreed: false }).into());
        }
    }

    fn choose_eyes(&self, ui: &mut Ui) -> Option<Seat> {
        let (game, mut chosen) = (self.client.game(), None);
        ui.add_space(8.0);
        for seat in Seat::each(game.names().len()).rev() {
            let label = tr!("See it as {name} did", name = game.names()[seat]);
            let (_, rect) = ui.allocate_space(Vec2::splat(Screen::of(ui.ctx()).target(20.0)));
            let radius = (rect.width() * 0.425).min(13.0);
            widgets::paint_seat(ui.painter(), rect.center(), radius, seat, game.names());
            let spot = widgets::Spot::new(&label).tip(&label).selected(game.viewer() == Some(seat));
            if spot.show(ui, rect).clicked() {
                chosen = Some(seat);
            }
            ui.add_space(3.0);
        }
        chosen
    }
}

/// The buttons and the slider. Returns where they leave the history.
fn scrub(ui: &mut Ui, mut at: usize, moves: usize) -> usize {
    let jumps = [
        ("«", tr!("First move"), 0),
        ("‹", tr!("Previous move"), at.saturating_sub(1)),
        ("›", tr!("Next move"), moves.min(at + 1)),
        ("»", tr!("Last move"), moves),
    ];
    // The slider reaches both ends too.
    let (from, is_narrow) = (at, ui.available_width() < 460.0);
    for &(sign, name, to) in if is_narrow { &jumps[1..3] } else { &jumps[..] } {
        let button = ui.add_enabled(
            to != from,
            widgets::short_button(ui, egui::RichText::new(sign).font(widgets::fonts::bold(16.0))),
        );
        if button.accessible_name(name).on_hover_text(name).clicked() {
            at = to;
        }
    }
    ui.add_space(6.0);
    ui.spacing_mut().slider_width = (ui.available_width() - 132.0).max(40.0);
    ui.visuals_mut().widgets.inactive.bg_fill = Theme::of(ui.ctx()).line;
    ui.add(Slider::new(&mut at, 0..=moves).show_value(false).smart_aim(false))
        .accessible_name(trc!("slider of the history", "Move"));
    ui.add_space(6.0);
    ui.label(if from == 0 {
        tr!("At the start").to_owned()
    } else {
        tr!("Move {number} of {total}", number = from, total = moves)
    });
    at
}
