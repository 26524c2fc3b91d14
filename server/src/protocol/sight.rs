//! All that one caller may know of a table.

use parlour_framework::Dummy;
use parlour_framework::bots::BotKind;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::Clock;
use super::limits::LINES_SHOWN;

/// All that one caller may know of a table. The parameters are the forms in which the game's own
/// JSON is held.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sight<View = Value, Events = Vec<Value>> {
    /// How far the table has come.
    pub status: Status,
    /// The caller's seat, or `None` for an onlooker.
    pub seat: Option<usize>,
    /// How many moves are in the record. Sealed choices count only once the last is in.
    pub moves: usize,
    /// The seats still to act, in seat order. None before the start.
    pub deciding: Vec<usize>,
    /// Whether the table was made from a record, whose owner may know the cards.
    pub stacked: bool,
    /// The game's view for the caller, with their own sealed choice made. Null before the start.
    pub view: View,
    /// What the caller was told, each as `{"move": n, "seat": s, "event": ...}`. The setup is move
    /// 0, with a null seat.
    pub events: Events,
    /// 0 in a whole sight. Otherwise `events` starts at the move with this number, `setup` is left
    /// out, and `chat` and `notices` hold only what is new to the socket, or nothing in a reply.
    /// A client that has `moves` moves asks for `moves + 1`.
    pub since: usize,
    /// Grows with each stored change, so that a late message can be told from a new one.
    pub revision: u64,
    /// The record's `setup`: `game`, `players` and the options.
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    pub setup: Map<String, Value>,
    /// The version of the game's rules that the table is played by.
    pub rules_version: u32,
    /// Who sits where.
    pub seats: Vec<SeatSight>,
    /// How many onlookers are connected.
    pub spectators: usize,
    /// Whether the caller made the table.
    pub maker: bool,
    /// Whether the players' programs may offer hints.
    pub hints: bool,
    /// Whether anyone can find the table.
    pub listed: bool,
    /// Whether it has a webhook.
    pub webhook: bool,
    /// How much time the players have.
    pub clock: Clock,
    /// The latest chat, oldest first.
    pub chat: Vec<ChatLine>,
    /// The latest that happened to the seats, oldest first.
    pub notices: Vec<Notice>,
    /// The id of the rematch's table, once someone has asked for one.
    pub rematch: Option<String>,
    /// Each seat's result. Empty until the end.
    pub standings: Vec<FinalStanding>,
    /// The results of the players that the rules run, who take places too. Empty until the end.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dummies: Vec<Dummy>,
}

impl Sight {
    /// Takes in a push or a reply, in whichever order they arrive. Returns false, with nothing
    /// changed, if it does not follow from this sight: fetch a whole one then.
    #[must_use]
    pub fn merge(&mut self, mut update: Self) -> bool {
        let is_late = update.revision < self.revision;
        let is_partial = update.since > 0;
        let follows = update.since <= self.moves.saturating_add(1)
            && update.seat == self.seat
            && (self.status != Status::Waiting || update.status == Status::Waiting);
        if is_partial && !is_late && !follows {
            return false;
        }

        let chat = latest(&mut self.chat, &mut update.chat, |line| line.number);
        let notices = latest(&mut self.notices, &mut update.notices, |notice| notice.number);
        if !is_late {
            if is_partial {
                let is_kept = |event: &Value| event["move"].as_u64() < Some(update.since as u64);
                self.events.truncate(self.events.partition_point(is_kept));
                self.events.append(&mut update.events);
                update.events = std::mem::take(&mut self.events);
                update.setup = std::mem::take(&mut self.setup);
                update.since = self.since;
            }
            *self = update;
        }
        self.chat = chat;
        self.notices = notices;
        true
    }
}

/// Empties both lists into one, in order and with no line twice.
fn latest<T>(old: &mut Vec<T>, new: &mut Vec<T>, number: fn(&T) -> u64) -> Vec<T> {
    let mut lines = std::mem::take(old);
    lines.append(new);
    lines.sort_by_key(number);
    lines.dedup_by_key(|line| number(line));
    lines.drain(..lines.len().saturating_sub(LINES_SHOWN));
    lines
}

/// How far a table has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// Some seats are free.
    #[default]
    Waiting,
    /// The game is on.
    Playing,
    /// The game is over.
    Finished,
}

/// One seat, as everyone sees it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct SeatSight {
    /// Its player's name, a bot's too. For a free seat, that of whom it is kept for, or empty.
    pub name: String,
    /// The bot whose seat it is, or `None` if it is a person's.
    pub bot: Option<BotKind>,
    /// Whether a person or a bot has it.
    pub taken: bool,
    /// Whether it is free, but kept for a rematch's player or for whoever has its link.
    pub reserved: bool,
    /// Whether its player has a socket open.
    pub connected: bool,
    /// The bot that plays for its person just now.
    pub stand_in: Option<StandIn>,
    /// The time that its person had left when this was sent, if there is a clock. It runs while
    /// the seat is deciding and no bot stands in.
    pub time_left_ms: Option<u64>,
}

/// A bot that plays for a person until they return.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct StandIn {
    /// Which bot.
    pub bot: BotKind,
    /// Why.
    pub cause: Absence,
}

/// Why a bot stands in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Absence {
    /// The person resigned.
    Resigned,
    /// Their time ran out.
    TimedOut,
    /// They were not connected, and the table's maker called the bot in.
    #[serde(other)]
    Away,
}

/// Something that was said at the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ChatLine {
    /// The [revision](Sight::revision) that it made, which orders it among the notices.
    pub number: u64,
    /// The speaker's seat, or `None` for a maker who has none.
    pub seat: Option<usize>,
    /// The speaker's name at the time.
    pub name: String,
    /// What they said.
    pub text: String,
    /// When, in seconds since 1970.
    pub at: i64,
}

/// Something that happened to a seat, which everyone is told.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Notice {
    /// The [revision](Sight::revision) that it made, which orders it among the chat.
    pub number: u64,
    /// The seat.
    pub seat: usize,
    /// The name of the seat's player, which is empty if it had none.
    pub name: String,
    /// What happened.
    #[serde(flatten)]
    pub what: Happening,
}

/// What a [`Notice`] tells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Happening {
    /// A person or a bot took the free seat.
    Joined,
    /// They left before the start.
    Left,
    /// The maker removed them before the start.
    Removed,
    /// A bot began to stand in.
    StoodIn {
        /// Why.
        cause: Absence,
    },
    /// They took the seat back from the bot.
    Returned,
    /// The maker gave the seat a new link.
    NewLink,
    /// Someone took the seat with that link.
    TookOver {
        /// The name of who had it before.
        from: String,
    },
    /// They changed their name.
    Renamed {
        /// The old one.
        from: String,
    },
    /// They asked for a rematch.
    Rematch,
    /// Something that a later release tells, to be ignored.
    #[serde(other)]
    Unknown,
}

/// How one seat finished.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FinalStanding {
    /// The seat.
    pub seat: usize,
    /// Its score.
    pub score: i32,
    /// Its place. Level players share the best of their places.
    pub rank: usize,
}
