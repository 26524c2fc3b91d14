//! Learns the bots' network in self-play, and writes it over `data/network.bin`. With the defaults
//! it writes the very weights that are shipped, in about a quarter of an hour on one core.
//!
//! `cargo run --release -p union-pacific --example union_pacific_train [SEED [GAMES [FILE]]]`

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let seed: u64 = arguments.next().map_or(Ok(1), |seed| seed.parse())?;
    let games: u32 = arguments.next().map_or(Ok(240_000), |games| games.parse())?;
    let shipped = concat!(env!("CARGO_MANIFEST_DIR"), "/data/network.bin");
    let file = arguments.next().unwrap_or_else(|| shipped.into());

    let weights = union_pacific::training::train(seed, games, |played, error| {
        if played % 8000 == 0 {
            println!("{played} games: mean squared error {error:.2}");
        }
    });
    println!("Tuning the corrections");
    let weights = union_pacific::training::tune(&weights, seed, games / 5);
    std::fs::write(&file, weights).map_err(|error| format!("Cannot write {file}: {error}"))?;
    println!("Wrote {file}");
    Ok(())
}
