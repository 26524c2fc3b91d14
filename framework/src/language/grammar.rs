//! Lists, numbers and capitals, as the reader's language has them.

use std::fmt::Display;

use crate::trc;

/// The items with `between` joining each to the next, and `last` the last to the rest.
fn joined<T: Display>(
    items: impl IntoIterator<Item = T>,
    between: fn(String, T) -> String,
    last: fn(String, T) -> String,
) -> String {
    let mut items = items.into_iter().peekable();
    let mut list = items.next().map(|first| first.to_string()).unwrap_or_default();
    while let Some(item) = items.next() {
        list = if items.peek().is_some() { between(list, item) } else { last(list, item) };
    }
    list
}

fn comma<T: Display>(items: String, next: T) -> String {
    trc!("list", "{items}, {next}", items, next)
}

/// As in "1, 2, 3".
pub fn listed<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    joined(items, comma, comma)
}

/// As in "1, 2 and 3".
pub fn all_of<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    joined(items, comma, |items, last| trc!("list", "{items} and {last}", items, last))
}

/// As in "1, 2 or 3".
pub fn any_of<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    joined(items, comma, |items, last| trc!("list", "{items} or {last}", items, last))
}

/// As in "1, 2 then 3".
pub fn in_turn<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    joined(items, comma, |items, last| trc!("list", "{items} then {last}", items, last))
}

/// Whole clauses in a row, as in "gains £5; flips a mill".
pub fn clauses<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let semicolon = |items, next| trc!("clauses", "{items}; {next}", items, next);
    joined(items, semicolon, semicolon)
}

/// Whole sentences in a row, each with its own full stop. Empty ones are left out.
pub fn sentences<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let space = |items, next| trc!("sentences", "{items} {next}", items, next);
    let items = items.into_iter().map(|item| item.to_string());
    joined(items.filter(|item| !item.is_empty()), space, space)
}

/// The number with that many decimal places.
pub fn decimal(number: impl Into<f64>, places: usize) -> String {
    let digits = format!("{:.places$}", number.into());
    match digits.split_once('.') {
        Some((whole, fraction)) => trc!("number", "{whole}.{fraction}", whole, fraction),
        None => digits,
    }
}

/// The text's first letter, and the rest.
pub(crate) fn first_letter(text: &str) -> (&str, &str) {
    let pair = trc!("two letters that take a capital together, such as ij, or else none", "none");
    match text.split_at_checked(pair.len()) {
        Some(split) if pair.chars().count() == 2 && split.0.to_lowercase() == pair => split,
        _ => text.split_at(text.ceil_char_boundary(1)),
    }
}

/// The text as a clause within a sentence, which in most languages begins in lower case.
pub fn uncapitalised(text: &str) -> String {
    if trc!(
        "whether a clause loses its capital: yes, or no if clauses may begin with a name",
        "yes"
    ) == "no"
    {
        return text.to_owned();
    }
    let (first, rest) = first_letter(text);
    first.to_lowercase() + rest
}
