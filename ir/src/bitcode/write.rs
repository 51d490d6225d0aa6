//! Writes a module as blocks of records.
//!
//! A number in bitcode depends on how many constants or strings there are in all. So everything is encoded twice:
//! the first round fills the tables, and only the second is kept.

mod attributes;
mod body;
mod constants;
mod globals;
mod metadata;
mod types;
mod use_lists;

use rustc_hash::FxHashMap;
use sha1::{Digest, Sha1};

pub(crate) use constants::is_packed_data;

use super::codes::{block, lone, module};
use super::stream::{self, Block, Record};
use super::{BitcodeOptions, Result};
use crate::numbering::Numbering;
use crate::print::printing_order;
use crate::summary::ModuleHash;
use crate::use_lists::{Directives, Format};
use crate::{AliasKind, AttrSet, Constant, GlobalId, GlobalKind, Intrinsic, Module, Name, Signature, Type};

/// LLVM's reader has these two before it reads any.
const FIXED_SYNC_SCOPES: [&str; 2] = ["singlethread", ""];

struct Writer<'m> {
    module: &'m Module,
    globals: Numbering<GlobalId>,
    /// The value number of each intrinsic's declaration. Those that the module lacks follow its own globals.
    intrinsics: FxHashMap<(Intrinsic, Signature), u64>,
    undeclared: Vec<(Name, Signature)>,
    types: Numbering<Type>,
    /// They follow the globals. Functions have none of their own.
    constants: Numbering<Constant>,
    /// Each with its position in a list.
    attribute_groups: Numbering<(u64, AttrSet)>,
    attribute_lists: Numbering<Vec<u64>>,
    metadata: metadata::Tables,
    bundle_tags: Numbering<Name>,
    sync_scopes: Numbering<Name>,
    strings: Vec<u8>,
    use_lists: Directives,
    /// The function that is written last.
    last_body: Option<GlobalId>,
}

/// A module's block, and the table of strings that it refers to.
pub(super) struct File {
    module: Block,
    strings: Vec<u8>,
}

impl File {
    /// As LLVM computes it: of the strings, and of the module's block so far.
    pub fn hash(&self) -> ModuleHash {
        let digest = Sha1::new().chain_update(&self.strings).chain_update(stream::contents(&self.module));
        let bytes = digest.finalize();
        let (words, _) = bytes.as_chunks();
        ModuleHash(std::array::from_fn(|index| u32::from_be_bytes(words[index])))
    }

    pub fn add_hash(&mut self, hash: ModuleHash) {
        self.module.add(module::HASH, hash.0.map(u64::from));
    }

    /// `mark` ends the name of the producer.
    pub fn encode(self, mark: &str) -> Vec<u8> {
        let producer = format!("irhound{}{mark}", env!("CARGO_PKG_VERSION"));
        let mut identification = Block::new(block::IDENTIFICATION);
        identification.add(lone::PRODUCER, characters(&producer.into()));
        identification.add(lone::EPOCH, [0]);
        let mut strings = Block::new(block::STRINGS);
        let blob = Some(self.strings.into());
        strings.records.push(Record { code: lone::STRING_TABLE, fields: Vec::new(), blob });
        stream::encode(&[identification, self.module, strings])
    }
}

fn characters(text: &Name) -> Vec<u64> {
    text.to_bytes().iter().map(|&byte| byte.into()).collect()
}

fn names_block(id: u64, code: u64, names: &Numbering<Name>) -> Block {
    let mut block = Block::new(id);
    for name in names.in_order.iter() {
        block.add(code, characters(name));
    }
    block
}

/// The module must pass the verifier.
pub(super) fn file(module: &Module, options: BitcodeOptions) -> Result<File> {
    let mut globals = printing_order(module);
    if options.summary.is_some() {
        // A summary numbers the globals as if there were no indirect functions.
        globals.sort_by_key(
            |&id| matches!(&module[id].kind, GlobalKind::Alias(it) if it.kind == AliasKind::IFunc),
        );
    }
    let use_lists = if options.use_list_order {
        module.use_list_directives(Format::Bitcode)
    } else {
        Directives::default()
    };
    let mut writer = Writer {
        module,
        globals: globals.into_iter().collect(),
        intrinsics: FxHashMap::default(),
        undeclared: Vec::new(),
        types: Numbering::default(),
        constants: Numbering::default(),
        attribute_groups: Numbering::default(),
        attribute_lists: Numbering::default(),
        metadata: metadata::Tables::default(),
        bundle_tags: Numbering::default(),
        sync_scopes: FIXED_SYNC_SCOPES.into_iter().map(Name::from).collect(),
        strings: Vec::new(),
        use_lists,
        last_body: module.bodies().last().map(|(id, _)| id),
    };
    writer.declare_intrinsics();
    writer.module()?;
    writer.strings.clear();
    let mut block = writer.module()?;
    if let Some(summary) = options.summary {
        block.add_block(super::summary::block_of_module(module, &writer.globals.in_order, summary)?);
    }
    Ok(File { module: block, strings: writer.strings })
}

impl Writer<'_> {
    fn module(&mut self) -> Result<Block> {
        // Each part adds to the tables of those after it.
        let bodies =
            self.module.bodies().map(|(id, body)| self.body(id, body)).collect::<Result<Vec<_>>>()?;
        let use_lists = self.constant_use_lists(None);
        let globals = self.global_records();
        let metadata = self.module_metadata()?;
        let constants = self.constant_table()?;
        let attributes = self.attribute_tables();
        let types = self.type_table()?;

        let mut block = Block::new(block::MODULE);
        block.add(module::VERSION, [2]);
        for inner in [types].into_iter().chain(attributes) {
            block.add_block(inner);
        }
        let own = self.module;
        let asm: String = own.asm.iter().map(|line| format!("{line}\n")).collect();
        for (code, text) in [
            (module::TRIPLE, own.triple.clone()),
            (module::LAYOUT, own.layout.as_str().into()),
            (module::ASM, asm.into()),
        ] {
            if !text.is_empty() {
                block.add(code, characters(&text));
            }
        }
        for name in own.source_filename.iter() {
            block.add(module::SOURCE_FILENAME, characters(name));
        }
        block.records.extend(globals.records);
        let names = [
            names_block(block::BUNDLE_TAGS, lone::BUNDLE_TAG, &self.bundle_tags),
            names_block(block::SYNC_SCOPES, lone::SYNC_SCOPE, &self.sync_scopes),
        ];
        for inner in [constants].into_iter().chain(metadata).chain([use_lists]).chain(names).chain(bodies) {
            block.add_block(inner);
        }
        Ok(block)
    }
}
