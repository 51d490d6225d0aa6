//! Moves values between their types and their bytes in memory.

use irhound_ir::{
    Align, Attribute, BinOp, Builder, CastOp, Constant, DataLayout, Inst, InstData, Intrinsic, Op, Type,
    Value,
};

use crate::analysis::Code;
use crate::analysis::alias::{Source, Transfer};
use crate::apint::ApInt;

/// Whether the value is a scalar whose bytes in memory are those of a little-endian integer.
///
/// Such a value is poison as a whole or not at all, and carries no provenance.
pub fn is_plain_bits(layout: &DataLayout, ty: Type) -> bool {
    (ty.is_int() || ty.is_float())
        && !layout.is_big_endian()
        && layout.store_size(ty) <= 16
        && layout.size_in_bits(ty) == layout.store_size(ty) * 8
}

pub fn int_of_size(bytes: u64) -> Type {
    Type::Int(bytes as u32 * 8)
}

pub fn reinterpret(builder: &mut Builder, value: Value, ty: Type) -> Value {
    if builder.body.ty(value) == ty { value } else { builder.cast(CastOp::Bitcast, value, ty) }
}

/// What a load of `ty` reads at `offset` in a stored `value`. The types are equal, or both [plain](is_plain_bits).
pub fn extract(builder: &mut Builder, layout: &DataLayout, value: Value, offset: u64, ty: Type) -> Value {
    let (whole, part) = (layout.store_size(builder.body.ty(value)), layout.store_size(ty));
    if whole == part {
        return reinterpret(builder, value, ty);
    }
    let mut bits = reinterpret(builder, value, int_of_size(whole));
    if offset > 0 {
        bits = builder.binary_imm(BinOp::LShr, bits, i128::from(offset) * 8);
    }
    let bits = builder.cast(CastOp::Trunc, bits, int_of_size(part));
    reinterpret(builder, bits, ty)
}

/// What a load of `ty` reads from memory that is filled with `byte`.
pub fn filled(layout: &DataLayout, byte: &Constant, ty: Type) -> Option<Constant> {
    let byte = byte.as_int()?.low_bits();
    let bits = u128::MAX / 0xff * byte;
    match ty {
        Type::Int(width) if is_plain_bits(layout, ty) => Some(ApInt::new(width, bits).into()),
        Type::Float(kind) if is_plain_bits(layout, ty) => {
            Some(Constant::Float(kind, bits >> (128 - kind.bits())))
        }
        Type::Ptr(0) if byte == 0 => Some(Constant::zero(ty)),
        Type::Vector(vector) if !vector.scalable => {
            filled(layout, &Constant::int(Type::I8, byte as i128), ty.scalar())
                .map(|it| Constant::splat(ty, it))
        }
        _ => None,
    }
}

/// A call that does `transfer` and promises only its alignments.
pub fn transfer_call(builder: &mut Builder, transfer: Transfer, may_overlap: bool) {
    let (intrinsic, source) = match transfer.source {
        Source::Byte(byte) => (Intrinsic::MemSet, byte),
        Source::Memory(source) if may_overlap => (Intrinsic::MemMove, source),
        Source::Memory(source) => (Intrinsic::MemCpy, source),
    };
    let volatile = builder.constant(Constant::bool(false));
    let operands = [transfer.target, source, transfer.length, volatile];
    let mut call = InstData::new(Op::Intrinsic(intrinsic), Type::Void, &operands);
    for (index, align) in [transfer.target_align, transfer.source_align].into_iter().enumerate() {
        if align > Align::ONE && builder.body.ty(operands[index]).is_ptr() {
            call.site_mut().attrs.param_mut(index).insert(Attribute::Align(align));
        }
    }
    builder.insert(call);
}

/// The byte that a store writes to all of its place.
pub fn stored_byte(code: Code, store: Inst) -> Option<u8> {
    let Op::Store(_) = code.body[store].op else { return None };
    let value = code.constant(code.body[store].operands[0])?;
    let byte = value.as_int().map_or(0, |int| int.low_bits() as u8);
    let all = filled(&code.module.layout, &Constant::int(Type::I8, byte.into()), value.ty())?;
    (all == *value).then_some(byte)
}
