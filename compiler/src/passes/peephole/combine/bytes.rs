//! Shifts and masks that only rearrange the bytes of one value.

use irhound_ir::BinOp::{And, LShr, Or, Shl};
use irhound_ir::{Intrinsic, Op, Type, Value};
use smallvec::SmallVec;

use crate::passes::peephole::expr::call;
use crate::passes::peephole::{Expr, Kind, Row, Site, when};

rules! {
    Or | IntrinsicCall => [swapped_bytes];
}

/// The most instructions that are looked through. Swapping eight bytes one by one takes 23.
const MAX_STEPS: u32 = 40;

/// For each byte from the lowest up, the value and the place that it comes from; `None` for zero.
type Bytes = SmallVec<[Option<(Value, usize)>; 8]>;

/// `(x << 24) | (x & 0xff00) << 8 | (x >> 8) & 0xff00 | (x >> 24)` is `bswap(x)`, in any grouping.
fn swapped_bytes(s: &Site) -> Option<Expr> {
    when(matches!(s.ty, Type::Int(16 | 32 | 64)) && s.callee().is_none_or(|it| it == Intrinsic::FShl))?;
    let mut steps = MAX_STEPS;
    let bytes = rearranged(s, s.root(), &mut steps)?;
    let (x, _) = bytes[0]?;
    let is_reversed = bytes.iter().rev().zip(0..).all(|(&byte, place)| byte == Some((x, place)));
    is_reversed.then(|| call(Intrinsic::BSwap, [x.into()]))
}

fn rearranged(s: &Site, value: Value, steps: &mut u32) -> Option<Bytes> {
    *steps = steps.checked_sub(1)?;
    let data = s.body.def(value)?;
    let count = s.width() as usize / 8;
    let mut operand = |index: usize| {
        let value = data.operands[index];
        rearranged(s, value, steps).unwrap_or_else(|| (0..count).map(|place| Some((value, place))).collect())
    };
    let whole_bytes = |index: usize| {
        let bits = s.int(data.operands[index])?.to_shift_amount()? as usize;
        bits.is_multiple_of(8).then_some(bits / 8)
    };
    let zeros = || Bytes::from_elem(None, count);
    let funnel = |low: Bytes, high: Bytes, down| low.into_iter().chain(high).skip(down).take(count).collect();
    match data.op {
        Op::Binary(Shl) => whole_bytes(1).map(|up| funnel(zeros(), operand(0), count - up)),
        Op::Binary(LShr) => whole_bytes(1).map(|down| funnel(operand(0), zeros(), down)),
        Op::Intrinsic(Intrinsic::FShl) => whole_bytes(2).map(|up| funnel(operand(1), operand(0), count - up)),
        Op::Binary(And) => {
            let mask = s.int(data.operands[1])?.word(0).to_le_bytes();
            when(mask.iter().all(|&byte| byte == 0 || byte == u8::MAX))?;
            Some(operand(0).into_iter().zip(mask).map(|(byte, mask)| byte.filter(|_| mask != 0)).collect())
        }
        Op::Binary(Or) => {
            let pairs = operand(0).into_iter().zip(operand(1));
            pairs.map(|(left, right)| left.and(right).is_none().then_some(left.or(right))).collect()
        }
        _ => None,
    }
}
