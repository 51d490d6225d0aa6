//! Typed access to debug-information nodes. The verifier doesn't check them, so any field may be missing,
//! and any chain may run in a circle.

use irhound_ir::{Field, MdId, MdNode, Metadata, Module};

/// Where a walk along a chain of nodes gives up.
const MAX_CHAIN: usize = 1024;

pub const UNITS: &str = "llvm.dbg.cu";

pub trait Fields {
    fn link(&self, label: &str) -> Option<MdId>;
    fn text(&self, label: &str) -> Option<&str>;
    /// A field that is left out is zero.
    fn number(&self, label: &str) -> u64;
}

impl Fields for MdNode {
    fn link(&self, label: &str) -> Option<MdId> {
        self.field(label).and_then(Metadata::as_node)
    }

    fn text(&self, label: &str) -> Option<&str> {
        self.field(label).and_then(Metadata::as_str).filter(|text| !text.is_empty())
    }

    fn number(&self, label: &str) -> u64 {
        self.text(label).and_then(|digits| digits.parse().ok()).unwrap_or(0)
    }
}

/// A bare number or word.
pub fn literal(text: impl ToString) -> Metadata {
    Metadata::Literal(text.to_string().into())
}

pub fn node<'a>(kind: &str, fields: impl IntoIterator<Item = (&'a str, Metadata)>) -> MdNode {
    let fields = fields.into_iter().map(|(label, value)| Field { label: label.into(), value }).collect();
    MdNode { distinct: false, kind: kind.into(), fields }
}

pub fn has_units(module: &Module) -> bool {
    module.named_metadata.iter().any(|(name, _)| name == UNITS)
}

/// `start`, the node in its field `label`, the node in that one's, and so on.
pub fn chain(module: &Module, start: MdId, label: &'static str) -> impl Iterator<Item = MdId> {
    std::iter::successors(Some(start), move |&id| module[id].link(label)).take(MAX_CHAIN)
}

/// The subprogram around a location, a variable or a scope.
pub fn subprogram(module: &Module, node: MdId) -> Option<MdId> {
    chain(module, node, "scope").find(|&scope| module[scope].kind == "DISubprogram")
}

/// The file of a location or a scope.
pub fn file(module: &Module, node: MdId) -> Option<MdId> {
    chain(module, node, "scope").find_map(|scope| module[scope].link("file"))
}

pub fn file_name(module: &Module, node: MdId) -> &str {
    file(module, node).and_then(|file| module[file].text("filename")).unwrap_or_default()
}

/// The size of a variable, if its type tells.
pub fn variable_bits(module: &Module, variable: MdId) -> Option<u64> {
    let types = chain(module, module[variable].link("type")?, "baseType");
    types.map(|ty| module[ty].number("size")).find(|&bits| bits > 0)
}
