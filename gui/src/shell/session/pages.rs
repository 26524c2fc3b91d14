//! The game's pages of the drawer.

use egui::Ui;
use parlour_framework::tr;

use super::Session;
use crate::shell::command::{Command, GameCommand, Page};
use crate::shell::{drawer, online, seating};
use crate::widgets::{self, Theme};

impl Session {
    pub fn has_page(&self, page: Page) -> bool {
        let is_local = self.client.local_state().is_some();
        match page {
            Page::Seats => is_local && self.lesson.is_none() && self.ending.is_none(),
            Page::Review | Page::Debug => is_local,
            Page::Table => self.client.online().is_some(),
            _ => true,
        }
    }

    pub fn page(&mut self, ui: &mut Ui, page: Page, commands: &mut Vec<Command>) {
        match page {
            Page::Log => self.recap(ui, commands),
            Page::Seats => drawer::scrolling(ui, |ui| self.seats(ui, commands)),
            Page::Table if let Some(table) = self.client.online_mut() => {
                online::page(ui, &self.listing.entry.info, table)
            }
            Page::Debug => self.debug.show(ui, &mut self.client),
            Page::Review => drawer::scrolling(ui, |ui| {
                commands.extend(self.review.show(ui, &mut self.client).map(Command::Game));
            }),
            _ => {}
        }
    }

    /// Changes wait for a button, so that no bot moves on the way to the seating that is meant.
    fn seats(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let seated = self.client.game().players();
        let players = self.reseating.get_or_insert_with(|| seated.to_vec());
        let program = self.client.platform().jobs.has_program();
        seating::show(ui, &self.listing.entry.info, program, players, None);
        ui.weak(tr!(
            "A hand that passes to a person stays behind the curtain until they are ready."
        ));
        let button = widgets::primary(Theme::of(ui.ctx()), tr!("Take these seats"));
        if ui.add_enabled(players != seated && self.ending.is_none(), button).clicked() {
            commands
                .extend(self.reseating.take().map(|players| GameCommand::Reseat(players).into()));
            commands.push(Command::Toggle(Page::Seats));
        }
    }
}
