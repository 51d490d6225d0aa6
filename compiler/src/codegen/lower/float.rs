//! Scalar floating-point arithmetic and intrinsics.

use irhound_ir::{BinOp, FloatPredicate, FpClass, IntPredicate, Intrinsic, Type};

use super::Lowerer;
use super::value::{Int, Val};
use crate::apint::ApInt;
use crate::apint::Signedness::{Signed, Unsigned};
use crate::codegen::instruction::Volatility;
use crate::codegen::lir::{FloatOp, IntOp, Op, Ty, V};

/// The operation behind an instruction or intrinsic, where some target has it as one instruction.
pub fn float_op(op: &irhound_ir::Op) -> Option<FloatOp> {
    use irhound_ir::Op::{Binary, FNeg, Intrinsic as Call};
    Some(match op {
        Binary(BinOp::FAdd) => FloatOp::Add,
        Binary(BinOp::FSub) => FloatOp::Sub,
        Binary(BinOp::FMul) => FloatOp::Mul,
        Binary(BinOp::FDiv) => FloatOp::Div,
        FNeg => FloatOp::Neg,
        Call(Intrinsic::FAbs) => FloatOp::Abs,
        Call(Intrinsic::Sqrt) => FloatOp::Sqrt,
        Call(Intrinsic::Fma) => FloatOp::Fma,
        Call(Intrinsic::Minimum) => FloatOp::Min,
        Call(Intrinsic::Maximum) => FloatOp::Max,
        Call(Intrinsic::MinNum) => FloatOp::MinNum,
        Call(Intrinsic::MaxNum) => FloatOp::MaxNum,
        Call(Intrinsic::Floor) => FloatOp::Floor,
        Call(Intrinsic::Ceil) => FloatOp::Ceil,
        Call(Intrinsic::Trunc) => FloatOp::Trunc,
        Call(Intrinsic::Round) => FloatOp::Round,
        Call(Intrinsic::RoundEven | Intrinsic::Rint | Intrinsic::NearbyInt) => FloatOp::RoundEven,
        _ => return None,
    })
}

fn ir_type(ty: Ty) -> Type {
    if ty == Ty::F32 { Type::FLOAT } else { Type::DOUBLE }
}

impl Lowerer<'_> {
    /// An operation on floats of type `ty`.
    ///
    /// A half is rounded twice, which is harmless from a format with more than twice its digits.
    pub fn float_operation(&mut self, op: FloatOp, ty: Type, args: &[Val]) -> Val {
        if let (FloatOp::Neg | FloatOp::Abs, Val::Int(half)) = (op, &args[0]) {
            let (op, mask) = if op == FloatOp::Neg { (IntOp::Xor, 0x8000) } else { (IntOp::And, 0x7fff) };
            return Int::single(16, self.int_imm(op, half.low(), mask)).into();
        }
        let mut args: Vec<_> = args.iter().map(|arg| self.widened(arg)).collect();
        if op == FloatOp::Fma && ty == Type::HALF {
            for arg in args.iter_mut() {
                *arg = self.float_as(*arg, Ty::F64);
            }
        }
        let result = self.float(op, &args);
        self.rounded(result, ty)
    }

    pub fn float(&mut self, op: FloatOp, args: &[V]) -> V {
        match op {
            _ if self.target.has_float_op(op) => self.same(Op::Float(op), args),
            FloatOp::Fma => self.libm("fma", args),
            FloatOp::Floor => self.libm("floor", args),
            FloatOp::Ceil => self.libm("ceil", args),
            FloatOp::Trunc => self.libm("trunc", args),
            FloatOp::Round => self.libm("round", args),
            FloatOp::RoundEven => self.libm("rint", args),
            _ => self.extreme_by_comparing(op, args[0], args[1]),
        }
    }

    pub fn float_compare(&mut self, predicate: FloatPredicate, a: V, b: V) -> V {
        match predicate {
            FloatPredicate::False | FloatPredicate::True => {
                self.imm(Ty::I32, (predicate == FloatPredicate::True).into())
            }
            _ => self.pure(Op::FloatCompare(predicate), Ty::I32, &[a, b]),
        }
    }

    fn extreme_by_comparing(&mut self, op: FloatOp, a: V, b: V) -> V {
        let is_min = matches!(op, FloatOp::Min | FloatOp::MinNum);
        let is_first =
            self.float_compare(if is_min { FloatPredicate::Olt } else { FloatPredicate::Ogt }, a, b);
        let ordered = self.select(is_first, a, b);
        // Equal floats differ at most in the sign of a zero.
        let [a_bits, b_bits] = [a, b].map(|it| self.float_bits(it));
        let tie = self.bitwise(if is_min { IntOp::Or } else { IntOp::And }, &a_bits, &b_bits);
        let tie = self.float_from_bits(&tie);
        let is_tie = self.float_compare(FloatPredicate::Oeq, a, b);
        let ordered = self.select(is_tie, tie, ordered);
        let mut unordered = self.float(FloatOp::Add, &[a, b]);
        if matches!(op, FloatOp::MinNum | FloatOp::MaxNum) {
            for operand in [a, b] {
                let is_number = self.float_compare(FloatPredicate::Ord, operand, operand);
                unordered = self.select(is_number, operand, unordered);
            }
        }
        let is_ordered = self.float_compare(FloatPredicate::Ord, a, b);
        self.select(is_ordered, ordered, unordered)
    }

    /// Calls the C function of this name for the type of the first argument. Others may be `int`s or pointers.
    pub fn libm(&mut self, name: &str, args: &[V]) -> V {
        let name = if self.ty(args[0]) == Ty::F32 { format!("{name}f") } else { name.to_owned() };
        self.float_call(&name, args)
    }

    fn float_call(&mut self, name: &str, args: &[V]) -> V {
        let typed = |&arg: &V| match self.ty(arg) {
            ty if ty.is_int() => (Int::single(ty.bits(), arg).into(), Type::Int(ty.bits())),
            ty => (Val::Float(arg), ir_type(ty)),
        };
        let args: Vec<_> = args.iter().map(typed).collect();
        let result = self.call_library(name, &args, args[0].1);
        self.widened(&result)
    }

    /// Makes a signalling NaN quiet, and changes nothing else.
    fn quieted(&mut self, float: V) -> V {
        let one = self.builder.float_imm(self.builder.ty(float), 1.0);
        self.float(FloatOp::Mul, &[float, one])
    }

    /// An intrinsic whose first argument has the float type `source`. `None` if it is not one of these.
    pub fn float_intrinsic(
        &mut self,
        intrinsic: Intrinsic,
        ty: Type,
        source: Type,
        args: &[Val],
    ) -> Option<Val> {
        use Intrinsic::*;
        match intrinsic {
            CopySign => return Some(self.copy_sign(ty, &args[0], &args[1])),
            IsFpClass => {
                let classes = FpClass::from_bits_truncate(self.known_int(args[1].int())?.word(0) as u16);
                return Some(Val::boolean(self.is_in_class(&args[0], source, classes)));
            }
            FMulAdd if self.target.has_fma && ty != Type::HALF => {
                return Some(self.float_operation(FloatOp::Fma, ty, args));
            }
            FMulAdd => {
                let product = self.float_operation(FloatOp::Mul, ty, &args[..2]);
                return Some(self.float_operation(FloatOp::Add, ty, &[product, args[2].clone()]));
            }
            _ => {}
        }
        let x = self.widened(&args[0]);
        let result = match intrinsic {
            Sin | Cos | Tan | ASin | ACos | ATan | Sinh | Cosh | Tanh | Exp | Exp2 | Exp10 | Log | Log2
            | Log10 | Pow | ATan2 => {
                let args: Vec<_> = args.iter().map(|arg| self.widened(arg)).collect();
                self.libm(intrinsic.keyword(), &args)
            }
            Canonicalize => self.quieted(x),
            MinimumNum | MaximumNum => {
                let y = self.widened(&args[1]);
                let quiet = [x, y].map(|it| self.quieted(it));
                self.float(if intrinsic == MinimumNum { FloatOp::MinNum } else { FloatOp::MaxNum }, &quiet)
            }
            PowI | Ldexp => {
                let exponent = self.clamp(args[1].int(), 32, Signed).low();
                let powi = if self.ty(x) == Ty::F32 { "__powisf2" } else { "__powidf2" };
                if intrinsic == PowI {
                    self.float_call(powi, &[x, exponent])
                } else {
                    self.libm("ldexp", &[x, exponent])
                }
            }
            LRound | LLRound | LRint | LLRint => {
                let whole = self.float(
                    if matches!(intrinsic, LRound | LLRound) { FloatOp::Round } else { FloatOp::RoundEven },
                    &[x],
                );
                return Some(self.float_to_int(whole, ty.int_width()?, Signed).into());
            }
            FpToSiSat => return Some(self.float_to_int_saturating(x, ty.int_width()?, Signed).into()),
            FpToUiSat => return Some(self.float_to_int_saturating(x, ty.int_width()?, Unsigned).into()),
            ConvertToFp16 => return Some(self.rounded(x, Type::HALF)),
            SinCos => {
                let both = ["sin", "cos"].map(|name| self.libm(name, &[x]));
                return Some(both.into_iter().map(|result| self.rounded(result, source)).collect());
            }
            Frexp | Modf => return self.split_float(intrinsic, x, ty),
            _ => return None,
        };
        Some(self.rounded(result, ty))
    }

    /// `frexp` and `modf`, which in C give their second result through a pointer.
    fn split_float(&mut self, intrinsic: Intrinsic, x: V, ty: Type) -> Option<Val> {
        let slot = self.scratch_slot(8);
        let first = self.libm(intrinsic.keyword(), &[x, slot]);
        let second_ty = if intrinsic == Intrinsic::Frexp { Ty::I32 } else { self.ty(x) };
        let second = self.effect(Op::Load(second_ty.access(), Volatility::Plain), second_ty, &[slot]);
        let second = match ty.member(1)? {
            Type::Int(width) => self.resize(&Int::single(32, second), width, Signed).into(),
            float => self.rounded(second, float),
        };
        Some([self.rounded(first, ty.member(0)?), second].into_iter().collect())
    }

    fn masked_bits(&mut self, val: &Val, ty: Type, mask: fn(u32) -> ApInt) -> Int {
        let bits = self.bits(val, ty);
        let mask = self.int_constant(&mask(bits.width));
        self.bitwise(IntOp::And, &bits, &mask)
    }

    fn copy_sign(&mut self, ty: Type, magnitude: &Val, sign: &Val) -> Val {
        let magnitude = self.masked_bits(magnitude, ty, ApInt::signed_max);
        let sign = self.masked_bits(sign, ty, ApInt::signed_min);
        let bits = self.bitwise(IntOp::Or, &magnitude, &sign);
        self.with_bits(&bits, ty)
    }

    /// Each class is one range of bit patterns for each sign.
    fn is_in_class(&mut self, val: &Val, ty: Type, classes: FpClass) -> V {
        let bits = self.bits(val, ty);
        let sign = 1i128 << (bits.width - 1);
        let normal = 1i128 << ty.float_kind().map_or(0, |kind| kind.fraction_bits());
        let (infinity, quiet) = (sign - normal, sign - normal / 2);
        let ranges = [
            (0..1, FpClass::POS_ZERO, FpClass::NEG_ZERO),
            (1..normal, FpClass::POS_SUBNORMAL, FpClass::NEG_SUBNORMAL),
            (normal..infinity, FpClass::POS_NORMAL, FpClass::NEG_NORMAL),
            (infinity..infinity + 1, FpClass::POS_INFINITY, FpClass::NEG_INFINITY),
            (infinity + 1..quiet, FpClass::SIGNALING_NAN, FpClass::SIGNALING_NAN),
            (quiet..sign, FpClass::QUIET_NAN, FpClass::QUIET_NAN),
        ];
        let magnitude = self.masked_bits(val, ty, ApInt::signed_max);
        let mut any = self.imm(Ty::I32, 0);
        for (range, positive, negative) in ranges {
            let (tested, start) = match (classes.contains(positive), classes.contains(negative)) {
                (true, true) => (&magnitude, range.start),
                (true, false) => (&bits, range.start),
                (false, true) => (&bits, range.start + sign),
                (false, false) => continue,
            };
            let start = self.int_from(bits.width, start);
            let offset = self.int_sub(tested, &start);
            let is_inside = self.int_compare_imm(IntPredicate::Ult, &offset, range.end - range.start);
            any = self.int(IntOp::Or, any, is_inside);
        }
        any
    }
}
