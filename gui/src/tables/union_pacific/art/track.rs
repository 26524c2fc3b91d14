//! The four patterns of track.

use egui::{Color32, Painter, Pos2, Rect, Stroke, vec2};
use union_pacific::Track;

use super::colours::{GOLD, INK, IVORY};

/// The width of track on the map, in points at size 1.
pub const GAUGE: f32 = 3.7;
/// From the middle of a space to its corners.
pub const SPACE: f32 = 4.7;

const TIMBER: Color32 = Color32::from_rgb(0x84, 0x47, 0x1f);

/// A straight piece of track, `width` across.
pub fn track(painter: &Painter, ends: [Pos2; 2], width: f32, kind: Track) {
    lay(painter, ends, width, kind, [INK, TIMBER]);
}

/// The same in a softer ink, and black track thinner, so that none is taken for a company's line.
pub fn pale_track(painter: &Painter, ends: [Pos2; 2], width: f32, kind: Track) {
    let inks = [Color32::from_rgb(0x6c, 0x62, 0x57), Color32::from_rgb(0x9c, 0x70, 0x48)];
    match kind {
        Track::Black => track(painter, ends, width * 0.62, kind),
        _ => lay(painter, ends, width, kind, inks),
    }
}

fn lay(
    painter: &Painter,
    [from, to]: [Pos2; 2],
    width: f32,
    kind: Track,
    [ink, timber]: [Color32; 2],
) {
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
                line([middle - across, middle + across], 0.26, timber);
            }
            line([from, to], 0.38, timber);
        }
        Track::Dashed => {
            line([from, to], 1.0, ink);
            let dashes = repeats(2.2);
            for dash in 0..dashes as u16 {
                let at = |share: f32| from.lerp(to, (f32::from(dash) + share) / dashes);
                line([at(0.25), at(0.75)], 0.62, Color32::WHITE);
            }
        }
        Track::Black => line([from, to], 1.0, ink),
        Track::White => {
            line([from, to], 1.08, ink);
            line([from, to], 0.7, Color32::WHITE);
        }
    }
}

/// An empty space of a section. It is gold if the player could build there.
pub fn space(painter: &Painter, centre: Pos2, size: f32, is_in_reach: bool) {
    let lozenge = [vec2(0.0, -1.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0)];
    let (fill, size) = if is_in_reach { (GOLD, size * 1.12) } else { (IVORY, size * 0.94) };
    painter.add(egui::Shape::convex_polygon(
        lozenge.map(|way| centre + way * SPACE * size).to_vec(),
        fill,
        Stroke::new(1.15 * size.sqrt(), INK),
    ));
}

/// A sample of track on a scrap of the map's paper, so that it reads on a dark panel too.
pub fn swatch(painter: &Painter, rect: Rect, kind: Track) {
    painter.rect_filled(rect, 2, Color32::from_rgb(0xe6, 0xd5, 0xab));
    let inner = rect.shrink(2.0);
    track(painter, [inner.left_center(), inner.right_center()], rect.height() * 0.36, kind);
}
