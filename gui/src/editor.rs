//! An editor for the files of one of a game's options, such as its maps. The shell offers it on the
//! setup screen, and knows nothing of what it edits.

use std::rc::Rc;

use egui::Ui;

use crate::platform::{FileRequest, Storage, UserFile};

/// What a game registers in the catalogue.
#[derive(Clone, Copy)]
pub struct FileEditor {
    /// The key of the file option.
    pub option: &'static str,
    /// The words on the button that opens it, in English and marked for translation.
    pub label: &'static str,
    /// The same in one word, for the launcher.
    pub short_label: &'static str,
    pub open: fn(Rc<dyn Storage>) -> Box<dyn Editor>,
    pub picker: fn(Rc<dyn Storage>) -> Box<dyn Picker>,
    /// Gives the game's table, which has no storage, what it has asked for. Called in every frame.
    pub serve_table: fn(&egui::Context, &Rc<dyn Storage>),
}

/// The editor's screen.
pub trait Editor {
    fn show(&mut self, ui: &mut Ui) -> Option<Request>;
    fn undo(&mut self);
    fn redo(&mut self);
    /// What Escape does.
    fn step_back(&mut self);
    /// Takes a file that was asked for or dropped, or says why not.
    fn import(&mut self, file: &dyn UserFile) -> Result<(), String>;
    /// What is being edited as a file: how to ask for its place, and its text.
    fn export(&self) -> Option<(FileRequest, String)>;
    /// Stores all work, or says why it is nowhere but in memory.
    fn secure(&mut self) -> Result<(), String>;
    /// Whether the last attempt to store it failed.
    #[cfg(target_arch = "wasm32")]
    fn is_at_risk(&self) -> bool;
}

/// What an editor asks of the shell.
pub enum Request {
    /// A file for [`Editor::import`], with one of these extensions.
    Import(&'static [&'static str]),
    Export,
    /// Back to the setup screen.
    Close,
    /// The same, with this text as the option's value.
    Use(String),
}

/// The setup screen's choice among the files that the editor keeps. A value is a file's text, or
/// `None` for what is built in.
pub trait Picker {
    /// Gives a new value if one is picked.
    fn show(&mut self, ui: &mut Ui, value: Option<&str>) -> Option<Option<String>>;
    /// Reads the files again after the editor has been open, and gives what has become of the value.
    fn reload(&mut self, value: Option<&str>) -> Option<String>;
}
