//! `ipsccp`: propagates constants optimistically into parameters and out of results.
//!
//! ```text
//! define internal i8 @f(i8 %x) { ret i8 %x }    =>    define internal i8 @f(i8 %x) { ret i8 3 }
//! %r = call i8 @f(i8 3)                               (%r is 3)
//! ```
//!
//! `sccp`'s solver runs on each function again whenever one of its parameters or callees turns out to vary.
//! What follows within a function is left to `sccp`.

use std::collections::BTreeSet;

use cranelift_entity::SecondaryMap;
use irhound_ir::{Constant, GlobalId, Module, Op, Value};

use super::sccp::{Lattice, Solver, Summaries};
use super::utils::calls;
use crate::analysis::{Code, Preserved};
use crate::pipeline::{ModuleContext, Pass};

const PARAMETER: &str = "use_constant_parameter";
const RESULT: &str = "use_constant_result";

pub(super) fn pass() -> Pass {
    Pass::module("ipsccp", run).with_rules([PARAMETER, RESULT])
}

fn run(cx: &mut ModuleContext) -> Preserved {
    let summaries = solve(cx.module);
    let start = cx.gate.count();
    let mut known = Vec::new();
    for (id, body) in cx.module.bodies().filter(|&(id, _)| calls::is_transparent(cx.module, id)) {
        let code = Code::new(cx.module, body, id);
        let params = body.args().zip(&summaries.params[id]).map(|(arg, lattice)| (PARAMETER, arg, lattice));
        let results =
            body.all_insts().filter_map(|it| Some((RESULT, it.into(), summaries.result(code, it)?)));
        for (rule, value, lattice) in params.chain(results).filter(|it| !body.users(it.1).is_empty()) {
            if let Lattice::Constant(constant) = lattice {
                known.push((rule, id, value, constant));
            }
        }
    }
    for (_, id, value, constant) in known.into_iter().take_while(|(rule, ..)| cx.gate.allows(rule)) {
        if let Some(body) = cx.module[id].body_mut() {
            let constant = body.constant(constant.clone());
            body.replace_uses(value, constant);
        }
    }
    Preserved::CFG.if_changed(cx.gate.count() > start)
}

fn solve(module: &Module) -> Summaries {
    let mut summaries = Summaries::default();
    let mut callers = SecondaryMap::<GlobalId, Vec<GlobalId>>::new();
    for (id, _) in module.bodies() {
        summaries.results[id] = calls::is_transparent(module, id).then_some(Lattice::Unseen);
        module[id].for_each_reference(&mut |callee| callers[callee].push(id));
    }
    for id in calls::closed_functions(module).into_keys() {
        summaries.params[id] = vec![Lattice::Unseen; module.function(id).signature.params.len()];
    }
    // Only calls between functions with bodies can teach anything.
    let called = module.bodies().map(|(id, _)| id).filter(|&id| !callers[id].is_empty());
    let mut pending: BTreeSet<_> = called.flat_map(|id| callers[id].iter().copied().chain([id])).collect();
    while let Some((id, body)) = pending.pop_last().and_then(|id| Some((id, module[id].body()?))) {
        let code = Code::new(module, body, id);
        let solver = Solver::solve(code, &summaries);
        let crossing = |value: Value| match solver.lattice(code, value) {
            Lattice::Constant(constant) if !may_cross(module, &constant) => Lattice::Varying,
            lattice => lattice,
        };
        let mut result = Lattice::Unseen;
        let mut passed = Vec::new();
        for inst in body.blocks().filter(|&block| solver.is_live(block)).flat_map(|block| body.insts(block)) {
            if let (Op::Ret, &[value]) = (&body[inst].op, &body[inst].operands[..]) {
                result.meet(crossing(value));
            } else if let Some(callee) = calls::exact_callee(module, body, inst) {
                passed.push((callee, body[inst].args().iter().map(|&arg| crossing(arg)).collect::<Vec<_>>()));
            }
        }
        if summaries.results[id].as_mut().is_some_and(|known| known.meet(result)) {
            pending.extend(&callers[id]);
        }
        for (callee, args) in passed {
            for (known, arg) in summaries.params[callee].iter_mut().zip(args) {
                pending.extend(known.meet(arg).then_some(callee));
            }
        }
    }
    summaries
}

/// The address of data stays where it is. `byval`, `noalias` and `memory` care about the way that it came.
fn may_cross(module: &Module, constant: &Constant) -> bool {
    let mut names_data = false;
    constant.for_each_global(&mut |id| names_data |= module[id].as_function().is_none());
    !names_data && !matches!(constant, Constant::Expr(_))
}
