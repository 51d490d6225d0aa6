//! What all calling conventions have in common.

use irhound_ir::{Attr, AttrSet, Attribute, CallingConv, Function, Module, Type, TypeAttr};
use smallvec::SmallVec;

use super::slot::Slot;
use crate::stop::{Result, Stop};
use crate::value::int::Sign;
use crate::{Mismatch, MismatchKind};

/// The slots of one value, lowest bits first.
pub(super) type Slots = SmallVec<[Slot; 4]>;

/// The attributes that change which registers a function preserves.
const OWN_REGISTER_RULES: [&str; 2] = ["no_caller_saved_registers", "no_callee_saved_registers"];

/// Where floats are passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FloatConvention {
    Hard,
    /// RISC-V's `lp64f`: only those of up to 32 bits are in float registers.
    Single,
    /// In core registers.
    Base,
    /// The same, on a machine that has no others.
    Soft,
}

/// The registers that a callee may change, besides those of its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Clobbers {
    /// All that the convention doesn't have it preserve.
    Standard,
    /// The same without the floating-point unit, as ARM's run-time ABI says of its simplest helpers.
    Core,
    /// ARM's `ip`, `lr` and the flags.
    Linkage,
}

/// What the arguments of a call have taken so far.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    pub floats: FloatConvention,
    /// For a variadic function: how many of the arguments that are still to come have names.
    pub named: Option<usize>,
    pub is_result: bool,
    /// An index into the core registers for arguments.
    pub next_core: u32,
    /// A bit for each float register that is taken; on ARM, for each S register.
    pub taken_floats: u32,
    pub stack_size: u64,
}

impl Cursor {
    pub fn new(floats: FloatConvention) -> Cursor {
        Cursor { floats, named: None, is_result: false, next_core: 0, taken_floats: 0, stack_size: 0 }
    }

    /// A cursor for the result of the same call.
    pub fn for_result(self) -> Cursor {
        Cursor { named: self.named, is_result: true, ..Cursor::new(self.floats) }
    }

    /// The first of `count` float registers that is free.
    pub fn take_float(&mut self, count: u32) -> Option<u32> {
        let next = self.taken_floats.trailing_ones();
        if next >= count {
            return None;
        }
        self.taken_floats |= 1 << next;
        Some(next)
    }

    /// So many words of `size` bytes. More than one are aligned to two.
    pub fn take_stack(&mut self, words: u32, size: u64) -> Slots {
        let start = self.stack_size.next_multiple_of(size * u64::from(words.min(2)));
        self.stack_size = start + size * u64::from(words);
        (start..self.stack_size).step_by(size as usize).map(Slot::Stack).collect()
    }
}

/// Where a narrow integer travels, which decides how far it is extended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Passage {
    Register,
    Stack,
    Result,
}

pub(super) fn extension_of(attrs: &AttrSet) -> Option<Sign> {
    if attrs.has(Attr::SignExt) {
        Some(Sign::Signed)
    } else {
        attrs.has(Attr::ZeroExt).then_some(Sign::Unsigned)
    }
}

/// Whether C has this type, so that the convention says how it is passed.
pub(super) fn is_standard_type(ty: Type) -> bool {
    matches!(ty, Type::Int(1 | 8 | 16 | 32 | 64) | Type::FLOAT | Type::DOUBLE | Type::PTR)
}

/// Whether the function takes the place of its result as an ordinary first argument, and has to return it. That is so on x86-64.
pub(super) fn returns_its_place(module: &Module, function: &Function) -> bool {
    module.triple.starts_with("x86_64")
        && function.signature.ret == Type::Void
        && function.attrs.param(0).typed(TypeAttr::StructRet).is_some()
}

/// Whether the runner can call the function, or stand in for it, without a wrapper or an adapter.
pub(super) fn is_standard(module: &Module, function: &Function) -> bool {
    let is_place_plain = returns_its_place(module, function);
    let is_typed = |attribute: &Attribute| match attribute {
        Attribute::Typed(kind, _) => !(is_place_plain && *kind == TypeAttr::StructRet),
        _ => false,
    };
    let changes_passing = |attrs: &AttrSet| {
        let flags = [Attr::InReg, Attr::Nest, Attr::SwiftSelf, Attr::SwiftAsync, Attr::SwiftError];
        flags.into_iter().any(|flag| attrs.has(flag)) || attrs.iter().any(is_typed)
    };
    let signature = &function.signature;
    matches!(function.conv, CallingConv::C | CallingConv::ARM_AAPCS_VFP)
        && (signature.ret == Type::Void || is_standard_type(signature.ret))
        && signature.params.iter().copied().all(is_standard_type)
        && !function.attrs.sets().any(changes_passing)
        && OWN_REGISTER_RULES.iter().all(|key| function.attrs.function.string(key).is_none())
}

pub(super) fn abi_breach<T>(expected: String, actual: String, explanation: &str) -> Result<T> {
    Err(Box::new(Stop::Diverged(Mismatch::new(MismatchKind::Abi, expected, actual, explanation), 0)))
}
