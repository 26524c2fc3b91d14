//! The game's screen: the table, and the strips around it.

use egui::{Rect, RichText, Ui, Vec2, vec2};
use parlour_framework::client::Edit;
use parlour_framework::tr;

use super::{Session, animation, curtain};
use crate::client::LocalGame;
use crate::shell::command::{Branch, Command, GameCommand, Page, Purpose};
use crate::shell::notice::strip;
use crate::shell::{layout, online};
use crate::widgets::{Screen, Theme};

/// A game's own table scrolls if it has less room than this.
const SMALLEST_TABLE: Vec2 = vec2(930.0, 540.0);

impl Session {
    /// What lies across the whole window under the bar, above both the table and the drawer.
    pub fn strips(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        self.faults(ui, commands);
        if let Some(table) = self.client.online_mut() {
            online::strips(ui, table);
        }
        let (live, game) = (self.is_live(), self.client.game());
        let command = match (&self.lesson, &mut self.hints) {
            (Some(lesson), _) if game.at().is_none() => {
                lesson.show(ui, game, self.listing.icon, live)
            }
            (_, Some(hints)) => hints.show(ui, &game.info()),
            _ => None,
        };
        commands.extend(command.map(Command::Game));
        commands.extend(self.puzzle.as_ref().and_then(|puzzle| puzzle.show(ui, game)));
        self.ask_about_branch(ui.ctx(), commands);
    }

    pub fn show(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        self.announcer.show(ui, self.client.game());
        self.timeline(ui, commands);
        let (area, paused) = (ui.available_rect_before_wrap(), self.is_paused());
        let awaited = self.awaited();
        match &self.ending {
            Some(ending) if !paused => ending.show(ui, self.way_on(), commands),
            _ => self.play(ui, area),
        }
        let (local, names) = (self.client.local_state(), self.client.game().names());
        let command = match (local.and_then(LocalGame::peeking), awaited.zip(local)) {
            (Some(seat), _) => curtain::while_peeking(ui, area, &names[seat]),
            (_, Some((seat, local))) => curtain::show(ui, area, seat, &local.waiting(), names),
            _ => None,
        };
        if command == Some(GameCommand::LiftCurtain) {
            self.lifted_at = ui.input(|input| input.time);
        }
        commands.extend(command.map(Command::Game));
        if ui.input(|input| input.pointer.secondary_clicked()) && ui.rect_contains_pointer(area) {
            commands.push(GameCommand::Escape.into());
        }
        if paused != self.is_paused() {
            ui.ctx().request_repaint();
        }
    }

    /// The final screen's offer of another game.
    fn way_on(&self) -> (&'static str, Command) {
        match self.client.online().filter(|table| table.my_seat().is_some()) {
            Some(table) if table.sight().rematch.is_some() => {
                (tr!("Join the rematch"), GameCommand::Rematch.into())
            }
            Some(_) => (tr!("Rematch"), GameCommand::Rematch.into()),
            None => (tr!("Play again"), Command::SetUp(self.id())),
        }
    }

    fn play(&mut self, ui: &mut Ui, area: Rect) {
        let (live, table) = (self.is_live(), &mut self.client.table);
        let for_fingers = Screen::of(ui.ctx()).finger_sized;
        let size = if table.fits_any_size(for_fingers) {
            area.size()
        } else {
            area.size().max(SMALLEST_TABLE)
        };
        let mut show = |ui: &mut Ui| {
            let (_, rect) = ui.allocate_space(size);
            let builder = egui::UiBuilder::new().scope_id(egui::Id::unique("table")).max_rect(rect);
            table.show(&mut ui.new_child(builder), live)
        };
        let steps_back = if size == area.size() {
            show(ui)
        } else {
            egui::ScrollArea::both().show(ui, show).inner
        };
        animation::paint(ui.ctx(), area, self.listing.icon);
        if steps_back {
            self.obey(GameCommand::Edit(Edit::Undo));
            ui.ctx().request_repaint();
        }
        // A double click on the curtain must not play the card that was behind it.
        let bounced = ui.input(|input| {
            input.pointer.button_double_clicked(egui::PointerButton::Primary)
                && input.time - self.lifted_at < 0.4
        });
        if !bounced && let Err(reason) = self.client.table.choose() {
            reason.report(ui.ctx());
        }
    }

    fn faults(&self, ui: &mut Ui, commands: &mut Vec<Command>) {
        if let Some(cause) = self.client.unreadable() {
            let bad = Theme::of(ui.ctx()).bad;
            strip(ui, "unreadable", bad, |ui| {
                ui.add(egui::Label::new(RichText::new(cause).color(bad)).truncate())
            });
        }
        let Some(local) = self.client.local_state() else { return };
        if let Some(cause) = local.save_failure() {
            let text = tr!("The game could not be saved, but you can play on. {cause}", cause);
            let other = (tr!("Save it elsewhere…"), Command::Ask(Purpose::SaveAs));
            commands.extend(fault(ui, text, other, GameCommand::RetrySave));
        }
        if let Some(cause) = local.bot_failure() {
            let other = (tr!("Seat someone else"), Command::Toggle(Page::Seats));
            commands.extend(fault(
                ui,
                tr!("The bot made no move. {cause}", cause),
                other,
                GameCommand::RetryBot,
            ));
        }
    }

    fn ask_about_branch(&mut self, ctx: &egui::Context, commands: &mut Vec<Command>) {
        let Some(branch) = self.branch else { return };
        let text = tr!(
            "This game is not over, and a new game from here has the same cards. Whoever plays \
                    it can see every hand, and the order of the deck. Go on only if all players agree."
        );
        let answers = [tr!("Keep the secrets"), tr!("Show everything and play on")];
        if let Some(answer) = layout::question(ctx, tr!("This shows everything"), text, &answers) {
            self.branch = None;
            let agreed = GameCommand::Branch(Branch { agreed: true, ..branch });
            commands.extend((answer == 1).then(|| agreed.into()));
            ctx.request_repaint();
        }
    }
}

/// A red strip that offers to try again, or `other`.
fn fault(ui: &mut Ui, text: String, other: (&str, Command), retry: GameCommand) -> Option<Command> {
    let bad = Theme::of(ui.ctx()).bad;
    strip(ui, other.0, bad, |ui| {
        let text =
            |ui: &mut Ui| ui.add(egui::Label::new(RichText::new(text).color(bad)).truncate());
        let buttons = |ui: &mut Ui| {
            let other = ui.button(other.0).clicked().then_some(other.1);
            other.or(ui.button(tr!("Try again")).clicked().then(|| retry.into()))
        };
        egui::Sides::new().shrink_left().show(ui, text, buttons).1
    })
}
