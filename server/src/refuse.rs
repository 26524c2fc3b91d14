//! Short ways to the commonest refusals.

use crate::protocol::{ErrorCode, Refusal};

pub type Outcome<T = ()> = Result<T, Refusal>;

pub fn malformed(reason: impl Into<String>) -> Refusal {
    Refusal::new(ErrorCode::Malformed, reason)
}

pub fn forbidden(reason: impl Into<String>) -> Refusal {
    Refusal::new(ErrorCode::Forbidden, reason)
}

pub fn illegal(reason: impl Into<String>) -> Refusal {
    Refusal::new(ErrorCode::Illegal, reason)
}

pub fn too_large(reason: impl Into<String>) -> Refusal {
    Refusal::new(ErrorCode::TooLarge, reason)
}

pub fn too_many(reason: impl Into<String>) -> Refusal {
    Refusal::new(ErrorCode::TooMany, reason)
}

pub fn no_table() -> Refusal {
    Refusal::new(ErrorCode::NotFound, "There is no such table. One that never starts is deleted")
}

/// The cause goes to the log alone, since it may hold a secret of the game.
pub fn fault() -> Refusal {
    Refusal::new(ErrorCode::Other, "The server has a fault. Its host can find it in the log")
}

/// Refuses a client whose version of `what` is not from `oldest` to `newest`.
pub fn check_version(what: &str, given: Option<u32>, oldest: u32, newest: u32) -> Outcome {
    match given {
        Some(given) if given < oldest => Err(Refusal::new(
            ErrorCode::ClientTooOld,
            format!(
                "This program is too old for the server: it has version {given} of {what}, and \
                 needs {oldest}. Update Parlour"
            ),
        )),
        Some(given) if given > newest => Err(Refusal::new(
            ErrorCode::ServerTooOld,
            format!(
                "The server is too old: it has version {newest} of {what}, and needs {given}. Ask \
                 its host to update Parlour"
            ),
        )),
        _ => Ok(()),
    }
}
