//! A map's totals beside what is known of the printed board (U1.2, U2.1).

use parlour_framework::Kind;
use parlour_framework::text::series;
use union_pacific::editing::PartialMap;
use union_pacific::{Company, Track};

const CITIES: usize = 40;
const STARTING_TRAINS: usize = 11;
/// The rulebook names the track types of these two, and gives each of the others up to three.
pub const KNOWN_TRACKS: [(Company, &[Track]); 2] =
    [(Company::ElPaso, &Track::ALL), (Company::Miami, &[Track::Plain, Track::Black])];

pub struct Total {
    pub label: &'static str,
    pub figure: String,
    /// Whether it is as in the box, if that is known.
    pub agrees: Option<bool>,
    pub detail: String,
}

pub fn starting_trains(company: Company) -> usize {
    if company == Company::ElPaso { 2 } else { 1 }
}

pub fn of(map: &PartialMap) -> [Total; 4] {
    [cities(map), sections(map), starts(map), tracks(map)]
}

fn cities(map: &PartialMap) -> Total {
    Total {
        label: "Cities",
        figure: format!("{} of {CITIES}", map.cities.len()),
        agrees: Some(map.cities.len() == CITIES),
        detail: format!("The printed board has {CITIES} cities."),
    }
}

fn sections(map: &PartialMap) -> Total {
    let spaces: usize = map.sections.iter().map(|section| usize::from(section.spaces)).sum();
    let of_track = |track: Track| {
        format!("{} {track}", map.sections.iter().filter(|section| section.track == track).count())
    };
    Total {
        label: "Sections",
        figure: format!("{}, with {spaces} spaces", map.sections.len()),
        agrees: None,
        detail: format!(
            "{}. The printed board's figures are not known to us, so count them on yours.",
            series(Track::ALL.map(of_track), "and")
        ),
    }
}

fn starts(map: &PartialMap) -> Total {
    let placed: usize = map.sections.iter().map(|section| section.starts.len()).sum();
    let differs = |company: Company| map.starts_of(company).count() != starting_trains(company);
    Total {
        label: "Starting trains",
        figure: format!("{placed} of {STARTING_TRAINS}"),
        agrees: Some(!Company::all().any(differs)),
        detail: with_exceptions(
            "In the box El Paso & Rio Grande starts with two trains, and every other company with one.",
            differs,
        ),
    }
}

fn tracks(map: &PartialMap) -> Total {
    let differs = |company: Company| {
        let tracks = map.companies[company].tracks;
        match KNOWN_TRACKS.iter().find(|(known, _)| *known == company) {
            Some((_, known)) => tracks != known.iter().copied().collect(),
            None => !(1..=3).contains(&tracks.len()),
        }
    };
    let alike = Company::all().filter(|&company| !differs(company)).count();
    Total {
        label: "Track types",
        figure: format!("{alike} of {} companies", Company::COUNT),
        agrees: Some(alike == Company::COUNT),
        detail: with_exceptions(
            "In the box El Paso & Rio Grande has all four track types, Miami Southern has plain and \
             black, and every other company has one to three.",
            differs,
        ),
    }
}

fn with_exceptions(rule: &str, differs: impl Fn(Company) -> bool) -> String {
    let others: Vec<&str> =
        Company::all().filter(|&company| differs(company)).map(Company::name).collect();
    if others.is_empty() {
        return rule.to_owned();
    }
    format!("{rule} Here that is not so for {}.", series(others, "and"))
}
