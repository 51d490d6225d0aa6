//! Bitcode holds all that text does.

use irhound_ir::Module;

use super::broken;
use crate::model::diff;
use crate::model::verdict::{Breakdown, Compiled};
use crate::subject::builtin::Workshop;

const TOOL: &str = "bitcode";

pub(super) fn run(workshop: &mut Workshop, source: &Module, passes: &str) -> Compiled<Module> {
    let optimized = workshop.optimize(source, passes)?;
    workshop.begin(TOOL);
    let bitcode = optimized.to_bitcode().map_err(|error| Breakdown::Refused(error.to_string()))?;
    let read = |bytes: &[u8]| irhound_ir::parse(bytes).map_err(|error| broken(TOOL, error));
    let from_text = read(optimized.to_string().as_bytes())?;
    let from_bitcode = read(&bitcode)?;
    compare(&from_text, from_bitcode)
}

fn compare(from_text: &Module, from_bitcode: Module) -> Compiled<Module> {
    match diff::between(("from text", from_text), ("from bitcode", &from_bitcode)) {
        Some(diff) => Err(broken(TOOL, format!("the module changes on its way through bitcode\n{diff}"))),
        None => Ok(from_bitcode),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lost_flag_is_caught_although_the_result_refines() {
        let read = |flag| {
            irhound_ir::parse(format!("define i8 @f(i8 %x) {{\n%r = add {flag} i8 %x, 1\nret i8 %r }}"))
        };
        let caught = ["nsw", ""].map(|flag| compare(&read("nsw").unwrap(), read(flag).unwrap()).is_err());
        assert_eq!(caught, [false, true]);
    }
}
