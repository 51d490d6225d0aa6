//! Cleaning up after an edit, and giving a finished case its canonical names.

use irhound_ir::{Block, Body, Inst, Intrinsic, Op, Value};
use rustc_hash::FxHashSet;

use crate::model::case::{Case, Trial};

/// Removes blocks that can't be reached. Dead instructions stay, because some bugs need them.
pub(super) fn tidy(case: &mut Case) {
    for body in case.module.globals_mut().filter_map(|(_, global)| global.body_mut()) {
        let mut reached = FxHashSet::from_iter([body.entry()]);
        let mut unvisited = vec![body.entry()];
        while let Some(block) = unvisited.pop() {
            unvisited.extend(body.successors(block).iter().filter(|&&next| reached.insert(next)));
        }
        let lost: Vec<_> = body.blocks().filter(|block| !reached.contains(block)).collect();
        for block in lost {
            body.erase_block(block);
        }
    }
}

/// Whether the block is only the continuation of the one that jumps to it.
pub(super) fn continues_predecessor(body: &Body, block: Block) -> bool {
    let mut sources = body.predecessors(block);
    let only = sources.next().filter(|&from| from != block && sources.next().is_none());
    only.and_then(|from| body.terminator(from)).is_some_and(|jump| body[jump].op == Op::Br)
}

/// Whether an instruction does nothing but give a result.
pub(super) fn is_pure(body: &Body, inst: Inst) -> bool {
    match &body[inst].op {
        Op::Intrinsic(intrinsic) => {
            matches!(intrinsic.effects(), irhound_ir::Effects::Pure | irhound_ir::Effects::Reads)
        }
        Op::Load(access) => access.is_plain(),
        op => {
            !op.is_terminator()
                && !op.is_call_like()
                && op.access().is_none()
                && !op.is_exception_pad()
                && !matches!(op, Op::Fence(_) | Op::VaArg)
        }
    }
}

/// Removes results that nothing needs and joins straight runs of blocks.
pub(super) fn sweep(case: &mut Case) {
    for body in case.module.globals_mut().filter_map(|(_, global)| global.body_mut()) {
        for block in body.blocks().collect::<Vec<_>>() {
            if continues_predecessor(body, block) {
                body.merge_into_predecessor(block);
            }
        }
        let mut unvisited: Vec<_> = body.all_insts().filter(|&inst| !is_pure(body, inst)).collect();
        let mut live: FxHashSet<_> = unvisited.iter().copied().collect();
        while let Some(inst) = unvisited.pop() {
            unvisited.extend(
                body[inst]
                    .operands
                    .iter()
                    .filter_map(|value| value.as_inst())
                    .filter(|&used| live.insert(used)),
            );
        }
        let dead: Vec<_> = body.all_insts().filter(|inst| !live.contains(inst)).collect();
        for inst in dead.into_iter().rev() {
            body.erase(inst);
        }
    }
}

/// The case with names that depend only on its structure.
pub(super) fn with_canonical_names(case: &Case) -> Case {
    let mut case = case.clone();
    let module = &mut case.module;
    // The printer declares intrinsics anew, without the attributes of the version that wrote them.
    let is_spare = |name: &str| Intrinsic::from_name(name).is_some();
    module.source_filename = None;
    let spare: Vec<_> =
        module.functions().map(|(id, _)| id).filter(|&id| is_spare(module[id].name())).collect();
    for id in spare {
        module.remove(id);
    }

    let entry = match &case.trial {
        Trial::Entry(name, _) => module.lookup(name),
        _ => None,
    };
    let own: Vec<_> = module
        .globals()
        .filter(|(_, global)| !global.is_declaration() && !global.name().starts_with("llvm."))
        .map(|(id, _)| id)
        .collect();
    for &id in &own {
        module.rename(id, "");
    }
    let mut functions = 1..;
    let mut variables = 1..;
    for &id in &own {
        let name = match module[id].body_mut() {
            Some(body) => {
                name_locals(body);
                if entry.is_none_or(|entry| entry == id) && module.lookup("f").is_none() {
                    "f".to_owned()
                } else {
                    format!("f{}", functions.next().unwrap_or(0))
                }
            }
            None => format!("g{}", variables.next().unwrap_or(0)),
        };
        module.rename(id, name);
    }
    if let (Trial::Entry(name, _), Some(id)) = (&mut case.trial, entry) {
        *name = module[id].name().clone();
    }
    case
}

fn name_locals(body: &mut Body) {
    for (arg, index) in body.args().zip(0..) {
        body.set_name(
            arg,
            ["x", "y", "z", "w"].get(index).map_or_else(|| format!("a{index}"), |&name| name.to_owned()),
        );
    }
    for (block, index) in body.blocks().collect::<Vec<_>>().into_iter().zip(0..) {
        body.set_block_name(block, if index == 0 { "entry".to_owned() } else { format!("b{index}") });
    }
    let results: Vec<_> =
        body.all_insts().map(Value::from).filter(|&value| body.ty(value) != irhound_ir::Type::Void).collect();
    for (value, index) in results.into_iter().zip(1..) {
        body.set_name(value, format!("v{index}"));
    }
}
