//! Atomic accesses and fences, on one thread.

use irhound_ir::{Atomic, BinOp, CmpXchg, Flags, IntPredicate, Intrinsic, Op, Ordering, RmwOp, Type};
use smallvec::SmallVec;

use super::{Interpreter, semantics};
use crate::Choice;
use crate::behaviour::Strength;
use crate::decode::Place;
use crate::loaded::Mode;
use crate::memory::Access;
use crate::stop::{Result, UbKind, require_defined, undefined, unsupported};
use crate::undecided::Undecided;
use crate::value::lane::Cell;

type Cells = SmallVec<[Cell; 2]>;

impl Interpreter<'_, '_> {
    fn keep_nosync(&mut self, strength: Strength) -> Result<()> {
        if !strength.synchronizes() {
            return Ok(());
        }
        let rules = self.state.memory.active_rules();
        if rules.no_sync {
            return undefined(UbKind::BrokenPromise, "a `nosync` call synchronizes");
        }
        // LLVM counts synchronizing as a write, and so takes such a call for `nosync`.
        if self.is_source() && !rules.effects.overall().contains(Access::WRITE) {
            self.scratch.notes.left_open =
                Some("the source synchronizes in a call that promises to write no memory");
        }
        Ok(())
    }

    /// Notes an atomic access that has just been made.
    pub(super) fn note_atomic(
        &mut self,
        pointer: Cell,
        ty: Type,
        access: Access,
        mut strength: Strength,
    ) -> Result<()> {
        if !self.is_shared(pointer) {
            return Ok(());
        }
        self.keep_nosync(strength)?;
        let written_strength = strength;
        let memory = &self.state.memory;
        // A call that writes nothing may be dropped whole, and `noalias` keeps other threads away.
        let is_droppable = !memory.active_rules().effects.overall().contains(Access::WRITE);
        if self.is_source() && (is_droppable || memory.is_claimed(memory.object_id(pointer.provenance()))) {
            strength = Strength::empty();
        }
        self.contacts += u64::from(strength.contains(Strength::COHERENT));
        self.scratch.notes.has_shared_atomics = true;
        let size = self.program.module.layout.store_size(ty);
        self.orderings.add(pointer.bits..pointer.bits + size, access, strength.for_access(access));
        self.count_synchronization(strength.for_access(access));
        self.note_schedule(pointer, access, written_strength);
        Ok(())
    }

    /// Appends the value at `pointer` to `state.result`.
    pub(super) fn load_atomically(
        &mut self,
        ty: Type,
        pointer: Cell,
        align: u64,
        atomic: &Atomic,
    ) -> Result<()> {
        let strength = Strength::new(atomic.ordering, atomic);
        self.let_others_run(pointer, strength)?;
        self.read_bytes(pointer, self.program.module.layout.store_size(ty), align)?;
        if strength.contains(Strength::COHERENT) && self.is_shared(pointer) {
            self.see_other_store(pointer)?;
        }
        self.decode_read(ty);
        self.note_atomic(pointer, ty, Access::READ, strength)
    }

    pub(super) fn fence(&mut self, fence: &Atomic) -> Result<()> {
        let strength = Strength::new(fence.ordering, fence);
        self.keep_nosync(strength)?;
        self.contacts += 1;
        let is_kept =
            self.state.memory.active_rules().effects.other.contains(Access::WRITE) && self.has_started;
        if self.mode != Mode::Plain && (is_kept || !self.is_source()) {
            self.orderings.fences |= strength;
            self.count_synchronization(strength);
        }
        Ok(())
    }

    fn compute(&mut self, op: Op, ty: Type, operands: &[(Type, &[Cell])]) -> Result<Cells> {
        let shapes = self.program.shapes;
        let operands: SmallVec<[_; 3]> =
            operands.iter().map(|&(ty, cells)| shapes.operand(ty, cells)).collect();
        let instruction = self.current().expect("code is running");
        let float_rules = self.float_rules(instruction);
        let mut semantics =
            semantics(self.program, self.role, &self.state.memory, &mut self.scratch, instruction.origin);
        semantics.float_rules = float_rules;
        let mut result = Vec::new();
        semantics.evaluate(&op, Flags::NONE, ty, &operands, &mut result)?;
        Ok(result.into())
    }

    fn modified(&mut self, op: RmwOp, ty: Type, old: &[Cell], value: &[Cell]) -> Result<Cells> {
        use RmwOp::*;
        let binary = |this: &mut Self, op: Op, a: &[Cell], b: &[Cell]| {
            let result = if let Op::ICmp(_) = op { ty.with_scalar(Type::I1) } else { ty };
            this.compute(op, result, &[(ty, a), (ty, b)])
        };
        let number = |this: &Self, number| -> Result<Vec<Cell>> {
            let mut cells = Vec::new();
            this.constants().evaluate(&irhound_ir::Constant::int(ty, number), &mut cells).map(|()| cells)
        };
        let select = |this: &mut Self, condition: &[Cell], a: &[Cell], b: &[Cell]| {
            this.compute(Op::Select, ty, &[(ty.with_scalar(Type::I1), condition), (ty, a), (ty, b)])
        };
        let op = match op {
            Xchg => return Ok(value.into()),
            Add => Op::Binary(BinOp::Add),
            Sub => Op::Binary(BinOp::Sub),
            And => Op::Binary(BinOp::And),
            Or => Op::Binary(BinOp::Or),
            Xor => Op::Binary(BinOp::Xor),
            FAdd => Op::Binary(BinOp::FAdd),
            FSub => Op::Binary(BinOp::FSub),
            Max => Op::Intrinsic(Intrinsic::SMax),
            Min => Op::Intrinsic(Intrinsic::SMin),
            UMax => Op::Intrinsic(Intrinsic::UMax),
            UMin => Op::Intrinsic(Intrinsic::UMin),
            FMax => Op::Intrinsic(Intrinsic::MaxNum),
            FMin => Op::Intrinsic(Intrinsic::MinNum),
            FMaximum => Op::Intrinsic(Intrinsic::Maximum),
            FMinimum => Op::Intrinsic(Intrinsic::Minimum),
            USubSat => Op::Intrinsic(Intrinsic::USubSat),
            Nand => {
                let both = binary(self, Op::Binary(BinOp::And), old, value)?;
                return binary(self, Op::Binary(BinOp::Xor), &both, &number(self, -1)?);
            }
            UIncWrap => {
                let wraps = binary(self, Op::ICmp(IntPredicate::Uge), old, value)?;
                let next = binary(self, Op::Binary(BinOp::Add), old, &number(self, 1)?)?;
                return select(self, &wraps, &number(self, 0)?, &next);
            }
            // One less than zero is the greatest number, so the minimum covers both ways to wrap.
            UDecWrap => {
                let previous = binary(self, Op::Binary(BinOp::Sub), old, &number(self, 1)?)?;
                return binary(self, Op::Intrinsic(Intrinsic::UMin), &previous, value);
            }
            USubCond => {
                let fits = binary(self, Op::ICmp(IntPredicate::Uge), old, value)?;
                let difference = binary(self, Op::Binary(BinOp::Sub), old, value)?;
                return select(self, &fits, &difference, old);
            }
            _ => return unsupported(format_args!("atomicrmw {op}")),
        };
        binary(self, op, old, value)
    }

    /// Reads the value that an operation is about to replace. It has to be writable even if it stays.
    fn read_for_update(&mut self, ty: Type, pointer: Cell, access: &irhound_ir::Access) -> Result<Cells> {
        if access.volatile {
            self.bulk_volatile()?;
        }
        self.let_others_run(pointer, Strength::COHERENT)?;
        self.read(ty, pointer, access.align.bytes())?;
        if self.is_source() {
            self.state.memory.locate_write(pointer, self.program.module.layout.store_size(ty), 1)?;
        }
        Ok(self.state.result.drain(..).collect())
    }

    pub(super) fn read_modify_write(
        &mut self,
        op: RmwOp,
        access: &irhound_ir::Access,
        operands: &[Place],
    ) -> Result<()> {
        let ty = operands[1].ty;
        let pointer = self.cells(operands[0])[0];
        let value = Cells::from_slice(self.cells(operands[1]));
        let old = self.read_for_update(ty, pointer, access)?;
        let new = self.modified(op, ty, &old, &value)?;
        self.forbid_initializing(pointer, ty)?;
        self.write(ty, &new, pointer, 1)?;
        let atomic = access.atomic.as_ref().expect("the operation is atomic");
        let strength = Strength::new(atomic.ordering, atomic);
        // An exchange whose result goes unused is a store, unless it acquires.
        let may_be_store = self.is_source() && !strength.contains(Strength::ACQUIRES);
        let (of_write, of_read) = if may_be_store {
            (strength, Strength::empty())
        } else {
            (strength | Strength::UPDATES, strength)
        };
        self.note_atomic(pointer, ty, Access::WRITE, of_write)?;
        self.note_atomic(pointer, ty, Access::READ, of_read)?;
        self.state.result.extend(old);
        Ok(())
    }

    /// Whether a weak exchange fails for no reason. If the source has one too, that is part of the input.
    fn fails_spuriously(&mut self, would_succeed: bool) -> bool {
        let is_first = !std::mem::replace(&mut self.scratch.notes.has_weak_exchange, true);
        if self.input.has(&Choice::WeakExchangeFails) && would_succeed && !self.has_failed_spuriously {
            // A compiler may make any of them strong, so a source goes both ways.
            self.has_failed_spuriously = !self.is_source() || self.scratch.script.decide(2) == 0;
            return self.has_failed_spuriously;
        }
        let is_new =
            matches!(&self.outside, super::Outside::Judged(judge) if !judge.source_notes().has_weak_exchange);
        is_first && is_new && self.scratch.choices.flip()
    }

    pub(super) fn compare_exchange(&mut self, details: &CmpXchg, operands: &[Place]) -> Result<()> {
        let ty = operands[1].ty;
        let pointer = self.cells(operands[0])[0];
        let expected = Cells::from_slice(self.cells(operands[1]));
        let new = Cells::from_slice(self.cells(operands[2]));
        let old = self.read_for_update(ty, pointer, &details.access)?;
        let is_equal = self.compute(Op::ICmp(IntPredicate::Eq), Type::I1, &[(ty, &old), (ty, &expected)])?[0];
        let atomic = details.access.atomic.as_ref().expect("the operation is atomic");
        let strength = |ordering: Ordering| Strength::new(ordering, atomic);
        // The LangRef doesn't say what comparing undef does.
        let may_agree = |(old, expected): (&Cell, &Cell)| {
            old.is_poison() || (old.bits ^ expected.bits) & !(old.unknown | expected.unknown) == 0
        };
        let is_vague = !self.is_source()
            && !old.iter().all(|cell| cell.is_known())
            && old.iter().zip(&expected).all(may_agree);
        // All that depends on poison is poison, the place included, and no ordering is sure.
        if is_equal.is_poison() && !is_vague {
            self.write(ty, &Cells::from_elem(is_equal, old.len()), pointer, 1)?;
            self.note_atomic(pointer, ty, Access::WRITE, strength(Ordering::Monotonic))?;
            self.state.result.extend(old);
            self.state.result.push(is_equal);
            return Ok(());
        }
        let succeeds = match is_equal {
            // Otherwise the loop that an `atomicrmw` expands to would never end on uninitialized memory.
            _ if is_vague => true,
            _ if is_equal.is_known() => is_equal.bits == 1,
            _ if self.is_source() => {
                return Err(Undecided::Unspecified("whether a `cmpxchg` succeeds").into());
            }
            _ => require_defined(is_equal, "the comparison of a `cmpxchg`").map(|()| false)?,
        };
        let is_spurious = details.weak && self.fails_spuriously(succeeds);
        let succeeds = succeeds && !is_spurious;
        if succeeds {
            self.forbid_initializing(pointer, ty)?;
            self.write(ty, &new, pointer, 1)?;
            self.note_atomic(pointer, ty, Access::WRITE, strength(atomic.ordering) | Strength::UPDATES)?;
        }
        self.note_atomic(
            pointer,
            ty,
            Access::READ,
            strength(if succeeds { atomic.ordering } else { details.failure }),
        )?;
        self.state.result.extend(old);
        self.state.result.push(Cell::plain(succeeds.into()));
        Ok(())
    }
}
