//! The two palettes, and egui's own widgets dressed in them.

use egui::{Color32, Margin, Shadow, Stroke, Style, TextStyle, vec2};

use super::fingers::{Fingers, TOOLTIP_DELAY};
use super::{fonts, screen};

/// The colours of the light or the dark theme.
#[derive(Debug)]
#[non_exhaustive]
pub struct Theme {
    /// Whether this is the dark one.
    pub dark: bool,
    /// The surface that everything lies on.
    pub desk: Color32,
    /// A panel on the desk.
    pub panel: Color32,
    /// A button, a field or a card on a panel.
    pub raised: Color32,
    /// Text.
    pub ink: Color32,
    /// Lesser text.
    pub muted: Color32,
    /// Borders and rules.
    pub line: Color32,
    /// The main button, and links.
    pub accent: Color32,
    /// Ornament, and the seat to move.
    pub brass: Color32,
    /// A gain.
    pub good: Color32,
    /// A loss or a refusal.
    pub bad: Color32,
    /// The ring round what may be chosen.
    pub legal: Color32,
    /// The ring round what has been chosen.
    pub selected: Color32,
    /// The ring round what a hint, a review or a lesson points at.
    pub marked: Color32,
    /// The ring round what others have just done. It is no seat's colour.
    pub recent: Color32,
}

pub(crate) const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

impl Theme {
    /// Ink on parchment.
    pub const LIGHT: Self = Self {
        dark: false,
        desk: rgb(0xe6dbc3),
        panel: rgb(0xf5eedd),
        raised: rgb(0xfffcf3),
        ink: rgb(0x2b2118),
        muted: rgb(0x695a47),
        line: rgb(0xc8b794),
        accent: rgb(0x1f5a4a),
        brass: rgb(0xa67a24),
        good: rgb(0x2a6e34),
        bad: rgb(0xa32d22),
        legal: rgb(0x0f9d6c),
        selected: rgb(0xe39a00),
        marked: rgb(0xd4108f),
        recent: rgb(0x3a2c1e),
    };

    /// Brass on walnut.
    pub const DARK: Self = Self {
        dark: true,
        desk: rgb(0x191512),
        panel: rgb(0x26201a),
        raised: rgb(0x362d24),
        ink: rgb(0xf0e6d2),
        muted: rgb(0xb3a48b),
        line: rgb(0x514434),
        accent: rgb(0xdfb257),
        brass: rgb(0xc99c45),
        good: rgb(0x86cc8a),
        bad: rgb(0xf08b7b),
        legal: rgb(0x35d39a),
        selected: rgb(0xffc233),
        marked: rgb(0xff63c8),
        recent: rgb(0xfff6e2),
    };

    /// The theme in use.
    pub fn of(ctx: &egui::Context) -> &'static Self {
        if ctx.theme() == egui::Theme::Dark { &Self::DARK } else { &Self::LIGHT }
    }

    /// A soft shadow for what lies on top of something else.
    pub fn shadow(&self) -> Shadow {
        let color = Color32::from_black_alpha(if self.dark { 110 } else { 45 });
        Shadow { offset: [0, 2], blur: 8, spread: 0, color }
    }

    pub(crate) fn install(ctx: &egui::Context) {
        super::scripts::install(ctx);
        ctx.style_mut_of(egui::Theme::Light, |style| Self::LIGHT.dress(style));
        ctx.style_mut_of(egui::Theme::Dark, |style| Self::DARK.dress(style));
        ctx.all_styles_mut(|style| screen::size_widgets(style, false));
        ctx.options_mut(|options| options.input_options.max_double_click_delay = 0.4);
        ctx.add_plugin(Fingers::default());
        ctx.add_plugin(super::typesetting::Typesetter);
    }

    pub(crate) fn dress(&self, style: &mut Style) {
        style.text_styles = [
            (TextStyle::Small, fonts::text(12.5)),
            (TextStyle::Body, fonts::text(14.5)),
            (TextStyle::Button, fonts::text(14.5)),
            (TextStyle::Heading, fonts::display(19.0)),
            (TextStyle::Monospace, egui::FontId::monospace(12.0)),
        ]
        .into();
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = TOOLTIP_DELAY;
        // Controls that are named by their order would be outlined in red whenever it changes.
        #[cfg(debug_assertions)]
        {
            style.debug.warn_if_rect_changes_id = false;
            style.debug.show_unaligned = false;
        }
        let spacing = &mut style.spacing;
        spacing.item_spacing = vec2(8.0, 5.0);
        spacing.menu_margin = Margin::same(8);
        spacing.tooltip_width = 320.0;
        spacing.icon_spacing = 7.0;
        spacing.scroll = egui::style::ScrollStyle {
            foreground_color: true,
            dormant_handle_opacity: 0.3,
            active_handle_opacity: 0.4,
            interact_handle_opacity: 0.6,
            dormant_background_opacity: 0.0,
            active_background_opacity: 0.0,
            floating_width: 4.0,
            ..egui::style::ScrollStyle::thin()
        };

        let visuals = &mut style.visuals;
        (visuals.panel_fill, visuals.window_fill) = (self.desk, self.panel);
        (visuals.extreme_bg_color, visuals.faint_bg_color) =
            (self.raised, self.line.gamma_multiply(0.2));
        (visuals.hyperlink_color, visuals.weak_text_color) = (self.accent, Some(self.muted));
        (visuals.error_fg_color, visuals.warn_fg_color) = (self.bad, self.brass);
        (visuals.window_shadow, visuals.popup_shadow) = (self.shadow(), self.shadow());
        visuals.window_stroke = Stroke::new(1.0, self.line);
        visuals.selection.bg_fill = self.accent;
        visuals.selection.stroke = Stroke::new(1.0, ink_on(self.accent));
        visuals.text_cursor.stroke.color = self.ink;
        // A blinking cursor would keep an idle window repainting.
        visuals.text_cursor.blink = false;
        visuals.slider_trailing_fill = true;
        visuals.interact_cursor = Some(egui::CursorIcon::PointingHand);
        let widgets = &mut visuals.widgets;
        let warm = |share: f32| self.raised.lerp_to_gamma(self.brass, share);
        for (look, fill, border) in [
            (&mut widgets.noninteractive, self.panel, self.line),
            (&mut widgets.inactive, self.raised, self.line),
            (&mut widgets.hovered, warm(0.15), self.brass),
            (&mut widgets.active, warm(0.3), self.ink),
            (&mut widgets.open, warm(0.15), self.brass),
        ] {
            (look.bg_fill, look.weak_bg_fill) = (fill, fill);
            (look.bg_stroke, look.fg_stroke) =
                (Stroke::new(1.0, border), Stroke::new(1.5, self.ink));
            (look.corner_radius, look.expansion) = (4.into(), 0.0);
        }
    }
}

/// Near black or near white, whichever reads better on `fill`.
pub fn ink_on(fill: Color32) -> Color32 {
    if fill.intensity() > 0.56 { rgb(0x211810) } else { rgb(0xfffaee) }
}
