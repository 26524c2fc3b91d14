//! Small helpers for English sentences.

use std::fmt::Display;

/// The items with `separator` between them.
pub fn join<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// The items as a sentence lists them.
///
/// ```
/// assert_eq!(parlour_framework::text::series([1, 2, 3], "or"), "1, 2 or 3");
/// ```
pub fn series<T: Display>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let items: Vec<T> = items.into_iter().collect();
    match items.as_slice() {
        [rest @ .., last] if !rest.is_empty() => {
            format!("{} {conjunction} {last}", join(rest, ", "))
        }
        all => join(all, ""),
    }
}

/// A number with its noun, which gains an "s" unless the number is 1.
pub fn count<N: Display + PartialEq + From<u8>>(number: N, noun: &str) -> String {
    let plural = if number == N::from(1) { "" } else { "s" };
    format!("{number} {noun}{plural}")
}

/// The text with its first letter in upper case.
pub fn capitalised(text: &str) -> String {
    let (first, rest) = crate::language::first_letter(text);
    first.to_uppercase() + rest
}
