//! How much freedom a floating-point operation has.

use crate::pairs::Setting;

const SIGNALLING: &str = "0x7FF4000000000000";
const QUIET: &str = "0x7FF8000000000000";
const INFINITY: &str = "0x7FF0000000000000";
/// The least subnormal double.
const TINY: &str = "0x0000000000000001";

fn double() -> Setting {
    Setting::returning("double")
}

fn call(function: &str, arguments: &[&str]) -> String {
    format!("%r = call double @llvm.{function}.f64(double {})", arguments.join(", double "))
}

#[test]
fn contract_only_fuses() {
    let sum = |product: &str, sum: &str| {
        format!("%p = fmul {product} double 0.1, 10.0; %r = fsub {sum} double %p, 1.0")
    };
    let fused = call("fma", &["0.1", "10.0", "-1.0"]);
    double().allows(&sum("contract", "contract"), &["0.0", &fused], &["1.0e-15", "2.0"]);
    double().allows(&sum("contract", ""), &["0.0"], &[&fused, &sum("contract", "contract")]);
    double().allows(&sum("", "contract"), &["0.0"], &[&fused]);
    let through_memory = "%a = alloca double; %p = fmul contract double 0.1, 10.0; store double %p, ptr %a;
        %l = load double, ptr %a; %n = fneg double %l; %r = fadd contract double 1.0, %n";
    double().allows(through_memory, &[&call("fma", &["-0.1", "10.0", "1.0"])], &["1.0"]);
    double().allows(&call("fmuladd", &["0.1", "10.0", "-1.0"]), &["0.0", &fused], &["1.0e-17"]);
}

#[test]
fn a_fused_product_does_not_overflow() {
    let source =
        "%p = fmul contract double 1.0e300, 1.0e300; %r = fadd contract double %p, 0xFFF0000000000000";
    double().allows(source, &[QUIET, "0xFFF0000000000000"], &[]);
}

#[test]
fn a_signalling_nan_may_win_in_maxnum() {
    let (old, new) = (call("maxnum", &[SIGNALLING, "1.0"]), call("maximumnum", &[SIGNALLING, "1.0"]));
    double().check(&[(&old, &new, "ok"), (&new, &old, "wrong")]);
}

#[test]
fn arcp_only_takes_reciprocals() {
    let product = "%r = fmul double 3.0, 0.1";
    double().allows("%r = fdiv arcp double 3.0, 10.0", &["0.3", product], &["0.31"]);
    double().allows("%r = fdiv double 3.0, 10.0", &[], &[product, "%r = fdiv arcp double 3.0, 10.0"]);
    let nested = "%q = fdiv arcp double 3.0, 7.0; %r = fdiv arcp double 5.0, %q";
    double().allows(nested, &["%q = fdiv double 7.0, 3.0; %r = fmul double 5.0, %q"], &["11.0"]);
}

#[test]
fn reassoc_needs_two_operations_and_a_rounding() {
    let sum = |inner: &str, outer: &str| {
        format!("%s = fadd {inner} double 1.0, 1.0e20; %r = fadd {outer} double %s, -1.0e20")
    };
    double().allows(&sum("reassoc", "reassoc"), &["0.0", "1.0"], &[]);
    double().allows(&sum("", "reassoc"), &["0.0"], &["1.0"]);
    double().allows(&sum("", ""), &[], &[&sum("reassoc", "reassoc")]);
    let fenced =
        "%s = fadd reassoc double 1.0, 1.0e20; %f = call double @llvm.arithmetic.fence.f64(double %s);
        %r = fadd reassoc double %f, -1.0e20";
    double().allows(fenced, &["0.0"], &["1.0"]);
    Setting { llvm_version: 19, ..double() }.allows(&sum("", "reassoc"), &["1.0"], &[]);
    double().allows("%s = fadd fast double 1.0, 2.0; %r = fmul fast double %s, 0.5", &["1.5"], &["2.0"]);
}

#[test]
fn afn_is_for_functions() {
    let root = |flags| format!("%r = call {flags} double @llvm.sqrt.f64(double 2.0)");
    double().allows(&root("afn"), &["1.414"], &[]);
    double().allows(&root(""), &[], &[&root("afn")]);
    double().allows("%r = fadd afn double 1.0, 2.0", &["3.0"], &["3.001"]);
}

#[test]
fn inexact_functions_are_exact_where_c_says_so() {
    for (function, arguments, exact, neighbour) in [
        ("sin", &["-0.0"][..], "-0.0", "0.0"),
        ("cos", &["0.0"], "1.0", "0x3FEFFFFFFFFFFFFF"),
        ("exp", &["0.0"], "1.0", "0x3FF0000000000001"),
        ("exp", &["1000.0"], INFINITY, "0x7FEFFFFFFFFFFFFF"),
        ("exp2", &["0xFFF0000000000000"], "0.0", TINY),
        ("log", &["1.0"], "0.0", TINY),
        ("log10", &["-1.0"], QUIET, INFINITY),
        ("pow", &[QUIET, "0.0"], "1.0", QUIET),
        ("pow", &["1.0", "7.5"], "1.0", "0x3FF0000000000001"),
        ("pow", &["-0.0", "0.5"], "0.0", "-0.0"),
    ] {
        double().allows(&call(function, arguments), &[exact], &[neighbour]);
    }
}

#[test]
fn an_inexact_result_stays_near() {
    double().allows(&call("exp2", &["1.0"]), &["2.0", "0x3FFFFFFFFFFFFFFF"], &["2.5", "1.0"]);
    double().allows(&call("sin", &[TINY]), &[TINY, "0.0"], &["-0.0", "1.0"]);
    double().allows(&call("pow", &["1.0", SIGNALLING]), &["1.0", QUIET], &[]);
    let sum = "%s = call double @llvm.exp2.f64(double 1.0); %r = fadd double %s, 1.0";
    double().allows(sum, &["3.0", "0x4008000000000001"], &["1.0", "3.001"]);
    let nested = "%s = call double @llvm.exp2.f64(double 1.0); %r = call double @llvm.exp2.f64(double %s)";
    double().allows(nested, &["4.0"], &["4.001"]);
    let cube = "%r = call double @llvm.powi.f64.i32(double 3.0, i32 3)";
    double().allows(cube, &["27.0", "0x403B000000000001"], &["9.0"]);
}

#[test]
fn a_nan_has_no_payload_but_an_operand_s() {
    let sum = |nan| format!("%r = fadd double {nan}, 1.0");
    double().allows(&sum(SIGNALLING), &[SIGNALLING, QUIET, "0xFFFC000000000000"], &[INFINITY]);
    double().allows(&sum(QUIET), &["0xFFF8000000000000"], &["0x7FF8000000000001", SIGNALLING]);
    let wasm = Setting { preamble: r#"target triple = "wasm32""#, ..double() };
    wasm.allows(&sum(SIGNALLING), &["0x7FF8000000000001"], &[]);
    double().allows(&call("canonicalize", &[SIGNALLING]), &[QUIET, "0x7FFC000000000000"], &[SIGNALLING]);
}

#[test]
fn unordered_reductions_take_any_order() {
    let reduce = |call: &str, start: &str, lanes: [&str; 3]| {
        format!("%r = call {call}.v3f64({start}<3 x double> <double {}>)", lanes.join(", double "))
    };
    let maximum = |lanes| reduce("double @llvm.vector.reduce.fmax", "", lanes);
    double().allows(&maximum(["1.0", "2.0", SIGNALLING]), &["1.0", "2.0", QUIET], &[]);
    double().allows(&maximum(["1.0", "2.0", QUIET]), &["2.0"], &["1.0", QUIET]);
    let sum = |flags| {
        reduce(&format!("{flags} double @llvm.vector.reduce.fadd"), "double -0.0, ", ["0.1", "0.2", "0.3"])
    };
    double().allows(&sum("reassoc"), &["0.6", &sum("")], &["0.5"]);
    double().allows(&sum(""), &[], &["0.6", &sum("reassoc")]);
}

#[test]
fn denormal_modes_treat_operands_and_results_apart() {
    let mode = |attributes| Setting { attributes, ..double() };
    let reads = format!("%r = fmul double {TINY}, 0x7FE0000000000000");
    let gives = "%r = fmul double 0x8010000000000000, 0.5";
    let (scaled, half) = ("0x3CC0000000000000", "0x8008000000000000");
    let inputs = mode(r#""denormal-fp-math"="ieee,preserve-sign""#);
    inputs.allows(&reads, &["0.0"], &[scaled]);
    inputs.allows(gives, &[half], &["-0.0"]);
    let outputs = mode(r#""denormal-fp-math"="positive-zero,ieee""#);
    outputs.allows(&reads, &[scaled], &["0.0"]);
    outputs.allows(gives, &[half, "0.0"], &["-0.0"]);
    mode(r#""denormal-fp-math-f32"="preserve-sign""#).allows(&reads, &[scaled], &["0.0"]);
    let dynamic = mode(r#""denormal-fp-math"="dynamic""#);
    dynamic.allows(&reads, &[scaled], &["0.0"]);
    Setting { input: "where the caller flushes subnormals", ..dynamic }.allows(&reads, &["0.0"], &[scaled]);
}

#[test]
fn a_dynamic_mode_follows_the_caller() {
    let preamble = r#"define double @scale() "denormal-fp-math"="dynamic" {
        %r = fmul double 0x0000000000000001, 0x7FE0000000000000
        ret double %r }"#;
    let setting = Setting { preamble, attributes: r#""denormal-fp-math"="preserve-sign""#, ..double() };
    setting.allows("%r = call double @scale()", &["0.0"], &["0x3CC0000000000000"]);
}

#[test]
fn fpmath_gives_its_error() {
    let source = "%r = fdiv double 3.0, 2.0, !fpmath !{float 2.0}";
    double().allows(source, &["0x3FF8000000000002", "0x3FF7FFFFFFFFFFFE"], &["0x3FF8000000000003"]);
    double().allows("1.5", &[], &[source]);
}

#[test]
fn a_call_s_flags_are_for_its_arguments_too() {
    let setting = Setting { preamble: "define double @one(double %x) { ret double 1.0 }", ..double() };
    let call = |flags| format!("%r = call {flags} double @one(double {QUIET})");
    setting.allows(&call("nnan"), &["poison"], &[]);
    setting.allows(&call("ninf"), &["1.0"], &[&call("nnan")]);
}

#[test]
fn a_select_s_flags_are_for_its_result() {
    let source = format!("%r = select nnan i1 true, double 1.0, double {QUIET}");
    double().allows(&source, &["1.0"], &["poison"]);
    Setting { llvm_version: 19, ..double() }.allows(&source, &["poison"], &[]);
}
