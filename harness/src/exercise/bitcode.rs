//! Bitcode holds all that text does.

use irhound_ir::Module;

use super::broken;
use crate::subject::builtin::Workshop;
use crate::verdict::{Breakdown, Compiled};

const TOOL: &str = "bitcode";

pub(super) fn run(workshop: &mut Workshop, source: &Module, passes: &str) -> Compiled<Module> {
    let optimized = workshop.optimize(source, passes)?;
    workshop.begin(TOOL);
    let bitcode = optimized.to_bitcode().map_err(|error| Breakdown::Refused(error.to_string()))?;
    irhound_ir::parse(bitcode).map_err(|error| broken(TOOL, error))
}
