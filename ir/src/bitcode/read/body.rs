//! A function's body: blocks, and what stands around its instructions.

use std::fmt::Write;

use rustc_hash::FxHashMap;

use super::{Disassembler, Fields, Operand, Result, Value, damaged, joined, word};
use crate::bitcode::codes::{DEBUG_RECORDS, block, inst, lone};
use crate::bitcode::stream::{Block, Record};
use crate::print::types::Identifier;
use crate::{DebugRecordKind, Type};

/// A value's name must be known before its definition is reached, so one without a name is numbered after its
/// place in the bitcode. Values get the even numbers, and blocks the odd ones.
#[derive(Default)]
pub(super) struct LocalNames {
    values: FxHashMap<u64, String>,
    blocks: FxHashMap<u64, String>,
}

impl LocalNames {
    pub fn of(body: &Block) -> LocalNames {
        let mut names = LocalNames::default();
        for record in body.records_in(block::LOCAL_NAMES) {
            let mut fields = Fields::of(record);
            let table = if record.code == lone::BLOCK_NAME { &mut names.blocks } else { &mut names.values };
            table.extend(
                fields.optional().map(|number| (number, Identifier(&fields.rest_as_name()).to_string())),
            );
        }
        names
    }

    fn value(&self, number: u64) -> String {
        self.values
            .get(&number)
            .map_or_else(|| format!("%{}", 2 * u128::from(number)), |name| format!("%{name}"))
    }

    pub fn block(&self, number: u64) -> String {
        self.blocks.get(&number).cloned().unwrap_or_else(|| (2 * u128::from(number) + 1).to_string())
    }
}

/// An instruction, whose location and debug records follow it in the bitcode.
#[derive(Default)]
struct Line {
    before: String,
    text: String,
}

impl<'a> Disassembler<'a> {
    /// Gives the next value its number, and tells its name.
    pub(super) fn define(&mut self, ty: Type) -> Result<String> {
        let name = self.repeat(self.current_names.value(self.values.len() as u64))?;
        self.values.push(Value::Written(Operand { ty, text: name.as_str().into() }));
        Ok(name)
    }

    /// A value of the current function, which has type `ty` if it is not defined yet.
    pub(super) fn local(&mut self, number: u64, ty: Type) -> Result<Operand> {
        if number < self.values.len() as u64 {
            return self.value(number);
        }
        Ok(Operand { ty: self.mention(ty)?, text: self.repeat(self.current_names.value(number))?.into() })
    }

    /// Operands count back from the instruction, in 32 bits that wrap for later values.
    pub(super) fn absolute(&self, relative: u64) -> u64 {
        (self.values.len() as u32).wrapping_sub(relative as u32).into()
    }

    pub(super) fn block_name(&self, number: u64) -> Result<String> {
        self.repeat(format_args!("%{}", self.current_names.block(number)))
    }

    /// Writes `head` and the body after it.
    pub(super) fn body(&mut self, mut head: String, body: &'a Block) -> Result<()> {
        let first_metadata = self.metadata.len();
        self.read_constants(body)?;
        self.read_metadata(body)?;
        let mut lines = self.instructions(body)?;
        for record in body.records_in(block::ATTACHMENTS) {
            let mut fields = Fields::of(record);
            if fields.len().is_multiple_of(2) {
                head.extend(self.attachments(fields)?.into_iter().map(Some).map(word));
            } else if let Some(line) = lines.get_mut(fields.small()? as usize) {
                self.attachments(fields)?
                    .iter()
                    .for_each(|attachment| _ = write!(line.text, ", {attachment}"));
            } else {
                return damaged("metadata is attached to no instruction");
            }
        }
        self.line(head + " {");
        for line in lines.iter() {
            self.line(format_args!("{}  {}", line.before, line.text));
        }
        self.use_lists(body)?;
        self.line("}");
        self.metadata.leave_function(first_metadata);
        Ok(())
    }

    fn instructions(&mut self, body: &Block) -> Result<Vec<Line>> {
        let mut lines = Vec::<Line>::new();
        let mut bundles = Vec::new();
        let mut location = String::new();
        let mut blocks = 0;
        let mut is_open = false;
        for record in &body.records {
            match (record.code, lines.last_mut()) {
                (inst::BLOCK_COUNT | inst::BLOCK_ADDRESS_USERS, _) => {}
                (inst::BUNDLE, _) => bundles.push(self.bundle(Fields::of(record))?),
                (inst::LOCATION | inst::SAME_LOCATION, Some(line)) => {
                    if record.code == inst::LOCATION {
                        location = self.location(record)?;
                    }
                    _ = write!(line.text, ", !dbg {location}");
                }
                (code, Some(line))
                    if code == inst::SIMPLE_DEBUG_VALUE || DEBUG_RECORDS.meaning(code).is_some() =>
                {
                    line.before += &self.debug_record(record)?;
                }
                _ => {
                    let instruction = self.instruction(record, &std::mem::take(&mut bundles))?;
                    let mut line = Line { text: instruction.text, ..Line::default() };
                    if instruction.ty != Type::Void {
                        line.text = format!("{} = {}", self.define(instruction.ty)?, line.text);
                    }
                    if !is_open {
                        line.before = format!("{}:\n", self.current_names.block(blocks));
                        blocks += 1;
                    }
                    is_open = !instruction.ends_block;
                    lines.push(line);
                }
            }
        }
        Ok(lines)
    }

    fn debug_record(&mut self, record: &Record) -> Result<String> {
        let kind = DEBUG_RECORDS.meaning(record.code);
        let mut fields = Fields::of(record);
        let count = match kind {
            Some(DebugRecordKind::Label) => 2,
            Some(DebugRecordKind::Assign) => 7,
            Some(_) => 4,
            None => 3,
        };
        let stored = fields.take(count)?.iter().map(|&number| self.metadata_operand(number));
        let mut arguments = stored.collect::<Result<Vec<_>>>()?;
        if kind.is_none() {
            // It stands before its instruction, but counts from the value after it.
            arguments.push(self.operand(&mut fields)?.to_string());
        }
        // The text has the value first, an address before its expression, and the source location last.
        arguments.rotate_left(1);
        if arguments.len() > 2 {
            arguments[..3].rotate_right(1);
        }
        if kind == Some(DebugRecordKind::Assign) {
            arguments.swap(4, 5);
        }
        Ok(format!("    #dbg_{}({})\n", kind.unwrap_or(DebugRecordKind::Value), joined(arguments)))
    }
}
