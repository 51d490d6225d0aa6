//! Operations that serve both readings of an integer, signed and unsigned.

use std::cmp::Ordering;

use irhound_ir::Flags;

use super::ApInt;

/// How an operation reads the top bit of an integer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Signedness {
    /// As the sign.
    Signed,
    /// As a digit like the others.
    Unsigned,
}

impl Signedness {
    /// Both readings.
    pub const BOTH: [Self; 2] = [Self::Unsigned, Self::Signed];

    /// The alternative for this reading.
    pub fn pick<T>(self, signed: T, unsigned: T) -> T {
        if self == Self::Signed { signed } else { unsigned }
    }

    /// `nsw` or `nuw`.
    pub fn no_wrap(self) -> Flags {
        if self == Self::Signed { Flags::NSW } else { Flags::NUW }
    }
}

impl ApInt {
    /// The order of the values, read as `sign` says.
    pub fn compare(&self, other: &Self, sign: Signedness) -> Ordering {
        match sign {
            Signedness::Signed => self.scmp(other),
            Signedness::Unsigned => self.ucmp(other),
        }
    }

    /// Extended as `sign` says, or truncated.
    pub fn resize(&self, width: u32, sign: Signedness) -> Self {
        match sign {
            Signedness::Signed => self.sext_or_trunc(width),
            Signedness::Unsigned => self.zext_or_trunc(width),
        }
    }

    /// Whether the value, read as `sign` says, survives truncation to `width` bits.
    pub fn fits(&self, width: u32, sign: Signedness) -> bool {
        match sign {
            Signedness::Signed => self.significant_bits() <= width,
            Signedness::Unsigned => self.active_bits() <= width,
        }
    }

    /// The smallest value under `sign`.
    pub fn min_value(width: u32, sign: Signedness) -> Self {
        match sign {
            Signedness::Signed => Self::signed_min(width),
            Signedness::Unsigned => Self::zero(width),
        }
    }

    /// The largest value under `sign`.
    pub fn max_value(width: u32, sign: Signedness) -> Self {
        Self::min_value(width, sign).not()
    }

    /// The sum, unless it overflows.
    pub fn checked_add(&self, other: &Self, sign: Signedness) -> Option<Self> {
        self.checked(other, sign, self.width + 1, Self::add)
    }

    /// The difference, unless it overflows.
    pub fn checked_sub(&self, other: &Self, sign: Signedness) -> Option<Self> {
        self.checked(other, sign, self.width + 1, Self::sub)
    }

    /// The product, unless it overflows.
    pub fn checked_mul(&self, other: &Self, sign: Signedness) -> Option<Self> {
        self.checked(other, sign, self.width * 2, Self::mul)
    }

    fn checked(
        &self,
        other: &Self,
        sign: Signedness,
        room: u32,
        op: fn(&Self, &Self) -> Self,
    ) -> Option<Self> {
        let exact = op(&self.resize(room, sign), &other.resize(room, sign));
        exact.fits(self.width, sign).then(|| exact.zext_or_trunc(self.width))
    }
}
