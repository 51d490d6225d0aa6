//! The inner loop. Each helper gives the bits of a result, or `None` to hand the instruction to the
//! general semantics.

use irhound_ir::{BinOp, Flags, FloatPredicate, IntPredicate};

use crate::decode::{Code, Edge, Operation, Step, Transfer};
use crate::domain::meaning::{self, Computed};
use crate::domain::{Domain, Word};
use crate::memory::{Access, Memory};
use crate::semantics::float::float_predicate_holds;
use crate::value::int::Sign;
use crate::value::lane::Cell;

#[inline(always)]
fn word(op: Operation, bits: u64) -> Word {
    Word { bits, spare: op.spare.into() }
}

#[inline(always)]
fn unless_poison(result: Computed<Word>) -> Option<u64> {
    if result.is_poison.is_true() { None } else { Some(result.bits.bits) }
}

#[inline(always)]
fn binary(op: Operation, kind: BinOp, a: u64, b: u64) -> Option<u64> {
    let (a, b) = (&word(op, a), &word(op, b));
    if meaning::is_undefined(kind, a, b).is_true() {
        return None;
    }
    unless_poison(meaning::binary(kind, op.flags, a, b))
}

#[inline(always)]
fn compare(op: Operation, predicate: IntPredicate, a: u64, b: u64) -> Option<u64> {
    unless_poison(meaning::compare(predicate, op.flags, &word(op, a), &word(op, b)))
}

#[inline(always)]
fn resize(op: Operation, width: u8, sign: Sign, a: u64) -> Option<u64> {
    unless_poison(meaning::resize(op.flags, &word(op, a), width.into(), sign))
}

#[inline(always)]
fn arithmetic(op: BinOp, a: f64, b: f64) -> f64 {
    match op {
        BinOp::FAdd => a + b,
        BinOp::FSub => a - b,
        BinOp::FMul => a * b,
        _ => a / b,
    }
}

/// A `float`, unless it is so small that the general semantics have to take note of it.
#[inline(always)]
fn ordinary_single(bits: u64) -> Option<f64> {
    let value = f32::from_bits(bits as u32);
    (value == 0.0 || value.abs() > f32::MIN_POSITIVE).then_some(value.into())
}

/// Whether the operation's `nnan`, `ninf` and `nsz` say nothing about these values.
#[inline(always)]
fn escape_flags<const N: usize>(op: Operation, values: [f64; N]) -> bool {
    op.flags.is_empty()
        || values.iter().all(|&value| value.is_finite() && (value != 0.0 || !op.flags.contains(Flags::NSZ)))
}

#[inline(always)]
fn single_arithmetic(op: Operation, kind: BinOp, a: u64, b: u64) -> Option<u64> {
    let (a, b) = (ordinary_single(a)?, ordinary_single(b)?);
    let bits = u64::from((arithmetic(kind, a, b) as f32).to_bits());
    escape_flags(op, [a, b, ordinary_single(bits)?]).then_some(bits)
}

#[inline(always)]
fn compare_floats(op: Operation, predicate: FloatPredicate, a: f64, b: f64) -> Option<u64> {
    escape_flags(op, [a, b]).then(|| float_predicate_holds(predicate, a, b).into())
}

#[inline(always)]
fn compare_pointers(
    memory: &Memory,
    op: Operation,
    predicate: IntPredicate,
    a: Cell,
    b: Cell,
) -> Option<u64> {
    let is_inside = |pointer: Cell| pointer.link.is_none() || memory.stays_in_bounds(pointer, pointer.bits);
    let is_related = a.provenance() == b.provenance() || a.bits == 0 || b.bits == 0;
    let is_plain = a.is_known() && b.is_known() && is_related && is_inside(a) && is_inside(b);
    if is_plain { compare(op, predicate, a.bits, b.bits) } else { None }
}

#[inline(always)]
fn address(memory: &Memory, op: Operation, scale: u32, base: Cell, index: Cell) -> Option<Cell> {
    let count = i32::try_from(word(op, index.bits).resized(64, Sign::Signed).bits as i64).ok()?;
    let moved = base.offset((i64::from(count) * i64::from(scale)) as u64);
    let is_fine =
        (base.state | index.state).is_empty() && !base.link.is_none() && (op.flags.is_empty() || count >= 0);
    (is_fine && memory.stays_in_bounds(base, moved.bits)).then_some(moved)
}

#[inline(always)]
fn locate(memory: &Memory, transfer: Transfer, pointer: Cell, access: Access) -> Option<usize> {
    let offset = u64::from(transfer.offset);
    let align = 1 << transfer.align_log2;
    let end = offset + u64::from(transfer.size);
    let start = memory
        .locate_quickly(pointer, end, align, access)
        .or_else(|| memory.locate_tagged(pointer, end, align, access))?;
    Some(start + offset as usize)
}

/// Copies an edge's phis, and returns the step that it leads to.
#[inline(always)]
pub(super) fn follow(code: &Code, edge: u32, registers: &mut [Cell], steps: &mut u64) -> usize {
    let Edge { target, cost, moves } = &code.edges[edge as usize];
    for &(to, from) in &code.moves[moves.start as usize..moves.end as usize] {
        registers[to as usize] = registers[from as usize];
    }
    *steps += u64::from(*cost);
    *target as usize
}

/// Runs from step `next` until `steps` passes `limit` or a step needs more than this loop knows,
/// and returns the step that is next then.
pub(super) fn run(
    code: &Code,
    mut next: usize,
    registers: &mut [Cell],
    memory: &mut Memory,
    steps: &mut u64,
    limit: u64,
) -> usize {
    macro_rules! or_give_up {
        ($option:expr) => {
            match $option {
                Some(value) => value,
                None => return next,
            }
        };
    }
    macro_rules! known {
        ($register:expr) => {{
            let cell = &registers[$register as usize];
            if !cell.is_known() {
                return next;
            }
            cell.bits
        }};
    }
    macro_rules! compute {
        ($op:ident, |$a:ident $(, $b:ident)?| $result:expr) => {{
            let $a = known!($op.left);
            $(let $b = known!($op.right);)?
            registers[$op.result as usize] = Cell::plain(or_give_up!($result));
        }};
    }
    macro_rules! jump {
        ($edge:expr) => {{
            next = follow(code, $edge, registers, steps);
            if *steps > limit {
                return next;
            }
            continue;
        }};
    }
    loop {
        match code.steps[next] {
            Step::Add(op) => compute!(op, |a, b| binary(op, BinOp::Add, a, b)),
            Step::Sub(op) => compute!(op, |a, b| binary(op, BinOp::Sub, a, b)),
            Step::Mul(op) => compute!(op, |a, b| binary(op, BinOp::Mul, a, b)),
            Step::And(op) => compute!(op, |a, b| binary(op, BinOp::And, a, b)),
            Step::Or(op) => compute!(op, |a, b| binary(op, BinOp::Or, a, b)),
            Step::Xor(op) => compute!(op, |a, b| binary(op, BinOp::Xor, a, b)),
            Step::Shl(op) => compute!(op, |a, b| binary(op, BinOp::Shl, a, b)),
            Step::LShr(op) => compute!(op, |a, b| binary(op, BinOp::LShr, a, b)),
            Step::AShr(op) => compute!(op, |a, b| binary(op, BinOp::AShr, a, b)),
            Step::UDiv(op) => compute!(op, |a, b| binary(op, BinOp::UDiv, a, b)),
            Step::URem(op) => compute!(op, |a, b| binary(op, BinOp::URem, a, b)),
            Step::SDiv(op) => compute!(op, |a, b| binary(op, BinOp::SDiv, a, b)),
            Step::SRem(op) => compute!(op, |a, b| binary(op, BinOp::SRem, a, b)),
            Step::Compare(op, predicate) => compute!(op, |a, b| compare(op, predicate, a, b)),
            Step::ComparePointers(op, predicate) => {
                let (a, b) = (registers[op.left as usize], registers[op.right as usize]);
                registers[op.result as usize] =
                    Cell::plain(or_give_up!(compare_pointers(memory, op, predicate, a, b)));
            }
            Step::Extreme(op, intrinsic) => {
                compute!(op, |a, b| Some(meaning::extreme(intrinsic, &word(op, a), &word(op, b)).bits))
            }
            Step::Resize(op, width) => compute!(op, |a| resize(op, width, Sign::Unsigned, a)),
            Step::SignExtend(op, width) => compute!(op, |a| resize(op, width, Sign::Signed, a)),
            Step::Single(op, kind) => compute!(op, |a, b| single_arithmetic(op, kind, a, b)),
            Step::Double(op, kind) => compute!(op, |a, b| {
                let (a, b) = (f64::from_bits(a), f64::from_bits(b));
                let result = arithmetic(kind, a, b);
                (!result.is_nan() && escape_flags(op, [a, b, result])).then(|| result.to_bits())
            }),
            Step::CompareSingles(op, predicate) => compute!(op, |a, b| {
                ordinary_single(a)
                    .zip(ordinary_single(b))
                    .and_then(|(a, b)| compare_floats(op, predicate, a, b))
            }),
            Step::CompareDoubles(op, predicate) => {
                compute!(op, |a, b| compare_floats(op, predicate, f64::from_bits(a), f64::from_bits(b)))
            }
            Step::Select { result, condition, arms } => {
                registers[result as usize] = registers[arms[known!(condition) as usize & 1] as usize];
            }
            Step::Copy { result, value } => registers[result as usize] = registers[value as usize],
            Step::CopyKnown { result, value } => {
                registers[result as usize] =
                    or_give_up!(Some(registers[value as usize]).filter(|cell| cell.is_known()));
            }
            Step::Address(op, scale) => {
                let moved =
                    address(memory, op, scale, registers[op.left as usize], registers[op.right as usize]);
                registers[op.result as usize] = or_give_up!(moved);
            }
            Step::Load(load) => {
                let at = or_give_up!(locate(memory, load, registers[load.address as usize], Access::READ));
                registers[load.value as usize] = Cell::plain(or_give_up!(memory.arena.plain(at, load.size)));
            }
            Step::LoadPointer(load) => {
                let at = or_give_up!(locate(memory, load, registers[load.address as usize], Access::READ));
                registers[load.value as usize] = or_give_up!(memory.arena.pointer(at, load.size));
            }
            Step::Store(store) => {
                let value = or_give_up!(Some(registers[store.value as usize]).filter(|cell| cell.is_known()));
                let at = or_give_up!(locate(memory, store, registers[store.address as usize], Access::WRITE));
                memory.arena.set_cell(at, store.size, value);
            }
            Step::Jump(edge) => jump!(edge),
            Step::Branch { condition, edges } => jump!(edges[known!(condition) as usize & 1]),
            Step::Switch { value, table } => {
                let switch = &code.switches[table as usize];
                let value = known!(value);
                let case = switch.cases.binary_search_by_key(&value, |case| case.0);
                jump!(case.map_or(switch.edges[0], |index| switch.cases[index].1))
            }
            Step::General | Step::Observe | Step::CountBlock | Step::EndIteration => return next,
        }
        next += 1;
    }
}
