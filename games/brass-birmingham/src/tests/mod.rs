//! The rules' tests: a file a chapter of `RULES.md`, and each test named for its rule.

mod b01_pieces;
mod b02_setup;
mod b03_map;
mod b04_turns;
mod b05_income;
mod b06_coal_and_iron;
mod b07_beer;
mod b08_build;
mod b09_network;
mod b10_sell;
mod b11_develop;
mod b12_loan_scout_pass;
mod b13_end_of_round;
mod b14_end_of_era;
mod b15_winning;
mod b16_introductory;
mod b17_examples;
mod coverage;
mod notation;
mod pitfalls;
mod records;
mod situation;
mod undo;
