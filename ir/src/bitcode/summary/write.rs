use super::{FLAGS_SHIFT, HOTNESSES, LINKAGES, TAIL_CALL, VERSIONS, VISIBILITY_SHIFT, code};
use crate::bitcode::codes::{VISIBILITIES, block, module};
use crate::bitcode::stream::{self, Block};
use crate::bitcode::{BitcodeError, Result};
use crate::summary::{CombinedIndex, Definition, DefinitionKind, Guid, ModuleSummary, ReferenceAccess};
use crate::{Attachments, Body, Constant, Function, GlobalId, GlobalKind, Linkage, Module, Signature, Type};
use rustc_hash::FxHashMap;

struct SummaryWriter {
    block: Block,
    numbers: FxHashMap<Guid, u64>,
    next_number: u64,
}

impl SummaryWriter {
    /// `known` are the symbols that the file numbers anyway.
    fn new(known: Vec<Guid>) -> SummaryWriter {
        let mut block = Block::new(block::SUMMARY);
        block.add(code::VERSION, [*VERSIONS.start()]);
        block.add(code::INDEX_FLAGS, [0]);
        let next_number = known.len() as u64;
        SummaryWriter { block, numbers: known.into_iter().zip(0..).collect(), next_number }
    }

    fn number(&mut self, guid: Guid) -> u64 {
        *self.numbers.entry(guid).or_insert_with(|| {
            self.block.add(code::GUID, [self.next_number, guid.0]);
            self.next_number += 1;
            self.next_number - 1
        })
    }

    /// `module` is its module's position, in a combined index.
    fn definition(&mut self, definition: &Definition, module: Option<u64>) {
        let mut fields = vec![self.number(definition.guid)];
        fields.extend(module);
        fields.push(
            LINKAGES.code(definition.linkage)
                | definition.flags.bits() << FLAGS_SHIFT
                | VISIBILITIES.code(definition.visibility) << VISIBILITY_SHIFT,
        );
        let references: Vec<_> = definition.references.iter().map(|it| self.number(it.target)).collect();
        let (own_code, combined_code) = match &definition.kind {
            DefinitionKind::Function { instructions, flags, calls } => {
                fields.extend([*instructions, flags.bits()]);
                if module.is_some() {
                    // An entry count, which nothing reads.
                    fields.push(0);
                }
                fields.push(references.len() as u64);
                for access in [ReferenceAccess::ReadOnly, ReferenceAccess::WriteOnly] {
                    fields.push(definition.references.iter().filter(|it| it.access == access).count() as u64);
                }
                fields.extend(references);
                for call in calls {
                    let tail = if call.has_tail_call { TAIL_CALL } else { 0 };
                    fields.extend([self.number(call.callee), HOTNESSES.code(call.hotness) | tail]);
                }
                (code::FUNCTION, code::COMBINED_FUNCTION)
            }
            DefinitionKind::Variable(flags) => {
                fields.push(flags.bits());
                fields.extend(references);
                (code::VARIABLE, code::COMBINED_VARIABLE)
            }
            DefinitionKind::Alias(aliasee) => {
                fields.push(self.number(*aliasee));
                (code::ALIAS, code::COMBINED_ALIAS)
            }
        };
        self.block.add(if module.is_some() { combined_code } else { own_code }, fields);
    }
}

/// `globals` are in the order of their records.
pub(in crate::bitcode) fn block_of_module(
    module: &Module,
    globals: &[GlobalId],
    summary: &ModuleSummary,
) -> Result<Block> {
    if globals.iter().any(|&id| module[id].name().is_empty()) {
        return Err(BitcodeError::new("a summary needs a name for each global; run `name-anon-globals`"));
    }
    let mut writer = SummaryWriter::new(globals.iter().map(|&id| module.guid(id)).collect());
    if summary.definitions.iter().any(|definition| !writer.numbers.contains_key(&definition.guid)) {
        return Err(BitcodeError::new("the summary describes a symbol that the module lacks"));
    }
    for definition in &summary.definitions {
        writer.definition(definition, None);
    }
    Ok(writer.block)
}

impl CombinedIndex {
    /// The index as `llvm-lto -thinlto-action=thinlink` writes it.
    pub fn to_bitcode(&self) -> Vec<u8> {
        let mut paths = Block::new(block::MODULE_PATHS);
        let mut writer = SummaryWriter::new(Vec::new());
        for ((path, summary), position) in self.modules.iter().zip(0..) {
            paths.add(code::PATH, [position].into_iter().chain(path.bytes().map(u64::from)));
            if let Some(hash) = summary.hash {
                paths.add(code::PATH_HASH, hash.0.map(u64::from));
            }
            for definition in &summary.definitions {
                writer.definition(definition, Some(position));
            }
        }
        let mut index = Block::new(block::MODULE);
        index.add(module::VERSION, [2]);
        index.add_block(paths);
        index.add_block(writer.block);
        stream::encode(&[index])
    }
}

/// A module with the same symbols, but without their code and contents.
///
/// LLVM leaves out even the types, and adds a table of symbols. But a linker trusts only a table of its own exact
/// version, and otherwise makes one from the module. So this stays a well-formed module.
pub(in crate::bitcode) fn skeleton(module: &Module) -> Module {
    let mut stub = Body::new(&[]);
    let entry = stub.add_block("");
    stub.at_end(entry).unreachable();
    let mut skeleton = module.clone();
    skeleton
        .named_metadata
        .retain(|(name, _)| name == "llvm.dependent-libraries" || name == "llvm.linker.options");
    for (_, global) in skeleton.globals_mut() {
        global.metadata = Attachments::default();
        match &mut global.kind {
            GlobalKind::Function(function) if function.body.is_some() => {
                *function = Function::new(Type::Void, stub.clone());
            }
            GlobalKind::Function(function) if !global.name.starts_with("llvm.") => {
                *function = Function::declared(Signature::new(Type::Void, []));
            }
            // The lists, such as `llvm.used`, say something about the symbols in them.
            GlobalKind::Variable(variable)
                if variable.init.is_some() && global.linkage != Linkage::Appending =>
            {
                variable.init = Some(Constant::zero(variable.ty));
            }
            _ => {}
        }
    }
    skeleton
}
