//! Passes with planted bugs, which prove that irhound finds them. They use only its public API.

mod breakdowns;
mod control;
mod debug_info;
mod instrumentation;
mod linkage;
mod machine;
mod memory;
mod peepholes;
mod profiles;
mod use_lists;

use irhound::Harness;
use irhound::compiler::analysis::Preserved;
use irhound::compiler::pipeline::Pass;
use irhound::ir::{Body, Inst};

/// Asked before any change.
type Gate<'a> = &'a mut dyn FnMut() -> bool;
/// Rewrites one instruction if it matches.
type Rewrite = fn(&mut Body, Inst, Gate) -> Option<()>;

const REWRITES: [(&str, Rewrite); 14] = [
    ("kept-nsw", peepholes::kept_nsw),
    ("lost-sign-of-zero", peepholes::lost_sign_of_zero),
    ("select-to-and", peepholes::select_to_and),
    ("division-to-shift", peepholes::division_to_shift),
    ("dropped-freeze", peepholes::dropped_freeze),
    ("flag-blind-cse", peepholes::flag_blind_cse),
    ("narrowed-compare", peepholes::narrowed_compare),
    ("forgotten-nan", peepholes::forgotten_nan),
    ("speculated-division", control::speculated_division),
    ("swapped-phi", control::swapped_phi),
    ("wrong-loop-bound", control::wrong_loop_bound),
    ("store-across-alias", memory::store_across_alias),
    ("stale-load", memory::stale_load),
    ("overlapping-copy", memory::overlapping_copy),
];

/// They are right unless an exercise gives a case exact weights, or shuffles its use lists.
const EXERCISED_REWRITES: [(&str, Rewrite); 3] = [
    ("unswapped-weights", profiles::unswapped_weights),
    ("first-listed-store", use_lists::first_listed_store),
    ("sunk-to-first-listed", use_lists::sunk_to_first_listed),
];
const UNSAMPLED_IS_DEAD: &str = "unsampled-is-dead";

fn pass(name: &'static str, rewrite: Rewrite) -> Pass {
    Pass::function(name, move |cx| {
        let mut changed = false;
        for inst in cx.body.all_insts().collect::<Vec<_>>() {
            changed |=
                cx.body.has_inst(inst) && rewrite(cx.body, inst, &mut || cx.gate.allows(name)).is_some();
        }
        Preserved::NONE.if_changed(changed)
    })
}

/// The names of the IR passes that miscompile.
pub fn miscompiling_passes() -> impl Iterator<Item = &'static str> {
    REWRITES.iter().map(|(name, _)| *name)
}

/// The names of the passes that damage AArch64 code.
pub fn machine_faults() -> impl Iterator<Item = &'static str> {
    machine::FAULTS.iter().map(|(name, _)| *name)
}

/// irhound with the fault that the environment variable `FAULT` names.
///
/// # Panics
/// If there is no such fault.
pub fn harness() -> Harness {
    let wanted = std::env::var("FAULT").unwrap_or_default();
    if let Some(&(name, patch)) = machine::FAULTS.iter().find(|(name, _)| *name == wanted) {
        return Harness::new().with_object_pass(name, move |object| machine::patch_code(object, patch));
    }
    if let Some(&(name, mistake)) = linkage::MISTAKES.iter().find(|(name, _)| *name == wanted) {
        return Harness::new().with_pass(linkage::pass(name, mistake));
    }
    if let Some(&(_, pass, mistake)) = instrumentation::MISTAKES.iter().find(|(name, ..)| *name == wanted) {
        return Harness::new().with_pass(instrumentation::pass(pass, mistake));
    }
    if wanted == UNSAMPLED_IS_DEAD {
        return Harness::new().with_pass(profiles::unsampled_is_dead(UNSAMPLED_IS_DEAD));
    }
    if wanted == debug_info::COMMUTED_FOR_DEBUGGER {
        let damage = |object: &mut Vec<u8>| debug_info::commuted_for_debugger(object);
        return Harness::new().with_object_pass(debug_info::COMMUTED_FOR_DEBUGGER, damage);
    }
    let passes =
        REWRITES.iter().chain(&breakdowns::REWRITES).chain(&debug_info::REWRITES).chain(&EXERCISED_REWRITES);
    match passes.clone().find(|(name, _)| *name == wanted) {
        Some(&(name, rewrite)) => Harness::new().with_pass(pass(name, rewrite)),
        None => panic!(
            "set FAULT to one of {:?}",
            passes
                .map(|(name, _)| *name)
                .chain(machine_faults())
                .chain([debug_info::COMMUTED_FOR_DEBUGGER, UNSAMPLED_IS_DEAD])
                .chain(linkage::MISTAKES.map(|(name, _)| name))
                .chain(instrumentation::MISTAKES.map(|(name, ..)| name))
                .collect::<Vec<_>>()
        ),
    }
}
