//! A function's body, and what stands around its instructions.

mod instruction;

use std::sync::Arc;

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;

use super::use_lists::add_directive;
use super::{Result, Writer, characters};
use crate::bitcode::BitcodeError;
use crate::bitcode::codes::{DEBUG_RECORDS, block, constant, inst, lone, metadata};
use crate::bitcode::debug_nodes::LOCATION;
use crate::bitcode::stream::Block;
use crate::numbering::Numbering;
use crate::print::locals::Locals;
use crate::use_lists::Used;
use crate::{
    Body, Constant, DebugRecord, DebugRecordKind, GlobalId, Inst, MdId, MdNode, Metadata, Type, Value,
};

/// Metadata that only one function can have.
#[derive(Clone, PartialEq, Eq, Hash)]
enum LocalMetadata {
    Value(Value),
    ArgList(Vec<u64>),
}

struct BodyWriter<'w, 'm> {
    writer: &'w mut Writer<'m>,
    body: &'m Body,
    /// The value numbers of the first argument, and of the next result.
    first_argument: u64,
    next_value: u64,
    results: SecondaryMap<Inst, u64>,
    blocks: SecondaryMap<crate::Block, u64>,
    /// The value number of the inline assembly that each call runs.
    assembly: FxHashMap<Inst, u64>,
    metadata: Numbering<LocalMetadata>,
    /// The record being made.
    fields: Vec<u64>,
    code: Block,
}

impl<'m> Writer<'m> {
    pub(super) fn body(&mut self, id: GlobalId, body: &'m Body) -> Result<Block> {
        let first_argument = self.first_local();
        let mut writer = BodyWriter {
            writer: self,
            body,
            first_argument,
            next_value: first_argument + body.args().len() as u64,
            results: SecondaryMap::new(),
            blocks: SecondaryMap::new(),
            assembly: FxHashMap::default(),
            metadata: Numbering::default(),
            fields: Vec::new(),
            code: Block::default(),
        };
        let mut function = Block::new(block::FUNCTION);
        function.add(inst::BLOCK_COUNT, [body.blocks().count() as u64]);
        function.add_block(writer.inline_assembly());
        for (block, number) in body.blocks().zip(0..) {
            writer.blocks[block] = number;
        }
        let results = body.all_insts().filter(|&inst| body[inst].ty != Type::Void);
        for (inst, number) in results.zip(writer.next_value..) {
            writer.results[inst] = number;
        }
        writer.instructions()?;
        function.add_block(writer.local_metadata());
        function.records.append(&mut writer.code.records);
        function.add_block(writer.names());
        function.add_block(writer.attachments(id));
        function.add_block(writer.use_lists(id));
        Ok(function)
    }
}

impl BodyWriter<'_, '_> {
    fn number(&mut self, value: Value) -> u64 {
        match value {
            Value::Inst(inst) => self.results[inst],
            Value::Arg(index) => self.first_argument + u64::from(index),
            Value::Const(id) => self.writer.constant(&self.body[id]),
        }
    }

    fn inline_assembly(&mut self) -> Block {
        let body = self.body;
        let mut constants = Block::new(block::CONSTANTS);
        for inst in body.all_insts() {
            if let Some(Constant::Asm(asm)) = body[inst].callee().and_then(|callee| body.as_constant(callee))
            {
                constants.add(constant::SET_TYPE, [self.writer.ty(Type::PTR)]);
                constants.add(
                    constant::ASM,
                    self.writer.asm_record(asm, Type::function(body.call_signature(inst))),
                );
                self.assembly.insert(inst, self.next_value);
                self.next_value += 1;
            }
        }
        constants
    }

    fn instructions(&mut self) -> Result<()> {
        let body = self.body;
        let mut previous = None;
        for inst in body.all_insts() {
            let code = self.instruction(inst)?;
            self.code.add(code, self.fields.drain(..));
            self.next_value += u64::from(body[inst].ty != Type::Void);
            match body[inst].location {
                Some(location) if previous.replace(location) == Some(location) => {
                    self.code.add(inst::SAME_LOCATION, [])
                }
                Some(location) => self.location(location)?,
                None => {}
            }
            body.records_before(inst).try_for_each(|record| self.debug_record(record))?;
        }
        Ok(())
    }

    /// An instruction's location is no node, but a record like one: without a header, and with a scope that may be null.
    fn location(&mut self, location: MdId) -> Result<()> {
        let node = &self.writer.module[location];
        if node.kind != LOCATION.kind {
            return Err(BitcodeError::new("the `!dbg` of an instruction is no !DILocation"));
        }
        let mut fields = self.writer.debug_node(&LOCATION, node)?;
        fields[3] += 1;
        self.code.add(inst::LOCATION, fields.into_iter().skip(1));
        Ok(())
    }

    fn local_number(&mut self, metadata: LocalMetadata) -> u64 {
        self.writer.metadata.count() + self.metadata.number(metadata)
    }

    /// An absent value is an empty tuple.
    fn value_as_metadata(&mut self, value: Option<Value>) -> Result<u64> {
        match value.map(|value| (value, self.body.as_constant(value))) {
            None => self.writer.metadata(&Metadata::Inline(Arc::new(MdNode::default()))),
            Some((_, Some(constant))) => self.writer.metadata(&Metadata::Constant(constant.clone())),
            Some((value, None)) => Ok(self.local_number(LocalMetadata::Value(value))),
        }
    }

    fn debug_record(&mut self, record: &DebugRecord) -> Result<()> {
        let mut fields = vec![self.writer.node(record.location), self.writer.node(record.variable)];
        if record.kind != DebugRecordKind::Label {
            fields.push(self.writer.metadata(&record.expression)?);
            fields.push(if record.arg_list {
                let values = record.values.iter().map(|&value| self.value_as_metadata(Some(value)));
                let list = LocalMetadata::ArgList(values.collect::<Result<_>>()?);
                self.local_number(list)
            } else {
                self.value_as_metadata(record.values.first().copied())?
            });
        }
        if let Some((id, address, expression)) = &record.assignment {
            fields.extend([
                self.writer.node(*id),
                self.writer.metadata(expression)?,
                self.value_as_metadata(*address)?,
            ]);
        }
        self.code.add(DEBUG_RECORDS.code(record.kind), fields);
        Ok(())
    }

    fn local_metadata(&mut self) -> Block {
        let mut block = Block::new(block::METADATA);
        for item in std::mem::take(&mut self.metadata.in_order) {
            match item {
                LocalMetadata::Value(value) => {
                    block.add(metadata::VALUE, [self.writer.ty(self.body.ty(value)), self.number(value)])
                }
                LocalMetadata::ArgList(values) => block.add(metadata::ARG_LIST, values),
            }
        }
        block
    }

    /// The names are those of the text, where each is unique.
    fn names(&mut self) -> Block {
        let body = self.body;
        let locals = Locals::new(self.body);
        let mut names = Block::new(block::LOCAL_NAMES);
        let arguments = (0..body.args().len() as u32)
            .map(|index| (self.first_argument + u64::from(index), locals.arg(index)));
        let values = arguments.chain(body.all_insts().map(|inst| (self.results[inst], locals.inst(inst))));
        let blocks = body.blocks().map(|block| (lone::BLOCK_NAME, (self.blocks[block], locals.block(block))));
        for (code, (number, local)) in values.map(|value| (lone::VALUE_NAME, value)).chain(blocks) {
            if let crate::print::locals::Local::Named(name) = local {
                names.add(code, [number].into_iter().chain(characters(name)));
            }
        }
        names
    }

    fn use_lists(&mut self, function: GlobalId) -> Block {
        let mut block = self.writer.constant_use_lists(Some(function));
        for directive in self.writer.use_lists.of_functions.get(&function).cloned().unwrap_or_default() {
            let number = match directive.used {
                Used::Local(_, value) => self.number(value),
                Used::Block(_, target) => self.blocks[target],
                Used::Constant(ref constant) => self.writer.constant(constant),
            };
            add_directive(&mut block, &directive, number);
        }
        block
    }

    fn attachments(&mut self, function: GlobalId) -> Block {
        let mut block = Block::new(block::ATTACHMENTS);
        let own = &self.writer.module[function].metadata;
        let of_instructions =
            self.body.all_insts().zip(0..).map(|(inst, number)| (Some(number), &self.body[inst].metadata));
        for (number, attached) in
            [(None, own)].into_iter().chain(of_instructions).filter(|(_, attached)| !attached.is_empty())
        {
            block.add(lone::ATTACHMENT, number.into_iter().chain(self.writer.attachments(attached)));
        }
        block
    }
}
