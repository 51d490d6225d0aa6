//! `early-cse`: reuses values that a dominating instruction has computed, loaded or stored.
//!
//! ```text
//! %a = add nsw i8 %x, %y
//! store i8 %a, ptr %p        =>    %a = add i8 %x, %y
//! %b = add i8 %y, %x               store i8 %a, ptr %p
//! %c = load i8, ptr %p             (both %b and %c are %a)
//! ```
//!
//! Any write, and any join of paths, starts a new generation of memory. Only with `memssa` does it ask the
//! alias analysis, so that a load can look past the writes to other places.

use irhound_ir::{Access, Block, Constant, Inst, Intrinsic, Op, Type, Value};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::dce::ERASE_DEAD;
use super::gvn::loads;
use super::peephole;
use super::utils::cfg;
use super::utils::expression::{self, Expression};
use crate::analysis::alias::Aliases;
use crate::analysis::{DomTree, Preserved, alias, effects};
use crate::debug_info;
use crate::pipeline::{FunctionContext, Pass};

const SIMPLIFY: &str = "simplify";
const REUSE: &str = "reuse_expression";
const FORWARD: &str = "forward_memory";
const CONDITION: &str = "use_known_condition";
const REDUNDANT_STORE: &str = "erase_store_of_contents";
const OVERWRITTEN_STORE: &str = "erase_overwritten_store";

pub(super) fn pass() -> Pass {
    Pass::function("early-cse", run).with_parameters(&["memssa"]).with_rules([
        ERASE_DEAD,
        SIMPLIFY,
        REUSE,
        FORWARD,
        loads::FORWARD,
        CONDITION,
        REDUNDANT_STORE,
        OVERWRITTEN_STORE,
    ])
}

fn run(cx: &mut FunctionContext) -> Preserved {
    let dominators = cx.analysis::<DomTree>();
    let start = cx.gate.count();
    let known = FxHashMap::with_capacity_and_hasher(cx.body.inst_count(), FxBuildHasher);
    let aliases = (cx.parameters.switch("memssa") == Some(true)).then(Aliases::default);
    let mut walk = Walk { cx, dominators: &dominators, aliases, known, generation: 0, last_store: None };
    // The generation at the end of each open ancestor.
    let mut generations = Vec::new();
    let mut newest = 0;
    for &block in dominators.preorder() {
        generations.truncate(dominators.depth(block) as usize);
        let inherited = cfg::single_predecessor(walk.cx.body, block).and(generations.last().copied());
        newest += 1;
        walk.generation = inherited.unwrap_or(newest);
        walk.block(block, &mut newest);
        generations.push(walk.generation);
    }
    Preserved::CFG.if_changed(cx.gate.count() > start)
}

#[derive(PartialEq, Eq, Hash)]
enum Key {
    /// An operation, and the generation of memory if it reads any.
    Expression(Expression, Option<u64>),
    Memory {
        address: Value,
        ty: Type,
        generation: u64,
    },
    Condition(Value),
}

struct Walk<'a, 'cx> {
    cx: &'a mut FunctionContext<'cx>,
    dominators: &'a DomTree,
    aliases: Option<Aliases>,
    /// Each value with the block from which on it is known. The walk is in preorder, so an entry whose
    /// block doesn't dominate the current one will never be of use again.
    known: FxHashMap<Key, (Value, Block)>,
    generation: u64,
    /// A store of this block that nothing can have observed yet.
    last_store: Option<Inst>,
}

impl Walk<'_, '_> {
    fn lookup(&self, key: &Key, block: Block) -> Option<Value> {
        let &(value, from) = self.known.get(key)?;
        let exists = value.as_inst().is_none_or(|inst| self.cx.body.has_inst(inst));
        (exists && self.dominators.dominates(from, block)).then_some(value)
    }

    fn learn_condition(&mut self, condition: Value, truth: bool, block: Block) {
        if !condition.is_const() && self.lookup(&Key::Condition(condition), block).is_none() {
            let truth = self.cx.body.constant(Constant::bool(truth));
            self.known.insert(Key::Condition(condition), (truth, block));
        }
    }

    fn block(&mut self, block: Block, newest: &mut u64) {
        if let Some(from) = cfg::single_predecessor(self.cx.body, block) {
            let branch = &self.cx.body[cfg::terminator(self.cx.body, from)];
            if branch.op == Op::CondBr {
                self.learn_condition(branch.operands[0], branch.blocks[0] == block, block);
            }
        }
        self.last_store = None;
        let mut next = self.cx.body.first_inst(block);
        while let Some(inst) = next {
            next = self.cx.body.next_inst(inst);
            self.use_conditions(inst, block);
            if self.eliminate(inst, block) {
                continue;
            }
            let access = effects::memory_access(self.cx.module, self.cx.body, inst);
            if access.reads() || !effects::always_continues(self.cx.module, self.cx.body, inst) {
                self.last_store = None;
            }
            if access.writes() {
                *newest += 1;
                self.generation = *newest;
            }
            let data = &self.cx.body[inst];
            match &data.op {
                Op::Store(access) if access.is_plain() => self.remember_store(inst, block),
                Op::Intrinsic(Intrinsic::Assume) => self.learn_condition(data.operands[0], true, block),
                _ => {}
            }
        }
    }

    fn use_conditions(&mut self, inst: Inst, block: Block) {
        // A phi reads its operands in other blocks.
        let count = if self.cx.body[inst].op == Op::Phi { 0 } else { self.cx.body[inst].operands.len() };
        for index in 0..count {
            let operand = self.cx.body[inst].operands[index];
            if self.cx.body.ty(operand) == Type::I1
                && let Some(truth) = self.lookup(&Key::Condition(operand), block)
                && self.cx.gate.allows(CONDITION)
            {
                self.cx.body.set_operand(inst, index, truth);
            }
        }
    }

    /// Erases the instruction if it is dead or redundant, and otherwise remembers what it computes.
    fn eliminate(&mut self, inst: Inst, block: Block) -> bool {
        let cx = &mut *self.cx;
        if effects::is_dead(cx.module, cx.body, inst) && cx.gate.allows(ERASE_DEAD) {
            debug_info::erase_dead(&cx.module.layout, cx.body, inst);
            return true;
        }
        if let Some((_, simpler)) = peephole::simplify(cx, self.dominators, inst)
            && cx.gate.allows(SIMPLIFY)
        {
            peephole::replace(cx.body, inst, simpler);
            return true;
        }
        let Some(key) = self.key(inst) else { return false };
        let earlier = self.lookup(&key, block);
        let body = &mut *self.cx.body;
        if let Op::Store(_) = body[inst].op {
            // Storing a type with padding would also overwrite that.
            let stored = body[inst].operands[0];
            let layout = &self.cx.module.layout;
            let ty = body.ty(stored);
            let is_dense = !ty.is_aggregate() && layout.size_in_bits(ty) == layout.store_size(ty) * 8;
            let is_redundant = earlier == Some(stored) && is_dense && self.cx.gate.allows(REDUNDANT_STORE);
            if is_redundant {
                body.erase(inst);
            }
            return is_redundant;
        }
        let is_load = matches!(key, Key::Memory { .. });
        let same_site =
            |earlier: &Value| is_load || body.def(*earlier).is_some_and(|it| it.site() == body[inst].site());
        let Some(earlier) = earlier.filter(same_site) else {
            if let Some(aliases) = self.aliases.as_ref().filter(|_| is_load)
                && loads::forward(self.cx, self.dominators, aliases, inst).is_some()
            {
                return true;
            }
            self.known.insert(key, (inst.into(), block));
            return false;
        };
        if !self.cx.gate.allows(if is_load { FORWARD } else { REUSE }) {
            return false;
        }
        if let Some(first) =
            earlier.as_inst().filter(|&first| !is_load || matches!(body[first].op, Op::Load(_)))
        {
            expression::share_promises(body, first, inst);
        }
        body.replace(inst, earlier);
        true
    }

    fn key(&self, inst: Inst) -> Option<Key> {
        let code = self.cx.code();
        let data = &code.body[inst];
        if data.op.access().is_some_and(Access::is_plain) {
            let ty = alias::accessed_type(code.body, inst)?;
            return Some(Key::Memory { address: data.address()?, ty, generation: self.generation });
        }
        let reads = effects::memory_access(code.module, code.body, inst).reads();
        Some(Key::Expression(Expression::of(code, inst)?, reads.then_some(self.generation)))
    }

    fn remember_store(&mut self, store: Inst, block: Block) {
        let body = &mut *self.cx.body;
        let place = |inst: Inst| (body[inst].operands[1], body.ty(body[inst].operands[0]));
        let (address, ty) = place(store);
        if let Some(earlier) =
            self.last_store.replace(store).filter(|&earlier| place(earlier) == (address, ty))
            && self.cx.gate.allows(OVERWRITTEN_STORE)
        {
            body.erase(earlier);
        }
        self.known.insert(
            Key::Memory { address, ty, generation: self.generation },
            (body[store].operands[0], block),
        );
    }
}
