//! Who sits where at an online table, and what can be done about each seat.

use egui::{Label, RichText, Sense, Stroke, Ui, Vec2};
use parlour_framework::{Info, Seat, tr, trc};
use parlour_server::protocol::{SeatSight, Sight, Status};

use super::{share, words};
use crate::online::{Action, OnlineTable};
use crate::shell::notice::close_button;
use crate::shell::sitter::Sitter;
use crate::widgets::{self, Theme, fonts};

pub(super) fn show(ui: &mut Ui, info: &Info, table: &mut OnlineTable) {
    let sight = table.sight().clone();
    let names = words::names(Some(info), &sight.seats);
    // A free seat's badge shows its number.
    let initials: Vec<String> = (names.iter().zip(&sight.seats))
        .map(|(name, sitter)| if sitter.name.is_empty() { String::new() } else { name.clone() })
        .collect();
    for (seat, sitter) in Seat::each(names.len()).zip(&sight.seats) {
        let (is_mine, offers) = (table.my_seat() == Some(seat), offers(table, seat));
        let about = |ui: &mut Ui| {
            widgets::seat_badge(ui, seat, &initials);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.spacing_mut().interact_size.y = 16.0;
                let name =
                    if sitter.taken || sitter.reserved { &names[seat] } else { tr!("Free seat") };
                ui.add(Label::new(RichText::new(name).font(fonts::bold(15.0))).truncate());
                ui.horizontal(|ui| presence(ui, info, sitter, is_mine));
            });
        };
        let controls = |ui: &mut Ui| {
            let action = buttons(ui, seat, offers, sight.status == Status::Waiting);
            if let Some((left, _)) =
                table.time_left(seat).filter(|_| sight.status == Status::Playing)
            {
                ui.label(RichText::new(words::time(left)).font(fonts::bold(14.5)));
            }
            action
        };
        if let (_, Some(action)) = egui::Sides::new()
            .height(widgets::Screen::of(ui.ctx()).target(38.0))
            .shrink_left()
            .show(ui, about, controls)
        {
            table.act(action);
        }
    }
    seat_link(ui, table);
}

fn presence(ui: &mut Ui, info: &Info, sitter: &SeatSight, is_mine: bool) {
    let theme = Theme::of(ui.ctx());
    let words = match (sitter.bot, sitter.stand_in) {
        (Some(bot), _) => tr!("A bot: {level}", level = Sitter::Bot(bot).name(info)),
        _ if sitter.reserved => tr!("Kept for them").to_owned(),
        _ if !sitter.taken => tr!("Waiting for a player").to_owned(),
        (_, Some(stand_in)) => words::stand_in(stand_in.cause).to_owned(),
        _ if is_mine => trc!("seat", "You").to_owned(),
        _ if sitter.connected => trc!("seat", "Connected").to_owned(),
        _ => tr!("Not connected").to_owned(),
    };
    if sitter.taken && sitter.bot.is_none() {
        ui.spacing_mut().item_spacing.x = 4.0;
        let (dot, _) = ui.allocate_exact_size(Vec2::splat(9.0), Sense::hover());
        if sitter.connected {
            ui.painter().circle_filled(dot.center(), 4.0, theme.good);
        } else {
            ui.painter().circle_stroke(dot.center(), 3.5, Stroke::new(1.0, theme.muted));
        }
    }
    ui.add(Label::new(RichText::new(words).size(13.0).weak()).truncate());
}

/// What I may do about the seat, the likeliest first.
fn offers(table: &OnlineTable, seat: Seat) -> Vec<(&'static str, Action)> {
    let Sight { status, maker, seats, .. } = &**table.sight();
    let (sitter, is_mine) = (&seats[seat.index()], table.my_seat() == Some(seat));
    let (is_waiting, is_playing) = (*status == Status::Waiting, *status == Status::Playing);
    let is_others = sitter.taken && sitter.bot.is_none() && !is_mine;
    let can_sit = !sitter.taken && table.my_seat().is_none() && table.is_identified();
    let is_absent = is_others && is_playing && !sitter.connected && sitter.stand_in.is_none();
    let offers = [
        (is_waiting && can_sit, tr!("Sit here"), Action::Sit(seat)),
        (is_waiting && is_mine, trc!("seat", "Leave"), Action::Leave),
        (is_waiting && *maker && !sitter.taken, tr!("Seat a bot"), Action::CallBot(seat)),
        (is_waiting && *maker && is_others, trc!("seat", "Remove"), Action::Remove(seat)),
        (
            is_playing && is_mine && sitter.stand_in.is_none(),
            tr!("Resign, and let a bot play"),
            Action::Resign,
        ),
        (
            is_playing && is_mine && sitter.stand_in.is_some(),
            tr!("Take my seat back"),
            Action::ComeBack,
        ),
        (*maker && is_absent, tr!("Let a bot play for them"), Action::CallBot(seat)),
        (is_playing && *maker && is_others, tr!("Give the seat a new link"), Action::NewLink(seat)),
    ];
    offers.into_iter().filter(|offer| offer.0).map(|(_, words, action)| (words, action)).collect()
}

/// In play they are in a menu, where no slip of the hand reaches them.
fn buttons(
    ui: &mut Ui,
    seat: Seat,
    offers: Vec<(&str, Action)>,
    in_the_open: bool,
) -> Option<Action> {
    let is_empty = offers.is_empty();
    let mut chosen = None;
    let list = |ui: &mut Ui| {
        for (words, action) in offers {
            if ui
                .button(words)
                .accessible_name(tr!("Seat {seat}: {action}", seat, action = words))
                .clicked()
            {
                chosen = Some(action);
            }
        }
    };
    if in_the_open {
        ui.scope(list);
    } else if !is_empty {
        let more =
            ui.add(widgets::short_button(ui, "…")).accessible_name(tr!("Seat {seat}: More", seat));
        egui::Popup::menu(&more).show(list);
    }
    chosen
}

fn seat_link(ui: &mut Ui, table: &mut OnlineTable) {
    let Some((seat, link)) = &table.seat_link else { return };
    let title = |ui: &mut Ui| widgets::caption(ui, &tr!("New link for seat {seat}", seat));
    let (_, closed) =
        egui::Sides::new().show(ui, title, |ui| close_button(ui, tr!("Hide the seat's link")));
    ui.label(
        RichText::new(tr!("Whoever opens it takes the seat and sees its hand. It works once."))
            .size(13.0),
    );
    share::link(ui, link, tr!("Copy the seat's link"));
    if closed {
        table.seat_link = None;
    }
}
