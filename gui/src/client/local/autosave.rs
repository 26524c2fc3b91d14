//! Keeping one game's save up to date.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use parlour_framework::Record;

use crate::platform::{Storage, UserFile};

/// The storage's folder of saved games.
pub const SAVES: &str = "saves";

#[derive(Default)]
pub(super) struct Autosave {
    own: Option<Save>,
    /// The record that needs no saving, and where it is.
    safe: Option<(Record, Place)>,
    /// Why the last attempt failed.
    pub failure: Option<String>,
    is_off: bool,
}

/// A game's entry among the saves, as it was last read or written.
struct Save {
    key: PathBuf,
    text: String,
    /// Its moves, if they are a finished game's.
    finished: Option<Vec<String>>,
}

enum Place {
    Own,
    /// It was opened from somewhere else, and has not changed since.
    Source,
    /// The user saved it to this file.
    Copy(Arc<dyn UserFile>),
}

impl Autosave {
    pub fn off() -> Self {
        Self { is_off: true, ..Self::default() }
    }

    /// For a saved game that goes on in its own entry.
    pub fn continuing(key: PathBuf, text: String, record: &Record, is_over: bool) -> Self {
        let finished = is_over.then(|| record.moves.clone());
        Self { own: Some(Save { key, text, finished }), ..Self::default() }
    }

    /// For a game that was finished at an online table. It is saved once, however often it is fetched.
    pub fn of_table(table: &str, record: &Record, storage: &dyn Storage) -> Self {
        let table: String = table.chars().filter(char::is_ascii_alphanumeric).take(40).collect();
        let key = Path::new(SAVES).join(format!("{}-online-{table}.json", record.game()));
        let text = record.to_json();
        if storage.read(&key).is_err() {
            // If this fails, so does the first save, which says why.
            let _ = storage.write(&key, &text);
        }
        Self::continuing(key, text, record, true)
    }

    #[cfg(target_arch = "wasm32")]
    pub fn key(&self) -> Option<&Path> {
        Some(&self.own.as_ref()?.key)
    }

    /// Notes that the record is as it was opened, so that only a change to it is saved.
    pub fn opened_as(&mut self, record: Record) {
        self.safe = Some((record, if self.own.is_some() { Place::Own } else { Place::Source }));
    }

    /// Notes that the user has saved the record to a file of their own.
    pub fn copied_to(&mut self, file: Arc<dyn UserFile>, record: Record) {
        if self.failure.take().is_some() {
            self.safe = Some((record, Place::Copy(file)));
        }
    }

    pub fn save(&mut self, storage: &dyn Storage, record: &Record, is_over: bool) {
        if self.is_off || self.safe.as_ref().is_some_and(|(safe, _)| safe == record) {
            self.failure = None;
            return;
        }
        self.failure = self.write(storage, record, is_over).err().map(|error| error.to_string());
        if self.failure.is_none() {
            self.safe = Some((record.clone(), Place::Own));
        }
    }

    /// Forgets that the record is safe if its file has been removed or changed since.
    pub fn verify(&mut self, storage: &dyn Storage) {
        let is_intact = match &self.safe {
            Some((_, Place::Own)) => self.own.as_ref().is_some_and(|own| own.is_intact(storage)),
            Some((record, Place::Copy(file))) => {
                file.read().is_ok_and(|text| text == record.to_json())
            }
            Some((_, Place::Source)) | None => true,
        };
        if !is_intact {
            self.safe = None;
        }
    }

    fn write(&mut self, storage: &dyn Storage, record: &Record, is_over: bool) -> io::Result<()> {
        // A finished game is never changed, nor is one that another window has played on in.
        let key = match &self.own {
            Some(own)
                if own.finished.as_ref().is_none_or(|moves| *moves == record.moves)
                    && own.is_intact(storage) =>
            {
                own.key.clone()
            }
            _ => new_key(record),
        };
        let text = record.to_json();
        storage.write(&key, &text)?;
        self.own = Some(Save { key, text, finished: is_over.then(|| record.moves.clone()) });
        Ok(())
    }
}

impl Save {
    fn is_intact(&self, storage: &dyn Storage) -> bool {
        storage.read(&self.key).is_ok_and(|text| text == self.text)
    }
}

/// The id is a catalogue's by now, so it is safe in a path.
fn new_key(record: &Record) -> PathBuf {
    let now = crate::platform::local_time(jiff::Timestamp::now());
    let (time, mark) = (now.strftime("%Y%m%d-%H%M%S"), rand::random::<u32>() >> 8);
    Path::new(SAVES).join(format!("{}-{time}-{mark:06x}.json", record.game()))
}
