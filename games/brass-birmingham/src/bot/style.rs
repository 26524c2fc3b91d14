//! The specialists. Each plays as if some of its tiles scored more at the end, and the network has
//! learned how to make the most of that.

use parlour_framework::bots::Specialist;
use parlour_framework::{Seat, kinds, marked};

use crate::{Board, Era, Industry, Slots, TileFace};

kinds! {
    /// In the order of [`SPECIALISTS`].
    pub(crate) enum Style { Cotton = "cotton", Pottery = "pottery", Goods = "goods" }
}

pub(crate) const SPECIALISTS: [Specialist; Style::ALL.len()] = [
    Specialist::new(marked!("Cotton"), marked!("Develops early, to build the big cotton mills")),
    Specialist::new(marked!("Pottery"), marked!("Stakes its game on a few costly potteries")),
    Specialist::new(marked!("Goods"), marked!("Climbs to the high manufacturers")),
];

impl Style {
    #[inline]
    pub fn industry(self) -> Industry {
        match self {
            Self::Cotton => Industry::Cotton,
            Self::Pottery => Industry::Pottery,
            Self::Goods => Industry::Manufacturer,
        }
    }

    /// The imagined VP of one of its industry's tiles. One that leaves with the canals has none.
    #[inline]
    pub fn liking(self, face: &TileFace, era: Era) -> f32 {
        let (least, share) = match self {
            Self::Cotton => (2, 0.5),
            Self::Pottery => (if era == Era::Canal { 2 } else { 1 }, 1.0),
            Self::Goods => (5, 0.8),
        };
        if face.level >= least { share * f32::from(face.vp) } else { 0.0 }
    }

    /// The imagined VP of the seat's tiles among these slots.
    #[inline]
    pub fn bonus(self, board: &Board, seat: Seat, slots: Slots) -> f32 {
        let own = slots & board.built[self.industry()] & board.players[seat].tiles;
        board.tiles_in(own).map(|(_, tile)| self.liking(tile.face(), board.era)).sum()
    }
}
