//! The game's screen: the table, the strips around it, and the game's pages of the drawer.

use egui::{Rect, RichText, Ui, Vec2, vec2};

use super::{Session, curtain};
use crate::shell::command::{Command, Order};
use crate::shell::dialogs::Purpose;
use crate::shell::drawer::{self, Page};
use crate::shell::notice::strip;
use crate::shell::seating;
use crate::shell::teach::{Lesson, Visit, Wish};
use crate::widgets::{self, Theme};

/// A game's own table scrolls if it has less room than this.
const SMALLEST_TABLE: Vec2 = vec2(930.0, 540.0);

impl Session {
    /// What lies across the whole window under the bar, above both the table and the drawer.
    pub fn strips(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        self.faults(ui, commands);
        self.teaching(ui);
    }

    pub fn show(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        self.timeline(ui, commands);
        let (area, paused) = (ui.available_rect_before_wrap(), self.is_paused());
        match &self.ending {
            Some(ending) if !paused => {
                self.history = ending.show(ui, self.game.as_ref(), commands);
            }
            _ => self.play(ui, area),
        }
        if let Some(seat) = self.awaited().filter(|_| self.seen.moment == self.moment())
            && curtain::show(ui, area, seat, &self.seen.names)
        {
            (self.ready, self.lifted) = (Some(seat), ui.input(|input| input.time));
        }
        if self.seen.moment != self.moment() || paused != self.is_paused() {
            ui.ctx().request_repaint();
        }
    }

    fn play(&mut self, ui: &mut Ui, area: Rect) {
        // What a strip or the drawer has just changed is not yet in the table's sight.
        let live = self.is_live() && self.seen.moment == self.moment();
        let size = if self.generic { area.size() } else { area.size().max(SMALLEST_TABLE) };
        let mut table = |ui: &mut Ui| {
            let (_, rect) = ui.allocate_space(size);
            let builder = egui::UiBuilder::new().scope_id(egui::Id::unique("table")).max_rect(rect);
            self.table.show(&mut ui.new_child(builder), &self.seen, live)
        };
        let steps_back = if size == area.size() {
            table(ui)
        } else {
            egui::ScrollArea::both().show(ui, table).inner
        };
        if steps_back {
            self.obey(ui.ctx(), Order::Undo);
            ui.ctx().request_repaint();
        }
        // A double click on the curtain must not play the card that was behind it.
        let bounced = ui.input(|input| {
            input.pointer.button_double_clicked(egui::PointerButton::Primary)
                && input.time - self.lifted < 0.4
        });
        if !bounced {
            self.choices.make(self.game.as_mut(), |game| self.table.play(ui.ctx(), game));
        }
    }

    fn faults(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let bad = Theme::of(ui.ctx()).bad;
        let fault = |ui: &mut Ui,
                     name: &str,
                     text: String,
                     other: (&str, Command),
                     commands: &mut Vec<Command>| {
            strip(ui, name, bad, |ui| {
                let text = |ui: &mut Ui| {
                    ui.add(egui::Label::new(RichText::new(text).color(bad)).truncate())
                };
                let buttons = |ui: &mut Ui| {
                    commands.extend(ui.button(other.0).clicked().then_some(other.1));
                    ui.button("Try again").clicked()
                };
                egui::Sides::new().shrink_left().show(ui, text, buttons).1
            })
        };
        if let Some(cause) = &self.autosave.failure {
            let text = format!("The game could not be saved, but you can play on. {cause}");
            if fault(
                ui,
                "unsaved",
                text,
                ("Save it elsewhere…", Command::Ask(Purpose::SaveAs)),
                commands,
            ) {
                self.settled = None;
            }
        }
        if let Some(cause) = &self.bots.failure {
            let text = format!("The bot made no move. {cause}");
            if fault(
                ui,
                "no move",
                text,
                ("Seat someone else", Command::Toggle(Page::Seats)),
                commands,
            ) {
                self.bots.failure = None;
            }
        }
    }

    fn teaching(&mut self, ui: &mut Ui) {
        let live = self.is_live();
        let wish = match (&mut self.lesson, &mut self.hints) {
            (Some(lesson), _) if self.history.is_none() => {
                lesson.show(ui, self.game.as_ref(), &self.listing, live)
            }
            (_, Some(hints)) => hints.show(ui, self.game.as_ref()),
            _ => None,
        };
        match wish {
            Some(Wish::Play(line)) => {
                self.choices.make_move(self.game.as_mut(), &line);
                self.hints = None;
            }
            Some(Wish::Close) => {
                Lesson::erase(self.game.as_mut());
                (self.lesson, self.hints) = (None, None);
            }
            Some(Wish::Turned) => {}
            None => return,
        }
        self.settled = None;
    }

    pub fn page(&mut self, ui: &mut Ui, page: Page, commands: &mut Vec<Command>) {
        match page {
            Page::Log => {
                widgets::log(ui, &self.seen.log, &self.seen.names, self.seen.moment.viewer)
            }
            Page::Seats => drawer::scrolling(ui, |ui| self.seats(ui, commands)),
            Page::Debug => self.debug.show(ui, self.game.as_mut()),
            Page::Review => drawer::scrolling(ui, |ui| self.reviewing(ui, commands)),
            _ => {}
        }
    }

    /// Changes wait for a button, so that no hand is shown on the way to the seating that is meant.
    fn seats(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let seated = self.game.players();
        let players = self.reseating.get_or_insert_with(|| seated.clone());
        seating::show(ui, players);
        ui.weak("A person who takes a seat will see its hand.");
        if ui
            .add_enabled(
                *players != seated,
                widgets::primary(Theme::of(ui.ctx()), "Take these seats"),
            )
            .clicked()
        {
            self.game.set_players(self.reseating.take().unwrap_or(seated));
            (self.ready, self.hints, self.bots) = Default::default();
            commands.push(Command::Toggle(Page::Seats));
        }
    }

    fn reviewing(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        match self.review.show(ui, self.game.as_ref(), self.scope(), self.foreign, self.history) {
            Some(Visit::Look { moves, eyes }) => (self.history, self.eyes) = (Some(moves), eyes),
            Some(Visit::TryAgain { moves, seat }) => {
                commands.push(Command::Start(self.branch(moves, Some(seat))))
            }
            None => {}
        }
    }
}
