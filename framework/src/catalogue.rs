//! The object-safe layer: any game, chosen at run time.

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::browser::{IN_BROWSER, left_out};
use crate::client::{AnyClient, Client, Source};
use crate::kit::{Conformance, Failure, Findings, Passed};
use crate::language::all_of;
use crate::learn::{Training, TrainingError, Update};
use crate::simulate::{Report, Simulation, SimulationError};
use crate::text::{quote, same_name};
use crate::{AnyMatch, Game, Info, Match, Record, RecordError, Setup, SetupError, tr};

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
        if IN_BROWSER { left_out() } else { simulation.run(self, progress) }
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

            $crate::Entry::new::<$game>($id).set_up_as::<Tagged>()
        };
    };
}

/// One game in a [`Catalogue`].
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// The game's facts.
    pub info: Info,
    defaults: fn() -> Map<String, Value>,
    suggested: fn(usize) -> Map<String, Value>,
    offers: fn(&str, usize) -> bool,
    check: fn(&Conformance) -> Result<Passed, Box<Failure>>,
    examine: fn(&Conformance) -> Result<Findings, Box<Failure>>,
    setup: ReadSetup,
    train: Train,
    pub(crate) online: Option<crate::online::Untyped>,
    client: fn(Source<'_>) -> Result<Box<dyn AnyClient>, RecordError>,
}

type Train = fn(&Training, &(dyn Fn(Update) + Sync)) -> Result<u64, TrainingError>;
/// Reads a record's `setup` without its `game`.
type ReadSetup = fn(Map<String, Value>) -> serde_json::Result<Box<dyn AnySetup>>;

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
            suggested: |players| crate::setup::option_values::<G>(&G::suggested_options(players)),
            offers: G::offers_option,
            check: if IN_BROWSER { |_| left_out() } else { Conformance::run::<G> },
            examine: if IN_BROWSER { |_| left_out() } else { Conformance::examine::<G> },
            train: if IN_BROWSER { |_, _| left_out() } else { Training::run::<G> },
            // An entry made without `register!` has only typetag's table to find its setup in.
            setup: |mut given| {
                given.insert("game".into(), G::INFO.id.into());
                serde_json::from_value(given.into())
            },
            online: match G::ONLINE {
                Some(online) => Some(online.untyped),
                None => None,
            },
            client: |source| Ok(Box::new(Client::<G>::open(source)?)),
        }
    }

    /// Ties the entry to its own setup, so that another game may have the same id.
    #[doc(hidden)]
    pub const fn set_up_as<S: AnySetup + DeserializeOwned + 'static>(self) -> Self {
        Self { setup: |given| Ok(Box::new(serde_json::from_value::<S>(given.into())?)), ..self }
    }

    /// Each option's default value. A file option has none.
    pub fn default_options(&self) -> Map<String, Value> {
        (self.defaults)()
    }

    /// Each option's value when a player begins to set up a game of that many.
    pub fn suggested_options(&self, players: usize) -> Map<String, Value> {
        (self.suggested)(players)
    }

    /// Whether a player who sets up a game of that many is offered the option with that key.
    pub fn offers_option(&self, key: &str, players: usize) -> bool {
        (self.offers)(key, players)
    }

    /// A client of this game, for a program that does not know its types.
    #[doc(hidden)]
    pub fn client(&self, source: Source<'_>) -> Result<Box<dyn AnyClient>, RecordError> {
        (self.client)(source)
    }

    /// [`Training::run`] for this game.
    ///
    /// # Errors
    ///
    /// As there.
    pub fn train(
        &self,
        training: &Training,
        tell: &(dyn Fn(Update) + Sync),
    ) -> Result<u64, TrainingError> {
        (self.train)(training, tell)
    }

    /// Runs the conformance kit on this game.
    pub fn check(&self, conformance: &Conformance) -> Result<Passed, Box<Failure>> {
        (self.check)(conformance)
    }

    /// The same, with the kit's warnings.
    pub fn examine(&self, conformance: &Conformance) -> Result<Findings, Box<Failure>> {
        (self.examine)(conformance)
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

    /// The game with that id in any letter case, or an error that lists the ids.
    pub fn entry(&self, id: &str) -> Result<&Entry, SetupError> {
        let exact = self.entries.iter().find(|entry| entry.info.id == id);
        let found =
            exact.or_else(|| self.entries.iter().find(|entry| same_name(id, entry.info.id)));
        found.ok_or_else(|| {
            let known = all_of(self.entries.iter().map(|entry| entry.info.id));
            SetupError(tr!("There is no game {id}. The games are {known}", id = quote(id), known))
        })
    }

    /// Checks the record's game, player count and options.
    pub fn setup(&self, record: &Record) -> Result<Box<dyn AnySetup>, SetupError> {
        let entry = self.entry(record.game())?;
        let mut given = record.setup.clone();
        given.shift_remove("game");
        (entry.setup)(given).map_err(|error| SetupError(error.to_string()))
    }

    /// The record's game after all its moves, or at most the first `until`.
    ///
    /// # Errors
    ///
    /// For a faulty setup, shuffle or move, and without `until` for a faulty lesson.
    /// [`RecordError::good_moves`] says how many moves can be opened.
    pub fn open(
        &self,
        record: &Record,
        until: Option<usize>,
    ) -> Result<Box<dyn AnyMatch>, RecordError> {
        let mut game = self.setup(record)?.typed().deal(record)?;
        if let Err(mut error) = game.replay(record, until) {
            // A key that has no effect may well be why the move does not fit.
            for warning in self.warnings(record) {
                error.reason.push('\n');
                error.reason += &tr!("A possible cause: {warning}", warning);
            }
            return Err(error);
        }
        if until.is_none() {
            record.check_lesson(game.move_count())?;
        }
        Ok(game)
    }

    /// What does not stop the record from opening but is probably not what its author meant, such
    /// as an option outside `setup`, or rules of another version. Show these sentences to whoever
    /// opens it, with any [changed result](Record::changed_result).
    pub fn warnings(&self, record: &Record) -> Vec<String> {
        self.entry(record.game()).map(|entry| record.warnings(&entry.info)).unwrap_or_default()
    }
}
