//! Atomic accesses. A load or store is a plain one between barriers. Every update is a loop around libgcc's
//! compare-and-swap, which suits the processor that the program finds itself on.

use irhound_ir::{BinOp, Inst, IntPredicate, Intrinsic, Op, Ordering, RmwOp, Type};

use super::instruction::Typed;
use super::memory::Pointer;
use super::value::{Int, Val};
use super::{Lowered, Lowerer, unsupported};
use crate::apint::Signedness::Unsigned;
use crate::codegen::instruction::Volatility;
use crate::codegen::lir::{self, Ty};

/// The routines that a target's libgcc has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CompareAndSwap {
    /// `__aarch64_cas4_acq_rel(expected, new, address)`
    Outline,
    /// `__sync_val_compare_and_swap_4(address, expected, new)`
    Sync,
}

/// C's number for `memory_order_seq_cst`.
const SEQUENTIALLY_CONSISTENT: i32 = 5;

impl Lowerer<'_> {
    pub fn barrier(&mut self) {
        self.effect(lir::Op::Barrier, Ty::I32, &[]);
    }

    pub fn lower_atomic(&mut self, inst: Inst) -> Lowered<Val> {
        let data = &self.body[inst];
        let access = data.op.access().expect("an atomic instruction has an access");
        let args = self.operands(inst)?;
        let ty = match data.op {
            Op::Load(_) => data.ty,
            Op::Store(_) => args[0].1,
            _ => args[1].1,
        };
        let width = self.bits_of(ty);
        if width > 64 || !width.is_power_of_two() || access.align.bytes() * 8 < width.into() {
            return unsupported("an atomic access that is misaligned or wider than 64 bits");
        }
        let place = Pointer { volatility: Volatility::Volatile, ..self.pointer(inst, access)? };
        let is_ordered = access
            .atomic
            .as_ref()
            .is_some_and(|it| !matches!(it.ordering, Ordering::Unordered | Ordering::Monotonic))
            || matches!(data.op, Op::CmpXchg(_));
        if is_ordered && !matches!(data.op, Op::Load(_)) {
            self.barrier();
        }
        let is_one_word = width <= self.target.word.bits();
        let result = match data.op {
            Op::Load(_) => {
                let bits =
                    if is_one_word { self.load(Type::Int(width), place) } else { self.load_pair(place) };
                self.with_bits(bits.int(), ty)
            }
            Op::Store(_) if is_one_word => {
                let bits = self.bits(&args[0].0, ty);
                self.store(&bits.into(), Type::Int(width), place);
                Val::void()
            }
            Op::Store(_) => self.update(RmwOp::Xchg, place, &args[0]).map(|_| Val::void())?,
            Op::AtomicRmw(op, _) => self.update(op, place, &args[1])?,
            _ => {
                let expected = self.bits(&args[1].0, ty);
                let new = self.bits(&args[2].0, ty);
                let old = self.compare_and_swap(place, &expected, &new);
                let has_stored = self.int_compare(IntPredicate::Eq, &old, &expected);
                [self.with_bits(&old, ty), Val::boolean(has_stored)].into_iter().collect()
            }
        };
        if is_ordered {
            self.barrier();
        }
        Ok(result)
    }

    fn address_argument(&self, place: Pointer) -> Typed {
        let width = self.target.word.bits();
        (Int::single(width, place.address).into(), Type::Int(width))
    }

    /// libgcc has only routines that write, and the memory may be constant.
    fn load_pair(&mut self, place: Pointer) -> Val {
        let order = self.int_from(32, SEQUENTIALLY_CONSISTENT);
        self.call_library(
            "__atomic_load_8",
            &[self.address_argument(place), (order.into(), Type::I32)],
            Type::I64,
        )
    }

    /// Gives what the memory held.
    fn compare_and_swap(&mut self, place: Pointer, expected: &Int, new: &Int) -> Int {
        let bytes = expected.width / 8;
        let passed = Type::Int(expected.width.max(32));
        let mut args: Vec<Typed> = Vec::new();
        for value in [expected, new] {
            args.push((self.resize(value, self.bits_of(passed), Unsigned).into(), passed));
        }
        let name = if self.target.compare_and_swap == CompareAndSwap::Outline {
            args.push(self.address_argument(place));
            format!("__aarch64_cas{bytes}_acq_rel")
        } else {
            args.insert(0, self.address_argument(place));
            format!("__sync_val_compare_and_swap_{bytes}")
        };
        let old = self.call_library(&name, &args, passed);
        self.resize(old.int(), expected.width, Unsigned)
    }

    /// Gives what the memory held.
    fn update(&mut self, op: RmwOp, place: Pointer, operand: &Typed) -> Lowered<Val> {
        let ty = operand.1;
        let width = self.bits_of(ty);
        // If this is torn or stale, the first round fails.
        let guess = self.load(Type::Int(width), place);
        let mut outcome = Ok(());
        let words = self.repeat(guess.int().words.to_vec(), |this, words| {
            let expected = Int { width, words: words.into() };
            let old = (this.with_bits(&expected, ty), ty);
            let new = this.updated(op, &old, operand).unwrap_or_else(|refusal| {
                outcome = Err(refusal);
                old.0.clone()
            });
            let new = this.bits(&new, ty);
            let found = this.compare_and_swap(place, &expected, &new);
            (found.words.to_vec(), this.int_compare(IntPredicate::Ne, &found, &expected))
        });
        outcome.map(|()| self.with_bits(&Int { width, words: words.into() }, ty))
    }

    fn updated(&mut self, op: RmwOp, old: &Typed, operand: &Typed) -> Lowered<Val> {
        let plain = match op {
            RmwOp::Xchg => return Ok(operand.0.clone()),
            RmwOp::Add => Op::Binary(BinOp::Add),
            RmwOp::Sub => Op::Binary(BinOp::Sub),
            RmwOp::And => Op::Binary(BinOp::And),
            RmwOp::Or => Op::Binary(BinOp::Or),
            RmwOp::Xor => Op::Binary(BinOp::Xor),
            RmwOp::FAdd => Op::Binary(BinOp::FAdd),
            RmwOp::FSub => Op::Binary(BinOp::FSub),
            RmwOp::Max => Op::Intrinsic(Intrinsic::SMax),
            RmwOp::Min => Op::Intrinsic(Intrinsic::SMin),
            RmwOp::UMax => Op::Intrinsic(Intrinsic::UMax),
            RmwOp::UMin => Op::Intrinsic(Intrinsic::UMin),
            RmwOp::FMax => Op::Intrinsic(Intrinsic::MaxNum),
            RmwOp::FMin => Op::Intrinsic(Intrinsic::MinNum),
            RmwOp::FMaximum => Op::Intrinsic(Intrinsic::Maximum),
            RmwOp::FMinimum => Op::Intrinsic(Intrinsic::Minimum),
            RmwOp::USubSat => Op::Intrinsic(Intrinsic::USubSat),
            _ => return self.updated_in_steps(op, old.0.int(), operand.0.int()).map(Val::from),
        };
        self.operation(&plain, old.1, &[old.clone(), operand.clone()])
    }

    fn updated_in_steps(&mut self, op: RmwOp, old: &Int, operand: &Int) -> Lowered<Int> {
        let [zero, one, ones] = [0, 1, -1].map(|value| self.int_from(old.width, value));
        Ok(match op {
            RmwOp::Nand => {
                let both = self.int_binary(BinOp::And, old, operand);
                self.int_binary(BinOp::Xor, &both, &ones)
            }
            RmwOp::UIncWrap => {
                let wraps = self.int_compare(IntPredicate::Uge, old, operand);
                let next = self.int_add(old, &one);
                self.int_select(wraps, &zero, &next)
            }
            // Zero becomes the largest number, which is never below the operand.
            RmwOp::UDecWrap => {
                let previous = self.int_sub(old, &one);
                let wraps = self.int_compare(IntPredicate::Uge, &previous, operand);
                self.int_select(wraps, operand, &previous)
            }
            RmwOp::USubCond => {
                let fits = self.int_compare(IntPredicate::Uge, old, operand);
                let difference = self.int_sub(old, operand);
                self.int_select(fits, &difference, old)
            }
            _ => return unsupported(format!("atomicrmw {op}")),
        })
    }
}
