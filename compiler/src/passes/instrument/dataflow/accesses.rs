//! The labels of memory.

use irhound_ir::{BinOp, CastOp, Inst, Intrinsic, Op, Ordering, Type, Value};

use super::{LABEL, Origins, Sanitizer};
use crate::passes::instrument::Then;
use crate::passes::instrument::flow::Mark;
use crate::passes::instrument::mirror::{self, is_mirrored, leaves, strengthen, unaligned};
use crate::passes::instrument::touches::{Length, touches};

/// The labels of a longer value are left to the runtime.
const LONGEST_INLINE_LOAD: u64 = 64;

impl Sanitizer<'_, '_> {
    fn shadow_address(&mut self, pointer: Value) -> Value {
        self.options.machine.shadow_of(self.flow.editor, self.flow.at, pointer)
    }

    fn is_tracked(&self, pointer: Value, ty: Type) -> bool {
        is_mirrored(self.flow.editor, pointer) && !ty.is_scalable() && self.flow.layout().store_size(ty) > 0
    }

    /// The union of the labels of some bytes, of which there is at least one.
    pub(super) fn read_labels(&mut self, pointer: Value, size: u64) -> Mark {
        let length = self.flow.editor.number(size);
        let mut mark = self.flow.clean(LABEL);
        if self.flow.has_origins() {
            let both = self.flow.call("__dfsan_load_label_and_origin", Type::I64, &[pointer, length]).into();
            let mut builder = self.flow.build();
            let upper = builder.binary_imm(BinOp::LShr, both, 32);
            mark.shadow = builder.cast(CastOp::Trunc, upper, LABEL);
            mark.origin = builder.cast(CastOp::Trunc, both, Type::I32);
            return mark;
        }
        let shadow = self.shadow_address(pointer);
        mark.shadow = match size {
            1 => self.flow.editor.load(self.flow.at, LABEL, shadow, unaligned()),
            2..=LONGEST_INLINE_LOAD => {
                let labels = self.flow.editor.load(
                    self.flow.at,
                    Type::vector(LABEL, size as u32),
                    shadow,
                    unaligned(),
                );
                self.flow.build().intrinsic(Intrinsic::ReduceOr, LABEL, &[labels])
            }
            _ => self.flow.call("__dfsan_union_load", LABEL, &[shadow, length]).into(),
        };
        mark
    }

    /// Gives some bytes a single label.
    pub(super) fn write_labels(&mut self, pointer: Value, size: u64, mark: Mark) {
        let shadow = self.shadow_address(pointer);
        let length = self.flow.editor.number(size);
        mirror::fill(self.flow.editor, self.flow.at, shadow, mark.shadow, length);
        if self.flow.has_origins() {
            let is_labelled = self.flow.is_dirty(mark.shadow);
            self.flow.only_if(is_labelled, Then::Rejoin, |flow| {
                flow.call(
                    "__dfsan_maybe_store_origin",
                    Type::Void,
                    &[mark.shadow, pointer, length, mark.origin],
                );
            });
        }
    }

    pub(super) fn load(&mut self, load: Inst) {
        let pointer = self.flow.editor.body[load].operands[0];
        let ty = self.flow.ty(load);
        if !self.is_tracked(pointer, ty) {
            return;
        }
        strengthen(self.flow.editor, load, Ordering::Acquire);
        self.flow.move_past(load);
        let mut mark = self.flow.clean(ty);
        let mut parts = Vec::new();
        for leaf in leaves(self.flow.layout(), ty) {
            let address = self.flow.editor.offset(self.flow.at, pointer, leaf.offset);
            let part = self.read_labels(address, self.flow.layout().store_size(leaf.ty));
            mark.shadow = leaf.put(self.flow.editor, self.flow.at, mark.shadow, part.shadow);
            parts.push(part);
        }
        mark.origin = self.flow.last_origin(&parts);
        self.finish_load(load, pointer, mark);
    }

    fn finish_load(&mut self, load: Inst, pointer: Value, mut mark: Mark) {
        if self.options.origins == Origins::Detailed {
            let label = self.collapse(mark.shadow);
            mark.origin =
                self.flow.call("__dfsan_chain_origin_if_tainted", Type::I32, &[label, mark.origin]).into();
        }
        if self.options.loads_take_pointer_label {
            let of_pointer = self.flow.mark(pointer);
            mark = self.including(mark, of_pointer);
        }
        self.set(load, mark);
        self.tell_access("__dfsan_load_callback", mark, pointer);
    }

    fn tell_access(&mut self, callback: &str, mark: Mark, pointer: Value) {
        if self.options.tells_events && self.flow.ty(pointer).is_ptr() {
            let label = self.collapse(mark.shadow);
            self.flow.call(callback, Type::Void, &[label, pointer]);
        }
    }

    fn stored_mark(&mut self, value: Value, pointer: Value) -> Mark {
        let [mark, of_pointer] = [value, pointer].map(|it| self.flow.mark(it));
        if self.options.stores_take_pointer_label { self.including(mark, of_pointer) } else { mark }
    }

    pub(super) fn store(&mut self, store: Inst) {
        let data = self.flow.editor.body[store].clone();
        let (value, pointer) = (data.operands[0], data.operands[1]);
        if data.op.access().is_some_and(|access| access.atomic.is_some()) {
            return self.publish(store, pointer, self.flow.ty(value));
        }
        if !self.is_tracked(pointer, self.flow.ty(value)) {
            return;
        }
        let mark = self.stored_mark(value, pointer);
        for leaf in leaves(self.flow.layout(), self.flow.ty(value)) {
            let shadow = leaf.of(self.flow.editor, self.flow.at, mark.shadow);
            let address = self.flow.editor.offset(self.flow.at, pointer, leaf.offset);
            self.write_labels(address, self.flow.layout().store_size(leaf.ty), Mark { shadow, ..mark });
        }
        self.tell_access("__dfsan_store_callback", mark, pointer);
    }

    /// A value and its label can't be written in one step, so what is written atomically has none.
    fn publish(&mut self, write: Inst, pointer: Value, ty: Type) {
        if self.is_tracked(pointer, ty) {
            let clean = self.flow.clean(LABEL);
            self.write_labels(pointer, self.flow.layout().store_size(ty), clean);
            strengthen(self.flow.editor, write, Ordering::Release);
        }
    }

    pub(super) fn update_atomically(&mut self, inst: Inst) {
        let [pointer, value] = [0, 1].map(|index| self.flow.editor.body[inst].operands[index]);
        self.publish(inst, pointer, self.flow.ty(value));
    }

    /// `llvm.memcpy` and its kin.
    pub(super) fn move_bytes(&mut self, inst: Inst) {
        let data = self.flow.editor.body[inst].clone();
        let (to, from) = (data.operands[0], data.operands[1]);
        if !is_mirrored(self.flow.editor, to) {
            return;
        }
        let mut length = self.flow.editor.as_word(inst, data.operands[2]);
        let is_pattern = data.op == Op::Intrinsic(Intrinsic::MemSetPattern);
        if is_pattern {
            let stride = self.flow.layout().alloc_size(self.flow.ty(from));
            length = self.flow.build().binary_imm(BinOp::Mul, length, stride.into());
        }
        if is_pattern || self.flow.ty(from) != Type::PTR {
            let Mark { shadow, origin } = self.union(&[from]);
            self.flow.call("__dfsan_set_label", Type::Void, &[shadow, origin, to, length]);
            return;
        }
        // The runtime looks at the source's labels, which an overlapping copy changes.
        if self.flow.has_origins() {
            self.flow.call("__dfsan_mem_origin_transfer", Type::Void, &[to, from, length]);
        }
        let [to, from] = [to, from].map(|pointer| self.shadow_address(pointer));
        mirror::copy(self.flow.editor, inst, to, from, length);
        if self.options.tells_events {
            self.flow.call("__dfsan_mem_transfer_callback", Type::Void, &[to, length]);
        }
    }

    /// The masked loads and stores. The lanes in memory get no origins.
    pub(super) fn access_lanes(&mut self, inst: Inst) {
        let args = self.flow.editor.body[inst].args().to_vec();
        let Some(touch) = touches(self.flow.editor.code(), inst).pop() else { return };
        let (Length::Masked { mask, lane } | Length::Packed { mask, lane }) = touch.length else { return };
        let lanes = self.flow.ty(mask).lanes();
        let by_lane = Type::vector(Type::Int(8 * lane as u32), lanes);
        let by_byte = Type::vector(LABEL, lane as u32 * lanes);
        let machine = self.options.machine;
        if touch.is_write {
            let label = self.stored_mark(args[0], touch.address).shadow;
            let labels = self.flow.build().splat(label, by_byte.lanes());
            let labels = self.flow.build().cast(CastOp::Bitcast, labels, by_lane);
            machine.repeat_masked(self.flow.editor, inst, &touch, labels);
            return;
        }
        let unused = self.flow.zero(by_lane);
        let labels = machine.repeat_masked(self.flow.editor, inst, &touch, unused);
        let labels = self.flow.build().cast(CastOp::Bitcast, labels, by_byte);
        let shadow = self.flow.build().intrinsic(Intrinsic::ReduceOr, LABEL, &[labels]);
        let mut mark = self.union(&[mask, args[args.len() - 1]]);
        mark.shadow = self.flow.or(mark.shadow, shadow);
        self.finish_load(inst, touch.address, mark);
    }
}
