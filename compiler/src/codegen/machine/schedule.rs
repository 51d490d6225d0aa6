//! A list scheduler for straight-line code, after register allocation so that it can't cause a spill.
//!
//! It models a core that issues one instruction in each cycle. Of the instructions that are ready, it
//! takes one that fuses with the previous, or else the one with the longest chain of work after it.

use super::fuse::{Fusion, fuse};
use super::isa::Isa;
use crate::codegen::instruction::{MachineInst, Ordering, Reg, Role};
use irhound_ir::MdId;

/// What stays with an instruction wherever the scheduler puts it.
#[derive(Clone, Copy)]
pub(super) struct Notes {
    pub location: Option<MdId>,
    /// Where its part of the buffer's changes to the frame starts and ends.
    pub changes: (u32, u32),
}

/// Instructions are reordered in windows of this many, which bounds the quadratic work.
const WINDOW: usize = 32;

// Registers take the bits up to 112.
const FLAGS: u128 = 1 << 126;
const MEMORY: u128 = 1 << 127;

#[derive(Clone, Copy, Default)]
struct Node {
    reads: u128,
    writes: u128,
    latency: u32,
    /// The instructions that must come first, as bits.
    after: u32,
    /// Those that must come later.
    before: u32,
    /// Cycles from its start to the end of everything that waits for it.
    height: u32,
    /// The cycle in which its operands are there.
    ready: u32,
}

fn describe<T: Isa>(mut inst: T::Inst) -> Node {
    let effects = inst.effects();
    let mut node = Node { latency: effects.latency.into(), ..Node::default() };
    inst.visit(&mut |reg: &mut Reg, role| {
        let bit = u128::from(Some(*reg) != T::ZERO) << (reg.class() as u32 * 40 + reg.number());
        *if role == Role::Read { &mut node.reads } else { &mut node.writes } |= bit;
    });
    node.reads |= if effects.reads_flags { FLAGS } else { 0 };
    node.writes |= if effects.writes_flags { FLAGS } else { 0 };
    match effects.ordering {
        Ordering::Pure => {}
        Ordering::Load => node.reads |= MEMORY,
        Ordering::Store => node.writes |= MEMORY,
        Ordering::Barrier => node.writes = u128::MAX,
    }
    node
}

pub(super) fn run<T: Isa>(insts: &mut Vec<(T::Inst, Notes)>) {
    if insts.len() > 1 {
        let mut nodes = describe_all::<T>(insts);
        let mut scheduled = Vec::with_capacity(insts.len());
        for (window, nodes) in insts.chunks(WINDOW).zip(nodes.chunks_mut(WINDOW)) {
            schedule::<T>(window, nodes, &mut scheduled);
        }
        *insts = scheduled;
    }
}

/// On the way, drops each comparison whose outcome is still in the flags. Every select brings its own.
fn describe_all<T: Isa>(insts: &mut Vec<(T::Inst, Notes)>) -> Vec<Node> {
    let stack_pointer = 1 << T::STACK_POINTER.number();
    let mut nodes = Vec::with_capacity(insts.len());
    let mut in_flags = None;
    insts.retain(|&(inst, _)| {
        if in_flags.is_some_and(|(comparison, _)| comparison == inst) {
            return false;
        }
        let mut node = describe::<T>(inst);
        // The stack pointer guards the memory below it, so accesses don't cross its changes.
        node.writes |= if node.writes & stack_pointer == 0 { 0 } else { MEMORY };
        in_flags = if node.writes == FLAGS && node.reads & FLAGS == 0 {
            Some((inst, node.reads))
        } else {
            in_flags.filter(|(_, reads)| node.writes & (reads | FLAGS) == 0)
        };
        nodes.push(node);
        true
    });
    nodes
}

fn schedule<T: Isa>(window: &[(T::Inst, Notes)], nodes: &mut [Node], out: &mut Vec<(T::Inst, Notes)>) {
    for late in (0..nodes.len()).rev() {
        let (earlier, [second, ..]) = nodes.split_at_mut(late) else { break };
        second.height += second.latency;
        for (early, first) in earlier.iter_mut().enumerate() {
            if first.writes & (second.reads | second.writes) | first.reads & second.writes != 0 {
                second.after |= 1 << early;
                first.before |= 1 << late;
                first.height = first.height.max(second.height);
            }
        }
    }
    let mut free =
        (0..nodes.len()).filter(|&index| nodes[index].after == 0).fold(0, |free, index| free | 1 << index);
    let mut cycle = 0;
    loop {
        let previous = out.last().and_then(|(inst, _)| inst.as_neighbour());
        let fused = previous.and_then(|first| {
            members(free).find_map(|index| Some((index, fuse(first, &window[index].0, T::STACK_POINTER)?)))
        });
        let urgency =
            |&index: &usize| (nodes[index].ready.max(cycle), std::cmp::Reverse(nodes[index].height));
        let Some(next) = fused.map(|(index, _)| index).or_else(|| members(free).min_by_key(urgency)) else {
            return;
        };
        match (fused, out.last_mut()) {
            // No part of a prologue or an epilogue fuses, so the second has only a location to lose.
            (Some((_, merged)), Some((first, _))) => *first = merged,
            _ => out.push(window[next]),
        }
        free &= !(1 << next);
        let Node { writes, latency, ready, before, .. } = nodes[next];
        cycle = cycle.max(ready);
        for index in members(before) {
            let waiting = &mut nodes[index];
            waiting.after &= !(1 << next);
            free |= u32::from(waiting.after == 0) << index;
            if waiting.reads & writes != 0 {
                waiting.ready = waiting.ready.max(cycle + latency);
            }
        }
        cycle += 1;
    }
}

fn members(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}
