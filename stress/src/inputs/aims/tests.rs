//! Each fault here shows on very few inputs, and must be met within the few dozen that a hunt tries.

use irhound_oracle::{Options, Program, Refinement};

use crate::{InputOptions, Inputs};

const BUDGET: usize = 64;

/// The parameters, and the bodies of a source and a target that return `%r`. `;` separates instructions.
type Pair<'a> = (&'a str, &'a str, &'a str, &'a str);

const OUTSIDE: &str = "@g = global i32 0\ndeclare i32 @get() memory(none)";
const NEVER: &str = "%r = or i1 false, false";

fn is_caught((result, parameters, source, target): Pair) -> bool {
    let define = |name, body: &str| {
        format!(
            "define {result} @{name}({parameters}) {{\n{}\nret {result} %r\n}}\n",
            body.replace(';', "\n")
        )
    };
    let module = irhound_ir::parse(define("src", source) + &define("tgt", target) + OUTSIDE).unwrap();
    let program = Program::new(&module, Options::default());
    let mut inputs = Inputs::new(&module, module.lookup("src").unwrap(), InputOptions::new(0, BUDGET));
    inputs.aim_at(&module, module.lookup("tgt").unwrap());
    let mut behaviours = inputs.filter_map(|input| program.behaviour("src", &input).ok());
    behaviours.any(|source| matches!(program.refines("tgt", &source), Refinement::Mismatch(_)))
}

fn check(pairs: &[Pair]) {
    let missed: Vec<_> = pairs.iter().filter(|&&pair| !is_caught(pair)).collect();
    assert!(missed.is_empty(), "{missed:#?}");
}

#[test]
fn a_deep_comparison_is_met() {
    let conditions = [
        ("", "%x = load i32, ptr @g; %a = mul i32 %x, 77; %r = icmp eq i32 %a, 100000"),
        ("", "%x = call i32 @get(); %a = mul i32 %x, 77; %r = icmp eq i32 %a, 100000"),
        ("i32 %x", "%a = mul i32 %x, 7; %b = xor i32 %a, 99; %r = icmp eq i32 %b, 1000"),
        (
            "i64 %x, i64 %y",
            "%a = mul i64 %x, 12; %b = sub i64 %y, %a; %c = icmp eq i64 %b, 555; %d = icmp eq i64 %y, 987654327; %r = and i1 %d, %c",
        ),
        (
            "i32 %x",
            "%a = call i32 @llvm.fshl.i32(i32 %x, i32 %x, i32 5); %b = call i32 @llvm.bswap.i32(i32 %a); %r = icmp eq i32 %b, 305419896",
        ),
        (
            "i64 %x",
            "%a = lshr i64 %x, 17; %b = trunc i64 %a to i32; %c = add i32 %b, 7777; %d = sext i32 %c to i48; %r = icmp eq i48 %d, -123456",
        ),
        (
            "i256 %x",
            "%a = mul i256 %x, 1234567; %b = add i256 %a, 9; %r = icmp eq i256 %b, 1606938044258990275541962092341162602522202993782792835301376",
        ),
        (
            "<4 x i32> %x",
            "%a = mul <4 x i32> %x, <i32 3, i32 5, i32 77, i32 9>; %b = extractelement <4 x i32> %a, i32 2; %r = icmp eq i32 %b, 100000",
        ),
        (
            "ptr %p",
            "%q = getelementptr i8, ptr %p, i64 12; %x = load i32, ptr %q; %a = mul i32 %x, 77; %r = icmp eq i32 %a, 100000",
        ),
        ("float %x", "%a = fmul float %x, 3.0; %b = fadd float %a, 1000.5; %r = fcmp oeq float %b, 77777.25"),
        (
            "i32 %x",
            "%a = sitofp i32 %x to double; %b = fmul double %a, 0.125; %c = fptosi double %b to i32; %r = icmp eq i32 %c, 765432",
        ),
        (
            "i32 %x, i32 %y",
            "%a = mul i32 %y, 11; %g = icmp eq i32 %a, 4000; br i1 %g, label %in, label %out; out:; ret i1 false; in:; %b = mul i32 %x, 13; %r = icmp eq i32 %b, %y",
        ),
        (
            "i32 %x",
            "%a = mul i32 %x, 11; switch i32 %a, label %out [i32 4000, label %in]; out:; ret i1 false; in:; %r = or i1 true, true",
        ),
    ];
    check(&conditions.map(|(parameters, condition)| ("i1", parameters, condition, NEVER)));
}

#[test]
fn an_overflow_is_met_exactly() {
    check(&[
        (
            "i1",
            "i32 %x",
            "%a = xor i32 %x, 98765; %p = call {i32, i1} @llvm.umul.with.overflow.i32(i32 %a, i32 1000); %r = extractvalue {i32, i1} %p, 1",
            "%a = xor i32 %x, 98765; %r = icmp ugt i32 %a, 4294968",
        ),
        (
            "i1",
            "i64 %x, i64 %y",
            "%a = mul i64 %x, 12345; %p = call {i64, i1} @llvm.sadd.with.overflow.i64(i64 %a, i64 7654321); %r = extractvalue {i64, i1} %p, 1",
            "%a = mul i64 %x, 12345; %r = icmp sge i64 %a, 9223372036847121486",
        ),
        (
            "i32",
            "i32 %x",
            "%a = mul i32 %x, 12345; %r = sub i32 %a, 1",
            "%a = mul i32 %x, 12345; %b = add i32 %a, 777777; %c = sub nsw i32 %b, 1; %r = sub i32 %c, 777777",
        ),
    ]);
}

#[test]
fn shifts_and_divisions_meet_their_limits() {
    check(&[
        (
            "i64",
            "i64 %x, i64 %n",
            "%a = mul i64 %n, 12345; %b = lshr i64 %x, %a; %r = or i64 %b, 1",
            "%a = mul i64 %n, 12345; %c = urem i64 %a, 63; %b = lshr i64 %x, %c; %r = or i64 %b, 1",
        ),
        (
            "i32",
            "i32 %x",
            "%r = udiv i32 %x, 641003",
            "%w = zext i32 %x to i64; %m = mul i64 %w, 3512931787; %s = lshr i64 %m, 51; %r = trunc i64 %s to i32",
        ),
    ]);
}

#[test]
fn rounding_meets_its_ties() {
    check(&[
        (
            "float",
            "i64 %x",
            "%a = xor i64 %x, 987654321987; %d = sitofp i64 %a to double; %r = fptrunc double %d to float",
            "%a = xor i64 %x, 987654321987; %r = sitofp i64 %a to float",
        ),
        (
            "<2 x float>",
            "<2 x i200> %x",
            "%a = lshr <2 x i200> %x, splat (i200 80); %d = uitofp <2 x i200> %a to <2 x double>; %r = fptrunc <2 x double> %d to <2 x float>",
            "%a = lshr <2 x i200> %x, splat (i200 80); %r = uitofp <2 x i200> %a to <2 x float>",
        ),
        (
            "half",
            "double %x",
            "%f = fptrunc double %x to float; %r = fptrunc float %f to half",
            "%r = fptrunc double %x to half",
        ),
        (
            "double",
            "double nofpclass(nan inf ninf nnorm nsub nzero) %x",
            "%a = fmul double %x, 0.03125; %r = call double @llvm.round.f64(double %a)",
            "%a = fmul double %x, 0.03125; %b = fadd double %a, 0.5; %r = call double @llvm.floor.f64(double %b)",
        ),
    ]);
}
