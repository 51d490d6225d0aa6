//! The solver and the batch against the interpreter, each with nothing else to go by.
//!
//! `IRHOUND_PAIRS=20000` sets how many mutated pairs are tried.

use std::time::Duration;

use arbitrary::Unstructured;
use irhound_ir::{BinOp, Flags, FloatPredicate, IntPredicate, Module, Op, Type};
use irhound_oracle::{BatchOutcome, Failure, Input, Options, Pair, Program, Proof, Refinement};
use irhound_stress::{Dice, ENTRY, Indeterminate, InputOptions, Inputs, Kind, entropy};

use super::{Solver, SolverOptions};

fn solver(milliseconds: u64) -> Solver {
    let options = SolverOptions { command: "z3".to_owned(), time: Duration::from_millis(milliseconds) };
    Solver::new(&options).unwrap()
}

/// No counterexample is confirmed, so the encoding alone decides.
fn prove(solver: &Solver, pair: Pair) -> Proof {
    let proof = pair.prove(true, &mut solver.session(), &mut |_| false);
    let is_broken =
        |reason: &str| ["no solver", "solver answers", "solver ended"].iter().any(|it| reason.contains(it));
    assert!(!matches!(&proof, Proof::Open(reason) if is_broken(reason)), "{proof:?}");
    proof
}

fn inputs(module: &Module, name: &str, budget: usize) -> Vec<Input> {
    let options = InputOptions::new(0, budget).with_indeterminate(Indeterminate::PoisonAndUndef);
    Inputs::new(module, module.lookup(name).unwrap(), options).collect()
}

fn pair_count(usual: u64) -> u64 {
    std::env::var("IRHOUND_PAIRS").map_or(usual, |count| count.parse().unwrap())
}

/// How the pairs of a test have fared.
#[derive(Debug, Default)]
struct Counts {
    proved: u64,
    wrong: u64,
    batched_inputs: u64,
}

impl Counts {
    /// Fails if a proof or a batch hides what the interpreter finds.
    fn cross_check(&mut self, solver: &Solver, source: &Module, target: &Module, budget: usize) {
        let [own, other] = [source, target].map(|module| Program::new(module, Options::default()));
        let pair = Pair::new((&own, ENTRY), (&other, ENTRY));
        let inputs = inputs(source, ENTRY, budget);
        let (batched, is_plainly_right) =
            pair.with_batch(|batch, is_right| (batch.map(|batch| batch.evaluate(&inputs)), is_right));
        let mut failing = None;
        for (index, input) in inputs.iter().enumerate() {
            let outcome = batched.as_ref().map_or(BatchOutcome::Unknown, |outcomes| outcomes[index]);
            self.batched_inputs += u64::from(outcome != BatchOutcome::Unknown);
            let refinement = own.behaviour(ENTRY, input).map(|behaviour| other.refines(ENTRY, &behaviour));
            let is_wrong = matches!(refinement, Ok(Refinement::Mismatch(_) | Refinement::KnownGap(..)));
            let agrees = match outcome {
                BatchOutcome::Refines { is_exact } => !is_wrong || !is_exact,
                BatchOutcome::Undefined => {
                    matches!(refinement, Err(Failure::Undefined(_) | Failure::Undecided(_)))
                }
                BatchOutcome::Unknown => true,
            };
            assert!(
                agrees,
                "on ({input}) the batch says {outcome:?}, not {refinement:?}\n{source}\n{target}"
            );
            if is_wrong {
                let has_undef = input.to_string().contains("undef")
                    || input.objects.iter().any(|it| {
                        it.hole.as_ref().is_some_and(|hole| hole.kind == irhound_oracle::HoleKind::Undef)
                    });
                assert!(!is_plainly_right || has_undef, "on ({input}): {refinement:?}\n{source}\n{target}");
                failing = Some((input, refinement));
                break;
            }
        }
        let proof = prove(solver, pair);
        self.proved += u64::from(proof == Proof::Proved);
        if let Some((input, refinement)) = failing {
            self.wrong += 1;
            assert_ne!(proof, Proof::Proved, "but on ({input}): {refinement:?}\n{source}\n{target}");
        }
    }
}

fn flags_of(op: BinOp) -> Vec<String> {
    let allowed = Op::Binary(op).allowed_flags(Type::I8);
    allowed.iter().chain([Flags::NONE]).map(|flag| flag.keywords().collect()).collect()
}

/// Each operation on `%a` and `%b`, of type `ty`, as instructions that end in `%r` of that type.
fn integer_operations(ty: &str, width: u32) -> Vec<String> {
    let mut all = Vec::new();
    for &op in BinOp::ALL.iter().filter(|op| !op.is_float()) {
        all.extend(flags_of(op).iter().map(|flag| format!("%r = {op} {flag} {ty} %a, %b")));
    }
    for (predicate, flag) in IntPredicate::ALL.iter().zip(["", "samesign", ""].iter().cycle()) {
        all.push(format!("%r.c = icmp {flag} {predicate} {ty} %a, %b\n%r = select i1 %r.c, {ty} 1, {ty} 0"));
    }
    for name in "smax smin umax umin sadd.sat uadd.sat ssub.sat usub.sat sshl.sat ushl.sat clmul".split(' ') {
        all.push(format!("%r = call {ty} @llvm.{name}.{ty}({ty} %a, {ty} %b)"));
    }
    for name in ["sadd", "uadd", "ssub", "usub", "smul", "umul"] {
        all.push(format!(
            "%r.p = call {{{ty}, i1}} @llvm.{name}.with.overflow.{ty}({ty} %a, {ty} %b)
             %r.o = extractvalue {{{ty}, i1}} %r.p, 1\n%r = select i1 %r.o, {ty} 1, {ty} 0"
        ));
    }
    for (name, more) in
        [("abs", ", i1 1"), ("ctlz", ", i1 0"), ("cttz", ", i1 1"), ("ctpop", ""), ("bitreverse", "")]
    {
        all.push(format!("%r = call {ty} @llvm.{name}.{ty}({ty} %a{more})"));
    }
    for name in ["fshl", "fshr"] {
        all.push(format!("%r = call {ty} @llvm.{name}.{ty}({ty} %a, {ty} %b, {ty} %b)"));
    }
    for (narrow, wide) in [("nuw", "sext"), ("nsw", "zext nneg")].into_iter().filter(|_| width > 2) {
        all.push(format!("%r.t = trunc {narrow} {ty} %a to i2\n%r = {wide} i2 %r.t to {ty}"));
    }
    all
}

/// Proves that `operation` gives what the interpreter says on each of `values`, and poison nowhere else.
fn agrees_with_table(solver: &Solver, (ty, int): (&str, &str), operation: &str, values: &[(u64, u64)]) {
    let head = format!("({int} noundef %x, {int} noundef %y) {{\n");
    let casts = format!("%a = bitcast {int} %x to {ty}\n%b = bitcast {int} %y to {ty}\n");
    let body = format!("{casts}{operation}\n%out = bitcast {ty} %r to {int}\nret {int} %out\n}}\n");
    let module = irhound_ir::parse(format!("define {int} @f{head}{body}")).unwrap();
    let program = Program::new(&module, Options::default());
    let (mut table, mut is_listed) = (String::new(), String::new());
    let mut rows = 0;
    for (x, y) in values {
        let input = Input::parse(&module, &format!("{int} {x}, {int} {y}")).unwrap();
        let Ok(behaviour) = program.behaviour("f", &input) else { continue };
        if behaviour.shows_unspecified_bits() {
            continue;
        }
        let [last, next] = [rows, rows + 1];
        let test = format!(
            "%x{next} = icmp eq {int} %x, {x}\n%y{next} = icmp eq {int} %y, {y}\n%is{next} = and i1 %x{next}, %y{next}\n"
        );
        table += &format!("%t{next} = select i1 %is{next}, {behaviour}, {int} %t{last}\n");
        is_listed += &format!("{test}%l{next} = or i1 %is{next}, %l{last}\n");
        rows = next;
    }
    let guard = format!("%l0 = or i1 0, 0\n{is_listed}call void @llvm.assume(i1 %l{rows})\n");
    let text = format!(
        "define {int} @computed{head}{guard}{body}
         define {int} @listed{head}{guard}%t0 = or {int} 0, 0\n{table}ret {int} %t{rows}\n}}"
    );
    let module = irhound_ir::parse(&text).unwrap();
    let program = Program::new(&module, Options::default());
    for (source, target) in [("computed", "listed"), ("listed", "computed")] {
        let pair = Pair::new((&program, source), (&program, target));
        assert_eq!(prove(solver, pair), Proof::Proved, "@{source}: {operation}");
    }
}

#[test]
fn the_solver_computes_each_integer_operation_as_the_interpreter_does() {
    let solver = solver(20_000);
    for width in [1, 3] {
        let ty = format!("i{width}");
        let values: Vec<_> =
            (0..1 << (2 * width)).map(|number| (number >> width, number % (1 << width))).collect();
        for operation in integer_operations(&ty, width) {
            agrees_with_table(&solver, (&ty, &ty), &operation, &values);
        }
    }
}

#[test]
fn the_solver_computes_each_float_operation_as_the_interpreter_does() {
    let special =
        [0, 0x8000, 1, 0x3c00, 0xb800, 0x4100, 0xd804, 0x57f8, 0x7bff, 0x7c00, 0xfc00, 0x7e00, 0x7c01];
    let pairs = |step| {
        (0..special.len()).map(move |index| (special[index], special[(index * step + 1) % special.len()]))
    };
    let values: Vec<(u64, u64)> = pairs(1).chain(pairs(5)).chain(pairs(12)).collect();
    let mut operations: Vec<String> = Vec::new();
    operations.extend(["fadd", "fsub nnan", "fmul ninf", "fdiv"].map(|op| format!("%r = {op} half %a, %b")));
    for predicate in FloatPredicate::ALL {
        operations.push(format!("%c = fcmp {predicate} half %a, %b\n%r = uitofp i1 %c to half"));
    }
    for name in ["fabs", "sqrt", "floor", "ceil", "trunc", "round", "roundeven"] {
        operations.push(format!("%r = call half @llvm.{name}.f16(half %a)"));
    }
    for name in ["copysign", "minnum", "maxnum", "minimum", "maximum", "minimumnum"] {
        operations.push(format!("%r = call half @llvm.{name}.f16(half %a, half %b)"));
    }
    for (there, back) in [("fptosi", "sitofp"), ("fptoui", "uitofp")] {
        operations.push(format!("%i = {there} half %a to i8\n%r = {back} i8 %i to half"));
        operations.push(format!("%i = call i8 @llvm.{there}.sat.i8.f16(half %a)\n%r = {back} i8 %i to half"));
    }
    for class in [0x155, 0x2aa, 0x0f3] {
        operations.push(format!(
            "%c = call i1 @llvm.is.fpclass.f16(half %a, i32 {class})\n%r = sitofp i1 %c to half"
        ));
    }
    let solver = solver(20_000);
    for operation in operations {
        agrees_with_table(&solver, ("half", "i16"), &operation, &values);
    }
}

#[test]
fn no_proof_of_a_small_function_contradicts_its_exhaustive_execution() {
    let operations = integer_operations("i3", 3);
    let instruction = |position: usize, dice: &mut Dice| {
        let mut leaves =
            ["%x", "%y", "%x", "%y", "0", "1", "-1", "2", "-4", "undef"].map(str::to_owned).to_vec();
        leaves.extend((0..position).flat_map(|earlier| vec![format!("%v{earlier}"); 4]));
        let others = ["%r = freeze i3 %a", "%r.c = trunc i3 %b to i1\n%r = select i1 %r.c, i3 %a, i3 %x"];
        let text = if dice.percent(20) { dice.pick(&others).to_owned() } else { dice.pick(&operations) };
        text.replace("%a", &dice.pick(&leaves))
            .replace("%b", &dice.pick(&leaves))
            .replace("%r", &format!("%v{position}"))
    };
    let solver = solver(100);
    let mut counts = Counts::default();
    let total = pair_count(300);
    for index in 0..total {
        let bytes = entropy(1, index, 64);
        let mut bytes = Unstructured::new(&bytes);
        let dice = &mut Dice::new(&mut bytes);
        let length = dice.between(2, 4);
        let source: Vec<String> = (0..length).map(|position| instruction(position, dice)).collect();
        let mut target = source.clone();
        let changed = dice.below(length);
        target[changed] = instruction(changed, dice);
        let [source, target] = [source, target].map(|lines| {
            let text = format!(
                "define i3 @{ENTRY}(i3 %x, i3 %y) {{\n{}\nret i3 %v{}\n}}",
                lines.join("\n"),
                length - 1
            );
            irhound_ir::parse(text).unwrap()
        });
        counts.cross_check(&solver, &source, &target, 100);
    }
    println!("{total} pairs: {counts:?}");
    assert!(
        counts.proved > total / 5 && counts.wrong > total / 5 && counts.batched_inputs > 10 * total,
        "{counts:?}"
    );
}

#[test]
fn no_proof_of_a_generated_function_contradicts_its_execution() {
    let options = irhound_stress::Options::new(Kind::Snippet);
    let solver = solver(40);
    let mut counts = Counts::default();
    let total = pair_count(120);
    for index in 0..total {
        let original = irhound_stress::generate_from_seed(&options, 1, index).module;
        let neighbour =
            irhound_stress::mutate(&original, 22, &mut Unstructured::new(&entropy(2, index, 128)));
        let signature =
            |module: &Module| Some(module[module.lookup(ENTRY)?].as_function()?.signature.clone());
        let [own, other] = [&original, &neighbour].map(|module| Program::new(module, Options::default()));
        let (source, target) = if index % 2 == 0 { (&own, &other) } else { (&other, &own) };
        let is_comparable = signature(&original) == signature(&neighbour)
            && target.breach_of_interface(source).is_none()
            && target.breach_of_convention(ENTRY, source, ENTRY).is_none();
        if is_comparable {
            counts.cross_check(&solver, source.module(), target.module(), 100);
        }
    }
    println!("{total} pairs: {counts:?}");
    assert!(counts.proved > total / 20 && counts.wrong > total / 20, "{counts:?}");
}

#[test]
fn no_pair_that_is_known_to_be_wrong_is_proved() {
    let solver = solver(200);
    let mut tried = 0;
    let mut proved = Vec::new();
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/pairs")).unwrap() {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
        for (title, text) in
            text.split(";--- ").filter_map(|it| it.strip_prefix("miscompile: ")?.split_once('\n'))
        {
            let module = irhound_ir::parse(text).unwrap();
            let program = Program::new(&module, Options::default());
            if module.lookup("src").is_none()
                || program.breach_of_convention("tgt", &program, "src").is_some()
            {
                continue;
            }
            tried += 1;
            if prove(&solver, Pair::new((&program, "src"), (&program, "tgt"))) == Proof::Proved {
                proved.push(title.to_owned());
            }
        }
    }
    assert!(tried > 50 && proved.is_empty(), "of {tried}: {proved:#?}");
}
