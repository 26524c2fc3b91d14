//! What is printed for each place: its slots, its banner, and a merchant's bonus.

use brass_birmingham::{Industry, Place};
use egui::emath::TSTransform;
use egui::{Align2, Color32, Painter, Rect, Shadow, vec2};

use super::{
    CREAM, GOLD, OLD_GOLD, Palette, SOOT, darker, icons, paler, region_colour, rgb, tokens,
};
use crate::tables::brass::geography;
use crate::widgets::{Pen, fitted_text, fonts};

/// All but the name, which [`name`] adds.
pub fn paint(painter: &Painter, view: TSTransform, place: Place) {
    let (plot, colour) = (view * geography::plot(place).expand(1.0), region_colour(place));
    let shadow =
        Shadow { offset: [0, 1], blur: 7, spread: 1, color: Color32::from_black_alpha(60) };
    painter.add(shadow.as_shape(plot, 6.0));
    if let Some(bonus) = place.bonus() {
        let pen = Pen::new(painter, plot);
        pen.outlined(2.5, OLD_GOLD, |pen| pen.block((0.0, 0.0), (100.0, 100.0), 24.0, colour));
        for slot in place.merchant_slots().iter() {
            let pen = Pen::new(painter, view * geography::merchant(slot));
            pen.block((8.0, 8.0), (92.0, 92.0), 18.0, rgb(0x1b1612));
        }
        let pen = Pen::new(painter, view * geography::bonus(place));
        icons::bonus(&pen.part((10.0, -8.0), (88.0, 70.0)), bonus);
        for x in [4.0, 52.0] {
            tokens::link_icon(&pen.part((x, 72.0), (x + 40.0, 112.0)));
        }
    } else {
        painter.rect_filled(plot, 5.0 * view.scaling, rgb(0x4a3d30));
        for slot in place.slots().iter() {
            empty_slot(
                &Pen::new(painter, view * geography::slot(slot)),
                slot.industries(),
                Palette::of(painter).plot,
            );
        }
    }
    ribbon(painter, view * geography::banner(place), colour);
}

/// An empty slot, with the industries that it takes, printed faintly so that tiles stand out.
pub fn empty_slot(pen: &Pen<'_>, industries: &[Industry], ground: Color32) {
    pen.block((0.0, 0.0), (100.0, 100.0), 8.0, ground);
    if let [only] = industries {
        icons::industry(&pen.part((17.0, 17.0), (83.0, 83.0)), *only);
    } else {
        pen.line(&[(10.0, 90.0), (90.0, 10.0)], 1.5, darker(ground, 0.25));
        for (&industry, corner) in industries.iter().zip([4.0, 46.0]) {
            icons::industry(&pen.part((corner, corner), (corner + 50.0, corner + 50.0)), industry);
        }
    }
    pen.block((0.0, 0.0), (100.0, 100.0), 8.0, ground.gamma_multiply(0.18));
}

fn ribbon(painter: &Painter, rect: Rect, colour: Color32) {
    let side = rect.height();
    for (edge, way) in [(rect.left(), -1.0), (rect.right(), 1.0)] {
        let tail = Rect::from_center_size(
            egui::pos2(edge, rect.center().y + side * 0.14),
            vec2(side, side * 0.86),
        );
        let (pen, x) = (Pen::new(painter, tail), |out: f32| 50.0 + way * out);
        for y in [0.0, 100.0] {
            pen.polygon(
                &[(x(-20.0), y), (x(48.0), y), (x(20.0), 50.0), (x(-20.0), 50.0)],
                darker(colour, 0.35),
            );
        }
        pen.line(&[(x(-20.0), 50.0), (x(20.0), 50.0)], 10.0, darker(colour, 0.35));
    }
    let pen = Pen::new(painter, rect);
    pen.outlined(4.0, SOOT.gamma_multiply(0.8), |pen| {
        pen.block((0.0, 0.0), (100.0, 100.0), 8.0, colour)
    });
    pen.wash((1.0, 4.0), (99.0, 60.0), [paler(colour, 0.16), colour]);
}

pub fn name(painter: &Painter, view: TSTransform, place: Place) {
    let colour = if place.bonus().is_some() { paler(GOLD, 0.3) } else { CREAM };
    let rect = view * geography::banner(place).shrink2(vec2(2.0, 0.0));
    fitted_text(
        painter,
        rect,
        Align2::CENTER_CENTER,
        place.name(),
        fonts::display(12.0 * view.scaling),
        colour,
    );
}
