//! A sheet for fingers: it comes from the foot of an upright screen, and otherwise from the side.

use egui::{
    Align, Color32, Id, Label, Layout, Order, Rect, Role, Sense, Stroke, Ui, WidgetInfo, vec2,
};
use parlour_framework::tr;

use super::{FINGER, Form, Screen, Theme, deliberate, heading, panel, primary, region};

const MARGIN: f32 = 12.0;
const TITLE: f32 = 36.0;

pub(crate) struct Slide<'a> {
    pub title: &'a str,
    /// The words on the button that closes it, and that button's accessible name.
    pub button: (&'a str, &'a str),
    /// The width that its contents would like, when it comes from the side.
    pub width: f32,
    pub order: Order,
}

impl Slide<'_> {
    /// Shows it over `area`. `contents` returns the height that it would like. True when the button
    /// is pressed, or what lies behind the sheet.
    pub fn show(&self, ui: &Ui, area: Rect, contents: impl FnOnce(&mut Ui) -> f32) -> bool {
        let (ctx, id) = (ui.ctx(), Id::unique(("slide", self.title)));
        let (theme, is_upright) = (Theme::of(ctx), Screen::of(ctx).form == Form::Upright);
        let asked = ctx.data(|data| data.get_temp(id)).unwrap_or(f32::INFINITY);
        let rect = if is_upright {
            let height = asked + TITLE + FINGER + 3.0 * MARGIN;
            area.with_min_y((area.bottom() - height).max(area.top() + MARGIN))
        } else {
            area.with_min_x((area.right() - self.width - 2.0 * MARGIN).max(area.left()))
        };
        let inner = rect.shrink2(vec2(MARGIN, if is_upright { MARGIN } else { 6.0 }));
        let (title, button, body) = if is_upright {
            let (rest, button) = inner.split_top_bottom_at_y(inner.bottom() - FINGER);
            let (title, body) = rest.split_top_bottom_at_y(rest.top() + TITLE);
            (
                title.translate(vec2(0.0, -4.0)),
                button,
                body.with_max_y(body.bottom() - MARGIN + 2.0),
            )
        } else {
            let (head, body) = inner.split_top_bottom_at_y(inner.top() + FINGER);
            let (title, button) = head.split_left_right_at_x(head.right() - 104.0);
            (title, button, body.with_min_y(body.top() + 8.0))
        };

        let place = egui::Area::new(id).order(self.order).fixed_pos(area.min).constrain(false);
        let shown = place.fade_in(false).sense(Sense::hover()).show(ctx, |ui| {
            let behind = ui.allocate_rect(area, Sense::CLICK);
            behind.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("Behind the sheet")));
            ui.painter().rect_filled(area, 0, Color32::from_black_alpha(90));
            let frame = panel(theme).inner_margin(0).corner_radius(10).shadow(theme.shadow());
            ui.painter().add(frame.stroke(Stroke::new(1.5, theme.brass)).paint(rect.shrink(1.5)));
            region(ui, title, |ui| {
                let words = Label::new(heading(self.title, 18.0)).truncate();
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(words));
            });
            let wanted = region(ui, body, contents);
            if wanted != asked && !ui.is_sizing_pass() {
                ctx.data_mut(|data| data.insert_temp(id, wanted));
                ctx.request_repaint();
            }
            let close =
                ui.place(button, primary(theme, self.button.0)).accessible_name(self.button.1);
            let is_outside = behind.interact_pointer_pos().is_some_and(|pos| !rect.contains(pos));
            deliberate(&close) || (deliberate(&behind) && is_outside)
        });
        shown.inner
    }
}
