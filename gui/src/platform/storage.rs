//! Where the program keeps things for itself: saves and settings.

use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use parlour_framework::text::ReadError;

/// Texts under keys such as `settings.json` and `saves/hearts-1.json`.
pub trait Storage {
    /// What is directly in a folder of keys, in any order.
    fn list(&self, folder: &Path) -> Vec<Stored>;
    fn read(&self, key: &Path) -> Result<String, ReadError>;
    /// Leaves either the old text or the new, and never one that [`Self::read`] would refuse.
    fn write(&self, key: &Path, text: &str) -> io::Result<()>;
    /// The same for a text that no other user of this computer may read.
    fn write_secret(&self, key: &Path, text: &str) -> io::Result<()>;
    /// What is gone already counts as removed.
    fn remove(&self, key: &Path) -> io::Result<()>;
}

pub struct Stored {
    pub key: PathBuf,
    pub modified: SystemTime,
}
