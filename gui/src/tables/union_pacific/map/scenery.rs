//! What an engraver would add: mountains, the names of the seas, a compass and a key.

use egui::emath::TSTransform;
use egui::epaint::TextShape;
use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, pos2, vec2};
use parlour_framework::{tr, trc};
use union_pacific::{Company, Map, Track};

use super::paper::{PAPER, Projection, SEA, SEPIA, WATER_INK};
use crate::tables::union_pacific::art::{self, INK};
use crate::widgets::{self, Pen, fitted_text, fonts};

/// The main ridges, roughly, by latitude and longitude from north to south.
const RIDGES: [&[(f32, f32)]; 8] = [
    &[(50.5, -121.6), (47.0, -121.2), (43.5, -121.7), (41.2, -121.6)],
    &[(40.2, -120.8), (37.9, -119.3), (35.9, -118.2)],
    &[(51.5, -116.8), (48.4, -113.7), (45.6, -112.6), (43.2, -109.7)],
    &[(47.2, -115.6), (44.2, -114.4)],
    &[(40.9, -106.6), (38.6, -106.5), (36.2, -105.5)],
    &[(40.0, -111.2), (37.7, -112.2)],
    &[(44.4, -71.4), (42.0, -75.0), (39.2, -79.4), (36.8, -81.6), (35.2, -83.7)],
    &[(30.2, -108.6), (27.0, -107.2), (23.6, -105.0)],
];

fn place(projection: Projection, (latitude, longitude): (f32, f32)) -> Pos2 {
    projection.show(Map::project(latitude, longitude).into())
}

pub fn graticule(projection: Projection) -> impl Iterator<Item = Shape> {
    let meridians = (-28..-9_i8).map(|at| [10.0, 62.0].map(|lat| (lat, f32::from(at) * 5.0)));
    let parallels = (2..13_i8).map(|at| [-142.0, -48.0].map(|lon| (f32::from(at) * 5.0, lon)));
    let stroke = Stroke::new(0.7, WATER_INK.gamma_multiply(0.2));
    let line = move |ends: [(f32, f32); 2]| ends.map(|end| place(projection, end));
    meridians.chain(parallels).map(move |ends| Shape::line_segment(line(ends), stroke))
}

pub fn mountains(projection: Projection) -> Vec<Shape> {
    let (mut shapes, mut count, size) = (Vec::new(), 0.0_f32, projection.scale().min(1.3));
    for leg in RIDGES.iter().flat_map(|ridge| ridge.windows(2)) {
        let [from, to] = [leg[0], leg[1]].map(|end| place(projection, end));
        let peaks = (from.distance(to) / size / 12.0).ceil().min(200.0);
        for peak in 0..peaks as u8 {
            count += 1.0;
            let scatter = vec2((count * 2.4).sin() * 13.0, (count * 1.7).cos() * 3.0);
            let foot = from.lerp(to, f32::from(peak) / peaks) + scatter * size;
            let reach = (9.0 + 2.0 * (count * 4.1).sin()) * size;
            let [left, top, right, fold] = [(-1.0, 0.0), (0.0, -1.15), (1.0, 0.0), (0.15, 0.1)]
                .map(|(x, y)| foot + vec2(x, y) * reach);
            let shade = SEPIA.gamma_multiply(0.2);
            shapes.push(Shape::convex_polygon(vec![top, right, fold], shade, Stroke::NONE));
            shapes.push(Shape::line(vec![left, top, right], (0.8, SEPIA.gamma_multiply(0.4))));
        }
    }
    shapes
}

/// The names of seas and neighbours, and the compass rose, wherever they leave `is_free` room.
pub fn lettering(painter: &Painter, projection: Projection, is_free: impl Fn(Rect) -> bool) {
    let size = (21.0 * projection.scale()).clamp(9.0, 26.0).max(widgets::least_text(painter.ctx()));
    // Each line of a name has a place of its own.
    let names: [(_, &[_], _); 5] = [
        (tr!("Pacific\nOcean"), &[(32.3, -123.2), (31.3, -122.8)], WATER_INK),
        (tr!("Atlantic\nOcean"), &[(35.0, -72.6), (34.0, -72.2)], WATER_INK),
        (tr!("Gulf of Mexico"), &[(26.2, -90.2)], WATER_INK),
        (tr!("M E X I C O"), &[(26.0, -103.6)], SEPIA),
        (tr!("C A N A D A"), &[(47.9, -78.0)], SEPIA),
    ];
    for (name, places, colour) in names {
        for (words, &at) in name.lines().zip(places) {
            let colour = colour.gamma_multiply(0.8);
            let galley = painter.layout_no_wrap(words.to_owned(), fonts::italic(size), colour);
            let rect = Align2::CENTER_CENTER.anchor_size(place(projection, at), galley.size());
            if is_free(rect) {
                painter.add(TextShape::new(rect.min, galley, colour));
            }
        }
    }
    let (centre, radius) = (place(projection, (29.6, -73.4)), 58.0 * projection.scale().min(1.3));
    let dial = Rect::from_center_size(centre, Vec2::splat(2.2 * radius));
    if is_free(dial) {
        widgets::compass(&Pen::new(painter, dial), SEA.lerp_to_gamma(PAPER, 0.6), WATER_INK);
    }
}

/// The map's title and the key to its signs, in a corner that `is_free`.
pub fn legend(painter: &Painter, title: &str, size: f32, is_free: impl Fn(Rect) -> bool) {
    let corners = [Align2::LEFT_BOTTOM, Align2::RIGHT_TOP, Align2::LEFT_TOP];
    let (line, sheet) = (15.0 * size, painter.clip_rect().shrink(12.0));
    let panel = vec2(156.0 * size, line * if title.is_empty() { 4.7 } else { 6.0 });
    let mut places = corners.into_iter().map(|corner| corner.align_size_within_rect(panel, sheet));
    let Some(rect) = places.find(|&rect| is_free(rect)) else { return };
    painter.rect(rect, 0, PAPER, Stroke::new(1.0, SEPIA), StrokeKind::Outside);
    painter.rect_stroke(rect.shrink(2.0), 0, Stroke::new(0.7, SEPIA), StrokeKind::Inside);
    let head = rect.shrink(5.0).with_max_y(rect.top() + 1.6 * line);
    fitted_text(painter, head, Align2::CENTER_CENTER, title, fonts::italic(13.5 * size), INK);
    let entry = |at: usize, words: &str| {
        let cell =
            vec2((at % 2) as f32 * 66.0 * size + 19.0 * size, line * ((at / 2) as f32 - 3.9));
        let sign = rect.left_bottom() + cell;
        let start = sign + vec2(14.0 * size, 0.0);
        let has_neighbour = at.is_multiple_of(2) && at < 6;
        let end = if has_neighbour { sign.x + 54.0 * size } else { rect.right() - 4.0 };
        let room = Rect::from_min_max(start, pos2(end, start.y)).expand2(vec2(0.0, line / 2.0));
        fitted_text(painter, room, Align2::LEFT_CENTER, words, fonts::text(11.5 * size), INK);
        sign
    };
    for (at, track) in Track::ALL.into_iter().enumerate() {
        let (sign, reach) = (entry(at, track.name()), vec2(10.5 * size, 0.0));
        art::pale_track(painter, [sign - reach, sign + reach], art::GAUGE * size, track);
    }
    art::space(painter, entry(4, trc!("key to the map", "space")), size, false);
    art::space(painter, entry(5, trc!("key to the map", "buildable")), size, true);
    let (sign, reach) =
        (entry(6, trc!("key to the map", "a company’s train")), vec2(10.5 * size, 0.0));
    art::line(painter, [sign - reach, sign + reach], art::LINE * size, Company::Billings);
}

/// The sheet of a map that is nowhere on Earth: surveyor's paper, ruled in squares.
pub fn blank_sheet(painter: &Painter, transform: TSTransform) {
    let (area, pitch) = (painter.clip_rect(), 80.0 * transform.scaling);
    painter.rect_filled(area, 0, PAPER);
    let rule = Stroke::new(0.8, SEPIA.gamma_multiply(0.16));
    for axis in 0..2 {
        let first =
            area.min[axis] + (transform.translation[axis] - area.min[axis]).rem_euclid(pitch);
        for line in 0..(area.size()[axis] / pitch).ceil().min(200.0) as u8 {
            let at = first + f32::from(line) * pitch;
            match axis {
                0 => painter.vline(at, area.y_range(), rule),
                _ => painter.hline(area.x_range(), at, rule),
            };
        }
    }
}

/// Lamplight: takes the glare off the paper in the dark theme.
pub fn dusk(painter: &Painter) {
    painter.rect_filled(painter.clip_rect(), 0, Color32::from_rgba_unmultiplied(60, 36, 6, 34));
}
