//! Every scalar and lane-wise operation, at types on both sides of each boundary in legalization.

use super::assert_runs_right;

/// Runs one function for each operation and type. An operation is its result type and its text, where `T` is
/// the type, `<U>` is a type of the same shape with lanes of `U`, and the arguments are `%a`, `%b` and `%c`.
fn check(types: &[&str], operations: &[(&str, String)]) {
    let mut functions = Vec::new();
    for ty in types {
        let shape = |lane: &str| {
            ty.split_once(" x ").map_or(lane.to_owned(), |(lanes, _)| format!("{lanes} x {lane}>"))
        };
        let fill = |template: &str| {
            let lanes = ["i1", "i9", "i32", "i64", "i200", "half", "float", "double"].into_iter();
            lanes
                .fold(template.to_owned(), |text, lane| text.replace(&format!("<{lane}>"), &shape(lane)))
                .replace('T', ty)
        };
        for (result, operation) in operations {
            let result = fill(result);
            let operation = fill(operation);
            let used = ["%a", "%b", "%c"].into_iter().filter(|name| operation.contains(name));
            let params: Vec<_> = used.map(|name| format!("{ty} {name}")).collect();
            let name = operation.replace('@', "");
            functions.push(format!(
                "define {result} @\"{name}\"({}) {{\n %r = {operation}\n ret {result} %r\n}}",
                params.join(", ")
            ));
        }
    }
    // Each run loads the whole object, so small modules are quicker.
    for chunk in functions.chunks(8) {
        assert_runs_right(&chunk.join("\n"));
    }
}

fn each(result: &'static str, names: &str, template: &str) -> Vec<(&'static str, String)> {
    names.split(' ').map(|name| (result, template.replace('$', name))).collect()
}

fn calls(result: &'static str, names: &str, args: &str) -> Vec<(&'static str, String)> {
    each(result, names, &format!("call {result} @llvm.$({args})"))
}

fn integer_operations() -> Vec<(&'static str, String)> {
    [
        each("T", "add sub mul udiv sdiv urem srem shl lshr ashr and or xor", "$ T %a, %b"),
        each("<i1>", "eq ne ugt uge ult ule sgt sge slt sle", "icmp $ T %a, %b"),
        calls(
            "T",
            "smin smax umin umax sadd.sat uadd.sat ssub.sat usub.sat sshl.sat ushl.sat clmul",
            "T %a, T %b",
        ),
        calls("T", "ctpop bitreverse", "T %a"),
        calls("T", "ctlz cttz abs", "T %a, i1 false"),
        calls("T", "fshl fshr", "T %a, T %b, T %c"),
        calls("<i9>", "scmp ucmp", "T %a, T %b"),
        each(
            "{ T, <i1> }",
            "sadd uadd ssub usub smul umul",
            "call { T, <i1> } @llvm.$.with.overflow(T %a, T %b)",
        ),
        each("<half>", "sitofp uitofp", "$ T %a to <half>"),
        each("<float>", "sitofp uitofp", "$ T %a to <float>"),
        each("<double>", "sitofp uitofp", "$ T %a to <double>"),
    ]
    .concat()
}

#[test]
fn integers_of_any_width() {
    check(&["i1", "i7", "i16", "i32", "i33", "i64", "i65", "i128", "i200"], &integer_operations());
}

#[test]
fn integer_vectors_of_any_shape() {
    let types = ["<3 x i1>", "<2 x i7>", "<5 x i8>", "<8 x i16>", "<6 x i32>", "<2 x i64>"];
    check(&types, &integer_operations());
}

#[test]
fn bytes_swap_at_any_size() {
    let types = ["i16", "i48", "i128", "<8 x i16>", "<3 x i32>", "<2 x i64>"];
    check(&types, &calls("T", "bswap", "T %a"));
}

#[test]
fn floats_change_width() {
    let to = |result, op| each(result, op, &format!("$ T %a to {result}"));
    check(&["half", "<3 x half>", "<9 x half>"], &[to("<float>", "fpext"), to("<double>", "fpext")].concat());
    check(
        &["float", "<2 x float>", "<9 x float>"],
        &[to("<half>", "fptrunc"), to("<double>", "fpext")].concat(),
    );
    check(&["double", "<5 x double>"], &[to("<half>", "fptrunc"), to("<float>", "fptrunc")].concat());
}

#[test]
fn division_by_constants_and_fixed_point() {
    let divisions = ["3", "7", "-7", "16", "-128", "100", "-1"]
        .map(|by| each("T", "udiv sdiv urem srem", &format!("$ T %a, {by}")));
    let fixed = calls(
        "T",
        "smul.fix umul.fix smul.fix.sat umul.fix.sat sdiv.fix udiv.fix sdiv.fix.sat udiv.fix.sat",
        "T %a, T %b, i32 3",
    );
    check(&["i8", "i32", "i48", "i64", "i128"], &[divisions.concat(), fixed].concat());
}

#[test]
fn floats_and_their_vectors() {
    let operations = [
        each("T", "fadd fsub fmul fdiv frem", "$ T %a, %b"),
        each("T", "fneg", "$ T %a"),
        each("<i32>", "fptosi fptoui", "$ T %a to <i32>"),
        each("<i1>", "false oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une true", "fcmp $ T %a, %b"),
        calls(
            "T",
            "fabs sqrt floor ceil trunc rint nearbyint round roundeven canonicalize sin exp2 log10",
            "T %a",
        ),
        calls("T", "copysign minnum maxnum minimum maximum minimumnum maximumnum pow", "T %a, T %b"),
        calls("T", "fma fmuladd", "T %a, T %b, T %c"),
        calls("T", "powi", "T %a, i32 2"),
        calls("<i9>", "fptosi.sat fptoui.sat", "T %a"),
        calls("<i32>", "fptosi.sat fptoui.sat lrint", "T %a"),
        calls("<i64>", "fptosi.sat fptoui.sat llrint", "T %a"),
        calls("<i200>", "fptosi.sat fptoui.sat", "T %a"),
        each("<i64>", "fptosi fptoui", "$ T %a to <i64>"),
        each("<i1>", "3 96 264 517 682", "call <i1> @llvm.is.fpclass(T %a, i32 $)"),
        calls("{ T, <i32> }", "frexp", "T %a"),
        calls("{ T, T }", "modf sincos", "T %a"),
    ];
    check(&["half", "float", "double", "<4 x half>", "<3 x float>", "<2 x double>"], &operations.concat());
}
