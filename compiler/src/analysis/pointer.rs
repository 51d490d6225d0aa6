//! Pointers as a base plus bytes.

use irhound_ir::{
    Align, Attr, BinOp, Builder, Constant, DataLayout, Flags, GlobalId, Inst, InstData, Intrinsic, Linkage,
    Op, Type, Value,
};
use smallvec::SmallVec;

use super::Code;
use crate::apint::ApInt;
use crate::fold::Address;

/// Unreachable code may compute a pointer from itself.
const MAX_STEPS: usize = 16;

/// What a chain of `getelementptr`s starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Base {
    Global(GlobalId),
    Value(Value),
}

/// `base + offset + Σ index × scale`, modulo the width of an index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pointer {
    pub base: Base,
    pub offset: i64,
    /// Sorted by index.
    pub terms: SmallVec<[(Value, i64); 2]>,
    index_bits: u32,
}

impl Pointer {
    /// How many bytes after `self` the other lies, if that is a constant.
    ///
    /// No [root](Self::roots) may be defined anew between the two.
    pub fn distance_to(&self, other: &Self) -> Option<i64> {
        (self.base == other.base && self.terms == other.terms)
            .then(|| self.wrap(other.offset.wrapping_sub(self.offset)))
    }

    /// The instructions whose results the pointer is computed from.
    pub fn roots(&self) -> impl Iterator<Item = Inst> {
        let base = match self.base {
            Base::Value(value) => Some(value),
            Base::Global(_) => None,
        };
        base.into_iter().chain(self.terms.iter().map(|&(index, _)| index)).filter_map(Value::as_inst)
    }

    fn wrap(&self, bytes: i64) -> i64 {
        let spare = 64u32.saturating_sub(self.index_bits);
        bytes << spare >> spare
    }

    fn advance(&mut self, count: i64, scale: i64) {
        self.offset = self.wrap(self.offset.wrapping_add(count.wrapping_mul(scale)));
    }
}

impl Code<'_> {
    /// Looks through the `getelementptr`s that lead to `value`.
    pub fn pointer(self, mut value: Value) -> Pointer {
        let layout = &self.module.layout;
        let index_bits = index_type(layout, self.type_of(value)).int_width().unwrap_or(64);
        let mut pointer = Pointer { base: Base::Value(value), offset: 0, terms: SmallVec::new(), index_bits };
        if index_bits > 64 || !self.type_of(value).is_ptr() {
            return pointer;
        }
        for _ in 0..MAX_STEPS {
            let Some(gep) = self.def_if(value, |op| matches!(op, Op::Gep(_))) else { break };
            let Some(further) = self.with_indices(pointer.clone(), gep) else { break };
            (pointer, value) = (further, gep.operands[0]);
        }
        pointer.base = Base::Value(value);
        if let Some(address) = self.constant(value).and_then(|constant| Address::of(layout, constant)) {
            pointer.base = Base::Global(address.global);
            pointer.advance(address.offset, 1);
        }
        pointer.terms.sort_unstable();
        pointer
    }

    fn with_indices(self, mut pointer: Pointer, gep: &InstData) -> Option<Pointer> {
        let Op::Gep(element) = gep.op else { return None };
        let layout = &self.module.layout;
        let mut inside = None;
        for &index in &gep.operands[1..] {
            let member = match inside {
                Some(ty @ Type::Struct(_)) => {
                    let field = self.int(index)?.to_u64()?;
                    pointer.advance(layout.member_offset(ty, field) as i64, 1);
                    inside = Some(ty.member(field)?);
                    continue;
                }
                Some(Type::Array(array)) => array.element,
                Some(_) => return None,
                None => element,
            };
            let scale = i64::try_from(layout.alloc_size(member)).ok().filter(|_| !member.is_scalable())?;
            self.add_index(&mut pointer, index, scale)?;
            inside = Some(member);
        }
        Some(pointer)
    }

    fn add_index(self, pointer: &mut Pointer, mut index: Value, scale: i64) -> Option<()> {
        let low_bits = |int: ApInt| int.sext_or_trunc(64).word(0) as i64;
        if index.is_const() {
            pointer.advance(low_bits(self.int(index)?), scale);
            return Some(());
        }
        // A narrow index is extended, which doesn't commute with a sum that wraps.
        if let Some((rest, step)) = self.binary_int(index, BinOp::Add)
            && !rest.is_const()
            && (self.width_of(index) >= pointer.index_bits || self.has_flags(index, Flags::NSW))
        {
            pointer.advance(low_bits(step), scale);
            index = rest;
        }
        pointer.terms.push((index, scale));
        Some(())
    }

    /// The same address with `by` in the place of each root, if that is a pointer that can be described.
    pub fn substitute(self, pointer: &Pointer, by: impl Fn(Value) -> Value) -> Option<Pointer> {
        let mut result = match pointer.base {
            Base::Value(base) if by(base) != base => self.pointer(by(base)),
            _ => Pointer { offset: 0, terms: SmallVec::new(), ..*pointer },
        };
        result.advance(pointer.offset, 1);
        for &(index, scale) in &pointer.terms {
            match by(index) {
                same if same == index => result.terms.push((index, scale)),
                other => self.add_index(&mut result, other, scale)?,
            }
        }
        result.terms.sort_unstable();
        Some(result)
    }

    /// The size of an `alloca` that runs once in each call.
    pub fn static_slot_size(self, slot: Inst) -> Option<u64> {
        let Op::Alloca(alloca) = self.body[slot].op else { return None };
        let is_plain = !alloca.inalloca && !alloca.swifterror && !alloca.ty.is_scalable();
        let count = self.body.as_int(self.body[slot].operands[0])?.to_u64()?;
        let size = self.module.layout.alloc_size(alloca.ty).checked_mul(count)?;
        (is_plain && self.body.block_of(slot) == self.body.entry() && size <= i32::MAX as u64).then_some(size)
    }

    /// Whether AddressSanitizer may report a read of the slot, for being outside its lifetime.
    fn is_sanitized_in_scopes(self, slot: Inst) -> bool {
        let is_marker = |&user: &Inst| {
            matches!(self.body[user].op, Op::Intrinsic(Intrinsic::LifetimeStart | Intrinsic::LifetimeEnd))
        };
        self.module.function(self.id).attrs.function.has(Attr::SanitizeAddress)
            && self.body.users(slot).iter().any(is_marker)
    }

    /// Whether ThreadSanitizer would trace this function's reads of the global.
    fn may_be_seen_racing(self, id: GlobalId) -> bool {
        self.module.function(self.id).attrs.function.has(Attr::SanitizeThread)
            && self.module[id].as_variable().is_some_and(|variable| !variable.constant)
    }

    /// The same for a stack slot.
    fn is_traced_and_shared(self, slot: Inst) -> bool {
        self.module.function(self.id).attrs.function.has(Attr::SanitizeThread) && self.escapes(slot.into())
    }

    /// Whether `size` bytes at the pointer's base plus its offset can be loaded anywhere in the function.
    ///
    /// The original address may still be poison because of its flags; [`rebuild`] makes one that is not.
    pub fn is_always_readable(self, pointer: &Pointer, size: u64, align: Align) -> bool {
        let extent = match pointer.base {
            // A load that the program would not have made could be reported as a race.
            Base::Global(id) if self.may_be_seen_racing(id) => None,
            Base::Global(id) => {
                let global = &self.module[id];
                let layout = &self.module.layout;
                let variable = global.as_variable().filter(|variable| {
                    variable.ty.is_sized()
                        && global.linkage != Linkage::ExternWeak
                        && global.thread_local.is_none()
                });
                variable.map(|it| (layout.store_size(it.ty), global.align.unwrap_or(layout.abi_align(it.ty))))
            }
            Base::Value(value) => value.as_inst().and_then(|slot| match self.body[slot].op {
                Op::Alloca(_) if self.is_sanitized_in_scopes(slot) => None,
                Op::Alloca(_) if self.is_traced_and_shared(slot) => None,
                Op::Alloca(alloca) => Some((self.static_slot_size(slot)?, alloca.align)),
                _ => None,
            }),
        };
        let (Some((whole, known)), Ok(offset)) = (extent, u64::try_from(pointer.offset)) else {
            return false;
        };
        pointer.terms.is_empty() && offset.saturating_add(size) <= whole && known.at_offset(offset) >= align
    }
}

fn index_type(layout: &DataLayout, pointer: Type) -> Type {
    Type::Int(layout.index_bits(if let Type::Ptr(space) = pointer { space } else { 0 }))
}

/// `base + offset`, with no promise.
pub(crate) fn offset_by(builder: &mut Builder, layout: &DataLayout, base: Value, offset: i64) -> Value {
    if offset == 0 {
        return base;
    }
    let offset = builder.int(index_type(layout, builder.body.ty(base)), offset.into());
    builder.gep(Type::I8, base, &[offset])
}

/// Computes the address of a pointer, with no promise.
pub(crate) fn rebuild(builder: &mut Builder, layout: &DataLayout, pointer: &Pointer) -> Value {
    let mut address = match pointer.base {
        Base::Global(id) => builder.constant(Constant::global(id)),
        Base::Value(value) => value,
    };
    for &(index, scale) in &pointer.terms {
        address = builder.gep(Type::array(Type::I8, scale as u64), address, &[index]);
    }
    offset_by(builder, layout, address, pointer.offset)
}
