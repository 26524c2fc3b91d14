//! The trains on the map.

use parlour_framework::Bits;

use super::View;
use crate::{Company, Map, Refusal, Section, Sections};

impl View {
    /// The map in play.
    pub fn map(&self) -> &Map {
        self.public.map()
    }

    /// How many of the company's trains are on the map.
    pub fn trains_placed(&self, company: Company) -> u8 {
        self.public.rails.trains(company)
    }

    /// How many of the company's trains are still in stock.
    pub fn trains_left(&self, company: Company) -> u8 {
        company.trains() - self.trains_placed(company)
    }

    /// The companies with a train on the section.
    pub fn occupants(&self, section: Section) -> Bits<Company> {
        self.public.rails.occupants(section)
    }

    /// The sections that carry the company's trains.
    pub fn network(&self, company: Company) -> Sections {
        self.public.rails.network(company)
    }

    /// Where the company's next train could go, given the right card.
    pub fn frontier(&self, company: Company) -> Sections {
        self.public.rails.frontier(company)
    }

    /// The companies that could put their next train on the section, given the right card.
    pub fn builders(&self, section: Section) -> Bits<Company> {
        self.public.rails.builders(section)
    }

    /// Where the company can still go: the sections that its trains in stock could reach if no
    /// rival got in the way.
    pub fn prospects(&self, company: Company) -> Sections {
        let (map, network) = (self.map(), self.network(company));
        let free = map.permitted(company) - self.public.rails.full() - network;
        // Each train more reaches one section farther.
        let farther =
            |reached: Sections, _| map.touching(map.home(company), network | reached) & free;
        (0..self.trains_left(company)).fold(Sections::EMPTY, farther)
    }

    /// Whether the company could put its next train there, whatever the cards, and if not, why not.
    pub fn check_build(&self, company: Company, section: Section) -> Result<(), Refusal> {
        self.public.rails.check(self.map(), company, section)
    }
}
