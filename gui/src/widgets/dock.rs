//! Dividing a table for fingers into its board and the parts of its dock.

use egui::Rect;

pub const GAP: f32 = 5.0;

/// The rest of `area`, and its foot of that height.
pub fn foot(area: Rect, height: f32) -> (Rect, Rect) {
    (area.with_max_y(area.bottom() - height - GAP), area.with_min_y(area.bottom() - height))
}

/// The rest of `area`, and its right side of that width.
pub fn side(area: Rect, width: f32) -> (Rect, Rect) {
    (area.with_max_x(area.right() - width - GAP), area.with_min_x(area.right() - width))
}
