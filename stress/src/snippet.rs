//! Snippets: a few instructions, in which shape matters more than size.

use arbitrary::Unstructured;
use irhound_ir::{Attr, Global, Module, Type};

use crate::features::{Feature, Features};
use crate::generate::{Discipline, Generator, Instance, Shape};
use crate::{Case, Dice, ENTRY, Options};

const LEAST: usize = 3;
pub(crate) const MOST: usize = 20;
/// How many snippets in a hundred are built around one template, without and with templates of the user's.
const PERCENT_TEMPLATES: u32 = 40;
const PERCENT_WITH_USERS: u32 = 70;

pub(crate) fn generate(options: &Options, bytes: &mut Unstructured) -> Case {
    let rest = bytes.peek_bytes(bytes.len()).unwrap_or_default();
    let mut dice = Dice::new(bytes);
    let longest = dice.pick(&[4, 8, 13]);
    let usual = dice.between(2, longest);
    let share = if options.templates.is_empty() { PERCENT_TEMPLATES } else { PERCENT_WITH_USERS };
    if dice.percent(share)
        && let Some(module) = around_template(options, rest)
    {
        return Case { module, arguments: Vec::new() };
    }
    let wanted = options.size.unwrap_or(usual);
    let most = options.size.map_or(MOST, |size| MOST.max(2 * size));
    // A statement can overshoot. The same bytes with a smaller budget give the start of the same snippet.
    let mut attempts = (0..=wanted).rev().step_by(2).chain([0]).map(|budget| attempt(options, rest, budget));
    let module =
        attempts.find(|module| module.inst_count() <= most).expect("an empty budget gives a short snippet");
    Case { module, arguments: Vec::new() }
}

fn new_generator<'a, 'data>(options: &Options, bytes: &'a mut Unstructured<'data>) -> Generator<'a, 'data> {
    let mut dice = Dice::new(bytes);
    let features = Features::for_snippet(&mut dice);
    Generator::new(dice, options, Discipline::Loose, features)
}

/// One template on the function's own arguments, and now and then a statement before or after it.
fn around_template(options: &Options, bytes: &[u8]) -> Option<Module> {
    let mut bytes = Unstructured::new(bytes);
    let mut generator = new_generator(options, &mut bytes);
    generator.dice.next_step();
    let fits = |instance: &Instance| options.size.is_none_or(|size| instance.size() <= MOST.max(size));
    let instance = generator.any_instance().filter(fits)?;
    let (params, pointees, suggested) = generator.parameters_for(&instance);
    let spare = options.size.map_or(0, |size| size.saturating_sub(instance.size()) / 2);
    let [before, after] = [(); 2].map(|()| spare + generator.dice.weighted(&[(7, 0), (2, 1), (1, 2)]));
    let ret = generator.any_type();
    generator.begin_function(ret, &params, &pointees);
    generator.statements(before);
    generator.dice.next_record();
    generator.write_instance(instance, &suggested);
    generator.statements(after);
    Some(finish(generator, &params, pointees, 75))
}

fn attempt(options: &Options, bytes: &[u8], mut budget: usize) -> Module {
    let mut bytes = Unstructured::new(bytes);
    let mut generator = new_generator(options, &mut bytes);
    if generator.has(Feature::Calls) && budget > 3 {
        generator.helper(budget / 2);
        budget /= 3;
    }

    generator.dice.next_step();
    let count = generator.dice.weighted(&[(4, 1), (6, 2), (3, 3), (1, 4)]);
    let (mut params, mut pointees) = generator.parameters(count, if budget == 0 { 0 } else { 35 });
    if generator.has(Feature::Branches) && generator.dice.percent(40) || params.iter().all(|ty| ty.is_ptr()) {
        params.push(if generator.has(Feature::Branches) { Type::I1 } else { generator.any_type() });
        pointees.push(None);
    }
    let ret = generator.any_type();
    generator.begin_function(ret, &params, &pointees);
    generator.statements(budget);
    finish(generator, &params, pointees, 45)
}

/// Ends the entry. Each promise that is true of a pointer parameter is made `percent_promised` times in a hundred.
fn finish(
    mut generator: Generator,
    params: &[Type],
    pointees: Vec<Option<Shape>>,
    percent_promised: u32,
) -> Module {
    generator.call_unused_helpers();
    generator.pad_to(LEAST - 1);
    generator.finish_with_last_result();

    let mut function = generator.take_function();
    generator.dice.next_step();
    if generator.has(Feature::Promises) && generator.dice.percent(40) {
        function.attrs.function.insert(Attr::MustProgress);
    }
    for (index, (&ty, pointee)) in params.iter().zip(pointees).enumerate() {
        let attrs = function.attrs.param_mut(index);
        let Some(shape) = pointee else {
            *attrs = generator.risky_attributes(ty);
            continue;
        };
        *attrs = generator.pointer_attributes(shape, percent_promised);
        if generator.dice.percent(20) {
            attrs.insert(Attr::NoAlias);
        }
    }
    generator.module.add(Global::new(ENTRY, function));
    let most = MOST.max(generator.module.inst_count());
    generator.take_module(most)
}
