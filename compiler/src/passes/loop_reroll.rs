//! `loop-reroll`: undoes the unrolling of a one-block loop.
//!
//! ```text
//! for (i = 0; i < n; i += 2) { a[i] = x; a[i + 1] = x; }    =>    for (i = 0; i != end; i++) a[i] = x;
//! ```
//!
//! The accesses must come in equal groups, one after another, and so must the steps of each accumulation.
//! The first group stays, and gives up its flags, since it will see other values.

use irhound_ir::{Access, BinOp, Body, Flags, Inst, InstData, IntPredicate, Op, Type, Value};
use rustc_hash::FxHashMap;

use super::dce::{self, ERASE_DEAD};
use super::utils::main_loop::Counted;
use super::utils::{cfg, loops};
use crate::analysis::evolution::Evolution;
use crate::analysis::{Preserved, effects};
use crate::apint::{ApInt, Signedness};
use crate::debug_info::variables;
use crate::pipeline::{LoopContext, Pass};

const REROLL: &str = "reroll_loop";

const MAX_COPIES: usize = 32;
const MAX_INSTRUCTIONS: usize = 400;

pub(super) fn pass() -> Pass {
    Pass::each_loop("loop-reroll", |cx| Preserved::NONE.if_changed(run(cx).is_some()))
        .with_rules([REROLL, ERASE_DEAD])
}

struct Unrolled<'a> {
    evolution: Evolution<'a>,
    counter: Inst,
    accesses: Vec<Inst>,
    /// Each phi other than the counter, followed by the values that lead from it to its next value.
    chains: Vec<Vec<Inst>>,
}

fn run(cx: &mut LoopContext) -> Option<()> {
    let evolution = loops::evolution(cx).filter(|it| it.latch == cx.header)?;
    let block = cx.header;
    let body = evolution.code.body;
    let counted = Counted::of(evolution)?;
    let (counter, increment) = (&counted.last.test.counter, counted.last.test.counter.increment?);
    if body.insts(block).nth(MAX_INSTRUCTIONS).is_some() || !visits_no_value_twice(body, &counted)? {
        return None;
    }
    let is_pure = |op: &Op| effects::is_computation(op) || matches!(op, Op::Phi | Op::CondBr);
    let accesses: Vec<_> = body.insts(block).filter(|&inst| !is_pure(&body[inst].op)).collect();
    let chains: Vec<_> = body
        .phis(block)
        .filter(|&phi| phi != counter.phi)
        .map(|phi| chain(body, phi))
        .collect::<Option<_>>()?;
    let can_leave = |value: Value| {
        value == increment.into()
            || cx.loops.is_invariant(body, evolution.id, value)
            || chains.iter().any(|it| value == it[it.len() - 1].into())
    };
    if !body.phis(counted.exit).all(|phi| can_leave(body[phi].operands[0]))
        || accesses.is_empty() && chains.is_empty()
    {
        return None;
    }
    let unrolled = Unrolled { evolution, counter: counter.phi, accesses, chains };
    let step = counter.step.to_i64()?;
    let copies = (2..=MAX_COPIES)
        .rev()
        .find(|&copies| step % copies as i64 == 0 && unrolled.has_copies(copies, step / copies as i64))?;
    let Unrolled { accesses, chains, .. } = unrolled;
    // `or disjoint` stands for a sum only as long as the counter's low bits are clear.
    let sums: Vec<_> = body
        .insts(block)
        .filter(|&it| body[it].op == Op::Binary(BinOp::Or) && evolution.recurrence(it.into()).is_some())
        .collect();
    if !cx.function.gate.allows(REROLL) {
        return None;
    }

    let body = &mut *cx.function.body;
    // An iteration will no longer be one of the source's.
    variables::confine(body, &[block]);
    variables::withdraw(cx.function.module, body, &[block], cfg::terminator(body, counted.preheader));
    for sum in sums {
        body.update(sum, |data| data.op = Op::Binary(BinOp::Add));
    }
    keep_first_group(body, &accesses, copies);
    for chain in chains.iter() {
        body.replace_uses(chain[copies], chain[1]);
    }
    for inst in body.insts(block).collect::<Vec<_>>() {
        body.set_flags(inst, Flags::NONE);
    }
    count_in_smaller_steps(body, &counted, step / copies as i64);
    let insts = body.insts(block).collect();
    dce::erase_dead(&mut cx.function, insts);
    Some(())
}

/// Whether the counter stays within one turn of its type, so that its final value marks the end.
fn visits_no_value_twice(body: &Body, counted: &Counted) -> Option<bool> {
    let counter = &counted.last.test.counter;
    if let Some(last) = &counted.last.known {
        let trips = last.checked_add(&ApInt::one(last.width()), Signedness::Unsigned)?;
        return Some(trips.checked_mul(&counter.step.abs(), Signedness::Unsigned).is_some());
    }
    let increment = counter.increment?;
    let test = body.def(body[cfg::terminator(body, counted.latch)].operands[0])?;
    let enough = if counter.step.is_negative() { Flags::NSW } else { Flags::NSW | Flags::NUW };
    Some(body[increment].flags.intersects(enough) && test.operands.contains(&increment.into()))
}

fn chain(body: &Body, phi: Inst) -> Option<Vec<Inst>> {
    let block = body.block_of(phi);
    let mut chain = vec![phi];
    let mut link = phi;
    while Value::Inst(link) != cfg::incoming(body, phi, block) {
        let &[user] = body.users(link) else { return None };
        link =
            Some(user).filter(|&it| body.block_of(it) == block && effects::is_computation(&body[it].op))?;
        chain.push(link);
    }
    body.users(link).iter().all(|&user| user == phi || body.block_of(user) != block).then_some(chain)
}

impl Unrolled<'_> {
    fn has_copies(&self, copies: usize, step: i64) -> bool {
        let group = self.accesses.len() / copies;
        let is_copy = |number: usize| {
            let pairs: Vec<_> = self
                .accesses
                .iter()
                .copied()
                .zip(self.accesses[number * group..].iter().copied())
                .take(group)
                .collect();
            let carried = self.chains.iter().map(|chain| (chain[0], chain[number]));
            let known = pairs.iter().copied().chain(carried).map(|pair| (pair, true)).collect();
            let mut matcher = Matcher { unrolled: self, shift: step * number as i64, known };
            pairs.iter().all(|&(a, b)| matcher.accesses(a, b))
                && self.chains.iter().all(|chain| matcher.values(chain[1].into(), chain[number + 1].into()))
        };
        self.accesses.len() == group * copies
            && self.chains.iter().all(|it| it.len() == copies + 1)
            && (1..copies).all(is_copy)
    }
}

/// Tells whether `b` is what `a` would be if the counter were `shift` further on.
struct Matcher<'a> {
    unrolled: &'a Unrolled<'a>,
    shift: i64,
    known: FxHashMap<(Inst, Inst), bool>,
}

impl Matcher<'_> {
    fn accesses(&mut self, a: Inst, b: Inst) -> bool {
        let body = self.unrolled.evolution.code.body;
        let (a, b) = (&body[a], &body[b]);
        let is_same_kind = matches!((&a.op, &b.op), (Op::Load(x), Op::Load(y)) | (Op::Store(x), Op::Store(y)) if x.is_plain() && y.is_plain());
        is_same_kind && a.ty == b.ty && a.operands.iter().zip(&b.operands).all(|(&a, &b)| self.values(a, b))
    }

    fn values(&mut self, a: Value, b: Value) -> bool {
        let Evolution { code, loops, id, .. } = self.unrolled.evolution;
        let (false, Value::Inst(first), Value::Inst(second)) = (loops.is_invariant(code.body, id, a), a, b)
        else {
            return a == b && loops.is_invariant(code.body, id, a);
        };
        if let Some(&known) = self.known.get(&(first, second)) {
            return known;
        }
        let matches = code.type_of(a) == code.type_of(b)
            && self
                .by_offset(a, b)
                .unwrap_or_else(|| self.computations(&code.body[first], &code.body[second]));
        self.known.insert((first, second), matches);
        matches
    }

    /// Decides for the counter plus a constant, and for addresses that it indexes.
    fn by_offset(&self, a: Value, b: Value) -> Option<bool> {
        let (evolution @ Evolution { code, loops, id, .. }, counter) =
            (self.unrolled.evolution, self.unrolled.counter);
        let offset = |value| evolution.recurrence(value).filter(|it| it.phi == counter).map(|it| it.offset);
        if let Some(first) = offset(a) {
            return Some(offset(b) == Some(first.plus(self.shift)));
        }
        let is_wide =
            code.type_of(a) == Type::PTR && code.width_of(counter.into()) == code.module.layout.index_bits(0);
        let pointer = is_wide.then(|| code.pointer(a))?;
        if !pointer.roots().all(|root| root == counter || loops.is_invariant(code.body, id, root.into())) {
            return None;
        }
        let mut scales =
            pointer.terms.iter().filter(|(index, _)| *index == counter.into()).map(|&(_, scale)| scale);
        let distance = scales.try_fold(0, i64::checked_add)?.checked_mul(self.shift)?;
        Some(pointer.distance_to(&code.pointer(b))? == distance)
    }

    fn computations(&mut self, a: &InstData, b: &InstData) -> bool {
        let is_alike = a.op == b.op
            && effects::is_computation(&a.op)
            && a.site() == b.site()
            && a.metadata == b.metadata;
        let commutes = matches!(a.op, Op::Binary(op) if op.is_commutative());
        is_alike
            && a.operands.len() == b.operands.len()
            && (a.operands.iter().zip(&b.operands).all(|(&a, &b)| self.values(a, b))
                || commutes
                    && a.operands.iter().zip(b.operands.iter().rev()).all(|(&a, &b)| self.values(a, b)))
    }
}

fn keep_first_group(body: &mut Body, accesses: &[Inst], copies: usize) {
    let (kept, others) = accesses.split_at(accesses.len() / copies);
    for (index, &access) in kept.iter().enumerate() {
        let aligns =
            accesses[index..].iter().step_by(kept.len()).filter_map(|&it| Some(body[it].op.access()?.align));
        let least = Access::plain(aligns.min().unwrap_or_default());
        body.update(access, |data| {
            data.metadata = Default::default();
            if let Op::Load(access) | Op::Store(access) = &mut data.op {
                *access = least;
            }
        });
    }
    for &access in others.iter() {
        body.erase(access);
    }
}

fn count_in_smaller_steps(body: &mut Body, counted: &Counted, step: i64) {
    let counter = &counted.last.test.counter;
    let block = counted.latch;
    let mut builder = body.before(cfg::terminator(body, counted.preheader));
    let last = counted.last.build(&mut builder);
    let trips = builder.binary_imm(BinOp::Add, last, 1);
    let old_step = builder.constant(counter.step.clone());
    let start = cfg::incoming(builder.body, counter.phi, counted.preheader);
    let travelled = builder.binary(BinOp::Mul, trips, old_step);
    let end = builder.binary(BinOp::Add, start, travelled);
    let branch = cfg::terminator(body, block);
    let next = body.before(branch).binary_imm(BinOp::Add, counter.phi.into(), step.into());
    let is_done = body.before(branch).icmp(IntPredicate::Eq, next, end);
    body.update(branch, |data| {
        (data.operands[0], data.blocks[0], data.blocks[1]) = (is_done, counted.exit, block);
        data.metadata.retain(|kind, _| kind == "llvm.loop");
    });
    let old_next = cfg::incoming(body, counter.phi, block);
    for phi in body.phis(counted.exit).chain([counter.phi]).collect::<Vec<_>>() {
        body.update(phi, |data| {
            data.operands.iter_mut().filter(|it| **it == old_next).for_each(|it| *it = next)
        });
    }
}
