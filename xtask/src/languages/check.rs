//! What can be wrong with a catalogue.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use anyhow::Result;
use polib::catalog::Catalog;
use polib::message::MessageView;
use skrifa::MetadataProvider;

use super::extract::{Message, Messages};
use crate::shell::{load, root};

/// The characters that can be drawn with no help from the system, on a desktop and in a page.
pub struct Letters(pub HashSet<char>);

impl Letters {
    /// Those of the language in that folder. A bold face falls back on the plain one.
    pub fn of(folder: &Path) -> Result<Self> {
        Self::with(folder.join("text.otf"))
    }

    /// Those that there are for its name in Settings.
    pub fn before_choosing(folder: &Path) -> Result<Self> {
        Self::with(folder.join("name.otf"))
    }

    fn with(own: PathBuf) -> Result<Self> {
        let shared = ["SourceSans3-Regular.ttf", "DejaVuSans-Symbols.ttf"];
        let shared = shared.map(|name| root().join("gui/assets/fonts").join(name));
        let mut letters = HashSet::from(['\n', '\r']);
        for file in shared.into_iter().chain(own.exists().then_some(own)) {
            let bytes = load(&file)?;
            let mappings = skrifa::FontRef::new(&bytes)?.charmap().mappings();
            letters.extend(mappings.filter_map(|(code, _)| char::from_u32(code)));
        }
        Ok(Self(letters))
    }

    pub fn lacked_in(&self, text: &str) -> Option<String> {
        let lacked: BTreeSet<char> = text.chars().filter(|it| !self.0.contains(it)).collect();
        (!lacked.is_empty()).then(|| format!("the fonts lack {lacked:?}"))
    }
}

pub fn faults(catalogue: &Catalog, messages: &Messages, letters: &Letters) -> Vec<String> {
    let forms = catalogue.metadata.plural_rules.nplurals;
    let mut faults = Vec::new();
    for message in &messages.0 {
        let fault = match message.entry_in(catalogue) {
            Some(entry) => fault(message, entry, forms, letters),
            None => Some("it is missing".into()),
        };
        faults.extend(fault.map(|fault| format!("{}: {fault}", shortened(&message.text))));
    }
    let used: HashSet<_> = messages.0.iter().map(|it| (&*it.context, &*it.text)).collect();
    for entry in catalogue.messages() {
        if !used.contains(&(entry.msgctxt().unwrap_or_default(), entry.msgid())) {
            faults.push(format!("{}: it is unused", shortened(entry.msgid())));
        }
    }
    faults
}

fn fault(
    message: &Message,
    entry: &dyn MessageView,
    forms: usize,
    letters: &Letters,
) -> Option<String> {
    let (given, needed): (Vec<&str>, usize) = match entry.msgstr_plural() {
        Ok(given) => (given.iter().map(String::as_str).collect(), forms),
        Err(_) => (entry.msgstr().into_iter().collect(), 1),
    };
    if given.len() != needed || given.contains(&"") || entry.is_fuzzy() {
        return Some("it is not translated".into());
    }
    // A plural's form may leave out the number, as in "a card", but then another has it.
    let one = parts(&message.text);
    let other = message.plural.as_deref().map_or_else(|| one.clone(), parts);
    let (always, ever) = (&one & &other, &one | &other);
    let always = if message.plural.is_some() { &always - &BTreeSet::from(["{n}"]) } else { always };
    let each: Vec<BTreeSet<&str>> = given.iter().map(|form| parts(form)).collect();
    let all: BTreeSet<&str> = each.iter().flatten().copied().collect();
    let mut differing: BTreeSet<&str> = &all ^ &ever;
    differing.extend(each.iter().flat_map(|own| always.difference(own)));
    if !differing.is_empty() {
        return Some(format!("its parts differ from the English in {differing:?}"));
    }
    letters.lacked_in(&given.concat())
}

/// What a translation must keep as it is: `{names}`, icons and rules' numbers.
fn parts(text: &str) -> BTreeSet<&str> {
    let mut parts = BTreeSet::new();
    for (opening, closing) in [("{", '}'), ("(icon:", ')')] {
        for (at, _) in text.match_indices(opening) {
            let rest = &text[at..];
            parts.insert(rest.find(closing).map_or(rest, |end| &rest[..=end]));
        }
    }
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '.');
    parts.extend(words.map(|word| word.trim_matches('.')).filter(|word| is_rule(word)));
    parts
}

/// As "B8.7".
fn is_rule(word: &str) -> bool {
    let numbers = word.strip_prefix(|first: char| first.is_ascii_uppercase());
    let numbers = numbers.and_then(|numbers| numbers.split_once('.'));
    numbers.is_some_and(|(section, rule)| section.parse::<u8>().and(rule.parse::<u8>()).is_ok())
}

fn shortened(text: &str) -> String {
    format!("{:?}", text.chars().take(70).collect::<String>())
}
