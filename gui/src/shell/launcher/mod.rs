//! The first screen: the games, and the saved games.

mod new_game;
mod options;
mod picture;
mod saved;

use std::path::Path;

use egui::{Align, Button, Layout, Rect, RichText, Sense, Ui, UiBuilder, vec2};

pub(crate) use new_game::NewGame;

use super::command::Command;
use super::session::Session;
use crate::Parlour;
use crate::program::Listing;
use crate::widgets::{self, Theme, fonts};

const GAP: f32 = 20.0;

#[derive(Default)]
pub(crate) struct Launcher {
    saved: saved::SavedGames,
}

impl Launcher {
    pub fn is_busy(&self) -> bool {
        self.saved.is_loading()
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        parlour: &Parlour,
        saves: &Path,
        unsaved: &[Session],
        commands: &mut Vec<Command>,
    ) {
        column(ui, 1160.0, 780.0, |ui| {
            ui.vertical_centered(|ui| {
                ui.label(widgets::heading("What shall we play?", 28.0));
                ui.scope(|ui| {
                    ui.set_max_width(260.0);
                    widgets::ornament(ui);
                });
            });
            ui.add_space(8.0);
            let across = (((ui.available_width() + GAP) / (260.0 + GAP)) as usize).clamp(1, 3);
            let width = (ui.available_width() + GAP) / across as f32 - GAP;
            for row in parlour.games.chunks(across) {
                shelf(ui, row, width, commands);
                ui.add_space(12.0);
            }
            self.saved.show(ui, parlour, saves, unsaved, commands);
        });
    }
}

/// A scrolling column in the middle of `ui`, at most `width` wide. With more room than its usual
/// `height` it stands a little above the middle.
pub(crate) fn column(ui: &mut Ui, width: f32, height: f32, contents: impl FnOnce(&mut Ui)) {
    let above = ((ui.available_height() - height) * 0.4).max(16.0);
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let room = ui.available_rect_before_wrap();
        let side = ((room.width() - width) / 2.0).max(20.0);
        let inner = Rect::from_min_size(
            room.min + vec2(side, above),
            vec2((room.width() - side * 2.0).max(1.0), 0.0),
        );
        ui.scope_builder(UiBuilder::new().max_rect(inner), contents);
        ui.add_space(16.0);
    });
}

/// A row of games' boxes, all as high as the wordiest needs.
fn shelf(ui: &mut Ui, games: &[Listing], width: f32, commands: &mut Vec<Command>) {
    let theme = Theme::of(ui.ctx());
    let wrapped = |text: &str, font| {
        ui.painter().layout(text.to_owned(), font, theme.ink, width - 32.0).size().y
    };
    let words = games.iter().map(|game| &game.entry.info);
    let words = words.map(|info| {
        wrapped(info.description, fonts::text(14.5)) + wrapped(info.credit, fonts::italic(12.0))
    });
    let (words, picture) = (words.fold(0.0, f32::max), (width * 0.46).round());
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), picture + words + 106.0));
    let left = row.center().x - ((width + GAP) * games.len() as f32 - GAP) / 2.0;
    for (at, game) in games.iter().enumerate() {
        let rect = Rect::from_min_size(
            egui::pos2(left + (width + GAP) * at as f32, row.top()),
            vec2(width, row.height()),
        );
        ui.painter().add(widgets::panel(theme).inner_margin(0).shadow(theme.shadow()).paint(rect));
        let (top, rest) = rect.split_top_bottom_at_y(rect.top() + picture);
        let top = top.shrink(7.0).with_max_y(top.bottom());
        picture::paint(ui.painter(), top, game);
        let info = &game.entry.info;
        // The same as the button below, for the mouse.
        let cover = ui
            .interact(top, ui.make_persistent_id(info.id), Sense::CLICK)
            .on_hover_cursor(egui::CursorIcon::PointingHand);
        cover.widget_info(|| {
            egui::WidgetInfo::labeled(egui::Role::Image, true, format!("Picture of {}", info.name))
        });
        commands.extend(cover.clicked().then_some(Command::SetUp(info.id)));
        widgets::region(ui, rest.shrink2(vec2(16.0, 12.0)), |ui| game_box(ui, game, commands));
    }
}

fn game_box(ui: &mut Ui, game: &Listing, commands: &mut Vec<Command>) {
    let (info, theme) = (&game.entry.info, Theme::of(ui.ctx()));
    let players = match (info.min_players, info.max_players) {
        (least, most) if least == most => parlour_framework::text::count(most, "player"),
        (least, most) => format!("{least}–{most} players"),
    };
    let name = |ui: &mut Ui| ui.add(egui::Label::new(widgets::heading(info.name, 20.0)).truncate());
    egui::Sides::new()
        .shrink_left()
        .show(ui, name, |ui| ui.label(RichText::new(players).small().weak()));
    ui.label(info.description);
    ui.label(RichText::new(info.credit).font(fonts::italic(12.0)).weak());
    ui.with_layout(Layout::left_to_right(Align::Max), |ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        let mut offer = |button: Button<'_>, name: &str, command: Command| {
            let button = ui
                .add(button.min_size(vec2(0.0, 30.0)))
                .accessible_name(format!("{name} of {}", info.name));
            commands.extend(button.clicked().then_some(command));
        };
        offer(widgets::primary(theme, "New game"), "New game", Command::SetUp(info.id));
        if !info.docs.guided_game.is_empty() {
            offer(Button::new("Guided game"), "Guided game", Command::Guide(info.id));
        }
        if !(info.docs.rules.is_empty() && info.docs.how_to_play.is_empty()) {
            offer(Button::new("Rules"), "Rules", Command::Teach(info.id));
        }
    });
}
