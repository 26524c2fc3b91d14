//! The library's files: one for each map, and one for each photo.

use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use base64::prelude::{BASE64_STANDARD, Engine};
use egui::TextureHandle;
use parlour_framework::{marked, tr};
use serde::{Deserialize, Serialize};
use union_pacific::editing::PartialMap;

use super::photo::{self, Photo};
use crate::platform::Storage;

const MAPS: &str = "union-pacific-maps";
const PHOTOS: &str = "union-pacific-photos";
const FORMAT: u32 = 1;

/// A map with what lies under it. Only the map ever leaves the device.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Document {
    format: u32,
    pub map: PartialMap,
    pub photo: Option<Photo>,
}

impl Document {
    pub fn new(map: PartialMap) -> Self {
        Self { format: FORMAT, map, photo: None }
    }

    pub fn title(&self) -> &str {
        title(&self.map)
    }

    fn parse(text: &str) -> Result<Self, &'static str> {
        const DAMAGED: &str = marked!("Its file is damaged");
        let value: serde_json::Value = serde_json::from_str(text).map_err(|_| DAMAGED)?;
        if value["format"].as_u64().is_some_and(|format| format > FORMAT.into()) {
            return Err(marked!("It was made by a newer Parlour"));
        }
        let document = Self::deserialize(value).map_err(|_| DAMAGED)?;
        let is_sound =
            document.map.is_well_formed() && document.photo.is_none_or(Photo::is_well_formed);
        if is_sound { Ok(document) } else { Err(DAMAGED) }
    }
}

pub fn title(map: &PartialMap) -> &str {
    match map.name.trim() {
        "" => tr!("Unnamed map"),
        name => name,
    }
}

/// Where a map is kept.
#[derive(Clone)]
pub struct Slot {
    pub key: PathBuf,
    /// The text that was there when it was last read or written.
    text: String,
}

pub struct Entry {
    pub slot: Slot,
    pub document: Result<Document, String>,
}

#[derive(Clone)]
pub struct Library(pub Rc<dyn Storage>);

impl Library {
    /// The last to be changed comes first.
    pub fn entries(&self) -> Vec<Entry> {
        let mut files = self.0.list(Path::new(MAPS));
        files.retain(|file| file.key.extension().is_some_and(|extension| extension == "json"));
        files.sort_by_key(|file| (Reverse(file.modified), file.key.clone()));
        files.into_iter().map(|file| self.entry(file.key)).collect()
    }

    fn entry(&self, key: PathBuf) -> Entry {
        let (document, text) = match self.0.read(&key) {
            Ok(text) => (Document::parse(&text).map_err(str::to_owned), text),
            Err(error) => (Err(error.to_string()), String::new()),
        };
        Entry { slot: Slot { key, text }, document }
    }

    /// Writes over `slot`, unless another window has changed what is there. Then both are kept.
    pub fn save(&self, slot: Option<&Slot>, document: &Document) -> io::Result<Slot> {
        let own = slot.filter(|slot| self.0.read(&slot.key).is_ok_and(|text| text == slot.text));
        let key = match own {
            Some(slot) => slot.key.clone(),
            None => Path::new(MAPS).join(format!("{:016x}.json", rand::random::<u64>())),
        };
        let text = serde_json::to_string(document)?;
        self.0.write(&key, &text)?;
        Ok(Slot { key, text })
    }

    pub fn remove(&self, slot: &Slot) -> io::Result<()> {
        self.0.remove(&slot.key)
    }

    /// Keeps a JPEG, and gives its id. Storage holds only text.
    pub fn add_photo(&self, jpeg: &[u8]) -> io::Result<u32> {
        let id = rand::random();
        self.0.write(&photo_key(id), &BASE64_STANDARD.encode(jpeg)).map(|()| id)
    }

    pub fn texture(&self, ctx: &egui::Context, photo: Photo) -> Option<TextureHandle> {
        let text = self.0.read(&photo_key(photo.id)).ok()?;
        photo::texture(ctx, &BASE64_STANDARD.decode(text).ok()?)
    }

    /// Removes those of the photos that no map uses. A map that cannot be read might use any.
    pub fn release_photos(&self, ids: impl IntoIterator<Item = u32>) {
        let may_use = |entry: &Entry, id: u32| match &entry.document {
            Ok(document) => document.photo.is_some_and(|photo| photo.id == id),
            Err(_) => true,
        };
        let entries = self.entries();
        for id in ids.into_iter().filter(|&id| !entries.iter().any(|entry| may_use(entry, id))) {
            // One that stays only takes up room.
            let _ = self.0.remove(&photo_key(id));
        }
    }
}

fn photo_key(id: u32) -> PathBuf {
    Path::new(PHOTOS).join(format!("{id:08x}.jpg.base64"))
}
