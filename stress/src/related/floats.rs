//! Floats at the edges of their formats, at ties of narrower ones, and that follow from other numbers.

use irhound_ir::{Constant, FloatKind};
use rustc_apfloat::ieee::{Double, Half};
use rustc_apfloat::{Float, FloatConvert};

use super::Known;
use crate::Dice;

const FORMATS: [FloatKind; 3] = [FloatKind::Half, FloatKind::Float, FloatKind::Double];

/// The nearest `half`, `float` or `double`.
pub(crate) fn float_from(kind: FloatKind, value: f64) -> Constant {
    match kind {
        FloatKind::Double => value.into(),
        FloatKind::Float => (value as f32).into(),
        _ => {
            let half: Half = Double::from_bits(value.to_bits().into()).convert(&mut false).value;
            Constant::Float(kind, half.to_bits())
        }
    }
}

/// The value of a `half`, `float` or `double`.
pub(super) fn float_value(kind: FloatKind, bits: u128) -> Option<f64> {
    match kind {
        FloatKind::Double => Some(f64::from_bits(bits as u64)),
        FloatKind::Float => Some(f32::from_bits(bits as u32).into()),
        FloatKind::Half => {
            let double: Double = Half::from_bits(bits).convert(&mut false).value;
            Some(f64::from_bits(double.to_bits() as u64))
        }
        _ => None,
    }
}

fn sign_bit(kind: FloatKind) -> u128 {
    1 << (kind.bits() - 1)
}

/// The bits of infinity, a quiet NaN, the largest number, the least normal one and the least of all.
fn edges(kind: FloatKind) -> [u128; 5] {
    let least_normal = 1 << kind.fraction_bits();
    let infinity = sign_bit(kind) - least_normal;
    [infinity, infinity | least_normal >> 1, infinity - 1, least_normal, 1]
}

pub(super) fn related(kind: FloatKind, known: &Known, dice: &mut Dice) -> Constant {
    let format = if dice.percent(60) { kind } else { dice.pick(&FORMATS) };
    let precision = format.fraction_bits() as i32 + 1;
    let first = dice.pick_any(&known.floats).unwrap_or(3.0);
    let second = dice.pick_any(&known.floats).unwrap_or(2.0);
    let value = match dice.below(16) {
        0 | 1 => 0.0,
        2 | 3 => dice.pick(&[1.0, 1.0, 2.0, 0.5]),
        4..=6 => float_value(format, dice.pick(&edges(format))).unwrap_or(0.0),
        7 => 2f64.powi(precision + dice.between(0, 4) as i32 - 2) + dice.pick(&[0.0, 1.0, -1.0, 2.0]),
        8 => 2f64.powi(dice.pick(&[7, 8, 15, 16, 31, 32, 63, 64])) + dice.pick(&[0.0, 0.0, -1.0, -0.5, 1.0]),
        // Halfway between two integers, or between two numbers of the format.
        9 => dice.below(8) as f64 + 0.5,
        10 => 1.0 + dice.pick(&[1.0, 3.0]) * 2f64.powi(-precision),
        11 => first,
        12 => dice.pick(&[1.0 / first, first * 2.0, first / 2.0, first + 1.0]),
        13 => dice.pick(&[first + second, first * second, first / second]),
        14 => float_value(kind, edges(kind)[2]).unwrap_or(0.0) / first,
        _ => {
            let integer = known.integers.get(dice.below(known.integers.len()));
            integer.and_then(|it| i128::try_from(it).ok()).unwrap_or(10) as f64
        }
    };
    // Which NaN an operation gives depends on the host, and a seed must not.
    if value.is_nan() {
        return Constant::Float(kind, edges(kind)[1]);
    }
    let Constant::Float(_, mut bits) = float_from(kind, value.abs()) else { unreachable!("it is a float") };
    if bits != 0 && bits < edges(kind)[0] {
        bits = bits.wrapping_add_signed(dice.weighted(&[(8, 0), (1, 1), (1, -1)]));
    }
    let is_negative = value.is_sign_negative() != dice.percent(30);
    Constant::Float(kind, if is_negative { bits | sign_bit(kind) } else { bits })
}

pub(super) fn counterpart(from: FloatKind, bits: u128, to: FloatKind) -> Constant {
    let Some(edge) = edges(from).iter().position(|&edge| edge == bits & !sign_bit(from)) else {
        return float_from(to, float_value(from, bits).unwrap_or(0.0));
    };
    let sign = if bits & sign_bit(from) == 0 { 0 } else { sign_bit(to) };
    Constant::Float(to, edges(to)[edge] | sign)
}
