use std::sync::Arc;

use num_bigint::BigInt;

use super::{Result, Writer, characters};
use crate::bitcode::BitcodeError;
use crate::bitcode::codes::metadata::*;
use crate::bitcode::codes::{block, encode_signed, lone};
use crate::bitcode::debug_nodes::{Form, NAMED_LANGUAGE, NAMED_LANGUAGE_LABEL, SCHEMAS, Schema, Slot};
use crate::bitcode::dwarf_names::Vocabulary;
use crate::bitcode::stream::Block;
use crate::numbering::Numbering;
use crate::{Attachments, Constant, MdId, MdNode, Metadata, Name, Type};

/// Before `spFlags`, a subprogram had these fields for its bits.
const OLD_SUBPROGRAM_FIELDS: [&str; 4] = ["isLocal", "isDefinition", "isOptimized", "virtuality"];

#[derive(Clone, PartialEq, Eq, Hash)]
enum Node {
    Numbered(MdId),
    Inline(Arc<MdNode>),
}

/// One numbering runs through the first three. LLVM needs a string before the node that has it.
#[derive(Default)]
pub(super) struct Tables {
    strings: Numbering<Name>,
    constants: Numbering<Constant>,
    nodes: Numbering<Node>,
    kinds: Numbering<Name>,
}

impl Tables {
    pub fn count(&self) -> u64 {
        self.strings.count() + self.constants.count() + self.nodes.count()
    }
}

fn unwritable(node: &MdNode, what: impl std::fmt::Display) -> BitcodeError {
    BitcodeError::new(format_args!("a !{} has {what}, which can't be written as bitcode", node.kind))
}

fn truth(node: &MdNode, label: &str) -> Option<bool> {
    node.field(label).map(|value| value.as_str() == Some("true"))
}

/// The width, and the words in two's complement.
fn wide_integer(text: &str) -> Option<(u64, Vec<u64>)> {
    let value: BigInt = text.parse().ok()?;
    let mut bytes = value.to_signed_bytes_le();
    bytes.resize(
        bytes.len().next_multiple_of(8),
        if value.sign() == num_bigint::Sign::Minus { 0xff } else { 0 },
    );
    let words: Vec<_> =
        bytes.as_chunks().0.iter().map(|word| encode_signed(i64::from_le_bytes(*word))).collect();
    Some((64 * words.len() as u64, words))
}

fn old_subprogram_flags(node: &MdNode) -> u64 {
    let [is_local, is_definition, is_optimized, virtuality] = OLD_SUBPROGRAM_FIELDS;
    let virtuality = match node.field(virtuality).and_then(Metadata::as_str) {
        Some("DW_VIRTUALITY_virtual") => 1,
        Some("DW_VIRTUALITY_pure_virtual") => 2,
        _ => 0,
    };
    let bit = |label, default, place: u32| u64::from(truth(node, label).unwrap_or(default)) << place;
    virtuality | bit(is_local, false, 2) | bit(is_definition, true, 3) | bit(is_optimized, false, 4)
}

impl Writer<'_> {
    pub(super) fn node(&mut self, id: MdId) -> u64 {
        self.any_node(Node::Numbered(id))
    }

    fn any_node(&mut self, node: Node) -> u64 {
        let tables = &mut self.metadata;
        tables.strings.count() + tables.constants.count() + tables.nodes.number(node)
    }

    /// The number of some metadata plus one, or zero for null.
    pub(super) fn nullable(&mut self, metadata: &Metadata) -> Result<u64> {
        let tables = &mut self.metadata;
        Ok(1 + match metadata {
            Metadata::Null => return Ok(0),
            Metadata::String(text) => tables.strings.number(text.clone()),
            Metadata::Constant(constant) => {
                tables.strings.count() + tables.constants.number(constant.clone())
            }
            Metadata::Node(id) => self.node(*id),
            Metadata::Inline(node) => self.any_node(Node::Inline(node.clone())),
            Metadata::Literal(word) => {
                return Err(BitcodeError::new(format_args!("`{word}` stands where metadata belongs")));
            }
        })
    }

    pub(super) fn metadata(&mut self, metadata: &Metadata) -> Result<u64> {
        self.nullable(metadata)?
            .checked_sub(1)
            .ok_or_else(|| BitcodeError::new("`null` stands where metadata belongs"))
    }

    pub(super) fn attachments(&mut self, attachments: &Attachments) -> Vec<u64> {
        attachments
            .iter()
            .flat_map(|(kind, node)| [self.metadata.kinds.number(kind.clone()), self.node(node)])
            .collect()
    }

    /// The block of kinds, and that of all metadata.
    pub(super) fn module_metadata(&mut self) -> Result<[Block; 2]> {
        let module = self.module;
        let mut users = Block::default();
        for (name, members) in &module.named_metadata {
            users.add(NAME, characters(name));
            users.add(NAMED, members.iter().map(|member| self.metadata(member)).collect::<Result<Vec<_>>>()?);
        }
        for (id, global) in
            module.globals().filter(|(_, global)| global.body().is_none() && !global.metadata.is_empty())
        {
            users.add(
                GLOBAL_ATTACHMENT,
                self.globals.get(&id).into_iter().chain(self.attachments(&global.metadata)),
            );
        }
        // Encoding a node numbers those that it mentions, so the list grows as it is walked.
        let mut nodes = Block::default();
        while let Some(node) = self.metadata.nodes.in_order.get(nodes.records.len()).cloned() {
            let (code, fields) = match &node {
                Node::Numbered(id) => self.node_record(&module[*id])?,
                Node::Inline(node) => self.node_record(node)?,
            };
            nodes.add(code, fields);
        }

        let (mut kinds, mut all) = (Block::new(block::METADATA_KINDS), Block::new(block::METADATA));
        for (kind, number) in self.metadata.kinds.in_order.iter().zip(0..) {
            kinds.add(lone::METADATA_KIND, [number].into_iter().chain(characters(kind)));
        }
        for text in self.metadata.strings.in_order.iter() {
            all.add(STRING, characters(text));
        }
        for constant in self.metadata.constants.in_order.clone().iter() {
            all.add(VALUE, self.typed_constant(constant));
        }
        all.records.extend(nodes.records.into_iter().chain(users.records));
        Ok([kinds, all])
    }

    fn nullables<'n>(&mut self, members: impl Iterator<Item = &'n Metadata>) -> Result<Vec<u64>> {
        members.map(|member| self.nullable(member)).collect()
    }

    fn node_record(&mut self, node: &MdNode) -> Result<(u64, Vec<u64>)> {
        let distinct = u64::from(node.distinct);
        let word = |label| node.field(label).and_then(Metadata::as_str).unwrap_or_default();
        let text = |this: &mut Self, label| this.nullable(node.field(label).unwrap_or(&Metadata::Null));
        Ok(match node.kind.as_str() {
            "" => (if node.distinct { DISTINCT_TUPLE } else { TUPLE }, self.nullables(node.members())?),
            "DIExpression" => {
                const VERSION: u64 = 6;
                let element = |member: &Metadata| {
                    let word = member.as_str().unwrap_or_default();
                    let number =
                        Vocabulary::Operation.number(word).or_else(|| Vocabulary::Encoding.number(word));
                    number.ok_or_else(|| unwritable(node, format_args!("`{word}`")))
                };
                (
                    EXPRESSION,
                    [Ok(VERSION | distinct)]
                        .into_iter()
                        .chain(node.members().map(element))
                        .collect::<Result<_>>()?,
                )
            }
            "DIEnumerator" => {
                const ANY_WIDTH: u64 = 4;
                let header = ANY_WIDTH | u64::from(truth(node, "isUnsigned") == Some(true)) << 1 | distinct;
                let (width, words) =
                    wide_integer(word("value")).ok_or_else(|| unwritable(node, "no number as its value"))?;
                (ENUMERATOR, [vec![header, width, text(self, "name")?], words].concat())
            }
            "GenericDINode" => {
                let tag =
                    Vocabulary::Tag.number(word("tag")).ok_or_else(|| unwritable(node, "an unknown tag"))?;
                let head = vec![distinct, tag, 0, text(self, "header")?];
                match node.field("operands") {
                    Some(Metadata::Inline(list)) => {
                        (GENERIC, [head, self.nullables(list.members())?].concat())
                    }
                    _ => (GENERIC, head),
                }
            }
            kind => {
                let schema = SCHEMAS.iter().find(|schema| schema.kind == kind);
                let schema =
                    schema.ok_or_else(|| unwritable(node, "a place or a kind that LLVM 22 doesn't allow"))?;
                (schema.code, self.debug_node(schema, node)?)
            }
        })
    }

    pub(super) fn debug_node(&mut self, schema: &Schema, node: &MdNode) -> Result<Vec<u64>> {
        let slots = || schema.slots.iter().chain(schema.newer);
        let has_place = |label: &str| {
            let is_in = |slot: &Slot| match slot.form {
                Form::Packed(parts) => parts.iter().any(|(own, ..)| *own == label),
                Form::SourceLanguage => [slot.label, NAMED_LANGUAGE_LABEL].contains(&label),
                Form::Word(Vocabulary::SubprogramFlags) => {
                    slot.label == label || OLD_SUBPROGRAM_FIELDS.contains(&label)
                }
                _ => slot.label == label,
            };
            slots().any(is_in) || schema.header_label == label
        };
        if let Some(field) =
            node.fields.iter().find(|field| field.label.is_empty() || !has_place(&field.label))
        {
            return Err(unwritable(node, format_args!("the field `{}`", field.label)));
        }
        let is_node =
            |slot: &Slot| node.field(slot.label).is_some_and(|value| !matches!(value, Metadata::Literal(_)));
        let sizes_are_nodes = slots().any(|slot| slot.form == Form::Size && is_node(slot));
        let header = u64::from(node.distinct)
            | u64::from(truth(node, schema.header_label) == Some(true)) << 1
            | schema.version
            | if sizes_are_nodes { schema.sizes_are_nodes } else { 0 };
        let mut fields = vec![header];
        for slot in slots() {
            self.debug_field(node, slot, sizes_are_nodes, &mut fields)?;
        }
        let older = fields.len() - schema.newer.len();
        if fields[older..].iter().zip(schema.newer).all(|(field, slot)| *field == slot.default) {
            fields.truncate(older);
        }
        Ok(fields)
    }

    fn debug_field(
        &mut self,
        node: &MdNode,
        slot: &Slot,
        sizes_are_nodes: bool,
        fields: &mut Vec<u64>,
    ) -> Result<()> {
        let value = node.field(slot.label);
        let word = value.and_then(Metadata::as_str).unwrap_or_default();
        let number = || word.parse::<i128>().ok().map(|number| number as u64);
        let field = match (slot.form, value) {
            (Form::Packed(parts), _) => {
                let part = |label| {
                    node.field(label)
                        .and_then(Metadata::as_str)
                        .map_or(0, |word| word.parse().unwrap_or(u64::from(word == "true")))
                };
                Some(parts.iter().fold(0, |all, (label, shift, _)| all | part(label) << shift))
            }
            (Form::SourceLanguage, None) => {
                let name = node.field(NAMED_LANGUAGE_LABEL).and_then(Metadata::as_str);
                name.and_then(|name| Vocabulary::LanguageName.number(name)).map(|name| name | NAMED_LANGUAGE)
            }
            (Form::Word(Vocabulary::SubprogramFlags), None) => Some(old_subprogram_flags(node)),
            (Form::Wide, _) => {
                let (whole_words, words) = wide_integer(word).unwrap_or((64, vec![0]));
                // LLVM's parser gives a positive literal no sign bit, and both must mean the same node.
                let positive = word.parse::<BigInt>().ok().filter(|value| *value > BigInt::ZERO);
                let width = positive.map_or(whole_words, |value| value.bits());
                fields.extend([(words.len() as u64) << 32 | width].into_iter().chain(words));
                return Ok(());
            }
            (Form::DirectNode, value) => Some(self.metadata(value.unwrap_or(&Metadata::Null))?),
            (_, None) | (Form::Unused, _) => Some(slot.default),
            (Form::Text, Some(_)) if word.is_empty() => Some(0),
            (Form::Size, _) if !sizes_are_nodes => number(),
            (Form::Size | Form::Bound, Some(Metadata::Literal(_))) => {
                let constant = number().map(|bits| Metadata::Constant(Constant::int(Type::I64, bits.into())));
                constant.map(|constant| self.nullable(&constant)).transpose()?
            }
            (Form::Node | Form::Text | Form::FinalText | Form::Size | Form::Bound, Some(value)) => {
                Some(self.nullable(value)?)
            }
            (Form::Number | Form::Signed, _) => number(),
            (Form::Optional, _) => number().map(|number| number.wrapping_add(1)),
            (Form::Truth, _) => word.parse::<bool>().ok().map(u64::from),
            (Form::Word(vocabulary), _) => vocabulary.number(word),
            (Form::SourceLanguage, _) => Vocabulary::Language.number(word),
        };
        fields.push(field.ok_or_else(|| unwritable(node, format_args!("`{}: {word}`", slot.label)))?);
        Ok(())
    }
}
