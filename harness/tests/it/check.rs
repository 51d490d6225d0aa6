use crate::Desk;

fn increment(name: &str, flags: &str) -> String {
    format!("define i8 @{name}(i8 %x) {{\n  %y = add {flags} i8 %x, 1\n  ret i8 %y\n}}\n")
}

#[test]
fn a_wrong_pair_is_shown_with_its_input() {
    let desk = Desk::new().with("pair.ll", &(increment("src", "") + &increment("tgt", "nsw")));
    let report = desk.run("irhound check pair.ll --json").exits(1).json();
    let fields = ["verdict", "kind", "input", "expected"].map(|field| report[field].as_str().unwrap());
    assert_eq!(fields, ["miscompile", "poison", "i8 127", "i8 -128"]);
    assert!(report["explanation"].as_str().unwrap().contains("add nsw"), "{report}");
    desk.run("irhound check pair.ll --input 'i8 0x10'").exits(0);
    desk.run("irhound check pair.ll --expect miscompile").exits(0);
    desk.run("irhound check pair.ll --expect ok").exits(1);
}

#[test]
fn two_files_are_compared_by_name() {
    let desk = Desk::new().with("plain.ll", &increment("g", "")).with("flagged.ll", &increment("g", "nuw"));
    desk.run("irhound check flagged.ll plain.ll").exits(0);
    desk.run("irhound check plain.ll flagged.ll").exits(1);
    desk.with("other.ll", &increment("h", ""))
        .run("irhound check plain.ll other.ll")
        .complains("no function that both");
}

#[test]
fn not_knowing_is_never_ok() {
    let cases = [
        ("unreachable", "undefined behaviour on every input"),
        ("call void asm \"nop\", \"\"()\nret void", "unsupported"),
    ];
    for (code, reason) in cases {
        let desk = Desk::new().with("case.ll", &format!("define void @f() {{\n{code}\n}}"));
        let report = desk.run("irhound check case.ll --target none --json").exits(3).json();
        assert!(report["reason"].as_str().unwrap().contains(reason), "{report}");
    }
}

#[test]
fn a_header_reads_the_same_however_it_was_saved() {
    let text = format!(
        "\u{feff}; a note: not a key\r\n;passes:\tdce\r\n; input: i8 1\r\n\r\n{}",
        increment("f", "")
    );
    let desk = Desk::new().with("case.ll", &text);
    assert_eq!(desk.run("irhound check case.ll --target none --json").exits(0).json()["inputs"], 1);
}

#[test]
fn a_header_cannot_load_or_write_anything() {
    for flag in ["-load-pass-plugin=plugin.so", "-o=elsewhere", "@flags", "-mcpu=$CPU"] {
        let desk = Desk::new().with("case.ll", &format!("; opt: {flag}\n{}", increment("f", "")));
        desk.run("irhound check case.ll --opt opt-22").complains("case.ll:1: a case file may not pass");
    }
    for passes in ["insert-gcov-profiling", "function(dce,dot-cfg)", "memprof-use<profile-filename=x>"] {
        let desk = Desk::new().with("case.ll", &format!("; passes: {passes}\n{}", increment("f", "")));
        desk.run("irhound check case.ll --opt opt-22").complains("case.ll:1: a case may not have");
        desk.run(&format!("irhound hunt --opt opt-22 --passes '{passes}'")).complains("a case may not have");
    }
}

#[test]
fn bad_input_names_its_cause() {
    let desk =
        Desk::new().with("case.ll", &increment("f", "")).with("bad.ll", "define i8 @f() {\n  ret i8 %x\n}");
    desk.run("irhound check missing.ll").complains("missing.ll: No such file");
    desk.run("irhound check bad.ll").complains("bad.ll:2:10");
    desk.run("irhound check case.ll --input 'i16 1'").complains("doesn't fit @f");
    desk.run("irhound check case.ll --entry g").complains("no definition of a function @g");
    desk.run("irhound check case.ll --target thumbv7").complains("add --llc");
    desk.run("irhound check case.ll --passes instcombin").complains("instcombine");
    desk.run("irhound reduce case.ll --target none -o out.ll").complains("nothing to reduce");
    assert!(!desk.path("out.ll").exists());
}

#[test]
fn one_good_function_or_input_does_not_make_a_file_ok() {
    let sometimes = "define void @f(i1 %c) {\nbr i1 %c, label %a, label %b\na:\ncall void asm \"nop\", \"\"()\nret void\nb:\nret void\n}";
    let files = [
        (increment("good", "") + "define void @never() {\nunreachable\n}", "@never"),
        (sometimes.to_owned(), "unsupported"),
    ];
    for (text, reason) in files {
        let report = Desk::new()
            .with("case.ll", &text)
            .run("irhound check case.ll --passes dce --target none --json")
            .exits(3)
            .json();
        assert!(report["reason"].as_str().unwrap().contains(reason), "{report}");
    }
}

#[test]
fn an_input_is_never_truncated() {
    let desk = Desk::new().with("case.ll", &format!("\n; input: i8 300\n{}", increment("f", "")));
    desk.run("irhound run case.ll").complains("case.ll:2: ");
    assert_eq!(desk.run("irhound run case.ll --input 'i8 255'").exits(0).stdout, "i8 0\n");
}
