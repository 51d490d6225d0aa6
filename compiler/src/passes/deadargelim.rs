//! `deadargelim`: drops the parameters and results of local functions that nobody uses.
//!
//! ```text
//! define internal i8 @f(i8 %x, i8 %unused)    =>    define internal void @f(i8 %x)
//! call i8 @f(i8 1, i8 2)                            call void @f(i8 1)
//! ```

use irhound_ir::{
    Attr, AttrList, AttrSet, Attribute, Body, Flags, GlobalId, Inst, Module, Op, TailKind, Type, TypeAttr,
    Value,
};

use super::utils::calls;
use crate::analysis::Preserved;
use crate::pipeline::{ModuleContext, Pass};

const PARAMETER: &str = "drop_parameter";
const RESULT: &str = "drop_result";

pub(super) fn pass() -> Pass {
    Pass::module("deadargelim", run).with_rules([PARAMETER, RESULT])
}

fn run(cx: &mut ModuleContext) -> Preserved {
    let start = cx.gate.count();
    let mut closed = calls::closed_functions(cx.module);
    closed.retain(|&id, calls| can_change_signature(cx.module, id, calls));
    // A dropped argument may be the last use of the caller's own parameter, or of another call's result.
    loop {
        let round = cx.gate.count();
        for (&id, calls) in &closed {
            let is_ignored =
                calls.iter().all(|&(caller, call)| body(cx.module, caller).users(call).is_empty());
            if is_ignored && cx.module.function(id).signature.ret != Type::Void && cx.gate.allows(RESULT) {
                drop_result(cx.module, id, calls);
            }
            for index in (0..cx.module.function(id).signature.params.len()).rev() {
                if body(cx.module, id).users(Value::Arg(index as u32)).is_empty() && cx.gate.allows(PARAMETER)
                {
                    drop_parameter(cx.module, id, calls, index);
                }
            }
        }
        if cx.gate.count() == round {
            return Preserved::CFG.if_changed(round > start);
        }
    }
}

fn body(module: &mut Module, id: GlobalId) -> &mut Body {
    module[id].body_mut().expect("closed functions and their callers are defined")
}

fn can_change_signature(module: &Module, id: GlobalId, calls: &[(GlobalId, Inst)]) -> bool {
    let function = module.function(id);
    let pins_positions = |attrs: &AttrList| {
        attrs.sets().flat_map(AttrSet::iter).any(|attribute| {
            matches!(
                attribute,
                Attribute::AllocSize(..)
                    | Attribute::AllocKind(_)
                    | Attribute::Typed(TypeAttr::InAlloca | TypeAttr::Preallocated, _)
            )
        })
    };
    let must_match =
        |body: &Body| body.all_insts().any(|it| body[it].site().tail == Some(TailKind::MustTail));
    !function.signature.variadic
        && !pins_positions(&function.attrs)
        && !module[id].body().is_some_and(must_match)
        && !calls.iter().any(|&(caller, call)| {
            module[caller].body().is_some_and(|it| pins_positions(&it[call].site().attrs))
        })
}

fn drop_result(module: &mut Module, id: GlobalId, calls: &[(GlobalId, Inst)]) {
    let forget = |attrs: &mut AttrList| {
        attrs.ret = AttrSet::new();
        for param in attrs.params.iter_mut() {
            param.remove(Attr::Returned);
        }
    };
    let function = module.function_mut(id);
    function.signature.ret = Type::Void;
    forget(&mut function.attrs);
    let code = body(module, id);
    for ret in code.all_insts().filter(|&inst| code[inst].op == Op::Ret).collect::<Vec<_>>() {
        code.update(ret, |data| data.operands.clear());
    }
    for &(caller, call) in calls {
        let code = body(module, caller);
        let poison = code.poison(code.ty(call));
        // Only debug records are left to replace.
        code.replace_uses(call, poison);
        code.set_name(call, "");
        code.update(call, |data| {
            (data.ty, data.flags) = (Type::Void, Flags::NONE);
            data.metadata.retain(|kind, _| kind == "prof");
            forget(&mut data.site_mut().attrs);
        });
    }
}

fn drop_parameter(module: &mut Module, id: GlobalId, calls: &[(GlobalId, Inst)], index: usize) {
    let forget = |attrs: &mut AttrList| {
        if index < attrs.params.len() {
            attrs.params.remove(index);
        }
    };
    let function = module.function_mut(id);
    function.signature.params.remove(index);
    forget(&mut function.attrs);
    body(module, id).remove_param(index as u32);
    for &(caller, call) in calls {
        body(module, caller).update(call, |data| {
            data.operands.remove(index + 1);
            forget(&mut data.site_mut().attrs);
        });
    }
}
