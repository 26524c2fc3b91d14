//! Reading a map's file. `data/map.toml` explains the format.

use parlour_framework::language::{all_of, any_of};
use parlour_framework::text::quote;
use parlour_framework::{Kind, tr};

use super::partial::{
    LATITUDES, LONGITUDES, PartialCity, PartialCompany, PartialMap, PartialSection,
};
use super::problems::Part;
use super::spelling::{former_word, word};
use super::typed::{self, Field, MapError, Value};
use super::{Map, layout};
use crate::{Company, Track};

/// The map of a file that has no problems.
pub(super) fn read(text: &str) -> Result<PartialMap, MapError> {
    read_with(text, |reader| reader.check())
}

impl PartialMap {
    /// Reads a map's file to work on it. It may lack its sections or companies, and have
    /// [problems](Self::problems). Its cities are brought onto the [canvas](Map::CANVAS).
    ///
    /// # Errors
    ///
    /// If something in the file has no meaning, such as a misspelt key or an unknown city.
    pub fn parse(text: &str) -> Result<Self, MapError> {
        let mut map = read_with(text, |_| Ok(()))?;
        if !map.geographic {
            layout::fit_to_canvas(&mut map.cities);
        }
        for section in &mut map.sections {
            section.starts.truncate(Company::COUNT);
        }
        Ok(map)
    }
}

fn read_with(
    text: &str,
    check: impl FnOnce(&Reader<'_>) -> Result<(), MapError>,
) -> Result<PartialMap, MapError> {
    let tidy = typed::tidy(text);
    if tidy.trim().is_empty() {
        return Err(MapError { line: 1, cause: tr!("the file is empty").into() });
    }
    // Curly quotes and long dashes may belong to a name, so they go only if they are in the way.
    let text = if typed::parse(&tidy).is_ok() { tidy } else { typed::straighten(&tidy) };
    let document = typed::parse(&text)?;
    let [name, cities, sections, companies] = Value::top(&text, &document)
        .fields(tr!("a map"), ["name", "cities", "sections", "companies"])?;

    let mut reader = Reader::new([cities, sections, companies]);
    reader.map.name = name.given.map(Value::name).transpose()?.unwrap_or_default().to_owned();
    cities.required()?;
    let excess =
        |count, most| tr!("the map has {count} cities, and the most is {most}", count, most);
    for city in at_most(cities, Map::MOST_CITIES, excess)? {
        reader.add_city(city)?;
    }
    // A faulty city is the true cause of the sections that cannot find it.
    let rest = reader.add_sections_and_companies(sections, companies);
    rest.map_err(|error| reader.faulty_city().unwrap_or(error))?;
    check(&reader)?;
    Ok(reader.map)
}

/// `excess` words the fault, from the list's length and `most`.
fn at_most<'a>(
    list: Field<'a>,
    most: usize,
    excess: fn(usize, usize) -> String,
) -> Result<Vec<Value<'a>>, MapError> {
    let items = list.given.map(Value::items).unwrap_or_default();
    match items.get(most) {
        Some(extra) => Err(extra.fault(excess(items.len(), most))),
        None => Ok(items),
    }
}

/// A map being read, and where in the file each of its parts is.
struct Reader<'a> {
    map: PartialMap,
    /// Each city's id and name, as [`word`]s and as [`former_word`]s.
    words: Vec<[String; 2]>,
    former_words: Vec<[String; 2]>,
    /// The keys `cities`, `sections` and `companies`.
    lists: [Field<'a>; 3],
    typed: Vec<(Part, Value<'a>)>,
}

impl<'a> Reader<'a> {
    fn new(lists: [Field<'a>; 3]) -> Self {
        let whole = [Part::Cities, Part::Sections].into_iter().zip(lists);
        Self {
            map: PartialMap::default(),
            words: Vec::new(),
            former_words: Vec::new(),
            lists,
            typed: whole.filter_map(|(part, list)| Some((part, list.given?))).collect(),
        }
    }

    fn line(&self, part: Part) -> Option<usize> {
        self.typed.iter().find(|(found, _)| *found == part).map(|(_, typed)| typed.line())
    }

    fn check(&self) -> Result<(), MapError> {
        let [_, sections, companies] = self.lists;
        sections.required()?;
        let companies = companies.required()?;
        if let Some(error) = self.first_problem(|part| self.line(part).is_some()) {
            return Err(error);
        }
        let missing = Company::all().filter(|&company| self.line(Part::Company(company)).is_none());
        match all_of(missing) {
            missing if missing.is_empty() => Ok(()),
            missing => {
                Err(companies
                    .fault(tr!("all ten companies are needed. Missing: {missing}", missing)))
            }
        }
    }

    fn faulty_city(&self) -> Option<MapError> {
        self.first_problem(|part| matches!(part, Part::Cities | Part::City(_)))
    }

    fn first_problem(&self, among: impl Fn(Part) -> bool) -> Option<MapError> {
        let problem = self.map.problems().into_iter().find(|problem| among(problem.part))?;
        let cause = match (problem.repeats, problem.repeats.and_then(|first| self.line(first))) {
            (Some(Part::City(_)), Some(line)) => {
                tr!("{problem}: it is already on line {line}", problem = problem.cause, line)
            }
            (_, Some(line)) => {
                tr!("{problem}, first on line {line}", problem = problem.cause, line)
            }
            _ => problem.cause,
        };
        Some(MapError { line: self.line(problem.part)?, cause })
    }

    fn add_city(&mut self, typed: Value<'a>) -> Result<(), MapError> {
        let [id, name, lat, lon, x, y, label] =
            typed.fields(tr!("a city"), ["id", "name", "lat", "lon", "x", "y", "label"])?;
        let offset = |label: Value<'_>| match label.items()[..] {
            [right, down] => Ok([right.number()?, down.number()?]),
            _ => Err(label.must_be(tr!("two numbers such as [30, -18]"))),
        };
        let city = PartialCity {
            name: name.given.or(id.given).map_or_else(|| name.required(), Ok)?.name()?.to_owned(),
            id: id.given.map(Value::name).transpose()?.map(str::to_owned),
            position: self.position(typed, [lat, lon], [x, y])?,
            label: label.given.map(offset).transpose()?,
        };
        let spellings = [city.id_or_name(), &city.name];
        self.words.push(spellings.map(word));
        self.former_words.push(spellings.map(former_word));
        self.typed.push((Part::City(self.map.cities.len()), typed));
        self.map.cities.push(city);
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
            return Err(
                typed.fault(tr!("a city needs either \"lat\" and \"lon\", or \"x\" and \"y\""))
            );
        }
        if self.map.cities.is_empty() {
            self.map.geographic = geographic;
        } else if self.map.geographic != geographic {
            let keys = if self.map.geographic {
                tr!("\"lat\" and \"lon\"")
            } else {
                tr!("\"x\" and \"y\"")
            };
            return Err(
                typed.fault(tr!("the first city has {keys}, so every city needs them", keys))
            );
        }
        if plain {
            return Ok([x.required()?.number()?, y.required()?.number()?]);
        }
        let degrees = |field: Field<'_>, [low, high]: [f32; 2]| {
            let value = field.required()?;
            let range = || {
                tr!("in North America, from {low} to {high} (elsewhere, use x and y)", low, high)
            };
            Some(value.number()?)
                .filter(|degrees| (low..=high).contains(degrees))
                .ok_or_else(|| value.must_be(range()))
        };
        Ok(Map::project(degrees(lat, LATITUDES)?, degrees(lon, LONGITUDES)?))
    }

    /// The one city that differs from the name only in its marks. Stored maps may rely on that.
    fn find_loosely(&self, name: &str) -> Option<usize> {
        let wanted = former_word(name);
        let mut found = spelt(&self.former_words, &wanted);
        found.next().filter(|_| found.next().is_none())
    }

    fn city(&self, typed: Value<'_>) -> Result<usize, MapError> {
        let name = typed.name()?;
        let unknown = || {
            typed.fault(tr!(
                "unknown city {name}: it is not in the list of cities",
                name = quote(name)
            ))
        };
        let found = spelt(&self.words, &word(name)).next();
        found.or_else(|| self.find_loosely(name)).ok_or_else(unknown)
    }

    fn add_sections_and_companies(
        &mut self,
        sections: Field<'a>,
        companies: Field<'a>,
    ) -> Result<(), MapError> {
        let excess =
            |count, most| tr!("the map has {count} sections, and the most is {most}", count, most);
        for section in at_most(sections, Map::MOST_SECTIONS, excess)? {
            self.add_section(section)?;
        }
        for company in companies.given.map(Value::entries).transpose()?.unwrap_or_default() {
            self.add_company(company)?;
        }
        Ok(())
    }

    fn add_section(&mut self, typed: Value<'a>) -> Result<(), MapError> {
        let [a, b, track_type, spaces, start] =
            typed.fields(tr!("a section"), ["a", "b", "track", "spaces", "start"])?;
        let ends = [self.city(a.required()?)?, self.city(b.required()?)?];
        let typed_spaces = spaces.required()?;
        let spaces = (1..=PartialMap::MOST_SPACES)
            .find(|&spaces| typed_spaces.number().is_ok_and(|typed| typed == f32::from(spaces)))
            .ok_or_else(|| typed_spaces.must_be(tr!("a whole number from 1 to 4")))?;
        let track = track(track_type.required()?)?;

        let at = self.map.sections.len();
        let mut starts = Vec::new();
        for typed in start.given.map(Value::items).unwrap_or_default() {
            // With one more than there are companies, the list is sure to be refused.
            if !typed.name()?.is_empty() && starts.len() <= Company::COUNT {
                let company = company(typed.name()?, typed)?;
                self.typed.push((Part::Start(at, company), typed));
                starts.push(company);
            }
        }
        self.typed.push((Part::Section(at), typed));
        self.map.sections.push(PartialSection { ends, track, spaces, starts });
        Ok(())
    }

    fn add_company(&mut self, typed: Value<'a>) -> Result<(), MapError> {
        let company = company(typed.key, typed)?;
        if self.line(Part::Company(company)).is_some() {
            return Err(typed.fault(tr!("{company} is listed twice", company = company.name())));
        }
        let [home, tracks] = typed.fields(tr!("a company"), ["home", "tracks"])?;
        let tracks = tracks.given.map(Value::items).unwrap_or_default();
        self.map.companies[company] = PartialCompany {
            tracks: tracks.into_iter().map(track).collect::<Result<_, _>>()?,
            home: home.given.map(|home| self.city(home)).transpose()?,
        };
        self.typed.push((Part::Company(company), typed));
        Ok(())
    }
}

/// The cities that have the word for their id or their name.
fn spelt(words: &[[String; 2]], wanted: &str) -> impl Iterator<Item = usize> {
    (0..words.len()).filter(move |&city| words[city].iter().any(|word| word == wanted))
}

fn track(typed: Value<'_>) -> Result<Track, MapError> {
    let wanted = word(typed.name()?);
    Track::all().find(|track| track.id() == wanted).ok_or_else(|| typed.must_be(any_of(Track::ALL)))
}

/// The company with that id, name or colour, or with that code on its cards.
fn company(name: &str, typed: Value<'_>) -> Result<Company, MapError> {
    let wanted = word(name).replace("_and_", "_").replace("gray", "grey");
    let found = Company::all().find(|company| {
        let share = company.share();
        let spellings = [company.id(), company.name(), share.mark(), share.colour()];
        spellings.into_iter().any(|spelling| word(spelling) == wanted)
    });
    let with_code = |company: Company| format!("{company} ({})", company.share().mark());
    let known = || all_of(Company::ALL.map(with_code));
    found.ok_or_else(|| {
        typed.fault(tr!(
            "unknown company {name}. The companies are {companies}",
            name = quote(name),
            companies = known()
        ))
    })
}
