//! Which registers x86-64 gives the arguments of a variadic call, and where `va_start` saves them.
//!
//! The area of arguments has six integer registers, then eight vector registers, then what was passed on the stack.

use irhound_ir::{FloatKind, Function, Type, TypeAttr};

const GENERAL_BYTES: u64 = 6 * 8;
pub(super) const SAVED_BYTES: u64 = GENERAL_BYTES + 8 * 16;
/// The offset in a `va_list` of `reg_save_area`.
pub(super) const SAVED_FIELD: u64 = 16;

/// `gp_offset` and `fp_offset`: where the next register of each kind is saved.
#[derive(Clone, Copy)]
pub(super) struct Offsets {
    pub general: u64,
    pub vector: u64,
}

impl Offsets {
    pub fn after_parameters(function: &Function) -> Offsets {
        let mut offsets = Offsets { general: 0, vector: GENERAL_BYTES };
        for (index, &ty) in function.signature.params.iter().enumerate() {
            if function.attrs.param(index).typed(TypeAttr::ByVal).is_none() {
                offsets.take(ty);
            }
        }
        offsets
    }

    /// Where the next argument is saved, unless it goes on the stack.
    pub fn take(&mut self, ty: Type) -> Option<u64> {
        let (next, size, end) = match ty {
            Type::Int(..=64) | Type::Ptr(_) => (&mut self.general, 8, GENERAL_BYTES),
            Type::Int(128) => (&mut self.general, 16, GENERAL_BYTES),
            Type::Int(_) | Type::Float(FloatKind::X86Fp80) => return None,
            _ if ty.primitive_bits()? <= 128 => (&mut self.vector, 16, SAVED_BYTES),
            _ => return None,
        };
        (*next + size <= end).then(|| std::mem::replace(next, *next + size))
    }
}
