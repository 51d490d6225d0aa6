//! LLVM writes every narrow float as the `double` of the same value. These move the bits across.

use crate::FloatKind;

const DOUBLE_FRACTION: u32 = 52;

/// The number of fraction bits, the all-ones exponent and the bias of a format narrower than `double`.
fn fields(kind: FloatKind) -> (u32, u64, i64) {
    let fraction = kind.fraction_bits();
    let max_exponent = (1 << (kind.bits() - 1 - fraction)) - 1;
    (fraction, max_exponent, max_exponent as i64 / 2)
}

/// The `double` with the same value, or the same NaN payload.
pub(crate) fn widen(kind: FloatKind, bits: u64) -> u64 {
    let (fraction_bits, max_exponent, bias) = fields(kind);
    let sign = (bits >> (kind.bits() - 1)) << 63;
    let exponent = (bits >> fraction_bits) & max_exponent;
    let fraction = bits & ((1 << fraction_bits) - 1);
    if exponent == max_exponent {
        return sign | 0x7ff << DOUBLE_FRACTION | fraction << (DOUBLE_FRACTION - fraction_bits);
    }
    let significand = fraction | u64::from(exponent != 0) << fraction_bits;
    let scale = exponent.max(1) as i64 - bias - i64::from(fraction_bits);
    sign | (significand as f64 * f64::from_bits(((scale + 1023) as u64) << DOUBLE_FRACTION)).to_bits()
}

/// The inverse of [`widen`]; `None` if the format can't hold the value exactly.
pub(crate) fn narrow(kind: FloatKind, double: u64) -> Option<u64> {
    let (fraction_bits, max_exponent, bias) = fields(kind);
    let dropped = DOUBLE_FRACTION - fraction_bits;
    let exponent = ((double >> DOUBLE_FRACTION) & 0x7ff) as i64;
    let fraction = double & ((1 << DOUBLE_FRACTION) - 1);
    let magnitude = match exponent - 1023 + bias {
        _ if exponent == 0x7ff => max_exponent << fraction_bits | fraction >> dropped,
        rebiased @ 1.. => (rebiased as u64).min(max_exponent) << fraction_bits | fraction >> dropped,
        below => (fraction | 1 << DOUBLE_FRACTION).checked_shr(dropped + (1 - below) as u32).unwrap_or(0),
    };
    let bits = (double >> 63) << (kind.bits() - 1) | magnitude;
    (widen(kind, bits) == double).then_some(bits)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_half_comes_back() {
        assert!((0..=0xffff).all(|bits| narrow(FloatKind::Half, widen(FloatKind::Half, bits)) == Some(bits)));
    }

    #[test]
    fn inexact_values_are_refused() {
        for value in [0.1, 1e39, 1e-46, f64::MIN_POSITIVE] {
            assert_eq!(narrow(FloatKind::Float, f64::to_bits(value)), None, "{value}");
        }
    }

    proptest::proptest! {
        #[test]
        fn floats_widen_as_the_hardware_does(value: f32) {
            let bits = value.to_bits().into();
            assert_eq!(widen(FloatKind::Float, bits), f64::from(value).to_bits());
            assert_eq!(narrow(FloatKind::Float, f64::from(value).to_bits()), Some(bits));
        }
    }
}
