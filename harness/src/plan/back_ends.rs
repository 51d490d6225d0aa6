//! The machines, features and selectors that a hunt tries on `llc`.

use irhound_ir::{FloatKind, InstData, Module, Type};
use irhound_oracle::Emulator;
use irhound_stress::Dice;

use super::listed;
use super::llvm::tuning;
use crate::model::machines::runs_code;
use crate::model::recipe::{Recipe, flag_name};
use crate::model::selector::Selector;
use crate::model::target::Target;
use crate::model::tuning::Tuned;
use crate::subject::catalog::Catalog;
use crate::subject::tool::Tool;

/// Each target's share of a hunt that names none.
const SHARES: [(u32, Target); 5] = [
    (6, Target::X86_64),
    (5, Target::AArch64),
    (4, Target::RiscV64),
    (2, Target::ArmV7),
    (2, Target::ThumbV7),
];

/// How often in a hundred times an ARM case is for one of these, each a triple with its flags.
const PERCENT_ARM_VARIANTS: u32 = 25;
#[rustfmt::skip]
const ARM_VARIANTS: [(Target, &str, &[&str]); 8] = [
    (Target::ArmV7, "armv7a-unknown-linux-gnueabi", &["-mattr=+neon"]),
    (Target::ArmV7, "armv7a-unknown-linux-gnueabi", &["-mattr=+soft-float"]),
    (Target::ArmV7, "armv5te-unknown-linux-gnueabi", &[]),
    (Target::ThumbV7, "thumbv6m-unknown-none-eabi", &["-mcpu=cortex-m0"]),
    (Target::ThumbV7, "thumbv7m-unknown-none-eabi", &["-mcpu=cortex-m3"]),
    (Target::ThumbV7, "thumbv7em-unknown-none-eabihf", &["-mcpu=cortex-m4"]),
    (Target::ThumbV7, "thumbv7em-unknown-none-eabihf", &["-mcpu=cortex-m7"]),
    (Target::ThumbV7, "thumbv8m.main-unknown-none-eabihf", &["-mcpu=cortex-m33"]),
];

/// Each with its weight, and the feature that shows whether the executor has it.
#[rustfmt::skip]
const X86_PROCESSORS: [(u32, &str, &str); 10] = [
    (4, "", ""),
    (1, "-mattr=+ssse3", ""),
    (2, "-mcpu=nehalem", ""),
    (2, "-mattr=+avx,+f16c", ""),
    (1, "-mattr=+bmi,+bmi2,+lzcnt,+popcnt", ""),
    (5, "-mcpu=haswell", ""),
    (1, "-mattr=+avx512f", "avx512f"),
    (2, "-mattr=+avx512vl,+avx512bw,+avx512dq", "avx512bw"),
    (2, "-mcpu=skylake-avx512", "avx512bw"),
    (2, "-mcpu=icelake-server", "avx512vbmi2"),
];

/// The extensions that QEMU has from 7.2 on, and some tunings, each with its chance in percent.
#[rustfmt::skip]
const RISCV_FEATURES: [(u32, &str); 13] = [
    (92, "m"), (85, "a"), (50, "c"), (45, "zba"), (45, "zbb"), (45, "zbs"), (10, "zbc"), (15, "zbkb"), (10, "relax"),
    (10, "short-forward-branch-opt"), (10, "short-forward-branch-ialu"), (15, "unaligned-scalar-mem"), (10, "unaligned-vector-mem"),
];

fn owned(flags: &[&str]) -> Vec<String> {
    flags.iter().filter(|flag| !flag.is_empty()).map(|&flag| flag.to_owned()).collect()
}

pub(super) fn any_target(catalog: &Catalog, dice: &mut Dice) -> Target {
    let shares: Vec<_> = SHARES.into_iter().filter(|(_, target)| catalog.served.contains(target)).collect();
    if shares.is_empty() { Target::AArch64 } else { dice.weighted(&shares) }
}

/// Whether the triple allows NEON and the Cortex-A processors.
fn is_application_profile(triple: &str) -> bool {
    let architecture = triple.split('-').next().unwrap_or_default();
    let version = architecture.trim_start_matches("arm").trim_start_matches("thumb");
    matches!(version, "v7" | "v7a" | "v7l" | "v7ve" | "v8")
        || version.starts_with("v8") && version.ends_with('a')
}

fn aarch64_features(catalog: &Catalog, dice: &mut Dice) -> Vec<String> {
    if !catalog.runs_sve || dice.percent(70) {
        return owned(&[dice.pick(&[
            "",
            "",
            "-mattr=+fullfp16,+dotprod",
            "-mcpu=cortex-a55",
            "-mcpu=apple-m1",
        ])]);
    }
    let mut flags = owned(&[dice.pick(&["-mattr=+sve", "-mattr=+sve2"])]);
    // Only then are vectors of a fixed length put in SVE's registers.
    if dice.percent(50) {
        let bits = dice.pick(&[256, 256, 512, 1024]);
        flags.push(format!("-aarch64-sve-vector-bits-min={bits}"));
        flags.extend(dice.percent(30).then(|| format!("-aarch64-sve-vector-bits-max={bits}")));
    }
    flags
}

fn riscv_features(tool: &Tool, catalog: &Catalog, dice: &mut Dice) -> Vec<String> {
    let mut features: Vec<_> =
        RISCV_FEATURES.iter().filter(|(percent, _)| dice.percent(*percent)).map(|(_, name)| *name).collect();
    let (floats, convention): (&[_], _) = dice.weighted(&[
        (46, (&["f", "d"][..], "lp64d")),
        (1, (&["f", "d"], "lp64")),
        (1, (&["f"], "lp64f")),
        (2, (&[], "lp64")),
    ]);
    features.extend(floats);
    let mut flags = vec![format!("-target-abi={convention}")];
    let has_halves = !floats.is_empty() && dice.percent(25);
    features.extend(has_halves.then_some("zfh"));
    if floats.contains(&"d") && dice.percent(60) {
        let (bits, length) = dice.weighted(&[
            (5, (128, "zvl128b")),
            (2, (256, "zvl256b")),
            (1, (512, "zvl512b")),
            (1, (1024, "zvl1024b")),
        ]);
        features.extend(["v", length]);
        features.extend(has_halves.then_some("zvfh"));
        // Until then, vectors of a fixed length are scalarized unless this is given.
        flags.extend((tool.version < 16).then(|| format!("-riscv-v-vector-bits-min={bits}")));
        flags.extend(dice.percent(25).then(|| format!("-riscv-v-vector-bits-max={bits}")));
    }
    features.retain(|feature| catalog.may_have_feature(Target::RiscV64, feature));
    let features: Vec<_> = features.iter().map(|feature| format!("+{feature}")).collect();
    flags.extend((!features.is_empty()).then(|| format!("-mattr={}", features.join(","))));
    flags
}

fn features(tool: &Tool, catalog: &Catalog, target: Target, triple: &str, dice: &mut Dice) -> Vec<String> {
    let is_arm = matches!(target, Target::ArmV7 | Target::ThumbV7);
    if tool.sets("-mcpu") || tool.sets("-mattr") || is_arm && !is_application_profile(triple) {
        return Vec::new();
    }
    let listed = listed::processor(catalog, target, listed::Use::Code, dice);
    match target {
        Target::RiscV64 => riscv_features(tool, catalog, dice),
        _ if !listed.is_empty() && dice.percent(25) => listed,
        Target::AArch64 => aarch64_features(catalog, dice),
        Target::ArmV7 | Target::ThumbV7 => owned(&[dice.pick(&[
            "-mattr=+neon",
            "-mattr=+neon",
            "-mcpu=cortex-a15",
            "-mcpu=cortex-a9",
            "-mattr=+vfp3,-neon",
        ])]),
        Target::X86_64 => {
            let missing = Emulator::missing_x86_features();
            let usable = X86_PROCESSORS.iter().filter(|(_, _, needed)| !missing.contains(needed));
            owned(&[dice.weighted(&usable.map(|&(weight, flag, _)| (weight, flag)).collect::<Vec<_>>())])
        }
    }
}

fn selector(tool: &Tool, target: Option<Target>, dice: &mut Dice) -> Vec<String> {
    // The weights of FastISel, and of GlobalISel without and with optimization.
    let [fast, global, optimizing] = match target {
        Some(Target::AArch64) => [3, 4, 9],
        Some(Target::X86_64) => [4, 1, 2],
        Some(Target::ArmV7 | Target::ThumbV7) => [3, 0, 1],
        Some(Target::RiscV64) if tool.version >= 18 => [0, 2, 4],
        Some(Target::RiscV64) => [0, 0, 0],
        None => [2, 0, 0],
    };
    let selectors: [(u32, &[&str]); 7] = [
        (10, &["-O2"]),
        (2, &["-O1"]),
        (4, &["-O3"]),
        (2, &["-O0", "-global-isel=0", "-fast-isel=0"]),
        (fast, &["-O0", "-global-isel=0", "-fast-isel"]),
        // GlobalISel hands what it can't select to SelectionDAG, instead of failing the batch.
        (global, &["-O0", "-global-isel", "-global-isel-abort=0"]),
        (optimizing, &["-O2", "-global-isel", "-global-isel-abort=0"]),
    ];
    owned(dice.weighted(&selectors))
}

/// Flags for `llc`, the triple first. That is the command's own if it has one, and otherwise one for `target`.
pub(super) fn flags(
    tool: &Tool,
    catalog: &Catalog,
    target: Option<Target>,
    stated: Option<&str>,
    dice: &mut Dice,
) -> Vec<String> {
    let mut triple = stated.or(target.map(Target::triple)).unwrap_or_default();
    let mut flags = selector(tool, target, dice);
    let variants: Vec<_> = ARM_VARIANTS.into_iter().filter(|(own, ..)| Some(*own) == target).collect();
    let may_vary = stated.is_none() && !tool.sets("-mcpu") && !tool.sets("-mattr");
    if let Some((_, own, features)) =
        dice.pick_any(&variants).filter(|_| may_vary && dice.percent(PERCENT_ARM_VARIANTS))
    {
        triple = own;
        flags.extend(owned(features));
    } else if let Some(target) = target {
        flags.extend(features(tool, catalog, target, triple, dice));
    }
    let is_global = Selector::of(&[&tool.words[1..], &flags].concat(), triple) == Selector::Global;
    let chance = |tuned, percent| match tuned {
        Tuned::GlobalIsel if is_global => percent,
        Tuned::BackEnd(starts) if starts.iter().any(|start| triple.starts_with(start)) => percent,
        _ => 0,
    };
    flags.extend(tuning(catalog, chance, dice));
    let is_unoptimized = flags.iter().any(|flag| flag == "-O0");
    // Without optimization, LLVM has only one register allocator.
    flags.retain(|flag| !(is_unoptimized && flag_name(flag) == "regalloc"));
    let has_code_model = flags.iter().any(|flag| flag_name(flag) == "code-model");
    if dice.percent(15) && (!has_code_model || target == Some(Target::X86_64)) {
        flags.push("-relocation-model=pic".to_owned());
    }
    if !runs_code(triple) {
        // Only ELF has every code model.
        flags.retain(|flag| flag_name(flag) != "code-model");
        flags.extend(dice.percent(50).then(|| "-verify-machineinstrs".to_owned()));
    }
    flags.retain(|flag| !tool.sets(flag));
    flags.insert(0, format!("-mtriple={triple}"));
    flags
}

fn mentions_type(module: &Module, is_meant: &impl Fn(Type) -> bool) -> bool {
    let in_signature = |function: &irhound_ir::Function| {
        function.signature.params.iter().chain([&function.signature.ret]).any(|ty| ty.any_leaf(is_meant))
    };
    let in_code = |body: &irhound_ir::Body| {
        let mut types = body
            .all_insts()
            .flat_map(|inst| body[inst].operands.iter().map(|&value| body.ty(value)).chain([body[inst].ty]));
        types.any(|ty| ty.any_leaf(is_meant))
    };
    module.functions().any(|(_, function)| in_signature(function))
        || module.bodies().any(|(_, body)| in_code(body))
}

fn needs_statepoints(module: &Module) -> bool {
    let has_state = |data: &InstData| data.bundles().any(|(tag, _)| tag == "deopt");
    module.bodies().any(|(_, body)| body.all_insts().any(|inst| has_state(&body[inst])))
}

/// Whether the machine of a recipe has the types and intrinsics of a module. A back end may crash on others, and
/// that is no bug.
pub(super) fn has_what_it_needs(tool: &Tool, recipe: &Recipe, module: &Module) -> bool {
    let Some(flags) = &recipe.llc_flags else { return true };
    let has_feature = |names: &[&str]| {
        let mut features = tool.words.iter().chain(flags).flat_map(|word| word.split(['=', ',']));
        features.any(|feature| names.contains(&feature))
    };
    let target = Target::from_triple(&module.triple);
    let (intrinsics, has_scalable_vectors) = match target {
        Some(Target::X86_64) => ("llvm.x86.", false),
        Some(Target::AArch64) => ("llvm.aarch64.", has_feature(&["+sve", "+sve2"])),
        Some(Target::RiscV64) => ("llvm.riscv.", has_feature(&["+v"])),
        Some(Target::ArmV7 | Target::ThumbV7)
            if is_application_profile(&module.triple) && !has_feature(&["+soft-float", "-neon"]) =>
        {
            ("llvm.arm.", false)
        }
        _ => ("", false),
    };
    let is_foreign = |name: &str| {
        ["llvm.x86.", "llvm.aarch64.", "llvm.riscv.", "llvm.arm."]
            .iter()
            .any(|&start| start != intrinsics && name.starts_with(start))
    };
    let has_bfloat = match target {
        Some(Target::X86_64) => tool.version >= 15,
        Some(Target::RiscV64) => tool.version >= 17,
        _ => true,
    };
    let is_missing = |ty: Type| {
        ty.is_scalable() && !has_scalable_vectors
            || ty.scalar() == Type::Float(FloatKind::BFloat) && !has_bfloat
            || ty.scalar() == Type::Float(FloatKind::X86Fp80) && target != Some(Target::X86_64)
    };
    let has_statepoints = !matches!(target, Some(Target::ArmV7 | Target::ThumbV7));
    !module.globals().any(|(_, global)| is_foreign(global.name()))
        && !mentions_type(module, &is_missing)
        && (has_statepoints || !needs_statepoints(module))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deopt_bundle_is_not_sent_to_a_machine_without_statepoints() {
        let llc = Tool::find("llc-22", bytesize::ByteSize::gib(2)).unwrap();
        let recipe = Recipe { llc_flags: Some(Vec::new()), ..Recipe::default() };
        for (target, is_sent) in [(Target::ArmV7, false), (Target::AArch64, true)] {
            let text = format!(
                r#"target triple = "{}"
                declare void @g()
                define void @f() {{
                  call void @g() [ "deopt"(i32 0) ]
                  ret void
                }}"#,
                target.triple()
            );
            assert_eq!(has_what_it_needs(&llc, &recipe, &irhound_ir::parse(text).unwrap()), is_sent);
        }
    }
}
