//! The layout that the screens share.

use egui::{Align, Color32, FontId, Layout, Margin, Rect, RichText, Ui, UiBuilder, vec2};
use parlour_framework::language::translated;
use parlour_framework::{Info, tr};

use crate::widgets::{self, Screen, Theme};

/// The height of a [`row`] with its frame.
pub(crate) fn row_height(ui: &Ui) -> f32 {
    Screen::of(ui.ctx()).target(40.0) + 10.0
}

/// The margin of a panel that is `roomy` on a desktop.
pub(crate) fn margin(ui: &Ui, roomy: i8) -> i8 {
    if Screen::of(ui.ctx()).is_phone() { roomy / 2 } else { roomy }
}

/// How wide the text is on one line.
pub(crate) fn text_width(ui: &Ui, text: &str, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER).size().x
}

/// The accessible name of a button that each game has.
pub(crate) fn of_game(button: &str, info: &Info) -> String {
    tr!("{button} of {game}", button, game = translated(info.name))
}

/// A scrolling column in the middle of `ui`, at most `width` wide. With more room than its usual
/// `height` it stands a little above the middle.
pub(crate) fn column(ui: &mut Ui, width: f32, height: f32, contents: impl FnOnce(&mut Ui)) {
    let above = ((ui.available_height() - height) * 0.4).max(16.0);
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let room = ui.available_rect_before_wrap();
        let side = ((room.width() - width) / 2.0).max(margin(ui, 20).into());
        let inner = Rect::from_min_size(
            room.min + vec2(side, above),
            vec2((room.width() - side * 2.0).max(1.0), 0.0),
        );
        ui.scope_builder(UiBuilder::new().max_rect(inner), contents);
        ui.add_space(16.0);
    });
}

/// Two parts side by side if there is room, and otherwise one under the other. `part` is told
/// whether it is the first.
pub(crate) fn two_columns(ui: &mut Ui, mut part: impl FnMut(&mut Ui, bool)) {
    let mut show = |ui: &mut Ui, is_first: bool| {
        ui.spacing_mut().item_spacing.x = 8.0;
        ui.vertical(|ui| part(ui, is_first));
    };
    if ui.available_width() < 900.0 {
        show(ui, true);
        return show(ui, false);
    }
    ui.spacing_mut().item_spacing.x = 20.0;
    ui.columns_const(|[left, right]| {
        show(left, true);
        show(right, false);
    });
}

/// Lays `contents` out in a row, or in a column where there is only a phone's width.
pub(crate) fn beside_or_under(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    if ui.available_width() < 420.0 {
        ui.vertical_centered(contents)
    } else {
        ui.horizontal_top(contents)
    };
}

/// A panel with a title, as wide as `ui`.
pub(crate) fn card(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) {
    widgets::panel(Theme::of(ui.ctx())).inner_margin(Margin::symmetric(margin(ui, 16), 12)).show(
        ui,
        |ui| {
            ui.take_available_width();
            ui.label(widgets::heading(title, 18.0));
            ui.push_id(title, contents);
        },
    );
    ui.add_space(8.0);
}

/// One entry of a list, filled from the right.
pub(crate) fn row(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    widgets::panel(Theme::of(ui.ctx())).inner_margin(Margin::symmetric(margin(ui, 14), 4)).show(
        ui,
        |ui| {
            let size = vec2(ui.available_width(), row_height(ui) - 10.0);
            ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
                ui.take_available_space();
                contents(ui);
            });
        },
    );
}

/// The line under an option.
pub(crate) fn explain(ui: &mut Ui, help: &str) {
    ui.add_space(-5.0);
    ui.label(RichText::new(help).size(13.0).weak());
    ui.add_space(3.0);
}

/// A question over the whole window, with a button for each answer. The first is the safe one, which
/// Escape also gives. Returns the index of the answer, once there is one.
pub(crate) fn question(
    ctx: &egui::Context,
    title: &str,
    text: &str,
    answers: &[&str],
) -> Option<usize> {
    let theme = Theme::of(ctx);
    let frame = widgets::panel(theme).inner_margin(22).shadow(theme.shadow());
    let shown =
        egui::Modal::new(egui::Id::unique(("question", title))).frame(frame).show(ctx, |ui| {
            ui.set_width((ctx.content_rect().width() - 80.0).clamp(160.0, 480.0));
            ui.label(widgets::heading(title, 21.0));
            widgets::ornament(ui);
            ui.label(text);
            ui.add_space(12.0);
            let mut answer = None;
            ui.horizontal_wrapped(|ui| {
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                for (at, &words) in answers.iter().enumerate() {
                    let button = if at == 0 {
                        widgets::primary(theme, words)
                    } else {
                        egui::Button::new(words)
                    };
                    if ui.add(button.min_size(vec2(0.0, 30.0))).clicked() {
                        answer = Some(at);
                    }
                }
            });
            answer
        });
    shown.inner.or(shown.should_close().then_some(0))
}
