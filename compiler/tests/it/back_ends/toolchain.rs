//! Generated programs through LLVM's assembler and linker, and under QEMU.

use std::fs;

use irhound_compiler::codegen::{FileType, Relocation, Target};
use irhound_ir::{
    Body, CallSite, CastOp, Constant, Function, Global, InstData, Op, Signature, Type, Variable,
};
use irhound_oracle::{Emulator, Executable, Input, Limits, Program};
use irhound_stress::{Case, ENTRY, Kind, generate_from_seed};

use super::{parse_for, run_natively, tool, variants};

pub(super) fn case(target: Target, kind: Kind, index: u64) -> Case {
    let mut options = irhound_stress::Options::new(kind);
    (options.triple, options.layout) = (target.triple().into(), target.data_layout());
    generate_from_seed(&options, 3, index)
}

/// The two differ in which symbols their relocations name, so they are compared after linking. Their tables
/// of frames are encoded differently, and have a test of their own.
#[test]
fn assembly_text_gives_the_same_program_as_the_object() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for (&target, index) in Target::ALL.iter().flat_map(|target| (0..16).map(move |index| (target, index))) {
        let module = case(target, if index < 12 { Kind::Program } else { Kind::Wild }, index).module;
        let mut options = variants(target)[index as usize % 4].clone();
        for (file_type, name) in [(FileType::Object, "direct.o"), (FileType::Assembly, "text.s")] {
            options.file_type = file_type;
            fs::write(folder.join(name), target.compile(&module, &options).unwrap()).unwrap();
        }
        tool(
            folder,
            "llvm-mc-22",
            &format!("-triple={} -filetype=obj text.s -o assembled.o", target.triple()),
        );
        let [direct, assembled] = ["direct.o", "assembled.o"].map(|object| {
            tool(folder, "llvm-objcopy-22", &format!("--remove-section=.eh_frame {object}"));
            tool(
                folder,
                "ld.lld-22",
                &format!("{object} -e 0 --no-relax -z norelro --unresolved-symbols=ignore-all --oformat=binary -o -"),
            )
        });
        assert!(!direct.is_empty() && direct == assembled, "case {index} on {target:?}");
    }
}

/// Adds a `main` that prints the entry's integer result for each of the case's argument lists.
fn with_main(Case { mut module, arguments, .. }: Case) -> Option<irhound_ir::Module> {
    let entry = module.lookup(ENTRY)?;
    let callee = module.function(entry).clone();
    if !callee.signature.ret.is_int() || module.globals().any(|(_, global)| global.is_declaration()) {
        return None;
    }
    let printf = module.add(Global::new(
        "printf",
        Function::declared(Signature { variadic: true, ..Signature::new(Type::I32, [Type::PTR]) }),
    ));
    let format = module.add(Global::new("format", Variable::new(Constant::bytes(b"%llx\n\0"))));
    let mut body = Body::new(&[]);
    let block = body.add_block("");
    let [entry, printf, format] = [entry, printf, format].map(|id| body.constant(Constant::global(id)));
    for list in arguments {
        let operands: Vec<_> =
            [entry].into_iter().chain(list.into_iter().map(|argument| body.constant(argument))).collect();
        let mut attrs = callee.attrs.clone();
        attrs.function = Default::default();
        let site = CallSite::new(callee.conv, attrs);
        let result = body
            .at_end(block)
            .insert(InstData::new(Op::Call, callee.signature.ret, &operands).with_site(site));
        let result = body.at_end(block).resize(CastOp::ZExt, result.into(), Type::I64);
        let site = CallSite::default().with_variadic_after(Some(1));
        body.at_end(block)
            .insert(InstData::new(Op::Call, Type::I32, &[printf, format, result]).with_site(site));
    }
    let zero = body.int(Type::I32, 0);
    body.at_end(block).ret(Some(zero));
    module.add(Global::new("main", Function::new(Type::I32, body)));
    Some(module)
}

#[test]
fn unicorn_and_qemu_agree() {
    let folder = tempfile::tempdir().unwrap();
    let mut emulator = Emulator::new();
    for &target in Target::ALL {
        let modules = (0..1000).filter_map(|index| with_main(case(target, Kind::Program, index)));
        // One call may leave the globals in a state on which the next is undefined.
        let is_defined = |module: &_| {
            Program::new(module, Default::default()).run("main", &Input::default()).ending.is_ok()
        };
        let modules: Vec<_> = modules.filter(is_defined).take(12).collect();
        assert_eq!(modules.len(), 12);
        for (module, options) in modules.iter().zip(variants(target).iter().cycle()) {
            let object = target.compile(module, options).unwrap();
            let emulated = emulator.run(
                &Executable::load(&object, module).unwrap(),
                "main",
                &Input::default(),
                Limits::default(),
            );
            fs::write(folder.path().join("case.o"), object).unwrap();
            let printed = run_natively(folder.path(), target, "case.o");
            assert!(!printed.is_empty());
            assert_eq!(
                printed,
                String::from_utf8_lossy(&emulated.stdout),
                "{:?} of\n{module}",
                emulated.ending
            );
        }
    }
}

/// Links the module, as an object and as text, under all variants, and holds what it prints to `expected`.
fn assert_prints(text: &str, expected: &str) {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for &target in Target::ALL {
        let module = parse_for(target, text);
        for mut options in variants(target) {
            for (file_type, name) in [(FileType::Object, "case.o"), (FileType::Assembly, "case.s")] {
                options.file_type = file_type;
                fs::write(folder.join(name), target.compile(&module, &options).unwrap()).unwrap();
                assert_eq!(run_natively(folder, target, name), expected, "{target:?} {options:?}");
            }
            if options.relocation == Relocation::Pic {
                // The linker refuses any relocation that would have the loader write to the code.
                tool(folder, "ld.lld-22", "-shared -z text case.o -o case.so");
            }
        }
    }
}

#[test]
fn common_symbols_merge_and_named_sections_have_their_kind() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let small = "@table = common global [4 x i32] zeroinitializer
        @blank = global i32 0, section \".bss.mine\"
        @hook = constant ptr null, section \".init_array\"";
    for &target in Target::ALL {
        let mut options = variants(target)[0].clone();
        let large = parse_for(target, "@table = common global [400 x i32] zeroinitializer");
        fs::write(folder.join("large.o"), target.compile(&large, &options).unwrap()).unwrap();
        for (file_type, name) in [(FileType::Object, "direct.o"), (FileType::Assembly, "text.s")] {
            options.file_type = file_type;
            fs::write(folder.join(name), target.compile(&parse_for(target, small), &options).unwrap())
                .unwrap();
        }
        tool(folder, "llvm-mc-22", &format!("-triple={} -filetype=obj text.s -o text.o", target.triple()));
        for object in ["direct.o", "text.o"] {
            tool(folder, "ld.lld-22", &format!("-r {object} large.o -o both.o"));
            let listing = String::from_utf8(tool(folder, "llvm-readelf-22", "-S -s both.o")).unwrap();
            for words in [["table", " 1600 "], [".bss.mine", "NOBITS"], [".init_array", "INIT_ARRAY"]] {
                assert!(
                    listing.lines().any(|line| words.iter().all(|word| line.contains(word))),
                    "{listing}"
                );
            }
        }
    }
}

#[test]
fn symbols_link_in_every_model() {
    assert_prints(include_str!("../../back_ends/symbols.ll"), "5 0 7\n");
}

#[test]
fn what_unicorn_cannot_judge_runs_right_under_qemu() {
    let expected = [
        "threads 8 0 47 9",
        "jumped 1 2 3 4 5 6 7 8 9 10 11 12",
        "forwarded 1 2.5 3 4 5 6 7 8 9 10.5 11",
        "bounced 3000000",
        "relative one two",
        "prefix 77",
        "masked 1d 5f 7 5",
    ];
    assert_prints(include_str!("../../back_ends/runtime.ll"), &(expected.join("\n") + "\n"));
}
