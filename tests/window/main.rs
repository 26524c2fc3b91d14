//! The window, driven by clicks with no display. One module a topic, all in one binary because
//! linking is slow.

mod driver;
mod generic_table;
