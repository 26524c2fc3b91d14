//! The rules that a map must keep, for the file's reader and the editor alike.
#![allow(missing_docs, reason = "it is no part of the promised interface")]

use parlour_framework::text::{quote, series};

use super::partial::PartialMap;
use super::spelling::word;
use crate::Company;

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
                    Part::City(city).has(format!("{} has no section", self.cities[city].name)),
                );
            }
            if let Some(&city) = elsewhere.first() {
                let [here, there] = [city, first.ends[0]].map(|city| &self.cities[city].name);
                found.push(Part::City(city).has(format!("no line leads from {here} to {there}")));
            }
        }
        for company in Company::ALL {
            let tracks = self.companies[company].tracks;
            if let Some(home) = self.companies[company].home
                && !tracks.is_empty()
                && !sections_at(home).any(|section| tracks.contains(section.track))
            {
                let (name, home) = (company.name(), &self.cities[home].name);
                let cause = format!("{name} can never build: {home} has none of its track types");
                found.push(Part::Company(company).has(cause));
            }
        }
        found
    }

    fn check_cities(&self, found: &mut Vec<Problem>) {
        if self.cities.is_empty() {
            found.push(Part::Cities.has("the map has no cities"));
        }
        let words: Vec<[String; 2]> =
            self.cities.iter().map(|city| [word(city.id_or_name()), word(&city.name)]).collect();
        for (at, city) in self.cities.iter().enumerate() {
            let part = Part::City(at);
            for (word, typed) in words[at].iter().zip([city.id_or_name(), &city.name]) {
                if typed.trim().is_empty() {
                    found.push(part.has("a city has no name"));
                    break;
                }
                if word.is_empty() {
                    let cause =
                        format!("a city's name needs a letter or a digit, unlike {}", quote(typed));
                    found.push(part.has(cause));
                    break;
                }
                if let Some(earlier) = words[..at].iter().position(|other| other.contains(word)) {
                    let problem = part.has(format!("the city {} is listed twice", quote(typed)));
                    found.push(Problem { repeats: Some(Part::City(earlier)), ..problem });
                    break;
                }
            }
            if let Some(other) =
                self.cities[..at].iter().find(|other| other.position == city.position)
            {
                found.push(
                    part.has(format!("{} is at the same place as {}", city.name, other.name)),
                );
            }
        }
    }

    fn check_sections(&self, found: &mut Vec<Problem>) {
        if self.sections.is_empty() {
            found.push(Part::Sections.has("the map has no sections"));
        }
        for (at, section) in self.sections.iter().enumerate() {
            let (part, [a, b]) = (Part::Section(at), section.ends);
            if a == b {
                found.push(
                    part.has(format!("a section cannot join {} to itself", self.cities[a].name)),
                );
            }
            if let Some(earlier) = self.between(a, b).filter(|&first| first < at) {
                let problem =
                    part.has(format!("the section {} is listed twice", self.section_name(at)));
                found.push(Problem { repeats: Some(Part::Section(earlier)), ..problem });
            }
            let starts = &section.starts;
            if let Some(again) =
                (1..starts.len()).find(|&next| starts[..next].contains(&starts[next]))
            {
                let name = starts[again].name();
                found.push(part.has(format!("{name} has two starting trains on one section")));
            } else if starts.len() > section.spaces.into() {
                let name = self.section_name(at);
                found.push(part.has(format!("{name} has more starting trains than spaces")));
            }
        }
    }

    fn check_companies(&self, found: &mut Vec<Problem>) {
        for company in Company::ALL {
            let needs = match (self.companies[company].home, self.companies[company].tracks.len()) {
                (None, 0) => "a main station and at least one track type",
                (None, _) => "a main station",
                (_, 0) => "at least one track type",
                _ => continue,
            };
            found.push(Part::Company(company).has(format!("{} needs {needs}", company.name())));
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
                found.push(part.has(format!(
                    "the starting train of {name} is on {} track, which is forbidden to it: it may use {}",
                    section.track,
                    series(tracks.iter(), "and")
                )));
            }
            if let Some((home, network)) = &network
                && !network[section.ends[0]]
            {
                let home = &self.cities[*home].name;
                let cause =
                    format!("the starting train of {name} is away from its main station, {home}");
                found.push(part.has(cause));
            }
            if placed == usize::from(company.trains()) {
                found.push(part.has(format!("{name} has only {} trains", company.trains())));
            }
        }
    }
}
