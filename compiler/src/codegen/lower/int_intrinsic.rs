//! The intrinsics on scalar integers.

use irhound_ir::{BinOp, IntPredicate, Intrinsic, Type};

use super::Lowerer;
use super::value::{Int, Val};
use crate::analysis::predicate::{GREATER, LESS, int_predicate};
use crate::apint::ApInt;
use crate::apint::Signedness::{self, Signed, Unsigned};
use crate::codegen::lir::{IntOp, Op, V};

impl Lowerer<'_> {
    /// `None` if the intrinsic is not one of these.
    pub fn int_intrinsic(&mut self, intrinsic: Intrinsic, ty: Type, args: &[Val]) -> Option<Val> {
        use Intrinsic::*;
        let Val::Int(a) = args.first()? else { return None };
        let arg = |index: usize| args[index].int();
        if let Some((op, sign)) = crate::fold::overflow_operation(intrinsic) {
            let (result, overflows) = self.with_overflow(op, sign, a, arg(1));
            return Some([result.into(), Val::boolean(overflows)].into_iter().collect());
        }
        let sign = if intrinsic.keyword().starts_with('s') { Signed } else { Unsigned };
        let result = match intrinsic {
            Abs => {
                let is_negative = self.is_negative(a);
                self.negated_if(is_negative, a)
            }
            SMin | UMin => self.extreme(LESS, sign, a, arg(1)),
            SMax | UMax => self.extreme(GREATER, sign, a, arg(1)),
            SCmp | UCmp => {
                let [above, below] = [GREATER, LESS].map(|outcome| self.has_order(outcome, sign, a, arg(1)));
                let difference = Int::single(32, self.int(IntOp::Sub, above, below));
                self.resize(&difference, ty.int_width()?, Signed)
            }
            BitReverse => self.reverse(Op::ReverseBits, a),
            BSwap => self.reverse(Op::SwapBytes, a),
            CtPop => self.count_ones(a),
            Ctlz => self.leading_zeros(a),
            Cttz => self.trailing_zeros(a),
            FShl => self.funnel_shift(IntOp::Shl, a, arg(1), arg(2)),
            FShr => self.funnel_shift(IntOp::LShr, a, arg(1), arg(2)),
            ClMul => self.carryless_product(a, arg(1)),
            SAddSat | UAddSat => self.saturating(BinOp::Add, sign, a, arg(1)),
            SSubSat | USubSat => self.saturating(BinOp::Sub, sign, a, arg(1)),
            SShlSat | UShlSat => self.saturating(BinOp::Shl, sign, a, arg(1)),
            SMulFix | UMulFix | SMulFixSat | UMulFixSat | SDivFix | UDivFix | SDivFixSat | UDivFixSat => {
                let scale = self.known_int(arg(2))?.word(0) as u32;
                let multiplies = matches!(intrinsic, SMulFix | UMulFix | SMulFixSat | UMulFixSat);
                let exact = self.fixed_point(
                    if multiplies { BinOp::Mul } else { BinOp::SDiv },
                    sign,
                    a,
                    arg(1),
                    scale,
                );
                let saturates = matches!(intrinsic, SMulFixSat | UMulFixSat | SDivFixSat | UDivFixSat);
                if saturates { self.clamp(&exact, a.width, sign) } else { self.resize(&exact, a.width, sign) }
            }
            PtrMask => {
                // Bits above the index width are kept.
                let ones = self.int_constant(&ApInt::low_bits(a.width, arg(1).width).not());
                let mask = self.resize(arg(1), a.width, Unsigned);
                let mask = self.bitwise(IntOp::Or, &mask, &ones);
                self.bitwise(IntOp::And, a, &mask)
            }
            _ => return None,
        };
        Some(result.into())
    }

    fn has_order(&mut self, outcome: u8, sign: Signedness, a: &Int, b: &Int) -> V {
        self.int_compare(int_predicate(outcome, sign).expect("one outcome makes a predicate"), a, b)
    }

    /// `a` if comparing it with `b` has this outcome, and otherwise `b`.
    pub fn extreme(&mut self, outcome: u8, sign: Signedness, a: &Int, b: &Int) -> Int {
        let (filled_a, filled_b) = (self.filled(a, sign), self.filled(b, sign));
        let is_first = self.has_order(outcome, sign, &filled_a, &filled_b);
        Int { width: a.width, ..self.int_select(is_first, &filled_a, &filled_b) }
    }

    /// The nearest number that fits in `width` bits.
    pub fn clamp(&mut self, a: &Int, width: u32, sign: Signedness) -> Int {
        let mut clamped = a.clone();
        if width < a.width {
            let limits = [(LESS, ApInt::max_value(width, sign)), (GREATER, ApInt::min_value(width, sign))];
            for (outcome, limit) in limits {
                let limit = self.int_constant(&limit.resize(a.width, sign));
                clamped = self.extreme(outcome, sign, &clamped, &limit);
            }
        }
        self.resize(&clamped, width, sign)
    }

    fn with_overflow(&mut self, op: BinOp, sign: Signedness, a: &Int, b: &Int) -> (Int, V) {
        let result = self.int_binary(op, a, b);
        let overflows = match (op, sign) {
            (BinOp::Add, Unsigned) => self.int_compare(IntPredicate::Ult, &result, a),
            (BinOp::Sub, Unsigned) => self.int_compare(IntPredicate::Ult, a, b),
            (BinOp::Add | BinOp::Sub, Signed) => {
                // A sum has another sign than both of its terms.
                let (sum, terms) = if op == BinOp::Add { (&result, [a, b]) } else { (a, [&result, b]) };
                let [first, second] = terms.map(|term| self.bitwise(IntOp::Xor, sum, term));
                let both = self.bitwise(IntOp::And, &first, &second);
                self.is_negative(&both)
            }
            (BinOp::Shl, _) => {
                let back = self.int_shift(if sign == Signed { IntOp::AShr } else { IntOp::LShr }, &result, b);
                self.int_compare(IntPredicate::Ne, &back, a)
            }
            _ => {
                let high = self.mul_high(a, b, sign);
                let expected =
                    self.shift_imm(if sign == Signed { IntOp::AShr } else { IntOp::LShr }, &result, a.width);
                self.int_compare(IntPredicate::Ne, &high, &expected)
            }
        };
        (result, overflows)
    }

    fn saturating(&mut self, op: BinOp, sign: Signedness, a: &Int, b: &Int) -> Int {
        let (result, overflows) = self.with_overflow(op, sign, a, b);
        let [least, greatest] =
            [ApInt::min_value, ApInt::max_value].map(|limit| self.int_constant(&limit(a.width, sign)));
        let limit = match sign {
            Unsigned => {
                if op == BinOp::Sub {
                    least
                } else {
                    greatest
                }
            }
            // A signed result can only overflow on the side where its first operand is.
            Signed => {
                let is_negative = self.is_negative(a);
                self.int_select(is_negative, &least, &greatest)
            }
        };
        self.int_select(overflows, &limit, &result)
    }

    /// A fixed-point product or quotient, rounded down, in a width that holds any.
    fn fixed_point(&mut self, op: BinOp, sign: Signedness, a: &Int, b: &Int, scale: u32) -> Int {
        let [a, b] = [a, b].map(|it| self.resize(it, 2 * it.width, sign));
        if op == BinOp::Mul {
            let product = self.int_mul(&a, &b);
            return self.shift_imm(if sign == Signed { IntOp::AShr } else { IntOp::LShr }, &product, scale);
        }
        let scaled = self.shift_imm(IntOp::Shl, &a, scale);
        let quotient = self.quotient(&scaled, &b, sign);
        if sign == Unsigned {
            return quotient;
        }
        let product = self.int_mul(&quotient, &b);
        let signs = self.bitwise(IntOp::Xor, &a, &b);
        let is_inexact = self.int_compare(IntPredicate::Ne, &product, &scaled);
        let is_negative = self.is_negative(&signs);
        let was_rounded_up = Int::single(1, self.int(IntOp::And, is_inexact, is_negative));
        let correction = self.resize(&was_rounded_up, a.width, Unsigned);
        self.int_sub(&quotient, &correction)
    }
}
