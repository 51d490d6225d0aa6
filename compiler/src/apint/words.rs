//! Schoolbook arithmetic on slices of equal length, least significant word first.

use std::cmp::Ordering;

pub(super) fn zip(a: &[u64], b: &[u64], op: impl Fn(u64, u64) -> u64) -> Vec<u64> {
    a.iter().zip(b).map(|(&a, &b)| op(a, b)).collect()
}

pub(super) fn active_bits(a: &[u64]) -> u32 {
    a.iter().rposition(|&word| word != 0).map_or(0, |top| top as u32 * 64 + 64 - a[top].leading_zeros())
}

pub(super) fn compare(a: &[u64], b: &[u64]) -> Ordering {
    a.iter().rev().cmp(b.iter().rev())
}

pub(super) fn add(a: &[u64], b: &[u64]) -> Vec<u64> {
    ripple(a, b, u64::carrying_add)
}

pub(super) fn sub(a: &[u64], b: &[u64]) -> Vec<u64> {
    ripple(a, b, u64::borrowing_sub)
}

fn ripple(a: &[u64], b: &[u64], step: fn(u64, u64, bool) -> (u64, bool)) -> Vec<u64> {
    let mut carry = false;
    let digit = |(&a, &b)| {
        let word;
        (word, carry) = step(a, b, carry);
        word
    };
    a.iter().zip(b).map(digit).collect()
}

pub(super) fn mul(a: &[u64], b: &[u64]) -> Vec<u64> {
    let mut product = vec![0; a.len()];
    for (position, &a) in a.iter().enumerate().filter(|(_, word)| **word != 0) {
        let mut carry = 0;
        for (sum, &b) in product[position..].iter_mut().zip(b) {
            (*sum, carry) = a.carrying_mul_add(b, carry, *sum);
        }
    }
    product
}

/// Restoring division, one bit at a time.
pub(super) fn div(dividend: &[u64], divisor: &[u64]) -> Vec<u64> {
    let mut quotient = vec![0; dividend.len()];
    let Some(top) = active_bits(dividend).checked_sub(active_bits(divisor)) else { return quotient };
    let mut rest = dividend.to_vec();
    for position in (0..=top).rev() {
        let shifted = shl(divisor, position);
        if compare(&rest, &shifted).is_ge() {
            rest = sub(&rest, &shifted);
            quotient[position as usize / 64] |= 1 << (position % 64);
        }
    }
    quotient
}

pub(super) fn shl(a: &[u64], amount: u32) -> Vec<u64> {
    windows(a, -i64::from(amount))
}

pub(super) fn shr(a: &[u64], amount: u32) -> Vec<u64> {
    windows(a, i64::from(amount))
}

/// The words that start at bit `start`, which may lie outside the number.
fn windows(a: &[u64], start: i64) -> Vec<u64> {
    let word = |index: i64| usize::try_from(index).ok().and_then(|index| a.get(index)).copied().unwrap_or(0);
    let (skip, shift) = (start.div_euclid(64), start.rem_euclid(64));
    let window = |index| ((u128::from(word(index + 1)) << 64 | u128::from(word(index))) >> shift) as u64;
    (skip..skip + a.len() as i64).map(window).collect()
}
