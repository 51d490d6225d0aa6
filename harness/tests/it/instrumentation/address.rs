//! `asan`.

use super::{FRONT_END, link_natively};
use crate::Desk;

/// The functions of `memory_bugs.c`, and the runtime's names for their bugs.
const BUGS: [(&str, &str); 13] = [
    ("stack", "stack-buffer-overflow"),
    ("returned", "stack-use-after-return"),
    ("global", "global-buffer-overflow"),
    ("variable", "dynamic-stack-buffer-overflow"),
    ("scope", "stack-use-after-scope"),
    ("heap", "heap-buffer-overflow"),
    ("below", "stack-buffer-underflow"),
    ("local", "global-buffer-overflow"),
    ("argument", "stack-buffer-overflow"),
    ("freed", "heap-use-after-free"),
    ("copied", "stack-buffer-overflow"),
    ("huge", "stack-buffer-overflow"),
    ("jumped", "stack-buffer-overflow"),
];

fn desk(flags: &str) -> Desk {
    let desk = Desk::new().with("bugs.c", include_str!("../data/memory_bugs.c"));
    desk.run(&format!("{FRONT_END} -fsanitize=address {flags} bugs.c -o bugs.ll")).exits(0);
    desk
}

/// The program runs cleanly on the real stack and on the fake one, and each of these bugs gets its name.
fn assert_reports<'a>(desk: &Desk, program: &str, bugs: impl IntoIterator<Item = &'a (&'a str, &'a str)>) {
    let run = |fakes: u8, bug: &str| {
        let options = format!("detect_leaks=0:symbolize=0:detect_stack_use_after_return={fakes}");
        desk.run(&format!("ASAN_OPTIONS={options} {program} {bug}"))
    };
    for fakes in [0, 1] {
        let clean = run(fakes, "").exits(0);
        assert_eq!((&*clean.stdout, &*clean.stderr), ("386\n", ""));
    }
    for (bug, name) in bugs {
        let report = run(1, bug).stderr;
        assert!(report.contains(&format!("ERROR: AddressSanitizer: {name} ")), "{bug}: {report}");
    }
}

#[test]
fn llvms_runtime_names_each_bug() {
    let desk = desk("-g");
    for flags in ["-O0", "-O2", "-O2 -asan-instrumentation-with-call-threshold=0"] {
        desk.run(&format!("irhound opt -fsanitize=address {flags} bugs.ll -o out.bc")).exits(0);
        link_natively(&desk, "out.bc", "-fsanitize=address");
        assert_reports(&desk, "./program", &BUGS);
    }
    let report = desk.run("ASAN_OPTIONS=symbolize=0 ./program stack").stderr;
    assert!(report.contains("[32, 45) 'letters' <== Memory access at offset 45"), "{report}");
}

/// A kernel has the same callbacks, so the runtime of user space can stand in if the shadow is where it expects.
#[test]
fn the_kernel_variant_needs_no_startup_and_no_fake_stack() {
    let desk = desk("--target=x86_64-linux-gnu");
    let text = desk.run("irhound opt -O2 -fsanitize=kernel-address bugs.ll -S").exits(0).stdout;
    assert!(text.contains(&format!(", {}\n", 0xdfff_fc00_0000_0000_u64 as i64)));
    assert!(!["__asan_init", "__asan_stack_malloc", "__asan_memcpy"].iter().any(|name| text.contains(name)));
    assert!(text.contains("@__asan_report_store1_noabort("));

    let desk = self::desk("");
    let offset = if cfg!(target_arch = "x86_64") { "0x7fff8000" } else { "0x1000000000" };
    let flags = format!("-O2 -fsanitize=kernel-address -asan-mapping-offset={offset}");
    desk.run(&format!("irhound opt {flags} bugs.ll -o out.bc")).exits(0);
    link_natively(&desk, "out.bc", "-fsanitize=address");
    assert_reports(&desk, "./program", BUGS.iter().filter(|(bug, _)| *bug != "returned"));
}

/// GCC's `libasan` is a copy of LLVM's runtime, and comes with the cross libraries.
#[test]
fn our_back_ends_run_it_under_qemu() {
    // QEMU takes a second to map the shadow of AArch64.
    for (triple, folder, emulator, bugs) in [
        ("armv7-linux-gnueabihf", "arm-linux-gnueabihf", "qemu-arm", &BUGS[..]),
        ("aarch64-linux-gnu", "aarch64-linux-gnu", "qemu-aarch64", &BUGS[..4]),
    ] {
        let desk = desk(&format!("--target={triple}"));
        let compile = "irhound llc -O2 -relocation-model=pic -filetype=obj -o out.o";
        desk.run(&format!("irhound opt -O2 -fsanitize=address bugs.ll | {compile}")).exits(0);
        desk.run(&format!("clang-22 --target={triple} -fuse-ld=lld out.o -lasan -o program")).exits(0);
        assert_reports(&desk, &format!("{emulator} -L /usr/{folder} ./program"), bugs);
    }
}

const SLOTS: &str = r#"target triple = "aarch64-unknown-linux-gnu"
@tiny = global i8 1
@middling = global [10 x i32] zeroinitializer
@large = internal global [5001 x i8] zeroinitializer
define void @use(ptr %p) noinline { ret void }
define i8 @f(i64 %index) sanitize_address {
  %a = alloca i8
  %b = alloca [13 x i8]
  %c = alloca [33 x i32], align 64
  %d = alloca [5000 x i8], align 16
  call void @use(ptr %a)
  call void @use(ptr %c)
  call void @use(ptr %d)
  %p = getelementptr i8, ptr %b, i64 %index
  store i8 5, ptr %p
  %r = load i8, ptr %p
  ret i8 %r
}"#;

#[test]
fn frames_and_globals_are_laid_out_as_by_llvm() {
    let desk = Desk::new().with("a.ll", SLOTS);
    let [ours, llvms] = ["irhound opt", "opt-22 -asan-use-stack-safety=0"].map(|opt| {
        let text = desk.run(&format!("{opt} -passes=asan -S a.ll")).exits(0).stdout;
        let between = |start: &str, open: &str, close: &str| {
            let line = text.lines().find(|line| line.starts_with(start)).unwrap();
            line.split_once(open).unwrap().1.split_once(close).unwrap().0.to_owned()
        };
        let types = ["@tiny ", "@middling ", "@large "].map(|name| between(name, "{", "}"));
        (between("@___asan_gen_stack", "c\"", "\""), types)
    });
    assert_eq!(ours, llvms);
}

/// LLVM's own output shows that the interpreter's model of the runtime isn't merely one of our pass.
#[test]
fn the_interpreter_runs_instrumented_code() {
    let desk = Desk::new().with("a.ll", SLOTS);
    for opt in ["irhound opt", "opt-22 -asan-globals-live-support=0 -asan-use-after-return=never"] {
        desk.run(&format!("{opt} -passes=asan a.ll -o out.bc")).exits(0);
        assert_eq!(desk.run("irhound run out.bc --entry f --input 'i64 12'").exits(0).stdout, "i8 5\n");
        let ran = desk.run("irhound run out.bc --entry f --input 'i64 13'");
        assert!(ran.stderr.contains("stack-buffer-overflow for a write of size 1"), "{}", ran.stderr);
        desk.run("irhound check a.ll out.bc").exits(0);
    }
}

/// The load is speculated out of the loop, and so out of the slot's lifetime, unless that could be reported.
#[test]
fn the_optimizer_adds_no_read_that_would_be_reported() {
    let text = "define i8 @f(i1 %c, i8 %n) sanitize_address {
        entry:
          %slot = alloca i8
          call void @llvm.lifetime.start.p0(ptr %slot)
          store i8 1, ptr %slot
          br i1 %c, label %loop, label %end
        end:
          call void @llvm.lifetime.end.p0(ptr %slot)
          br label %loop
        loop:
          %i = phi i8 [0, %entry], [0, %end], [%next, %latch]
          br i1 %c, label %read, label %latch
        read:
          %value = load i8, ptr %slot
          br label %latch
        latch:
          %step = phi i8 [%value, %read], [1, %loop]
          %next = add i8 %i, %step
          %again = icmp ult i8 %next, %n
          br i1 %again, label %loop, label %exit
        exit:
          ret i8 %next
        }";
    let desk = Desk::new().with("a.ll", text).with("plain.ll", &text.replace("sanitize_address", ""));
    desk.run("irhound check a.ll --passes 'licm,asan<use-after-scope>'").exits(0);
    desk.run("irhound opt -passes=licm plain.ll | irhound opt -O0 -fsanitize=address -o out.bc").exits(0);
    desk.run("irhound check plain.ll out.bc").exits(1);
}
