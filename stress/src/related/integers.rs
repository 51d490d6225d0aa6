//! Integers of any width that follow from others.

use irhound_ir::IntConst;
use num_bigint::{BigInt, BigUint};

use crate::Dice;

/// Widths at which compilers change how they hold a number, and the precisions of `half`, `float` and `double`.
const LANDMARKS: [u32; 11] = [8, 8, 16, 16, 32, 32, 64, 128, 11, 24, 53];

fn power(exponent: u32) -> BigInt {
    BigInt::from(1) << exponent
}

pub(super) fn signed_value(int: &IntConst) -> BigInt {
    let bytes: Vec<u8> = int.words().iter().flat_map(|word| word.to_le_bytes()).collect();
    let unsigned = BigInt::from(BigUint::from_bytes_le(&bytes));
    if int.is_negative() { unsigned - power(int.width()) } else { unsigned }
}

fn unsigned(value: &BigInt, width: u32) -> BigInt {
    value & (power(width) - 1)
}

fn wrapped(value: &BigInt, width: u32) -> IntConst {
    IntConst::from_words(width, &unsigned(value, width).magnitude().to_u64_digits())
}

/// As an amount to shift by.
fn amount(value: &BigInt, width: u32) -> u32 {
    u32::try_from(unsigned(value, width) % width).expect("it is below the width")
}

pub(super) fn related(width: u32, known: &[BigInt], dice: &mut Dice) -> IntConst {
    let first = known.get(dice.below(known.len()));
    let second = known.get(dice.below(known.len()));
    let value = match (dice.below(10), first, second) {
        (0..=3, Some(first), _) => from_one(first, width, dice),
        (4, Some(first), _) => at_overflow(first, width, dice),
        (5, Some(first), Some(second)) => from_two(first, second, width, dice),
        (0 | 6, ..) => BigInt::from(dice.pick(&[0, 0, 1, 1, -1, -1, 2, 2, -2, 3, 4, 5, 7, 8])),
        _ => from_format(width, dice),
    };
    let miss = dice.weighted(&[(14, 0), (3, 1), (3, -1), (1, 2), (1, -2)]);
    wrapped(&(value + miss), width)
}

fn from_format(width: u32, dice: &mut Dice) -> BigInt {
    let anywhere = dice.below(width as usize) as u32;
    let landmark = dice.pick(&LANDMARKS);
    let position =
        if landmark < width && dice.percent(40) { landmark - dice.below(2) as u32 } else { anywhere };
    match dice.below(16) {
        0 => width.into(),
        1 => (width - 1).into(),
        2 => dice.pick(&[width / 2, width.ilog2(), landmark, 2 * width]).into(),
        3 | 4 => position.into(),
        5 | 6 => power(width - 1),
        7 => power(width - 1) - 1,
        8 | 9 => power(position),
        10 => power(position) - 1,
        11 => -power(position),
        12 => (power(dice.between(1, width as usize) as u32) - 1) << position,
        13 => power(position) + power(dice.below(width as usize) as u32),
        14 => {
            let byte = dice.pick(&[0x01, 0x0f, 0x33, 0x55, 0x7f, 0x80, 0xaa, 0xf0]);
            BigUint::from_bytes_le(&vec![byte; width.div_ceil(8) as usize]).into()
        }
        _ => {
            let bytes: Vec<u8> = (0..width.div_ceil(64)).flat_map(|_| dice.bits().to_le_bytes()).collect();
            BigUint::from_bytes_le(&bytes).into()
        }
    }
}

fn from_one(known: &BigInt, width: u32, dice: &mut Dice) -> BigInt {
    let shift = amount(known, width);
    match dice.below(20) {
        0..=2 => known.clone(),
        3 => known + 1,
        4 => known - 1,
        5 => -known,
        6 => !known,
        7 => known * 2,
        8 => known >> 1,
        9 => power(shift),
        10 => power(shift) - 1,
        11 => -power(shift),
        12 => power(width - shift) - 1,
        13 => power(width - 1 - shift) * dice.pick(&[1, -1]),
        14 => width - known,
        15 => known.trailing_zeros().unwrap_or(0).into(),
        16 => known.bits().into(),
        17 => known ^ power(width - 1),
        18 => known ^ power(dice.below(width as usize) as u32),
        // The same to a compiler that looks only at the low bits.
        _ => {
            let narrower: Vec<_> = [8, 16, 32, 64, 128].into_iter().filter(|&bits| bits < width).collect();
            known + power(dice.pick_any(&narrower).unwrap_or(width - 1))
        }
    }
}

/// With `known`, a sum, difference or product is at the edge of the type.
fn at_overflow(known: &BigInt, width: u32, dice: &mut Dice) -> BigInt {
    let limit = dice.pick(&[power(width) - 1, power(width - 1) - 1, -power(width - 1)]);
    let past = dice.below(2);
    match dice.below(5) {
        0 | 1 => limit - known + past,
        2 => limit + known + past,
        _ => limit.checked_div(known).unwrap_or(limit) + past,
    }
}

fn from_two(first: &BigInt, second: &BigInt, width: u32, dice: &mut Dice) -> BigInt {
    match dice.below(9) {
        0 => first + second,
        1 => first - second,
        2 => first * second,
        3 => first & second,
        4 => first | second,
        5 => first ^ second,
        6 => first << amount(second, width),
        7 => unsigned(first, width) >> amount(second, width),
        _ => first.checked_div(second).unwrap_or_default(),
    }
}

pub(super) fn counterpart(int: &IntConst, width: u32) -> IntConst {
    let parts = |width: u32| {
        let half = width / 2;
        [
            width.into(),
            (width - 1).into(),
            -power(width - 1),
            power(width - 1) - 1,
            1 - power(width - 1),
            half.into(),
            power(half) - 1,
            power(half),
            -power(half),
        ]
    };
    let value = signed_value(int);
    // In a narrow type, small numbers have every part at once.
    let part = parts(int.width()).iter().position(|part| *part == value && value.bits() > 2);
    wrapped(&part.map_or(value, |part| parts(width)[part].clone()), width)
}
