//! The clicks that moves are made of.

use serde::{Deserialize, Serialize};

use crate::{Company, Section, Share, TrackCard};

/// One small decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Picks the opening share, in secret (U2.5).
    Open(Share),
    /// Boxes a track card of a dead type and draws another (U11.4).
    Exchange(TrackCard),
    /// Exchanges no more, and draws the turn's track card (U11.4).
    Draw,
    /// Names the company to build, before or after the section (U5.1).
    Company(Company),
    /// Names the section to build on, before or after the company (U5.1).
    Section(Section),
    /// Adds one share to those that are to be invested (U6.1).
    Invest(Share),
    /// Spends a track card, which places the train or lays the shares. A build skips this step
    /// when only one kind of card fits.
    Card(TrackCard),
    /// Discards a track card in a stalled turn (U4.4).
    Stall(TrackCard),
    /// Takes a share into hand (U5.5).
    Take(Source),
    /// Boxes this share for one of Union Pacific (U5.10).
    Swap(Share),
    /// Declines the swap, which ends the turn.
    Keep,
    /// Confirms a move that could still be undone.
    EndTurn,
}

/// Where a share is taken from (U5.5).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// The first of the display's shares of that company.
    Display(Company),
    /// The top of the share deck, unseen.
    Deck,
    /// The Union Pacific pile.
    UpPile,
}
