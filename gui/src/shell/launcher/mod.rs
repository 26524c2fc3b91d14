//! The first screen: the games, and the saved games.

mod finger_box;
mod new_game;
mod options;
mod saved;

use egui::{Align, Button, Layout, Rect, RichText, Sense, Ui, vec2};
use parlour_framework::language::translated;
use parlour_framework::{Info, tr, trn};

pub(crate) use new_game::NewGame;

use super::command::{Command, EditorCommand};
use super::layout::{column, of_game, row, text_width};
use super::picture;
use crate::listing::{Listing, Listings};
use crate::platform::Platform;
use crate::widgets::{self, Screen, Theme, fonts};

const GAP: f32 = 20.0;
/// How many games get a whole box. The rest get a line each.
const FRONT: usize = 3;

#[derive(Default)]
pub(crate) struct Launcher {
    saved: saved::SavedGames,
}

impl Launcher {
    /// Has the saved games read again, in the language that is spoken now.
    pub fn reword(&mut self) {
        self.saved = saved::SavedGames::default();
    }

    pub fn is_busy(&self) -> bool {
        self.saved.is_loading()
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        games: &Listings,
        platform: &Platform,
        unsaved: &[&str],
        waiting: usize,
        commands: &mut Vec<Command>,
    ) {
        column(ui, 1160.0, 780.0, |ui| {
            ui.vertical_centered(|ui| {
                ui.label(widgets::heading(tr!("What shall we play?"), 28.0));
                ui.scope(|ui| {
                    ui.set_max_width(260.0);
                    widgets::ornament(ui);
                });
            });
            ui.add_space(8.0);
            let plays_online = games.all().iter().any(|game| game.entry.plays_online());
            if Screen::of(ui.ctx()).finger_sized {
                // What is under way comes first, or it would be a long way down.
                self.saved.show(ui, platform, unsaved, commands);
                if plays_online {
                    row(ui, |ui| online(ui, waiting, commands));
                }
                return finger_boxes(ui, games.all(), commands);
            }
            let across = (((ui.available_width() + GAP) / (260.0 + GAP)) as usize).clamp(1, 3);
            let width = (ui.available_width() + GAP) / across as f32 - GAP;
            let (front, more) = games.all().split_at(games.all().len().min(FRONT));
            for games in front.chunks(across) {
                shelf(ui, games, width, commands);
                ui.add_space(4.0);
            }
            for games in more.chunks(if ui.available_width() > 1100.0 { 3 } else { 1 + across / 3 })
            {
                ui.spacing_mut().item_spacing.x = GAP;
                ui.columns(games.len(), |columns| {
                    for (ui, game) in columns.iter_mut().zip(games) {
                        ui.spacing_mut().item_spacing.x = 8.0;
                        row(ui, |ui| small_box(ui, game, commands));
                    }
                });
                ui.spacing_mut().item_spacing.x = 8.0;
                ui.add_space(4.0);
            }
            if plays_online {
                row(ui, |ui| online(ui, waiting, commands));
                ui.add_space(6.0);
            }
            self.saved.show(ui, platform, unsaved, commands);
        });
    }
}

fn finger_boxes(ui: &mut Ui, games: &[Listing], commands: &mut Vec<Command>) {
    let across = if ui.available_width() > 700.0 { 2 } else { 1 };
    for games in games.chunks(across) {
        ui.add_space(4.0);
        ui.columns(across, |columns| {
            for (ui, game) in columns.iter_mut().zip(games) {
                let players = players(&game.entry.info);
                ui.vertical(|ui| {
                    finger_box::show(ui, game, &players, |ui| offers(ui, game, commands))
                });
            }
        });
    }
}

/// The way to online play. `waiting` tables there wait for my move.
fn online(ui: &mut Ui, waiting: usize, commands: &mut Vec<Command>) {
    let theme = Theme::of(ui.ctx());
    let button = widgets::sized(ui, [120.0, 28.0], widgets::primary(theme, tr!("Play online")));
    commands.extend(button.clicked().then_some(Command::Lobby(None)));
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        let is_narrow = ui.available_width() < 400.0;
        if !is_narrow || waiting == 0 {
            ui.label(widgets::heading(
                tr!("With distant friends"),
                if is_narrow { 16.0 } else { 18.0 },
            ));
        }
        let words = match waiting {
            0 if is_narrow => return,
            0 => RichText::new(tr!(
                "Make a table and send its link, or paste one that you were sent."
            ))
            .weak(),

            _ => RichText::new(trn!(
                "A table is waiting for your move.",
                "{n} tables are waiting for your move.",
                n = waiting
            ))
            .strong()
            .color(theme.accent),
        };
        ui.add_space(8.0);
        ui.add(egui::Label::new(words).truncate());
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
        wrapped(translated(info.description), fonts::text(14.5))
            + wrapped(translated(info.credit), fonts::italic(12.0))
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
            egui::WidgetInfo::labeled(
                egui::Role::Image,
                true,
                tr!("Picture of {game}", game = translated(info.name)),
            )
        });
        commands.extend(cover.clicked().then_some(Command::SetUp(info.id)));
        widgets::region(ui, rest.shrink2(vec2(16.0, 12.0)), |ui| game_box(ui, game, commands));
    }
}

fn players(info: &Info) -> String {
    match (info.min_players, info.max_players) {
        (least, most) if least == most => trn!("{n} player", "{n} players", n = most),
        (least, most) => tr!("{least}–{most} players", least, most),
    }
}

fn game_box(ui: &mut Ui, game: &Listing, commands: &mut Vec<Command>) {
    let info = &game.entry.info;
    let name = |ui: &mut Ui| {
        ui.add(egui::Label::new(widgets::heading(translated(info.name), 20.0)).truncate())
    };
    egui::Sides::new()
        .shrink_left()
        .show(ui, name, |ui| ui.label(RichText::new(players(info)).small().weak()));
    ui.label(translated(info.description));
    ui.label(RichText::new(translated(info.credit)).font(fonts::italic(12.0)).weak());
    // Long words leave the buttons less padding, and so stay in the box.
    let offered = offered(game);
    let taken = offered.iter().map(|offer| text_width(ui, offer.words, fonts::bold(14.5)) + 6.0);
    let spare = (ui.available_width() + 6.0 - taken.sum::<f32>()) / (2 * offered.len()) as f32;
    ui.spacing_mut().button_padding.x = spare.floor().clamp(3.0, 10.0);
    ui.with_layout(Layout::left_to_right(Align::Max), |ui| offers(ui, game, commands));
}

/// It is filled from the right.
fn small_box(ui: &mut Ui, game: &Listing, commands: &mut Vec<Command>) {
    let info = &game.entry.info;
    offers(ui, game, commands);
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        // A long name matters more than the picture.
        let name = text_width(ui, translated(info.name), fonts::display(17.0));
        if ui.available_width() > name * 0.8 + 76.0 {
            let (_, rect) = ui.allocate_space(vec2(64.0, 40.0));
            picture::paint(ui.painter(), rect, game);
        }
        ui.add_space(4.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.add(egui::Label::new(widgets::heading(translated(info.name), 17.0)).truncate());
            let about = match ui.available_width() > 280.0 {
                true => tr!(
                    "{players}. {description}",
                    players = players(info),
                    description = translated(info.description)
                ),
                false => players(info),
            };
            let about = egui::Label::new(RichText::new(about).size(13.0).weak()).truncate();
            ui.add(about).on_hover_text(translated(info.description));
        });
    });
}

/// A button of a game's box.
struct Offer {
    words: &'static str,
    /// What a screen reader calls it.
    name: &'static str,
    commands: Vec<Command>,
}

/// The first is the primary one.
fn offered(game: &Listing) -> Vec<Offer> {
    let info = &game.entry.info;
    let offer = |words, command| Offer { words, name: words, commands: vec![command] };
    let mut offered = vec![offer(tr!("New game"), Command::SetUp(info.id))];
    if !info.docs.guided_game.is_empty() {
        offered.push(offer(tr!("Guided game"), Command::Guide(info.id)));
    }
    if !(info.docs.rules.is_empty() && info.docs.how_to_play.is_empty()) {
        offered.push(offer(tr!("Rules"), Command::Teach(info.id)));
    }
    offered.extend(game.editor.map(|editor| Offer {
        words: translated(editor.short_label),
        name: translated(editor.label),
        commands: vec![Command::SetUp(info.id), Command::Editor(EditorCommand::Open)],
    }));
    offered
}

fn offers(ui: &mut Ui, game: &Listing, commands: &mut Vec<Command>) {
    ui.spacing_mut().item_spacing.x = 6.0;
    for (at, offer) in offered(game).into_iter().enumerate() {
        let button = match at {
            0 => widgets::primary(Theme::of(ui.ctx()), offer.words),
            _ => Button::new(offer.words),
        };
        let button = ui.add(button.min_size(vec2(0.0, 30.0)));
        if button.accessible_name(of_game(offer.name, &game.entry.info)).clicked() {
            commands.extend(offer.commands);
        }
    }
}
