//! The map (U1.1): a graph of cities and sections, and the bit masks derived from it.

mod file;
mod layout;
mod masks;
mod partial;
mod problems;
mod sections;
mod spelling;
mod typed;
mod write;

use std::fmt;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use parlour_framework::{Bits, Kind};
use petgraph::graph::{EdgeIndex, EdgeReference, NodeIndex, UnGraph};
use petgraph::visit::{Dfs, EdgeFiltered, EdgeRef, Walker};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use masks::Masks;
pub use partial::{PartialCity, PartialCompany, PartialMap, PartialSection};
pub use problems::{Part, Problem};
pub use sections::Sections;
use spelling::{composed, former_word, word};
pub use typed::MapError;

use crate::{Company, Track};

/// A city of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct City(u8);

/// A section of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Section(u8);

impl City {
    /// Its place in the map's file, from 0.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    fn node(self) -> NodeIndex {
        NodeIndex::new(self.index())
    }
}

impl Section {
    /// Its place in the map's file, from 0.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    fn of(edge: EdgeIndex) -> Self {
        Self(edge.index() as u8)
    }
}

/// What a map says of a city.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CityInfo {
    /// Its word in the notation.
    pub id: String,
    /// Its name for people.
    pub name: String,
    /// Where it is drawn: right and down, within [`Map::bounds`].
    pub position: [f32; 2],
    /// From the city to the middle of its name, for letters [`Map::LABEL_SIZE`] high.
    pub label: [f32; 2],
}

/// What a map says of a section.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SectionInfo {
    /// The cities that it joins, in the order of the notation.
    pub ends: [City; 2],
    /// Its track type.
    pub track: Track,
    /// How many trains fit, from 1 to 4.
    pub spaces: u8,
}

type Graph = UnGraph<CityInfo, SectionInfo>;

/// What a map's file says.
struct Board {
    name: String,
    graph: Graph,
    /// Each city's id as older records spell it.
    former_ids: Vec<String>,
    homes: [City; Company::COUNT],
    tracks: [Bits<Track>; Company::COUNT],
    starting_trains: Vec<(Company, Section)>,
    geographic: bool,
}

impl Board {
    /// The map must have no problems.
    fn of(mut map: PartialMap) -> Self {
        if !map.geographic {
            layout::fit_to_canvas(&mut map.cities);
        }
        let mut graph = Graph::default();
        for city in &map.cities {
            let (id, name) = (word(city.id_or_name()), composed(&city.name));
            graph.add_node(CityInfo { id, name, position: city.position, label: [0.0; 2] });
        }
        let mut starting_trains = Vec::new();
        for PartialSection { ends, track, spaces, starts } in map.sections {
            let ends = ends.map(|city| City(city as u8));
            let info = SectionInfo { ends, track, spaces };
            let section = Section::of(graph.add_edge(ends[0].node(), ends[1].node(), info));
            starting_trains.extend(starts.into_iter().map(|company| (company, section)));
        }
        let labels: Vec<_> = map.cities.iter().map(|city| city.label).collect();
        layout::place_labels(&mut graph, &labels);
        Self {
            name: composed(&map.name),
            graph,
            former_ids: map.cities.iter().map(|city| former_word(city.id_or_name())).collect(),
            homes: map.companies.map(|company| City(company.home.unwrap_or_default() as u8)),
            tracks: map.companies.map(|company| company.tracks),
            starting_trains,
            geographic: map.geographic,
        }
    }
}

struct Shared {
    text: String,
    board: Board,
    masks: Masks,
}

/// A checked map. Clones share it, and it serialises as the text of its file.
#[derive(Clone)]
pub struct Map(Arc<Shared>);

impl Map {
    /// The built-in map's file, with comments that explain the format.
    pub const TEMPLATE: &str = include_str!("../../data/map.toml");
    /// The most cities that a map may have.
    pub const MOST_CITIES: usize = 120;
    /// The most sections that a map may have.
    pub const MOST_SECTIONS: usize = 250;

    /// The map of a game without the `map` option. States only borrow it, so that threads share no
    /// reference count.
    #[inline]
    pub fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<Map> =
            LazyLock::new(|| Map::parse(Map::TEMPLATE).expect("the built-in map is valid"));
        &BUILT_IN
    }

    /// Reads and checks the text of a map's file.
    pub fn parse(text: &str) -> Result<Self, MapError> {
        let board = Board::of(file::read(text)?);
        let masks = Masks::of(&board);
        Ok(Self(Arc::new(Shared { text: text.to_owned(), board, masks })))
    }

    /// The map's title, which may be empty.
    pub fn name(&self) -> &str {
        &self.0.board.name
    }

    #[inline]
    fn graph(&self) -> &Graph {
        &self.0.board.graph
    }

    /// Every city, in order.
    pub fn cities(&self) -> impl Iterator<Item = City> + Clone + use<> {
        (0..self.graph().node_count() as u8).map(City)
    }

    /// Every section, in order.
    pub fn sections(&self) -> impl Iterator<Item = Section> + Clone + use<> {
        self.graph().edge_indices().map(Section::of)
    }

    /// The city's facts. Panics if it is of a larger map.
    pub fn city(&self, city: City) -> &CityInfo {
        &self.graph()[city.node()]
    }

    /// The section's facts. Panics if it is of a larger map.
    #[inline]
    pub fn section(&self, section: Section) -> &SectionInfo {
        &self.graph()[EdgeIndex::new(section.index())]
    }

    pub(crate) fn get(&self, section: Section) -> Option<&SectionInfo> {
        self.graph().edge_weight(EdgeIndex::new(section.index()))
    }

    /// The city with that id.
    pub fn find_city(&self, id: &str) -> Option<City> {
        let with_id = |id: &str| self.cities().find(|&city| self.city(city).id == id);
        let former = || self.cities().find(|city| self.0.board.former_ids[city.index()] == id);
        with_id(id).or_else(former).or_else(|| with_id(&composed(id)))
    }

    /// The section that joins two cities, in either order.
    pub fn between(&self, a: City, b: City) -> Option<Section> {
        self.graph().find_edge(a.node(), b.node()).map(Section::of)
    }

    /// The section in the notation, such as `seattle-portland`.
    pub fn section_id(&self, section: Section) -> String {
        self.section(section).ends.map(|city| self.city(city).id.as_str()).join("-")
    }

    /// The section for people, such as "Seattle–Portland".
    pub fn section_name(&self, section: Section) -> String {
        self.section(section).ends.map(|city| self.city(city).name.as_str()).join("–")
    }

    /// The company's main station.
    #[inline]
    pub fn home(&self, company: Company) -> City {
        self.0.board.homes[company]
    }

    /// The track types that the company may build on.
    pub fn tracks(&self, company: Company) -> Bits<Track> {
        self.0.board.tracks[company]
    }

    /// The trains that are on the map at the start (U2.1).
    pub fn starting_trains(&self) -> &[(Company, Section)] {
        &self.0.board.starting_trains
    }

    /// Those of `usable` that can be reached from the city along `usable` alone.
    pub fn reachable(&self, from: City, usable: Sections) -> Sections {
        self.touching(from, usable) & usable
    }

    /// Every section with an end that can be reached from the city along `usable`.
    pub(crate) fn touching(&self, from: City, usable: Sections) -> Sections {
        touching(self.graph(), from, usable)
    }
}

fn touching(graph: &Graph, from: City, usable: Sections) -> Sections {
    let is_usable = |edge: EdgeReference<'_, SectionInfo>| usable.contains(Section::of(edge.id()));
    let along = EdgeFiltered::from_fn(graph, is_usable);
    let cities = Dfs::new(&along, from.node()).iter(&along);
    cities.flat_map(|city| graph.edges(city)).map(|edge| Section::of(edge.id())).collect()
}

impl PartialEq for Map {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.text == other.0.text
    }
}

impl fmt::Debug for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Map({:?}, {} sections)", self.name(), self.graph().edge_count())
    }
}

impl Serialize for Map {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.text)
    }
}

impl<'de> Deserialize<'de> for Map {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // Every view of an online game brings the map's text again, and parsing it takes far longer
        // than reading the rest.
        static LATEST: Mutex<Option<Map>> = Mutex::new(None);
        let latest = || LATEST.lock().unwrap_or_else(PoisonError::into_inner);

        let text = String::deserialize(deserializer)?;
        let known = latest().clone();
        if let Some(map) = known.filter(|map| map.0.text == text) {
            return Ok(map);
        }
        let map = Self::parse(&text).map_err(serde::de::Error::custom)?;
        *latest() = Some(map.clone());
        Ok(map)
    }
}

/// Its place in the map's file, from 1. An event does not know the map, and so not the cities.
impl Serialize for Section {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.index() + 1).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Section {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match usize::deserialize(deserializer)? {
            number @ 1..=Map::MOST_SECTIONS => Ok(Self((number - 1) as u8)),
            number => Err(serde::de::Error::custom(format!("no map has a section {number}"))),
        }
    }
}
