//! Makes an instance miss its shape by a little. A rewrite that lacks a check fires on such code too.

use irhound_ir::{
    BinOp, Body, CastOp, Constant, FloatPredicate, Inst, InstData, IntPredicate, Intrinsic, Op, Value,
};

use super::instance::Instance;
use crate::generate::Generator;
use crate::generate::integers::{DIVISIONS, LOGIC, MIN_MAX, SHIFTS};
use crate::related::float_from;

/// Opcodes that rewrites treat alike, or nearly so.
const OPCODES: [&[BinOp]; 6] = [
    &[BinOp::Add, BinOp::Sub, BinOp::Or, BinOp::Xor],
    &LOGIC,
    &SHIFTS,
    &DIVISIONS,
    &[BinOp::Mul, BinOp::Shl, BinOp::Add],
    &[BinOp::FAdd, BinOp::FSub, BinOp::FMul, BinOp::FDiv],
];

/// Intrinsics that have one signature, and are defined on the same operands.
const INTRINSICS: [&[Intrinsic]; 10] = {
    use Intrinsic::*;
    [
        &MIN_MAX,
        &[SAddSat, UAddSat, SSubSat, USubSat],
        &[Ctlz, Cttz],
        &[CtPop, BitReverse],
        &[FShl, FShr],
        &[SCmp, UCmp],
        &[
            SAddWithOverflow,
            UAddWithOverflow,
            SSubWithOverflow,
            USubWithOverflow,
            SMulWithOverflow,
            UMulWithOverflow,
        ],
        &[ReduceAdd, ReduceAnd, ReduceOr, ReduceXor, ReduceSMax, ReduceSMin, ReduceUMax, ReduceUMin],
        &[Floor, Ceil, Trunc, Rint, Round, RoundEven],
        &[Minimum, Maximum],
    ]
};

impl Generator<'_, '_> {
    pub(super) fn miss_narrowly(&mut self, instance: &mut Instance) {
        let Instance { body, steering, .. } = instance;
        let may_steer = self.takes_risk(25);
        let insts: Vec<_> = body.all_insts().collect();
        let free: Vec<_> =
            insts.iter().copied().filter(|inst| may_steer || !steering.contains(inst)).collect();
        let mut misses = self.dice.weighted(&[(10, 0), (8, 1), (2, 2)]);
        // Each sort of miss fits only some instructions.
        for _ in 0..6 * misses {
            let Some(inst) = self.dice.pick_any(&free).filter(|_| misses > 0) else { break };
            let has_missed = match self.dice.below(8) {
                0..=2 => self.change_operation_slightly(body, inst),
                3..=5 => self.change_constant_slightly(body, inst),
                6 => self.change_one_operand(body, inst),
                _ => swap_operands(body, inst),
            };
            misses -= usize::from(has_missed);
        }
        for inst in insts {
            if self.dice.percent(25) {
                commute(body, inst);
            }
        }
    }

    /// Another member of one of the groups that `own` is in.
    fn neighbour_in<T: Copy + PartialEq>(&mut self, groups: &[&[T]], own: T) -> Option<T> {
        let members = groups.iter().filter(|group| group.contains(&own)).flat_map(|group| group.iter());
        let others: Vec<T> = members.copied().filter(|other| *other != own).collect();
        self.dice.pick_any(&others)
    }

    fn change_operation_slightly(&mut self, body: &mut Body, inst: Inst) -> bool {
        let op = match &body[inst].op {
            Op::Binary(op) => self.neighbour_in(&OPCODES, *op).map(Op::Binary),
            Op::Intrinsic(own) => self.neighbour_in(&INTRINSICS, *own).map(Op::Intrinsic),
            Op::ICmp(own) => self.neighbour_in(&[IntPredicate::ALL], *own).map(Op::ICmp),
            Op::FCmp(own) => self.neighbour_in(&[FloatPredicate::ALL], *own).map(Op::FCmp),
            Op::Cast(own) => {
                use CastOp::*;
                self.neighbour_in(&[&[ZExt, SExt], &[UiToFp, SiToFp], &[FpToUi, FpToSi]], *own).map(Op::Cast)
            }
            // The new lane may be a poison one.
            Op::ShuffleVector(mask) if !self.must_be_defined() => {
                let mut mask = mask.to_vec();
                let lane = self.dice.below(mask.len());
                let source = self.dice.below(2 * body.ty(body[inst].operands[0]).lanes() as usize) as u32;
                mask[lane] = self.dice.percent(60).then_some(source);
                (!body[inst].ty.is_scalable()).then(|| Op::ShuffleVector(mask.into()))
            }
            _ => None,
        };
        let Some(op) = op else { return false };
        body.update(inst, |data| {
            data.flags &= self.dialect.flags(&op, data.ty);
            data.op = op;
        });
        true
    }

    /// Moves a constant by one, in all lanes or in one.
    fn change_constant_slightly(&mut self, body: &mut Body, inst: Inst) -> bool {
        let constants: Vec<_> =
            free_operands(&body[inst]).filter(|&at| body[inst].operands[at].is_const()).collect();
        let Some(index) = self.dice.pick_any(&constants) else { return false };
        let Some(old) = body.as_constant(body[inst].operands[index]).cloned() else { return false };
        let ty = old.ty();
        let changed = match old.splat_value() {
            Some(Constant::Int(int)) => {
                let value = int.to_i128().unwrap_or(0);
                Constant::int(ty.scalar(), value.wrapping_add(self.dice.pick(&[1, -1])))
            }
            // The other zero, or the next float.
            Some(Constant::Float(kind, 0)) if self.dice.percent(70) => float_from(kind, -0.0),
            Some(Constant::Float(kind, bits)) if bits != 0 => Constant::Float(kind, bits - 1),
            _ => return false,
        };
        let new = if ty.is_vector() && !ty.is_scalable() && self.dice.percent(60) {
            let mut lanes: Vec<_> = old.members().collect();
            let lane = self.dice.below(lanes.len());
            lanes[lane] = if self.takes_risk(40) { Constant::Poison(ty.scalar()) } else { changed };
            Constant::aggregate(ty, lanes)
        } else {
            Constant::splat(ty, changed)
        };
        let new = body.constant(new);
        body.set_operand(inst, index, new);
        true
    }

    /// Puts another parameter where a rewrite expects a value to come back.
    fn change_one_operand(&mut self, body: &mut Body, inst: Inst) -> bool {
        let indices: Vec<_> = free_operands(&body[inst]).collect();
        let Some(index) = self.dice.pick_any(&indices) else { return false };
        let old = body[inst].operands[index];
        let fits = |&other: &Value| other != old && body.ty(other) == body.ty(old) && !body.ty(old).is_ptr();
        let others: Vec<_> = body.args().filter(fits).collect();
        let Some(other) = self.dice.pick_any(&others) else { return false };
        body.set_operand(inst, index, other);
        true
    }
}

/// The positions of the operands that may be any value of their type.
fn free_operands(data: &InstData) -> std::ops::Range<usize> {
    match &data.op {
        Op::Binary(_) | Op::ICmp(_) | Op::FCmp(_) | Op::Select => 0..data.operands.len(),
        Op::Intrinsic(Intrinsic::Ctlz | Intrinsic::Cttz) => 0..1,
        Op::Intrinsic(own) if INTRINSICS.iter().any(|group| group.contains(own)) => 0..data.args().len(),
        _ => 0..0,
    }
}

fn swap_operands(body: &mut Body, inst: Inst) -> bool {
    let first = match &body[inst].op {
        Op::Binary(op) if !op.is_commutative() => 0,
        Op::ICmp(_) | Op::FCmp(_) => 0,
        Op::Select => 1,
        _ => return false,
    };
    body.update(inst, |data| data.operands.swap(first, first + 1));
    true
}

/// Swaps the operands where that keeps the meaning. A constant stays on the right, where rewrites look for it.
fn commute(body: &mut Body, inst: Inst) {
    let commutes = match &body[inst].op {
        Op::Binary(op) => op.is_commutative(),
        Op::ICmp(predicate) => predicate.is_equality(),
        Op::Intrinsic(intrinsic) => MIN_MAX.contains(intrinsic),
        _ => false,
    };
    if commutes && !body[inst].operands[1].is_const() {
        body.update(inst, |data| data.operands.swap(0, 1));
    }
}
