//! Changes a drawn input so that one operation, however deep in an expression, meets a boundary.
//!
//! `goals` says what the boundaries of each operation are, `backward` solves for an input that gives a value,
//! and `forward` finds the values of the operands that stay. All of it is a guess: the oracle runs the input anyway.

mod backward;
mod floats;
mod forward;
mod goals;
mod leaves;
#[cfg(test)]
mod tests;

use irhound_ir::{Body, Inst, Module, Op, Value};
use irhound_oracle::numbers::Int;
use irhound_oracle::{Argument, Choice, InputObject};
use smallvec::SmallVec;

use self::goals::Urgency;
use self::leaves::Leaf;
use super::Draw;
use super::surroundings::Surroundings;
use crate::dice::Dice;

const MOST_AIMS: usize = 256;
/// Every aim gets this many turns in order. Later ones are drawn, and are fewer.
const ROUNDS: usize = 6;
const TURNS_PER_LATE_AIM: usize = 3;
/// If an aim can't be met, the next is tried, but no more than these.
const MOST_TRIES: usize = 3;
/// The values that are looked at for one try. This also ends any cycle.
const FUEL: u32 = 200;
const MOST_GUARDS: usize = 8;

/// The operations that have boundaries, the most promising first.
#[derive(Default)]
pub(super) struct Aims<'m> {
    list: Vec<(Urgency, &'m Module, &'m Body, Inst)>,
}

impl<'m> Aims<'m> {
    /// Adds those of a function that takes the input's arguments.
    pub fn add(&mut self, module: &'m Module, body: &'m Body) {
        let aims =
            body.all_insts().filter_map(|inst| Some((Urgency::of(body, &body[inst])?, module, body, inst)));
        self.list.extend(aims.take(MOST_AIMS));
        self.list.sort_by_key(|(urgency, ..)| *urgency);
    }
}

/// One lane of a value. A float is its bits.
#[derive(Clone, Copy)]
struct Point {
    value: Value,
    lane: u32,
}

struct Solver<'a, 'dice, 'data> {
    /// The source, whose outside the input plays. The code may be a target's.
    source: &'a Module,
    outside: &'a Surroundings,
    module: &'a Module,
    body: &'a Body,
    arguments: &'a mut [Argument],
    objects: &'a mut [InputObject],
    choices: &'a mut Vec<Choice>,
    dice: &'a mut Dice<'dice, 'data>,
    /// The parts of the input that have been solved for, and must stay.
    pinned: SmallVec<[Leaf; 4]>,
    fuel: u32,
}

impl Draw<'_, '_, '_> {
    /// Each `turn` takes another aim, or another side of its boundary.
    pub(super) fn aim(
        &mut self,
        aims: &Aims,
        turn: usize,
        arguments: &mut [Argument],
        choices: &mut Vec<Choice>,
    ) {
        let count = aims.list.len();
        let (first, round) = if turn < ROUNDS * count {
            (turn % count, turn / count)
        } else if count > 0 && turn.is_multiple_of(TURNS_PER_LATE_AIM) {
            (self.dice.below(count), self.dice.below(ROUNDS))
        } else {
            return;
        };
        for index in (first..first + count).take(MOST_TRIES) {
            let (_, module, body, inst) = aims.list[index % count];
            let mut solver = Solver {
                source: self.module,
                outside: &self.survey.outside,
                module,
                choices,
                body,
                arguments,
                objects: &mut self.objects,
                dice: &mut self.dice,
                pinned: SmallVec::new(),
                fuel: FUEL,
            };
            if solver.meet(inst, round).is_some() {
                return;
            }
        }
    }
}

impl Solver<'_, '_, '_> {
    fn spend(&mut self) -> Option<()> {
        self.fuel = self.fuel.checked_sub(1)?;
        Some(())
    }

    /// Meets a boundary on a path that leads to it. If both need the same part of the input, the boundary gets it.
    fn meet(&mut self, inst: Inst, round: usize) -> Option<()> {
        self.pass_guards(inst);
        self.fuel = FUEL;
        if self.meet_boundary(inst, round).is_none() {
            if self.pinned.is_empty() {
                return None;
            }
            self.pinned.clear();
            self.meet_boundary(inst, round)?;
        }
        self.pass_guards(inst);
        Some(())
    }

    /// Steers the branches that lead to `inst`, with the parts of the input that are still free.
    fn pass_guards(&mut self, inst: Inst) {
        let body = self.body;
        let mut block = body.block_of(inst);
        self.fuel = FUEL;
        for _ in 0..MOST_GUARDS {
            let Some(earlier) = body.predecessors(block).next() else { return };
            let branch = body.terminator(earlier).map(|it| &body[it]).filter(|it| it.op == Op::CondBr);
            if let Some(branch) = branch.filter(|_| body.predecessors(block).len() == 1) {
                let condition = Point { value: branch.operands[0], lane: 0 };
                self.ensure(condition, &Int::from(branch.blocks[0] == block));
            }
            block = earlier;
        }
    }
}
