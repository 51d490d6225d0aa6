//! `rewrite-symbols`.

use crate::{Desk, Ran};

const MODULE: &str = r#"$shared = comdat any
@count_x = global i32 1
@count_y_x = global i32 2
@other = alias i32, ptr @count_x
declare void @"\01bare"()
declare void @allocate()
define void @mine() { ret void }
define linkonce_odr void @shared() comdat { ret void }
define void @f() {
  call void @allocate()
  call void @"\01bare"()
  call void @shared()
  ret void
}"#;

fn rewrite(opt: &str, map: &str) -> Ran {
    let desk = Desk::new().with("a.ll", MODULE).with("map.yaml", map);
    desk.run(&format!(
        "{opt} -passes=rewrite-symbols -rewrite-map-file=map.yaml a.ll -o a.bc && llvm-nm-22 a.bc"
    ))
}

#[test]
fn names_are_those_that_llvm_gives() {
    let map = r#"# Keys repeat, and there may be several documents.
function: { source: allocate, target: "my allocate" }
function:
  source: bare
  target: dressed
  naked: true
function: { source: count_x, target: not_a_function }
---
global variable: { source: '^(c[a-z]+)_(y_)?x$', transform: 'n_\2\g<1>\.\0' }
global variable: { source: 'ount', transform: 'O' }
global alias: { source: other, target: another }
function: { source: shared, target: common }
"#;
    let [ours, llvms] = ["irhound opt", "opt-22"].map(|opt| rewrite(opt, map).exits(0).stdout);
    assert!(ours.contains(" n_y_cO.count_y_x\n") && ours.contains(" dressed\n"), "{ours}");
    let sorted = |text: &str| text.lines().map(str::to_owned).collect::<std::collections::BTreeSet<_>>();
    assert_eq!(sorted(&ours), sorted(&llvms));
}

#[test]
fn a_declaration_meets_a_definition_and_a_comdat_follows_its_leader() {
    let map = "function: { source: allocate, target: mine }\nfunction: { source: shared, target: common }";
    let desk = Desk::new().with("a.ll", MODULE).with("map.yaml", map);
    let text = desk.run("irhound opt -O0 -rewrite-map-file=map.yaml -S a.ll").exits(0).stdout;
    assert!(text.contains("call void @mine()") && text.contains("$common = comdat any"), "{text}");
    assert!(!text.contains("allocate") && !text.contains("shared"), "{text}");
}

#[test]
fn a_bad_map_gets_an_error_with_its_line() {
    for (map, complaint) in [
        ("- function", "line 1: expected rules"),
        ("\nmethod: { source: a, target: b }", "line 2: expected `function`"),
        ("function: f", "expected a mapping"),
        ("function: { target: b }", "no `source`"),
        ("function: { source: a }", "either a `target` or a `transform`"),
        ("function: { source: a, target: b, transform: c }", "either a `target` or a `transform`"),
        ("global variable: { source: a, target: b, naked: true }", "takes no `naked`"),
        ("function: { source: [a], target: b }", "expected a string"),
        ("function: { source: '(', transform: b }", "in `(`"),
        (r"function: { source: '(a)', transform: '\2' }", "no group 2"),
        (r"function: { source: a, transform: 'b\' }", "ends in a backslash"),
        ("function: { source: a", "map.yaml: line"),
        ("function: { source: f, target: mine }", "@f can't become @mine: both are defined"),
        ("function: { source: '^f$', transform: '' }", "no name for a symbol"),
    ] {
        rewrite("irhound opt", map).complains(complaint);
    }
    Desk::new().run("irhound opt -O0 -rewrite-map-file=absent.yaml").complains("absent.yaml");
}
