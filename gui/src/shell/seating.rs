//! Choosing who sits where.

use egui::{Button, TextEdit, Ui};
use parlour_framework::language::translated;
use parlour_framework::text::one_line;
use parlour_framework::{Info, Player, Record, Seat, tr};

use super::sitter::{Offer, Sitter};
use crate::widgets::{self, COLOURS, Palette, Screen, seat_badge};

/// The record's key for each seat's colour.
pub(crate) const COLOURS_KEY: &str = "colours";

pub(crate) fn palette_of(record: &Record) -> Palette {
    let names = record.extra.get(COLOURS_KEY).and_then(|names| names.as_array());
    Palette::named(names.into_iter().flatten().map(|name| name.as_str().unwrap_or_default()))
}

/// A name and a choice of person or bot for each seat: on one line each, if there is room.
/// `program` is whether there is an outside bot to offer.
pub(crate) fn show(
    ui: &mut Ui,
    info: &Info,
    program: bool,
    players: &mut [Player],
    mut palette: Option<&mut Palette>,
) {
    let offer = Offer { info, people: &[Sitter::Person], program };
    let choose = |ui: &mut Ui, seat: Seat, player: &mut Player| {
        if let Some(sitter) = offer.show(ui, seat, Sitter::of(player)) {
            sitter.seat(player);
        }
    };
    let name = |(player, seat): (&Player, Seat)| {
        if player.name.is_empty() { tr!("Player {seat}", seat) } else { player.name.clone() }
    };
    let names: Vec<String> = players.iter().zip(Seat::each(players.len())).map(name).collect();
    widgets::row_height(ui, 27.0);
    let row_width = offer.row_width(ui);
    let wide = ui.available_width() > row_width + 140.0;
    for (player, seat) in players.iter_mut().zip(Seat::each(names.len())) {
        ui.horizontal(|ui| {
            match palette.as_deref_mut() {
                Some(palette) => colour(ui, seat, &names, palette),
                None => drop(seat_badge(ui, seat, &names)),
            }
            let width = ui.available_width() - if wide { row_width } else { 8.0 };
            let field = TextEdit::singleline(&mut player.name)
                .hint_text(tr!("Player {seat}", seat))
                .char_limit(24);
            widgets::field(ui, &tr!("Name of seat {seat}", seat), field.desired_width(width));
            if wide {
                choose(ui, seat, player);
            }
        });
        if !wide {
            ui.horizontal_wrapped(|ui| {
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                choose(ui, seat, player);
            });
            ui.add_space(8.0);
        }
    }
}

/// The seat's badge, as a button that offers the other colours.
fn colour(ui: &mut Ui, seat: Seat, names: &[String], palette: &mut Palette) {
    let size = egui::Vec2::splat(Screen::of(ui.ctx()).target(27.0));
    let button = ui.add(Button::new("").min_size(size)).on_hover_text(tr!("Choose a colour"));
    widgets::paint_seat(ui.painter(), button.rect.center(), 8.5, seat, names);
    let button = button.accessible_name(tr!(
        "Colour of seat {seat}: {colour}",
        seat,
        colour = translated(palette.name(seat))
    ));
    egui::Popup::menu(&button).show(|ui| {
        egui::Grid::new("colours").spacing([2.0, 2.0]).min_col_width(0.0).show(ui, |ui| {
            for (place, name) in COLOURS.into_iter().enumerate() {
                let choice = ui.add(Button::new("").min_size(size));
                widgets::paint_mark(ui.painter(), choice.rect.center(), 9.0, place);
                let shown = translated(name);
                if choice.accessible_name(shown).on_hover_text(shown).clicked() {
                    *palette = palette.with(seat, name);
                }
                if place % 4 == 3 {
                    ui.end_row();
                }
            }
        });
    });
}

/// For an online table, where people bring their own names: me, a friend or a bot for each seat.
pub(crate) fn show_online(
    ui: &mut Ui,
    info: &Info,
    players: &mut [Player],
    mine: &mut Option<usize>,
    named: bool,
) {
    let offer = Offer { info, people: &[Sitter::Me, Sitter::Friend], program: false };
    widgets::row_height(ui, 27.0);
    let names: Vec<String> = Seat::each(players.len()).map(|seat| seat.to_string()).collect();
    for (player, seat) in players.iter_mut().zip(Seat::each(names.len())) {
        let is_narrow = ui.available_width() < 470.0;
        if is_narrow {
            ui.scope(|ui| {
                ui.spacing_mut().interact_size.y = 20.0;
                let name =
                    if named { one_line(&player.name, 40) } else { tr!("Seat {seat}", seat) };
                ui.horizontal(|ui| (seat_badge(ui, seat, &names), ui.label(name)));
            });
        }
        ui.horizontal(|ui| {
            if !is_narrow {
                seat_badge(ui, seat, &names);
            }
            let is_mine = *mine == Some(seat.index());
            let chosen = match player.bot {
                Some(kind) => Sitter::Bot(kind),
                None if is_mine => Sitter::Me,
                None => Sitter::Friend,
            };
            if let Some(sitter) = offer.show(ui, seat, chosen) {
                sitter.seat(player);
                *mine = if sitter == Sitter::Me {
                    Some(seat.index())
                } else {
                    mine.filter(|_| !is_mine)
                };
            }
            if named && !is_narrow {
                ui.add_space(8.0);
                ui.add(egui::Label::new(one_line(&player.name, 40)).truncate());
            }
        });
    }
}
