//! Faulty versions of the instrumenting passes. Most run the real pass, and then spoil what it added.

mod sanitizers;

use std::collections::HashSet;

use irhound::compiler::analysis::Preserved;
use irhound::compiler::pipeline::{ModuleContext, Pass, Registry, RunOptions};
use irhound::ir::{Body, CastOp, Inst, IntPredicate, Module, Op};

/// It is given the name of the real pass.
type Mistake = fn(&mut ModuleContext, &str);

/// Each fault, the pass whose place it takes, and what it does instead.
pub const MISTAKES: [(&str, &str, Mistake); 18] = [
    ("last-byte-refused", "bounds-checking", |cx, pass| {
        recompare(cx, pass, IntPredicate::Ugt, IntPredicate::Uge)
    }),
    ("signed-offset", "bounds-checking", |cx, pass| {
        recompare(cx, pass, IntPredicate::Ugt, IntPredicate::Sgt)
    }),
    ("one-byte-of-grace", "asan", |cx, pass| recompare(cx, pass, IntPredicate::Sge, IntPredicate::Sgt)),
    ("stale-redzones", "asan", |cx, pass| spoil(cx, pass, leave_poison_behind)),
    ("anonymous-reports", "asan", |cx, pass| {
        spoil(cx, pass, |body, inst| body.update(inst, |it| it.location = None))
    }),
    ("kept-promises", "sancov", keep_attributes),
    ("functions-only", "rewrite-symbols", rename_functions),
    ("unsigned-shadow", "msan", |cx, pass| spoil(cx, pass, sanitizers::extend_shadow_with_zeros)),
    ("unchecked-use", "msan", |cx, pass| spoil(cx, pass, sanitizers::skip_check)),
    ("stale-shadow", "msan", |cx, pass| spoil(cx, pass, sanitizers::keep_old_shadow)),
    ("lost-origin", "msan", |cx, _| spoil(cx, "msan<track-origins=1>", sanitizers::forget_origin)),
    ("silent-write", "tsan", |cx, pass| {
        spoil_calls(cx, pass, "__tsan_write2", |body, call| body.erase(call))
    }),
    ("lost-return", "tsan", |cx, pass| {
        spoil_calls(cx, pass, "__tsan_func_exit", |body, call| body.erase(call))
    }),
    ("overordered", "tsan", |cx, pass| spoil_calls(cx, pass, "__tsan_atomic", sanitizers::order_totally)),
    ("one-sided-union", "dfsan", |cx, pass| spoil(cx, pass, sanitizers::drop_second_label)),
    ("sticky-label", "dfsan", |cx, pass| spoil(cx, pass, sanitizers::keep_old_label)),
    ("first-line-only", "esan", |cx, _| spoil_calls(cx, "esan<working-set>", "N", sanitizers::shorten_range)),
    ("double-count", "esan", |cx, pass| spoil(cx, pass, sanitizers::count_twice)),
];

pub fn pass(name: &'static str, mistake: Mistake) -> Pass {
    Pass::module(name, move |cx| {
        if !cx.gate.allows(name) {
            return Preserved::ALL;
        }
        mistake(cx, name);
        Preserved::NONE
    })
}

fn run_real(module: &mut Module, pass: &str) {
    Registry::builtin().parse(pass).unwrap().run(module, &RunOptions::default()).unwrap();
}

/// Applies `change` to each instruction that the real pass adds to a function.
fn spoil(cx: &mut ModuleContext, pass: &str, change: impl Fn(&mut Body, Inst)) {
    let old: Vec<(_, HashSet<_>)> =
        cx.module.bodies().map(|(id, body)| (id, body.all_insts().collect())).collect();
    run_real(cx.module, pass);
    for (id, old) in old {
        let body = cx.module[id].body_mut().unwrap();
        let added: Vec<_> = body.all_insts().filter(|inst| !old.contains(inst)).collect();
        for inst in added {
            change(body, inst);
        }
    }
}

/// Applies `change` to each call of a function whose name holds `part`, once the real pass has run.
fn spoil_calls(cx: &mut ModuleContext, pass: &str, part: &str, change: impl Fn(&mut Body, Inst)) {
    run_real(cx.module, pass);
    let is_wanted = |name: &str| name.starts_with("__") && name.contains(part);
    let callees: HashSet<_> =
        cx.module.globals().filter(|(_, it)| is_wanted(it.name())).map(|(id, _)| id).collect();
    for body in cx.module.globals_mut().filter_map(|(_, global)| global.body_mut()) {
        let calls =
            body.all_insts().filter(|&inst| body.direct_callee(inst).is_some_and(|it| callees.contains(&it)));
        for call in calls.collect::<Vec<_>>() {
            change(body, call);
        }
    }
}

fn recompare(cx: &mut ModuleContext, pass: &str, right: IntPredicate, wrong: IntPredicate) {
    spoil(cx, pass, |body, inst| {
        if body[inst].op == Op::ICmp(right) {
            body.update(inst, |comparison| comparison.op = Op::ICmp(wrong));
        }
    });
}

/// Never clears the shadow, so that later frames meet the redzones of earlier ones.
fn leave_poison_behind(body: &mut Body, inst: Inst) {
    let is_clearing = matches!(body[inst].op, Op::Store(_))
        && body.as_int(body[inst].operands[0]).is_some_and(|value| value.is_zero())
        && body.def(body[inst].operands[1]).is_some_and(|address| address.op == Op::Cast(CastOp::IntToPtr));
    if is_clearing {
        body.erase(inst);
    }
}

/// A function that now calls the runtime still claims to touch no memory.
fn keep_attributes(cx: &mut ModuleContext, pass: &str) {
    let before: Vec<_> = cx.module.functions().map(|(id, function)| (id, function.attrs.clone())).collect();
    run_real(cx.module, pass);
    for (id, attrs) in before {
        cx.module.function_mut(id).attrs = attrs;
    }
}

/// Forgets variables, and that a new name may be taken.
fn rename_functions(cx: &mut ModuleContext, _: &str) {
    let functions = cx.module.functions().map(|(id, _)| id);
    let renamings: Vec<_> =
        functions.filter_map(|id| Some((id, cx.symbol_map.new_name(&cx.module[id])?))).collect();
    for (id, name) in renamings {
        cx.module.rename(id, name);
    }
}
