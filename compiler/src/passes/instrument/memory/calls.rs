//! The shadows of arguments and results, which travel in thread-local arrays.

use irhound_ir::{Align, Attr, AttrList, Inst, ModRef, Op, TailKind, Type, TypeAttr, Value};

use super::accesses::{read_shadow, write_shadow};
use super::{Sanitizer, x86};
use crate::analysis::effects;
use crate::passes::instrument::flow::Mark;
use crate::passes::instrument::mirror::{self, ARRAY_SIZE, ORIGIN_SIZE, is_mirrored, thread_local};

/// Each argument starts at a multiple of this.
const SLOT_SIZE: u64 = 8;

/// A place in the runtime's arrays: the names of those for shadows and origins, and an offset in both.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    arrays: [&'static str; 2],
    offset: u64,
}

impl Slot {
    const RESULT: Slot = Slot { arrays: ["__msan_retval_tls", "__msan_retval_origin_tls"], offset: 0 };

    fn parameter(offset: u64) -> Slot {
        Slot { arrays: ["__msan_param_tls", "__msan_param_origin_tls"], offset }
    }

    pub fn variadic(offset: u64) -> Slot {
        Slot { arrays: ["__msan_va_arg_tls", "__msan_va_arg_origin_tls"], offset }
    }
}

/// How an argument is handed over.
#[derive(Clone, Copy)]
pub(super) enum Passed {
    Value(Type),
    /// A `byval` copy of so many bytes.
    Copy(u64),
}

impl Sanitizer<'_, '_> {
    pub(super) fn passed(&self, ty: Type, copied: Option<Type>) -> Passed {
        copied.map_or(Passed::Value(ty), |ty| Passed::Copy(self.flow.layout().alloc_size(ty)))
    }

    /// The room that an argument takes. What has no fixed size takes none, and counts as clean.
    pub(super) fn size_of(&self, passed: Passed) -> u64 {
        match passed {
            Passed::Value(ty) if ty.is_sized() && !ty.is_scalable() => self.flow.layout().alloc_size(ty),
            Passed::Value(_) => 0,
            Passed::Copy(size) => size,
        }
    }

    fn fits(&self, slot: Slot, passed: Passed) -> bool {
        let size = self.size_of(passed);
        size > 0 && slot.offset + size <= ARRAY_SIZE
    }

    pub(super) fn shadow_slot(&mut self, slot: Slot) -> Value {
        thread_local(self.flow.editor, self.flow.at, slot.arrays[0], slot.offset)
    }

    pub(super) fn origin_slot(&mut self, slot: Slot) -> Value {
        thread_local(self.flow.editor, self.flow.at, slot.arrays[1], slot.offset)
    }

    pub(super) fn write_slot(&mut self, slot: Slot, ty: Type, mark: Mark) {
        if !self.fits(slot, Passed::Value(ty)) {
            return;
        }
        let address = self.shadow_slot(slot);
        write_shadow(&mut self.flow, ty, mark.shadow, address);
        if self.flow.has_origins() && !self.flow.is_clean(mark.shadow) {
            // The origins of variadic arguments are copied to memory, where each four bytes need one.
            let is_copied = slot.arrays == Slot::variadic(0).arrays;
            let size = if is_copied { self.size_of(Passed::Value(ty)) } else { ORIGIN_SIZE };
            for offset in (0..size).step_by(ORIGIN_SIZE as usize) {
                let address = self.origin_slot(Slot { offset: slot.offset + offset, ..slot });
                self.flow.editor.store(self.flow.at, mark.origin, address, Align::of(ORIGIN_SIZE));
            }
        }
    }

    fn read_slot(&mut self, slot: Slot, ty: Type) -> Mark {
        let mut mark = self.flow.clean(ty);
        if self.is_checked && self.fits(slot, Passed::Value(ty)) {
            let address = self.shadow_slot(slot);
            mark.shadow = read_shadow(&mut self.flow, ty, address);
            if self.flow.has_origins() {
                let address = self.origin_slot(slot);
                mark.origin = self.flow.editor.load(self.flow.at, Type::I32, address, Align::of(ORIGIN_SIZE));
            }
        }
        mark
    }

    pub(super) fn pass(&mut self, slot: Slot, passed: Passed, argument: Value) {
        let size = match passed {
            Passed::Value(ty) => {
                let mark = self.flow.mark(argument);
                return self.write_slot(slot, ty, mark);
            }
            Passed::Copy(_) if !self.fits(slot, passed) => return,
            Passed::Copy(size) => size,
        };
        let to = self.shadow_slot(slot);
        let length = self.flow.editor.number(size);
        if !self.is_checked || !is_mirrored(self.flow.editor, argument) {
            let clean = self.flow.zero(Type::I8);
            return mirror::fill(self.flow.editor, self.flow.at, to, clean, length);
        }
        let from = self.shadow_address(argument);
        mirror::copy(self.flow.editor, self.flow.at, to, from, length);
        if self.flow.has_origins() {
            let [to, from] = [self.origin_slot(slot), self.origin_address(argument)];
            let length = self.flow.editor.number(size.next_multiple_of(ORIGIN_SIZE));
            mirror::copy(self.flow.editor, self.flow.at, to, from, length);
        }
    }

    pub(super) fn receive_arguments(&mut self) {
        let attrs = self.flow.editor.module.function(self.flow.editor.id).attrs.clone();
        let mut offset = 0;
        for (index, argument) in self.flow.editor.body.args().enumerate() {
            let attrs = attrs.param(index);
            let slot = Slot::parameter(offset);
            let passed = self.passed(self.flow.ty(argument), attrs.typed(TypeAttr::ByVal));
            offset += self.size_of(passed).next_multiple_of(SLOT_SIZE);
            match passed {
                Passed::Copy(size) => self.receive_copy(slot, argument, size),
                Passed::Value(_) if self.options.checks_eagerly && attrs.has(Attr::NoUndef) => {}
                Passed::Value(_) if self.flow.editor.body.users(argument).is_empty() => {}
                Passed::Value(ty) => {
                    let mark = self.read_slot(slot, ty);
                    self.flow.set(argument, mark);
                }
            }
        }
    }

    fn receive_copy(&mut self, slot: Slot, copy: Value, size: u64) {
        let length = self.flow.editor.number(size);
        if !self.is_checked || !self.fits(slot, Passed::Copy(size)) || !is_mirrored(self.flow.editor, copy) {
            return self.unpoison(copy, length);
        }
        let shadows = self.shadow_slot(slot);
        let origins = self.flow.has_origins().then(|| self.origin_slot(slot));
        let rounded = self.flow.editor.number(size.next_multiple_of(ORIGIN_SIZE));
        self.install(copy, (shadows, length), origins.map(|origins| (origins, rounded)));
    }

    /// Gives the memory at `pointer` the shadows and origins that are kept elsewhere, each with its length.
    pub(super) fn install(
        &mut self,
        pointer: Value,
        shadows: (Value, Value),
        origins: Option<(Value, Value)>,
    ) {
        let to = self.shadow_address(pointer);
        mirror::copy(self.flow.editor, self.flow.at, to, shadows.0, shadows.1);
        if let Some((from, length)) = origins {
            let to = self.origin_address(pointer);
            mirror::copy(self.flow.editor, self.flow.at, to, from, length);
        }
    }

    pub(super) fn call(&mut self, call: Inst) {
        if self.flow.editor.calls_machine(call) {
            return self.call_machine(call);
        }
        let data = self.flow.editor.body[call].clone();
        let (module, body) = (&*self.flow.editor.module, &*self.flow.editor.body);
        let attrs: Vec<AttrList> = effects::call_attributes(module, body, call).cloned().collect();
        // The runtime's unaligned loads and stores are there to carry shadows.
        let carries_shadows = body
            .direct_callee(call)
            .is_some_and(|id| module[id].name().starts_with("__sanitizer_unaligned_"));
        let is_eager = self.options.checks_eagerly && !carries_shadows;
        self.check(data.operands[0]);
        let mut offset = 0;
        for (index, &argument) in data.args().iter().enumerate() {
            let slot = Slot::parameter(offset);
            let passed = self.passed(self.flow.ty(argument), self.flow.copied_type(call, index));
            offset += self.size_of(passed).next_multiple_of(SLOT_SIZE);
            let is_promised = is_eager && attrs.iter().any(|it| it.param(index).has(Attr::NoUndef));
            match passed {
                Passed::Copy(_) => {
                    self.check_address(argument);
                    self.pass(slot, passed, argument);
                }
                // The callee may lack the attribute, and then it reads the slot.
                Passed::Value(ty) if is_promised || ty.is_scalable() => {
                    self.check(argument);
                    let clean = self.flow.clean(ty);
                    self.write_slot(slot, ty, clean);
                }
                Passed::Value(_) => self.pass(slot, passed, argument),
            }
        }
        if let Some(fixed) = data.site().variadic_after {
            self.pass_variadic_arguments(call, fixed as usize);
        }
        // A callee that is not instrumented leaves the slot as it is.
        let clean = self.flow.clean(data.ty);
        self.write_slot(Slot::RESULT, data.ty, clean);
        let is_promised = is_eager && attrs.iter().any(|it| it.ret.has(Attr::NoUndef));
        if data.op != Op::CallBr && data.site().tail != Some(TailKind::MustTail) && !is_promised {
            self.flow.move_past(call);
            let mark = self.read_slot(Slot::RESULT, data.ty);
            self.flow.set(call, mark);
        }
    }

    /// Assembly, or an intrinsic of one machine.
    fn call_machine(&mut self, call: Inst) {
        let data = self.flow.editor.body[call].clone();
        let access = effects::memory_access(self.flow.editor.module, self.flow.editor.body, call);
        let is_intrinsic = self.flow.editor.body.direct_callee(call).is_some();
        if is_intrinsic && access == ModRef::None && data.ty.is_sized() {
            let marks = self.flow.marks_of(data.args());
            let shadows: Vec<_> = marks.iter().map(|mark| mark.shadow).collect();
            let shadow = self.union(&shadows, self.flow.shadow_type(data.ty));
            let origin = self.flow.last_origin(&marks);
            return self.flow.set(call, Mark { shadow, origin });
        }
        self.check_all(data.args());
        if let (Some("stmxcsr"), &[address]) =
            (x86::operation(self.flow.editor, call).as_deref(), data.args())
        {
            let length = self.flow.editor.number(4);
            self.unpoison(address, length);
        }
        // An operand in memory may be an output.
        for (index, &argument) in data.args().iter().enumerate().filter(|_| !is_intrinsic) {
            if let Some(ty) = data.site().attrs.param(index).typed(TypeAttr::ElementType) {
                let length = self.flow.editor.number(self.size_of(Passed::Value(ty)));
                self.unpoison(argument, length);
            }
        }
    }

    pub(super) fn leave(&mut self, ret: Inst) {
        let editor = &*self.flow.editor;
        let Some(&value) = editor.body[ret].operands.first() else { return };
        let ty = editor.body.ty(value);
        let is_promised =
            self.options.checks_eagerly && editor.module.function(editor.id).attrs.ret.has(Attr::NoUndef);
        // Nothing instrumented looks at the exit status.
        let mark = if is_promised || editor.module[editor.id].name() == "main" {
            self.check(value);
            self.flow.clean(ty)
        } else {
            self.flow.mark(value)
        };
        self.write_slot(Slot::RESULT, ty, mark);
    }
}
