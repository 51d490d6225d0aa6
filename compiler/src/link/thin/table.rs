//! The symbols of a thin link: who defines each, which definition prevails, and which are live.

use std::cmp::Reverse;

use irhound_ir::Linkage;
use irhound_ir::summary::{
    CombinedIndex, Definition, DefinitionKind, Guid, ReferenceAccess, SymbolFlags, VariableFlags,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::ThinOptions;
use crate::link::LinkError;
use crate::link::symbols::{Claim, claim_of_definition};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Symbol {
    /// A local symbol or an `appending` array of this module. Modules from equally named files may have equal GUIDs.
    Own(usize, Guid),
    Shared(Guid),
}

/// A definition, and the position of its module.
#[derive(Clone, Copy)]
pub(super) struct Candidate<'i> {
    pub module: usize,
    pub definition: &'i Definition,
}

impl Candidate<'_> {
    pub fn symbol(self) -> Symbol {
        let Definition { guid, linkage, .. } = *self.definition;
        if linkage.is_local() || linkage == Linkage::Appending {
            Symbol::Own(self.module, guid)
        } else {
            Symbol::Shared(guid)
        }
    }

    fn claim(self) -> Claim {
        claim_of_definition(self.definition.linkage)
    }
}

pub(super) struct Table<'i> {
    /// The strongest first, and of equals the earliest.
    copies: FxHashMap<Symbol, Vec<Candidate<'i>>>,
    /// What is used from outside, or in a way that summaries don't show.
    roots: FxHashSet<Symbol>,
    live: FxHashSet<Symbol>,
    /// What live code may do more to than read it.
    exposed: FxHashSet<Symbol>,
}

impl<'i> Table<'i> {
    pub fn new(index: &'i CombinedIndex, options: &ThinOptions) -> Result<Table<'i>, LinkError> {
        let exported: Option<FxHashSet<_>> =
            options.exported_symbols.as_ref().map(|names| names.iter().map(Guid::of_name).collect());
        let mut copies = FxHashMap::<_, Vec<Candidate>>::default();
        let mut roots = FxHashSet::default();
        for (module, (path, summary)) in index.modules.iter().enumerate() {
            for definition in &summary.definitions {
                let copy = Candidate { module, definition };
                let rivals = copies.entry(copy.symbol()).or_default();
                if copy.claim() == Claim::Strong
                    && let Some(rival) = rivals.iter().find(|rival| rival.claim() == Claim::Strong)
                {
                    let name = summary.names.get(&definition.guid).map(|name| format!("@{name}"));
                    let name =
                        name.unwrap_or_else(|| format!("the symbol with the GUID {}", definition.guid.0));
                    let problem = format!("{name} is already defined in {}", index.modules[rival.module].0);
                    return Err(LinkError { input: path.clone(), problem });
                }
                rivals.push(copy);
                let is_public = match &exported {
                    Some(exported) => exported.contains(&definition.guid),
                    None => !definition.linkage.is_discardable(),
                };
                if is_public
                    || definition.flags.contains(SymbolFlags::LIVE)
                    || definition.linkage == Linkage::Appending
                {
                    roots.insert(copy.symbol());
                }
            }
        }
        for rivals in copies.values_mut() {
            rivals.sort_by_key(|copy| Reverse(copy.claim()));
        }
        let mut table = Table { copies, live: roots.clone(), exposed: roots.clone(), roots };
        table.mark_live();
        Ok(table)
    }

    /// A definition that doesn't prevail counts too, because its module may inline it or have an alias of it.
    fn mark_live(&mut self) {
        let mut pending: Vec<_> = self.roots.iter().copied().collect();
        while let Some(symbol) = pending.pop() {
            let mentions: Vec<_> =
                self.copies_of(symbol).iter().flat_map(|&copy| self.mentions(copy)).collect();
            for (target, access) in mentions {
                if access != ReferenceAccess::ReadOnly {
                    self.exposed.insert(target);
                }
                if self.live.insert(target) {
                    pending.push(target);
                }
            }
        }
    }

    /// What a module means by a GUID.
    pub fn symbol(&self, module: usize, guid: Guid) -> Symbol {
        let own = Symbol::Own(module, guid);
        if self.copies.contains_key(&own) { own } else { Symbol::Shared(guid) }
    }

    /// All that a definition calls, refers to or stands for.
    pub fn mentions(&self, copy: Candidate<'i>) -> Vec<(Symbol, ReferenceAccess)> {
        let others = match &copy.definition.kind {
            DefinitionKind::Function { calls, .. } => calls.iter().map(|call| call.callee).collect(),
            DefinitionKind::Alias(aliasee) => vec![*aliasee],
            DefinitionKind::Variable(_) => Vec::new(),
        };
        let references = copy.definition.references.iter().map(|it| (it.target, it.access));
        let all = references.chain(others.into_iter().map(|guid| (guid, ReferenceAccess::Any)));
        all.map(|(guid, access)| (self.symbol(copy.module, guid), access)).collect()
    }

    fn copies_of(&self, symbol: Symbol) -> &[Candidate<'i>] {
        self.copies.get(&symbol).map_or(&[], Vec::as_slice)
    }

    /// `None` if the real definition is outside the link.
    pub fn prevailing(&self, symbol: Symbol) -> Option<Candidate<'i>> {
        self.copies_of(symbol).first().copied().filter(|copy| copy.claim() > Claim::Copy)
    }

    pub fn is_root(&self, symbol: Symbol) -> bool {
        self.roots.contains(&symbol)
    }

    pub fn is_live(&self, symbol: Symbol) -> bool {
        self.live.contains(&symbol)
    }

    /// Whether it is a variable that nothing writes. The outside may have a copy of its own of a `linkonce` one.
    pub fn is_read_only(&self, symbol: Symbol) -> bool {
        self.prevailing(symbol).is_some_and(|copy| match copy.definition.kind {
            DefinitionKind::Variable(flags) => {
                let is_unwritten = flags.contains(VariableFlags::MAYBE_READ_ONLY)
                    && copy.definition.linkage.is_exact()
                    && !self.exposed.contains(&symbol);
                is_unwritten || flags.contains(VariableFlags::CONSTANT)
            }
            _ => false,
        })
    }
}
