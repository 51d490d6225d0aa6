//! Summaries for ThinLTO: what a link needs to know of a module without reading its code.

use md5::{Digest, Md5};
use rustc_hash::FxHashMap;

use crate::{GlobalId, Linkage, Module, Name, Visibility};

/// The number that stands for a symbol in all modules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Guid(pub u64);

impl Guid {
    /// That of a symbol which other modules can name.
    pub fn of_name(name: &Name) -> Guid {
        Guid::of(name, Linkage::External, None)
    }

    /// That of any symbol. A local one is told from its namesakes by the module's source file.
    pub fn of(name: &Name, linkage: Linkage, source_filename: Option<&Name>) -> Guid {
        let mut hasher = Md5::new();
        if linkage.is_local() {
            match source_filename.filter(|file| !file.is_empty()) {
                Some(file) => hasher.update(file.to_bytes()),
                None => hasher.update("<unknown>"),
            }
            hasher.update(";");
        }
        let bytes = name.to_bytes();
        // This byte only keeps a back end from adding a prefix.
        hasher.update(bytes.strip_prefix(b"\x01").unwrap_or(&bytes));
        let digest = hasher.finalize();
        Guid(u64::from_le_bytes(std::array::from_fn(|index| digest[index])))
    }
}

impl Module {
    /// The number by which summaries know a global.
    pub fn guid(&self, id: GlobalId) -> Guid {
        Guid::of(self[id].name(), self[id].linkage, self.source_filename.as_ref())
    }
}

/// The SHA-1 of a module's bitcode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ModuleHash(pub [u32; 5]);

/// The summary of one module.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ModuleSummary {
    /// The hash of the bitcode that it was read from, if that has one.
    pub hash: Option<ModuleHash>,
    /// What the module defines, indirect functions aside. Aliases come last.
    pub definitions: Vec<Definition>,
    /// The names of the module's symbols. A combined index doesn't store them.
    pub names: FxHashMap<Guid, Name>,
}

/// The summaries of all modules of a link, each with the path of its bitcode.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CombinedIndex {
    /// In the order of the link.
    pub modules: Vec<(String, ModuleSummary)>,
}

/// The summary of a function, variable or alias.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Definition {
    /// The symbol.
    pub guid: Guid,
    /// Its linkage.
    pub linkage: Linkage,
    /// Its visibility.
    pub visibility: Visibility,
    /// What holds of it as a symbol.
    pub flags: SymbolFlags,
    /// The symbols that it mentions other than by calling them, sorted by their access.
    pub references: Vec<Reference>,
    /// What it is.
    pub kind: DefinitionKind,
}

/// What a [`Definition`] is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DefinitionKind {
    /// Code.
    Function {
        /// Its size.
        instructions: u64,
        /// What it does.
        flags: FunctionFlags,
        /// Each function that it calls by name, once.
        calls: Vec<Call>,
    },
    /// Data.
    Variable(VariableFlags),
    /// Another name for a part of this definition of the same module.
    Alias(Guid),
}

/// A mention of a symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reference {
    /// The symbol.
    pub target: Guid,
    /// What is done with its address.
    pub access: ReferenceAccess,
}

/// What a definition does with an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ReferenceAccess {
    /// Anything.
    Any,
    /// It only loads from there.
    ReadOnly,
    /// It only stores there.
    WriteOnly,
}

/// All calls of one function by another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    /// The function that is called.
    pub callee: Guid,
    /// That of the hottest call.
    pub hotness: Hotness,
    /// Whether one is marked `tail`.
    pub has_tail_call: bool,
}

/// How often a call runs, by a profile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hotness {
    /// There is no count for it.
    Unknown,
    /// Hardly ever.
    Cold,
    /// Neither hot nor cold.
    Ordinary,
    /// Often.
    Hot,
    /// The profile has the callee's samples inside the caller's, so they apply only after an import.
    Critical,
}

bitflags::bitflags! {
    /// What holds of a [`Definition`] as a symbol.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct SymbolFlags: u64 {
        /// A copy in another module would not work.
        const NOT_IMPORTABLE = 1;
        /// It stays even if no summary mentions it.
        const LIVE = 2;
        /// It is in the same linked image as its users.
        const DSO_LOCAL = 4;
        /// It is `linkonce_odr`, and its address means nothing.
        const CAN_AUTO_HIDE = 8;
    }

    /// What a function does. Most stand for the attribute of that name.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct FunctionFlags: u64 {
        /// It accesses no memory.
        const READ_NONE = 1;
        /// It reads memory, and writes none.
        const READ_ONLY = 2;
        /// `norecurse`
        const NO_RECURSE = 4;
        /// Its result is `noalias`.
        const RETURNS_NO_ALIAS = 8;
        /// `noinline`
        const NO_INLINE = 16;
        /// `alwaysinline`
        const ALWAYS_INLINE = 32;
        /// `nounwind`
        const NO_UNWIND = 64;
        /// One of its instructions may unwind out of it.
        const MAY_THROW = 128;
        /// It calls through a pointer, or has inline assembly.
        const HAS_UNKNOWN_CALL = 256;
        /// Its entry block ends in `unreachable`.
        const MUST_BE_UNREACHABLE = 512;
    }

    /// What holds of a variable.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct VariableFlags: u64 {
        /// It is never written, if no [`Reference`] says otherwise.
        const MAYBE_READ_ONLY = 1;
        /// It is never read, if none says otherwise.
        const MAYBE_WRITE_ONLY = 2;
        /// It is `constant`.
        const CONSTANT = 4;
    }
}
