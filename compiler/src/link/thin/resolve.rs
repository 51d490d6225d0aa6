//! Carries out in one module what the thin link has decided of its definitions.

use irhound_ir::summary::Guid;
use irhound_ir::{Global, GlobalId, GlobalKind, Linkage, Module, Visibility};
use rustc_hash::{FxHashMap, FxHashSet};

use super::ThinLink;
use super::plan::Fate;
use crate::link::losers::discard;
use crate::link::{listed_in, make_local};

/// A module whose symbols have their final names and linkages, so that others can import from it.
#[derive(Clone, Debug)]
pub struct Resolved {
    pub(super) module: Module,
    /// By the GUIDs that they had before.
    pub(super) globals: FxHashMap<Guid, GlobalId>,
}

impl ThinLink {
    /// Promotes the local symbols that other modules need, hides those that none does, and drops what is dead or
    /// overridden. `module` must be the one that the index has at this position.
    pub fn resolve(&self, position: usize, mut module: Module) -> Resolved {
        let plan = &self.modules[position];
        let guids: Vec<_> = module.globals().map(|(id, _)| (module.guid(id), id)).collect();
        let used = listed_in(&module, &["llvm.used"]);
        let aliased = aliased_globals(&module);
        let mut losers = FxHashSet::default();
        let mut dead = FxHashSet::default();
        let mut broken_comdats = FxHashSet::default();
        for &(guid, id) in &guids {
            let global = &mut module[id];
            let Some(&fate) = plan.fates.get(&guid).filter(|_| !global.is_declaration()) else { continue };
            if plan.read_only.contains(&guid) {
                make_constant(global);
            }
            let is_set_outside = global.as_variable().is_some_and(|variable| variable.externally_initialized);
            let comdat = global.comdat.clone();
            match fate {
                Fate::Unchanged => continue,
                Fate::Dead => {
                    make_local(global);
                    dead.insert(id);
                }
                Fate::Overridden if is_equal_to_winner(global) && !aliased.contains(&id) => {
                    global.linkage = Linkage::AvailableExternally;
                }
                Fate::Overridden => _ = losers.insert(id),
                Fate::Internalized if !used.contains(&id) && !is_set_outside => make_local(global),
                Fate::Exported if global.linkage.is_local() => promote(&mut module, id, plan.suffix),
                Fate::Exported | Fate::Internalized => {
                    keep_if_unused(global);
                    continue;
                }
            }
            broken_comdats.extend(comdat);
        }
        // The final link keeps or drops a comdat as a whole, which would undo what was decided for its members.
        module.comdats.retain(|(name, _)| !broken_comdats.contains(name));
        for (_, global) in module.globals_mut() {
            global.comdat.take_if(|name| broken_comdats.contains(name));
        }
        discard(&mut module, &losers);
        drop_dead(&mut module, &dead);
        Resolved { module, globals: guids.into_iter().collect() }
    }
}

fn aliased_globals(module: &Module) -> FxHashSet<GlobalId> {
    let mut aliased = FxHashSet::default();
    for (_, alias) in module.globals().filter(|(_, global)| matches!(global.kind, GlobalKind::Alias(_))) {
        alias.for_each_reference(&mut |target| _ = aliased.insert(target));
    }
    aliased
}

/// A named section is writable or not as a whole.
fn make_constant(global: &mut Global) {
    let has_section = global.section.is_some();
    if let Some(variable) = global.as_variable_mut().filter(|it| !has_section && !it.externally_initialized) {
        variable.constant = true;
    }
}

/// Whether an overridden definition may stay, to be inlined or folded.
fn is_equal_to_winner(global: &Global) -> bool {
    let is_copyable = match global.body() {
        Some(body) => !body.blocks().any(|block| body.is_address_taken(block)),
        None => global.as_variable().is_some_and(|variable| variable.constant),
    };
    is_copyable && matches!(global.linkage, Linkage::LinkOnceOdr | Linkage::WeakOdr)
}

fn promote(module: &mut Module, id: GlobalId, suffix: u64) {
    module.rename(id, format!("{}.llvm.{suffix}", module[id].name()));
    module[id].linkage = Linkage::External;
    module[id].visibility = Visibility::Hidden;
}

fn keep_if_unused(global: &mut Global) {
    match global.linkage {
        Linkage::LinkOnce => global.linkage = Linkage::Weak,
        Linkage::LinkOnceOdr => global.linkage = Linkage::WeakOdr,
        _ => {}
    }
}

/// Summaries leave out some mentions, such as the middle of a chain of aliases. What those lead to stays.
fn drop_dead(module: &mut Module, dead: &FxHashSet<GlobalId>) {
    let staying = module.globals().filter(|(id, global)| !dead.contains(id) && !global.is_declaration());
    let reached: FxHashSet<_> = module.reachable_from(staying.map(|(id, _)| id)).into_iter().collect();
    let unreached: Vec<_> = module.globals().map(|(id, _)| id).filter(|id| !reached.contains(id)).collect();
    for id in unreached {
        module.remove(id);
    }
}
