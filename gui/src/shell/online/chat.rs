//! What is said at a table, and what happens to its seats.

use egui::text::LayoutJob;
use egui::{Key, RichText, ScrollArea, TextEdit, TextFormat, Ui};
use parlour_framework::text::one_line;
use parlour_framework::{Info, tr, trc};
use parlour_server::protocol::limits::CHAT_CHARS;

use super::words;
use crate::online::{Action, OnlineTable};
use crate::widgets::{self, Theme, fonts};

/// Fills `height` with the lines, the newest at the foot, and the field under them.
pub(super) fn show(ui: &mut Ui, info: &Info, table: &mut OnlineTable, height: f32) {
    let area = ScrollArea::vertical().id_salt("chat").auto_shrink(false).stick_to_bottom(true);
    let height = (height - 12.0 - ui.spacing().interact_size.y).max(48.0);
    area.max_height(height)
        .min_scrolled_height(height)
        .animated(false)
        .show(ui, |ui| lines(ui, info, table));
    table.read = table.sight().chat.last().map_or(table.read, |line| line.number);
    if !table.can_chat() {
        ui.weak(tr!("Only the players can write here."));
        return;
    }
    ui.horizontal(|ui| {
        let field = TextEdit::singleline(&mut table.message)
            .hint_text(tr!("Say something"))
            .char_limit(CHAT_CHARS);
        let send = trc!("chat", "Send");
        let width = ui.available_width() - (words::button_width(ui, send) + 12.0).max(62.0);
        let field = widgets::field(ui, tr!("Chat message"), field.desired_width(width));
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if (ui.button(send).clicked() || entered) && !table.message.trim().is_empty() {
            let message = std::mem::take(&mut table.message);
            table.act(Action::Say(message));
            field.request_focus();
        }
    });
}

fn lines(ui: &mut Ui, info: &Info, table: &OnlineTable) {
    let (theme, sight) = (Theme::of(ui.ctx()), table.sight());
    let mut lines: Vec<(u64, LayoutJob)> = Vec::new();
    for line in &sight.chat {
        let mut job = LayoutJob::default();
        let name = trc!("before a line of chat", "{name}: ", name = one_line(&line.name, 40));
        job.append(&name, 0.0, TextFormat::simple(fonts::bold(14.0), theme.ink));
        job.append(
            &one_line(&line.text, CHAT_CHARS),
            0.0,
            TextFormat::simple(fonts::text(14.0), theme.ink),
        );
        lines.push((line.number, job));
    }
    let names = words::names(Some(info), &sight.seats);
    for notice in &sight.notices {
        let bot =
            sight.seats.iter().position(|seat| seat.bot.is_some() && seat.name == notice.name);
        let name = bot.and_then(|at| names.get(at)).unwrap_or(&notice.name);
        let format = TextFormat::simple(fonts::italic(13.0), theme.muted);
        lines.extend(
            words::happening(notice, name)
                .map(|text| (notice.number, LayoutJob::single_section(text, format))),
        );
    }
    lines.sort_by_key(|(number, _)| *number);
    ui.spacing_mut().item_spacing.y = 3.0;
    if lines.is_empty() {
        ui.label(RichText::new(tr!("Nothing has been said yet.")).font(fonts::italic(13.0)).weak());
    }
    for (_, job) in lines {
        ui.add(egui::Label::new(job).wrap());
    }
}
