//! The files of the web build, held in memory.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;
use std::{fmt, fs, io};

use axum::body::Bytes;

pub(crate) const INDEX: &str = "index.html";

/// What `cargo xtask web` writes. A file may have compressed twins, which end in `.br` and `.gz`.
/// It is cheap to clone.
#[derive(Clone)]
pub struct Site(Arc<BTreeMap<String, Bytes>>);

impl Site {
    /// Reads the whole folder, so that building it again disturbs no running server.
    ///
    /// # Errors
    ///
    /// If it cannot be read, or holds no web build.
    pub fn read(folder: &Path) -> io::Result<Self> {
        // Before all else, since whatever is in the folder would be given to anyone.
        if !folder.join("parlour.webmanifest").is_file() {
            return Err(no_build());
        }
        let mut files = BTreeMap::new();
        read_into(&mut files, folder, "")?;
        Self::new(files)
    }

    /// The same from each file's path in that folder, with `/` between its parts, and its bytes.
    ///
    /// # Errors
    ///
    /// If they are no web build.
    pub fn from_static(files: &[(&str, &'static [u8])]) -> io::Result<Self> {
        Self::new(files.iter().map(|&(path, bytes)| (path.to_owned(), bytes.into())).collect())
    }

    fn new(files: BTreeMap<String, Bytes>) -> io::Result<Self> {
        if files.contains_key(INDEX) { Ok(Self(Arc::new(files))) } else { Err(no_build()) }
    }

    pub(crate) fn files(&self) -> &BTreeMap<String, Bytes> {
        &self.0
    }
}

impl fmt::Debug for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.0.keys()).finish()
    }
}

fn no_build() -> io::Error {
    io::Error::new(io::ErrorKind::NotFound, "it holds no web build. `cargo xtask web` makes one")
}

fn read_into(files: &mut BTreeMap<String, Bytes>, folder: &Path, prefix: &str) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_plain = name.bytes().all(|c| c.is_ascii_alphanumeric() || b"-_.".contains(&c));
        if !is_plain || name.starts_with('.') {
            continue;
        }
        if entry.file_type()?.is_dir() {
            read_into(files, &entry.path(), &format!("{prefix}{name}/"))?;
        } else {
            files.insert(format!("{prefix}{name}"), fs::read(entry.path())?.into());
        }
    }
    Ok(())
}
