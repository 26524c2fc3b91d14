//! Play at a distance. A server holds a [`Referee`], and sends each player their view and events as
//! JSON. A game takes part by setting [`Game::ONLINE`].

mod distant;
mod reading;
mod referee;
mod refereed;

use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub use distant::DistantBot;
pub use reading::Unreadable;
pub use referee::{Chance, Checkpoint, PlayError, Played, Referee};

use crate::bots::BotError;
use crate::browser::{IN_BROWSER, left_out};
use crate::learn::{self, Inputs};
use crate::simulate::Entrant;
use crate::{Catalogue, Entry, Game, Record, RecordError};

/// The proof that a game's views and events can be sent. A game opts in with
///
/// ```text
/// const ONLINE: Option<Online<Self>> = Some(Online::new());
/// ```
///
/// Their JSON is then a released format: raise [`Info::rules_version`](crate::Info::rules_version)
/// when it changes so that an older program cannot read it.
pub struct Online<G: Game> {
    pub(crate) write_view: fn(&G::View) -> Value,
    pub(crate) write_event: fn(&G::Event) -> Value,
    /// Refuses a view that no state of the game has.
    pub(crate) read_view: fn(&Value) -> Result<G::View, Unreadable>,
    /// Checks the event's shape alone. Follow it with `check_event`.
    pub(crate) read_event: fn(&Value) -> Result<G::Event, Unreadable>,
    /// Refuses an event that names a seat or a place that the view's game lacks.
    pub(crate) check_event: CheckEvent<G>,
    /// Gives the learner the whole view.
    pub(crate) inputs: fn(&G::View, &mut Inputs),
    pub(crate) untyped: Untyped,
}

/// Takes the view, the player count and the event.
type CheckEvent<G> = fn(&<G as Game>::View, usize, &<G as Game>::Event) -> Result<(), Unreadable>;
type Open = fn(&Record, Chance) -> Result<Box<dyn Referee>, RecordError>;

/// The part of [`Online`] that an [`Entry`] keeps.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Untyped {
    referee: Open,
    bot: fn(&Record, &Entrant, Duration) -> Result<DistantBot, BotError>,
}

impl<G: Game> Online<G> {
    /// The value for [`Game::ONLINE`].
    #[allow(clippy::new_without_default, reason = "it is only ever made in a constant")]
    pub const fn new() -> Self
    where
        G::View: Serialize + DeserializeOwned,
        G::Event: Serialize + DeserializeOwned,
    {
        Self {
            write_view: to_json,
            write_event: to_json,
            read_view: reading::view::<G>,
            read_event: reading::shape,
            check_event: reading::check_event::<G>,
            inputs: learn::read_view,
            untyped: match IN_BROWSER {
                true => Untyped { referee: |_, _| left_out(), bot: |_, _, _| left_out() },
                false => Untyped { referee: refereed::open::<G>, bot: DistantBot::start::<G> },
            },
        }
    }
}

impl<G: Game> Clone for Online<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for Online<G> {}

/// Null for what JSON cannot hold, such as a map whose keys are lists. The kit reports that.
fn to_json<T: Serialize>(value: &T) -> Value {
    serde_json::to_value(value).unwrap_or_default()
}

impl Entry {
    /// Whether the game has set [`Game::ONLINE`].
    pub fn plays_online(&self) -> bool {
        self.online.is_some()
    }

    fn untyped(&self) -> Result<Untyped, RecordError> {
        let refusal = || RecordError::new(format!("{} cannot be played online", self.info.name));
        self.online.ok_or_else(refusal)
    }

    /// A referee of the record's game, after all its moves. A move that is only
    /// [pending](Record::pending) is left for its player to make again.
    ///
    /// # Errors
    ///
    /// If the game is not played online, or the record's setup, shuffles or moves are refused.
    pub fn referee(
        &self,
        record: &Record,
        chance: Chance,
    ) -> Result<Box<dyn Referee>, RecordError> {
        (self.untyped()?.referee)(record, chance)
    }

    /// A bot for one seat of a distant game with the record's setup. A program gets `time_limit` for
    /// each answer.
    ///
    /// # Errors
    ///
    /// If the game is not played online, the setup is refused, or a program cannot be started.
    pub fn distant_bot(
        &self,
        record: &Record,
        entrant: &Entrant,
        time_limit: Duration,
    ) -> Result<DistantBot, BotError> {
        let untyped = self.untyped().map_err(|error| BotError::new(error.to_string()))?;
        (untyped.bot)(record, entrant, time_limit)
    }
}

impl Catalogue {
    /// [`Entry::referee`] for the record's game.
    ///
    /// # Errors
    ///
    /// As there, and if the catalogue lacks the game.
    pub fn referee(
        &self,
        record: &Record,
        chance: Chance,
    ) -> Result<Box<dyn Referee>, RecordError> {
        self.entry(record.game())?.referee(record, chance)
    }
}
