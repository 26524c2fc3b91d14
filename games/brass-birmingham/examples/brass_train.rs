//! Learns the bots' weights in self-play, from nothing. It gives `src/bot/weights.bin` byte for
//! byte, on any machine. `-C target-cpu=native` changes only how long it takes.
//!
//! `cargo run --release -p brass-birmingham --example brass_train -- weights.bin [COURSES]`

use std::error::Error;

use brass_birmingham::training::{Course, train};

const FIRST: Course = Course {
    seed: 1,
    games: 10_000,
    rate: (1e-3, 5e-4),
    lambda: 0.7,
    noise: 1.0,
    whims: 0.3,
    rivalry: 0.5,
    kept: 100_000,
    passes: 4,
};

/// Each course goes on from the weights of the one before.
const COURSES: [Course; 3] = [
    FIRST,
    Course {
        seed: 2,
        games: 30_000,
        rate: (7e-4, 2e-4),
        whims: 0.4,
        rivalry: 1.0,
        kept: 300_000,
        ..FIRST
    },
    Course {
        seed: 3,
        games: 100_000,
        rate: (5e-4, 5e-5),
        lambda: 0.75,
        noise: 0.7,
        whims: 0.35,
        rivalry: 1.0,
        kept: 500_000,
        ..FIRST
    },
];

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let path =
        arguments.next().ok_or("Name the file to write, and optionally how many courses to run")?;
    let courses = arguments.next().map_or(Ok(COURSES.len()), |count| count.parse())?;
    let mut weights: Option<Vec<u8>> = None;
    for (course, number) in COURSES.iter().take(courses).zip(1..) {
        let learned =
            train(weights.as_deref(), course, |line| eprintln!("Course {number}, {line}"));
        std::fs::write(
            &path,
            weights.insert(learned.ok_or("The weights do not fit the network")?),
        )?;
    }
    Ok(())
}
