//! Choosing who sits where.

use egui::{Atom, Button, TextEdit, Ui};
use parlour_framework::bots::BotKind;
use parlour_framework::text::one_line;
use parlour_framework::{Player, Record, Seat};

use crate::widgets::{self, COLOURS, Palette, Screen, seat_badge};

/// The bots are in order of strength.
pub(super) const SITTERS: [(Option<BotKind>, &str, &str); 6] = [
    (None, "Person", "Someone at this screen"),
    (Some(BotKind::Random), "Random", "A bot that makes any legal move"),
    (Some(BotKind::Search), "Search", "A bot that knows nothing but the rules, and looks ahead"),
    (Some(BotKind::Easy), "Easy", "A bot that makes a beginner's mistakes"),
    (Some(BotKind::Medium), "Medium", "A bot that is a fair opponent"),
    (Some(BotKind::Hard), "Hard", "The strongest bot that this game has"),
];

/// The record's key for each seat's colour.
pub(crate) const COLOURS_KEY: &str = "colours";

pub(crate) fn palette_of(record: &Record) -> Palette {
    let names = record.extra.get(COLOURS_KEY).and_then(|names| names.as_array());
    Palette::named(names.into_iter().flatten().map(|name| name.as_str().unwrap_or_default()))
}

/// A name and a choice of person or bot for each seat: on one line each, if there is room.
pub(crate) fn show(ui: &mut Ui, players: &mut [Player], mut palette: Option<&mut Palette>) {
    let name = |(player, seat): (&Player, Seat)| {
        if player.name.is_empty() { format!("Player {seat}") } else { player.name.clone() }
    };
    let names: Vec<String> = players.iter().zip(Seat::each(players.len())).map(name).collect();
    widgets::row_height(ui, 27.0);
    let wide = ui.available_width() > 480.0;
    for (player, seat) in players.iter_mut().zip(Seat::each(names.len())) {
        ui.horizontal(|ui| {
            match palette.as_deref_mut() {
                Some(palette) => colour(ui, seat, &names, palette),
                None => drop(seat_badge(ui, seat, &names)),
            }
            let width = ui.available_width() - if wide { 336.0 } else { 8.0 };
            let field = TextEdit::singleline(&mut player.name)
                .hint_text(format!("Player {seat}"))
                .char_limit(24);
            widgets::field(ui, &format!("Name of seat {seat}"), field.desired_width(width));
            if wide {
                sitter(ui, seat, &mut player.bot, 7.0);
            }
        });
        if !wide {
            ui.horizontal(|ui| sitter(ui, seat, &mut player.bot, 4.0));
            ui.add_space(8.0);
        }
    }
}

/// The seat's badge, as a button that offers the other colours.
fn colour(ui: &mut Ui, seat: Seat, names: &[String], palette: &mut Palette) {
    let size = egui::Vec2::splat(Screen::of(ui.ctx()).target(27.0));
    let button = ui.add(Button::new("").min_size(size)).on_hover_text("Choose a colour");
    widgets::paint_seat(ui.painter(), button.rect.center(), 8.5, seat, names);
    let button = button.accessible_name(format!("Colour of seat {seat}: {}", palette.name(seat)));
    egui::Popup::menu(&button).show(|ui| {
        egui::Grid::new("colours").spacing([2.0, 2.0]).min_col_width(0.0).show(ui, |ui| {
            for (place, name) in COLOURS.into_iter().enumerate() {
                let choice = ui.add(Button::new("").min_size(size));
                widgets::paint_mark(ui.painter(), choice.rect.center(), 9.0, place);
                if choice.accessible_name(name).on_hover_text(name).clicked() {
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
    players: &mut [Player],
    mine: &mut Option<usize>,
    named: bool,
) {
    widgets::row_height(ui, 27.0);
    let names: Vec<String> = Seat::each(players.len()).map(|seat| seat.to_string()).collect();
    for (player, seat) in players.iter_mut().zip(Seat::each(names.len())) {
        let is_narrow = ui.available_width() < 440.0;
        if is_narrow {
            ui.scope(|ui| {
                ui.spacing_mut().interact_size.y = 20.0;
                let name = if named { one_line(&player.name, 40) } else { format!("Seat {seat}") };
                ui.horizontal(|ui| (seat_badge(ui, seat, &names), ui.label(name)));
            });
        }
        ui.horizontal(|ui| {
            if !is_narrow {
                seat_badge(ui, seat, &names);
            }
            share_width(ui, 7, 7.0);
            let chosen = (*mine == Some(seat.index()), player.bot);
            let people = [
                ((true, None), "Me", "Your own seat"),
                ((false, None), "Friend", "Whoever opens the link"),
            ];
            let bots = SITTERS[1..].iter().map(|&(bot, label, help)| ((false, bot), label, help));
            for (sitter, label, help) in people.into_iter().chain(bots) {
                if choice(ui, seat, label, help, chosen == sitter) {
                    player.bot = sitter.1;
                    *mine = if sitter.0 { Some(seat.index()) } else { mine.filter(|_| !chosen.0) };
                }
            }
            if named && !is_narrow {
                ui.add_space(8.0);
                ui.add(egui::Label::new(one_line(&player.name, 40)).truncate());
            }
        });
    }
}

/// Spaces a row of that many choices. For fingers they are all as wide as the row allows.
fn share_width(ui: &mut Ui, choices: usize, padding: f32) {
    let share = ((ui.available_width() + 2.0) / choices as f32 - 2.0).min(64.0).floor();
    let (width, padding) =
        if Screen::of(ui.ctx()).finger_sized { (share, 0.0) } else { (0.0, padding) };
    let spacing = ui.spacing_mut();
    (spacing.item_spacing.x, spacing.button_padding.x, spacing.interact_size.x) =
        (2.0, padding, width);
}

fn choice(ui: &mut Ui, seat: Seat, label: &str, help: &str, is_chosen: bool) -> bool {
    let width = ui.spacing().interact_size.x;
    let words = egui::RichText::new(label).size(if width > 0.0 { 13.0 } else { 13.5 });
    let button = Button::new((Atom::grow(), words, Atom::grow())).gap(0.0).selected(is_chosen);
    let button = ui.add(button.min_size(egui::vec2(width, 0.0)));
    button.accessible_name(format!("Seat {seat}: {label}")).on_hover_text(help).clicked()
}

fn sitter(ui: &mut Ui, seat: Seat, bot: &mut Option<BotKind>, padding: f32) {
    share_width(ui, SITTERS.len(), padding);
    for (kind, label, help) in SITTERS {
        if choice(ui, seat, label, help, *bot == kind) {
            *bot = kind;
        }
    }
}
