//! The passes on generated IR, with the manager's checks on.

use irhound_compiler::pipeline::{Registry, RunOptions};
use irhound_ir::Module;
use irhound_stress::{Kind, Options, generate_from_seed};

use crate::optimize;

pub fn modules(count: u64) -> impl Iterator<Item = Module> {
    (0..count).flat_map(|index| {
        Kind::ALL.iter().map(move |&kind| generate_from_seed(&Options::new(kind), 1, index).module)
    })
}

#[test]
fn each_pass_keeps_ir_valid_and_its_analyses_true() {
    let registry = Registry::builtin();
    for module in modules(40) {
        for pass in registry.passes() {
            optimize(&mut module.clone(), pass.name());
        }
    }
}

#[test]
fn the_standard_pipeline_keeps_ir_valid() {
    modules(150).for_each(|mut module| drop(optimize(&mut module, "default<O2>")));
}

#[test]
fn ir_is_valid_wherever_the_gate_closes() {
    let pipeline = Registry::builtin().parse("default<O2>").unwrap();
    for module in modules(8) {
        let total = pipeline.run(&mut module.clone(), &RunOptions::default()).unwrap().rewrites;
        for limit in (0..total).step_by(1 + total as usize / 40) {
            let (mut stopped, mut options) = (module.clone(), RunOptions::default());
            options.rewrite_limit = Some(limit);
            assert_eq!(pipeline.run(&mut stopped, &options).unwrap().rewrites, limit);
            stopped.verify().unwrap_or_else(|error| panic!("{error}\nafter {limit} rewrites of\n{module}"));
        }
    }
}
