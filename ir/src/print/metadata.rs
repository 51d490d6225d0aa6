use std::fmt::{self, Write};

use super::Printer;
use super::locals::Locals;
use super::types::{MetadataName, Quoted, commas};
use crate::bitcode::holds_any_metadata;
use crate::{
    Attachments, DebugRecord, DebugRecordKind, DebugStyle, MdId, MdNode, Metadata, Name, Signature, Type,
    Value,
};

/// One argument of a debug record.
enum Argument<'a> {
    Values(&'a [Value]),
    ArgList(&'a [Value]),
    Node(MdId),
    Metadata(&'a Metadata),
}

impl Printer<'_> {
    pub(super) fn node_reference(&mut self, id: MdId) -> fmt::Result {
        let number = self.metadata.number(id);
        write!(self, "!{number}")
    }

    pub(super) fn metadata(&mut self, metadata: &Metadata) -> fmt::Result {
        match metadata {
            Metadata::Null => self.write_str("null"),
            Metadata::String(text) => write!(self, "!{}", Quoted(text.to_bytes())),
            Metadata::Constant(constant) => self.typed_constant(constant),
            Metadata::Node(id) => self.node_reference(*id),
            Metadata::Inline(node) => self.node(node),
            Metadata::Literal(text) => self.write_str(text),
        }
    }

    fn node(&mut self, node: &MdNode) -> fmt::Result {
        if node.distinct {
            self.write_str("distinct ")?;
        }
        if node.kind.is_empty() {
            self.write_str("!{")?;
            commas(self, node.members(), Printer::metadata)?;
            return self.write_char('}');
        }
        write!(self, "!{}(", node.kind)?;
        commas(self, &node.fields, |out, field| {
            if !field.label.is_empty() {
                write!(out, "{}: ", field.label)?;
            }
            match &field.value {
                Metadata::String(text) if !holds_any_metadata(&node.kind, &field.label) => {
                    write!(out, "{}", Quoted(text.to_bytes()))
                }
                // The operands of a GenericDINode are a tuple without its `!`.
                Metadata::Inline(list) if list.kind.is_empty() => {
                    out.write_char('{')?;
                    commas(out, list.members(), Printer::metadata)?;
                    out.write_char('}')
                }
                other => out.metadata(other),
            }
        })?;
        self.write_char(')')
    }

    /// Each attachment after `separator`.
    pub(super) fn attachments(&mut self, attachments: &Attachments, separator: &str) -> fmt::Result {
        attachments.iter().try_for_each(|(kind, node)| {
            self.write_str(separator)?;
            write!(self, "{}", MetadataName(kind))?;
            self.write_char(' ')?;
            self.node_reference(node)
        })
    }

    pub(super) fn metadata_definitions(&mut self) -> fmt::Result {
        let module = self.module;
        self.paragraph();
        for (name, members) in &module.named_metadata {
            write!(self, "{}", MetadataName(name))?;
            self.write_str(" = !{")?;
            commas(self, members, Printer::metadata)?;
            self.write_str("}\n")?;
        }
        self.paragraph();
        // Printing a node numbers the nodes that it mentions, so the list grows as it is walked.
        let mut number = 0;
        while let Some(&id) = self.metadata.in_order.get(number) {
            write!(self, "!{number} = ")?;
            self.node(&module[id])?;
            self.write_char('\n')?;
            number += 1;
        }
        Ok(())
    }

    pub(super) fn debug_record(&mut self, locals: &Locals, record: &DebugRecord) -> fmt::Result {
        let values = &record.values;
        let mut arguments = match record.kind {
            DebugRecordKind::Label => vec![Argument::Node(record.variable)],
            _ => vec![
                if record.arg_list { Argument::ArgList(values) } else { Argument::Values(values) },
                Argument::Node(record.variable),
                Argument::Metadata(&record.expression),
            ],
        };
        if let Some((id, address, expression)) = &record.assignment {
            arguments.extend([
                Argument::Node(*id),
                Argument::Values(address.as_slice()),
                Argument::Metadata(expression),
            ]);
        }
        if self.module.debug_style == DebugStyle::Records {
            write!(self, "    #dbg_{}(", record.kind)?;
            arguments.push(Argument::Node(record.location));
            commas(self, arguments, |out, argument| out.record_argument(locals, argument))?;
            return self.write_str(")\n");
        }
        let name = Name::from(format!("llvm.dbg.{}", record.kind));
        self.declare(&name, || Signature::new(Type::Void, vec![Type::Metadata; arguments.len()]));
        write!(self, "  call void @{name}(")?;
        commas(self, arguments, |out, argument| {
            out.write_str("metadata ")?;
            out.record_argument(locals, argument)
        })?;
        self.write_str("), !dbg ")?;
        self.node_reference(record.location)?;
        self.write_char('\n')
    }

    fn record_argument(&mut self, locals: &Locals, argument: Argument) -> fmt::Result {
        match argument {
            Argument::Values([]) => self.write_str("!{}"),
            Argument::Values(values) => self.typed_values(locals, values),
            Argument::ArgList(values) => {
                self.write_str("!DIArgList(")?;
                self.typed_values(locals, values)?;
                self.write_char(')')
            }
            Argument::Node(id) => self.node_reference(id),
            Argument::Metadata(metadata) => self.metadata(metadata),
        }
    }
}
