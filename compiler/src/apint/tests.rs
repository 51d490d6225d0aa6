use quickcheck::{Gen, QuickCheck, Testable};

use super::{ApInt, Signedness};

fn check(law: impl Testable) {
    QuickCheck::new().rng(Gen::from_size_and_seed(6, 1)).tests(2000).quickcheck(law);
}

fn pair(width: u8, a: &[u64], b: &[u64]) -> (ApInt, ApInt) {
    let width = 1 + u32::from(width) * 3 / 2;
    (ApInt::from_words(width, a), ApInt::from_words(width, b))
}

#[test]
fn wide_arithmetic_agrees_with_narrow() {
    fn law(a: u128, b: u128, amount: u8) -> bool {
        let amount = u32::from(amount % 128);
        let (wide_a, wide_b) = (ApInt::new(200, a), ApInt::new(200, b));
        wide_a.add(&wide_b).low_u128() == a.wrapping_add(b)
            && wide_a.sub(&wide_b).low_u128() == a.wrapping_sub(b)
            && wide_a.mul(&wide_b).low_u128() == a.wrapping_mul(b)
            && wide_a.udiv_rem(&wide_b).map(|(quotient, _)| quotient.low_u128()) == a.checked_div(b)
            && wide_a.shl(amount).low_u128() == a << amount
            && wide_a.lshr(amount).low_u128() == a >> amount
            && ApInt::signed(200, a as i128).ashr(amount).low_u128() == (a as i128 >> amount) as u128
    }
    check(law as fn(u128, u128, u8) -> bool);
}

#[test]
fn signed_division_leaves_a_small_remainder() {
    fn law(width: u8, a: Vec<u64>, b: Vec<u64>) -> bool {
        let (a, b) = pair(width, &a, &b);
        a.sdiv_rem(&b).is_none_or(|(quotient, rest)| {
            quotient.mul(&b).add(&rest) == a
                && rest.abs().ucmp(&b.abs()).is_lt()
                && (rest.is_zero() || rest.is_negative() == a.is_negative())
        })
    }
    check(law as fn(u8, Vec<u64>, Vec<u64>) -> bool);
}

#[test]
fn reversal_swaps_the_ends() {
    fn law(width: u8, a: Vec<u64>) -> bool {
        let (a, _) = pair(width, &a, &[]);
        a.reverse_bits().reverse_bits() == a && a.reverse_bits().leading_zeros() == a.trailing_zeros()
    }
    check(law as fn(u8, Vec<u64>) -> bool);
}

#[test]
fn overflow_agrees_with_the_host() {
    fn law(a: i8, b: i8) -> bool {
        let (x, y) = (ApInt::signed(8, a.into()), ApInt::signed(8, b.into()));
        let (ua, ub) = (a as u8, b as u8);
        x.checked_add(&y, Signedness::Signed).is_some() == a.checked_add(b).is_some()
            && x.checked_sub(&y, Signedness::Signed).is_some() == a.checked_sub(b).is_some()
            && x.checked_mul(&y, Signedness::Signed).is_some() == a.checked_mul(b).is_some()
            && x.checked_add(&y, Signedness::Unsigned).is_some() == ua.checked_add(ub).is_some()
            && x.checked_sub(&y, Signedness::Unsigned).is_some() == ua.checked_sub(ub).is_some()
            && x.checked_mul(&y, Signedness::Unsigned).is_some() == ua.checked_mul(ub).is_some()
    }
    check(law as fn(i8, i8) -> bool);
}
