//! Which globals mention which.

use cranelift_entity::{EntityRef, SecondaryMap};
use irhound_ir::{GlobalId, Module};

fn mentioned_by(module: &Module, id: GlobalId) -> Vec<GlobalId> {
    let mut mentioned = Vec::new();
    if let Some(global) = module.get(id) {
        global.for_each_reference(&mut |other| mentioned.push(other));
    }
    mentioned
}

/// The defined functions, with an edge wherever one mentions another.
///
/// Any mention counts, because optimization can turn it into a call.
#[derive(Debug)]
pub struct CallGraph {
    functions: Vec<GlobalId>,
    edges: SecondaryMap<GlobalId, Vec<GlobalId>>,
}

impl CallGraph {
    /// The graph of a module as it is now.
    pub fn new(module: &Module) -> Self {
        let functions: Vec<_> = module.bodies().map(|(id, _)| id).collect();
        let mut edges = SecondaryMap::<_, Vec<_>>::new();
        for &id in &functions {
            let mut callees = mentioned_by(module, id);
            callees.retain(|&callee| module[callee].body().is_some());
            callees.sort_unstable();
            callees.dedup();
            edges[id] = callees;
        }
        Self { functions, edges }
    }

    /// The defined functions that `function` mentions.
    pub fn callees(&self, function: GlobalId) -> &[GlobalId] {
        &self.edges[function]
    }

    /// The strongly connected components, each after those that it mentions (Tarjan's algorithm).
    pub fn bottom_up(&self) -> Vec<Vec<GlobalId>> {
        const UNSEEN: usize = 0;
        const DONE: usize = usize::MAX;
        // For an open function: the lowest height of `open` that it is known to reach.
        let mut reach = SecondaryMap::with_default(UNSEEN);
        let (mut open, mut components) = (Vec::new(), Vec::new());
        for &root in &self.functions {
            let mut path = Vec::new();
            let mut entering = Some(root).filter(|&root| reach[root] == UNSEEN);
            loop {
                if let Some(function) = entering.take() {
                    open.push(function);
                    reach[function] = open.len();
                    path.push((function, open.len(), self.edges[function].iter().peekable()));
                }
                let Some((function, height, callees)) = path.last_mut() else { break };
                match callees.peek() {
                    Some(&&callee) if reach[callee] == UNSEEN => entering = Some(callee),
                    Some(&&callee) => {
                        reach[*function] = reach[*function].min(reach[callee]);
                        callees.next();
                    }
                    None => {
                        if reach[*function] == *height {
                            let component = open.split_off(*height - 1);
                            for &member in component.iter() {
                                reach[member] = DONE;
                            }
                            components.push(component);
                        }
                        path.pop();
                    }
                }
            }
        }
        components
    }
}

/// How often each global is mentioned, kept current by rescanning only the globals that changed.
#[derive(Default)]
pub(super) struct References {
    mentions: Vec<Vec<GlobalId>>,
    counts: SecondaryMap<GlobalId, usize>,
    changed: Vec<GlobalId>,
}

impl References {
    pub(super) fn mark_changed(&mut self, global: GlobalId) {
        if !self.changed.ends_with(&[global]) {
            self.changed.push(global);
        }
    }

    pub(super) fn count(&mut self, module: &Module, global: GlobalId) -> usize {
        self.changed.extend((self.mentions.len()..module.global_capacity()).map(GlobalId::new));
        self.mentions.resize(module.global_capacity(), Vec::new());
        for id in self.changed.drain(..) {
            let mentions = &mut self.mentions[id.index()];
            for &old in mentions.iter() {
                self.counts[old] -= 1;
            }
            *mentions = mentioned_by(module, id);
            for &new in mentions.iter() {
                self.counts[new] += 1;
            }
        }
        self.counts[global]
    }
}
