//! Where poison and undef can come from, and where poison goes.

use irhound_ir::{Attr, CastOp, Constant, Flags, InstData, Intrinsic, Op, Value};

use super::Code;
use crate::debug_info::attachments;

const MAX_DEPTH: u32 = 4;

/// Whether the whole result is poison if the whole of operand `index` is.
pub(crate) fn propagates(op: &Op, index: usize) -> bool {
    match op {
        Op::Select => index == 0,
        Op::Gep(_) | Op::ExtractElement | Op::ExtractValue(_) | Op::Cast(_) => true,
        op => is_lanewise_strict(op),
    }
}

/// Whether each lane of the result is poison if the same lane of any operand is.
pub(crate) fn is_lanewise_strict(op: &Op) -> bool {
    use Intrinsic::*;
    match op {
        Op::Binary(_) | Op::FNeg | Op::ICmp(_) | Op::FCmp(_) => true,
        Op::Cast(op) => *op != CastOp::Bitcast,
        Op::Intrinsic(intrinsic) => {
            is_total(*intrinsic) || matches!(intrinsic, Abs | Ctlz | Cttz | SShlSat | UShlSat | Sqrt | Fma)
        }
        _ => false,
    }
}

/// Lane-wise intrinsics that give a value for all values.
fn is_total(intrinsic: Intrinsic) -> bool {
    use Intrinsic::*;
    matches!(intrinsic, SMax | SMin | UMax | UMin | SCmp | UCmp | BitReverse | BSwap | CtPop)
        || matches!(intrinsic, SAddSat | UAddSat | SSubSat | USubSat | FAbs | CopySign)
}

impl Code<'_> {
    /// Whether the instruction can give poison or undef though its operands are neither.
    pub fn can_create_poison(self, data: &InstData) -> bool {
        let below =
            |value, limit: u64| self.int(value).and_then(|int| int.to_u64()).is_some_and(|n| n < limit);
        let lanes = || self.type_of(data.operands[0]).lanes().into();
        if data.flags.intersects(Flags::POISON) {
            return true;
        }
        match &data.op {
            Op::Binary(op) if op.is_shift() => {
                !below(data.operands[1], self.width_of(data.operands[0]).into())
            }
            Op::Cast(op) => matches!(op, CastOp::FpToSi | CastOp::FpToUi | CastOp::AddrSpaceCast),
            Op::Binary(_) | Op::FNeg | Op::ICmp(_) | Op::FCmp(_) | Op::Select | Op::Phi | Op::Freeze => false,
            Op::Gep(_) | Op::ExtractValue(_) | Op::InsertValue(_) => false,
            Op::ExtractElement => !below(data.operands[1], lanes()),
            Op::InsertElement => !below(data.operands[2], lanes()),
            Op::ShuffleVector(mask) => mask.contains(&None),
            Op::Intrinsic(intrinsic) => {
                let promises = attachments::promises(self.module, data).next().is_some()
                    || data.site().attrs.sets().any(|set| !set.is_empty());
                promises || !is_total(*intrinsic)
            }
            _ => true,
        }
    }

    /// Whether no part of `value` can be undef or poison.
    pub fn is_well_defined(self, value: Value) -> bool {
        self.is_well_defined_within(value, MAX_DEPTH)
    }

    fn is_well_defined_within(self, value: Value, depth: u32) -> bool {
        if let Some(constant) = self.constant(value) {
            return is_well_defined(constant);
        }
        if self.attributes_of(value).any(|attrs| attrs.has(Attr::NoUndef)) {
            return true;
        }
        self.body.def(value).is_some_and(|def| match def.op {
            Op::Freeze => true,
            Op::Alloca(_) => def.operands[0].is_const(),
            Op::Load(_) => def.metadata.get("noundef").is_some(),
            _ => {
                depth > 0
                    && def.operands.len() <= 4
                    && !self.can_create_poison(def)
                    && def.operands.iter().all(|&operand| self.is_well_defined_within(operand, depth - 1))
            }
        })
    }

    /// Whether a lane of `effect` is poison whenever that lane of `cause` is.
    pub fn implies_poison(self, cause: Value, effect: Value) -> bool {
        self.implies_poison_within(cause, effect, MAX_DEPTH / 2)
    }

    fn implies_poison_within(self, cause: Value, effect: Value, depth: u32) -> bool {
        let passes_on = |def: &InstData| {
            !self.can_create_poison(def)
                && def.args().iter().all(|&source| self.implies_poison_within(source, effect, depth - 1))
        };
        self.is_well_defined(cause)
            || self.poison_reaches(cause, effect, MAX_DEPTH / 2)
            || depth > 0 && self.def_if(cause, is_lanewise_strict).is_some_and(passes_on)
    }

    fn poison_reaches(self, cause: Value, effect: Value, depth: u32) -> bool {
        let reaches =
            |def: &InstData| def.args().iter().any(|&arg| self.poison_reaches(cause, arg, depth - 1));
        cause == effect || depth > 0 && self.def_if(effect, is_lanewise_strict).is_some_and(reaches)
    }
}

/// Whether no part of the constant can be undef or poison.
pub(crate) fn is_well_defined(constant: &Constant) -> bool {
    !constant.contains(&|part| match part {
        Constant::Undef(_) | Constant::Poison(_) => true,
        Constant::Expr(expr) => {
            let total = matches!(expr.op, Op::Gep(_) | Op::Cast(CastOp::PtrToInt | CastOp::IntToPtr));
            !(total && expr.flags.is_empty())
        }
        _ => false,
    })
}
