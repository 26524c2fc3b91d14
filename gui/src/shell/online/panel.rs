//! What an online game adds around its table: strips, clocks, and a page of the drawer.

use egui::{RichText, Ui};
use parlour_framework::{Info, Seat, tr};
use parlour_server::protocol::{Absence, Status};

use super::{chat, seats, share, terms, words};
use crate::net::State;
use crate::online::{Action, OnlineTable};
use crate::shell::notice::strip;
use crate::widgets::{self, Theme, fonts};

/// The state of the connection, and of my seat.
pub(crate) fn strips(ui: &mut Ui, table: &mut OnlineTable) {
    let theme = Theme::of(ui.ctx());
    let line = |ui: &mut Ui, text: RichText| ui.add(egui::Label::new(text.size(13.5)).truncate());
    match &table.state {
        State::Offline(cause) => {
            let text = RichText::new(tr!(
                "Reconnecting… Nothing is lost, and you can go on with your turn."
            ));
            strip(ui, "connection", theme.muted, |ui| {
                line(ui, text.weak()).on_hover_text(cause.to_string())
            });
        }
        State::Closed(cause) => {
            let text = RichText::new(tr!("This table can no longer be reached. {cause}", cause));
            strip(ui, "connection", theme.bad, |ui| line(ui, text.color(theme.bad)));
        }
        State::Connecting | State::Online => {}
    }
    let stand_in = table.my_seat().and_then(|seat| table.sight().seats[seat.index()].stand_in);
    if let Some(stand_in) = stand_in.filter(|_| table.sight().status == Status::Playing) {
        let cause = match stand_in.cause {
            Absence::Resigned => tr!("You resigned, so a bot is playing your seat."),
            Absence::TimedOut => tr!("Your time ran out, so a bot is playing your seat."),
            _ => tr!("You were away, so a bot is playing your seat."),
        };
        let back = strip(ui, "stand-in", theme.brass, |ui| {
            let text = |ui: &mut Ui| line(ui, cause.into());
            let button =
                |ui: &mut Ui| ui.add(widgets::primary(theme, tr!("Take my seat back"))).clicked();
            egui::Sides::new().shrink_left().show(ui, text, button).1
        });
        if back {
            table.act(Action::ComeBack);
        }
    }
}

/// In the bar: the clock of the seat that is waited for, and my own if that is another.
pub(crate) fn clocks(ui: &mut Ui, table: &OnlineTable, to_move: Seat) {
    let mine = table.my_seat().filter(|&seat| seat != to_move);
    for (seat, is_labelled) in [(Some(to_move), false), (mine, true)] {
        let Some((left, runs)) = seat.and_then(|seat| table.time_left(seat)) else { continue };
        let colour = match (runs, left.as_secs()) {
            (true, ..30) => Theme::DARK.bad,
            (true, _) => Theme::DARK.accent,
            (false, _) => Theme::DARK.muted,
        };
        ui.add_space(10.0);
        let time = words::time(left);
        let text = RichText::new(if is_labelled { tr!("You: {time}", time) } else { time });
        ui.label(text.font(fonts::bold(14.5)).color(colour));
        if runs && !left.is_zero() {
            ui.ctx().request_repaint_after_secs(if left.as_secs() <= 3660 { 0.5 } else { 30.0 });
        }
    }
}

pub(crate) fn page(ui: &mut Ui, info: &Info, table: &mut OnlineTable) {
    let above =
        egui::ScrollArea::vertical().id_salt("seats").max_height(ui.available_height() * 0.62);
    above.show(ui, |ui| {
        seats::show(ui, info, table);
        terms::stacked_warning(ui, table.sight());
        egui::CollapsingHeader::new(tr!("The table's link and terms"))
            .id_salt("terms")
            .show_unindented(ui, |ui| {
                terms::show(ui, table);
                share::link(ui, &table.link(), tr!("Copy the table's link"));
                share::qr_code(ui, &table.link(), 180.0);
            });
    });
    ui.separator();
    chat::show(ui, info, table, ui.available_height());
}
