//! A game's editor in the window. The setup screen waits behind it, as it was left.

use egui::Ui;
use parlour_framework::client::Edit;

use super::command::{Command, EditorCommand, GameCommand, Purpose};
use super::launcher::NewGame;
use crate::editor::{Editor, Request};
use crate::platform::FileRequest;

pub(super) struct Editing {
    pub editor: Box<dyn Editor>,
    pub form: Box<NewGame>,
}

impl Editing {
    pub fn show(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        commands.extend(self.editor.show(ui).map(|request| match request {
            Request::Import(extensions) => Command::Ask(Purpose::Import(extensions)),
            Request::Export => Command::Ask(Purpose::SaveAs),
            Request::Close => Command::Editor(EditorCommand::Close(None)),
            Request::Use(text) => Command::Editor(EditorCommand::Close(Some(text))),
        }));
    }

    /// The keys that undo and step back in a game do the same here.
    pub fn obey(&mut self, command: &GameCommand) {
        match command {
            GameCommand::Edit(Edit::Undo) => self.editor.undo(),
            GameCommand::Edit(Edit::Redo) => self.editor.redo(),
            GameCommand::Escape => self.editor.step_back(),
            _ => {}
        }
    }

    pub fn file_request(&self, purpose: Purpose) -> Option<FileRequest> {
        match purpose {
            Purpose::Import(kinds) => {
                Some(FileRequest { extensions: kinds.into(), new_name: None })
            }
            Purpose::SaveAs => self.editor.export().map(|(request, _)| request),
            _ => None,
        }
    }
}
