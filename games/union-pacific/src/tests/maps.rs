//! Map files: their faults, the ways that people type them, and play on them.

use parlour_framework::bots::BotKind;
use parlour_framework::simulate::{Entrant, Simulation};
use parlour_framework::{AnyMatch, Game, Match, Record, Setup};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::situation::*;
use crate::{Company, Map, Options, Step, UnionPacific};

/// The small map of the manual.
pub const SMALL: &str = include_str!("../../tests/four-corners.toml");

/// All that a map says, whatever its text.
pub fn meaning(text: &str) -> String {
    let map = Map::parse(text).unwrap_or_else(|error| panic!("{error}"));
    let cities: Vec<_> =
        map.cities().map(|city| (&map.city(city).id, map.city(city).position)).collect();
    let sections: Vec<_> = map.sections().map(|section| map.section(section)).collect();
    let companies = Company::ALL.map(|company| (map.home(company), map.tracks(company)));
    format!("{cities:?} {sections:?} {companies:?} {:?}", map.starting_trains())
}

/// Expects the built-in map, with `old` retyped as `new`, to be refused on that line for `cause`.
#[track_caller]
fn refuses(old: &str, new: &str, cause: &str) {
    let line = 1 + Map::TEMPLATE[..Map::TEMPLATE.find(old).unwrap()].matches('\n').count();
    let error = Map::parse(&Map::TEMPLATE.replacen(old, new, 1)).unwrap_err();
    assert!(error.line == line && error.cause.contains(cause), "expected line {line}: {error}");
}

/// Cities in a ring, each joined to the next, then to the second next, and so on.
fn ring(cities: usize, sections: usize) -> String {
    let city = |at| format!("[[cities]]\nname = 'C{at}'\nx = {}\ny = {}\n", at % 12, at / 12);
    let section = |at| {
        let (a, track) = (at % cities, crate::Track::ALL[at % 4]);
        format!(
            "[[sections]]\na = 'C{a}'\nb = 'C{}'\ntrack = '{track}'\nspaces = 2\n",
            (a + 1 + at / cities) % cities
        )
    };
    let company = |company: Company| {
        format!(
            "[companies.{company}]\nhome = 'C{}'\ntracks = ['plain', 'dashed', 'black', 'white']\n",
            company as usize
        )
    };
    (0..cities)
        .map(city)
        .chain((0..sections).map(section))
        .chain(Company::ALL.map(company))
        .collect()
}

#[test]
fn a_faulty_section_is_refused_with_its_line_and_cause() {
    let first = r#"a = "seattle", b = "portland", track = "plain", spaces = 2"#;
    let with = |old, new| first.replace(old, new);
    refuses(first, &with("portland", "portlnd"), "unknown city \"portlnd\"");
    refuses(first, &with("portland", "seattle"), "cannot join Seattle to itself");
    refuses(first, &with("plain", "gravel"), "plain, dashed, black or white, not \"gravel\"");
    refuses(first, &with("spaces", "space"), "no key \"space\"");
    refuses(first, &with(", spaces = 2", ""), "a section needs \"spaces\"");
    refuses(first, &with("2", "2, start = 'amtrak'"), "unknown company \"amtrak\"");
    refuses(first, &with("\"plain\"", "plain"), "not valid TOML");
    for spaces in ["0", "5", "-1", "2.5", "256", "'two'", "true"] {
        refuses(first, &with("2", spaces), "a whole number from 1 to 4");
    }
    refuses(
        r#"a = "portland", b = "san_francisco""#,
        r#"a = "portland", b = "seattle""#,
        "listed twice, first on line",
    );
}

#[test]
fn a_faulty_starting_train_is_refused_with_its_line_and_cause() {
    let dashed = r#"b = "kansas_city", track = "dashed", spaces = 2"#;
    refuses(dashed, &format!("{dashed}, start = 'kcc'"), "on dashed track, which is forbidden");
    refuses(dashed, &format!("{dashed}, start = 'bnl'"), "away from its main station, Billings");
    refuses(r#"start = "mrr""#, "start = ['mrr', 'bnl']", "more starting trains than spaces");
    refuses(r#"start = "kcc""#, "start = ['kcc', 'KCC']", "two starting trains on one section");
    let everywhere = ring(12, 12).replace("spaces = 2", "spaces = 2\nstart = 'ww'");
    assert_eq!(Map::parse(&everywhere).unwrap_err().cause, "Wyoming & Western has only 7 trains");
}

#[test]
fn a_faulty_city_or_company_is_refused_with_its_line_and_cause() {
    refuses(r#"id = "portland""#, r#"id = "Seattle""#, "is already on line");
    refuses(r#"name = "Portland""#, r#"name = "Port\nland""#, "one line");
    refuses(r#"name = "Portland""#, r#"name = "?""#, "a letter or a digit");
    refuses("lon = -122.68", "lon = 122.68", "from -135 to -52");
    refuses("lat = 45.52", "lat = nan", "a number");
    refuses("lat = 45.52", "lat = '45,520'", "a number");
    refuses("lat = 45.52, lon = -122.68", "x = 1, y = 2", "every city needs them");
    refuses("lat = 45.52, lon = -122.68", "lat = 47.61, lon = -122.33", "same place as Seattle");
    refuses("label = [-38, 18]", "label = [-38]", "two numbers");
    refuses(r#"home = "casper""#, r#"home = "cheyenne""#, "unknown city");
    refuses(r#"tracks = ["white"]"#, "tracks = []", "at least one track type");
    refuses("ww = ", "EPRG = ", "listed twice");
    assert!(
        Map::parse(&Map::TEMPLATE.replace("ww = ", "# "))
            .unwrap_err()
            .cause
            .ends_with("Missing: ww")
    );
    assert_eq!(Map::parse("").unwrap_err().to_string(), "Line 1 of the map: the file is empty");
}

#[test]
fn files_as_people_type_and_save_them_mean_the_same() {
    let text = Map::TEMPLATE;
    let curly: String = text
        .split('"')
        .zip(["“", "”"].iter().cycle())
        .flat_map(|(part, quote)| [part, quote])
        .collect();
    for variant in [
        format!("\u{feff}{text}"),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        format!("```toml\n{text}```\n"),
        text.replace('\n', " \t\n\n") + "\u{1a}",
        text.replace(" = ", "\u{a0}=\u{a0}"),
        text.replace('-', "\u{2212}"),
        text.replace('-', "–"),
        text.replace('"', "'"),
        curly.trim_end_matches(['“', '”']).to_owned(),
        text.to_uppercase(),
        text.replace("spaces = 2", "spaces = \"2\"").replace("spaces = 3", "spaces = 3.0"),
        text.replace("47.61", "\" 47,61 \""),
        text.replace("b = \"st_louis\"", "b = \" St. Louis \"").replace("id = \"new_york\", ", ""),
        text.replace("start = \"ww\"", "start = \"Wyoming & Western\", note = \"checked\""),
        text.replace("[\"black\"]", "\"black\""),
    ] {
        assert_eq!(meaning(&variant), meaning(text));
    }
}

#[test]
fn the_largest_map_is_played_to_the_end_and_a_larger_one_is_refused() {
    let options = Options { map: Some(Map::parse(&ring(120, 250)).unwrap()), ..Options::default() };
    let bots = [BotKind::Random, BotKind::Easy, BotKind::Medium].map(Entrant::Bot);
    let report = Simulation::new(bots, 6)
        .run(&Setup::<UnionPacific>::new(3, options).unwrap(), &|_| {})
        .unwrap();
    assert!(report.bots[2].results.mean_score > report.bots[0].results.mean_score);

    let mut table = begun(Table::setup(2).option("map", ring(120, 250)));
    table
        .play("build ww c9-c12 card=dashed take=deck; keep")
        .allows("build ww c12-c13 card=plain take=deck");
    let last = section(table.view(1).map(), "c9-c12");
    assert_eq!(last.index(), 249);
    assert!(
        super::situation::table(2)
            .game()
            .play(Step::Section(last))
            .unwrap_err()
            .to_string()
            .ends_with("(U1.1)")
    );

    assert_eq!(
        Map::parse(&ring(121, 250)).unwrap_err().cause,
        "the map has 121 cities, and the most is 120"
    );
    assert_eq!(
        Map::parse(&ring(120, 251)).unwrap_err().cause,
        "the map has 251 sections, and the most is 250"
    );
}

#[test]
fn medium_beats_easy_on_a_tight_mesh_where_every_company_has_three_track_types() {
    let map = Map::parse(include_str!("../../tests/orchard.toml")).unwrap();
    assert!(Company::ALL.iter().all(|&company| map.tracks(company).len() == 3));
    let setup = Setup::<UnionPacific>::new(4, Options { map: Some(map), ..Options::default() });
    let bots = [BotKind::Medium, BotKind::Easy, BotKind::Easy, BotKind::Easy].map(Entrant::Bot);
    let report = Simulation::new(bots, 60).run(&setup.unwrap(), &|_| {}).unwrap();
    assert!(report.bots[0].results.win_rate > 0.5, "{report:?}");
}

#[test]
fn a_record_carries_its_map_and_a_faulty_one_is_refused() {
    let mut table = Table::setup(2).option("map", SMALL).stack("tracks", "white").deal();
    table.play("open up; open up; build ww northgate-westfall card=white take=deck");
    let mut record = Record::parse(&table.game().record().to_json()).unwrap();
    assert_eq!(Match::<UnionPacific>::open(&record).unwrap().state(), table.state());
    assert_eq!(table.state().audit(), Ok(()));
    record.setup["map"] = SMALL.replace("b = \"Westfall\"", "b = \"Westfal\"").into();
    let error = Match::<UnionPacific>::open(&record).unwrap_err().to_string();
    assert!(error.contains("Line 13 of the map: unknown city \"Westfal\""), "{error}");
}

#[test]
fn the_manual_shows_the_small_map() {
    assert!(include_str!("../../../../docs/union-pacific-maps.md").contains(SMALL));
}

#[test]
fn plain_positions_are_fitted_to_the_canvas_and_names_keep_clear_of_sections() {
    let map = Map::parse(SMALL).unwrap();
    assert!(!map.is_geographic() && Map::built_in().is_geographic());
    assert_eq!(map.bounds(), [[0.0; 2], Map::CANVAS]);
    let city = |id| map.city(map.find_city(id).unwrap());
    let [north, east] = ["northgate", "eastport"].map(|id| city(id).position);
    assert!(
        ((east[0] - north[0]) / (east[1] - north[1]) - 16.0).abs() < 0.01
            && east[0] - north[0] > 1300.0
    );
    assert!(city("northgate").label.iter().all(|&offset| offset < 0.0));
    assert_eq!(city("westfall").label, [-40.0, 0.0]);
    let calgary = Map::parse(&Map::TEMPLATE.replace("lat = 47.50", "lat = 51.05")).unwrap();
    assert!(calgary.bounds()[0][1] < Map::project(51.05, -111.3)[1]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_mistyped_map_is_refused_on_one_of_its_lines_or_can_be_dealt(
        at in 0..SMALL.len(), length in 0..12_usize, typed in prop::sample::select(vec!["", "\"", "9", "é", "]", "{", "\n", "-", "x = 1,"]),
    ) {
        let text = format!("{}{typed}{}", &SMALL[..at], &SMALL[(at + length).min(SMALL.len())..]);
        match Map::parse(&text) {
            Ok(_) => prop_assert_eq!(Table::setup(2).option("map", text).deal().state().audit(), Ok(())),
            Err(error) => prop_assert!((1..=text.lines().count() + 1).contains(&error.line)),
        }
    }
}
