//! The thin link itself: decides, from the index alone, what becomes of each definition.

use irhound_ir::Linkage;
use irhound_ir::summary::{CombinedIndex, Guid, ModuleHash};
use rustc_hash::{FxHashMap, FxHashSet};

use super::table::{Candidate, Symbol, Table};
use super::{ThinOptions, selection};
use crate::link::LinkError;

/// What becomes of a definition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fate {
    /// Nothing that stays leads to it.
    Dead,
    /// Another module's definition prevails.
    Overridden,
    /// Only its own module uses it.
    Internalized,
    /// Other modules or the outside use it, so it must keep a symbol or get one.
    Exported,
    Unchanged,
}

#[derive(Clone, Debug, Default)]
pub(super) struct ModulePlan {
    pub path: String,
    /// Makes the names of its promoted symbols unique.
    pub suffix: u64,
    pub fates: FxHashMap<Guid, Fate>,
    pub read_only: FxHashSet<Guid>,
    /// Each with the position of its module, sorted.
    pub imports: Vec<(usize, Guid)>,
}

/// The decisions of a thin link. Modules are known by their positions in the index.
///
/// Each module is first [resolved](ThinLink::resolve), and then [imports](ThinLink::import) from the resolved others.
/// Either step can run for all modules at once.
#[derive(Clone, Debug)]
pub struct ThinLink {
    pub(super) modules: Vec<ModulePlan>,
}

impl ThinLink {
    /// Fails if two modules have an ordinary definition of one symbol.
    pub fn new(index: &CombinedIndex, options: &ThinOptions) -> Result<ThinLink, LinkError> {
        let table = Table::new(index, options)?;
        let mut plans = Vec::new();
        let mut shared = FxHashSet::default();
        let mut suffixes = FxHashSet::default();
        for (module, (path, summary)) in index.modules.iter().enumerate() {
            let own = summary.definitions.iter().map(|definition| Candidate { module, definition });
            let live: Vec<_> = own.filter(|copy| table.is_live(copy.symbol())).collect();
            let imports = selection::imports(&table, options, &live);
            let mentioned = live.iter().chain(&imports).flat_map(|&copy| table.mentions(copy));
            let needed = mentioned.map(|(symbol, _)| symbol).chain(imports.iter().map(|copy| copy.symbol()));
            shared.extend(
                needed.filter(|&symbol| table.prevailing(symbol).is_some_and(|it| it.module != module)),
            );

            let from_hash = |ModuleHash([high, low, ..])| u64::from(high) << 32 | u64::from(low);
            let mut suffix = summary.hash.map_or_else(|| Guid::of_name(&path.as_str().into()).0, from_hash);
            while !suffixes.insert(suffix) {
                suffix = suffix.wrapping_add(1);
            }
            let imports = imports.iter().map(|copy| (copy.module, copy.definition.guid)).collect();
            plans.push(ModulePlan { path: path.clone(), suffix, imports, ..ModulePlan::default() });
        }
        for (module, (plan, (_, summary))) in plans.iter_mut().zip(&index.modules).enumerate() {
            for definition in &summary.definitions {
                let copy = Candidate { module, definition };
                let fate = fate(&table, &shared, options, copy);
                plan.fates.insert(definition.guid, fate);
                if fate != Fate::Overridden && table.is_read_only(copy.symbol()) {
                    plan.read_only.insert(definition.guid);
                }
            }
        }
        Ok(ThinLink { modules: plans })
    }

    /// The definitions that a module imports, each with the position of the module that has it.
    pub fn imports(&self, module: usize) -> &[(usize, Guid)] {
        &self.modules[module].imports
    }
}

/// `shared` is what a module other than its own needs.
fn fate(table: &Table, shared: &FxHashSet<Symbol>, options: &ThinOptions, copy: Candidate) -> Fate {
    let symbol = copy.symbol();
    let linkage = copy.definition.linkage;
    if !table.is_live(symbol) {
        return Fate::Dead;
    }
    match table.prevailing(symbol) {
        // Summaries have no sizes, so the final link picks the largest.
        Some(winner) if winner.definition.linkage == Linkage::Common && linkage == Linkage::Common => {
            Fate::Unchanged
        }
        _ if linkage == Linkage::AvailableExternally => Fate::Unchanged,
        Some(winner) if winner.module != copy.module => Fate::Overridden,
        _ if shared.contains(&symbol) => Fate::Exported,
        _ if matches!(symbol, Symbol::Own(..)) => Fate::Unchanged,
        _ if table.is_root(symbol) => Fate::Exported,
        _ if options.exported_symbols.is_some() => Fate::Internalized,
        _ => Fate::Unchanged,
    }
}
