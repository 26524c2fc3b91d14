//! Checks on the text that players give.

use parlour_framework::text::is_steering;

use crate::protocol::limits::{CHAT_CHARS, NAME_CHARS};
use crate::refuse::{Outcome, illegal};

pub fn name(text: &str) -> Outcome<String> {
    line(text, "A name", NAME_CHARS)
}

pub fn chat(text: &str) -> Outcome<String> {
    line(text, "A line of chat", CHAT_CHARS)
}

fn line(text: &str, what: &str, most: usize) -> Outcome<String> {
    let text = text.trim();
    if text.is_empty() {
        return Err(illegal(format!("{what} cannot be empty")));
    }
    if text.chars().count() > most {
        return Err(illegal(format!("{what} can have at most {most} characters")));
    }
    if text.chars().any(is_steering) {
        return Err(illegal(format!("{what} must be one line, with no control characters")));
    }
    Ok(text.to_owned())
}
