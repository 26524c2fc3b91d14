//! A game's options and presets, as the setup screen offers them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use egui::{Button, RichText, Ui};
use parlour_framework::{Entry, Info, OptionKind, OptionSpec, Preset, text};
use serde_json::{Map, Value};

use crate::shell::command::Command;
use crate::shell::dialogs::Purpose;
use crate::widgets;

pub(super) struct Options {
    info: Info,
    values: Map<String, Value>,
    /// For each file option that has been given one: the file, and why it could not be read.
    files: BTreeMap<&'static str, (PathBuf, Option<String>)>,
}

/// The line under an option.
pub(super) fn explain(ui: &mut Ui, help: &str) {
    ui.add_space(-5.0);
    ui.label(RichText::new(help).size(13.0).weak());
    ui.add_space(3.0);
}

impl Options {
    pub fn new(entry: &Entry) -> Self {
        Self { info: entry.info, values: entry.default_options(), files: BTreeMap::new() }
    }

    pub fn values(&self) -> &Map<String, Value> {
        &self.values
    }

    /// Why a chosen file could not be read.
    pub fn unread(&self) -> Option<String> {
        self.files.values().find_map(|(_, fault)| fault.clone())
    }

    pub fn choose_file(&mut self, spec: &'static OptionSpec, path: &Path) {
        self.values.remove(spec.key);
        let read = text::read(path).map(|text| self.values.insert(spec.key.into(), text.into()));
        self.files.insert(
            spec.key,
            (path.to_owned(), read.err().map(|error| format!("{}: {error}", spec.label))),
        );
    }

    fn values_of(&self, preset: &Preset) -> Vec<(String, Value)> {
        let value = |&(key, typed): &(&str, &str)| {
            Some((key.to_owned(), self.info.option(key).ok()?.parse(typed).ok()?))
        };
        preset.values.iter().filter_map(value).collect()
    }

    pub fn show(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        ui.spacing_mut().interact_size.y = 27.0;
        ui.horizontal_wrapped(|ui| {
            ui.label(widgets::heading("Options", 18.0));
            ui.add_space(8.0);
            ui.spacing_mut().item_spacing.x = 3.0;
            for preset in self.info.presets {
                let values = self.values_of(preset);
                let holds = values.iter().all(|(key, value)| self.values.get(key) == Some(value));
                if ui
                    .add(Button::new(preset.label).selected(holds))
                    .accessible_name(format!("Preset: {}", preset.label))
                    .clicked()
                {
                    self.values.extend(values);
                }
            }
        });
        ui.add_space(6.0);
        for spec in self.info.options {
            let value = self.values.get(spec.key).filter(|value| !value.is_null());
            let changed = ui.horizontal_wrapped(|ui| {
                control(ui, spec, value, self.files.get(spec.key), commands)
            });
            match changed.inner {
                Some(Change::To(value)) => drop(self.values.insert(spec.key.into(), value)),
                Some(Change::Reread(path)) => self.choose_file(spec, &path),
                Some(Change::NoFile) => {
                    drop((self.values.remove(spec.key), self.files.remove(spec.key)))
                }
                None => {}
            }
            explain(ui, spec.help);
        }
    }
}

enum Change {
    To(Value),
    Reread(PathBuf),
    NoFile,
}

fn control(
    ui: &mut Ui,
    spec: &'static OptionSpec,
    value: Option<&Value>,
    file: Option<&(PathBuf, Option<String>)>,
    commands: &mut Vec<Command>,
) -> Option<Change> {
    if let OptionKind::Switch = spec.kind {
        let mut on = value.and_then(Value::as_bool).unwrap_or_default();
        return ui.checkbox(&mut on, spec.label).changed().then_some(Change::To(on.into()));
    }
    let label = ui.label(spec.label);
    ui.spacing_mut().item_spacing.x = 3.0;
    let mut offer = |text: &str, selected: bool| {
        ui.add(Button::new(text).selected(selected))
            .accessible_name(format!("{}: {text}", spec.label))
            .clicked()
    };
    let choices: Vec<(Value, String)> = match spec.kind {
        OptionKind::Choice(choices) => {
            choices.iter().map(|&(word, text)| (word.into(), text.to_owned())).collect()
        }
        OptionKind::Number(least, most) if most.saturating_sub(least) < 8 => {
            (least..=most).map(|n| (n.into(), n.to_string())).collect()
        }
        OptionKind::Number(least, most) => {
            let mut number = value.and_then(Value::as_i64).unwrap_or(least);
            let field =
                ui.add(egui::DragValue::new(&mut number).range(least..=most)).labelled_by(label.id);
            return field.changed().then_some(Change::To(number.into()));
        }
        OptionKind::File { .. } => {
            let built_in = offer("Built in", file.is_none());
            let name =
                file.and_then(|(path, _)| path.file_name()).map(|name| name.to_string_lossy());
            commands.extend(
                offer(name.as_deref().unwrap_or("From a file…"), file.is_some())
                    .then_some(Command::Ask(Purpose::Option(spec))),
            );
            let reread = file.filter(|_| offer("Read it again", false));
            commands.extend(
                offer("Save a file to start from…", false)
                    .then_some(Command::Ask(Purpose::Template(spec))),
            );
            return built_in
                .then_some(Change::NoFile)
                .or(reread.map(|(path, _)| Change::Reread(path.clone())));
        }
        _ => Vec::new(),
    };
    let mut change = None;
    for (choice, text) in choices {
        if offer(&text, value == Some(&choice)) {
            change = Some(Change::To(choice));
        }
    }
    change
}
