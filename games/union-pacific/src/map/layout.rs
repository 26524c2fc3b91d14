//! Where cities and their names are drawn.

use super::partial::PartialCity;
use super::{Graph, Map};

/// Keeps the outermost cities' names on the canvas.
const MARGIN: [f32; 2] = [90.0, 45.0];

impl Map {
    /// The width and height of the canvas that the United States fill.
    pub const CANVAS: [f32; 2] = [1560.0, 880.0];
    /// The height of the letters that [`CityInfo::label`](crate::CityInfo::label) is meant for.
    pub const LABEL_SIZE: f32 = 13.0;

    /// Where a point on Earth lies on the canvas of a [geographic](Self::is_geographic) map.
    pub fn project(latitude: f32, longitude: f32) -> [f32; 2] {
        [26.792 * (longitude + 126.0), 34.0 * (49.5 - latitude)]
    }

    /// The latitude and longitude of a point on the canvas.
    pub(super) fn unproject([x, y]: [f32; 2]) -> [f32; 2] {
        [49.5 - y / 34.0, x / 26.792 - 126.0]
    }

    /// Whether the cities were given by latitude and longitude, to be drawn over the outline of the
    /// United States.
    pub fn is_geographic(&self) -> bool {
        self.0.board.geographic
    }

    /// The top left and bottom right corners of what is to be drawn: the canvas, and any cities
    /// north or south of it.
    pub fn bounds(&self) -> [[f32; 2]; 2] {
        let [low, high] = extent(self.cities().map(|city| self.city(city).position));
        [
            [0, 1].map(|axis| (low[axis] - 25.0).min(0.0)),
            [0, 1].map(|axis| (high[axis] + 25.0).max(Self::CANVAS[axis])),
        ]
    }
}

fn extent(positions: impl Iterator<Item = [f32; 2]> + Clone) -> [[f32; 2]; 2] {
    let along = |axis: usize| positions.clone().map(move |position| position[axis]);
    [
        [0, 1].map(|axis| along(axis).fold(f32::MAX, f32::min)),
        [0, 1].map(|axis| along(axis).fold(f32::MIN, f32::max)),
    ]
}

/// Scales and centres positions in the author's own units, keeping their proportions.
pub(super) fn fit_to_canvas(cities: &mut [PartialCity]) {
    let [low, high] = extent(cities.iter().map(|city| city.position));
    let room =
        |axis: usize| (Map::CANVAS[axis] - 2.0 * MARGIN[axis]) / (high[axis] - low[axis]).max(1e-6);
    let scale = room(0).min(room(1));
    for city in cities {
        let from_middle = |axis: usize| city.position[axis] - (low[axis] + high[axis]) / 2.0;
        city.position = [0, 1].map(|axis| Map::CANVAS[axis] / 2.0 + scale * from_middle(axis));
    }
}

/// Puts each name that the file does not place on the side that is farthest from the city's sections.
pub(super) fn place_labels(graph: &mut Graph, given: &[Option<[f32; 2]>]) {
    const SLANT: f32 = std::f32::consts::FRAC_1_SQRT_2;
    const SIDES: [[f32; 2]; 8] = [
        [0.0, -1.0],
        [0.0, 1.0],
        [1.0, 0.0],
        [-1.0, 0.0],
        [SLANT, -SLANT],
        [-SLANT, -SLANT],
        [SLANT, SLANT],
        [-SLANT, SLANT],
    ];
    for city in graph.node_indices() {
        let [x, y] = graph[city].position;
        let crowding = |side: &[f32; 2]| {
            let towards = graph.neighbors(city).map(|other| graph[other].position);
            let cosine = |[to_x, to_y]: [f32; 2]| {
                let (dx, dy) = (to_x - x, to_y - y);
                (side[0] * dx + side[1] * dy) / dx.hypot(dy).max(1e-6)
            };
            towards.map(cosine).fold(-1.0, f32::max)
        };
        let side =
            SIDES.iter().min_by(|a, b| crowding(a).total_cmp(&crowding(b))).unwrap_or(&SIDES[0]);
        let half_width = 0.28 * Map::LABEL_SIZE * graph[city].name.chars().count() as f32;
        let clear = [side[0] * (half_width + 16.0), side[1] * 22.0];
        graph[city].label = given[city.index()].unwrap_or(clear);
    }
}
