//! A framework for card-and-board games.
//!
//! A game implements [`Game`] and calls [`register!`]. Everything else here is written once for
//! all games: a [`Match`] with undo and a log for each seat, [`Record`]s, [`bots`], and the test
//! [`kit`].
#![warn(missing_docs)]
// Files and pipes are empty types in a browser.
#![cfg_attr(target_arch = "wasm32", allow(clippy::drop_non_drop))]

pub mod bots;
pub mod cards;
#[doc(hidden)]
pub mod client;
pub mod kit;
pub mod language;
pub mod layout;
pub mod learn;
pub mod online;
pub mod review;
pub mod simulate;
pub mod text;

mod aim;
mod browser;
mod catalogue;
mod dealer;
mod game;
mod info;
mod matches;
mod notation;
mod parts;
mod record;
mod setup;

pub use aim::Aim;
pub use catalogue::{AnySetup, Catalogue, Entry, TypedSetup};
pub use dealer::{Audience, Dealer, Random, Silent};
pub use game::{Game, Panel, Progress, Told};
pub use info::{Docs, Info, OptionKind, OptionSpec, Preset};
pub use matches::{AnyMatch, Dummy, LogLine, Match, MoveSummary, Sight, Standing, Thought};
pub use notation::{Line, MoveError, NotationError, list, word};
pub use online::Online;
#[doc(hidden)]
pub use parts::Words;
pub use parts::{Bits, Kind, Names, Pile, Seat, Seats, Tally, WideBits, deal_unseen, ranks};
pub use record::{GameResult, Player, Record, RecordError, Shuffles};
pub use setup::{Setup, SetupError};

// Games use these through the framework, so that their versions always agree.
pub use {rand, serde, serde_json, typetag};
