//! Reads the number that a text begins with, as `strtol` and `strtod` do.

use num_bigint::BigUint;

use super::characters::is_space;
use crate::value::int::{Int, Sign};
use crate::value::real::Real;

/// Beyond this, an exponent takes a number out of the range of every format.
const LARGEST_EXPONENT: i64 = 20_000;

pub(super) struct Numeral<T> {
    pub value: T,
    /// Zero if there is no number.
    pub length: usize,
}

/// Whether a minus follows the leading space, and what follows the sign.
fn signed(text: &[u8]) -> (bool, &[u8]) {
    match &text[text.iter().take_while(|byte| is_space(byte)).count()..] {
        [sign @ (b'-' | b'+'), rest @ ..] => (*sign == b'-', rest),
        rest => (false, rest),
    }
}

fn take_digits(text: &mut &[u8], base: u32) -> Vec<u8> {
    let digits: Vec<u8> =
        text.iter().map_while(|&byte| Some(char::from(byte).to_digit(base)? as u8)).collect();
    *text = &text[digits.len()..];
    digits
}

/// The value is an error, and the nearest in range, if it doesn't fit.
pub(super) fn integer(text: &[u8], base: u32, width: u32, sign: Sign) -> Numeral<Result<Int, Int>> {
    let (is_negative, rest) = signed(text);
    let (base, mut rest) = match (base, rest) {
        (0 | 16, [b'0', b'x' | b'X', digit, ..]) if digit.is_ascii_hexdigit() => (16, &rest[2..]),
        (0, [b'0', ..]) => (8, rest),
        (0, _) => (10, rest),
        _ => (base, rest),
    };
    let digits = take_digits(&mut rest, base);
    let magnitude =
        digits.iter().fold(0u128, |sum, &digit| (sum * u128::from(base) + u128::from(digit)).min(1 << 100));
    let magnitude = Int::new(128, magnitude);
    let value = if is_negative { -&magnitude } else { magnitude.clone() };
    let ranged = if sign == Sign::Signed { &value } else { &magnitude };
    Numeral {
        value: if ranged.fits(width, sign) {
            Ok(value.resize(width, sign))
        } else {
            Err(ranged.saturate(width, sign))
        },
        length: if digits.is_empty() { 0 } else { text.len() - rest.len() },
    }
}

pub(super) fn float(text: &[u8]) -> Numeral<Real> {
    let (is_negative, rest) = signed(text);
    let nan = if is_negative { Real::NAN.negated() } else { Real::NAN };
    for (word, value) in
        [("infinity", Real::infinity(is_negative)), ("inf", Real::infinity(is_negative)), ("nan", nan)]
    {
        if rest.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word.as_bytes())) {
            return Numeral { value, length: text.len() - rest.len() + word.len() };
        }
    }
    let (base, marker, mut rest) = match rest {
        [b'0', b'x' | b'X', b'.', digit, ..] | [b'0', b'x' | b'X', digit, ..]
            if digit.is_ascii_hexdigit() =>
        {
            (16, b'p', &rest[2..])
        }
        _ => (10, b'e', rest),
    };
    let mut digits = take_digits(&mut rest, base);
    let whole_digits = digits.len();
    if let [b'.', fraction @ ..] = rest {
        rest = fraction;
        digits.extend(take_digits(&mut rest, base));
    }
    if digits.is_empty() {
        return Numeral { value: Real::finite(false, BigUint::ZERO, 0), length: 0 };
    }
    let mut exponent = 0;
    if let [letter, after @ ..] = rest
        && letter.to_ascii_lowercase() == marker
        && !after.first().is_some_and(is_space)
    {
        let Numeral { value: Ok(value) | Err(value), length } = integer(after, 10, 64, Sign::Signed);
        if length > 0 {
            exponent = (value.word(0) as i64).clamp(-LARGEST_EXPONENT, LARGEST_EXPONENT);
            rest = &after[length..];
        }
    }
    let places = (digits.len() - whole_digits) as i64;
    let significand = BigUint::from_radix_be(&digits, base).expect("they are digits of the base");
    let value = if base == 16 {
        Real::finite(is_negative, significand, exponent - 4 * places)
    } else {
        Real::from_decimal(is_negative, significand, exponent - places)
    };
    Numeral { value, length: text.len() - rest.len() }
}
