//! Placing the cities' names.

use egui::{Pos2, Rect, Vec2, vec2};

/// A name to place. All is in points.
pub struct Name {
    pub city: Pos2,
    /// Where the map would like its middle.
    pub asked: Pos2,
    pub size: Vec2,
}

impl Name {
    /// Where it was asked for, and three rings of places round the city.
    fn places(&self) -> Vec<Rect> {
        let mut middles = vec![self.asked];
        for gap in [0.45, 1.05, 1.6].map(|share| share * self.size.y) {
            let reach = self.size / 2.0 + Vec2::splat(gap);
            for side in [-1.0, 1.0] {
                let over = [-0.9, -0.6, -0.3, 0.0, 0.3, 0.6, 0.9].map(|x| vec2(x, side));
                let beside = [-0.6, -0.3, 0.0, 0.3, 0.6].map(|y| vec2(side, y));
                middles.extend(over.iter().chain(&beside).map(|&way| self.city + way * reach));
            }
        }
        middles.into_iter().map(|middle| Rect::from_center_size(middle, self.size)).collect()
    }

    fn surroundings(&self) -> Rect {
        Rect::from_center_size(self.city, self.size * 2.0 + Vec2::splat(5.0 * self.size.y))
    }
}

fn overlap(a: Rect, b: Rect) -> f32 {
    let shared = a.intersect(b).size();
    shared.x.max(0.0) * shared.y.max(0.0)
}

/// The name's places, each with what is wrong with it apart from other names.
fn costed(
    name: &Name,
    all: &[Name],
    sheet: Rect,
    pieces: &[Rect],
    rails: &[Pos2],
) -> Vec<(Rect, f32)> {
    let around = name.surroundings();
    let pieces: Vec<Rect> =
        pieces.iter().copied().filter(|&rect| around.intersects(rect)).collect();
    let rails: Vec<Pos2> = rails.iter().copied().filter(|&at| around.contains(at)).collect();
    let cities: Vec<Pos2> =
        all.iter().map(|other| other.city).filter(|&at| around.contains(at)).collect();
    let cost = |rect: Rect| {
        let hidden: f32 = pieces.iter().map(|&piece| overlap(rect, piece)).sum();
        let cut_off = rect.area() - overlap(rect, sheet);
        let crossed = rails.iter().filter(|&&at| rect.expand(2.0).contains(at)).count() as f32;
        let gap = rect.distance_to_pos(name.city);
        // A name that is nearer to another city would be taken for that one's.
        let misleads = cities.iter().any(|&other| rect.distance_to_pos(other) < gap);
        let adrift = 7.0 * (gap - 0.6 * name.size.y).max(0.0) + if misleads { 90.0 } else { 0.0 };
        2.5 * hidden
            + 4.0 * cut_off
            + 20.0 * crossed
            + adrift
            + 0.15 * rect.center().distance(name.asked)
    };
    name.places().into_iter().map(|rect| (rect, cost(rect))).collect()
}

/// Puts each name where the map asks, or as near to that as keeps it clear of everything.
pub fn place(names: &[Name], sheet: Rect, pieces: &[Rect], rails: &[Pos2]) -> Vec<Rect> {
    let choices: Vec<_> =
        names.iter().map(|name| costed(name, names, sheet, pieces, rails)).collect();
    let mut placed = vec![Rect::ZERO; names.len()];
    // The second round lets the first names make way for the last.
    for at in (0..names.len()).chain(0..names.len()) {
        placed[at] = Rect::ZERO;
        let around = names[at].surroundings();
        let others: Vec<Rect> =
            placed.iter().copied().filter(|&rect| around.intersects(rect)).collect();
        let clash = |rect: Rect| others.iter().map(|&other| overlap(rect, other)).sum::<f32>();
        let totals = choices[at].iter().map(|&(rect, cost)| (rect, cost + 4.0 * clash(rect)));
        placed[at] = totals.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(Rect::ZERO, |(rect, _)| rect);
    }
    placed
}
