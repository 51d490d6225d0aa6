//! Neighbours: a module with one thing changed. A rewrite that lacks a check goes wrong one step from a case on
//! which it is right.

mod calls;
mod constants;
mod constructs;
mod control;
mod convert;
mod copy;
mod derive;
mod editor;
mod families;
mod memory;
mod operations;
mod promises;
mod repair;
mod respell;
mod retype;
mod shape;
mod splice;
mod wrap;

use arbitrary::Unstructured;
use irhound_ir::{GlobalId, Module};

pub(crate) use self::constructs::Meaning;
use self::editor::Editor;
pub(crate) use self::editor::Means;
pub use self::families::relatives;
use crate::dialect::Dialect;
use crate::{Dice, Repertoire};

/// It gives `None` if it finds nothing to work on. What it leaves may be invalid, and is then dropped.
type Edit = fn(&mut Editor) -> Option<()>;

/// Most edits fit only some functions, so several are tried.
const MOST_TRIES: usize = 12;

/// Each with its weight.
const EDITS: &[(u32, Edit)] = &[
    (90, constants::change_one),
    (35, constants::change_all_uses),
    (15, constants::change_lane),
    (25, constants::make_variable),
    (12, constants::fix_variable),
    (6, constants::change_initializer),
    (70, promises::toggle_flag),
    (10, promises::set_flags_throughout),
    (22, promises::toggle_value_attribute),
    (10, promises::toggle_function_attribute),
    (16, promises::toggle_metadata),
    (10, promises::assume),
    (6, promises::change_global),
    (85, operations::change_operation),
    (45, operations::change_operand),
    (30, operations::swap_operands),
    (12, operations::bypass),
    (22, operations::add_use),
    (18, operations::add_twin),
    (14, operations::move_instruction),
    (6, operations::remove_effect),
    (45, derive::interpose),
    (40, derive::compute_operand),
    (25, derive::extend_result),
    (22, respell::respell),
    (50, retype::change_scalar_type),
    (28, retype::change_lanes),
    (22, memory::move_address),
    (14, memory::change_access),
    (14, memory::change_accessed_type),
    (30, memory::add_access),
    (8, memory::change_layout),
    (5, memory::pass_through_memory),
    (5, memory::change_origin),
    (8, memory::sink_slot),
    (14, control::swap_successors),
    (14, control::retarget_edge),
    (12, control::add_edge),
    (10, control::change_cases),
    (7, control::select_to_branch),
    (8, control::add_exit),
    (16, wrap::in_guard),
    (12, wrap::in_loop),
    (7, wrap::in_lanes),
    (6, calls::outline),
    (4, calls::forward),
    (4, calls::repeat_call),
    (22, splice::splice),
    (60, |editor| constructs::add(editor, Meaning::Free)),
];

/// Those that change which expression a function computes, and leave the rest alone.
const SHAPE_EDITS: &[(u32, Edit)] = &[
    (36, shape::grow_operand),
    (18, shape::pick_leaf),
    (18, operations::change_operation),
    (8, operations::change_operand),
    (4, operations::swap_operands),
    (4, constants::change_one),
    (4, constants::change_all_uses),
    (4, derive::interpose),
    (4, derive::compute_operand),
    (2, derive::extend_result),
    (2, retype::change_scalar_type),
    (20, retype::widen_truth),
];

/// What may change in a neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edits {
    /// Any one thing.
    Any,
    /// Only operations and operands, to meet the pattern of a rewrite that doesn't fire yet.
    Shape,
}

/// A valid module that is one small change from `seed`, or now and then a few, and that LLVM of this version can
/// read. The change is to a constant, type, promise, operation, access or branch, or wraps some code in a guard, loop
/// or call. 128 bytes are enough.
pub fn mutate(seed: &Module, llvm_version: u32, bytes: &mut Unstructured) -> Module {
    mutate_with(seed, None, llvm_version, Repertoire::Basic, Edits::Any, bytes)
}

/// Like [`mutate`], but code may be spliced in from `donor`, which must suit the version too.
pub fn mutate_with(
    seed: &Module,
    donor: Option<&Module>,
    llvm_version: u32,
    repertoire: Repertoire,
    edits: Edits,
    bytes: &mut Unstructured,
) -> Module {
    let means = Means { donor, dialect: Dialect(llvm_version), repertoire };
    let mut dice = Dice::new(bytes);
    let (edits, changes) = match edits {
        Edits::Any => (EDITS, dice.weighted(&[(12, 1), (5, 2), (2, 3), (1, 5)])),
        Edits::Shape => (SHAPE_EDITS, dice.weighted(&[(3, 1), (1, 2)])),
    };
    let mut latest: Option<Module> = None;
    for _ in 0..changes {
        dice.next_record();
        let current = latest.as_ref().unwrap_or(seed);
        let mut tries = (0..MOST_TRIES).map(|_| edited(dice.weighted(edits), current, means, &mut dice));
        if let Some(next) = tries.find_map(|outcome| outcome) {
            latest = Some(next);
        }
    }
    latest.unwrap_or_else(|| seed.clone())
}

/// The module with a construct that the generators have no statement for.
pub(crate) fn with_construct(
    module: &Module,
    means: Means,
    meaning: Meaning,
    dice: &mut Dice,
) -> Option<Module> {
    (0..MOST_TRIES).find_map(|_| edited(|editor| constructs::add(editor, meaning), module, means, dice))
}

fn edited(
    edit: impl Fn(&mut Editor) -> Option<()>,
    module: &Module,
    means: Means,
    dice: &mut Dice,
) -> Option<Module> {
    apply(edit, module, means, dice).filter(|module| module.verify().is_ok())
}

fn apply(
    edit: impl Fn(&mut Editor) -> Option<()>,
    module: &Module,
    means: Means,
    dice: &mut Dice,
) -> Option<Module> {
    let sizes: Vec<(u32, GlobalId)> =
        module.bodies().map(|(id, body)| (body.inst_count() as u32, id)).collect();
    if sizes.is_empty() {
        return None;
    }
    let function = dice.weighted(&sizes);
    let mut editor = Editor::open(module.clone(), function, means, dice)?;
    edit(&mut editor)?;
    if means.repertoire == Repertoire::Full {
        constructs::keep_constrained(&mut editor)?;
    }
    Some(editor.close())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Kind, Options, entropy, generate_from_seed};

    /// An edit that seldom fits or mostly breaks the module would go unnoticed, since others take its place.
    #[test]
    fn every_edit_makes_valid_changes() {
        let seeds: Vec<_> = (0..400)
            .map(|index| {
                let kind = if index % 8 == 0 { Kind::Program } else { Kind::Snippet };
                generate_from_seed(&Options::new(kind), 9, index).module
            })
            .collect();
        let mut failures = Vec::new();
        for (position, &(_, edit)) in EDITS.iter().chain(SHAPE_EDITS).enumerate() {
            let mut changed = 0;
            let mut errors = Vec::new();
            for (index, seed) in seeds.iter().enumerate() {
                let bytes = entropy(position as u64, index as u64, 16);
                let mut bytes = Unstructured::new(&bytes);
                let donor = &seeds[(index + 1) % seeds.len()];
                let means = Means { donor: Some(donor), dialect: Dialect(22), repertoire: Repertoire::Full };
                let Some(module) = apply(edit, seed, means, &mut Dice::new(&mut bytes)) else {
                    continue;
                };
                match module.verify() {
                    Ok(()) => changed += usize::from(module.to_string() != seed.to_string()),
                    Err(error) => errors.push(error.message),
                }
            }
            if changed < 10 || errors.len() * 10 > changed {
                failures.push(format!("edit {position}: {changed} changes, and {errors:?}"));
            }
        }
        assert!(failures.is_empty(), "{failures:#?}");
    }
}
