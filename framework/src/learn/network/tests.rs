use rand::{RngExt, SeedableRng};

use super::*;
use crate::Random;
use crate::learn::weights::{Design, Shape};

const SHAPE: Shape =
    Shape { networks: 2, flags: 2_200, numbers: 40, wide: 128, deep: true, heads: 2, outputs: 2 };

fn weights(random: &mut Random) -> Weights {
    let design = Design { game: "a".into(), inputs: "b".into(), inputs_version: 1, shape: SHAPE };
    Weights::untrained(&design, random)
}

/// The network in floating point, straight from its definition.
fn exactly(weights: &Weights, position: Position<'_>) -> [f32; 2] {
    let network = weights.network::<128>(position.network);
    let wide: [f32; 128] = std::array::from_fn(|unit| {
        let is_on = |flag: &usize| position.flags[flag / 64] >> (flag % 64) & 1 == 1;
        let flags = (0..2_200).filter(is_on).map(|flag| f32::from(network.flags[flag][unit]));
        let numbers = (network.numbers.iter().zip(position.numbers))
            .map(|(row, &number)| f32::from(row[unit]) * f32::from(number));
        let numbers = numbers.sum::<f32>() / (NUMBER_ONE * NUMBER_WEIGHT_ONE);
        (flags.sum::<f32>() / SUM_ONE + numbers).max(0.0)
    });
    let dot = |units: &[f32], row: &[i16]| {
        units.iter().zip(row).map(|(unit, &weight)| unit * f32::from(weight)).sum::<f32>()
            / LATER_ONE
    };
    let mut narrow = network.narrow.unwrap().map(|row| dot(&wide, &row).max(0.0));
    narrow[0] = 1.0;
    [0, 1].map(|output| dot(&narrow, &network.heads[(2 * position.head + output) * NARROW..]))
}

#[test]
fn updated_sums_in_vectors_give_what_plain_arithmetic_does_afresh() {
    let mut random = Random::seed_from_u64(0);
    let weights = weights(&mut random);
    let mut evaluator = Evaluator::<128>::new(&weights);
    let (mut flags, mut numbers, mut largest) = ([0_u64; SHAPE.words()], [0; 40], 0.0_f32);
    for turn in 0..200 {
        for _ in 0..20 {
            let flag = random.random_range(0..2_200_u32) as usize;
            flags[flag / 64] ^= 1 << (flag % 64);
        }
        numbers[turn % 40] = number(random.random_range(-2.0..2.0));
        let position =
            Position { network: turn / 70 % 2, head: turn % 2, flags: &flags, numbers: &numbers };
        let (mut updated, mut afresh) = ([0.0; 2], [0.0; 2]);
        vectorised(
            #[inline(always)]
            || evaluator.evaluate(position, &mut updated),
        );
        Evaluator::<128>::new(&weights).evaluate(position, &mut afresh);
        assert_eq!(updated, afresh);
        for (output, exact) in updated.into_iter().zip(exactly(&weights, position)) {
            assert!((output - exact).abs() < 0.002, "{output} {exact}");
            largest = largest.max(exact.abs());
        }
    }
    assert!(largest > 0.05, "{largest}");
}

#[test]
fn widened_weights_say_what_they_did() {
    let mut random = Random::seed_from_u64(1);
    let narrow = weights(&mut random);
    let design = Design { shape: Shape { wide: 256, ..SHAPE }, ..narrow.design.clone() };
    let wide = narrow.widened(&design, &mut random);
    let position = Position { network: 1, head: 1, flags: &[!0; 3], numbers: &[number(1.0); 40] };
    let (mut before, mut after) = ([0.0; 2], [0.0; 2]);
    Evaluator::<128>::new(&narrow).evaluate(position, &mut before);
    Evaluator::<256>::new(&wide).evaluate(position, &mut after);
    assert!(before == after && before != [0.0; 2]);
}
