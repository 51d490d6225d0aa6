//! The reader and the printer, with LLVM as the judge.

use irhound_ir::{Constant, Type, parse, parse_arguments};

use crate::{assert_same_lines, canonical, clang_modules, stress_module};

/// LLVM reads what we print as the module that it reads from the original, and so do we.
fn assert_survives(opt: &str, text: &str) {
    let printed = parse(text).unwrap_or_else(|error| panic!("{error}")).to_string();
    assert_same_lines(&canonical(opt, &printed), &canonical(opt, text));
    assert_eq!(parse(&printed).unwrap().to_string(), printed);
}

#[test]
fn rare_syntax_survives() {
    assert_survives("opt-22 -S", include_str!("data/rare.ll"));
    assert_survives("opt-22 -S", include_str!("data/debug_nodes.ll"));
}

#[test]
fn the_syntax_of_llvm_14_survives() {
    assert_survives("opt-14 -opaque-pointers -S", include_str!("data/llvm14.ll"));
}

#[test]
fn clang_output_survives() {
    for text in clang_modules().iter() {
        assert_survives("opt-22 -S", text);
    }
}

#[test]
fn llvm_stress_output_survives() {
    for seed in 0..5 {
        assert_survives("opt-22 -S", &stress_module(22, seed));
    }
}

const CLEAN: &str =
    "@\"größe\" = global i8 1\ndefine i8 @f(i8 %x) {\n  %\"a b\" = add i8 %x, 1\n  ret i8 %\"a b\"\n}\n";

#[test]
fn untidy_text_reads_like_clean_text() {
    let variants = [
        CLEAN.replace('\n', "\r\n").into_bytes(),
        format!("\u{feff}{CLEAN}").into_bytes(),
        CLEAN.replace("  ", "\t").into_bytes(),
        CLEAN.replace('\n', " ; a \"comment\n").into_bytes(),
        CLEAN.replace("\"größe\"", "größe").into_bytes(),
        CLEAN.replace("ö", "\\C3\\B6").into_bytes(),
        CLEAN.trim_end().into(),
        [b"; caf\xe9\n", CLEAN.as_bytes()].concat(),
    ];
    for variant in variants {
        assert_eq!(parse(&variant).unwrap().to_string(), parse(CLEAN).unwrap().to_string());
    }
}

#[test]
fn an_error_shows_its_place() {
    let error = parse("define i8 @f() {\r\n\t%é = add i8 %nope, 1\r\n  ret i8 0\r\n}").unwrap_err();
    assert_eq!((error.line, error.column), (2, 14));
    let shown = error.render("case.ll");
    assert!(
        shown.contains("case.ll:2:14") && shown.contains("%é = add i8 %nope, 1") && shown.contains("^^^^^"),
        "{shown}"
    );
}

#[test]
fn bad_text_is_refused_with_its_cause() {
    let deep = format!("@g = external global {}i8{}", "[1 x ".repeat(5000), "]".repeat(5000));
    let doubling: String = (1..40).map(|n| format!("%t{n} = type {{ %t{0}, %t{0} }}\n", n - 1)).collect();
    let cases = [
        ("define i32 @f(i32* %p) { ret i32 0 }", "opt -S old.ll"),
        ("%node = type { %node*, i32 }", "typed pointers"),
        ("%a = type { %a }", "contains itself"),
        ("@g = global i8 0\n@g = global i8 1", "defined twice"),
        ("@g = global float 0.1", "holds exactly"),
        ("@g = global i99999999999 0", "1 to 65536 bits"),
        ("@g = global [2 x i8] c\"abc\"", "has type `[3 x i8]`"),
        ("define void @f() { br label %gone }", "`%gone` is not defined"),
        ("define void @f() { ret void, !x !3 }", "`!3` is not defined"),
        ("define void @f() { ret void", "the end of the text"),
        ("@g = global [1 x i8] c\"a", "never closed"),
        ("B\0C\0", "UTF-16"),
        ("!0 = !DIFilé()", "a metadata node"),
        ("!0 = !DIFile(é: 1)", "only ASCII"),
        ("!0 = !DIFile(flags: é)", "only ASCII"),
        ("declare target(\"é\") @f()", "only ASCII"),
        (&deep, "nested deeper"),
        (&format!("%t0 = type {{ i8 }}\n{doubling}"), "over the limit"),
    ];
    for (text, cause) in cases {
        let message = parse(text).expect_err(text).message;
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn no_damage_to_a_file_panics_the_reader() {
    let text = include_str!("data/rare.ll");
    let words: Vec<_> = text.split_inclusive([' ', '\n']).collect();
    let mut accepted = 0;
    for skipped in 0..words.len() {
        if let Ok(module) = parse([&words[..skipped], &words[skipped + 1..]].concat().concat()) {
            assert_eq!(parse(module.to_string()).unwrap().to_string(), module.to_string());
            accepted += 1;
        }
    }
    assert!(0 < accepted && accepted < words.len());
}

#[test]
fn arguments_may_be_hexadecimal() {
    let module = parse("@g = global i8 0").unwrap();
    let global = Constant::global(module.lookup("g").unwrap());
    let expected = [Constant::int(Type::I32, -7), Constant::int(Type::I64, 255), global, 0.1f32.into()];
    assert_eq!(parse_arguments(&module, "i32 -7, i64 0xff, ptr @g, float 0.1").unwrap(), expected);
}
