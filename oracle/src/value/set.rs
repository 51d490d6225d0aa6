//! A lane as the set of the values that it may have.
//!
//! Unknown bits alone say little of a float: two neighbours can differ in nearly all bits. So a
//! lane of up to 64 bits can also be a pair or a range, until it is stored.

use super::float::Format;
use super::int::{Int, Sign};
use super::lane::{Lane, Link, State};

impl Lane {
    /// Any unsigned number from `least` up to `most`.
    pub fn between(width: u32, least: u64, most: u64) -> Lane {
        let differing = Int::new(width, least ^ most).significant_bits();
        Lane::unspecified_among(Int::low_mask(width, differing), least, most)
    }

    /// The numbers from `least` up to `most` that differ from `least` only in the `unknown` bits.
    fn unspecified_among(unknown: Int, least: u64, most: u64) -> Lane {
        let bits = Int::new(unknown.width(), least);
        if least == most {
            return Lane::known(bits);
        }
        let span = u32::try_from(most - least).unwrap_or(u32::MAX);
        Lane { bits, unknown, link: Link(span), state: State::UNSPECIFIED | State::RANGE }
    }

    /// [`Lane::join`] that keeps pairs and ranges.
    pub fn union(&self, other: &Lane) -> Lane {
        let joined = self.join(other);
        let is_loose =
            |lane: &Lane| lane.is_poison() || lane.is_undef() || lane.provenance() != 0 || lane.width() > 64;
        if self == other
            || is_loose(self)
            || is_loose(other)
            || joined.state.intersects(State::NAN | State::NONZERO)
        {
            return joined;
        }
        for (part, whole) in [(self, other), (other, self)] {
            if part.is_known() && whole.may_be(&part.bits) && !whole.state.contains(State::FROZEN) {
                return whole.clone();
            }
        }
        let (own, others) = (self.word_bounds(), other.word_bounds());
        let (least, most) = (own.0.min(others.0), own.1.max(others.1));
        if self.is_known() && other.is_known() {
            return Lane {
                bits: Int::new(self.width(), least),
                state: joined.state | State::EITHER,
                ..joined
            };
        }
        Lane::unspecified_among(joined.unknown, least, most)
    }

    /// This lane, given that it also lies from `least` up to `most` as an unsigned number.
    pub fn within(self, least: &Int, most: &Int) -> Lane {
        let is_plain = self.state == State::UNDEF || self.state == State::UNSPECIFIED;
        if !is_plain || !(2..=64).contains(&self.width()) || !self.may_be(least) {
            return self;
        }
        let range = Lane::between(self.width(), least.word(0), most.word(0));
        let unknown = &range.unknown & &self.unknown;
        if unknown.is_zero() {
            return Lane::known(range.bits);
        }
        Lane { unknown, state: self.state | State::RANGE, ..range }
    }

    /// The logarithm of the number of values that [`Lane::values`] has to try.
    pub fn free_bits(&self) -> u32 {
        if self.state.contains(State::EITHER) { 1 } else { self.unknown.count_ones() }
    }

    pub fn may_be(&self, value: &Int) -> bool {
        if (value & &!&self.unknown) != self.ones() {
            return false;
        }
        let (word, (least, most)) = (value.word(0), self.word_bounds());
        let is_nan = || Format::of_width(self.width()).is_none_or(|format| format.is_nan(word));
        let is_excluded = self.state.contains(State::NONZERO) && value.is_zero()
            || self.state.contains(State::NAN) && !is_nan()
            || self.state.contains(State::EITHER) && word != least && word != most
            || self.state.contains(State::RANGE) && !(least..=most).contains(&word);
        !is_excluded
    }

    /// The unsigned bounds of a lane of up to 64 bits.
    pub fn word_bounds(&self) -> (u64, u64) {
        let (bits, unknown) = (self.bits.word(0), self.unknown.word(0));
        if self.state.contains(State::EITHER) {
            (bits, bits ^ unknown)
        } else if self.state.contains(State::RANGE) && self.link.0 != u32::MAX {
            (bits, bits + u64::from(self.link.0))
        } else if self.state.contains(State::RANGE) {
            (bits, bits | unknown)
        } else {
            (bits & !unknown, bits | unknown)
        }
    }

    /// The least and the greatest value that the lane may have.
    pub fn bounds(&self, sign: Sign) -> (Int, Int) {
        let width = self.width();
        let unknown_sign = &self.unknown & &Int::min_value(width, sign);
        if self.state.intersects(State::EITHER | State::RANGE) && unknown_sign.is_zero() {
            let (least, most) = self.word_bounds();
            return (Int::new(width, least), Int::new(width, most));
        }
        let mut least = &self.ones() | &unknown_sign;
        if least.is_zero() && self.state.contains(State::NONZERO) {
            least = Int::new(width, 1u8);
        }
        (least, &self.possible_ones() ^ &unknown_sign)
    }

    /// Every value that the lane may have, for a lane with few free bits.
    pub fn values(&self) -> impl Iterator<Item = Int> {
        let ones = self.ones();
        let is_pair = self.state.contains(State::EITHER);
        let first = if is_pair { &self.bits & &self.unknown } else { Int::zero(self.width()) };
        let subsets = std::iter::successors(Some(first.clone()), move |subset| {
            if is_pair {
                return (*subset == first).then(|| subset ^ &self.unknown);
            }
            Some(&(subset - &self.unknown) & &self.unknown).filter(|next| !next.is_zero())
        });
        subsets.map(move |subset| &subset | &ones).filter(|value| self.may_be(value))
    }
}

#[cfg(test)]
mod tests {
    use quickcheck::quickcheck;

    use super::*;

    fn members(lane: &Lane) -> Vec<u8> {
        (0..=u8::MAX).filter(|&value| lane.may_be(&Int::new(8, value))).collect()
    }

    quickcheck! {
        fn a_range_and_a_pair_hold_nothing_else(a: u8, b: u8) -> bool {
            let (least, most) = (a.min(b), a.max(b));
            let pair = members(&Lane::new(8, a).union(&Lane::new(8, b)));
            members(&Lane::between(8, least.into(), most.into())).into_iter().eq(least..=most)
                && pair.iter().all(|value| [a, b].contains(value))
        }

        fn a_union_holds_all_its_parts(first: u8, others: Vec<(u8, u8)>) -> bool {
            let mut lane = Lane::new(8, first);
            others.into_iter().all(|(least, span)| {
                let part = Lane::between(8, least.into(), least.saturating_add(span % 3).into());
                let expected = [members(&lane), members(&part)].concat();
                lane = lane.union(&part);
                expected.into_iter().all(|value| lane.may_be(&Int::new(8, value)))
            })
        }
    }
}
