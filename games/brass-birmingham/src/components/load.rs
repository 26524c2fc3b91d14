//! Reads and checks `components.toml`, and derives the masks that hot paths use.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use parlour_framework::{Bits, Kind, word};
use petgraph::graph::{NodeIndex, UnGraph};
use serde::Deserialize;

use super::{
    Bonus, Card, Hand, Industry, MerchantSlot, MerchantTile, Place, Places, Region, Route, Routes,
    Slot, Slots, TileFace,
};

static COMPONENTS: LazyLock<Components> = LazyLock::new(|| {
    Components::parse(include_str!("../../components.toml"))
        .expect("a test checks the embedded components")
});

#[inline]
pub(crate) fn components() -> &'static Components {
    &COMPONENTS
}

pub(crate) struct Components {
    pub mats: [Vec<TileFace>; Industry::COUNT],
    pub places: [PlaceFacts; Place::COUNT],
    pub slot_places: [Place; Slot::COUNT],
    pub slot_industries: [Vec<Industry>; Slot::COUNT],
    pub accepting: [Slots; Industry::COUNT],
    pub accepting_only: [Slots; Industry::COUNT],
    /// Each slot's merchant, and the fewest players with whom it is used.
    pub merchant_slots: [(Place, usize); MerchantSlot::COUNT],
    pub merchant_tiles: Vec<MerchantTileRow>,
    pub routes: [RouteFacts; Route::COUNT],
    pub era_routes: [Routes; 2],
    pub decks: [Hand; 3],
    /// Places by their index, with an edge between each two ends of a route.
    pub graph: UnGraph<Place, Route>,
    pub slots_within: Unions<Slot>,
    pub routes_touching: Unions<Route>,
}

pub(crate) struct PlaceFacts {
    pub name: String,
    pub region: Option<Region>,
    pub position: (f32, f32),
    pub rows: Vec<u8>,
    pub slots: Slots,
    pub bonus: Option<Bonus>,
}

pub(crate) struct RouteFacts {
    pub ends: Places,
    pub named: [Place; 2],
}

/// A set for each place, with the union for any set of places in four look-ups.
pub(crate) struct Unions<K>([[Bits<K>; 128]; 4]);

impl<K: Kind> Unions<K> {
    fn new(of: impl Fn(Place) -> Bits<K>) -> Self {
        let union = |mask: u64| {
            Places::from_mask(mask).iter().fold(Bits::EMPTY, |all, place| all | of(place))
        };
        Self(std::array::from_fn(|chunk| {
            std::array::from_fn(|bits| union((bits as u64) << (7 * chunk)))
        }))
    }

    #[inline]
    pub fn get(&self, places: Places) -> Bits<K> {
        let part = |chunk: usize| self.0[chunk][(places.mask() >> (7 * chunk)) as usize & 127];
        part(0) | part(1) | part(2) | part(3)
    }
}

#[derive(Deserialize)]
struct File {
    tiles: Vec<TileFace>,
    locations: Vec<LocationRow>,
    merchants: Vec<MerchantRow>,
    merchant_tiles: Vec<MerchantTileRow>,
    routes: Vec<RouteRow>,
    cards: BTreeMap<String, [u8; 3]>,
}

#[derive(Deserialize)]
struct LocationRow {
    id: Place,
    name: String,
    region: Option<Region>,
    slots: Vec<Vec<Industry>>,
    rows: Vec<u8>,
    x: f32,
    y: f32,
}

#[derive(Deserialize)]
struct MerchantRow {
    id: Place,
    name: String,
    slots: u8,
    min_players: usize,
    bonus: Bonus,
    x: f32,
    y: f32,
}

#[derive(Deserialize)]
pub(crate) struct MerchantTileRow {
    pub buys: MerchantTile,
    pub min_players: usize,
}

#[derive(Deserialize)]
struct RouteRow {
    ends: Vec<Place>,
    canal: bool,
    rail: bool,
}

fn exactly<T, const N: usize>(
    what: &str,
    items: impl Iterator<Item = T>,
) -> Result<[T; N], String> {
    let items: Vec<T> = items.collect();
    items.try_into().map_err(|items: Vec<T>| format!("there are {} {what}, not {N}", items.len()))
}

/// The map as a graph, which must be in one piece.
fn graph(routes: &[RouteFacts]) -> Result<UnGraph<Place, Route>, String> {
    let mut graph = UnGraph::default();
    let nodes = Place::ALL.map(|place| graph.add_node(place));
    for route in Route::all() {
        let ends = routes[route].ends.iter();
        for (a, b) in
            ends.clone().flat_map(|a| ends.clone().filter(move |&b| a < b).map(move |b| (a, b)))
        {
            if graph.contains_edge(nodes[a], nodes[b]) {
                return Err(format!("two routes join {a} and {b}"));
            }
            graph.add_edge(nodes[a], nodes[b], route);
        }
    }
    let pieces = petgraph::algo::connected_components(&graph);
    (pieces == 1).then_some(graph).ok_or_else(|| format!("the map is in {pieces} pieces"))
}

impl Components {
    fn parse(text: &str) -> Result<Self, String> {
        let file: File = toml::from_str(text).map_err(|error| error.to_string())?;
        let ids =
            file.locations.iter().map(|row| row.id).chain(file.merchants.iter().map(|row| row.id));
        if !ids.eq(Place::ALL) {
            return Err("the places are not in the order of `Place`".into());
        }

        let slot_places: [Place; Slot::COUNT] =
            exactly("slots", file.locations.iter().flat_map(|row| vec![row.id; row.slots.len()]))?;
        let slot_industries: [Vec<Industry>; Slot::COUNT] =
            exactly("slots", file.locations.iter().flat_map(|row| row.slots.clone()))?;
        let slots_of = |place: Place| Slots::ALL.filter(|slot| slot_places[slot] == place);
        let locations = file.locations.iter().map(|row| PlaceFacts {
            name: row.name.clone(),
            region: row.region,
            position: (row.x, row.y),
            rows: row.rows.clone(),
            slots: slots_of(row.id),
            bonus: None,
        });
        let merchants = file.merchants.iter().map(|row| PlaceFacts {
            name: row.name.clone(),
            region: None,
            position: (row.x, row.y),
            rows: vec![row.slots],
            slots: Slots::EMPTY,
            bonus: Some(row.bonus),
        });
        let merchant_slots =
            file.merchants.iter().flat_map(|row| vec![(row.id, row.min_players); row.slots.into()]);

        let routes = file.routes.iter().filter_map(|row| {
            Some(RouteFacts {
                ends: row.ends.iter().copied().collect(),
                named: *row.ends.first_chunk()?,
            })
        });
        let routes: [RouteFacts; Route::COUNT] = exactly("routes with two ends or more", routes)?;
        let graph = graph(&routes)?;
        let marked = |mark: fn(&RouteRow) -> bool| {
            Routes::ALL.filter(|route| mark(&file.routes[route.index()]))
        };

        let mut decks = [[0; Card::COUNT]; 3];
        for (id, copies) in &file.cards {
            let card: Card = word(id, "a card").map_err(|error| error.to_string())?;
            decks.iter_mut().zip(copies).for_each(|(deck, &copies)| deck[card] = copies);
        }
        let mat = |industry: Industry| {
            let faces = file.tiles.iter().filter(|face| face.industry == industry);
            faces.flat_map(|&face| vec![face; face.count.into()]).collect()
        };

        Ok(Self {
            mats: Industry::ALL.map(mat),
            places: exactly("places", locations.chain(merchants))?,
            accepting: Industry::ALL.map(|industry| {
                Slots::ALL.filter(|slot| slot_industries[slot].contains(&industry))
            }),
            accepting_only: Industry::ALL
                .map(|industry| Slots::ALL.filter(|slot| slot_industries[slot] == [industry])),
            merchant_slots: exactly("merchant slots", merchant_slots)?,
            era_routes: [marked(|row| row.canal), marked(|row| row.rail)],
            decks: decks.map(Hand::from_counts),
            slots_within: Unions::new(slots_of),
            routes_touching: Unions::new(|place| {
                graph.edges(NodeIndex::new(place.index())).map(|edge| *edge.weight()).collect()
            }),
            merchant_tiles: file.merchant_tiles,
            slot_places,
            slot_industries,
            routes,
            graph,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Components;

    #[test]
    fn faulty_components_are_refused() {
        let good = include_str!("../../components.toml");
        let fault = |from, to| Components::parse(&good.replace(from, to)).err().unwrap_or_default();
        assert!(Components::parse(good).is_ok());
        assert_eq!(
            fault(r#"["warrington", "stoke"]"#, r#"["leek", "derby"]"#),
            "the map is in 2 pieces"
        );
        assert_eq!(
            fault(r#"["leek", "belper"]"#, r#"["leek", "stoke"]"#),
            "two routes join leek and stoke"
        );
        assert_eq!(fault(r#"[["coal"], ["iron"]]"#, r#"[["coal"]]"#), "there are 48 slots, not 49");
    }
}
