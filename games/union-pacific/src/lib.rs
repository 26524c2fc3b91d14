//! Union Pacific, by Alan R. Moon: the rules, the maps and the bots. Rule numbers such as U5.2
//! refer to `RULES.md` beside this crate.
//!
//! A turn, in [`Step`]s:
//!
//! | Move | Steps |
//! |---|---|
//! | build | `Company` and `Section` in either order, `Card` if several fit, `Take` |
//! | then | `Keep`, or `Swap` and `EndTurn` |
//! | invest | `Invest` for each share, `Card`, `EndTurn` |
//!
//! A table draws from a [`View`].
//!
//! ```
//! use parlour_framework::{Match, Seat, Setup};
//! use union_pacific::{Options, Share, Step, UnionPacific};
//!
//! let mut game = Match::<UnionPacific>::new(Setup::new(2, Options::default()).unwrap(), 7);
//! game.play(Step::Open(Share::UnionPacific)).unwrap();
//! game.play(Step::Open(Share::UnionPacific)).unwrap();
//! let view = game.sight(None, None).view;
//! assert_eq!(view.invested(Seat::new(0))[Share::UnionPacific], 1);
//! ```
#![warn(missing_docs)]

mod bots;
mod components;
mod event;
mod game;
mod map;
mod options;
mod refusal;
mod rules;
pub mod situation;
mod state;
mod step;
#[cfg(test)]
mod tests;
mod view;
mod words;

/// Unfinished maps, for the program's map editor. It is no part of the promised interface.
#[doc(hidden)]
pub mod editing {
    pub use crate::map::{Part, PartialCity, PartialCompany, PartialMap, PartialSection, Problem};
}

pub use components::{Company, MOST_PLAYERS, Share, Shares, Track, TrackCard, TrackCards};
pub use event::Event;
pub use map::{City, CityInfo, Map, MapError, Section, SectionInfo, Sections};
pub use options::{DeckLayout, Options};
pub use refusal::Refusal;
pub use rules::dividend::{Dividend, Settlement, prizes, up_payouts};
pub use rules::share_deck::Packet;
pub use state::{Draft, Phase, UnionPacific};
pub use step::{Source, Step};
pub use view::View;
pub use words::{millions, ordinal};

parlour_framework::register!(UnionPacific, "union-pacific");
