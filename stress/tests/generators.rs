use arbitrary::Unstructured;
use irhound_oracle::{Input, Program};
use irhound_stress::{Case, ENTRY, Kind, Options, entropy, generate, generate_from_seed, mutate};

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
fn snippets_have_3_to_20_instructions() {
    assert!(cases(Kind::Snippet, 5000).all(|case| (3..=20).contains(&case.module.inst_count())));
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

#[test]
fn an_edit_to_the_bytes_leaves_earlier_code_alone() {
    let mut options = Options::new(Kind::Snippet);
    options.size = Some(40);
    let operations = |bytes: &[u8]| {
        let module = generate(&options, &mut Unstructured::new(bytes)).module;
        let body = module[module.lookup(ENTRY).unwrap()].body().unwrap();
        body.all_insts().map(|inst| body[inst].op.keyword()).collect::<Vec<_>>()
    };
    let (mut kept, mut total) = (0, 0);
    for stream in 0..200 {
        let mut bytes = entropy(4, stream, options.bytes_wanted());
        let before = operations(&bytes);
        bytes[200] ^= 0x80;
        kept += before.iter().zip(operations(&bytes)).take_while(|(old, new)| *old == new).count();
        total += before.len();
    }
    assert!(kept * 3 > total && kept < total, "{kept} of {total} instructions stayed");
}
