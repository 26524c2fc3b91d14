//! The promises of the [`Game`](crate::Game) trait, and how the kit words a broken one.

/// What the kit checks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Promise {
    /// The rules do not panic.
    #[error("the rules do not panic")]
    NoPanic,
    /// Games end.
    #[error("games end")]
    Ends,
    /// No listed step is a dead end.
    #[error("no listed step is a dead end")]
    NoDeadEnd,
    /// Listing and checking agree.
    #[error("listing and checking agree")]
    OneLegality,
    /// A refused move changes nothing.
    #[error("a refused move changes nothing")]
    RefusalChangesNothing,
    /// Pieces and cards are conserved.
    #[error("pieces and cards are conserved")]
    Conservation,
    /// Notation round-trips.
    #[error("notation round-trips")]
    Notation,
    /// Records round-trip.
    #[error("records round-trip")]
    Records,
    /// Undo restores, and stops at anything new.
    #[error("undo restores, and stops at anything new")]
    Undo,
    /// A seat's view and events do not change when only others' secrets do.
    #[error("a seat's view and events do not change when only others' secrets do")]
    Secrecy,
    /// Samples agree with the view and differ from each other.
    #[error("samples agree with the view and differ from each other")]
    Sampling,
    /// Each decision has a prompt, and each step a label of its own.
    #[error("each decision has a prompt, and each step a label of its own")]
    Words,
    /// Views and events survive being sent, and sealed choices can be made in any order.
    #[error("views and events survive being sent, and sealed choices can be made in any order")]
    Online,
    /// The seats of a team end with one score.
    #[error("the seats of a team end with one score")]
    Aim,
    /// Under [`strict`](super::Conformance::strict), there is nothing to warn of.
    #[error("there is nothing to warn of")]
    NoWarning,
}

impl Promise {
    /// What it means that this promise is broken.
    pub(super) fn breach(self) -> &'static str {
        match self {
            Self::NoPanic => "the rules panic",
            Self::Ends => "the game does not end",
            Self::NoDeadEnd => "a move cannot be finished",
            Self::OneLegality => "steps and check disagree",
            Self::RefusalChangesNothing => "a refused move changes the state",
            Self::Conservation => "the audit fails",
            Self::Notation => "a move is not read as it was written",
            Self::Records => "the record does not give the same game",
            Self::Undo => "undo goes wrong",
            Self::Secrecy => "a secret gets out",
            Self::Sampling => "sample does not fit view",
            Self::Words => "words are missing or wrong",
            Self::Online => "the game would go wrong online",
            Self::Aim => "team-mates do not share their result",
            Self::NoWarning => "a warning stands",
        }
    }
}
