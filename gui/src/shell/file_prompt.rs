//! Asking for a file: by the system's dialog, or in a strip where its path is typed.

use std::sync::Arc;

use egui::{TextEdit, Ui};
use parlour_framework::{tr, trc};

use super::command::Purpose;
use super::notice::strip;
use crate::platform::{Dialogs, FileAnswer, FileRequest, Job, UserFile};
use crate::widgets::{self, Theme, primary};

pub(crate) struct FilePrompt {
    pub purpose: Purpose,
    writes: bool,
    /// The system's dialog, while it is open.
    dialog: Option<Job<FileAnswer>>,
    path: String,
    /// Whether the player has been told that the file exists.
    replacing: bool,
    focused: bool,
}

impl FilePrompt {
    /// With no `dialogs`, the path is typed.
    pub fn new(purpose: Purpose, request: &FileRequest, dialogs: Option<&dyn Dialogs>) -> Self {
        Self {
            purpose,
            writes: request.new_name.is_some(),
            dialog: dialogs.map(|dialogs| dialogs.ask(request)),
            path: String::new(),
            replacing: false,
            focused: false,
        }
    }

    pub fn is_system_dialog(&self) -> bool {
        self.dialog.is_some()
    }

    /// `Some` once it is over, holding the file if one was chosen.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        dialogs: &dyn Dialogs,
    ) -> Option<Option<Arc<dyn UserFile>>> {
        if let Some(dialog) = &mut self.dialog {
            match dialog.finish()? {
                Some(FileAnswer::Chosen(file)) => return Some(Some(file)),
                Some(FileAnswer::Cancelled) => return Some(None),
                Some(FileAnswer::Unavailable) | None => self.dialog = None,
            }
        }
        let brass = Theme::of(ui.ctx()).brass;
        let (accepted, cancelled) =
            strip(ui, "path", brass, |ui| ui.horizontal_wrapped(|ui| self.line(ui)).inner);
        if !accepted {
            return cancelled.then_some(None);
        }
        let file = dialogs.at_path(&self.path);
        if self.writes && !self.replacing && file.exists() {
            self.replacing = true;
            return None;
        }
        Some(Some(file))
    }

    /// Whether the path was accepted, and whether the prompt was cancelled.
    fn line(&mut self, ui: &mut Ui) -> (bool, bool) {
        let theme = Theme::of(ui.ctx());
        ui.label(tr!("Type the file's path:"));
        let field = TextEdit::singleline(&mut self.path)
            .desired_width(ui.max_rect().width().min(392.0) - 12.0);
        let field = widgets::field(ui, tr!("Path of the file"), field);
        if !std::mem::replace(&mut self.focused, true) {
            field.request_focus();
        }
        self.replacing &= !field.changed();
        let verb = match (self.replacing, self.writes) {
            (true, _) => tr!("Replace it"),
            (false, true) => tr!("Save"),
            (false, false) => trc!("a file", "Open"),
        };
        let key = |key| field.lost_focus() && field.ctx.input(|input| input.key_pressed(key));
        let accepted = ui.add(primary(theme, verb)).clicked() || key(egui::Key::Enter);
        let cancelled = ui.button(tr!("Cancel")).clicked() || key(egui::Key::Escape);
        if self.replacing {
            ui.colored_label(theme.bad, tr!("That file exists."));
        }
        (accepted && !self.path.trim().is_empty(), cancelled)
    }
}
