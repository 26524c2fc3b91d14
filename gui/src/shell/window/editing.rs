//! Opening and leaving a game's editor.

use super::{Screen, Window};
use crate::shell::command::EditorCommand;
use crate::shell::editing::Editing;
use crate::shell::launcher::Launcher;
use crate::shell::notice::Notice;

impl Window {
    pub(super) fn obey_editor(&mut self, command: EditorCommand) {
        if !self.may_leave_editor() {
            return;
        }
        let left = std::mem::replace(&mut self.screen, Screen::Launcher(Launcher::default()));
        match (command, left) {
            (EditorCommand::Open, Screen::NewGame(form)) if let Some(editor) = form.editor() => {
                let editor = (editor.open)(self.platform.storage.clone());
                self.go(Screen::Editor(Box::new(Editing { editor, form })));
            }
            (EditorCommand::Close(text), Screen::Editor(editing)) => {
                self.go(Screen::NewGame(editing.form));
                if let (Some(text), Screen::NewGame(form)) = (text, &mut self.screen) {
                    form.use_edited(text);
                }
            }
            (_, left) => self.screen = left,
        }
    }

    /// False, with a notice, while an editor has work that cannot be saved.
    pub(super) fn may_leave_editor(&mut self) -> bool {
        let Screen::Editor(editing) = &mut self.screen else { return true };
        let Err(cause) = editing.editor.secure() else { return true };
        self.notice = Some(Notice::fault(cause));
        false
    }
}
