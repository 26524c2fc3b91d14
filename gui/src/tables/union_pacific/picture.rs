//! The launcher's picture: an engine crossing a trestle in the West, at sunset.

use egui::{Color32, Painter, Rect, vec2};
use union_pacific::Share;

use super::art::{self, GOLD, INK};
use crate::widgets::{self, CARD_ASPECT, Pen, rgb};

pub(super) fn paint(painter: &Painter, rect: Rect) {
    let pen = Pen::new(painter, rect);
    pen.wash((0.0, 0.0), (100.0, 72.0), [rgb(0x5f8f9c), rgb(0xf9d58a)]);
    for (radius, glow) in [(34.0, 0.15), (25.0, 0.25), (17.0, 1.0)] {
        pen.disc((63.0, 40.0), radius, rgb(0xfff1c4).gamma_multiply(glow));
    }
    for (middle, top, reach) in [
        (7.0, 22.0, 22.0),
        (27.0, 30.0, 20.0),
        (50.0, 50.0, 18.0),
        (80.0, 30.0, 17.0),
        (96.0, 20.0, 20.0),
    ] {
        pen.polygon(
            &[(middle - reach, 73.0), (middle, top), (middle + reach, 73.0)],
            rgb(0xb98f8a),
        );
        pen.polygon(&[(middle, top), (middle + reach, 73.0), (middle + 4.0, 73.0)], rgb(0x9c7882));
        let snow = [
            (middle, top),
            (middle + 3.2, top + 6.0),
            (middle, top + 8.0),
            (middle - 3.2, top + 6.0),
        ];
        pen.polygon(&snow, rgb(0xfbeedb));
    }
    pen.wash((0.0, 72.0), (100.0, 100.0), [rgb(0xd59a5c), rgb(0x8f4f2e)]);
    for bent in 0..14_u8 {
        let (left, right) = (f32::from(bent) * 7.5, f32::from(bent + 1) * 7.5);
        pen.line(&[(left, 76.0), (left, 100.0)], 1.5, rgb(0x4a2c1a));
        for (top, bottom) in [(77.0, 89.0), (89.0, 101.0)] {
            pen.line(
                &[(left, top), (right, bottom), (left, bottom), (right, top)],
                0.7,
                rgb(0x4a2c1a),
            );
        }
    }
    pen.block((0.0, 74.5), (100.0, 78.0), 0.0, rgb(0x3a2214));

    let size = vec2(4.0, 3.0) * rect.height() * 0.125;
    let engine = Rect::from_min_size(pen.at(36.0, 74.5) - vec2(0.0, size.y), size);
    for puff in (0..9_u8).rev().map(f32::from) {
        let centre = engine.lerp_inside(vec2(
            0.62 - 0.2 * puff,
            -0.2 - 0.17 * puff.sqrt() + 0.04 * (puff * 2.2).sin(),
        ));
        painter.circle_filled(
            centre,
            size.y * (0.1 + 0.022 * puff),
            rgb(0xf6ecd8).lerp_to_gamma(rgb(0xb4bcb0), puff / 11.0),
        );
    }
    for (behind, livery) in [(1.0, Share::Billings), (2.0, Share::Miami)] {
        coach(
            Pen::new(painter, engine.translate(vec2(-behind * size.x, 0.0))),
            art::colour(livery),
        );
    }
    art::engraving(painter, engine, art::colour(Share::ElPaso));

    let card = vec2(CARD_ASPECT, 1.0) * rect.height() * 0.5;
    for (at, share) in [((74.0, 72.0), Share::Miami), ((89.5, 68.0), Share::UnionPacific)] {
        let rect = Rect::from_center_size(pen.at(at.0, at.1), card);
        widgets::card_face(painter, rect);
        art::certificate(painter, rect, share);
    }
}

fn coach(pen: Pen<'_>, livery: Color32) {
    pen.line(&[(0.0, 76.0), (104.0, 76.0)], 4.0, INK);
    for across in [18.0, 33.0, 67.0, 82.0] {
        pen.disc((across, 90.0), 9.5, INK);
        pen.disc((across, 90.0), 3.5, GOLD);
    }
    pen.block((5.0, 26.0), (95.0, 83.0), 3.0, INK);
    pen.block((6.5, 28.0), (93.5, 81.0), 2.0, livery);
    pen.block((16.0, 16.0), (84.0, 26.0), 3.0, INK);
    pen.block((2.0, 23.0), (98.0, 31.0), 4.0, INK);
    for window in 0..5_u8 {
        let left = 12.0 + 16.0 * f32::from(window);
        pen.block((left, 37.0), (left + 12.0, 57.0), 2.0, INK);
        pen.block((left + 1.2, 38.6), (left + 10.8, 55.4), 1.5, rgb(0xfff1c4));
    }
    pen.line(&[(10.0, 68.0), (90.0, 68.0)], 1.6, INK);
}
