//! The languages that the program has: the folders of `gui/languages`, and any that an author adds.

mod choice;
mod files;

use parlour_framework::language::{CatalogueError, Language};

pub use choice::Choice;
use files::{FOLDERS, Folder};

use crate::widgets::fonts::Faces;

#[derive(Clone, Default)]
pub struct Languages {
    added: Vec<Added>,
}

/// A catalogue from outside this repository.
#[derive(Clone, Copy)]
pub struct Added {
    pub code: &'static str,
    pub domain: &'static str,
    pub po: &'static str,
}

impl Languages {
    pub fn add(&mut self, added: Added) {
        self.added.push(added);
    }

    /// Each one's code and its name for itself, English first.
    pub fn all(&self) -> Vec<(&'static str, &'static str)> {
        let mut all = vec![(Language::ENGLISH.code(), "English")];
        all.extend(FOLDERS.iter().map(|folder| (folder.code, folder.name.trim())));
        for Added { code, .. } in &self.added {
            if !all.iter().any(|(known, _)| known == code) {
                all.push((code, code));
            }
        }
        all
    }

    /// The code of the language that suits a tag such as `nl-BE` or `ja_JP.UTF-8`.
    pub fn suiting(&self, tag: &str) -> Option<&'static str> {
        let (all, tag) = (self.all(), tag.trim().replace('_', "-"));
        let whole = tag.split(['.', '@']).next()?;
        let known = |tag: &str| all.iter().find(|(code, _)| code.eq_ignore_ascii_case(tag));
        known(whole).or_else(|| known(whole.split('-').next()?)).map(|(code, _)| *code)
    }

    /// In a page, its files must have been fetched.
    pub fn load(&self, code: &str) -> Result<Language, CatalogueError> {
        if code == Language::ENGLISH.code() {
            return Ok(Language::ENGLISH);
        }
        let own = Folder::of(code).map(Folder::catalogues).unwrap_or_default();
        let own: Vec<_> =
            own.iter().map(|(domain, po)| (*domain, String::from_utf8_lossy(po))).collect();
        let added = self.added.iter().filter(|added| added.code == code);
        let added = added.map(|added| (added.domain, added.po));
        Language::load(code, added.chain(own.iter().map(|(domain, po)| (*domain, po.as_ref()))))
    }
}

/// The typefaces of the first of these languages that has any, and those for the names of all.
fn faces<'a>(codes: impl Iterator<Item = &'a str> + Clone) -> Faces {
    let face = |name: &str| codes.clone().find_map(|code| Folder::of(code)?.file(name));
    let names = FOLDERS.iter().filter(|folder| !folder.name_face.is_empty());
    Faces::new(face("text.otf"), face("bold.otf"), names.map(|folder| folder.name_face))
}

/// The files that a worker needs for the language, with spaces between them.
#[cfg(target_arch = "wasm32")]
pub fn catalogue_paths(code: &str) -> String {
    Folder::of(code).map(|folder| folder.paths(".po")).unwrap_or_default()
}
