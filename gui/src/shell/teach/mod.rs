//! Learning at the table: the rules, guided games, hints and reviews.

mod hints;
mod lesson;
mod markdown;
mod prose;
mod reader;
mod review;

pub(crate) use hints::Hints;
pub(crate) use lesson::Lesson;
pub(crate) use reader::Reader;
pub(crate) use review::{Review, Scope, Visit};

use parlour_framework::AnyMatch;

/// What the player asks of the hints' or a lesson's strip.
pub(crate) enum Wish {
    /// To have this move made.
    Play(String),
    /// A page has been turned.
    Turned,
    Close,
}

/// A move that could be made after that many moves, in the words of its steps' buttons.
fn in_words(game: &dyn AnyMatch, moves: usize, notation: &str) -> String {
    game.move_labels(moves, notation)
        .map_or_else(|_| notation.to_owned(), |labels| labels.join(" · "))
}

/// A move's effects in a line.
fn effects_line(effects: &[String]) -> String {
    let line = parlour_framework::text::join(
        effects.iter().map(|effect| effect.trim_end_matches('.')),
        "; ",
    );
    parlour_framework::text::capitalised(&line)
}
