//! The game's part of the top bar.

use egui::{Button, Label, RichText, Role, Ui, Vec2, WidgetInfo, vec2};
use parlour_framework::client::Edit;
use parlour_framework::{Seat, tr, trc};

use super::Session;
use crate::shell::bar::{self, BarContents, item};
use crate::shell::command::{Command, GameCommand, Page, Purpose};
use crate::shell::layout::text_width;
use crate::shell::online;
use crate::widgets::{self, Form, Screen, Theme, fonts};

impl Session {
    fn can_edit(&self, edit: Edit) -> bool {
        self.is_live() && self.client.game().can_edit(edit)
    }

    /// The bar's switches from its far end, each with whether a phone keeps it in the menu.
    fn switches(&mut self, drawer: Option<Page>) -> Vec<(Tool, bool)> {
        let page = |id, name: &str, page| Tool {
            on: drawer == Some(page),
            ..Tool::new(id, name, true, Command::Toggle(page))
        };
        let mut tools = vec![(page("rules", tr!("Rules"), Page::Rules), true)];
        if self.client.local_state().is_some() {
            let history = Tool::new("history", tr!("History"), true, GameCommand::History.into());
            tools.push((Tool { on: self.client.game().at().is_some(), ..history }, true));
        }
        if let Some(table) = self.client.online() {
            let name = match table.unread() {
                0 => trc!("online", "Table").to_owned(),
                unread => tr!("Table ({unread})", unread),
            };
            tools.push((page("table", &name, Page::Table), false));
        }
        let is_crowded = self.client.online().is_some() && self.allows_hints();
        let news = self.news().count() * usize::from(self.is_live());
        tools.push((Tool { count: news, ..page("log", tr!("Log"), Page::Log) }, is_crowded));
        if self.allows_hints() {
            let hint = Tool::new("hint", tr!("Hint"), self.is_live(), GameCommand::Hint.into());
            tools.push((Tool { on: self.hints.is_some(), ..hint }, false));
        }
        tools
    }

    fn undo(&self) -> Tool {
        let enabled = self.client.table.can_step_back() || self.can_edit(Edit::Undo);
        Tool::new("undo", tr!("Undo"), enabled, GameCommand::Edit(Edit::Undo).into())
    }

    fn redo(&mut self) -> Tool {
        let can_restore =
            self.is_live() && self.client.local().is_some_and(|local| local.can_restore_turn());
        let enabled = can_restore || self.can_edit(Edit::Redo);
        Tool::new("redo", tr!("Redo"), enabled, GameCommand::Edit(Edit::Redo).into())
    }

    /// End Turn takes the place of the switches, so that Undo stays where it is, and well away.
    fn phone_tools(&mut self, ui: &mut Ui, drawer: Option<Page>, commands: &mut Vec<Command>) {
        let is_upright = Screen::of(ui.ctx()).form == Form::Upright;
        let start = ui.available_size();
        if self.can_edit(Edit::Confirm) {
            end_turn(ui, vec2(if is_upright { 96.0 } else { 0.0 }, 0.0), commands);
        } else {
            let tools = self.switches(drawer).into_iter().filter(|(_, is_in_menu)| !is_in_menu);
            tools.for_each(|(tool, _)| tool.show(ui, commands));
        }
        let taken = (start - ui.available_size()).max_elem();
        ui.add_space((116.0 - taken).max(0.0));
        self.undo().show(ui, commands);
    }

    /// Whose turn it is and the stage, in two short lines, or in a rail only the mover's badge.
    fn phone_status(&self, ui: &mut Ui) {
        let (game, online) = (self.client.game(), self.client.online());
        let (mover, stage) = (game.shown_to_move(), game.stage());
        let stage = RichText::new(stage).size(12.5).color(Theme::DARK.muted);
        ui.spacing_mut().interact_size.y = 18.0;
        let Some(seat) = mover else { return drop(ui.add(Label::new(stage).wrap())) };
        let badge = widgets::seat_badge(ui, seat, game.names());
        let clocks = |ui: &mut Ui| online.inspect(|table| online::clocks(ui, table, seat));
        if Screen::of(ui.ctx()).form == Form::Sideways {
            badge.widget_info(|| WidgetInfo::labeled(Role::Label, true, self.whose_turn(seat)));
            ui.vertical_centered(|ui| (ui.add(Label::new(stage).wrap()), clocks(ui)));
            return;
        }
        ui.add_space(4.0);
        let (_, lines) = ui.allocate_space(vec2(ui.available_width(), 38.0));
        widgets::region(ui, lines, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let turn = RichText::new(self.whose_turn(seat)).font(fonts::bold(14.0));
            ui.add(Label::new(turn).truncate());
            if online.is_some_and(|table| table.time_left(seat).is_some()) {
                ui.horizontal(clocks);
            } else {
                ui.add(Label::new(stage).truncate());
            }
        });
    }

    fn whose_turn(&self, seat: Seat) -> String {
        let name = &self.client.game().names()[seat];
        if self.bot_may_move() {
            tr!("{name} is thinking…", name)
        } else {
            tr!("{name} to move", name)
        }
    }
}

/// A button of the bar.
struct Tool {
    /// What a lesson calls it.
    id: &'static str,
    name: String,
    enabled: bool,
    on: bool,
    /// A figure for its corner, if that is more than 1.
    count: usize,
    command: Command,
}

impl Tool {
    fn new(id: &'static str, name: &str, enabled: bool, command: Command) -> Self {
        Self { id, name: name.to_owned(), enabled, on: false, count: 0, command }
    }

    fn show(self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let (mut words, mut width) =
            (RichText::new(&self.name), text_width(ui, &self.name, fonts::text(14.5)));
        // A long word is not broken in the rail, and at the foot it leaves room for the stage.
        let room = match Screen::of(ui.ctx()).form {
            Form::Sideways => ui.available_width() - 2.0,
            Form::Upright => 40.0,
            _ => f32::INFINITY,
        };
        if width > room {
            words = words.size(widgets::SMALLEST_TEXT);
            width *= widgets::SMALLEST_TEXT / 14.5;
        }
        let button = Button::new(words).selected(self.on);
        let shown =
            ui.add_enabled_ui(self.enabled, |ui| bar::tool(ui, button, self.command, commands));
        if self.count > 1 {
            let across = (width / 2.0 + 7.0).min(shown.inner.rect.width() / 2.0 - 2.0).max(18.0);
            let (corner, fill) =
                (shown.inner.rect.center() + vec2(across, -8.0), Theme::DARK.accent);
            ui.painter().circle_filled(corner, 8.0, fill);
            let (count, ink) = (self.count.min(99), widgets::ink_on(fill));
            ui.painter().text(corner, egui::Align2::CENTER_CENTER, count, fonts::bold(12.0), ink);
        }
        widgets::landmark_with_id(ui, shown.inner.rect, self.id, &self.name);
    }
}

fn end_turn(ui: &mut Ui, least: Vec2, commands: &mut Vec<Command>) {
    let button = widgets::primary(&Theme::DARK, tr!("End Turn")).min_size(least);
    let shown = bar::tool(ui, button, GameCommand::Edit(Edit::Confirm).into(), commands);
    widgets::landmark_with_id(ui, shown.rect, "end-turn", tr!("End Turn"));
}

impl BarContents for Session {
    fn tools(&mut self, ui: &mut Ui, drawer: Option<Page>, commands: &mut Vec<Command>) {
        if Screen::of(ui.ctx()).is_phone() {
            return self.phone_tools(ui, drawer, commands);
        }
        self.switches(drawer).into_iter().for_each(|(tool, _)| tool.show(ui, commands));
        ui.add(egui::Separator::default().shrink(9.0).spacing(12.0));
        if ui.available_width() > 860.0 {
            let command = GameCommand::Edit(Edit::Reset).into();
            Tool::new("reset", trc!("the turn", "Reset"), self.can_edit(Edit::Reset), command)
                .show(ui, commands);
        }
        self.redo().show(ui, commands);
        self.undo().show(ui, commands);
        if self.can_edit(Edit::Confirm) {
            ui.add_space(if Screen::of(ui.ctx()).finger_sized { 20.0 } else { 6.0 });
            end_turn(ui, vec2(106.0, 26.0), commands);
        }
    }

    fn is_game(&self) -> bool {
        true
    }

    /// The title, the stage, and whose turn it is.
    fn status(&self, ui: &mut Ui) {
        if Screen::of(ui.ctx()).is_phone() {
            return self.phone_status(ui);
        }
        // In a narrow window, whose turn it is matters more than the title.
        if ui.available_width() > 560.0 {
            bar::title(ui, self.title());
        }
        let game = self.client.game();
        ui.add_space(12.0);
        ui.label(RichText::new(game.stage()).color(Theme::DARK.muted));
        ui.add_space(16.0);
        let Some(seat) = game.shown_to_move() else { return };
        widgets::seat_badge(ui, seat, game.names());
        ui.add_space(4.0);
        ui.add(Label::new(RichText::new(self.whose_turn(seat)).font(fonts::bold(14.5))).truncate());
        if let Some(table) = self.client.online() {
            online::clocks(ui, table, seat);
            if table.my_seat().is_none() {
                ui.add_space(12.0);
                ui.label(RichText::new(tr!("You are watching")).color(Theme::DARK.muted));
            }
        }
    }

    fn menu(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        if Screen::of(ui.ctx()).is_phone() {
            let tools = self.switches(None).into_iter().filter(|(_, is_in_menu)| *is_in_menu);
            for tool in tools.map(|(tool, _)| tool).chain([self.redo()]) {
                item(ui, &tool.name, tool.enabled, tool.command, commands);
            }
        }
        let can_take_back = self.client.local().map(|local| local.can_take_back());
        if can_take_back.is_some() {
            item(ui, tr!("Save As…"), true, Command::Ask(Purpose::SaveAs), commands);
        }
        if self.client.online().is_some() {
            item(ui, tr!("My tables"), true, Command::Lobby(None), commands);
        } else if self.listing.entry.plays_online() {
            let enabled = self.ending.is_none() && self.lesson.is_none();
            item(ui, tr!("Go on online…"), enabled, GameCommand::GoOnline.into(), commands);
        }
        ui.separator();
        for (label, edit) in
            [(tr!("Cancel the action"), Edit::Cancel), (tr!("Reset the turn"), Edit::Reset)]
        {
            item(ui, label, self.can_edit(edit), GameCommand::Edit(edit).into(), commands);
        }
        if let Some(enabled) = can_take_back {
            item(ui, tr!("Take back my turn"), enabled, GameCommand::TakeBack.into(), commands);
            for (label, page) in
                [(tr!("Who sits where"), Page::Seats), (tr!("Review the moves"), Page::Review)]
            {
                item(ui, label, self.has_page(page), Command::Toggle(page), commands);
            }
        }
    }
}
