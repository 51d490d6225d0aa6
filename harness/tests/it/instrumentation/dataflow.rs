//! `dfsan`.

use super::{FRONT_END, link_quickly};
use crate::Desk;

const CLANGS_LIST: &str = "-dfsan-abilist=$(clang-22 -print-resource-dir)/share/dfsan_abilist.txt";
const OWN_LIST: &str = "# For native_labels.c.
fun:{discarded,functional,custom*,unknown}=uninstrumented
fun:discarded=discard
fun:functional=functional
fun:custom*=custom
fun:forced=force_zero_labels
";
/// What `labels.c` prints before it turns to native functions.
const LABELS: &str = "a 1\na * b + 7 3\nc 4\nadd(a, c) 5\nsecond(a, b) 2\npointer(b, c) 6\n\
                      swap((struct pair){a, b}).first 2\ntable[a] 1\na * 1.5 1\nbytes 1 0 3\noverwritten 1\n\
                      strcpy(text + c, from) 4\nstrlen(text + 3) 0\ntext 1 2\n";

fn desk() -> Desk {
    Desk::new().with("labels.c", include_str!("../data/labels.c"))
}

#[test]
fn labels_flow_as_they_do_for_clang() {
    let desk = desk().with("native.c", include_str!("../data/native_labels.c")).with("list.txt", OWN_LIST);
    desk.run(&format!("{FRONT_END} -DNATIVE labels.c -o labels.ll && clang-22 -c native.c -o plain.o"))
        .exits(0);
    for (level, origins) in [("-O0", 0), ("-O2", 1)] {
        let origins = format!("-dfsan-track-origins={origins}");
        let clang = "clang-22 -fuse-ld=lld -O1 -DNATIVE -fsanitize=dataflow -fsanitize-ignorelist=list.txt";
        desk.run(&format!("{clang} -mllvm {origins} labels.c plain.o -o theirs")).exits(0);
        let lists = format!("{CLANGS_LIST} -dfsan-abilist=list.txt");
        desk.run(&format!("irhound opt {level} -fsanitize=dataflow {lists} {origins} labels.ll -o out.bc"))
            .exits(0);
        link_quickly(&desk, "out.bc", "plain.o -fsanitize=dataflow");
        let [ours, theirs] = ["./program", "./theirs"]
            .map(|it| desk.run(&format!("DFSAN_OPTIONS=warn_unimplemented=1 {it}")).exits(0));
        assert!(
            ours.stdout.starts_with(LABELS) && ours.stdout.contains("native_pointer(a, c) 4"),
            "{}",
            ours.stdout
        );
        assert_eq!(ours.stdout, theirs.stdout, "{level}");
        assert_eq!(ours.stdout.contains("stored 1, created 1"), level == "-O2");
        assert!(ours.stderr.contains("call to uninstrumented function unknown"), "{}", ours.stderr);
    }
}

#[test]
fn the_interpreter_follows_labels_for_both_passes() {
    let desk = desk();
    desk.run(&format!("{FRONT_END} labels.c -o labels.ll")).exits(0);
    for opt in ["irhound opt", "opt-22"] {
        desk.run(&format!("{opt} -passes='function(sroa),dfsan' {CLANGS_LIST} labels.ll -o out.bc")).exits(0);
        assert_eq!(desk.run("irhound run out.bc").exits(0).stdout, LABELS, "{opt}");
    }
}

#[test]
fn a_damaged_list_is_refused_with_its_line() {
    for (line, words) in [
        ("main=discard", "not of the form"),
        ("fn:main=discard", "`fn:` is none of"),
        ("fun:main", "names no category"),
        ("fun:{a,b=discard", "closing brace"),
        ("fun:a[=discard", "`a[`"),
        ("[dataflow", "closing bracket"),
    ] {
        let desk = Desk::new().with("list.txt", &format!("# A comment.\n{line}\n"));
        let stderr = desk.run("irhound opt -O2 -fsanitize=dataflow -dfsan-abilist=list.txt").exits(2).stderr;
        assert!(stderr.contains("list.txt: line 2: ") && stderr.contains(words), "{stderr}");
    }
}

#[test]
fn callbacks_see_what_they_do_for_llvm() {
    let program = r#"
        #include <sanitizer/dfsan_interface.h>
        int values[4], copies[4];
        void watch(void);
        int main(void) {
          watch();
          dfsan_set_label(1, values, 4);
          dfsan_set_label(2, values + 1, 4);
          values[2] = values[0] + values[1];
          __builtin_memcpy(copies, values, sizeof copies);
          if (copies[1] > copies[3]) copies[0] = 0;
        }"#;
    let callbacks = r#"
        #include <sanitizer/dfsan_interface.h>
        #include <stdio.h>
        void __dfsan_load_callback(dfsan_label label, void *at) { printf("load %d, ", label); }
        void __dfsan_store_callback(dfsan_label label, void *at) { printf("store %d, ", label); }
        void __dfsan_mem_transfer_callback(dfsan_label *labels, size_t size) { printf("copy %d, ", labels[8]); }
        void __dfsan_cmp_callback(dfsan_label label) { printf("compare %d, ", label); }
        static void decided(dfsan_label label, dfsan_origin origin) { printf("branch %d", label); }
        void watch(void) { dfsan_set_conditional_callback(decided); }"#;
    let list = "fun:watch=uninstrumented\nfun:watch=discard";
    let desk = Desk::new().with("a.c", program).with("callbacks.c", callbacks).with("list.txt", list);
    desk.run(&format!("{FRONT_END} a.c -o a.ll && clang-22 -c callbacks.c")).exits(0);
    for opt in ["irhound opt", "opt-22"] {
        let flags = format!(
            "{CLANGS_LIST} -dfsan-abilist=list.txt -dfsan-event-callbacks -dfsan-conditional-callbacks"
        );
        desk.run(&format!("{opt} -passes='function(sroa),dfsan' {flags} a.ll -o out.bc")).exits(0);
        link_quickly(&desk, "out.bc", "callbacks.o -fsanitize=dataflow");
        let seen = desk.run("./program").exits(0).stdout;
        assert_eq!(seen, "load 1, load 2, store 3, copy 3, load 2, load 0, compare 2, branch 2", "{opt}");
    }
}
