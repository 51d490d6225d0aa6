//! What the code that an entry can reach says about the inputs worth trying.

use std::sync::Arc;

use irhound_ir::{
    Align, Body, Constant, FloatKind, GlobalId, Inst, IntPredicate, Intrinsic, Linkage, Module, Name, Op,
    Type, Value,
};
use rustc_hash::FxHashSet;

use super::surroundings::Surroundings;

/// Each list is cut off here; the entry's own constants come first.
const MOST_FACTS: usize = 256;

/// Whether inputs can put values of this scalar type in memory.
pub(super) fn can_fill_with(ty: Type) -> bool {
    ty == Type::PTR || ty.primitive_bits().is_some_and(|bits| bits <= 128)
}

/// Some bytes that the code reaches from a pointer that it is given.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Span {
    pub offset: i64,
    pub size: u64,
    pub align: u64,
}

#[derive(Default)]
pub(super) struct Survey {
    /// Integer constants, sign-extended.
    pub integers: Vec<i128>,
    /// Those that something is compared with.
    pub thresholds: Vec<i128>,
    pub floats: Vec<f64>,
    /// The types that are loaded from memory other than the stack.
    pub loaded: Vec<Type>,
    /// For each access at a constant offset from some pointer, where it ends.
    pub extents: Vec<u64>,
    pub spans: Vec<Span>,
    /// The contents of the strings that the code mentions.
    pub strings: Vec<Arc<[u8]>>,
    pub calls_library: bool,
    /// The largest alignment that an access claims.
    pub align: Align,
    /// Visible variables that the code mentions.
    pub variables: Vec<Name>,
    /// Visible functions that an indirect call could reach, or that a pointer is compared with.
    pub callees: Vec<Name>,
    /// Whether large arguments could make the run long.
    pub has_cycles: bool,
    /// Whether the code tests two pointers for equality, neither of them constant.
    pub compares_pointers: bool,
    /// Whether large arguments have made runs too long.
    pub has_long_runs: bool,
    /// Whether an integer is converted to a float.
    pub rounds_integers: bool,
    /// The scalars that are loaded from memory other than the stack, each with its offset from some pointer.
    pub fields: Vec<(u64, Type)>,
    pub outside: Surroundings,
}

pub(super) fn note<T: PartialEq>(list: &mut Vec<T>, fact: T) {
    if list.len() < MOST_FACTS && !list.contains(&fact) {
        list.push(fact);
    }
}

/// The object that a pointer is computed from, and its offset there as far as that is constant.
pub(super) fn base_and_offset(module: &Module, body: &Body, mut pointer: Value) -> (Value, i64) {
    let mut offset = 0i64;
    // Unreachable code may be circular.
    for _ in 0..16 {
        let Some((data, Op::Gep(element))) = body.def(pointer).map(|data| (data, &data.op)) else { break };
        let index = |position: usize| {
            data.operands.get(position).and_then(|&index| body.as_int(index)?.to_i128()).unwrap_or(0) as i64
        };
        let member = index(2).max(0) as u64;
        let inner = element.member(member).map_or(0, |_| module.layout.member_offset(*element, member));
        offset = offset
            .saturating_add((module.layout.alloc_size(*element) as i64).saturating_mul(index(1)))
            .saturating_add_unsigned(inner);
        pointer = data.operands[0];
    }
    (pointer, offset)
}

impl Survey {
    pub fn new(module: &Module, entry: GlobalId, is_open: bool) -> Survey {
        let mut survey = Survey::default();
        let mut pending = vec![entry];
        let mut reached = FxHashSet::from_iter([entry]);
        let mut visited = Vec::new();
        while let Some(id) = pending.pop() {
            visited.push(id);
            let global = &module[id];
            global.for_each_reference(&mut |other| {
                survey.has_cycles |= other == id && global.body().is_some();
                pending.extend(reached.insert(other).then_some(other));
            });
            if is_open && global.as_variable().is_some_and(|it| it.ty.is_sized()) && is_nameable(module, id) {
                note(&mut survey.variables, global.name().clone());
            }
            if let Some(Constant::Bytes(bytes)) = global.as_variable().and_then(|it| it.init.as_ref()) {
                note(&mut survey.strings, bytes.clone());
            }
            survey.calls_library |= global.is_declaration() && irhound_oracle::is_library_name(global.name());
            let Some(body) = global.body() else { continue };
            let mut earlier = FxHashSet::default();
            for block in body.blocks() {
                earlier.insert(block);
                survey.has_cycles |=
                    body.successors(block).iter().any(|successor| earlier.contains(successor));
                for inst in body.insts(block) {
                    survey.instruction(module, body, inst, entry);
                }
            }
        }
        if !is_open {
            survey.callees.clear();
        }
        survey.outside = Surroundings::new(module, entry, &visited, is_open);
        survey
    }

    fn constant(&mut self, constant: &Constant, is_compared: bool) {
        match constant {
            Constant::Int(int) => {
                let value = int.to_i128().unwrap_or(int.low_bits() as i128);
                note(&mut self.integers, value);
                if is_compared {
                    note(&mut self.thresholds, value);
                }
            }
            Constant::Float(FloatKind::Double, bits) => note(&mut self.floats, f64::from_bits(*bits as u64)),
            Constant::Float(FloatKind::Float, bits) => {
                note(&mut self.floats, f32::from_bits(*bits as u32).into())
            }
            _ => constant.parts().iter().for_each(|part| self.constant(part, is_compared)),
        }
    }

    fn compared_pointers(&mut self, module: &Module, body: &Body, pointers: &[Value]) {
        for &pointer in pointers {
            let (base, offset) = base_and_offset(module, body, pointer);
            match body.as_constant(base).map(Constant::as_global) {
                None => note(&mut self.spans, Span { offset, size: 1, align: 1 }),
                Some(Some(id)) if module[id].as_function().is_some() && is_nameable(module, id) => {
                    note(&mut self.callees, module[id].name().clone());
                }
                Some(_) => {}
            }
        }
    }

    fn instruction(&mut self, module: &Module, body: &Body, inst: Inst, entry: GlobalId) {
        use Intrinsic::{
            MaskedCompressStore, MaskedExpandLoad, MaskedLoad, MaskedStore, MemCpy, MemMove, MemSet, SMax,
            SMin, UMax, UMin,
        };
        let data = &body[inst];
        let is_compared =
            matches!(data.op, Op::ICmp(_) | Op::Switch | Op::Intrinsic(SMax | SMin | UMax | UMin));
        for constant in data.operands.iter().filter_map(|&operand| body.as_constant(operand)) {
            self.constant(constant, is_compared);
        }
        self.compares_pointers |= matches!(data.op, Op::ICmp(IntPredicate::Eq | IntPredicate::Ne))
            && data.operands.iter().all(|&operand| body.ty(operand).is_ptr() && !operand.is_const());
        // The values that just fit a narrower type lie around these.
        if let (Op::Cast(_), Some(width @ 2..127)) = (&data.op, data.ty.int_width()) {
            note(&mut self.integers, 1 << width);
            note(&mut self.integers, 1 << (width - 1));
        }
        self.rounds_integers |= matches!(data.op, Op::Cast(_))
            && data.ty.scalar().is_float()
            && body.ty(data.operands[0]).int_width().is_some();
        if let Op::Intrinsic(masked @ (MaskedLoad | MaskedStore | MaskedExpandLoad | MaskedCompressStore)) =
            data.op
        {
            let is_load = matches!(masked, MaskedLoad | MaskedExpandLoad);
            let ty = if is_load { data.ty } else { body.ty(data.operands[0]) };
            // An object may end after any lane.
            for lanes in 1..=u64::from(ty.lanes()).min(16) {
                note(&mut self.extents, lanes * module.layout.store_size(ty.scalar()));
            }
            note(&mut self.loaded, ty.scalar());
        }
        if let Op::Intrinsic(MemCpy | MemMove | MemSet) = data.op {
            let length = body.as_int(data.operands[2]).and_then(|length| length.to_u64()).unwrap_or(1);
            let pointers = if data.op == Op::Intrinsic(MemSet) { 1 } else { 2 };
            for index in 0..pointers {
                let (_, offset) = base_and_offset(module, body, data.operands[index]);
                let align = data.site().attrs.param(index).align().unwrap_or(Align::ONE);
                self.align = self.align.max(align);
                note(&mut self.extents, (offset.max(0) as u64).saturating_add(length));
                note(&mut self.spans, Span { offset, size: length, align: align.bytes() });
            }
        }
        if matches!(data.op, Op::ICmp(_)) && body.ty(data.operands[0]).is_ptr() {
            self.compared_pointers(module, body, &data.operands);
        }
        if let Some((address, access)) = data.address().zip(data.op.access()) {
            self.align = self.align.max(access.align);
            let ty = match data.op {
                Op::Store(_) => body.ty(data.operands[0]),
                Op::CmpXchg(_) => body.ty(data.operands[1]),
                _ => data.ty,
            };
            let (base, offset) = base_and_offset(module, body, address);
            if !base.is_const() && !body.def(base).is_some_and(|base| matches!(base.op, Op::Alloca(_))) {
                let size = module.layout.store_size(ty);
                note(&mut self.spans, Span { offset, size, align: access.align.bytes() });
                // An offset wraps at the width of an index, and objects leave room for each other.
                let Type::Ptr(space) = body.ty(address) else { return };
                let room = 1u64 << (module.layout.index_bits(space).clamp(8, 64) - 4);
                let offset = offset.max(0) as u64 % room;
                note(&mut self.extents, offset.saturating_add(size));
                if !matches!(data.op, Op::Store(_)) {
                    note(&mut self.loaded, ty.scalar());
                    if !ty.is_vector() && can_fill_with(ty) {
                        note(&mut self.fields, (offset, ty));
                    }
                }
            }
        }
        if data.callee().is_some_and(|callee| !callee.is_const()) {
            let signature = body.call_signature(inst);
            // A declaration that nothing uses may be gone from the target.
            let fitting = module.bodies().filter(|&(id, _)| {
                id != entry && is_nameable(module, id) && module.function(id).signature == signature
            });
            let listed = data.metadata.get("callees").into_iter().flat_map(|list| module[list].members());
            let listed = listed.filter_map(|member| member.as_constant()?.as_global());
            for id in fitting.map(|(id, _)| id).chain(listed.filter(|&id| is_nameable(module, id))) {
                note(&mut self.callees, module[id].name().clone());
            }
        }
    }
}

/// Whether a caller could pass the address of this global.
fn is_nameable(module: &Module, id: GlobalId) -> bool {
    let global = &module[id];
    let is_ordinary =
        global.linkage != Linkage::ExternWeak && !irhound_oracle::is_library_name(global.name());
    let is_visible = !global.linkage.is_discardable() && !global.name().is_empty();
    is_visible && global.address_space == 0 && (is_ordinary || !global.is_declaration())
}
