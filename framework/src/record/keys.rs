//! Finding known keys however they were typed.

use serde_json::{Map, Value};

use crate::text::{quote, same_name};
use crate::tr;

/// The keys that `docs/records.md` gives a record.
pub(super) const KNOWN: [&str; 10] = [
    "format",
    "setup",
    "seed",
    "seats",
    "shuffles",
    "moves",
    "pending",
    "hints",
    "lesson",
    "lesson_place",
];

/// How the object spells a known key. The exact spelling comes first.
pub(super) fn spelling(keys: &Map<String, Value>, known: &str) -> Option<String> {
    if keys.contains_key(known) {
        return Some(known.to_owned());
    }
    keys.keys().find(|typed| same_name(typed, known)).cloned()
}

/// Gives each of the known keys its exact spelling. A list stands for their values in order.
pub(super) fn respell(value: &mut Value, known: &[&str]) {
    if let Value::Array(values) = value
        && values.len() <= known.len()
    {
        *value = known.iter().copied().zip(values.drain(..)).collect();
    }
    let Value::Object(keys) = value else { return };
    for &known in known {
        if let Some(typed) = spelling(keys, known) {
            rename(keys, &typed, known);
        }
    }
}

/// Renames a key, and leaves it in its place.
pub(super) fn rename(keys: &mut Map<String, Value>, from: &str, to: &str) {
    if from != to
        && let Some(place) = keys.keys().position(|key| key == from)
        && let Some(value) = keys.shift_remove(from)
    {
        keys.shift_insert(place, to.to_owned(), value);
    }
}

/// Why a key that is not known was probably meant to be, if it was.
pub(super) fn near_miss(typed: &str) -> Option<String> {
    // `_seed` and the like were switched off on purpose.
    if KNOWN.contains(&typed) || typed.len() > 40 || !typed.trim().starts_with(char::is_alphabetic)
    {
        return None;
    }
    if let Some(known) = KNOWN.iter().find(|known| same_name(typed, known)) {
        return Some(tr!(
            "{key} has no effect: only \"{known}\" counts here",
            key = quote(typed),
            known
        ));
    }
    let lower = typed.trim().to_lowercase();
    let known = KNOWN.iter().find(|known| strsim::osa_distance(&lower, known) == 1)?;
    Some(tr!("{key} has no effect. Is it meant to be \"{known}\"?", key = quote(typed), known))
}
