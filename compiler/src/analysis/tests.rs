//! The value analyses against the interpreter.
//!
//! Each claim about a generated program becomes an `llvm.assume` in a copy of it, which must stay defined.

use irhound_ir::{
    BinOp, Block, Body, Builder, CastOp, Inst, IntPredicate, Intrinsic, Op, Position, Type, Value,
};
use irhound_oracle::{Failure, Input, Options, Program};
use irhound_stress::{Kind, generate_from_seed};

use super::alias::Aliases;
use super::evolution::Evolution;
use super::range::Range;
use super::{Code, DomTree, LoopInfo};
use crate::apint::{ApInt, Signedness};
use crate::passes::utils::{cfg, loops};
use crate::pipeline::{Registry, RunOptions};

const PROGRAMS: u64 = 120;

/// A copy of a function, in which every instruction has the id that it has in the original.
struct Claims {
    body: Body,
    count: usize,
}

impl Claims {
    fn assume(&mut self, position: Position, claim: impl FnOnce(&mut Builder) -> Value) {
        let mut builder = self.body.at(position);
        let holds = claim(&mut builder);
        builder.intrinsic(Intrinsic::Assume, Type::Void, &[holds]);
        self.count += 1;
    }

    /// Assumes something wherever `inst` has just been computed.
    fn about(&mut self, inst: Inst, claim: impl FnOnce(&mut Builder) -> Value) {
        let is_phi = self.body[inst].op == Op::Phi;
        self.assume(
            if is_phi { self.body.start_of(self.body.block_of(inst)) } else { self.body.after(inst) },
            claim,
        );
    }

    /// The number of the current iteration, from 0.
    fn iteration(&mut self, evolution: Evolution) -> Value {
        let phi = self.body.add_phi(evolution.loops[evolution.id].header(), Type::I64);
        let next = self.body.at(self.end_of(evolution.latch)).binary_imm(BinOp::Add, phi.into(), 1);
        let zero = self.body.int(Type::I64, 0);
        self.body.add_incoming(phi, evolution.preheader, zero);
        self.body.add_incoming(phi, evolution.latch, next);
        phi.into()
    }

    fn end_of(&self, block: Block) -> Position {
        Position::Before(cfg::terminator(&self.body, block))
    }
}

/// Runs programs with what `claim` says of each function, and requires `least` claims in all.
fn check(least: usize, claim: impl Fn(Code, &mut Claims)) {
    let prepare = Registry::builtin().parse("loop-simplify").unwrap();
    let mut total = 0;
    let mut cut_short = 0;
    for index in 0..PROGRAMS {
        let mut case = generate_from_seed(&irhound_stress::Options::new(Kind::Program), 7, index);
        prepare.run(&mut case.module, &RunOptions::default()).unwrap();
        let mut checked = case.module.clone();
        for (id, body) in case.module.bodies() {
            let mut claims = Claims { body: body.clone(), count: 0 };
            claim(Code::new(&case.module, body, id), &mut claims);
            total += claims.count;
            checked.put_body(id, Box::new(claims.body));
        }
        checked.verify().unwrap();
        let program = Program::new(&checked, Options::default());
        for arguments in &case.arguments {
            let input = Input::from_constants(&checked, arguments).unwrap();
            match program.run(irhound_stress::ENTRY, &input).ending {
                // A program may compute poison that it never uses, and no analysis says anything about that.
                Err(Failure::Undefined(fault)) if fault.poison_origin.is_some() => cut_short += 1,
                Err(failure @ Failure::Undefined(_)) => {
                    panic!("{}\nin program {index}:\n{checked}", failure.explain(&checked))
                }
                _ => {}
            }
        }
    }
    assert!(cut_short < PROGRAMS / 4, "{cut_short} runs met poison");
    assert!(total >= least, "only {total} claims were made");
}

fn check_loops(least: usize, claim: impl Fn(Evolution, Value, &mut Claims)) {
    check(least, |code, claims| {
        let dominators = DomTree::new(code.body);
        let loops = LoopInfo::new(code.body, &dominators);
        for evolution in
            loops.outermost_first().filter_map(|(id, _)| Evolution::new(code, &loops, &dominators, id))
        {
            let iteration = claims.iteration(evolution);
            claim(evolution, iteration, claims);
        }
    });
}

fn integers(code: Code<'_>) -> impl Iterator<Item = Inst> {
    code.body.all_insts().filter(move |&inst| code.body.ty(inst).is_int())
}

fn equals(builder: &mut Builder, value: Value, constant: ApInt) -> Value {
    let constant = builder.constant(constant);
    builder.icmp(IntPredicate::Eq, value, constant)
}

#[test]
fn known_bits_hold() {
    check(1000, |code, claims| {
        for inst in integers(code) {
            let Some(bits) = code.known_bits(inst.into()).filter(|it| it.zeros | it.ones != 0) else {
                continue;
            };
            claims.about(inst, |builder| {
                let mask = builder.constant(ApInt::new(bits.width, bits.zeros | bits.ones));
                let known = builder.binary(BinOp::And, inst.into(), mask);
                equals(builder, known, ApInt::new(bits.width, bits.ones))
            });
        }
    });
}

#[test]
fn ranges_hold() {
    check(1000, |code, claims| {
        for (inst, sign) in integers(code).flat_map(|inst| Signedness::BOTH.map(|sign| (inst, sign))) {
            let Range::Span { first, last } = code.range(inst.into(), sign) else { continue };
            claims.about(inst, |builder| {
                let (span, first) = (builder.constant(last.sub(&first)), builder.constant(first));
                let position = builder.binary(BinOp::Sub, inst.into(), first);
                builder.icmp(IntPredicate::Ule, position, span)
            });
        }
    });
}

#[test]
fn places_that_are_said_to_be_apart_share_no_byte() {
    check(1000, |code, claims| {
        let aliases = Aliases::default();
        let dominators = DomTree::new(code.body);
        let body = code.body;
        let accesses: Vec<_> = body
            .all_insts()
            .filter_map(|it| Some((it, body[it].address()?, code.accessed_place(it)?)))
            .collect();
        for (a, b) in accesses.iter().flat_map(|a| accesses.iter().map(move |b| (a, b))) {
            if dominators.is_available(body, a.0.into(), b.0) && !aliases.may_overlap(code, &a.2, &b.2) {
                claims.about(b.0, |builder| {
                    let [below, above] = [(a, b), (b, a)].map(|(low, high)| {
                        let size = builder.int(Type::I64, low.2.size.unwrap().into());
                        let end = builder.gep(Type::I8, low.1, &[size]);
                        builder.icmp(IntPredicate::Ule, end, high.1)
                    });
                    builder.binary(BinOp::Or, below, above)
                });
            }
        }
    });
}

#[test]
fn recurrences_give_each_iteration_s_value() {
    check_loops(200, |evolution, iteration, claims| {
        for inst in loops::instructions(evolution.code.body, evolution.loops.blocks(evolution.id)) {
            let Some(recurrence) = evolution.recurrence(inst.into()) else { continue };
            claims.about(inst, |builder| {
                let count = builder.resize(CastOp::ZExt, iteration, builder.body.ty(inst));
                let step = builder.constant(recurrence.step);
                let travelled = builder.binary(BinOp::Mul, count, step);
                let expected = builder.binary(BinOp::Add, recurrence.start, travelled);
                let offset = builder.binary(BinOp::Sub, inst.into(), expected);
                equals(builder, offset, recurrence.offset)
            });
        }
    });
}

#[test]
fn strides_separate_one_iteration_from_the_next() {
    check_loops(300, |evolution, iteration, claims| {
        let Evolution { code, loops: info, dominators, id, preheader, latch } = evolution;
        let always_run = info.blocks(id).iter().filter(|&&block| dominators.dominates(block, latch));
        for inst in always_run.flat_map(|&block| code.body.insts(block)) {
            let (Some(stride), ty) = (evolution.stride(inst.into()), code.body.ty(inst)) else { continue };
            let previous = claims.body.add_phi(info[id].header(), ty);
            let nothing = claims.body.poison(ty);
            claims.body.add_incoming(previous, preheader, nothing);
            claims.body.add_incoming(previous, latch, inst.into());
            claims.about(inst, |builder| {
                let step = builder.int(if ty.is_ptr() { Type::I64 } else { ty }, stride.into());
                let expected = match ty {
                    Type::PTR => builder.gep(Type::I8, previous.into(), &[step]),
                    _ => builder.binary(BinOp::Add, previous.into(), step),
                };
                let is_first = builder.icmp_imm(IntPredicate::Eq, iteration, 0);
                let moved = builder.icmp(IntPredicate::Eq, inst.into(), expected);
                builder.select(is_first, is_first, moved)
            });
        }
    });
}

#[test]
fn counted_tests_fail_in_the_computed_iteration() {
    check_loops(100, |evolution, iteration, claims| {
        for test in evolution.exit_tests().filter(|test| evolution.is_countable(test)) {
            let branch = &evolution.code.body[cfg::terminator(evolution.code.body, test.block)];
            let position = claims.end_of(test.block);
            let stays_if_true = evolution.loops.contains(evolution.id, branch.blocks[0]);
            let entry = claims.end_of(evolution.preheader);
            let last = loops::LastIteration::new(evolution, test).build(&mut claims.body.at(entry));
            claims.assume(position, |builder| {
                let last = builder.resize(CastOp::ZExt, last, Type::I64);
                let expected = builder.icmp(
                    if stays_if_true { IntPredicate::Ne } else { IntPredicate::Eq },
                    iteration,
                    last,
                );
                builder.icmp(IntPredicate::Eq, branch.operands[0], expected)
            });
        }
    });
}

#[test]
fn what_unrolling_would_fold_has_that_value() {
    check_loops(1000, |evolution, iteration, claims| {
        let Some((_, last)) = evolution.last_iteration() else { return };
        let mut reported = 0;
        let estimate = evolution.simulate(last + 1, u64::MAX, |trip, inst, constant| {
            reported += u64::from(evolution.code.body[inst].op != Op::Phi);
            let Some(int) = constant.as_int() else { return };
            claims.about(inst, |builder| {
                let is_other = builder.icmp_imm(IntPredicate::Ne, iteration, trip.into());
                let matches = equals(builder, inst.into(), int.into());
                builder.binary(BinOp::Or, is_other, matches)
            });
        });
        assert!(estimate.unwrap().folded >= reported);
    });
}
