//! The parts of a table that a lesson can point at.

use egui::{Painter, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo};
use parlour_framework::tr;

use super::{FrameNotes, Theme};

/// Names a part of the table, so that a lesson can point at it by the beginning of that name. Every
/// [`Spot`](super::Spot) is one already.
pub fn landmark(ui: &Ui, rect: Rect, name: &str) {
    point_at(ui, rect, None, name);
}

/// A [`landmark`] that a lesson points at as `#id`, which stays the same however its name is worded.
pub fn landmark_with_id(ui: &Ui, rect: Rect, id: &str, name: &str) {
    point_at(ui, rect, Some(id), name);
}

/// Makes the button that opens a sheet stand for what is in it: all whose id or name, as a lesson
/// writes it, begins with one of `contents`.
pub(crate) fn stands_for(ui: &Ui, rect: Rect, name: &str, contents: &[&str]) {
    let is_inside = |pointer: &&String| contents.iter().any(|start| pointer.starts_with(start));
    let pointers: Vec<String> = FrameNotes::with(ui.ctx(), |notes| {
        notes.pointed.iter().filter(is_inside).cloned().collect()
    });
    pointers.into_iter().for_each(|pointer| ring_for(ui, rect, pointer, name));
}

/// The entry of the lesson's page that means this.
pub(super) fn pointer_at(ctx: &egui::Context, id: Option<&str>, name: &str) -> Option<String> {
    let means_this = |pointer: &&String| {
        (id.is_some() && pointer.strip_prefix('#') == id) || name.starts_with(*pointer)
    };
    FrameNotes::with(ctx, |notes| notes.pointed.iter().find(means_this).cloned())
}

/// Rings `rect` if a lesson points at it.
pub(super) fn point_at(ui: &Ui, rect: Rect, id: Option<&str>, name: &str) {
    FrameNotes::with(ui.ctx(), |notes| {
        notes.places.extend(id.filter(|_| !notes.playing.0.is_empty()).map(|id| (id.into(), rect)));
    });
    if let Some(pointer) = pointer_at(ui.ctx(), id, name).filter(|_| ui.is_rect_visible(rect)) {
        ring_for(ui, rect, pointer, name);
    }
}

fn ring_for(ui: &Ui, rect: Rect, pointer: String, name: &str) {
    let colour = Theme::of(ui.ctx()).marked;
    // On a layer of its own, so that nothing painted later hides it.
    let layer = egui::LayerId::new(egui::Order::Middle, egui::Id::unique("pointers"));
    let painter = ui.ctx().layer_painter(layer).with_clip_rect(ui.clip_rect().expand(6.0));
    ring(&painter, rect.expand(1.0), 6.0, Stroke::new(7.0, colour.gamma_multiply(0.25)));
    ring(&painter, rect.expand(1.0), 6.0, Stroke::new(3.0, colour));
    let id = ui.next_auto_id().with((&pointer, name, rect.min.x.to_bits(), rect.min.y.to_bits()));
    let note = ui.interact(Rect::from_min_size(rect.min, Vec2::ZERO), id, Sense::hover());
    note.widget_info(|| WidgetInfo::labeled(Role::Label, true, tr!("Look here: {name}", name)));
    ui.ctx().accesskit_node_builder(id, |node| node.set_author_id(pointer));
}

pub(super) fn ring(painter: &Painter, rect: Rect, radius: f32, stroke: Stroke) {
    painter.rect_stroke(rect, radius, stroke, StrokeKind::Outside);
}
