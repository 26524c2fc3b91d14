//! The lobby's list of my identities, each of which can be moved to another device or forgotten.

use egui::{Button, RichText, Ui};
use parlour_framework::{tr, trc};

use super::share;
use crate::net::{Client, Link};
use crate::online::{Online, TableList};
use crate::shell::layout::{beside_or_under, explain};
use crate::widgets::Theme;

#[derive(Default)]
pub(super) struct MyServers {
    /// The identity whose link is on show.
    moving: Option<Client>,
    /// The one whose removal awaits a yes.
    forgetting: Option<Client>,
}

impl MyServers {
    pub fn show(&mut self, ui: &mut Ui, online: &mut Online) {
        let mut forgotten = None;
        for list in online.my_tables() {
            if self.identity(ui, list, online) {
                forgotten = Some(list.client.clone());
            }
        }
        if let Some(identity) = forgotten {
            online.forget(&identity);
        }
    }

    /// True when it is to be forgotten.
    fn identity(&mut self, ui: &mut Ui, list: &TableList, online: &Online) -> bool {
        let (client, theme) = (&list.client, Theme::of(ui.ctx()));
        let server = client.origin().short();
        let (is_moving, is_forgetting) =
            (self.moving.as_ref() == Some(client), self.forgetting.as_ref() == Some(client));
        let name = |ui: &mut Ui| ui.add(egui::Label::new(server).truncate());
        egui::Sides::new().shrink_left().show(ui, name, |ui| {
            let forget = Button::new(RichText::new(trc!("server", "Forget")).weak())
                .frame_when_inactive(false)
                .selected(is_forgetting);
            if ui.add(forget).accessible_name(tr!("Forget {server}", server)).clicked() {
                self.forgetting = (!is_forgetting).then(|| client.clone());
            }
            let moving = ui.add(Button::new(tr!("Use another device")).selected(is_moving));
            if moving.accessible_name(tr!("Use another device on {server}", server)).clicked() {
                self.moving = (!is_moving).then(|| client.clone());
            }
        });
        if let Some(failure) = &list.failure {
            explain(ui, &failure.to_string());
        }
        if let Some(token) = client.token().filter(|_| is_moving) {
            let link = Link::Identity {
                origin: online.shared_origin(client.origin()),
                token: token.clone(),
            };
            beside_or_under(ui, |ui| {
                share::qr_code(ui, &link, 170.0);
                ui.vertical(|ui| {
                    let warning = tr!("Paste this into Play online on your other device. Whoever has it can play as you.");
                    ui.colored_label(theme.bad, warning);
                    share::link(ui, &link, tr!("Copy my identity's link"));
                });
            });
        }
        let lose = RichText::new(tr!("Forget it, and lose my seats there")).color(theme.bad);
        is_forgetting && ui.button(lose).clicked()
    }
}
