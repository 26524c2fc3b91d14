//! `cargo bench -p hearts`

use divan::Bencher;
use divan::counter::ItemsCount;
use hearts::{Hearts, Options};
use parlour_framework::bots::pick;
use parlour_framework::rand::SeedableRng;
use parlour_framework::{Game, Random, Seat, Setup, Silent};

fn main() {
    divan::main();
}

/// With a target of 1 the game is one deal.
fn one_deal() -> Setup<Hearts> {
    Setup::new(4, Options { target: 1 }).expect("Hearts is for four")
}

/// The shuffle, the pass, 13 tricks and the scoring, with every step listed and picked at random.
#[divan::bench(min_time = 2)]
fn random_deal(bencher: Bencher) {
    let (setup, mut random, mut steps) = (one_deal(), Random::seed_from_u64(0), Vec::new());
    bencher.counter(ItemsCount::new(1_usize)).bench_local(|| {
        let mut game = Hearts::start(&setup, &mut Silent(&mut random));
        while let Some(seat) = game.deciding().first() {
            steps.clear();
            game.steps(seat, &mut steps);
            game.apply(seat, pick(&steps, &mut random), &mut Silent(&mut random));
        }
        game
    });
}

#[divan::bench]
fn sample(bencher: Bencher) {
    let mut random = Random::seed_from_u64(0);
    let view = Hearts::start(&one_deal(), &mut Silent(&mut random)).view(Some(Seat::new(0)));
    bencher.bench_local(|| Hearts::sample(&view, &mut random));
}
