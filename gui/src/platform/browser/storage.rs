//! The browser's local storage, which is written at once and shared by all tabs.

use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use parlour_framework::text::{LARGEST_FILE, ReadError};
use parlour_framework::tr;

use super::page;
use crate::platform::dialogs::too_large;
use crate::platform::{Storage, Stored};

pub(super) struct LocalStorage;

fn store(key: &Path, text: Option<&str>) -> io::Result<()> {
    let Some(is_full) = page::write_stored(&key.to_string_lossy(), text) else { return Ok(()) };
    Err(io::Error::other(if is_full {
        tr!("This browser's storage is full. Remove some saved games or maps")
    } else {
        tr!("This browser refuses to store anything for this site. Allow site data in its settings")
    }))
}

impl Storage for LocalStorage {
    fn list(&self, folder: &Path) -> Vec<Stored> {
        let listed = page::list_stored(&format!("{}/", folder.display()));
        let listed: Vec<(PathBuf, u64)> = serde_json::from_str(&listed).unwrap_or_default();
        let stored = |(key, milliseconds)| Stored {
            key,
            modified: SystemTime::UNIX_EPOCH + Duration::from_millis(milliseconds),
        };
        listed.into_iter().map(stored).collect()
    }

    fn read(&self, key: &Path) -> Result<String, ReadError> {
        let missing =
            || io::Error::new(io::ErrorKind::NotFound, tr!("this browser does not have it"));
        Ok(page::read_stored(&key.to_string_lossy()).ok_or_else(missing)?)
    }

    fn write(&self, key: &Path, text: &str) -> io::Result<()> {
        if text.len() as u64 > LARGEST_FILE {
            return Err(too_large(LARGEST_FILE));
        }
        store(key, Some(text))
    }

    fn write_secret(&self, key: &Path, text: &str) -> io::Result<()> {
        self.write(key, text)
    }

    fn remove(&self, key: &Path) -> io::Result<()> {
        store(key, None)
    }
}
