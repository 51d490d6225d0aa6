use arbitrary::Unstructured;
use irhound_ir::{Global, Type};
use irhound_oracle::{Input, Program};

use super::syntax::Template;
use super::{FAMILIES, Templates};
use crate::features::Features;
use crate::generate::{Discipline, Generator, Refusal, try_template};
use crate::{Dice, ENTRY, Kind, Options, entropy, generate_from_seed};

/// Fails with what `check` says of each built-in template that it objects to.
fn check_all(check: impl Fn(&Template) -> Result<(), String>) {
    let mut problems = Vec::new();
    for (_, family) in &FAMILIES {
        for template in family.templates() {
            if let Err(problem) = check(template) {
                problems.push(format!("{}: @{}: {problem}", family.file, template.name));
            }
        }
    }
    assert!(problems.is_empty(), "{}", problems.join("\n"));
}

/// Writes a function that consists of the template, and runs it if it must be defined.
fn write_and_run(template: &Template, discipline: Discipline, trial: u64) -> Result<(), String> {
    let bytes = entropy(1, trial, 256);
    let mut bytes = Unstructured::new(&bytes);
    let mut dice = Dice::new(&mut bytes);
    let features = Features::for_program(&mut dice);
    let mut options = Options::new(Kind::Program);
    options.llvm_version = dice.pick(&[14, 19, 22]);
    let mut generator = Generator::new(dice, &options, discipline, features);
    let params = [generator.any_type(), generator.any_type(), Type::I32];
    generator.begin_function(Type::I32, &params, &[]);
    match generator.instantiate(template) {
        Ok(instance) => generator.write_instance(instance, &[]),
        Err(Refusal::Unfit) => return Ok(()),
        Err(Refusal::Mistake(mistake)) => return Err(format!("line {}: {}", mistake.line, mistake.message)),
    }
    generator.finish();
    let function = generator.take_function();
    generator.module.add(Global::new(ENTRY, function));
    let argument_lists = [(); 3].map(|()| params.map(|ty| generator.defined_constant(ty)));
    let module = &generator.module;
    module.verify().map_err(|error| error.to_string())?;
    if discipline != Discipline::Defined {
        return Ok(());
    }
    let program =
        Program::new(module, irhound_oracle::Options::default().with_llvm_version(options.llvm_version));
    for arguments in argument_lists {
        let run = program.behaviour(ENTRY, &Input::from_constants(module, &arguments).unwrap());
        if run.map_err(|failure| format!("{}\n{module}", failure.explain(module)))?.shows_poison() {
            return Err(format!("poison is seen\n{module}"));
        }
    }
    Ok(())
}

#[test]
fn every_built_in_template_passes_the_trials_of_a_users() {
    check_all(|template| try_template(template).map_err(|it| format!("line {}: {}", it.line, it.message)));
}

#[test]
fn every_template_gives_valid_ir_despite_near_misses() {
    check_all(|template| (0..60).try_for_each(|trial| write_and_run(template, Discipline::Loose, trial)));
}

#[test]
fn every_template_that_is_not_risky_is_defined_in_a_program() {
    check_all(|template| {
        let trials = if template.is_risky { 0 } else { 100 };
        (0..trials).try_for_each(|trial| write_and_run(template, Discipline::Defined, trial))
    });
}

fn snippets_with(text: &str) -> Vec<String> {
    let mut options = Options::new(Kind::Snippet);
    options.templates.add("own.ll", text).unwrap();
    (0..200).map(|index| generate_from_seed(&options, 1, index).module.to_string()).collect()
}

#[test]
fn holes_follow_each_other() {
    let text = "let T = $(i24|i40)
        define $T @own($T %x0) {
          for i in 0..2
            %x${i + 1} = call $T @\"step.$(way: up|down)\"($T %x$i, i32 ${w * 10 + i}, i1 $(way: true|false))
          end
          ret $T %x2
        }";
    let declaration = "declare $T @\"step.$(way: up|down)\"($T, i32, i1)\n";
    let snippets = snippets_with(&format!("{declaration}{text}"));
    let calls: Vec<_> =
        snippets.iter().flat_map(|it| it.lines()).filter(|it| it.contains("= call i")).collect();
    let own: Vec<_> =
        calls.into_iter().filter(|call| call.contains("@step.") && !call.contains("i32 %")).collect();
    assert!(own.len() > 100, "{}", own.len());
    for call in own {
        assert_eq!(call.contains("@step.up"), call.contains("i1 true)"), "{call}");
        assert_eq!(call.contains("call i24"), call.contains("i32 24"), "{call}");
    }
}

#[test]
fn instances_miss_their_shape_now_and_then() {
    let snippets = snippets_with("define i32 @own(i32 %x) {\n%r = lshr i32 %x, 23\nret i32 %r\n}");
    let count = |opcode: &str, end: &str| {
        snippets
            .iter()
            .filter(|it| it.lines().any(|line| line.contains(opcode) && line.ends_with(end)))
            .count()
    };
    assert!(count("lshr", ", 23") > 40);
    assert!(count("ashr", ", 23") > 0 && count("lshr", ", 22") > 0 && count("lshr", ", 24") > 0);
}

#[test]
fn programs_do_without_a_users_templates() {
    let plain = Options::new(Kind::Program);
    let mut with_own = plain.clone();
    with_own.templates.add("own.ll", "define i8 @own(i8 %x) {\nret i8 poison\n}").unwrap();
    for index in 0..20 {
        let [old, new] =
            [&plain, &with_own].map(|options| generate_from_seed(options, 1, index).module.to_string());
        assert_eq!(old, new);
    }
}

#[test]
fn a_mistake_names_its_file_line_and_cause() {
    let function =
        |line: &str| format!("; A comment.\ndefine i8 @own(i8 %x) {{\n  {line}\n  ret i8 %x\n}}\n");
    let deep = format!("${{{}1{}}}", "(".repeat(500), ")".repeat(500));
    let mistakes = [
        (String::new(), "1: there is no template"),
        (function("%r = call i8 @llvm.smaxx(i8 %x, i8 0)"), "3: `@llvm.smaxx` is no common intrinsic"),
        (function("%a = add i8 %x, $nothing"), "3: there is no hole `nothing`"),
        (function("%a = add i8 %x, ${lenght(T)}"), "3: there is no function `lenght`"),
        (function("%a = add i8 %x, ${width()}"), "3: `width` takes 1 argument, not 0"),
        (function("%a = add i8 %x, ${1 +}"), "3: expected a number, a type or a name, found `}`"),
        (function("%a = add i8 %x, ${T + 1}"), "3: expected a whole number, found `"),
        (function("%a = $(add|sub i8 %x, 1"), "3: expected `)` before the end of the line"),
        (function("%a = $(add|plus) i8 %x, 1"), "in `%a = plus i8 %x, 1`"),
        (function("%a = zext i8 %x to $(i16|i8)"), "3: `zext` can't turn `i8` into `i8`"),
        (function("%a = add i8 $(t: 1|2|3), $(t: 1|2)"), "3: an earlier choice with the tag `t` has more"),
        (function(&deep), "3: this is nested too deeply"),
        (function("for i in 0..3"), "3: this has no `end`"),
        (function("for i in 0..1 << 60\nend"), "3: this repeats too often"),
        (function("weight 0"), "3: expected a weight from 1 to 100"),
        (function("else"), "3: this `else` has no `if`"),
        (function("let half = 1"), "3: `half` is a type"),
        (function("let a = a + 1\n%a = add i8 %x, $a"), "3: `a` is defined in terms of itself"),
        (function("require 1 > 2"), "2: no filling of the holes met the requirements of `@own`"),
        (function("%a = call i8 @own(i8 %x)"), "2: a template is inlined"),
        (function("").replace("i8 %x)", "i8 %x, ptr %p)"), "2: parameter 2 must say what it points to"),
        (function("").replace('}', ""), "2: this function has no `}`"),
        (function("") + "let a = 1", "6: no template's `define` follows this"),
    ];
    for (text, expected) in mistakes {
        let message = Templates::default().add("own.ll", &text).unwrap_err().to_string();
        assert!(message.starts_with("own.ll:") && message.contains(expected), "{message}\n{text}");
    }
}
