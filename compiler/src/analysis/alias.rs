//! Alias analysis: whether two accesses can touch the same byte, and what an instruction does to a place.
//!
//! It knows constant distances from one base, distinct objects, objects whose address never escapes,
//! `noalias`, the memory attributes of calls, and the scalar types of `!tbaa`.

mod objects;
mod types;

use std::cell::RefCell;

use irhound_ir::{
    Align, Attr, Body, Inst, Intrinsic, Location, MdId, MemoryEffects, ModRef, Op, Type, TypeAttr, Value,
};
use rustc_hash::FxHashMap;

use super::pointer::{Base, Pointer};
use super::{Code, effects};

/// Some bytes of memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub pointer: Pointer,
    /// `None` for any part of the object, on either side of the pointer.
    pub size: Option<u64>,
    pub type_tag: Option<MdId>,
}

impl Place {
    /// Where `inner` starts in this place, if all of it is inside.
    pub fn offset_of(&self, inner: &Self) -> Option<u64> {
        let offset = u64::try_from(self.pointer.distance_to(&inner.pointer)?).ok()?;
        (offset.checked_add(inner.size?)? <= self.size?).then_some(offset)
    }
}

/// Where a `memcpy`, `memmove` or `memset` gets its bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Memory(Value),
    Byte(Value),
}

/// A `memcpy`, `memmove` or `memset` that is not volatile.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Transfer {
    pub target: Value,
    pub source: Source,
    pub length: Value,
    /// The length, if it is a constant.
    pub size: Option<u64>,
    pub target_align: Align,
    pub source_align: Align,
}

impl Transfer {
    pub fn of(body: &Body, inst: Inst) -> Option<Self> {
        let data = &body[inst];
        let source = match data.op {
            Op::Intrinsic(Intrinsic::MemCpy | Intrinsic::MemMove) => Source::Memory(data.operands[1]),
            Op::Intrinsic(Intrinsic::MemSet) => Source::Byte(data.operands[1]),
            _ => return None,
        };
        let &[target, _, length, volatile] = &data.operands[..] else { return None };
        let align = |index| data.site().attrs.param(index).align().unwrap_or_default();
        body.as_int(volatile)?.is_zero().then(|| Self {
            target,
            source,
            length,
            size: body.as_int(length).and_then(|length| length.to_u64()),
            target_align: align(0),
            source_align: align(1),
        })
    }
}

/// The pointer whose lifetime the instruction starts or ends.
pub(crate) fn marked_pointer(body: &Body, inst: Inst) -> Option<Value> {
    let is_marker = matches!(body[inst].op, Op::Intrinsic(Intrinsic::LifetimeStart | Intrinsic::LifetimeEnd));
    body[inst].args().last().copied().filter(|_| is_marker)
}

/// The type that a load or store moves.
pub(crate) fn accessed_type(body: &Body, inst: Inst) -> Option<Type> {
    match body[inst].op {
        Op::Load(_) => Some(body[inst].ty),
        Op::Store(_) => Some(body.ty(body[inst].operands[0])),
        _ => None,
    }
}

impl Code<'_> {
    pub fn place(self, address: Value, size: Option<u64>) -> Place {
        Place { pointer: self.pointer(address), size, type_tag: None }
    }

    /// What a load or store accesses.
    pub fn accessed_place(self, inst: Inst) -> Option<Place> {
        let ty = accessed_type(self.body, inst)?;
        let size = (!ty.is_scalable()).then(|| self.module.layout.store_size(ty));
        let type_tag = self.body[inst].metadata.get("tbaa");
        Some(Place { type_tag, ..self.place(self.body[inst].address()?, size) })
    }

    /// What a plain store or a [`Transfer`] writes.
    pub fn written_place(self, inst: Inst) -> Option<Place> {
        match &self.body[inst].op {
            Op::Store(access) if access.is_plain() => self.accessed_place(inst),
            _ => Transfer::of(self.body, inst).map(|transfer| self.place(transfer.target, transfer.size)),
        }
    }

    /// Whether the instruction is a lifetime marker for all of the stack slot that `place` lies in.
    pub fn marks_whole_slot(self, inst: Inst, place: &Place) -> bool {
        let Some(marked) = marked_pointer(self.body, inst) else { return false };
        let Some(size) = marked.as_inst().and_then(|slot| self.static_slot_size(slot)) else { return false };
        let covers = match *self.body[inst].args() {
            [stated, _] => self.int(stated).and_then(|it| it.to_u64()).is_some_and(|it| it >= size),
            _ => true,
        };
        covers && place.pointer.base == Base::Value(marked)
    }
}

/// Answers for one function. They hold for as long as no further address escapes.
///
/// A value stands for the same result on both sides of a question. Whoever compares accesses of different
/// iterations must first make sure that the [roots](Pointer::roots) of one side don't change.
#[derive(Default)]
pub(crate) struct Aliases {
    escapes: RefCell<FxHashMap<Value, bool>>,
}

impl Aliases {
    pub fn may_overlap(&self, code: Code, a: &Place, b: &Place) -> bool {
        if let (Some(distance), Some(first), Some(second)) =
            (a.pointer.distance_to(&b.pointer), a.size, b.size)
        {
            return distance.unsigned_abs() < if distance >= 0 { first } else { second };
        }
        !self.are_apart(code, a.pointer.base, b.pointer.base)
            && !a.type_tag.zip(b.type_tag).is_some_and(|(a, b)| types::are_unrelated(code.module, a, b))
    }

    /// What the instruction may do to `place`.
    pub fn effect(&self, code: Code, inst: Inst, place: &Place) -> ModRef {
        let overall = effects::memory_access(code.module, code.body, inst);
        if overall == ModRef::None {
            return overall;
        }
        let on =
            |other: Place, effect| if self.may_overlap(code, &other, place) { effect } else { ModRef::None };
        let data = &code.body[inst];
        if let Some(transfer) = Transfer::of(code.body, inst) {
            let read = match transfer.source {
                Source::Memory(source) => on(code.place(source, transfer.size), ModRef::Read),
                Source::Byte(_) => ModRef::None,
            };
            return read.union(on(code.place(transfer.target, transfer.size), ModRef::Write));
        }
        if let Some(marked) = marked_pointer(code.body, inst) {
            return on(code.place(marked, None), ModRef::Write);
        }
        match &data.op {
            Op::Load(access) | Op::Store(access) if access.atomic.is_none() => {
                code.accessed_place(inst).map_or(overall, |accessed| on(accessed, overall))
            }
            Op::Call if data.site().bundles.is_empty() => self.call_effect(code, inst, place),
            Op::Intrinsic(Intrinsic::NoAliasScopeDecl | Intrinsic::Prefetch) => ModRef::None,
            _ => overall,
        }
    }

    fn call_effect(&self, code: Code, call: Inst, place: &Place) -> ModRef {
        let lists = effects::call_attributes(code.module, code.body, call);
        if lists.clone().any(|attrs| attrs.function.has(Attr::ReturnsTwice)) {
            return ModRef::ReadWrite;
        }
        let memory = lists.clone().fold(MemoryEffects::ANY, |all, it| all.intersection(it.function.memory()));
        let mut effect = if self.is_private(code, place.pointer.base) {
            ModRef::None
        } else {
            memory.get(Location::Other).union(memory.get(Location::Errno))
        };
        for (index, &arg) in code.body[call].args().iter().enumerate() {
            if !code.type_of(arg).any_leaf(&|leaf| leaf.scalar().is_ptr())
                || self.are_apart(code, code.pointer(arg).base, place.pointer.base)
            {
                continue;
            }
            let params = lists.clone().map(|attrs| attrs.param(index));
            effect = effect.union(if params.clone().any(|param| param.typed(TypeAttr::ByVal).is_some()) {
                ModRef::Read
            } else {
                params.fold(memory.get(Location::Argument), |all, it| all.intersection(it.access()))
            });
        }
        let is_constant = matches!(place.pointer.base, Base::Global(id)
            if code.module[id].as_variable().is_some_and(|variable| variable.constant));
        if is_constant { effect.intersection(ModRef::Read) } else { effect }
    }
}
