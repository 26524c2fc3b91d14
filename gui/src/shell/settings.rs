//! The player's preferences, and the page that sets them.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use egui::{RichText, Ui};
use parlour_framework::text::ReadError;
use parlour_framework::{Player, tr, trc};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::placement::Placement;
use crate::platform::{IN_BROWSER, Notifier, Permission, Storage};
use crate::sound::Sound;
use crate::widgets::{Form, Screen, caption, short_button};

const KEY: &str = "settings.json";

/// The sizes on offer, in per cent.
const SCALES: [u16; 8] = [80, 90, 100, 110, 125, 150, 175, 200];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// A language's code, or empty to follow the system.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub language: String,
    pub theme: Shade,
    /// In per cent, or `None` to suit the window.
    pub scale: Option<u16>,
    /// Whether to lay out for fingers, or `None` to go by the last press.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fingers: Option<bool>,
    pub pace: Pace,
    pub animation: Speed,
    /// In per cent.
    pub volume: u8,
    pub generic_table: bool,
    pub system_dialogs: bool,
    pub debug_panel: bool,
    /// The name last given to the first person in a new game, or used online.
    pub name: String,
    /// The colour last given to that person, which is also mine online.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub colour: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub window: Option<Placement>,
    /// The address of the server that new tables go on, as it was typed.
    pub server: String,
    /// The port to host on.
    pub port: u16,
    /// By the game's id.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub last_games: BTreeMap<String, LastGame>,
}

/// How a game was last set up at this screen.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct LastGame {
    pub players: Vec<Player>,
    pub colours: Vec<String>,
    pub options: Map<String, Value>,
    pub draw_seats: bool,
    pub no_hints: bool,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Speed {
    Slow,
    Normal,
    Fast,
    Off,
}

impl Speed {
    /// How long animations take, against the normal speed.
    pub fn tempo(self) -> f64 {
        match self {
            Self::Slow => 2.0,
            Self::Normal => 1.0,
            Self::Fast => 0.45,
            Self::Off => 0.0,
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: String::new(),
            theme: Shade::Light,
            scale: None,
            fingers: None,
            pace: Pace::Normal,
            animation: Speed::Normal,
            volume: 60,
            colour: String::new(),
            window: None,
            generic_table: false,
            system_dialogs: true,
            debug_panel: false,
            name: String::new(),
            server: String::new(),
            port: 7878,
            last_games: BTreeMap::new(),
        }
    }
}

impl Settings {
    /// Every setting that can be read, and defaults for the rest. True if some could not be.
    pub fn load(storage: &dyn Storage) -> (Self, bool) {
        let keys = match storage.read(Path::new(KEY)) {
            Err(ReadError::Io(error)) if error.kind() == io::ErrorKind::NotFound => {
                Some(Map::new())
            }
            text => text.ok().and_then(|text| serde_json::from_str(&text).ok()),
        };
        let Some(mut keys) = keys else { return (Self::default(), true) };
        let given = keys.len();
        keys.retain(|key, value| Self::deserialize(serde_json::json!({ key: value })).is_ok());
        let damaged = keys.len() < given;
        let mut settings = Self::deserialize(Value::Object(keys)).unwrap_or_default();
        settings.scale =
            settings.scale.map(|scale| scale.clamp(SCALES[0], SCALES[SCALES.len() - 1]));
        (settings, damaged)
    }

    pub fn save(&self, storage: &dyn Storage) -> io::Result<()> {
        storage.write(Path::new(KEY), &(serde_json::to_string_pretty(self)? + "\n"))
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

    pub fn play(&self, sound: Sound, notifier: &dyn Notifier) {
        if self.volume > 0 {
            // The ear hears a square as an even scale.
            notifier.play(sound.samples((f32::from(self.volume.min(100)) / 100.0).powi(2)));
        }
    }

    /// `languages` are their codes and names.
    pub fn show(&mut self, ui: &mut Ui, languages: &[(&str, &str)], notifier: &dyn Notifier) {
        let usual = if IN_BROWSER { tr!("The browser's") } else { tr!("The system's") };
        let languages = languages.iter().copied().chain([("", usual)]);
        row(
            ui,
            tr!("Language"),
            &mut self.language,
            languages.map(|(code, name)| (code.into(), name)),
        );
        let shades = [
            (Shade::Light, trc!("theme", "Light")),
            (Shade::Dark, trc!("theme", "Dark")),
            (Shade::System, tr!("As the system")),
        ];
        row(ui, tr!("Theme"), &mut self.theme, shades);
        let scales = SCALES.map(|scale| (Some(scale), format!("{scale}%")));
        row(
            ui,
            trc!("settings", "Size"),
            &mut self.scale,
            [(None, tr!("Suit the window").to_owned())].into_iter().chain(scales),
        );
        let pointers = [
            (None, tr!("As I use it")),
            (Some(true), tr!("Fingers")),
            (Some(false), tr!("A mouse")),
        ];
        row(ui, tr!("Lay out for"), &mut self.fingers, pointers);
        let paces = [
            (Pace::Slow, trc!("bots' pace", "Slow")),
            (Pace::Normal, trc!("bots' pace", "Normal")),
            (Pace::Fast, trc!("bots' pace", "Fast")),
            (Pace::Instant, trc!("bots' pace", "Instant")),
        ];
        row(ui, tr!("Bots' pace"), &mut self.pace, paces);
        let speeds = [
            (Speed::Slow, trc!("animation", "Gentle")),
            (Speed::Normal, trc!("animation", "Usual")),
            (Speed::Fast, trc!("animation", "Brisk")),
            (Speed::Off, trc!("animation", "None")),
        ];
        row(ui, tr!("Animation"), &mut self.animation, speeds);
        let before = self.volume;
        let volumes = [
            (0, trc!("sound", "Off")),
            (35, trc!("sound", "Faint")),
            (60, trc!("sound", "Quiet")),
            (100, trc!("sound", "Loud")),
        ];
        row(ui, tr!("Sound"), &mut self.volume, volumes);
        if self.volume != before {
            self.play(Sound::Chime, notifier);
        }
        notifications(ui, notifier);
        caption(ui, trc!("settings", "More"));
        let help = tr!("Text and buttons in place of a game's own table.");
        switch(ui, &mut self.generic_table, tr!("Generic table"), help);
        if !IN_BROWSER {
            let help = tr!("Without them, paths are typed.");
            switch(ui, &mut self.system_dialogs, tr!("The system's file dialogs"), help);
        }
        switch(
            ui,
            &mut self.debug_panel,
            tr!("Debug panel"),
            tr!("For game authors. It shows every secret."),
        );
    }
}

fn switch(ui: &mut Ui, value: &mut bool, label: &str, help: &str) {
    ui.checkbox(value, label);
    ui.label(RichText::new(help).small().weak());
}

fn notifications(ui: &mut Ui, notifier: &dyn Notifier) {
    let Some(permission) = notifier.permission() else { return };
    caption(ui, tr!("Notifications"));
    match permission {
        Permission::Unasked => {
            if ui.button(tr!("Tell me when it is my turn")).clicked() {
                notifier.ask_permission();
            }
        }
        Permission::Granted => drop(ui.label(tr!("You are told when it is your turn online."))),
        Permission::Denied => {
            drop(ui.label(tr!("They are blocked in your browser's site settings.")))
        }
    }
    ui.add_space(8.0);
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
            if ui
                .add(
                    short_button(ui, label.into())
                        .wrap_mode(egui::TextWrapMode::Extend)
                        .selected(*value == choice),
                )
                .clicked()
            {
                *value = choice;
            }
        }
    });
    ui.add_space(8.0);
}

/// Tables are drawn for 1280 by 720. A larger window gives them both more room and larger type, and
/// a smaller one less, unless fingers need things at their full size.
pub(crate) fn suited_zoom(ctx: &egui::Context) -> f32 {
    const SHRUNK: f32 = 0.85;
    let size = ctx.content_rect().size() * ctx.zoom_factor();
    let room = (size / egui::vec2(1280.0, 720.0)).min_elem() + 0.01;
    let may_shrink = Form::of(size / SHRUNK) == Form::Roomy && !Screen::is_tablet(ctx);
    let steps = [(2.6, 2.25), (1.85, 1.6), (1.35, 1.25), (1.15, 1.1), (0.9, 1.0)];
    let step = steps.into_iter().find(|&(least, _)| room >= least);
    step.map_or(if may_shrink { SHRUNK } else { 1.0 }, |(_, zoom)| zoom)
}
