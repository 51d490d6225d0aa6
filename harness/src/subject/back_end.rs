//! The built-in back ends, driven by `llc`'s flags.

use irhound_ir::Module;

use crate::error::Result;
use crate::target::Target;
use crate::verdict::{Breakdown, Compiled};

/// The targets that a hunt varies between.
pub(crate) const TARGETS: &[Target] = &[Target::Aarch64];

/// The module's ELF object.
pub(super) fn emit(module: &Module, _flags: &[String]) -> Result<Compiled<Vec<u8>>> {
    Ok(Err(Breakdown::Refused(format!("there is no back end for {}", module.triple))))
}
