//! Analyses are computed on demand, and kept until a pass changes what they depend on.

use std::any::{Any, TypeId};
use std::rc::Rc;

use cranelift_entity::SecondaryMap;
use irhound_ir::{Body, GlobalId, Module};

use super::References;
use super::settled::Settled;

/// Facts about one function that are worth keeping between passes.
pub trait Analysis: Any + PartialEq {
    /// The name in error messages.
    const NAME: &'static str;
    /// Whether the result depends on blocks and edges alone, and so survives [`Preserved::CFG`].
    const CFG_ONLY: bool;

    /// Computes the result, perhaps from other analyses.
    fn compute(body: &Body, analyses: &mut Analyses) -> Self;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Extent {
    Nothing,
    Instructions,
    Edges,
}

/// A pass's answer: whether it changed the IR, and which analyses still hold.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Preserved {
    changed: Extent,
    updated: Vec<TypeId>,
}

impl Preserved {
    /// The IR is exactly as it was.
    pub const ALL: Self = Self { changed: Extent::Nothing, updated: Vec::new() };
    /// Instructions changed, but no block and no edge, nor the order of a terminator's edges.
    pub const CFG: Self = Self { changed: Extent::Instructions, updated: Vec::new() };
    /// Anything may have changed.
    pub const NONE: Self = Self { changed: Extent::Edges, updated: Vec::new() };

    /// This answer if `changed`, and otherwise [`Preserved::ALL`].
    pub fn if_changed(self, changed: bool) -> Self {
        if changed { self } else { Self::ALL }
    }

    /// Also keeps `A`, which the changes don't affect or which the pass has [set](Analyses::set) anew.
    pub fn and<A: Analysis>(mut self) -> Self {
        self.updated.push(TypeId::of::<A>());
        self
    }

    /// Whether the IR changed.
    pub(crate) fn changed(&self) -> bool {
        self.changed != Extent::Nothing
    }

    pub(crate) fn changed_edges(&self) -> bool {
        self.changed == Extent::Edges
    }

    fn keeps(&self, entry: &Entry) -> bool {
        self.changed <= if entry.cfg_only { Extent::Instructions } else { Extent::Nothing }
            || self.updated.contains(&(*entry.result).type_id())
    }
}

#[derive(Clone)]
struct Entry {
    result: Rc<dyn Any>,
    name: &'static str,
    cfg_only: bool,
    is_current: fn(&dyn Any, &Body) -> bool,
}

/// The cached analyses of one function.
#[derive(Clone, Default)]
pub struct Analyses {
    entries: Vec<Entry>,
    /// It follows the edits by itself, so no pass invalidates it.
    pub(crate) settled: Settled,
}

impl Analyses {
    /// The result for `body`, computed now unless it is cached.
    pub fn get<A: Analysis>(&mut self, body: &Body) -> Rc<A> {
        let cached = self.entries.iter().find(|entry| entry.result.is::<A>());
        let cached = cached.and_then(|entry| entry.result.clone().downcast().ok());
        cached.unwrap_or_else(|| {
            let result = A::compute(body, self);
            self.set(result)
        })
    }

    /// Caches a result that a pass has brought up to date itself.
    pub fn set<A: Analysis>(&mut self, result: A) -> Rc<A> {
        let result = Rc::new(result);
        self.entries.retain(|entry| !entry.result.is::<A>());
        self.entries.push(Entry {
            result: result.clone(),
            name: A::NAME,
            cfg_only: A::CFG_ONLY,
            is_current: |cached, body| cached.downcast_ref() == Some(&A::compute(body, &mut Self::default())),
        });
        result
    }

    /// Drops the results that `preserved` doesn't keep.
    pub fn invalidate(&mut self, preserved: &Preserved) {
        self.entries.retain(|entry| preserved.keeps(entry));
    }
}

/// The cached analyses of a module.
#[derive(Default)]
pub struct ModuleAnalyses {
    functions: SecondaryMap<GlobalId, Analyses>,
    references: Option<References>,
}

impl ModuleAnalyses {
    /// Those of one function.
    pub fn of(&mut self, function: GlobalId) -> &mut Analyses {
        &mut self.functions[function]
    }

    /// How many times code, initializers and aliases mention `global`.
    pub(crate) fn reference_count(&mut self, module: &Module, global: GlobalId) -> usize {
        self.references.get_or_insert_default().count(module, global)
    }

    /// Notes that one global was changed or removed.
    pub fn invalidate(&mut self, global: GlobalId, preserved: &Preserved) {
        self.functions[global].invalidate(preserved);
        for references in self.references.iter_mut() {
            references.mark_changed(global);
        }
    }

    /// Notes that any global may have been changed or removed.
    pub fn invalidate_all(&mut self, preserved: &Preserved) {
        for analyses in self.functions.values_mut() {
            analyses.invalidate(preserved);
        }
        self.references = None;
    }

    /// The name of a cached analysis that differs from a fresh one.
    pub(crate) fn find_stale(&self, module: &Module) -> Option<&'static str> {
        module.bodies().find_map(|(id, body)| {
            let mut entries = self.functions[id].entries.iter();
            entries.find(|entry| !(entry.is_current)(&*entry.result, body)).map(|entry| entry.name)
        })
    }
}
