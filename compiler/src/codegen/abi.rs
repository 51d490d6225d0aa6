//! The calling convention, as far as the targets share it: values are cut into parts, and parts get slots.

use regalloc2::PReg;
use smallvec::SmallVec;

use super::lir::Ty;

/// Where floats and vectors go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FloatPassing {
    /// In their own registers.
    Hard,
    /// As the integers with the same bits, as in variadic calls on ARMv7.
    Soft,
}

/// Parts that get their slots together.
#[derive(Clone, Debug)]
pub struct Group {
    pub parts: SmallVec<[Ty; 2]>,
    /// The natural alignment of the first part, which can make it skip a register.
    pub align: u32,
    pub role: GroupRole,
    /// The alignment on the stack, which `alignstack` may raise. Like llc, only AArch64 heeds it.
    pub stack_align: u32,
    /// Set if the parts are halves, which travel in registers as singles, but may be packed on the stack.
    pub are_halves: bool,
}

impl Group {
    pub fn new(parts: SmallVec<[Ty; 2]>, align: u32, role: GroupRole) -> Self {
        Self { parts, align, role, stack_align: align, are_halves: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GroupRole {
    Value,
    /// The address at which the result is to be stored.
    ResultAddress,
    /// A `byval` copy of this many bytes. It has no parts, and gets one slot.
    Memory(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Reg(PReg),
    /// A single in one half of a double's register.
    Single(PReg, super::instruction::Half),
    /// An offset in the argument area. On ARMv7, -16 to -1 stand for r0 to r3, so that a copy can span both.
    Stack(i32),
    /// The same for the two low bytes of a single.
    StackHalf(i32),
}

/// The slots of a list of groups, and what is left for variadic arguments.
#[derive(Debug, Default)]
pub struct Assignment {
    pub slots: Vec<Slot>,
    pub int_registers: u32,
    pub float_registers: u32,
    pub stack_bytes: u32,
}

impl Assignment {
    /// Takes `size` bytes of the stack.
    pub fn push_stack(&mut self, size: u32, align: u32) {
        let offset = self.stack_bytes.next_multiple_of(align);
        self.slots.push(Slot::Stack(offset as i32));
        self.stack_bytes = offset + size;
    }
}

/// The layout of a `va_list`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VaList {
    /// A pointer to the next argument.
    Pointer,
    /// The next stack argument, the ends of two register save areas, and a negative offset into each.
    SaveAreas,
}
