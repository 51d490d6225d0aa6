//! The places in which machine code keeps values, and what they hold when nothing has a right to that.

use crate::choices::mix;

/// A register, part of one, or a word of the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Slot {
    /// By its number in instructions.
    Core(u32),
    /// An S register of ARM, or the low 32 bits of another machine's float register.
    Single(u32),
    /// The low 64 bits of a float register.
    Double(u32),
    /// The 64 bits above those.
    Upper(u32),
    /// Both together.
    Quad(u32),
    /// The top of the x87 stack. Writing it pushes onto an empty stack.
    X87,
    /// The register with the condition flags.
    Flags,
    /// ARM's `fpscr`, where `vcmp` leaves its result.
    FloatFlags,
    /// The rounding mode, and whatever else a function must leave as it found it. It is only read.
    Modes,
    /// It is only written.
    ThreadPointer,
    /// One word, at this offset from the stack pointer.
    Stack(u64),
}

impl Slot {
    pub fn width(self, pointer_width: u32) -> u32 {
        match self {
            Slot::Single(_) => 32,
            Slot::Double(_) | Slot::Upper(_) | Slot::Modes => 64,
            Slot::X87 => 80,
            Slot::Quad(_) => 128,
            Slot::Core(_) | Slot::Flags | Slot::FloatFlags | Slot::ThreadPointer | Slot::Stack(_) => {
                pointer_width
            }
        }
    }

    pub fn is_float_register(self) -> bool {
        matches!(self, Slot::Single(_) | Slot::Double(_) | Slot::Upper(_) | Slot::Quad(_))
    }
}

/// What a register or a byte holds when nothing has a right to its value.
pub(super) fn junk(number: u64) -> u64 {
    mix(0xbad, number) | 0x8080_8080_8080_8080
}

pub(super) fn wide_junk(number: u64) -> u128 {
    u128::from(junk(!number)) << 64 | u128::from(junk(number))
}

pub(super) fn junk_bytes(size: usize) -> Vec<u8> {
    (0..).flat_map(|number| junk(number).to_le_bytes()).take(size).collect()
}
