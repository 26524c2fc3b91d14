//! Where the trains, stations and names go, so that none hides another on any map.

use egui::{Painter, Pos2, Rect, Vec2, vec2};
use parlour_framework::Kind;
use union_pacific::{City, Company, Map, Section};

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
    pub scale: f32,
    /// The size of the pieces. At 1 their marks are 11 points high.
    pub size: f32,
    /// The height of the cities' names.
    pub letters: f32,
    /// By section.
    pub berths: Vec<Vec<Berth>>,
    pub stations: [Pos2; Company::COUNT],
    /// The middle of each city's name.
    pub names: Vec<Pos2>,
    /// All that scenery must keep off.
    pub taken: Vec<Rect>,
}

pub fn position(map: &Map, city: City) -> Pos2 {
    map.city(city).position.into()
}

pub fn ends(map: &Map, section: Section) -> [Pos2; 2] {
    map.section(section).ends.map(|city| position(map, city))
}

/// The cities, with room for their names. A map of one region fills the board as well as any.
pub fn world(map: &Map) -> Rect {
    let cities: Vec<Pos2> = map.cities().map(|city| position(map, city)).collect();
    let extent = Rect::from_points(&cities);
    let span = extent.width().max(extent.height() * 1.8).max(20.0);
    extent.expand2(vec2(0.047, 0.037) * span)
}

fn overlap(a: Rect, b: Rect) -> f32 {
    let shared = a.intersect(b).size();
    shared.x.max(0.0) * shared.y.max(0.0)
}

impl Layout {
    /// Scales go in steps of about 6%, so that zooming seldom needs a new layout.
    pub fn step(scale: f32) -> f32 {
        ((scale.max(0.01).log2() * 12.0).floor() / 12.0).exp2()
    }

    /// The work is done in points, with the map's origin at the screen's.
    pub fn new(painter: &Painter, map: &Map, scale: f32) -> Self {
        let lines: Vec<[Pos2; 2]> =
            map.sections().map(|section| ends(map, section).map(|end| end * scale)).collect();
        let mut lengths: Vec<f32> = lines.iter().map(|[from, to]| from.distance(*to)).collect();
        lengths.sort_by(f32::total_cmp);
        let room = lengths.get(lengths.len() / 2).map_or(1.0, |median| median / ROOMY);
        let size = 0.92 * if room > 1.0 { room.sqrt().min(1.8) } else { room.powf(0.7).max(0.6) };
        let stations = Company::ALL.map(|company| station(map, company, scale, size));
        let dot =
            |city| Rect::from_center_size(position(map, city) * scale, Vec2::splat(11.0 * size));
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
        taken.extend(trains.map(|berth| Rect::from_center_size(berth.train, TRAIN * size * 0.9)));

        let letters = (12.3 * size).clamp(9.5, 17.0);
        let names = place_names(painter, map, scale, letters, &lines, &mut taken);
        for berth in berths.iter_mut().flatten() {
            *berth = Berth { space: berth.space / scale, train: berth.train / scale };
        }
        Self {
            scale,
            size,
            letters,
            berths,
            stations: stations.map(|centre| centre / scale),
            names: names.into_iter().map(|centre| centre / scale).collect(),
            taken: taken.into_iter().map(|rect| rect / scale).collect(),
        }
    }
}

/// Companies that share a main station stand in a row.
fn station(map: &Map, company: Company, scale: f32, size: f32) -> Pos2 {
    let sharing = Company::ALL.into_iter().filter(|&other| map.home(other) == map.home(company));
    let before = sharing.clone().take_while(|&other| other != company).count() as f32;
    let across = before - (sharing.count() as f32 - 1.0) / 2.0;
    position(map, map.home(company)) * scale + vec2(across * STATION.x, -2.0) * size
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

/// Puts each name where the map asks, or as near to that as keeps it clear of everything.
fn place_names(
    painter: &Painter,
    map: &Map,
    scale: f32,
    letters: f32,
    lines: &[[Pos2; 2]],
    taken: &mut Vec<Rect>,
) -> Vec<Pos2> {
    let sheet = (world(map) * scale).shrink(5.0);
    let sleepers = |&[from, to]: &[Pos2; 2]| {
        let count = (from.distance(to) / 6.0).ceil().clamp(1.0, 250.0);
        (0..count as u8).map(move |at| from.lerp(to, f32::from(at) / count))
    };
    let rails: Vec<Pos2> = lines.iter().flat_map(sleepers).collect();
    let place = |city: City| {
        let (info, centre) = (map.city(city), position(map, city) * scale);
        let width =
            painter.layout_no_wrap(info.name.clone(), fonts::display(letters), INK).size().x;
        let size = vec2(width + 3.0, letters + 1.0);
        let asked = centre + Vec2::from(info.label) * letters / Map::LABEL_SIZE;
        let around = Rect::from_center_size(centre, size * 2.0 + Vec2::splat(6.0 * letters));
        let things: Vec<Rect> =
            taken.iter().copied().filter(|&rect| around.intersects(rect)).collect();
        let rails: Vec<Pos2> = rails.iter().copied().filter(|&at| around.contains(at)).collect();
        let cost = |at: Pos2| {
            let rect = Rect::from_center_size(at, size);
            let hidden: f32 = things.iter().map(|&thing| overlap(rect, thing)).sum();
            let crossed = rails.iter().filter(|&&at| rect.expand(1.5).contains(at)).count() as f32;
            let adrift = (rect.distance_to_pos(centre) - 0.6 * letters).max(0.0);
            let cut_off = rect.area() - overlap(rect, sheet);
            2.0 * hidden + 3.0 * cut_off + 14.0 * crossed + 6.0 * adrift + 0.15 * at.distance(asked)
        };
        let mut places = vec![asked];
        for gap in [0.5, 1.15, 1.7].map(|share| share * letters) {
            let reach = size / 2.0 + Vec2::splat(gap);
            for side in [-1.0, 1.0] {
                let above_or_below = [-0.9, -0.6, -0.3, 0.0, 0.3, 0.6, 0.9].map(|x| vec2(x, side));
                let beside = [-0.6, -0.3, 0.0, 0.3, 0.6].map(|y| vec2(side, y));
                places
                    .extend(above_or_below.iter().chain(&beside).map(|&way| centre + way * reach));
            }
        }
        let costed = places.into_iter().map(|at| (cost(at), at));
        let best = costed.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(asked, |(_, at)| at);
        taken.push(Rect::from_center_size(best, size));
        best
    };
    map.cities().map(place).collect()
}
