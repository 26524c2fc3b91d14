//! `cargo bench -p hearts`

use divan::Bencher;
use divan::counter::ItemsCount;
use hearts::{Hearts, Options};
use parlour_framework::Setup;
use parlour_framework::kit::Workload;

parlour_framework::benchmarks!(Hearts, 4);

/// The shuffle, the pass, 13 tricks and the scoring, with every step listed and picked at random.
#[divan::bench(min_time = 2)]
fn random_deal(bencher: Bencher) {
    // With a target of 1 the game is one deal.
    let setup = Setup::<Hearts>::new(4, Options { target: 1 }).expect("Hearts is for four");
    let mut workload = Workload::new(setup);
    bencher.counter(ItemsCount::new(1_usize)).bench_local(|| workload.random_game());
}
