//! The shape that every game's notation has: a verb, its operands, then `key=value` words.

use std::collections::VecDeque;
use std::error::Error;
use std::fmt::{self, Display};
use std::str::FromStr;

use crate::Kind;
use crate::text::quote;

/// Why a line of notation was refused, as a sentence. Any error converts to it with `?`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveError(String);

impl MoveError {
    /// A refusal with this reason.
    pub fn new(reason: impl Into<String>) -> Self {
        Self(reason.into())
    }
}

impl Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl<E: Error> From<E> for MoveError {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

/// A line that is not well formed, whatever the state of the game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// The line has no words.
    #[error("The move is empty")]
    Empty,
    /// The line is longer than any move.
    #[error("The move is longer than {} characters", Line::LONGEST)]
    TooLong,
    /// An operand is missing: what it should name.
    #[error("The move does not name {0}")]
    MissingOperand(&'static str),
    /// That key is missing.
    #[error("The move lacks {0}=")]
    MissingKey(&'static str),
    /// That key is given twice.
    #[error("The move has {} twice", quote(.0))]
    RepeatedKey(String),
    /// A word that the move has no use for.
    #[error("The move has no use for {}", quote(.0))]
    LeftOver(String),
    /// A word, and what it should have been.
    #[error("{} is not {}", quote(.0), .1)]
    Unknown(String, &'static str),
}

/// One move's words, in lower case. Each method takes the words that it returns.
///
/// ```
/// # use parlour_framework::Line;
/// let mut line = Line::parse("Develop  coal, iron  CARD = leek")?;
/// assert_eq!(line.verb(), "develop");
/// assert_eq!(line.key("card")?, "leek");
/// assert_eq!(line.operand("an industry")?, "coal,iron");
/// # Ok::<(), parlour_framework::NotationError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    verb: String,
    words: VecDeque<String>,
}

impl Line {
    const LONGEST: usize = 2000;

    /// Splits a move into words. Letter case does not count, nor does space around `,` and `=`.
    pub fn parse(text: &str) -> Result<Self, NotationError> {
        let mut words: VecDeque<String> = VecDeque::new();
        let mut length = 0;
        for word in text.split_whitespace() {
            length += word.len();
            if length > Self::LONGEST {
                return Err(NotationError::TooLong);
            }
            let word = word.to_lowercase();
            match words.back_mut() {
                Some(last) if last.ends_with([',', '=']) || word.starts_with([',', '=']) => {
                    last.push_str(&word);
                }
                _ => words.push_back(word),
            }
        }
        let verb = words.pop_front().ok_or(NotationError::Empty)?;
        Ok(Self { verb, words })
    }

    /// The first word.
    pub fn verb(&self) -> &str {
        &self.verb
    }

    /// The error for a verb that the game does not have. `verbs` reads as "a move: a, b or c".
    pub fn unknown_verb(&self, verbs: &'static str) -> MoveError {
        NotationError::Unknown(self.verb.clone(), verbs).into()
    }

    /// Takes the next word without a `=`. `what` says what it names, as in "a card".
    pub fn operand(&mut self, what: &'static str) -> Result<String, NotationError> {
        let at = self.words.iter().position(|word| !word.contains('='));
        at.and_then(|at| self.words.remove(at)).ok_or(NotationError::MissingOperand(what))
    }

    /// Takes the next operand and reads it as a [`Kind`].
    pub fn kind<K: Kind + Display>(&mut self, what: &'static str) -> Result<K, NotationError> {
        word(&self.operand(what)?, what)
    }

    /// Takes the next operand and reads it as a number. The rules say whether it is in range.
    ///
    /// ```
    /// let mut line = parlour_framework::Line::parse("bid 12 many")?;
    /// assert_eq!(line.number::<u8>("a bid")?, 12);
    /// assert_eq!(line.number::<u8>("a bid").unwrap_err().to_string(), "\"many\" is not a bid");
    /// # Ok::<(), parlour_framework::NotationError>(())
    /// ```
    pub fn number<N: FromStr>(&mut self, what: &'static str) -> Result<N, NotationError> {
        let text = self.operand(what)?;
        text.parse().map_err(|_| NotationError::Unknown(text, what))
    }

    /// Takes the value of a key that the move must have.
    pub fn key(&mut self, key: &'static str) -> Result<String, NotationError> {
        self.optional_key(key)?.ok_or(NotationError::MissingKey(key))
    }

    /// Takes the value of a key that may be left out.
    pub fn optional_key(&mut self, key: &'static str) -> Result<Option<String>, NotationError> {
        let prefix = format!("{key}=");
        let found = self.words.iter().position(|word| word.starts_with(&prefix));
        let Some(word) = found.and_then(|at| self.words.remove(at)) else {
            return Ok(None);
        };
        if self.words.iter().any(|word| word.starts_with(&prefix)) {
            return Err(NotationError::RepeatedKey(prefix));
        }
        Ok(Some(word[prefix.len()..].to_owned()))
    }

    /// Takes all remaining words, cut at each `separator` into lines with the same verb.
    pub fn clauses(&mut self, separator: &str) -> Vec<Self> {
        let words = Vec::from(std::mem::take(&mut self.words));
        let clause =
            |words: &[String]| Self { verb: self.verb.clone(), words: words.to_vec().into() };
        words.split(|word| word == separator).map(clause).collect()
    }

    /// Refuses the line if a word has not been taken.
    pub fn finish(&self) -> Result<(), NotationError> {
        self.words.front().map_or(Ok(()), |word| Err(NotationError::LeftOver(word.clone())))
    }
}

/// The value of a [`Kind`] that displays as `text`. `what` names the kind, as in "a card".
pub fn word<K: Kind + Display>(text: &str, what: &'static str) -> Result<K, NotationError> {
    let found = K::all().find(|value| value.to_string() == text);
    found.ok_or_else(|| NotationError::Unknown(text.to_owned(), what))
}

/// Reads [`word`]s separated by commas.
pub fn list<K: Kind + Display>(text: &str, what: &'static str) -> Result<Vec<K>, NotationError> {
    text.split(',').map(|text| word(text, what)).collect()
}
