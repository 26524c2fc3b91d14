//! A game's box on a screen for fingers: its picture beside its name, over its buttons.

use egui::{Label, RichText, Ui, vec2};
use parlour_framework::language::translated;
use parlour_framework::tr;

use crate::listing::Listing;
use crate::shell::picture;
use crate::widgets::{self, Theme};

/// `players` says how many can play, and `offers` adds the buttons.
pub(super) fn show(ui: &mut Ui, game: &Listing, players: &str, offers: impl FnOnce(&mut Ui)) {
    let (theme, info) = (Theme::of(ui.ctx()), &game.entry.info);
    widgets::panel(theme).inner_margin(10).shadow(theme.shadow()).show(ui, |ui| {
        ui.take_available_width();
        let (whole, text) = (ui.available_width(), translated(info.description));
        let cover_width = (whole * 0.35).min(190.0);
        let text = tr!("{players}. {description}", players, description = text);
        let (font, room) = (widgets::fonts::text(13.5), whole - cover_width - 10.0);
        let mut job = egui::text::LayoutJob::simple(text, font, theme.muted, room);
        job.wrap.max_rows = 6;
        let about = ui.painter().layout_job(job);
        let (_, head) = ui.allocate_space(vec2(whole, (about.size().y + 24.0).max(96.0)));
        let (cover, words) = head.split_left_right_at_x(head.left() + cover_width);
        picture::paint(ui.painter(), cover.with_max_y(cover.top() + 96.0), game);
        widgets::region(ui, words.with_min_x(words.left() + 10.0), |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.add(Label::new(widgets::heading(translated(info.name), 18.0)).truncate());
            ui.label(about);
        });
        ui.horizontal_wrapped(|ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            ui.spacing_mut().button_padding.x = 10.0;
            offers(ui);
        });
        if !info.credit.is_empty() {
            ui.label(
                RichText::new(translated(info.credit)).font(widgets::fonts::italic(12.0)).weak(),
            );
        }
    });
}
