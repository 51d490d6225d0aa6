//! Csmith's programs keep their output through sample profiles, ThinLTO and shuffled use lists.

use irhound::ir::parse;

use crate::Desk;

/// Each gives a program that ends soon.
const SEEDS: [u32; 20] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 21];
const CLANG: &str = "clang-22 --target=aarch64-linux-gnu -w -I/usr/include/csmith -O2 -gline-tables-only -Xclang -disable-llvm-passes -S -emit-llvm";

/// Each leaves `b.bc`.
const ROUTES: [&str; 3] = [
    "irhound opt -O2 -fprofile-sample-use=a.prof a.ll -o b.bc",
    "irhound extract -rfunc 'func_[0-9]*[0-4]$' -rglob 'g_[0-9]*[1357]$|crc32_tab' a.ll -o 1.bc
     irhound extract -rfunc 'func_[0-9]*[0-4]$' -rglob 'g_[0-9]*[1357]$|crc32_tab' a.ll -o 2.bc -delete
     for m in 1 2; do irhound opt -passes='thinlto-pre-link<O2>' -thinlto-bc $m.bc -o $m.bc; done
     irhound thinlto -exported-symbol=main 1.bc 2.bc -o out
     irhound link out.1.bc out.2.bc -o b.bc",
    "irhound opt -preserve-bc-uselistorder shuffled.ll | opt-22 -preserve-bc-uselistorder -o theirs.bc
     irhound opt -S -preserve-ll-uselistorder theirs.bc | grep uselistorder | sort > back
     grep uselistorder shuffled.ll | sort | diff - back
     irhound opt -O2 theirs.bc -o b.bc",
];

fn keeps_its_output(seed: u32) {
    let desk = Desk::new();
    desk.run(&format!("csmith --seed {seed} --no-packed-struct --no-argc -o a.c && {CLANG} a.c -o a.ll"))
        .exits(0);
    let expected = desk.run("irhound run a.ll --write-sample-profile a.prof").exits(0).stdout;
    assert!(expected.starts_with("checksum = "));
    let mut module = parse(desk.read("a.ll")).unwrap();
    let mut state = u64::from(seed);
    module.shuffle_use_lists(|| {
        state = state.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(1);
        state
    });
    let desk = desk.with("shuffled.ll", &module.display_with_use_list_order());
    for route in ROUTES {
        let ran = desk.run(&format!("set -e\n{route}\nirhound run b.bc --target aarch64"));
        assert_eq!((ran.status, &ran.stdout), (0, &expected), "seed {seed}: {route}\n{}", ran.stderr);
    }
}

#[test]
fn two_programs() {
    SEEDS[..2].iter().copied().for_each(keeps_its_output);
}

#[test]
#[ignore = "takes minutes"]
fn twenty_programs() {
    SEEDS.into_iter().for_each(keeps_its_output);
}
