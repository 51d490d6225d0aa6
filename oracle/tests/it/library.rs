//! Which functions are libc's, and what they do beside giving a result.

use crate::pairs::Setting;

fn declaring(preamble: &'static str) -> Setting {
    Setting { preamble, ..Setting::returning("i32") }
}

#[test]
fn a_known_name_with_another_type_is_an_ordinary_function() {
    for (declaration, call) in [
        ("declare i32 @log(i32)", "%r = call i32 @log(i32 1)"),
        ("declare i32 @abs(i64)", "%r = call i32 @abs(i64 0)"),
        ("declare i32 @read()", "%r = call i32 @read()"),
    ] {
        declaring(declaration).allows(call, &[call], &["0"]);
    }
    let old = Setting { llvm_version: 14, ..declaring("declare i32 @read()") };
    old.check(&[("%r = call i32 @read()", "0", "undecided")]);
    declaring("declare i32 @getchar()").check(&[("%r = call i32 @getchar()", "0", "undecided")]);
    declaring("define i32 @abs(i32 %x) { ret i32 7 }").allows("%r = call i32 @abs(i32 1)", &["7"], &["1"]);
}

#[test]
fn rand_has_no_known_sequence() {
    let call = "%r = call i32 @rand()";
    declaring("declare i32 @rand()").allows(call, &[call], &["16838"]);
}

#[test]
fn a_new_expression_only_allocates() {
    let setting = declaring("declare ptr @_Znwm(i64) nobuiltin\ndeclare void @_ZdlPvm(ptr, i64) nobuiltin");
    let body = "%p = call ptr @_Znwm(i64 4) builtin; store i32 3, ptr %p; %r = load i32, ptr %p;
                call void @_ZdlPvm(ptr %p, i64 4) builtin";
    setting.allows(body, &["3"], &["4"]);
}

#[test]
fn libm_sets_errno() {
    let setting = declaring("declare ptr @__errno_location()\ndeclare double @log(double)");
    let after = |call| {
        format!("%e = call ptr @__errno_location(); store i32 0, ptr %e; {call}; %r = load i32, ptr %e")
    };
    let failing = after("call double @log(double -1.0)");
    setting.allows(&failing, &["33", &failing], &[&after("call double @llvm.log.f64(double -1.0)")]);
    setting.allows(&after("call double @log(double 0.0)"), &["34"], &["0"]);
    setting.allows(&after("call double @log(double 2.0)"), &["0"], &["33"]);
    setting.allows(&after("call double @log(double -1.0) memory(none)"), &["0"], &[]);
}
