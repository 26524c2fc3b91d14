//! A game's options and presets, as the setup screen offers them.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use egui::{Button, Ui};
use parlour_framework::language::translated;
use parlour_framework::{Entry, Info, OptionKind, OptionSpec, Preset, tr};
use serde_json::{Map, Value};

use crate::editor::{FileEditor, Picker};
use crate::platform::{Storage, UserFile};
use crate::shell::command::{Command, EditorCommand, Purpose};
use crate::shell::layout::explain;
use crate::widgets;

pub(super) struct Options {
    info: Info,
    values: Map<String, Value>,
    /// For each file option that has been given one: the file, and why it could not be read.
    files: BTreeMap<&'static str, (Arc<dyn UserFile>, Option<String>)>,
    /// The game's editor, and the choice among the files that it keeps.
    library: Option<(FileEditor, Box<dyn Picker>)>,
}

impl Options {
    pub fn new(entry: &Entry) -> Self {
        Self {
            info: entry.info,
            values: entry.default_options(),
            files: BTreeMap::new(),
            library: None,
        }
    }

    pub fn read_library(&mut self, editor: FileEditor, storage: &Rc<dyn Storage>) {
        let Some((_, picker)) = &mut self.library else {
            self.library = Some((editor, (editor.picker)(storage.clone())));
            return;
        };
        let before = self.values.get(editor.option).and_then(Value::as_str);
        let after = picker.reload(before);
        if after.as_deref() != before {
            self.set_text(editor.option, after);
        }
    }

    /// Gives a file option a text that is from none of the user's files, or its default.
    pub fn set_text(&mut self, key: &'static str, text: Option<String>) {
        self.files.remove(key);
        self.values.remove(key);
        self.values.extend(text.map(|text| (key.to_owned(), text.into())));
    }

    /// Follows a change of the player count. An option keeps its value, unless it is no longer
    /// offered or the game now suggests another.
    pub fn recount(&mut self, entry: &Entry, from: Option<usize>, to: usize) {
        let before = from.map(|players| entry.suggested_options(players));
        for (key, value) in entry.suggested_options(to) {
            let is_same = before.as_ref().is_some_and(|before| before.get(&key) == Some(&value));
            if !is_same || !entry.offers_option(&key, to) {
                self.values.insert(key, value);
            }
        }
    }

    /// Takes the values of an earlier game. A file's text is kept only where a picker can show it.
    pub fn recall(&mut self, values: &Map<String, Value>, editor: Option<FileEditor>) {
        for spec in self.info.options {
            let is_file = matches!(spec.kind, OptionKind::File { .. });
            if let Some(value) = values.get(spec.key)
                && (!is_file || editor.is_some_and(|editor| editor.option == spec.key))
            {
                self.values.insert(spec.key.to_owned(), value.clone());
            }
        }
    }

    pub fn values(&self) -> &Map<String, Value> {
        &self.values
    }

    /// Why a chosen file could not be read.
    pub fn unread(&self) -> Option<String> {
        self.files.values().find_map(|(_, fault)| fault.clone())
    }

    pub fn choose_file(&mut self, key: &'static str, file: Arc<dyn UserFile>) {
        self.values.remove(key);
        let label = self.info.option(key).map_or(key, |spec| translated(spec.label));
        let read = file.read().map(|text| self.values.insert(key.into(), text.into()));
        self.files.insert(
            key,
            (file, read.err().map(|error| tr!("{option}: {error}", option = label, error))),
        );
    }

    fn values_of(&self, preset: &Preset) -> Vec<(String, Value)> {
        let value = |&(key, typed): &(&str, &str)| {
            Some((key.to_owned(), self.info.option(key).ok()?.parse(typed).ok()?))
        };
        preset.values.iter().filter_map(value).collect()
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        is_offered: impl Fn(&str) -> bool,
        commands: &mut Vec<Command>,
    ) {
        widgets::row_height(ui, 27.0);
        ui.horizontal_wrapped(|ui| {
            ui.label(widgets::heading(tr!("Options"), 18.0));
            ui.add_space(8.0);
            ui.spacing_mut().item_spacing.x = 3.0;
            for preset in self.info.presets {
                let values = self.values_of(preset);
                let holds = values.iter().all(|(key, value)| self.values.get(key) == Some(value));
                if ui
                    .add(choice(ui, translated(preset.label)).selected(holds))
                    .accessible_name(tr!("Preset: {preset}", preset = translated(preset.label)))
                    .clicked()
                {
                    self.values.extend(values);
                }
            }
        });
        ui.add_space(6.0);
        // The option with pictures comes first, where it is seen without scrolling.
        let edited = self.library.as_ref().map(|(editor, _)| editor.option);
        let (first, rest): (Vec<_>, Vec<_>) = self
            .info
            .options
            .iter()
            .filter(|spec| is_offered(spec.key))
            .partition(|spec| Some(spec.key) == edited);
        for spec in first.into_iter().chain(rest) {
            self.show_option(ui, spec, commands);
        }
    }

    fn show_option(&mut self, ui: &mut Ui, spec: &'static OptionSpec, commands: &mut Vec<Command>) {
        let value = self.values.get(spec.key).filter(|value| !value.is_null());
        let library = self.library.as_mut().filter(|(editor, _)| editor.option == spec.key);
        let editor = library.as_ref().map(|(editor, _)| *editor);
        let row = ui.horizontal_wrapped(|ui| {
            control(ui, spec, value, self.files.get(spec.key), editor, commands)
        });
        explain(ui, translated(spec.help));
        let picked = library.and_then(|(_, picker)| picker.show(ui, value.and_then(Value::as_str)));
        match row.inner.or(picked.map(Change::Text)) {
            Some(Change::To(value)) => drop(self.values.insert(spec.key.into(), value)),
            Some(Change::Reread(file)) => self.choose_file(spec.key, file),
            Some(Change::Text(text)) => self.set_text(spec.key, text),
            None => {}
        }
    }
}

/// A button that goes to the next line whole.
fn choice<'a>(ui: &Ui, words: &'a str) -> Button<'a> {
    widgets::short_button(ui, words).wrap_mode(egui::TextWrapMode::Extend)
}

enum Change {
    To(Value),
    Reread(Arc<dyn UserFile>),
    Text(Option<String>),
}

fn control(
    ui: &mut Ui,
    spec: &'static OptionSpec,
    value: Option<&Value>,
    file: Option<&(Arc<dyn UserFile>, Option<String>)>,
    editor: Option<FileEditor>,
    commands: &mut Vec<Command>,
) -> Option<Change> {
    if let OptionKind::Switch = spec.kind {
        let mut on = value.and_then(Value::as_bool).unwrap_or_default();
        return ui
            .checkbox(&mut on, translated(spec.label))
            .changed()
            .then_some(Change::To(on.into()));
    }
    let label = ui.label(translated(spec.label));
    ui.spacing_mut().item_spacing.x = 3.0;
    let mut offer = |text: &str, selected: bool| {
        ui.add(choice(ui, text).selected(selected))
            .accessible_name(tr!(
                "{option}: {choice}",
                option = translated(spec.label),
                choice = text
            ))
            .clicked()
    };
    let choices: Vec<(Value, String)> = match spec.kind {
        OptionKind::Choice(choices) => {
            choices.iter().map(|&(word, text)| (word.into(), translated(text).to_owned())).collect()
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
            // An editor's picker shows what is built in among its other files.
            let built_in = editor.is_none() && offer(tr!("Built in"), file.is_none());
            let name = file.map(|(file, _)| file.name());
            commands.extend(
                offer(name.as_deref().unwrap_or(tr!("From a file…")), file.is_some())
                    .then_some(Command::Ask(Purpose::Option(spec.key))),
            );
            let reread = file.filter(|_| offer(tr!("Read it again"), false));
            commands.extend(
                offer(tr!("Save a file to start from…"), false)
                    .then_some(Command::Ask(Purpose::Template(spec.key))),
            );
            if editor.is_some_and(|editor| ui.add(choice(ui, translated(editor.label))).clicked()) {
                commands.push(Command::Editor(EditorCommand::Open));
            }
            return built_in
                .then_some(Change::Text(None))
                .or(reread.map(|(file, _)| Change::Reread(Arc::clone(file))));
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
