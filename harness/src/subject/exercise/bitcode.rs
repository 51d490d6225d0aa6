//! Bitcode holds all that text does.

use irhound_ir::{AttrList, Module};

use super::broken;
use crate::model::diff;
use crate::model::verdict::{Breakdown, Compiled};
use crate::subject::builtin::Workshop;

const TOOL: &str = "bitcode";

pub(super) fn run(workshop: &mut Workshop, source: &Module, passes: &str) -> Compiled<Module> {
    let optimized = workshop.optimize(source, passes)?;
    workshop.begin(TOOL);
    let bitcode = optimized.to_bitcode().map_err(|error| Breakdown::refused(error.to_string()))?;
    let read = |bytes: &[u8]| irhound_ir::parse(bytes).map_err(|error| broken(TOOL, error));
    let from_text = read(optimized.to_string().as_bytes())?;
    let from_bitcode = read(&bitcode)?;
    compare(&from_text, from_bitcode)
}

fn sort_sets(attrs: &mut AttrList) {
    for set in attrs.sets_mut() {
        let mut attributes: Vec<_> = set.iter().cloned().collect();
        attributes.sort_by_cached_key(|attribute| format!("{attribute:?}"));
        *set = attributes.into_iter().collect();
    }
}

/// The order within a set of attributes means nothing, and bitcode stores equal sets once.
fn with_sorted_attributes(mut module: Module) -> Module {
    for function in module.globals_mut().filter_map(|(_, global)| global.as_function_mut()) {
        sort_sets(&mut function.attrs);
        let Some(body) = function.body.as_deref_mut() else { continue };
        for call in body.all_insts().filter(|&inst| body[inst].op.is_call_like()).collect::<Vec<_>>() {
            body.update(call, |data| sort_sets(&mut data.site_mut().attrs));
        }
    }
    module
}

fn compare(from_text: &Module, from_bitcode: Module) -> Compiled<Module> {
    let expected = with_sorted_attributes(from_text.clone());
    let actual = with_sorted_attributes(from_bitcode.clone());
    match diff::between(("from text", &expected), ("from bitcode", &actual)) {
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

    #[test]
    fn the_order_of_attributes_is_no_change() {
        let read = |attributes| irhound_ir::parse(format!("declare void @f() {attributes}")).unwrap();
        assert!(compare(&read("nounwind willreturn"), read("willreturn nounwind")).is_ok());
    }
}
