//! Each language's files, which the desktop carries and a page fetches once it is chosen.

use std::borrow::Cow;

#[cfg(target_arch = "wasm32")]
use crate::platform::browser::page;

pub struct Folder {
    pub code: &'static str,
    pub name: &'static str,
    /// The letters of the name, if the usual typefaces lack them.
    pub name_face: &'static [u8],
    /// By name. In a page each is empty.
    files: &'static [(&'static str, &'static [u8])],
}

/// `build.rs` lists them.
pub static FOLDERS: &[Folder] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

impl Folder {
    pub fn of(code: &str) -> Option<&'static Self> {
        FOLDERS.iter().find(|folder| folder.code == code)
    }

    /// Each PO file, after the name of its crate.
    pub fn catalogues(&self) -> Vec<(&'static str, Cow<'static, [u8]>)> {
        let names = self.files.iter().map(|(name, _)| *name);
        names.filter_map(|name| Some((name.strip_suffix(".po")?, self.file(name)?))).collect()
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Folder {
    pub fn file(&self, name: &str) -> Option<Cow<'static, [u8]>> {
        self.files.iter().find(|(own, _)| *own == name).map(|(_, bytes)| Cow::Borrowed(*bytes))
    }

    pub fn is_here(&self) -> Option<bool> {
        Some(true)
    }
}

#[cfg(target_arch = "wasm32")]
impl Folder {
    pub fn file(&self, name: &str) -> Option<Cow<'static, [u8]>> {
        page::language_file(&format!("{}/{name}", self.code)).map(Cow::Owned)
    }

    /// Fetches the files. `None` until they have come, or failed to.
    pub fn is_here(&self) -> Option<bool> {
        page::are_fetched(&self.paths(""))
    }

    pub fn paths(&self, ending: &str) -> String {
        let files = self.files.iter().filter(|(name, _)| name.ends_with(ending));
        parlour_framework::text::join(files.map(|(name, _)| format!("{}/{name}", self.code)), " ")
    }
}
