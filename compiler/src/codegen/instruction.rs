//! The words in which the low IR, the shared machine code and both targets speak of instructions.

mod arm;
mod inst;
mod reg;

pub use arm::*;
pub use inst::*;
pub use reg::{Operands, Reg, Role};
