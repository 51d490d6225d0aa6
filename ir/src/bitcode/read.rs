//! Reads bitcode by writing it out as text, so that both formats meet one set of checks and limits.

mod attributes;
mod body;
mod constants;
pub(super) mod fields;
mod globals;
mod instructions;
mod metadata;
mod types;
mod use_lists;

use std::cell::Cell;
use std::fmt::{self, Display, Write};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::codes::{block, lone, module};
use super::stream::{self, Block, Record};
use super::{BitcodeError, Result, THIN_LINK_MARK};
use crate::print::types::Quoted;
use crate::{DataLayout, Name, Type, limits};
use fields::Fields;

/// Bitcode names a type or a constant by a number wherever text spells it out, so a small file can stand for
/// text of any length. That of real programs is some ten times as long.
const MOST_TEXT_PER_BYTE: usize = 500;
const TEXT_FOR_ANY_FILE: usize = 4 << 20;

/// A value as text.
#[derive(Clone)]
struct Operand {
    ty: Type,
    text: Rc<str>,
}

impl Display for Operand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.ty, self.text)
    }
}

#[derive(Clone)]
enum Value<'a> {
    Written(Operand),
    /// Constants may refer to later ones, so each is written when it is first needed.
    Constant(Type, &'a Record),
}

#[derive(Default)]
struct Disassembler<'a> {
    out: String,
    text_left: Cell<usize>,
    /// The major version of the LLVM that wrote the file, if it says.
    producer: Option<u32>,
    strings: &'a [u8],
    layout: DataLayout,
    types: Vec<Type>,
    type_sizes: FxHashMap<Type, types::Size>,
    attributes: attributes::Attributes,
    bundle_tags: Vec<Name>,
    sync_scopes: Vec<Name>,
    values: Vec<Value<'a>>,
    /// By the value number of a defined function.
    local_names: FxHashMap<u64, Rc<body::LocalNames>>,
    /// Those of the function being read.
    current_names: Rc<body::LocalNames>,
    metadata: metadata::Items<'a>,
}

pub(super) fn damaged<T>(how: impl Display) -> Result<T> {
    Err(BitcodeError::damaged(how))
}

fn unknown<T>(what: &str, code: u64) -> Result<T> {
    Err(BitcodeError::new(format_args!(
        "the bitcode has {what} of kind {code}, which LLVM 15 to 22 don't write"
    )))
}

/// Entry `index` of a table that the file has defined.
fn entry<'t, T>(table: &'t [T], index: u64, what: &str) -> Result<&'t T> {
    let found = usize::try_from(index).ok().and_then(|index| table.get(index));
    found.ok_or_else(|| BitcodeError::damaged(format_args!("there is no {what} number {index}")))
}

fn joined(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut text = String::new();
    _ = crate::print::types::commas(&mut text, items, |text, item| write!(text, "{item}"));
    text
}

/// A space and the word, if there is one.
fn word(word: Option<impl Display>) -> String {
    word.map(|word| format!(" {word}")).unwrap_or_default()
}

fn quoted(name: &Name) -> String {
    Quoted(name.to_bytes()).to_string()
}

/// The module as text, in which the numbers of unnamed local values come in any order.
pub(crate) fn disassemble(bytes: &[u8]) -> Result<String> {
    let file = stream::decode(super::unwrapped(bytes)?)?;
    let [module] = file.blocks_of(block::MODULE).collect::<Vec<_>>()[..] else {
        return Err(BitcodeError::new("the bitcode must hold exactly one module"));
    };
    let mut disassembler = Disassembler::default();
    disassembler
        .text_left
        .set((TEXT_FOR_ANY_FILE + MOST_TEXT_PER_BYTE * bytes.len()).min(4 * limits::FILE_BYTES));
    disassembler.strings =
        file.records_in(block::STRINGS).find_map(|record| record.blob.as_deref()).unwrap_or_default();
    let producer = file.records_in(block::IDENTIFICATION).find(|record| record.code == lone::PRODUCER);
    let producer = producer.map(|record| Fields::of(record).rest_as_name());
    if is_for_thin_link(module) || producer.as_ref().is_some_and(|name| name.ends_with(THIN_LINK_MARK)) {
        return Err(BitcodeError::new("the bitcode holds only summaries for a thin link, and no code"));
    }
    disassembler.producer =
        producer.and_then(|name| name.strip_prefix("LLVM")?.split('.').next()?.parse().ok());
    match (disassembler.module(module), disassembler.producer) {
        (Ok(()), _) => Ok(disassembler.out),
        (Err(error), Some(version @ (..15 | 23..))) => Err(BitcodeError::new(format_args!(
            "{error}. It is from LLVM {version}, and irhound reads 15 to 22"
        ))),
        (Err(error), _) => Err(error),
    }
}

/// Whether it is a combined index, or a module that LLVM has minimized.
fn is_for_thin_link(module: &Block) -> bool {
    module.blocks_of(block::SUMMARY).next().is_some() && module.blocks_of(block::SYNC_SCOPES).next().is_none()
}

impl<'a> Disassembler<'a> {
    /// To be called for any text that is repeated where the bitcode has only a number.
    fn spend(&self, bytes: usize) -> Result<()> {
        let left = self.text_left.get().checked_sub(bytes).map(|left| self.text_left.set(left));
        left.ok_or_else(|| {
            BitcodeError::new(format_args!(
                "the bitcode stands for more than {MOST_TEXT_PER_BYTE} times its size in text"
            ))
        })
    }

    fn repeat(&self, text: impl Display) -> Result<String> {
        let text = text.to_string();
        self.spend(text.len()).map(|()| text)
    }

    fn line(&mut self, text: impl Display) {
        _ = writeln!(self.out, "{text}");
    }

    fn module(&mut self, module: &'a Block) -> Result<()> {
        for record in &module.records {
            self.header_record(record)?;
        }
        let names = |id| module.records_in(id).map(|record| Fields::of(record).rest_as_name()).collect();
        (self.bundle_tags, self.sync_scopes) = (names(block::BUNDLE_TAGS), names(block::SYNC_SCOPES));
        self.read_types(module)?;
        self.read_attributes(module)?;
        self.read_globals(module)
    }

    fn header_record(&mut self, record: &Record) -> Result<()> {
        let mut fields = Fields::of(record);
        match record.code {
            module::VERSION if fields.next()? != 2 => {
                return Err(BitcodeError::new("the bitcode is older than LLVM 5, or newer than 22"));
            }
            module::SOURCE_FILENAME => {
                self.line(format_args!("source_filename = {}", quoted(&fields.rest_as_name())))
            }
            module::TRIPLE => self.line(format_args!("target triple = {}", quoted(&fields.rest_as_name()))),
            module::LAYOUT => {
                let layout = fields.rest_as_name();
                // A bad one is refused when the text is read.
                self.layout = layout.parse().unwrap_or_default();
                self.line(format_args!("target datalayout = {}", quoted(&layout)));
            }
            module::ASM => {
                let text = fields.rest_as_name();
                for line in text.split_terminator('\n') {
                    self.line(format_args!("module asm {}", quoted(&line.into())));
                }
            }
            _ => {}
        }
        Ok(())
    }
}
