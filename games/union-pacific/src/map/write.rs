//! Writing a map's file.

use parlour_framework::text::join;

use super::partial::{PartialCity, PartialMap, PartialSection};
use super::problems::Part;
use super::{Map, MapError};
use crate::Company;

impl PartialMap {
    /// The map to play on.
    ///
    /// # Errors
    ///
    /// If it has [problems](Self::problems). The line is one of [`Self::to_toml`].
    pub fn finish(&self) -> Result<Map, MapError> {
        Map::parse(&self.to_toml())
    }

    /// The text of its file.
    pub fn to_toml(&self) -> String {
        // A city whose name is faulty gets an id, so that the file can be read to work on again.
        let mut map = self.clone();
        for problem in self.problems() {
            if let Part::City(at) = problem.part {
                map.cities[at].id = Some(format!("unfinished_city_{}", at + 1));
            }
        }
        let cities = map.cities.iter().map(|city| map.city_line(city));
        let sections = map.sections.iter().map(|section| map.section_line(section));
        let companies = Company::ALL.map(|company| map.company_line(company));
        format!(
            "# A map for Union Pacific, made in Parlour's map editor.\n\n\
             name = {}\n\ncities = [\n{}]\n\nsections = [\n{}]\n\n[companies]\n{}",
            string(&self.name),
            join(cities, ""),
            join(sections, ""),
            join(companies, "")
        )
    }

    fn city_line(&self, city: &PartialCity) -> String {
        let mut keys: Vec<String> =
            city.id.iter().map(|id| format!("id = {}", string(id))).collect();
        keys.push(format!("name = {}", string(&city.name)));
        if self.geographic {
            // About ten metres, which also sheds the error of projecting there and back.
            let [lat, lon] =
                Map::unproject(city.position).map(|degrees| (degrees * 1e4).round() / 1e4);
            keys.push(format!("lat = {lat}, lon = {lon}"));
        } else {
            keys.push(format!("x = {}, y = {}", city.position[0], city.position[1]));
        }
        keys.extend(city.label.map(|[right, down]| format!("label = [{right}, {down}]")));
        format!("  {{ {} }},\n", keys.join(", "))
    }

    fn section_line(&self, section: &PartialSection) -> String {
        let [a, b] = section.ends.map(|city| string(self.cities[city].id_or_name()));
        let start = match &section.starts[..] {
            [] => String::new(),
            [one] => format!(", start = \"{one}\""),
            several => format!(", start = [\"{}\"]", join(several, "\", \"")),
        };
        let PartialSection { track, spaces, .. } = section;
        format!("  {{ a = {a}, b = {b}, track = \"{track}\", spaces = {spaces}{start} }},\n")
    }

    fn company_line(&self, company: Company) -> String {
        let home = self.companies[company].home.map(|home| self.cities[home].id_or_name());
        let home = home.map(|home| format!("home = {}, ", string(home))).unwrap_or_default();
        let tracks =
            join(self.companies[company].tracks.iter().map(|track| string(track.id())), ", ");
        format!("{company} = {{ {home}tracks = [{tracks}] }}  # {}\n", company.name())
    }
}

fn string(text: &str) -> String {
    toml::Value::from(text.trim()).to_string()
}
