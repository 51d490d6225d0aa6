//! The signatures of intrinsics, and the suffixes of their names.

use std::fmt::Write;

use smallvec::SmallVec;

use crate::{FloatKind, Type};

/// One type in a signature. The first five are overloaded: they bind the next number, left to right
/// from the return type on, and appear in the name.
#[derive(Clone, Copy)]
pub(super) enum Slot {
    Any,
    AnyInt,
    AnyFloat,
    AnyPtr,
    AnyVector,
    Exactly(Type),
    Same(usize),
    LaneOf(usize),
    MaskFor(usize),
    /// A vector of the same lanes, this many times shorter.
    Part(usize, u32),
    Pair(&'static Slot, &'static Slot),
    /// An `immarg` of this type.
    Immediate(Type),
}

/// The return type, then the parameters.
pub(super) type Form = &'static [Slot];

type Overloads = SmallVec<[Type; 3]>;

fn bind(slot: Slot, ty: Type, bound: &mut Overloads) {
    match slot {
        Slot::Any | Slot::AnyInt | Slot::AnyFloat | Slot::AnyPtr | Slot::AnyVector => bound.push(ty),
        Slot::Pair(first, second) => {
            bind(*first, ty.member(0).unwrap_or(Type::Void), bound);
            bind(*second, ty.member(1).unwrap_or(Type::Void), bound);
        }
        _ => {}
    }
}

fn is_multiple(long: Type, short: Type, factor: u32) -> bool {
    long.is_vector()
        && short.is_vector()
        && long.scalar() == short.scalar()
        && short.lanes().checked_mul(factor) == Some(long.lanes())
}

fn fits(slot: Slot, ty: Type, bound: &Overloads) -> bool {
    match slot {
        Slot::Any => ty != Type::Void,
        Slot::AnyInt => ty.scalar().is_int(),
        Slot::AnyFloat => ty.scalar().is_float(),
        Slot::AnyPtr => ty.is_ptr(),
        Slot::AnyVector => ty.is_vector(),
        Slot::Exactly(wanted) | Slot::Immediate(wanted) => ty == wanted,
        Slot::Same(index) => ty == bound[index],
        Slot::LaneOf(index) => ty == bound[index].scalar(),
        Slot::MaskFor(index) => ty == bound[index].with_scalar(Type::I1),
        Slot::Part(index, factor) => is_multiple(bound[index], ty, factor),
        Slot::Pair(first, second) => matches!(ty, Type::Struct(shape)
            if matches!(shape.fields[..], [a, b] if fits(*first, a, bound) && fits(*second, b, bound))),
    }
}

/// The overloaded types, if the signature has this form.
pub(super) fn overloads(form: Form, ret: Type, params: &[Type]) -> Option<Overloads> {
    if form.len() != params.len() + 1 {
        return None;
    }
    let mut pairs = form.iter().copied().zip([ret].into_iter().chain(params.iter().copied()));
    let mut bound = Overloads::new();
    for (slot, ty) in pairs.clone() {
        bind(slot, ty, &mut bound);
    }
    pairs.all(|(slot, ty)| fits(slot, ty, &bound)).then_some(bound)
}

/// Appends the spelling of a type in an intrinsic's name.
pub(super) fn mangle(ty: Type, name: &mut String) -> std::fmt::Result {
    match ty {
        Type::Float(FloatKind::BFloat) => name.write_str("bf16"),
        Type::Float(FloatKind::PpcFp128) => name.write_str("ppcf128"),
        Type::Float(kind) => write!(name, "f{}", kind.bits()),
        Type::Ptr(space) => write!(name, "p{space}"),
        Type::Vector(vector) => {
            write!(name, "{}v{}", if vector.scalable { "nx" } else { "" }, vector.lanes)?;
            mangle(vector.element(), name)
        }
        Type::Array(array) => {
            write!(name, "a{}", array.len)?;
            mangle(array.element, name)
        }
        Type::Struct(shape) => {
            match &shape.name {
                Some(own) => write!(name, "s_{own}")?,
                None => {
                    name.write_str("sl_")?;
                    shape.fields.iter().try_for_each(|&field| mangle(field, name))?;
                }
            }
            name.write_char('s')
        }
        _ => write!(name, "{ty}"),
    }
}
