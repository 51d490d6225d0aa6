//! LLVM's flags that change what it finds worthwhile, or have it check itself. None changes what it takes to be correct.

/// What a flag bears on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tuned {
    /// A pipeline that mentions this pass.
    Pass(&'static str),
    /// A back end whose triple starts with one of these.
    BackEnd(&'static [&'static str]),
    /// A back end that selects instructions with GlobalISel.
    GlobalIsel,
}

const ANY: Tuned = Tuned::BackEnd(&[""]);
const AARCH64: Tuned = Tuned::BackEnd(&["aarch64", "arm64"]);
const X86: Tuned = Tuned::BackEnd(&["x86_64"]);
const RISCV: Tuned = Tuned::BackEnd(&["riscv64"]);
const ARM: Tuned = Tuned::BackEnd(&["armv", "thumb"]);

/// Each row with its chance in percent. A recipe takes at most one flag of a row.
#[rustfmt::skip]
pub(crate) const TUNINGS: &[(Tuned, u32, &[&str])] = &[
    (Tuned::Pass("slp-vectorizer"), 60, &["-slp-threshold=-10", "-slp-threshold=-1000", "-slp-threshold=-99999"]),
    (Tuned::Pass("slp-vectorizer"), 30, &["-slp-vectorize-non-power-of-2", "-slp-revec", "-slp-vectorize-hor-store",
        "-slp-min-reg-size=32", "-slp-min-tree-size=1", "-slp-max-reg-size=512", "-slp-skip-early-profitability-check"]),
    (Tuned::Pass("loop-vectorize"), 55, &["-force-vector-width=1", "-force-vector-width=2", "-force-vector-width=4",
        "-force-vector-width=4", "-force-vector-width=8"]),
    (Tuned::Pass("loop-vectorize"), 40, &["-force-vector-interleave=1", "-force-vector-interleave=2", "-force-vector-interleave=3"]),
    (Tuned::Pass("loop-vectorize"), 30, &["-prefer-predicate-over-epilogue=predicate-else-scalar-epilogue",
        "-prefer-predicate-over-epilogue=predicate-dont-vectorize", "-epilogue-vectorization-force-VF=2"]),
    (Tuned::Pass("loop-vectorize"), 40, &["-enable-interleaved-mem-accesses", "-enable-masked-interleaved-mem-accesses",
        "-vectorizer-maximize-bandwidth", "-prefer-inloop-reductions", "-force-ordered-reductions",
        "-force-widen-divrem-via-safe-divisor", "-vectorizer-min-trip-count=0", "-force-target-instruction-cost=1",
        "-vectorize-num-stores-pred=4", "-enable-early-exit-vectorization"]),
    (Tuned::Pass("loop-vectorize"), 25, &["-force-tail-folding-style=data", "-force-tail-folding-style=data-and-control",
        "-force-tail-folding-style=data-with-evl", "-sve-tail-folding=all", "-scalable-vectorization=on",
        "-prefer-predicated-reduction-select", "-lv-strided-pointer-ivs"]),
    (Tuned::Pass("loop-vectorize"), 10, &["-vplan-verify-each"]),
    (Tuned::Pass("sandbox-vectorizer"), 70, &["-sbvec-cost-threshold=-9999"]),
    (Tuned::Pass("loop"), 6, &["-verify-scev", "-verify-loop-info", "-verify-memoryssa", "-verify-dom-info"]),
    (Tuned::Pass("loop-unroll"), 55, &["-unroll-runtime", "-unroll-allow-partial", "-unroll-runtime-multi-exit"]),
    (Tuned::Pass("loop-unroll"), 55, &["-unroll-count=2", "-unroll-count=3", "-unroll-count=4", "-unroll-peel-count=2"]),
    (Tuned::Pass("loop-unroll"), 20, &["-unroll-runtime-epilog", "-unroll-remainder", "-unroll-threshold=1000"]),
    (Tuned::Pass("loop-unroll-and-jam"), 90, &["-allow-unroll-and-jam"]),
    (Tuned::Pass("loop-unroll-and-jam"), 70, &["-unroll-and-jam-count=2", "-unroll-and-jam-count=4"]),
    (Tuned::Pass("indvars"), 45, &["-replexitval=always", "-replexitval=noharduse", "-disable-lftr",
        "-scalar-evolution-use-expensive-range-sharpening"]),
    (Tuned::Pass("loop-reduce"), 30, &["-lsr-preferred-addressing-mode=preindexed", "-lsr-preferred-addressing-mode=postindexed",
        "-lsr-exp-narrow", "-lsr-complexity-limit=4"]),
    (Tuned::Pass("loop-distribute"), 90, &["-enable-loop-distribute"]),
    (Tuned::Pass("loop-interchange"), 60, &["-loop-interchange-threshold=-1000", "-loop-interchange-profitabilities=ignore"]),
    (Tuned::Pass("loop-flatten"), 50, &["-loop-flatten-cost-threshold=100"]),
    (Tuned::Pass("loop-fusion"), 40, &["-loop-fusion-peel-max-count=3"]),
    (Tuned::Pass("loop-versioning-licm"), 70, &["-licm-versioning-invariant-threshold=0"]),
    (Tuned::Pass("licm"), 15, &["-licm-control-flow-hoisting"]),
    (Tuned::Pass("irce"), 70, &["-irce-skip-profitability-checks"]),
    (Tuned::Pass("unswitch"), 30, &["-unswitch-threshold=1000"]),
    (Tuned::Pass("jump-threading"), 25, &["-jump-threading-across-loop-headers", "-jump-threading-threshold=50",
        "-dfa-cost-threshold=1000"]),
    (Tuned::Pass("simplifycfg"), 25, &["-phi-node-folding-threshold=20", "-two-entry-phi-node-folding-threshold=20",
        "-simplifycfg-merge-cond-stores-aggressively", "-bonus-inst-threshold=4"]),
    (Tuned::Pass("gvn"), 15, &["-enable-split-backedge-in-load-pre", "-gvn-add-phi-translation", "-verify-memoryssa"]),
    (Tuned::Pass("default<"), 15, &["-enable-knowledge-retention", "-enable-module-inliner", "-enable-loop-flatten",
        "-enable-partial-inlining", "-enable-merge-functions", "-enable-loopinterchange", "-enable-dfa-jump-thread"]),
    (Tuned::Pass("inline"), 40, &["-inline-threshold=1000", "-inline-threshold=10"]),
    (Tuned::Pass("ipsccp"), 30, &["-force-specialization"]),
    (ANY, 12, &["-combiner-stress-load-slicing", "-combiner-global-alias-analysis", "-force-split-store", "-disable-cgp",
        "-disable-lsr", "-min-jump-table-entries=2", "-aggressive-ext-opt", "-tail-dup-size=10", "-regalloc=basic",
        "-enable-post-misched", "-enable-machine-outliner", "-frame-pointer=all"]),
    (ANY, 6, &["-pre-RA-sched=list-ilp", "-pre-RA-sched=list-hybrid", "-pre-RA-sched=list-burr", "-pre-RA-sched=fast"]),
    (ANY, 6, &["-enable-ipra", "-stress-cgp-ext-ld-promotion", "-stress-cgp-store-extract",
        "-enable-ext-tsp-block-placement", "-enable-spill-copy-elim"]),
    (AARCH64, 8, &["-aarch64-enable-gep-opt", "-aarch64-enable-simd-scalar", "-aarch64-stress-ccmp", "-stress-early-ifcvt",
        "-code-model=large"]),
    (Tuned::GlobalIsel, 25, &["-regbankselect-greedy", "-regbankselect-greedy", "-enable-cse-in-legalizer=false",
        "-enable-cse-in-irtranslator=false", "-aarch64-enable-gisel-ldst-postlegal"]),
    (ARM, 8, &["-arm-restrict-it", "-arm-promote-constant"]),
    (X86, 14, &["-code-model=large", "-code-model=medium", "-x86-cmov-converter=false", "-x86-cmov-converter-force-all",
        "-x86-early-ifcvt", "-mul-constant-optimization=false", "-x86-use-vzeroupper=false", "-x86-promote-anyext-load=false"]),
    (RISCV, 14, &["-code-model=medium", "-code-model=large", "-riscv-enable-global-merge", "-riscv-disable-using-constant-pool-for-large-ints",
        "-riscv-v-fixed-length-vector-lmul-max=1", "-riscv-v-fixed-length-vector-lmul-max=2", "-riscv-enable-subreg-liveness"]),
];
