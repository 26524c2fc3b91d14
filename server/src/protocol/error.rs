//! How the server says no.

use parlour_framework::language::{Phrase, translated};
use serde::{Deserialize, Serialize};

/// The body of every reply whose status is not 200.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ErrorReply {
    /// What was wrong.
    pub error: Refusal,
}

/// Why a request was refused. It displays in the reader's language, if that has the sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{}", self.in_words())]
#[non_exhaustive]
pub struct Refusal {
    /// The cause, as an English sentence.
    pub reason: String,
    /// The kind of cause, for a program to act on.
    #[serde(default)]
    pub code: ErrorCode,
    /// The reason with its parts still apart, for the client to translate.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub phrase: Option<Phrase>,
}

impl Refusal {
    /// A refusal of that kind, for that reason.
    pub fn new(code: ErrorCode, reason: impl Into<String>) -> Self {
        Self { reason: reason.into(), code, phrase: None }
    }

    /// The same for a reason that a player may read, and so can be translated.
    pub fn phrased(code: ErrorCode, phrase: Phrase) -> Self {
        Self { reason: phrase.english(), code, phrase: Some(phrase) }
    }

    fn in_words(&self) -> String {
        // A game's own refusal comes with no phrase, but may be in that game's catalogue.
        let translation = self.phrase.as_ref().and_then(Phrase::translation);
        translation.unwrap_or_else(|| translated(&self.reason).to_owned())
    }
}

/// The kinds of refusal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorCode {
    /// 400: the request cannot be read.
    Malformed,
    /// 401: the token is unknown, or missing where one is needed.
    Unauthorized,
    /// 403: it is not the caller's to do, or not now.
    Forbidden,
    /// 404: there is no such table or route.
    NotFound,
    /// 405: the route does not take that method.
    WrongMethod,
    /// 408: the request came too slowly.
    Timeout,
    /// 409: `after` is not the number of moves made. Fetch the sight again.
    Stale,
    /// 409: the seat is taken.
    Taken,
    /// 413: the request is larger than a limit.
    TooLarge,
    /// 422: the move, setup or name is not allowed.
    Illegal,
    /// 426: the client's protocol or rules are too old.
    ClientTooOld,
    /// 426: the server's are.
    ServerTooOld,
    /// 429: too many requests. Wait, and send it again.
    TooFast,
    /// 429: too many tables, sockets or lines of chat.
    TooMany,
    /// 503: the database does not answer or is full, or the server is stopping. Send it again.
    Unavailable,
    /// 500: a fault in the server, or a kind that this release does not know.
    #[default]
    #[serde(other)]
    Other,
}

impl ErrorCode {
    /// The HTTP status that goes with it.
    pub fn status(self) -> u16 {
        match self {
            Self::Malformed => 400,
            Self::Unauthorized => 401,
            Self::Forbidden => 403,
            Self::NotFound => 404,
            Self::WrongMethod => 405,
            Self::Timeout => 408,
            Self::Stale | Self::Taken => 409,
            Self::TooLarge => 413,
            Self::Illegal => 422,
            Self::ClientTooOld | Self::ServerTooOld => 426,
            Self::TooFast | Self::TooMany => 429,
            Self::Other => 500,
            Self::Unavailable => 503,
        }
    }

    /// Whether the same request may succeed in a moment.
    pub fn is_passing(self) -> bool {
        matches!(self, Self::Timeout | Self::TooFast | Self::Unavailable)
    }
}
