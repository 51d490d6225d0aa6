//! Floats at the edges of their formats, at ties of narrower ones, and that follow from other numbers.

use irhound_ir::{Constant, FloatKind};
use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single, X87DoubleExtended};
use rustc_apfloat::{Float, FloatConvert};

use super::Known;
use crate::Dice;

const FORMATS: [FloatKind; 3] = [FloatKind::Half, FloatKind::Float, FloatKind::Double];

/// Evaluates an expression in which `Format` is the arithmetic of a kind.
macro_rules! in_format {
    ($kind:expr, $expression:expr) => {
        match $kind {
            FloatKind::Half => {
                type Format = Half;
                $expression
            }
            FloatKind::BFloat => {
                type Format = BFloat;
                $expression
            }
            FloatKind::Float => {
                type Format = Single;
                $expression
            }
            FloatKind::X86Fp80 => {
                type Format = X87DoubleExtended;
                $expression
            }
            FloatKind::Fp128 => {
                type Format = Quad;
                $expression
            }
            _ => {
                type Format = Double;
                $expression
            }
        }
    };
}

/// The nearest number of this kind.
pub(crate) fn float_from(kind: FloatKind, value: f64) -> Constant {
    let double = Double::from_bits(value.to_bits().into());
    Constant::Float(
        kind,
        in_format!(kind, FloatConvert::<Format>::convert(double, &mut false).value.to_bits()),
    )
}

/// The nearest `double`.
pub(super) fn float_value(kind: FloatKind, bits: u128) -> Option<f64> {
    let double: Double = in_format!(kind, Format::from_bits(bits).convert(&mut false).value);
    (kind != FloatKind::PpcFp128).then(|| f64::from_bits(double.to_bits() as u64))
}

fn sign_bit(kind: FloatKind) -> u128 {
    1 << (kind.bits() - 1)
}

pub(crate) fn edges(kind: FloatKind) -> [u128; 5] {
    in_format!(
        kind,
        [Format::INFINITY, Format::NAN, Format::largest(), Format::smallest_normalized(), Format::SMALLEST]
            .map(Format::to_bits)
    )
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
        bits = in_format!(kind, {
            let exact = Format::from_bits(bits);
            dice.weighted(&[(8, exact), (1, exact.next_up().value), (1, exact.next_down().value)]).to_bits()
        });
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
