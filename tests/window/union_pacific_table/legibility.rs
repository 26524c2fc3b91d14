//! What is painted on the map.

use egui::{Pos2, Rect, Shape, Vec2, vec2};
use parlour::widgets::Theme;
use union_pacific::{City, Company, Map, Section};

use super::{OPENING, case, deal, pick, seated};
use crate::driver::Driver;

fn painted(driver: &Driver) -> impl Iterator<Item = &Shape> {
    driver.harness.output().shapes.iter().map(|clipped| &clipped.shape)
}

/// Each city's place on screen, worked out from the middles of two sections that are far apart.
fn cities(driver: &Driver, map: &Map) -> Vec<Pos2> {
    let place = |city: City| Vec2::from(map.city(city).position);
    let middle = |section: Section| {
        let [a, b] = map.section(section).ends.map(place);
        (a + b) / 2.0
    };
    let mut sections: Vec<Section> = map.sections().collect();
    sections.sort_by(|&a, &b| (middle(a).x + middle(a).y).total_cmp(&(middle(b).x + middle(b).y)));
    let ends = [sections[0], sections[sections.len() - 1]];
    let shown = ends.map(|at| driver.find(&format!("{}: ", map.section_name(at))).rect().center());
    let scale = (shown[1] - shown[0]) / (middle(ends[1]) - middle(ends[0]));
    map.cities().map(|city| shown[0] + (place(city) - middle(ends[0])) * scale).collect()
}

fn label(driver: &Driver, name: &str) -> Rect {
    let is_it = |shape: &&Shape| matches!(shape, Shape::Text(text) if text.galley.text().replace('\n', " ") == name);
    // The last is the name itself, over its halo.
    painted(driver).filter(is_it).last().expect(name).visual_bounding_rect()
}

#[test]
fn no_name_is_nearer_another_city_than_its_own_or_lies_on_another_name() {
    let orchard = include_str!("../../../games/union-pacific/tests/orchard.toml");
    for (text, players) in [(Map::TEMPLATE, 2), (Map::TEMPLATE, 6), (orchard, 6)] {
        let mut record = crate::driver::new_game("union-pacific", &vec![None; players], 1);
        record.setup.insert("map".into(), text.into());
        let (mut driver, map) = (seated(&record), Map::parse(text).unwrap());
        for size in
            [vec2(1280.0, 720.0), vec2(1024.0, 640.0), vec2(1440.0, 900.0), vec2(1920.0, 1080.0)]
        {
            driver.harness.set_size(size);
            driver.settle();
            let places = cities(&driver, &map);
            let name = |city: City| &map.city(city).name;
            let labels: Vec<Rect> = map.cities().map(|city| label(&driver, name(city))).collect();
            for city in map.cities() {
                let (rect, own) = (labels[city.index()], places[city.index()]);
                for other in map.cities().filter(|&other| other != city) {
                    let there = places[other.index()];
                    let pair = format!("{} and {} at {size:?}", name(city), name(other));
                    assert!(rect.distance_to_pos(own) < rect.distance_to_pos(there), "{pair}");
                    assert!(rect.center().distance(own) < rect.center().distance(there), "{pair}");
                    assert!(
                        !rect.shrink(1.0).intersects(labels[other.index()].shrink(1.0)),
                        "{pair}"
                    );
                }
            }
        }
    }
}

#[test]
fn every_train_is_a_line_of_its_colour_from_city_to_city() {
    let mut record = case("spaced-11").0;
    record.moves.pop();
    let (driver, map) = (seated(&record), Map::built_in());
    let places = cities(&driver, map);
    let builds = record.moves.iter().filter_map(|line| line.strip_prefix("build "));
    assert!(builds.clone().count() > 20);
    for build in builds {
        let words: Vec<&str> = build.split([' ', '-']).collect();
        let company = Company::ALL.into_iter().find(|company| company.id() == words[0]).unwrap();
        let [red, green, blue] = company.share().rgb();
        let ends = [words[1], words[2]].map(|id| places[map.find_city(id).unwrap().index()]);
        let is_it = |shape: &Shape| {
            let Shape::LineSegment { points, stroke } = shape else { return false };
            let reaches = |city: &Pos2| points.iter().any(|point| point.distance(*city) < 10.0);
            stroke.color == egui::Color32::from_rgb(red, green, blue) && ends.iter().all(reaches)
        };
        assert!(painted(&driver).any(is_it), "{build}");
    }
}

#[test]
fn sections_glow_only_once_the_choice_is_narrowed() {
    let glowing = |driver: &Driver| {
        let legal = egui::epaint::ColorMode::Solid(Theme::of(&driver.harness.ctx).legal);
        let glows = |shape: &&Shape| matches!(shape, Shape::Path(path) if path.points.len() == 2 && path.stroke.color == legal);
        painted(driver).filter(glows).count()
    };
    let mut driver = seated(&deal(&OPENING));
    assert_eq!(glowing(&driver), 0);
    // From its two cities, black track leads on to Dallas and to Memphis.
    pick(&mut driver, "Kansas City Central: prizes");
    assert_eq!(glowing(&driver), 2);
}

#[test]
fn the_last_turn_is_told_whole_on_a_small_screen() {
    let (record, mut driver) = (case("game-5").0, Driver::launcher());
    driver.harness.set_size(vec2(1280.0, 720.0));
    let swaps = record.moves.iter().enumerate().filter(|(_, line)| line.contains("swap"));
    assert!(swaps.clone().count() > 2);
    for (at, _) in swaps {
        driver.open(&record, Some(at + 1));
        driver.lift_curtain();
        driver.assert_shows(" swaps ");
        for shape in painted(&driver) {
            let Shape::Text(text) = shape else { continue };
            assert!(!text.galley.elided, "{}", text.galley.text());
        }
    }
}
