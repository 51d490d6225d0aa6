//! What single instructions mean. Each case is the body of a function that returns `%r`; `;`
//! separates its instructions.

use irhound_oracle::{Failure, Focus, Input, LaneValue, Limit, Options, Program, Site, Undecided};

const DECLARATIONS: &str = "
    declare i8 @llvm.fshl.i8(i8, i8, i8)
    declare i8 @llvm.sadd.sat.i8(i8, i8)
    declare i8 @llvm.ctlz.i8(i8, i1)
    declare i8 @llvm.smul.fix.i8(i8, i8, i32)
    declare {i8, i1} @llvm.umul.with.overflow.i8(i8, i8)
    declare i8 @llvm.vector.reduce.smax.v2i8(<2 x i8>)
    declare float @llvm.minnum.f32(float, float)
    declare {float, i32} @llvm.frexp.f32.i32(float)
    declare ptr @malloc(i64)
    declare void @free(ptr)
    @table = constant [2 x i8] [i8 4, i8 5]";

fn outcome(version: u32, ty: &str, body: &str) -> String {
    let module = crate::module(format!(
        "define {ty} @f() {{\n{}\nret {ty} %r\n}}{DECLARATIONS}",
        body.replace(';', "\n")
    ));
    match Program::new(&module, Options::default().with_llvm_version(version))
        .behaviour("f", &Input::default())
    {
        Ok(behaviour) => behaviour.to_string()[ty.len() + 1..].into(),
        Err(Failure::Undefined(undefined)) => format!("{:?}", undefined.kind),
        Err(Failure::Undecided(_)) => "undecided".into(),
    }
}

fn check(cases: &[(&str, &str, &str)]) {
    for (ty, body, expected) in cases {
        assert_eq!(outcome(22, ty, body), *expected, "{body}");
    }
}

#[test]
fn integers() {
    check(&[
        ("i8", "%r = add i8 127, 1", "-128"),
        ("i8", "%r = add nsw i8 127, 1", "poison"),
        ("i8", "%r = shl i8 1, 8", "poison"),
        ("i8", "%r = or disjoint i8 6, 3", "poison"),
        ("i8", "%r = sdiv i8 -128, -1", "DivisionOverflow"),
        ("i8", "%r = urem i8 1, 0", "DivisionByZero"),
        ("i4", "%r = trunc nuw i8 16 to i4", "poison"),
        ("i200", "%a = shl i200 1, 199; %r = ashr i200 %a, 197", "-4"),
        ("i8", "%r = call i8 @llvm.fshl.i8(i8 1, i8 128, i8 9)", "3"),
        ("i8", "%r = call i8 @llvm.sadd.sat.i8(i8 100, i8 100)", "127"),
        ("i8", "%r = call i8 @llvm.ctlz.i8(i8 0, i1 true)", "poison"),
        ("i8", "%r = call i8 @llvm.smul.fix.i8(i8 3, i8 3, i32 1)", "0b0000010?"),
        ("{ i8, i1 }", "%r = call {i8, i1} @llvm.umul.with.overflow.i8(i8 16, i8 17)", "{16, true}"),
    ]);
}

#[test]
fn unspecified_bits() {
    check(&[
        ("i4", "%f = freeze i4 poison; %r = and i4 %f, 1", "0b000?"),
        ("i8", "%r = select i1 undef, i8 1, i8 2", "1 or 2"),
        ("i8", "%s = sext i1 undef to i8; %r = add i8 %s, 4", "3 or 4"),
        ("i8", "%r = urem i8 undef, 5", "0 to 4"),
        ("i8", "%r = udiv i8 undef, 3", "0 to 85"),
        ("i8", "%r = call i8 @llvm.umin.i8(i8 undef, i8 5)", "0 to 5"),
        ("i8", "%r = call i8 @llvm.ctpop.i8(i8 undef)", "0 to 8"),
        ("i1", "%f = freeze i32 poison; %r = icmp eq i32 %f, %f", "true"),
        ("i1", "%f = and i32 undef, 255; %r = icmp ult i32 %f, 256", "true"),
        ("i8", "%f = freeze i8 poison; %r = udiv i8 1, %f", "DivisionByZero"),
    ]);
}

#[test]
fn floats() {
    check(&[
        ("half", "%r = fadd half 2048.0, 1.0", "2048.0"),
        ("float", "%r = fdiv float 0.0, 0.0", "any NaN"),
        ("float", "%r = fdiv nnan float 0.0, 0.0", "poison"),
        ("float", "%r = fadd reassoc float 1.0, 2.0", "3.0"),
        ("i1", "%n = fdiv float 0.0, 0.0; %r = fcmp uno float %n, 1.0", "true"),
        ("i8", "%r = fptosi float 128.0 to i8", "poison"),
        ("{ float, i32 }", "%r = call {float, i32} @llvm.frexp.f32.i32(float 12.0)", "{0.75, 4}"),
    ]);
}

#[test]
fn vectors() {
    check(&[
        ("<2 x i8>", "%r = add nuw <2 x i8> <i8 1, i8 255>, <i8 1, i8 1>", "<2, poison>"),
        ("i4", "%r = bitcast <2 x i2> <i2 1, i2 0> to i4", "1"),
        ("i8", "%r = extractelement <2 x i8> zeroinitializer, i32 2", "poison"),
        ("i8", "%r = call i8 @llvm.vector.reduce.smax.v2i8(<2 x i8> <i8 -1, i8 3>)", "3"),
    ]);
}

#[test]
fn memory() {
    check(&[
        (
            "i8",
            "%p = alloca i16; store i16 513, ptr %p; %q = getelementptr i8, ptr %p, i64 1; %r = load i8, ptr %q",
            "2",
        ),
        ("i8", "%p = alloca i8; %r = load i8, ptr %p", "undef"),
        ("i8", "%p = alloca i8; %r = load i8, ptr %p, !noundef !{}", "Undef"),
        ("i16", "%p = alloca i16, align 1; %r = load i16, ptr %p, align 2", "Misaligned"),
        ("i8", "store i8 0, ptr @table; %r = load i8, ptr @table", "ReadOnly"),
        ("i8", "%p = call ptr @malloc(i64 1); call void @free(ptr %p); %r = load i8, ptr %p", "Dead"),
        ("ptr", "%r = getelementptr inbounds i8, ptr @table, i64 3", "poison"),
        (
            "i64",
            "%e = getelementptr i8, ptr @table, i64 2; %a = ptrtoint ptr %e to i64; %b = ptrtoint ptr @table to i64; %r = sub i64 %a, %b",
            "2",
        ),
        ("i1", "%p = alloca i8; %r = icmp ult ptr %p, @table", "any"),
    ]);
}

#[test]
fn each_version_has_its_own_rules() {
    let shuffle = "%r = shufflevector <1 x i8> zeroinitializer, <1 x i8> zeroinitializer, <1 x i32> undef";
    assert_eq!([14, 22].map(|version| outcome(version, "<1 x i8>", shuffle)), ["<undef>", "<poison>"]);
    let range = "%r = load i8, ptr @table, !range !{i8 0, i8 2}";
    assert_eq!([14, 22].map(|version| outcome(version, "i8", range)), ["BrokenPromise", "poison"]);
    let tie = "%m = call float @llvm.minnum.f32(float 0.0, float -0.0); %i = bitcast float %m to i32; %r = icmp slt i32 %i, 0";
    assert_eq!([19, 22].map(|version| outcome(version, "i1", tie)), ["any", "true"]);
}

#[test]
fn errors_explain_themselves() {
    let module = crate::module(
        "define i32 @f(i32 %n) {
           %buf = alloca i32
           %at = add nsw i32 %n, 1
           %p = getelementptr i32, ptr %buf, i32 %at
           %r = load i32, ptr %p
           ret i32 %r
         }",
    );
    let program = Program::new(&module, Options::default());
    let explain =
        |input| program.behaviour("f", &Input::parse(&module, input).unwrap()).unwrap_err().explain(&module);
    assert!(explain("i32 0").contains("reaches 4 bytes past the end of %buf"));
    assert!(explain("i32 0x7fffffff").contains("the poison was made by `%at = add nsw"));
    assert!(explain("i8 0").contains("@f takes (i32)"));
}

#[test]
fn runs_are_limited() {
    let module = crate::module(
        "define void @spin() { br label %again\n again: br label %again }
         define void @dive() { call void @dive()\n ret void }
         define void @grow() { %p = alloca i8, i64 1000000000000\n ret void }",
    );
    let program = Program::new(&module, Options::default());
    for (entry, limit) in [("spin", Limit::Steps), ("dive", Limit::Stack), ("grow", Limit::Memory)] {
        assert_eq!(
            program.run(entry, &Input::default()).ending,
            Err(Failure::Undecided(Undecided::Limit(limit)))
        );
    }
}

#[test]
fn an_observer_sees_each_value_and_every_run_starts_afresh() {
    let module = crate::module(
        "@g = global i8 1
         define void @f() {
           %old = load i8, ptr @g
           %new = add nuw i8 %old, -1
           store i8 %new, ptr @g
           ret void
         }",
    );
    let program = Program::new(&module, Options::default());
    for _ in 0..2 {
        let mut seen = Vec::new();
        let behaviour =
            program.observe("f", &Input::default(), &mut |_, lanes| seen.extend_from_slice(lanes)).unwrap();
        assert_eq!(seen, [LaneValue::Bits(1), LaneValue::Poison]);
        assert!(behaviour.shows_poison());
    }
}

#[test]
fn a_doubted_flag_is_reported_and_forgiven() {
    let module = crate::module(
        "define i8 @f() {
           %right = add nuw i8 1, 1
           %wrong = add nuw i8 %right, -1
           %r = mul nuw i8 %wrong, 3
           ret i8 %r
         }",
    );
    let (function, body) = module.bodies().next().unwrap();
    let sites: Vec<_> = body.all_insts().map(|inst| Site { function, inst }).collect();
    let focus = Focus { doubted: sites.iter().copied().collect(), ..Focus::default() };
    let program = Program::new(&module, Options::default()).focused_on(focus);
    let mut seen = Vec::new();
    let behaviour = program.observe("f", &Input::default(), &mut |site, _| seen.push(site)).unwrap();
    assert_eq!((behaviour.to_string().as_str(), &seen[..]), ("i8 3", &sites[1..2]));
}

/// A vector of 65 lanes is too long for the interpreter's quick steps.
#[test]
fn quick_steps_on_floats_agree_with_the_general_semantics() {
    let values =
        ["0.0", "-0.0", "1.5", "-1.5", "0x47E0000000000000", "0x7FF0000000000000", "0x7FF8000000000000"];
    let operations = ["fadd", "fmul", "fdiv", "fcmp"].into_iter();
    for (op, flags) in operations.flat_map(|op| ["nnan", "ninf", "nsz", "arcp"].map(|flags| (op, flags))) {
        for (ty, a) in ["float", "double"].into_iter().flat_map(|ty| values.map(|a| (ty, a))) {
            let (predicate, result) = if op == "fcmp" { ("ule", "i1") } else { ("", ty) };
            for b in values {
                let scalar = format!("%r = {op} {flags} {predicate} {ty} {a}, {b}");
                let vector = format!(
                    "%v = {op} {flags} {predicate} <65 x {ty}> splat ({ty} {a}), splat ({ty} {b});
                     %r = extractelement <65 x {result}> %v, i8 0"
                );
                assert_eq!(outcome(22, result, &scalar), outcome(22, result, &vector), "{scalar}");
            }
        }
    }
}
