//! Runs a group of loop passes in waves, from the innermost loops out.
//!
//! The loops of a wave share no block, so a change to one leaves what is known of the others true. Loops and
//! dominators are computed again once for each pass and wave, which keeps the time linear in the number of loops.

use std::rc::Rc;
use std::sync::LazyLock;

use cranelift_entity::SecondaryMap;
use irhound_ir::{Block, GlobalId};
use rustc_hash::FxHashSet;

use super::{Run, Stop, Unit};
use crate::analysis::{Analysis, DomTree, LoopId, LoopInfo, Preserved};
use crate::pipeline::registry::BUILTIN;
use crate::pipeline::tree::{Invocation, Step};
use crate::pipeline::{FunctionContext, LoopContext, Parameters};

/// The passes that give loops the form that loop passes expect.
static FORM: LazyLock<Vec<Invocation>> = LazyLock::new(|| {
    let passes = ["loop-simplify", "lcssa"].into_iter().filter_map(|name| BUILTIN.get(name));
    passes.map(|pass| Invocation { pass: pass.clone(), parameters: Parameters::default() }).collect()
});

/// One pass's turn on one loop.
pub(super) struct Visit {
    loops: Rc<LoopInfo>,
    dominators: Rc<DomTree>,
    current: LoopId,
    header: Block,
    new_loops: Vec<Block>,
}

impl Visit {
    pub fn run(
        &mut self,
        function: FunctionContext,
        pass: impl FnOnce(&mut LoopContext) -> Preserved,
    ) -> Preserved {
        let (loops, dominators) = (self.loops.clone(), self.dominators.clone());
        let Self { header, current, .. } = *self;
        let mut context = LoopContext { function, loops, dominators, header, new_loops: Vec::new(), current };
        let preserved = pass(&mut context);
        (self.header, self.new_loops) = (context.header, context.new_loops);
        preserved
    }
}

impl Run<'_> {
    pub(super) fn loops(&mut self, steps: &[Step], function: GlobalId) -> Result<(), Stop> {
        if self.analysis::<LoopInfo>(function).outermost_first().next().is_none() {
            return Ok(());
        }
        self.put_loops_in_form(function)?;
        let loops = self.analysis::<LoopInfo>(function);
        let mut pending =
            loops.outermost_first().filter(|(_, it)| !it.is_too_tall()).map(|(_, it)| it.header()).collect();
        loop {
            let mut wave = next_wave(&self.analysis(function), &mut pending);
            if wave.is_empty() {
                return Ok(());
            }
            for step in steps {
                let Step::Pass(invocation) = step else { unreachable!("no group is smaller than a loop") };
                pending.extend(self.wave(invocation, function, &mut wave)?);
            }
        }
    }

    /// Runs one pass on the loops with these headers, and returns the headers of new loops.
    fn wave(
        &mut self,
        invocation: &Invocation,
        function: GlobalId,
        headers: &mut [Block],
    ) -> Result<Vec<Block>, Stop> {
        let (loops, dominators) = (self.analysis::<LoopInfo>(function), self.analysis::<DomTree>(function));
        let mut new_loops = Vec::new();
        let mut is_out_of_form = false;
        for header in headers {
            let body = self.module[function].body().expect("a loop pass leaves its function defined");
            let is_ready = |&id: &LoopId| body.has_block(*header) && loops.is_simplified(body, id);
            let Some(current) = loops.with_header(*header).filter(is_ready) else { continue };
            let (loops, dominators) = (loops.clone(), dominators.clone());
            let mut visit = Visit { loops, dominators, current, header: *header, new_loops: Vec::new() };
            is_out_of_form |=
                self.execute(invocation, &mut Unit::Loop { function, visit: &mut visit })?.changed_edges();
            *header = visit.header;
            new_loops.extend(visit.new_loops);
        }
        if is_out_of_form {
            self.put_loops_in_form(function)?;
        }
        Ok(new_loops)
    }

    fn put_loops_in_form(&mut self, function: GlobalId) -> Result<(), Stop> {
        for invocation in &*FORM {
            _ = self.execute(invocation, &mut Unit::Function(function))?;
        }
        Ok(())
    }

    fn analysis<A: Analysis>(&mut self, function: GlobalId) -> Rc<A> {
        self.analyses.of(function).get(self.module[function].body().expect("the function is defined"))
    }
}

/// Takes out the pending loops that hold no other pending loop, and gives their headers in program order.
fn next_wave(loops: &LoopInfo, pending: &mut FxHashSet<Block>) -> Vec<Block> {
    let mut must_wait = SecondaryMap::<LoopId, bool>::new();
    let mut wave = Vec::new();
    for (id, it) in loops.outermost_first().rev() {
        let is_ready = !must_wait[id] && pending.remove(&it.header());
        wave.extend(is_ready.then_some(it.header()));
        if let Some(parent) = it.parent().filter(|_| is_ready || must_wait[id]) {
            must_wait[parent] = true;
        }
    }
    wave.reverse();
    wave
}
