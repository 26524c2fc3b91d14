//! Checks on the text that players give.

use parlour_framework::phrase;
use parlour_framework::text::is_steering;

use crate::protocol::limits::{CHAT_CHARS, NAME_CHARS};
use crate::refuse::{Outcome, illegal};

enum Fault {
    Empty,
    TooLong,
    Steers,
}

pub fn name(text: &str) -> Outcome<String> {
    line(text, NAME_CHARS).map_err(|fault| {
        illegal(match fault {
            Fault::Empty => phrase!("A name cannot be empty"),
            Fault::TooLong => {
                phrase!("A name can have at most {most} characters", most = NAME_CHARS)
            }
            Fault::Steers => phrase!("A name must be one line, with no control characters"),
        })
    })
}

pub fn chat(text: &str) -> Outcome<String> {
    line(text, CHAT_CHARS).map_err(|fault| {
        illegal(match fault {
            Fault::Empty => phrase!("A line of chat cannot be empty"),
            Fault::TooLong => {
                phrase!("A line of chat can have at most {most} characters", most = CHAT_CHARS)
            }
            Fault::Steers => phrase!("A line of chat must be one line, with no control characters"),
        })
    })
}

fn line(text: &str, most: usize) -> Result<String, Fault> {
    let text = text.trim();
    if text.is_empty() {
        return Err(Fault::Empty);
    }
    if text.chars().count() > most {
        return Err(Fault::TooLong);
    }
    if text.chars().any(is_steering) {
        return Err(Fault::Steers);
    }
    Ok(text.to_owned())
}
