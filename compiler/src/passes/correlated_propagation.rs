//! `correlated-propagation`: uses what the branches above a block have shown about integers.
//!
//! ```text
//! if (x > 0)              if (x > 0)
//!   r = sdiv x, 4    =>     r = udiv x, 4
//! ```

use irhound_ir::{BinOp, Block, CastOp, Constant, Flags, Inst, IntPredicate, Op, Value};

use super::utils::cfg;
use crate::analysis::range::Range;
use crate::analysis::{Code, DomTree, Preserved};
use crate::apint::ApInt;
use crate::apint::Signedness::{self, Signed, Unsigned};
use crate::pipeline::{FunctionContext, Pass};

const COMPARE: &str = "decide_from_branches";
const UNSIGNED: &str = "make_unsigned";
const REMAINDER: &str = "drop_small_remainder";
const NO_WRAP: &str = "prove_no_wrap";

/// How many dominators are asked.
const MAX_DEPTH: usize = 32;

pub(super) fn pass() -> Pass {
    Pass::function("correlated-propagation", run).with_rules([COMPARE, UNSIGNED, REMAINDER, NO_WRAP])
}

enum Change {
    Decide(bool),
    Replace(Value),
    Redefine(Op, Flags),
}

fn run(cx: &mut FunctionContext) -> Preserved {
    let dominators = cx.analysis::<DomTree>();
    let start = cx.gate.count();
    for &block in dominators.reverse_postorder() {
        let premises = premises(cx.code(), &dominators, block);
        for inst in cx.body.insts(block).collect::<Vec<_>>() {
            let change = Facts { code: cx.code(), premises: &premises }.improve(inst);
            match change.filter(|(rule, _)| cx.gate.allows(rule)) {
                Some((_, Change::Decide(truth))) => {
                    let truth = cx.body.constant(Constant::bool(truth));
                    cx.body.replace(inst, truth);
                }
                Some((_, Change::Replace(value))) => cx.body.replace(inst, value),
                Some((_, Change::Redefine(op, flags))) => {
                    cx.body.update(inst, |it| (it.op, it.flags) = (op, flags))
                }
                None => {}
            }
        }
    }
    Preserved::CFG.if_changed(cx.gate.count() > start)
}

/// The conditions whose outcome is known in `block`.
fn premises(code: Code, dominators: &DomTree, block: Block) -> Vec<(Value, bool)> {
    let above = std::iter::successors(Some(block), |&it| dominators.parent(it)).take(MAX_DEPTH);
    let known = above.filter_map(|to| {
        let branch = &code.body[cfg::terminator(code.body, cfg::single_predecessor(code.body, to)?)];
        (branch.op == Op::CondBr).then(|| (branch.operands[0], branch.blocks[0] == to))
    });
    let with_parts = known.flat_map(|(condition, truth)| {
        let parts = code.logical(condition, if truth { BinOp::And } else { BinOp::Or });
        parts.into_iter().flat_map(<[_; 2]>::from).chain([condition]).map(move |it| (it, truth))
    });
    with_parts.collect()
}

struct Facts<'a> {
    code: Code<'a>,
    premises: &'a [(Value, bool)],
}

impl Facts<'_> {
    fn range(&self, value: Value, sign: Signedness) -> Range {
        self.premises.iter().fold(self.code.range(value, sign), |range, &(condition, truth)| {
            let mentions =
                |(_, left, _)| left == value || self.code.other_operand(left, BinOp::Add, value).is_some();
            if !self.code.icmp(condition).is_some_and(mentions) {
                return range;
            }
            let test = self.code.range_test(condition).filter(|(tested, _)| *tested == value);
            let shown = test.map(|(_, holds)| if truth { holds } else { holds.complement() });
            shown.and_then(|shown| shown.intersection(&range)).unwrap_or(range)
        })
    }

    fn is_non_negative(&self, value: Value) -> bool {
        let zero = ApInt::zero(self.code.width_of(value));
        self.range(value, Signed).is_subset(&Range::satisfying(IntPredicate::Sge, &zero))
    }

    fn compare(&self, predicate: IntPredicate, left: Value, right: Value) -> Option<bool> {
        let sign = if predicate.is_signed() { Signed } else { Unsigned };
        self.range(left, sign).decides(predicate, &self.range(right, sign))
    }

    /// Whether `left + right` is in bounds for all values of both.
    fn sum_fits(&self, left: Value, right: Value, sign: Signedness) -> bool {
        let (left, right) = (self.range(left, sign), self.range(right, sign));
        left.bounds(sign).zip(right.bounds(sign)).is_some_and(|(left, right)| {
            left.0.checked_add(right.0, sign).is_some() && left.1.checked_add(right.1, sign).is_some()
        })
    }

    fn improve(&self, inst: Inst) -> Option<(&'static str, Change)> {
        let data = &self.code.body[inst];
        let (&left, &right) = data.operands.first().zip(data.operands.last())?;
        if !self.code.type_of(left).is_int() {
            return None;
        }
        let unsigned = |op, flags| Some((UNSIGNED, Change::Redefine(op, flags)));
        match data.op {
            Op::ICmp(predicate) => {
                let mut premises = self.premises.iter();
                let implied =
                    premises.find_map(|&(premise, truth)| self.code.implied(premise, truth, inst.into()));
                Some((COMPARE, Change::Decide(implied.or_else(|| self.compare(predicate, left, right))?)))
            }
            // An exact division has no remainder in either reading.
            Op::Binary(op @ (BinOp::SDiv | BinOp::SRem))
                if self.is_non_negative(left) && self.is_non_negative(right) =>
            {
                unsigned(Op::Binary(if op == BinOp::SDiv { BinOp::UDiv } else { BinOp::URem }), data.flags)
            }
            Op::Binary(BinOp::AShr) if self.is_non_negative(left) => {
                unsigned(Op::Binary(BinOp::LShr), data.flags)
            }
            Op::Cast(CastOp::SExt) if self.is_non_negative(left) => {
                unsigned(Op::Cast(CastOp::ZExt), Flags::NNEG)
            }
            Op::Binary(BinOp::URem) if self.compare(IntPredicate::Ult, left, right)? => {
                Some((REMAINDER, Change::Replace(left)))
            }
            Op::Binary(BinOp::Add) => {
                let fitting = [Signed, Unsigned]
                    .into_iter()
                    .filter(|&sign| !data.flags.contains(sign.no_wrap()) && self.sum_fits(left, right, sign));
                let flags = fitting.fold(data.flags, |flags, sign| flags | sign.no_wrap());
                (flags != data.flags).then(|| (NO_WRAP, Change::Redefine(data.op.clone(), flags)))
            }
            _ => None,
        }
    }
}
