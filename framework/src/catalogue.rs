//! The object-safe layer: any game, chosen at run time.

use std::fmt::Debug;

use serde_json::{Map, Value};

use crate::kit::{Conformance, Failure, Passed};
use crate::simulate::{Report, Simulation, SimulationError};
use crate::text::{quote, series};
use crate::{AnyMatch, Game, Info, Match, Record, RecordError, Setup, SetupError};

/// The setup of any game. In JSON it is a record's `setup`, tagged by `game`.
/// [`register!`](crate::register) implements it.
#[typetag::serde(tag = "game")]
pub trait AnySetup: Debug + Send + Sync {
    /// What can be done with the setup.
    fn typed(&self) -> &dyn TypedSetup;
}

/// A [`Setup`] whose game is not known at compile time. Only the framework implements it.
pub trait TypedSetup {
    /// Starts the record's game with this setup, before any of its moves.
    fn deal(&self, record: &Record) -> Result<Box<dyn AnyMatch>, RecordError>;

    /// Plays a simulation. `progress` is called, from any thread, with how many more games ended.
    fn simulate(
        &self,
        simulation: &Simulation,
        progress: &(dyn Fn(u64) + Sync),
    ) -> Result<Report, SimulationError>;
}

impl<G: Game> TypedSetup for Setup<G> {
    fn deal(&self, record: &Record) -> Result<Box<dyn AnyMatch>, RecordError> {
        Ok(Box::new(Match::deal(self.clone(), record)?))
    }

    fn simulate(
        &self,
        simulation: &Simulation,
        progress: &(dyn Fn(u64) + Sync),
    ) -> Result<Report, SimulationError> {
        simulation.run(self, progress)
    }
}

/// Makes a [`Game`] known to records and catalogues, and defines its `pub const ENTRY:`[`Entry`].
/// The id must be the one in the game's [`Info`].
///
/// ```text
/// parlour_framework::register!(Hearts, "hearts");
/// ```
#[macro_export]
macro_rules! register {
    ($game:ty, $id:literal) => {
        /// This game, for a catalogue.
        pub const ENTRY: $crate::Entry = {
            use $crate::{serde, typetag};

            // typetag cannot read a generic impl, so each game gets a concrete type.
            #[derive(Debug, serde::Serialize, serde::Deserialize)]
            #[serde(crate = "serde", transparent)]
            struct Tagged($crate::Setup<$game>);

            #[typetag::serde(name = $id)]
            impl $crate::AnySetup for Tagged {
                fn typed(&self) -> &dyn $crate::TypedSetup {
                    &self.0
                }
            }

            $crate::Entry::new::<$game>($id)
        };
    };
}

/// One game in a [`Catalogue`].
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// The game's facts.
    pub info: Info,
    defaults: fn() -> Map<String, Value>,
    check: fn(&Conformance) -> Result<Passed, Box<Failure>>,
}

impl Entry {
    /// The entry that [`register!`](crate::register) defines. Panics unless `id` is the game's.
    pub const fn new<G: Game>(id: &str) -> Self {
        assert!(
            id.eq_ignore_ascii_case(G::INFO.id),
            "register! needs the id that is in Game::INFO"
        );
        Self {
            info: G::INFO,
            defaults: || crate::setup::option_values::<G>(&G::Options::default()),
            check: Conformance::run::<G>,
        }
    }

    /// Each option's default value. A file option has none.
    pub fn default_options(&self) -> Map<String, Value> {
        (self.defaults)()
    }

    /// Runs the conformance kit on this game.
    pub fn check(&self, conformance: &Conformance) -> Result<Passed, Box<Failure>> {
        (self.check)(conformance)
    }
}

/// The games that a program offers.
#[derive(Clone, Debug, Default)]
pub struct Catalogue {
    entries: Vec<Entry>,
}

impl Catalogue {
    /// A catalogue of these games, in this order.
    pub fn new(entries: impl IntoIterator<Item = Entry>) -> Self {
        Self { entries: entries.into_iter().collect() }
    }

    /// The games, in order.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The game with that id, or an error that lists the ids.
    pub fn entry(&self, id: &str) -> Result<&Entry, SetupError> {
        self.entries.iter().find(|entry| entry.info.id == id).ok_or_else(|| {
            let known = series(self.entries.iter().map(|entry| entry.info.id), "and");
            SetupError(format!("There is no game {}. The games are {known}", quote(id)))
        })
    }

    /// Checks the record's game, player count and options.
    pub fn setup(&self, record: &Record) -> Result<Box<dyn AnySetup>, SetupError> {
        self.entry(record.game())?;
        serde_json::from_value(record.setup.clone().into())
            .map_err(|error| SetupError(error.to_string()))
    }

    /// The record's game after all its moves, or at most the first `until`. For an illegal move,
    /// [`RecordError::good_moves`] says how many can be opened.
    pub fn open(
        &self,
        record: &Record,
        until: Option<usize>,
    ) -> Result<Box<dyn AnyMatch>, RecordError> {
        let mut game = self.setup(record)?.typed().deal(record)?;
        game.replay(record, until)?;
        Ok(game)
    }
}
