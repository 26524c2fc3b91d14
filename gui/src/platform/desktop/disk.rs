//! Files on disk.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use parlour_framework::text::{self, ReadError};

use crate::platform::dialogs::too_large;
use crate::platform::{Storage, Stored, UserFile};

/// Keys in a folder, such as saves, are the user's data. The others are configuration.
pub struct Disk {
    data: PathBuf,
    config: PathBuf,
}

impl Disk {
    pub fn of_user() -> Self {
        match directories::ProjectDirs::from("", "", "parlour") {
            Some(own) => Self { data: own.data_dir().into(), config: own.config_dir().into() },
            None => Self::within(Path::new("parlour-data")),
        }
    }

    pub fn within(folder: &Path) -> Self {
        Self { data: folder.into(), config: folder.into() }
    }

    pub fn server_database(&self) -> PathBuf {
        self.data.join("server.db")
    }

    fn path(&self, key: &Path) -> PathBuf {
        let root = if key.components().count() > 1 { &self.data } else { &self.config };
        root.join(key)
    }
}

impl Storage for Disk {
    fn list(&self, folder: &Path) -> Vec<Stored> {
        let stored = |entry: fs::DirEntry| {
            // Unlike the entry's own, this follows a link.
            let file = entry.path().metadata().ok().filter(fs::Metadata::is_file)?;
            let modified = file.modified().unwrap_or(SystemTime::UNIX_EPOCH);
            Some(Stored { key: folder.join(entry.file_name()), modified })
        };
        let entries = fs::read_dir(self.data.join(folder)).into_iter().flatten().flatten();
        entries.filter_map(stored).collect()
    }

    fn read(&self, key: &Path) -> Result<String, ReadError> {
        text::read(&self.path(key))
    }

    fn write(&self, key: &Path, text: &str) -> io::Result<()> {
        let path = self.path(key);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        text::write(&path, text)
    }

    fn write_secret(&self, key: &Path, text: &str) -> io::Result<()> {
        let mut folder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
        self.path(key).parent().map_or(Ok(()), |parent| folder.recursive(true).create(parent))?;
        self.write(key, text)
    }

    fn remove(&self, key: &Path) -> io::Result<()> {
        match fs::remove_file(self.path(key)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            outcome => outcome,
        }
    }
}

pub struct DiskFile(pub PathBuf);

impl UserFile for DiskFile {
    fn name(&self) -> String {
        self.0.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    fn place(&self) -> String {
        self.0.display().to_string()
    }

    fn exists(&self) -> bool {
        self.0.exists()
    }

    fn read(&self) -> Result<String, ReadError> {
        text::read(&self.0)
    }

    fn read_bytes(&self, most: u64) -> io::Result<Vec<u8>> {
        let file = fs::File::open(&self.0)?;
        if file.metadata()?.len() > most {
            return Err(too_large(most));
        }
        // A pipe or a device reports no length.
        let mut bytes = Vec::new();
        io::Read::read_to_end(&mut io::Read::take(file, most), &mut bytes)?;
        Ok(bytes)
    }

    fn write(&self, text: &str) -> io::Result<()> {
        text::write(&self.0, text)
    }
}
