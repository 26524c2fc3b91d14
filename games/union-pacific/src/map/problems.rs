//! The rules that a map must keep, for the file's reader and the editor alike.
#![allow(missing_docs, reason = "it is no part of the promised interface")]

use parlour_framework::language::all_of;
use parlour_framework::text::quote;
use parlour_framework::tr;

use super::partial::PartialMap;
use super::spelling::word;
use crate::{Company, Track};

/// A part of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The list of cities as a whole.
    Cities,
    /// The list of sections as a whole.
    Sections,
    City(usize),
    Section(usize),
    /// The company's starting train on the section with that index.
    Start(usize, Company),
    Company(Company),
}

/// Something that is wrong with a map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub part: Part,
    /// A sentence, without its capital and its full stop.
    pub cause: String,
    /// The earlier part that this one repeats.
    pub repeats: Option<Part>,
}

impl Part {
    fn has(self, cause: impl Into<String>) -> Problem {
        Problem { part: self, cause: cause.into(), repeats: None }
    }
}

impl PartialMap {
    /// All that keeps the map from being played on, in the order of its file.
    pub fn problems(&self) -> Vec<Problem> {
        let mut found = Vec::new();
        self.check_cities(&mut found);
        self.check_sections(&mut found);
        self.check_companies(&mut found);
        for company in Company::ALL {
            self.check_starting_trains(company, &mut found);
        }
        found
    }

    /// What the rules allow, but is more likely a slip than meant.
    pub fn doubts(&self) -> Vec<Problem> {
        let mut found = Vec::new();
        let sections_at =
            |city| self.sections.iter().filter(move |section| section.ends.contains(&city));
        if let Some(first) = self.sections.first() {
            let network = self.reached(first.ends[0], |_| true);
            let cut_off = (0..self.cities.len()).filter(|&city| !network[city]);
            let (alone, elsewhere): (Vec<_>, Vec<_>) =
                cut_off.partition(|&city| sections_at(city).next().is_none());
            for city in alone {
                found.push(
                    Part::City(city)
                        .has(tr!("{city} has no section", city = self.cities[city].name)),
                );
            }
            if let Some(&city) = elsewhere.first() {
                let [here, there] = [city, first.ends[0]].map(|city| &self.cities[city].name);
                let cause = tr!("no line leads from {here} to {there}", here, there);
                found.push(Part::City(city).has(cause));
            }
        }
        for company in Company::ALL {
            let tracks = self.companies[company].tracks;
            if let Some(home) = self.companies[company].home
                && !tracks.is_empty()
                && !sections_at(home).any(|section| tracks.contains(section.track))
            {
                let cause = tr!(
                    "{company} can never build: {city} has none of its track types",
                    company = company.name(),
                    city = self.cities[home].name
                );
                found.push(Part::Company(company).has(cause));
            }
        }
        found
    }

    fn check_cities(&self, found: &mut Vec<Problem>) {
        if self.cities.is_empty() {
            found.push(Part::Cities.has(tr!("the map has no cities")));
        }
        let words: Vec<[String; 2]> =
            self.cities.iter().map(|city| [word(city.id_or_name()), word(&city.name)]).collect();
        for (at, city) in self.cities.iter().enumerate() {
            let part = Part::City(at);
            for (word, typed) in words[at].iter().zip([city.id_or_name(), &city.name]) {
                if typed.trim().is_empty() {
                    found.push(part.has(tr!("a city has no name")));
                    break;
                }
                if word.is_empty() {
                    let cause = tr!(
                        "a city's name needs a letter or a digit, unlike {name}",
                        name = quote(typed)
                    );
                    found.push(part.has(cause));
                    break;
                }
                if let Some(earlier) = words[..at].iter().position(|other| other.contains(word)) {
                    let problem =
                        part.has(tr!("the city {name} is listed twice", name = quote(typed)));
                    found.push(Problem { repeats: Some(Part::City(earlier)), ..problem });
                    break;
                }
            }
            if let Some(other) =
                self.cities[..at].iter().find(|other| other.position == city.position)
            {
                let (city, other) = (&city.name, &other.name);
                found.push(part.has(tr!("{city} is at the same place as {other}", city, other)));
            }
        }
    }

    fn check_sections(&self, found: &mut Vec<Problem>) {
        if self.sections.is_empty() {
            found.push(Part::Sections.has(tr!("the map has no sections")));
        }
        for (at, section) in self.sections.iter().enumerate() {
            let (part, [a, b]) = (Part::Section(at), section.ends);
            if a == b {
                let city = &self.cities[a].name;
                found.push(part.has(tr!("a section cannot join {city} to itself", city)));
            }
            if let Some(earlier) = self.between(a, b).filter(|&first| first < at) {
                let name = self.section_name(at);
                let problem = part.has(tr!("the section {name} is listed twice", name));
                found.push(Problem { repeats: Some(Part::Section(earlier)), ..problem });
            }
            let starts = &section.starts;
            if let Some(again) =
                (1..starts.len()).find(|&next| starts[..next].contains(&starts[next]))
            {
                let company = starts[again].name();
                let cause = tr!("{company} has two starting trains on one section", company);
                found.push(part.has(cause));
            } else if starts.len() > section.spaces.into() {
                let section = self.section_name(at);
                let cause = tr!("{section} has more starting trains than spaces", section);
                found.push(part.has(cause));
            }
        }
    }

    fn check_companies(&self, found: &mut Vec<Problem>) {
        for company in Company::ALL {
            let (own, name) = (self.companies[company], company.name());
            let cause = match (own.home, own.tracks.len()) {
                (None, 0) => tr!(
                    "{company} needs a main station and at least one track type",
                    company = name
                ),
                (None, _) => tr!("{company} needs a main station", company = name),
                (_, 0) => tr!("{company} needs at least one track type", company = name),
                _ => continue,
            };
            found.push(Part::Company(company).has(cause));
        }
    }

    /// Each must be one that its company could have built (U5.2b, U5.2e, U5.2f).
    fn check_starting_trains(&self, company: Company, found: &mut Vec<Problem>) {
        let (name, tracks) = (company.name(), self.companies[company].tracks);
        let network = self.companies[company]
            .home
            .map(|home| (home, self.reached(home, |section| section.starts.contains(&company))));
        for (placed, at) in self.starts_of(company).enumerate() {
            let (part, section) = (Part::Start(at, company), &self.sections[at]);
            if !tracks.is_empty() && !tracks.contains(section.track) {
                found.push(part.has(tr!(
                    "the starting train of {company} is on {track} track, which is forbidden to it: it may use {tracks}",
                    company = name,
                    track = section.track.name(),
                    tracks = all_of(tracks.iter().map(Track::name))
                )));
            }
            if let Some((home, network)) = &network
                && !network[section.ends[0]]
            {
                let cause = tr!(
                    "the starting train of {company} is away from its main station, {city}",
                    company = name,
                    city = self.cities[*home].name
                );
                found.push(part.has(cause));
            }
            if placed == usize::from(company.trains()) {
                let cause =
                    tr!("{company} has only {count} trains", company = name, count = placed);
                found.push(part.has(cause));
            }
        }
    }
}
