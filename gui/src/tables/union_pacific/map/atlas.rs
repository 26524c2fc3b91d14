//! The coast, borders, lakes and rivers, from Natural Earth (public domain). `make.py`, beside the
//! data, says how it is made.

use std::sync::LazyLock;

use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke};
use serde::Deserialize;
use union_pacific::Map;

use super::paper::{PAPER, Projection, SEA, SEPIA, WATER_INK};
use super::scenery;
use crate::widgets;

const ABROAD: Color32 = Color32::from_rgb(0xe3, 0xda, 0xc2);
/// The washes of a hand-coloured atlas, pale enough to leave colour to the companies.
const TINTS: [Color32; 5] = [
    PAPER,
    Color32::from_rgb(0xf3, 0xe4, 0xcc),
    Color32::from_rgb(0xec, 0xe8, 0xca),
    Color32::from_rgb(0xf5, 0xe9, 0xc4),
    Color32::from_rgb(0xf0, 0xe4, 0xd0),
];

/// The corners of what the data covers, by latitude and longitude.
const FRAME: [(f32, f32); 2] = [(10.0, -142.0), (62.0, -48.0)];

/// Points on the map's canvas.
#[derive(Deserialize)]
#[serde(from = "Vec<i16>")]
struct Points(Vec<Pos2>);

impl From<Vec<i16>> for Points {
    fn from(hundredths: Vec<i16>) -> Self {
        let degrees = |value: i16| f32::from(value) / 100.0;
        let point = |pair: &[i16]| Map::project(degrees(pair[1]), degrees(pair[0])).into();
        Self(hundredths.chunks_exact(2).map(point).collect())
    }
}

#[derive(Deserialize)]
struct Fill {
    points: Points,
    triangles: Vec<u32>,
}

#[derive(Deserialize)]
struct Outlines {
    land: Fill,
    states: Vec<Fill>,
    lakes: Fill,
    shores: Vec<Points>,
    ripples: Vec<Vec<Points>>,
    frontiers: Vec<Points>,
    state_lines: Vec<Points>,
    rivers: Vec<Points>,
}

static OUTLINES: LazyLock<Outlines> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../../assets/atlas/north-america.json"))
        .expect("the embedded atlas is well formed")
});

/// Fills the painter's clip rectangle.
pub fn paint(painter: &Painter, projection: Projection) {
    let (area, shift) = (painter.clip_rect(), projection.transform.translation);
    let view = [projection.scale(), projection.stretch, shift.x, shift.y].map(f32::to_bits);
    widgets::stamp(painter, area, view, |painter| painter.extend(engrave(area, projection)));
}

pub fn engrave(area: Rect, projection: Projection) -> Vec<Shape> {
    let weight = (projection.scale() / 0.56).sqrt().clamp(0.6, 1.7);
    let place = |points: &Points| points.0.iter().map(|&point| projection.show(point)).collect();
    let fill = |fill: &Fill, colour: Color32| {
        let mut mesh = Mesh { indices: fill.triangles.clone(), ..Mesh::default() };
        fill.points.0.iter().for_each(|&point| mesh.colored_vertex(projection.show(point), colour));
        Shape::mesh(mesh)
    };
    let lines = |lines: &[Points], width: f32, colour: Color32| {
        let stroke = Stroke::new(width * weight, colour);
        Shape::Vec(lines.iter().map(|line| Shape::line(place(line), stroke)).collect())
    };
    let outlines = &*OUTLINES;
    // A very tall or wide board shows the margin of the sheet.
    let sheet =
        Rect::from_points(&FRAME.map(|(lat, lon)| projection.show(Map::project(lat, lon).into())));
    let mut shapes = vec![Shape::rect_filled(area, 0, ABROAD), Shape::rect_filled(sheet, 0, SEA)];
    shapes.extend(scenery::graticule(projection));
    for (ripple, strength) in outlines.ripples.iter().zip([0.42, 0.27, 0.14]) {
        shapes.push(lines(ripple, 0.8, WATER_INK.gamma_multiply(strength)));
    }
    shapes.push(fill(&outlines.land, ABROAD));
    shapes.extend(outlines.states.iter().zip(TINTS).map(|(states, tint)| fill(states, tint)));
    shapes.extend([
        lines(&outlines.state_lines, 0.8, SEPIA.gamma_multiply(0.26)),
        lines(&outlines.rivers, 0.9, WATER_INK.gamma_multiply(0.38)),
        fill(&outlines.lakes, SEA),
        lines(&outlines.frontiers, 3.5, Color32::from_rgba_unmultiplied(0xb8, 0x58, 0x48, 50)),
        lines(&outlines.frontiers, 0.9, SEPIA),
        lines(&outlines.shores, 0.9, WATER_INK),
    ]);
    shapes.extend(scenery::mountains(projection));
    shapes
}
