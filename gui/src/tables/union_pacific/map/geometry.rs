//! Where the cities are on the board.

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use union_pacific::{City, Map, Section};

/// A map, widened a little if the board has width to spare: names are wider than high.
#[derive(Clone, Copy)]
pub struct Geometry<'a> {
    pub map: &'a Map,
    pub stretch: f32,
}

impl<'a> Geometry<'a> {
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
