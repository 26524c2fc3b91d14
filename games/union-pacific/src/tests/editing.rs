//! Unfinished maps: all their problems at once, and the files that are written of them.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::editing::{Part, PartialMap};
use crate::{Company, Map, Track};

const SMALL: &str = include_str!("../../tests/four-corners.toml");

fn small() -> PartialMap {
    PartialMap::parse(SMALL).unwrap()
}

fn parts(problems: Vec<crate::editing::Problem>) -> Vec<Part> {
    problems.into_iter().map(|problem| problem.part).collect()
}

#[test]
fn a_map_that_is_read_and_written_again_is_the_same_map() {
    for text in [Map::TEMPLATE, SMALL] {
        let (before, after) = (Map::parse(text).unwrap(), PartialMap::parse(text).unwrap());
        assert_eq!((after.problems(), after.doubts()), (vec![], vec![]));
        let after = after.finish().unwrap();
        for city in before.cities() {
            let [was, is] = [&before, &after].map(|map| map.city(city));
            assert_eq!((&was.id, &was.name, was.label), (&is.id, &is.name, is.label));
            assert!((0..2).all(|axis| (was.position[axis] - is.position[axis]).abs() < 0.01));
        }
        assert!(before.sections().all(|at| before.section(at) == after.section(at)));
        let facts = |map: &Map| {
            let companies = Company::ALL.map(|company| (map.home(company), map.tracks(company)));
            (map.name().to_owned(), map.is_geographic(), map.starting_trains().to_vec(), companies)
        };
        assert_eq!(facts(&before), facts(&after));
    }
}

#[test]
fn every_problem_is_found_at_once_and_in_its_place() {
    let mut map = small();
    map.cities[3].name = "NORTHGATE".into();
    map.sections[0].spaces = 1;
    map.sections[1].track = Track::White;
    map.sections[2].starts.push(Company::Billings);
    map.companies[Company::Wyoming].home = None;
    assert_eq!(
        parts(map.problems()),
        [
            Part::City(3),
            Part::Section(0),
            Part::Company(Company::Wyoming),
            Part::Start(2, Company::Billings),
            Part::Start(1, Company::Miami),
        ]
    );
}

#[test]
fn what_is_allowed_but_unlikely_is_doubted() {
    let mut map = small();
    map.sections.truncate(2);
    let stuck = [Company::Denver, Company::Marquette, Company::Wyoming].map(Part::Company);
    assert_eq!(parts(map.doubts()), [&[Part::City(3)], &stuck[..]].concat());
    assert!(map.finish().is_ok());

    let mut halves = small();
    halves.sections = vec![halves.sections[0].clone(), halves.sections[2].clone()];
    assert_eq!(halves.doubts()[0].cause, "no line leads from St. Mary to Northgate");
}

#[test]
fn a_removed_city_takes_its_sections_and_main_stations_with_it() {
    let mut map = small();
    map.remove_city(1);
    let sections: Vec<String> = (0..map.sections.len()).map(|at| map.section_name(at)).collect();
    assert_eq!(sections, ["St. Mary–Westfall", "Westfall–Northgate"]);
    let homeless = [Company::Billings, Company::Empire, Company::KansasCity].map(Part::Company);
    assert_eq!(parts(map.problems()), homeless);
    assert_eq!(map.companies[Company::Miami].home, Some(1));
}

#[test]
fn a_file_that_is_only_begun_can_be_worked_on() {
    let begun = &SMALL[..SMALL.find("sections").unwrap()];
    assert!(Map::parse(begun).unwrap_err().cause.contains("needs \"sections\""));
    let map = PartialMap::parse(begun).unwrap();
    assert_eq!((map.cities.len(), map.problems().len()), (4, 1 + 10));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn a_map_has_no_problems_exactly_if_its_file_is_accepted(
        name in "(Eastport)?[a\"'\\\\#é –“?]{0,4}",
        edits in prop::collection::vec((0..5, 0..4usize, 0..10usize), 0..3),
    ) {
        let mut map = small();
        map.cities[0].name = name;
        for (kind, at, value) in edits {
            let company = Company::ALL[value];
            match kind {
                0 => map.sections[at].ends[0] = value % 4,
                1 => map.sections[at].track = Track::ALL[value % 4],
                2 => map.sections[at].starts.push(company),
                3 => map.companies[company].home = at.checked_sub(1),
                _ => map.cities[at].position = map.cities[value % 4].position,
            }
        }
        prop_assert_eq!(map.problems().is_empty(), map.finish().is_ok(), "{}", map.to_toml());
        let again = PartialMap::parse(&map.to_toml()).unwrap();
        prop_assert_eq!((again.sections, again.companies), (map.sections, map.companies));
    }
}
