//! Comparisons, which are folded into the branches and conditional moves that use them.

use irhound_ir::IntPredicate;

use super::float::precision;
use crate::analysis::predicate::Predicate;
use crate::codegen::armv7::ArmV7;
use crate::codegen::armv7::inst::*;
use crate::codegen::lir::{IntOp, Op, Ty, V};
use crate::codegen::machine::{Cond, Selector};

impl Selector<'_, ArmV7> {
    /// Sets the flags, and says which condition then means that `condition` is 1.
    pub(super) fn flags(&mut self, condition: V) -> Cond {
        let lir = self.lir;
        let node = &self.lir[condition];
        match node.op {
            Op::Compare(_) if self.is_local(condition) => return self.compare(condition).0,
            Op::FloatCompare(it) if self.is_local(condition) && Cond::after_float_compare(it).1.is_none() => {
                return self.compare(condition).0;
            }
            Op::Int(op @ (IntOp::And | IntOp::Or)) if self.can_absorb(condition) => {
                if let Some(cond) = self.chain(op, node.args[0], node.args[1]) {
                    return cond;
                }
            }
            _ => {}
        }
        let tested = lir
            .binary_imm(condition, IntOp::And)
            .filter(|&(_, mask)| mask == 1)
            .map_or(condition, |(x, _)| x);
        let lhs = self.reg(tested);
        self.emit(IntInst::Compare { op: CompareOp::Tst, cond: None, lhs, rhs: RotatedImm::byte(1).into() });
        Cond::Ne
    }

    /// Two comparisons with one predicate. If the first decides, the second is skipped and its flags stay.
    fn chain(&mut self, op: IntOp, first: V, second: V) -> Option<Cond> {
        let Op::Compare(predicate) = self.lir[first].op else { return None };
        let operands =
            |it| self.lir.operands::<2>(it, Op::Compare(predicate)).filter(|_| self.can_absorb(it));
        let ([a, b], [c, d], cond) = (operands(first)?, operands(second)?, Cond::after_compare(predicate));
        self.compare_words(predicate, None, a, b);
        self.compare_words(predicate, Some(if op == IntOp::And { cond } else { cond.inverse() }), c, d);
        Some(cond)
    }

    fn compare_words(&mut self, predicate: IntPredicate, cond: Option<Cond>, x: V, y: V) {
        let masked = self.lir.binary(x, IntOp::And).filter(|&[_, mask]| {
            predicate.is_equality()
                && self.lir.constant(y) == Some(0)
                && (self.lir.constant(mask).is_none() || self.folds_as_operand(mask))
        });
        let (op, lhs, rhs) =
            match (masked, self.immediate(y, u32::wrapping_neg).filter(|_| !self.folds_as_operand(y))) {
                (Some([a, mask]), _) => (CompareOp::Tst, self.reg(a), self.operand(mask)),
                (_, Some(negated)) => (CompareOp::Cmn, self.reg(x), negated.into()),
                _ => (CompareOp::Cmp, self.reg(x), self.operand(y)),
            };
        self.emit(IntInst::Compare { op, cond, lhs, rhs });
    }

    /// Runs a comparison, which is then true if either condition holds.
    fn compare(&mut self, comparison: V) -> (Cond, Option<Cond>) {
        let args = &self.lir[comparison].args;
        let (x, y) = (args[0], args[1]);
        match self.lir[comparison].op {
            Op::FloatCompare(predicate) => {
                let lhs = self.reg(x);
                let rhs = (self.lir.constant(y) != Some(0)).then(|| self.reg(y));
                self.emit(FloatInst::Compare { precision: precision(self.lir[x].ty), lhs, rhs });
                self.emit(FloatInst::ReadFlags);
                Cond::after_float_compare(predicate)
            }
            Op::Compare(predicate) if args.len() > 2 => {
                let unused: Vec<_> = (0..args.len() / 2).map(|_| self.temp(Ty::I32)).collect();
                self.carry_chain(false, &unused, args);
                (Cond::after_compare(predicate), None)
            }
            Op::Compare(predicate) => {
                let turns =
                    self.folds_as_operand(x) && !self.folds_as_operand(y) && self.lir.constant(y).is_none();
                let (predicate, x, y) = if turns { (predicate.swapped(), y, x) } else { (predicate, x, y) };
                self.compare_words(predicate, None, x, y);
                (Cond::after_compare(predicate), None)
            }
            op => unreachable!("{op:?} is no comparison"),
        }
    }

    pub(super) fn select_boolean(&mut self, comparison: V) {
        let (dst, (first, second)) = (self.reg(comparison), self.compare(comparison));
        let set = |dst, old, cond| IntInst::MoveIf {
            op: MoveOp::Mov,
            cond,
            dst,
            old,
            src: RotatedImm::byte(1).into(),
        };
        let zero = self.define(Ty::I32, |dst| IntInst::mov(dst, RotatedImm::byte(0)));
        let so_far = second.map_or(zero, |second| self.define(Ty::I32, |dst| set(dst, zero, second)));
        self.emit(set(dst, so_far, first));
    }

    pub(super) fn select_choice(&mut self, value: V) {
        let ty = self.lir[value].ty;
        let (dst, [condition, then, otherwise]) =
            (self.reg(value), [0, 1, 2].map(|index| self.lir[value].args[index]));
        let cond = self.flags(condition);
        if !ty.is_int() {
            let (old, src) = (self.reg(otherwise), self.reg(then));
            return self.emit(FloatInst::MoveIf { cond, precision: precision(ty), dst, old, src });
        }
        // The result starts as one arm, best one that nothing else needs. The other may be any operand.
        let moves_cheaply = |arm| self.folds_as_operand(arm) || self.immediate(arm, |it| !it).is_some();
        let turns = !moves_cheaply(then)
            && (moves_cheaply(otherwise) || self.can_absorb(then) && !self.can_absorb(otherwise));
        let (cond, moved, kept) =
            if turns { (cond.inverse(), otherwise, then) } else { (cond, then, otherwise) };
        let (op, src) = self
            .immediate(moved, |it| !it)
            .map_or_else(|| (MoveOp::Mov, self.operand(moved)), |imm| (MoveOp::Mvn, imm.into()));
        let old = self.reg(kept);
        self.emit(IntInst::MoveIf { op, cond, dst, old, src });
    }
}
