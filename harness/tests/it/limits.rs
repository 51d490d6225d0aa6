//! Past each stated limit the answer is a refusal that names it, and well below it there is none.

use irhound::ir::limits;

use crate::Desk;

/// Ten seconds of CPU time and 4 GiB are far more than a refusal needs.
const FRUGALLY: &str = "ulimit -t 10; ulimit -v 4000000;";

#[test]
fn the_reader_refuses_what_is_too_large() {
    let nested = |depth| format!("@g = external global {}i8{}", "[1 x ".repeat(depth), "]".repeat(depth));
    let wide = |bits| format!("declare i{bits} @f()");
    let long = |lanes| format!("declare <{lanes} x i1> @f()");
    let limits: [(&dyn Fn(usize) -> String, usize); 3] =
        [(&nested, limits::NESTING), (&wide, limits::INT_WIDTH as usize), (&long, limits::LANES as usize)];
    let opt = format!("{FRUGALLY} irhound opt -S case.ll");
    for (text, limit) in limits {
        Desk::new().with("case.ll", &text(limit / 2)).run(&opt).exits(0);
        for excess in [limit + 1, limit * 100] {
            Desk::new().with("case.ll", &text(excess)).run(&opt).complains(&limit.to_string());
        }
    }
    let endless = Desk::new().run(&format!("{FRUGALLY} irhound check /dev/zero"));
    endless.complains(&format!("{} MiB", limits::FILE_BYTES >> 20));
}

#[test]
fn the_interpreter_gives_up_on_what_needs_too_much() {
    for (text, limit) in [
        ("define i32 @main() {\n%x = call i32 @main()\nret i32 %x\n}", "out of stack"),
        (
            "define i32 @main() {\n%p = alloca [100000000000 x i8]\nstore i8 0, ptr %p\nret i32 0\n}",
            "out of memory",
        ),
        (
            "@g = global [100000000000 x i8] zeroinitializer\ndefine i8 @main() {\n%x = load i8, ptr @g\nret i8 %x\n}",
            "out of memory",
        ),
        (
            "declare ptr @malloc(i64)\n@last = global ptr null\ndefine i32 @main() {\nbr label %more\nmore:\n\
             %p = call ptr @malloc(i64 1000000)\nstore ptr %p, ptr @last\nbr label %more\n}",
            "out of memory",
        ),
    ] {
        let errors =
            Desk::new().with("case.ll", text).run(&format!("{FRUGALLY} irhound run case.ll")).exits(3).stderr;
        assert!(errors.contains(limit), "{errors}");
    }
}
