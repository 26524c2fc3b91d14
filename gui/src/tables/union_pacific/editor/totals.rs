//! A map's totals beside what is known of the printed board (U1.2, U2.1).

use parlour_framework::language::{all_of, sentences};
use parlour_framework::{Kind, tr, trc};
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

fn out_of(count: usize, wanted: usize) -> String {
    trc!("map editor", "{count} of {wanted}", count, wanted)
}

fn cities(map: &PartialMap) -> Total {
    Total {
        label: trc!("map editor", "Cities"),
        figure: out_of(map.cities.len(), CITIES),
        agrees: Some(map.cities.len() == CITIES),
        detail: tr!("The printed board has {count} cities.", count = CITIES),
    }
}

fn sections(map: &PartialMap) -> Total {
    let spaces: usize = map.sections.iter().map(|section| usize::from(section.spaces)).sum();
    let of_track = |track: Track| {
        let count = map.sections.iter().filter(|section| section.track == track).count();
        trc!("sections of a track type", "{count} {track}", count, track = track.name())
    };
    Total {
        label: trc!("map editor", "Sections"),
        figure: tr!("{sections}, with {spaces} spaces", sections = map.sections.len(), spaces),
        agrees: None,
        detail: tr!(
            "{counts}. The printed board's figures are not known to us, so count them on yours.",
            counts = all_of(Track::ALL.map(of_track))
        ),
    }
}

fn starts(map: &PartialMap) -> Total {
    let placed: usize = map.sections.iter().map(|section| section.starts.len()).sum();
    let differs = |company: Company| map.starts_of(company).count() != starting_trains(company);
    Total {
        label: trc!("map editor", "Starting trains"),
        figure: out_of(placed, STARTING_TRAINS),
        agrees: Some(!Company::all().any(differs)),
        detail: with_exceptions(
            tr!(
                "In the box El Paso & Rio Grande starts with two trains, and every other company with one."
            ),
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
        label: trc!("map editor", "Track types"),
        figure: tr!("{count} of {all} companies", count = alike, all = Company::COUNT),
        agrees: Some(alike == Company::COUNT),
        detail: with_exceptions(
            tr!(
                "In the box El Paso & Rio Grande has all four track types, Miami Southern has plain \
                 and black, and every other company has one to three."
            ),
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
    sentences([rule, &tr!("Here that is not so for {companies}.", companies = all_of(others))])
}
