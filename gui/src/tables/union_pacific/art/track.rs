//! The four patterns of track.

use egui::{Color32, Painter, Pos2, Rect, Stroke, vec2};
use union_pacific::Track;

use super::{INK, IVORY};

const TIMBER: Color32 = Color32::from_rgb(0x84, 0x47, 0x1f);

/// A straight piece of track, `width` across.
pub fn track(painter: &Painter, [from, to]: [Pos2; 2], width: f32, kind: Track) {
    let line = |ends: [Pos2; 2], share: f32, colour: Color32| {
        painter.line_segment(ends, Stroke::new(width * share, colour));
    };
    // Whole repeats, so that both ends look alike.
    let repeats = |pitch: f32| (from.distance(to) / (width * pitch)).round().clamp(1.0, 200.0);
    match kind {
        Track::Plain => {
            let (ties, across) = (repeats(1.1), (to - from).normalized().rot90() * width * 0.62);
            for tie in 0..ties as u16 {
                let middle = from.lerp(to, (f32::from(tie) + 0.5) / ties);
                line([middle - across, middle + across], 0.26, TIMBER);
            }
            line([from, to], 0.38, TIMBER);
        }
        Track::Dashed => {
            line([from, to], 1.0, INK);
            let dashes = repeats(2.2);
            for dash in 0..dashes as u16 {
                let at = |share: f32| from.lerp(to, (f32::from(dash) + share) / dashes);
                line([at(0.25), at(0.75)], 0.62, Color32::WHITE);
            }
        }
        Track::Black => line([from, to], 1.0, INK),
        Track::White => {
            line([from, to], 1.08, INK);
            line([from, to], 0.7, Color32::WHITE);
        }
    }
}

/// An empty space of a section.
pub fn space(painter: &Painter, centre: Pos2, size: f32) {
    let lozenge = [vec2(0.0, -1.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0)];
    painter.add(egui::Shape::convex_polygon(
        lozenge.map(|way| centre + way * 5.6 * size).to_vec(),
        super::GOLD.lerp_to_gamma(IVORY, 0.25),
        Stroke::new(1.1 * size.sqrt(), INK),
    ));
}

/// A sample of track on a scrap of the map's paper, so that it reads on a dark panel too.
pub fn swatch(painter: &Painter, rect: Rect, kind: Track) {
    painter.rect_filled(rect, 2, Color32::from_rgb(0xe6, 0xd5, 0xab));
    let inner = rect.shrink(2.0);
    track(painter, [inner.left_center(), inner.right_center()], rect.height() * 0.36, kind);
}
