//! `simplifycfg`: removes, merges and bypasses blocks, and turns small branches into selects.
//!
//! ```text
//!   br i1 %c, label %then, label %join
//! then:                                           %y = add i8 %x, 1
//!   %y = add i8 %x, 1                       =>    %r = select i1 %c, i8 %y, i8 %x
//!   br label %join
//! join:
//!   %r = phi i8 [ %y, %then ], [ %x, %entry ]
//! ```
//!
//! Each rule looks at one reachable block. Rounds of all rules on all blocks repeat until none applies.

mod blocks;
mod branches;
mod speculate;
mod switches;

use std::collections::BTreeSet;

use cranelift_entity::SecondaryMap;
use irhound_ir::{Block, Body, Inst, Module, Op};

use super::dce::{self, ERASE_DEAD};
use super::utils::cfg;
use crate::analysis::{Code, Preserved, tables};
use crate::pipeline::{FunctionContext, Pass};

pub(super) const UNREACHABLE: &str = "erase_unreachable";

/// Answers `Some` if it changed the function, after asking [`Cleaner::permit`].
type Rule = fn(&mut Cleaner, Block) -> Option<()>;

/// It reads every instruction, which is worth doing only once.
const FIRST_RULES: &[(&str, Rule)] = named_rules![blocks::cut_after_undefined];

/// By the terminator of the block.
const JUMP_RULES: &[(&str, Rule)] =
    named_rules![branches::avoid_unreachable, blocks::merge_with_successor, blocks::bypass_empty_block];
const BRANCH_RULES: &[(&str, Rule)] = named_rules![
    branches::fold_known_branch,
    branches::fold_same_targets,
    branches::avoid_unreachable,
    switches::gather_cases,
    blocks::thread_known_phi,
    speculate::hoist_common_start,
    speculate::branch_to_select,
    speculate::merge_conditions,
];
/// What is left of them under `no-simplify-cond-branch`.
const TRIVIAL_BRANCH_RULES: &[(&str, Rule)] =
    named_rules![branches::fold_known_branch, branches::fold_same_targets, branches::avoid_unreachable];
const SWITCH_RULES: &[(&str, Rule)] = named_rules![
    branches::fold_known_branch,
    branches::fold_same_targets,
    branches::avoid_unreachable,
    branches::drop_default_cases,
    branches::drop_impossible_cases,
    branches::switch_to_branch,
    switches::switch_to_range_test,
    switches::gather_cases,
    switches::switch_to_lookup,
    blocks::thread_known_phi,
];

/// LLVM's names. What this pass never does can only be switched off.
const PARAMETERS: &[&str] = &[
    "bonus-inst-threshold=",
    "switch-range-to-icmp",
    "switch-to-lookup",
    "keep-loops",
    "hoist-common-insts",
    "speculate-blocks",
    "simplify-cond-branch",
    "no-forward-switch-cond",
    "no-switch-to-arithmetic",
    "no-hoist-loads-stores-with-cond-faulting",
    "no-sink-common-insts",
    "no-speculate-unpredictables",
];

pub(super) fn pass() -> Pass {
    let tables = [FIRST_RULES, JUMP_RULES, BRANCH_RULES, SWITCH_RULES];
    let names: BTreeSet<_> = tables.into_iter().flatten().map(|(name, _)| *name).collect();
    let rules = names.into_iter().chain([UNREACHABLE, ERASE_DEAD]);
    Pass::function("simplifycfg", run).with_rules(rules).with_parameters(PARAMETERS)
}

fn run(cx: &mut FunctionContext) -> Preserved {
    let start = cx.gate.count();
    loop {
        let round = cx.gate.count();
        let Survey { postorder, cycle_entries } = Survey::of(cx.body);
        erase_unreachable(cx, &postorder);
        let mut cleaner = Cleaner { cx, cycle_entries, rule: "", orphans: Vec::new() };
        let first_rules = if round == start { FIRST_RULES } else { &[] };
        for &block in postorder.iter().rev() {
            cleaner.clean(block, first_rules);
        }
        let orphans = cleaner.orphans;
        dce::erase_dead(cx, orphans);
        if cx.gate.count() == round {
            return Preserved::NONE.if_changed(round > start);
        }
    }
}

struct Survey {
    postorder: Vec<Block>,
    /// The targets of the edges that close cycles.
    cycle_entries: SecondaryMap<Block, bool>,
}

impl Survey {
    fn of(body: &Body) -> Self {
        #[derive(Clone, Copy, Default, PartialEq)]
        enum State {
            #[default]
            Unseen,
            Open,
            Done,
        }
        let mut states = tables::by_block(body);
        let mut survey = Self {
            postorder: Vec::with_capacity(body.block_capacity()),
            cycle_entries: tables::by_block(body),
        };
        states[body.entry()] = State::Open;
        let mut path = vec![(body.entry(), body.successors(body.entry()).iter())];
        while let Some((block, successors)) = path.last_mut() {
            match successors.next_back().map(|&next| (next, states[next])) {
                Some((next, State::Unseen)) => {
                    states[next] = State::Open;
                    path.push((next, body.successors(next).iter()));
                }
                Some((next, state)) => survey.cycle_entries[next] |= state == State::Open,
                None => {
                    states[*block] = State::Done;
                    survey.postorder.push(*block);
                    path.pop();
                }
            }
        }
        survey
    }
}

pub(super) fn erase_unreachable(cx: &mut FunctionContext, reachable: &[Block]) {
    let body = &mut *cx.body;
    if body.blocks().count() == reachable.len() {
        return;
    }
    let mut is_reachable = tables::by_block(body);
    for &block in reachable.iter() {
        is_reachable[block] = true;
    }
    // A block that a `blockaddress` names has to stay, but can be emptied.
    let is_stub = |block| body.is_address_taken(block) && is_dead_end(body, block);
    let dead: Vec<_> = body.blocks().filter(|&block| !is_reachable[block] && !is_stub(block)).collect();
    if dead.is_empty() || !cx.gate.allows(UNREACHABLE) {
        return;
    }
    for first in dead.iter().filter_map(|&block| body.first_inst(block)).collect::<Vec<_>>() {
        cfg::cut_off(body, first);
    }
    for block in dead {
        if !body.is_address_taken(block) {
            body.erase_block(block);
        }
    }
}

/// Whether the block holds nothing but `unreachable`.
fn is_dead_end(body: &Body, block: Block) -> bool {
    body.first_inst(block).is_some_and(|inst| body[inst].op == Op::Unreachable)
}

struct Cleaner<'a, 'cx> {
    cx: &'a mut FunctionContext<'cx>,
    cycle_entries: SecondaryMap<Block, bool>,
    rule: &'static str,
    /// Instructions that have lost a use.
    orphans: Vec<Inst>,
}

impl Cleaner<'_, '_> {
    fn clean(&mut self, block: Block, mut first_rules: &[(&'static str, Rule)]) {
        let is_live = |body: &Body| {
            body.has_block(block) && (block == body.entry() || body.predecessors(block).len() > 0)
        };
        while is_live(self.cx.body) {
            let rules = match self.body()[cfg::terminator(self.body(), block)].op {
                Op::Br => JUMP_RULES,
                Op::CondBr if self.is_on("simplify-cond-branch") => BRANCH_RULES,
                Op::CondBr => TRIVIAL_BRANCH_RULES,
                Op::Switch => SWITCH_RULES,
                _ => &[],
            };
            let applied = std::mem::take(&mut first_rules).iter().chain(rules).any(|(name, rule)| {
                self.rule = name;
                rule(self, block).is_some()
            });
            if !applied {
                break;
            }
        }
    }

    /// For a switch that is on unless the pipeline says otherwise.
    fn is_on(&self, switch: &str) -> bool {
        self.cx.parameters.switch(switch) != Some(false)
    }

    fn body(&self) -> &Body {
        self.cx.body
    }

    fn code(&self) -> Code<'_> {
        self.cx.code()
    }

    /// Asks the gate for the current rule, and if it agrees hands out the body to change.
    fn permit(&mut self) -> Option<&mut Body> {
        self.cx.gate.allows(self.rule).then_some(self.cx.body)
    }

    /// The same for a rule that must also see to debug information or weights.
    fn permit_with_module(&mut self) -> Option<(&mut Module, &mut Body)> {
        self.cx.gate.allows(self.rule).then_some((self.cx.module, self.cx.body))
    }

    /// Replaces the terminator of `block` as [`cfg::keep_only_edge`] does, if the gate agrees.
    fn jump(&mut self, block: Block, target: Option<Block>) -> Option<()> {
        let condition = self.body()[cfg::terminator(self.body(), block)].operands.first().copied();
        cfg::keep_only_edge(self.permit()?, block, target);
        self.orphans.extend(condition.and_then(|condition| condition.as_inst()));
        Some(())
    }
}
