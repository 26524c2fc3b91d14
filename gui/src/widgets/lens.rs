//! How the board that is being painted is looked at, which bears on its text and its stamps.

use egui::{Context, Id};

use super::{SMALLEST_TEXT, Screen};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Motion {
    #[default]
    Still,
    /// The first frame of a pan or a zoom.
    Starting,
    Moving,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Lens {
    pub motion: Motion,
    /// Whether the player has zoomed out past where fingers can read the board.
    pub is_far: bool,
}

impl Lens {
    pub fn of(ctx: &Context) -> Self {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    /// Makes it the lens while `paint` runs.
    pub fn over<R>(self, ctx: &Context, paint: impl FnOnce() -> R) -> R {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
        let painted = paint();
        ctx.data_mut(|data| data.remove::<Self>(Id::NULL));
        painted
    }
}

/// The least size for text that is painted now.
pub(crate) fn least_text(ctx: &Context) -> f32 {
    if Screen::of(ctx).finger_sized && !Lens::of(ctx).is_far { SMALLEST_TEXT } else { 0.0 }
}
