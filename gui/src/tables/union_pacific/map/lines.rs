//! The railways as on a transit map: a train is a line in its company's colour, from city to city.
//!
//! The lines of one section run side by side, with the bare track beside them while it has room.

use egui::{Pos2, Rect, Vec2};
use union_pacific::{City, Company, Section, View};

use super::geometry::Geometry;
use super::layout::{Layout, city_radius};
use crate::tables::union_pacific::art::{LINE, SPACE, STATION, TAG};

/// One train.
pub struct Line {
    pub company: Company,
    pub ends: [Pos2; 2],
    /// Where its company's code is written, if there is room.
    pub tag: Option<Pos2>,
}

/// All that runs along one section.
pub struct Bundle {
    pub lines: Vec<Line>,
    /// The bare track, unless the section is full.
    pub track: Option<[Pos2; 2]>,
    pub spaces: Vec<Pos2>,
    /// How many lines wide it is, the bare track included.
    pub lanes: usize,
}

/// Every section's bundle, in the map's units.
pub struct Lines {
    /// By section.
    pub bundles: Vec<Bundle>,
    /// By city, in points: enough to cover the ends of its widest bundle.
    pub radii: Vec<f32>,
}

impl Lines {
    /// The trains of `fresh` are the first to get a tag.
    pub fn new(
        view: &View,
        geometry: Geometry<'_>,
        layout: &Layout,
        fresh: &[(Company, Section)],
    ) -> Self {
        let map = view.map();
        let mut bundles: Vec<Bundle> =
            map.sections().map(|section| bundle(view, geometry, layout, section)).collect();
        let mut radii = vec![city_radius(0) * layout.size; map.cities().count()];
        for (section, bundle) in map.sections().zip(&bundles) {
            for city in map.section(section).ends.map(City::index) {
                radii[city] = radii[city].max(city_radius(bundle.lanes) * layout.size);
            }
        }

        let unit = layout.size / layout.made_for.0;
        let spaces = bundles.iter().flat_map(|bundle| &bundle.spaces);
        let spaces = spaces.map(|&at| Rect::from_center_size(at, Vec2::splat(1.5 * SPACE * unit)));
        let mut taken: Vec<Rect> = layout.fixtures.iter().copied().chain(spaces).collect();
        let mut trains = Vec::new();
        for (section, bundle) in map.sections().zip(&bundles) {
            for (lane, line) in bundle.lines.iter().enumerate() {
                trains.push((!fresh.contains(&(line.company, section)), section, lane));
            }
        }
        trains.sort_unstable();
        for (_, section, lane) in trains {
            let bundle = &mut bundles[section.index()];
            let line = &mut bundle.lines[lane];
            line.tag = tag_place(line.ends, along(lane, bundle.lanes), TAG * unit, &taken);
            taken.extend(line.tag.map(|at| Rect::from_center_size(at, TAG * unit * 1.15)));
        }
        Self { bundles, radii }
    }
}

/// How far along a section one of its parts has its sign, so that the signs are staggered.
fn along(part: usize, parts: usize) -> f32 {
    (part as f32 + 1.15) / (parts as f32 + 1.3)
}

fn bundle(view: &View, geometry: Geometry<'_>, layout: &Layout, section: Section) -> Bundle {
    let (map, unit) = (view.map(), layout.size / layout.made_for.0);
    let (trains, mut cities) = (view.occupants(section), map.section(section).ends);
    // Always from the west, so that two lines keep their sides from one section to the next.
    cities.sort_by(|&a, &b| geometry.position(a).x.total_cmp(&geometry.position(b).x));
    let [from, to] = cities.map(|city| geometry.position(city));
    let way = (to - from).normalized();
    let free = usize::from(map.section(section).spaces) - trains.len();
    let lanes = trains.len() + usize::from(free > 0);
    let lane = |at: usize| {
        let aside = way.rot90() * ((lanes as f32 - 1.0) / 2.0 - at as f32) * LINE * unit;
        [from - aside, to - aside]
    };
    let line = |(at, company)| Line { company, ends: lane(at), tag: None };
    let track = (free > 0).then(|| lane(trains.len()));

    // The free spaces stand in a row, between the cities' signs.
    let [start, end] = cities.map(|city| {
        let is_home = Company::ALL.iter().any(|&company| map.home(company) == city);
        if is_home { STATION.x * 0.6 * unit } else { 8.0 * unit }
    });
    let length = from.distance(to);
    let room = (length - start - end).max(0.0);
    let pitch = (2.6 * SPACE * unit).min(room / free.max(1) as f32);
    let half = pitch * free as f32 / 2.0;
    let middle = (length * along(trains.len(), lanes)).min(length - end - half).max(start + half);
    let space = |at: usize| {
        let distance = middle + pitch * (at as f32 + 0.5) - half;
        lane(trains.len())[0] + way * distance.min(length)
    };
    Bundle {
        lines: trains.iter().enumerate().map(line).collect(),
        track,
        spaces: (0..free).map(space).collect(),
        lanes,
    }
}

/// The clear place on the line that is nearest to the part of the way that is `wanted`.
fn tag_place([from, to]: [Pos2; 2], wanted: f32, size: Vec2, taken: &[Rect]) -> Option<Pos2> {
    let around = Rect::from_two_pos(from, to).expand2(size);
    let near: Vec<Rect> = taken.iter().copied().filter(|&rect| around.intersects(rect)).collect();
    let shifts = (0..14_u8).flat_map(|step| [-0.04, 0.04].map(|way| way * f32::from(step)));
    let parts = shifts.map(|shift| wanted + shift).filter(|part| (0.18..=0.82).contains(part));
    parts.map(|part| from.lerp(to, part)).find(|&at| {
        let tag = Rect::from_center_size(at, size);
        !near.iter().any(|rect| rect.intersects(tag))
    })
}
