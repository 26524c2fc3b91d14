//! The user's own files: asking for one, opening it and writing it.

use std::sync::Arc;

use egui::Ui;
use parlour_framework::text::ReadError;
use parlour_framework::{Catalogue, Record, RecordError, tr};

use super::{Screen, Window};
use crate::client::OpenedFrom;
use crate::platform::{FileRequest, IN_BROWSER, UserFile};
use crate::shell::command::Purpose;
use crate::shell::file_prompt::FilePrompt;
use crate::shell::notice::Notice;
use crate::shell::refused::Refused;
use crate::shell::session::Session;

impl Window {
    pub(super) fn open_file(&mut self, file: &dyn UserFile, until: Option<usize>) {
        self.open_text(&file.place(), file.read(), until, |_| OpenedFrom::Elsewhere);
        if let Screen::Table(session) = &mut self.screen {
            session.hold_bots();
        }
    }

    /// Shows the game of a record's text that was read from `place`, or why it is refused.
    pub(super) fn open_text(
        &mut self,
        place: &str,
        text: Result<String, ReadError>,
        until: Option<usize>,
        origin: impl FnOnce(&str) -> OpenedFrom,
    ) {
        let text = text.map_err(RecordError::from);
        let record = text.as_deref().map_err(Clone::clone).and_then(Record::parse);
        let (text, catalogue) = (text.unwrap_or_default(), self.games.catalogue());
        let warnings =
            record.as_ref().map(|record| warnings(&catalogue, record)).unwrap_or_default();
        let session = record.and_then(|record| {
            Session::open(&self.games, &self.platform, &record, until, origin(&text))
        });
        self.go(match session {
            Ok(session) => Screen::Table(Box::new(session)),
            Err(error) => Screen::Refused(Box::new(Refused::new(place, &text, error, &catalogue))),
        });
        if !warnings.is_empty() {
            self.notice = Some(Notice::fault(warnings.join("\n")));
        }
    }

    pub(super) fn ask_for_file(&mut self, purpose: Purpose) {
        if self.file_prompt.as_ref().is_some_and(FilePrompt::is_system_dialog) {
            return;
        }
        let dialogs =
            (self.settings.system_dialogs || IN_BROWSER).then_some(self.platform.dialogs.as_ref());
        let (extension, stem) = match (purpose, &self.screen) {
            (_, Screen::Editor(editing)) if let Some(request) = editing.file_request(purpose) => {
                self.file_prompt = Some(FilePrompt::new(purpose, &request, dialogs));
                return;
            }
            (Purpose::Open, _) => ("json", None),
            (Purpose::SaveAs, Screen::Table(session)) if session.record().is_some() => {
                ("json", Some(session.id()))
            }
            (Purpose::Option(key) | Purpose::Template(key), Screen::NewGame(form))
                if let Some((extension, _)) = form.file_option(key) =>
            {
                (extension, matches!(purpose, Purpose::Template(_)).then_some(key))
            }
            _ => return,
        };
        let new_name = stem.map(|stem| format!("{stem}.{extension}"));
        let request = FileRequest { extensions: vec![extension], new_name };
        self.file_prompt = Some(FilePrompt::new(purpose, &request, dialogs));
    }

    pub(super) fn prompt_for_file(&mut self, ui: &mut Ui) {
        let Some(prompt) = &mut self.file_prompt else { return };
        let purpose = prompt.purpose;
        let Some(answer) = prompt.show(ui, self.platform.dialogs.as_ref()) else { return };
        self.file_prompt = None;
        if let Some(file) = answer {
            self.use_file(purpose, file);
        }
        ui.ctx().request_repaint();
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn take_dropped_file(&mut self, ctx: &egui::Context) {
        let dropped = ctx.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()));
        if let Some(path) = dropped {
            self.take_file(Arc::new(crate::platform::desktop::DiskFile(path)));
        }
    }

    /// On the setup screen a dropped file of an option's kind is for that option. In an editor any
    /// file is for the editor.
    pub(crate) fn take_file(&mut self, file: Arc<dyn UserFile>) {
        let purpose = match &self.screen {
            Screen::NewGame(form) => form.option_for(file.name().as_ref()).map(Purpose::Option),
            Screen::Editor(_) => Some(Purpose::Import(&[])),
            _ => None,
        };
        self.use_file(purpose.unwrap_or(Purpose::Open), file);
    }

    fn use_file(&mut self, purpose: Purpose, file: Arc<dyn UserFile>) {
        let written = match (purpose, &mut self.screen) {
            (Purpose::Open, _) => return self.open_file(file.as_ref(), None),
            (Purpose::Option(key), Screen::NewGame(form)) => return form.choose_file(key, file),
            (Purpose::SaveAs, Screen::Table(session)) => session.save_as(&file),
            (Purpose::Import(_), Screen::Editor(editing)) => {
                self.notice = editing.editor.import(file.as_ref()).err().map(Notice::fault);
                return;
            }
            (Purpose::SaveAs, Screen::Editor(editing))
                if let Some((_, text)) = editing.editor.export() =>
            {
                file.write(&text)
            }
            (Purpose::Template(key), Screen::NewGame(form))
                if let Some((_, template)) = form.file_option(key) =>
            {
                file.write(template)
            }
            _ => return,
        };
        self.notice = Some(match written {
            Ok(()) => Notice::passing(tr!("Saved as {file}", file = file.place())),
            Err(error) => Notice::fault(tr!(
                "{file} could not be written: {error}",
                file = file.place(),
                error
            )),
        });
    }
}

/// What is doubtful in the record, with a result that is not what the moves now give.
fn warnings(catalogue: &Catalogue, record: &Record) -> Vec<String> {
    let replayed = record.result.as_ref().and_then(|_| catalogue.open(record, None).ok());
    let changed = replayed.and_then(|game| record.changed_result(game.as_ref()));
    catalogue.warnings(record).into_iter().chain(changed).collect()
}
