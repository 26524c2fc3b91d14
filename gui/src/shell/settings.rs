//! The player's preferences, and the page that sets them.

use std::io;
use std::path::Path;

use egui::{RichText, Ui};
use parlour_framework::text;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::widgets::caption;

/// The sizes on offer, in per cent.
const SCALES: [u16; 8] = [80, 90, 100, 110, 125, 150, 175, 200];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub theme: Shade,
    /// In per cent, or `None` to suit the window.
    pub scale: Option<u16>,
    pub pace: Pace,
    pub generic_table: bool,
    pub system_dialogs: bool,
    pub debug_panel: bool,
    /// The name last given to the first person in a new game.
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Shade {
    Light,
    Dark,
    System,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Pace {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl Pace {
    /// The least time from one move to a bot's next.
    pub fn seconds(self) -> f64 {
        match self {
            Self::Slow => 2.5,
            Self::Normal => 1.1,
            Self::Fast => 0.4,
            Self::Instant => 0.0,
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Shade::Light,
            scale: None,
            pace: Pace::Normal,
            generic_table: false,
            system_dialogs: true,
            debug_panel: false,
            name: String::new(),
        }
    }
}

impl Settings {
    /// Every setting that can be read, and defaults for the rest. True if some could not be.
    pub fn load(path: &Path) -> (Self, bool) {
        let keys = text::read(path)
            .ok()
            .and_then(|text| serde_json::from_str::<Map<String, Value>>(&text).ok());
        let Some(mut keys) = keys else { return (Self::default(), path.exists()) };
        let given = keys.len();
        keys.retain(|key, value| Self::deserialize(serde_json::json!({ key: value })).is_ok());
        let damaged = keys.len() < given;
        let mut settings = Self::deserialize(Value::Object(keys)).unwrap_or_default();
        settings.scale =
            settings.scale.map(|scale| scale.clamp(SCALES[0], SCALES[SCALES.len() - 1]));
        (settings, damaged)
    }

    pub fn save(&self, path: &Path) -> io::Result<()> {
        path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        text::write(path, &(serde_json::to_string_pretty(self)? + "\n"))
    }

    /// `suited` is the zoom that suits the window.
    pub fn apply(&self, ctx: &egui::Context, suited: f32) {
        ctx.set_theme(match self.theme {
            Shade::Light => egui::ThemePreference::Light,
            Shade::Dark => egui::ThemePreference::Dark,
            Shade::System => egui::ThemePreference::System,
        });
        ctx.set_zoom_factor(self.scale.map_or(suited, |scale| f32::from(scale) / 100.0));
    }

    /// Goes to the next size up or down from `zoom`, or for 0 to none.
    pub fn step_scale(&mut self, zoom: f32, way: i8) {
        let now = (zoom * 100.0).round() as u16;
        self.scale = match way {
            0 => None,
            1.. => SCALES.into_iter().find(|&scale| scale > now).or(self.scale),
            _ => SCALES.into_iter().rfind(|&scale| scale < now).or(self.scale),
        };
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let shades =
            [(Shade::Light, "Light"), (Shade::Dark, "Dark"), (Shade::System, "As the system")];
        row(ui, "Theme", &mut self.theme, shades);
        let scales = SCALES.map(|scale| (Some(scale), format!("{scale}%")));
        row(
            ui,
            "Size",
            &mut self.scale,
            [(None, "Suit the window".to_owned())].into_iter().chain(scales),
        );
        let paces = [
            (Pace::Slow, "Slow"),
            (Pace::Normal, "Normal"),
            (Pace::Fast, "Fast"),
            (Pace::Instant, "Instant"),
        ];
        row(ui, "Bots' pace", &mut self.pace, paces);
        caption(ui, "More");
        for (value, label, help) in [
            (
                &mut self.generic_table,
                "Generic table",
                "Text and buttons in place of a game's own table.",
            ),
            (
                &mut self.system_dialogs,
                "The system's file dialogs",
                "Without them, paths are typed.",
            ),
            (&mut self.debug_panel, "Debug panel", "For game authors. It shows every secret."),
        ] {
            ui.checkbox(value, label);
            ui.label(RichText::new(help).small().weak());
        }
    }
}

fn row<T: PartialEq>(
    ui: &mut Ui,
    title: &str,
    value: &mut T,
    choices: impl IntoIterator<Item = (T, impl Into<String>)>,
) {
    caption(ui, title);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (choice, label) in choices {
            if ui.add(egui::Button::new(label.into()).selected(*value == choice)).clicked() {
                *value = choice;
            }
        }
    });
    ui.add_space(8.0);
}
