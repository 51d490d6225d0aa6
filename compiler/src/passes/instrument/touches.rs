//! The memory that an instruction reads and writes, and the objects whose sizes are plain to see.

use irhound_ir::{Align, GlobalId, Inst, Intrinsic, Linkage, Module, Op, Type, TypeAttr, Value};
use smallvec::SmallVec;

use crate::analysis::pointer::Base;
use crate::analysis::{Code, effects};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Length {
    Fixed(u64),
    /// A number of bytes, which may be zero. Then the address means nothing.
    Variable(Value),
    /// The lanes that `mask` selects. The address is that of lane 0, or a vector of one for each lane.
    Masked {
        mask: Value,
        lane: u64,
    },
    /// One lane after the other, as many as `mask` selects.
    Packed {
        mask: Value,
        lane: u64,
    },
}

#[derive(Clone, Copy)]
pub(super) struct Touch {
    pub inst: Inst,
    pub address: Value,
    pub length: Length,
    pub align: Align,
    pub is_write: bool,
    pub is_volatile: bool,
}

/// What an instruction touches, reads first. Exempt instructions and other address spaces are left out.
pub(super) fn touches(code: Code, inst: Inst) -> SmallVec<[Touch; 2]> {
    use Intrinsic::*;
    let data = &code.body[inst];
    let layout = &code.module.layout;
    let args = data.args();
    let mut found = SmallVec::<[Touch; 2]>::new();
    let touch = |address, length, is_write| Touch {
        inst,
        address,
        length,
        align: Align::of(1),
        is_write,
        is_volatile: false,
    };
    let fixed = |ty: Type| Length::Fixed(if ty.is_scalable() { 0 } else { layout.store_size(ty) });
    if let Some((access, address)) = data.op.access().zip(data.address()) {
        let ty = match data.op {
            Op::Load(_) => data.ty,
            Op::Store(_) => code.type_of(args[0]),
            _ => code.type_of(args[1]),
        };
        let plain = touch(address, fixed(ty), !matches!(data.op, Op::Load(_)));
        found.push(Touch { align: access.align, is_volatile: access.volatile, ..plain });
    }
    match data.op {
        Op::Intrinsic(bulk @ (MemCpy | MemCpyInline | MemMove | MemSet | MemSetInline)) => {
            let known = code.body.as_int(args[2]).and_then(|length| length.to_u64());
            let length = known.map_or(Length::Variable(args[2]), Length::Fixed);
            let is_volatile = code.body.as_int(args[3]).is_none_or(|flag| !flag.is_zero());
            if !matches!(bulk, MemSet | MemSetInline) {
                found.push(Touch { is_volatile, ..touch(args[1], length, false) });
            }
            found.push(Touch { is_volatile, ..touch(args[0], length, true) });
        }
        Op::Intrinsic(masked) if (MaskedLoad..=MaskedCompressStore).contains(&masked) => {
            let is_write = matches!(masked, MaskedStore | MaskedScatter | MaskedCompressStore);
            let ty = if is_write { code.type_of(args[0]) } else { data.ty };
            let mask = args[args.len() - 2 + usize::from(is_write)];
            let bits = layout.size_in_bits(ty.scalar());
            let length = match masked {
                _ if ty.is_scalable() || !bits.is_multiple_of(8) => Length::Fixed(0),
                MaskedExpandLoad | MaskedCompressStore => Length::Packed { mask, lane: bits / 8 },
                _ => Length::Masked { mask, lane: bits / 8 },
            };
            found.push(touch(args[usize::from(is_write)], length, is_write));
        }
        Op::Call | Op::Invoke => found.extend(args.iter().enumerate().filter_map(|(index, &arg)| {
            Some(touch(arg, fixed(data.site().attrs.param(index).typed(TypeAttr::ByVal)?), false))
        })),
        _ => {}
    }
    found.retain(|touch| {
        touch.length != Length::Fixed(0)
            && code.type_of(touch.address).scalar() == Type::PTR
            && !effects::is_exempt(code.body, inst)
    });
    found
}

/// The size of a variable, unless the linker may choose one of another size.
pub(super) fn global_size(module: &Module, id: GlobalId) -> Option<u64> {
    let global = &module[id];
    let variable = module[id].as_variable()?;
    let is_final = !global.linkage.is_interposable() && global.linkage != Linkage::Appending;
    (is_final && variable.init.is_some() && !variable.ty.is_scalable())
        .then(|| module.layout.alloc_size(variable.ty))
}

/// The size of a stack slot, a `byval` parameter or a variable.
pub(super) fn constant_size(code: Code, object: Base) -> Option<u64> {
    match object {
        Base::Global(id) => global_size(code.module, id),
        Base::Value(Value::Inst(slot)) => code.static_slot_size(slot),
        Base::Value(Value::Arg(index)) => {
            let ty = code.module.function(code.id).attrs.param(index as usize).typed(TypeAttr::ByVal)?;
            (!ty.is_scalable()).then(|| code.module.layout.alloc_size(ty))
        }
        Base::Value(_) => None,
    }
}

impl Touch {
    /// The object that it stays within, if constants alone show that.
    pub fn proven_within(&self, code: Code) -> Option<Base> {
        let Length::Fixed(length) = self.length else { return None };
        let pointer = code.pointer(self.address);
        let end = u64::try_from(pointer.offset).ok()?.checked_add(length)?;
        (pointer.terms.is_empty() && end <= constant_size(code, pointer.base)?).then_some(pointer.base)
    }
}
