//! No optimization lets a sanitizer check what is exempt from it.

use crate::{optimize, parse};

fn instrumented(text: &str, passes: &str) -> String {
    let mut module = parse(&format!("target triple = \"aarch64-linux-gnu\"\n{text}\n!0 = !{{}}"));
    optimize(&mut module, passes);
    module.to_string()
}

#[test]
fn an_exempt_function_is_not_inlined_into_checks() {
    for (exemption, request, pass, check) in [
        ("", "sanitize_address", "asan", "__asan_report"),
        ("sanitize_address disable_sanitizer_instrumentation", "sanitize_address", "asan", "__asan_report"),
        ("nosanitize_bounds", "", "function(bounds-checking)", "trap"),
        ("nosanitize_coverage", "", "sancov<trace-loads>", "__sanitizer_cov_load"),
    ] {
        for wish in ["", "alwaysinline"] {
            let calling = |attributes: &str| {
                let text = format!(
                    "@table = global [4 x i8] zeroinitializer
                     define internal i8 @peek(i64 %i) {attributes} {wish} {{
                       %p = getelementptr i8, ptr @table, i64 %i
                       %r = load i8, ptr %p
                       ret i8 %r
                     }}
                     define i8 @f(i64 %i) {request} {{
                       %r = call i8 @peek(i64 %i)
                       ret i8 %r
                     }}"
                );
                instrumented(&text, &format!("default<O2>,{pass}"))
            };
            assert!(calling(request).contains(check), "{pass} checks nothing");
            assert!(!calling(exemption).contains(check), "{exemption} {wish}");
        }
    }
}

#[test]
fn an_exempt_access_stays_exempt() {
    let looping = |body: &str| {
        format!(
            "entry: br label %loop
             loop:
               %i = phi i64 [0, %entry], [%next, %loop]
               %q = getelementptr inbounds i32, ptr %p, i64 %i
               %x = trunc i64 %i to i32
               {body}
               %next = add nuw i64 %i, 1
               %again = icmp ult i64 %next, %n
               br i1 %again, label %loop, label %end
             end: ret i32 0"
        )
    };
    let stores = |value: &str| {
        let store =
            |i| format!("%p{i} = getelementptr i32, ptr %p, i64 {i}\n store i32 {value}, ptr %p{i} MARK\n");
        (0..8).map(store).collect::<String>() + "ret i32 0"
    };
    for body in [
        looping("store i32 %x, ptr %p MARK"),
        looping("store i32 0, ptr %q MARK"),
        looping("store i32 %x, ptr %q MARK"),
        stores("0"),
        stores("7"),
        "%slot = alloca i32
         call void @llvm.memcpy.p0.p0.i64(ptr %slot, ptr %p, i64 4, i1 false) MARK
         %r = load i32, ptr %slot
         ret i32 %r"
            .to_owned(),
    ] {
        let is_checked = |mark: &str| {
            let text = format!("define i32 @f(ptr %p, i64 %n) sanitize_address {{\n{body}\n}}");
            let output = instrumented(&text.replace("MARK", mark), "default<O2>,asan<no-stack>");
            output.contains("__asan_report") || output.contains("__asan_mem")
        };
        assert!(is_checked(""), "{body}");
        assert!(!is_checked(", !nosanitize !0"), "{body}");
    }
}
