//! `mem2reg`: turns stack slots that are only loaded and stored whole into SSA values.
//!
//! ```text
//! %slot = alloca i8
//! store i8 %x, ptr %slot       =>    ret i8 %x
//! %y = load i8, ptr %slot
//! ret i8 %y
//! ```
//!
//! Phis go on the iterated dominance frontier of the stores, where the slot is live. One that lives long may
//! also get phis that nothing uses.

use std::cell::OnceCell;

use cranelift_entity::SecondaryMap;
use irhound_ir::{Block, Body, Constant, Inst, Intrinsic, Module, Op, Position, Type, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::utils::{cfg, ssa};
use crate::analysis::frontiers::Frontiers;
use crate::analysis::{DomTree, LoopInfo, Preserved};
use crate::debug_info::homes::{self, Resident};
use crate::pipeline::{FunctionContext, Pass};

pub(super) const PROMOTE: &str = "promote_slot";

/// Many slots that are each live in more blocks than this would make finding those quadratic.
const MAX_LIVE_BLOCKS: usize = 100;

pub(super) fn pass() -> Pass {
    Pass::function("mem2reg", run).with_rules([PROMOTE])
}

pub(super) fn run(cx: &mut FunctionContext) -> Preserved {
    let mut changed = false;
    // Promoting a slot that held the address of another can make that one promotable.
    loop {
        let candidates =
            cx.body.insts(cx.body.entry()).filter_map(|inst| Some((inst, promotable(cx.body, inst)?)));
        let slots: Vec<_> = candidates.take_while(|_| cx.gate.allows(PROMOTE)).collect();
        if slots.is_empty() {
            return Preserved::CFG.if_changed(changed);
        }
        promote(cx, &slots);
        changed = true;
    }
}

/// Promotes slots that are only loaded and stored whole, as the given types.
fn promote(cx: &mut FunctionContext, slots: &[(Inst, Type)]) {
    let (dominators, loops) = (cx.analysis::<DomTree>(), cx.analysis::<LoopInfo>());
    Promotion::new(cx.module, cx.body, &dominators, slots).run(&loops);
}

/// The type held by a single-element `alloca` whose address goes nowhere.
fn promotable(body: &Body, slot: Inst) -> Option<Type> {
    let Op::Alloca(alloca) = body[slot].op else { return None };
    let is_whole_access = |&user: &Inst| match &body[user].op {
        Op::Load(access) => access.is_plain() && body[user].ty == alloca.ty,
        Op::Store(access) => {
            let stored = body[user].operands[0];
            access.is_plain() && stored != slot.into() && body.ty(stored) == alloca.ty
        }
        op => matches!(op, Op::Intrinsic(Intrinsic::LifetimeStart | Intrinsic::LifetimeEnd)),
    };
    let is_single = body.as_int(body[slot].operands[0]).is_some_and(|count| count.to_u64() == Some(1));
    (is_single && !alloca.inalloca && !alloca.swifterror && body.users(slot).iter().all(is_whole_access))
        .then_some(alloca.ty)
}

struct Slot {
    alloca: Inst,
    undef: Value,
    /// The value at the point that the renaming walk has reached.
    current: Value,
    variables: Vec<Resident>,
}

struct Promotion<'a> {
    module: &'a Module,
    body: &'a mut Body,
    dominators: &'a DomTree,
    slots: Vec<Slot>,
    index_of: FxHashMap<Value, usize>,
    phis: SecondaryMap<Block, Vec<(usize, Inst)>>,
    /// The earlier values of slots, to restore when the walk leaves a subtree.
    undo: Vec<(usize, Value)>,
}

impl<'a> Promotion<'a> {
    fn new(
        module: &'a Module,
        body: &'a mut Body,
        dominators: &'a DomTree,
        allocas: &[(Inst, Type)],
    ) -> Self {
        let slots = allocas.iter().map(|&(alloca, ty)| {
            let undef = body.constant(Constant::Undef(ty));
            Slot { alloca, undef, current: undef, variables: homes::evict(module, body, alloca) }
        });
        let slots = slots.collect();
        let index_of =
            allocas.iter().enumerate().map(|(index, &(alloca, _))| (alloca.into(), index)).collect();
        Self { module, body, dominators, slots, index_of, phis: SecondaryMap::new(), undo: Vec::new() }
    }

    fn run(mut self, loops: &LoopInfo) {
        let frontiers = OnceCell::new();
        for index in 0..self.slots.len() {
            self.place_phis(index, loops, &frontiers);
        }
        // The length of `undo` when each open ancestor was entered.
        let mut marks = Vec::new();
        for &block in self.dominators.preorder() {
            if let Some(&mark) = marks.get(self.dominators.depth(block) as usize) {
                for (index, value) in self.undo.drain(mark..).rev() {
                    self.slots[index].current = value;
                }
                marks.truncate(self.dominators.depth(block) as usize);
            }
            marks.push(self.undo.len());
            self.rename(block);
        }
        self.clean_up();
    }

    fn place_phis(&mut self, index: usize, loops: &LoopInfo, frontiers: &OnceCell<Option<Frontiers>>) {
        let Slot { alloca, undef, .. } = self.slots[index];
        let body = &*self.body;
        let mut first_access = FxHashMap::<Block, Inst>::default();
        let mut stores = Vec::new();
        for &user in body.users(alloca) {
            let block = body.block_of(user);
            let first = first_access.entry(block).or_insert(user);
            if body.comes_before(user, *first) {
                *first = user;
            }
            if !matches!(body[user].op, Op::Load(_)) {
                stores.push(block);
            }
        }
        let reads_first = first_access.iter().filter(|(_, first)| matches!(body[**first].op, Op::Load(_)));
        let mut pending: Vec<_> = reads_first.map(|(&block, _)| block).collect();
        // A slot set once, before all reads, is the common case and needs no search.
        if pending.is_empty()
            || matches!(stores[..], [only] if pending.iter().all(|&read| read != only && self.dominators.dominates(only, read)))
        {
            return;
        }
        let mut live: FxHashSet<_> = pending.iter().copied().collect();
        let mut stored_at: Vec<_> = stores.iter().map(|&block| loops.position(block)).collect();
        stored_at.sort_unstable();
        let most = live.len() + MAX_LIVE_BLOCKS;
        let mut shortcut = None;
        while let Some(block) = pending.pop().filter(|_| shortcut.is_none()) {
            // A loop without a store needs no phi inside, and walking round each would make deep nests quadratic.
            let idle = loops.with_header(block).filter(|&id| !loops.holds_any(id, &stored_at));
            let sources =
                body.predecessors(block).filter(|&from| idle.is_none_or(|id| !loops.contains(id, from)));
            pending.extend(sources.filter(|from| !first_access.contains_key(from) && live.insert(*from)));
            if live.len() > most {
                shortcut = frontiers.get_or_init(|| Frontiers::new(body, self.dominators)).as_ref();
            }
        }
        let joins = match shortcut {
            Some(frontiers) => frontiers.join_points(stores),
            None => self.dominators.join_points(body, &stores, |block| live.contains(&block)),
        };
        for block in joins {
            let phi = self.body.add_phi(block, self.body.ty(undef));
            self.body.set_name(phi, cfg::derived_name(self.body.name(alloca), "0"));
            self.phis[block].push((index, phi));
        }
    }

    fn rename(&mut self, block: Block) {
        for position in 0..self.phis[block].len() {
            let (index, phi) = self.phis[block][position];
            self.assign(index, phi.into(), self.body.start_of(block));
        }
        let mut next = self.body.first_inst(block);
        while let Some(inst) = next {
            next = self.body.next_inst(inst);
            let data = &self.body[inst];
            let address = match data.op {
                Op::Intrinsic(Intrinsic::LifetimeStart | Intrinsic::LifetimeEnd) => {
                    data.args().last().copied()
                }
                _ => data.address(),
            };
            let Some(&index) = address.and_then(|address| self.index_of.get(&address)) else { continue };
            match data.op {
                Op::Load(_) => self.body.replace_uses(inst, self.slots[index].current),
                Op::Store(_) => self.assign(index, data.operands[0], Position::Before(inst)),
                _ => self.assign(index, self.slots[index].undef, Position::Before(inst)),
            }
        }
        for edge in 0..self.body.successors(block).len() {
            for &(index, phi) in &self.phis[self.body.successors(block)[edge]] {
                self.body.add_incoming(phi, block, self.slots[index].current);
            }
        }
    }

    fn assign(&mut self, index: usize, value: Value, position: Position) {
        let slot = &mut self.slots[index];
        self.undo.push((index, std::mem::replace(&mut slot.current, value)));
        for variable in slot.variables.iter().filter(|_| value != slot.undef) {
            let size = self.module.layout.alloc_size(self.body.ty(value));
            let record = variable.holding(self.module, size, value);
            if let Some(record) = record {
                self.body.add_record(position, record);
            }
        }
    }

    /// Deals with the blocks that the walk never reached, then drops the slots and their accesses.
    fn clean_up(self) {
        let body = self.body;
        let mut phis = Vec::new();
        for (block, &(_, phi)) in
            self.phis.iter().flat_map(|(block, phis)| phis.iter().map(move |it| (block, it)))
        {
            for from in body
                .predecessors(block)
                .filter(|&from| !self.dominators.is_reachable(from))
                .collect::<Vec<_>>()
            {
                let poison = body.poison(body.ty(phi));
                body.add_incoming(phi, from, poison);
            }
            phis.push(phi);
        }
        // A list of users gives up its last entry at once, but must be searched for any other.
        for slot in &self.slots {
            while let Some(&user) = body.users(slot.alloca).last() {
                body.erase(user);
            }
            body.erase(slot.alloca);
        }
        ssa::erase_trivial_phis(body, &mut phis);
    }
}
