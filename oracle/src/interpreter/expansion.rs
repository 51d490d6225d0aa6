//! Runs the definition of an intrinsic in the place of its call.

use irhound_ir::{Flags, Intrinsic, Op};
use smallvec::SmallVec;

use super::{Interpreter, State, semantics};
use crate::decode::{ExpandedStep, Expansion, Instruction, Place, RoundingUse};
use crate::semantics::float::FloatRules;
use crate::stop::{Result, UbKind, require_known, undefined};
use crate::value::lane::Cell;
use crate::value::rounding::Rounding;
use crate::value::shape::Operand;

impl Interpreter<'_, '_> {
    /// Leaves the value of the call in `state.result`.
    pub(super) fn expand(
        &mut self,
        call: &Instruction,
        expansion: &Expansion,
        arguments: &[Place],
    ) -> Result<()> {
        self.gather_arguments(arguments);
        self.keep_argument_promises(arguments, [&expansion.contract; 2])?;
        let rounding = self.rounding_for(expansion.rounding)?;
        let has_attributes = !call.data.site().attrs.sets().all(|set| set.is_empty());
        if has_attributes {
            self.guard_call(expansion.contract.rules, arguments, [&expansion.contract; 2]);
        }
        let mut registers = expansion.registers.clone();
        let count = self.state.arguments.len();
        registers[..count].copy_from_slice(&self.state.arguments);
        let mut value = Vec::new();
        let lanes = if expansion.is_for_one_lane { call.result.ty.lanes() } else { 1 };
        for lane in 0..lanes {
            if expansion.is_for_one_lane {
                registers[count] = Cell::plain(lane.into());
            }
            for step in &expansion.steps {
                self.state.result.clear();
                if step.op == Op::Ret {
                    value.extend(step.operands.iter().flat_map(|place| &registers[place.within(0)]));
                } else {
                    self.expanded_step(call, step, &registers, rounding)?;
                    registers[step.result.within(0)].copy_from_slice(&self.state.result);
                }
            }
        }
        if has_attributes {
            self.state.memory.leave_call(&[]);
        }
        self.bulk_steps += u64::from(lanes) * expansion.steps.len() as u64;
        self.state.result = value;
        self.apply_fast_math(call.flags, call.result.ty, call.origin);
        self.keep_result_promises(call.result.ty, [&expansion.contract.result; 2])
    }

    fn rounding_for(&self, usage: RoundingUse) -> Result<Rounding> {
        let actual = self.input.rounding();
        match usage {
            RoundingUse::Ignores => Ok(Rounding::default()),
            RoundingUse::Assumes(assumed) if assumed != actual => {
                undefined(UbKind::BrokenPromise, "the rounding mode is not the one that the call states")
            }
            RoundingUse::Assumes(_) | RoundingUse::Follows => Ok(actual),
        }
    }

    fn expanded_step(
        &mut self,
        call: &Instruction,
        step: &ExpandedStep,
        registers: &[Cell],
        rounding: Rounding,
    ) -> Result<()> {
        let shapes = self.program.shapes;
        let operands: SmallVec<[Operand; 4]> =
            step.operands.iter().map(|place| shapes.operand(place.ty, &registers[place.within(0)])).collect();
        match &step.op {
            Op::Load(access) => self.read(step.result.ty, operands[0].cells[0], access.align.bytes()),
            Op::Store(access) => {
                self.write(operands[0].ty, operands[0].cells, operands[1].cells[0], access.align.bytes())
            }
            // LLVM speculates calls whose arguments are out of range, so only a source is held to this.
            Op::Intrinsic(Intrinsic::Assume)
                if self.is_source() && require_known(operands[0].cells[0], "an argument")? == 0 =>
            {
                undefined(UbKind::BadArgument, "an argument of this intrinsic is out of range")
            }
            Op::Intrinsic(Intrinsic::Assume) => Ok(()),
            Op::Intrinsic(masked)
                if (Intrinsic::MaskedLoad..=Intrinsic::MaskedCompressStore).contains(masked) =>
            {
                self.access_lanes(*masked, call, &operands)
            }
            op => {
                let takes_flags = self.is_source()
                    && *op != Op::Select
                    && op.allowed_flags(step.result.ty).contains(Flags::FAST);
                let flags = if takes_flags { step.flags | call.flags } else { step.flags };
                let float_rules = FloatRules { rounding, ..self.float_rules(call) };
                let State { result, memory, .. } = &mut *self.state;
                let mut semantics =
                    semantics(self.program, self.role, memory, &mut self.scratch, call.origin);
                semantics.float_rules = float_rules;
                semantics.evaluate(op, flags, step.result.ty, &operands, result)
            }
        }
    }
}
