//! A map that may be unfinished or faulty: what a file says before it is checked, and what an
//! editor works on.
#![allow(missing_docs, reason = "it is no part of the promised interface")]

use parlour_framework::{Bits, Kind};
use serde::{Deserialize, Serialize};

use super::Map;
use crate::{Company, Track};

/// The latitudes and longitudes that a geographic map may have: North America.
pub(super) const LATITUDES: [f32; 2] = [14.0, 60.0];
pub(super) const LONGITUDES: [f32; 2] = [-135.0, -52.0];

/// A map as far as it has got. Cities are referred to by their index.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PartialMap {
    pub name: String,
    /// Whether it is drawn over the outline of the United States.
    pub geographic: bool,
    pub cities: Vec<PartialCity>,
    pub sections: Vec<PartialSection>,
    pub companies: [PartialCompany; Company::COUNT],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PartialCity {
    pub name: String,
    /// Its word in records, if that is not to be made from the name.
    pub id: Option<String>,
    /// Right and down. On a geographic map it is as [`Map::project`] gives it.
    pub position: [f32; 2],
    pub label: Option<[f32; 2]>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PartialSection {
    pub ends: [usize; 2],
    pub track: Track,
    pub spaces: u8,
    /// The companies whose starting trains stand here.
    pub starts: Vec<Company>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PartialCompany {
    pub home: Option<usize>,
    pub tracks: Bits<Track>,
}

impl PartialMap {
    /// The most spaces that a section may have (U1.1).
    pub const MOST_SPACES: u8 = 4;
    /// The most characters in a name.
    pub const LONGEST_NAME: usize = 60;

    /// The top left and bottom right corners of where a city of a geographic map may lie.
    pub fn continent() -> [[f32; 2]; 2] {
        [Map::project(LATITUDES[1], LONGITUDES[0]), Map::project(LATITUDES[0], LONGITUDES[1])]
    }

    /// Whether every index, number and length is in range, as all other methods assume. Only a
    /// damaged copy is not.
    pub fn is_well_formed(&self) -> bool {
        let is_city = |city: usize| city < self.cities.len();
        let is_short = |name: &str| name.chars().count() <= 4 * Self::LONGEST_NAME;
        let city_fits = |city: &PartialCity| {
            is_short(&city.name) && city.position.iter().all(|along| along.abs() <= 1e6)
        };
        let section_fits = |section: &PartialSection| {
            section.ends.into_iter().all(is_city)
                && (1..=Self::MOST_SPACES).contains(&section.spaces)
                && section.starts.len() <= Company::COUNT
        };
        is_short(&self.name)
            && self.cities.len() <= Map::MOST_CITIES
            && self.sections.len() <= Map::MOST_SECTIONS
            && self.cities.iter().all(city_fits)
            && self.sections.iter().all(section_fits)
            && self.companies.iter().filter_map(|company| company.home).all(is_city)
    }

    /// The first section that joins two cities, in either order.
    pub fn between(&self, a: usize, b: usize) -> Option<usize> {
        self.sections.iter().position(|section| section.ends == [a, b] || section.ends == [b, a])
    }

    /// The section for people, such as "Seattle–Portland".
    pub fn section_name(&self, section: usize) -> String {
        self.sections[section].ends.map(|city| self.cities[city].name.trim()).join("–")
    }

    /// The sections that hold a starting train of the company.
    pub fn starts_of(&self, company: Company) -> impl Iterator<Item = usize> {
        (0..self.sections.len()).filter(move |&at| self.sections[at].starts.contains(&company))
    }

    /// Removes a city with its sections. A company that had its main station there has none.
    pub fn remove_city(&mut self, gone: usize) {
        let renumbered = |city: usize| city - usize::from(city > gone);
        self.cities.remove(gone);
        self.sections.retain(|section| !section.ends.contains(&gone));
        for section in &mut self.sections {
            section.ends = section.ends.map(renumbered);
        }
        for company in &mut self.companies {
            company.home = company.home.filter(|&home| home != gone).map(renumbered);
        }
    }

    /// For each city, whether it can be reached from `from` along the sections that are `usable`.
    pub(super) fn reached(
        &self,
        from: usize,
        usable: impl Fn(&PartialSection) -> bool,
    ) -> Vec<bool> {
        let mut joined = petgraph::unionfind::UnionFind::new(self.cities.len());
        for section in self.sections.iter().filter(|section| usable(section)) {
            joined.union(section.ends[0], section.ends[1]);
        }
        (0..self.cities.len()).map(|city| joined.equiv(from, city)).collect()
    }
}

impl PartialCity {
    /// What its word in records is made from.
    pub(super) fn id_or_name(&self) -> &str {
        self.id.as_deref().unwrap_or(&self.name)
    }
}
