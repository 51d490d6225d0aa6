//! Vectors whose length the processor chooses.

use irhound_oracle::Emulator;

use super::source::Source;

const SVE: &str = "aarch64-linux-gnu -mattr=+sve2";
const RVV: &str = "riscv64-linux-gnu -mattr=+m,+v";

const SUM_OF_LANES: &str = "define i32 @f(i32 %x) {
      %steps = call <vscale x 4 x i32> @llvm.stepvector.nxv4i32()
      %with = insertelement <vscale x 4 x i32> %steps, i32 %x, i32 1
      %sum = call i32 @llvm.vector.reduce.add.nxv4i32(<vscale x 4 x i32> %with)
      ret i32 %sum
    }";

#[test]
fn code_runs_with_the_vscale_of_its_source() {
    let mut emulator = Emulator::new();
    for (flags, vscales) in [(SVE, [1, 4, 16]), (RVV, [2, 4, 16])] {
        for vscale in vscales {
            let source = Source { text: SUM_OF_LANES, input: &format!("i32 100 where vscale is {vscale}") };
            source.expect_llc_to_be_right(&mut emulator, flags);
        }
    }
    let counting = "define i64 @f() { %n = call i64 @llvm.vscale.i64()\n ret i64 %n }";
    Source { text: counting, input: "where vscale is 2" }.expect_of_assembly(
        "aarch64-linux-gnu",
        &[("cntd x0; lsr x0, x0, 1; ret", "ok"), ("cntd x0; ret", "value")],
    );
}

#[test]
fn a_length_that_the_code_is_not_for_is_undecided() {
    for (flags, vscale) in
        [(RVV, 1), (&format!("{RVV},+zvl512b"), 4), (&format!("{SVE} -aarch64-sve-vector-bits-min=512"), 2)]
    {
        let source = Source { text: SUM_OF_LANES, input: &format!("i32 100 where vscale is {vscale}") };
        assert_eq!(source.verdict_of_llc(flags), "undecided", "{flags}");
    }
}

#[test]
fn fixed_vectors_get_the_length_that_they_were_compiled_for() {
    let function = |attributes: &str| {
        format!(
            "define i32 @f(i32 %x) {attributes} {{
               %slot = alloca <16 x i32>
               store volatile <16 x i32> splat (i32 3), ptr %slot
               store volatile i32 %x, ptr %slot
               %v = load volatile <16 x i32>, ptr %slot
               %square = mul <16 x i32> %v, %v
               %sum = call i32 @llvm.vector.reduce.add.v16i32(<16 x i32> %square)
               ret i32 %sum
             }}"
        )
    };
    let mut emulator = Emulator::new();
    for (flags, attributes) in [
        (format!("{SVE} -aarch64-sve-vector-bits-min=512"), ""),
        (SVE.to_owned(), "vscale_range(2,2)"),
        (format!("{RVV},+zvl256b"), ""),
        (RVV.to_owned(), "vscale_range(8,8)"),
    ] {
        for input in ["i32 1", "i32 2", "i32 3"] {
            Source { text: &function(attributes), input }.expect_llc_to_be_right(&mut emulator, &flags);
        }
    }
}

#[test]
fn floats_are_truncated_in_every_version_of_qemu() {
    let mut emulator = Emulator::new();
    for to in ["i16", "i32", "i64"] {
        let text = format!(
            "define <2 x {to}> @f(<2 x float> %x) {{ %r = fptosi <2 x float> %x to <2 x {to}>\n ret <2 x {to}> %r }}"
        );
        Source { text: &text, input: "<2 x float> <float -2.75, float 7.5>" }
            .expect_llc_to_be_right(&mut emulator, RVV);
    }
}

#[test]
fn code_that_counts_on_the_shortest_vectors_fails_on_some_input() {
    let mut emulator = Emulator::new();
    let object = crate::pipe(
        "llvm-mc-22 -triple=riscv64 -mattr=+v -filetype=obj",
        ".globl f\nf: csrr a0, vlenb; ret\n",
    );
    let verdicts: Vec<_> = (0..8)
        .map(|x| {
            let source = Source { text: "define i64 @f(i32 %x) { ret i64 16 }", input: &format!("i32 {x}") };
            source.verdict(&mut emulator, RVV, &object)
        })
        .collect();
    assert!(verdicts.contains(&"ok") && verdicts.contains(&"value"), "{verdicts:?}");
}
