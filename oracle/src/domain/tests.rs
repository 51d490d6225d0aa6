//! The domains agree with each other, and the meanings with plain arithmetic on integers that never wrap.

use irhound_ir::{BinOp, Flags, Intrinsic, Op, Type};

use super::meaning::{self, Computed};
use super::{Domain, Primitive, Scan, Word};
use crate::choices::mix;
use crate::value::int::Sign::{Signed, Unsigned};
use crate::value::int::{Int, low_bits};

/// Every pair of numbers of up to five bits, and seeded ones near the boundaries of wider types.
fn operands() -> impl Iterator<Item = (u32, u64, u64)> {
    let all = (1..=5)
        .flat_map(|width| (0..1 << (2 * width)).map(move |n| (width, n >> width, n & low_bits(width))));
    let number = |width: u32, seed: u64| {
        let power = 1u64 << (mix(seed, 1) % u64::from(width));
        let choices = [mix(seed, 2), power, power.wrapping_neg(), power - 1, mix(seed, 3) % 70, u64::MAX];
        choices[(mix(seed, 4) % 6) as usize] & low_bits(width)
    };
    let wide = (0..4000).map(move |seed| {
        let width = [8, 16, 31, 32, 33, 63, 64][seed as usize % 7];
        (width, number(width, 2 * seed), number(width, 2 * seed + 1))
    });
    all.chain(wide)
}

fn as_int(word: Word) -> Int {
    assert_eq!(word.bits & !low_bits(word.width()), 0, "{word:?} has stray bits");
    Int::new(word.width(), word.bits)
}

#[test]
fn words_compute_as_numbers_of_any_width_do() {
    use Primitive::*;
    let signed =
        [Quotient, Remainder, ShiftRight, Less, ProductOverflows].map(|it| [it(Signed), it(Unsigned)]);
    let primitives = [&[Add, Sub, Mul, ShiftLeft, And, Or, Xor, Equal], signed.as_flattened()].concat();
    for (width, a, b) in operands() {
        let ([x, y], [p, q]) = ([a, b].map(|it| Word::new(width, it)), [a, b].map(|it| Int::new(width, it)));
        for &primitive in &primitives {
            assert_eq!(
                as_int(x.combine(primitive, &y)),
                p.combine(primitive, &q),
                "{primitive:?} i{width} {a}, {b}"
            );
        }
        let scans = [Scan::CountOnes, Scan::LeadingZeros, Scan::TrailingZeros, Scan::ReverseBits];
        for scan in scans.into_iter().chain((width % 16 == 0).then_some(Scan::SwapBytes)) {
            assert_eq!(as_int(x.scan(scan)), p.scan(scan), "{scan:?} i{width} {a}");
        }
        for sign in [Signed, Unsigned] {
            let other = b as u32 % 64 + 1;
            assert_eq!(as_int(x.resized(other, sign)), p.resized(other, sign));
        }
    }
}

fn signed(width: u32, bits: u64) -> i128 {
    i128::from(bits) << (128 - width) >> (128 - width)
}

/// What the LangRef says: `None` for undefined behaviour, and `Some(None)` for poison.
fn expected(op: BinOp, flags: Flags, width: u32, a: u64, b: u64) -> Option<Option<u64>> {
    let x = i128::from(a);
    let y = i128::from(b);
    let s = signed(width, a);
    let t = signed(width, b);
    let is_signed_division = matches!(op, BinOp::SDiv | BinOp::SRem);
    if op.is_division() && (b == 0 || is_signed_division && s / t == 1 << (width - 1)) {
        return None;
    }
    if op.is_shift() && b >= width.into() {
        return Some(None);
    }
    // The true result on unsigned and on signed operands, and what a division or a shift drops.
    let (unsigned, true_signed, dropped) = match op {
        BinOp::Add => (x + y, s + t, 0),
        BinOp::Sub => (x - y, s - t, 0),
        BinOp::Mul => (x.wrapping_mul(y), s * t, 0),
        BinOp::Shl => (x << b, s << b, 0),
        BinOp::LShr => (x >> b, 0, x % (1 << b)),
        BinOp::AShr => (s >> b, 0, s % (1 << b)),
        BinOp::UDiv => (x / y, 0, x % y),
        BinOp::SDiv => (s / t, 0, s % t),
        BinOp::URem => (x % y, 0, 0),
        BinOp::SRem => (s % t, 0, 0),
        BinOp::And => (x & y, 0, 0),
        BinOp::Or => (x | y, 0, x & y),
        _ => (x ^ y, 0, 0),
    };
    let bits = unsigned as u64 & low_bits(width);
    let is_poison = flags.contains(Flags::NUW) && unsigned != bits.into()
        || flags.contains(Flags::NSW) && true_signed != signed(width, bits)
        || flags.intersects(Flags::EXACT | Flags::DISJOINT) && dropped != 0;
    Some((!is_poison).then_some(bits))
}

fn unless_poison(result: Computed<Word>) -> Option<u64> {
    (!result.is_poison.is_true()).then_some(result.bits.bits)
}

#[test]
fn instructions_mean_what_the_langref_says() {
    for (width, a, b) in operands() {
        let [x, y] = [a, b].map(|it| Word::new(width, it));
        for &op in BinOp::ALL.iter().filter(|op| !op.is_float()) {
            for flags in Op::Binary(op).allowed_flags(Type::Int(width)).iter().chain([Flags::NONE]) {
                let is_defined = !meaning::is_undefined(op, &x, &y).is_true();
                let actual = is_defined.then(|| unless_poison(meaning::binary(op, flags, &x, &y)));
                assert_eq!(actual, expected(op, flags, width, a, b), "{op} {flags:?} i{width} {a}, {b}");
            }
        }
    }
}

#[test]
fn intrinsics_mean_what_the_langref_says() {
    use Intrinsic::*;
    for (width, a, b) in operands() {
        let x = i128::from(a);
        let y = i128::from(b);
        let s = signed(width, a);
        let t = signed(width, b);
        let unsigned = |value: i128| value.clamp(0, low_bits(width).into());
        let saturated = |value: i128| value.clamp(-1 << (width - 1), (1 << (width - 1)) - 1);
        let shift = (b < width.into()).then_some(b);
        let turn = b % u64::from(width);
        let both = u128::from(a) << width | u128::from(b);
        let cases = [
            (UAddSat, Some(unsigned(x + y))),
            (USubSat, Some(unsigned(x - y))),
            (SAddSat, Some(saturated(s + t))),
            (SSubSat, Some(saturated(s - t))),
            (UShlSat, shift.map(|by| unsigned(x << by))),
            (SShlSat, shift.map(|by| saturated(s << by))),
            (SMax, Some(s.max(t))),
            (UMin, Some(x.min(y))),
            (SCmp, Some((s - t).signum())),
            (FShl, Some((both << turn >> width) as i128)),
            (FShr, Some((both >> turn) as i128)),
        ];
        let [p, q] = [a, b].map(|it| Word::new(width, it));
        for (intrinsic, value) in cases {
            let operands = if matches!(intrinsic, FShl | FShr) { &[&p, &q, &q][..] } else { &[&p, &q] };
            let actual = unless_poison(meaning::intrinsic(intrinsic, 0, width, operands).unwrap());
            assert_eq!(actual, value.map(|it| it as u64 & low_bits(width)), "{intrinsic} i{width} {a}, {b}");
        }
    }
}
