//! `sancov-module`.

use std::collections::BTreeMap;

use super::{FRONT_END, link_natively};
use crate::Desk;

/// Blind search would need some 2^56 tries.
const RIDDLE: &str = "#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  uint32_t word;
  if (size < 7) return 0;
  memcpy(&word, data, 4);
  if (word != 0x5eedf00d) return 0;
  for (int index = 4; index < 7; index++)
    if (data[index] != \"....irh\"[index]) return 0;
  fputs(\"solved\\n\", stderr);
  _Exit(42);
}";

#[test]
fn libfuzzer_is_guided_by_counters_and_comparisons() {
    let desk = Desk::new().with("a.c", RIDDLE);
    let flags = ["inline-8bit-counters", "pc-table", "trace-compares", "level=4"];
    let flags = flags.map(|flag| format!("-sanitizer-coverage-{flag}")).join(" ");
    desk.run(&format!("{FRONT_END} a.c -o - | irhound opt -O1 {flags} -o out.bc")).exits(0);
    link_natively(&desk, "out.bc", "-fsanitize=fuzzer");
    let log = desk.run("./program -seed=1 -runs=3000000 -max_len=8").exits(42).stderr;
    assert!(log.contains("Loaded 1 PC tables") && log.contains("solved"), "{log}");
}

const RUNTIME: &str = r#"#include <stdio.h>
static unsigned *guards, count, calls[9];
static unsigned char *counters;
void __sanitizer_cov_trace_pc_guard_init(unsigned *start, unsigned *end) { guards = start, count = end - start; }
void __sanitizer_cov_8bit_counters_init(unsigned char *start, unsigned char *end) { counters = start; }
void __sanitizer_cov_trace_pc_guard(unsigned *guard) { calls[guard - guards]++; }
void __sanitizer_cov_trace_const_cmp2(unsigned short a, unsigned short b) { if (b == 3) printf("%d? ", a); }
int f(short), g(void);
int main(void) {
  for (int round = 0; round < 300; round++) f(round);
  for (unsigned index = 0; index < count; index++) printf("%u/%u ", calls[index], counters[index]);
}"#;

const BRANCH: &str = "define i32 @f(i16 signext %x) {
  %small = icmp slt i16 %x, 20
  br i1 %small, label %then, label %end
then:
  br label %end
end:
  %r = phi i32 [1, %then], [2, %0]
  ret i32 %r
}";

#[test]
fn our_back_ends_lay_out_the_sections_of_several_modules() {
    let desk = Desk::new()
        .with("main.c", RUNTIME)
        .with("f.ll", BRANCH)
        .with("g.ll", "define i32 @g() { ret i32 0 }");
    for (triple, emulator) in [("aarch64-linux-gnu", "qemu-aarch64"), ("armv7-linux-gnueabihf", "qemu-arm")] {
        for name in ["f", "g"] {
            let passes = "-passes='sancov-module<trace-pc-guard;inline-8bit-counters;trace-compares>'";
            let llc = format!("irhound llc -filetype=obj -o {name}.o");
            desk.run(&format!("irhound opt -mtriple={triple} {passes} {name}.ll | {llc}")).exits(0);
        }
        desk.run(&format!("clang-22 --target={triple} -static -fuse-ld=lld main.c f.o g.o -o program"))
            .exits(0);
        // The entry, the edge around `then`, `then`, and the entry of @g. Counters wrap.
        assert_eq!(
            desk.run(&format!("{emulator} ./program")).exits(0).stdout,
            "20? 300/44 280/24 20/20 0/0 "
        );
    }
}

/// How often each function calls each function of the runtime.
fn callbacks(text: &str) -> BTreeMap<(String, String), usize> {
    let name =
        |line: &str| line.split(['@', '(']).find(|it| line.contains(&format!("@{it}("))).unwrap().to_owned();
    let mut counts = BTreeMap::new();
    let mut function = String::new();
    for line in text.lines() {
        if line.starts_with("define") {
            function = name(line);
        } else if line.contains("call void @__sanitizer_cov") && !function.starts_with("sancov") {
            *counts.entry((function.clone(), name(line))).or_default() += 1;
        }
    }
    counts
}

#[test]
fn probes_are_as_many_as_llvms() {
    let desk = Desk::new();
    let traces = ["pc-guard", "compares", "divs", "geps", "loads", "stores"];
    let traces = traces.map(|what| format!("-sanitizer-coverage-trace-{what}")).join(" ");
    for seed in 0..24 {
        desk.run(&format!("irhound stress --kind program --seed {seed} -o a.ll")).exits(0);
        let level = [3, 4, 2, 3, 1][seed % 5];
        // Without pruning, LLVM covers all blocks even at level 1.
        let prunes = seed % 4 > 0 || level == 1;
        let flags =
            format!("{traces} -sanitizer-coverage-level={level} -sanitizer-coverage-prune-blocks={prunes}");
        let [ours, llvms] = ["irhound opt", "opt-22"].map(|opt| {
            callbacks(&desk.run(&format!("{opt} -passes=sancov-module {flags} -S a.ll")).exits(0).stdout)
        });
        assert!(!ours.is_empty());
        assert_eq!(ours, llvms, "seed {seed}");
    }
}
