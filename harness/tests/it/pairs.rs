//! Verdicts on pairs from the LangRef's corners. In `tests/pairs`, a line `;--- VERDICT: REASON` starts each.
//! The verdicts are model-labelled.

use super::Desk;

/// A miscompile must also replay from the input that was printed for it.
fn check(pairs: &str) {
    let mut wrong = Vec::new();
    for pair in pairs.split(";--- ").skip(1) {
        let (title, text) = pair.split_once('\n').unwrap();
        let (expected, _) = title.split_once(':').unwrap();
        let desk = Desk::new().with("pair.ll", text);
        let ran = desk.run("irhound check pair.ll --json");
        let json = ran.json();
        if json["verdict"] != expected {
            wrong.push(format!("{title}\n{}", ran.stdout));
        } else if let Some(input) = json["input"].as_str() {
            let objects = ran.stdout.lines().filter_map(|line| line.strip_prefix("  with:"));
            let objects = objects.collect::<Vec<_>>().join("\n");
            let desk = desk.with("pinned.ll", &format!("; input: {input}\n{text}\n{objects}\n"));
            let replay = desk.run("irhound check pinned.ll");
            if replay.status != 1 {
                wrong.push(format!("{title}\nno replay of {input}: {}{}", replay.stdout, replay.stderr));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn the_outside_is_an_adversary() {
    check(include_str!("../pairs/outside.ll"));
}

#[test]
fn memory_is_an_input() {
    check(include_str!("../pairs/memory.ll"));
}

#[test]
fn promises_bind_both_sides() {
    check(include_str!("../pairs/promises.ll"));
}

#[test]
fn freedom_is_no_wider_than_the_langref_says() {
    check(include_str!("../pairs/freedom.ll"));
}

#[test]
fn other_corners() {
    check(include_str!("../pairs/corners.ll"));
}

#[test]
fn inputs_are_related_to_each_other() {
    check(include_str!("../pairs/relations.ll"));
}

#[test]
fn all_that_the_outside_can_observe_is_compared() {
    check(include_str!("../pairs/observable.ll"));
}

#[test]
fn a_target_adds_no_race_with_other_threads() {
    check(include_str!("../pairs/threads.ll"));
}

#[test]
fn what_front_ends_emit_is_judged() {
    check(include_str!("../pairs/runtime.ll"));
}

#[test]
fn rare_types_and_layouts_are_judged() {
    check(include_str!("../pairs/types.ll"));
}

const INTERFACE: &str = r#"
@k = constant i32 1
@twin = constant i32 1
@v = global i32 0
@overwritten = global i32 7
@aligned = global [4 x i64] zeroinitializer, align 64
@own = thread_local global i32 0
@counter = internal thread_local global i32 0
@placed = global i32 0, section "table"
@given = externally_initialized global i32 0
@text = private unnamed_addr constant [3 x i8] c"hi\00"
@names = constant [1 x ptr] [ptr @text]
@second = alias i64, getelementptr (i8, ptr @aligned, i64 8)
@import = external global i32, align 4
@optional = extern_weak global i32
@imports = internal constant [2 x ptr] [ptr @import, ptr @optional]
@api = alias void (), ptr @first
define internal void @first() { ret void }
define internal void @last() { unreachable }
define weak void @f() align 32 {
  store i32 1, ptr @overwritten
  %count = load i32, ptr @counter
  store i32 %count, ptr @counter
  ret void
}
"#;

#[test]
fn visible_globals_must_stay_as_they_are() {
    let changes = [
        ("@k = constant i32 1", "@k = constant i32 2", "differs at byte 0"),
        ("@k =", "@k = internal", "doesn't define for them"),
        ("@k =", "@k = unnamed_addr", "an address of its own"),
        ("@twin = constant i32 1", "@twin = alias i32, ptr @k", "the address of another object"),
        ("@v = global i32 0", "", "doesn't define for them"),
        ("@v = global", "@v = constant", "no longer write"),
        ("@v = global i32", "@v = global i16", "has shrunk"),
        ("@v =", "@v = weak", "another linkage"),
        ("@v =", "@v = hidden", "another visibility"),
        ("@v =", "@v = dso_local", "preempted"),
        ("@v =", "@v = addrspace(1)", "address space"),
        ("@v =", "@v = thread_local", "has become thread-local"),
        ("i32 7", "i32 8", "differs at byte 0"),
        ("align 64", "align 8", "less aligned"),
        ("@own = thread_local", "@own =", "no longer thread-local"),
        ("internal thread_local", "internal", "threads now share"),
        (", section \"table\"", "", "section"),
        ("externally_initialized", "", "no longer initialize"),
        ("hi", "ho", "leads to a pointer that differs at byte 1"),
        ("i64 8)", "i64 16)", "points elsewhere"),
        ("ptr @first", "ptr @last", "points to another function"),
        ("external global", "external constant", "taken to be constant"),
        ("external global", "external thread_local global", "has become thread-local"),
        ("i32, align 4", "i32, align 16", "more aligned"),
        ("external global i32,", "global i32 0,", "defines too"),
        ("extern_weak", "external", "no longer be missing"),
        ("define weak", "define", "another linkage"),
        ("align 32", "", "less aligned"),
    ];
    for (old, new, explanation) in changes {
        let desk = Desk::new().with("a.ll", INTERFACE).with("b.ll", &INTERFACE.replace(old, new));
        let stdout = desk.run("irhound check a.ll b.ll").exits(1).stdout;
        assert!(stdout.contains(explanation), "{stdout}");
    }
}

#[test]
fn llvm_merges_and_renames_only_what_it_may() {
    let text = r#"
        @a = internal constant [3 x i8] c"hi\00"
        @b = internal constant [3 x i8] c"hi\00"
        @c = private unnamed_addr constant [3 x i8] c"hi\00", align 16
        @d = internal local_unnamed_addr constant [3 x i8] c"hi\00"
        @table = constant [6 x ptr] [ptr @a, ptr @c, ptr @d, ptr @one, ptr @three, ptr @four]
        @hidden = internal unnamed_addr global i32 3
        @shown = alias i32, ptr @hidden
        declare void @use(...)
        define internal i32 @one(i32 %x) { BODY }
        define internal i32 @two(i32 %x) { BODY }
        define internal i32 @three(i32 %x) unnamed_addr { BODY }
        define i32 @four(i32 %x) unnamed_addr { BODY }
        define void @f() {
          call void (...) @use(ptr @a, ptr @b, ptr @c, ptr @d, ptr @one, ptr @two, ptr @three, ptr @four)
          ret void
        }"#;
    let desk = Desk::new()
        .with("a.ll", &text.replace("BODY", "%y = mul i32 %x, 3\n %z = xor i32 %y, 5\n ret i32 %z"));
    for passes in ["constmerge", "mergefunc", "globalopt,constmerge,mergefunc", "default<O2>"] {
        desk.run(&format!("irhound check a.ll --entry f --opt opt-22 --passes '{passes}'")).exits(0);
    }
}

#[test]
fn a_failing_input_holds_only_what_matters() {
    let text = "@k = weak constant i32 3
                define i32 @src(ptr %p) { %v = load i32, ptr @k\n store i8 0, ptr %p\n ret i32 %v }
                define i32 @tgt(ptr %p) { store i8 0, ptr %p\n ret i32 3 }";
    let stdout = Desk::new().with("a.ll", text).run("irhound check a.ll").exits(1).stdout;
    assert!(!stdout.contains("[256 x i8]"), "{stdout}");
    assert!(stdout.lines().all(|line| line.matches("is replaced").count() <= 1), "{stdout}");
}

#[test]
fn an_ok_accounts_for_every_input() {
    let text = "define i8 @quotient(i8 noundef %x) { %r = udiv i8 100, %x\n ret i8 %r }
                define i32 @same(i32 %x) { ret i32 %x }";
    let desk = Desk::new().with("a.ll", text);
    let ran =
        desk.run("irhound check a.ll --opt opt-22 --passes instcombine --solver-time 0 --json").exits(0);
    assert!(
        ran.stdout.contains("a sample") && ran.stdout.contains("compiler: opt-22; pipeline: instcombine")
    );
    let json = ran.json();
    let first = serde_json::json!({
        "name": "quotient", "verdict": "ok", "assurance": "exhaustive", "reason": null, "input": null,
        "compared": 255, "skipped": 1, "unjudged": 0,
    });
    assert_eq!(json["functions"][0], first);
    assert_eq!(json["assurance"], "sampled");
    assert_eq!(json["recipe"]["passes"], "instcombine");
    let json =
        desk.run("irhound check a.ll --opt opt-22 --entry quotient --solver-time 0 --json").exits(0).json();
    assert_eq!(json["assurance"], "exhaustive");
}

#[test]
fn a_suspect_target_on_an_unjudged_input_is_not_ok() {
    // What the source does depends on an address, but only for one argument. The store rules out a proof.
    let function = |name, result| {
        format!(
            "define i8 @{name}(i8 noundef %x) {{
               %p = alloca i8
               %rare = icmp eq i8 %x, 9
               br i1 %rare, label %look, label %usual
             look:
               store volatile i8 0, ptr %p
               %address = ptrtoint ptr %p to i64
               %high = icmp ugt i64 %address, 4096
               br i1 %high, label %last, label %usual
             last:
               {result}
             usual:
               ret i8 0
             }}\n"
        )
    };
    let desk = Desk::new()
        .with("same.ll", &(function("src", "ret i8 1") + &function("tgt", "ret i8 1")))
        .with("suspect.ll", &(function("src", "ret i8 1") + &function("tgt", "unreachable")));
    assert_eq!(desk.run("irhound check same.ll --json").exits(0).json()["functions"][0]["unjudged"], 1);
    desk.run("irhound check suspect.ll").exits(3);
}

#[test]
fn machine_code_may_call_one_function_both_purely_and_as_an_event() {
    let text = "; llc: -mtriple=aarch64-linux-gnu -O2
                @g = global i8 0
                declare i8 @visit(ptr) memory(argmem: readwrite)
                define void @f() {
                  call i8 @visit(ptr null)
                  call i8 @visit(ptr @g)
                  ret void
                }";
    Desk::new().with("a.ll", text).run("irhound check a.ll").exits(0);
}

#[test]
fn machine_code_that_no_run_can_be_played_to_is_undecided() {
    let text = "; llc: -mtriple=aarch64-linux-gnu -O2
                declare void @show(i8)
                define void @f() {
                  call void @show(i8 0) memory(read)
                  call void @show(i8 0)
                  call void @show(i8 1)
                  ret void
                }";
    Desk::new().with("a.ll", text).run("irhound check a.ll").exits(3);
}
