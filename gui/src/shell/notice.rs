//! Messages that do not stop play.

use egui::accesskit::Live;
use egui::{Align2, Color32, Frame, Margin, Stroke, Ui, vec2};
use parlour_framework::tr;

use crate::widgets::{self, Reason, Screen, Theme};

const SECONDS_SHOWN: f64 = 8.0;

/// A line that floats in a corner of the screen, clear of the bar.
pub(crate) struct Notice {
    text: Reason,
    kind: Kind,
    since: Option<f64>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// Stays long enough to be read, whoever moves meanwhile.
    Passing,
    /// Speaks of one position, and goes with it.
    Refusal,
    /// Stays until it is dismissed.
    Fault,
}

impl Notice {
    pub fn passing(text: impl Into<String>) -> Self {
        Self { kind: Kind::Passing, ..Self::refusal(Reason::plain(text)) }
    }

    pub fn refusal(text: Reason) -> Self {
        Self { text, kind: Kind::Refusal, since: None }
    }

    pub fn fault(text: impl Into<String>) -> Self {
        Self { kind: Kind::Fault, ..Self::passing(text) }
    }

    pub fn is_fault(&self) -> bool {
        self.kind == Kind::Fault
    }

    pub fn is_refusal(&self) -> bool {
        self.kind == Kind::Refusal
    }

    /// Shows it at that side or corner of `area`. False once it is over.
    pub fn show(&mut self, ctx: &egui::Context, area: egui::Rect, side: Align2) -> bool {
        let (theme, now) = (Theme::of(ctx), ctx.input(|input| input.time));
        let place = egui::Area::new(egui::Id::unique(("notice", self.text.to_string())))
            .order(egui::Order::Tooltip);
        let shown =
            place.pivot(side).fixed_pos(side.pos_in_rect(&area.shrink(4.0))).show(ctx, |ui| {
                ctx.accesskit_node_builder(ui.unique_id(), |node| node.set_live(Live::Polite));
                let edge = Stroke::new(1.5, if self.is_fault() { theme.bad } else { theme.brass });
                let frame =
                    widgets::panel(theme).fill(theme.raised).stroke(edge).shadow(theme.shadow());
                let line = frame.inner_margin(Margin::symmetric(12, 3)).show(ui, |ui| {
                    ui.horizontal(|ui| {
                        let width = (area.width() - 90.0).clamp(120.0, 460.0);
                        ui.allocate_ui(vec2(width, 24.0), |ui| self.text.show(ui));
                        close_button(ui, tr!("Dismiss"))
                    })
                });
                line.inner.inner
            });
        // It may lie on what a finger wants next, so any other tap sends it away.
        let is_tapped_away = Screen::of(ctx).touch
            && self.since.is_some()
            && ctx.input(|input| input.pointer.any_click());
        if shown.response.contains_pointer() {
            self.since = None;
        }
        let left = *self.since.get_or_insert(now) + SECONDS_SHOWN - now;
        if !self.is_fault() {
            ctx.request_repaint_after_secs(left as f32);
        }
        !shown.inner && (self.is_fault() || (left > 0.0 && !is_tapped_away))
    }
}

/// A band across the top of what is left of `ui`, tinted with `tint`.
pub(crate) fn strip<R>(
    ui: &mut Ui,
    name: &str,
    tint: Color32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let fill = Theme::of(ui.ctx()).panel.lerp_to_gamma(tint, 0.08);
    let frame = Frame::new().fill(fill).inner_margin(Margin::symmetric(12, 6));
    let shown = egui::Panel::top(name)
        .resizable(false)
        .show_separator_line(false)
        .frame(frame)
        .show(ui, contents);
    let rect = shown.response.rect;
    ui.painter().hline(rect.x_range(), rect.bottom() - 1.0, Stroke::new(2.0, tint));
    shown.inner
}

/// A small cross with that accessible name. True when it is clicked.
pub(crate) fn close_button(ui: &mut Ui, name: &str) -> bool {
    let cross = widgets::short_button(ui, egui::RichText::new("×").size(18.0));
    let cross = cross.frame_when_inactive(false);
    let cross = if Screen::of(ui.ctx()).finger_sized { cross } else { cross.small() };
    ui.add(cross).accessible_name(name).on_hover_text(name).clicked()
}
