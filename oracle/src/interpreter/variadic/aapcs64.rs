//! Which registers AAPCS64 gives the arguments of a variadic call, and where `va_start` saves them.
//!
//! The area of arguments has x0 to x7, then q0 to q7, then what was passed on the stack.

use irhound_ir::{Function, Type, TypeAttr};

const PER_BANK: u64 = 8;
pub(super) const SAVED_BYTES: u64 = Bank::Vector.top();

#[derive(Clone, Copy)]
pub(super) enum Bank {
    General,
    Vector,
}

impl Bank {
    pub const BOTH: [Bank; 2] = [Bank::General, Bank::Vector];

    const fn register_bytes(self) -> u64 {
        match self {
            Bank::General => 8,
            Bank::Vector => 16,
        }
    }

    pub const fn bytes(self) -> u64 {
        PER_BANK * self.register_bytes()
    }

    /// The offset in the area just past the bank's last register.
    pub const fn top(self) -> u64 {
        let below = match self {
            Bank::General => 0,
            Bank::Vector => Bank::General.top(),
        };
        below + self.bytes()
    }

    /// The offset in a `va_list` of `__gr_top` or `__vr_top`.
    pub fn top_field(self) -> u64 {
        8 + 8 * self as u64
    }

    /// The offset in a `va_list` of `__gr_offs` or `__vr_offs`.
    pub fn counter_field(self) -> u64 {
        24 + 4 * self as u64
    }
}

/// The registers of one argument, which is `count` values of type `part`.
#[derive(Clone, Copy)]
pub(super) struct Taken {
    pub bank: Bank,
    pub part: Type,
    pub count: u64,
    first: u64,
    per_part: u64,
}

impl Taken {
    /// Where in the area each part is saved.
    pub fn offsets(self) -> impl Iterator<Item = u64> {
        let Taken { bank, first, per_part, .. } = self;
        (0..self.count)
            .map(move |part| bank.top() - (PER_BANK - first - part * per_part) * bank.register_bytes())
    }
}

/// How many registers of each bank are used.
#[derive(Clone, Copy, Default)]
pub(super) struct Registers([u64; 2]);

impl Registers {
    pub fn after_parameters(function: &Function) -> Registers {
        let mut registers = Registers::default();
        for (index, &ty) in function.signature.params.iter().enumerate() {
            // One is copied to the stack, and the other goes in x8.
            let is_apart = |kind| function.attrs.param(index).typed(kind).is_some();
            if !is_apart(TypeAttr::ByVal) && !is_apart(TypeAttr::StructRet) {
                registers.take_fields(ty);
            }
        }
        registers
    }

    pub fn from_counters(counters: [i32; 2]) -> Registers {
        let free =
            |bank: Bank| u64::from(counters[bank as usize].min(0).unsigned_abs()) / bank.register_bytes();
        Registers(Bank::BOTH.map(|bank| PER_BANK.saturating_sub(free(bank))))
    }

    /// `__gr_offs` or `__vr_offs`: how far below the top the next register is saved.
    pub fn counter(self, bank: Bank) -> i32 {
        -(((PER_BANK - self.0[bank as usize]) * bank.register_bytes()) as i32)
    }

    /// LLVM passes each field of a structure as an argument of its own.
    fn take_fields(&mut self, ty: Type) {
        match ty {
            Type::Struct(shape) => shape.fields.iter().for_each(|&field| self.take_fields(field)),
            _ => _ = self.take(ty),
        }
    }

    /// The registers of the next argument, unless it goes on the stack.
    pub fn take(&mut self, ty: Type) -> Option<Taken> {
        let (part, count) = match ty {
            Type::Array(array) if (1..=PER_BANK).contains(&array.len) => (array.element, array.len),
            _ => (ty, 1),
        };
        let (bank, per_part) = match part {
            Type::Int(..=64) | Type::Ptr(_) => (Bank::General, 1),
            Type::Int(..=128) => (Bank::General, 2),
            _ if part.primitive_bits().is_some_and(|bits| bits <= 128) => (Bank::Vector, 1),
            _ => return None,
        };
        let used = &mut self.0[bank as usize];
        let first = used.next_multiple_of(per_part);
        let end = first + count * per_part;
        // After one that doesn't fit, no later argument gets a register of that bank.
        *used = end.min(PER_BANK);
        (end <= PER_BANK).then_some(Taken { bank, part, count, first, per_part })
    }
}
