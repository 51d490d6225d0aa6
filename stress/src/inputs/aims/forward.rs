//! The value that an expression has on the input as it is now. Poison flags are overlooked.

use irhound_ir::{BinOp, CastOp, Flags, InstData, Intrinsic, Op, Type};
use irhound_oracle::numbers::{Format, Int, Sign, exact_binary, holds, predicate_sign};

use super::leaves::lane_of;
use super::{Point, Solver};

/// Wider arithmetic would cost more than a run.
const WIDEST: u32 = 1024;

pub(super) fn width_of(ty: Type) -> Option<u32> {
    match ty.scalar() {
        _ if ty.is_scalable() => None,
        Type::Int(width) => Some(width).filter(|&width| width <= WIDEST),
        _ => format_of(ty).map(Format::width),
    }
}

pub(super) fn format_of(ty: Type) -> Option<Format> {
    use irhound_ir::FloatKind::{Double, Float, Half};
    Format::of_width(ty.float_kind().filter(|kind| matches!(kind, Half | Float | Double))?.bits())
}

pub(super) fn sign_of_cast(op: CastOp) -> Sign {
    if matches!(op, CastOp::SExt | CastOp::SiToFp | CastOp::FpToSi) { Sign::Signed } else { Sign::Unsigned }
}

/// The operation that an intrinsic does until it overflows, and the sense in which it does that.
pub(super) fn checked_operation(op: &Op) -> Option<(BinOp, Sign)> {
    use Intrinsic::*;
    let Op::Intrinsic(intrinsic) = op else { return None };
    Some(match intrinsic {
        SAddWithOverflow | SAddSat => (BinOp::Add, Sign::Signed),
        UAddWithOverflow | UAddSat => (BinOp::Add, Sign::Unsigned),
        SSubWithOverflow | SSubSat => (BinOp::Sub, Sign::Signed),
        USubWithOverflow | USubSat => (BinOp::Sub, Sign::Unsigned),
        SMulWithOverflow => (BinOp::Mul, Sign::Signed),
        UMulWithOverflow => (BinOp::Mul, Sign::Unsigned),
        SShlSat => (BinOp::Shl, Sign::Signed),
        UShlSat => (BinOp::Shl, Sign::Unsigned),
        _ => return None,
    })
}

/// How far a funnel shift moves its first operand to the left.
pub(super) fn funnel_distance(intrinsic: Intrinsic, amount: &Int) -> u32 {
    let width = amount.width();
    let distance = (amount.word(0) % u64::from(width)) as u32;
    if intrinsic == Intrinsic::FShl { distance } else { width - distance }
}

pub(super) fn operand(data: &InstData, index: usize, lane: u32) -> Point {
    Point { value: data.operands[index], lane }
}

impl<'a> Solver<'a, '_, '_> {
    pub(super) fn width(&self, point: Point) -> Option<u32> {
        width_of(self.body.ty(point.value))
    }

    pub(super) fn format(&self, point: Point) -> Option<Format> {
        format_of(self.body.ty(point.value))
    }

    /// The instruction that computes a value. For the number in a pair, the one that makes the pair.
    pub(super) fn maker(&self, point: Point) -> Option<&'a InstData> {
        let data = self.body.def(point.value)?;
        match &data.op {
            Op::ExtractValue(path) if **path == [0] => {
                self.body.def(data.operands[0]).filter(|pair| checked_operation(&pair.op).is_some())
            }
            _ => Some(data),
        }
    }

    /// The lane that an instruction only passes on. A phi is taken to come by its first edge.
    pub(super) fn origin(&mut self, data: &InstData, lane: u32) -> Option<Point> {
        let lanes = |index: usize| self.body.ty(data.operands[index]).lanes();
        match &data.op {
            Op::Freeze | Op::Intrinsic(Intrinsic::Expect) => Some(operand(data, 0, lane)),
            Op::Phi => Some(Point { value: *data.operands.first()?, lane }),
            Op::Cast(CastOp::Bitcast) if lanes(0) == data.ty.lanes() => Some(operand(data, 0, lane)),
            Op::ShuffleVector(mask) => {
                let from = (*mask.get(lane as usize)?)?;
                Some(operand(data, (from / lanes(0)) as usize, from % lanes(0)))
            }
            Op::ExtractElement => {
                let count = u64::from(lanes(0));
                let from = self.value(operand(data, 1, 0))?.saturating_u64();
                (from < count).then(|| operand(data, 0, from as u32))
            }
            Op::InsertElement => {
                let is_inserted = self.value(operand(data, 2, 0))?.saturating_u64() == u64::from(lane);
                Some(if is_inserted { operand(data, 1, 0) } else { operand(data, 0, lane) })
            }
            _ => None,
        }
    }

    pub(super) fn value(&mut self, point: Point) -> Option<Int> {
        self.spend()?;
        let width = self.width(point)?;
        if let Some(constant) = self.body.as_constant(point.value) {
            return lane_of(constant, point.lane);
        }
        if let Some(leaf) = self.leaf(point) {
            return self.read(leaf);
        }
        let data = self.maker(point)?;
        if let Some(origin) = self.origin(data, point.lane) {
            return self.value(origin);
        }
        let at = |index| operand(data, index, point.lane);
        match data.op {
            Op::Select => {
                let arm = if self.value(at(0))?.is_zero() { 2 } else { 1 };
                self.value(at(arm))
            }
            _ if data.ty.scalar().is_float()
                || self.format(Point { value: *data.operands.first()?, lane: 0 }).is_some() =>
            {
                self.float_value(data, point)
            }
            Op::Binary(op) => self.binary_value(op, at(0), at(1)),
            Op::ICmp(predicate) => {
                let order = self.value(at(0))?.compare(&self.value(at(1))?, predicate_sign(predicate));
                Some(holds(predicate, order).into())
            }
            Op::Cast(op @ (CastOp::Trunc | CastOp::ZExt | CastOp::SExt)) => {
                Some(self.value(at(0))?.resize(width, sign_of_cast(op)))
            }
            Op::Intrinsic(intrinsic) => match checked_operation(&data.op) {
                Some((op, _)) => self.binary_value(op, at(0), at(1)),
                None => self.intrinsic_value(intrinsic, data, point.lane),
            },
            _ => None,
        }
    }

    fn binary_value(&mut self, op: BinOp, left: Point, right: Point) -> Option<Int> {
        let a = self.value(left)?;
        let b = self.value(right)?;
        if op.is_division() && b.is_zero() {
            return None;
        }
        exact_binary(op, Flags::NONE, &a, &b)
    }

    fn intrinsic_value(&mut self, intrinsic: Intrinsic, data: &InstData, lane: u32) -> Option<Int> {
        use Intrinsic::*;
        let a = self.value(operand(data, 0, lane))?;
        let width = a.width();
        Some(match intrinsic {
            Abs => a.magnitude(Sign::Signed),
            BSwap => a.swap_bytes(),
            BitReverse => a.reverse_bits(),
            CtPop => Int::new(width, a.count_ones()),
            Ctlz => Int::new(width, a.leading_zeros()),
            Cttz => Int::new(width, a.trailing_zeros()),
            SMax | SMin | UMax | UMin => {
                let b = self.value(operand(data, 1, lane))?;
                let sign = if matches!(intrinsic, SMax | SMin) { Sign::Signed } else { Sign::Unsigned };
                if a.compare(&b, sign).is_gt() == matches!(intrinsic, SMax | UMax) { a } else { b }
            }
            FShl | FShr => {
                let distance = funnel_distance(intrinsic, &self.value(operand(data, 2, lane))?);
                &a.shl(distance) | &self.value(operand(data, 1, lane))?.shr(width - distance, Sign::Unsigned)
            }
            _ => return None,
        })
    }
}
