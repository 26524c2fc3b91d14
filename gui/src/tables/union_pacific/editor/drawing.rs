//! Painting an unfinished map's sections, cities and pieces.

use egui::emath::TSTransform;
use egui::{Align2, Painter, Pos2, Rect, Stroke, Vec2, vec2};
use union_pacific::editing::PartialMap;
use union_pacific::{Company, Map};

use crate::tables::union_pacific::art::{self, INK, IVORY, TRAIN};
use crate::widgets::fonts;

pub struct Drawing<'a> {
    pub painter: &'a Painter,
    pub map: &'a PartialMap,
    pub transform: TSTransform,
}

impl Drawing<'_> {
    /// The size of the pieces.
    pub fn size(&self) -> f32 {
        (self.transform.scaling / 0.62).sqrt().clamp(0.7, 1.6)
    }

    /// The width of track.
    pub fn gauge(&self) -> f32 {
        5.0 * self.size()
    }

    pub fn place(&self, city: usize) -> Pos2 {
        self.transform * Pos2::from(self.map.cities[city].position)
    }

    pub fn line(&self, section: usize) -> [Pos2; 2] {
        self.map.sections[section].ends.map(|city| self.place(city))
    }

    pub fn paint(&self) {
        for (at, section) in self.map.sections.iter().enumerate() {
            // A pale bed, so that it stands out from the track on a photo.
            self.painter
                .line_segment(self.line(at), (self.gauge() + 3.0, IVORY.gamma_multiply(0.7)));
            art::track(self.painter, self.line(at), self.gauge(), section.track);
        }
        (0..self.map.sections.len()).for_each(|section| self.spaces(section));
        for city in 0..self.map.cities.len() {
            self.painter.circle(self.place(city), 5.5 * self.size(), IVORY, Stroke::new(2.0, INK));
            self.stations(city);
        }
        (0..self.map.cities.len()).for_each(|city| self.name(city));
    }

    fn spaces(&self, at: usize) {
        let (section, [from, to], size) = (&self.map.sections[at], self.line(at), self.size());
        let count = usize::from(section.spaces).max(section.starts.len());
        let wanted = if section.starts.is_empty() { 13.0 } else { TRAIN.x * 0.8 } * size;
        let pitch = wanted.min(from.distance(to) / (count as f32 + 1.0));
        // Trains come last, so that no space lies over one.
        for place in (0..count).rev() {
            let along = (place as f32 - (count as f32 - 1.0) / 2.0) * pitch;
            let centre = from.lerp(to, 0.5) + (to - from).normalized() * along;
            match section.starts.get(place) {
                Some(&company) => art::train(self.painter, centre, 0.85 * size, company),
                None => art::space(self.painter, centre, 1.1 * size, true),
            }
        }
    }

    fn based_at(&self, city: usize) -> Vec<Company> {
        let is_based = |&company: &Company| self.map.companies[company].home == Some(city);
        Company::ALL.into_iter().filter(is_based).collect()
    }

    fn stations(&self, city: usize) {
        let (based, size) = (self.based_at(city), 0.9 * self.size());
        for (at, &company) in based.iter().enumerate() {
            let across = (at as f32 - (based.len() as f32 - 1.0) / 2.0) * 25.0 * size;
            art::station(self.painter, self.place(city) + vec2(across, -2.0), size, company);
        }
    }

    fn name(&self, at: usize) {
        let (city, size) = (&self.map.cities[at], self.size());
        let name = if city.name.trim().is_empty() { "?" } else { &city.name };
        let galley = self.painter.layout_no_wrap(name.to_owned(), fonts::bold(12.5 * size), INK);
        let clearance = if self.based_at(at).is_empty() { 9.0 } else { 14.0 } * size;
        let side = city.label.map_or_else(|| self.free_side(at), |label| rough_side(label.into()));
        let offset = side
            * (galley.size() / 2.0 + Vec2::splat(clearance * side.normalized().abs().max_elem()));
        let rect: Rect = Align2::CENTER_CENTER.anchor_size(self.place(at) + offset, galley.size());
        self.painter.rect_filled(rect.expand2(vec2(2.5, -0.5)), 3, IVORY.gamma_multiply(0.82));
        self.painter.galley(rect.min, galley, INK);
    }

    /// The side of the city that is farthest from its sections.
    fn free_side(&self, city: usize) -> Vec2 {
        let sections = self.map.sections.iter().filter(|section| section.ends.contains(&city));
        let ways: Vec<Vec2> = sections
            .map(|section| section.ends[usize::from(section.ends[0] == city)])
            .map(|other| (self.place(other) - self.place(city)).normalized())
            .collect();
        let crowding =
            |side: &Vec2| ways.iter().map(|way| way.dot(side.normalized())).fold(-1.0, f32::max);
        let sides = [(0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1)];
        let sides = sides.map(|(x, y): (i8, i8)| vec2(x.into(), y.into()));
        sides.into_iter().min_by(|a, b| crowding(a).total_cmp(&crowding(b))).unwrap_or(Vec2::UP)
    }
}

/// The one of the eight sides that a label's offset is nearest to.
fn rough_side(label: Vec2) -> Vec2 {
    let way = |along: f32, least: f32| if along.abs() < least { 0.0 } else { along.signum() };
    let side = vec2(way(label.x, 1.5 * Map::LABEL_SIZE), way(label.y, 0.7 * Map::LABEL_SIZE));
    if side == Vec2::ZERO { Vec2::UP } else { side }
}
