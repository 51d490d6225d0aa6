use std::ops::{Index, IndexMut};
use std::sync::Arc;

use cranelift_entity::PrimaryMap;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::use_lists::StatedOrder;
use crate::{
    Body, ComdatKind, Constant, DataLayout, Function, Global, GlobalId, MdId, MdNode, Metadata, Name,
};

/// How variable locations are written in text. In memory they are always
/// [`DebugRecord`](crate::DebugRecord)s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum DebugStyle {
    /// `#dbg_value(...)`, from LLVM 19 on.
    #[default]
    Records,
    /// `call void @llvm.dbg.value(...)`
    Intrinsics,
}

/// A translation unit. Index it by [`GlobalId`] or [`MdId`].
#[derive(Clone, Debug, Default)]
pub struct Module {
    /// `source_filename`
    pub source_filename: Option<Name>,
    /// `target triple`; empty if there is none.
    pub triple: Name,
    /// `target datalayout`
    pub layout: DataLayout,
    /// The lines of `module asm`.
    pub asm: Vec<Name>,
    /// The comdats, by name.
    pub comdats: Vec<(Name, ComdatKind)>,
    /// Named metadata, such as `llvm.module.flags`.
    pub named_metadata: Vec<(Name, Vec<Metadata>)>,
    /// How the printer writes debug records.
    pub debug_style: DebugStyle,
    pub(crate) globals: PrimaryMap<GlobalId, Option<Global>>,
    pub(crate) symbols: FxHashMap<Name, GlobalId>,
    pub(crate) metadata: PrimaryMap<MdId, MdNode>,
    pub(crate) use_order: Option<Arc<StatedOrder>>,
}

impl Module {
    /// An empty module with no triple and the default data layout.
    pub fn new() -> Module {
        Module::default()
    }

    /// Adds a global. If its name is taken, it gets a numeric suffix.
    pub fn add(&mut self, mut global: Global) -> GlobalId {
        let name = std::mem::take(&mut global.name);
        let id = self.globals.push(Some(global));
        self.rename(id, name);
        id
    }

    /// Renames a global. If the name is taken, it gets a numeric suffix.
    pub fn rename(&mut self, id: GlobalId, name: impl Into<Name>) {
        let old = std::mem::take(&mut self[id].name);
        self.symbols.remove(&old);
        let wanted: Name = name.into();
        if wanted.is_empty() {
            return;
        }
        let suffixed = (1..).map(|n| Name::from(format!("{wanted}.{n}")));
        let mut candidates = std::iter::once(wanted.clone()).chain(suffixed);
        let name = candidates.find(|name| !self.symbols.contains_key(name)).expect("suffixes never run out");
        self.symbols.insert(name.clone(), id);
        self[id].name = name;
    }

    /// Removes a global. No code or initializer may still use it; metadata that does prints as poison.
    pub fn remove(&mut self, id: GlobalId) -> Global {
        let global = self.globals[id].take().expect("the global was not removed before");
        self.symbols.remove(&global.name);
        global
    }

    /// The global with this name.
    pub fn lookup(&self, name: &str) -> Option<GlobalId> {
        self.symbols.get(name).copied()
    }

    /// The global, unless it was removed.
    pub fn get(&self, id: GlobalId) -> Option<&Global> {
        self.globals.get(id)?.as_ref()
    }

    /// One more than the largest index of any [`GlobalId`], for sizing side tables.
    #[doc(hidden)]
    pub fn global_capacity(&self) -> usize {
        self.globals.len()
    }

    /// Every global, in order.
    pub fn globals(&self) -> impl Iterator<Item = (GlobalId, &Global)> {
        self.globals.iter().filter_map(|(id, global)| Some((id, global.as_ref()?)))
    }

    /// Every global, to change it.
    pub fn globals_mut(&mut self) -> impl Iterator<Item = (GlobalId, &mut Global)> {
        self.globals.iter_mut().filter_map(|(id, global)| Some((id, global.as_mut()?)))
    }

    /// Every function, declared or defined.
    pub fn functions(&self) -> impl Iterator<Item = (GlobalId, &Function)> {
        self.globals().filter_map(|(id, global)| Some((id, global.as_function()?)))
    }

    /// Every defined function's code.
    pub fn bodies(&self) -> impl Iterator<Item = (GlobalId, &Body)> {
        self.globals().filter_map(|(id, global)| Some((id, global.body()?)))
    }

    /// The function `id`.
    ///
    /// # Panics
    /// If it is not a function.
    pub fn function(&self, id: GlobalId) -> &Function {
        self[id].as_function().expect("the global is a function")
    }

    /// The function `id`, to change it.
    ///
    /// # Panics
    /// If it is not a function.
    pub fn function_mut(&mut self, id: GlobalId) -> &mut Function {
        self[id].as_function_mut().expect("the global is a function")
    }

    /// Takes a function's code out, so that it can be changed while the module is read. Until
    /// [`Module::put_body`], the function looks like a declaration.
    pub fn take_body(&mut self, id: GlobalId) -> Option<Box<Body>> {
        self[id].as_function_mut()?.body.take()
    }

    /// Gives a function its code.
    pub fn put_body(&mut self, id: GlobalId, body: Box<Body>) {
        self.function_mut(id).body = Some(body);
    }

    /// Drops the definitions of these globals. The addresses of their blocks become poison.
    #[doc(hidden)]
    pub fn make_declarations(&mut self, globals: &[GlobalId]) {
        let mut lose_blocks = FxHashSet::default();
        for &id in globals {
            let takes_addresses = |body: &Body| body.blocks().any(|block| body.is_address_taken(block));
            lose_blocks.extend(self[id].body().is_some_and(takes_addresses).then_some(id));
            if !self[id].is_declaration() {
                self[id].make_declaration();
            }
        }
        if !lose_blocks.is_empty() {
            self.rewrite_constants(&mut |constant| match constant {
                Constant::BlockAddress(id, _) if lose_blocks.contains(id) => {
                    Some(Constant::Poison(constant.ty()))
                }
                _ => None,
            });
        }
    }

    /// The number of instructions in all functions.
    pub fn inst_count(&self) -> usize {
        self.bodies().map(|(_, body)| body.inst_count()).sum()
    }

    /// The address of a global, in its own address space.
    pub fn address_of(&self, id: GlobalId) -> Constant {
        Constant::Global(id, self[id].address_space)
    }

    /// Adds a metadata node. The printer leaves out nodes that nothing refers to.
    pub fn add_metadata(&mut self, node: MdNode) -> MdId {
        self.metadata.push(node)
    }

    /// Applies [`Constant::rewrite`] to every constant in code and initializers.
    #[doc(hidden)]
    pub fn rewrite_constants(&mut self, replace: &mut impl FnMut(&Constant) -> Option<Constant>) {
        for (_, global) in self.globals_mut() {
            for constant in global.constants_mut() {
                if let Some(new) = constant.rewrite(replace) {
                    *constant = new;
                }
            }
            if let Some(body) = global.body_mut() {
                body.rewrite_constants(replace);
            }
        }
    }

    /// Replaces the address of `old` by `new` in all code and initializers.
    pub fn replace_global(&mut self, old: GlobalId, new: &Constant) {
        self.rewrite_constants(&mut |constant| (constant.as_global() == Some(old)).then(|| new.clone()));
    }
}

impl Index<GlobalId> for Module {
    type Output = Global;

    fn index(&self, id: GlobalId) -> &Global {
        self.globals[id].as_ref().expect("the global was not removed")
    }
}

impl IndexMut<GlobalId> for Module {
    fn index_mut(&mut self, id: GlobalId) -> &mut Global {
        self.globals[id].as_mut().expect("the global was not removed")
    }
}

impl Index<MdId> for Module {
    type Output = MdNode;

    fn index(&self, id: MdId) -> &MdNode {
        &self.metadata[id]
    }
}

impl IndexMut<MdId> for Module {
    fn index_mut(&mut self, id: MdId) -> &mut MdNode {
        &mut self.metadata[id]
    }
}
