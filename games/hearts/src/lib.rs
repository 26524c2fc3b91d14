//! Hearts, for four. The numbers in comments and refusals are those of `RULES.md`.

pub mod house;

mod bot;
mod rules;
mod table;
mod words;

pub use rules::{Event, Hearts, Options, Refusal, Step, View};
pub use table::{HouseRules, JACK, Pass, QUEEN, Table, Trick, points};

parlour_framework::register!(Hearts, "hearts");
