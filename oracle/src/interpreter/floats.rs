//! The floating-point environment of a run.

use irhound_ir::Flags;

use super::Interpreter;
use crate::decode::Instruction;
use crate::semantics::float::{DenormalMode, Denormals, FloatRules};
use crate::value::lane::Cell;

impl Interpreter<'_, '_> {
    /// The rules of an instruction of the running function.
    #[inline]
    pub(super) fn float_rules(&self, instruction: &Instruction) -> FloatRules {
        let rules = instruction.float_rules;
        if rules.are_ieee() { rules } else { FloatRules { denormals: self.denormals(), ..rules } }
    }

    /// Makes `state.result` poison if an argument of the call breaks its `nnan` or `ninf`.
    pub(super) fn hold_arguments_to_flags(&mut self, call: &Instruction) {
        let shapes = self.program.shapes;
        let flags = call.flags & (Flags::NNAN | Flags::NINF);
        let code = self.frame().code;
        let mut is_broken = false;
        for &place in code.operands_of(call) {
            let mut cells = self.cells(place).to_vec();
            let mut semantics = self.semantics(call.origin);
            shapes.map_lanes(place.ty, &mut cells, |scalar, lane| {
                is_broken |=
                    !lane.is_poison() && semantics.assume_flags_of(scalar, flags, lane.clone()).is_poison();
                lane
            });
        }
        // Whether one lane of an argument spoils all lanes of the result is left open.
        if is_broken && (self.is_source() || !call.result.ty.is_vector() && !call.result.ty.is_aggregate()) {
            self.state.result.fill(Cell::poison(call.origin));
        }
    }

    /// A `dynamic` mode is that of the nearest caller which states one, or else the outside's.
    fn denormals(&self) -> Denormals {
        let outside =
            if self.scratch.caller_flushes { DenormalMode::PreserveSign } else { DenormalMode::Ieee };
        let mut denormals = Denormals::uniform(DenormalMode::Dynamic);
        for frame in self.frames.iter().rev() {
            denormals = denormals.within(frame.code.denormals);
            if !denormals.is_dynamic() {
                break;
            }
        }
        denormals.within(Denormals::uniform(outside))
    }
}
