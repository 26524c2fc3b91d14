//! Short ways to the commonest refusals.

use parlour_framework::language::Phrase;
use parlour_framework::{Info, phrase};

use crate::protocol::{ErrorCode, OLDEST_VERSION, Refusal, VERSION};

pub type Outcome<T = ()> = Result<T, Refusal>;

pub fn malformed(reason: impl Into<String>) -> Refusal {
    Refusal::new(ErrorCode::Malformed, reason)
}

pub fn forbidden(reason: Phrase) -> Refusal {
    Refusal::phrased(ErrorCode::Forbidden, reason)
}

pub fn illegal(reason: Phrase) -> Refusal {
    Refusal::phrased(ErrorCode::Illegal, reason)
}

/// The same in English alone: for a fault that the window finds before it sends anything.
pub fn invalid(reason: impl ToString) -> Refusal {
    Refusal::new(ErrorCode::Illegal, reason.to_string())
}

pub fn too_large(reason: Phrase) -> Refusal {
    Refusal::phrased(ErrorCode::TooLarge, reason)
}

pub fn too_many(reason: Phrase) -> Refusal {
    Refusal::phrased(ErrorCode::TooMany, reason)
}

pub fn no_table() -> Refusal {
    Refusal::phrased(
        ErrorCode::NotFound,
        phrase!("There is no such table. One that never starts is deleted"),
    )
}

/// The cause goes to the log alone, since it may hold a secret of the game.
pub fn fault() -> Refusal {
    Refusal::phrased(
        ErrorCode::Other,
        phrase!("The server has a fault. Its host can find it in the log"),
    )
}

/// Refuses a client whose version of the protocol is not one that this server speaks.
pub fn check_protocol_version(given: Option<u32>) -> Outcome {
    match given {
        Some(given) if given < OLDEST_VERSION => Err(Refusal::phrased(
            ErrorCode::ClientTooOld,
            phrase!(
                "This program is too old for the server: it has version {given} of the protocol, \
                 and needs {oldest}. Update Parlour",
                given,
                oldest = OLDEST_VERSION
            ),
        )),
        Some(given) if given > VERSION => Err(Refusal::phrased(
            ErrorCode::ServerTooOld,
            phrase!(
                "The server is too old: it has version {newest} of the protocol, and needs \
                 {given}. Ask its host to update Parlour",
                given,
                newest = VERSION
            ),
        )),
        _ => Ok(()),
    }
}

/// Refuses a version of the game's rules that is not from `oldest` to this server's own.
pub fn check_rules_version(info: &Info, given: Option<u32>, oldest: u32) -> Outcome {
    let (game, newest) = (info.name, info.rules_version);
    match given {
        Some(given) if given < oldest => Err(Refusal::phrased(
            ErrorCode::ClientTooOld,
            phrase!(
                "This program is too old for the server: it has version {given} of the rules of \
                 {game}, and needs {oldest}. Update Parlour",
                given,
                game,
                oldest
            ),
        )),
        Some(given) if given > newest => Err(Refusal::phrased(
            ErrorCode::ServerTooOld,
            phrase!(
                "The server is too old: it has version {newest} of the rules of {game}, and needs \
                 {given}. Ask its host to update Parlour",
                newest,
                game,
                given
            ),
        )),
        _ => Ok(()),
    }
}
