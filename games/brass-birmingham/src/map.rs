//! Connection and distance (B3.4, B3.5): by bit masks for the rules, and by the graph for tables.

use parlour_framework::Kind;
use petgraph::graph::NodeIndex;
use petgraph::visit::EdgeFiltered;

use crate::components::components;
use crate::{Board, Place, Places, Route, Routes};

/// All players' links, with what they connect worked out in advance.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Connections {
    links: Routes,
    /// For each place, the mask of those connected to it.
    groups: [u32; Place::COUNT],
    with_market: Places,
}

impl Connections {
    pub const NONE: Self = {
        let mut groups = [0; Place::COUNT];
        let mut place = 0;
        while place < Place::COUNT {
            groups[place] = 1 << place;
            place += 1;
        }
        Self { links: Routes::EMPTY, groups, with_market: Place::MERCHANTS }
    };

    #[inline]
    pub fn links(&self) -> Routes {
        self.links
    }

    /// The places connected to this one, itself included.
    #[inline]
    pub fn group(&self, place: Place) -> Places {
        Places::from_mask(self.groups[place].into())
    }

    /// The places connected to any of these.
    #[inline]
    pub fn reach(&self, places: Places) -> Places {
        places.iter().fold(Places::EMPTY, |reach, place| reach | self.group(place))
    }

    /// The places connected to a merchant, and so to the coal market (B3.6).
    #[inline]
    pub fn with_market(&self) -> Places {
        self.with_market
    }

    /// These places and all that are one link away.
    #[inline]
    pub fn widen(&self, places: Places) -> Places {
        (Route::touching(places) & self.links)
            .iter()
            .fold(places, |wider, route| wider | route.ends())
    }

    pub fn add(&mut self, route: Route) {
        self.links.insert(route);
        let joined = self.reach(route.ends());
        let mask = joined.mask() as u32;
        self.groups = self.groups.map(|group| if group & mask == 0 { group } else { mask });
        if joined.meets(Place::MERCHANTS) {
            self.with_market |= joined;
        }
    }
}

impl std::fmt::Debug for Connections {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.links.fmt(f)
    }
}

impl Board {
    /// Each place's distance in links from this one, or `None` where it is not connected.
    pub fn distances(&self, from: Place) -> [Option<u8>; Place::COUNT] {
        let built = EdgeFiltered::from_fn(&components().graph, |edge| {
            self.connections.links.contains(*edge.weight())
        });
        let found = petgraph::algo::dijkstra(&built, NodeIndex::new(from.index()), None, |_| 1);
        Place::ALL.map(|place| found.get(&NodeIndex::new(place.index())).copied())
    }

    /// The places connected to this one, itself included.
    pub fn connected(&self, place: Place) -> Places {
        let distances = self.distances(place);
        Places::ALL.filter(|other| distances[other].is_some())
    }
}
