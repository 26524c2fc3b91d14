//! The map: its sections, cities, main stations and trains.

mod atlas;
mod drawing;
mod geometry;
mod layout;
mod lines;
mod names;
mod paper;
mod scenery;

use egui::emath::TSTransform;
use egui::{Painter, Pos2, Rect, Ui, Vec2, pos2};
use parlour_framework::{tr, trc};

use drawing::Drawing;
pub(super) use drawing::describe;
use geometry::Geometry;
use layout::Layout;
use lines::Lines;
use paper::{PAPER, Projection, SEPIA};

use super::art::INK;
use super::frame::TableFrame;
use super::library::backdrop;
use crate::widgets::{self, Board, Canvas, Interest};

#[derive(Default)]
pub(super) struct RailMap {
    board: Board,
    layout: Option<Layout>,
    lines: Option<Lines>,
}

impl RailMap {
    pub fn refresh(&mut self) {
        self.lines = None;
    }

    pub fn show(&mut self, ui: &mut Ui, frame: &TableFrame<'_>) {
        let area = ui.available_rect_before_wrap();
        let geometry = Geometry::fitting(frame.view.map(), area.size());
        let legible = layout::legible_scale(geometry);
        self.board.legible_at(legible).show(ui, geometry.world(), |canvas| {
            let painter = canvas.painter().clone();
            let scale = Layout::step(canvas.scale());
            // The layout's scale is a little below the true one, and so is its board.
            let board = (area.size() * scale / canvas.scale() / 8.0).floor() * 8.0;
            let board = if canvas.zoom() > 1.0 { Vec2::ZERO } else { board };
            let made_for = (scale, geometry.stretch, board);
            let is_large = widgets::least_text(painter.ctx()) > 0.0;
            // Placing the names takes too long for every step of a zoom.
            let is_stale = |layout: &mut Layout| match canvas.is_moving() {
                true => !(0.6..1.7).contains(&(layout.made_for.0 / scale)),
                false => layout.made_for != made_for || layout.is_large != is_large,
            };
            if self.layout.take_if(is_stale).is_some() {
                self.lines = None;
            }
            let layout = self
                .layout
                .get_or_insert_with(|| Layout::new(&painter, geometry, scale, board, is_large));
            let lines = self.lines.get_or_insert_with(|| {
                Lines::new(frame.view, geometry, layout, &frame.news.trains)
            });

            background(canvas, geometry, layout, frame);
            canvas.want(Interest::Home, (), geometry.world().center());
            // The latest is the first.
            if let Some(&(company, section)) = frame.news.trains.first() {
                let [from, to] = geometry.ends(section);
                canvas.want(Interest::News, (company, section.index()), from.lerp(to, 0.5));
            }
            Drawing::new(canvas, geometry, layout, lines, frame).show(canvas);
            widgets::map_border(&painter, area, PAPER, INK.lerp_to_gamma(SEPIA, 0.5));
        });
        widgets::landmark(ui, area.shrink(4.0), trc!("Union Pacific", "Map"));
    }
}

/// The outline of the United States, or blank paper.
pub(super) fn paint_ground(painter: &Painter, transform: TSTransform, geographic: bool) {
    if geographic {
        atlas::paint(painter, Projection { transform, stretch: 1.0 });
    } else {
        scenery::blank_sheet(painter, transform);
    }
}

fn background(
    canvas: &mut Canvas<'_>,
    geometry: Geometry<'_>,
    layout: &Layout,
    frame: &TableFrame<'_>,
) {
    let (painter, transform) = (&canvas.painter().clone(), canvas.transform());
    let is_free = |rect: Rect| layout.is_free(transform.inverse() * rect);
    if geometry.map.is_geographic() {
        let projection = Projection { transform, stretch: geometry.stretch };
        let stretch = geometry.stretch.to_bits();
        canvas.ground(("atlas", stretch), |painter, area| {
            painter.extend(atlas::engrave(area, projection))
        });
        scenery::lettering(painter, projection, is_free);
    } else {
        scenery::blank_sheet(painter, transform);
    }
    let to_screen = |place: Pos2| transform * pos2(place.x * geometry.stretch, place.y);
    if let Some(photo) = backdrop::paint(painter, geometry.map, to_screen) {
        let id = egui::Id::unique("photo of the board");
        let note = canvas.ui().interact(photo, id, egui::Sense::hover());
        note.widget_info(|| {
            egui::WidgetInfo::labeled(egui::Role::Image, true, tr!("Photo of the board"))
        });
    }
    if canvas.zoom() == 1.0 && !frame.screen.is_phone() {
        let title = match geometry.map.name() {
            "Forty cities" => tr!("Forty cities"),
            own => own,
        };
        scenery::legend(
            painter,
            title,
            frame.unit.max(if frame.screen.finger_sized { 1.05 } else { 0.95 }),
            is_free,
        );
    }
    if frame.theme.dark {
        scenery::dusk(painter);
    }
}
