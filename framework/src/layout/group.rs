//! Things that lie together.

use super::thing::Thing;

/// Things that lie together under a title, which may be empty.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Group<S> {
    /// A word or two.
    pub title: String,
    /// How they lie.
    pub arrangement: Arrangement,
    /// In order. A graph has its places first, and then its links.
    pub things: Vec<Thing<S>>,
    /// Whether they are drawn smaller than the rest.
    pub is_small: bool,
}

/// How a group's things lie.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Arrangement {
    /// Side by side, on more lines if they must.
    Row,
    /// Side by side, overlapping if they must.
    Hand,
    /// Close together, in an arc.
    Fan,
    /// So many, of which only the top one is seen.
    Pile(usize),
    /// Spaces in rows of so many, from the top left.
    Grid(usize),
    /// Hexagons, each at its axial coordinates.
    Hexes(Vec<(i32, i32)>),
    /// Spaces one after another, winding if they must.
    Track,
    /// Places at these points, and links between the places with these indices.
    Graph(Vec<(f32, f32)>, Vec<(usize, usize)>),
}

impl<S> Group<S> {
    fn new(
        title: impl Into<String>,
        arrangement: Arrangement,
        things: impl IntoIterator<Item = Thing<S>>,
    ) -> Self {
        Self {
            title: title.into(),
            arrangement,
            things: things.into_iter().collect(),
            is_small: false,
        }
    }

    /// Things side by side: cards on display, dice, tokens or counters.
    pub fn row(title: impl Into<String>, things: impl IntoIterator<Item = Thing<S>>) -> Self {
        Self::new(title, Arrangement::Row, things)
    }

    /// Cards to choose from, which overlap when room is short.
    pub fn hand(title: impl Into<String>, cards: impl IntoIterator<Item = Thing<S>>) -> Self {
        Self::new(title, Arrangement::Hand, cards)
    }

    /// Cards held close together, such as another player's backs.
    pub fn fan(title: impl Into<String>, cards: impl IntoIterator<Item = Thing<S>>) -> Self {
        Self::new(title, Arrangement::Fan, cards)
    }

    /// A pile of `count` things with this one on top. With none it shows an empty place.
    pub fn pile(title: impl Into<String>, count: usize, top: impl Into<Option<Thing<S>>>) -> Self {
        Self::new(title, Arrangement::Pile(count), top.into().filter(|_| count > 0))
    }

    /// A board of squares, given row by row from the top left. Its edges are marked a, b, c across
    /// and 1, 2, 3 down if the first space is named `a1`.
    pub fn grid(
        title: impl Into<String>,
        columns: usize,
        spaces: impl IntoIterator<Item = Thing<S>>,
    ) -> Self {
        Self::new(title, Arrangement::Grid(columns.max(1)), spaces)
    }

    /// A board of hexagons, point up. Of their axial coordinates, the first runs to the right and
    /// the second down and to the right.
    pub fn hexes(
        title: impl Into<String>,
        spaces: impl IntoIterator<Item = ((i32, i32), Thing<S>)>,
    ) -> Self {
        let (places, things): (_, Vec<_>) = spaces.into_iter().unzip();
        Self::new(title, Arrangement::Hexes(places), things)
    }

    /// Spaces one after another: a race, a price or a score.
    pub fn track(title: impl Into<String>, spaces: impl IntoIterator<Item = Thing<S>>) -> Self {
        Self::new(title, Arrangement::Track, spaces)
    }

    /// Places at points on any scale, with y growing downwards, and links that each join two of them
    /// by their indices. Both are spaces, so a link too can have a colour, a step and things on it.
    pub fn graph(
        title: impl Into<String>,
        places: impl IntoIterator<Item = ((f32, f32), Thing<S>)>,
        links: impl IntoIterator<Item = ((usize, usize), Thing<S>)>,
    ) -> Self {
        let (points, places): (_, Vec<_>) = places.into_iter().unzip();
        let (ends, links): (_, Vec<_>) = links.into_iter().unzip();
        Self::new(title, Arrangement::Graph(points, ends), places.into_iter().chain(links))
    }

    /// Has it drawn smaller, as what is only there to be looked up.
    #[must_use]
    pub fn small(self) -> Self {
        Self { is_small: true, ..self }
    }

    pub(super) fn map<T>(self, turn: &mut dyn FnMut(S) -> T) -> Group<T> {
        let things = self.things.into_iter().map(|thing| thing.map(turn)).collect();
        Group { title: self.title, arrangement: self.arrangement, things, is_small: self.is_small }
    }
}
