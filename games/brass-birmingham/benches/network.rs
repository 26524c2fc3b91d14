//! How many positions a second the bots' network judges, inputs and all.

use brass_birmingham::Positions;

fn main() {
    divan::main();
}

#[divan::bench(sample_count = 200)]
fn judge(bencher: divan::Bencher<'_, '_>) {
    let positions = Positions::of_game(1);
    bencher.counter(positions.count()).bench(|| positions.judge());
}
