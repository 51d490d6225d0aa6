//! Snippets: a few instructions, in which shape matters more than size.

use arbitrary::Unstructured;
use irhound_ir::{Attr, Global, Module, Type};

use crate::features::{Feature, Features};
use crate::generate::{Discipline, Generator};
use crate::{Case, Dice, ENTRY, Options};

const LEAST: usize = 3;
pub(crate) const MOST: usize = 20;

pub(crate) fn generate(options: &Options, bytes: &mut Unstructured) -> Case {
    let rest = bytes.peek_bytes(bytes.len()).unwrap_or_default();
    let wanted = options.size.unwrap_or_else(|| {
        let mut dice = Dice::new(bytes);
        let longest = dice.pick(&[4, 8, 13]);
        dice.between(2, longest)
    });
    let most = options.size.map_or(MOST, |size| MOST.max(2 * size));
    // A statement can overshoot. The same bytes with a smaller budget give the start of the same snippet.
    let mut attempts = (0..=wanted).rev().step_by(2).chain([0]).map(|budget| attempt(options, rest, budget));
    let module =
        attempts.find(|module| module.inst_count() <= most).expect("an empty budget gives a short snippet");
    Case { module, arguments: Vec::new() }
}

fn attempt(options: &Options, bytes: &[u8], mut budget: usize) -> Module {
    let mut bytes = Unstructured::new(bytes);
    let mut dice = Dice::new(&mut bytes);
    let features = Features::for_snippet(&mut dice);
    let mut generator = Generator::new(dice, options, Discipline::Loose, features);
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
    generator.call_unused_helpers();
    generator.pad_to(LEAST - 1);
    generator.finish_with_last_result();

    let mut function = generator.take_function();
    generator.dice.next_step();
    for (index, (&ty, pointee)) in params.iter().zip(pointees).enumerate() {
        let attrs = function.attrs.param_mut(index);
        let Some(shape) = pointee else {
            *attrs = generator.risky_attributes(ty);
            continue;
        };
        *attrs = generator.pointer_attributes(shape, 45);
        if generator.dice.percent(20) {
            attrs.insert(Attr::NoAlias);
        }
    }
    generator.module.add(Global::new(ENTRY, function));
    generator.module
}
