//! Local identities that clean up after legalization, above all its extensions of narrow integers.

use irhound_ir::IntPredicate;

use super::{Builder, IntOp, Op, Place, Ty, V, VectorOp};
use crate::analysis::predicate::{self, Predicate};
use crate::apint::{ApInt, Signedness};
use crate::codegen::instruction::{Element, Half};

impl Builder<'_> {
    /// The known leading zeros and sign bits of a new node. They hold on the machine, whatever was poison.
    pub(super) fn top_bits(&self, op: Op, ty: Ty, args: &[V]) -> (u8, u8) {
        if !ty.is_int() {
            return (0, 1);
        }
        let bits = ty.bits();
        let zeros = |index: usize| u32::from(self[args[index]].zeros);
        let signs = |index: usize| u32::from(self[args[index]].signs);
        let amount = args.get(1).and_then(|&it| self.constant(it)).map(|it| it as u32);
        let (zeros, signs) = match (op, amount) {
            (Op::Const(value), _) => {
                let top = value << (64 - bits);
                (top.leading_zeros(), top.leading_ones())
            }
            (Op::Int(IntOp::And), _) => (zeros(0).max(zeros(1)), signs(0).min(signs(1))),
            (Op::Int(IntOp::Or | IntOp::Xor), _) => (zeros(0).min(zeros(1)), signs(0).min(signs(1))),
            (Op::Int(IntOp::Add), _) => {
                (zeros(0).min(zeros(1)).saturating_sub(1), signs(0).min(signs(1)) - 1)
            }
            (Op::Int(IntOp::Shl), Some(amount)) => {
                (zeros(0).saturating_sub(amount), signs(0).saturating_sub(amount))
            }
            (Op::Int(IntOp::LShr), amount) => (zeros(0) + amount.unwrap_or(0), 1),
            (Op::Int(IntOp::AShr), amount) => (zeros(0), signs(0) + amount.unwrap_or(0)),
            (Op::Int(IntOp::UDiv), _) => (zeros(0), 1),
            (Op::Select, _) => (zeros(1).min(zeros(2)), signs(1).min(signs(2))),
            (Op::Compare(_) | Op::FloatCompare(_), _) => (31, 1),
            (Op::Clz, _) => (bits - 7, 1),
            (Op::SignExtend(from), _) => (0, bits - from + 1),
            (Op::Widen(Signedness::Unsigned), _) => (32 + zeros(0), 1),
            (Op::Widen(Signedness::Signed), _) => (0, 32 + signs(0)),
            (Op::Narrow, _) => (zeros(0).saturating_sub(32), signs(0).saturating_sub(32)),
            (Op::Load(access, _), _) if access.is_signed() => (0, bits - 8 * access.bytes() + 1),
            (Op::Load(access, _), _) => (bits - 8 * access.bytes(), 1),
            (Op::Extract(element), _) => (bits - element.lane().bits(), 1),
            _ => (0, 1),
        };
        (zeros.min(bits) as u8, signs.max(zeros).clamp(1, bits) as u8)
    }

    /// Whether `value` is 0 or 1.
    pub fn is_boolean(&self, value: V) -> bool {
        u32::from(self[value].zeros) + 1 >= self.ty(value).bits()
    }

    pub(super) fn simplify(&mut self, op: Op, ty: Ty, args: &[V]) -> Option<V> {
        let &x = args.first()?;
        let constant = self.constant(x);
        match op {
            Op::Int(op) => self.simplify_int(op, ty, x, args[1]),
            Op::Compare(predicate) if args.len() == 2 => self.simplify_compare(predicate, x, args[1]),
            Op::Select if args[1] == args[2] => Some(args[1]),
            Op::Select => constant.map(|condition| args[if condition == 0 { 2 } else { 1 }]),
            Op::SignExtend(from) if u32::from(self[x].signs) > ty.bits() - from => Some(x),
            Op::SignExtend(from) => {
                Some(self.imm(ty, ((constant? << (64 - from)) as i64 >> (64 - from)) as u64))
            }
            Op::Widen(sign) => self.simplify_widen(sign, x),
            Op::Narrow if matches!(self[x].op, Op::Widen(_)) => Some(self[x].args[0]),
            Op::Bitcast if self[x].op == Op::Bitcast => Some(self[x].args[0]),
            Op::Narrow | Op::Bitcast => Some(self.imm(ty, constant?)),
            Op::JoinWords if self[x].op == Op::SplitWords && args[1] == x.result(1) => Some(self[x].args[0]),
            Op::JoinWords => Some(self.imm(ty, constant? | self.constant(args[1])? << 32)),
            Op::Extract(element) => self.simplify_extract(element, ty, x),
            Op::Vector(VectorOp::Xor, lane) if self[args[1]].op == Op::VectorConst([u64::MAX; 2]) => {
                Some(self.same(Op::Vector(VectorOp::Not, lane), &[x]))
            }
            Op::SingleOf(half) => {
                Some(self.operands::<2>(x, Op::JoinSingles)?[usize::from(half == Half::High)])
            }
            _ => None,
        }
    }

    fn simplify_widen(&mut self, sign: Signedness, x: V) -> Option<V> {
        let signed = sign == Signedness::Signed;
        if let Some(bits) = self.constant(x) {
            return Some(self.imm(Ty::I64, if signed { Ty::I32.sign_extend(bits) as u64 } else { bits }));
        }
        let is_extended =
            |&[wide]: &[V; 1]| if signed { self[wide].signs > 32 } else { self[wide].zeros >= 32 };
        if let Some([wide]) = self.operands(x, Op::Narrow).filter(is_extended) {
            return Some(wide);
        }
        (signed && self[x].zeros > 0).then(|| self.pure(Op::Widen(Signedness::Unsigned), Ty::I64, &[x]))
    }

    fn simplify_int(&mut self, op: IntOp, ty: Ty, x: V, y: V) -> Option<V> {
        let (left, right) = (self.constant(x), self.constant(y));
        if op.is_commutative() && left.is_some() && right.is_none() {
            return Some(self.int(op, y, x));
        }
        let Some(c) = right else {
            return match op {
                IntOp::Shl | IntOp::LShr | IntOp::AShr => (left == Some(0)).then_some(x),
                IntOp::Add => self
                    .lift_offset(x, y)
                    .or_else(|| self[x].op.is_floating().then(|| self.lift_offset(y, x))?),
                _ => None,
            };
        };
        if op.shift_kind().is_some() && c >= ty.bits().into() {
            return Some(self.int_imm(op, x, c % u64::from(ty.bits())));
        }
        if let Some(result) = left.and_then(|a| evaluate(op, ty, a, c)) {
            return Some(self.imm(ty, result));
        }
        let possible = self.possible_bits(x);
        match op {
            IntOp::Mul | IntOp::And if c == 0 => Some(y),
            IntOp::UDiv | IntOp::SDiv => (c == 1).then_some(x),
            _ if c == 0 => Some(x),
            IntOp::Sub => Some(self.int_imm(IntOp::Add, x, c.wrapping_neg())),
            IntOp::Add => self.add_offset(ty, x, ty.sign_extend(c)),
            IntOp::Mul => c.is_power_of_two().then(|| self.int_imm(IntOp::Shl, x, c.ilog2())),
            IntOp::And if possible & !c == 0 => Some(x),
            IntOp::And => match self.binary_imm(x, op) {
                Some((inner, mask)) => Some(self.int_imm(op, inner, mask & c)),
                None => self.within_mask(x, c).map(|simpler| self.int(op, simpler, y)),
            },
            IntOp::LShr if possible >> c == 0 => Some(self.imm(ty, 0)),
            IntOp::LShr => self.join_right_shifts(x, c),
            IntOp::AShr if self[x].zeros > 0 => Some(self.int(IntOp::LShr, x, y)),
            IntOp::Xor if c == 1 => self.inverted(x),
            _ => None,
        }
    }

    /// `(a >> b) >> c` is `a >> (b + c)`, also with a truncation between them that drops only zeros.
    fn join_right_shifts(&mut self, x: V, amount: u64) -> Option<V> {
        let wide = self.operands(x, Op::Narrow).map(|[wide]| wide).filter(|&wide| self[wide].zeros >= 32);
        let (inner, first) = self.binary_imm(wide.unwrap_or(x), IntOp::LShr)?;
        let total = Some(first + amount).filter(|&total| total < self.ty(inner).bits().into())?;
        let shifted = self.int_imm(IntOp::LShr, inner, total);
        Some(if wide.is_some() { self.pure(Op::Narrow, Ty::I32, &[shifted]) } else { shifted })
    }

    /// `(a + c) + b` is `(a + b) + c`, where an addressing mode can take `c`.
    fn lift_offset(&mut self, x: V, y: V) -> Option<V> {
        let (inner, offset) =
            self.binary_imm(x, IntOp::Add).filter(|_| self[x].block == Some(self.current()))?;
        let sum = self.int(IntOp::Add, inner, y);
        Some(self.int_imm(IntOp::Add, sum, offset))
    }

    fn add_offset(&mut self, ty: Ty, x: V, offset: i64) -> Option<V> {
        let op = match self[x].op {
            Op::Symbol(symbol) => Op::Symbol(self.symbols.with_offset(symbol, offset)?),
            Op::Frame(place) => {
                let offset =
                    i64::from(place.offset).checked_add(offset).filter(|it| it.unsigned_abs() < 1 << 30)?;
                Op::Frame(Place { offset: offset as i32, ..place })
            }
            _ => {
                let (inner, first) = self.binary_imm(x, IntOp::Add)?;
                return Some(self.int_imm(IntOp::Add, inner, first.wrapping_add(offset as u64)));
            }
        };
        Some(self.pure(op, ty, &[]))
    }

    /// The opposite of a comparison.
    fn inverted(&mut self, comparison: V) -> Option<V> {
        let op = match self[comparison].op {
            Op::Compare(predicate) => Op::Compare(predicate.inverse()),
            Op::FloatCompare(predicate) => Op::FloatCompare(predicate.inverse()),
            _ => return None,
        };
        let args = self[comparison].args.clone();
        Some(self.pure(op, Ty::I32, &args))
    }

    fn simplify_compare(&mut self, predicate: IntPredicate, x: V, y: V) -> Option<V> {
        let int = |value| Some(ApInt::new(self.ty(value).bits(), self.constant(value)?.into()));
        match (int(x), int(y)) {
            (Some(a), Some(b)) => Some(self.imm(Ty::I32, predicate::holds(predicate, &a, &b).into())),
            (Some(_), None) => Some(self.compare(predicate.swapped(), y, x)),
            (None, Some(zero)) if zero.is_zero() && self.ty(x) == Ty::I32 && self.is_boolean(x) => {
                match predicate {
                    IntPredicate::Ne => Some(x),
                    IntPredicate::Eq => self.inverted(x),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    fn simplify_extract(&mut self, element: Element, ty: Ty, vector: V) -> Option<V> {
        let lane = element.lane();
        match self[vector].op {
            Op::VectorConst([low, high]) => {
                let bits = (u128::from(high) << 64 | u128::from(low)) >> (element.index() * lane.bits());
                Some(self.imm(ty, bits as u64 & u64::MAX >> (64 - lane.bits())))
            }
            Op::Insert(other) if other.lane() == lane && other != element => {
                Some(self.pure(Op::Extract(element), ty, &[self[vector].args[0]]))
            }
            // A narrower lane would have to be masked.
            op if (op == Op::Insert(element) || op == Op::Splat(lane)) && lane.bits() == ty.bits() => {
                self[vector].args.last().copied().filter(|&scalar| self.ty(scalar) == ty)
            }
            _ => None,
        }
    }
}

fn evaluate(op: IntOp, ty: Ty, a: u64, b: u64) -> Option<u64> {
    Some(match op {
        IntOp::Add => a.wrapping_add(b),
        IntOp::Sub => a.wrapping_sub(b),
        IntOp::Mul => a.wrapping_mul(b),
        IntOp::And => a & b,
        IntOp::Or => a | b,
        IntOp::Xor => a ^ b,
        IntOp::Shl => a << b,
        IntOp::LShr => a >> b,
        IntOp::AShr => (ty.sign_extend(a) >> b) as u64,
        IntOp::UDiv | IntOp::SDiv | IntOp::RotR => return None,
    })
}
