//! The framework, tried on a toy game.

mod kit;
mod matches;
mod parts;
mod records;
mod review;
mod search;
mod sight;
mod simulate;
mod wager;
