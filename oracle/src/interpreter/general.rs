//! Executes any one instruction from its general semantics.

use cranelift_entity::EntityRef;
use irhound_ir::{BinOp, Intrinsic, Op};
use smallvec::SmallVec;

use super::{Interpreter, State, quick, semantics};
use crate::Role;
use crate::behaviour::Halt;
use crate::decode::{Code, Detail, Instruction, Place};
use crate::memory::Maker;
use crate::stop::{Result, UbKind, require_known, undefined, unsupported};
use crate::value::lane::Scalar;
use crate::value::shape::Operand;

/// How many plain steps a correct target may rightly spend on this one, beyond the first: it works word by word
/// and lane by lane, multiplies by rows, and divides bit by bit.
fn expansion(instruction: &Instruction, operands: &[Place]) -> u64 {
    use Intrinsic::*;
    let places = operands.iter().chain([&instruction.result]);
    let cells = u64::from(places.map(|place| place.count).max().unwrap_or(0));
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
        self.state.result.clear();
        match (&instruction.data.op, &instruction.detail) {
            (_, Detail::Unsupported(reason)) => return Err((**reason).clone().into()),
            (Op::Call, Detail::Call(call)) => return self.call(instruction, call, operands),
            (Op::Ret, _) => return self.return_from_frame(operands.first().copied()),
            (Op::CondBr, _) => {
                let outcome = require_known(self.cells(operands[0])[0], "the branch condition");
                return Err(outcome.expect_err("a quick step takes every known condition"));
            }
            (_, Detail::Switch(table)) => return self.switch(code, instruction, *table),
            (Op::Unreachable, _) => return undefined(UbKind::Unreachable, "`unreachable` is reached"),
            (Op::Phi, _) => {
                let State { registers, result, .. } = &mut self.state;
                result.extend(&registers[instruction.result.within(self.frames[self.frames.len() - 1].base)]);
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
            (Op::Intrinsic(intrinsic), Detail::Call(call)) => {
                let arguments = &operands[..instruction.data.args().len()];
                self.gather_arguments(arguments);
                self.keep_argument_promises(arguments, [&call.contract; 2])?;
                self.intrinsic(*intrinsic, instruction, operands)?;
                self.keep_result_promises(instruction.result.ty, [&call.contract.result; 2])?;
            }
            (op, _) => {
                let (shapes, base) = (self.program.shapes, self.frame().base);
                let State { registers, result, memory, .. } = &mut self.state;
                let operands: SmallVec<[Operand; 4]> = operands
                    .iter()
                    .map(|place| shapes.operand(place.ty, &registers[place.within(base)]))
                    .collect();
                let mut semantics =
                    semantics(self.program, self.role, memory, &mut self.scratch, instruction.origin);
                semantics.evaluate(op, instruction.flags, instruction.result.ty, &operands, result)?;
            }
        }
        self.bulk_steps += expansion(instruction, operands);
        self.complete(instruction);
        Ok(())
    }

    /// Applies the flags of a phi or a call to `state.result`.
    pub(super) fn apply_fast_math(&mut self, flags: irhound_ir::Flags, ty: irhound_ir::Type, origin: u32) {
        let mut semantics = semantics(self.program, self.role, &self.state.memory, &mut self.scratch, origin);
        self.program.shapes.map_lanes(ty, &mut self.state.result, |scalar, lane| match scalar {
            Scalar::Float(format) => semantics.assume_flags(format, flags, lane),
            _ => lane,
        });
    }

    fn switch(&mut self, code: &Code, instruction: &Instruction, table: u32) -> Result<()> {
        let (operands, frame) = (code.operands_of(instruction), self.frame());
        let value = self.cells(operands[0]);
        require_known(value[0], "the value branched on")?;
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
        let frame = self.frames.last_mut().expect("code is running");
        let edge = code.switches[table as usize].edges[position];
        frame.step = quick::follow(code, edge, &mut self.state.registers[frame.base..], &mut self.steps);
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
            DoNothing | SideEffect | Prefetch | InvariantEnd => Ok(()),
            DebugTrap => unsupported("llvm.debugtrap"),
            VaStart | VaCopy | VaEnd => self.variadic_intrinsic(intrinsic),
            _ if self.memory_intrinsic(intrinsic, instruction, arguments)? => Ok(()),
            _ => {
                let State { arguments: cells, result, memory, .. } = &mut self.state;
                let operands: SmallVec<[Operand; 4]> =
                    super::calls::split(self.program.shapes, arguments, cells).collect();
                let mut semantics =
                    semantics(self.program, self.role, memory, &mut self.scratch, instruction.origin);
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
        if self.state.memory.active_rules().will_return {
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
