use arbitrary::Unstructured;
use irhound_ir::{Block, Body, Flags, Module};
use irhound_oracle::{Failure, Input, LaneValue, Program, Site};
use irhound_stress::{
    Case, ENTRY, Edits, InputOptions, Inputs, Kind, Options, Repertoire, entropy, generate,
    generate_from_seed, mutate, mutate_bytes, mutate_with,
};

fn cases(kind: Kind, count: u64) -> impl Iterator<Item = Case> {
    (0..count).map(move |index| generate_from_seed(&Options::new(kind), 1, index))
}

#[test]
fn any_bytes_give_valid_ir() {
    for &kind in Kind::ALL {
        for length in (0..4000).step_by(13) {
            for bytes in [entropy(3, length as u64, length), vec![length as u8; length]] {
                generate(&Options::new(kind), &mut Unstructured::new(&bytes))
                    .module
                    .verify()
                    .unwrap_or_else(|error| panic!("{error}"));
            }
        }
    }
}

#[test]
fn snippets_are_small() {
    let mut sizes: Vec<_> = cases(Kind::Snippet, 5000).map(|case| case.module.inst_count()).collect();
    sizes.sort_unstable();
    let figures = [0, 2500, 4500, 4999].map(|rank| sizes[rank]);
    let [least, median, ninth_decile, most] = figures;
    assert!(least >= 3 && median <= 12 && ninth_decile <= 20 && most <= 100, "{figures:?}");
}

#[test]
fn chains_are_short_and_have_every_width() {
    let chains: Vec<_> = cases(Kind::Chain, 3000).map(|case| case.module).collect();
    let short = chains.iter().filter(|module| module.inst_count() <= 6).count();
    assert!(short > 2200, "{short}");
    let first_type = |module: &Module| module.function(module.lookup(ENTRY).unwrap()).signature.params[0];
    let widths: Vec<_> = chains.iter().filter_map(|module| first_type(module).int_width()).collect();
    assert!((1..=64).chain([128, 256]).all(|width| widths.contains(&width)));
}

#[test]
fn most_snippets_are_defined_on_many_inputs() {
    const INPUTS: usize = 24;
    let (mut often_defined, mut undecided) = (0, 0);
    for case in cases(Kind::Snippet, 1000) {
        let program = Program::new(&case.module, Default::default());
        let inputs =
            Inputs::new(&case.module, case.module.lookup(ENTRY).unwrap(), InputOptions::new(0, INPUTS));
        let runs: Vec<_> = inputs.map(|input| program.behaviour_within(ENTRY, &input, 20_000)).collect();
        let clean = runs.iter().filter(|run| run.as_ref().is_ok_and(|run| !run.shows_poison())).count();
        let unjudged = runs.iter().filter(|run| matches!(run, Err(Failure::Undecided(_)))).count();
        often_defined += usize::from(4 * clean >= runs.len());
        undecided += usize::from(3 * unjudged > runs.len());
    }
    println!("of 1000 snippets, {often_defined} are often defined and {undecided} undecided");
    assert!(often_defined >= 750 && undecided <= 30);
}

#[test]
fn mutants_are_valid_and_differ_from_their_seeds() {
    let mut changed = 0;
    for (case, stream) in cases(Kind::Snippet, 900).chain(cases(Kind::Wild, 100)).zip(0..) {
        let mutant = mutate(&case.module, 22, &mut Unstructured::new(&entropy(5, stream, 200)));
        mutant.verify().unwrap_or_else(|error| panic!("{error}"));
        changed += usize::from(mutant.to_string() != case.module.to_string());
    }
    assert!(changed > 900, "{changed}");
}

#[test]
fn programs_are_defined_and_run_for_a_while() {
    let mut steps = Vec::new();
    for case in cases(Kind::Program, 400) {
        let program = Program::new(&case.module, Default::default());
        for arguments in &case.arguments {
            let run = program.behaviour(ENTRY, &Input::from_constants(&case.module, arguments).unwrap());
            let run =
                run.unwrap_or_else(|failure| panic!("{}\n{}", failure.explain(&case.module), case.module));
            assert!(!run.shows_poison(), "{}", case.module);
            steps.push(run.steps());
        }
    }
    steps.sort_unstable();
    assert!(steps[steps.len() / 2] >= 200, "the median is {}", steps[steps.len() / 2]);
}

#[test]
fn programs_have_flags_and_some_compute_poison_that_is_never_observed() {
    let mut flags = 0;
    let mut ranges = 0;
    let mut with_poison = 0;
    for case in cases(Kind::Program, 400) {
        let module = &case.module;
        for (_, body) in module.bodies() {
            flags += body.all_insts().filter(|&it| body[it].flags.intersects(Flags::POISON)).count();
            ranges += body.all_insts().filter(|&it| body[it].metadata.get("range").is_some()).count();
        }
        let program = Program::new(module, Default::default());
        let mut has_poison = false;
        for input in case.arguments.iter().map(|it| Input::from_constants(module, it).unwrap()) {
            let mut note = |site: Site, lanes: &[LaneValue]| {
                let is_flagged = !module[site.function].body().unwrap()[site.inst].flags.is_empty();
                has_poison |= is_flagged && lanes.contains(&LaneValue::Poison);
            };
            assert!(!program.observe(ENTRY, &input, &mut note).is_ok_and(|run| run.shows_poison()));
        }
        with_poison += usize::from(has_poison);
    }
    let figures = format!("{flags} flags, {ranges} ranges, and poison in {with_poison} programs");
    assert!(flags >= 4000 && ranges >= 120 && with_poison >= 8, "{figures}");
}

#[test]
fn little_of_a_program_is_dead() {
    let (mut results, mut unused) = (0, 0);
    for case in cases(Kind::Program, 200) {
        for (_, body) in case.module.bodies() {
            let values: Vec<_> =
                body.all_insts().filter(|&inst| body[inst].ty != irhound_ir::Type::Void).collect();
            results += values.len();
            unused += values.iter().filter(|&&inst| body.users(inst).is_empty()).count();
        }
    }
    assert!(unused * 20 < results, "{unused} of {results} results are unused");
}

/// Whether the function has a cycle that can be entered at two blocks, which is so if folding loops and straight
/// edges leaves more than one block.
fn is_irreducible(body: &Body) -> bool {
    let edges_from = |block| body.successors(block).iter().map(move |&next| (block, next));
    let mut edges: Vec<_> = body.blocks().flat_map(edges_from).collect();
    loop {
        edges.retain(|(from, to)| from != to);
        let is_only_way =
            |&&(from, to): &&(Block, Block)| edges.iter().all(|edge| edge.1 != to || edge.0 == from);
        let Some(&(kept, folded)) = edges.iter().find(is_only_way) else { return !edges.is_empty() };
        for end in edges.iter_mut().flat_map(|(from, to)| [from, to]).filter(|end| **end == folded) {
            *end = kept;
        }
    }
}

#[test]
fn programs_have_the_constructs_that_chance_would_miss() {
    let modules: Vec<_> = cases(Kind::Program, 600).map(|case| case.module).collect();
    let texts: Vec<_> = modules.iter().map(Module::to_string).collect();
    let lines: [&[&str]; 14] = [
        &["store ptr"],
        &["phi ptr"],
        &["ret ptr"],
        &["define", "sret("],
        &["define", ", ...)"],
        &["musttail call"],
        &["llvm.loop.mustprogress"],
        &["declare", " returned"],
        &["getelementptr", ", i128 "],
        &["getelementptr", "{ {"],
        &["fptrunc double", "to half"],
        &["select i1", "ptr null"],
        &["load", "!range", "!noundef"],
        &["load", "@setting"],
    ];
    for words in lines {
        let mut all_lines = texts.iter().flat_map(|text| text.lines());
        assert!(all_lines.any(|line| words.iter().all(|word| line.contains(word))), "no line has {words:?}");
    }
    let irreducible = modules.iter().filter(|module| module.bodies().any(|(_, body)| is_irreducible(body)));
    assert!(irreducible.count() >= 10);
}

/// Each instruction's operation, type and numeric constants. Flags are left out, because a program's come from runs.
fn instructions(module: &Module) -> Vec<String> {
    let mut lines = Vec::new();
    for (_, body) in module.bodies() {
        for data in body.all_insts().map(|inst| &body[inst]) {
            let numbers = data.operands.iter().filter(|&&operand| !body.ty(operand).is_ptr());
            let constants: Vec<_> = numbers.filter_map(|&operand| body.as_constant(operand)).collect();
            lines.push(format!("{:?} {} {constants:?}", data.op, data.ty));
        }
    }
    lines
}

/// The length of the longest common subsequence.
fn in_common(old: &[String], new: &[String]) -> usize {
    let mut lengths = vec![0; new.len() + 1];
    for line in old {
        let above = lengths.clone();
        for (at, other) in new.iter().enumerate() {
            lengths[at + 1] = if line == other { above[at] + 1 } else { above[at + 1].max(lengths[at]) };
        }
    }
    lengths[new.len()]
}

/// For each mutation that changes a case and doesn't start afresh, the percentage of its instructions that stay.
fn percents_surviving(kind: Kind) -> Vec<usize> {
    // A fuzz target spends these bytes on the pipeline and the kind.
    const RECIPE: usize = 32;
    let case = |bytes: &[u8]| {
        instructions(&generate(&Options::new(kind), &mut Unstructured::new(&bytes[RECIPE..])).module)
    };
    let mut percents = Vec::new();
    for seed in 0..1000 {
        let mut bytes = [0; 4096];
        let len = mutate_bytes(&mut bytes, 0, seed).unwrap();
        let before = bytes[..len].to_vec();
        let len = mutate_bytes(&mut bytes, len, !seed).unwrap();
        let after = &bytes[..len];
        if before.chunks(16).zip(after.chunks(16)).any(|(old, new)| old == new) {
            let old = case(&before);
            let new = case(after);
            percents.extend((old != new).then(|| 100 * in_common(&old, &new) / old.len()));
        }
    }
    percents
}

#[test]
fn most_of_a_case_survives_a_mutation_of_its_bytes() {
    for (kind, least) in [(Kind::Snippet, 55), (Kind::Program, 70), (Kind::Wild, 70)] {
        let percents = percents_surviving(kind);
        assert!(percents.len() > 150, "only {} mutations change a {kind:?}", percents.len());
        let mean = percents.iter().sum::<usize>() / percents.len();
        println!("{mean}% of a {kind:?} survives");
        assert!(mean >= least, "{kind:?}");
    }
}

#[test]
fn the_full_repertoire_is_valid_and_has_every_construct() {
    let mut missing = vec![
        " invoke ",
        "resume ",
        "atomicrmw",
        "cmpxchg",
        "fence ",
        "thread_local",
        "llvm.global_ctors",
        "available_externally",
        "extern_weak",
        "\"deopt\"",
        " asm ",
        "@longjmp",
        "@atexit",
        "bfloat",
        "fp128",
        "x86_fp80",
        "addrspace",
        "vscale x",
        "llvm.vp.",
        ".constrained.",
        "llvm.x86.",
        "llvm.aarch64.",
        "sspreq",
    ];
    for index in 0..6000 {
        let mut options = Options::new(if index % 10 == 0 { Kind::Wild } else { Kind::Snippet });
        options.repertoire = Repertoire::Full;
        options.triple =
            ["x86_64-unknown-linux-gnu", "aarch64-unknown-linux-gnu"][index as usize / 10 % 2].into();
        let module = generate_from_seed(&options, 1, index).module;
        module.verify().unwrap_or_else(|error| panic!("{error}"));
        let text = module.to_string();
        missing.retain(|construct| !text.contains(construct));
    }
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn neighbours_have_rare_forms_at_the_types_of_their_seed() {
    let seed = irhound_ir::parse(
        "target triple = \"riscv64-unknown-linux-gnu\"
         define <3 x i24> @f(<3 x half> %x, <3 x i24> %y) {
           %sum = fadd <3 x half> %x, %x
           %whole = fptosi <3 x half> %sum to <3 x i24>
           %r = mul <3 x i24> %whole, %y
           ret <3 x i24> %r
         }",
    )
    .unwrap();
    let mut missing = vec![
        "llvm.vp.mul.v3i24(",
        "llvm.vp.fptosi.v3i24.v3f16(",
        "constrained.fadd.v3f16(",
        "mul.fix.v3i24(",
        "llvm.pow.v3f16(",
    ];
    for stream in 0..6000 {
        let bytes = entropy(6, stream, 128);
        let text = mutate_with(&seed, None, 22, Repertoire::Full, Edits::Any, &mut Unstructured::new(&bytes))
            .to_string();
        missing.retain(|form| !text.contains(form));
        assert!(!(text.contains("strictfp") && text.contains("= fadd ")), "{text}");
    }
    assert!(missing.is_empty(), "{missing:?}");
}
