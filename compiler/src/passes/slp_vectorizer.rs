//! `slp-vectorizer`: does alike computations that stand side by side in a block as one, on vectors.
//!
//! ```text
//! a[0] = b[0] + 1;
//! a[1] = b[1] + 2;    =>    a[0..2] = b[0..2] + <1, 2>;
//! ```
//!
//! It starts from stores to neighbouring addresses, from the terms of a long sum, or from the two operands of
//! one instruction, and works back through the operands for as long as the lanes are alike.

mod tree;

use std::collections::BTreeMap;

use irhound_ir::{Block, Flags, Inst, Op, Type, Value};
use rustc_hash::FxHashMap;

use super::dce::{self, ERASE_DEAD};
use super::utils::lanes;
use crate::analysis::alias::Aliases;
use crate::analysis::{CostModel, DomTree, Preserved, effects};
use crate::pipeline::{FunctionContext, Pass};
use tree::Tree;

const STORES: &str = "vectorize_stores";
const REDUCTION: &str = "vectorize_terms";
const PAIR: &str = "vectorize_pair";

const MIN_TERMS: usize = 4;
const MAX_TERMS: usize = 64;
const REDUCE_COST: i64 = 2;

pub(super) fn pass() -> Pass {
    Pass::function("slp-vectorizer", run)
        .with_parameters(&["bonus="])
        .with_rules([STORES, REDUCTION, PAIR, ERASE_DEAD])
}

fn run(cx: &mut FunctionContext) -> Preserved {
    let costs = cx.costs();
    let start = cx.gate.count();
    if costs.vector_bits == 0 || !cx.code().has_default_floats() {
        return Preserved::ALL;
    }
    let dominators = cx.analysis::<DomTree>();
    let mut vectorizer = Vectorizer { cx, costs, aliases: Aliases::default() };
    for &block in dominators.reverse_postorder() {
        for run in vectorizer.store_runs(block) {
            vectorizer.run_of_stores(&run);
        }
        for inst in vectorizer.cx.body.insts_reversed(block).collect::<Vec<_>>() {
            if vectorizer.cx.body.has_inst(inst) {
                vectorizer.terms(inst).or_else(|| vectorizer.pair(inst));
            }
        }
    }
    Preserved::CFG.if_changed(cx.gate.count() > start)
}

struct Vectorizer<'a, 'cx> {
    cx: &'a mut FunctionContext<'cx>,
    costs: CostModel,
    aliases: Aliases,
}

impl Vectorizer<'_, '_> {
    /// The powers of two, largest first, up to `available` and to what one register holds.
    fn widths(&self, ty: Type, available: usize) -> impl Iterator<Item = usize> + use<> {
        let most = self.costs.lane_bits(ty).map_or(1, |bits| self.costs.vector_bits / bits.max(8)) as usize;
        (1..=most.min(available).max(1).ilog2()).rev().map(|log| 1 << log)
    }

    /// Builds the vector of `scalars` before `position`, if that pays.
    ///
    /// The caller will erase or rewrite `users`, at `extra` cost.
    fn build(
        &mut self,
        rule: &'static str,
        scalars: &[Value],
        users: &[Inst],
        position: Inst,
        extra: i64,
    ) -> Option<Value> {
        let tree =
            Tree::grow(self.cx.code(), self.costs, &self.aliases, self.cx.body.block_of(position), scalars);
        let bonus = self.cx.parameters.number("bonus").map_or(0, |it| it.min(u32::MAX.into()) as i64);
        let is_useful = rule == STORES || tree.has_operations();
        if !is_useful
            || tree.cost(self.cx.body, self.costs, users) + extra >= bonus
            || !self.cx.gate.allows(rule)
        {
            return None;
        }
        Some(tree.emit(self.cx.body, position))
    }

    fn erase_dead(&mut self, scalars: &[Value]) {
        dce::erase_dead(self.cx, scalars.iter().filter_map(|it| it.as_inst()).collect());
    }

    /// The block's stores of one type to neighbouring addresses, lowest first.
    fn store_runs(&self, block: Block) -> Vec<Vec<Inst>> {
        let code = self.cx.code();
        let mut numbers = FxHashMap::default();
        let mut arrays = Vec::<(i64, BTreeMap<i64, Inst>)>::new();
        for store in code.body.insts(block).filter(|&inst| matches!(code.body[inst].op, Op::Store(_))) {
            let Some(ty) = lanes::element(code, self.costs, store) else { continue };
            let pointer = code.pointer(code.body[store].operands[1]);
            let number = *numbers.entry((ty, pointer.base, pointer.terms)).or_insert(arrays.len());
            if number == arrays.len() {
                arrays.push((code.module.layout.store_size(ty) as i64, BTreeMap::new()));
            }
            arrays[number].1.insert(pointer.offset, store);
        }
        let mut runs = Vec::new();
        for (size, stores) in arrays {
            let stores = Vec::from_iter(stores);
            let neighbours = stores.chunk_by(|a, b| a.0.checked_add(size) == Some(b.0));
            runs.extend(neighbours.map(|run| run.iter().map(|&(_, store)| store).collect()));
        }
        runs
    }

    fn run_of_stores(&mut self, mut run: &[Inst]) {
        while let Some(&first) = run.first() {
            let mut widths = self.widths(self.cx.body.ty(self.cx.body[first].operands[0]), run.len());
            run = &run[widths.find(|&width| self.stores(&run[..width]).is_some()).unwrap_or(1)..];
        }
    }

    fn stores(&mut self, stores: &[Inst]) -> Option<()> {
        let (code, body) = (self.cx.code(), &*self.cx.body);
        let last = tree::last_of(body, stores);
        for &store in stores {
            let place = code.accessed_place(store)?;
            let notices = |inst| {
                !effects::always_continues(code.module, body, inst)
                    || self.aliases.effect(code, inst, &place) != irhound_ir::ModRef::None
            };
            if !tree::can_sink(body, store, last, notices) {
                return None;
            }
        }
        let (address, align) = (body[stores[0]].address()?, body[stores[0]].op.access()?.align);
        let mut operands: Vec<_> = stores.iter().map(|&store| body[store].operands[0]).collect();
        let vector = self.build(STORES, &operands, stores, last, 1 - stores.len() as i64)?;
        self.cx.body.before(last).store(vector, address, align);
        operands.extend(stores.iter().map(|&store| self.cx.body[store].operands[1]));
        for &store in stores.iter() {
            self.cx.body.erase(store);
        }
        self.erase_dead(&operands);
        Some(())
    }

    /// Vectorizes alike terms of the sum, or other associative operation, that ends in `root`.
    fn terms(&mut self, root: Inst) -> Option<()> {
        let body = &*self.cx.body;
        let ty = self.cx.body.ty(root);
        let op = lanes::reducer(&body[root].op).map(|_| body[root].op.clone())?;
        let is_step = |inst: Inst| {
            body[inst].op == op
                && body.block_of(inst) == body.block_of(root)
                && (!ty.is_float() || body[inst].flags.contains(Flags::REASSOC))
        };
        let is_inner = |inst: Inst| is_step(inst) && matches!(*body.users(inst), [user] if is_step(user));
        if !is_step(root) || is_inner(root) || self.costs.lane_bits(ty).is_none() {
            return None;
        }
        let mut steps = Vec::new();
        let mut terms = Vec::new();
        let mut pending = vec![Value::Inst(root)];
        while let Some(value) = pending.pop() {
            match value.as_inst().filter(|&it| it == root || steps.len() < MAX_TERMS && is_inner(it)) {
                Some(step) => {
                    steps.push(step);
                    pending.extend(body[step].operands.iter().rev());
                }
                None => terms.push(value),
            }
        }
        if terms.len() < MIN_TERMS {
            return None;
        }
        let kind = |term: &Value| body.def(*term).map(|def| def.op.keyword());
        let commonest = terms
            .iter()
            .filter_map(kind)
            .max_by_key(|&it| terms.iter().filter(|term| kind(term) == Some(it)).count())?;
        let (mut alike, mut rest): (Vec<_>, Vec<_>) =
            terms.into_iter().partition(|term| kind(term) == Some(commonest));
        alike.sort_unstable();
        let before = rest.len();
        let mut left = &alike[..];
        while let Some((width, vector)) =
            self.widths(ty, left.len()).filter(|&it| it >= MIN_TERMS).find_map(|width| {
                Some((
                    width,
                    self.build(REDUCTION, &left[..width], &steps, root, REDUCE_COST + 1 - width as i64)?,
                ))
            })
        {
            rest.push(lanes::reduce(&mut self.cx.body.before(root), &op, vector));
            left = &left[width..];
        }
        if rest.len() <= before {
            return None;
        }
        let flags = self.cx.body[root].flags & Flags::REASSOC;
        let mut builder = self.cx.body.before(root);
        let total = rest
            .iter()
            .chain(left)
            .copied()
            .reduce(|a, b| builder.flags(flags).op(op.clone(), ty, &[a, b]))?;
        self.cx.body.replace_uses(root, total);
        self.erase_dead(&[root.into()]);
        Some(())
    }

    fn pair(&mut self, inst: Inst) -> Option<()> {
        let data = &self.cx.body[inst];
        let (Op::Binary(_) | Op::ICmp(_) | Op::FCmp(_), &[left, right]) = (&data.op, &data.operands[..])
        else {
            return None;
        };
        let kind = |value| self.cx.body.def(value).map(|def| def.op.keyword());
        if kind(left)? != kind(right)? || self.costs.lane_bits(self.cx.body.ty(left)).is_none() {
            return None;
        }
        let vector = self.build(PAIR, &[left, right], &[inst], inst, 2 * i64::from(self.costs.lane_move))?;
        for lane in 0..2 {
            let scalar = lanes::extract(&mut self.cx.body.before(inst), vector, lane);
            self.cx.body.set_operand(inst, lane as usize, scalar);
        }
        self.erase_dead(&[left, right]);
        Some(())
    }
}
