//! `dse`: erases writes that nothing can read.
//!
//! ```text
//! store i8 1, ptr @a
//! store i8 2, ptr @b    =>    store i8 2, ptr @b
//! store i8 3, ptr @a          store i8 3, ptr @a
//! ```
//!
//! A write is dead if, on every path, its bytes are overwritten or their stack slot ends before any read.

use cranelift_entity::SecondaryMap;
use irhound_ir::{Block, Inst, Op};
use rustc_hash::FxHashSet;

use super::dce::{self, ERASE_DEAD};
use super::utils::cfg;
use crate::analysis::alias::{Aliases, Place};
use crate::analysis::pointer::Base;
use crate::analysis::{Code, DomTree, Preserved, effects};
use crate::pipeline::{FunctionContext, Pass};

const OVERWRITTEN: &str = "erase_overwritten_write";
const UNREAD: &str = "erase_unread_write";
const UNCHANGED: &str = "erase_write_back";

/// The instructions looked at for one write.
const BUDGET: usize = 400;

pub(super) fn pass() -> Pass {
    Pass::function("dse", run).with_rules([OVERWRITTEN, UNREAD, UNCHANGED, ERASE_DEAD])
}

fn run(cx: &mut FunctionContext) -> Preserved {
    let dominators = cx.analysis::<DomTree>();
    let aliases = Aliases::default();
    let rank = cfg::ranks(dominators.reverse_postorder());
    let start = cx.gate.count();
    // Backwards, so that erasing a copy can show that its source is never read.
    for &block in dominators.reverse_postorder().iter().rev() {
        for inst in cx.body.insts_reversed(block).collect::<Vec<_>>() {
            let search = Search { code: cx.code(), aliases: &aliases, rank: &rank };
            if cx.body.has_inst(inst) && search.reason_to_erase(inst).is_some_and(|rule| cx.gate.allows(rule))
            {
                let operands = cx.body[inst].operands.iter().filter_map(|it| it.as_inst()).collect();
                cx.body.erase(inst);
                dce::erase_dead(cx, operands);
            }
        }
    }
    Preserved::CFG.if_changed(cx.gate.count() > start)
}

struct Search<'a> {
    code: Code<'a>,
    aliases: &'a Aliases,
    rank: &'a SecondaryMap<Block, usize>,
}

impl Search<'_> {
    fn reason_to_erase(&self, write: Inst) -> Option<&'static str> {
        let place = self.code.written_place(write)?;
        let is_slot = matches!(place.pointer.base, Base::Value(base)
            if base.as_inst().is_some_and(|slot| self.code.static_slot_size(slot).is_some()));
        if self.writes_back(write, &place) {
            return Some(UNCHANGED);
        }
        if !is_slot {
            return self.is_dead(write, &place, false).then_some(OVERWRITTEN);
        }
        let mut whole = Place { size: None, ..place.clone() };
        whole.pointer.terms.clear();
        let is_dead = self.is_dead(write, &place, true)
            || !place.pointer.terms.is_empty() && self.is_dead(write, &whole, true);
        is_dead.then_some(UNREAD)
    }

    /// Whether it stores what a load in its block has read from the same place.
    fn writes_back(&self, store: Inst, place: &Place) -> bool {
        let body = self.code.body;
        let layout = &self.code.module.layout;
        let (Op::Store(_), Some(load)) = (&body[store].op, body[store].operands[0].as_inst()) else {
            return false;
        };
        let ty = body.ty(load);
        // Storing a type with padding would also overwrite that.
        matches!(&body[load].op, Op::Load(access) if access.is_plain())
            && body[load].address() == body[store].address()
            && !ty.is_aggregate()
            && place.size.is_some_and(|size| layout.size_in_bits(ty) == size * 8)
            && std::iter::successors(body.prev_inst(store), |&inst| body.prev_inst(inst))
                .take(BUDGET)
                .find(|&inst| inst == load || self.aliases.effect(self.code, inst, place).writes())
                == Some(load)
    }

    /// Memory other than a stack slot is seen by whoever runs after a return, an exception or an endless loop.
    fn is_dead(&self, write: Inst, place: &Place, is_slot: bool) -> bool {
        let (code, body) = (self.code, self.code.body);
        let mut pending = Vec::from_iter(body.next_inst(write));
        let mut entered = FxHashSet::default();
        for _ in 0..BUDGET {
            let Some(inst) = pending.pop() else { return true };
            if effects::memory_access(code.module, body, inst).reads()
                && self.aliases.effect(code, inst, place).reads()
                || place.pointer.roots().any(|root| root == inst)
            {
                return false;
            }
            let overwrites = code.written_place(inst).is_some_and(|later| later.offset_of(place).is_some());
            if overwrites || code.marks_whole_slot(inst, place) {
                continue;
            }
            match body[inst].op {
                Op::Unreachable => {}
                Op::Ret if is_slot => {}
                Op::Br | Op::CondBr | Op::Switch => {
                    for &to in &body[inst].blocks {
                        if !is_slot && self.rank[to] <= self.rank[body.block_of(inst)] {
                            return false;
                        }
                        pending.extend(body.first_inst(to).filter(|_| entered.insert(to)));
                    }
                }
                ref op if op.is_terminator() => return false,
                _ if is_slot || effects::always_continues(code.module, body, inst) => {
                    pending.extend(body.next_inst(inst));
                }
                _ => return false,
            }
        }
        false
    }
}
