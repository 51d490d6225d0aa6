//! The directions in which a value can be rounded.

use num_bigint::BigUint;

/// How a value goes to an integer, or to the nearest floats of a format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rounding {
    /// Toward negative infinity.
    Down,
    /// Toward positive infinity.
    Up,
    /// By dropping digits.
    TowardZero,
    /// To the nearest, and a tie away from zero.
    HalfAway,
    /// To the nearest, and a tie to an even last digit.
    #[default]
    HalfEven,
}

impl Rounding {
    /// All but the default.
    pub const UNUSUAL: [Rounding; 4] =
        [Rounding::Down, Rounding::Up, Rounding::TowardZero, Rounding::HalfAway];

    /// Its name in the metadata of constrained arithmetic, after `round.`.
    pub fn name(self) -> &'static str {
        match self {
            Rounding::Down => "downward",
            Rounding::Up => "upward",
            Rounding::TowardZero => "towardzero",
            Rounding::HalfAway => "tonearestaway",
            Rounding::HalfEven => "tonearest",
        }
    }

    /// The one with this [`Rounding::name`].
    pub fn named(name: &str) -> Option<Rounding> {
        Rounding::UNUSUAL.into_iter().chain([Rounding::HalfEven]).find(|rounding| rounding.name() == name)
    }

    /// The magnitude of a quotient.
    pub(super) fn divide(self, dividend: &BigUint, divisor: &BigUint, is_negative: bool) -> BigUint {
        let quotient = dividend / divisor;
        let rest = dividend - &quotient * divisor;
        let half = (&rest << 1u8).cmp(divisor);
        let goes_away = match self {
            Rounding::Down | Rounding::Up | Rounding::TowardZero => {
                !self.shrinks(is_negative) && rest.bits() > 0
            }
            Rounding::HalfAway => half.is_ge(),
            Rounding::HalfEven => half.is_gt() || half.is_eq() && quotient.bit(0),
        };
        quotient + u8::from(goes_away)
    }

    /// Whether it never increases the magnitude of a value with this sign.
    pub(super) fn shrinks(self, is_negative: bool) -> bool {
        match self {
            Rounding::Down => !is_negative,
            Rounding::Up => is_negative,
            Rounding::TowardZero => true,
            Rounding::HalfAway | Rounding::HalfEven => false,
        }
    }
}
