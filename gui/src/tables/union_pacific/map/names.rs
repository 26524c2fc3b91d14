//! Placing the cities' names.

use egui::{Pos2, Rect, Vec2, vec2};

/// More than any clutter costs: a name may lie on a line, but not seem to be another city's.
const MISLEADING: f32 = 1e5;

/// A name to place. All is in points.
pub struct Name {
    pub city: Pos2,
    /// Where the map would like its middle.
    pub asked: Pos2,
    /// The height of a line.
    pub letters: f32,
    /// The sizes that it can be set in, the best first.
    pub shapes: Vec<Vec2>,
}

#[derive(Clone, Copy)]
pub struct Place {
    pub rect: Rect,
    /// Which of the name's shapes it is for.
    pub shape: usize,
}

const NOWHERE: Place = Place { rect: Rect::ZERO, shape: 0 };

impl Name {
    /// Where it was asked for, and three rings of places round the city for each shape.
    fn places(&self) -> Vec<Place> {
        let asked = Rect::from_center_size(self.asked, self.shapes[0]);
        let mut places = vec![Place { rect: asked, shape: 0 }];
        for (shape, &size) in self.shapes.iter().enumerate() {
            for gap in [0.55, 0.9, 1.3].map(|share| share * self.letters) {
                let reach = size / 2.0 + Vec2::splat(gap);
                for side in [-1.0, 1.0] {
                    let over = [-0.85, -0.6, -0.3, 0.0, 0.3, 0.6, 0.85].map(|x| vec2(x, side));
                    let beside = [-0.7, -0.35, 0.0, 0.35, 0.7].map(|y| vec2(side, y));
                    for way in over.into_iter().chain(beside) {
                        let rect = Rect::from_center_size(self.city + way * reach, size);
                        places.push(Place { rect, shape });
                    }
                }
            }
        }
        places
    }

    /// All that can bear on where it goes.
    fn surroundings(&self) -> Rect {
        let reach = self.shapes[0].x + 4.0 * self.letters;
        Rect::from_center_size(self.city, Vec2::splat(2.0 * reach))
    }

    /// How readily it would be taken for the name of the city at `other`. The eye goes by both the
    /// name's nearest edge and its middle.
    fn confusion(&self, rect: Rect, other: Pos2) -> f32 {
        let by_edge = rect.distance_to_pos(other) - rect.distance_to_pos(self.city);
        let by_middle = rect.center().distance(other) - rect.center().distance(self.city);
        let margin = by_edge.min(by_middle) / self.letters;
        let doubt = 150.0 * (1.5 - margin).max(0.0);
        if margin < 0.3 { MISLEADING + doubt } else { doubt }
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
    rails: &[(Pos2, f32)],
) -> Vec<(Place, f32)> {
    let around = name.surroundings();
    let pieces: Vec<Rect> =
        pieces.iter().copied().filter(|&rect| around.intersects(rect)).collect();
    let rails: Vec<(Pos2, f32)> =
        rails.iter().copied().filter(|&(at, _)| around.contains(at)).collect();
    let others = all.iter().map(|other| other.city);
    let others: Vec<Pos2> = others.filter(|&at| at != name.city && around.contains(at)).collect();
    let cost = |Place { rect, shape }: Place| {
        let hidden: f32 = pieces.iter().map(|&piece| overlap(rect, piece)).sum();
        let cut_off = rect.area() - overlap(rect, sheet);
        let depth = |&(at, reach): &(Pos2, f32)| (reach - rect.distance_to_pos(at)).max(0.0);
        let crossed: f32 = rails.iter().map(depth).sum();
        let adrift = (rect.distance_to_pos(name.city) - 0.6 * name.letters).max(0.0);
        let confusion = others.iter().map(|&other| name.confusion(rect, other)).fold(0.0, f32::max);
        2.5 * hidden
            + 4.0 * cut_off
            + 7.0 * crossed
            + 6.0 * adrift
            + confusion
            + 25.0 * shape as f32
            + 0.15 * rect.center().distance(name.asked)
    };
    name.places().into_iter().map(|place| (place, cost(place))).collect()
}

/// Puts each name where the map asks, or as near to that as keeps it clear of everything. `rails`
/// are points along the sections, each with half its section's width.
pub fn place(names: &[Name], sheet: Rect, pieces: &[Rect], rails: &[(Pos2, f32)]) -> Vec<Place> {
    let choices: Vec<_> =
        names.iter().map(|name| costed(name, names, sheet, pieces, rails)).collect();
    let mut placed = vec![NOWHERE; names.len()];
    // The second round lets the first names make way for the last.
    for at in (0..names.len()).chain(0..names.len()) {
        placed[at] = NOWHERE;
        let around = names[at].surroundings();
        let others = placed.iter().map(|place| place.rect.expand2(vec2(3.0, 1.0)));
        let others: Vec<Rect> = others.filter(|&rect| around.intersects(rect)).collect();
        let clash = |rect: Rect| others.iter().map(|&other| overlap(rect, other)).sum::<f32>();
        let totals =
            choices[at].iter().map(|&(place, cost)| (place, cost + 4.0 * clash(place.rect)));
        placed[at] = totals.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(NOWHERE, |(place, _)| place);
    }
    placed
}
