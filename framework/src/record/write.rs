//! From a record to text, and to a file.

use std::io;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::Record;
use crate::text::{self, LARGEST_FILE, join};
use crate::tr;

impl Record {
    /// Writes the file so that a crash at any moment leaves either the old record or the new.
    ///
    /// # Errors
    ///
    /// If the system refuses, or if [`Self::load`] would refuse the file. The old one is then as it
    /// was.
    pub fn save(&self, path: &Path) -> io::Result<()> {
        let text = self.to_json();
        if let Err(cause) = Self::parse(&text) {
            let cause = tr!("The record could not be read back. {cause}", cause);
            return Err(io::Error::new(io::ErrorKind::InvalidData, cause));
        }
        text::write(path, &text)
    }

    /// Saves under `path`, or under a numbered name beside it if another file has that one.
    pub(crate) fn save_new(&self, path: &Path) -> io::Result<PathBuf> {
        let text = self.to_json();
        let mut free = path.to_owned();
        for number in 2.. {
            if !free.exists() || text::read(&free).is_ok_and(|found| found == text) {
                break;
            }
            free = path.with_extension(format!("{number}.json"));
        }
        text::write(&free, &text).map(|()| free)
    }

    /// The text of the file. It is indented, unless that would make it too large to be read.
    pub fn to_json(&self) -> String {
        let Ok(Value::Object(keys)) = serde_json::to_value(self) else {
            unreachable!("a record is an object with text for keys");
        };
        let exact = |key: &str, value: &Value| {
            let (read, text) = self.as_typed.exact.get(key)?;
            (read == value).then(|| text.clone())
        };

        let indented = keys.iter().map(|(key, value)| {
            let value =
                exact(key, value).unwrap_or_else(|| format!("{value:#}").replace('\n', "\n  "));
            format!("  {}: {value}", Value::from(key.as_str()))
        });
        let indented = format!("{{\n{}\n}}\n", join(indented, ",\n"));
        if indented.len() as u64 <= LARGEST_FILE {
            return indented;
        }

        let compact = keys.iter().map(|(key, value)| {
            let value = exact(key, value).unwrap_or_else(|| value.to_string());
            format!("{}:{value}", Value::from(key.as_str()))
        });
        format!("{{{}}}", join(compact, ","))
    }
}
