//! `tsan`: ThreadSanitizer, for LLVM's runtime.
//!
//! The runtime is told of each access that another thread could race with, and of each call and return, from which it
//! makes the stacks in its reports. It also does the atomic operations, and learns from them what happens before what.
//!
//! ```text
//! %x = load i32, ptr %p                    __tsan_read4(%p)
//!                                    =>    %x = load i32, ptr %p
//! store atomic i8 1, ptr %f release        __tsan_atomic8_store(%f, 1, 3)
//! ```
//!
//! In a function that is not marked `sanitize_thread`, only plain accesses go untold.

mod atomics;
mod frames;

use irhound_ir::{Attr, Inst, MdId, Metadata, Op, Type, Value};
use rustc_hash::FxHashMap;

use super::bulk::{Piece, Size, delegate, for_each_piece};
use super::mirror::is_mirrored;
use super::touches::{Length, Touch, touches};
use super::{Editor, add_to_startup, edit, open_functions, withdraw_all_promises};
use crate::analysis::pointer::Base;
use crate::analysis::{Code, Preserved};
use crate::link::{Behaviour, ensure_flag};
use crate::pipeline::{Gate, ModuleContext, Pass};

const CONSTRUCTOR: &str = "tsan.module_ctor";
/// The widest access that has a function of its own.
const WIDEST: u64 = 16;
/// The runtime keeps its history by aligned words of this size.
const CELL: u64 = 8;
/// Counters that compilers add, and that are meant to race.
const COUNTER_PREFIXES: [&str; 4] = ["__llvm_gcov", "__llvm_gcda", "__profc_", "__sancov_"];

pub fn pass() -> Pass {
    // These are LLVM's `-tsan-*` flags, without that prefix.
    let parameters = &[
        "instrument-memory-accesses",
        "instrument-func-entry-exit",
        "instrument-atomics",
        "instrument-memintrinsics",
        "instrument-read-before-write",
        "handle-cxx-exceptions",
    ];
    let rules = ["start_thread_runtime", "trace_access", "delegate_atomic", "trace_frame"];
    Pass::module("tsan", run).with_parameters(parameters).with_rules(rules)
}

struct Options {
    traces_accesses: bool,
    traces_frames: bool,
    delegates_atomics: bool,
    traces_copies: bool,
    /// Whether a read is told even if a write to its bytes follows, although what races with the one races with the other.
    traces_every_read: bool,
    handles_exceptions: bool,
}

fn run(cx: &mut ModuleContext) -> Preserved {
    let module = &mut *cx.module;
    if module.lookup(CONSTRUCTOR).is_some() || !cx.gate.allows("start_thread_runtime") {
        return Preserved::ALL;
    }
    let is_on = |name, usually| cx.parameters.switch(name).unwrap_or(usually);
    let options = Options {
        traces_accesses: is_on("instrument-memory-accesses", true),
        traces_frames: is_on("instrument-func-entry-exit", true),
        delegates_atomics: is_on("instrument-atomics", true),
        traces_copies: is_on("instrument-memintrinsics", true),
        traces_every_read: is_on("instrument-read-before-write", false),
        handles_exceptions: is_on("handle-cxx-exceptions", true),
    };
    withdraw_all_promises(module);
    for id in open_functions(module) {
        edit(module, id, |editor| sanitize(editor, &options, cx.gate));
    }
    add_to_startup(module, "llvm.global_ctors", 0, CONSTRUCTOR, &[("__tsan_init", Vec::new())]);
    // This keeps LLVM's own pass off the result.
    ensure_flag(module, Behaviour::Override, "nosanitize_thread", 1);
    Preserved::NONE
}

fn sanitize(editor: &mut Editor, options: &Options, gate: &mut Gate) {
    let start = editor.gather_slots();
    let code = editor.code();
    let is_marked = code.module.function(code.id).attrs.function.has(Attr::SanitizeThread);
    let mut accesses = if is_marked { racy_accesses(editor, options) } else { Vec::new() };
    accesses.retain(|_| gate.allows("trace_access"));
    let mut atomics: Vec<_> =
        code.body.all_insts().filter(|&inst| atomics::is_delegated(code, inst)).collect();
    atomics.retain(|_| options.delegates_atomics && gate.allows("delegate_atomic"));
    let calls = code.body.all_insts().any(|inst| code.body[inst].callee().is_some());

    let is_in_stacks = calls || !accesses.is_empty() || !atomics.is_empty();
    if is_in_stacks && options.traces_frames && gate.allows("trace_frame") {
        frames::trace(editor, start, options.handles_exceptions);
    }
    for found in accesses.iter().rev() {
        if !delegate(editor, "__tsan_", &found[0]) {
            for touch in found {
                tell(editor, touch);
            }
        }
    }
    // These come last, because their results may be the addresses of the others.
    for inst in atomics {
        atomics::delegate(editor, inst);
    }
}

/// By instruction, in order.
fn racy_accesses(editor: &Editor, options: &Options) -> Vec<Vec<Touch>> {
    let code = editor.code();
    let mut escapes = FxHashMap::default();
    let mut all = Vec::new();
    for block in code.body.blocks() {
        let first = all.len();
        // How many bytes at each address are sure to be written before anything could synchronize.
        let mut written = FxHashMap::<Value, u64>::default();
        for inst in code.body.insts_reversed(block) {
            let op = &code.body[inst].op;
            if op.is_call_like() || atomics::synchronizes(op) {
                written.clear();
            }
            let is_wanted = match op {
                _ if atomics::synchronizes(op) => false,
                Op::Intrinsic(_) => options.traces_copies,
                _ => options.traces_accesses,
            };
            let mut found = if is_wanted { touches(code, inst).into_vec() } else { Vec::new() };
            found.retain(|touch| is_mirrored(editor, touch.address) && may_race(code, touch, &mut escapes));
            if let [Touch { address, length: Length::Fixed(length), is_write, .. }] = found[..]
                && op.access().is_some()
            {
                let later = written.entry(address).or_default();
                if is_write {
                    *later = length.max(*later);
                } else if *later >= length && !options.traces_every_read {
                    found.clear();
                }
            }
            all.extend((!found.is_empty()).then_some(found));
        }
        all[first..].reverse();
    }
    all
}

fn may_race(code: Code, touch: &Touch, escapes: &mut FxHashMap<Value, bool>) -> bool {
    if code.type_of(touch.address).is_vector() {
        return true;
    }
    match code.pointer(touch.address).base {
        Base::Global(id) => {
            let global = &code.module[id];
            !global.as_variable().is_some_and(|variable| variable.constant)
                && !COUNTER_PREFIXES.iter().any(|prefix| global.name().starts_with(prefix))
        }
        Base::Value(base) => match base.as_inst() {
            Some(slot) if matches!(code.body[slot].op, Op::Alloca(_)) => {
                *escapes.entry(base).or_insert_with(|| code.escapes(base))
            }
            // A table of virtual functions is constant.
            Some(load) => touch.is_write || !accesses_vtable_pointer(code, load),
            None => true,
        },
    }
}

/// Whether the front end's `!tbaa` says that a load or store is of an object's pointer to its virtual functions.
fn accesses_vtable_pointer(code: Code, inst: Inst) -> bool {
    let first = |node: MdId| code.module[node].members().next();
    let base_type = code.body[inst].metadata.get("tbaa").and_then(first).and_then(Metadata::as_node);
    base_type.and_then(first).and_then(Metadata::as_str) == Some("vtable pointer")
}

fn tell(editor: &mut Editor, touch: &Touch) {
    let &Touch { inst, address, is_write, .. } = touch;
    if accesses_vtable_pointer(editor.code(), inst) {
        // A destructor stores the pointer that is there already, which the runtime lets pass.
        match editor.body[inst].op {
            Op::Store(_) if editor.body.ty(editor.body[inst].operands[0]) == Type::PTR => {
                let table = editor.body[inst].operands[0];
                editor.call(inst, "__tsan_vptr_update", Type::Void, &[address, table]);
                return;
            }
            Op::Load(_) if editor.body.ty(inst) == Type::PTR => {
                editor.call(inst, "__tsan_vptr_read", Type::Void, &[address]);
                return;
            }
            _ => {}
        }
    }
    let verb = if is_write { "write" } else { "read" };
    for_each_piece(editor, touch, |editor, piece| {
        let Piece { before, address, align, .. } = piece;
        match piece.size {
            Size::Fixed(size) if size.is_power_of_two() && size <= WIDEST => {
                let prefix = if align.bytes() >= size.min(CELL) { "" } else { "unaligned_" };
                editor.call(before, &format!("__tsan_{prefix}{verb}{size}"), Type::Void, &[address]);
            }
            _ => {
                let length = piece.length(editor);
                editor.call(before, &format!("__tsan_{verb}_range"), Type::Void, &[address, length]);
            }
        }
    });
}
