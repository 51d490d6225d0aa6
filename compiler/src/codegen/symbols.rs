//! The names that an object file defines or needs.

use cranelift_entity::{EntityRef, PrimaryMap, entity_impl};
use irhound_ir::{DataLayout, Global, GlobalId, Linkage, Module, ThreadLocal, Visibility};
use rustc_hash::FxHashMap;

use super::options::Relocation;

/// A global of the module, under the same index, or a runtime function after them.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct SymbolId(u32);
entity_impl!(SymbolId, "symbol");

impl From<GlobalId> for SymbolId {
    fn from(global: GlobalId) -> Self {
        Self::new(global.index())
    }
}

/// A symbol's address plus a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SymbolRef {
    pub id: SymbolId,
    pub offset: i32,
}

impl<T: Into<SymbolId>> From<T> for SymbolRef {
    fn from(id: T) -> Self {
        Self { id: id.into(), offset: 0 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Binding {
    Local,
    #[default]
    Global,
    Weak,
}

/// How code finds the address of a symbol.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Addressing {
    #[default]
    Direct,
    /// In the global offset table.
    Table,
    /// At a distance from the thread pointer that the linker knows: the local-exec model.
    Thread,
    /// At a distance from the thread pointer that is in the global offset table: the initial-exec model.
    ThreadTable,
}

impl Addressing {
    pub fn is_thread_local(self) -> bool {
        matches!(self, Self::Thread | Self::ThreadTable)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Symbol {
    pub name: Vec<u8>,
    pub binding: Binding,
    pub visibility: Option<Visibility>,
    pub addressing: Addressing,
    /// What its address is known to be a multiple of.
    pub align: u64,
    size: u64,
}

#[derive(Debug, Default)]
pub struct Symbols {
    all: PrimaryMap<SymbolId, Symbol>,
    by_name: FxHashMap<Vec<u8>, SymbolId>,
}

/// ELF has no common symbol that is thread-local or in a section, so such a one is a weak definition.
pub fn is_common(global: &Global) -> bool {
    global.linkage == Linkage::Common && global.thread_local.is_none() && global.section.is_none()
}

impl Symbols {
    pub fn new(module: &Module, layout: &DataLayout, relocation: Relocation) -> Self {
        let mut symbols = Self::default();
        for _ in 0..module.global_capacity() {
            symbols.all.push(Symbol::default());
        }
        for (id, global) in module.globals() {
            let binding = match global.linkage {
                Linkage::Private | Linkage::Internal => Binding::Local,
                Linkage::External | Linkage::AvailableExternally | Linkage::Appending => Binding::Global,
                _ if is_common(global) => Binding::Global,
                _ => Binding::Weak,
            };
            let visibility = Some(global.visibility).filter(|&it| it != Visibility::Default);
            let stays_here = binding == Binding::Local || global.dso_local || visibility.is_some();
            let is_pic = relocation == Relocation::Pic;
            let addressing = match global.thread_local {
                Some(ThreadLocal::LocalExec) => Addressing::Thread,
                Some(_) if is_pic || global.is_declaration() => Addressing::ThreadTable,
                Some(_) => Addressing::Thread,
                // A missing weak symbol is at address zero, which may be out of reach of the code.
                None if global.linkage == Linkage::ExternWeak || is_pic && !stays_here => Addressing::Table,
                None => Addressing::Direct,
            };
            let ty = global.as_variable().map(|variable| variable.ty).filter(|ty| ty.is_sized());
            let align = ty.map_or(1, |ty| global.align.unwrap_or(layout.abi_align(ty)).bytes());
            let name = match global.name().is_empty() {
                true => format!("__unnamed_{}", id.index()).into_bytes(),
                // A leading byte 1 asks for the name to be left as it is, which on ELF it always is.
                false => global.name().to_bytes().iter().copied().skip_while(|&byte| byte == 1).collect(),
            };
            symbols.by_name.insert(name.clone(), id.into());
            let size = ty.map_or(0, |ty| layout.alloc_size(ty));
            symbols.all[SymbolId::from(id)] = Symbol { name, binding, visibility, addressing, align, size };
        }
        symbols
    }

    /// A function of the C library or of the compiler's runtime.
    pub fn runtime(&mut self, name: &str) -> SymbolId {
        let symbol = || Symbol { name: name.into(), align: 1, ..Symbol::default() };
        *self.by_name.entry(name.into()).or_insert_with(|| self.all.push(symbol()))
    }

    /// The sum, if a relocation can carry it: it stays within the object, and fits ARM's 16-bit addends.
    pub fn with_offset(&self, symbol: SymbolRef, offset: i64) -> Option<SymbolRef> {
        let offset = i16::try_from(offset.checked_add(symbol.offset.into())?).ok()?;
        let target = &self[symbol.id];
        (target.addressing == Addressing::Direct && u64::try_from(offset).ok()? <= target.size)
            .then_some(SymbolRef { offset: offset.into(), ..symbol })
    }
}

impl std::ops::Index<SymbolId> for Symbols {
    type Output = Symbol;

    fn index(&self, id: SymbolId) -> &Symbol {
        &self.all[id]
    }
}
