//! The screen's form, and whether it is worked by fingers.

use egui::{Context, Id, Style, Vec2, vec2};

/// The least side of anything that a finger must hit, in points.
pub const FINGER: f32 = 44.0;

/// The least size of text on a screen for fingers.
pub const SMALLEST_TEXT: f32 = 12.0;

/// A window this large has room for the bar and for a table that was drawn for a desktop.
const ROOMY: Vec2 = vec2(930.0, 576.0);

/// The shape of the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// A phone or a small tablet, held upright.
    Upright,
    /// A phone on its side.
    Sideways,
    /// A desktop's window, or a tablet on its side.
    Roomy,
}

impl Form {
    /// The form of a window of that size, in points.
    pub fn of(size: Vec2) -> Self {
        if size.x >= ROOMY.x && size.y >= ROOMY.y {
            Self::Roomy
        // Width comes first, because a phone's keyboard takes half its height.
        } else if size.x < 600.0 || size.x < size.y {
            Self::Upright
        } else {
            Self::Sideways
        }
    }
}

/// What the table is shown on, and worked with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Screen {
    /// The window's shape.
    pub form: Form,
    /// Whether the last press was a finger's. A step that binds should then be
    /// [held](crate::Context::hold) until it is confirmed.
    pub touch: bool,
    /// Whether to lay out for fingers, with targets of [`FINGER`] and no text under
    /// [`SMALLEST_TEXT`]. It is so on every phone, and elsewhere once a touch has ended.
    pub finger_sized: bool,
}

/// What is known of the device that points.
#[derive(Clone, Copy, Default)]
pub(super) struct Pointing {
    pub touch: bool,
    /// `touch` as it was when nothing was last pressed, so that nothing moves under a finger.
    pub settled: bool,
    /// Whether the player has asked for the layout for fingers, or for a mouse's.
    pub preferred: Option<bool>,
    /// Whether egui's styles are sized for fingers.
    styled: bool,
}

impl Pointing {
    pub fn with<R>(ctx: &Context, access: impl FnOnce(&mut Self) -> R) -> R {
        ctx.data_mut(|data| access(data.get_temp_mut_or_default(Id::NULL)))
    }
}

impl Screen {
    /// The screen in use.
    pub fn of(ctx: &Context) -> Self {
        let (form, pointing) = (Form::of(ctx.content_rect().size()), Pointing::with(ctx, |it| *it));
        Self {
            form,
            touch: pointing.touch || pointing.preferred == Some(true),
            finger_sized: form != Form::Roomy || pointing.preferred.unwrap_or(pointing.settled),
        }
    }

    /// Whether it has too little room for a desktop's layout.
    pub fn is_phone(self) -> bool {
        self.form != Form::Roomy
    }

    /// The side of a target that is `for_mouse` on a desktop.
    pub fn target(self, for_mouse: f32) -> f32 {
        if self.finger_sized { for_mouse.max(FINGER) } else { for_mouse }
    }

    /// The size of text that is `for_mouse` on a desktop.
    pub fn text(self, for_mouse: f32) -> f32 {
        if self.finger_sized { for_mouse.max(SMALLEST_TEXT) } else { for_mouse }
    }

    /// Says before any touch that the device is worked by fingers, as a browser can tell.
    pub fn expect_touch(ctx: &Context) {
        Pointing::with(ctx, |pointing| (pointing.touch, pointing.settled) = (true, true));
    }

    /// Whether a roomy window is laid out for fingers.
    pub(crate) fn is_tablet(ctx: &Context) -> bool {
        Pointing::with(ctx, |pointing| pointing.preferred.unwrap_or(pointing.settled))
    }

    /// Sizes egui's own widgets for the screen. `preferred` is the player's setting.
    pub(crate) fn adapt(ui: &mut egui::Ui, preferred: Option<bool>) {
        let ctx = ui.ctx().clone();
        Pointing::with(&ctx, |pointing| pointing.preferred = preferred);
        let fingers = Self::of(&ctx).finger_sized;
        if Pointing::with(&ctx, |it| std::mem::replace(&mut it.styled, fingers)) != fingers {
            ctx.all_styles_mut(|style| size_widgets(style, fingers));
            ui.reset_style();
        }
    }
}

pub(super) fn size_widgets(style: &mut Style, for_fingers: bool) {
    let spacing = &mut style.spacing;
    if for_fingers {
        (spacing.button_padding, spacing.interact_size) = (vec2(12.0, 3.0), Vec2::splat(FINGER));
        (spacing.icon_width, spacing.icon_width_inner) = (22.0, 13.0);
    } else {
        (spacing.button_padding, spacing.interact_size) = (vec2(10.0, 3.0), vec2(28.0, 24.0));
        (spacing.icon_width, spacing.icon_width_inner) = (17.0, 10.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_has_the_form_of_its_size() {
        for (size, form) in [
            (vec2(390.0, 844.0), Form::Upright),
            (vec2(390.0, 340.0), Form::Upright),
            (vec2(768.0, 1024.0), Form::Upright),
            (vec2(844.0, 390.0), Form::Sideways),
            (vec2(1280.0, 400.0), Form::Sideways),
            (vec2(1024.0, 768.0), Form::Roomy),
            (vec2(1280.0, 720.0), Form::Roomy),
        ] {
            assert_eq!(Form::of(size), form, "{size:?}");
        }
    }
}
