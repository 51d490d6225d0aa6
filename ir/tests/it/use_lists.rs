//! The order of use lists, with LLVM 22 as the judge.

use irhound_ir::{BitcodeOptions, Module, Reader, parse};

use crate::{assert_same_lines, clang_modules, pipe, pipe_bytes, stress_module};

const USES: &str = include_str!("data/uses.ll");
const TO_TEXT: &str = "opt-22 -S -preserve-ll-uselistorder";
const TO_BITCODE: &str = "opt-22 -preserve-bc-uselistorder";

fn read(bytes: impl AsRef<[u8]>) -> Module {
    Reader::new().with_use_list_order().read(bytes).unwrap_or_else(|error| panic!("{error}"))
}

fn bitcode(module: &Module) -> Vec<u8> {
    let mut options = BitcodeOptions::default();
    options.use_list_order = true;
    module.to_bitcode_with(options).unwrap()
}

fn directives(text: &str) -> Vec<String> {
    let lines = text.lines().map(str::trim).filter(|line| line.starts_with("uselistorder"));
    // LLVM has a shorter spelling for some constants.
    let mut lines: Vec<_> = lines.filter(|line| !line.contains('<')).map(str::to_owned).collect();
    lines.sort();
    lines
}

fn shuffled(text: &str, mut state: u64) -> Module {
    let mut module = read(text);
    module.shuffle_use_lists(|| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        state >> 32
    });
    module
}

/// Each writer, in each format, is read by the other reader.
fn assert_order_travels(text: &str, seed: u64) {
    let module = shuffled(&pipe("opt-22 -S", text), seed);
    let our_text = module.display_with_use_list_order();
    let expected = directives(&our_text);
    assert!(expected.len() >= 8, "{our_text}");

    let their_text = pipe(TO_TEXT, &our_text);
    assert_same_lines(&directives(&their_text), &expected);
    assert_same_lines(&directives(&pipe(TO_TEXT, bitcode(&module))), &expected);
    for file in [their_text.into_bytes(), pipe_bytes(TO_BITCODE, our_text.as_bytes()), bitcode(&module)] {
        assert_same_lines(&directives(&read(file).display_with_use_list_order()), &expected);
    }
}

#[test]
fn every_kind_of_use_keeps_its_place() {
    for seed in 0..3 {
        assert_order_travels(USES, seed);
    }
}

#[test]
fn the_order_in_real_code_travels() {
    for text in clang_modules().into_iter().chain([stress_module(22, 0)]) {
        assert_order_travels(&text, 1);
    }
}

#[test]
fn a_file_without_directives_has_llvms_order() {
    assert_eq!(directives(&read(USES).display_with_use_list_order()), [""; 0]);
    // The two readers arrive at different orders.
    let plain = pipe_bytes("opt-22 -preserve-bc-uselistorder=false", USES.as_bytes());
    let expected = directives(&pipe(TO_TEXT, &plain));
    assert!(!expected.is_empty());
    assert_same_lines(&directives(&read(plain).display_with_use_list_order()), &expected);
}

#[test]
fn passes_see_the_order_that_llvm_does() {
    let module = shuffled(USES, 7);
    let body = module[module.lookup("f").unwrap()].body().unwrap();
    let header = body.blocks().nth(1).unwrap();
    let mut ours: Vec<_> =
        body.predecessors(header).map(|from| format!("%{}", body.block_name(from))).collect();
    ours.reverse();
    let theirs = pipe("opt-22 -S", module.display_with_use_list_order());
    let label = theirs.lines().find(|line| line.starts_with("loop:")).unwrap();
    assert_eq!(label.split("; preds = ").nth(1), Some(ours.join(", ").as_str()));
}

#[test]
fn what_llvm_folds_gets_no_directive_that_it_would_refuse() {
    let text = "@g = global i8 0
        define void @f() {
          store i8 1, ptr @g
          store i8 2, ptr getelementptr (i8, ptr @g, i64 0)
          store i8 3, ptr getelementptr (i8, ptr @g, i64 0)
          store i8 4, ptr @g
          ret void
        }";
    assert!(pipe(TO_TEXT, shuffled(text, 1).display_with_use_list_order()).contains("store i8 3, ptr @g"));
}

#[test]
fn a_block_can_be_named_from_outside_its_function() {
    let function =
        "define void @f(i1 %c) {\n br i1 %c, label %a, label %b\na:\n br label %b\nb:\n ret void\n}";
    let text = parse(format!("{function}\nuselistorder_bb @f, %b, {{ 1, 0 }}"))
        .unwrap()
        .display_with_use_list_order();
    assert_eq!(directives(&text), ["uselistorder label %b, { 1, 0 }"]);
}

#[test]
fn a_wrong_directive_is_explained() {
    for (directive, cause) in [
        ("i8 %x, { 1, 1 }", "each index below 2 exactly once"),
        ("i8 %x, { 2, 0, 1 }", "there are 2, not 3"),
        ("i8 %z, { 1, 0 }", "`%z` is not defined"),
        ("label %z, { 1, 0 }", "`%z` is not defined"),
        ("i8 %x, { 1, -1 }", "expected a number"),
    ] {
        let text =
            format!("define i8 @f(i8 %x) {{\n %y = add i8 %x, %x\n ret i8 %y\n uselistorder {directive}\n}}");
        let error = parse(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
