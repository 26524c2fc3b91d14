//! The slim bar at the top of every screen, and its menu.

use egui::{Button, Color32, Frame, Margin, Rect, Response, Stroke, Ui};

use super::command::{Command, Order, keys};
use super::dialogs::Purpose;
use super::drawer::Page;
use super::session::Session;
use super::settings::Settings;
use crate::widgets::{Theme, heading};

/// The bar is walnut in both themes.
const WALNUT: Color32 = Color32::from_rgb(0x2e, 0x22, 0x19);

/// Returns the stretch between the buttons, which holds only words.
pub(crate) fn show(
    ui: &mut Ui,
    session: Option<&Session>,
    drawer: Option<Page>,
    settings: &Settings,
    commands: &mut Vec<Command>,
) -> Rect {
    let frame = Frame::new().fill(WALNUT).inner_margin(Margin::symmetric(6, 0));
    let bar = egui::Panel::top("bar")
        .exact_size(36.0)
        .resizable(false)
        .show_separator_line(false)
        .frame(frame);
    let shown = bar.show(ui, |ui| {
        Theme::DARK.dress(ui.style_mut());
        let resting = &mut ui.visuals_mut().widgets.inactive;
        (resting.weak_bg_fill, resting.bg_stroke.color) =
            (Color32::TRANSPARENT, Color32::TRANSPARENT);
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            if let Some(session) = session {
                session.controls(ui, drawer, commands);
            } else {
                let settings = tool(ui, "Settings", true, drawer == Some(Page::Settings));
                commands.extend(settings.clicked().then_some(Command::Toggle(Page::Settings)));
                commands.extend(
                    tool(ui, "Open a record…", true, false)
                        .clicked()
                        .then_some(Command::Ask(Purpose::Open)),
                );
            }
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                ui.shrink_clip_rect(ui.max_rect());
                let button = ui.button("☰  Menu").accessible_name("Menu");
                egui::Popup::menu(&button).show(|ui| menu(ui, session, settings, commands));
                ui.add_space(8.0);
                // In a narrow window, whose turn it is matters more than the title.
                if session.is_none() || ui.available_width() > 560.0 {
                    ui.label(
                        heading(session.map_or("Parlour", Session::title), 16.0)
                            .color(Theme::DARK.accent),
                    );
                }
                if let Some(session) = session {
                    session.status(ui);
                }
                ui.max_rect().with_min_x(button.rect.right())
            })
            .inner
        })
        .inner
    });
    let rect = shown.response.rect;
    ui.painter().hline(rect.x_range(), rect.bottom() - 0.5, Stroke::new(1.0, Theme::LIGHT.brass));
    shown.inner
}

/// A button in the bar. Its tooltip gives the shortcut that has its label for a meaning.
pub(crate) fn tool(ui: &mut Ui, label: &str, enabled: bool, on: bool) -> Response {
    let button = ui.add_enabled(enabled, Button::new(label).selected(on));
    button.on_hover_ui(|ui| drop(ui.label(keys(ui.ctx(), label.trim_end_matches('…')))))
}

fn menu(ui: &mut Ui, session: Option<&Session>, settings: &Settings, commands: &mut Vec<Command>) {
    ui.set_min_width(240.0);
    ui.spacing_mut().item_spacing.y = 2.0;
    let mut item =
        |ui: &mut Ui, label: &str, meaning: Option<&str>, enabled: bool, command: Command| {
            let keys = meaning.map(|meaning| keys(ui.ctx(), meaning)).unwrap_or_default();
            if ui
                .add_enabled(enabled, Button::new(label).shortcut_text(keys))
                .accessible_name(label)
                .clicked()
            {
                commands.push(command);
            }
        };
    item(ui, "Launcher", Some("Launcher"), true, Command::Launcher);
    item(ui, "Open…", Some("Open"), true, Command::Ask(Purpose::Open));
    if let Some(session) = session {
        item(ui, "Save As…", Some("Save As"), true, Command::Ask(Purpose::SaveAs));
        ui.separator();
        item(
            ui,
            "Take back my turn",
            Some("Take back"),
            session.can_take_back(),
            Command::Table(Order::TakeBack),
        );
        item(ui, "Who sits where", None, !session.is_guided(), Command::Toggle(Page::Seats));
        item(ui, "Review the moves", None, true, Command::Toggle(Page::Review));
        if settings.debug_panel {
            item(ui, "Debug", Some("Debug"), true, Command::Toggle(Page::Debug));
        }
    }
    ui.separator();
    item(ui, "Settings…", Some("Settings"), true, Command::Toggle(Page::Settings));
    item(ui, "Keyboard shortcuts", None, true, Command::Toggle(Page::Shortcuts));
    item(ui, "Quit", Some("Quit"), true, Command::Quit);
}
