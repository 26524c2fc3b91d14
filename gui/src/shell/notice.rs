//! Messages that do not stop play.

use egui::{Align2, Color32, Frame, Margin, Stroke, Ui, vec2};

use crate::widgets::{self, Theme};

const SECONDS_SHOWN: f64 = 8.0;

/// A line that floats over the top bar, where it hides nothing that is played on.
pub(crate) struct Notice {
    text: String,
    /// A fault stays until it is dismissed.
    fault: bool,
    since: Option<f64>,
}

impl Notice {
    pub fn passing(text: impl Into<String>) -> Self {
        Self { text: text.into(), fault: false, since: None }
    }

    pub fn fault(text: impl Into<String>) -> Self {
        Self { fault: true, ..Self::passing(text) }
    }

    pub fn is_fault(&self) -> bool {
        self.fault
    }

    /// Shows it in the middle of `area`, and lets it hang below if it must. False once it is over.
    pub fn show(&mut self, ctx: &egui::Context, area: egui::Rect) -> bool {
        let (theme, now) = (Theme::of(ctx), ctx.input(|input| input.time));
        let place = egui::Area::new(egui::Id::unique(("notice", &self.text)))
            .order(egui::Order::Foreground);
        let shown = place
            .pivot(Align2::CENTER_TOP)
            .fixed_pos(area.center_top() + vec2(0.0, 1.0))
            .show(ctx, |ui| {
                let edge = Stroke::new(1.5, if self.fault { theme.bad } else { theme.brass });
                let frame =
                    widgets::panel(theme).fill(theme.raised).stroke(edge).shadow(theme.shadow());
                let line = frame.inner_margin(Margin::symmetric(12, 3)).show(ui, |ui| {
                    ui.horizontal(|ui| {
                        let width = (area.width() - 80.0).clamp(200.0, 900.0);
                        ui.allocate_ui(vec2(width, 24.0), |ui| widgets::cited(ui, &self.text));
                        close_button(ui, "Dismiss")
                    })
                });
                line.inner.inner
            });
        if shown.response.contains_pointer() {
            self.since = None;
        }
        let left = *self.since.get_or_insert(now) + SECONDS_SHOWN - now;
        if !self.fault {
            ctx.request_repaint_after_secs(left as f32);
        }
        !shown.inner && (self.fault || left > 0.0)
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
    let cross =
        egui::Button::new(egui::RichText::new("×").size(18.0)).frame_when_inactive(false).small();
    ui.add(cross).accessible_name(name).on_hover_text(name).clicked()
}
