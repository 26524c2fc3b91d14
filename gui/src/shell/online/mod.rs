//! The screens and panels of online play.

mod chat;
mod lobby;
mod my_servers;
mod my_tables;
mod panel;
mod room;
mod seats;
mod share;
mod terms;
mod words;

pub(crate) use lobby::Lobby;
pub(crate) use panel::{clocks, page, strips};
pub(crate) use room::Room;
pub(crate) use terms::{STACKED, Terms};
pub(crate) use words::happening;
