//! The verdicts of reviews, kept so that no move is judged twice.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use parlour_framework::Record;
use sha2::{Digest, Sha256};

use crate::platform::{IN_BROWSER, Storage};
use crate::task::Judged;

const FOLDER: &str = "reviews";
/// Reviews of older deals are dropped. A browser's storage is small, and saves come first.
const MOST_KEPT: usize = if IN_BROWSER { 12 } else { 1000 };

/// A move of a saved game that can be tried again.
#[derive(Clone, PartialEq)]
pub struct Mistake {
    /// The save's key.
    pub game: PathBuf,
    pub verdict: Judged,
}

/// The verdicts on one deal. Games that branch from each other share it.
pub struct Verdicts {
    key: PathBuf,
    /// For each move of the game, a digest of it and all before it.
    lines: Vec<String>,
    by_line: BTreeMap<String, Judged>,
}

fn word(digest: &Sha256) -> String {
    URL_SAFE_NO_PAD.encode(&digest.clone().finalize()[..12])
}

impl Verdicts {
    /// A file that cannot be read costs only the time to judge again.
    pub fn of(record: &Record, storage: &dyn Storage) -> Self {
        let first: Vec<_> = record.shuffles.values().map(|outcomes| outcomes.first()).collect();
        let deal = serde_json::json!([record.setup, record.seed, record.rules_version, first]);
        let mut digest = Sha256::new_with_prefix(deal.to_string());
        let key = Path::new(FOLDER).join(format!("{}.json", word(&digest)));
        let line = |notation: &String| {
            digest.update(format!("{notation}\n"));
            word(&digest)
        };
        let lines = record.moves.iter().map(line).collect();
        let kept = storage.read(&key).ok().and_then(|text| serde_json::from_str(&text).ok());
        Self { key, lines, by_line: kept.unwrap_or_default() }
    }

    /// The verdict on that move, counted from 1.
    pub fn on(&self, move_number: usize) -> Option<&Judged> {
        let verdict = self.by_line.get(self.lines.get(move_number.checked_sub(1)?)?)?;
        Some(verdict).filter(|verdict| verdict.move_number == move_number)
    }

    /// In the order of the moves.
    pub fn all(&self) -> impl Iterator<Item = &Judged> {
        (1..=self.lines.len()).filter_map(|number| self.on(number))
    }

    pub fn add(&mut self, verdict: Judged) {
        if let Some(line) = self.lines.get(verdict.move_number.wrapping_sub(1)) {
            self.by_line.insert(line.clone(), verdict);
        }
    }

    pub fn keep(&self, storage: &dyn Storage) {
        let mut others = storage.list(Path::new(FOLDER));
        others.retain(|stored| stored.key != self.key);
        others.sort_by_key(|stored| std::cmp::Reverse(stored.modified));
        for old in others.iter().skip(MOST_KEPT - 1) {
            let _ = storage.remove(&old.key);
        }
        if let Ok(text) = serde_json::to_string(&self.by_line) {
            let _ = storage.write(&self.key, &text);
        }
    }
}
