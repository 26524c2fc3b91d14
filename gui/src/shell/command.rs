//! All that a menu, a button or a key can ask of the window, and the keys for it.

use std::path::PathBuf;

use egui::{Key, KeyboardShortcut, Modifiers};

use super::dialogs::Purpose;
use super::drawer::Page;
use super::session::Session;

pub(crate) enum Command {
    Launcher,
    SetUp(&'static str),
    Guide(&'static str),
    /// Opens the rules of a game, which need not be the one in play.
    Teach(&'static str),
    Start(Box<Session>),
    Continue(PathBuf),
    /// Goes back to the game with that index among those that could not be saved.
    Resume(usize),
    Ask(Purpose),
    Toggle(Page),
    Table(Order),
    NextChoice,
    /// Changes the interface's size by that many steps, or for 0 lets it follow the window.
    Scale(i8),
    FullScreen,
    Quit,
}

/// A command for the game in play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Order {
    Undo,
    /// Closes the history or the hints if they are open, and otherwise undoes.
    Escape,
    Redo,
    EndTurn,
    /// It has a key of its own, or holding End Turn's down would show the next hand.
    LiftCurtain,
    TakeBack,
    Hint,
    History,
    Earlier,
    Later,
}

pub(crate) struct Shortcut {
    pub keys: KeyboardShortcut,
    pub meaning: &'static str,
    command: fn() -> Command,
}

const fn shortcut(
    modifiers: Modifiers,
    key: Key,
    meaning: &'static str,
    command: fn() -> Command,
) -> Shortcut {
    Shortcut { keys: KeyboardShortcut::new(modifiers, key), meaning, command }
}

impl Shortcut {
    /// The keys, as this system writes them.
    pub fn written(&self, ctx: &egui::Context) -> String {
        ctx.format_shortcut(&self.keys).replace("+Comma", "+,")
    }
}

const PLAIN: Modifiers = Modifiers::NONE;
const CTRL: Modifiers = Modifiers::COMMAND;

/// Those with Shift come before the same without it, which egui would also match. One with no
/// meaning is a second key for the same thing, and is not listed.
pub(crate) const SHORTCUTS: &[Shortcut] = &[
    shortcut(PLAIN, Key::Escape, "Step back", || Command::Table(Order::Escape)),
    shortcut(CTRL.plus(Modifiers::SHIFT), Key::Z, "", || Command::Table(Order::Redo)),
    shortcut(CTRL, Key::Z, "Undo", || Command::Table(Order::Undo)),
    shortcut(CTRL, Key::Y, "Redo", || Command::Table(Order::Redo)),
    shortcut(CTRL, Key::Enter, "End the turn", || Command::Table(Order::EndTurn)),
    shortcut(CTRL, Key::L, "Lift the curtain", || Command::Table(Order::LiftCurtain)),
    shortcut(CTRL, Key::B, "Take back my turn", || Command::Table(Order::TakeBack)),
    shortcut(PLAIN, Key::F1, "Rules", || Command::Toggle(Page::Rules)),
    shortcut(PLAIN, Key::F2, "Hint", || Command::Table(Order::Hint)),
    shortcut(PLAIN, Key::F3, "Log", || Command::Toggle(Page::Log)),
    shortcut(PLAIN, Key::F4, "History", || Command::Table(Order::History)),
    shortcut(PLAIN, Key::PageUp, "One move earlier", || Command::Table(Order::Earlier)),
    shortcut(PLAIN, Key::PageDown, "One move later", || Command::Table(Order::Later)),
    shortcut(PLAIN, Key::F6, "Go to the next thing that is lit", || Command::NextChoice),
    shortcut(CTRL, Key::N, "Launcher", || Command::Launcher),
    shortcut(CTRL, Key::O, "Open a record", || Command::Ask(Purpose::Open)),
    shortcut(CTRL, Key::S, "Save As", || Command::Ask(Purpose::SaveAs)),
    shortcut(CTRL, Key::Comma, "Settings", || Command::Toggle(Page::Settings)),
    shortcut(CTRL, Key::Plus, "Larger", || Command::Scale(1)),
    shortcut(CTRL, Key::Equals, "", || Command::Scale(1)),
    shortcut(CTRL, Key::Minus, "Smaller", || Command::Scale(-1)),
    shortcut(CTRL, Key::Num0, "Size to suit the window", || Command::Scale(0)),
    shortcut(PLAIN, Key::F11, "Full screen", || Command::FullScreen),
    shortcut(PLAIN, Key::F12, "Debug panel, if it is on", || Command::Toggle(Page::Debug)),
    shortcut(CTRL, Key::Q, "Quit", || Command::Quit),
];

/// The commands whose keys were pressed. A text field or an open menu keeps the keys that it uses.
pub(crate) fn pressed(ctx: &egui::Context, typing: bool) -> Vec<Command> {
    let taken = typing || egui::Popup::is_any_open(ctx);
    let free = SHORTCUTS
        .iter()
        .filter(|shortcut| !(taken && matches!((shortcut.command)(), Command::Table(_))));
    let pressed =
        free.filter(|shortcut| ctx.input_mut(|input| input.consume_shortcut(&shortcut.keys)));
    pressed.map(|shortcut| (shortcut.command)()).collect()
}

/// The keys of the shortcut with that meaning.
pub(crate) fn keys(ctx: &egui::Context, meaning: &str) -> String {
    let found = SHORTCUTS.iter().find(|shortcut| shortcut.meaning.starts_with(meaning));
    found.map(|shortcut| shortcut.written(ctx)).unwrap_or_default()
}
