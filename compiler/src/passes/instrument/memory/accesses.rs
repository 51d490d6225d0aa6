//! The shadows and origins of memory.

use irhound_ir::{
    Align, BinOp, CastOp, Constant, Global, Inst, IntPredicate, Intrinsic, Linkage, Op, Ordering, Type,
    Value, Variable,
};

use super::{Origins, Sanitizer};
use crate::passes::instrument::bulk::{count_active, delegate};
use crate::passes::instrument::flow::{Flow, Mark};
use crate::passes::instrument::mirror::{self, ORIGIN_SIZE, is_mirrored, leaves, strengthen, unaligned};
use crate::passes::instrument::touches::{Length, Touch, touches};
use crate::passes::instrument::{Then, private_string};

/// The origins of a longer value are left to the runtime.
const LONGEST_INLINE_ORIGINS: u64 = 32;

/// The integer that fills all the bytes of a leaf's shadow, if the shadow itself leaves bits over.
fn padded(ty: Type) -> Option<(Type, Type)> {
    let bits = ty.primitive_bits().filter(|bits| !bits.is_multiple_of(8) && !ty.is_scalable())? as u32;
    Some((Type::Int(bits), Type::Int(bits.next_multiple_of(8))))
}

fn bitcast(flow: &mut Flow, value: Value, to: Type) -> Value {
    if flow.ty(value) == to { value } else { flow.build().cast(CastOp::Bitcast, value, to) }
}

/// Reads the shadow of a value of type `ty`. Going by leaves keeps padding out of it.
pub(super) fn read_shadow(flow: &mut Flow, ty: Type, address: Value) -> Value {
    let mut whole = flow.clean(ty).shadow;
    for leaf in leaves(flow.layout(), ty) {
        let shadow_type = flow.shadow_type(leaf.ty);
        let address = flow.editor.offset(flow.at, address, leaf.offset);
        let part = match padded(shadow_type) {
            None => flow.editor.load(flow.at, shadow_type, address, unaligned()),
            Some((exact, bytes)) => {
                let bits = flow.editor.load(flow.at, bytes, address, unaligned());
                let bits = flow.build().cast(CastOp::Trunc, bits, exact);
                bitcast(flow, bits, shadow_type)
            }
        };
        whole = leaf.put(flow.editor, flow.at, whole, part);
    }
    whole
}

pub(super) fn write_shadow(flow: &mut Flow, ty: Type, shadow: Value, address: Value) {
    for leaf in leaves(flow.layout(), ty) {
        let mut part = leaf.of(flow.editor, flow.at, shadow);
        if let Some((exact, bytes)) = padded(flow.ty(part)) {
            part = bitcast(flow, part, exact);
            part = flow.build().cast(CastOp::ZExt, part, bytes);
        }
        let address = flow.editor.offset(flow.at, address, leaf.offset);
        flow.editor.store(flow.at, part, address, unaligned());
    }
}

impl Sanitizer<'_, '_> {
    pub(super) fn shadow_address(&mut self, pointer: Value) -> Value {
        self.options.machine.shadow_of(self.flow.editor, self.flow.at, pointer)
    }

    pub(super) fn origin_address(&mut self, pointer: Value) -> Value {
        self.options.machine.origin_of(self.flow.editor, self.flow.at, pointer)
    }

    pub(super) fn check_address(&mut self, pointer: Value) {
        if self.options.checks_addresses {
            self.check(pointer);
        }
    }

    /// Marks `length` bytes as initialized.
    pub(super) fn unpoison(&mut self, pointer: Value, length: Value) {
        self.fill_shadow(pointer, 0, length);
    }

    fn fill_shadow(&mut self, pointer: Value, byte: i128, length: Value) {
        if is_mirrored(self.flow.editor, pointer) {
            let shadow = self.shadow_address(pointer);
            let byte = self.flow.editor.body.int(Type::I8, byte);
            mirror::fill(self.flow.editor, self.flow.at, shadow, byte, length);
        }
    }

    /// A new slot is uninitialized, unless it is left to its lifetime markers to say so.
    pub(super) fn allocate(&mut self, slot: Inst) {
        let body = &*self.flow.editor.body;
        let is_start = |&user: &Inst| body[user].op == Op::Intrinsic(Intrinsic::LifetimeStart);
        if !body.users(slot).iter().any(is_start) {
            self.poison_slot(slot);
        }
    }

    pub(super) fn poison_slot(&mut self, slot: Inst) {
        let editor = &mut *self.flow.editor;
        let Op::Alloca(alloca) = editor.body[slot].op else { return };
        if alloca.ty.is_scalable() || !is_mirrored(editor, slot.into()) {
            return;
        }
        let element = editor.module.layout.alloc_size(alloca.ty);
        let count = editor.as_word(self.flow.at, editor.body[slot].operands[0]);
        let length = match editor.body.as_int(count).and_then(|count| count.to_u64()) {
            Some(count) => editor.number(count.wrapping_mul(element)),
            None => editor.body.before(self.flow.at).binary_imm(BinOp::Mul, count, element.into()),
        };
        // Earlier frames have left their shadows here.
        if !self.is_checked || !self.options.poisons_stack {
            return self.unpoison(slot.into(), length);
        }
        self.fill_shadow(slot.into(), -1, length);
        if self.flow.has_origins() {
            let editor = &mut *self.flow.editor;
            // The runtime numbers the variable once, and keeps the number here.
            let number = Global::new("__msan_slot", Variable::new(Constant::zero(Type::I32)));
            let number = editor.module.add(number.with_linkage(Linkage::Private));
            let name = private_string(editor.module, "__msan_slot_name", &editor.body.name(slot).to_bytes());
            let [number, name] = [number, name].map(|id| editor.body.constant(Constant::global(id)));
            let args = [slot.into(), length, number, name];
            self.flow.call("__msan_set_alloca_origin_with_descr", Type::Void, &args);
        }
    }

    pub(super) fn load(&mut self, load: Inst) {
        let pointer = self.flow.editor.body[load].operands[0];
        let ty = self.flow.ty(load);
        self.check_address(pointer);
        if !self.is_checked || !self.is_tracked(pointer, ty) {
            return;
        }
        strengthen(self.flow.editor, load, Ordering::Acquire);
        self.flow.move_past(load);
        let address = self.shadow_address(pointer);
        let mut mark = Mark { shadow: read_shadow(&mut self.flow, ty, address), ..self.flow.clean(ty) };
        if self.flow.has_origins() {
            let address = self.origin_address(pointer);
            mark.origin = self.flow.editor.load(self.flow.at, Type::I32, address, Align::of(ORIGIN_SIZE));
        }
        self.flow.set(load, mark);
    }

    /// An access of no bytes may have any address.
    fn is_tracked(&self, pointer: Value, ty: Type) -> bool {
        is_mirrored(self.flow.editor, pointer) && self.flow.layout().store_size(ty) > 0
    }

    pub(super) fn store(&mut self, store: Inst) {
        let data = &self.flow.editor.body[store];
        let (value, pointer) = (data.operands[0], data.operands[1]);
        let access = data.op.access().expect("a store is an access").clone();
        self.check_address(pointer);
        let ty = self.flow.ty(value);
        if !self.is_tracked(pointer, ty) {
            return;
        }
        if access.atomic.is_some() {
            return self.publish(store, pointer, ty);
        }
        let mark = self.flow.mark(value);
        let address = self.shadow_address(pointer);
        write_shadow(&mut self.flow, ty, mark.shadow, address);
        if self.flow.has_origins() {
            self.store_origin(mark, pointer, self.flow.layout().store_size(ty), access.align);
        }
    }

    /// A value and its shadow can't be written in one step, so all that is written atomically counts as initialized.
    fn publish(&mut self, write: Inst, pointer: Value, ty: Type) {
        let length = self.flow.editor.number(self.flow.layout().store_size(ty));
        self.unpoison(pointer, length);
        strengthen(self.flow.editor, write, Ordering::Release);
    }

    pub(super) fn update_atomically(&mut self, inst: Inst) {
        let data = self.flow.editor.body[inst].clone();
        self.check_address(data.operands[0]);
        if matches!(data.op, Op::CmpXchg(_)) {
            self.check(data.operands[1]);
        }
        self.publish(inst, data.operands[0], self.flow.ty(data.operands[1]));
    }

    /// Four bytes share an origin, so a clean value must leave its neighbours' alone.
    fn store_origin(&mut self, mark: Mark, pointer: Value, size: u64, align: Align) {
        let options = self.options;
        let is_dirty = self.flow.is_dirty(mark.shadow);
        self.flow.only_if(is_dirty, Then::Rejoin, |flow| {
            let origin = chained(flow, options.origins, mark.origin);
            if size > LONGEST_INLINE_ORIGINS || align.bytes() < size.min(ORIGIN_SIZE) {
                let length = flow.editor.number(size);
                flow.call("__msan_set_origin", Type::Void, &[pointer, length, origin]);
                return;
            }
            let first = options.machine.origin_of(flow.editor, flow.at, pointer);
            for offset in (0..size).step_by(ORIGIN_SIZE as usize) {
                let address = flow.editor.offset(flow.at, first, offset);
                flow.editor.store(flow.at, origin, address, Align::of(ORIGIN_SIZE));
            }
        });
    }

    /// `llvm.memcpy` and its kin.
    pub(super) fn move_bytes(&mut self, inst: Inst) {
        let found = touches(self.flow.editor.code(), inst);
        let Some(written) = found.iter().find(|touch| touch.is_write) else { return };
        let length = self.flow.editor.body[inst].operands[2];
        self.check(length);
        if delegate(self.flow.editor, "__msan_", written) {
            return;
        }
        let length = self.flow.editor.as_word(inst, length);
        match found.iter().find(|touch| !touch.is_write) {
            Some(read) => {
                _ = self.flow.call("__msan_copy_shadow", Type::Void, &[written.address, read.address, length])
            }
            None => self.unpoison(written.address, length),
        }
    }

    /// The masked loads and stores.
    pub(super) fn access_lanes(&mut self, inst: Inst) {
        let args = self.flow.editor.body[inst].args().to_vec();
        let Some(touch) = touches(self.flow.editor.code(), inst).pop() else { return };
        let (Length::Masked { mask, .. } | Length::Packed { mask, .. }) = touch.length else { return };
        self.check(mask);
        if !self.flow.ty(touch.address).is_vector() {
            self.check_address(touch.address);
        } else if self.options.checks_addresses {
            let addresses = self.flow.mark(touch.address);
            let unused = self.flow.clean(self.flow.ty(touch.address));
            let used = self.flow.choose(mask, [addresses, unused]);
            self.check_mark(used);
        }
        if !touch.is_write && !self.is_checked {
            return;
        }
        let values = self.flow.mark(if touch.is_write { args[0] } else { args[args.len() - 1] });
        let shadow = self.options.machine.repeat_masked(self.flow.editor, inst, &touch, values.shadow);
        if touch.is_write {
            self.store_lane_origins(&touch, values);
        } else {
            let origin = self.load_lane_origins(&touch, shadow, values);
            self.flow.set(inst, Mark { shadow, origin });
        }
    }

    /// The address of each lane of a masked access, which of those may hold dirty lanes of `shadow`, and their size.
    fn dirty_addresses(&mut self, touch: &Touch, shadow: Value) -> (Value, Value, u64) {
        let (Length::Masked { mask, lane } | Length::Packed { mask, lane }) = touch.length else {
            unreachable!("the access is masked")
        };
        let flow = &mut self.flow;
        let lanes = flow.ty(mask).lanes();
        let numbers = (0..lanes).map(|index| Constant::int(Type::I64, index.into())).collect();
        let numbers = flow.editor.body.constant(Constant::aggregate(Type::vector(Type::I64, lanes), numbers));
        let addresses = if flow.ty(touch.address).is_vector() {
            touch.address
        } else {
            flow.build().gep(Type::array(Type::I8, lane), touch.address, &[numbers])
        };
        let dirty = flow.dirty_lanes(shadow);
        let mut chosen = flow.build().binary(BinOp::And, mask, dirty);
        if matches!(touch.length, Length::Packed { .. }) {
            let count = count_active(flow.editor, flow.at, mask);
            let has_dirty = flow.is_dirty(chosen);
            let none = flow.zero(Type::I64);
            let mut builder = flow.build();
            let count = builder.select(has_dirty, count, none);
            let count = builder.splat(count, lanes);
            chosen = builder.icmp(IntPredicate::Ult, numbers, count);
        }
        (addresses, chosen, lane)
    }

    fn store_lane_origins(&mut self, touch: &Touch, values: Mark) {
        if !self.flow.has_origins() || self.flow.is_clean(values.shadow) {
            return;
        }
        let (addresses, chosen, size) = self.dirty_addresses(touch, values.shadow);
        let first = self.origin_address(addresses);
        let is_dirty = self.flow.is_dirty(chosen);
        let level = self.options.origins;
        self.flow.only_if(is_dirty, Then::Rejoin, |flow| {
            let origin = chained(flow, level, values.origin);
            let lanes = flow.ty(chosen).lanes();
            let origins = flow.build().splat(origin, lanes);
            for offset in (0..size).step_by(ORIGIN_SIZE as usize) {
                let offset = flow.editor.number(offset);
                let slots = flow.build().gep(Type::I8, first, &[offset]);
                flow.build().intrinsic(Intrinsic::MaskedScatter, Type::Void, &[origins, slots, chosen]);
            }
        });
    }

    /// Any dirty lane's origin will do, and the greatest is the easiest to find.
    fn load_lane_origins(&mut self, touch: &Touch, shadow: Value, unused: Mark) -> Value {
        if !self.flow.has_origins() {
            return unused.origin;
        }
        let (addresses, chosen, _) = self.dirty_addresses(touch, shadow);
        let slots = self.origin_address(addresses);
        let ty = self.flow.ty(chosen).with_scalar(Type::I32);
        let none = self.flow.zero(ty);
        let origins = self.flow.build().intrinsic(Intrinsic::MaskedGather, ty, &[slots, chosen, none]);
        let origin = self.flow.build().intrinsic(Intrinsic::ReduceUMax, Type::I32, &[origins]);
        self.flow.last_origin(&[unused, Mark { shadow: chosen, origin }])
    }
}

/// The origin to store, which at the higher level remembers this store too.
fn chained(flow: &mut Flow, level: Origins, origin: Value) -> Value {
    if level == Origins::Detailed {
        flow.call("__msan_chain_origin", Type::I32, &[origin]).into()
    } else {
        origin
    }
}
