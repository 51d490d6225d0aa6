//! Moves values between their types and their bytes in memory.

use irhound_ir::{
    Align, Attribute, BinOp, Body, Builder, CastOp, Constant, DataLayout, Inst, InstData, Intrinsic, Module,
    Op, Type, Value,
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
    let whole = layout.store_size(builder.body.ty(value));
    let part = layout.store_size(ty);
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

/// The arguments of lifetime markers for a stack slot of a constant size, unless it is empty or has some.
pub fn lifetime_arguments(module: &Module, body: &mut Body, slot: Inst) -> Option<Vec<Value>> {
    let Op::Alloca(alloca) = body[slot].op else { return None };
    let count = body.as_int(body[slot].operands[0])?.to_u64().filter(|&count| count > 0)?;
    if !body.users(slot).iter().all(|&user| body[user].op != Op::Intrinsic(Intrinsic::LifetimeStart)) {
        return None;
    }
    let size = module.layout.alloc_size(alloca.ty).saturating_mul(count);
    let size = markers_take_size(module, body).then(|| body.int(Type::I64, size.into()));
    Some(size.into_iter().chain([slot.into()]).collect())
}

/// Whether the module writes lifetime markers as before LLVM 22. One module can declare only one form.
fn markers_take_size(module: &Module, caller: &Body) -> bool {
    let mut bodies = [caller].into_iter().chain(module.bodies().map(|(_, body)| body));
    let is_marker = |data: &&InstData| {
        matches!(data.op, Op::Intrinsic(Intrinsic::LifetimeStart | Intrinsic::LifetimeEnd))
    };
    let marker = bodies.find_map(|body| body.all_insts().map(|inst| &body[inst]).find(is_marker));
    marker.is_some_and(|marker| marker.args().len() == 2)
}

/// Takes an access out of its alias scopes, which hold within one call or from one declaration to the next.
pub fn leave_scopes(data: &mut InstData) {
    data.metadata.retain(|kind, _| !matches!(kind, "alias.scope" | "noalias"));
}
