//! What loop passes share.

use irhound_ir::{
    BinOp, Block, Body, Builder, Constant, Inst, IntPredicate, Intrinsic, MdId, MdNode, Metadata, Module,
    Value,
};

use super::cfg;
use crate::analysis::evolution::{Evolution, ExitTest, Recurrence};
use crate::analysis::predicate::{EQUAL, Predicate};
use crate::apint::ApInt;
use crate::pipeline::LoopContext;

pub const NO_RUNTIME_UNROLLING: &str = "llvm.loop.unroll.runtime.disable";

pub fn evolution<'a>(cx: &'a LoopContext) -> Option<Evolution<'a>> {
    Evolution::new(cx.function.code(), &cx.loops, &cx.dominators, cx.current().id())
}

pub fn instructions(body: &Body, blocks: &[Block]) -> Vec<Inst> {
    blocks.iter().flat_map(|&block| body.insts(block)).collect()
}

/// The node of a property such as `llvm.loop.mustprogress` in the loop's metadata.
fn property(module: &Module, body: &Body, latch: Block, name: &str) -> Option<MdId> {
    let is_named = |&node: &MdId| module[node].members().next().and_then(|it| it.as_str()) == Some(name);
    let properties = body[cfg::terminator(body, latch)].metadata.get("llvm.loop")?;
    module[properties].members().filter_map(|it| it.as_node()).find(is_named)
}

pub fn has_property(module: &Module, body: &Body, latch: Block, name: &str) -> bool {
    property(module, body, latch, name).is_some()
}

/// The number that goes with a property such as `llvm.loop.unroll.count`.
pub fn property_value(module: &Module, body: &Body, latch: Block, name: &str) -> Option<u64> {
    module[property(module, body, latch, name)?]
        .members()
        .nth(1)?
        .as_constant()
        .and_then(Constant::as_int)?
        .to_u64()
}

/// Gives the loop metadata of its own, with what it had and one more property.
pub fn add_property(module: &mut Module, body: &mut Body, latch: Block, name: &str) {
    let branch = cfg::terminator(body, latch);
    let property = Metadata::Node(module.add_metadata(MdNode::tuple([Metadata::String(name.into())])));
    let known =
        body[branch].metadata.get("llvm.loop").into_iter().flat_map(|old| module[old].members().skip(1));
    let members: Vec<_> = [Metadata::Null].into_iter().chain(known.cloned()).chain([property]).collect();
    let id = module.add_metadata(MdNode { distinct: true, ..MdNode::tuple(members) });
    module[id].fields[0].value = Metadata::Node(id);
    body.update(branch, |data| data.metadata.set("llvm.loop", id));
}

/// The counter's value in the first iteration, built in the preheader.
pub fn first_value(builder: &mut Builder, counter: &Recurrence) -> Value {
    let preheader = builder.body.block_at(builder.position);
    let start = cfg::incoming(builder.body, counter.phi, preheader);
    let offset = builder.constant(counter.offset.clone());
    builder.binary(BinOp::Add, start, offset)
}

/// How to compute the iteration, counting from 0, in which a [countable](Evolution::is_countable) test fails.
pub struct LastIteration {
    pub test: ExitTest,
    pub known: Option<ApInt>,
    is_start_defined: bool,
}

impl LastIteration {
    pub fn new(evolution: Evolution, test: ExitTest) -> Self {
        let is_start_defined = evolution.code.is_well_defined(test.counter.start);
        Self { known: evolution.exit_iteration(&test), is_start_defined, test }
    }

    /// Builds it in the preheader, in the counter's type.
    pub fn build(&self, builder: &mut Builder) -> Value {
        let ExitTest { counter, stays, bound, .. } = &self.test;
        if let Some(known) = self.known.clone() {
            return builder.constant(known);
        }
        // The start is about to be used more often, and all uses must agree.
        if !self.is_start_defined {
            let frozen = builder.freeze(counter.start);
            let preheader = builder.body.block_at(builder.position);
            let edge = builder.body[counter.phi].blocks.iter().position(|&from| from == preheader);
            builder.body.set_operand(counter.phi, edge.expect("the preheader has an entry"), frozen);
        }
        let first = first_value(builder, counter);
        let ty = builder.body.ty(first);
        let distance_to = |builder: &mut Builder, last| {
            if counter.step.is_negative() && !counter.step.is_one() {
                builder.binary(BinOp::Sub, first, last)
            } else {
                builder.binary(BinOp::Sub, last, first)
            }
        };
        if self.test.walks_to_bound() {
            let furthest = match stays {
                IntPredicate::Ult => Some(Intrinsic::UMax),
                IntPredicate::Slt => Some(Intrinsic::SMax),
                IntPredicate::Ugt => Some(Intrinsic::UMin),
                IntPredicate::Sgt => Some(Intrinsic::SMin),
                _ => None,
            };
            let last = furthest.map_or(*bound, |pick| builder.intrinsic(pick, ty, &[first, *bound]));
            return distance_to(builder, last);
        }
        let distance = distance_to(builder, *bound);
        let stride = builder.constant(counter.step.abs());
        if *stays == IntPredicate::Ne {
            return builder.binary(BinOp::UDiv, distance, stride);
        }
        let room = if stays.accepts(EQUAL) { distance } else { builder.binary_imm(BinOp::Add, distance, -1) };
        let steps = builder.binary(BinOp::UDiv, room, stride);
        let count = builder.binary_imm(BinOp::Add, steps, 1);
        let zero = builder.int(ty, 0);
        let goes_on = builder.icmp(*stays, first, *bound);
        builder.select(goes_on, count, zero)
    }
}
