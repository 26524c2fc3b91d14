//! The slim bar of every screen, and its menu. It runs along the top, but on an upright phone a
//! game has it at the foot, under the thumb, and on a sideways one it stands at the left.

use egui::{Align, Button, Color32, Frame, Layout, Margin, Panel, Response, Stroke, Ui};
use parlour_framework::tr;

use super::command::{Command, Page, Purpose};
use super::shortcuts::keys;
use crate::widgets::{self, Form, Screen, Theme, heading};

/// The bar is walnut in both themes.
const WALNUT: Color32 = Color32::from_rgb(0x2e, 0x22, 0x19);

/// What a screen puts in the bar. The defaults are for a screen with no game.
pub(crate) trait BarContents {
    /// The buttons, from the bar's far end.
    fn tools(&mut self, ui: &mut Ui, drawer: Option<Page>, commands: &mut Vec<Command>) {
        let settings = Command::Toggle(Page::Settings);
        tool(
            ui,
            Button::new(tr!("Settings")).selected(drawer == Some(Page::Settings)),
            settings,
            commands,
        );
        if !Screen::of(ui.ctx()).is_phone() {
            tool(ui, Button::new(tr!("Open a record…")), Command::Ask(Purpose::Open), commands);
            tool(ui, Button::new(tr!("Results")), Command::Results, commands);
        }
    }

    /// The words beside the menu.
    fn status(&self, ui: &mut Ui) {
        if Screen::of(ui.ctx()).form != Form::Sideways {
            title(ui, "Parlour");
        }
    }

    /// The screen's own part of the menu.
    fn menu(&mut self, _ui: &mut Ui, _commands: &mut Vec<Command>) {}

    fn is_game(&self) -> bool {
        false
    }
}

pub(crate) struct NoGame;

impl BarContents for NoGame {}

pub(crate) fn show(
    ui: &mut Ui,
    contents: &mut dyn BarContents,
    drawer: Option<Page>,
    offers_debug: bool,
    commands: &mut Vec<Command>,
) {
    let screen = Screen::of(ui.ctx());
    let (is_rail, is_foot) =
        (screen.form == Form::Sideways, screen.form == Form::Upright && contents.is_game());
    let (bar, margin, far, near) = if is_rail {
        let [far, near] = [Layout::bottom_up, Layout::top_down].map(|way| way(Align::Center));
        let bar = Panel::left("rail").exact_size(70.0);
        (bar, Margin::same(3), far.with_cross_justify(true), near.with_cross_justify(true))
    } else {
        let bar = if is_foot { Panel::bottom("foot") } else { Panel::top("bar") };
        let bar = bar.exact_size(if screen.finger_sized { 50.0 } else { 36.0 });
        let [far, near] =
            [Layout::right_to_left, Layout::left_to_right].map(|way| way(Align::Center));
        (bar, Margin::symmetric(6, 0), far, near)
    };
    let frame = Frame::new().fill(WALNUT).inner_margin(margin);
    let shown = bar.resizable(false).show_separator_line(false).frame(frame).show(ui, |ui| {
        Theme::DARK.dress(ui.style_mut());
        let resting = &mut ui.visuals_mut().widgets.inactive;
        (resting.weak_bg_fill, resting.bg_stroke.color) =
            (Color32::TRANSPARENT, Color32::TRANSPARENT);
        ui.spacing_mut().item_spacing = egui::Vec2::splat(2.0);
        if is_rail {
            ui.spacing_mut().button_padding.x = 0.0;
        }
        ui.with_layout(far, |ui| {
            contents.tools(ui, drawer, commands);
            ui.with_layout(near, |ui| {
                ui.shrink_clip_rect(ui.max_rect());
                menu_button(ui, contents, offers_debug, commands);
                ui.add_space(if screen.is_phone() { 2.0 } else { 8.0 });
                contents.status(ui);
            });
        });
    });
    let (rect, brass) = (shown.response.rect.shrink(0.5), Stroke::new(1.0, Theme::LIGHT.brass));
    match (is_rail, is_foot) {
        (true, _) => ui.painter().vline(rect.right(), rect.y_range(), brass),
        (_, true) => ui.painter().hline(rect.x_range(), rect.top(), brass),
        _ => ui.painter().hline(rect.x_range(), rect.bottom(), brass),
    };
}

pub(crate) fn title(ui: &mut Ui, title: &str) {
    ui.label(heading(title, 16.0).color(Theme::DARK.accent));
}

/// A button in the bar. Its tooltip gives the command's keys.
pub(crate) fn tool(
    ui: &mut Ui,
    button: Button<'_>,
    command: Command,
    commands: &mut Vec<Command>,
) -> Response {
    let mut response = ui.add(button);
    if let Some(keys) = keys(ui.ctx(), &command) {
        response = response.on_hover_text(keys);
    }
    let is_meant =
        if command.binds() { widgets::deliberate(&response) } else { response.clicked() };
    commands.extend(is_meant.then_some(command));
    response
}

/// A line of the menu.
pub(crate) fn item(
    ui: &mut Ui,
    label: &str,
    enabled: bool,
    command: Command,
    commands: &mut Vec<Command>,
) {
    let keys = keys(ui.ctx(), &command).filter(|_| !Screen::of(ui.ctx()).touch);
    let button = Button::new(label).shortcut_text(keys.unwrap_or_default());
    commands.extend(
        ui.add_enabled(enabled, button).accessible_name(label).clicked().then_some(command),
    );
}

fn menu_button(
    ui: &mut Ui,
    contents: &mut dyn BarContents,
    offers_debug: bool,
    commands: &mut Vec<Command>,
) {
    let screen = Screen::of(ui.ctx());
    let sign = if screen.is_phone() {
        egui::RichText::new("☰").size(20.0)
    } else {
        format!("☰  {}", tr!("Menu")).into()
    };
    let button = ui.add(widgets::short_button(ui, sign)).accessible_name(tr!("Menu"));
    if screen.is_phone() {
        widgets::stands_for(ui, button.rect, tr!("Menu"), &["#rules", "#history", "#redo"]);
    }
    egui::Popup::menu(&button).show(|ui| {
        let most = ui.ctx().content_rect().height() - 80.0;
        let scroll = egui::ScrollArea::vertical().max_height(most).min_scrolled_height(most);
        scroll.show(ui, |ui| menu(ui, contents, offers_debug, commands));
    });
}

fn menu(
    ui: &mut Ui,
    contents: &mut dyn BarContents,
    offers_debug: bool,
    commands: &mut Vec<Command>,
) {
    let screen = Screen::of(ui.ctx());
    ui.set_min_width(240.0);
    ui.spacing_mut().item_spacing.y = if screen.finger_sized { 0.0 } else { 2.0 };
    item(ui, tr!("Launcher"), true, Command::Launcher, commands);
    item(ui, tr!("My results"), true, Command::Results, commands);
    item(ui, tr!("Open…"), true, Command::Ask(Purpose::Open), commands);
    contents.menu(ui, commands);
    if offers_debug {
        item(ui, tr!("Debug"), true, Command::Toggle(Page::Debug), commands);
    }
    ui.separator();
    item(ui, tr!("Settings…"), true, Command::Toggle(Page::Settings), commands);
    if !screen.touch {
        item(ui, tr!("Keyboard shortcuts"), true, Command::Toggle(Page::Shortcuts), commands);
    }
    if !crate::platform::IN_BROWSER {
        item(ui, tr!("Quit"), true, Command::Quit, commands);
    }
}
