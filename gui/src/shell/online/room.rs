//! The screen where a table's seats fill.

use egui::{Button, RichText, Ui, vec2};
use parlour_framework::language::translated;
use parlour_framework::{Info, tr, trn};

use super::{chat, panel, seats, share, terms};
use crate::online::{Action, OnlineTable};
use crate::shell::command::Command;
use crate::shell::layout::{beside_or_under, card, column, two_columns};
use crate::widgets::{self, Theme};

pub(crate) struct Room {
    pub table: OnlineTable,
    pub info: Info,
    /// Whether deleting the table awaits a yes.
    deleting: bool,
}

impl Room {
    pub fn new(table: OnlineTable, info: Info) -> Self {
        Self { table, info, deleting: false }
    }

    pub fn show(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        panel::strips(ui, &mut self.table);
        let free = self.table.sight().seats.iter().filter(|seat| !seat.taken).count();
        column(ui, 1060.0, 640.0, |ui| {
            ui.vertical_centered(|ui| {
                ui.label(widgets::heading(translated(self.info.name), 28.0));
                ui.label(trn!(
                    "Waiting for {n} player. Play begins when the last seat is taken.",
                    "Waiting for {n} players. Play begins when the last seat is taken.",
                    n = free
                ));
            });
            ui.add_space(10.0);
            two_columns(ui, |ui, is_first| {
                if is_first { self.invitation(ui, commands) } else { self.company(ui) }
            });
        });
    }

    fn invitation(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let link = self.table.link();
        card(ui, tr!("Send your friends this link"), |ui| {
            beside_or_under(ui, |ui| {
                share::qr_code(ui, &link, 170.0);
                ui.add_space(6.0);
                ui.vertical(|ui| {
                    share::link(ui, &link, tr!("Copy the table's link"));
                    let how = tr!("They paste it into Play online. Once the seats are taken, it lets others watch.");
                    ui.label(RichText::new(how).size(13.0).weak());
                });
            });
        });
        card(ui, tr!("The terms"), |ui| {
            terms::options(ui, &self.info, self.table.sight());
            terms::show(ui, &mut self.table);
            terms::stacked_warning(ui, self.table.sight());
        });
        ui.horizontal_wrapped(|ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            let button = |ui: &mut Ui, text: RichText| {
                ui.add(Button::new(text).min_size(vec2(0.0, 30.0))).clicked()
            };
            commands.extend(
                button(ui, tr!("Back to my tables").into()).then_some(Command::Lobby(None)),
            );
            commands.extend(
                button(ui, tr!("How to play").into()).then_some(Command::Teach(self.info.id)),
            );
            if self.deleting {
                self.deleting = !button(ui, tr!("Keep the table").into());
                if button(
                    ui,
                    RichText::new(tr!("Delete it for everyone")).color(Theme::of(ui.ctx()).bad),
                ) {
                    self.table.act(Action::Delete);
                }
            } else if self.table.sight().maker {
                self.deleting = button(ui, tr!("Delete the table").into());
            }
        });
    }

    fn company(&mut self, ui: &mut Ui) {
        card(ui, tr!("Seats"), |ui| seats::show(ui, &self.info, &mut self.table));
        let height = (400.0 - 44.0 * self.table.sight().seats.len() as f32).max(130.0);
        card(ui, tr!("Chat"), |ui| chat::show(ui, &self.info, &mut self.table, height));
    }
}
