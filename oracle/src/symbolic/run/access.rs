//! Stack objects, loads, stores and the intrinsics on memory.

use irhound_ir::{
    Access, Align, Alloca, Body, CaptureParts, Inst, InstData, Intrinsic, Location, ModRef, Op, Type,
    TypeAttr, Value,
};
use rustc_hash::FxHashSet;

use super::aliasing::Touch;
use super::{Obstacle, Run};
use crate::decode::Promises;
use crate::domain::Domain;
use crate::symbolic::lane::{Lane, Lanes, Modelled, Unmodelled, unmodelled};
use crate::symbolic::memory::{Byte, Change, Memory};
use crate::symbolic::term::Term;
use crate::symbolic::world::{ANONYMOUS, LOCAL_BASIS, PRIVATE, SLOTS, is_among};
use crate::value::int::Sign;

/// A copy of up to this many bytes is made byte by byte, so that reading it needs no second look back.
const LONGEST_SHORT_COPY: u64 = 64;
/// The first version in which starting a live object leaves it uninitialized, not poison.
const RESTARTS_GIVE_UNDEF: u32 = 22;

/// Whether the address of an `alloca` may get to the outside.
fn may_escape(body: &Body, alloca: Inst) -> bool {
    use Intrinsic::*;
    let mut seen = FxHashSet::default();
    let mut pending = vec![alloca];
    while let Some(pointer) = pending.pop() {
        for &user in body.users(pointer) {
            match body[user].op {
                Op::Store(_) if body[user].operands[0] == Value::Inst(pointer) => return true,
                Op::Load(_) | Op::Store(_) | Op::ICmp(_) => {}
                Op::Intrinsic(MemCpy | MemCpyInline | MemMove | MemSet | MemSetInline) => {}
                Op::Intrinsic(LifetimeStart | LifetimeEnd) => {}
                Op::Gep(_) | Op::Phi | Op::Select => pending.extend(seen.insert(user).then_some(user)),
                _ => return true,
            }
        }
    }
    false
}

fn allows(access: ModRef, is_write: bool) -> bool {
    if is_write { access.writes() } else { access.reads() }
}

impl<'t> Run<'_, 't> {
    pub(super) fn is_alive(&self, object: Term<'t>) -> Term<'t> {
        self.trace.memory.is_alive(self.trace.memory.moment(self.reach), object)
    }

    pub(super) fn change(&mut self, change: Change<'t>) {
        self.trace.memory.record(self.reach, change);
    }

    pub(super) fn end_object(&mut self, object: Term<'t>) {
        self.change(Change::Lifetime { object, is_alive: false });
    }

    /// A stack object that the outside may see. The target's is the source's next one, if that is like it.
    pub(super) fn slot(&mut self, size: Term<'t>, align: u64) -> Modelled<u64> {
        let partner = self.world.slots.get(self.slot_count).copied().filter(|&number| {
            self.world
                .object(number)
                .is_some_and(|object| object.extent.size == size && object.align <= align)
        });
        self.slot_count += 1;
        if let Some(number) = partner {
            self.world.align(number, align);
            return Ok(number);
        }
        let number = self.world.allocate(SLOTS, size, align, size.truth(true), None)?;
        if !self.is_target() {
            self.world.slots.push(number);
        }
        Ok(number)
    }

    pub(super) fn alloca(
        &mut self,
        body: &Body,
        inst: Inst,
        alloca: &Alloca,
        count: Lane<'t>,
    ) -> Modelled<Lane<'t>> {
        let count = count.bits.as_number().filter(|_| count.is_poison.is_false());
        let is_plain = !alloca.inalloca && !alloca.swifterror && !alloca.ty.is_scalable();
        let Some(count) = count.filter(|_| is_plain) else {
            return unmodelled("an `alloca` whose size varies");
        };
        let size = self.world.size(self.side.module.layout.alloc_size(alloca.ty).saturating_mul(count))?;
        let number = if may_escape(body, inst) {
            self.slot(size, alloca.align.bytes())?
        } else {
            self.world.allocate(PRIVATE, size, alloca.align.bytes(), size.truth(true), None)?
        };
        let place = self.world.start_of(number, LOCAL_BASIS);
        let is_start = |&user: &Inst| body[user].op == Op::Intrinsic(Intrinsic::LifetimeStart);
        if body.users(inst).iter().any(is_start) {
            self.end_lifetime(place, size);
        } else {
            self.change(Change::Fill { place, length: size, byte: None });
        }
        Ok(place)
    }

    /// A load from a dead stack object gives poison.
    fn end_lifetime(&mut self, place: Lane<'t>, size: Term<'t>) {
        self.end_object(place.object());
        self.change(Change::Fill { place, length: size, byte: Some(Byte::poison(self.world)) });
    }

    pub(super) fn mark_lifetime(
        &mut self,
        body: &Body,
        data: &InstData,
        operands: &[Lanes<'t>],
    ) -> Modelled<()> {
        let place = operands[operands.len() - 1][0];
        let size = self.world.extent(place.object()).size;
        let stated = if let [stated, _] = operands { stated[0].bits.as_number() } else { Some(u64::MAX) };
        let is_alloca = |value| body.def(value).is_some_and(|it| matches!(it.op, Op::Alloca(_)));
        let is_whole = stated == Some(u64::MAX) || stated.is_some() && stated == size.as_number();
        if !is_whole || !is_alloca(data.operands[operands.len() - 1]) {
            return unmodelled("a lifetime marker that is not for one whole `alloca`");
        }
        if data.op == Op::Intrinsic(Intrinsic::LifetimeEnd) {
            self.end_lifetime(place, size);
            return Ok(());
        }
        let is_spoiled =
            self.is_alive(place.object()) & size.truth(self.world.llvm_version < RESTARTS_GIVE_UNDEF);
        self.change(Change::Lifetime { object: place.object(), is_alive: true });
        self.change(Change::Fill { place, length: size, byte: None });
        if !is_spoiled.is_false() {
            let spoiling = Change::Fill { place, length: size, byte: Some(Byte::poison(self.world)) };
            self.trace.memory.record(self.reach & is_spoiled, spoiling);
        }
        Ok(())
    }

    pub(super) fn is_dereferenceable(&mut self, pointer: Lane<'t>, size: Term<'t>) -> Term<'t> {
        self.world.is_in_bounds(pointer, size) & self.is_alive(pointer.object())
    }

    /// Whether the entry's attributes forbid this access through a pointer that is based on parameter `index`.
    pub(super) fn parameter_forbids(&self, index: usize, is_write: bool) -> bool {
        let attrs = self.entry.attrs.param(index);
        let memory = self.entry.attrs.function.memory();
        let is_own_copy = attrs.typed(TypeAttr::ByVal).is_some() && !self.is_target();
        !is_own_copy && self.forbids(attrs.access().intersection(memory.get(Location::Argument)), is_write)
    }

    /// A source that may write is not blamed for reading, which can give it what it has written.
    fn forbids(&self, access: ModRef, is_write: bool) -> bool {
        !allows(access, is_write) && (is_write || self.is_target() || !access.writes())
    }

    /// Whether the entry's attributes forbid this access.
    pub(super) fn is_forbidden(&mut self, pointer: Lane<'t>, is_write: bool) -> Term<'t> {
        let basis = pointer.rights().basis;
        let memory = self.entry.attrs.function.memory();
        let mut other = memory.get(Location::Other);
        if !self.is_target() {
            other = other.union(memory.get(Location::Errno));
        }
        let parameters = (0..self.leaks.len()).filter(|&index| self.parameter_forbids(index, is_write));
        let is_forbidden = self.world.terms.any(parameters.map(|index| basis.is(index as u64 + 1)))
            | basis.is(0) & basis.truth(self.forbids(other, is_write));
        // Reading a constant is no effect.
        if is_write || is_forbidden.is_false() {
            return is_forbidden;
        }
        is_forbidden & self.world.extent(pointer.object()).is_writable
    }

    /// Checks an access of `size` bytes, which may be none, and gives its place.
    pub(super) fn access(
        &mut self,
        pointer: Lane<'t>,
        size: Term<'t>,
        align: u64,
        is_write: bool,
        tag: Option<String>,
    ) -> Lane<'t> {
        let outer = self.reach;
        self.reach = outer & !size.is(0);
        let place = self.require_defined(pointer);
        let object = place.object();
        let mut is_fine = self.world.is_in_bounds(place, size) & self.world.is_aligned(place, align);
        is_fine = is_fine & !self.is_forbidden(place, is_write);
        if is_write {
            is_fine = is_fine & self.world.extent(object).is_writable;
        }
        // A source that reads a dead stack object gets what its end left there.
        let may_be_dead = !is_among(object, ANONYMOUS) & size.truth(!is_write && !self.is_target());
        self.fail_if(!(is_fine & (may_be_dead | self.is_alive(object))));
        self.note_touch(Touch { condition: self.is_here(), place, size, is_write, tag });
        self.reach = outer;
        place
    }

    fn plain_access(
        &mut self,
        data: &InstData,
        ty: Type,
        access: &Access,
        pointer: Lane<'t>,
        is_write: bool,
    ) -> Modelled<Lane<'t>> {
        if !access.is_plain() {
            return unmodelled("a volatile or atomic access");
        }
        let size = self.world.size(self.side.module.layout.store_size(ty))?;
        let tag = self.tag_of(data);
        Ok(self.access(pointer, size, access.align.bytes(), is_write, tag))
    }

    pub(super) fn load(
        &mut self,
        data: &InstData,
        access: &Access,
        pointer: Lane<'t>,
    ) -> Modelled<Lanes<'t>> {
        let place = self.plain_access(data, data.ty, access, pointer, false)?;
        let memory = &self.trace.memory;
        let module = self.side.module;
        let moment = memory.moment(self.reach);
        let (lanes, is_made_up) =
            Byte::decode(self.world, &module.layout, data.ty, |world, offset, is_pointer| {
                let place = Lane { bits: place.bits + world.address(offset as u64), ..place };
                if is_pointer {
                    Memory::note_pointer(world, place);
                }
                memory.read(world, moment, place)
            })?;
        let what = Unmodelled("a pointer that is loaded from numbers".to_owned());
        self.cut_if(is_made_up, Obstacle::Unmodelled(what));
        let promises =
            Promises::from_metadata(module, &data.metadata, self.world.llvm_version, self.side.role);
        self.keep(data.ty, lanes, &[&promises])
    }

    pub(super) fn store(
        &mut self,
        data: &InstData,
        ty: Type,
        access: &Access,
        value: &[Lane<'t>],
        pointer: Lane<'t>,
    ) -> Modelled<Lanes<'t>> {
        let bytes = Byte::encode(self.world, self.side, ty, value)?;
        let place = self.plain_access(data, ty, access, pointer, true)?;
        for &lane in value {
            self.capture(lane, CaptureParts::all());
        }
        self.change(Change::Store { place, bytes });
        Ok(Lanes::new())
    }

    /// `masked.load` or `masked.store`, as one access for each lane that is set.
    pub(super) fn masked_access(
        &mut self,
        body: &Body,
        data: &InstData,
        operands: &[Lanes<'t>],
    ) -> Modelled<Lanes<'t>> {
        let is_store = data.op == Op::Intrinsic(Intrinsic::MaskedStore);
        let ty = if is_store { body.ty(data.operands[0]) } else { data.ty }.scalar();
        let layout = &self.side.module.layout;
        let stride = layout.store_size(ty);
        if layout.size_in_bits(ty) != 8 * stride {
            return unmodelled("a masked access whose lanes are not whole bytes");
        }
        let pointer = operands[usize::from(is_store)][0];
        let mask = &operands[operands.len() - 2 + usize::from(is_store)];
        let values = &operands[if is_store { 0 } else { operands.len() - 1 }];
        // Before LLVM 22 the alignment is an operand. Only a target is held to it where the first lane is off.
        let stated =
            if operands.len() == 4 { operands[1 + usize::from(is_store)][0].bits.as_number() } else { None };
        let is_promised = mask[0].bits.settled() | pointer.bits.truth(self.is_target());
        let pointer =
            pointer.poison_if(is_promised & !self.world.is_aligned(pointer, stated.unwrap_or(1).max(1)));
        let bare = InstData::new(data.op.clone(), ty, &[]);
        let outer = self.reach;
        let access = Access::plain(Align::ONE);
        let mut result = Lanes::new();
        for (index, (&is_set, &value)) in (0..).zip(mask.iter().zip(values)) {
            self.fail_if(is_set.is_poison | is_set.bits.varies() & is_set.bits.truth(self.is_target()));
            let is_set = is_set.bits.settled();
            let place = Lane { bits: pointer.bits + self.world.address(index * stride), ..pointer };
            self.reach = outer & is_set;
            let loaded = if is_store {
                self.store(&bare, ty, &access, &[value], place)
            } else {
                self.load(&bare, &access, place)
            };
            self.reach = outer;
            result.extend(loaded?.into_iter().map(|lane| Lane::chosen(is_set, lane, value)));
        }
        Ok(result)
    }

    /// `memset`, `memcpy` or `memmove`.
    pub(super) fn bulk_access(&mut self, intrinsic: Intrinsic, operands: &[Lanes<'t>]) -> Modelled<()> {
        let [to, from, length, is_volatile] = [0, 1, 2, 3].map(|index| operands[index][0]);
        if !is_volatile.bits.is_false() {
            return unmodelled("a volatile or atomic access");
        }
        let stated = self.require_defined(length).bits;
        let length = stated.resized(self.world.pointer_width, Sign::Unsigned);
        self.fail_if(length.resized(stated.width(), Sign::Unsigned).differs(stated));
        let place = self.access(to, length, 1, true, None);
        if matches!(intrinsic, Intrinsic::MemSet | Intrinsic::MemSetInline) {
            self.change(Change::Fill { place, length, byte: Some(Byte::number(from)) });
            return Ok(());
        }
        let from = self.access(from, length, 1, false, None);
        if intrinsic != Intrinsic::MemMove {
            let distance = place.bits - from.bits;
            let overlap =
                distance.less(length, Sign::Unsigned) | (from.bits - place.bits).less(length, Sign::Unsigned);
            self.fail_if(place.object().equals(from.object()) & overlap & !distance.is(0));
        }
        let change = match length.as_number() {
            Some(count @ ..=LONGEST_SHORT_COPY) => {
                let memory = &self.trace.memory;
                let read = |offset| {
                    let byte = Lane { bits: from.bits + length.like(offset), ..from };
                    memory.read(self.world, memory.moment(self.reach), byte)
                };
                Change::Store { place, bytes: (0..count).map(read).collect() }
            }
            _ => Change::Copy { place, length, from },
        };
        self.change(change);
        Ok(())
    }
}
