//! Where everything lies on the map. The printed board is square; this one is stretched to suit a
//! wide window, with each place still on the same side of its neighbours.

use std::sync::LazyLock;

use brass_birmingham::{MerchantSlot, Place, Route, Slot};
use egui::{Pos2, Rect, Vec2, pos2, vec2};
use parlour_framework::Kind;

pub const WORLD: Rect = Rect { min: pos2(0.0, 0.0), max: pos2(1000.0, 572.0) };
pub const CARTOUCHE: Rect = Rect { min: pos2(22.0, 92.0), max: pos2(186.0, 184.0) };
pub const COMPASS: Rect = Rect { min: pos2(884.0, 188.0), max: pos2(960.0, 264.0) };
/// A link tile.
pub const LINK: Vec2 = vec2(42.0, 20.0);

const TILE: f32 = 41.0;
const PITCH: f32 = TILE + 3.0;
const BANNER: f32 = 16.0;
/// The room for a merchant's bonus, beside its slots.
const BONUS: f32 = 34.0;

/// The middle of a place's slots.
pub fn centre(place: Place) -> Pos2 {
    let (x, y) = match place {
        Place::Warrington => (180.0, 38.0),
        Place::Stoke => (385.0, 42.0),
        Place::Leek => (566.0, 36.0),
        Place::Belper => (755.0, 36.0),
        Place::Nottingham => (924.0, 92.0),
        Place::Derby => (742.0, 134.0),
        Place::Uttoxeter => (556.0, 122.0),
        Place::Stone => (282.0, 132.0),
        Place::Stafford => (372.0, 208.0),
        Place::Burton => (700.0, 226.0),
        Place::Cannock => (510.0, 240.0),
        Place::FarmNorth => (226.0, 246.0),
        Place::Shrewsbury => (62.0, 244.0),
        Place::Coalbrookdale => (170.0, 330.0),
        Place::Wolverhampton => (345.0, 326.0),
        Place::Walsall => (540.0, 338.0),
        Place::Tamworth => (768.0, 314.0),
        Place::Nuneaton => (912.0, 344.0),
        Place::Birmingham => (660.0, 408.0),
        Place::Coventry => (892.0, 442.0),
        Place::Dudley => (420.0, 412.0),
        Place::Kidderminster => (240.0, 432.0),
        Place::FarmSouth => (112.0, 508.0),
        Place::Worcester => (292.0, 522.0),
        Place::Gloucester => (464.0, 524.0),
        Place::Redditch => (644.0, 524.0),
        Place::Oxford => (836.0, 526.0),
    };
    pos2(x, y)
}

/// How many slots lie side by side, and in how many rows.
fn grid(place: Place) -> (usize, usize) {
    match place.slots().len() + place.merchant_slots().len() {
        4 => (2, 2),
        count => (count, 1),
    }
}

/// The box round a place's slots, and a merchant's bonus.
pub fn plot(place: Place) -> Rect {
    let (across, down) = grid(place);
    let bonus = if place.bonus().is_some() { BONUS } else { 0.0 };
    Rect::from_center_size(centre(place), vec2(across as f32 * PITCH + bonus, down as f32 * PITCH))
}

fn cell(place: Place, number: usize) -> Rect {
    let across = grid(place).0;
    let steps = vec2(((number - 1) % across) as f32, ((number - 1) / across) as f32);
    Rect::from_center_size(plot(place).min + (steps + Vec2::splat(0.5)) * PITCH, Vec2::splat(TILE))
}

pub fn slot(slot: Slot) -> Rect {
    static CELLS: LazyLock<Vec<Rect>> =
        LazyLock::new(|| Slot::all().map(|slot| cell(slot.place(), slot.number())).collect());
    CELLS[slot]
}

pub fn merchant(slot: MerchantSlot) -> Rect {
    cell(slot.place(), slot.number())
}

pub fn bonus(place: Place) -> Rect {
    let plot = plot(place);
    Rect::from_center_size(plot.right_center() - vec2(BONUS / 2.0, 0.0), Vec2::splat(BONUS - 3.0))
}

/// The ribbon with a place's name.
pub fn banner(place: Place) -> Rect {
    // A farm's name is translated, and the map's plan is the same in every language.
    let letters = match place {
        Place::FarmNorth | Place::FarmSouth => 10,
        _ => place.name().len(),
    };
    let width = letters as f32 * 6.5 + 18.0;
    let middle = plot(place).center_bottom() + vec2(0.0, BANNER / 2.0 + 0.5);
    Rect::from_center_size(middle, vec2(width.max(64.0), BANNER))
}

/// The points that a route passes between its towns. Its link tile lies on the middle one.
fn bends(route: Route) -> &'static [(f32, f32)] {
    use Place::*;
    match route.towns() {
        [Warrington, Stoke] => &[(280.0, 32.0)],
        [Stoke, Leek] => &[(486.0, 44.0)],
        [Leek, Belper] => &[(649.0, 28.0)],
        [Belper, Derby] => &[(742.0, 94.0)],
        [Derby, Nottingham] => &[(836.0, 128.0)],
        [Derby, Uttoxeter] => &[(638.0, 122.0)],
        [Uttoxeter, Stone] => &[(420.0, 118.0)],
        [Stoke, Stone] => &[(330.0, 70.0), (300.0, 86.0), (284.0, 108.0)],
        [Stone, Burton] => {
            &[(345.0, 142.0), (440.0, 158.0), (540.0, 180.0), (610.0, 186.0), (655.0, 202.0)]
        }
        [Stone, Stafford] => &[(272.0, 168.0), (284.0, 196.0), (322.0, 210.0)],
        [Derby, Burton] => &[(786.0, 164.0), (790.0, 200.0), (750.0, 226.0)],
        [Stafford, Cannock] => &[(420.0, 200.0), (452.0, 198.0), (484.0, 214.0)],
        [Cannock, FarmNorth] => &[(440.0, 254.0), (336.0, 266.0), (270.0, 252.0)],
        [Cannock, Burton] => &[(604.0, 226.0)],
        [Cannock, Wolverhampton] => &[(428.0, 290.0)],
        [Cannock, Walsall] => &[(518.0, 298.0)],
        [Burton, Walsall] => &[(618.0, 276.0)],
        [Burton, Tamworth] => &[(682.0, 262.0), (690.0, 288.0), (722.0, 306.0)],
        [Walsall, Tamworth] => &[(648.0, 330.0)],
        [Walsall, Wolverhampton] => &[(446.0, 340.0)],
        [Wolverhampton, Coalbrookdale] => &[(268.0, 320.0)],
        [Coalbrookdale, Shrewsbury] => &[(100.0, 332.0), (66.0, 314.0), (56.0, 284.0)],
        [Coalbrookdale, Kidderminster] => &[(142.0, 366.0), (146.0, 402.0), (188.0, 430.0)],
        [Wolverhampton, Dudley] => &[(330.0, 362.0), (338.0, 390.0), (372.0, 406.0)],
        [Dudley, Kidderminster] => &[(330.0, 436.0)],
        [Kidderminster, Worcester] => &[(204.0, 468.0), (202.0, 502.0), (240.0, 524.0)],
        [Worcester, Gloucester] => &[(369.0, 532.0)],
        [Gloucester, Redditch] => &[(563.0, 518.0)],
        [Redditch, Oxford] => &[(731.0, 532.0)],
        [Tamworth, Nuneaton] => &[(818.0, 300.0), (856.0, 296.0), (894.0, 316.0)],
        [Nuneaton, Coventry] => &[(910.0, 402.0)],
        [Birmingham, Walsall] => &[(608.0, 406.0), (570.0, 400.0), (548.0, 374.0)],
        [Birmingham, Tamworth] => &[(708.0, 388.0), (740.0, 376.0), (762.0, 352.0)],
        [Birmingham, Nuneaton] => &[(730.0, 412.0), (808.0, 390.0), (860.0, 356.0)],
        [Birmingham, Coventry] => &[(712.0, 430.0), (776.0, 442.0), (824.0, 440.0)],
        [Birmingham, Oxford] => &[(712.0, 454.0), (754.0, 480.0), (796.0, 498.0)],
        [Birmingham, Redditch] => &[(650.0, 486.0)],
        [Birmingham, Worcester] => {
            &[(600.0, 446.0), (540.0, 466.0), (456.0, 474.0), (384.0, 478.0), (330.0, 496.0)]
        }
        [Birmingham, Dudley] => &[(600.0, 426.0), (520.0, 428.0), (470.0, 416.0)],
        _ => &[],
    }
}

/// A route as it is drawn.
pub struct RoutePath {
    /// A smooth line from town to town.
    pub line: Vec<Pos2>,
    /// The part of it that is clear of the towns.
    pub open: Vec<Pos2>,
    /// The branch to a third end (B3.2), or nothing.
    pub spur: Vec<Pos2>,
    /// Where its link tile lies.
    pub link: Rect,
}

pub fn route_path(route: Route) -> &'static RoutePath {
    static COURSES: LazyLock<Vec<RoutePath>> =
        LazyLock::new(|| Route::all().map(lay_out).collect());
    &COURSES[route]
}

fn lay_out(route: Route) -> RoutePath {
    let towns = route.towns();
    let bends = bends(route).iter().map(Pos2::from);
    let through: Vec<Pos2> =
        [centre(towns[0])].into_iter().chain(bends).chain([centre(towns[1])]).collect();
    let (line, middle) = (curve(&through, 7.0), through[through.len() / 2]);
    let covered = |point: Pos2| {
        towns
            .iter()
            .any(|&town| plot(town).expand(2.0).contains(point) || banner(town).contains(point))
    };
    let third = route.ends().iter().find(|end| !towns.contains(end)).map(centre);
    RoutePath {
        open: line.iter().copied().filter(|&point| !covered(point)).collect(),
        spur: third.map_or(Vec::new(), |end| {
            curve(&[middle, middle.lerp(end, 0.5) + vec2(0.0, 4.0), end], 7.0)
        }),
        link: Rect::from_center_size(middle, LINK),
        line,
    }
}

/// A Catmull-Rom spline through the points, in steps of about `step`.
pub fn curve(through: &[Pos2], step: f32) -> Vec<Pos2> {
    let mut line = Vec::new();
    for at in 1..through.len() {
        let [before, from, to, after] =
            [at.saturating_sub(2), at - 1, at, (at + 1).min(through.len() - 1)]
                .map(|at| through[at]);
        let reach = from.distance(to) / 3.0;
        let handles =
            [from + (to - before).normalized() * reach, to - (after - from).normalized() * reach];
        let steps = (from.distance(to) / step).ceil().max(1.0);
        line.extend((0..steps as usize).map(|taken| {
            let share = taken as f32 / steps;
            let middle = handles[0].lerp(handles[1], share);
            let early = from.lerp(handles[0], share).lerp(middle, share);
            early.lerp(middle.lerp(handles[1].lerp(to, share), share), share)
        }));
    }
    line.extend(through.last());
    line
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_place_or_link_tile_covers_another() {
        let places = Place::all().flat_map(|place| {
            [(place.name().to_owned(), plot(place)), (place.name().to_owned(), banner(place))]
        });
        let all: Vec<(String, Rect)> = places
            .chain(Route::all().map(|route| (route.name(), route_path(route).link)))
            .collect();
        for (name, rect) in &all {
            assert!(WORLD.contains_rect(*rect), "{name} is off the map");
            for (other, over) in &all {
                assert!(other == name || !over.intersects(*rect), "{name} covers {other}");
            }
        }
    }

    #[test]
    fn no_route_passes_under_a_place_that_it_does_not_join() {
        for route in Route::all() {
            assert!(!bends(route).is_empty(), "{route} has no course");
            for place in Place::all().filter(|&place| !route.ends().contains(place)) {
                let near = plot(place).union(banner(place)).expand(4.0);
                assert!(
                    !route_path(route).line.iter().any(|&point| near.contains(point)),
                    "{route}, {place}"
                );
            }
        }
    }
}
