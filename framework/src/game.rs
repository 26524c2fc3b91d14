//! The trait that a game implements.

use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::bots::{Advisor, Bot, Level, Search};
use crate::layout::Layout;
use crate::learn::Inputs;
use crate::learn::custom::Course;
use crate::{Dealer, Info, Line, MoveError, Names, Online, Random, Seat, Seats, Setup};

/// A game's whole state, secrets included, and its rules.
///
/// The state is a plain value that is cheap to clone. Rules read no clock, do no I/O, and take
/// randomness only from the [`Dealer`].
///
/// A *move* is all that one player decides without learning anything new in between: one line of
/// a record. It is made of *steps*, about one click each. In a simple game each move is one step.
pub trait Game: Clone + PartialEq + Debug + Send + Sync + 'static {
    /// The choices made before play, other than the player count. `()` if there are none, else a
    /// struct with a field for each of [`Info::options`].
    type Options: Clone + Debug + Default + Serialize + DeserializeOwned + Send + Sync;
    /// One small decision.
    type Step: Copy + Eq + Hash + Debug + Send + Sync;
    /// What one seat, or an onlooker, may know.
    type View: Clone + PartialEq + Debug + Send + Sync;
    /// Something that happened. Every change of money, points or turn order is one, and so is
    /// everything that a seat gets to see.
    type Event: Clone + PartialEq + Debug + Send + Sync;
    /// Why a step is illegal. It displays as a sentence that ends in its rule number, in brackets.
    type Refusal: Error;

    /// The game's name, player counts, piles and options.
    const INFO: Info;

    /// `Some(Online::new())` lets the game be played through a server. It asks only that
    /// [`Self::View`] and [`Self::Event`] are `Serialize` and `Deserialize`.
    const ONLINE: Option<Online<Self>> = None;

    /// Raise it when the view or [`Self::inputs`] changes, so that weights that were trained on the
    /// old ones are refused.
    const INPUTS_VERSION: u32 = 1;

    /// Refuses a combination of options and player count that the rules do not allow, with the
    /// reason. Each option by itself, and the player count, have been checked already.
    fn check_setup(_players: usize, _options: &Self::Options) -> Result<(), String> {
        Ok(())
    }

    /// The options that a player is first shown for a new game of that many. A record or a command
    /// that leaves an option out still gets its `Default`, so that it never changes its meaning.
    fn suggested_options(_players: usize) -> Self::Options {
        Self::Options::default()
    }

    /// Whether a player is offered the option with that key for a new game of that many. One that
    /// is not offered keeps its [suggested](Self::suggested_options) value.
    fn offers_option(_key: &str, _players: usize) -> bool {
        true
    }

    /// Sets the game up, as far as the first decision.
    fn start(setup: &Setup<Self>, dealer: &mut impl Dealer<Self::Event>) -> Self;

    /// How many seats there are.
    fn players(&self) -> usize;

    /// The seats that have a decision to make: none once the game is over, and several while they
    /// make sealed choices. A move that has been begun changes it only when it ends.
    fn deciding(&self) -> Seats;

    /// Adds to `steps` every legal step of a deciding seat, once each, and at least one. Only steps
    /// from which the move can be finished are legal. The list depends only on the seat's view.
    fn steps(&self, seat: Seat, steps: &mut Vec<Self::Step>);

    /// Accepts exactly the steps that [`Self::steps`] lists, and says why any other is illegal.
    /// Must not panic for any step, nor once the game is over.
    fn check(&self, seat: Seat, step: Self::Step) -> Result<(), Self::Refusal>;

    /// The number of the rule behind a refusal, such as "B8.7", for the link to the rules. Without
    /// it, the link goes by the brackets at the end of the refusal's sentence.
    fn rule(_refusal: &Self::Refusal) -> Option<&'static str> {
        None
    }

    /// Carries out a legal step and all that follows from it, up to the next decision. Only a
    /// move's last step may shuffle, roll or [reveal](Dealer::reveal). May panic if it is illegal.
    fn apply(
        &mut self,
        seat: Seat,
        step: Self::Step,
        dealer: &mut impl Dealer<Self::Event>,
    ) -> Progress;

    /// Whether the step only confirms a finished move, such as "End turn" before a draw. It is then
    /// the only legal step and the move's last. The notation leaves it out, and readers add it.
    fn is_confirmation(_step: Self::Step) -> bool {
        false
    }

    /// What `viewer` may know, including what they have seen and could remember. `None` is an
    /// onlooker. Build it by listing what is allowed, never by blanking a copy of the state.
    fn view(&self, viewer: Option<Seat>) -> Self::View;

    /// A full state with exactly this view, and with whatever the view hides chosen at random.
    fn sample(view: &Self::View, random: &mut Random) -> Self;

    /// What `viewer` must not know now, each with a name and its value as text. Only the kit calls
    /// it, and fails if a view gives one away. Leave out what could be worked out by now.
    fn secrets(&self, _viewer: Option<Seat>) -> Vec<(String, String)> {
        Vec::new()
    }

    /// The seat's points so far. In a team they are the team's, and the same for each of its seats.
    fn score(&self, seat: Seat) -> i32;

    /// The seat's points with those that it has earned but that are not scored yet, for the chart of
    /// a finished game. At the end it is the score.
    fn running_score(&self, seat: Seat) -> i32 {
        self.score(seat)
    }

    /// Whether a player may be shown the others' scores now.
    fn scores_are_open(&self) -> bool {
        true
    }

    /// What separates seats with equal scores, in order of precedence. Higher is better.
    fn tie_breaks(&self, _seat: Seat) -> [i32; 3] {
        [0; 3]
    }

    /// The number of the seat's team, if the aim is [`Aim::Teams`](crate::Aim::Teams). It may be a
    /// secret. By default every other seat is a partner.
    fn team(&self, seat: Seat) -> usize {
        seat.index() % 2
    }

    /// Whether the game, now that it is over, has beaten everyone. No seat is then first.
    fn is_lost(&self) -> bool {
        false
    }

    /// The name and public score of each dummy: a player that the rules run, which has no seat but
    /// takes a place in the result. If one beats them all, no seat wins. Its tie-breaks are 0.
    fn dummies(&self) -> Vec<(&'static str, i32)> {
        Vec::new()
    }

    /// Named public figures that reports give beside the seat's score.
    fn figures(&self, _seat: Seat) -> Vec<(&'static str, i32)> {
        Vec::new()
    }

    /// Counts the pieces and cards, and says what was lost or made. Only tests call it.
    fn audit(&self) -> Result<(), String>;

    /// The full notation of the move that `steps` make from this state. A closing
    /// [confirmation](Self::is_confirmation) may be there or not.
    fn write_move(&self, steps: &[Self::Step]) -> String;

    /// The steps of the move that `line` names. The caller checks them, so they need not be legal.
    /// Takes from `line` the words that it understands: any left over are refused.
    fn read_move(&self, seat: Seat, line: &mut Line) -> Result<Vec<Self::Step>, MoveError>;

    /// What a deciding viewer is asked to do, as a short instruction.
    fn prompt(view: &Self::View) -> String;

    /// A few words for the step's button. No two legal steps have the same label.
    fn label(view: &Self::View, step: Self::Step) -> String;

    /// The step's name for outside bots, which stays when its label is reworded. No two legal steps
    /// have the same id. By default it is made from the step's `Debug` form, so that
    /// `Bid { count: 3 }` is `bid:count:3`. Write your own if those names may change.
    fn step_id(_view: &Self::View, step: Self::Step) -> String {
        let written = format!("{step:?}").to_lowercase();
        let words =
            written.split(|letter: char| letter.is_whitespace() || "(){},:\"".contains(letter));
        crate::text::join(words.filter(|word| !word.is_empty()), ":")
    }

    /// The view as things on a table, which gives the game a table with no drawing code. It must be
    /// `Some` for every view or for none.
    fn layout(_view: &Self::View, _names: &Names) -> Option<Layout<Self::Step>> {
        None
    }

    /// The view as text, for the generic table and for outside bots. By default, the
    /// [layout](Self::layout) in words.
    fn describe(view: &Self::View, names: &Names) -> Vec<Panel> {
        Self::layout(view, names).map(|layout| layout.panels(names)).unwrap_or_default()
    }

    /// The event as a sentence for the log, or an empty string to leave it out. `view` is the
    /// reader's, at the time of the event or later: use it only for what never changes.
    fn narrate(view: &Self::View, event: &Self::Event, names: &Names) -> String;

    /// The seat that the event is about, where that need not be the mover: a draw that begins the
    /// next player's turn, say. The log marks the event as that seat's.
    fn actor(_event: &Self::Event) -> Option<Seat> {
        None
    }

    /// How far the game has come, in a few public words, such as "Rail era, round 3 of 8".
    fn stage(_view: &Self::View) -> String {
        String::new()
    }

    /// The move that caused `events`, as one phrase with no subject, such as "takes a loan". The log
    /// then gives the move one line, and hints and reviews name it so. Without it the log gives
    /// every sentence, and a move is named by its steps' labels. `view` is as for [`Self::narrate`].
    fn summary(_view: &Self::View, _events: &[Self::Event], _names: &Names) -> String {
        String::new()
    }

    /// What a move would do for its player, in a few words each, for hints. `events` are those that
    /// the move tells `seat`. By default, their sentences.
    fn effects(
        view: &Self::View,
        _seat: Seat,
        events: &[Self::Event],
        names: &Names,
    ) -> Vec<String> {
        events.iter().map(|event| Self::narrate(view, event, names)).collect()
    }

    /// The game's opponent at that level. By default the generic [`Search`].
    fn bot(level: Level) -> Box<dyn Bot<Self>> {
        Box::new(Search::at(level))
    }

    /// The game's strongest opponent, which may take a second over a move. By default its
    /// [`Level::Hard`].
    fn expert() -> Box<dyn Bot<Self>> {
        Self::bot(Level::Hard)
    }

    /// The opponent at that place among [`Info::specialists`].
    fn specialist(_place: usize) -> Box<dyn Bot<Self>> {
        Self::expert()
    }

    /// The judge of moves behind hints and reviews. By default the generic [`Search`].
    fn advisor() -> Box<dyn Advisor<Self>> {
        Box::new(Search::at(Level::Medium))
    }

    /// What [the learner](crate::learn) is told of a position, from the view of `seat`. By default
    /// the whole view, if the game has [`Self::ONLINE`].
    fn inputs(view: &Self::View, _seat: Seat, inputs: &mut Inputs) {
        if let Some(online) = Self::ONLINE {
            (online.inputs)(view, inputs);
        }
    }

    /// The game's own way to feed and train the network.
    #[doc(hidden)]
    fn course() -> Option<Arc<dyn Course<Self>>> {
        None
    }
}

/// Whether a step ended its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The same seat has more of the move to decide.
    Midway,
    /// The move is complete.
    Moved,
}

/// One titled block of text in a view's description.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Panel {
    /// The heading.
    pub title: String,
    /// The text, a short line each.
    pub lines: Vec<String>,
}

impl Panel {
    /// A panel with that heading and those lines.
    pub fn new(title: impl Into<String>, lines: impl IntoIterator<Item = String>) -> Self {
        Self { title: title.into(), lines: lines.into_iter().collect() }
    }
}

/// An event as one viewer was told it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Told<E> {
    /// The move that caused it, counted from 1, or 0 for the setup.
    pub move_number: usize,
    /// Who made that move, or `None` for the setup.
    pub mover: Option<Seat>,
    /// What happened.
    pub event: E,
}

/// The legal steps of the first deciding seat, with that seat. `None` once the game is over.
#[inline]
pub(crate) fn list_steps<G: Game>(state: &G, steps: &mut Vec<G::Step>) -> Option<Seat> {
    steps.clear();
    let seat = state.deciding().first()?;
    state.steps(seat, steps);
    Some(seat)
}
