//! Chains: one to three operations at any type. Legalizing an operation for a type is a case of its own in a back
//! end, and so many of these fit in the time of one larger case.

use arbitrary::Unstructured;
use irhound_ir::Global;

use crate::features::Features;
use crate::generate::{Discipline, Generator};
use crate::{Case, Dice, ENTRY, Options};

pub(crate) const MOST: usize = 3;

pub(crate) fn generate(options: &Options, bytes: &mut Unstructured) -> Case {
    let mut dice = Dice::new(bytes);
    let usual = dice.weighted(&[(2, 1), (5, 2), (3, MOST)]);
    let features = Features::for_chain(&mut dice);
    let mut generator = Generator::new(dice, options, Discipline::Loose, features);
    generator.chain(options.size.unwrap_or(usual));
    generator.finish_with_last_result();
    let function = generator.take_function();
    generator.module.add(Global::new(ENTRY, function));
    Case { module: generator.take_module(usize::MAX), arguments: Vec::new() }
}
