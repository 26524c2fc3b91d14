//! One thing on a described table.

use crate::cards::Card;
use crate::{Seat, tr};

/// A card, a die, a token, a counter, or a space that others lie on.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Thing<S> {
    /// What it looks like.
    pub face: Face,
    /// What a screen reader, a test and an outside bot call it.
    pub name: String,
    /// What stays the same when it moves, so that it is seen to travel. A lesson points at it as `#id`.
    pub id: Option<String>,
    /// The step that a click on it asks for.
    pub step: Option<S>,
    /// Whether it is ringed, to draw the eye.
    pub noted: bool,
    /// What lies on it.
    pub held: Vec<Thing<S>>,
}

/// What a thing looks like.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Face {
    /// A card of the standard pack.
    Card(Card),
    /// A card of the game's own: a number or sign, and a few words under it.
    OwnCard(Colour, String, String),
    /// A card that is face down.
    Back,
    /// A die that shows this number, or for `None` is hidden.
    Die(Option<u8>),
    /// A round piece, with a sign on it or none.
    Token(Colour, String),
    /// A figure, over the thing's name.
    Counter(String),
    /// A square, a hexagon, a place or a link, with words on it or none.
    Space(Option<Colour>, String),
}

/// A colour that reads well on the table, in both themes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is what its name says")]
pub enum Colour {
    /// The colour of that seat's badge.
    Of(Seat),
    Black,
    White,
    Grey,
    Red,
    Orange,
    Yellow,
    Green,
    Blue,
    Purple,
    Brown,
}

impl<S> Thing<S> {
    fn new(face: Face, name: impl Into<String>) -> Self {
        Self { face, name: name.into(), id: None, step: None, noted: false, held: Vec::new() }
    }

    /// A card of the standard pack. Its word in the notation is its id.
    pub fn card(card: Card) -> Self {
        Self::new(Face::Card(card), card.name()).id(card)
    }

    /// A card of the game's own, with a number or `sign` in its corner and `words` under that.
    pub fn own_card(colour: Colour, sign: impl ToString, words: impl Into<String>) -> Self {
        let (sign, words) = (sign.to_string(), words.into());
        let name = format!("{sign} {words}").trim().to_owned();
        Self::new(Face::OwnCard(colour, sign, words), name)
    }

    /// A card that is face down.
    pub fn back() -> Self {
        Self::new(Face::Back, tr!("hidden card"))
    }

    /// A die that shows that number.
    pub fn die(number: u8) -> Self {
        Self::new(Face::Die(Some(number)), number.to_string())
    }

    /// A die that the viewer cannot see.
    pub fn hidden_die() -> Self {
        Self::new(Face::Die(None), tr!("hidden die"))
    }

    /// A round piece with `sign` on it, which may be empty.
    pub fn token(name: impl Into<String>, colour: Colour, sign: impl ToString) -> Self {
        Self::new(Face::Token(colour, sign.to_string()), name)
    }

    /// A figure with what it counts, such as `Thing::counter("coins", 7)`.
    pub fn counter(name: impl Into<String>, figure: impl ToString) -> Self {
        Self::new(Face::Counter(figure.to_string()), name)
    }

    /// A bare space of a grid, a track or a graph.
    pub fn space(name: impl Into<String>) -> Self {
        Self::new(Face::Space(None, String::new()), name)
    }

    /// A space with words on it, and perhaps a colour.
    pub fn marked_space(
        name: impl Into<String>,
        colour: Option<Colour>,
        words: impl ToString,
    ) -> Self {
        Self::new(Face::Space(colour, words.to_string()), name)
    }

    /// Ties it to a step. It is lit while that is legal, and otherwise says why it is not.
    #[must_use]
    pub fn step(self, step: S) -> Self {
        Self { step: Some(step), ..self }
    }

    /// Sets [`Self::name`].
    #[must_use]
    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// Sets [`Self::id`](#structfield.id).
    #[must_use]
    pub fn id(self, id: impl ToString) -> Self {
        Self { id: Some(id.to_string()), ..self }
    }

    /// Rings it, if `noted`: the last move, say, or the dice that count.
    #[must_use]
    pub fn noted(self, noted: bool) -> Self {
        Self { noted, ..self }
    }

    /// Lays things on it.
    #[must_use]
    pub fn holding(mut self, things: impl IntoIterator<Item = Self>) -> Self {
        self.held.extend(things);
        self
    }

    pub(super) fn map<T>(self, turn: &mut dyn FnMut(S) -> T) -> Thing<T> {
        let Self { face, name, id, step, noted, held } = self;
        let step = step.map(&mut *turn);
        let held = held.into_iter().map(|thing| thing.map(turn)).collect();
        Thing { face, name, id, step, noted, held }
    }
}
