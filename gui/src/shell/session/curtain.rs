//! The curtain between people who share a screen.
//!
//! What keeps the secrets is that the table is given an onlooker's sight. So the curtain need only
//! hang where the hand would be, and everyone can study the board.

use egui::{Color32, Mesh, Rect, Shape, Stroke, Ui, pos2, vec2};
use parlour_framework::Seat;

use crate::widgets::{self, Theme};

const HEIGHT: f32 = 108.0;
const FOLD: Color32 = Color32::from_rgb(0x45, 0x10, 0x14);
const PLEAT: Color32 = Color32::from_rgb(0x7a, 0x20, 0x24);

/// Hangs the curtain at the foot of `area`. True when `seat` lifts it.
pub(super) fn show(ui: &Ui, area: Rect, seat: Seat, names: &[String]) -> bool {
    let rect = area.with_min_y(area.bottom() - HEIGHT);
    let place = egui::Area::new(egui::Id::unique("curtain"))
        .fixed_pos(rect.min)
        .constrain(false)
        .fade_in(false);
    let shown = place.show(ui.ctx(), |ui| {
        ui.allocate_space(rect.size());
        ui.painter().add(Shape::mesh(velvet(rect)));
        ui.painter().hline(rect.x_range(), rect.top() + 2.0, Stroke::new(4.0, Theme::DARK.brass));
        let plaque = Rect::from_center_size(rect.center() + vec2(0.0, 2.0), vec2(480.0, 86.0));
        ui.painter().rect(
            plaque,
            8,
            Color32::from_black_alpha(150),
            Stroke::new(1.0, Theme::DARK.brass),
            egui::StrokeKind::Inside,
        );
        widgets::paint_seat(
            ui.painter(),
            plaque.left_center() + vec2(48.0, 0.0),
            22.0,
            seat,
            names,
        );
        widgets::region(ui, plaque.shrink(10.0).with_min_x(plaque.left() + 94.0), |ui| {
            let call = widgets::heading(format!("Pass the screen to {}", names[seat]), 20.0)
                .color(Theme::DARK.ink);
            ui.add(egui::Label::new(call).truncate());
            ui.add_space(4.0);
            let lift =
                ui.add(widgets::primary(&Theme::DARK, "Show my hand").min_size(vec2(0.0, 32.0)));
            // The first of two clicks may have been the last player's, on a card in the same place.
            lift.clicked() && !lift.double_clicked()
        })
    });
    shown.inner
}

fn velvet(rect: Rect) -> Mesh {
    let mut mesh = Mesh::default();
    for at in 0..=(rect.width() / 4.0).ceil() as u32 {
        let across = at as f32 * 4.0;
        let light = (across / 9.0 + (across / 47.0).sin()).sin() * 0.5 + 0.5;
        let (x, colour) =
            ((rect.left() + across).min(rect.right()), FOLD.lerp_to_gamma(PLEAT, light));
        mesh.colored_vertex(pos2(x, rect.top()), colour.lerp_to_gamma(Color32::BLACK, 0.3));
        mesh.colored_vertex(pos2(x, rect.bottom()), colour);
        if at > 0 {
            mesh.add_triangle(at * 2 - 2, at * 2 - 1, at * 2);
            mesh.add_triangle(at * 2 - 1, at * 2, at * 2 + 1);
        }
    }
    mesh
}
