//! Canals and railways.

use brass_birmingham::{Era, Route};
use egui::emath::TSTransform;
use egui::{Color32, Painter, Pos2, Shape, Stroke};
use parlour_framework::Seat;

use super::{Palette, darker, paler, scatter};
use crate::tables::brass::geography::route_path;
use crate::widgets::seat_colour;

/// How wide a route is, in the map's units.
pub const WIDTH: f32 = 8.0;

/// A route as `era` shows it: a canal or a railway, or a faint trace if it belongs to the other.
pub fn paint(painter: &Painter, view: TSTransform, route: Route, era: Era, owner: Option<Seat>) {
    let (course, palette, scale) = (route_path(route), Palette::of(painter), view.scaling);
    for line in [&course.spur, &course.line] {
        let line: Vec<Pos2> = line.iter().map(|&point| view * point).collect();
        let stroke = |width: f32, colour: Color32| {
            painter.line(line.clone(), Stroke::new(width * scale, colour));
        };
        if let Some(colour) = owner.map(seat_colour) {
            stroke(WIDTH + 5.0, darker(colour, 0.55));
            stroke(WIDTH + 3.4, colour);
        }
        match (era, Route::of(era).contains(route)) {
            (Era::Canal, true) => {
                if owner.is_none() {
                    stroke(WIDTH + 2.0, paler(palette.paper, 0.2).gamma_multiply(0.7));
                }
                stroke(6.2, palette.bank);
                stroke(4.4, palette.canal);
                let ripple = Stroke::new(0.6 * scale, paler(palette.canal, 0.55));
                for (at, ends) in (0..).zip(line.windows(2)) {
                    let aside = (ends[1] - ends[0]).normalized().rot90()
                        * (scatter(at, 0) - 0.5)
                        * 3.0
                        * scale;
                    let end = ends[0].lerp(ends[1], 0.3 + scatter(at, 1) * 0.6);
                    painter.line(vec![ends[0] + aside, end + aside], ripple);
                }
            }
            (Era::Rail, true) => {
                let bed = owner
                    .map_or(palette.paper.lerp_to_gamma(palette.sleeper, 0.22), |owner| {
                        seat_colour(owner).lerp_to_gamma(palette.paper, 0.35)
                    });
                stroke(WIDTH - 1.0, bed);
                railway(painter, &line, scale, palette.sleeper, palette.steel);
            }
            (Era::Canal, false) => {
                let faint = palette.ink.gamma_multiply(0.26);
                railway(painter, &line, scale * 0.7, faint, faint);
            }
            (Era::Rail, false) => {
                let faint = Stroke::new(3.0 * scale, palette.canal.gamma_multiply(0.45));
                painter.extend(Shape::dashed_line(&line, faint, 6.0 * scale, 4.0 * scale));
            }
        }
    }
}

/// Sleepers, and two rails on them.
fn railway(painter: &Painter, line: &[Pos2], scale: f32, sleeper: Color32, steel: Color32) {
    let (mut rails, mut due) = ([Vec::new(), Vec::new()], 0.0);
    for ends in line.windows(2) {
        let (length, along) = (ends[0].distance(ends[1]), (ends[1] - ends[0]).normalized());
        let across = along.rot90() * scale;
        while due < length {
            let middle = ends[0] + along * due;
            let reach = across * WIDTH / 2.0;
            painter.line(vec![middle - reach, middle + reach], Stroke::new(1.7 * scale, sleeper));
            due += (4.6 * scale).max(1.0);
        }
        due -= length;
        rails[0].push(ends[0] + across * 2.0);
        rails[1].push(ends[0] - across * 2.0);
    }
    for rail in rails {
        painter.line(rail, Stroke::new(1.1 * scale, steel));
    }
}
