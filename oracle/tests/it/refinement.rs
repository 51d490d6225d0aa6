//! Pairs of function bodies, in which `;` separates instructions.

use irhound_oracle::{Input, Options, Program, Refinement};

const DECLARATIONS: &str = r#"
    @g = global i8 0
    @h = global ptr null
    @hidden = internal global i8 0
    @line = private constant [4 x i8] c"hi\0A\00"
    @word = private constant [3 x i8] c"hi\00"
    declare void @event(i8)
    declare i8 @pure(i8) memory(none)
    declare i32 @printf(ptr, ...)
    declare i32 @puts(ptr)
    declare ptr @malloc(i64)
    define void @set(ptr %p) { store i8 1, ptr %p
      ret void }"#;

fn verdict(source: &str, target: &str) -> &'static str {
    let define =
        |name, body: &str| format!("define i8 @{name}(i8 %x, ptr %p) {{\n{}\n}}\n", body.replace(';', "\n"));
    let module = crate::module(define("src", source) + &define("tgt", target) + DECLARATIONS);
    let program = Program::new(&module, Options::default());
    match program
        .behaviour("src", &Input::parse(&module, "i8 127, ptr @g").unwrap())
        .map(|source| program.refines("tgt", &source))
    {
        Ok(Refinement::Refines) => "ok",
        Ok(Refinement::Mismatch(mismatch)) => mismatch.kind.name(),
        Ok(Refinement::KnownGap(..)) => "gap",
        Ok(Refinement::Undecided(_)) | Err(_) => "undecided",
    }
}

fn check(cases: &[(&str, &str, &str)]) {
    for (source, target, expected) in cases {
        assert_eq!(verdict(source, target), *expected, "{source} => {target}");
    }
}

#[test]
fn results() {
    check(&[
        ("ret i8 poison", "ret i8 3", "ok"),
        ("ret i8 3", "ret i8 %x", "value"),
        ("ret i8 0", "%r = freeze i8 poison; ret i8 %r", "value"),
        ("%r = freeze i8 poison; ret i8 %r", "ret i8 poison", "poison"),
        ("%r = mul i8 undef, 2; ret i8 %r", "%r = add i8 undef, undef; ret i8 %r", "value"),
        ("ret i8 0", "%r = udiv i8 1, 0; ret i8 0", "ub"),
        ("ret i8 0", "br label %again; again: br label %again", "hang"),
        ("%a = alloca i8; %r = load i8, ptr %a; ret i8 %r", "ret i8 poison", "gap"),
    ]);
}

#[test]
fn memory() {
    let publish = |value| {
        format!("%m = call ptr @malloc(i64 1); store i8 {value}, ptr %m; store ptr %m, ptr @h; ret i8 0")
    };
    check(&[
        ("store i8 1, ptr %p; ret i8 0", "ret i8 0", "memory"),
        ("store i8 1, ptr @hidden; ret i8 0", "ret i8 0", "ok"),
        ("%v = load volatile i8, ptr @g; ret i8 0", "ret i8 0", "memory"),
        (&publish(1), &format!("%spare = call ptr @malloc(i64 9); {}", publish(1)), "ok"),
        (&publish(1), &publish(2), "memory"),
    ]);
}

#[test]
fn the_outside() {
    check(&[
        ("call void @event(i8 1); ret i8 0", "ret i8 0", "value"),
        (
            "store i8 1, ptr @g; call void @event(i8 1); ret i8 0",
            "call void @event(i8 1); store i8 1, ptr @g; ret i8 0",
            "memory",
        ),
        (
            "%a = call i8 @pure(i8 1); %b = call i8 @pure(i8 1); %r = sub i8 %a, %b; ret i8 %r",
            "ret i8 0",
            "ok",
        ),
        ("call i32 (ptr, ...) @printf(ptr @line); ret i8 0", "call i32 @puts(ptr @word); ret i8 0", "ok"),
        ("call i32 (ptr, ...) @printf(ptr @word); ret i8 0", "call i32 @puts(ptr @word); ret i8 0", "value"),
    ]);
}

#[test]
fn promises() {
    let plain = "call void @set(ptr %p); ret i8 0";
    check(&[
        (plain, "call void @set(ptr captures(none) %p) memory(argmem: write); ret i8 0", "ok"),
        (plain, "call void @set(ptr readonly %p); ret i8 0", "ub"),
        (plain, "call void @set(ptr %p) memory(read); ret i8 0", "ub"),
        (plain, "call void @set(ptr dereferenceable(2) %p); ret i8 0", "ub"),
        (
            "%a = alloca i8; call void @set(ptr %a); ret i8 0",
            "%a = alloca i8; tail call void @set(ptr %a); ret i8 0",
            "ub",
        ),
        (
            "store i8 1, ptr %p, !alias.scope !{!{!{}}}; %r = load i8, ptr @g, !invariant.load !{}; ret i8 %r",
            "ret i8 0",
            "undecided",
        ),
    ]);
}
