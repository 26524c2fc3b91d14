//! Brass: Birmingham, by Gavan Brown, Matt Tolman and Martin Wallace. An unofficial implementation.
//!
//! Rule numbers such as B8.7 refer to `RULES.md` in this crate. [`Board`] is all that lies open on
//! the table, [`Brass`] adds the cards, and a [`View`] is the board with one player's hand.

mod actions;
mod audit;
mod board;
mod bot;
mod cards;
mod components;
mod era;
mod event;
mod game;
mod income;
mod json;
mod map;
mod market;
mod notation;
mod player;
mod refusal;
mod resources;
mod round;
pub mod situation;
mod step;
#[cfg(test)]
mod tests;
mod view;
mod words;

pub use board::{Board, Tile};
#[doc(hidden)]
pub use bot::workload::Positions;
pub use components::{
    Bonus, Card, Cards, Era, Hand, Industry, MerchantSlot, MerchantTile, Place, Places, Region,
    Resource, Route, Routes, Slot, Slots, TileFace,
};
pub use event::Event;
pub use game::{Brass, Options};
pub use income::Income;
pub use market::Market;
pub use player::Player;
pub use refusal::Refusal;
pub use step::{Action, Source, Stage, Step};
pub use view::View;

parlour_framework::register!(Brass, "brass-birmingham");
