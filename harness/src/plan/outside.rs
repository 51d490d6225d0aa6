//! Lets the outside act on a generated case.

use irhound_ir::{Constant, Module};
use irhound_oracle::{Argument, WrittenInput};
use irhound_stress::{InputOptions, Inputs};

use super::ENTRY;
use crate::model::recipe::Scope;

/// How many inputs with choices are drawn for a case.
const HOSTILE_INPUTS: usize = 4;

/// The generator's arguments, which were tried with a mild outside, and then again with choices for it.
pub(super) fn with_hostile_outside(
    module: &mut Module,
    lists: Vec<Vec<Constant>>,
    scope: Scope,
    seed: u64,
) -> Vec<WrittenInput> {
    let mut options = InputOptions::new(seed, 0);
    options.is_open = scope == Scope::Module;
    let mut hostile = Vec::new();
    if let Some(entry) = module.lookup(ENTRY) {
        let inputs = Inputs::new(module, entry, options);
        for (index, list) in (0..).zip(lists.iter().cycle().take(HOSTILE_INPUTS)) {
            hostile
                .extend(inputs.with_choices(list.iter().cloned().map(Argument::Constant).collect(), index));
        }
    }
    // Objects would have to be added to the module that is compiled.
    hostile.retain(|input| input.objects.is_empty());
    let hostile = hostile.iter().filter_map(|input| input.write(module).ok());
    lists.into_iter().map(WrittenInput::from).chain(hostile).collect()
}
