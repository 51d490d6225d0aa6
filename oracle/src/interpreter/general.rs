//! Executes any one instruction from its general semantics.

use cranelift_entity::EntityRef;
use irhound_ir::{BinOp, CastOp, Flags, Intrinsic, Op};
use smallvec::SmallVec;

use super::{Interpreter, State, quick, semantics};
use crate::Role;
use crate::decode::{Code, Detail, Instruction, Place, Step};
use crate::loaded::Focus;
use crate::stop::{Halt, Maker, Result, UbKind, require_defined, undefined, unsupported};
use crate::undecided::Undecided;
use crate::value::lane::Cell;
use crate::value::shape::Operand;

/// How many plain steps a correct target may rightly spend on this one, beyond the first: it works word by word
/// and lane by lane, multiplies by rows, and divides bit by bit.
fn expansion(instruction: &Instruction, operands: &[Place], cells: u64) -> u64 {
    use Intrinsic::*;
    let width = u64::from(operands.first().and_then(|place| place.ty.int_width()).unwrap_or(0));
    match instruction.data.op {
        _ if width <= 64 => cells / 4,
        Op::Binary(op) if op.is_division() => cells * width,
        Op::Intrinsic(SDivFix | UDivFix | SDivFixSat | UDivFixSat) => 4 * cells * width,
        Op::Binary(BinOp::Mul) | Op::Intrinsic(_) => cells * width / 16,
        _ => cells,
    }
}

impl<'p, 'm> Interpreter<'p, 'm> {
    pub(super) fn general(&mut self, code: &'p Code<'m>, instruction: &'p Instruction<'m>) -> Result<()> {
        let operands = code.operands_of(instruction);
        let places = operands.iter().chain([&instruction.result]);
        let cells = u64::from(places.map(|place| place.count).max().unwrap_or(0));
        self.general_work += super::work::of_instruction(cells);
        self.state.result.clear();
        match (&instruction.data.op, &instruction.detail) {
            (_, Detail::Unsupported(reason)) => return Err((**reason).clone().into()),
            (Op::Call | Op::Invoke, Detail::Call(call)) => return self.call(instruction, call, operands),
            (_, Detail::Expansion(expansion)) => {
                self.expand(instruction, expansion, &operands[1..=instruction.data.args().len()])?
            }
            (_, Detail::Assembly(assembly)) => {
                self.empty_assembly(assembly, &operands[..instruction.data.args().len()])?;
                self.keep_result_promises(instruction.result.ty, [&assembly.contract.result; 2])?;
            }
            (Op::LandingPad(_), _) => self.landing_pad(instruction.result),
            (Op::Resume, _) => return self.resume(operands[0]),
            (Op::Fence(fence), _) => self.fence(fence)?,
            (Op::AtomicRmw(op, access), _) => self.read_modify_write(*op, access, operands)?,
            (Op::CmpXchg(details), _) => self.compare_exchange(details, operands)?,
            (Op::Ret, _) => return self.return_from_frame(operands.first().copied()),
            (Op::CondBr, _) => return self.branch_on_unknown(code, instruction),
            (_, Detail::Switch(table)) => return self.switch(code, instruction, *table),
            (Op::Unreachable, _) => return undefined(UbKind::Unreachable, "`unreachable` is reached"),
            (Op::Phi, _) => {
                self.copy_phi(instruction);
                self.apply_fast_math(instruction.flags, instruction.result.ty, instruction.origin);
            }
            (Op::Alloca(alloca), Detail::Alloca { starts_dormant }) => {
                self.alloca(alloca, operands[0], *starts_dormant)?
            }
            (Op::Load(access), detail) => {
                self.load(instruction.result.ty, self.cells(operands[0])[0], access)?;
                if let Detail::Load(promises) = detail {
                    self.keep_result_promises(instruction.result.ty, [promises, promises])?;
                }
            }
            (Op::Store(access), _) => self.store(operands[0], self.cells(operands[1])[0], access)?,
            (Op::VaArg, _) => self.next_variadic(self.cells(operands[0])[0], instruction.result.ty)?,
            (op @ Op::Intrinsic(_), Detail::Call(call)) if call.only_computes => {
                self.evaluate(op, instruction.flags, instruction, operands)?
            }
            (Op::Intrinsic(intrinsic), Detail::Call(call)) => {
                let arguments = &operands[..instruction.data.args().len()];
                self.gather_arguments(arguments);
                self.keep_argument_promises(arguments, [&call.contract; 2])?;
                for (index, (_, span)) in super::calls::spans(arguments).enumerate() {
                    if intrinsic.takes_immediate(index, arguments.len()) {
                        self.state.arguments[span]
                            .iter()
                            .try_for_each(|&cell| require_defined(cell, "an `immarg`"))?;
                    }
                }
                if call.is_restricted {
                    self.guard_call(call.contract.rules, arguments, [&call.contract; 2]);
                }
                self.intrinsic(*intrinsic, instruction, operands)?;
                if call.is_restricted {
                    self.state.memory.leave_call(&[]);
                }
                self.keep_result_promises(instruction.result.ty, [&call.contract.result; 2])?;
            }
            (op @ Op::Cast(cast @ (CastOp::PtrToInt | CastOp::PtrToAddr)), _) if !self.is_source() => {
                self.expose(*cast, operands[0]);
                self.evaluate(op, instruction.flags, instruction, operands)?
            }
            (op, _) => self.evaluate(op, instruction.flags, instruction, operands)?,
        }
        // A quick step makes no poison, so all of it comes by here.
        if self.observer.is_some() && self.is_doubted(instruction) {
            self.forgive_flags(instruction, operands)?;
        }
        if self.role_in_arithmetic() != self.role {
            self.forget_relations();
        }
        // An address fills only the first register of a wide pointer.
        self.state.result.resize(instruction.result.count as usize, Cell::plain(0));
        self.bulk_steps += expansion(instruction, operands, cells);
        self.complete(instruction);
        Ok(())
    }

    /// Whether an observer doubts the instruction's flags, and `state.result` may be poison because of them.
    fn is_doubted(&self, instruction: &Instruction) -> bool {
        let doubts = |focus: &Focus| {
            self.program.site(instruction.origin).is_some_and(|it| focus.doubted.contains(&it))
        };
        self.state.result.iter().any(|cell| cell.is_poison())
            && self.program.focus.as_ref().is_some_and(doubts)
    }

    /// Computes the result again without flags, and shows the first one to the observer if that differs.
    #[cold]
    fn forgive_flags(&mut self, instruction: &Instruction, operands: &[Place]) -> Result<()> {
        let with_flags = std::mem::take(&mut self.state.result);
        match &instruction.data.op {
            Op::Phi => self.copy_phi(instruction),
            op => self.evaluate(op, Flags::NONE, instruction, operands)?,
        }
        if self.state.result != with_flags {
            let lanes = self.lanes(instruction.result.ty, &with_flags);
            self.show(instruction, &lanes);
        }
        Ok(())
    }

    /// The edge has set a phi's registers already.
    fn copy_phi(&mut self, phi: &Instruction) {
        let place = phi.result.within(self.frame().base);
        self.state.result.extend_from_slice(&self.state.registers[place]);
    }

    #[inline]
    fn evaluate(
        &mut self,
        op: &Op,
        flags: Flags,
        instruction: &Instruction,
        operands: &[Place],
    ) -> Result<()> {
        let shapes = self.program.shapes;
        let base = self.frame().base;
        let float_rules = self.float_rules(instruction);
        let role = self.role_in_arithmetic();
        let State { registers, result, memory, .. } = &mut *self.state;
        let operand = |place: &Place| shapes.operand(place.ty, &registers[place.within(base)]);
        let operands: &[Operand] = match operands {
            [a] => &[operand(a)],
            [a, b] => &[operand(a), operand(b)],
            _ => &operands.iter().map(operand).collect::<SmallVec<[_; 4]>>(),
        };
        let mut semantics = semantics(self.program, role, memory, &mut self.scratch, instruction.origin);
        semantics.float_rules = float_rules;
        semantics.evaluate(op, flags, instruction.result.ty, operands, result)
    }

    /// Applies the flags of a phi or a call to `state.result`.
    pub(super) fn apply_fast_math(&mut self, flags: Flags, ty: irhound_ir::Type, origin: u32) {
        let mut semantics = semantics(self.program, self.role, &self.state.memory, &mut self.scratch, origin);
        self.program.shapes.map_lanes(ty, &mut self.state.result, |scalar, lane| {
            semantics.assume_flags_of(scalar, flags, lane)
        });
    }

    /// Which of several ways a branch on a value that isn't known goes.
    fn fork(&mut self, value: Cell, what: &'static str, ways: usize) -> Result<usize> {
        require_defined(value, what)?;
        self.scratch.script.fork(ways).ok_or_else(|| Undecided::Unspecified(what).into())
    }

    fn follow(&mut self, code: &Code, edge: u32) {
        let frame = self.frames.last_mut().expect("code is running");
        frame.step = quick::follow(code, edge, &mut self.state.registers[frame.base..], &mut self.steps);
    }

    /// A quick step takes every known condition.
    fn branch_on_unknown(&mut self, code: &Code, instruction: &Instruction) -> Result<()> {
        let Step::Branch { condition, edges } = code.steps[self.frame().step] else {
            unreachable!("a conditional branch is decoded as one")
        };
        let condition = self.frame().base + condition as usize;
        let way = self.fork(self.state.registers[condition], "the branch condition", 2)?;
        if !instruction.data.operands[0].is_const() {
            self.state.registers[condition] = Cell::plain(way as u64);
        }
        self.follow(code, edges[way]);
        Ok(())
    }

    fn switch(&mut self, code: &Code, instruction: &Instruction, table: u32) -> Result<()> {
        let edges = &code.switches[table as usize].edges;
        let operands = code.operands_of(instruction);
        let first = self.cells(operands[0])[0];
        if !first.is_known() {
            let way = self.fork(first, "the value branched on", edges.len())?;
            self.follow(code, edges[way]);
            return Ok(());
        }
        let value = self.cells(operands[0]);
        let frame = self.frame();
        let position = if instruction.data.op == Op::Switch {
            (1..operands.len()).find(|&case| self.cells(operands[case]) == value).unwrap_or(0)
        } else {
            let function = self.constants().address(frame.callee.id)?;
            let is_target =
                |block: &irhound_ir::Block| function.bits + block.index() as u64 + 1 == value[0].bits;
            match instruction.data.blocks.iter().position(is_target) {
                Some(position) => position,
                None => {
                    return undefined(
                        UbKind::BadArgument,
                        "`indirectbr` goes to a block that it doesn't list",
                    );
                }
            }
        };
        self.follow(code, edges[position]);
        Ok(())
    }

    /// Runs an intrinsic on `state.arguments`. `operands` also holds those of its bundles.
    fn intrinsic(
        &mut self,
        intrinsic: Intrinsic,
        instruction: &Instruction,
        operands: &[Place],
    ) -> Result<()> {
        use Intrinsic::*;
        let (arguments, bundled) = operands.split_at(instruction.data.args().len());
        match intrinsic {
            Assume => self.assume(instruction.data, bundled),
            Trap | UbsanTrap => self.halt(Halt::Trap),
            NoAliasScopeDecl => {
                self.open_scopes(instruction);
                Ok(())
            }
            SideEffect => {
                self.contacts += 1;
                Ok(())
            }
            DoNothing | Prefetch | InvariantEnd => Ok(()),
            DebugTrap => unsupported("llvm.debugtrap"),
            VaStart | VaCopy | VaEnd => self.variadic_intrinsic(intrinsic),
            _ if self.memory_intrinsic(intrinsic, instruction, arguments)? => Ok(()),
            _ => {
                let float_rules = self.float_rules(instruction);
                let role = self.role_in_arithmetic();
                let State { arguments: cells, result, memory, .. } = &mut *self.state;
                let operands: SmallVec<[Operand; 4]> =
                    super::calls::split(self.program.shapes, arguments, cells).collect();
                let mut semantics =
                    semantics(self.program, role, memory, &mut self.scratch, instruction.origin);
                semantics.float_rules = float_rules;
                semantics.evaluate(
                    &instruction.data.op,
                    instruction.flags,
                    instruction.result.ty,
                    &operands,
                    result,
                )
            }
        }
    }

    /// Ends the program, which no active call may have promised against.
    pub(super) fn halt<T>(&self, halt: Halt) -> Result<T> {
        if halt != Halt::Unwind && self.state.memory.active_rules().will_return {
            return undefined(UbKind::BrokenPromise, "the program ends inside a `willreturn` call");
        }
        Err(halt.into())
    }

    pub(super) fn maker(&self) -> Maker {
        Maker::Instruction(self.origin())
    }

    pub(super) fn is_source(&self) -> bool {
        self.role == Role::Source
    }
}
