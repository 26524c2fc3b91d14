//! The trains on the map, and where each company may place its next (U5.2b to U5.2f).

use parlour_framework::{Bits, Kind};

use crate::{Company, Map, Refusal, Section, Sections};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rails {
    networks: [Sections; Company::COUNT],
    /// The sections that [`Self::check`] accepts, kept up to date so that listing is a few masks.
    frontiers: [Sections; Company::COUNT],
    full: Sections,
    trains: [u8; Company::COUNT],
}

impl Rails {
    /// No trains at all.
    pub fn empty(map: &Map) -> Self {
        let from_home = |company: Company| map.at(map.home(company)) & map.permitted(company);
        Self {
            networks: Default::default(),
            frontiers: Company::ALL.map(from_home),
            full: Sections::EMPTY,
            trains: Default::default(),
        }
    }

    /// U2.1.
    pub fn starting(map: &Map) -> Self {
        let mut rails = Self::empty(map);
        for &(company, section) in map.starting_trains() {
            rails.place(map, company, section);
        }
        rails
    }

    #[inline]
    pub fn network(&self, company: Company) -> Sections {
        self.networks[company]
    }

    /// Where the company can build now, given the right card.
    #[inline]
    pub fn frontier(&self, company: Company) -> Sections {
        self.frontiers[company]
    }

    #[inline]
    pub fn full(&self) -> Sections {
        self.full
    }

    /// How many of the company's trains are on the map.
    #[inline]
    pub fn trains(&self, company: Company) -> u8 {
        self.trains[company]
    }

    #[inline]
    pub fn occupants(&self, section: Section) -> Bits<Company> {
        having(&self.networks, section)
    }

    /// The companies that can build there now, given the right card.
    #[inline]
    pub fn builders(&self, section: Section) -> Bits<Company> {
        having(&self.frontiers, section)
    }

    /// Whether any company can build on one of these sections.
    pub fn can_build(&self, sections: Sections) -> bool {
        self.frontiers.iter().any(|frontier| frontier.meets(sections))
    }

    #[inline]
    pub fn place(&mut self, map: &Map, company: Company, section: Section) {
        self.networks[company].insert(section);
        self.trains[company] += 1;
        let spaces = usize::from(map.section(section).spaces);
        if spaces == 1 || self.occupants(section).len() == spaces {
            self.full.insert(section);
            self.frontiers.iter_mut().for_each(|frontier| frontier.remove(section));
        }
        self.frontiers[company] = if self.trains[company] == company.trains() {
            Sections::EMPTY
        } else {
            let touched = self.frontiers[company] | (map.beside(section) & map.permitted(company));
            touched - self.networks[company] - self.full
        };
    }

    /// Whether the company may place a train there, whatever the cards.
    pub fn check(&self, map: &Map, company: Company, section: Section) -> Result<(), Refusal> {
        let info = map.get(section).ok_or(Refusal::NoSuchSection)?;
        let name = || map.section_name(section);
        let network = self.networks[company];
        if !map.tracks(company).contains(info.track) {
            Err(Refusal::ForbiddenTrack(company, info.track))
        } else if network.contains(section) {
            Err(Refusal::AlreadyThere(company, name()))
        } else if self.full.contains(section) {
            Err(Refusal::SectionFull(name()))
        } else if self.trains[company] == company.trains() {
            Err(Refusal::NoTrains(company))
        } else if !info.ends.contains(&map.home(company)) && !map.beside(section).meets(network) {
            Err(Refusal::NotConnected(company, name()))
        } else {
            Ok(())
        }
    }
}

#[inline]
fn having(sets: &[Sections; Company::COUNT], section: Section) -> Bits<Company> {
    let add = |mask: u64, set: &Sections| mask << 1 | u64::from(set.contains(section));
    Bits::from_mask(sets.iter().rev().fold(0, add))
}
