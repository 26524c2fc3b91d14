//! The keys for commands, and the page that lists them.

use egui::{Key, KeyboardShortcut, Modifiers, RichText, Ui};
use parlour_framework::client::Edit;
use parlour_framework::language::translated;
use parlour_framework::{marked, tr};

use super::command::{Command, GameCommand, Page, Purpose};
use crate::widgets::{self, fonts};

/// The keys, what the list says of them, and what they do.
type Shortcut = (Modifiers, Key, &'static str, Command);

const PLAIN: Modifiers = Modifiers::NONE;
const CTRL: Modifiers = Modifiers::COMMAND;

const fn edit(edit: Edit) -> Command {
    Command::Game(GameCommand::Edit(edit))
}

/// Those with Shift come before the same without it, which egui would also match. One with no
/// words is a second key for the same thing, and is not listed.
static SHORTCUTS: &[Shortcut] = &[
    (PLAIN, Key::Escape, marked!("Step back"), Command::Game(GameCommand::Escape)),
    (CTRL.plus(Modifiers::SHIFT), Key::Z, "", edit(Edit::Redo)),
    (CTRL, Key::Z, marked!("Undo"), edit(Edit::Undo)),
    (CTRL, Key::Y, marked!("Redo"), edit(Edit::Redo)),
    (CTRL, Key::Enter, marked!("End the turn"), edit(Edit::Confirm)),
    (CTRL, Key::L, marked!("Lift the curtain"), Command::Game(GameCommand::LiftCurtain)),
    (CTRL, Key::B, marked!("Take back my turn"), Command::Game(GameCommand::TakeBack)),
    (PLAIN, Key::F1, marked!("Rules"), Command::Toggle(Page::Rules)),
    (PLAIN, Key::F2, marked!("Hint"), Command::Game(GameCommand::Hint)),
    (PLAIN, Key::F3, marked!("Log"), Command::Toggle(Page::Log)),
    (PLAIN, Key::F4, marked!("History"), Command::Game(GameCommand::History)),
    (PLAIN, Key::F5, marked!("Seats and chat, online"), Command::Toggle(Page::Table)),
    (PLAIN, Key::PageUp, marked!("One move earlier"), Command::Game(GameCommand::Earlier)),
    (PLAIN, Key::PageDown, marked!("One move later"), Command::Game(GameCommand::Later)),
    (PLAIN, Key::F6, marked!("Go to the next thing that is lit"), Command::NextChoice),
    (CTRL, Key::N, marked!("Launcher"), Command::Launcher),
    (CTRL, Key::O, marked!("Open a record"), Command::Ask(Purpose::Open)),
    (CTRL, Key::S, marked!("Save As"), Command::Ask(Purpose::SaveAs)),
    (CTRL, Key::Comma, marked!("Settings"), Command::Toggle(Page::Settings)),
    (CTRL, Key::Plus, marked!("Larger"), Command::Scale(1)),
    (CTRL, Key::Equals, "", Command::Scale(1)),
    (CTRL, Key::Minus, marked!("Smaller"), Command::Scale(-1)),
    (CTRL, Key::Num0, marked!("Size to suit the window"), Command::Scale(0)),
    (PLAIN, Key::F11, marked!("Full screen"), Command::FullScreen),
    (PLAIN, Key::F12, marked!("Debug panel, if it is on"), Command::Toggle(Page::Debug)),
    (CTRL, Key::Q, marked!("Quit"), Command::Quit),
];

/// All but those that a browser keeps for itself.
fn available() -> impl Iterator<Item = &'static Shortcut> {
    use Key::{Equals, F5, F11, F12, L, Minus, N, Num0, Plus, Q};
    let taken = [F5, F11, F12, L, N, Q, Plus, Equals, Minus, Num0];
    SHORTCUTS
        .iter()
        .filter(move |(_, key, ..)| !(crate::platform::IN_BROWSER && taken.contains(key)))
}

fn listed() -> impl Iterator<Item = &'static Shortcut> {
    available().filter(|(_, _, words, _)| !words.is_empty())
}

/// The commands whose keys were pressed. While the keyboard is `taken`, by a text field for one,
/// none reaches the game.
pub(crate) fn pressed(ctx: &egui::Context, taken: bool) -> Vec<Command> {
    let taken = taken || egui::Popup::is_any_open(ctx);
    let mut commands = Vec::new();
    for (modifiers, key, _, command) in available() {
        let keys = KeyboardShortcut::new(*modifiers, *key);
        let is_free = !(taken && matches!(command, Command::Game(_)));
        if is_free && ctx.input_mut(|input| input.consume_shortcut(&keys)) {
            commands.push(command.clone());
        }
    }
    commands
}

/// The command's keys as this system writes them, if it has any.
pub(crate) fn keys(ctx: &egui::Context, command: &Command) -> Option<String> {
    let (modifiers, key, ..) = listed().find(|(.., own)| own == command)?;
    Some(ctx.format_shortcut(&KeyboardShortcut::new(*modifiers, *key)).replace("+Comma", "+,"))
}

/// The shell's keys, and those of the table in use.
pub(crate) fn show(ui: &mut Ui, table: &[(&str, &str)]) {
    ui.spacing_mut().item_spacing.y = 1.0;
    if !table.is_empty() {
        widgets::caption(ui, tr!("At this table"));
        table.iter().for_each(|(keys, words)| row(ui, translated(keys), translated(words)));
        ui.add_space(10.0);
    }
    widgets::caption(ui, tr!("Everywhere"));
    row(ui, tr!("Tab, arrows"), tr!("Go from one control to another"));
    row(ui, tr!("Enter, Space"), tr!("Click it"));
    for (.., words, command) in listed() {
        let keys = keys(ui.ctx(), command).unwrap_or_default();
        row(ui, &keys, translated(words));
    }
}

fn row(ui: &mut Ui, keys: &str, words: &str) {
    ui.horizontal_top(|ui| {
        let keys = ui.label(RichText::new(keys).font(fonts::bold(14.5)));
        ui.add_space((96.0 - keys.rect.width()).max(0.0));
        ui.add(egui::Label::new(words).wrap());
    });
}
