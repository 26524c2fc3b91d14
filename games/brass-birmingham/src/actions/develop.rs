//! Develop (B11), and the removal that Gloucester gives (B10.7).

use parlour_framework::Dealer;

use super::require;
use crate::{Board, Event, Industry, Refusal, Stage};

impl Board {
    /// The industries whose next tile the player to move could remove.
    #[inline]
    pub(super) fn developable(&self) -> impl Iterator<Item = Industry> {
        Industry::ALL.into_iter().filter(|&industry| self.check_developable(industry).is_ok())
    }

    #[inline]
    pub(super) fn check_developable(&self, industry: Industry) -> Result<(), Refusal> {
        let face = self.player().next_tile(industry).ok_or(Refusal::MatEmpty(industry))?;
        require(!face.lightbulb, Refusal::Lightbulb(face))
    }

    #[inline]
    pub(super) fn check_develop_iron(&self) -> Result<(), Refusal> {
        self.check_price(self.iron_cost(1))
    }

    pub(super) fn develop(&mut self, industry: Industry, dealer: &mut impl Dealer<Event>) -> Stage {
        if let Some(face) = self.player().next_tile(industry) {
            dealer.announce(Event::Developed { seat: self.mover(), face });
        }
        self.player_mut().used[industry] += 1;
        match self.stage {
            Stage::Develop { second } => Stage::DevelopIron { second },
            _ => Stage::Sell { sold: true },
        }
    }
}
