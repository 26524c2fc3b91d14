//! The map editor, as `docs/union-pacific-maps.md` describes it: a list of the library's maps, and
//! the screen on which one is worked on.

mod canvas;
mod drawing;
mod history;
mod list;
mod picker;
mod preview;
mod report;
mod screen;
mod steps;
mod totals;
mod work;

use std::path::Path;
use std::rc::Rc;

use egui::Ui;
use parlour_framework::language::Language;
use parlour_framework::{marked, tr};
use union_pacific::editing::PartialMap;

use super::library::store::{Document, Library};
use super::library::{backdrop, photo};
use crate::editor::{Editor, FileEditor, Request};
use crate::platform::{FileRequest, Storage, UserFile};
use list::MapList;
use work::Work;

pub(crate) const MAP_EDITOR: FileEditor = FileEditor {
    option: "map",
    label: marked!("Map editor"),
    short_label: marked!("Maps"),
    open: |storage| Box::new(MapEditor::new(storage)),
    picker: |storage| Box::new(picker::MapPicker::new(Library(storage))),
    serve_table: backdrop::serve,
};

struct MapEditor {
    library: Library,
    list: MapList,
    /// The map that is open, if one is.
    work: Option<Work>,
}

impl MapEditor {
    fn new(storage: Rc<dyn Storage>) -> Self {
        let library = Library(storage);
        Self { list: MapList::new(library.clone()), library, work: None }
    }

    fn close_map(&mut self) {
        self.work = None;
        self.list = MapList::new(self.library.clone());
    }

    fn import_map(&mut self, file: &dyn UserFile) -> Result<(), String> {
        let text = file.read().map_err(|error| error.to_string())?;
        let mut map = PartialMap::parse(&text).map_err(|error| error.to_string())?;
        if map.name.is_empty() {
            let stem = Path::new(&file.name()).with_extension("");
            map.name = work::tidy_name(&stem.to_string_lossy());
        }
        self.secure()?;
        self.work = Some(Work::new(self.library.clone(), None, Document::new(map)));
        // What came from a file is in the library even before it is changed.
        self.work.iter_mut().for_each(Work::keep);
        Ok(())
    }
}

impl Editor for MapEditor {
    fn show(&mut self, ui: &mut Ui) -> Option<Request> {
        backdrop::forget(ui.ctx());
        let Some(work) = &mut self.work else {
            return match self.list.show(ui)? {
                list::Choice::Open(slot, document) => {
                    self.work = Some(Work::new(self.library.clone(), slot, *document));
                    ui.ctx().request_repaint();
                    None
                }
                list::Choice::Shell(request) => Some(request),
            };
        };
        match screen::show(ui, work)? {
            screen::Choice::Shell(request) => return Some(request),
            screen::Choice::Leave if work.save().is_err() => {}
            screen::Choice::Leave | screen::Choice::Abandon => self.close_map(),
        }
        ui.ctx().request_repaint();
        None
    }

    fn undo(&mut self) {
        self.work.iter_mut().for_each(Work::undo);
    }

    fn redo(&mut self) {
        self.work.iter_mut().for_each(Work::redo);
    }

    fn step_back(&mut self) {
        self.work.iter_mut().for_each(Work::deselect);
    }

    fn import(&mut self, file: &dyn UserFile) -> Result<(), String> {
        let name = file.name().to_lowercase();
        let is_photo = photo::EXTENSIONS.iter().any(|extension| name.ends_with(extension));
        let outcome = match &mut self.work {
            Some(work) if !name.ends_with(".toml") => work.lay_photo(file),
            None if is_photo => {
                let mut work = Work::new(self.library.clone(), None, Document::new(work::blank()));
                work.lay_photo(file).map(|()| self.work = Some(work))
            }
            _ => self.import_map(file),
        };
        outcome.map_err(|cause| tr!("{file}: {cause}", file = file.name(), cause))
    }

    fn export(&self) -> Option<(FileRequest, String)> {
        let document = &self.work.as_ref()?.document;
        // The file and its name are the same in every language.
        let _english = Language::ENGLISH.speak();
        let words = document.title().split(|letter: char| !letter.is_alphanumeric());
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).chain(["map"]).collect();
        let name = format!("{}.toml", words.join("-").to_lowercase().replace("-map-map", "-map"));
        Some((
            FileRequest { extensions: vec!["toml"], new_name: Some(name) },
            document.map.to_toml(),
        ))
    }

    fn secure(&mut self) -> Result<(), String> {
        self.work.as_mut().map_or(Ok(()), Work::save)
    }

    #[cfg(target_arch = "wasm32")]
    fn is_at_risk(&self) -> bool {
        self.work.as_ref().is_some_and(|work| work.failure.is_some())
    }
}
