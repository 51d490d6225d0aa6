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
fn visible_globals_must_stay_as_they_are() {
    let source = "@k = constant i32 1\n@v = global i32 0\ndefine void @f() { ret void }\n";
    let changes =
        [("i32 1", "i32 2"), ("@v = global i32 0", ""), ("global", "constant"), ("@k =", "@k = internal")];
    for (old, new) in changes {
        let desk = Desk::new().with("a.ll", source).with("b.ll", &source.replace(old, new));
        let stdout = desk.run("irhound check a.ll b.ll").exits(1).stdout;
        assert!(stdout.contains("other modules can see"), "{stdout}");
    }
}

#[test]
fn an_ok_accounts_for_every_input() {
    let text = "define i8 @quotient(i8 noundef %x) { %r = udiv i8 100, %x\n ret i8 %r }
                define i32 @same(i32 %x) { ret i32 %x }";
    let desk = Desk::new().with("a.ll", text);
    let ran = desk.run("irhound check a.ll --opt opt-22 --passes instcombine --json").exits(0);
    assert!(
        ran.stdout.contains("a sample") && ran.stdout.contains("compiler: opt-22; pipeline: instcombine")
    );
    let json = ran.json();
    let first = serde_json::json!({
        "name": "quotient", "verdict": "ok", "reason": null, "compared": 255, "skipped": 1, "unjudged": 0,
    });
    assert_eq!(json["functions"][0], first);
    assert_eq!(json["assurance"], "sampled");
    assert_eq!(json["recipe"]["passes"], "instcombine");
    let json = desk.run("irhound check a.ll --opt opt-22 --entry quotient --json").exits(0).json();
    assert_eq!(json["assurance"], "exhaustive");
}

#[test]
fn a_suspect_target_on_an_unjudged_input_is_not_ok() {
    // What the source does depends on an address, but only for one argument.
    let function = |name, result| {
        format!(
            "define i8 @{name}(i8 noundef %x) {{
               %p = alloca i8
               %rare = icmp eq i8 %x, 9
               br i1 %rare, label %look, label %usual
             look:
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
