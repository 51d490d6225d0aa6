//! Chooses what a module imports: the small functions that it calls, what those call under a falling limit, and the
//! variables that any of them can only read.

use irhound_ir::Linkage;
use irhound_ir::summary::{Call, DefinitionKind, FunctionFlags, Hotness, SymbolFlags};
use rustc_hash::{FxHashMap, FxHashSet};

use super::ThinOptions;
use super::table::{Candidate, Symbol, Table};

struct Selection<'a, 'i> {
    table: &'a Table<'i>,
    options: &'a ThinOptions,
    /// What the module has a copy of that is as good as any other.
    at_hand: FxHashSet<Symbol>,
    /// For each import, the highest limit with which its own calls were looked at.
    chosen: FxHashMap<Symbol, f64>,
    pending: Vec<(Candidate<'i>, f64)>,
}

/// `own` are the module's live definitions.
pub(super) fn imports<'i>(
    table: &Table<'i>,
    options: &ThinOptions,
    own: &[Candidate<'i>],
) -> Vec<Candidate<'i>> {
    let pending = own.iter().map(|&copy| (copy, options.instruction_limit)).collect();
    let equal_copies = own.iter().filter(|copy| !copy.definition.linkage.is_interposable());
    let at_hand = equal_copies.map(|copy| copy.symbol()).collect();
    let mut selection = Selection { table, options, at_hand, chosen: FxHashMap::default(), pending };
    while let Some((user, limit)) = selection.pending.pop() {
        for reference in &user.definition.references {
            let symbol = table.symbol(user.module, reference.target);
            if let Some(variable) = selection.importable(symbol).filter(|_| table.is_read_only(symbol)) {
                selection.choose(variable, 0.0);
            }
        }
        if let DefinitionKind::Function { calls, .. } = &user.definition.kind {
            for call in calls {
                selection.consider_call(table.symbol(user.module, call.callee), call, limit);
            }
        }
    }
    let mut chosen: Vec<_> = selection.chosen.keys().filter_map(|&symbol| table.prevailing(symbol)).collect();
    chosen.sort_by_key(|copy| (copy.module, copy.definition.guid));
    chosen
}

impl<'i> Selection<'_, 'i> {
    /// The definition that runs, if the module may have a copy of it and has none yet.
    fn importable(&self, symbol: Symbol) -> Option<Candidate<'i>> {
        let copy = self.table.prevailing(symbol)?;
        let linkage = copy.definition.linkage;
        let is_refused = linkage.is_interposable()
            || linkage == Linkage::Appending
            || copy.definition.flags.contains(SymbolFlags::NOT_IMPORTABLE);
        (!is_refused && !self.at_hand.contains(&symbol)).then_some(copy)
    }

    fn consider_call(&mut self, symbol: Symbol, call: &Call, limit: f64) {
        let Some(callee) = self.importable(symbol) else { return };
        let DefinitionKind::Function { instructions, flags, .. } = callee.definition.kind else { return };
        let options = self.options;
        let (multiplier, evolution) = match call.hotness {
            Hotness::Unknown | Hotness::Ordinary => (1.0, options.evolution_factor),
            Hotness::Cold => (options.cold_multiplier, options.evolution_factor),
            Hotness::Hot => (options.hot_multiplier, options.hot_evolution_factor),
            Hotness::Critical => (options.critical_multiplier, options.evolution_factor),
        };
        let fits = instructions as f64 <= limit * multiplier || flags.contains(FunctionFlags::ALWAYS_INLINE);
        if fits && !flags.contains(FunctionFlags::NO_INLINE) {
            // A limit that could grow would go round a recursive cycle for ever.
            self.choose(callee, limit * evolution.min(1.0));
        }
    }

    fn choose(&mut self, copy: Candidate<'i>, limit: f64) {
        if self.chosen.get(&copy.symbol()).is_none_or(|&earlier| earlier < limit) {
            self.chosen.insert(copy.symbol(), limit);
            self.pending.push((copy, limit));
        }
    }
}
