//! When two spellings are the same name.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The text with each accent joined to its letter, however the editor stored it.
pub(super) fn composed(text: &str) -> String {
    text.nfc().collect()
}

/// A name reduced to what tells it from others: "St. Louis" is `st_louis`. Accents, vowel signs
/// and tone marks count, and what cannot be seen does not.
pub(super) fn word(text: &str) -> String {
    let visible: String = text.chars().filter(|&letter| !is_invisible(letter)).collect();
    // The Turkish capital İ keeps its dot in lower case, on top of the i's own.
    let text = composed(&visible.to_lowercase().replace("i\u{307}", "i"));
    let parts = text.split(|letter: char| !letter.is_alphanumeric() && !is_combining_mark(letter));
    parts.filter(|part| part.contains(char::is_alphanumeric)).collect::<Vec<_>>().join("_")
}

/// A name's [`word`] in stored records and maps from when marks counted as punctuation.
pub(super) fn former_word(text: &str) -> String {
    let text = text.to_lowercase();
    let parts = text.split(|letter: char| !letter.is_alphanumeric());
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("_")
}

/// Soft hyphens, joiners, marks of direction and variation selectors.
fn is_invisible(letter: char) -> bool {
    matches!(
        letter,
        '\u{ad}' | '\u{61c}' | '\u{200c}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}'
    )
}
