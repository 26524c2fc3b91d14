//! Why a call to a server failed.

use parlour_framework::language::translated;
use parlour_framework::{marked, tr};
use parlour_server::protocol::{ErrorCode, Refusal};

/// Far more than the whole sight of the longest game.
pub(super) const LARGEST_ANSWER: usize = 32 << 20;

/// Why a call to a server failed. It displays as a sentence that holds no token, and is
/// translated only then, since the network's thread speaks English.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NetError {
    /// No connection could be made, or it broke. The request may or may not have arrived.
    #[error("{}", tr!("The server cannot be reached: {cause}", cause = translated(.0)))]
    Unreachable(String),
    /// No answer came in time. The request may or may not have arrived.
    #[error("{}", tr!("The server does not answer"))]
    TimedOut,
    /// The server said no.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The address sends its callers on to this one. A token is never sent after them.
    #[error("{}", tr!("The server has moved to {address}", address = .0))]
    Moved(String),
    /// Something answered with this status, but not as Parlour does: a proxy, or another site.
    #[error("{}", tr!("The address answers, but not as a Parlour server (HTTP status {status})", status = .0))]
    Foreign(u16),
    /// The answer has the wrong shape or size.
    #[error("{}", tr!("The server's answer cannot be read: {cause}", cause = translated(.0)))]
    Garbled(String),
    /// This computer cannot make calls at all.
    #[error("{}", tr!("The network cannot be used: {cause}", cause = .0))]
    Local(String),
}

impl NetError {
    /// The kind of refusal, if the server refused.
    pub fn code(&self) -> Option<ErrorCode> {
        match self {
            Self::Refused(refusal) => Some(refusal.code),
            _ => None,
        }
    }

    /// Whether the same call may succeed in a moment.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn is_passing(&self) -> bool {
        match self {
            Self::Unreachable(_) | Self::TimedOut => true,
            Self::Refused(refusal) => refusal.code.is_passing(),
            // What a proxy says while the server behind it restarts.
            Self::Foreign(status) => matches!(status, 408 | 429 | 500..),
            Self::Moved(_) | Self::Garbled(_) | Self::Local(_) => false,
        }
    }

    pub(super) fn too_large() -> Self {
        Self::Garbled(marked!("it is too large").into())
    }

    pub(super) fn closed() -> Self {
        Self::Unreachable(marked!("it closed the connection").into())
    }

    /// A broken connection, named by its first cause, since the outer ones only say "request failed".
    pub(super) fn broken(mut error: &dyn std::error::Error) -> Self {
        while let Some(cause) = error.source() {
            error = cause;
        }
        Self::Unreachable(error.to_string())
    }
}

impl From<reqwest::Error> for NetError {
    fn from(error: reqwest::Error) -> Self {
        if error.is_timeout() {
            Self::TimedOut
        } else if error.is_builder() {
            Self::Local(error.without_url().to_string())
        } else if cfg!(target_arch = "wasm32") {
            // A browser does not tell a page why.
            Self::Unreachable(marked!("no connection could be made").into())
        } else {
            Self::broken(&error.without_url())
        }
    }
}
