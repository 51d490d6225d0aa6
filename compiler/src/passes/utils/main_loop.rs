//! The frame around a main loop, which does several iterations at a time and leaves the rest to the original.
//!
//! ```text
//! preheader -> setup -> main loop -> middle -> exit
//!     \                                \        ^
//!      `--------------------------------> resume -> original loop
//! ```

use irhound_ir::{BinOp, Block, Body, Builder, Inst, IntPredicate, Module, Value};

use super::cfg;
use super::loops::LastIteration;
use crate::analysis::evolution::Evolution;
use crate::profile::weights::Rounds;

/// The counter's type must hold the factor.
const MIN_COUNTER_BITS: u32 = 8;
pub const MAX_FACTOR: u32 = 64;

/// A loop that a counted test at its latch can end.
pub struct Counted {
    pub preheader: Block,
    pub header: Block,
    pub latch: Block,
    /// Where the latch leaves to.
    pub exit: Block,
    pub last: LastIteration,
}

pub struct MainLoop<'a> {
    original: &'a Counted,
    factor: u32,
    /// The iteration in which the original loop would end.
    last: Value,
    /// The main loop's preheader, which still lacks its terminator.
    pub setup: Block,
    resume: Block,
}

impl Counted {
    pub fn of(evolution: Evolution) -> Option<Self> {
        let Evolution { code, preheader, latch, .. } = evolution;
        let test = evolution.latch_test().filter(|it| code.width_of(it.bound) >= MIN_COUNTER_BITS)?;
        let header = evolution.loops[evolution.id].header();
        let exit = *code.body.successors(latch).iter().find(|&&to| to != header)?;
        Some(Self { preheader, header, latch, exit, last: LastIteration::new(evolution, test) })
    }

    /// The number of iterations, if it is a constant.
    pub fn trips(&self) -> Option<u64> {
        self.last.known.as_ref()?.to_u64()?.checked_add(1)
    }

    /// Divides the iterations that the latch's weights count between a finished main loop and the original.
    pub fn share_weights(
        &self,
        module: &mut Module,
        body: &mut Body,
        (header, latch): (Block, Block),
        factor: u32,
    ) {
        let test = cfg::terminator(body, self.latch);
        if let Some(rounds) = Rounds::of(module, &body[test], self.exit) {
            rounds.in_steps_of(factor.into()).apply(module, body, cfg::terminator(body, latch), header);
            rounds.remainder_of(factor.into()).apply(module, body, test, self.header);
        }
    }

    /// Enters a main loop if there are `factor` iterations, a power of two, and if the condition that
    /// `is_safe` may build from the last iteration's number holds.
    pub fn open(
        &self,
        body: &mut Body,
        factor: u32,
        is_safe: impl FnOnce(&mut Builder, Value) -> Option<Value>,
    ) -> MainLoop<'_> {
        let jump = cfg::terminator(body, self.preheader);
        let name = |suffix| cfg::derived_name(body.block_name(self.header), suffix);
        let [setup, resume] = ["setup", "resume"].map(name);
        let setup = body.add_block_after(self.preheader, setup);
        let resume = body.add_block_after(setup, resume);
        let mut builder = body.before(jump);
        let mut last = self.last.build(&mut builder);
        // The original loop may leave by another way before it tests a poison bound.
        if !last.is_const() {
            last = builder.freeze(last);
        }
        let mut enters = builder.icmp_imm(IntPredicate::Uge, last, (factor - 1).into());
        if let Some(safe) = is_safe(&mut builder, last) {
            enters = builder.binary(BinOp::And, enters, safe);
        }
        builder.cond_br(enters, setup, resume);
        body.erase(jump);
        MainLoop { original: self, factor, last, setup, resume }
    }
}

impl MainLoop<'_> {
    /// Connects a main loop from `header` to `latch`, which lacks its terminator.
    ///
    /// `counter` is its phi for the original's counter. `result` gives what a value of the original loop was
    /// in the last iteration that the main loop did.
    pub fn close(
        self,
        body: &mut Body,
        (header, latch): (Block, Block),
        counter: Value,
        mut result: impl FnMut(&mut Builder, Value) -> Value,
    ) {
        let Self { original, setup, resume, .. } = self;
        let middle =
            body.add_block_after(latch, cfg::derived_name(body.block_name(original.header), "middle"));
        let mut builder = body.at_end(setup);
        // This wraps to zero for the longest loop, and so does the count that is compared with it.
        let trips = builder.binary_imm(BinOp::Add, self.last, 1);
        let covered = builder.binary_imm(BinOp::And, trips, -i128::from(self.factor));
        let is_done = self.test(body, (header, latch), counter, covered);
        body.at_end(setup).br(header);
        body.at_end(latch).cond_br(is_done, middle, header);

        let mut finals = |body: &mut Body, block| -> Vec<(Inst, Value)> {
            let leaving: Vec<_> =
                body.phis(block).map(|phi| (phi, cfg::incoming(body, phi, original.latch))).collect();
            leaving.into_iter().map(|(phi, value)| (phi, result(&mut body.at_end(middle), value))).collect()
        };
        for (phi, value) in finals(body, original.exit) {
            body.add_incoming(phi, middle, value);
        }
        for (phi, value) in finals(body, original.header) {
            let merged = body.add_phi(resume, body.ty(phi));
            let start = cfg::incoming(body, phi, original.preheader);
            body.add_incoming(merged, original.preheader, start);
            body.add_incoming(merged, middle, value);
            body.add_incoming(phi, resume, merged.into());
        }
        body.remove_incoming(original.header, original.preheader);
        body.at_end(resume).br(original.header);
        let mut builder = body.at_end(middle);
        let is_all = builder.icmp(IntPredicate::Eq, covered, trips);
        builder.cond_br(is_all, original.exit, resume);
    }

    /// Whether the main loop has done `covered` iterations of the original.
    fn test(
        &self,
        body: &mut Body,
        (header, latch): (Block, Block),
        counter: Value,
        covered: Value,
    ) -> Value {
        let original = &self.original.last.test.counter;
        let ty = body.ty(covered);
        // An odd step comes to each value only once, so that the counter itself can tell.
        if original.step.bit(0) {
            let start = cfg::incoming(body, original.phi, self.original.preheader);
            let step = body.constant(original.step.clone());
            let mut builder = body.at_end(self.setup);
            let travelled = builder.binary(BinOp::Mul, covered, step);
            let end = builder.binary(BinOp::Add, start, travelled);
            let stride = builder.binary_imm(BinOp::Mul, step, self.factor.into());
            let next = body.at_end(latch).binary(BinOp::Add, counter, stride);
            return body.at_end(latch).icmp(IntPredicate::Eq, next, end);
        }
        let left = body.add_phi(header, ty);
        let next = body.at_end(latch).binary_imm(BinOp::Sub, left.into(), self.factor.into());
        body.add_incoming(left, self.setup, covered);
        body.add_incoming(left, latch, next);
        body.at_end(latch).icmp_imm(IntPredicate::Eq, next, 0)
    }
}
