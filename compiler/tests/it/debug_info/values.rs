//! A debugger never shows a wrong value: where a program stops, each variable is either unknown or what it is
//! there without optimization.
//!
//! Stops are calls of `printf`, added before optimization. Afterwards each record becomes one too, with its
//! expression as instructions.

use std::collections::BTreeMap;

use irhound_compiler::analysis::DomTree;
use irhound_compiler::pipeline::{Registry, RunOptions};
use irhound_ir::{
    BinOp, Builder, CallSite, CastOp, Constant, DebugRecord, Function, Global, InstData, IntPredicate,
    Metadata, Module, Op, Position, Signature, Type, Value, Variable,
};
use irhound_oracle::{Input, Limits, Options, Program};

use crate::{parse, quality, shell};

const STEPS: u64 = 1_500_000;

/// Prints `@ kind subject value` on a line of its own.
struct Logger([Constant; 2]);

#[derive(Clone, Copy)]
enum Event {
    /// The subject is a function.
    Stop,
    Known,
    Unknown,
}

impl Logger {
    fn new(module: &mut Module) -> Self {
        let signature = Signature { variadic: true, ..Signature::new(Type::I32, [Type::PTR]) };
        let printf = module.lookup("printf");
        let printf =
            printf.unwrap_or_else(|| module.add(Global::new("printf", Function::declared(signature))));
        let format =
            module.add(Global::new("log", Variable::new(Constant::bytes(b"\n@ %llu %llu %llu\n\0"))));
        Self([printf, format].map(Constant::global))
    }

    fn log(&self, builder: &mut Builder, event: Event, subject: u64, value: Option<Value>) {
        let [printf, format] = self.0.clone().map(|constant| builder.constant(constant));
        let [event, subject] = [event as u64, subject].map(|it| builder.int(Type::I64, it.into()));
        let site = CallSite::default().with_variadic_after(Some(1));
        let operands = [printf, format, event, subject, value.unwrap_or(event)];
        builder.insert(InstData::new(Op::Call, Type::I32, &operands).with_site(site));
    }
}

/// Stops before each return, and at the end of every so many blocks.
fn add_stops(module: &mut Module, spacing: usize) {
    let logger = Logger::new(module);
    for (id, global) in module.globals_mut() {
        let Some(body) = global.body_mut() else { continue };
        for (index, block) in body.blocks().enumerate().collect::<Vec<_>>() {
            let end = body.terminator(block).unwrap();
            if body[end].op == Op::Ret || (index + 1) % spacing == 0 {
                logger.log(&mut body.before(end), Event::Stop, id.as_u32().into(), None);
            }
        }
    }
}

/// What a DWARF evaluator with words of 64 bits makes of a record.
fn evaluate(builder: &mut Builder, record: &DebugRecord) -> Value {
    let Metadata::Inline(expression) = &record.expression else { panic!("{record:?}") };
    let mut words = expression.members().map(|word| word.as_str().unwrap());
    // An expression may not count on the bits above a value's width.
    let extension = if expression.fields.is_empty() { CastOp::ZExt } else { CastOp::SExt };
    let load = |builder: &mut Builder, value: Value| {
        if builder.body.ty(value).is_ptr() {
            builder.cast(CastOp::PtrToInt, value, Type::I64)
        } else {
            builder.resize(extension, value, Type::I64)
        }
    };
    let mut stack = Vec::from_iter((!record.arg_list).then(|| load(builder, record.values[0])));
    while let Some(word) = words.next() {
        let mut operand = || words.next().unwrap().parse::<u64>().unwrap();
        let top = match word.strip_prefix("DW_OP_").unwrap() {
            "stack_value" => continue,
            "LLVM_arg" => load(builder, record.values[operand() as usize]),
            "constu" => builder.int(Type::I64, operand().into()),
            "plus_uconst" => builder.binary_imm(BinOp::Add, stack.pop().unwrap(), operand().into()),
            operator => {
                let (right, left) = (stack.pop().unwrap(), stack.pop().unwrap());
                operate(builder, operator, left, right)
            }
        };
        stack.push(top);
    }
    assert_eq!(stack.len(), 1, "{record:?}");
    stack[0]
}

fn operate(builder: &mut Builder, operator: &str, left: Value, right: Value) -> Value {
    use {BinOp::*, IntPredicate::*};
    let comparisons = [("eq", Eq), ("ne", Ne), ("lt", Slt), ("le", Sle), ("gt", Sgt), ("ge", Sge)];
    if let Some(&(_, predicate)) = comparisons.iter().find(|(name, _)| *name == operator) {
        let truth = builder.icmp(predicate, left, right);
        return builder.cast(CastOp::ZExt, truth, Type::I64);
    }
    let names = ["plus", "minus", "mul", "div", "mod", "and", "or", "xor", "shl", "shr", "shra"];
    let ops = [Add, Sub, Mul, SDiv, URem, And, Or, Xor, Shl, LShr, AShr];
    builder.binary(ops[names.iter().position(|&name| name == operator).unwrap()], left, right)
}

fn variable_number(module: &Module, record: &DebugRecord) -> u64 {
    module[record.variable].field("name").and_then(Metadata::as_str).unwrap().parse().unwrap()
}

/// The function and the mask of each integer variable that doesn't depend on where things are in memory.
fn watched_variables(module: &Module) -> BTreeMap<u64, (u64, u64)> {
    let mut watched = BTreeMap::new();
    for (id, body) in module.bodies() {
        for record in body.all_insts().flat_map(|inst| body.records_before(inst)) {
            let (value, ty) = (record.values[0], body.ty(record.values[0]));
            let is_address = body.def(value).is_some_and(|def| def.op == Op::Cast(CastOp::PtrToInt));
            if ty.is_int() && ty.int_width() <= Some(64) && !is_address {
                let mask = u64::MAX >> (64 - 8 * module.layout.alloc_size(ty));
                watched.insert(variable_number(module, record), (id.as_u32().into(), mask));
            }
        }
    }
    watched
}

/// At each stop, the known variables of the function that stopped.
fn stops(module: &Module, watched: &BTreeMap<u64, (u64, u64)>) -> Vec<(u64, BTreeMap<u64, u64>)> {
    let mut logged = module.clone();
    let logger = Logger::new(&mut logged);
    for (id, original) in module.bodies() {
        let body = logged[id].body_mut().unwrap();
        let dominators = DomTree::new(original);
        for inst in original.all_insts() {
            let is_known = |&value: &Value| match original.as_constant(value) {
                Some(constant) => {
                    matches!(constant, Constant::Int(_) | Constant::Zero(_) | Constant::Global(..))
                }
                None => dominators.is_available(original, value, inst),
            };
            for record in original.records_before(inst) {
                let number = variable_number(module, record);
                let builder = &mut body.at(Position::Before(inst));
                if watched.contains_key(&number) {
                    let value = record.values.iter().all(is_known).then(|| evaluate(builder, record));
                    let value = value.map(|value| builder.freeze(value));
                    logger.log(
                        builder,
                        if value.is_some() { Event::Known } else { Event::Unknown },
                        number,
                        value,
                    );
                }
            }
        }
    }
    let options = Options::default().with_limits(Limits::GENEROUS.with_steps(STEPS));
    let output = Program::new(&logged, options).run("main", &Input::default()).stdout;
    let mut stops = Vec::new();
    let mut known = BTreeMap::<u64, BTreeMap<_, _>>::new();
    for line in String::from_utf8_lossy(&output).lines().filter_map(|line| line.strip_prefix("@ ")) {
        let [event, subject, value] = line.split(' ').map(|it| it.parse().unwrap()).collect::<Vec<u64>>()[..]
        else {
            panic!("{line}")
        };
        if event == Event::Stop as u64 {
            stops.push((subject, known.entry(subject).or_default().clone()));
            continue;
        }
        let (function, mask) = watched[&subject];
        let frame = known.entry(function).or_default();
        _ = if event == Event::Known as u64 {
            frame.insert(subject, value & mask)
        } else {
            frame.remove(&subject)
        };
    }
    stops
}

fn run(module: &mut Module, passes: &str) {
    Registry::builtin().parse(passes).unwrap().run(module, &RunOptions::default()).unwrap();
}

/// How many values the optimized program shows, and how many the original does.
fn compare(compile: &str, spacing: usize) -> [usize; 2] {
    let folder = tempfile::tempdir().unwrap();
    let mut module = parse(&shell(folder.path(), &format!("{compile} -o -")));
    run(&mut module, "sroa");
    add_stops(&mut module, spacing);
    run(&mut module, "debugify");
    let watched = watched_variables(&module);
    let mut optimized = module.clone();
    run(&mut optimized, "default<O3>");
    // In text, a record's mention of an erased global is poison.
    let optimized = parse(&optimized.to_string());
    let mut counts = [0; 2];
    for (index, (right, shown)) in
        stops(&module, &watched).iter().zip(stops(&optimized, &watched)).enumerate()
    {
        assert_eq!(right.0, shown.0, "{compile}: stop {index}");
        // A variable that was never assigned may hold anything.
        for (variable, value) in shown.1.iter().filter(|(variable, _)| right.1.contains_key(variable)) {
            assert_eq!(
                *value, right.1[variable],
                "{compile}, spacing {spacing}: variable {variable} at stop {index}"
            );
            counts[0] += 1;
        }
        counts[1] += right.1.len();
    }
    counts
}

#[test]
fn variables_are_right_or_unknown_wherever_a_program_stops() {
    let programs = quality::realistic().into_iter().chain(quality::random());
    let counts: Vec<_> =
        programs.flat_map(|compile| [4, usize::MAX].map(|spacing| compare(&compile, spacing))).collect();
    let [shown, all] = [0, 1].map(|index| counts.iter().map(|it| it[index]).sum::<usize>());
    println!("{shown} of {all} values are shown");
    assert!(all > 100_000 && shown > all / 2);
}
