//! The user's folder of saved games.

use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use parlour_framework::{Catalogue, Record, text};

#[derive(Clone)]
pub(crate) struct Folders {
    pub saves: PathBuf,
    pub settings: PathBuf,
}

impl Folders {
    pub fn of_user() -> Self {
        match directories::ProjectDirs::from("", "", "parlour") {
            Some(own) => Self {
                saves: own.data_dir().join("saves"),
                settings: own.config_dir().join("settings.json"),
            },
            None => Self::within(Path::new("parlour-data")),
        }
    }

    pub fn within(folder: &Path) -> Self {
        Self { saves: folder.join("saves"), settings: folder.join("settings.json") }
    }
}

/// Keeps one game's file up to date.
#[derive(Default)]
pub(crate) struct Autosave {
    /// The file, and the text that it had when last read or written.
    file: Option<(PathBuf, String)>,
    /// The record that needs no saving.
    safe: Option<Record>,
    /// Why the last attempt failed.
    pub failure: Option<String>,
}

impl Autosave {
    /// For a record that is safe where it is. It gets a file of its own once it changes.
    pub fn copy_of(record: Record) -> Self {
        Self { safe: Some(record), ..Self::default() }
    }

    /// For a saved game that goes on in its own file.
    pub fn continuing(path: PathBuf, text: String, record: Record) -> Self {
        Self { file: Some((path, text)), safe: Some(record), failure: None }
    }

    /// Notes that the record has been saved somewhere else.
    pub fn saved_elsewhere(&mut self) {
        self.failure = None;
    }

    pub fn save(&mut self, folder: &Path, record: Record) {
        if self.safe.as_ref() == Some(&record) {
            self.failure = None;
            return;
        }
        self.failure = self.write(folder, &record).err().map(|error| error.to_string());
        if self.failure.is_none() {
            self.safe = Some(record);
        }
    }

    fn write(&mut self, folder: &Path, record: &Record) -> io::Result<()> {
        std::fs::create_dir_all(folder)?;
        // If another window has played on in the file, both games are kept.
        let own = self
            .file
            .as_ref()
            .filter(|(path, known)| text::read(path).is_ok_and(|text| text == *known));
        let path = own.map_or_else(|| folder.join(new_name(record)), |(path, _)| path.clone());
        let json = record.to_json();
        text::write(&path, &json)?;
        self.file = Some((path, json));
        Ok(())
    }
}

/// The id is a catalogue's by now, so it is safe in a path.
fn new_name(record: &Record) -> String {
    let now = jiff::Zoned::now();
    format!(
        "{}-{}-{:06x}.json",
        record.game(),
        now.strftime("%Y%m%d-%H%M%S"),
        rand::random::<u32>() >> 8
    )
}

/// A file in the folder, as the launcher lists it.
pub(crate) struct Saved {
    pub path: PathBuf,
    pub date: String,
    /// What it holds, or why it is refused.
    pub summary: Result<Summary, String>,
}

pub(crate) struct Summary {
    pub game: &'static str,
    pub names: Vec<String>,
    pub progress: String,
    pub finished: bool,
}

/// The folder's records, newest first.
pub(crate) fn list<'a>(
    folder: &Path,
    catalogue: &'a Catalogue,
) -> impl Iterator<Item = Saved> + use<'a> {
    let paths = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let dated = |path: PathBuf| {
        (path.metadata().and_then(|file| file.modified()).unwrap_or(SystemTime::UNIX_EPOCH), path)
    };
    let mut files: Vec<_> = paths
        .filter(|path| path.is_file() && path.extension() == Some("json".as_ref()))
        .map(dated)
        .collect();
    files.sort_by(|a, b| b.cmp(a));
    files.into_iter().map(|(time, path)| Saved {
        date: date(time),
        summary: summary(&path, catalogue),
        path,
    })
}

fn date(time: SystemTime) -> String {
    jiff::Zoned::try_from(time)
        .map(|time| time.strftime("%-d %b %Y, %H:%M").to_string())
        .unwrap_or_default()
}

fn summary(path: &Path, catalogue: &Catalogue) -> Result<Summary, String> {
    let game = Record::load(path)
        .and_then(|record| catalogue.open(&record, None))
        .map_err(|error| error.to_string())?;
    let finished = game.to_move(None).is_none();
    let progress = match game.stage(None) {
        _ if finished => super::session::outcome(game.as_ref()),
        stage if stage.is_empty() => text::count(game.move_count(), "move"),
        stage => stage,
    };
    Ok(Summary { game: game.info().name, names: game.names(), progress, finished })
}
