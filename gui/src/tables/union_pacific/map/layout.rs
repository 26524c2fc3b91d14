//! What stays in its place for a whole game: the size of things, the stations and the names.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Align, FontId, Galley, Painter, Pos2, Rect, Vec2, vec2};
use parlour_framework::Kind;
use union_pacific::{City, Company, Map, Section};

use super::geometry::Geometry;
use super::names::{self, Name};
use crate::tables::union_pacific::art::{INK, LINE, STATION};
use crate::widgets::fonts;

/// The length in points of a typical section that suits pieces of size 1.
const ROOMY: f32 = 84.0;
/// The size of pieces at which a company's code is 12 points high.
const LARGE: f32 = 1.14;

/// A city's name as it is written on the map.
pub struct Label {
    pub middle: Pos2,
    /// Broken in two, if it fits better so.
    pub text: String,
}

/// A map laid out for one scale. Places are in the map's units, and lengths in points.
pub struct Layout {
    /// The scale, the stretch and the size of the board that it was made for.
    pub made_for: (f32, f32, Vec2),
    /// The size of the pieces, which is about 1 in a window of 1280 by 720.
    pub size: f32,
    /// Whether they are kept large enough for a screen of fingers.
    pub is_large: bool,
    /// For the cities' names.
    pub font: FontId,
    pub stations: [Pos2; Company::COUNT],
    /// By city.
    pub labels: Vec<Label>,
    /// The cities, stations and names.
    pub fixtures: Vec<Rect>,
    /// Points along every section.
    pub rails: Vec<Pos2>,
}

impl Layout {
    /// Scales go in steps of about 6%, so that zooming seldom needs a new layout.
    pub fn step(scale: f32) -> f32 {
        ((scale.max(0.01).log2() * 12.0).floor() / 12.0).exp2()
    }

    /// The work is done in points, with the map's origin at the screen's.
    pub fn new(
        painter: &Painter,
        geometry: Geometry<'_>,
        scale: f32,
        board: Vec2,
        is_large: bool,
    ) -> Self {
        let map = geometry.map;
        let line = |section: Section| geometry.ends(section).map(|end| end * scale);
        let size = piece_size(map.sections().map(line)).max(if is_large { LARGE } else { 0.0 });
        let stations = Company::ALL.map(|company| station(geometry, company, scale, size));
        let mut widest = vec![0; map.cities().count()];
        for info in map.sections().map(|section| map.section(section)) {
            for city in info.ends.map(City::index) {
                widest[city] = widest[city].max(info.spaces.into());
            }
        }
        let dot = |city: City| {
            let side = 1.8 * city_radius(widest[city.index()]) * size;
            Rect::from_center_size(geometry.position(city) * scale, Vec2::splat(side))
        };
        let mut fixtures: Vec<Rect> = map.cities().map(dot).collect();
        // A disc leaves the corners of its square free.
        let disc = |centre| Rect::from_center_size(centre, STATION * size * 0.85);
        fixtures.extend(stations.map(disc));

        // Names keep clear of a section as wide as it will be when it is full.
        let mut rails = Vec::new();
        for section in map.sections() {
            let [from, to] = line(section);
            let reach = f32::from(map.section(section).spaces) * LINE * size / 2.0;
            let count = (from.distance(to) / 6.0).ceil().clamp(1.0, 250.0);
            rails.extend((0..count as u8).map(|at| (from.lerp(to, f32::from(at) / count), reach)));
        }

        // Small names are set in the narrower face.
        let letters = (11.8 * size).clamp(10.5, 17.0);
        let font =
            if letters < 13.0 { fonts::bold(letters + 0.5) } else { fonts::display(letters) };
        let wordings: Vec<Vec<String>> =
            map.cities().map(|city| wordings(&map.city(city).name)).collect();
        let name = |city: City| {
            let extent = |text: &String| {
                let galley = set(painter, text, &font);
                vec2(galley.size().x + 2.0, galley.rows.len() as f32 * font.size)
            };
            let centre = geometry.position(city) * scale;
            Name {
                city: centre,
                asked: centre + Vec2::from(map.city(city).label) * font.size / Map::LABEL_SIZE,
                letters: font.size,
                shapes: wordings[city.index()].iter().map(extent).collect(),
            }
        };
        let world = geometry.world() * scale;
        let sheet = Rect::from_center_size(world.center(), world.size().max(board)).shrink(7.0);
        let names: Vec<Name> = map.cities().map(name).collect();
        let places = names::place(&names, sheet, &fixtures, &rails);
        fixtures.extend(places.iter().map(|place| place.rect));

        let label = |(place, wordings): (&names::Place, &Vec<String>)| Label {
            middle: place.rect.center() / scale,
            text: wordings[place.shape].clone(),
        };
        Self {
            made_for: (scale, geometry.stretch, board),
            size,
            is_large,
            font,
            stations: stations.map(|centre| centre / scale),
            labels: places.iter().zip(&wordings).map(label).collect(),
            fixtures: fixtures.into_iter().map(|rect| rect / scale).collect(),
            rails: rails.iter().step_by(2).map(|&(at, _)| at / scale).collect(),
        }
    }

    /// Whether scenery may go there, in the map's units.
    pub fn is_free(&self, rect: Rect) -> bool {
        let around = rect.expand(4.0 / self.made_for.0);
        !self.fixtures.iter().any(|fixture| fixture.intersects(rect))
            && !self.rails.iter().any(|&at| around.contains(at))
    }
}

/// The radius, at size 1, of a city where that many lines end side by side.
pub fn city_radius(lanes: usize) -> f32 {
    (lanes as f32 * LINE / 2.0 + 0.4).clamp(4.4, 9.5)
}

/// A name in centred, closely spaced lines.
pub fn set(painter: &Painter, text: &str, font: &FontId) -> Arc<Galley> {
    let mut job = LayoutJob::simple(text.to_owned(), font.clone(), INK, f32::INFINITY);
    job.halign = Align::Center;
    if text.contains('\n') {
        job.sections.iter_mut().for_each(|part| part.format.line_height = Some(font.size));
    }
    painter.layout_job(job)
}

/// The name on one line and, if it has a space, on two.
fn wordings(name: &str) -> Vec<String> {
    let spaces = name.match_indices(' ').map(|(at, _)| at);
    let middle = spaces.min_by_key(|&at| (2 * at + 1).abs_diff(name.len()));
    let broken = middle.map(|at| format!("{}\n{}", &name[..at], &name[at + 1..]));
    std::iter::once(name.to_owned()).chain(broken).collect()
}

/// The scale at which a typical section has room for [`LARGE`] pieces.
pub fn legible_scale(geometry: Geometry<'_>) -> f32 {
    let lines = geometry.map.sections().map(|section| geometry.ends(section));
    typical_length(lines).map_or(1.0, |length| ROOMY * LARGE / length.max(1.0))
}

fn typical_length(lines: impl Iterator<Item = [Pos2; 2]>) -> Option<f32> {
    let mut lengths: Vec<f32> = lines.map(|[from, to]| from.distance(to)).collect();
    lengths.sort_by(f32::total_cmp);
    lengths.get(lengths.len() / 2).copied()
}

/// Pieces grow with the sections, but more slowly.
fn piece_size(lines: impl Iterator<Item = [Pos2; 2]>) -> f32 {
    let room = typical_length(lines).map_or(1.0, |length| length / ROOMY);
    if room > 1.0 { room.sqrt().min(1.7) } else { room.powf(0.6).max(0.7) }
}

/// Companies that share a main station stand in a row.
fn station(geometry: Geometry<'_>, company: Company, scale: f32, size: f32) -> Pos2 {
    let map = geometry.map;
    let sharing = Company::ALL.into_iter().filter(|&other| map.home(other) == map.home(company));
    let before = sharing.clone().take_while(|&other| other != company).count() as f32;
    let across = before - (sharing.count() as f32 - 1.0) / 2.0;
    geometry.position(map.home(company)) * scale + vec2(across * STATION.x, 0.0) * size
}
