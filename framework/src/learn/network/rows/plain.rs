//! Plain loops of fixed length, of which the compiler makes vectors.

#[inline(always)]
pub fn add_times<const N: usize>(sums: &mut [i16; N], row: &[i16; N], factor: i16) {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum = sum.wrapping_add(weight.wrapping_mul(factor));
    }
}

/// Adds `up`, and the high half of each weight times `new`, less that of it times `old`.
#[inline(always)]
pub fn add_change<const N: usize>(sums: &mut [i16; N], row: &[i16; N], [old, new, up]: [i16; 3]) {
    let high_half = |a: i16, b: i16| ((i32::from(a) * i32::from(b)) >> 16) as i16;
    for (sum, &weight) in sums.iter_mut().zip(row) {
        let change = high_half(weight, new).wrapping_sub(high_half(weight, old));
        *sum = sum.wrapping_add(change.wrapping_add(up));
    }
}

#[inline(always)]
pub fn drop_negatives<const N: usize>(units: &mut [i16; N]) {
    for unit in units {
        *unit = (*unit).max(0);
    }
}

#[inline(always)]
pub fn dot<const N: usize>(a: &[i16; N], b: &[i16; N]) -> i32 {
    let mut sum = 0_i32;
    for at in 0..N {
        sum = sum.wrapping_add(i32::from(a[at]) * i32::from(b[at]));
    }
    sum
}
