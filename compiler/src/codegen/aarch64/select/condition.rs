//! Comparisons, which are folded into the branches and selects that use them.

use irhound_ir::IntPredicate;

use super::float::precision;
use super::size;
use crate::codegen::aarch64::AArch64;
use crate::codegen::aarch64::inst::*;
use crate::codegen::lir::{IntOp, Op, Ty, V};
use crate::codegen::machine::{Cond, Selector};

impl Selector<'_, AArch64> {
    /// A comparison of two registers that this block computes.
    fn local_compare(&self, condition: V) -> Option<(IntPredicate, V, V)> {
        let (Op::Compare(predicate), &[x, y]) = (self.lir[condition].op, &self.lir[condition].args[..])
        else {
            return None;
        };
        self.is_local(condition).then_some((predicate, x, y))
    }

    /// Sets the flags, and says which condition then means that `condition` is 1.
    fn flags(&mut self, condition: V) -> Cond {
        let node = &self.lir[condition];
        let is_comparison = match node.op {
            Op::FloatCompare(predicate) => Cond::after_float_compare(predicate).1.is_none(),
            op => matches!(op, Op::Compare(_)),
        };
        if is_comparison && self.is_local(condition) {
            return self.compare(condition).0;
        }
        if let Op::Int(op @ (IntOp::And | IntOp::Or)) = node.op
            && self.can_absorb(condition)
            && let Some(cond) = self
                .chain(op, node.args[0], node.args[1])
                .or_else(|| self.chain(op, node.args[1], node.args[0]))
        {
            return cond;
        }
        let tested = self
            .lir
            .binary_imm(condition, IntOp::And)
            .filter(|&(_, mask)| mask == 1)
            .map_or(condition, |(x, _)| x);
        let src = self.reg(tested);
        let mask = BitMask::new(1, Size::W).expect("one bit is a mask");
        self.emit(IntInst::LogicImm { op: LogicOp::Ands, dst: ZR, src, mask });
        Cond::Ne
    }

    /// `first & second` or `first | second`, where the second comparison runs only if it matters.
    fn chain(&mut self, op: IntOp, first: V, second: V) -> Option<Cond> {
        let (predicate, x, y) =
            self.local_compare(second).filter(|_| self.lir[first].zeros >= 31 && self.can_absorb(second))?;
        let rhs = self
            .lir
            .constant(y)
            .and_then(Imm5::new)
            .map_or_else(|| CompareOperand::Reg(self.reg(y)), CompareOperand::Imm);
        let lhs = self.reg(x);
        let earlier = self.flags(first);
        let result = Cond::after_compare(predicate);
        let (cond, fallback) =
            if op == IntOp::And { (earlier, result.inverse()) } else { (earlier.inverse(), result) };
        self.emit(IntInst::CompareIf { size: size(self.lir[x].ty), lhs, rhs, cond, fallback });
        Some(result)
    }

    /// Runs a comparison, which is then true if either condition holds.
    fn compare(&mut self, comparison: V) -> (Cond, Option<Cond>) {
        let lir = self.lir;
        let args = &self.lir[comparison].args;
        let x = args[0];
        let y = args[1];
        let ty = lir[args[0]].ty;
        match lir[comparison].op {
            Op::FloatCompare(predicate) => {
                let lhs = self.reg(x);
                let rhs = (lir.constant(y) != Some(0)).then(|| self.reg(y));
                self.emit(FloatInst::Compare { precision: precision(ty), lhs, rhs });
                Cond::after_float_compare(predicate)
            }
            Op::Compare(predicate) => {
                let masked = lir
                    .binary(x, IntOp::And)
                    .filter(|_| predicate.is_equality() && lir.constant(y) == Some(0));
                if args.len() > 2 {
                    self.carry_chain(false, &vec![ZR; args.len() / 2], args);
                } else {
                    let inst = match masked {
                        Some([a, b]) => self.logic([AluOp::Ands; 2], LogicOp::Ands, size(ty), ZR, a, b),
                        None => self.add(AddOp::Subs, size(ty), ZR, x, y),
                    };
                    self.emit(inst);
                }
                (Cond::after_compare(predicate), None)
            }
            op => unreachable!("{op:?} is no comparison"),
        }
    }

    pub(super) fn select_boolean(&mut self, comparison: V) {
        let (dst, (first, second)) = (self.reg(comparison), self.compare(comparison));
        let set = |dst, then, cond: Cond| IntInst::Select {
            op: SelectOp::Csinc,
            size: Size::W,
            dst,
            then,
            otherwise: ZR,
            cond: cond.inverse(),
        };
        let so_far = second.map_or(ZR, |second| self.define(Ty::I32, |dst| set(dst, ZR, second)));
        self.emit(set(dst, so_far, first));
    }

    pub(super) fn select_choice(&mut self, value: V) {
        let lir = self.lir;
        let ty = self.lir[value].ty;
        let (dst, [condition, then, otherwise]) =
            (self.reg(value), [0, 1, 2].map(|index| lir[value].args[index]));
        let cond = self.flags(condition);
        if !ty.is_int() {
            let (then, otherwise) = (self.reg(then), self.reg(otherwise));
            return self.emit(FloatInst::Select { precision: precision(ty), dst, then, otherwise, cond });
        }
        // The second operand can be incremented, inverted or negated on the way. `None` stands for zero.
        let modified = |arm: V| match lir.signed_constant(arm) {
            Some(1) => Some((SelectOp::Csinc, None)),
            Some(-1) => Some((SelectOp::Csinv, None)),
            _ if !self.can_absorb(arm) => None,
            _ => (lir
                .binary_imm(arm, IntOp::Add)
                .filter(|it| it.1 == 1)
                .map(|(x, _)| (SelectOp::Csinc, Some(x))))
            .or(lir.not(arm).map(|x| (SelectOp::Csinv, Some(x))))
            .or(lir.neg(arm).map(|x| (SelectOp::Csneg, Some(x)))),
        };
        let (cond, then, (op, otherwise)) = match (modified(otherwise), modified(then)) {
            (Some(second), _) => (cond, then, second),
            (_, Some(second)) => (cond.inverse(), otherwise, second),
            _ => (cond, then, (SelectOp::Csel, Some(otherwise))),
        };
        let then = self.reg_or_zero(then);
        let otherwise = otherwise.map_or(ZR, |it| self.reg_or_zero(it));
        self.emit(IntInst::Select { op, size: size(ty), dst, then, otherwise, cond });
    }

    pub(super) fn branch_test(&mut self, condition: V) -> Test {
        let lir = self.lir;
        let against_constant = self
            .local_compare(condition)
            .and_then(|(predicate, x, y)| Some((predicate, x, lir.signed_constant(y)?)));
        let is_plain = !self.is_local(condition)
            || !matches!(
                lir[condition].op,
                Op::Compare(_) | Op::FloatCompare(_) | Op::Int(IntOp::And | IntOp::Or)
            );
        let bit_of = |x| {
            lir.binary_imm(x, IntOp::And)
                .filter(|(_, mask)| mask.is_power_of_two())
                .map(|(x, mask)| (x, mask.ilog2()))
        };
        let tests_itself =
            (is_plain || bit_of(condition).is_some()).then_some((IntPredicate::Ne, condition, 0));
        let Some((predicate, x, bound)) = against_constant.or(tests_itself) else {
            return Test::Flags(self.flags(condition));
        };
        let size = size(lir[x].ty);
        let (polarity, bit) = match (predicate, bound) {
            (IntPredicate::Eq, 0) => (Polarity::Zero, bit_of(x)),
            (IntPredicate::Ne, 0) => (Polarity::NonZero, bit_of(x)),
            (IntPredicate::Slt, 0) | (IntPredicate::Sle, -1) => {
                (Polarity::NonZero, Some((x, size.bits() - 1)))
            }
            (IntPredicate::Sge, 0) | (IntPredicate::Sgt, -1) => (Polarity::Zero, Some((x, size.bits() - 1))),
            _ => return Test::Flags(self.flags(condition)),
        };
        match bit {
            Some((x, bit)) => Test::Bit { polarity, reg: self.reg(x), bit: BitIndex::wrapping(bit, size) },
            None => Test::Register { polarity, size, reg: self.reg(x) },
        }
    }
}
