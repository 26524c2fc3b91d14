//! A small picture of a map.

use egui::emath::RectTransform;
use egui::{Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2};
use union_pacific::editing::PartialMap;
use union_pacific::{Company, Track};

use crate::tables::union_pacific::art::{self, INK, IVORY};
use crate::widgets::Theme;

const PAPER: Color32 = Color32::from_rgb(0xe9, 0xdb, 0xb4);
const TIMBER: Color32 = Color32::from_rgb(0x9a, 0x5a, 0x2a);

pub fn paint(painter: &Painter, rect: Rect, map: &PartialMap) {
    let edge = Stroke::new(1.0, Theme::of(painter.ctx()).line);
    painter.rect(rect, 4, PAPER, edge, StrokeKind::Inside);
    if map.cities.is_empty() {
        return;
    }
    let cities: Vec<Pos2> = map.cities.iter().map(|city| city.position.into()).collect();
    let (extent, room) = (Rect::from_points(&cities).expand(1.0), rect.shrink(rect.height() * 0.1));
    let scale = (room.size() / extent.size()).min_elem();
    let fit = RectTransform::from_to(
        extent,
        Rect::from_center_size(room.center(), extent.size() * scale),
    );
    let unit = rect.height() / 90.0;

    for section in &map.sections {
        let ends = section.ends.map(|city| fit * cities[city]);
        let line = |width: f32, colour| painter.line_segment(ends, (width * unit, colour));
        match section.track {
            Track::Plain => drop(line(1.2, TIMBER)),
            Track::Black => drop(line(1.6, INK)),
            Track::White => drop((line(2.2, INK.gamma_multiply(0.6)), line(1.2, Color32::WHITE))),
            Track::Dashed => {
                painter.extend(egui::Shape::dashed_line(
                    &ends,
                    (1.3 * unit, INK),
                    2.5 * unit,
                    2.0 * unit,
                ));
            }
        }
    }
    for &city in &cities {
        painter.circle(fit * city, 1.6 * unit, IVORY, (0.8, INK));
    }
    for company in Company::ALL {
        if let Some(home) = map.companies[company].home {
            let station = Rect::from_center_size(fit * cities[home], Vec2::splat(5.5 * unit));
            painter.rect(station, 1, art::colour(company.share()), (0.8, INK), StrokeKind::Outside);
        }
    }
}
