//! A bot at a table that is held elsewhere.

use std::time::Duration;

use rand::SeedableRng;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::reading;
use crate::bots::{Bot, BotError, Stop, whole_move};
use crate::simulate::Entrant;
use crate::{Game, Match, Random, Record, Seat};

/// A [`Seated`] bot of any game.
trait AnySeated: Send {
    fn choose(&mut self, seat: Seat, view: &Value) -> Result<String, BotError>;
    fn finish(&mut self) -> Result<(), BotError>;
}

struct Seated<G: Game> {
    bot: Box<dyn Bot<G>>,
    random: Random,
}

impl<G: Game<View: DeserializeOwned>> AnySeated for Seated<G> {
    fn choose(&mut self, seat: Seat, view: &Value) -> Result<String, BotError> {
        let Self { bot, random } = self;
        let view = reading::view::<G>(view).map_err(|error| BotError::new(error.to_string()))?;
        let stand_in = G::sample(&view, random);
        if !stand_in.deciding().contains(seat) || stand_in.view(Some(seat)) != view {
            return Err(BotError::new(format!("Seat {seat} has no decision in this view")));
        }
        let steps = whole_move(&stand_in, seat, bot.as_mut(), random, &Stop::default())?;
        Ok(stand_in.write_move(&steps))
    }

    fn finish(&mut self) -> Result<(), BotError> {
        self.bot.finish()
    }
}

/// A bot that has only the views that a server sends it.
/// [`Entry::distant_bot`](crate::Entry::distant_bot) makes one.
pub struct DistantBot(Box<dyn AnySeated>);

impl DistantBot {
    pub(super) fn start<G: Game>(
        record: &Record,
        entrant: &Entrant,
        time_limit: Duration,
    ) -> Result<Self, BotError>
    where
        G::View: DeserializeOwned,
    {
        let setup = Match::<G>::setup_of(record);
        let setup = setup.map_err(|error| BotError::new(error.to_string()))?;
        let bot = entrant.bot(&setup, time_limit)?;
        Ok(Self(Box::new(Seated { bot, random: Random::from_rng(&mut rand::rng()) })))
    }

    /// The notation of the bot's next move for `seat`, whose view this is.
    ///
    /// # Errors
    ///
    /// If the view cannot be read, is not that of a seat with a decision to make, or the bot fails.
    pub fn choose(&mut self, seat: Seat, view: &Value) -> Result<String, BotError> {
        self.0.choose(seat, view)
    }

    /// Tells the bot that its game is over.
    ///
    /// # Errors
    ///
    /// As [`Bot::finish`]: a program may turn out to have answered more than it was asked.
    pub fn finish(&mut self) -> Result<(), BotError> {
        self.0.finish()
    }
}
