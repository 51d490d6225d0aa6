//! `instcombine`: applies the peephole rules until none fits, and erases what they leave dead.
//!
//! ```text
//! %a = mul i8 %x, 4
//! %b = shl i8 %a, 1    =>    %b = shl i8 %x, 3
//! ```
//!
//! The rules only describe a change. This driver asks the gate, makes it, and revisits the neighbours.

use cranelift_entity::{EntityRef, SecondaryMap};
use irhound_ir::{Body, Inst};

use super::dce::ERASE_DEAD;
use super::peephole::{self, Rewrite};
use crate::analysis::{DomTree, Preserved, effects, tables};
use crate::debug_info;
use crate::pipeline::{FunctionContext, Pass};

pub(super) fn pass() -> Pass {
    Pass::function("instcombine", run)
        .with_parameters(&["max-iterations=", "no-verify-fixpoint", "no-use-loop-info"])
        .with_rules(peephole::all_names().chain([ERASE_DEAD]))
}

struct Worklist {
    stack: Vec<Inst>,
    is_listed: SecondaryMap<Inst, bool>,
}

impl Worklist {
    fn for_body(body: &Body) -> Self {
        Self { stack: Vec::with_capacity(body.inst_count()), is_listed: tables::by_inst(body) }
    }

    fn push(&mut self, inst: Inst) {
        if !std::mem::replace(&mut self.is_listed[inst], true) {
            self.stack.push(inst);
        }
    }

    fn pop(&mut self) -> Option<Inst> {
        self.stack.pop().inspect(|&inst| self.is_listed[inst] = false)
    }

    /// Operands that lose a use may die, or be left with a single user that can now absorb them.
    fn push_operands(&mut self, body: &Body, inst: Inst) {
        for def in body[inst].operands.iter().filter_map(|operand| operand.as_inst()) {
            if let users @ ([_] | [_, _]) = body.users(def) {
                for &user in users.iter() {
                    self.push(user);
                }
            }
            self.push(def);
        }
    }
}

fn run(cx: &mut FunctionContext) -> Preserved {
    let dominators = cx.analysis::<DomTree>();
    let start = cx.gate.count();
    let mut edges_moved = false;
    // A round revisits the neighbours of each change, so a second one seldom finds anything.
    for _ in 0..cx.parameters.number("max-iterations").unwrap_or(1) {
        let before = cx.gate.count();
        edges_moved |= round(cx, &dominators);
        if cx.gate.count() == before {
            break;
        }
    }
    if edges_moved { Preserved::NONE } else { Preserved::CFG }.if_changed(cx.gate.count() > start)
}

/// Gives whether some branch had its edges exchanged, which leaves the dominators as they are.
fn round(cx: &mut FunctionContext, dominators: &DomTree) -> bool {
    let mut worklist = Worklist::for_body(cx.body);
    for &block in dominators.reverse_postorder().iter().rev() {
        for inst in cx.body.insts_reversed(block) {
            worklist.push(inst);
        }
    }
    let mut edges_moved = false;
    while let Some(inst) = worklist.pop() {
        // Unreachable code may use its own result, which would send rules in circles.
        if !cx.body.has_inst(inst) || !dominators.is_reachable(cx.body.block_of(inst)) {
            continue;
        }
        let found = if effects::is_dead(cx.module, cx.body, inst) {
            Some((ERASE_DEAD, Rewrite::Erase))
        } else {
            peephole::combine(cx, dominators, inst)
        };
        let Some((rule, rewrite)) = found else { continue };
        if !cx.gate.allows(rule) {
            break;
        }
        edges_moved |= matches!(rewrite, Rewrite::InvertBranch(_));
        for &user in cx.body.users(inst).iter() {
            worklist.push(user);
        }
        worklist.push(inst);
        worklist.push_operands(cx.body, inst);
        let first_new = cx.body.inst_capacity();
        if matches!(rewrite, Rewrite::Erase) {
            debug_info::salvage(&cx.module.layout, cx.body, inst);
        }
        rewrite.apply(cx.module, cx.body, inst);
        for index in (first_new..cx.body.inst_capacity()).rev() {
            worklist.push(Inst::new(index));
        }
    }
    edges_moved
}
