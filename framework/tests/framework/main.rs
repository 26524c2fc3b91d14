//! The framework, tried on a toy game.

mod aims;
mod client;
mod kit;
mod language;
mod learn;
mod matches;
mod online;
mod parts;
mod picks;
mod records;
mod review;
mod rule_changes;
mod sealed_steps;
mod search;
mod sight;
mod simulate;
mod text;
mod typed_records;
mod wager;
