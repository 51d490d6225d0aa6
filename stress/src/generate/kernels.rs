//! One-block loops over arrays that may overlap: they fill, copy, map or accumulate, perhaps unrolled by hand,
//! backwards, or until a pointer reaches its end.

use irhound_ir::{BinOp, Constant, Flags, IntPredicate, Type, Value};

use super::objects::{Address, Object, Shape};
use super::{COST_LIMIT, Discipline, Generator};
use crate::features::Feature::FastMath;

/// The most elements by which a loop's start lies within its array.
const MAX_SHIFT: u32 = 3;
const MAX_ELEMENTS: u32 = 28;
const STEPS_PER_ELEMENT: u32 = 12;

#[derive(Clone, Copy)]
enum Source {
    Array(Address),
    Value(Value),
}

#[derive(Clone, Copy)]
enum Target {
    Array(Address),
    Total(BinOp),
}

/// What is done for one element.
struct Work {
    element: Type,
    source: Source,
    operations: Vec<(BinOp, Value)>,
    target: Target,
    /// An array that is cleared on the side.
    cleared: Option<Address>,
}

/// Which element is worked on.
#[derive(Clone, Copy)]
struct Position {
    index: Value,
    /// The start of the array along which a pointer walks, and the element's address as that pointer gives it.
    walked: Option<(Value, Value)>,
}

impl Generator<'_, '_> {
    pub(super) fn kernel(&mut self) {
        let affordable = COST_LIMIT.saturating_sub(self.frame.cost) / self.frame.repeats / STEPS_PER_ELEMENT;
        let copies = self.dice.weighted(&[(6, 1), (3, 2), (1, 3), (1, 4)]);
        let most = affordable.min(MAX_ELEMENTS) / copies;
        if most < 2 {
            return;
        }
        let trips = self.dice.between(2, most as usize) as u32;
        let work = self.work(trips * copies);
        let ty = if self.dice.percent(80) { self.index_type() } else { Type::I32 };
        let bound = self.kernel_bound(ty, trips, copies);
        let initial = matches!(work.target, Target::Total(_)).then(|| self.operand(work.element, 50));
        let top = self.dice.percent(15).then(|| self.build().binary_imm(BinOp::Add, bound, -1));
        let walk = match (work.source, work.target) {
            (Source::Array(array), _) | (_, Target::Array(array)) if self.dice.percent(25) => {
                Some((array.pointer, self.offset_by(array, work.element, bound).pointer))
            }
            _ => None,
        };

        let (entry, block, exit) = (self.frame.block, self.new_block("kernel"), self.new_block("exit"));
        self.build().br(block);
        self.enter(block);
        let (mark, repeats) = (self.begin_region(), self.frame.repeats);
        self.frame.repeats *= trips;
        let (counter, zero) = (self.frame.body.add_phi(block, ty), self.frame.body.int(ty, 0));
        let phi = initial.map(|_| self.frame.body.add_phi(block, work.element));
        let cursor = walk.map(|_| self.frame.body.add_phi(block, Type::PTR));
        let (mut total, odd_one) = (phi.map(Value::Inst), self.dice.below(6 * copies as usize) as u32);
        let (follows_cursor, flags) =
            (self.dice.percent(60), self.dice.pick(&[Flags::INBOUNDS, Flags::NONE]));
        let ahead = |g: &mut Self, cursor: Value, elements: u32| {
            let step =
                g.frame.body.int(ty, if top.is_some() { -i128::from(elements) } else { elements.into() });
            if elements == 0 { cursor } else { g.build().flags(flags).gep(work.element, cursor, &[step]) }
        };
        for copy in 0..copies {
            let index = if copy == 0 {
                counter.into()
            } else {
                self.build().binary_imm(BinOp::Add, counter.into(), copy.into())
            };
            let index = top.map_or(index, |top| self.build().binary(BinOp::Sub, top, index));
            // Going down, the cursor is just past its element.
            let walked = cursor.zip(walk).filter(|_| follows_cursor).map(|(cursor, (start, _))| {
                (start, ahead(self, cursor.into(), copy + u32::from(top.is_some())))
            });
            total = self.do_work(&work, Position { index, walked }, total, copy == odd_one);
        }
        let flags = self.dice.pick(&[Flags::NSW, Flags::NUW | Flags::NSW, Flags::NUW, Flags::NONE]);
        let next = self.build().flags(flags).binary_imm(BinOp::Add, counter.into(), copies.into());
        let predicate = self.dice.pick(&[IntPredicate::Ne, IntPredicate::Ult, IntPredicate::Slt]);
        let again = match cursor.zip(walk) {
            Some((cursor, (start, end))) => {
                let (from, to, short_of) = if top.is_some() {
                    (end, start, IntPredicate::Ugt)
                } else {
                    (start, end, IntPredicate::Ult)
                };
                let moved = ahead(self, cursor.into(), copies);
                self.frame.body.add_incoming(cursor, entry, from);
                self.frame.body.add_incoming(cursor, block, moved);
                self.build().icmp(
                    if predicate == IntPredicate::Ult { short_of } else { IntPredicate::Ne },
                    moved,
                    to,
                )
            }
            None => self.build().icmp(predicate, next, bound),
        };
        self.build().cond_br(again, block, exit);
        for (phi, (first, later)) in phi.zip(initial.zip(total)).into_iter().chain([(counter, (zero, next))])
        {
            self.frame.body.add_incoming(phi, entry, first);
            self.frame.body.add_incoming(phi, block, later);
        }
        self.frame.repeats = repeats;
        self.end_region(mark);
        self.enter(exit);
        if let Some(total) = total {
            self.offer(total);
        }
    }

    /// `copies` times a number from 1 to `trips`.
    fn kernel_bound(&mut self, ty: Type, trips: u32, copies: u32) -> Value {
        if self.dice.percent(35) {
            return self.frame.body.int(ty, (trips * copies).into());
        }
        let data = self.variable(ty);
        let fewer = self.build().binary_imm(BinOp::URem, data, trips.into());
        let count = self.build().binary_imm(BinOp::Add, fewer, 1);
        if copies == 1 { count } else { self.build().binary_imm(BinOp::Mul, count, copies.into()) }
    }

    fn work(&mut self, elements: u32) -> Work {
        let element = self
            .type_where(|ty| ty.is_float() || matches!(ty, Type::Int(8 | 16 | 32 | 64)))
            .unwrap_or(Type::I32);
        let first = self.object_of(element, elements + MAX_SHIFT);
        let second = match self.dice.percent(45) {
            true => self.add_global(Shape { writable: true, ..first.shape }),
            false => self.object_of(element, elements + MAX_SHIFT),
        };
        let source = match self.dice.below(8) {
            0 | 1 => Source::Value(self.frame.body.constant(Constant::zero(element))),
            2 => Source::Value(self.operand(element, 50)),
            _ => Source::Array(self.kernel_start(second, first)),
        };
        let reads = matches!(source, Source::Array(_));
        let count = if reads { self.dice.pick(&[0, 1, 1, 2]) } else { 0 };
        let operations = (0..count).map(|_| (self.opcode_for(element), self.operand(element, 50))).collect();
        let accumulates = reads && self.dice.percent(30);
        let target = if accumulates {
            Target::Total(self.opcode_for(element))
        } else {
            Target::Array(self.kernel_start(first, second))
        };
        let cleared = self.dice.percent(15).then(|| self.kernel_start(second, first));
        Work { element, source, operations, target, cleared }
    }

    /// An address near the start of `usual`, or on some inputs of `other`.
    fn kernel_start(&mut self, usual: Object, other: Object) -> Address {
        let mut start = Self::start_of(usual);
        if self.dice.percent(20) {
            let condition = self.condition();
            start = Address {
                pointer: self.select(condition, usual.base, other.base),
                align: start.align.min(other.shape.align),
            };
        }
        if self.dice.percent(50) {
            return start;
        }
        let shift = self.index_below(MAX_SHIFT + 1);
        self.offset_by(start, usual.shape.element, shift)
    }

    fn element_in(&mut self, array: Address, element: Type, position: Position) -> Address {
        match position.walked {
            Some((start, pointer)) if start == array.pointer => {
                Address { pointer, align: array.align.at_offset(self.size_of(element)) }
            }
            _ => self.offset_by(array, element, position.index),
        }
    }

    fn do_work(
        &mut self,
        work: &Work,
        position: Position,
        total: Option<Value>,
        is_odd: bool,
    ) -> Option<Value> {
        if let Some(array) = work.cleared {
            let (zero, address) = (
                self.frame.body.constant(Constant::zero(work.element)),
                self.element_in(array, work.element, position),
            );
            self.store(zero, address);
        }
        let mut value = match work.source {
            Source::Value(value) => value,
            Source::Array(array) => {
                let address = self.element_in(array, work.element, position);
                self.load(work.element, address)
            }
        };
        for &(usual, operand) in &work.operations {
            let op = if is_odd { self.opcode_for(work.element) } else { usual };
            value = self.binary(op, value, operand);
        }
        match work.target {
            Target::Array(array) => {
                let address = self.element_in(array, work.element, position);
                self.store(value, address);
                None
            }
            Target::Total(op) => {
                let total = self.binary(op, total?, value);
                // Floats may be summed in lanes only if the order is left open, and with it the result.
                if op.is_float() && self.discipline == Discipline::Wild && self.has(FastMath) {
                    self.frame.body.set_flags(total.as_inst()?, Flags::FAST);
                }
                Some(total)
            }
        }
    }
}
