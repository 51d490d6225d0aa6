//! The operations of the low IR. A target sees only those that its `Capabilities` admit.

use irhound_ir::{FloatPredicate, IntPredicate};

use super::Place;
use crate::apint::Signedness;
use crate::codegen::instruction::{
    Access, ByteOffset, Element, Half, Lane, LaneShift, ShiftKind, Volatility,
};
use crate::codegen::symbols::SymbolRef;

/// The type of a register's contents. On a 64-bit target, the bits above an `I32` are unspecified.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ty {
    I32,
    I64,
    F32,
    F64,
    /// 128 bits. Each operation says what lanes it sees.
    Vector,
}

impl Ty {
    pub fn bits(self) -> u32 {
        match self {
            Self::I32 | Self::F32 => 32,
            Self::I64 | Self::F64 => 64,
            Self::Vector => 128,
        }
    }

    pub fn bytes(self) -> u32 {
        self.bits() / 8
    }

    pub fn is_int(self) -> bool {
        matches!(self, Self::I32 | Self::I64)
    }

    pub fn mask(self) -> u64 {
        if self.bits() == 32 { u32::MAX.into() } else { u64::MAX }
    }

    pub fn sign_extend(self, bits: u64) -> i64 {
        if self.bits() == 32 { (bits as i32).into() } else { bits as i64 }
    }

    /// The access that moves the whole value.
    pub fn access(self) -> Access {
        match self {
            Self::I32 => Access::U32,
            Self::I64 => Access::U64,
            Self::F32 => Access::F32,
            Self::F64 => Access::F64,
            Self::Vector => Access::V128,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum IntOp {
    Add,
    Sub,
    Mul,
    UDiv,
    SDiv,
    And,
    Or,
    Xor,
    Shl,
    LShr,
    AShr,
    /// Takes any amount, modulo the width.
    RotR,
}

impl IntOp {
    pub fn is_commutative(self) -> bool {
        matches!(self, Self::Add | Self::Mul | Self::And | Self::Or | Self::Xor)
    }

    pub fn shift_kind(self) -> Option<ShiftKind> {
        Some(match self {
            Self::Shl => ShiftKind::Lsl,
            Self::LShr => ShiftKind::Lsr,
            Self::AShr => ShiftKind::Asr,
            Self::RotR => ShiftKind::Ror,
            _ => return None,
        })
    }
}

/// An operation on floats of one type, or on each lane of such.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FloatOp {
    Add,
    Sub,
    Mul,
    Div,
    Neg,
    Abs,
    Sqrt,
    /// `a * b + c`, rounded once.
    Fma,
    /// A NaN wins.
    Min,
    Max,
    /// A quiet NaN loses.
    MinNum,
    MaxNum,
    Floor,
    Ceil,
    Trunc,
    Round,
    RoundEven,
}

/// An operation on vectors of one lane width. A comparison gives all ones or zero in each lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum VectorOp {
    Add,
    Sub,
    Mul,
    And,
    Or,
    Xor,
    Not,
    Neg,
    Abs,
    Clz,
    CountOnes,
    AddSat(Signedness),
    SubSat(Signedness),
    Min(Signedness),
    Max(Signedness),
    /// Left by a positive amount, right by a negative one.
    Shift(Signedness),
    Equal,
    Greater(Signedness),
    AtLeast(Signedness),
    Float(FloatOp),
    FloatEqual,
    FloatGreater,
    FloatAtLeast,
    ToInt(Signedness),
    FromInt(Signedness),
    /// The lanes of one half of both operands, alternating.
    Zip(Half),
    /// The even (low) or odd (high) lanes of the first operand, then those of the second.
    Unzip(Half),
    /// The floats in one half, at twice the lane width.
    WidenFloats(Half),
    /// The floats of two vectors, rounded to the lane width, which is half of theirs.
    NarrowFloats,
    /// The result is in the lowest lane.
    SumAcross,
    MinAcross(Signedness),
    MaxAcross(Signedness),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    /// The bits of a scalar.
    Const(u64),
    /// The low and the high half.
    VectorConst([u64; 2]),
    Symbol(SymbolRef),
    /// The 4 KiB page of a symbol. Only selection asks for it.
    Page(SymbolRef),
    Frame(Place),
    /// A parameter of the function or of a block.
    Param,
    /// A further result of the node that is this many values earlier.
    Result(u32),

    Int(IntOp),
    Clz,
    ReverseBits,
    SwapBytes,
    /// Extends the sign of this many low bits.
    SignExtend(u32),
    /// `I32` to `I64`.
    Widen(Signedness),
    /// `I64` to `I32`.
    Narrow,
    /// The low and the high word of a product.
    MulWide(Signedness),
    /// On the words of one operand, lowest first, and then those of the other.
    AddWide,
    SubWide,
    /// Gives 0 or 1. Operands of several words, laid out as for `AddWide`, take `<` and `>=` only.
    Compare(IntPredicate),
    /// `[condition, then, otherwise]`, with a condition of 0 or 1. Not for vectors.
    Select,

    Float(FloatOp),
    FloatCompare(FloatPredicate),
    /// Between `F32` and `F64`.
    FloatResize,
    /// From the low 16 bits of an `F32`'s register to an `F32`, and from a float to those bits.
    FromHalf,
    ToHalf,
    FromInt(Signedness),
    /// Rounds toward zero and saturates; a NaN gives 0.
    ToInt(Signedness),
    /// Between an integer and a float of one size.
    Bitcast,
    /// Two `I32`s to an `F64`, and back.
    JoinWords,
    SplitWords,
    /// Two `F32`s to an `F64`, and one of them back.
    JoinSingles,
    SingleOf(Half),

    Vector(VectorOp, Lane),
    VectorShift(ShiftKind, LaneShift),
    /// `[mask, then, otherwise]`, bit by bit.
    Blend,
    Splat(Lane),
    SplatElement(Element),
    /// Gives an integer, zero-extended, or a float.
    Extract(Element),
    /// `[vector, scalar]`
    Insert(Element),
    /// Extends the lanes in one half.
    WidenLanes(Signedness, Half, Lane),
    /// Truncates the lanes of two vectors to this width.
    NarrowLanes(Lane),
    /// Sixteen bytes of the pair `[low, high]`.
    Slide(ByteOffset),
    /// `[table, indices]`, by bytes; an index of 16 or more gives zero.
    Lookup,

    /// `[address]`
    Load(Access, Volatility),
    /// `[address, value]`
    Store(Access, Volatility),
    /// An index into `Function::calls`. The operands are the values that the call mentions.
    Call(u32),
    /// Lowers the stack pointer by an aligned size, and gives the new space.
    Allocate,
    SaveStack,
    RestoreStack,
    Trap,
    /// No access moves across it, as any processor sees them.
    Barrier,
}

/// The part of a target's patterns that selects an operation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Comparison,
    Choice,
    Int,
    Float,
    Vector,
}

impl Op {
    /// `None` for what all targets select alike.
    pub fn family(self) -> Option<Family> {
        use Op::*;
        Some(match self {
            Compare(_) | FloatCompare(_) => Family::Comparison,
            Select => Family::Choice,
            Int(_) | Clz | ReverseBits | SwapBytes | SignExtend(_) | Widen(_) | Narrow => Family::Int,
            MulWide(_) | AddWide | SubWide => Family::Int,
            Float(_) | FloatResize | FromHalf | ToHalf | FromInt(_) | ToInt(_) | Bitcast => Family::Float,
            JoinWords | SplitWords | JoinSingles | SingleOf(_) => Family::Float,
            Vector(..) | VectorShift(..) | Blend | Splat(_) | SplatElement(_) | Extract(_) | Insert(_) => {
                Family::Vector
            }
            WidenLanes(..) | NarrowLanes(_) | Slide(_) | Lookup => Family::Vector,
            _ => return None,
        })
    }

    /// Whether the node belongs to no block.
    pub fn is_floating(self) -> bool {
        matches!(self, Self::Const(_) | Self::VectorConst(_) | Self::Symbol(_) | Self::Frame(_))
    }

    /// Whether the node must run even if nothing uses its result.
    pub fn has_effect(self) -> bool {
        matches!(self, Self::Load(_, Volatility::Volatile) | Self::Store(..) | Self::Call(_))
            || matches!(self, Self::Allocate | Self::RestoreStack | Self::Trap | Self::Barrier)
    }
}
