//! The ways in which the toy can be broken on purpose.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    PanicsInARule,
    PanicsInTheLog,
    PanicsInTheStage,
    PanicsOnATypo,
    NeverEnds,
    DeadEnd,
    ListsARefusedStep,
    ListsAStepTwice,
    AcceptsAnUnlistedStep,
    AcceptsAfterTheEnd,
    RemembersARefusal,
    LosesACard,
    WritesAnotherMove,
    WritesAnUnknownVerb,
    UnlistedPile,
    ChanceOfItsOwn,
    DrawsWithoutRevealing,
    RollsMidway,
    ShowsHands,
    ShowsTheDeck,
    ShowsSeals,
    ShowsCharms,
    AnnouncesDraws,
    AnnouncesTheDeal,
    AnnouncesSeals,
    AnnouncesCharms,
    StepsPeekAtTheDeck,
    ScoreShowsTheCharm,
    SampleForgets,
    SampleDuplicatesCards,
    SamplesAreAlike,
    SameLabels,
    NoPrompt,
}

thread_local! {
    static FLAW: Cell<Option<Flaw>> = const { Cell::new(None) };
}

impl Flaw {
    /// Breaks the toy for the rest of this test, which has a thread to itself.
    pub fn inflict(self) {
        FLAW.set(Some(self));
    }

    pub fn is_on(self) -> bool {
        FLAW.get() == Some(self)
    }
}

/// A part of the state that changes behind a shared reference.
#[derive(Debug, Default)]
pub struct Grudge(AtomicBool);

impl Grudge {
    pub fn bear(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    fn is_borne(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

impl Clone for Grudge {
    fn clone(&self) -> Self {
        Self(self.is_borne().into())
    }
}

impl PartialEq for Grudge {
    fn eq(&self, other: &Self) -> bool {
        self.is_borne() == other.is_borne()
    }
}
