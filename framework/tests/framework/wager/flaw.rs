//! The ways in which the toy can be broken on purpose.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering};

use parlour_framework::Seat;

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
    SendsNoScores,
    SendsNoCharm,
    SealsOnlyInSeatOrder,
    SealReveals,
    /// As in Hanabi, a charm is seen by all but its owner. Onlookers see them all.
    OnlookersSeeBackwardCharms,
    /// No flaw: the same, but onlookers see none.
    BackwardCharms,
    ShowsAndAnnouncesCharms,
    SampleLeavesTheDeckInOrder,
    SampleSealsTheLowest,
    CitesAnUnknownRule,
    CitesNoRule,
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
        let is_part = matches!(self, Self::ShowsCharms | Self::AnnouncesCharms);
        FLAW.get() == Some(self) || (is_part && FLAW.get() == Some(Self::ShowsAndAnnouncesCharms))
    }
}

pub fn citation() -> &'static str {
    match FLAW.get() {
        Some(Flaw::CitesAnUnknownRule) => " (W1.1)",
        Some(Flaw::CitesNoRule) => "",
        _ => " (W1.12)",
    }
}

pub fn sees_charm(viewer: Option<Seat>, owner: Seat) -> bool {
    match FLAW.get() {
        Some(Flaw::OnlookersSeeBackwardCharms) => viewer != Some(owner),
        Some(Flaw::BackwardCharms) => viewer.is_some_and(|seat| seat != owner),
        _ => viewer == Some(owner) || Flaw::ShowsCharms.is_on(),
    }
}

pub fn scores_are_not_sent(_scores: &[i32; 3]) -> bool {
    Flaw::SendsNoScores.is_on()
}

pub fn charm_is_not_sent(_charm: &Option<u8>) -> bool {
    Flaw::SendsNoCharm.is_on()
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
