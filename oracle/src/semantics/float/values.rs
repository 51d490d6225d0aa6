//! What a lane that isn't known may be, as a float.

use smallvec::{SmallVec, smallvec};

use crate::value::float::Format;
use crate::value::int::Int;
use crate::value::lane::{Lane, State};

pub(super) const SIGNALLING_CLASS: u16 = 0x001;
pub(crate) const NAN_CLASSES: u16 = 0x003;
pub(crate) const INFINITE_CLASSES: u16 = 0x204;
pub(crate) const ZERO_CLASSES: u16 = 0x060;
pub(crate) const SUBNORMAL_CLASSES: u16 = 0x090;

/// With no more unknown bits than this, all values are listed.
const LISTED_BITS: u32 = 3;

pub(super) type Values = SmallVec<[u64; 4]>;

/// Values that between them behave as everything that `lane` may be; `None` if it takes too many.
pub(super) fn representatives(format: Format, lane: &Lane) -> Option<Values> {
    let unknown = lane.unknown.word(0);
    let ones = lane.bits.word(0) & !unknown;
    let (least, most) = lane.word_bounds();
    if unknown == 0 {
        return Some(smallvec![ones]);
    }
    if lane.free_bits() <= LISTED_BITS {
        return Some(lane.values().map(|value| value.word(0)).collect());
    }
    if most - least < 1 << LISTED_BITS {
        return Some((least..=most).collect());
    }
    let has_full_exponent = ones & format.infinity() == format.infinity();
    if !(format.is_nan(ones) || lane.state.contains(State::NAN) && has_full_exponent) {
        return None;
    }
    let fullest = ones | unknown;
    let signalling = fullest & !(unknown & format.quiet_bit());
    let sign = unknown & format.sign_bit();
    let nans = [fullest, fullest ^ sign, signalling, signalling ^ sign];
    Some(nans.into_iter().filter(|&bits| format.is_nan(bits)).collect())
}

/// The ends, nearest to zero first, of a lane that has one sign and is no NaN.
pub(super) fn interval(format: Format, lane: &Lane) -> Option<(u64, u64)> {
    let (least, most) = lane.word_bounds();
    ((least ^ most) & format.sign_bit() == 0 && !format.is_nan(most)).then_some((least, most))
}

/// `lane`, or any float of the same sign that is up to `steps` places away.
pub(super) fn widened(format: Format, lane: &Lane, steps: u64) -> Lane {
    let Some((least, most)) = interval(format, lane) else {
        let is_nan = possible_classes(format, lane) & !NAN_CLASSES == 0;
        return if is_nan { lane.clone() } else { Lane::unspecified(format.width()) };
    };
    let sign = least & format.sign_bit();
    let nearest = format.magnitude(least).saturating_sub(steps);
    let farthest = format.magnitude(most).saturating_add(steps).min(format.infinity());
    Lane::between(format.width(), sign | nearest, sign | farthest)
}

/// The classes, as in `nofpclass`, that a lane may belong to.
pub(crate) fn possible_classes(format: Format, lane: &Lane) -> u16 {
    if lane.is_known() {
        return format.class(lane.bits.word(0));
    }
    if let Some(values) = representatives(format, lane) {
        return classes_of(format, values);
    }
    // Each class is reached by setting or clearing whole fields, or by one bit of the exponent.
    let (ones, unknown) = (lane.ones().word(0), lane.unknown.word(0));
    let exponent = unknown & format.infinity();
    let exponents = [0, exponent, exponent & exponent.wrapping_neg()];
    let fractions =
        [0, unknown & format.fraction_mask(), unknown & format.fraction_mask() & !format.quiet_bit()];
    let signs = [0, unknown & format.sign_bit()];
    let magnitudes = exponents.into_iter().flat_map(|exponent| fractions.map(|fraction| exponent | fraction));
    let values = magnitudes.flat_map(|magnitude| signs.map(|sign| ones | magnitude | sign));
    classes_of(format, values) & classes_between(format, lane.word_bounds())
}

fn classes_of(format: Format, values: impl IntoIterator<Item = u64>) -> u16 {
    values.into_iter().fold(0, |classes, bits| classes | format.class(bits))
}

fn classes_between(format: Format, (least, most): (u64, u64)) -> u16 {
    let starts = [0, 1, format.least_normal(), format.infinity(), format.infinity() + 1, format.quiet_nan()];
    let starts = starts.into_iter().flat_map(|start| [start, start | format.sign_bit()]);
    classes_of(format, starts.filter(|start| (least..=most).contains(start)).chain([least]))
}

/// A NaN of either sign, in whose fraction only the bits of `payload` and the quiet bit may be set.
pub(super) fn unspecified_nan(format: Format, payload: u64, may_signal: bool) -> Lane {
    let fixed = if may_signal { format.infinity() } else { format.quiet_nan() };
    let unknown = (format.sign_bit() | format.quiet_bit() | payload & format.fraction_mask()) & !fixed;
    let width = format.width();
    Lane::partial(Int::new(width, fixed), Int::new(width, unknown), State::UNSPECIFIED | State::NAN)
}
