//! Which language a window is in, and the change to another.

use parlour_framework::language::Language;
use parlour_framework::tr;

use super::{Folder, Languages, faces};
use crate::widgets::fonts::Faces;

pub struct Choice {
    languages: Languages,
    /// The one that suits the system or the browser.
    usual: &'static str,
    /// What has been loaded. The last is spoken.
    loaded: Vec<Language>,
    /// The last that was asked for, whether it came or not.
    settled: &'static str,
}

impl Choice {
    /// `preferred` are the system's language tags, the best first.
    pub fn new(languages: Languages, preferred: &[String]) -> Self {
        let english = Language::ENGLISH;
        let usual = preferred.iter().find_map(|tag| languages.suiting(tag));
        let usual = usual.unwrap_or(english.code());
        Self { languages, usual, loaded: vec![english], settled: english.code() }
    }

    pub fn all(&self) -> Vec<(&'static str, &'static str)> {
        self.languages.all()
    }

    pub fn spoken(&self) -> Language {
        self.loaded.last().copied().unwrap_or_default()
    }

    /// A language with none of its own keeps the last one's, since a notice may still be in that.
    pub fn faces(&self) -> Faces {
        faces(self.loaded.iter().rev().map(|language| language.code()))
    }

    fn wanted(&self, setting: &str) -> &'static str {
        self.languages.suiting(setting).unwrap_or(self.usual)
    }

    pub fn is_changing(&self, setting: &str) -> bool {
        self.wanted(setting) != self.settled
    }

    /// Changes to the setting's language, once that has come. An empty one follows the system.
    pub fn follow(&mut self, setting: &str) -> Option<Result<(), String>> {
        let wanted = Some(self.wanted(setting)).filter(|&wanted| wanted != self.settled)?;
        let is_here = Folder::of(wanted).map_or(Some(true), Folder::is_here)?;
        self.settled = wanted;
        let known = self.loaded.iter().position(|language| language.code() == wanted);
        let language = match known {
            Some(at) => Ok(self.loaded.remove(at)),
            None if is_here => self.languages.load(wanted).map_err(|error| error.to_string()),
            None => Err(tr!("That language could not be fetched. Check your connection.").into()),
        };
        Some(language.map(|language| self.loaded.push(language)))
    }
}
