//! The window, driven by clicks with no display. One module a topic, all in one binary because
//! linking is slow.

mod advice;
mod brass_table;
mod driver;
mod fumbling;
mod generic_table;
mod hearts_table;
mod launcher;
mod lessons;
mod saving;
mod secrets;
mod toy;
mod turns;
mod union_pacific_table;
