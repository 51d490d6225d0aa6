//! `-O2` on clang's output: the programs print the same, in nearly as few steps as after LLVM's `-O2`.

use std::path::Path;

use irhound_compiler::pipeline::{Registry, RunOptions};
use irhound_ir::Module;
use irhound_oracle::{Input, Limits, Options, Program};

use crate::{parse, shell};

const LIMIT: f64 = 1.25;
/// The first seeds whose programs have 20 kB of source and end within a second.
const CSMITH_SEEDS: [u32; 8] = [1, 2, 3, 4, 5, 6, 7, 8];

const CLANG: &str = "clang-22 --target=aarch64-linux-gnu -w -I/usr/include/csmith -O2 -Xclang -disable-llvm-passes -S -emit-llvm";

fn run(module: &Module) -> (Vec<u8>, u64) {
    let run =
        Program::new(module, Options::default().with_limits(Limits::GENEROUS)).run("main", &Input::default());
    assert_eq!(run.ending.map(|ending| ending.status()).map_err(|it| it.explain(module)), Ok(Some(0)));
    (run.stdout, run.steps)
}

/// Our steps over LLVM's, for the program that `compile` writes to `raw.ll`.
fn ratio(compile: &str) -> f64 {
    let folder = tempfile::tempdir().unwrap();
    let mut ours = parse(&shell(folder.path(), &format!("{compile} -o raw.ll; cat raw.ll")));
    let theirs = parse(&shell(folder.path(), "opt-22 -O2 -S raw.ll"));
    Registry::builtin().parse("default<O2>").unwrap().run(&mut ours, &RunOptions::default()).unwrap();
    ours.verify().unwrap();
    let (ours, theirs) = (run(&ours), run(&theirs));
    assert_eq!(ours.0, theirs.0, "{compile}");
    ours.1 as f64 / theirs.1 as f64
}

fn assert_close_to_llvm(ratios: &[f64]) {
    let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
    println!("{mean:.2} times LLVM's steps: {ratios:.2?}");
    assert!(mean <= LIMIT);
}

/// Lines of shell that each compile one program, and still lack `-o`.
pub fn realistic() -> Vec<String> {
    let folder = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs")).unwrap();
    let mut sources: Vec<_> = folder
        .map(|entry| entry.unwrap().path())
        .filter(|it| it.extension().is_some_and(|it| it == "c"))
        .collect();
    sources.sort();
    sources.iter().map(|source| format!("{CLANG} '{}'", source.display())).collect()
}

pub fn random() -> [String; 8] {
    CSMITH_SEEDS.map(|seed| {
        format!("csmith --seed {seed} --no-packed-struct --no-argc -o random.c; {CLANG} random.c")
    })
}

#[test]
fn realistic_programs() {
    assert_close_to_llvm(&realistic().iter().map(|compile| ratio(compile)).collect::<Vec<_>>());
}

#[test]
fn csmith_programs() {
    assert_close_to_llvm(&random().map(|compile| ratio(&compile)));
}
