//! What the solver adds to `check` and to a hunt. These need `z3`.

use super::Desk;

const SOLVED: &str = include_str!("../pairs/solved.ll");

fn pairs(verdict: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    SOLVED
        .split(";--- ")
        .filter(move |pair| pair.starts_with(verdict))
        .filter_map(|pair| pair.split_once('\n'))
}

#[test]
fn right_folds_are_proved() {
    for (title, text) in pairs("ok") {
        let ran = Desk::new().with("pair.ll", text).run("irhound check pair.ll --json").exits(0);
        assert_eq!(ran.json()["assurance"], "proved", "{title}: {}", ran.stdout);
        assert_eq!(ran.json()["functions"][0]["assurance"], "proved");
    }
}

#[test]
fn faults_that_sampling_misses_are_found() {
    for (title, text) in pairs("miscompile") {
        let desk = Desk::new().with("pair.ll", text);
        assert_eq!(desk.run("irhound check pair.ll --json").json()["verdict"], "miscompile", "{title}");
    }
    let (_, text) = pairs("miscompile").next().unwrap();
    let ran = Desk::new().with("pair.ll", text).run("irhound check pair.ll --solver-time 0 --json").exits(0);
    assert_eq!(ran.json()["assurance"], "sampled");
}

#[test]
fn what_is_not_proved_says_why() {
    let twins = |parameters: &str, source: &str, target: &str| {
        let define = |name, body| format!("define i32 @{name}({parameters}) {{\n{body}\nret i32 %r\n}}\n");
        define("src", source) + &define("tgt", target)
    };
    let count = "br label %loop\nloop:\n%r = phi i32 [0, %0], [%j, %loop]\n%j = add i32 %r, 1
                 %k = and i32 %n, 255\n%c = icmp ult i32 %r, %k\nbr i1 %c, label %loop, label %end\nend:";
    let sine = "%s = call float @llvm.sin.f32(float %x)\n%r = bitcast float %s to i32";
    let sum = |flag| format!("%s = fadd {flag} float %x, 1.0\n%r = bitcast float %s to i32");
    let rest = "%q = udiv i32 %x, %y\n%p = mul i32 %q, %y\n%r = sub i32 %x, %p";
    let hard = twins("i32 noundef %x, i32 noundef %y", "%r = urem i32 %x, %y", rest);
    let easy = twins("i32 %x", "%r = mul i32 %x, 8", "%r = shl i32 %x, 3");
    let cases = [
        (twins("i32 %n", count, "%r = and i32 %n, 255"), "", "a loop may run more than"),
        (twins("float %x", sine, sine), "", "no model of llvm.sin"),
        (twins("float %x", &sum("reassoc"), &sum("reassoc")), "", "a fast-math flag"),
        (hard, "--solver-time 100ms", "ran out of time"),
        (easy.clone(), "--solver ./missing", "there is no solver"),
        (easy.clone(), "--solver false", "the solver ended"),
        // An answer after an error may be about another formula.
        (easy, "--solver ./my-opt", "the solver answers `(error"),
    ];
    for (text, flags, reason) in cases {
        let desk =
            Desk::new().with("pair.ll", &text).with_opt("echo '(error \"no\")'; echo unsat; exec z3 -in");
        let json = desk.run(&format!("irhound check pair.ll {flags} --json")).exits(0).json();
        assert_eq!(json["assurance"], "sampled", "{json}");
        assert!(json["reason"].as_str().unwrap().contains(reason), "{json}");
    }
}

#[test]
fn the_solver_finds_the_one_input_on_which_a_source_is_defined() {
    let define = |name, result| {
        format!(
            "define i32 @{name}(i32 %x) {{
               %m = mul i32 %x, 7
               %s = lshr i32 %m, 9
               %h = xor i32 %m, %s
               %c = icmp eq i32 %h, 123456789
               call void @llvm.assume(i1 %c)
               ret i32 {result}
             }}\n"
        )
    };
    let desk = Desk::new().with("pair.ll", &(define("src", "%h") + &define("tgt", "123456789")));
    assert_eq!(desk.run("irhound check pair.ll --json").exits(0).json()["assurance"], "proved");
    assert_eq!(desk.run("irhound check pair.ll --solver-time 0 --json").json()["verdict"], "undecided");
}

#[test]
fn a_proof_of_the_optimizer_says_nothing_of_machine_code() {
    let desk = Desk::new().with("a.ll", "define i32 @f(i32 %x) {\n%r = mul i32 %x, 8\nret i32 %r\n}");
    assert_eq!(desk.run("irhound check a.ll --target none --json").exits(0).json()["assurance"], "proved");
    assert_eq!(
        desk.run("irhound check a.ll --target aarch64 --json").exits(0).json()["assurance"],
        "sampled"
    );
}

#[test]
fn a_hunt_solves_some_cases_and_still_repeats() {
    let hunt = |jobs| {
        let line = format!("irhound hunt --target none --seed 1 --cases 4000 --jobs {jobs} -v --json");
        let ran = Desk::new().run(&line).exits(0);
        let mut steps: Vec<String> =
            ran.stderr.lines().filter(|line| line.contains(": solving ")).map(str::to_owned).collect();
        steps.sort();
        (steps, ran.json()["instructions"].clone())
    };
    let alone = hunt(1);
    assert!(!alone.0.is_empty());
    assert_eq!(alone, hunt(2));
}
