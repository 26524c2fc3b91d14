//! Choosing who sits where.

use egui::{Button, TextEdit, Ui};
use parlour_framework::bots::BotKind;
use parlour_framework::{Player, Seat};

use crate::widgets::{self, seat_badge};

const SITTERS: [(Option<BotKind>, &str, &str); 6] = [
    (None, "Person", "Someone at this screen"),
    (Some(BotKind::Easy), "Easy", "A bot that makes a beginner's mistakes"),
    (Some(BotKind::Medium), "Medium", "A bot that is a fair opponent"),
    (Some(BotKind::Hard), "Hard", "The strongest bot that this game has"),
    (Some(BotKind::Search), "Search", "A bot that knows nothing but the rules, and looks ahead"),
    (Some(BotKind::Random), "Random", "A bot that makes any legal move"),
];

/// A name and a choice of person or bot for each seat: on one line each, if there is room.
pub(crate) fn show(ui: &mut Ui, players: &mut [Player]) {
    let name = |(player, seat): (&Player, Seat)| {
        if player.name.is_empty() { format!("Player {seat}") } else { player.name.clone() }
    };
    let names: Vec<String> = players.iter().zip(Seat::each(players.len())).map(name).collect();
    ui.spacing_mut().interact_size.y = 27.0;
    let wide = ui.available_width() > 480.0;
    for (player, seat) in players.iter_mut().zip(Seat::each(names.len())) {
        ui.horizontal(|ui| {
            seat_badge(ui, seat, &names);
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

fn sitter(ui: &mut Ui, seat: Seat, bot: &mut Option<BotKind>, padding: f32) {
    ui.spacing_mut().item_spacing.x = 2.0;
    ui.spacing_mut().button_padding.x = padding;
    for (kind, label, help) in SITTERS {
        let button =
            ui.add(Button::new(egui::RichText::new(label).size(13.5)).selected(*bot == kind));
        if button.accessible_name(format!("Seat {seat}: {label}")).on_hover_text(help).clicked() {
            *bot = kind;
        }
    }
}
