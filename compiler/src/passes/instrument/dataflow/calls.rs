//! The labels of arguments and results.

use irhound_ir::{
    Align, Attr, AttrSet, Constant, Function, Global, GlobalId, Inst, Linkage, Op, Signature, TailKind, Type,
    TypeAttr, Value,
};

use super::symbols::Native;
use super::{LABEL, Sanitizer};
use crate::passes::instrument::flow::Mark;
use crate::passes::instrument::mirror::{ARRAY_SIZE, ORIGIN_SIZE, is_mirrored, thread_local, unaligned};
use crate::passes::instrument::private_string;

/// Each argument's labels start at a multiple of this.
const SLOT_SIZE: u64 = 2;

/// The runtime's arrays for labels and origins, and an offset in each.
#[derive(Clone, Copy)]
struct Slot {
    labels: (&'static str, u64),
    origin: (&'static str, u64),
}

const RESULT: Slot = Slot { labels: ("__dfsan_retval_tls", 0), origin: ("__dfsan_retval_origin_tls", 0) };

impl Sanitizer<'_, '_> {
    fn label_bytes(&self, ty: Type) -> u64 {
        self.flow.layout().alloc_size(self.flow.shadow_type(ty))
    }

    /// The slot of each argument.
    fn slots(&self, arguments: &[Value]) -> Vec<Slot> {
        let mut offset = 0;
        let mut slots = Vec::new();
        for (&argument, index) in arguments.iter().zip(0..) {
            slots.push(Slot {
                labels: ("__dfsan_arg_tls", offset),
                origin: ("__dfsan_arg_origin_tls", index * ORIGIN_SIZE),
            });
            offset += self.label_bytes(self.flow.ty(argument)).next_multiple_of(SLOT_SIZE);
        }
        slots
    }

    /// The addresses of a slot's labels and origin, as far as the arrays reach.
    fn addresses(&mut self, slot: Slot, ty: Type) -> (Option<Value>, Option<Value>) {
        let has_labels = ty != Type::Void && slot.labels.1 + self.label_bytes(ty) <= ARRAY_SIZE;
        let has_origin = has_labels && self.flow.has_origins() && slot.origin.1 < ARRAY_SIZE;
        let mut address = |(name, offset)| thread_local(self.flow.editor, self.flow.at, name, offset);
        (has_labels.then(|| address(slot.labels)), has_origin.then(|| address(slot.origin)))
    }

    fn write_slot(&mut self, slot: Slot, ty: Type, mark: Mark) {
        let (labels, origin) = self.addresses(slot, ty);
        for (value, address) in [(mark.shadow, labels), (mark.origin, origin)] {
            if let Some(address) = address {
                self.flow.editor.store(self.flow.at, value, address, unaligned());
            }
        }
    }

    fn read_slot(&mut self, slot: Slot, ty: Type) -> Mark {
        let (labels, origin) = self.addresses(slot, ty);
        let clean = self.flow.clean(ty);
        let mut read = |address: Option<Value>, otherwise: Value| match address {
            Some(address) => {
                self.flow.editor.load(self.flow.at, self.flow.ty(otherwise), address, unaligned())
            }
            None => otherwise,
        };
        Mark { shadow: read(labels, clean.shadow), origin: read(origin, clean.origin) }
    }

    /// The size of the `byval` copy that an argument leads to.
    fn copied_size(&self, argument: Value, copied: Option<Type>) -> Option<u64> {
        let size = self.flow.layout().alloc_size(copied?);
        (size > 0 && is_mirrored(self.flow.editor, argument)).then_some(size)
    }

    pub(super) fn receive_arguments(&mut self) {
        let editor = &*self.flow.editor;
        let attrs = editor.module.function(editor.id).attrs.clone();
        let has_labels = self.abi.native(editor.id).is_none() && !self.forces_zero;
        let arguments: Vec<_> = editor.body.args().collect();
        let mut copies = Vec::new();
        for (index, (&argument, slot)) in arguments.iter().zip(self.slots(&arguments)).enumerate() {
            let ty = self.flow.ty(argument);
            let mark = if has_labels { self.read_slot(slot, ty) } else { self.flow.clean(ty) };
            match self.copied_size(argument, attrs.param(index).typed(TypeAttr::ByVal)) {
                Some(size) => copies.push((argument, size, mark)),
                None => self.set(argument, mark),
            }
        }
        // A slot has room for only one label, which all bytes of the copy get.
        for (copy, size, mark) in copies {
            self.write_labels(copy, size, mark);
        }
    }

    pub(super) fn leave(&mut self, ret: Inst) {
        let Some(&value) = self.flow.editor.body[ret].operands.first() else { return };
        if self.abi.native(self.flow.editor.id).is_none() {
            let mark = self.flow.mark(value);
            self.write_slot(RESULT, self.flow.ty(value), mark);
        }
    }

    pub(super) fn call(&mut self, call: Inst) {
        let data = self.flow.editor.body[call].clone();
        let is_last = data.site().tail == Some(TailKind::MustTail);
        let callee = self.flow.editor.body.direct_callee(call);
        if let Some((callee, native)) = callee.and_then(|id| Some((id, self.abi.native(id)?))) {
            return self.call_native(call, callee, native);
        }
        // Variadic arguments have no labels.
        let fixed = &data.args()[..data.site().variadic_after.map_or(data.args().len(), |it| it as usize)];
        for (index, (&argument, slot)) in fixed.iter().zip(self.slots(fixed)).enumerate() {
            let mut mark = self.flow.mark(argument);
            if let Some(size) = self.copied_size(argument, self.flow.copied_type(call, index)) {
                let of_bytes = self.read_labels(argument, size);
                mark = self.including(of_bytes, mark);
            }
            self.write_slot(slot, self.flow.ty(argument), mark);
        }
        if !is_last && data.op != Op::CallBr {
            self.flow.move_past(call);
            let mark = self.read_slot(RESULT, data.ty);
            self.set(call, mark);
        }
    }

    fn call_native(&mut self, call: Inst, callee: GlobalId, native: Native) {
        let data = self.flow.editor.body[call].clone();
        let is_last = data.site().tail == Some(TailKind::MustTail);
        match native {
            _ if self.abi.is_dead_end(self.flow.editor.id) => {
                let name = self.name_of(callee);
                self.flow.call("__dfsan_vararg_wrapper", Type::Void, &[name]);
            }
            Native::Discard => {}
            Native::Functional => self.inherit(call, data.args()),
            Native::Custom if !is_last => return self.call_custom(call, callee),
            Native::Custom | Native::Unknown => {
                let name = self.name_of(callee);
                self.flow.call("__dfsan_unimplemented", Type::Void, &[name]);
            }
        }
        // No code can follow to return the label, but the callee leaves the slot alone.
        if is_last && data.ty != Type::Void && self.abi.native(self.flow.editor.id).is_none() {
            let mark = self.flow.mark(call.into());
            self.write_slot(RESULT, data.ty, mark);
        }
    }

    fn name_of(&mut self, function: GlobalId) -> Value {
        let editor = &mut *self.flow.editor;
        let name = editor.module[function].name().clone();
        let text = private_string(editor.module, "__dfsan_name", &name.to_bytes());
        editor.body.constant(Constant::global(text))
    }

    /// Calls the runtime's wrapper in its place: `__dfsw_f(fixed.., labels.., variadic labels, result's label,
    /// variadic..)`. `__dfso_f` takes origins in the same way, after the labels.
    fn call_custom(&mut self, call: Inst, callee: GlobalId) {
        let mut data = self.flow.editor.body[call].clone();
        let variadic_after = data.site().variadic_after;
        let count = variadic_after.map_or(data.args().len(), |it| it as usize);
        let marks: Vec<_> = data.args().iter().map(|&argument| self.union(&[argument])).collect();
        let mut kinds = vec![(LABEL, marks.iter().map(|mark| mark.shadow).collect::<Vec<_>>())];
        if self.flow.has_origins() {
            kinds.push((Type::I32, marks.iter().map(|mark| mark.origin).collect()));
        }
        let mut added = Vec::new();
        let mut results = Vec::new();
        for (ty, values) in kinds {
            added.extend(&values[..count]);
            if variadic_after.is_some() {
                added.push(self.array_of(ty, &values[count..]));
            }
            if data.ty != Type::Void {
                let clean = self.flow.zero(ty);
                let slot = self.array_of(ty, &[clean]);
                added.push(slot);
                results.push((ty, slot));
            }
        }

        data.operands.insert_from_slice(1 + count, &added);
        let site = data.site_mut();
        let extended =
            |&value: &Value| AttrSet::from_iter((self.flow.ty(value) == LABEL).then_some(Attr::ZeroExt));
        site.attrs.params.resize(site.attrs.params.len().max(count), AttrSet::new());
        site.attrs.params.splice(count..count, added.iter().map(extended));
        site.attrs.function = AttrSet::new();
        site.variadic_after = variadic_after.map(|fixed| fixed + added.len() as u32);
        // The wrapper writes to this function's stack.
        site.tail = None;
        let params = data.operands[1..=count + added.len()].iter().map(|&it| self.flow.ty(it)).collect();
        data.operands[0] =
            self.wrapper(callee, Signature { ret: data.ty, params, variadic: variadic_after.is_some() });
        self.flow.editor.body.redefine(call, data);

        self.flow.move_past(call);
        let mut mark = self.flow.clean(LABEL);
        for (ty, slot) in results {
            let value = self.flow.editor.load(self.flow.at, ty, slot, unaligned());
            if ty == LABEL {
                mark.shadow = value;
            } else {
                mark.origin = value;
            }
        }
        let clean = self.flow.clean(self.flow.ty(call));
        let mark = self.including(clean, mark);
        self.set(call, mark);
    }

    fn wrapper(&mut self, callee: GlobalId, signature: Signature) -> Value {
        let prefix = if self.flow.has_origins() { "__dfso_" } else { "__dfsw_" };
        let module = &mut *self.flow.editor.module;
        let name = format!("{prefix}{}", module[callee].name());
        // Where a weak function is missing, so may its wrapper be.
        let linkage = if module[callee].linkage == Linkage::ExternWeak {
            Linkage::ExternWeak
        } else {
            Linkage::External
        };
        let declaration = Global::new(name.as_str(), Function::declared(signature)).with_linkage(linkage);
        let id = module.lookup(&name).unwrap_or_else(|| module.add(declaration));
        self.flow.editor.body.constant(Constant::global(id))
    }

    /// A stack slot that holds these values.
    fn array_of(&mut self, element: Type, values: &[Value]) -> Value {
        let editor = &mut *self.flow.editor;
        let start = editor.body.start_of(editor.body.entry());
        let slot =
            editor.body.at(start).alloca(Type::array(element, values.len() as u64), Align::of(ORIGIN_SIZE));
        for (&value, index) in values.iter().zip(0..) {
            let address = editor.offset(self.flow.at, slot, index * editor.module.layout.alloc_size(element));
            editor.store(self.flow.at, value, address, unaligned());
        }
        slot
    }
}
