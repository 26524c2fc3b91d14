//! The window, driven by clicks with no display. One module a topic, all in one binary because
//! linking is slow.

mod advice;
mod aims;
mod brass_table;
mod described_table;
mod driver;
mod fair;
mod fingers;
mod fumbling;
mod generic_table;
mod hearts_table;
mod languages;
mod launcher;
mod learning;
mod lessons;
mod lost_games;
mod map_editor;
mod online;
mod outside_bots;
mod saving;
mod secrets;
mod stored;
mod toy;
mod turns;
mod union_pacific_table;
