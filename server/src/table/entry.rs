//! What is stored of a table. This JSON is a released format: add to it, and never rename. Seats
//! count from 1.

use parlour_framework::bots::BotKind;
use parlour_framework::{Seat, Shuffles};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::ids::{PlayerId, TableId};
use crate::protocol::{Absence, Clock, Webhook};

/// One change to a table. The table is all its entries, in order.
#[derive(Serialize, Deserialize)]
pub struct Entry {
    /// Milliseconds since 1970.
    pub at: i64,
    /// The same moment by the players' clocks.
    pub played: i64,
    pub change: Change,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// The first entry, and only that.
    Made(Box<Origin>),
    Joined {
        seat: Seat,
        person: Person,
    },
    Left {
        seat: Seat,
    },
    Removed {
        seat: Seat,
    },
    BotSeated {
        seat: Seat,
        bot: BotKind,
    },
    NewLink {
        seat: Seat,
        key_hash: String,
    },
    /// A choice that waits for the others.
    Sealed {
        seat: Seat,
        choice: String,
        /// The fingerprint of the submission, by which it is known again. A bot's has none.
        sent: Option<u64>,
    },
    /// The moves of `seat`, or everyone's sealed choices if that seat's came last.
    Played {
        seat: Seat,
        moves: Vec<String>,
        #[serde(default, skip_serializing_if = "Shuffles::is_empty")]
        shuffles: Shuffles,
        sent: Option<u64>,
    },
    StoodIn {
        seat: Seat,
        bot: BotKind,
        cause: Absence,
    },
    Returned {
        seat: Seat,
    },
    Renamed {
        seat: Seat,
        name: String,
    },
    Said {
        person: Person,
        text: String,
    },
    Webhook(Option<Webhook>),
    Rematch {
        seat: Seat,
        table: TableId,
    },
}

/// The bot that plays for someone absent, or fills a seat that nobody came for.
pub const STAND_IN: BotKind = BotKind::Medium;

impl Change {
    pub fn stand_in(seat: Seat, cause: Absence) -> Self {
        Self::StoodIn { seat, bot: STAND_IN, cause }
    }
}

/// All that is settled when a table is made.
#[derive(Serialize, Deserialize)]
pub struct Origin {
    /// The record to go on from, with the deal's shuffles.
    pub record: Value,
    pub stacked: bool,
    pub rules_version: u32,
    pub maker: PlayerId,
    pub seats: Vec<Holder>,
    pub clock: Clock,
    pub hints: bool,
    pub listed: bool,
    #[serde(default)]
    pub pace_ms: u32,
    pub webhook: Option<Webhook>,
}

/// Whose a seat is.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Holder {
    #[default]
    Free,
    /// Free, but only for this player of the game before.
    KeptFor(Person),
    Person(Person),
    Bot(BotKind),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Person {
    pub id: PlayerId,
    pub name: String,
}
