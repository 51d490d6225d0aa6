//! Holds passes to the weights of branches.
//!
//! Each branch gets as its weights exactly how often some runs took each edge. A pass may have to estimate new ones,
//! but the same runs of its output must never take an edge that it has left with a weight of zero.

use irhound_ir::{Block, Body, Constant, InstData, MdNode, Metadata, Module, Op, Type};
use irhound_oracle::{Counts, Refinement};

use super::{TOOL, Training, program};
use crate::model::verdict::{Breakdown, Compiled, Failure, Verdict};
use crate::subject::builtin::Workshop;

const TAG: &str = "branch_weights";

pub(super) fn check(
    workshop: &mut Workshop,
    source: &Module,
    training: &Training,
    passes: &str,
) -> Compiled<()> {
    workshop.begin(TOOL);
    let weighted = with_weights(source, &training.count(source));
    let optimized = workshop.rehearse(&weighted, passes)?;
    check_shapes(&optimized)?;

    workshop.begin(TOOL);
    // Where a run is undefined or has a choice, the output may rightly go another way.
    let before = program(source);
    let after = program(&optimized);
    let repeatable = training.0.iter().filter(|(entry, input)| {
        before.behaviour(entry, input).is_ok_and(|behaviour| {
            let is_exact = |(refinement, is_exact)| is_exact && matches!(refinement, Refinement::Refines);
            !behaviour.calls_outside()
                && is_exact(before.refines_exactly(entry, &behaviour))
                && is_exact(after.refines_exactly(entry, &behaviour))
        })
    });
    let counts = Training(repeatable.cloned().collect()).count(&optimized);
    for (function, body) in optimized.bodies() {
        for (block, branch) in body.blocks().filter_map(|block| Some((block, body.terminator(block)?))) {
            let Some(weights) = stated(&optimized, &body[branch]).filter(|_| is_choice(&body[branch])) else {
                continue;
            };
            let edges = || body[branch].blocks.iter().zip(&weights);
            let is_ruled_out = |target: Block| edges().all(|(&to, &weight)| to != target || weight == 0);
            if edges().any(|(&to, _)| counts.edges.contains_key(&(function, block, to)) && is_ruled_out(to)) {
                let line = optimized.display_inst(function, branch);
                return Err(wrong("an edge with a weight of zero is taken", &line, &weights));
            }
        }
    }
    Ok(())
}

/// Requires one weight for each edge, as LLVM's verifier does.
pub(super) fn check_shapes(module: &Module) -> Compiled<()> {
    for (function, body) in module.bodies() {
        for inst in body.all_insts() {
            let data = &body[inst];
            let Some(weights) = stated(module, data) else { continue };
            let fits = match data.op {
                Op::Select => weights.len() == 2,
                Op::Call | Op::Intrinsic(_) => weights.len() == 1,
                Op::Invoke => matches!(weights.len(), 1 | 2),
                _ => weights.len() == data.blocks.len(),
            };
            if !fits {
                let line = module.display_inst(function, inst);
                return Err(wrong("an instruction has the wrong number of weights", &line, &weights));
            }
        }
    }
    Ok(())
}

/// Which pass it was is for blame to find out.
fn wrong(headline: &str, line: &str, weights: &[u64]) -> Breakdown {
    Failure::new(Verdict::Invalid, headline, format!("{headline}\n{line}\nhas the weights {weights:?}"), None)
        .into()
}

fn is_choice(data: &InstData) -> bool {
    matches!(data.op, Op::CondBr | Op::Switch)
}

fn stated(module: &Module, data: &InstData) -> Option<Vec<u64>> {
    let mut members = module[data.metadata.get("prof")?].members();
    let is_weights = members.next()?.as_str() == Some(TAG);
    is_weights.then(|| members.filter_map(|member| member.as_constant()?.as_int()?.to_u64()).collect())
}

fn with_weights(source: &Module, counts: &Counts) -> Module {
    let mut module = source.clone();
    for (function, body) in source.bodies() {
        let mut weighted = Body::clone(body);
        for inst in body.all_insts() {
            weighted.metadata_mut(inst).retain(|kind, _| kind != "prof");
            let block = body.block_of(inst);
            if is_choice(&body[inst]) && counts.blocks.contains_key(&(function, block)) {
                let weights = body[inst].blocks.iter().map(|&target| {
                    let count = counts.edges.get(&(function, block, target)).copied().unwrap_or(0);
                    Metadata::Constant(Constant::int(Type::I32, count.into()))
                });
                let node = MdNode::tuple([Metadata::String(TAG.into())].into_iter().chain(weights));
                weighted.metadata_mut(inst).set("prof", module.add_metadata(node));
            }
        }
        module.put_body(function, Box::new(weighted));
    }
    module
}
