//! The cloth: the others' areas along its far side, the middle, and the viewer's area in front.

use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, pos2, vec2};
use parlour_framework::Seat;
use parlour_framework::client::AnyClient;
use parlour_framework::layout::{Arrangement, Group, Layout};

use super::arrange::{self, Spread, TITLE};
use super::faces::{self, CHALK, CLOTH};
use crate::widgets::{self, Theme, fonts};

const MARGIN: f32 = 12.0;
/// On a cloth that is narrower or lower than this, things go right to its edge.
const SMALL: f32 = 480.0;
/// The room around an area's things, and for its player's name above them.
const PADDING: f32 = 8.0;
const NAME: f32 = 24.0;
/// The widest that a card is drawn, in points.
const LARGEST: f32 = 108.0;
/// How large the others' things are beside the viewer's.
const DISTANT: f32 = 0.56;
/// The others' areas go on more lines rather than have a smaller unit than this.
const LEAST_DISTANT: f32 = 32.0;

pub struct Plan<'a, S> {
    pub areas: Vec<(Seat, Rect)>,
    /// Each with the seat whose area it is in, and its index among the groups there.
    pub spreads: Vec<(Option<Seat>, usize, Spread<'a, S>)>,
    pub controls: Rect,
}

struct Area<'a, S> {
    seat: Seat,
    spreads: Vec<Spread<'a, S>>,
    /// Of its things alone.
    size: Vec2,
}

impl<'a, S> Area<'a, S> {
    fn new(seat: Seat, groups: &[&'a Group<S>], unit: f32, width: f32) -> Self {
        let (spreads, size) = arrange::region(groups, unit, width - 2.0 * PADDING);
        Self { seat, spreads, size }
    }

    fn outer(&self) -> Vec2 {
        vec2(self.size.x.max(92.0) + 2.0 * PADDING, self.size.y + NAME + 1.5 * PADDING)
    }
}

impl<'a, S> Plan<'a, S> {
    fn add(&mut self, seat: Option<Seat>, spreads: Vec<Spread<'a, S>>, corner: Pos2) {
        for (index, mut spread) in spreads.into_iter().enumerate() {
            spread.shift(corner.round().to_vec2());
            self.spreads.push((seat, index, spread));
        }
    }

    fn add_area(&mut self, area: Area<'a, S>, rect: Rect) {
        self.areas.push((area.seat, rect));
        let corner = pos2(rect.center().x - area.size.x / 2.0, rect.top() + NAME + PADDING / 2.0);
        self.add(Some(area.seat), area.spreads, corner);
    }
}

/// The groups of a layout by where they lie.
struct Places<'a, S> {
    others: Vec<(Seat, Vec<&'a Group<S>>)>,
    middle: Vec<&'a Group<S>>,
    own: (Seat, Vec<&'a Group<S>>),
}

impl<'a, S> Places<'a, S> {
    fn new(layout: &'a Layout<S>, near: Seat, players: usize) -> Self {
        let of = |seat: Option<Seat>| -> Vec<&Group<S>> {
            layout.groups.iter().filter(|(own, _)| *own == seat).map(|(_, group)| group).collect()
        };
        let seats = (1..players).map(|places| near.left(places, players));
        let others = seats.map(|seat| (seat, of(Some(seat)))).filter(|(_, own)| !own.is_empty());
        Self { others: others.collect(), middle: of(None), own: (near, of(Some(near))) }
    }

    /// The others' areas with their corners, and the size of them all.
    fn far_side(&self, unit: f32, width: f32) -> (Vec<(Area<'a, S>, Pos2)>, Vec2) {
        let (count, wanted) = (self.others.len(), unit * DISTANT);
        let fits = |unit: f32, share: f32| {
            let mut areas =
                self.others.iter().map(|(seat, own)| Area::new(*seat, own, unit, share));
            areas.all(|area| area.outer().x <= share)
        };
        let mut shares =
            (1..=count).map(|lines| (width + PADDING) / count.div_ceil(lines) as f32 - PADDING);
        let share = shares.find(|&share| fits(wanted.min(LEAST_DISTANT), share)).unwrap_or(width);
        let unit = arrange::largest(wanted, |unit| fits(unit, share));
        let area = |(seat, groups): &(Seat, Vec<_>)| Area::new(*seat, groups, unit, share);
        let areas: Vec<Area<'a, S>> = self.others.iter().map(area).collect();
        let sizes: Vec<Vec2> = areas.iter().map(Area::outer).collect();
        let (corners, size) = arrange::flow(&sizes, Vec2::splat(PADDING), width);
        (areas.into_iter().zip(corners).collect(), size)
    }

    fn near_side(&self, unit: f32, width: f32) -> Option<Area<'a, S>> {
        let (seat, groups) = &self.own;
        (!groups.is_empty()).then(|| Area::new(*seat, groups, unit, width))
    }

    /// The size of the far side over the middle.
    fn upper(&self, unit: f32, width: f32) -> Vec2 {
        let (far, middle) =
            (self.far_side(unit, width).1, arrange::region(&self.middle, unit, width).1);
        vec2(far.x.max(middle.x), far.y + middle.y + if far.y > 0.0 { MARGIN } else { 0.0 })
    }

    /// The size of the viewer's area, with the gap above it.
    fn lower(&self, unit: f32, width: f32) -> Vec2 {
        self.near_side(unit, width)
            .map_or(Vec2::ZERO, |area| area.outer() + vec2(0.0, MARGIN / 2.0))
    }
}

/// Lays everything out as large as it fits. `controls` gives the height of the prompt and buttons
/// in a width. On a phone that lies on its side, they and the viewer's area go to the right.
pub fn plan<'a, S>(
    layout: &'a Layout<S>,
    cloth: Rect,
    near: Seat,
    players: usize,
    controls: &dyn Fn(f32) -> f32,
) -> Plan<'a, S> {
    let places = Places::new(layout, near, players);
    let is_small = cloth.size().min_elem() < SMALL;
    let room = cloth.shrink(if is_small { 4.0 } else { MARGIN });
    let fits = |size: Vec2, room: Vec2| size.x <= room.x && size.y <= room.y;
    let (unit, upper, lower) = if is_small && room.aspect_ratio() > 1.5 {
        let (left, right) = room.split_left_right_at_x(room.right() - room.width() * 0.46);
        let own = right.size() - vec2(0.0, controls(right.width()));
        let unit =
            arrange::largest(LARGEST, |unit| fits(places.upper(unit, left.width()), left.size()));
        let near = arrange::largest(LARGEST * 0.8, |unit| fits(places.lower(unit, own.x), own));
        ([unit, near], left, right)
    } else {
        let (width, controls) = (room.width(), controls(room.width()) + MARGIN / 2.0);
        let unit = arrange::largest(LARGEST, |unit| {
            let (upper, lower) = (places.upper(unit, width), places.lower(unit, width));
            fits(vec2(upper.x.max(lower.x), upper.y + controls + lower.y), room.size())
        });
        let line = room.bottom() - controls - places.lower(unit, width).y;
        let (upper, lower) = room.split_top_bottom_at_y(line);
        ([unit; 2], upper, lower)
    };

    let mut plan = Plan { areas: Vec::new(), spreads: Vec::new(), controls: Rect::NOTHING };
    let (far, size) = places.far_side(unit[0], upper.width());
    let origin = pos2(upper.center().x - size.x / 2.0, upper.top());
    let between =
        upper.with_min_y(upper.top() + size.y + if far.is_empty() { 0.0 } else { MARGIN });
    for (area, corner) in far {
        let rect = Rect::from_min_size(origin + corner.to_vec2(), area.outer());
        plan.add_area(area, rect);
    }
    let (spreads, size) = fit(&places.middle, between.size(), (unit[0] * 1.2).min(LARGEST));
    plan.add(None, spreads, between.center() - size / 2.0);

    let floor = lower.bottom() - places.lower(unit[1], lower.width()).y;
    plan.controls = lower.with_max_y(floor).with_min_y(floor - controls(lower.width()));
    if let Some(area) = places.near_side(unit[1], lower.width()) {
        let rect = Align2::CENTER_BOTTOM.align_size_within_rect(area.outer(), lower);
        plan.add_area(area, rect);
    }
    plan
}

/// The groups as large as they fit in `room`, with a unit of at most `most`.
pub fn fit<'a, S>(groups: &[&'a Group<S>], room: Vec2, most: f32) -> (Vec<Spread<'a, S>>, Vec2) {
    let unit = arrange::largest(most, |unit| {
        let size = arrange::region(groups, unit, room.x).1;
        size.x <= room.x && size.y <= room.y
    });
    arrange::region(groups, unit, room.x)
}

/// Paints all that lies under the things.
pub fn paint<S>(painter: &Painter, cloth: Rect, plan: &Plan<'_, S>, game: &dyn AnyClient) {
    painter.rect(cloth, 10, CLOTH, Stroke::new(3.0, faces::WOOD), StrokeKind::Inside);
    let brass = Theme::DARK.brass;
    if cloth.size().min_elem() >= SMALL {
        let inlay = Stroke::new(1.0, brass.gamma_multiply(0.45));
        painter.rect_stroke(cloth.shrink(5.0), 7, inlay, StrokeKind::Inside);
    }
    for &(seat, rect) in &plan.areas {
        let is_moving = game.shown_to_move() == Some(seat);
        let edge = if is_moving { Stroke::new(1.5, Theme::DARK.accent) } else { Stroke::NONE };
        painter.rect(rect, 8, Color32::from_black_alpha(46), edge, StrokeKind::Inside);
        let line = Rect::from_min_size(
            rect.min + vec2(PADDING, 3.0),
            vec2(rect.width() - 2.0 * PADDING, NAME - 2.0),
        );
        widgets::paint_seat(painter, line.left_center() + vec2(8.0, 0.0), 7.5, seat, game.names());
        let name = game.names().get(seat.index()).map_or("", String::as_str);
        faces::line(
            painter,
            line.with_min_x(line.left() + 22.0),
            Align2::LEFT_CENTER,
            name,
            fonts::bold(14.0),
            CHALK,
        );
    }
    for (seat, _, spread) in &plan.spreads {
        // A tray keeps one row in the middle apart from the next.
        if seat.is_none() && spread.group.arrangement == Arrangement::Row {
            let tray = spread.rect.with_min_y(spread.rect.top() - spread.title_height());
            painter.rect_filled(tray.expand2(vec2(6.0, 5.0)), 8, Color32::from_black_alpha(30));
        }
        let centre = spread.rect.center_top() - vec2(0.0, TITLE / 2.0 + 2.0);
        let line = Rect::from_center_size(centre, vec2(spread.rect.width().max(280.0), TITLE));
        faces::line(
            painter,
            line,
            Align2::CENTER_CENTER,
            &spread.group.title,
            fonts::bold(13.5),
            CHALK.gamma_multiply(0.8),
        );
        faces::ground(painter, spread);
    }
}
