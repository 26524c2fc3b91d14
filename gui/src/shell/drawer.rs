//! The drawer at the side, which makes room for itself instead of covering the table.

use egui::{Frame, Margin, RichText, Ui};

use super::command::SHORTCUTS;
use super::notice::close_button;
use crate::widgets::{self, Theme, fonts};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Page {
    Log,
    Rules,
    Review,
    Seats,
    Debug,
    Settings,
    Shortcuts,
}

impl Page {
    fn title(self) -> &'static str {
        match self {
            Self::Log => "The game so far",
            Self::Rules => "How it is played",
            Self::Review => "Review of the moves",
            Self::Seats => "The seats",
            Self::Debug => "Behind the table",
            Self::Settings => "Your settings",
            Self::Shortcuts => "The keyboard",
        }
    }

    /// Whether the page is about the game in play.
    pub fn needs_game(self) -> bool {
        matches!(self, Self::Log | Self::Review | Self::Seats | Self::Debug)
    }
}

/// Shows the page in its frame. False if it is closed.
pub(crate) fn show(ui: &mut Ui, page: Page, contents: impl FnOnce(&mut Ui)) -> bool {
    let frame =
        Frame::new().fill(Theme::of(ui.ctx()).panel).inner_margin(Margin::symmetric(14, 10));
    let width = (ui.available_width() * 0.265).clamp(340.0, 440.0);
    let shown = egui::Panel::right("drawer").exact_size(width).resizable(false).frame(frame).show(
        ui,
        |ui| {
            let title = |ui: &mut Ui| ui.label(widgets::heading(page.title(), 18.0));
            let (_, closed) =
                egui::Sides::new().show(ui, title, |ui| close_button(ui, "Close the drawer"));
            widgets::ornament(ui);
            ui.push_id(page, contents);
            closed
        },
    );
    !shown.inner
}

/// Lets a page scroll.
pub(crate) fn scrolling(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    egui::ScrollArea::vertical()
        .auto_shrink(false)
        .content_margin(Margin { right: 6, ..Margin::ZERO })
        .show(ui, contents);
}

/// The shell's keys, and those of the table in use.
pub(crate) fn shortcuts(ui: &mut Ui, table: &[(&str, &str)]) {
    let row = |ui: &mut Ui, keys: &str, meaning: &str| {
        ui.horizontal_top(|ui| {
            let keys = ui.label(RichText::new(keys).font(fonts::bold(14.5)));
            ui.add_space((96.0 - keys.rect.width()).max(0.0));
            ui.add(egui::Label::new(meaning).wrap());
        });
    };
    ui.spacing_mut().item_spacing.y = 1.0;
    if !table.is_empty() {
        widgets::caption(ui, "At this table");
        table.iter().for_each(|(keys, meaning)| row(ui, keys, meaning));
        ui.add_space(10.0);
    }
    widgets::caption(ui, "Everywhere");
    row(ui, "Tab, arrows", "Go from one control to another");
    row(ui, "Enter, Space", "Click it");
    for shortcut in SHORTCUTS.iter().filter(|shortcut| !shortcut.meaning.is_empty()) {
        let keys = shortcut.written(ui.ctx());
        row(ui, &keys, shortcut.meaning);
    }
}
