//! `esan`, with the runtime that comes with it and in the interpreter.

use super::{FRONT_END, link_quickly};
use crate::Desk;

/// Once it is optimized, it touches only variables that start a cache line, so its counts are the same anywhere.
const PROGRAM: &str = "
    struct particle { long hot; char cold[48]; long warm; };
    _Alignas(64) struct particle particles[100];
    _Alignas(64) char text[1000];
    _Alignas(64) volatile int counts[2] = {40, 130};
    void cool(struct particle *);
    int main(void) {
      for (int round = 0; round < 3; round++)
        for (int index = 0, count = counts[0]; index < count; index++) particles[index].hot += index;
      cool(particles + 50);
      __builtin_memset(text + 63, 1, counts[1]);
    }";
const OTHER_MODULE: &str = "
    struct particle { long hot; char cold[48]; long warm; };
    void cool(struct particle *it) { it->warm = 1; }";

/// The reports of the real runtime and of the interpreter's model, which must agree.
fn report(flags: &str) -> String {
    let runtime = include_str!("../../../../compiler/runtime/esan.c");
    let desk = Desk::new().with("a.c", PROGRAM).with("b.c", OTHER_MODULE).with("esan.c", runtime);
    for name in ["a", "b"] {
        desk.run(&format!("{FRONT_END} {name}.c -o - | irhound opt -O1 {flags} -o {name}.bc")).exits(0);
    }
    desk.run("irhound link a.bc b.bc -o out.bc && clang-22 -Wall -Wextra -Werror -c esan.c").exits(0);
    link_quickly(&desk, "out.bc", "esan.o");
    let [real, model] = ["./program", "irhound run out.bc"].map(|line| desk.run(line).exits(0).stderr);
    assert_eq!(real, model, "{flags}");
    real
}

#[test]
fn the_working_set_is_the_lines_that_are_touched() {
    // 41 particles, 4 lines of text, and the counts.
    for fast_path in [0, 1] {
        let report =
            report(&format!("-fsanitize=efficiency-working-set -esan-instrument-fastpath={fast_path}"));
        assert_eq!(report, "EfficiencySanitizer: the working set is 46 cache lines (2944 bytes)\n");
    }
}

#[test]
fn fields_are_counted_across_modules() {
    let expected = "EfficiencySanitizer: %struct.particle: size 64, count 121, ratio 121, array steps 117
  field 0: count 120, offset 0, size 8, type i64
  field 1: count 0, offset 8, size 48, type [48 x i8]
  field 2: count 1, offset 56, size 8, type i64
";
    assert_eq!(report("-fsanitize=efficiency-cache-frag"), expected);
}
