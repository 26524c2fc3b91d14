//! Reading and checking a map's file. `data/map.toml` explains the format.

use parlour_framework::text::{quote, series};
use parlour_framework::{Bits, Kind};

use super::typed::{self, Field, MapError, Value, word};
use super::{Board, City, CityInfo, Graph, Map, Section, SectionInfo, layout};
use crate::{Company, Track};

pub(super) fn read(text: &str) -> Result<Board, MapError> {
    let tidy = typed::tidy(text);
    if tidy.trim().is_empty() {
        return Err(MapError { line: 1, cause: "the file is empty".into() });
    }
    // Curly quotes and long dashes may belong to a name, so they go only if they are in the way.
    let text = if typed::parse(&tidy).is_ok() { tidy } else { typed::straighten(&tidy) };
    let document = typed::parse(&text)?;
    let [name, cities, sections, companies] = Value::top(&text, &document)
        .fields("a map", ["name", "cities", "sections", "companies"])?;

    let mut reader = Reader::default();
    for city in at_most(cities, Map::MOST_CITIES, "cities")? {
        reader.add_city(city)?;
    }
    for section in at_most(sections, Map::MOST_SECTIONS, "sections")? {
        reader.add_section(section)?;
    }
    let charters = reader.companies(companies.required()?)?;
    reader.check_starting_trains(&charters)?;

    let Reader { mut graph, labels, starts, geographic, .. } = reader;
    if !geographic {
        layout::fit_to_canvas(&mut graph);
    }
    layout::place_labels(&mut graph, &labels);
    Ok(Board {
        name: name.given.map(Value::name).transpose()?.unwrap_or_default().to_owned(),
        graph,
        homes: charters.map(|charter| charter.home),
        tracks: charters.map(|charter| charter.tracks),
        starting_trains: starts.iter().map(|start| (start.company, start.section)).collect(),
        geographic,
    })
}

fn at_most<'a>(list: Field<'a>, most: usize, things: &str) -> Result<Vec<Value<'a>>, MapError> {
    let list = list.required()?;
    let items = list.items();
    match items.get(most) {
        Some(extra) => {
            Err(extra
                .fault(format!("the map has {} {things}, and the most is {most}", items.len())))
        }
        None if items.is_empty() => Err(list.fault(format!("the map has no {things}"))),
        None => Ok(items),
    }
}

/// A company's line of the file.
#[derive(Clone, Copy)]
struct Charter {
    home: City,
    tracks: Bits<Track>,
}

struct Start<'a> {
    company: Company,
    section: Section,
    typed: Value<'a>,
}

#[derive(Default)]
struct Reader<'a> {
    graph: Graph,
    geographic: bool,
    labels: Vec<Option<[f32; 2]>>,
    typed_cities: Vec<Value<'a>>,
    typed_sections: Vec<Value<'a>>,
    starts: Vec<Start<'a>>,
}

impl<'a> Reader<'a> {
    fn add_city(&mut self, typed: Value<'a>) -> Result<(), MapError> {
        let [id, name, lat, lon, x, y, label] =
            typed.fields("a city", ["id", "name", "lat", "lon", "x", "y", "label"])?;
        let name = name.given.or(id.given).map_or_else(|| name.required(), Ok)?;
        let id = id.given.unwrap_or(name);
        let words = [word(id.name()?), word(name.name()?)];
        for (word, value) in words.iter().zip([id, name]) {
            if word.is_empty() {
                return Err(value.must_be("a name with a letter or a digit"));
            }
            if let Some(earlier) = self.find(word) {
                let line = self.typed_cities[earlier.index()].line();
                return Err(value.fault(format!(
                    "the city {} is already on line {line}",
                    quote(value.name()?)
                )));
            }
        }
        let position = self.position(typed, [lat, lon], [x, y])?;
        if let Some(other) = self.graph.node_weights().find(|other| other.position == position) {
            return Err(typed.fault(format!(
                "{} is at the same place as {}",
                name.name()?,
                other.name
            )));
        }
        let offset = |label: Value<'_>| match label.items()[..] {
            [right, down] => Ok([right.number()?, down.number()?]),
            _ => Err(label.must_be("two numbers such as [30, -18]")),
        };
        self.labels.push(label.given.map(offset).transpose()?);
        self.typed_cities.push(typed);
        let [id, _] = words;
        self.graph.add_node(CityInfo {
            id,
            name: name.name()?.to_owned(),
            position,
            label: [0.0; 2],
        });
        Ok(())
    }

    fn position(
        &mut self,
        typed: Value<'_>,
        [lat, lon]: [Field<'_>; 2],
        [x, y]: [Field<'_>; 2],
    ) -> Result<[f32; 2], MapError> {
        let (geographic, plain) =
            (lat.given.or(lon.given).is_some(), x.given.or(y.given).is_some());
        if geographic == plain {
            return Err(typed.fault("a city needs either \"lat\" and \"lon\", or \"x\" and \"y\""));
        }
        if self.typed_cities.is_empty() {
            self.geographic = geographic;
        } else if self.geographic != geographic {
            let keys = if self.geographic { "\"lat\" and \"lon\"" } else { "\"x\" and \"y\"" };
            return Err(typed.fault(format!("the first city has {keys}, so every city needs them")));
        }
        if plain {
            return Ok([x.required()?.number()?, y.required()?.number()?]);
        }
        let degrees = |field: Field<'_>, low: f32, high: f32| {
            let value = field.required()?;
            let range =
                || format!("in North America, from {low} to {high} (elsewhere, use x and y)");
            Some(value.number()?)
                .filter(|degrees| (low..=high).contains(degrees))
                .ok_or_else(|| value.must_be(range()))
        };
        Ok(Map::project(degrees(lat, 14.0, 60.0)?, degrees(lon, -135.0, -52.0)?))
    }

    fn find(&self, wanted: &str) -> Option<City> {
        let named = |city: &CityInfo| city.id == wanted || word(&city.name) == wanted;
        self.graph.node_weights().position(named).map(|index| City(index as u8))
    }

    fn city(&self, typed: Value<'_>) -> Result<City, MapError> {
        let name = typed.name()?;
        let unknown = || {
            typed.fault(format!("unknown city {}: it is not in the list of cities", quote(name)))
        };
        self.find(&word(name)).ok_or_else(unknown)
    }

    fn name(&self, city: City) -> &str {
        &self.graph[city.node()].name
    }

    fn add_section(&mut self, typed: Value<'a>) -> Result<(), MapError> {
        let [a, b, track_type, spaces, start] =
            typed.fields("a section", ["a", "b", "track", "spaces", "start"])?;
        let (a, b) = (self.city(a.required()?)?, self.city(b.required()?)?);
        if a == b {
            return Err(typed.fault(format!("a section cannot join {} to itself", self.name(a))));
        }
        if let Some(earlier) = self.graph.find_edge(a.node(), b.node()) {
            let (a, b, line) =
                (self.name(a), self.name(b), self.typed_sections[earlier.index()].line());
            return Err(
                typed.fault(format!("the section {a}–{b} is listed twice, first on line {line}"))
            );
        }
        let typed_spaces = spaces.required()?;
        let spaces = (1..=4).find(|&spaces| typed_spaces.number() == Ok(f32::from(spaces)));
        let spaces: u8 =
            spaces.ok_or_else(|| typed_spaces.must_be("a whole number from 1 to 4"))?;
        let info = SectionInfo { ends: [a, b], track: track(track_type.required()?)?, spaces };
        let section = Section::of(self.graph.add_edge(a.node(), b.node(), info));
        self.typed_sections.push(typed);

        let mut starting = Bits::EMPTY;
        for typed in start.given.map(Value::items).unwrap_or_default() {
            if typed.name()?.is_empty() {
                continue;
            }
            let company = company(typed.name()?, typed)?;
            if starting.contains(company) {
                return Err(typed
                    .fault(format!("{} has two starting trains on one section", company.name())));
            }
            starting.insert(company);
            if starting.len() > spaces.into() {
                return Err(typed.fault("the section has more starting trains than spaces"));
            }
            self.starts.push(Start { company, section, typed });
        }
        Ok(())
    }

    fn companies(&self, typed: Value<'_>) -> Result<[Charter; Company::COUNT], MapError> {
        let mut charters = [Charter { home: City(0), tracks: Bits::EMPTY }; Company::COUNT];
        let mut missing = Bits::<Company>::ALL;
        for entry in typed.entries()? {
            let company = company(entry.key, entry)?;
            if !missing.contains(company) {
                return Err(entry.fault(format!("{} is listed twice", company.name())));
            }
            missing.remove(company);
            let [home, tracks] = entry.fields("a company", ["home", "tracks"])?;
            let tracks = tracks
                .required()?
                .items()
                .into_iter()
                .map(track)
                .collect::<Result<Bits<_>, _>>()?;
            if tracks.is_empty() {
                return Err(
                    entry.fault(format!("{} needs at least one track type", company.name()))
                );
            }
            charters[company] = Charter { home: self.city(home.required()?)?, tracks };
        }
        if missing.is_empty() {
            return Ok(charters);
        }
        Err(typed.fault(format!(
            "all ten companies are needed. Missing: {}",
            series(missing.iter(), "and")
        )))
    }

    /// Each must be one that its company could have built (U5.2b, U5.2e, U5.2f).
    fn check_starting_trains(&self, charters: &[Charter; Company::COUNT]) -> Result<(), MapError> {
        let mut placed = [0; Company::COUNT];
        for &Start { company, section, typed } in &self.starts {
            let (name, Charter { home, tracks }) = (company.name(), charters[company]);
            let track = self.graph.raw_edges()[section.index()].weight.track;
            if !tracks.contains(track) {
                let permitted = series(tracks.iter(), "and");
                return Err(typed.fault(format!(
                    "the starting train of {name} is on {track} track, which is forbidden to it: it may use {permitted}"
                )));
            }
            let own = self.starts.iter().filter(|start| start.company == company);
            let network = own.map(|start| start.section).collect();
            if !super::touching(&self.graph, home, network).contains(section) {
                let home = self.name(home);
                return Err(typed.fault(format!(
                    "the starting train of {name} is away from its main station, {home}"
                )));
            }
            placed[company] += 1;
            if placed[company] > company.trains() {
                return Err(typed.fault(format!("{name} has only {} trains", company.trains())));
            }
        }
        Ok(())
    }
}

fn track(typed: Value<'_>) -> Result<Track, MapError> {
    let wanted = word(typed.name()?);
    Track::all()
        .find(|track| track.id() == wanted)
        .ok_or_else(|| typed.must_be(series(Track::ALL, "or")))
}

/// The company with that id or name.
fn company(name: &str, typed: Value<'_>) -> Result<Company, MapError> {
    let wanted = word(name);
    let found =
        Company::all().find(|company| company.id() == wanted || word(company.name()) == wanted);
    let known = || series(Company::ALL, "and");
    found.ok_or_else(|| {
        typed.fault(format!("unknown company {}. The companies are {}", quote(name), known()))
    })
}
