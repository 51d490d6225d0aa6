//! `dfsan`: DataFlowSanitizer, for LLVM's runtime.
//!
//! A label is a set of eight bits. Each byte of memory has one, and so has each value, or each member of an
//! aggregate. A result gets the union of its operands' labels.
//!
//! ```text
//! %x = load i16, ptr %p     =>    %x.label = shadow(%p)[0] | shadow(%p)[1] | %p.label
//! %y = add i16 %x, %z             %y.label = %x.label | %z.label
//! ```
//!
//! Calls pass labels in thread-local arrays. A function that does so gets `.dfsan` after its name, so that it can't
//! be linked with one that doesn't by mistake. The pipeline's ABI list names those that don't.

mod accesses;
mod calls;
mod symbols;

use irhound_ir::{Constant, DataLayout, Inst, Intrinsic, Op, Type, Value};

use self::symbols::Abi;
use super::flow::{Flow, Mark, Origins, Scheme};
use super::mirror::{Machine, leaves, with_leaves};
use super::{Editor, announce, edit, open_functions, withdraw_promises_everywhere};
use crate::analysis::Preserved;
use crate::link::{Behaviour, ensure_flag};
use crate::pipeline::{ModuleContext, Pass};

const ORIGIN_LEVEL: &str = "__dfsan_track_origins";
const RULE: &str = "track_labels";
const LABEL: Type = Type::I8;

pub fn pass() -> Pass {
    // These are LLVM's `-dfsan-*` flags, without that prefix.
    let parameters = &[
        "track-origins=",
        "combine-pointer-labels-on-load",
        "combine-pointer-labels-on-store",
        "combine-offset-labels-on-gep",
        "track-select-control-flow",
        "event-callbacks",
        "conditional-callbacks",
        "add-global-name-suffix",
    ];
    Pass::module("dfsan", run).with_parameters(parameters).refusing(Origins::objection).with_rules([RULE])
}

#[derive(Clone, Copy)]
struct Options {
    machine: Machine,
    origins: Origins,
    loads_take_pointer_label: bool,
    stores_take_pointer_label: bool,
    addresses_take_offset_labels: bool,
    selects_take_condition_label: bool,
    /// Whether the program's own functions are told of loads, stores, copies and comparisons.
    tells_events: bool,
    /// Whether the runtime is told the label of each condition.
    tells_conditions: bool,
}

fn run(cx: &mut ModuleContext) -> Preserved {
    let module = &mut *cx.module;
    let parameters = cx.parameters;
    let Some(machine) = Machine::of(module) else { return Preserved::ALL };
    // Functions pass labels to each other, so it is all of them or none.
    if module.lookup(ORIGIN_LEVEL).is_some() || !cx.gate.allows(RULE) {
        return Preserved::ALL;
    }
    let is_on = |name, usually| parameters.switch(name).unwrap_or(usually);
    let options = Options {
        machine,
        origins: Origins::asked_by(parameters),
        loads_take_pointer_label: is_on("combine-pointer-labels-on-load", true),
        stores_take_pointer_label: is_on("combine-pointer-labels-on-store", false),
        addresses_take_offset_labels: is_on("combine-offset-labels-on-gep", true),
        selects_take_condition_label: is_on("track-select-control-flow", true),
        tells_events: is_on("event-callbacks", false),
        tells_conditions: is_on("conditional-callbacks", false),
    };
    let abi = Abi::establish(module, cx.abi_list, is_on("add-global-name-suffix", true));
    // Under its new name, a function of the C library is one that passes labels.
    withdraw_promises_everywhere(module, cx.library);
    for id in open_functions(module) {
        edit(module, id, |editor| sanitize(editor, options, &abi));
    }
    announce(module, ORIGIN_LEVEL, options.origins as u64);
    // This keeps LLVM's own pass off the result.
    ensure_flag(module, Behaviour::Override, "nosanitize_dataflow", 1);
    Preserved::NONE
}

fn shadow_type(_: &DataLayout, ty: Type) -> Type {
    with_leaves(ty, &|_| LABEL)
}

fn no_label(layout: &DataLayout, constant: &Constant) -> Constant {
    Constant::zero(shadow_type(layout, constant.ty()))
}

/// The state of one function's instrumentation.
struct Sanitizer<'f, 'e> {
    flow: Flow<'f, 'e>,
    options: Options,
    abi: &'f Abi,
    /// Whether the ABI list says that nothing in this function has a label.
    forces_zero: bool,
}

fn sanitize(editor: &mut Editor, options: Options, abi: &Abi) {
    let scheme =
        Scheme { shadow_type, constant_shadow: no_label, has_origins: options.origins != Origins::None };
    let forces_zero = abi.forces_zero(editor.id);
    let (flow, order) = Flow::new(editor, scheme);
    let mut sanitizer = Sanitizer { flow, options, abi, forces_zero };
    sanitizer.receive_arguments();
    for inst in order {
        sanitizer.flow.at = inst;
        sanitizer.visit(inst);
    }
    sanitizer.flow.finish();
}

impl Sanitizer<'_, '_> {
    fn visit(&mut self, inst: Inst) {
        use Intrinsic::*;
        if self.flow.follows_tail_call(inst) || self.flow.follow_structure(inst) {
            return;
        }
        let data = self.flow.editor.body[inst].clone();
        match data.op {
            Op::Load(_) => self.load(inst),
            Op::Store(_) => self.store(inst),
            Op::AtomicRmw(..) | Op::CmpXchg(_) => self.update_atomically(inst),
            Op::Intrinsic(MemCpy | MemCpyInline | MemMove | MemSet | MemSetInline | MemSetPattern) => {
                self.move_bytes(inst)
            }
            Op::Intrinsic(masked) if (MaskedLoad..=MaskedCompressStore).contains(&masked) => {
                self.access_lanes(inst)
            }
            Op::Call | Op::Invoke | Op::CallBr if !self.flow.editor.calls_machine(inst) => self.call(inst),
            Op::Ret => self.leave(inst),
            Op::CondBr | Op::Switch => self.tell_condition(data.operands[0]),
            Op::Select => self.select(inst, &data.operands),
            Op::Freeze => {
                let mark = self.flow.mark(data.operands[0]);
                self.flow.set(inst, mark);
            }
            Op::Gep(_) if !self.options.addresses_take_offset_labels => {
                self.inherit(inst, &data.operands[..1])
            }
            Op::ICmp(_) | Op::FCmp(_) if self.options.tells_events => {
                self.inherit(inst, &data.operands);
                let label = self.flow.mark(inst.into()).shadow;
                self.flow.call("__dfsan_cmp_callback", Type::Void, &[label]);
            }
            Op::Alloca(_) | Op::VaArg => {}
            _ if data.op.is_exception_pad() || data.ty == Type::Void => {}
            _ => self.inherit(inst, data.args()),
        }
    }

    /// Gives a value its mark, unless this function is to have no labels.
    fn set(&mut self, value: impl Into<Value>, mark: Mark) {
        if !self.forces_zero {
            self.flow.set(value, mark);
        }
    }

    /// One label for all the members of a value.
    fn collapse(&mut self, shadow: Value) -> Value {
        let mut label = self.flow.zero(LABEL);
        for leaf in leaves(self.flow.layout(), self.flow.ty(shadow)) {
            let part = leaf.of(self.flow.editor, self.flow.at, shadow);
            label = self.flow.or(label, part);
        }
        label
    }

    /// `mark`, with the single label of `added` on each of its members.
    fn including(&mut self, mark: Mark, added: Mark) -> Mark {
        if self.flow.is_clean(added.shadow) {
            return mark;
        }
        let mut shadow = mark.shadow;
        for leaf in leaves(self.flow.layout(), self.flow.ty(shadow)) {
            let part = leaf.of(self.flow.editor, self.flow.at, mark.shadow);
            let part = self.flow.or(part, added.shadow);
            shadow = leaf.put(self.flow.editor, self.flow.at, shadow, part);
        }
        Mark { shadow, origin: self.flow.last_origin(&[mark, added]) }
    }

    /// The union of these values' labels, as a single label.
    fn union(&mut self, values: &[Value]) -> Mark {
        let marks = self.flow.marks_of(values);
        let mut shadow = self.flow.zero(LABEL);
        for mark in &marks {
            let label = self.collapse(mark.shadow);
            shadow = self.flow.or(shadow, label);
        }
        Mark { shadow, origin: self.flow.last_origin(&marks) }
    }

    /// Gives all of a result the labels of these operands.
    fn inherit(&mut self, inst: Inst, operands: &[Value]) {
        let union = self.union(operands);
        let clean = self.flow.clean(self.flow.ty(inst));
        let mark = self.including(clean, union);
        self.set(inst, mark);
    }

    fn select(&mut self, inst: Inst, operands: &[Value]) {
        let [condition, first, second] = [0, 1, 2].map(|index| self.flow.mark(operands[index]));
        self.tell_condition(operands[0]);
        let mut mark = if self.flow.ty(operands[0]).is_vector() {
            self.including(first, second)
        } else {
            self.flow.choose(operands[0], [first, second])
        };
        if self.options.selects_take_condition_label {
            mark = self.including(mark, condition);
        }
        self.set(inst, mark);
    }

    fn tell_condition(&mut self, condition: Value) {
        if !self.options.tells_conditions {
            return;
        }
        let Mark { shadow, origin } = self.flow.mark(condition);
        if self.flow.has_origins() {
            self.flow.call("__dfsan_conditional_callback_origin", Type::Void, &[shadow, origin]);
        } else {
            self.flow.call("__dfsan_conditional_callback", Type::Void, &[shadow]);
        }
    }
}
