use std::fmt::Write;

use rustc_hash::FxHashMap;

use super::{Disassembler, Fields, Result, damaged, entry, joined, quoted, unknown};
use crate::bitcode::codes::block;
use crate::bitcode::codes::metadata::*;
use crate::bitcode::debug_nodes::{
    Form, LOCATION, NAMED_LANGUAGE, NAMED_LANGUAGE_LABEL, SCHEMAS, Schema, Slot,
};
use crate::bitcode::dwarf_names::{Vocabulary, arguments_of};
use crate::bitcode::stream::{Bits, Block, Record};
use crate::print::types::MetadataName;
use crate::{IntConst, Name, Type};

#[derive(Clone)]
enum Item<'a> {
    String(Name),
    Value(Type, u64),
    /// By its number in the text. Those in the bitcode start again in each function.
    Node(u64),
    /// These two are written in place.
    Expression(&'a Record),
    ArgList(&'a Record),
}

#[derive(Default)]
pub(super) struct Items<'a> {
    all: Vec<Item<'a>>,
    kinds: FxHashMap<u64, Name>,
    /// By the value number of a global.
    attached: FxHashMap<u64, Fields<'a>>,
    /// The nodes of the current function's source locations.
    locations: FxHashMap<Vec<u64>, u64>,
    nodes: u64,
    /// The text of all nodes.
    pub definitions: String,
}

impl Items<'_> {
    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn leave_function(&mut self, outer_len: usize) {
        self.all.truncate(outer_len);
        self.locations = FxHashMap::default();
    }

    fn next_node(&mut self) -> u64 {
        self.nodes += 1;
        self.nodes - 1
    }
}

/// The strings of one record: their lengths as a bitstream, and then their characters.
fn strings(record: &Record) -> Result<Vec<Name>> {
    let header = Fields::of(record).take(2)?;
    let blob = record.blob.as_deref().unwrap_or_default();
    let outside = || damaged("a string of metadata lies outside its table");
    let Some((lengths, mut characters)) = blob.split_at_checked(header[1] as usize) else { return outside() };
    let mut lengths = Bits::new(lengths);
    let mut strings = Vec::new();
    for _ in 0..header[0] {
        let Some(string) = characters.split_off(..lengths.variable(6)? as usize) else { return outside() };
        strings.push(Name::from_bytes(string));
    }
    Ok(strings)
}

fn expression(record: &Record) -> String {
    let mut elements = record.fields.iter().copied().skip(1);
    let mut words = Vec::new();
    while let Some(operation) = elements.next() {
        words.push(Vocabulary::Operation.spell(operation));
        for (vocabulary, argument) in arguments_of(operation).iter().zip(&mut elements) {
            words.push(
                vocabulary.map_or_else(|| argument.to_string(), |vocabulary| vocabulary.spell(argument)),
            );
        }
    }
    format!("!DIExpression({})", joined(words))
}

fn unsigned(int: &IntConst) -> IntConst {
    IntConst::from_words(int.width() + 1, int.words())
}

impl<'a> Disassembler<'a> {
    pub(super) fn read_metadata_kinds(&mut self, module: &Block) -> Result<()> {
        for record in module.records_in(block::METADATA_KINDS) {
            let mut fields = Fields::of(record);
            self.metadata.kinds.insert(fields.next()?, fields.rest_as_name());
        }
        Ok(())
    }

    pub(super) fn read_metadata(&mut self, parent: &'a Block) -> Result<()> {
        let mut nodes = Vec::new();
        let mut named = Vec::new();
        let mut name = Name::NONE;
        for record in parent.records_in(block::METADATA) {
            let mut fields = Fields::of(record);
            match record.code {
                INDEX | INDEX_OFFSET => {}
                NAME => name = fields.rest_as_name(),
                NAMED => named.push((std::mem::take(&mut name), fields.rest())),
                GLOBAL_ATTACHMENT => _ = self.metadata.attached.insert(fields.next()?, fields),
                STRINGS => self.metadata.all.extend(strings(record)?.into_iter().map(Item::String)),
                STRING => self.metadata.all.push(Item::String(fields.rest_as_name())),
                VALUE => self.metadata.all.push(Item::Value(self.ty(fields.next()?)?, fields.next()?)),
                EXPRESSION => self.metadata.all.push(Item::Expression(record)),
                ARG_LIST => self.metadata.all.push(Item::ArgList(record)),
                _ => {
                    let number = self.metadata.next_node();
                    self.metadata.all.push(Item::Node(number));
                    nodes.push((number, record));
                }
            }
        }
        for (name, members) in named {
            let members =
                members.iter().map(|&member| self.metadata_operand(member)).collect::<Result<Vec<_>>>()?;
            _ = writeln!(self.metadata.definitions, "{} = !{{{}}}", MetadataName(&name), joined(members));
        }
        nodes.into_iter().try_for_each(|(number, record)| self.define_node(number, record))
    }

    fn item(&self, number: u64) -> Result<Item<'a>> {
        entry(&self.metadata.all, number, "metadata").cloned()
    }

    pub(super) fn metadata_operand(&mut self, number: u64) -> Result<String> {
        match self.item(number)? {
            Item::String(text) => self.repeat(format_args!("!{}", quoted(&text))),
            Item::Value(ty, value) => Ok(self.local(value, ty)?.to_string()),
            Item::Node(number) => Ok(format!("!{number}")),
            Item::Expression(record) => self.repeat(expression(record)),
            Item::ArgList(record) => {
                let value = |&number| match self.item(number)? {
                    Item::Value(ty, value) => self.local(value, ty),
                    _ => damaged("a list of debug operands holds no value"),
                };
                Ok(format!(
                    "!DIArgList({})",
                    joined(record.fields.iter().map(value).collect::<Result<Vec<_>>>()?)
                ))
            }
        }
    }

    fn nullable(&mut self, field: u64) -> Result<String> {
        field.checked_sub(1).map_or(Ok("null".to_owned()), |number| self.metadata_operand(number))
    }

    fn nullables(&mut self, fields: &[u64]) -> Result<String> {
        Ok(joined(fields.iter().map(|&field| self.nullable(field)).collect::<Result<Vec<_>>>()?))
    }

    fn text_field(&self, field: u64) -> Result<String> {
        match field.checked_sub(1).map(|number| self.item(number)).transpose()? {
            None => Ok("\"\"".to_owned()),
            Some(Item::String(text)) => self.repeat(quoted(&text)),
            Some(_) => damaged("a name in the debug information is no string"),
        }
    }

    /// Pairs of a kind and a node.
    pub(super) fn attachments(&mut self, mut fields: Fields) -> Result<Vec<String>> {
        let mut attachments = Vec::new();
        while let Some(kind) = fields.optional() {
            let Some(kind) = self.metadata.kinds.get(&kind) else {
                return damaged("a kind of metadata is not defined");
            };
            let kind = self.repeat(MetadataName(kind))?;
            attachments.push(format!("{kind} {}", self.metadata_operand(fields.next()?)?));
        }
        Ok(attachments)
    }

    pub(super) fn global_attachments(&mut self, global: u64) -> Result<Vec<String>> {
        self.metadata.attached.remove(&global).map_or(Ok(Vec::new()), |fields| self.attachments(fields))
    }

    /// The node of an instruction's source location, whose record lacks a header and has a scope that may be null.
    pub(super) fn location(&mut self, record: &Record) -> Result<String> {
        if let Some(number) = self.metadata.locations.get(&record.fields) {
            return Ok(format!("!{number}"));
        }
        let number = self.metadata.next_node();
        let mut fields = [&[0], &record.fields[..]].concat();
        for scope in fields.iter_mut().skip(3).take(1) {
            *scope = scope.wrapping_sub(1);
        }
        self.define_node(number, &Record { code: LOCATION.code, fields, blob: None })?;
        self.metadata.locations.insert(record.fields.clone(), number);
        Ok(format!("!{number}"))
    }

    fn define_node(&mut self, number: u64, record: &Record) -> Result<()> {
        let mut fields = Fields::of(record);
        let (is_distinct, text) = match record.code {
            TUPLE | DISTINCT_TUPLE => {
                (record.code == DISTINCT_TUPLE, format!("!{{{}}}", self.nullables(fields.rest())?))
            }
            code => {
                let header = fields.next()?;
                (header & 1 == 1, self.debug_node(code, header, fields)?)
            }
        };
        _ = writeln!(
            self.metadata.definitions,
            "!{number} = {}{text}",
            if is_distinct { "distinct " } else { "" }
        );
        Ok(())
    }

    fn debug_node(&mut self, code: u64, header: u64, mut fields: Fields) -> Result<String> {
        if code == ENUMERATOR {
            let width = fields.next()?;
            let name = self.text_field(fields.next()?)?;
            let value = fields.wide_integer(width, fields.len() as u64)?;
            return self.repeat(match header & 2 {
                0 if width == 1 => format!("!DIEnumerator(name: {name}, value: {})", -i8::from(value.bit(0))),
                0 => format!("!DIEnumerator(name: {name}, value: {value})"),
                _ => format!("!DIEnumerator(name: {name}, value: {}, isUnsigned: true)", unsigned(&value)),
            });
        }
        if code == GENERIC {
            let tag = Vocabulary::Tag.spell(fields.take(2)?[0]);
            let title = self.text_field(fields.next()?)?;
            return Ok(format!(
                "!GenericDINode(tag: {tag}, header: {title}, operands: {{{}}})",
                self.nullables(fields.rest())?
            ));
        }
        let Some(schema) = SCHEMAS.iter().find(|schema| schema.code == code) else {
            return unknown("metadata", code);
        };
        let mut written = Vec::new();
        for slot in schema.slots.iter().chain(schema.newer) {
            let field = fields.optional().unwrap_or(slot.default);
            written.extend(self.debug_field(schema, header, slot, field, &mut fields)?);
        }
        written.extend(
            (!schema.header_label.is_empty() && header & 2 != 0)
                .then(|| format!("{}: true", schema.header_label)),
        );
        Ok(format!("!{}({})", schema.kind, joined(written)))
    }

    /// The label and the value, unless the text leaves the field out.
    fn debug_field(
        &mut self,
        schema: &Schema,
        header: u64,
        slot: &Slot,
        field: u64,
        rest: &mut Fields,
    ) -> Result<Option<String>> {
        if field == slot.default && !slot.is_required {
            return Ok(None);
        }
        let value = match slot.form {
            Form::Unused => return Ok(None),
            Form::Node => self.nullable(field)?,
            Form::DirectNode => self.metadata_operand(field)?,
            Form::Text | Form::FinalText => self.text_field(field)?,
            Form::Size if header & schema.sizes_are_nodes == 0 => field.to_string(),
            Form::Size | Form::Bound => {
                let text = self.nullable(field)?;
                let number = text
                    .split_once(' ')
                    .filter(|(ty, _)| ty.starts_with('i'))
                    .and_then(|(_, number)| number.parse::<i64>().ok());
                match (number, slot.form) {
                    (Some(0), Form::Size) => return Ok(None),
                    (Some(size), Form::Size) => (size as u64).to_string(),
                    (Some(bound), _) => bound.to_string(),
                    (None, _) => text,
                }
            }
            Form::Number => field.to_string(),
            Form::Signed => (field as i32).to_string(),
            Form::Optional => (field - 1).to_string(),
            Form::Truth => (field != 0).to_string(),
            Form::Word(vocabulary) => vocabulary.spell(field),
            Form::SourceLanguage if field & NAMED_LANGUAGE == 0 => Vocabulary::Language.spell(field),
            Form::SourceLanguage => {
                return Ok(Some(format!(
                    "{NAMED_LANGUAGE_LABEL}: {}",
                    Vocabulary::LanguageName.spell(field ^ NAMED_LANGUAGE)
                )));
            }
            Form::Wide => match rest.wide_integer(field & u64::from(u32::MAX), field >> 32)? {
                zero if zero.is_zero() => return Ok(None),
                value if value.width() == 1 => "1".to_owned(),
                value => self.repeat(value)?,
            },
            Form::Packed(parts) => {
                let part =
                    |&(label, shift, width): &(&str, u32, u32)| match field >> shift & ((1 << width) - 1) {
                        value if width == 1 => format!("{label}: {}", value != 0),
                        value => format!("{label}: {value}"),
                    };
                return Ok(Some(joined(parts.iter().map(part))));
            }
        };
        Ok(Some(format!("{}: {value}", slot.label)))
    }
}
