//! Cutting a module in two halves that link back together.

use irhound_ir::{Constant, Global, GlobalId, GlobalKind, Linkage, Module, Visibility};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::pipeline::{Registry, RunOptions};

/// Which definitions [`extract`] keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Half {
    /// The chosen ones.
    Chosen,
    /// All others, and the module's own assembly.
    Rest,
}

/// Keeps one half of the definitions, and declares what it needs of the other.
///
/// An alias goes with its target, and the address of a block with its function, whichever of them is chosen.
/// Local symbols that the other half uses become hidden ones.
pub fn extract(module: &mut Module, chosen: &[GlobalId], half: Half) {
    let chosen = with_inseparable(module, chosen);
    let is_chosen = |id| chosen.contains(&id);
    let mut shared = FxHashSet::default();
    let mut comdat_sides = FxHashMap::<_, [bool; 2]>::default();
    for (id, global) in module.globals() {
        global.for_each_reference(&mut |used| {
            shared.extend((is_chosen(used) != is_chosen(id)).then_some(used))
        });
        if let Some(comdat) = &global.comdat {
            comdat_sides.entry(comdat.clone()).or_default()[usize::from(is_chosen(id))] = true;
        }
    }
    let mut deleted = Vec::new();
    for id in module.globals().map(|(id, _)| id).collect::<Vec<_>>() {
        let global = &mut module[id];
        // A linker would take the two parts of a comdat for copies, and drop one.
        global.comdat.take_if(|comdat| comdat_sides[comdat] == [true; 2]);
        if is_chosen(id) || shared.contains(&id) {
            expose(global);
            if global.name().is_empty() {
                module.rename(id, "__unnamed");
            }
        }
        deleted.extend((is_chosen(id) != (half == Half::Chosen)).then_some(id));
    }
    module.make_declarations(&deleted);
    if half == Half::Chosen {
        module.asm.clear();
    }
    // The rest keeps even what nothing uses, as the user didn't ask to delete that.
    let cleanup = Registry::builtin()
        .parse("strip-dead-prototypes,strip-dead-debug-info")
        .expect("these passes are built in");
    cleanup.run(module, &RunOptions::default()).expect("nothing is checked");
    let used: FxHashSet<_> = module.globals().filter_map(|(_, global)| global.comdat.clone()).collect();
    module.comdats.retain(|(name, _)| used.contains(name));
}

/// Makes sure that a definition is emitted, and that another module can name it.
fn expose(global: &mut Global) {
    global.linkage = match global.linkage {
        Linkage::Private | Linkage::Internal => {
            global.visibility = Visibility::Hidden;
            Linkage::External
        }
        Linkage::LinkOnce => Linkage::Weak,
        Linkage::LinkOnceOdr => Linkage::WeakOdr,
        other => other,
    };
}

/// Adds the globals that a chosen one is tied to by more than a symbol.
fn with_inseparable(module: &Module, chosen: &[GlobalId]) -> FxHashSet<GlobalId> {
    let mut ties = FxHashMap::<_, Vec<_>>::default();
    for (id, global) in module.globals() {
        let mut tie = |other| {
            ties.entry(id).or_default().push(other);
            ties.entry(other).or_default().push(id);
        };
        if let GlobalKind::Alias(alias) = &global.kind {
            alias.target.for_each_global(&mut tie);
        }
        global.for_each_constant(&mut |constant| {
            constant.rewrite(&mut |part| {
                if let Constant::BlockAddress(function, _) = part {
                    tie(*function);
                }
                None
            });
        });
    }
    let mut all = FxHashSet::default();
    let mut pending = chosen.to_vec();
    while let Some(id) = pending.pop() {
        if all.insert(id) {
            pending.extend(ties.remove(&id).unwrap_or_default());
        }
    }
    all
}
