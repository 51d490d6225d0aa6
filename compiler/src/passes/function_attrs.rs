//! `function-attrs`: states what a function's code shows about it, for the benefit of its callers.
//!
//! ```text
//! define i8 @f(ptr %p) {          define i8 @f(ptr captures(none) readonly %p)
//!   %x = load i8, ptr %p    =>        nounwind willreturn memory(argmem: read)
//!   ret i8 %x
//! ```
//!
//! Callees come first. A call within a recursive cycle counts for what its attributes already say.

use irhound_ir::{
    Attr, AttrList, Attribute, Captures, Inst, Location, MemoryEffects, ModRef, Op, TypeAttr, Value,
};

use super::utils::calls;
use crate::analysis::alias::{self, Source, Transfer};
use crate::analysis::evolution::Evolution;
use crate::analysis::pointer::Base;
use crate::analysis::{Analyses, Code, DomTree, LoopInfo, Preserved, effects};
use crate::pipeline::{Pass, SccContext};

const MEMORY: &str = "infer_memory";
const NO_UNWIND: &str = "infer_nounwind";
const WILL_RETURN: &str = "infer_willreturn";
const CAPTURES: &str = "infer_no_capture";
const READ_ONLY: &str = "infer_readonly";

pub(super) fn pass() -> Pass {
    Pass::scc("function-attrs", run).with_parameters(&["skip-non-recursive-function-attrs"]).with_rules([
        MEMORY,
        NO_UNWIND,
        WILL_RETURN,
        CAPTURES,
        READ_ONLY,
    ])
}

/// A rule, the parameter that it concerns if any, and what it adds.
type Inference = (&'static str, Option<usize>, Attribute);

fn run(cx: &mut SccContext) -> Preserved {
    let start = cx.gate.count();
    for &id in cx.functions {
        let Some(body) = cx.module[id].body().filter(|_| calls::is_transparent(cx.module, id)) else {
            continue;
        };
        let mut inferences = infer(Code::new(cx.module, body, id), cx.analyses.of(id));
        if cx.parameters.switch("skip-non-recursive-function-attrs") == Some(true)
            && cx.functions.len() == 1
            && !body.all_insts().any(|inst| body.direct_callee(inst) == Some(id))
        {
            inferences.retain(|(_, parameter, _)| parameter.is_some());
        }
        let attrs = &mut cx.module.function_mut(id).attrs;
        for (_, param, attribute) in inferences.into_iter().take_while(|(rule, ..)| cx.gate.allows(rule)) {
            match param {
                Some(index) => attrs.param_mut(index).insert(attribute),
                None => attrs.function.insert(attribute),
            }
        }
    }
    Preserved::CFG.if_changed(cx.gate.count() > start)
}

fn infer(code: Code, analyses: &mut Analyses) -> Vec<Inference> {
    let body = code.body;
    let attrs = &code.module.function(code.id).attrs;
    let mut inferences = Vec::new();
    let stated = attrs.function.memory();
    let found =
        body.all_insts().fold(MemoryEffects::NONE, |all, inst| all.union(visible_effects(code, inst)));
    if found.intersection(stated) != stated && !attrs.params.iter().any(promises_writes) {
        inferences.push((MEMORY, None, Attribute::Memory(found.intersection(stated))));
    }
    let may_unwind = |inst: Inst| match &body[inst].op {
        Op::Call => !effects::call_has(code.module, body, inst, Attr::NoUnwind),
        op => op.is_terminator() && !is_plain_terminator(op),
    };
    if !attrs.function.has(Attr::NoUnwind) && !body.all_insts().any(may_unwind) {
        inferences.push((NO_UNWIND, None, Attr::NoUnwind.into()));
    }
    if !attrs.function.has(Attr::WillReturn) && will_return(code, analyses) {
        inferences.push((WILL_RETURN, None, Attr::WillReturn.into()));
    }
    for (index, arg) in
        body.args().enumerate().filter(|&(_, arg)| body.ty(arg).is_ptr() && !code.escapes(arg))
    {
        let param = attrs.param(index);
        if param.captures() != Captures::NONE && !param.has(Attr::Returned) {
            inferences.push((CAPTURES, Some(index), Attribute::Captures(Captures::NONE)));
        }
        if param.access() == ModRef::ReadWrite && !promises_writes(param) && !may_write_through(code, arg) {
            inferences.push((READ_ONLY, Some(index), Attr::ReadOnly.into()));
        }
    }
    inferences
}

fn is_plain_terminator(op: &Op) -> bool {
    matches!(op, Op::Ret | Op::Br | Op::CondBr | Op::Switch | Op::Unreachable)
}

/// Whether a parameter has an attribute that can't stand beside a promise not to write.
fn promises_writes(param: &irhound_ir::AttrSet) -> bool {
    param.iter().any(|attribute| {
        matches!(
            attribute,
            Attribute::Flag(Attr::Writable)
                | Attribute::Initializes(_)
                | Attribute::Typed(TypeAttr::InAlloca | TypeAttr::Preallocated, _)
        )
    })
}

/// What the instruction does to memory outside the function's own frame.
fn visible_effects(code: Code, inst: Inst) -> MemoryEffects {
    let data = &code.body[inst];
    let access = effects::memory_access(code.module, code.body, inst);
    if let Some(transfer) = Transfer::of(code.body, inst) {
        let written = effects_through(code, transfer.target, ModRef::Write);
        return match transfer.source {
            Source::Memory(source) => written.union(effects_through(code, source, ModRef::Read)),
            Source::Byte(_) => written,
        };
    }
    let plain_address = data.address().filter(|_| data.op.access().is_some_and(|it| it.is_plain()));
    match plain_address.or(alias::marked_pointer(code.body, inst)) {
        Some(address) => effects_through(code, address, access),
        None if data.op == Op::Call && data.site().bundles.is_empty() => call_effects(code, inst),
        None => MemoryEffects::all(access),
    }
}

fn call_effects(code: Code, call: Inst) -> MemoryEffects {
    let lists = effects::call_attributes(code.module, code.body, call);
    let callee = lists.clone().fold(MemoryEffects::ANY, |all, it| all.intersection(it.function.memory()));
    // What is other memory to the callee may be an argument of ours that has escaped.
    let mut all =
        callee.with(Location::Argument, callee.get(Location::Other).union(callee.get(Location::Errno)));
    for (index, &arg) in code.body[call].args().iter().enumerate() {
        let is_copied = |attrs: &AttrList| attrs.param(index).typed(TypeAttr::ByVal).is_some();
        let access = if lists.clone().any(is_copied) { ModRef::Read } else { callee.get(Location::Argument) };
        if code.type_of(arg).any_leaf(&|leaf| leaf.scalar().is_ptr()) {
            all = all.union(effects_through(code, arg, access));
        }
    }
    all
}

fn effects_through(code: Code, pointer: Value, access: ModRef) -> MemoryEffects {
    let argument = MemoryEffects::NONE.with(Location::Argument, access);
    let other = MemoryEffects::NONE.with(Location::Other, access).with(Location::Errno, access);
    let Some(origins) = code.origins(code.pointer(pointer).base) else { return argument.union(other) };
    let effects = origins.into_iter().map(|origin| match origin {
        Base::Global(_) => other,
        Base::Value(arg @ Value::Arg(_)) if code.type_of(arg).is_ptr() => argument,
        Base::Value(value) if code.def_if(value, |op| matches!(op, Op::Alloca(_))).is_some() => {
            MemoryEffects::NONE
        }
        Base::Value(_) => argument.union(other),
    });
    effects.fold(MemoryEffects::NONE, MemoryEffects::union)
}

/// For an argument that doesn't escape.
fn may_write_through(code: Code, arg: Value) -> bool {
    let is_derived = |pointer: Value| {
        code.type_of(pointer).is_ptr()
            && code.origins(code.pointer(pointer).base).is_none_or(|all| all.contains(&Base::Value(arg)))
    };
    code.body.all_insts().any(|inst| {
        let lists = effects::call_attributes(code.module, code.body, inst);
        let only_reads = |index| lists.clone().any(|attrs| !attrs.param(index).access().writes());
        let mut args = code.body[inst].args().iter().enumerate();
        match Transfer::of(code.body, inst) {
            Some(transfer) => is_derived(transfer.target),
            None => {
                effects::memory_access(code.module, code.body, inst).writes()
                    && args.any(|(index, &it)| is_derived(it) && !only_reads(index))
            }
        }
    })
}

fn will_return(code: Code, analyses: &mut Analyses) -> bool {
    let body = code.body;
    let continues =
        |inst| effects::always_continues(code.module, body, inst) || is_plain_terminator(&body[inst].op);
    if !body.all_insts().all(continues) {
        return false;
    }
    let (dominators, loops) = (analyses.get::<DomTree>(body), analyses.get::<LoopInfo>(body));
    let is_in_loop = |from, to| loops.with_header(to).is_some_and(|id| loops.contains(id, from));
    let is_reducible = loops.nested_order().iter().all(|&from| {
        body.successors(from).iter().all(|&to| loops.is_forward(from, to) || is_in_loop(from, to))
    });
    is_reducible
        && loops
            .outermost_first()
            .all(|(id, _)| Evolution::new(code, &loops, &dominators, id).is_some_and(Evolution::is_finite))
}
