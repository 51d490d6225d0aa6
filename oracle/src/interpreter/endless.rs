//! Proves that a run never ends, by seeing it come back to a state that it has been in.

use irhound_ir::{Block, Body, Module};
use rustc_hash::FxHashSet;

use super::Interpreter;
use crate::memory::Arena;
use crate::stop::{Halt, Result, UbKind, undefined};
use crate::value::lane::Cell;

/// The steps before the first probe. Each later one waits twice as long.
pub(super) const FIRST_PROBE: u64 = 1 << 12;
/// A probe slows a run down, so it lasts for a quarter of the steps so far, and for no more than this.
const LONGEST_PROBE: u64 = 1 << 18;

/// A state that a run has been in, just after a jump.
pub(super) struct Probe {
    /// The step count at which the probe is given up.
    deadline: u64,
    position: (usize, u64, usize),
    contacts: u64,
    stack_height: usize,
    registers: Vec<Cell>,
    /// Copied only once all the rest has come round.
    memory: Option<Arena>,
    /// The instructions of this call that jumps have led to since.
    visited: FxHashSet<u32>,
}

impl Interpreter<'_, '_> {
    fn position(&self) -> (usize, u64, usize) {
        (self.frames.len(), self.frame().started, self.frame().step)
    }

    fn own_registers(&self) -> &[Cell] {
        let frame = self.frame();
        &self.state.registers[frame.base..][..frame.code.registers.len()]
    }

    fn end_probe(&mut self) {
        self.probe = None;
        self.next_probe = self.steps.saturating_mul(2);
    }

    /// Called whenever the steps have passed `next_probe`, which is at every jump while a probe lasts.
    #[cold]
    pub(super) fn probe_for_repetition(&mut self) -> Result<()> {
        self.next_probe = self.steps;
        let deadline =
            self.probe.as_ref().map_or(self.steps + (self.steps / 4).min(LONGEST_PROBE), |it| it.deadline);
        // The loop may be in a caller of the function that the probe began in.
        let Some(mut probe) = self.probe.take().filter(|probe| probe.position.0 <= self.frames.len()) else {
            self.probe = Some(Probe {
                deadline,
                position: self.position(),
                contacts: self.contacts,
                stack_height: self.state.memory.stack_height(),
                registers: self.own_registers().to_vec(),
                memory: None,
                visited: FxHashSet::default(),
            });
            return Ok(());
        };
        if self.steps > deadline || self.contacts != probe.contacts {
            self.end_probe();
            return Ok(());
        }
        if probe.position.0 == self.frames.len() {
            probe.visited.insert(self.origin());
        }
        if probe.position == self.position()
            && probe.stack_height == self.state.memory.stack_height()
            && probe.registers == self.own_registers()
        {
            match &probe.memory {
                None => {
                    probe.memory = Some(self.state.memory.arena.clone());
                    probe.deadline = self.steps + LONGEST_PROBE;
                }
                Some(memory) if *memory == self.state.memory.arena => return self.never_end(&probe.visited),
                Some(_) => {
                    self.end_probe();
                    return Ok(());
                }
            }
        }
        self.probe = Some(probe);
        Ok(())
    }

    fn never_end(&self, visited: &FxHashSet<u32>) -> Result<()> {
        let module = self.program.module;
        // A function that calls one without the promise may wait for it for ever.
        let frame = self.frame();
        let site = self.program.site(self.origin()).expect("an instruction has a site");
        let body = module[site.function].body().expect("the running function is defined");
        let sites = visited.iter().filter_map(|&origin| self.program.site(origin));
        let cycle: FxHashSet<_> =
            sites.filter(|it| it.function == site.function).map(|it| body.block_of(it.inst)).collect();
        if frame.activation.contracts.iter().any(|contract| contract.rules.must_progress)
            || must_progress(module, body, &cycle)
            || self.is_source() && has_stray_mark(module, body, &cycle)
        {
            return undefined(UbKind::BrokenPromise, "a loop never ends, against `mustprogress`");
        }
        if self.state.memory.active_rules().will_return {
            return undefined(UbKind::BrokenPromise, "a loop never ends inside a `willreturn` call");
        }
        Err(Halt::Endless.into())
    }
}

/// The blocks whose branch has `llvm.loop.mustprogress`.
fn marked_blocks(module: &Module, body: &Body) -> impl Iterator<Item = Block> {
    body.blocks().filter(|&block| {
        let properties = body.terminator(block).and_then(|branch| body[branch].metadata.get("llvm.loop"));
        properties
            .is_some_and(|node| crate::decode::has_loop_property(module, node, "llvm.loop.mustprogress"))
    })
}

/// Whether the cycle never leaves a loop that must make progress. One around that loop may go on for ever.
fn must_progress(module: &Module, body: &Body, cycle: &FxHashSet<Block>) -> bool {
    let mut loops = marked_blocks(module, body).flat_map(|latch| loops_closed_by(body, latch));
    loops.any(|members| cycle.is_subset(&members))
}

/// Whether the cycle is part of a larger one with the mark on a branch that closes no loop. The LangRef doesn't say
/// what that means, and a pass may make it one that does.
fn has_stray_mark(module: &Module, body: &Body, cycle: &FxHashSet<Block>) -> bool {
    let Some(&member) = cycle.iter().next() else { return false };
    let ahead = reachable_from(body, member);
    marked_blocks(module, body).any(|block| {
        ahead.contains(&block)
            && loops_closed_by(body, block).next().is_none()
            && reachable_from(body, block).contains(&member)
    })
}

fn reachable_from(body: &Body, start: Block) -> FxHashSet<Block> {
    let mut reached = FxHashSet::default();
    let mut pending = vec![start];
    while let Some(next) = pending.pop() {
        if reached.insert(next) {
            pending.extend(body.successors(next));
        }
    }
    reached
}

/// The blocks of each loop that has this latch.
fn loops_closed_by(body: &Body, latch: Block) -> impl Iterator<Item = FxHashSet<Block>> {
    body.successors(latch).iter().filter_map(move |&header| {
        let mut members = FxHashSet::from_iter([header]);
        let mut pending = vec![latch];
        while let Some(next) = pending.pop() {
            if members.insert(next) {
                pending.extend(body.predecessors(next));
            }
        }
        (!members.contains(&body.entry())).then_some(members)
    })
}
