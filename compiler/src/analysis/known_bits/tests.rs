use irhound_ir::{BinOp, Flags};

use super::KnownBits;

const WIDTH: u32 = 3;

fn all_states() -> impl Iterator<Item = KnownBits> + Clone {
    let pairs = (0..8).flat_map(|zeros| (0..8).map(move |ones| (zeros, ones)));
    pairs.filter(|(zeros, ones)| zeros & ones == 0).map(|(zeros, ones)| KnownBits {
        zeros,
        ones,
        width: WIDTH,
    })
}

fn members(bits: KnownBits) -> impl Iterator<Item = i32> + Clone {
    (0..8).filter(move |&value| value as u128 & bits.zeros == 0 && !value as u128 & bits.ones == 0)
}

/// The result by host arithmetic; `None` for poison or undefined behaviour.
fn evaluate(op: BinOp, flags: Flags, a: i32, b: i32) -> Option<i32> {
    let signed = |value: i32| value << 29 >> 29;
    let exact = |a: i32, b: i32| match op {
        BinOp::Add => Some(a + b),
        BinOp::Sub => Some(a - b),
        BinOp::Mul => Some(a * b),
        BinOp::UDiv | BinOp::SDiv => a.checked_div(b),
        BinOp::URem | BinOp::SRem => a.checked_rem(b),
        BinOp::Shl => (0..3).contains(&b).then(|| a << b),
        BinOp::LShr | BinOp::AShr => (0..3).contains(&b).then(|| a >> b),
        BinOp::And => Some(a & b),
        BinOp::Or => Some(a | b),
        _ => Some(a ^ b),
    };
    let as_unsigned = exact(a, b)?;
    let as_signed = exact(signed(a), signed(b))?;
    let wraps = flags.contains(Flags::NUW) && !(0..8).contains(&as_unsigned)
        || flags.contains(Flags::NSW) && !(-4..4).contains(&as_signed);
    (!wraps).then_some(
        if matches!(op, BinOp::SDiv | BinOp::SRem | BinOp::AShr) { as_signed } else { as_unsigned } & 7,
    )
}

#[test]
fn every_result_has_the_known_bits() {
    for &op in BinOp::ALL.iter().filter(|op| !op.is_float()) {
        let allowed = irhound_ir::Op::Binary(op).allowed_flags(irhound_ir::Type::I8);
        for flags in [Flags::NONE, Flags::NUW & allowed, Flags::NSW & allowed] {
            for (a, b) in all_states().flat_map(|a| all_states().map(move |b| (a, b))) {
                let known = KnownBits::binary(op, flags, a, b);
                for result in
                    members(a).flat_map(|x| members(b).filter_map(move |y| evaluate(op, flags, x, y)))
                {
                    assert!(
                        members(known).any(|it| it == result),
                        "{op} {flags:?} of {a:?} and {b:?} is {result}"
                    );
                }
            }
        }
    }
}
