//! The rules, one file a job. `turn` hands each step to the file that deals with it.

mod audit;
mod build;
pub(crate) mod dividend;
pub(crate) mod invest;
mod opening;
pub(crate) mod rails;
mod setup;
pub(crate) mod share_deck;
mod stall;
mod swap;
mod take_share;
mod track_cards;
mod turn;
