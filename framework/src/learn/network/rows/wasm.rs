//! WebAssembly's vectors, by name. A page is compiled for size, and that makes no vectors of loops.

use std::arch::wasm32::*;

use bytemuck::cast;

#[inline(always)]
fn update<const N: usize>(sums: &mut [i16; N], row: &[i16; N], with: impl Fn(v128, v128) -> v128) {
    for (sums, &weights) in sums.as_chunks_mut::<8>().0.iter_mut().zip(row.as_chunks::<8>().0) {
        *sums = cast(with(cast(*sums), cast(weights)));
    }
}

#[inline(always)]
pub fn add_times<const N: usize>(sums: &mut [i16; N], row: &[i16; N], factor: i16) {
    update(sums, row, |sums, weights| i16x8_add(sums, i16x8_mul(weights, i16x8_splat(factor))));
}

#[inline(always)]
pub fn add_change<const N: usize>(sums: &mut [i16; N], row: &[i16; N], [old, new, up]: [i16; 3]) {
    let high_halves = |weights: v128, number: i16| {
        let low = i32x4_extmul_low_i16x8(weights, i16x8_splat(number));
        let high = i32x4_extmul_high_i16x8(weights, i16x8_splat(number));
        i16x8_shuffle::<1, 3, 5, 7, 9, 11, 13, 15>(low, high)
    };
    update(sums, row, |sums, weights| {
        let change = i16x8_sub(high_halves(weights, new), high_halves(weights, old));
        i16x8_add(sums, i16x8_add(change, i16x8_splat(up)))
    });
}

#[inline(always)]
pub fn drop_negatives<const N: usize>(units: &mut [i16; N]) {
    for units in units.as_chunks_mut::<8>().0 {
        *units = cast(i16x8_max(cast(*units), i16x8_splat(0)));
    }
}

#[inline(always)]
pub fn dot<const N: usize>(a: &[i16; N], b: &[i16; N]) -> i32 {
    let mut sums = i32x4_splat(0);
    for (&a, &b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        sums = i32x4_add(sums, i32x4_dot_i16x8(cast(a), cast(b)));
    }
    let halves = i32x4_add(sums, i32x4_shuffle::<2, 3, 0, 1>(sums, sums));
    i32x4_extract_lane::<0>(halves).wrapping_add(i32x4_extract_lane::<1>(halves))
}
