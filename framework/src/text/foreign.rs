//! Text that somebody else typed: comparing it, and showing it safely.

use serde_json::Value;

use crate::{tr, trc};

/// Whether a character steers a terminal or reorders the text after it, instead of being text.
/// The joiners and marks that emoji and right-to-left names need do not.
pub fn is_steering(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}') || sets_direction(letter)
}

/// The embeddings, overrides and isolates of Unicode's bidirectional algorithm.
fn sets_direction(letter: char) -> bool {
    matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Somebody's text in quotes, fit for a message: shortened, and with nothing that
/// [steers](is_steering).
pub fn quote(text: &str) -> String {
    const LONGEST: usize = 60;
    let visible = |letter: char| if is_steering(letter) { '\u{fffd}' } else { letter };
    let shown: String = text.chars().take(LONGEST).map(visible).collect();
    let more = if text.chars().nth(LONGEST).is_some() { "..." } else { "" };
    format!("\"{shown}{more}\"")
}

/// At most `longest` characters of a name, on one line. Address books wrap the names that they copy
/// in direction controls, so those go without a trace.
pub fn one_line(name: &str, longest: usize) -> String {
    let letters = name.trim().chars().filter(|&letter| !sets_direction(letter)).take(longest);
    let line: String = letters.collect();
    line.replace(is_steering, " ").trim().to_owned()
}

/// A value as a message names it, after "not".
pub(crate) fn describe(value: &Value) -> String {
    match value {
        Value::String(text) => tr!("the text {text}", text = quote(text)),
        Value::Array(_) => trc!("JSON", "a list").into(),
        Value::Object(_) => trc!("JSON", "an object").into(),
        plain => plain.to_string(),
    }
}

/// Whether `typed` is the key or id `known`, in any letter case and with anything between its words.
pub(crate) fn same_name(typed: &str, known: &str) -> bool {
    fn words(text: &str) -> impl Iterator<Item = String> {
        let between = |letter: char| !letter.is_alphanumeric();
        text.split(between).filter(|word| !word.is_empty()).map(str::to_lowercase)
    }
    // A sign in front, as in `_seed` or `#seed`, is how people switch a key off.
    let begins_with_word = typed.trim_start().starts_with(char::is_alphanumeric);
    typed == known || (begins_with_word && words(typed).eq(words(known)))
}
