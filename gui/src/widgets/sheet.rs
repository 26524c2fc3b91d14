//! The sheet that a table lays over itself.

use egui::{Margin, Order, Rect, ScrollArea, Stroke, Ui, vec2};
use parlour_framework::tr;

use super::{Screen, Slide, Theme, deliberate, heading, ornament, panel, primary};

/// A score sheet, at most `width` wide, in the middle of `area` and over whatever is there. On a
/// phone it comes from the edge. Its contents scroll if they must. Returns true when its "Continue"
/// button is clicked.
pub fn sheet(
    ui: &mut Ui,
    area: Rect,
    width: f32,
    title: &str,
    contents: impl FnOnce(&mut Ui),
) -> bool {
    let (theme, screen) = (Theme::of(ui.ctx()), Screen::of(ui.ctx()));
    if screen.is_phone() {
        let slide = Slide {
            title,
            button: (tr!("Continue"), tr!("Continue")),
            width,
            order: Order::Middle,
        };
        let scroll = ScrollArea::both().auto_shrink(false).min_scrolled_height(0.0);
        return slide.show(ui, area, |ui| scroll.show(ui, contents).content_size.y.ceil());
    }
    let frame = panel(theme).inner_margin(Margin::symmetric(20, 14)).shadow(theme.shadow());
    let place =
        egui::Area::new(egui::Id::unique(("sheet", title))).pivot(egui::Align2::CENTER_CENTER);
    let place = place.fixed_pos(area.center()).default_size(area.size()).constrain_to(area);
    let shown = place.show(ui.ctx(), |ui| {
        let sheet = frame.stroke(Stroke::new(1.5, theme.brass)).show(ui, |ui| {
            ui.set_width(width.min(area.width() - 60.0).max(100.0));
            ui.vertical_centered(|ui| ui.label(heading(title, 22.0)));
            ornament(ui);
            let room = (area.height() - 122.0 - screen.target(28.0)).max(60.0);
            ScrollArea::both()
                .max_height(room)
                .min_scrolled_height(room)
                .auto_shrink([false, true])
                .show(ui, contents);
            ui.add_space(6.0);
            let button = primary(theme, tr!("Continue")).min_size(vec2(140.0, 28.0));
            ui.vertical_centered(|ui| deliberate(&ui.add(button))).inner
        });
        sheet.inner
    });
    shown.inner
}
