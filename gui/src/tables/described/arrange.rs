//! Where the things of a group go, and the groups of a region. It is geometry alone, in terms of a
//! `unit`: the width of a card.

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use parlour_framework::layout::{Arrangement, Face, Group, Thing};

use crate::widgets::CARD_ASPECT;

/// The room for a group's title, in points.
pub const TITLE: f32 = 19.0;
/// The width of a square or a hexagon, in units.
const SPACE: f32 = 0.8;
/// A row of no more things than this stays on one line.
const SHORT_ROW: usize = 6;
/// In points, the least in which a counter can be read.
const LEAST_COUNTER: Vec2 = vec2(50.0, 38.0);

/// The shape that a space has.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Loose,
    /// Whether it is one of the darker ones.
    Square(bool),
    Hexagon,
    Place,
    /// From its middle to one end.
    Link(Vec2),
}

pub struct Placed<'a, S> {
    pub thing: &'a Thing<S>,
    pub rect: Rect,
    /// The part that the next thing does not cover.
    pub exposed: Rect,
    pub form: Form,
}

/// A group with its things in place, the lowest first.
pub struct Spread<'a, S> {
    pub group: &'a Group<S>,
    /// Without the title.
    pub rect: Rect,
    pub things: Vec<Placed<'a, S>>,
}

impl<S> Spread<'_, S> {
    pub fn title_height(&self) -> f32 {
        if self.group.title.is_empty() { 0.0 } else { TITLE }
    }

    /// With the title, which is taken to need 7.5 points a letter.
    fn size(&self) -> Vec2 {
        let title = width_in_letters(&self.group.title) as f32 * 7.5;
        vec2(self.rect.width().max(title.min(260.0)), self.rect.height() + self.title_height())
    }

    /// The same, larger or smaller about the origin.
    pub fn scale(&mut self, by: f32) {
        self.rect = self.rect * by;
        for placed in &mut self.things {
            (placed.rect, placed.exposed) = (placed.rect * by, placed.exposed * by);
            if let Form::Link(half) = &mut placed.form {
                *half *= by;
            }
        }
    }

    pub fn shift(&mut self, by: Vec2) {
        self.rect = self.rect.translate(by);
        for placed in &mut self.things {
            (placed.rect, placed.exposed) =
                (placed.rect.translate(by), placed.exposed.translate(by));
        }
    }
}

/// In units.
pub fn size_of(face: &Face) -> Vec2 {
    match face {
        Face::Die(_) => Vec2::splat(0.66),
        Face::Token(..) => Vec2::splat(0.56),
        Face::Counter(_) => vec2(1.1, 0.66),
        Face::Space(..) => Vec2::splat(SPACE),
        _ => vec2(1.0, 1.0 / CARD_ASPECT),
    }
}

fn at<S>(thing: &Thing<S>, rect: Rect, form: Form) -> Placed<'_, S> {
    Placed { thing, rect, exposed: rect, form }
}

/// The text's length, where a character of Chinese, Japanese or Korean counts as two letters.
pub fn width_in_letters(text: &str) -> usize {
    text.chars().map(|letter| if letter < '\u{2e80}' { 1 } else { 2 }).sum()
}

/// The group with its top left corner at the origin, no wider than `width` if it can wrap.
fn spread<S>(group: &Group<S>, unit: f32, width: f32) -> Spread<'_, S> {
    let unit = if group.is_small { unit * 0.6 } else { unit };
    let letters = |thing: &Thing<S>| match &thing.face {
        Face::Space(_, words) => width_in_letters(words),
        _ => 0,
    };
    // Spaces that have much to say get more room.
    let wordiness = group.things.iter().map(letters).max().unwrap_or(0) as f32 / 7.0;
    let (things, space) = (&group.things[..], SPACE * unit * wordiness.clamp(1.0, 1.8));
    let (things, margin) = match &group.arrangement {
        Arrangement::Hand => (overlapping(things, unit, width, 1.07, 0.0), 0.0),
        Arrangement::Fan => (overlapping(things, unit, width, 0.3, 0.1), 0.0),
        Arrangement::Grid(columns) => (grid(things, *columns, space), (space * 0.34).max(14.0)),
        Arrangement::Hexes(places) => (hexes(things, places, space), 2.0),
        Arrangement::Track => (track(things, space, width), 3.0),
        Arrangement::Graph(points, links) => (graph(things, points, links, space), space * 0.3),
        Arrangement::Pile(_) => (row(things, unit, width), 8.0),
        _ if things.len() <= SHORT_ROW => (row(things, unit, f32::INFINITY), 0.0),
        _ => (row(things, unit, width), 0.0),
    };
    // An empty group keeps a place, so that the table does not jump when it fills.
    let is_cards =
        matches!(group.arrangement, Arrangement::Pile(_) | Arrangement::Hand | Arrangement::Fan);
    let empty = if is_cards { size_of(&Face::Back) } else { size_of(&Face::Die(None)) };
    let bounds = things.iter().map(|placed| placed.rect).reduce(Rect::union);
    let rect = bounds.unwrap_or(Rect::from_min_size(Pos2::ZERO, empty * unit)).expand(margin);
    let mut spread = Spread { group, rect, things };
    spread.shift(-rect.min.to_vec2());
    spread
}

fn row<S>(things: &[Thing<S>], unit: f32, width: f32) -> Vec<Placed<'_, S>> {
    let size = |thing: &Thing<S>| match thing.face {
        Face::Counter(_) => (size_of(&thing.face) * unit).max(LEAST_COUNTER),
        _ => size_of(&thing.face) * unit,
    };
    let sizes: Vec<Vec2> = things.iter().map(size).collect();
    let (corners, _) = flow(&sizes, Vec2::splat((unit * 0.1).max(3.0)), width);
    let rects =
        corners.into_iter().zip(sizes).map(|(corner, size)| Rect::from_min_size(corner, size));
    things.iter().zip(rects).map(|(thing, rect)| at(thing, rect, Form::Loose)).collect()
}

/// `pitch` is the most from one to the next, and `arc` how far the outer ones drop, in units.
fn overlapping<S>(
    things: &[Thing<S>],
    unit: f32,
    width: f32,
    pitch: f32,
    arc: f32,
) -> Vec<Placed<'_, S>> {
    let gaps = (things.len() as f32 - 1.0).max(1.0);
    // Past this a card's corner could not be read, so the unit must shrink instead.
    let pitch = (pitch * unit).min((width - unit) / gaps).max(pitch.min(0.32) * unit * 0.8);
    let place = |(index, thing): (usize, _)| {
        let Thing { face, .. }: &Thing<S> = thing;
        let from_middle = if things.len() > 1 { index as f32 / gaps * 2.0 - 1.0 } else { 0.0 };
        let corner = pos2(pitch * index as f32, from_middle * from_middle * arc * unit);
        let rect = Rect::from_min_size(corner, size_of(face) * unit);
        let right = if index + 1 == things.len() {
            rect.right()
        } else {
            rect.right().min(rect.left() + pitch)
        };
        Placed { thing, rect, exposed: rect.with_max_x(right), form: Form::Loose }
    };
    things.iter().enumerate().map(place).collect()
}

fn square(column: usize, line: usize, pitch: Vec2, side: f32) -> Rect {
    Rect::from_min_size(pos2(column as f32 * pitch.x, line as f32 * pitch.y), Vec2::splat(side))
}

fn grid<S>(things: &[Thing<S>], columns: usize, side: f32) -> Vec<Placed<'_, S>> {
    let side = side.floor().max(1.0);
    let place = |(index, thing)| {
        let (column, line) = (index % columns.max(1), index / columns.max(1));
        at(
            thing,
            square(column, line, Vec2::splat(side), side),
            Form::Square((column + line) % 2 == 1),
        )
    };
    things.iter().enumerate().map(place).collect()
}

/// It winds back and forth.
fn track<S>(things: &[Thing<S>], side: f32, width: f32) -> Vec<Placed<'_, S>> {
    let lines = things.len().div_ceil((((width - 6.0) / side) as usize).max(1)).max(1);
    let across = things.len().div_ceil(lines).max(1);
    let place = |(index, thing)| {
        let (along, line) = (index % across, index / across);
        let column = if line % 2 == 0 { along } else { across - 1 - along };
        at(thing, square(column, line, vec2(side, side * 1.25), side), Form::Square(index % 2 == 1))
    };
    things.iter().enumerate().map(place).collect()
}

fn hexes<'a, S>(things: &'a [Thing<S>], places: &[(i32, i32)], width: f32) -> Vec<Placed<'a, S>> {
    let size = vec2(width, width * 2.0 / 3f32.sqrt());
    let place = |(thing, &(q, r)): (_, &(i32, i32))| {
        let centre = pos2((q as f32 + r as f32 / 2.0) * size.x, r as f32 * size.y * 0.75);
        let rect = Rect::from_center_size(centre, size);
        Placed { thing, rect, exposed: rect.shrink2(vec2(0.0, size.y / 8.0)), form: Form::Hexagon }
    };
    things.iter().zip(places).map(place).collect()
}

/// Scaled so that the two nearest places have room for a link between them.
fn graph<'a, S>(
    things: &'a [Thing<S>],
    points: &[(f32, f32)],
    links: &[(usize, usize)],
    side: f32,
) -> Vec<Placed<'a, S>> {
    let finite = |value: f32| if value.is_finite() { value } else { 0.0 };
    let points: Vec<Pos2> = points.iter().map(|&(x, y)| pos2(finite(x), finite(y))).collect();
    let gaps =
        points.iter().enumerate().flat_map(|(at, a)| points[..at].iter().map(|b| a.distance(*b)));
    let scale = side * 2.1 / gaps.filter(|&gap| gap > 0.0).reduce(f32::min).unwrap_or(1.0);
    let (places, joins) = things.split_at(points.len().min(things.len()));
    let mut placed = Vec::new();
    for (link, &(from, to)) in joins.iter().zip(links) {
        let (Some(&from), Some(&to)) = (points.get(from), points.get(to)) else { continue };
        let rect = Rect::from_center_size(from.lerp(to, 0.5) * scale, Vec2::splat(side * 0.6));
        placed.push(at(link, rect, Form::Link((to - from) * scale / 2.0)));
    }
    for (place, &point) in places.iter().zip(&points) {
        placed.push(at(
            place,
            Rect::from_center_size(point * scale, Vec2::splat(side)),
            Form::Place,
        ));
    }
    placed
}

/// The corners of boxes set in centred lines no wider than `width`, and the size of the whole.
pub fn flow(sizes: &[Vec2], gap: Vec2, width: f32) -> (Vec<Pos2>, Vec2) {
    let mut lines: Vec<(Vec2, Vec<Vec2>)> = Vec::new();
    for &size in sizes {
        match lines.last_mut() {
            Some((extent, line)) if extent.x + gap.x + size.x <= width => {
                *extent = vec2(extent.x + gap.x + size.x, extent.y.max(size.y));
                line.push(size);
            }
            _ => lines.push((size, vec![size])),
        }
    }
    let widest = lines.iter().map(|(extent, _)| extent.x).fold(0.0, f32::max);
    let (mut corners, mut top) = (Vec::new(), 0.0);
    for (extent, line) in lines {
        let mut left = (widest - extent.x) / 2.0;
        for size in line {
            corners.push(pos2(left, top + (extent.y - size.y) / 2.0));
            left += size.x + gap.x;
        }
        top += extent.y + gap.y;
    }
    (corners, vec2(widest, (top - gap.y).max(0.0)))
}

/// The groups side by side from the origin, on more lines if they must, and the size of the whole.
pub fn region<'a, S>(groups: &[&'a Group<S>], unit: f32, width: f32) -> (Vec<Spread<'a, S>>, Vec2) {
    let mut spreads: Vec<Spread<'a, S>> =
        groups.iter().map(|group| spread(group, unit, width)).collect();
    let sizes: Vec<Vec2> = spreads.iter().map(Spread::size).collect();
    let (corners, size) = flow(&sizes, vec2((unit * 0.4).max(14.0), (unit * 0.16).max(8.0)), width);
    for ((spread, corner), size) in spreads.iter_mut().zip(corners).zip(sizes) {
        let inset = vec2((size.x - spread.rect.width()) / 2.0, spread.title_height());
        spread.shift(corner.to_vec2() + inset);
    }
    (spreads, size)
}

/// The largest whole unit up to `most` that `fits`, or a very small one.
pub fn largest(most: f32, fits: impl Fn(f32) -> bool) -> f32 {
    let (mut low, mut high) = (8, most as u32);
    while low < high {
        let middle = (low + high).div_ceil(2);
        if fits(middle as f32) { low = middle } else { high = middle - 1 }
    }
    low as f32
}

/// The rectangles of the things that lie on a space.
pub fn held<S>(space: &Thing<S>, rect: Rect) -> Vec<Rect> {
    let count = space.held.len();
    let across = (count as f32).sqrt().ceil().max(1.0) as usize;
    let has_words = matches!(&space.face, Face::Space(_, words) if !words.is_empty());
    let side = rect.size().min_elem() * if has_words { 0.62 } else { 0.84 };
    let centre = rect.center() + vec2(0.0, if has_words { rect.height() * 0.13 } else { 0.0 });
    let fit = |thing: &Thing<S>| {
        size_of(&thing.face) / size_of(&thing.face).max_elem() * side / across as f32
    };
    let sizes: Vec<Vec2> = space.held.iter().map(fit).collect();
    let (corners, whole) = flow(&sizes, Vec2::ZERO, side + 0.5);
    let rects = corners.into_iter().zip(sizes);
    rects
        .map(|(corner, size)| Rect::from_min_size(centre - whole / 2.0 + corner.to_vec2(), size))
        .collect()
}
