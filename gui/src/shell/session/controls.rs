//! The game's part of the top bar, and what its buttons and keys do.

use egui::{RichText, Ui};

use super::choices::start_of_turn;
use super::{HINTS, Session};
use crate::shell::bar::tool;
use crate::shell::command::{Command, Order, keys};
use crate::shell::drawer::Page;
use crate::shell::teach::Hints;
use crate::widgets::{self, Theme, fonts};

impl Session {
    fn can_undo(&self) -> bool {
        self.table.can_step_back() || (self.is_live() && self.game.can_undo())
    }

    fn allows_hints(&self) -> bool {
        self.game.extra().get(HINTS) != Some(&false.into()) && self.lesson.is_none()
    }

    /// Where a lone person's last turn began.
    fn turn_to_take_back(&self) -> Option<usize> {
        let [alone] = self.people()[..] else { return None };
        start_of_turn(self.game.as_ref(), alone)
    }

    pub fn can_take_back(&self) -> bool {
        self.turn_to_take_back().is_some()
    }

    pub fn obey(&mut self, ctx: &egui::Context, order: Order) {
        let (live, moves) = (self.is_live(), self.game.move_count());
        match order {
            Order::Undo | Order::Escape if self.table.can_step_back() => self.table.step_back(),
            Order::Escape | Order::History if self.history.is_some() => self.history = None,
            Order::Escape | Order::Hint if self.hints.is_some() => self.hints = None,
            Order::Undo | Order::Escape if live => self.choices.undo(self.game.as_mut()),
            Order::Redo if live => self.choices.redo(self.game.as_mut()),
            Order::EndTurn if live && self.game.awaits_confirmation() => {
                self.choices
                    .make(self.game.as_mut(), |game| usize::from(game.play_step(0).is_ok()));
            }
            Order::LiftCurtain if let Some(seat) = self.awaited() => self.ready = Some(seat),
            Order::TakeBack if let Some(start) = self.turn_to_take_back() => {
                self.game.take_back_to(start);
                (self.history, self.hints, self.bots) = Default::default();
            }
            Order::Hint if live && self.allows_hints() => {
                self.hints = Hints::ask(ctx, self.game.as_ref())
            }
            Order::History => self.history = Some(moves),
            Order::Earlier => self.history = Some(self.history.unwrap_or(moves).saturating_sub(1)),
            Order::Later => self.history = self.history.map(|at| moves.min(at + 1)),
            _ => {}
        }
    }

    /// The bar's buttons, from right to left.
    pub fn controls(&self, ui: &mut Ui, drawer: Option<Page>, commands: &mut Vec<Command>) {
        let live = self.is_live();
        let mut button = |ui: &mut Ui, label: &str, enabled: bool, on: bool, command: Command| {
            let response = tool(ui, label, enabled, on);
            widgets::landmark(ui, response.rect, label);
            commands.extend(response.clicked().then_some(command));
        };
        button(ui, "Rules", true, drawer == Some(Page::Rules), Command::Toggle(Page::Rules));
        button(ui, "History", true, self.history.is_some(), Command::Table(Order::History));
        button(ui, "Log", true, drawer == Some(Page::Log), Command::Toggle(Page::Log));
        if self.allows_hints() {
            button(ui, "Hint", live, self.hints.is_some(), Command::Table(Order::Hint));
        }
        ui.add(egui::Separator::default().shrink(9.0).spacing(12.0));
        button(ui, "Redo", live && self.game.can_redo(), false, Command::Table(Order::Redo));
        button(ui, "Undo", self.can_undo(), false, Command::Table(Order::Undo));
        if live && self.game.awaits_confirmation() {
            ui.add_space(6.0);
            let end = ui.add_sized([104.0, 26.0], widgets::primary(&Theme::DARK, "End Turn"));
            widgets::landmark(ui, end.rect, "End Turn");
            commands.extend(
                end.on_hover_text(keys(ui.ctx(), "End the turn"))
                    .clicked()
                    .then_some(Command::Table(Order::EndTurn)),
            );
        }
    }

    /// The stage, and whose turn it is.
    pub fn status(&self, ui: &mut Ui) {
        ui.add_space(12.0);
        ui.label(RichText::new(&self.seen.stage).color(Theme::DARK.muted));
        ui.add_space(16.0);
        let Some(seat) = self.seen.to_move else { return };
        let name = &self.seen.names[seat];
        widgets::seat_badge(ui, seat, &self.seen.names);
        ui.add_space(4.0);
        let status = if self.bot_may_move() {
            format!("{name} is thinking…")
        } else {
            format!("{name} to move")
        };
        ui.add(egui::Label::new(RichText::new(status).font(fonts::bold(14.5))).truncate());
    }
}
