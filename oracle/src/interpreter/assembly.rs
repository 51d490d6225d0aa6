//! Inline assembly without text, which programs use to keep the compiler from moving or dropping things.

use smallvec::SmallVec;

use super::Interpreter;
use super::calls::split;
use crate::behaviour::Occasion;
use crate::decode::{EmptyAssembly, Place};
use crate::memory::Effects;
use crate::stop::Result;
use crate::undecided::Undecided;
use crate::value::lane::{Cell, Lane};

impl Interpreter<'_, '_> {
    pub(super) fn empty_assembly(&mut self, assembly: &EmptyAssembly, arguments: &[Place]) -> Result<()> {
        let shapes = self.program.shapes;
        self.gather_arguments(arguments);
        self.keep_argument_promises(arguments, [&assembly.contract; 2])?;
        let cells: SmallVec<[Cell; 4]> = SmallVec::from_slice(&self.state.arguments);
        let operands: Vec<_> = split(shapes, arguments, &cells).collect();
        if assembly.is_barrier {
            if self.is_source() && self.state.memory.active_rules().effects != Effects::ANY {
                return Err(Undecided::Promise("a `memory` attribute, by inline assembly").into());
            }
            if operands.iter().any(|operand| operand.ty.is_ptr()) {
                self.scratch.notes.relied_on = Some("a pointer that escapes to inline assembly");
            }
            self.contacts += 1;
            self.stubs.separate_calls();
            self.show_to_outside((Occasion::Barrier, &Default::default()), &operands)?;
        }
        self.state.result.clear();
        for &(ty, tied) in &assembly.outputs {
            if let Some(index) = tied {
                self.state.result.extend(operands[index].cells);
                continue;
            }
            let is_source = self.is_source();
            shapes.for_each_lane(ty, |scalar, _| {
                let lane = if is_source {
                    Lane::unspecified(scalar.width())
                } else {
                    Lane::known(self.scratch.choices.bits(scalar.width()))
                };
                self.state.result.extend(lane.cells());
            });
        }
        Ok(())
    }
}
