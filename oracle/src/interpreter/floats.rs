//! The floating-point environment of a run.

use super::Interpreter;
use crate::decode::Instruction;
use crate::semantics::float::{DenormalMode, Denormals, FloatRules};

impl Interpreter<'_, '_> {
    /// The rules of an instruction of the running function.
    #[inline]
    pub(super) fn float_rules(&self, instruction: &Instruction) -> FloatRules {
        let rules = instruction.float_rules;
        if rules.are_ieee() { rules } else { FloatRules { denormals: self.denormals(), ..rules } }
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
