//! The instruction that a rule looks at.

use std::cell::OnceCell;
use std::ops::Deref;

use irhound_ir::{BinOp, CastOp, Constant, Flags, Inst, InstData, Intrinsic, Op, Type, Value};

use crate::analysis::known_bits::KnownBits;
use crate::analysis::{Code, DomTree};
use crate::apint::ApInt;
use crate::fold::{self, Float};

macro_rules! kinds {
    ($($kind:ident = $pattern:pat,)*) => {
        /// What rules are filed under. `Any` and `AnyInt` are only used there.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
        pub(super) enum Kind {
            $($kind,)*
            /// Every kind.
            Any,
            /// Every binary operation on integers.
            AnyInt,
        }

        impl Kind {
            pub const ALL: &[Self] = &[$(Self::$kind),*];

            pub fn of(op: &Op) -> Option<Self> {
                match op {
                    $($pattern => Some(Self::$kind),)*
                    _ => None,
                }
            }
        }
    };
}

kinds! {
    Add = Op::Binary(BinOp::Add),
    Sub = Op::Binary(BinOp::Sub),
    Mul = Op::Binary(BinOp::Mul),
    UDiv = Op::Binary(BinOp::UDiv),
    SDiv = Op::Binary(BinOp::SDiv),
    URem = Op::Binary(BinOp::URem),
    SRem = Op::Binary(BinOp::SRem),
    Shl = Op::Binary(BinOp::Shl),
    LShr = Op::Binary(BinOp::LShr),
    AShr = Op::Binary(BinOp::AShr),
    And = Op::Binary(BinOp::And),
    Or = Op::Binary(BinOp::Or),
    Xor = Op::Binary(BinOp::Xor),
    FAdd = Op::Binary(BinOp::FAdd),
    FSub = Op::Binary(BinOp::FSub),
    FMul = Op::Binary(BinOp::FMul),
    FDiv = Op::Binary(BinOp::FDiv),
    FRem = Op::Binary(BinOp::FRem),
    FNeg = Op::FNeg,
    ICmp = Op::ICmp(_),
    FCmp = Op::FCmp(_),
    Trunc = Op::Cast(CastOp::Trunc),
    ZExt = Op::Cast(CastOp::ZExt),
    SExt = Op::Cast(CastOp::SExt),
    OtherCast = Op::Cast(_),
    Select = Op::Select,
    Freeze = Op::Freeze,
    Phi = Op::Phi,
    Load = Op::Load(_),
    Store = Op::Store(_),
    Gep = Op::Gep(_),
    ExtractElement = Op::ExtractElement,
    InsertElement = Op::InsertElement,
    Shuffle = Op::ShuffleVector(_),
    ExtractValue = Op::ExtractValue(_),
    InsertValue = Op::InsertValue(_),
    IntrinsicCall = Op::Intrinsic(_),
    CondBr = Op::CondBr,
}

impl Kind {
    pub fn covers(self, kind: Self) -> bool {
        self == kind || self == Self::Any || self == Self::AnyInt && kind <= Self::Xor
    }
}

/// One instruction in its function. The matchers of [`Code`] are available through it.
pub(super) struct Site<'a> {
    code: Code<'a>,
    pub dominators: &'a DomTree,
    pub inst: Inst,
    pub data: &'a InstData,
    pub ty: Type,
    pub flags: Flags,
    /// The first operand; the instruction itself if it has none.
    pub x: Value,
    /// The second operand; the first if it has only one.
    pub y: Value,
    bits: [OnceCell<Option<KnownBits>>; 2],
}

impl<'a> Deref for Site<'a> {
    type Target = Code<'a>;

    fn deref(&self) -> &Code<'a> {
        &self.code
    }
}

impl<'a> Site<'a> {
    #[inline]
    pub fn new(code: Code<'a>, dominators: &'a DomTree, inst: Inst) -> Self {
        let data = &code.body[inst];
        let x = data.operands.first().copied().unwrap_or(inst.into());
        let y = data.operands.get(1).copied().unwrap_or(x);
        Self { code, dominators, inst, data, ty: data.ty, flags: data.flags, x, y, bits: Default::default() }
    }

    /// Whether rules may touch it at all.
    pub fn is_ordinary(&self) -> bool {
        let is_odd = |ty: Type| match ty {
            Type::Int(_) | Type::Ptr(_) | Type::Void => false,
            Type::Vector(vector) if vector.scalable => true,
            _ => ty.scalar().is_float() && !self.has_default_floats(),
        };
        !is_odd(self.ty) && !is_odd(self.type_of(self.x)) && self.data.site().bundles.is_empty()
    }

    /// The instruction's own result.
    pub fn root(&self) -> Value {
        self.inst.into()
    }

    /// The width of the result or of its lanes.
    pub fn width(&self) -> u32 {
        self.ty.int_width().unwrap_or(0)
    }

    pub fn has(&self, flags: Flags) -> bool {
        self.flags.contains(flags)
    }

    /// The operation of a binary instruction.
    pub fn op(&self) -> Option<BinOp> {
        self.any_binary(self.root()).map(|(op, ..)| op)
    }

    /// The intrinsic that is called.
    pub fn callee(&self) -> Option<Intrinsic> {
        self.any_intrinsic(self.root()).map(|(intrinsic, _)| intrinsic)
    }

    /// The known bits of the first two operands, which many rules ask for.
    pub fn operand_bits(&self) -> Option<(KnownBits, KnownBits)> {
        Some((self.x_bits()?, (*self.bits[1].get_or_init(|| self.known_bits(self.y)))?))
    }

    pub fn x_bits(&self) -> Option<KnownBits> {
        *self.bits[0].get_or_init(|| self.known_bits(self.x))
    }

    /// Tries `rule` on the first two operands in both orders.
    pub fn either_order<T>(&self, rule: impl Fn(Value, Value) -> Option<T>) -> Option<T> {
        rule(self.x, self.y).or_else(|| rule(self.y, self.x))
    }

    /// `value`, if this is its only use.
    pub fn sole(&self, value: Value) -> Option<Value> {
        self.has_one_use(value).then_some(value)
    }

    /// A number of the result's width.
    pub fn number(&self, value: i128) -> ApInt {
        ApInt::signed(self.width(), value)
    }

    pub fn zero(&self) -> Constant {
        Constant::zero(self.ty)
    }

    pub fn poison(&self) -> Constant {
        Constant::Poison(self.ty)
    }

    pub fn float(&self, value: Value) -> Option<Float> {
        Float::of_splat(self.constant(value)?)
    }

    /// Whether `value` is this very float, with the same sign if it is zero.
    pub fn is_float(&self, value: Value, wanted: f64) -> bool {
        self.float(value).is_some_and(|float| float.value().to_bits() == wanted.to_bits())
    }

    /// `left op right` without flags, if both are constants that fold.
    pub fn folded(&self, op: BinOp, left: Value, right: Value) -> Option<Constant> {
        let operands = [self.constant(left)?, self.constant(right)?];
        fold::operation(self.code, &Op::Binary(op), self.type_of(left), Flags::NONE, &operands)
    }

    /// The instruction's result if `operand` were the constant `with`, and all others are constants.
    pub fn folded_with(&self, operand: Value, with: Value) -> Option<Constant> {
        fold::instruction(self.code, self.data, |value| {
            self.constant(if value == operand { with } else { value })
        })
    }
}
