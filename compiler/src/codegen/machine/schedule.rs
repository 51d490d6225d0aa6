//! A list scheduler for straight-line code, after register allocation so that it can't cause a spill.
//!
//! It models a core that issues one instruction in each cycle. Of the instructions that are ready, it
//! takes one that fuses with the previous, or else the one with the longest chain of work after it.

use super::{Isa, MachineInst, Ordering, Reg, Role};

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
    /// Cycles from its start to the end of everything that waits for it.
    height: u32,
    /// The cycle in which its operands are there.
    ready: u32,
}

fn describe(mut inst: impl MachineInst) -> Node {
    let effects = inst.effects();
    let mut node = Node { latency: effects.latency.into(), ..Node::default() };
    inst.visit(&mut |reg: &mut Reg, role| {
        let bit = 1 << (reg.class() as u32 * 40 + reg.number());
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

pub(super) fn run<T: Isa>(insts: &mut Vec<T::Inst>) {
    if insts.len() > 1 {
        let mut scheduled = Vec::with_capacity(insts.len());
        insts.chunks(WINDOW).for_each(|window| schedule::<T>(window, &mut scheduled));
        *insts = scheduled;
    }
}

fn schedule<T: Isa>(window: &[T::Inst], out: &mut Vec<T::Inst>) {
    // The stack pointer guards the memory below it, so accesses don't cross its changes.
    let stack_pointer = 1 << T::STACK_POINTER.number();
    let mut nodes: Vec<_> = window.iter().map(|&inst| describe(inst)).collect();
    nodes.iter_mut().filter(|node| node.writes & stack_pointer != 0).for_each(|node| node.writes |= MEMORY);
    for late in (0..nodes.len()).rev() {
        nodes[late].height += nodes[late].latency;
        for early in 0..late {
            let (first, second) = (nodes[early], nodes[late]);
            if first.writes & (second.reads | second.writes) | first.reads & second.writes != 0 {
                nodes[late].after |= 1 << early;
                nodes[early].height = first.height.max(second.height);
            }
        }
    }
    let (mut done, mut cycle) = (0u32, 0);
    for _ in 0..window.len() {
        let candidates =
            (0..nodes.len()).filter(|&index| done >> index & 1 == 0 && nodes[index].after & !done == 0);
        let fused = |index: usize| T::fuse(out.last()?, &window[index]);
        let urgency =
            |&index: &usize| (nodes[index].ready.max(cycle), std::cmp::Reverse(nodes[index].height));
        let (next, merged) = match candidates.clone().find_map(|index| Some((index, fused(index)?))) {
            Some((index, merged)) => (index, Some(merged)),
            None => {
                (candidates.min_by_key(urgency).expect("the first instruction left is always ready"), None)
            }
        };
        out.truncate(out.len() - usize::from(merged.is_some()));
        out.push(merged.unwrap_or(window[next]));
        done |= 1 << next;
        let Node { writes, latency, ready, .. } = nodes[next];
        cycle = cycle.max(ready);
        for waiting in nodes.iter_mut().filter(|node| node.after >> next & 1 == 1 && node.reads & writes != 0)
        {
            waiting.ready = waiting.ready.max(cycle + latency);
        }
        cycle += 1;
    }
}
