//! Map files: the spellings of names, and the line that a slip of syntax is blamed on.

use parlour_framework::{AnyMatch, Match, Record};

use super::maps::{SMALL, meaning};
use crate::{Company, Map, UnionPacific};

/// The small map with Westfall listed under one name and referred to by another.
fn renamed(listed: &str, referred: &str) -> String {
    SMALL.replacen("Westfall", listed, 1).replace("Westfall", referred)
}

#[test]
fn a_company_may_be_named_by_its_card_code_or_its_colour() {
    for company in Company::ALL {
        let share = company.share();
        for spelling in [share.mark(), share.colour(), &company.name().replace('&', "and")] {
            let text = Map::TEMPLATE
                .replace(&format!("\"{company}\""), &format!("\"{spelling}\""))
                .replace(&format!("\n{company} = "), &format!("\n\"{spelling}\" = "));
            assert_ne!(text, Map::TEMPLATE);
            assert_eq!(meaning(&text), meaning(Map::TEMPLATE), "{spelling}");
        }
    }
}

#[test]
fn spellings_that_look_alike_are_one_city() {
    let mixed = include_str!("../../tests/faults/nfdmix.toml");
    assert_eq!(meaning(mixed), meaning(&SMALL.replace("Westfall", "Montréal")));
    for (clean, other) in [
        ("Montréal", "MONTRE\u{301}AL"),
        ("Huế", "Hue\u{302}\u{301}"),
        ("ながの", "なか\u{3099}の"),
        ("한", "\u{1112}\u{1161}\u{11ab}"),
        ("Westende", "West\u{ad}ende\u{200e}"),
        ("izmir", "İzmir"),
    ] {
        let expected = meaning(&renamed(clean, clean));
        assert_eq!(meaning(&renamed(clean, other)), expected, "{clean}");
        assert_eq!(meaning(&renamed(other, clean)), expected, "{clean}");
    }
}

#[test]
fn names_that_differ_in_a_mark_are_two_cities() {
    let thai = include_str!("../../tests/faults/thai.toml");
    let hindi = SMALL.replace("Eastport", "जगत").replace("Westfall", "जगत्");
    let accent = SMALL.replace("Eastport", "Pará").replace("Westfall", "Para");
    for text in [thai, &hindi, &accent.replace('á', "a\u{301}")] {
        let map = Map::parse(text).unwrap();
        let homes = [Company::Billings, Company::Denver].map(|company| map.home(company));
        assert_eq!(homes.map(|city| city.index()), [1, 3]);
        assert_eq!(homes.map(|city| map.find_city(&map.city(city).id)), homes.map(Some));
    }
}

#[test]
fn a_record_from_when_marks_were_punctuation_still_opens() {
    for (listed, referred, id) in [
        ("Montre\u{301}al", "Montre\u{301}al", "montre_al"),
        ("दिल्ली", "दिल्ली", "दिल_ली"),
        ("Bogota\u{301}", "Bogota", "bogota"),
    ] {
        let mut table = super::situation::Table::setup(2).stack("tracks", "white").deal();
        let mut record: Record = table.game().record();
        record.setup.insert("map".into(), renamed(listed, referred).into());
        let build = format!("build ww northgate-{id} card=white take=deck");
        record.moves = vec!["open up".into(), "open up".into(), build];
        assert_eq!(Match::<UnionPacific>::open(&record).unwrap().move_count(), 3);
    }
}

#[test]
fn another_languages_comment_is_blamed_on_its_own_line() {
    let error = Map::parse(include_str!("../../tests/faults/slashcomment.toml")).unwrap_err();
    assert!(error.line == 3 && error.cause.contains("must begin with #"), "{error}");
    for comment in ["// mine", "/* mine */", "-- mine"] {
        for at in 0..SMALL.lines().count() {
            let mut lines: Vec<String> = SMALL.lines().map(str::to_owned).collect();
            lines[at] += &format!(" {comment}");
            let error = Map::parse(&lines.join("\n")).unwrap_err();
            assert!(error.line == at + 1 && error.cause.contains("begin with #"), "{at}: {error}");
        }
    }
}

#[test]
fn a_dropped_quote_comma_or_bracket_is_blamed_on_its_own_line() {
    let mut wrong = Vec::new();
    for (at, _) in SMALL.match_indices(['"', ',', '{', '}', '[', ']', '=']) {
        let Err(error) = Map::parse(&format!("{}{}", &SMALL[..at], &SMALL[at + 1..])) else {
            continue;
        };
        // A list's closing bracket leaves its line empty, so the list's last line is named.
        let line = SMALL[..at].split('\n').count() - usize::from(SMALL[..=at].ends_with("\n]"));
        if error.line != line {
            wrong.push(format!("{} on line {line}: {error}", &SMALL[at..=at]));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}
