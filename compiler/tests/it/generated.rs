//! The passes on generated IR, with the manager's checks on.

use irhound_compiler::pipeline::{Registry, Report, RunOptions};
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
    for mut module in modules(150) {
        drop(optimize(&mut module, "default<O2>"));
    }
}

#[test]
fn ir_is_valid_wherever_the_gate_closes() {
    let pipeline = Registry::builtin().parse("default<O2>").unwrap();
    for module in modules(8) {
        let total = pipeline.run(&mut module.clone(), &RunOptions::default()).unwrap().rewrites;
        for limit in (0..total).step_by(1 + total as usize / 40) {
            let mut stopped = module.clone();
            let mut options = RunOptions::default();
            options.rewrite_limit = Some(limit);
            assert_eq!(pipeline.run(&mut stopped, &options).unwrap().rewrites, limit);
            stopped.verify().unwrap_or_else(|error| panic!("{error}\nafter {limit} rewrites of\n{module}"));
        }
    }
}

fn run(registry: &Registry, passes: &str, module: &Module) -> Report {
    registry.parse(passes).unwrap().run(&mut module.clone(), &RunOptions::default()).unwrap()
}

#[test]
fn each_pass_changes_one_program_in_a_hundred() {
    let registry = Registry::builtin();
    let programs: Vec<_> =
        (0..300).map(|index| generate_from_seed(&Options::new(Kind::Program), 2, index).module).collect();
    // Some passes find work only after others have run.
    let standard: Vec<_> = programs.iter().map(|program| run(&registry, "default<O2>", program)).collect();
    let is_idle = |name: &&str| {
        let changes = |report: &Report| report.passes.get(name).is_some_and(|it| it.changes > 0);
        let mut changed = programs
            .iter()
            .zip(&standard)
            .filter(|(program, report)| changes(report) || changes(&run(&registry, name, program)));
        changed.nth(programs.len() / 100 - 1).is_none()
    };
    let transforming = registry.passes().filter(|pass| !pass.rules().is_empty());
    assert_eq!(transforming.map(|pass| pass.name()).filter(is_idle).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_peephole_rule_fires() {
    let registry = Registry::builtin();
    let mut idle = registry.passes().find(|pass| pass.name() == "instcombine").unwrap().rules().to_vec();
    for index in 0..100_000 {
        let kind = if index % 8 == 0 { Kind::Wild } else { Kind::Snippet };
        let report = run(&registry, "instcombine", &generate_from_seed(&Options::new(kind), 2, index).module);
        idle.retain(|rule| !report.passes["instcombine"].rules.contains_key(rule));
        if idle.is_empty() {
            return;
        }
    }
    panic!("no case fired {idle:?}");
}
