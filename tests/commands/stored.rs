//! What the last release stored, or dealt, means the same today.

use parlour::Parlour;
use parlour::framework::Record;

use crate::{Desk, GAMES, in_repository};

/// Each sample is a whole game that the release's `simulate` saved, with its seed and every shuffle.
#[test]
fn a_seed_deals_what_it_dealt_in_the_release() {
    let catalogue = Parlour::new().catalogue();
    let mut games = Vec::new();
    for file in std::fs::read_dir(in_repository("tests/samples/seeds")).unwrap() {
        let path = file.unwrap().path();
        let mut record = Record::load(&path).unwrap();
        let dealt = std::mem::take(&mut record.shuffles);
        let game =
            catalogue.open(&record, None).unwrap_or_else(|error| panic!("{path:?}: {error}"));
        assert_eq!(game.record().shuffles, dealt, "{path:?}");
        games.push(game.info().id);
    }
    assert!(GAMES.iter().all(|game| games.contains(game)));
}

#[test]
fn the_map_that_the_release_gave_to_start_from_is_read() {
    let desk = Desk::new();
    desk.write("map.toml", std::fs::read(in_repository("tests/samples/map.toml")).unwrap());
    desk.run("simulate union-pacific --seats easy,easy,easy --games 1 --option map=map.toml")
        .exits(0);

    // The figures of the release's map, and the ids that its records use.
    let map = union_pacific::Map::parse(&desk.read("map.toml")).unwrap();
    let spaces = map.sections().map(|section| usize::from(map.section(section).spaces));
    assert_eq!((map.cities().count(), map.sections().count(), spaces.sum()), (40, 69, 132));
    assert_eq!(map.starting_trains().len(), 11);
    assert!(map.sections().any(|section| map.section_id(section) == "memphis-st_louis"));
}
