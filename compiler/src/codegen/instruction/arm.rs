//! Operand kinds that AArch64 inherited unchanged from 32-bit ARM.

use irhound_ir::{FloatPredicate, IntPredicate};

use super::inst::opcodes;
use super::reg::{Operands, Reg};

opcodes! {
    /// A test of the condition flags.
    Cond {
        Eq = "eq" 0, Ne = "ne" 1, Hs = "hs" 2, Lo = "lo" 3, Mi = "mi" 4, Pl = "pl" 5, Vs = "vs" 6,
        Vc = "vc" 7, Hi = "hi" 8, Ls = "ls" 9, Ge = "ge" 10, Lt = "lt" 11, Gt = "gt" 12, Le = "le" 13,
    }
}

impl Cond {
    /// The condition that holds after `cmp a, b` if `a predicate b`.
    pub fn after_compare(predicate: IntPredicate) -> Self {
        use Cond::*;
        [Eq, Ne, Hi, Hs, Lo, Ls, Gt, Ge, Lt, Le][predicate as usize]
    }

    /// The same for floats. `one` and `ueq` hold if either of two conditions does.
    pub fn after_float_compare(predicate: FloatPredicate) -> (Self, Option<Self>) {
        use Cond::*;
        match predicate {
            FloatPredicate::One => (Mi, Some(Gt)),
            FloatPredicate::Ueq => (Eq, Some(Vs)),
            FloatPredicate::Oeq => (Eq, None),
            FloatPredicate::Ogt => (Gt, None),
            FloatPredicate::Oge => (Ge, None),
            FloatPredicate::Olt => (Mi, None),
            FloatPredicate::Ole => (Ls, None),
            FloatPredicate::Ord => (Vc, None),
            FloatPredicate::Uno => (Vs, None),
            FloatPredicate::Ugt => (Hi, None),
            FloatPredicate::Uge => (Pl, None),
            FloatPredicate::Ult => (Lt, None),
            FloatPredicate::Ule => (Le, None),
            FloatPredicate::Une => (Ne, None),
            FloatPredicate::False | FloatPredicate::True => unreachable!("legalization folds {predicate}"),
        }
    }

    pub fn inverse(self) -> Self {
        use Cond::*;
        [Ne, Eq, Lo, Hs, Pl, Mi, Vc, Vs, Ls, Hi, Lt, Ge, Le, Gt][self.bits() as usize]
    }
}

opcodes! {
    ShiftKind { Lsl = "lsl" 0, Lsr = "lsr" 1, Asr = "asr" 2, Ror = "ror" 3, }
}

/// A float of the form ±(16..=31)/16 × 2^(-3..=4), which fits in a move instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FloatImm(u8);

impl FloatImm {
    pub fn new(value: f64) -> Option<Self> {
        let bits = value.to_bits();
        let candidate = Self(((bits >> 56 & 0x80) | (bits >> 48 & 0x7f)) as u8);
        (candidate.value().to_bits() == bits).then_some(candidate)
    }

    pub fn value(self) -> f64 {
        let imm = u64::from(self.0);
        let exponent_top = if imm & 0x40 == 0 { 0x100 } else { 0x0ff };
        f64::from_bits((imm & 0x80) << 56 | exponent_top << 54 | (imm & 0x3f) << 48)
    }

    pub fn bits(self) -> u32 {
        self.0.into()
    }
}

/// The width of the lanes of a 128-bit vector.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Lane {
    B8,
    B16,
    B32,
    B64,
}

impl Lane {
    pub const ALL: [Self; 4] = [Self::B8, Self::B16, Self::B32, Self::B64];

    pub fn of_bits(bits: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|lane| lane.bits() == bits)
    }

    /// The base-2 logarithm of the size in bytes, which is how instructions name it.
    pub fn log2(self) -> u32 {
        self as u32
    }

    pub fn bytes(self) -> u32 {
        1 << self.log2()
    }

    pub fn bits(self) -> u32 {
        8 << self.log2()
    }

    /// How many fill a register.
    pub fn count(self) -> u32 {
        16 >> self.log2()
    }

    pub fn wider(self) -> Option<Self> {
        Self::of_bits(self.bits() * 2)
    }

    pub fn narrower(self) -> Option<Self> {
        Self::of_bits(self.bits() / 2)
    }
}

/// One lane of a vector register.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Element {
    lane: Lane,
    index: u8,
}

impl Element {
    /// The lane that holds element `index` of a vector that continues through several registers.
    pub fn wrapping(lane: Lane, index: u32) -> Self {
        Self { lane, index: (index % lane.count()) as u8 }
    }

    pub fn lane(self) -> Lane {
        self.lane
    }

    pub fn index(self) -> u32 {
        self.index.into()
    }
}

/// A shift of every lane by a constant from 1 to one less than the lane's width.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LaneShift {
    lane: Lane,
    amount: u8,
}

impl LaneShift {
    pub fn new(lane: Lane, amount: u32) -> Option<Self> {
        (1..lane.bits()).contains(&amount).then_some(Self { lane, amount: amount as u8 })
    }

    pub fn lane(self) -> Lane {
        self.lane
    }

    pub fn amount(self) -> u32 {
        self.amount.into()
    }

    /// The seven-bit field of a left shift, whose leading one gives the lane width.
    pub fn left_field(self) -> u32 {
        self.lane.bits() + self.amount()
    }

    /// The same field for a right shift.
    pub fn right_field(self) -> u32 {
        2 * self.lane.bits() - self.amount()
    }
}

/// A vector whose lanes all hold one byte, shifted, or the complement of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VectorImm {
    pub(crate) lane: Lane,
    byte: u8,
    shift: u8,
    inverted: bool,
}

impl VectorImm {
    pub fn new(value: u128) -> Option<Self> {
        let lanes = [Lane::B8, Lane::B16, Lane::B32].into_iter();
        let shapes = lanes.flat_map(|lane| (0..lane.bits() as u8).step_by(8).map(move |shift| (lane, shift)));
        shapes
            .flat_map(|(lane, shift)| {
                [(false, value), (true, !value)].map(|(inverted, bits)| Self {
                    lane,
                    byte: (bits >> shift) as u8,
                    shift,
                    inverted,
                })
            })
            .find(|candidate| candidate.value() == value)
    }

    fn value(self) -> u128 {
        let ones = u128::MAX / ((1 << self.lane.bits()) - 1);
        let value = ones * (u128::from(self.byte) << self.shift);
        if self.inverted { !value } else { value }
    }

    pub fn byte(self) -> u32 {
        self.byte.into()
    }

    pub fn shift(self) -> u32 {
        self.shift.into()
    }

    pub fn is_inverted(self) -> bool {
        self.inverted
    }

    /// The `cmode` field, which gives the lane width and the shift.
    pub fn mode(self) -> u32 {
        match self.lane {
            Lane::B8 => 0b1110,
            Lane::B16 => 0b1000 | (self.shift() / 4),
            _ => self.shift() / 4,
        }
    }
}

/// The low or the high 64 bits of a vector.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Half {
    Low,
    High,
}

impl Half {
    pub const BOTH: [Self; 2] = [Self::Low, Self::High];
}

/// The lane widths for which a NEON opcode exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lanes {
    /// Integers up to this width.
    UpTo(Lane),
    /// Floats and doubles.
    Float,
}

/// A NEON opcode that takes a lane width.
pub trait LaneOp: Copy {
    fn lanes(self) -> Lanes;
}

/// An opcode with a lane width for which it exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shaped<Op> {
    op: Op,
    lane: Lane,
}

impl<Op: LaneOp> Shaped<Op> {
    pub fn new(op: Op, lane: Lane) -> Option<Self> {
        let exists = match op.lanes() {
            Lanes::UpTo(widest) => lane <= widest,
            Lanes::Float => lane >= Lane::B32,
        };
        exists.then_some(Self { op, lane })
    }

    /// Every integer opcode exists for bytes.
    pub fn bytes(op: Op) -> Self {
        debug_assert!(op.lanes() != Lanes::Float);
        Self { op, lane: Lane::B8 }
    }

    pub fn op(self) -> Op {
        self.op
    }

    pub fn lane(self) -> Lane {
        self.lane
    }

    /// The value of the instruction's size field.
    pub fn size_field(self) -> u32 {
        if self.op.lanes() == Lanes::Float { self.lane.log2() - 2 } else { self.lane.log2() }
    }
}

/// A number of bytes less than a vector's sixteen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ByteOffset(u8);

impl ByteOffset {
    pub fn wrapping(bytes: u32) -> Self {
        Self(bytes as u8 % 16)
    }

    pub fn bytes(self) -> u32 {
        self.0.into()
    }
}

opcodes! {
    Direction { Store = "st" 0, Load = "ld" 1, }
}

impl Direction {
    /// Shows the register that is loaded or stored.
    pub fn visit(self, reg: &mut Reg, operands: &mut impl Operands) {
        if self == Self::Load { operands.write(reg) } else { operands.read(reg) }
    }
}
