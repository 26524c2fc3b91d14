//! A sentence that one program writes and another translates.

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::{Deserialize, Serialize};

/// English with its named parts still apart. [`phrase!`](crate::phrase) makes one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Phrase {
    text: String,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    parts: BTreeMap<String, String>,
}

impl Phrase {
    #[doc(hidden)]
    pub fn new(text: &str, parts: &[(&str, &dyn Display)]) -> Self {
        let parts = parts.iter().map(|(name, part)| ((*name).to_owned(), part.to_string()));
        Self { text: text.to_owned(), parts: parts.collect() }
    }

    /// The sentence in English.
    pub fn english(&self) -> String {
        self.filled(&self.text)
    }

    /// The sentence in the reader's language, if that has it.
    pub fn translation(&self) -> Option<String> {
        super::find(None, "", &self.text, 1).map(|text| self.filled(text))
    }

    fn filled(&self, text: &str) -> String {
        let parts = self.parts.iter().map(|(name, part)| (name.as_str(), part as &dyn Display));
        super::fill(text, &parts.collect::<Vec<_>>())
    }
}
