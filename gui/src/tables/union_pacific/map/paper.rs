//! The inks of the atlas, and how it lies on the screen.

use egui::emath::TSTransform;
use egui::{Color32, Pos2};

pub const PAPER: Color32 = Color32::from_rgb(0xf4, 0xea, 0xcf);
pub const WATER_INK: Color32 = Color32::from_rgb(0x4d, 0x76, 0x7c);
pub const SEPIA: Color32 = Color32::from_rgb(0x86, 0x6a, 0x44);
pub const SEA: Color32 = Color32::from_rgb(0xc4, 0xd8, 0xd1);

/// From the map's canvas to the screen.
#[derive(Clone, Copy, PartialEq)]
pub struct Projection {
    pub transform: TSTransform,
    pub stretch: f32,
}

impl Projection {
    pub fn show(self, point: Pos2) -> Pos2 {
        self.transform * Pos2::new(point.x * self.stretch, point.y)
    }

    pub fn scale(self) -> f32 {
        self.transform.scaling
    }
}
