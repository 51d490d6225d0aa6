use rustc_hash::FxHashMap;

use super::{FLAGS_SHIFT, HOTNESSES, LINKAGES, TAIL_CALL, VERSIONS, VISIBILITY_SHIFT, code};
use crate::bitcode::codes::{self, VISIBILITIES, block, module};
use crate::bitcode::read::damaged;
use crate::bitcode::read::fields::Fields;
use crate::bitcode::stream::{self, Block, Record};
use crate::bitcode::{BitcodeError, Result, unwrapped};
use crate::summary::{
    Call, CombinedIndex, Definition, DefinitionKind, FunctionFlags, Guid, Hotness, ModuleHash, ModuleSummary,
    Reference, ReferenceAccess, SymbolFlags, VariableFlags,
};
use crate::{Name, Visibility};

/// From this version on, a GUID takes two fields.
const SPLIT_GUIDS: u64 = 11;
/// Names may overlap in the table of strings, so a small file could stand for any amount of them.
const MOST_NAME_BYTES_PER_BYTE: usize = 500;

#[derive(Default)]
struct SummaryReader {
    version: u64,
    guids: FxHashMap<u64, Guid>,
}

impl SummaryReader {
    fn guid(&self, number: u64) -> Result<Guid> {
        self.guids.get(&number).copied().map_or_else(|| damaged("a summary mentions an unknown symbol"), Ok)
    }

    /// Each definition, with the number of its module in a combined index. Records that only serve
    /// devirtualization, control-flow integrity or memory profiles are passed over.
    fn definitions(&mut self, summary: &Block) -> Result<Vec<(Option<u64>, Definition)>> {
        let mut definitions = Vec::new();
        for record in &summary.records {
            let mut fields = Fields::of(record);
            match record.code {
                code::VERSION => {
                    self.version = fields.next()?;
                    if !VERSIONS.contains(&self.version) {
                        return Err(BitcodeError::new(format_args!(
                            "the summary has version {}, which LLVM 15 to 22 don't write",
                            self.version
                        )));
                    }
                }
                code::GUID => {
                    let number = fields.next()?;
                    let high = if self.version >= SPLIT_GUIDS { fields.next()? << 32 } else { 0 };
                    self.guids.insert(number, Guid(high | fields.next()?));
                }
                code::FUNCTION_WITHOUT_HOTNESS..=code::COMBINED_ALIAS
                | code::FUNCTION_WITH_FREQUENCIES
                | code::VIRTUAL_TABLE => definitions.push(self.definition(record)?),
                _ => {}
            }
        }
        definitions.sort_by_key(|(_, definition)| matches!(definition.kind, DefinitionKind::Alias(_)));
        Ok(definitions)
    }

    fn definition(&self, record: &Record) -> Result<(Option<u64>, Definition)> {
        let mut fields = Fields::of(record);
        let guid = self.guid(fields.next()?)?;
        let module = is_combined(record.code).then(|| fields.next()).transpose()?;
        let packed = fields.next()?;
        let Some(linkage) = LINKAGES.meaning(packed % (1 << FLAGS_SHIFT)) else {
            return damaged("a summary has an unknown linkage");
        };
        let (kind, references) = match record.code {
            code::ALIAS | code::COMBINED_ALIAS => {
                (DefinitionKind::Alias(self.guid(fields.next()?)?), Vec::new())
            }
            code::VARIABLE | code::COMBINED_VARIABLE | code::VIRTUAL_TABLE => {
                let flags = VariableFlags::from_bits_truncate(fields.next()?);
                let count =
                    if record.code == code::VIRTUAL_TABLE { fields.next()? } else { fields.len() as u64 };
                (DefinitionKind::Variable(flags), self.references(fields.take(count)?, ReferenceAccess::Any)?)
            }
            _ => self.function(record.code, fields)?,
        };
        let visibility = VISIBILITIES.meaning(packed >> VISIBILITY_SHIFT & 3).unwrap_or(Visibility::Default);
        let flags = SymbolFlags::from_bits_truncate(packed >> FLAGS_SHIFT);
        Ok((module, Definition { guid, linkage, visibility, flags, references, kind }))
    }

    fn references(&self, numbers: &[u64], access: ReferenceAccess) -> Result<Vec<Reference>> {
        numbers.iter().map(|&number| Ok(Reference { target: self.guid(number)?, access })).collect()
    }

    fn function(&self, code: u64, mut fields: Fields) -> Result<(DefinitionKind, Vec<Reference>)> {
        let instructions = fields.next()?;
        let flags = FunctionFlags::from_bits_truncate(fields.next()?);
        if is_combined(code) {
            let _entry_count = fields.next()?;
        }
        let all = fields.next()?;
        let read_only = fields.next()?;
        let write_only = fields.next()?;
        let Some(others) = all.checked_sub(read_only.saturating_add(write_only)) else {
            return damaged("a summary miscounts its references");
        };
        let mut references = self.references(fields.take(others)?, ReferenceAccess::Any)?;
        references.extend(self.references(fields.take(read_only)?, ReferenceAccess::ReadOnly)?);
        references.extend(self.references(fields.take(write_only)?, ReferenceAccess::WriteOnly)?);
        let mut calls = Vec::new();
        while let Some(callee) = fields.optional() {
            let details = match code {
                code::FUNCTION | code::COMBINED_FUNCTION => fields.next()?,
                code::FUNCTION_WITH_FREQUENCIES => fields.next().map(|_frequency| 0)?,
                _ => 0,
            };
            calls.push(Call {
                callee: self.guid(callee)?,
                hotness: HOTNESSES.meaning(details % TAIL_CALL).unwrap_or(Hotness::Unknown),
                has_tail_call: details & TAIL_CALL != 0,
            });
        }
        Ok((DefinitionKind::Function { instructions, flags, calls }, references))
    }
}

fn is_combined(code: u64) -> bool {
    matches!(
        code,
        code::COMBINED_FUNCTION_WITHOUT_HOTNESS
            | code::COMBINED_FUNCTION
            | code::COMBINED_VARIABLE
            | code::COMBINED_ALIAS
    )
}

fn hash(record: &Record) -> Result<ModuleHash> {
    let words = Fields::of(record).take(5)?;
    Ok(ModuleHash(std::array::from_fn(|index| words[index] as u32)))
}

fn only_module(file: &Block) -> Result<&Block> {
    match file.blocks_of(block::MODULE).collect::<Vec<_>>()[..] {
        [module] => Ok(module),
        _ => Err(BitcodeError::new("the bitcode must hold exactly one module")),
    }
}

impl ModuleSummary {
    /// The summary in a module's bitcode or in its minimized thin-link file. `None` if there is none.
    ///
    /// # Errors
    /// If the bitcode is damaged, or is a combined index.
    pub fn from_bitcode(bytes: &[u8]) -> std::result::Result<Option<ModuleSummary>, BitcodeError> {
        let file = stream::decode(unwrapped(bytes)?)?;
        let module = only_module(&file)?;
        let Some(block) = module.blocks_of(block::SUMMARY).next() else { return Ok(None) };
        if module.blocks_of(block::MODULE_PATHS).next().is_some() {
            return Err(BitcodeError::new("the bitcode is a combined index, not a module"));
        }
        let strings = file.records_in(block::STRINGS).find_map(|record| record.blob.as_deref());
        let mut name_bytes_left = MOST_NAME_BYTES_PER_BYTE * bytes.len();
        let mut summary = ModuleSummary::default();
        let mut reader = SummaryReader::default();
        let mut source_filename = None;
        for record in &module.records {
            match record.code {
                module::SOURCE_FILENAME => source_filename = Some(Fields::of(record).rest_as_name()),
                module::HASH => summary.hash = Some(hash(record)?),
                module::VARIABLE | module::FUNCTION | module::ALIAS | module::IFUNC => {
                    let (name, linkage) = symbol(record, strings.unwrap_or_default())?;
                    let hashed = name.len() + source_filename.as_ref().map_or(0, |file| file.len());
                    let Some(left) = name_bytes_left.checked_sub(hashed) else {
                        return damaged("its names are far longer than the file");
                    };
                    name_bytes_left = left;
                    let guid = Guid::of(&name, linkage, source_filename.as_ref());
                    reader.guids.insert(reader.guids.len() as u64, guid);
                    summary.names.insert(guid, name);
                }
                _ => {}
            }
        }
        summary.definitions =
            reader.definitions(block)?.into_iter().map(|(_, definition)| definition).collect();
        Ok(Some(summary))
    }
}

/// The name and the linkage, which all kinds of global have in the same fields.
fn symbol(record: &Record, strings: &[u8]) -> Result<(Name, crate::Linkage)> {
    let fields = Fields::of(record).take(6)?;
    let name = strings.get(fields[0] as usize..).and_then(|rest| rest.get(..fields[1] as usize));
    match (name, codes::LINKAGES.meaning(fields[5])) {
        (Some(name), Some(linkage)) => Ok((Name::from_bytes(name), linkage)),
        _ => damaged("a symbol has no name or linkage"),
    }
}

impl CombinedIndex {
    /// Reads what [`CombinedIndex::to_bitcode`] or `llvm-lto -thinlto-action=thinlink` has written.
    ///
    /// # Errors
    /// If the bytes are damaged, or are something else.
    pub fn from_bitcode(bytes: &[u8]) -> std::result::Result<CombinedIndex, BitcodeError> {
        let other_file = || BitcodeError::new("this is no combined index");
        if !crate::is_bitcode(bytes) {
            return Err(other_file());
        }
        let file = stream::decode(unwrapped(bytes)?)?;
        let module = only_module(&file)?;
        let paths = module.blocks_of(block::MODULE_PATHS).next().ok_or_else(other_file)?;
        let mut index = CombinedIndex::default();
        let mut positions = FxHashMap::default();
        for record in &paths.records {
            let mut fields = Fields::of(record);
            match (record.code, index.modules.last_mut()) {
                (code::PATH, _) => {
                    positions.insert(fields.next()?, index.modules.len());
                    index.modules.push((fields.rest_as_name().to_string(), ModuleSummary::default()));
                }
                (code::PATH_HASH, Some((_, summary))) => summary.hash = Some(hash(record)?),
                _ => {}
            }
        }
        let block = module.blocks_of(block::SUMMARY).next().ok_or_else(other_file)?;
        for (number, definition) in SummaryReader::default().definitions(block)? {
            let Some(&position) = number.and_then(|number| positions.get(&number)) else {
                return damaged("a summary belongs to no module");
            };
            index.modules[position].1.definitions.push(definition);
        }
        Ok(index)
    }
}
