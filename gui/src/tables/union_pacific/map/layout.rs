//! Where the trains, stations and names go, so that none hides another on any map.

use egui::{FontId, Painter, Pos2, Rect, Vec2, pos2, vec2};
use parlour_framework::Kind;
use union_pacific::{City, Company, Map, Section};

use super::names::{self, Name};
use crate::tables::union_pacific::art::{INK, TRAIN};
use crate::widgets::fonts;

/// The length in points of a typical section that suits pieces of size 1.
const ROOMY: f32 = 84.0;
const STATION: Vec2 = vec2(25.0, 24.0);

/// One space of a section.
#[derive(Clone, Copy)]
pub struct Berth {
    /// Its mark, on the line.
    pub space: Pos2,
    /// Its train, which stands beside the line if there is no room on it.
    pub train: Pos2,
}

/// A map laid out for one scale. Places are in the map's units, and lengths in points.
pub struct Layout {
    /// The scale, the stretch and the size of the board that it was made for.
    pub made_for: (f32, f32, Vec2),
    /// The size of the pieces. At 1 their marks are 11 points high.
    pub size: f32,
    /// For the cities' names.
    pub font: FontId,
    /// By section.
    pub berths: Vec<Vec<Berth>>,
    pub stations: [Pos2; Company::COUNT],
    /// The middle of each city's name.
    pub names: Vec<Pos2>,
    /// All that scenery must keep off.
    pub taken: Vec<Rect>,
}

/// A map, widened a little if the board has width to spare: names and trains are wider than high.
#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub map: &'a Map,
    pub stretch: f32,
}

impl<'a> Plan<'a> {
    pub fn fitting(map: &'a Map, room: Vec2) -> Self {
        let spare = room.x / room.y / Self { map, stretch: 1.0 }.world().aspect_ratio();
        Self { map, stretch: ((spare * 50.0).floor() / 50.0).clamp(1.0, 1.2) }
    }

    pub fn position(self, city: City) -> Pos2 {
        let [x, y] = self.map.city(city).position;
        pos2(x * self.stretch, y)
    }

    pub fn ends(self, section: Section) -> [Pos2; 2] {
        self.map.section(section).ends.map(|city| self.position(city))
    }

    /// The cities, with room for their names. A map of one region fills the board as well as any.
    pub fn world(self) -> Rect {
        let cities: Vec<Pos2> = self.map.cities().map(|city| self.position(city)).collect();
        let extent = Rect::from_points(&cities);
        let span = (extent.width() / self.stretch).max(extent.height() * 1.8).max(20.0);
        extent.expand2(vec2(0.047 * self.stretch, 0.037) * span)
    }
}

impl Layout {
    /// Scales go in steps of about 6%, so that zooming seldom needs a new layout.
    pub fn step(scale: f32) -> f32 {
        ((scale.max(0.01).log2() * 12.0).floor() / 12.0).exp2()
    }

    /// The work is done in points, with the map's origin at the screen's.
    pub fn new(painter: &Painter, plan: Plan<'_>, scale: f32, board: Vec2) -> Self {
        let map = plan.map;
        let lines: Vec<[Pos2; 2]> =
            map.sections().map(|section| plan.ends(section).map(|end| end * scale)).collect();
        let mut lengths: Vec<f32> = lines.iter().map(|[from, to]| from.distance(*to)).collect();
        lengths.sort_by(f32::total_cmp);
        let room = lengths.get(lengths.len() / 2).map_or(1.0, |median| median / ROOMY);
        let size = 0.92 * if room > 1.0 { room.sqrt().min(1.8) } else { room.powf(0.7).max(0.6) };
        let stations = Company::ALL.map(|company| station(plan, company, scale, size));
        let dot =
            |city| Rect::from_center_size(plan.position(city) * scale, Vec2::splat(11.0 * size));
        let mut taken: Vec<Rect> = map.cities().map(dot).collect();
        taken.extend(stations.map(|centre| Rect::from_center_size(centre, STATION * size)));

        let berths_of = |(section, &line): (Section, &[Pos2; 2])| {
            let is_home = |city| Company::ALL.iter().any(|&company| map.home(company) == city);
            let info = map.section(section);
            let clear = info.ends.map(|city| if is_home(city) { 13.0 } else { 6.0 } * size);
            along(line, clear, info.spaces, size)
        };
        let mut berths: Vec<Vec<Berth>> = map.sections().zip(&lines).map(berths_of).collect();
        spread(&mut berths, &taken, TRAIN * size);
        let trains = berths.iter().flatten();
        taken.extend(
            trains.map(|berth| Rect::from_center_size(berth.train, TRAIN * size * vec2(1.0, 0.85))),
        );

        // Small names are set in the narrower face.
        let letters = (12.3 * size).min(17.0);
        let font = if letters < 10.5 {
            fonts::bold(letters.max(9.5) + 1.0)
        } else {
            fonts::display(letters)
        };
        let world = plan.world() * scale;
        let sheet = Rect::from_center_size(world.center(), world.size().max(board)).shrink(7.0);
        let sleepers = |&[from, to]: &[Pos2; 2]| {
            let count = (from.distance(to) / 6.0).ceil().clamp(1.0, 250.0);
            (0..count as u8).map(move |at| from.lerp(to, f32::from(at) / count))
        };
        let rails: Vec<Pos2> = lines.iter().flat_map(sleepers).collect();
        let name = |city: City| {
            let info = map.city(city);
            let width = painter.layout_no_wrap(info.name.clone(), font.clone(), INK).size().x;
            let city = plan.position(city) * scale;
            let asked = city + Vec2::from(info.label) * font.size / Map::LABEL_SIZE;
            Name { city, asked, size: vec2(width + 3.0, font.size + 1.0) }
        };
        let names =
            names::place(&map.cities().map(name).collect::<Vec<_>>(), sheet, &taken, &rails);
        taken.extend(&names);
        taken.extend(
            rails.iter().step_by(3).map(|&at| Rect::from_center_size(at, Vec2::splat(6.0))),
        );
        for berth in berths.iter_mut().flatten() {
            *berth = Berth { space: berth.space / scale, train: berth.train / scale };
        }
        Self {
            made_for: (scale, plan.stretch, board),
            size,
            font,
            berths,
            stations: stations.map(|centre| centre / scale),
            names: names.into_iter().map(|rect| rect.center() / scale).collect(),
            taken: taken.into_iter().map(|rect| rect / scale).collect(),
        }
    }
}

/// Companies that share a main station stand in a row.
fn station(plan: Plan<'_>, company: Company, scale: f32, size: f32) -> Pos2 {
    let map = plan.map;
    let sharing = Company::ALL.into_iter().filter(|&other| map.home(other) == map.home(company));
    let before = sharing.clone().take_while(|&other| other != company).count() as f32;
    let across = before - (sharing.count() as f32 - 1.0) / 2.0;
    plan.position(map.home(company)) * scale + vec2(across * STATION.x, -2.0) * size
}

/// A section's spaces round its middle. If it is short, its trains stand on alternate sides.
fn along([from, to]: [Pos2; 2], clear: [f32; 2], spaces: u8, size: f32) -> Vec<Berth> {
    let (way, count) = ((to - from).normalized(), f32::from(spaces));
    let nose_to_tail = (TRAIN * size / way.abs().max(Vec2::splat(0.01))).min_elem() + 1.0;
    let free = (from.distance(to) - clear[0] - clear[1]).max(0.0);
    let pitch = nose_to_tail.min(free / count).max(6.0 * size);
    let middle = from + way * (clear[0] + free / 2.0);
    let aside = if spaces > 1 && pitch < nose_to_tail * 0.85 { 8.0 * size } else { 0.0 };
    let berth = |at: u8| {
        let space = middle + way * pitch * (f32::from(at) - (count - 1.0) / 2.0);
        let side = if at.is_multiple_of(2) { aside } else { -aside };
        Berth { space, train: space + way.rot90() * side }
    };
    (0..spaces).map(berth).collect()
}

/// Nudges the trains off each other and off `fixed`, never far from their own spaces.
fn spread(berths: &mut [Vec<Berth>], fixed: &[Rect], train: Vec2) {
    let mut all: Vec<&mut Berth> = berths.iter_mut().flatten().collect();
    let leash = train.y * 0.6;
    let is_near =
        |a: Pos2, b: Pos2| (a.x - b.x).abs().max((a.y - b.y).abs()) < train.x + 2.0 * leash;
    let mut by_x: Vec<usize> = (0..all.len()).collect();
    by_x.sort_by(|&a, &b| all[a].space.x.total_cmp(&all[b].space.x));
    let (mut pairs, mut posts) = (Vec::new(), Vec::new());
    for (rank, &a) in by_x.iter().enumerate() {
        let here = all[a].space;
        let onward =
            by_x[rank + 1..].iter().take_while(|&&b| all[b].space.x - here.x < 2.0 * train.x);
        // A heap of cities cannot be untangled, and must not take long.
        pairs.extend(onward.filter(|&&b| is_near(here, all[b].space)).take(12).map(|&b| (a, b)));
        posts.extend(
            fixed.iter().filter(|rect| is_near(here, rect.center())).take(6).map(|&rect| (a, rect)),
        );
    }
    // The shortest move that takes a train at `centre` off `other`.
    let escape = |centre: Pos2, other: Rect| {
        let apart = centre - other.center();
        let depth = (train + other.size()) / 2.0 - apart.abs();
        match depth.min_elem() {
            ..=0.0 => Vec2::ZERO,
            _ if depth.x < depth.y => vec2(depth.x.copysign(apart.x), 0.0),
            _ => vec2(0.0, depth.y.copysign(apart.y)),
        }
    };
    for _ in 0..14 {
        for &(a, b) in &pairs {
            let push = escape(all[a].train, Rect::from_center_size(all[b].train, train)) * 0.4;
            all[a].train += push;
            all[b].train -= push;
        }
        for &(a, rect) in &posts {
            let push = escape(all[a].train, rect) * 0.6;
            all[a].train += push;
        }
        for berth in &mut all {
            let stray = berth.train - berth.space;
            berth.train = berth.space + stray.normalized() * stray.length().min(leash);
        }
    }
}
