//! The graph as bit masks, for listing and applying steps.

use parlour_framework::{Bits, Kind};
use petgraph::visit::EdgeRef;

use super::{Board, City, Map, Section, Sections};
use crate::{Company, Track, TrackCard};

pub(super) struct Masks {
    at_city: Vec<Sections>,
    beside: Vec<Sections>,
    permitted: [Sections; Company::COUNT],
    /// Indexed by the mask of a set of track cards.
    fitting: [Sections; 1 << TrackCard::COUNT],
}

impl Masks {
    pub fn of(board: &Board) -> Self {
        let graph = &board.graph;
        let at_city: Vec<Sections> = graph
            .node_indices()
            .map(|city| graph.edges(city).map(|edge| Section::of(edge.id())).collect())
            .collect();
        let beside = graph.edge_weights().map(|info| info.ends.map(|city| at_city[city.index()]));
        let beside = beside.map(|[a, b]| a | b).collect();
        let of_tracks = |tracks: Bits<Track>| -> Sections {
            let edges = graph.edge_references().filter(|edge| tracks.contains(edge.weight().track));
            edges.map(|edge| Section::of(edge.id())).collect()
        };
        let fitting = std::array::from_fn(|mask| {
            let cards = Bits::<TrackCard>::from_mask(mask as u64);
            of_tracks(Bits::ALL.filter(|track: Track| track.cards().meets(cards)))
        });
        Self { at_city, beside, permitted: board.tracks.map(of_tracks), fitting }
    }
}

impl Map {
    /// The sections that end in the city.
    #[inline]
    pub fn at(&self, city: City) -> Sections {
        self.0.masks.at_city[city.index()]
    }

    /// The section, and those that share an end with it.
    #[inline]
    pub(crate) fn beside(&self, section: Section) -> Sections {
        self.0.masks.beside[section.index()]
    }

    /// The sections of the company's track types (U5.2b).
    #[inline]
    pub fn permitted(&self, company: Company) -> Sections {
        self.0.masks.permitted[company]
    }

    /// The sections that one of these cards fits (U5.2a).
    #[inline]
    pub(crate) fn fitting(&self, cards: Bits<TrackCard>) -> Sections {
        self.0.masks.fitting[cards.mask() as usize]
    }

    #[inline]
    pub(crate) fn of_track(&self, track: Track) -> Sections {
        self.fitting(Bits::only(track.card()))
    }
}
