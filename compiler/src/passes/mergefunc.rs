//! `mergefunc`: keeps one of several functions that have the same code.
//!
//! ```text
//! define i8 @f(i8 %x) { ... }    =>    define i8 @f(i8 %x) { ... }
//! define i8 @g(i8 %x) { ... }          define i8 @g(i8 %x) { %r = call i8 @f(i8 %x); ret i8 %r }
//! ```
//!
//! A local function that is only called goes altogether. Any other keeps its address, as a thunk.

use std::collections::hash_map::Entry;

use cranelift_entity::SecondaryMap;
use irhound_ir::{
    Attr, AttrList, Attribute, Body, CallSite, CallingConv, Constant, Flags, GlobalId, InstData, MdId,
    Metadata, Module, Name, Op, Signature, TailKind, Type, TypeAttr, Value,
};
use rustc_hash::FxHashMap;

use super::utils::calls;
use crate::analysis::Preserved;
use crate::debug_info::attachments;
use crate::pipeline::{ModuleContext, Pass};

const REPLACE: &str = "replace_equal_function";
const THUNK: &str = "call_equal_function";

/// A call and a return.
const THUNK_SIZE: usize = 2;

pub(super) fn pass() -> Pass {
    Pass::module("mergefunc", run).with_rules([REPLACE, THUNK])
}

fn run(cx: &mut ModuleContext) -> Preserved {
    let start = cx.gate.count();
    // Once two callees are one, their callers may be equal too.
    loop {
        let closed = calls::closed_functions(cx.module);
        let mut replaced = FxHashMap::default();
        for (kept, twin) in find_twins(cx.module) {
            if closed.contains_key(&twin) && cx.gate.allows(REPLACE) {
                replaced.insert(twin, cx.module.address_of(kept));
            } else if cx.module[twin].body().is_some_and(|it| it.inst_count() > THUNK_SIZE)
                && cx.gate.allows(THUNK)
            {
                make_thunk(cx.module, twin, kept);
            } else {
                continue;
            }
            // One of them may have been running while the other was called.
            cx.module.function_mut(kept).attrs.function.remove(Attr::NoRecurse);
        }
        if replaced.is_empty() {
            return Preserved::NONE.if_changed(cx.gate.count() > start);
        }
        cx.module.rewrite_constants(&mut |constant| replaced.get(&constant.as_global()?).cloned());
        for id in replaced.into_keys() {
            drop(cx.module.remove(id));
        }
    }
}

/// Each function that repeats another, after the one that stays. Visible functions stay rather than local ones.
fn find_twins(module: &Module) -> Vec<(GlobalId, GlobalId)> {
    let mut functions: Vec<_> = module.bodies().collect();
    functions.sort_by_key(|&(id, _)| module[id].linkage.is_local());
    let mut first_with = FxHashMap::default();
    let twins =
        functions.into_iter().filter_map(|(id, body)| match first_with.entry(Shape::of(module, id, body)?) {
            Entry::Occupied(first) => Some((*first.get(), id)),
            Entry::Vacant(free) => {
                free.insert(id);
                None
            }
        });
    twins.collect()
}

/// All that a function means, without its names and debug information.
#[derive(PartialEq, Eq, Hash)]
struct Shape<'a> {
    interface: (&'a Signature, CallingConv, &'a AttrList),
    surroundings: (&'a Option<Name>, &'a Option<Name>, &'a Option<Constant>, u32),
    code: Vec<Step<'a>>,
}

#[derive(PartialEq, Eq, Hash)]
struct Step<'a> {
    operation: (&'a Op, Type, Flags, &'a CallSite),
    metadata: Vec<(&'a Name, MdId)>,
    operands: Vec<Operand<'a>>,
    blocks: Vec<usize>,
}

#[derive(PartialEq, Eq, Hash)]
enum Operand<'a> {
    Result(usize),
    Argument(u32),
    Constant(&'a Constant),
    /// The callee of a recursive call.
    Itself,
}

impl<'a> Shape<'a> {
    fn of(module: &'a Module, id: GlobalId, body: &'a Body) -> Option<Self> {
        let global = &module[id];
        let function = module.function(id);
        let owns_stack =
            |it: &Attribute| matches!(it, Attribute::Typed(TypeAttr::InAlloca | TypeAttr::Preallocated, _));
        let is_plain = calls::is_transparent(module, id)
            && !function.signature.variadic
            && global.comdat.is_none()
            && function.prefix.is_none()
            && function.prologue.is_none()
            && !function.attrs.params.iter().flat_map(|param| param.iter()).any(owns_stack)
            && !body.blocks().any(|block| body.is_address_taken(block));
        if !is_plain {
            return None;
        }
        let blocks: SecondaryMap<_, usize> = body.blocks().zip(0..).collect();
        let insts: SecondaryMap<_, usize> = body.all_insts().zip(0..).collect();
        let step = |inst| {
            let data: &InstData = &body[inst];
            let operand = |(index, &value)| match value {
                _ if index == 0 && body.direct_callee(inst) == Some(id) => Operand::Itself,
                Value::Inst(def) => Operand::Result(insts[def]),
                Value::Arg(index) => Operand::Argument(index),
                Value::Const(constant) => Operand::Constant(&body[constant]),
            };
            Step {
                operation: (&data.op, data.ty, data.flags, data.site()),
                metadata: meaningful_metadata(module, data),
                operands: data.operands.iter().enumerate().map(operand).collect(),
                blocks: data.blocks.iter().map(|&block| blocks[block]).collect(),
            }
        };
        Some(Self {
            interface: (&function.signature, function.conv, &function.attrs),
            surroundings: (&global.section, &function.gc, &function.personality, global.address_space),
            code: body.all_insts().map(step).collect(),
        })
    }
}

/// Each loop has a node of its own, of which only the properties count.
fn meaningful_metadata<'a>(module: &Module, data: &'a InstData) -> Vec<(&'a Name, MdId)> {
    let mut nodes = Vec::new();
    for (kind, node) in attachments::promises(module, data) {
        if kind == "llvm.loop" {
            let properties = module[node].members().skip(1).filter_map(Metadata::as_node);
            nodes.extend(properties.filter(|&it| module[it].kind.is_empty()).map(|it| (kind, it)));
        } else {
            nodes.push((kind, node));
        }
    }
    nodes
}

fn make_thunk(module: &mut Module, thunk: GlobalId, target: GlobalId) {
    let function = module.function(target);
    let mut body = Body::new(&function.signature.params);
    let entry = body.add_block("");
    let ret = function.signature.ret;
    let operands: Vec<_> =
        [body.constant(module.address_of(target))].into_iter().chain(body.args()).collect();
    // A `byval` argument lies in the thunk's frame, which a tail call may not touch.
    let has_frame = function.attrs.params.iter().any(|param| param.typed(TypeAttr::ByVal).is_some());
    let attrs = AttrList { function: Default::default(), ..function.attrs.clone() };
    let mut site = CallSite::new(function.conv, attrs);
    site.tail = (!has_frame).then_some(TailKind::Tail);
    let call = body.at_end(entry).insert(InstData::new(Op::Call, ret, &operands).with_site(site));
    body.at_end(entry).ret((ret != Type::Void).then_some(call.into()));
    module.put_body(thunk, Box::new(body));
    // With a subprogram, the call would need a source location.
    module[thunk].metadata.retain(|kind, _| kind != "dbg");
}
