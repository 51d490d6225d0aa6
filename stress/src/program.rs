//! Programs: several functions that are defined and end on every input.

use arbitrary::Unstructured;
use irhound_ir::{Global, Type};

use crate::features::{Feature, Features};
use crate::generate::{Discipline, Generator};
use crate::{Case, Dice, ENTRY, Options};

pub(crate) const USUAL_MOST: usize = 200;
const INPUTS: usize = 3;

pub(crate) fn generate(options: &Options, bytes: &mut Unstructured) -> Case {
    let mut generator = write(options, bytes, Discipline::Defined);
    generator.dice.next_step();
    let entry = generator.module.lookup(ENTRY).expect("the entry was just added");
    let params = generator.module.function(entry).signature.params.clone();
    let arguments =
        (0..INPUTS).map(|_| params.iter().map(|&ty| generator.defined_constant(ty)).collect()).collect();
    let mut case = Case { module: generator.take_module(usize::MAX), arguments };
    if generator.has(Feature::PoisonFlags) {
        let with_ranges = generator.has(Feature::Promises);
        crate::sharpen::sharpen(&mut case, &mut generator.dice, generator.dialect, with_ranges);
    }
    case
}

/// Writes helpers and an entry.
pub(crate) fn write<'a, 'data>(
    options: &Options,
    bytes: &'a mut Unstructured<'data>,
    discipline: Discipline,
) -> Generator<'a, 'data> {
    let mut dice = Dice::new(bytes);
    let size = options.size.unwrap_or_else(|| dice.between(40, USUAL_MOST));
    let features = Features::for_program(&mut dice);
    let mut generator = Generator::new(dice, options, discipline, features);
    // Results and calls that are added at the end of each function take the rest.
    let size = size * 3 / 4;

    let helpers =
        if generator.has(Feature::Calls) { generator.dice.between(1, (size / 30).clamp(1, 12)) } else { 0 };
    for _ in 0..helpers {
        generator.dice.next_step();
        let budget = generator.dice.between(2, size / (helpers + 1));
        generator.helper(budget);
    }

    generator.dice.next_step();
    let count = generator.dice.between(1, 4);
    let params: Vec<_> = (0..count).map(|_| generator.any_type()).collect();
    let ret = generator.dice.pick(&[Type::I32, Type::I64]);
    generator.begin_function(ret, &params, &[]);
    let room = |generator: &Generator| {
        size.saturating_sub(generator.module.inst_count() + generator.frame.body.inst_count())
    };
    let prelude = generator.dice.between(0, room(&generator) / 3);
    generator.statements(prelude);
    generator.dice.next_step();
    generator.long_loop(room(&generator));
    generator.statements(room(&generator));
    generator.call_unused_helpers();
    generator.finish();
    let function = generator.take_function();
    generator.module.add(Global::new(ENTRY, function));
    generator
}
