//! Passes, processors and features from a tool's own lists, so that a new one is hunted without a table entry.

use irhound_oracle::Emulator;
use irhound_stress::Dice;

use crate::model::target::Target;
use crate::subject::catalog::{Catalog, ListedPass, Unit};

/// A pass with one of these in its name is not meant to keep a program's meaning, or asks more of its input than
/// that it be valid.
#[rustfmt::skip]
const NO_OPTIMIZATION: &[&str] = &[
    // They report, use files, or are there to test LLVM.
    "print", "dot-", "view-", "verif", "trigger", "no-op", "invalidate", "eval", "count", "stats", "info", "lint", "hello",
    "remark", "warning", "annotat", "embed", "advisor", "import", "machine",
    // They instrument.
    "asan", "fsan", "msan", "nsan", "tsan", "ysan", "sancov", "sanmd",
    "prof", "pgo", "instr", "probe", "check", "stack", "cfi", "cfguard", "token", "guid", "debug", "dbg", "declare",
    // They change a module's interface, or take it for a whole program.
    "strip", "internalize", "extract", "name", "rewrite", "lto", "devirt", "test", "global-merge", "forceattrs", "variadic",
    // They lower for one language, runtime or machine.
    "coro", "objc", "hip", "openmp", "dxil", "wasm", "-eh-", "ehprepare", "gc", "safepoint", "emutls", "dtors", "ifunc", "hardware",
    "lower-atomic", "loweratomic", "invoke", "structurize", "fix-irreducible", "unify-loop-exits",
    // They crash unless `llc` has prepared for them.
    "codegenprepare", "select-optimize",
    // They need a level, and have entries of their own.
    "default", "function-simplification",
];

/// Code with one of these features needs a runtime or a convention of its own.
#[rustfmt::skip]
const NOT_RUN: &[&str] = &[
    "reserve", "call-saved", "tagged", "tpidr", "read-tp", "soft-float", "execute-only", "outline-atomics", "harden", "sve", "sme",
    "mve", "nacl", "aapcs", "class", "noarm", "thumb", "armv", "iwmmxt", "xscale", "8msecext", "v8m", "v8.1m", "v6m", "v8r",
    "-mode", "x32", "external-thunk", "sse-unaligned-mem",
];

/// What a processor is chosen for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Use {
    /// An optimizer's cost model.
    Costs,
    /// Code that will be run.
    Code,
}

/// Any optimization, in its adaptors, and perhaps with parameters.
pub(super) fn pass<'c>(catalog: &'c Catalog, dice: &mut Dice) -> Option<String> {
    let is_optimization = |pass: &&ListedPass| !NO_OPTIMIZATION.iter().any(|word| pass.name.contains(word));
    // A pass with many parameters is many passes.
    let weighed = |pass: &'c ListedPass| (1 + pass.parameters.len() as u32 / 3, pass);
    let choices: Vec<_> = catalog.passes.iter().filter(is_optimization).map(weighed).collect();
    if choices.is_empty() {
        return None;
    }
    let ListedPass { name, unit, parameters } = dice.weighted(&choices);
    let parameters: Vec<_> =
        parameters.iter().filter(|word| !word.contains("verif") && dice.percent(25)).cloned().collect();
    let pass = if parameters.is_empty() { name.clone() } else { format!("{name}<{}>", parameters.join(";")) };
    let needs_memory_ssa = ["licm", "lnicm", "simple-loop-unswitch"].contains(&name.as_str());
    Some(match unit {
        Unit::Module => pass,
        Unit::CallGraph => format!("cgscc({pass})"),
        Unit::Function => format!("function({pass})"),
        Unit::Loop if needs_memory_ssa => format!("function(loop-mssa({pass}))"),
        Unit::Loop => format!("function(loop({pass}))"),
    })
}

/// The flags for a processor, and perhaps one more feature. None if the tool lists none.
pub(super) fn processor(catalog: &Catalog, target: Target, purpose: Use, dice: &mut Dice) -> Vec<String> {
    let Some(listed) = catalog.processors(target) else { return Vec::new() };
    // The other 32-bit processors lack the instruction set, or the floating-point unit, that the triple promises.
    let suits_triple = |cpu: &&String| match target {
        Target::ArmV7 | Target::ThumbV7 => cpu.starts_with("cortex-a"),
        Target::X86_64 => !cpu.contains(['_', '8']) || cpu.starts_with("x86-64"),
        Target::AArch64 => true,
        Target::RiscV64 => !cpu.contains("rv32") && !cpu.contains("-e"),
    };
    let cpus: Vec<_> = listed.cpus.iter().filter(suits_triple).collect();
    let Some(cpu) = dice.pick_any(&cpus) else { return Vec::new() };
    let can_run = |feature: &&String| !NOT_RUN.iter().any(|word| feature.contains(word));
    let features: Vec<_> = listed.features.iter().filter(can_run).collect();
    let mut chosen: Vec<_> = dice
        .pick_any(&features)
        .filter(|_| dice.percent(50))
        .map(|it| format!("+{it}"))
        .into_iter()
        .collect();
    if purpose == Use::Code {
        let missing = match target {
            Target::AArch64 if !catalog.runs_sve => vec!["sve"],
            // Unicorn's 32-bit processor is older than these.
            Target::ArmV7 | Target::ThumbV7 => vec!["fullfp16", "bf16", "i8mm"],
            Target::X86_64 => Emulator::missing_x86_features(),
            _ => Vec::new(),
        };
        let known = missing.into_iter().filter(|feature| catalog.may_have_feature(target, feature));
        chosen.extend(known.map(|feature| format!("-{feature}")));
    }
    let features = (!chosen.is_empty()).then(|| format!("-mattr={}", chosen.join(",")));
    std::iter::once(format!("-mcpu={cpu}")).chain(features).collect()
}
