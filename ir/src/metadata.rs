use std::sync::Arc;

use crate::{Constant, Name};

/// A numbered metadata node of a [`Module`](crate::Module).
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct MdId(u32);
dense_id!(MdId, "!");

/// One piece of metadata.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Metadata {
    /// `null`
    Null,
    /// `!"text"`
    String(Name),
    /// `i32 7`
    Constant(Constant),
    /// `!3`
    Node(MdId),
    /// A node that has no number and is written in place: `!DIExpression(...)`.
    Inline(Arc<MdNode>),
    /// A bare number or words inside a debug-information node: `12`, `DW_OP_deref`, `DIFlagA | DIFlagB`.
    Literal(Name),
}

impl Metadata {
    /// The node, if this refers to a numbered one.
    pub fn as_node(&self) -> Option<MdId> {
        match self {
            Metadata::Node(id) => Some(*id),
            _ => None,
        }
    }

    /// The constant, if this is one.
    pub fn as_constant(&self) -> Option<&Constant> {
        match self {
            Metadata::Constant(constant) => Some(constant),
            _ => None,
        }
    }

    /// The text of a string or literal.
    pub fn as_str(&self) -> Option<&str> {
        match self {
            Metadata::String(text) | Metadata::Literal(text) => Some(text),
            _ => None,
        }
    }
}

/// A member of a metadata node.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Field {
    /// The label before the colon; empty in a tuple or an expression.
    pub label: Name,
    /// The value.
    pub value: Metadata,
}

/// A tuple `!{...}`, or a debug-information node such as `!DILocation(...)`.
///
/// Debug-information nodes are kept field by field as written, so that the fields of every LLVM
/// version survive.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct MdNode {
    /// Whether it is `distinct`: never merged with an equal node.
    pub distinct: bool,
    /// A name such as `DILocation`; empty for a tuple.
    pub kind: Name,
    /// The members, in order.
    pub fields: Vec<Field>,
}

impl MdNode {
    /// A tuple that is not distinct.
    pub fn tuple(members: impl IntoIterator<Item = Metadata>) -> MdNode {
        let fields = members.into_iter().map(|value| Field { label: Name::NONE, value }).collect();
        MdNode { fields, ..MdNode::default() }
    }

    /// The values of the members, in order.
    pub fn members(&self) -> impl Iterator<Item = &Metadata> {
        self.fields.iter().map(|field| &field.value)
    }

    /// The value of the field with this label.
    pub fn field(&self, label: &str) -> Option<&Metadata> {
        self.fields.iter().find(|field| field.label == label).map(|field| &field.value)
    }

    /// Sets the field with this label, adding it if needed.
    pub fn set_field(&mut self, label: &str, value: Metadata) {
        match self.fields.iter_mut().find(|field| field.label == label) {
            Some(field) => field.value = value,
            None => self.fields.push(Field { label: label.into(), value }),
        }
    }
}

/// The metadata attached to an instruction or global, by kind (`range`, `tbaa`, ...).
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Attachments(Option<Arc<[(Name, MdId)]>>);

impl Attachments {
    /// Each kind and node, in order. A global may have several of one kind.
    pub fn iter(&self) -> impl Iterator<Item = (&Name, MdId)> {
        self.0.iter().flat_map(|entries| entries.iter()).map(|(kind, node)| (kind, *node))
    }

    /// Whether nothing is attached.
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// The first node of this kind.
    pub fn get(&self, kind: &str) -> Option<MdId> {
        self.iter().find(|(known, _)| *known == kind).map(|(_, node)| node)
    }

    /// Attaches `node`, in place of any others of its kind.
    pub fn set(&mut self, kind: &str, node: MdId) {
        self.retain(|known, _| known != kind);
        self.push(kind.into(), node);
    }

    pub(crate) fn push(&mut self, kind: Name, node: MdId) {
        *self = self.iter().map(|(kind, node)| (kind.clone(), node)).chain([(kind, node)]).collect();
    }

    /// Keeps only the attachments that pass `keep`.
    pub fn retain(&mut self, mut keep: impl FnMut(&str, MdId) -> bool) {
        if self.is_empty() {
            return;
        }
        let kept = self.iter().filter(|(kind, node)| keep(kind, *node));
        *self = kept.map(|(kind, node)| (kind.clone(), node)).collect();
    }
}

impl FromIterator<(Name, MdId)> for Attachments {
    fn from_iter<I: IntoIterator<Item = (Name, MdId)>>(entries: I) -> Attachments {
        let entries: Vec<_> = entries.into_iter().collect();
        Attachments((!entries.is_empty()).then(|| entries.into()))
    }
}
