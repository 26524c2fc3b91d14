//! The shape of a guided game's keys, as `docs/guided-games.md` gives it.

use serde_json::{Map, Value};

use super::keys::respell;
use crate::text::{describe, quote};
use crate::tr;

pub(super) const PAGES: &str = "lesson";
pub(super) const PLACE: &str = "lesson_place";
const PAGE_KEYS: [&str; 3] = ["before", "text", "point"];

pub(super) fn respell_pages(pages: &mut Value) {
    for page in pages.as_array_mut().into_iter().flatten() {
        respell(page, &PAGE_KEYS);
    }
}

pub(super) fn respell_place(place: &mut Value) {
    respell(place, &["script", "read"]);
}

/// Checks the lesson, if there is one, of a record with that many moves.
pub(super) fn check(extra: &Map<String, Value>, moves: usize) -> Result<(), String> {
    let Some(pages) = extra.get(PAGES) else { return Ok(()) };
    let faulty = |key: &str, cause: String| tr!("\"{key}\" is faulty: {cause}", key, cause);
    let moves = match extra.get(PLACE) {
        Some(place) => script_length(place).map_err(|cause| faulty(PLACE, cause))?,
        None => moves,
    };
    check_pages(pages, moves).map_err(|cause| faulty(PAGES, cause))
}

pub(super) fn script_length(place: &Value) -> Result<usize, String> {
    if !place.is_object() {
        return Err(tr!(
            "it must hold \"script\" and \"read\", not be {found}",
            found = describe(place)
        ));
    }
    if !place["read"].is_u64() {
        return Err(tr!("\"read\" must be a whole number of pages").into());
    }
    texts(&place["script"])
        .ok_or_else(|| tr!("\"script\" must be a list of moves in quotes").into())
}

pub(super) fn check_pages(pages: &Value, moves: usize) -> Result<(), String> {
    let Value::Array(pages) = pages else {
        return Err(tr!("it must be a list of pages, not {found}", found = describe(pages)));
    };
    let (mut earliest, latest) = (1, (moves as u64).saturating_add(1));
    for (page, number) in pages.iter().zip(1..) {
        let Value::Object(page) = page else {
            return Err(tr!(
                "page {number} must hold \"before\" and \"text\", not be {found}",
                number,
                found = describe(page)
            ));
        };
        if let Some(key) = page.keys().find(|key| !PAGE_KEYS.contains(&key.as_str())) {
            return Err(tr!(
                "page {number} has {key}, but a page has only \"before\", \"text\" and \"point\"",
                number,
                key = quote(key)
            ));
        }
        let needed =
            |key| page.get(key).ok_or_else(|| tr!("page {number} lacks \"{key}\"", number, key));
        let before = needed("before")?;
        let Some(before) = before.as_u64().filter(|at| (earliest..=latest).contains(at)) else {
            return Err(tr!(
                "\"before\" of page {number} must be from {earliest} to {latest}, not {found}",
                number,
                earliest,
                latest,
                found = describe(before)
            ));
        };
        earliest = before;
        if !needed("text")?.is_string() {
            return Err(tr!("\"text\" of page {number} must be text in quotes", number));
        }
        if page.get("point").is_some_and(|point| texts(point).is_none()) {
            return Err(tr!(
                "\"point\" of page {number} must be a list of names in quotes",
                number
            ));
        }
    }
    Ok(())
}

/// The length of a list that holds only text.
fn texts(list: &Value) -> Option<usize> {
    list.as_array().filter(|list| list.iter().all(Value::is_string)).map(Vec::len)
}
