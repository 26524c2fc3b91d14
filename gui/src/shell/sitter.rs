//! Who can take a seat, and the row of buttons that chooses among them.

use egui::text::{LayoutJob, TextFormat};
use egui::{Atom, Button, Color32, Popup, Response, Shape, Stroke, Ui, vec2};
use parlour_framework::bots::BotKind;
use parlour_framework::language::translated;
use parlour_framework::{Info, Player, Seat, tr, trc};

use super::layout::text_width;
use crate::widgets::{self, FINGER, Screen, Theme, fonts};

/// The least room that a row with one kind of person takes under a mouse.
const ROW_WIDTH: f32 = 360.0;
const MORE_WIDTH: f32 = 88.0;
const MENU_WIDTH: f32 = 340.0;

/// The bots that have a button in the row.
const LEVELS: [BotKind; 4] = [BotKind::Easy, BotKind::Medium, BotKind::Hard, BotKind::Expert];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sitter {
    /// At this screen.
    Person,
    Me,
    Friend,
    Bot(BotKind),
    Program,
}

impl Sitter {
    pub fn of(player: &Player) -> Self {
        match player.bot {
            Some(_) if player.program => Self::Program,
            Some(kind) => Self::Bot(kind),
            None => Self::Person,
        }
    }

    pub fn seat(self, player: &mut Player) {
        (player.bot, player.program) = match self {
            Self::Bot(kind) => (Some(kind), false),
            Self::Program => (Some(BotKind::Medium), true),
            Self::Person | Self::Me | Self::Friend => (None, false),
        };
    }

    pub fn name(self, info: &Info) -> String {
        match self {
            Self::Person => trc!("in a seat", "Person").into(),
            Self::Me => tr!("Me").into(),
            Self::Friend => trc!("in a seat", "Friend").into(),
            Self::Bot(bot) => crate::bot_names::level(bot, info),
            Self::Program => trc!("in a seat", "Program").into(),
        }
    }

    fn help(self, info: &Info) -> &'static str {
        match self {
            Self::Person => tr!("Someone at this screen"),
            Self::Me => tr!("Your own seat"),
            Self::Friend => tr!("Whoever opens the link"),
            Self::Program => tr!("The bot that you named on the command line"),
            Self::Bot(BotKind::Random) => tr!("Makes any legal move"),
            Self::Bot(BotKind::Search) => tr!("Knows nothing but the rules, and looks ahead"),
            Self::Bot(BotKind::Easy) => tr!("A bot that makes a beginner's mistakes"),
            Self::Bot(BotKind::Medium) => tr!("A bot that is a fair opponent"),
            Self::Bot(BotKind::Hard) => tr!("A strong bot that answers quickly"),
            Self::Bot(kind) => match kind.specialist().and_then(|at| info.specialists.get(at)) {
                Some(specialist) => translated(specialist.description),
                None => tr!("The strongest bot that this game has. It may take a moment"),
            },
        }
    }

    /// Orders opponents, for naming a game after its strongest. A program is the one of most note.
    pub fn strength(self) -> u8 {
        match self {
            Self::Person | Self::Me | Self::Friend => 0,
            Self::Bot(BotKind::Random) => 1,
            Self::Bot(BotKind::Search) => 2,
            Self::Bot(BotKind::Easy) => 3,
            Self::Bot(BotKind::Medium) => 4,
            Self::Bot(BotKind::Hard) => 5,
            Self::Bot(BotKind::Expert) => 7,
            Self::Bot(_) => 6,
            Self::Program => 8,
        }
    }
}

/// Who is on offer for each seat of one game.
#[derive(Clone, Copy)]
pub(super) struct Offer<'a> {
    pub info: &'a Info,
    pub people: &'a [Sitter],
    pub program: bool,
}

impl Offer<'_> {
    fn row(self) -> Vec<Sitter> {
        self.people.iter().copied().chain(LEVELS.map(Sitter::Bot)).collect()
    }

    /// How wide the name on each of the row's buttons is, in type of that size.
    fn name_widths(self, ui: &Ui, size: f32) -> Vec<f32> {
        let width = |sitter: Sitter| text_width(ui, &sitter.name(self.info), fonts::text(size));
        self.row().into_iter().map(width).collect()
    }

    /// The room that the row takes under a mouse.
    pub fn row_width(self, ui: &Ui) -> f32 {
        let buttons: f32 = self.name_widths(ui, 13.5).iter().map(|name| name + 16.0).sum();
        ROW_WIDTH.max(buttons + MORE_WIDTH + 8.0)
    }

    /// Spaces the row's buttons, and gives their least width. For fingers they share the row, and
    /// a long name takes what the others can spare.
    fn share_width(self, ui: &mut Ui) -> f32 {
        let (room, names) = (ui.available_width(), self.name_widths(ui, 13.0));
        let buttons = names.len() as f32 + 1.0;
        let even = ((room + 2.0) / buttons - 2.0).max(1.0);
        let long: Vec<f32> = names.into_iter().filter(|&name| name > even).collect();
        let excess: f32 = long.iter().map(|name| name - even).sum();
        let share = (even - excess / (buttons - long.len() as f32)).max(even.min(FINGER));
        let (width, padding) = match Screen::of(ui.ctx()).finger_sized {
            true => (share.min(64.0).floor(), 0.0),
            false => (0.0, if room < self.row_width(ui) - 20.0 { 4.0 } else { 7.0 }),
        };
        let spacing = ui.spacing_mut();
        (spacing.item_spacing.x, spacing.button_padding.x, spacing.interact_size.x) =
            (2.0, padding, width);
        width
    }

    /// People and the levels as buttons, and the rest in a menu. Gives the one that was clicked.
    pub fn show(self, ui: &mut Ui, seat: Seat, chosen: Sitter) -> Option<Sitter> {
        let (row, width) = (self.row(), self.share_width(ui));
        let mut clicked = None;
        for &sitter in &row {
            let name = sitter.name(self.info);
            let button = button(ui, &name, width, sitter == chosen);
            let button = button.accessible_name(tr!("Seat {seat}: {name}", seat, name));
            if button.on_hover_text(sitter.help(self.info)).clicked() {
                clicked = Some(sitter);
            }
        }
        let more = self.more(ui, seat, width, Some(chosen).filter(|it| !row.contains(it)));
        let menu = Popup::menu(&more).show(|ui| self.menu(ui, seat, chosen));
        clicked.or(menu.and_then(|menu| menu.inner))
    }

    /// The menu's button, which bears the name of whoever was `chosen` from it.
    fn more(self, ui: &mut Ui, seat: Seat, width: f32, chosen: Option<Sitter>) -> Response {
        let (name, is_narrow) = (chosen.map(|it| it.name(self.info)), width > 0.0);
        let words = name.as_deref().unwrap_or(trc!("bots", "More"));
        let more = if is_narrow {
            button(ui, words, width, chosen.is_some())
        } else {
            let button = Button::new(egui::RichText::new(words).size(13.5)).right_text("");
            ui.add(button.selected(chosen.is_some()).min_size(vec2(MORE_WIDTH, 0.0)))
        };
        // A finger's button has no room for the arrow beside its word.
        let tip = match is_narrow {
            true => more.rect.center_bottom() - vec2(0.0, 5.0),
            false => more.rect.right_center() + vec2(-11.0, 2.5),
        };
        let ink = ui.style().interact_selectable(&more, chosen.is_some()).text_color();
        let arrow = vec![tip, tip + vec2(-3.5, -4.0), tip + vec2(3.5, -4.0)];
        ui.painter().add(Shape::convex_polygon(arrow, ink, Stroke::NONE));
        more.accessible_name(match name {
            Some(name) => tr!("Seat {seat}: More bots, now {name}", seat, name),
            None => tr!("Seat {seat}: More bots", seat),
        })
    }

    fn menu(self, ui: &mut Ui, seat: Seat, chosen: Sitter) -> Option<Sitter> {
        let specialists = self.info.bots().filter(|kind| kind.specialist().is_some());
        let groups: [(&str, Vec<Sitter>); 3] = [
            (
                trc!("bots", "Your own"),
                self.program.then_some(Sitter::Program).into_iter().collect(),
            ),
            (tr!("Experts with a style"), specialists.map(Sitter::Bot).collect()),
            (tr!("Plain bots"), [BotKind::Search, BotKind::Random].map(Sitter::Bot).into()),
        ];
        let room = ui.ctx().content_rect().size() - vec2(32.0, 32.0);
        ui.set_width(MENU_WIDTH.min(room.x).max(0.0));
        ui.spacing_mut().button_padding = vec2(8.0, 4.0);
        let mut clicked = None;
        // A menu is otherwise no higher than egui's default, however much room there is.
        let height = room.y.max(0.0);
        egui::ScrollArea::vertical().min_scrolled_height(height).max_height(height).show(
            ui,
            |ui| {
                for (title, sitters) in groups.iter().filter(|(_, sitters)| !sitters.is_empty()) {
                    ui.add_space(4.0);
                    let indent = egui::Frame::new().inner_margin(egui::Margin::symmetric(8, 0));
                    indent.show(ui, |ui| widgets::caption(ui, title));
                    for &sitter in sitters {
                        if self.item(ui, seat, sitter, sitter == chosen).clicked() {
                            clicked = Some(sitter);
                        }
                    }
                }
            },
        );
        clicked
    }

    fn item(self, ui: &mut Ui, seat: Seat, sitter: Sitter, is_chosen: bool) -> Response {
        let (name, ink) = (sitter.name(self.info), Color32::PLACEHOLDER);
        let lesser = if is_chosen { ink } else { Theme::of(ui.ctx()).muted };
        let mut words = LayoutJob::default();
        words.append(&format!("{name}\n"), 0.0, TextFormat::simple(fonts::bold(14.5), ink));
        words.append(sitter.help(self.info), 0.0, TextFormat::simple(fonts::text(13.0), lesser));
        let item = ui.add(Button::new(words).wrap().selected(is_chosen));
        item.accessible_name(tr!("Seat {seat}: {name}", seat, name))
    }
}

fn button(ui: &mut Ui, words: &str, width: f32, is_chosen: bool) -> Response {
    let words = egui::RichText::new(words).size(if width > 0.0 { 13.0 } else { 13.5 });
    let button = Button::new((Atom::grow(), words, Atom::grow())).gap(0.0).selected(is_chosen);
    ui.add(button.min_size(vec2(width, 0.0)))
}
