//! Where a board that is larger than its area goes by itself.

use egui::emath::TSTransform;
use egui::{Painter, Pos2, Rect, Shape, Stroke, Vec2, pos2};

use crate::widgets::Theme;

/// Why a place should be in view. Only the places with the last of these are heeded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Interest {
    /// It is where to begin.
    Home,
    /// Something has just happened there.
    News,
    Chosen,
    /// It may be chosen now.
    Choice,
    /// A hint, a review or a lesson points at it.
    Marked,
}

pub(in crate::widgets) struct Wanted {
    pub interest: Interest,
    pub what: u64,
    pub place: Pos2,
}

fn foremost(wanted: &[Wanted]) -> impl Iterator<Item = &Wanted> + Clone {
    let top = wanted.iter().map(|one| one.interest).max();
    wanted.iter().filter(move |one| Some(one.interest) == top)
}

#[derive(Clone, Debug, Default)]
pub(super) struct Guide {
    /// For each interest, a digest of its places when they were last heeded.
    heeded: [Option<u64>; 5],
}

impl Guide {
    /// Where to go, if anywhere: only when the places have changed, so that the player can look
    /// elsewhere. `seen` is what is in view, and `near` how much is from near enough for fingers.
    pub fn aim(&mut self, wanted: &[Wanted], seen: Rect, near: Vec2, is_far: bool) -> Option<Pos2> {
        let is_first = self.heeded == [None; 5];
        let interest = foremost(wanted).next()?.interest;
        let digest = foremost(wanted).fold(0, |digest, one| digest ^ one.what);
        self.heeded[interest as usize + 1..].fill(None);
        let is_same = self.heeded[interest as usize].replace(digest) == Some(digest);
        if is_same || (interest == Interest::Home && !is_first) {
            return None;
        }
        let places: Vec<Pos2> = foremost(wanted).map(|one| one.place).collect();
        let (centre, together) = thickest(&places, near, seen.center())?;
        let in_view = places.iter().filter(|&&place| seen.contains(place)).count();
        let goes = match together == places.len() {
            true => in_view < together || (is_far && interest >= Interest::Choice),
            false => in_view == 0,
        };
        (goes || is_first).then_some(centre)
    }
}

/// The middle of the most places that fit in `size`, and their number. Of equals, the nearest.
fn thickest(places: &[Pos2], size: Vec2, from: Pos2) -> Option<(Pos2, usize)> {
    let corners = places.iter().flat_map(|left| places.iter().map(|top| pos2(left.x, top.y)));
    let group = |corner: Pos2| {
        let window = Rect::from_min_size(corner, size);
        let inside: Vec<Pos2> = places.iter().copied().filter(|&at| window.contains(at)).collect();
        (!inside.is_empty()).then(|| (Rect::from_points(&inside).center(), inside.len()))
    };
    corners
        .filter_map(group)
        .max_by(|a, b| a.1.cmp(&b.1).then(b.0.distance(from).total_cmp(&a.0.distance(from))))
}

/// Paints an arrow at the edge for each choice that is beyond it.
pub(super) fn point_beyond(painter: &Painter, area: Rect, view: TSTransform, wanted: &[Wanted]) {
    let theme = Theme::of(painter.ctx());
    for one in foremost(wanted).filter(|one| !area.contains(view * one.place)) {
        let colour = match one.interest {
            Interest::Marked => theme.marked,
            Interest::Choice => theme.legal,
            _ => return,
        };
        let way = view * one.place - area.center();
        let reach = (area.size() / 2.0 - Vec2::splat(8.0)) / way.abs().max(Vec2::splat(1e-3));
        let (tip, back) = (area.center() + way * reach.min_elem(), way.normalized() * -13.0);
        let corners = vec![tip, tip + back + back.rot90() * 0.6, tip + back - back.rot90() * 0.6];
        painter.add(Shape::convex_polygon(corners, colour, Stroke::new(1.5, theme.raised)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NEAR: Vec2 = Vec2::splat(100.0);

    fn choices(across: &[u16]) -> Vec<Wanted> {
        let choice = |&x: &u16| Wanted {
            interest: Interest::Choice,
            what: egui::util::hash(x),
            place: pos2(x.into(), 50.0),
        };
        across.iter().map(choice).collect()
    }

    #[test]
    fn it_goes_once_to_where_the_choices_are_thickest_unless_one_is_in_view() {
        let (mut guide, seen) = (Guide::default(), Rect::from_min_size(Pos2::ZERO, NEAR));
        let mut aim = |across: &[u16]| guide.aim(&choices(across), seen, NEAR, false);
        assert_eq!(aim(&[200, 500, 560]), Some(pos2(530.0, 50.0)));
        assert_eq!(aim(&[200, 500, 560]), None, "the player has looked away");
        assert_eq!(aim(&[50, 500, 560]), None);
        assert_eq!(aim(&[90, 130]), Some(pos2(110.0, 50.0)), "both can be in view");
        assert_eq!(aim(&[800, 300]), Some(pos2(300.0, 50.0)), "the nearer of equals");
    }
}
