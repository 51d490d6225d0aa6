//! The bitstream: nested blocks of records, each a code and a list of numbers.
//!
//! The `llvm-bitcode` crate can't write, and allocates whatever count a damaged file states.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{BitcodeError, MAGIC, Result};

const END_BLOCK: u64 = 0;
const ENTER_BLOCK: u64 = 1;
const DEFINE_ABBREVIATION: u64 = 2;
const UNABBREVIATED: u64 = 3;
const FIRST_ABBREVIATION: u64 = 4;
const OUTERMOST_WIDTH: u32 = 2;

/// Its records say for which kind of block the abbreviations after them are.
const BLOCK_INFO: u64 = 0;
const DEEPEST_BLOCK: u32 = 8;
const SIX_BIT_CHARACTERS: &[u8; 64] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";

#[derive(Debug, Default)]
pub(super) struct Record {
    pub code: u64,
    pub fields: Vec<u64>,
    pub blob: Option<Box<[u8]>>,
}

#[derive(Debug, Default)]
pub(super) struct Block {
    pub id: u64,
    pub records: Vec<Record>,
    /// Each with the number of records that come before it.
    pub blocks: Vec<(usize, Block)>,
}

impl Block {
    pub fn new(id: u64) -> Block {
        Block { id, ..Block::default() }
    }

    pub fn add(&mut self, code: u64, fields: impl IntoIterator<Item = u64>) {
        self.records.push(Record { code, fields: fields.into_iter().collect(), blob: None });
    }

    /// An empty block says nothing, and is left out.
    pub fn add_block(&mut self, block: Block) {
        if !block.records.is_empty() {
            self.blocks.push((self.records.len(), block));
        }
    }

    pub fn blocks_of(&self, id: u64) -> impl Iterator<Item = &Block> {
        self.blocks.iter().map(|(_, block)| block).filter(move |block| block.id == id)
    }

    /// The records of the inner blocks of one kind.
    pub fn records_in(&self, id: u64) -> impl Iterator<Item = &Record> {
        self.blocks_of(id).flat_map(|block| &block.records)
    }
}

/// How an abbreviation gives a field.
#[derive(Clone, Copy)]
enum Encoding {
    Literal(u64),
    Fixed(u32),
    Variable(u32),
    SixBitCharacter,
    /// A count, and then that many of the next encoding.
    Array,
    Blob,
}

type Abbreviation = Rc<[Encoding]>;

pub(super) struct Bits<'a> {
    bytes: &'a [u8],
    position: usize,
}

fn cut_short() -> BitcodeError {
    BitcodeError::damaged("it ends too early")
}

impl<'a> Bits<'a> {
    pub fn new(bytes: &'a [u8]) -> Bits<'a> {
        Bits { bytes, position: 0 }
    }

    /// `width` is at most 32.
    fn fixed(&mut self, width: u32) -> Result<u64> {
        let start = self.position;
        let end = self.position + width as usize;
        let bytes = self.bytes.get(start / 8..end.div_ceil(8)).ok_or_else(cut_short)?;
        self.position = end;
        let window = bytes.iter().rev().fold(0, |window, &byte| window << 8 | u64::from(byte));
        Ok(window >> (start % 8) & ((1 << width) - 1))
    }

    /// A number in chunks, whose top bits say that another follows.
    pub fn variable(&mut self, width: u32) -> Result<u64> {
        let more = 1 << (width - 1);
        let mut value = 0;
        for shift in (0..64).step_by(width as usize - 1) {
            let chunk = self.fixed(width)?;
            value |= (chunk & !more) << shift;
            if chunk & more == 0 {
                return Ok(value);
            }
        }
        Err(BitcodeError::damaged("a number has more than 64 bits"))
    }

    fn align(&mut self) {
        self.position = self.position.next_multiple_of(32);
    }

    fn blob(&mut self) -> Result<&'a [u8]> {
        let len = usize::try_from(self.variable(6)?).map_err(|_| cut_short())?;
        self.align();
        let blob =
            self.bytes.get(self.position / 8..).and_then(|rest| rest.get(..len)).ok_or_else(cut_short)?;
        self.position += 8 * len;
        self.align();
        Ok(blob)
    }
}

struct Decoder<'a> {
    bits: Bits<'a>,
    /// By the kind of block that starts with them.
    shared: FxHashMap<u64, Vec<Abbreviation>>,
    /// A literal takes no bits, so without this a small file could stand for any number of fields.
    fields_left: usize,
}

/// The outermost blocks, inside one that stands for the file.
pub(super) fn decode(bytes: &[u8]) -> Result<Block> {
    let bytes = bytes.strip_prefix(&MAGIC).ok_or_else(|| BitcodeError::damaged("its wrapper holds none"))?;
    let mut decoder =
        Decoder { bits: Bits::new(bytes), shared: FxHashMap::default(), fields_left: 8 * bytes.len() };
    let mut file = Block::default();
    // Archives and wrappers may pad the end.
    while !bytes.iter().skip(decoder.bits.position / 8).all(|byte| matches!(byte, 0 | b'\n')) {
        if bytes[decoder.bits.position / 8..].starts_with(&MAGIC) {
            return Err(BitcodeError::new("the file holds several modules; split it with llvm-modextract"));
        }
        if decoder.bits.fixed(OUTERMOST_WIDTH)? != ENTER_BLOCK {
            return Err(BitcodeError::damaged("something stands outside all blocks"));
        }
        file.blocks.push((0, decoder.block(0)?));
    }
    Ok(file)
}

impl Decoder<'_> {
    fn spend(&mut self, fields: usize) -> Result<()> {
        let left = self.fields_left.checked_sub(fields);
        left.map(|left| self.fields_left = left)
            .ok_or_else(|| BitcodeError::damaged("it has more fields than bits"))
    }

    fn block(&mut self, depth: u32) -> Result<Block> {
        let (mut block, width) = (Block::new(self.bits.variable(8)?), self.bits.variable(4)?);
        if depth > DEEPEST_BLOCK || !(2..=32).contains(&width) {
            return Err(BitcodeError::damaged("a block begins wrongly"));
        }
        self.bits.align();
        let words = self.bits.fixed(32)?;
        let end = self.bits.position as u64 + 32 * words;
        let mut abbreviations = self.shared.get(&block.id).cloned().unwrap_or_default();
        self.spend(abbreviations.len())?;
        loop {
            match self.bits.fixed(width as u32)? {
                END_BLOCK => break,
                ENTER_BLOCK => block.blocks.push((block.records.len(), self.block(depth + 1)?)),
                DEFINE_ABBREVIATION => {
                    let subject = block.records.iter().rev().take(4).find(|record| record.code == 1);
                    let abbreviation = self.abbreviation()?;
                    match subject.and_then(|record| record.fields.first()).filter(|_| block.id == BLOCK_INFO)
                    {
                        Some(&id) => self.shared.entry(id).or_default().push(abbreviation),
                        None => abbreviations.push(abbreviation),
                    }
                }
                UNABBREVIATED => {
                    let mut record = Record { code: self.bits.variable(6)?, ..Record::default() };
                    self.array(Encoding::Variable(6), &mut record.fields)?;
                    block.records.push(record);
                }
                number => {
                    let known = abbreviations.get((number - FIRST_ABBREVIATION) as usize);
                    let encodings =
                        known.ok_or_else(|| BitcodeError::damaged("an abbreviation is not defined"))?;
                    block.records.push(self.record(encodings)?);
                }
            }
        }
        self.bits.align();
        if self.bits.position as u64 != end {
            return Err(BitcodeError::damaged("a block is not as long as it says"));
        }
        Ok(block)
    }

    fn abbreviation(&mut self) -> Result<Abbreviation> {
        let count = self.bits.variable(5)?;
        (0..count).map(|_| self.encoding()).collect()
    }

    fn encoding(&mut self) -> Result<Encoding> {
        if self.bits.fixed(1)? == 1 {
            return self.bits.variable(8).map(Encoding::Literal);
        }
        let kind = self.bits.fixed(3)?;
        let width = if matches!(kind, 1 | 2) { self.bits.variable(5)? } else { 0 };
        Ok(match (kind, width) {
            (1 | 2, 0) => Encoding::Literal(0),
            (1, 1..=32) => Encoding::Fixed(width as u32),
            (2, 2..=32) => Encoding::Variable(width as u32),
            (3, _) => Encoding::Array,
            (4, _) => Encoding::SixBitCharacter,
            (5, _) => Encoding::Blob,
            _ => return Err(BitcodeError::damaged("an abbreviation is malformed")),
        })
    }

    fn scalar(&mut self, encoding: Encoding) -> Result<u64> {
        self.spend(1)?;
        match encoding {
            Encoding::Literal(value) => Ok(value),
            Encoding::Fixed(width) => self.bits.fixed(width),
            Encoding::Variable(width) => self.bits.variable(width),
            Encoding::SixBitCharacter => Ok(SIX_BIT_CHARACTERS[self.bits.fixed(6)? as usize].into()),
            Encoding::Array | Encoding::Blob => Err(BitcodeError::damaged("an abbreviation is malformed")),
        }
    }

    fn array(&mut self, element: Encoding, fields: &mut Vec<u64>) -> Result<()> {
        for _ in 0..self.bits.variable(6)? {
            fields.push(self.scalar(element)?);
        }
        Ok(())
    }

    fn record(&mut self, encodings: &[Encoding]) -> Result<Record> {
        let mut encodings = encodings.iter().copied();
        // Where an encoding is missing, an array stands in, which is no scalar.
        let mut record =
            Record { code: self.scalar(encodings.next().unwrap_or(Encoding::Array))?, ..Record::default() };
        while let Some(encoding) = encodings.next() {
            match encoding {
                Encoding::Array => {
                    self.array(encodings.next().unwrap_or(Encoding::Array), &mut record.fields)?
                }
                Encoding::Blob => record.blob = Some(self.bits.blob()?.into()),
                scalar => record.fields.push(self.scalar(scalar)?),
            }
        }
        Ok(record)
    }
}

/// Leaves room for two abbreviations of each block's own.
const WRITTEN_WIDTH: u32 = 3;
/// Any code, with an array of bytes.
const TEXT_ABBREVIATION: u64 = FIRST_ABBREVIATION;
/// Any code, with a blob.
const BLOB_ABBREVIATION: u64 = FIRST_ABBREVIATION + 1;

#[derive(Default)]
struct Encoder {
    bytes: Vec<u8>,
    pending: u64,
    pending_bits: u32,
}

pub(super) fn encode(blocks: &[Block]) -> Vec<u8> {
    let mut encoder = Encoder { bytes: MAGIC.to_vec(), ..Encoder::default() };
    for block in blocks.iter() {
        encoder.block(block, OUTERMOST_WIDTH);
    }
    encoder.bytes
}

/// The bytes between the header of a block and its end mark. Its last item must be an inner block.
pub(super) fn contents(block: &Block) -> Vec<u8> {
    const HEADER_BYTES: usize = 8;
    const END_BYTES: usize = 4;
    let mut encoder = Encoder::default();
    encoder.block(block, OUTERMOST_WIDTH);
    encoder.bytes[HEADER_BYTES..encoder.bytes.len() - END_BYTES].to_vec()
}

impl Record {
    fn abbreviation(&self) -> u64 {
        match self.blob {
            Some(_) => BLOB_ABBREVIATION,
            None if self.fields.len() > 4 && self.fields.iter().all(|field| (32..256).contains(field)) => {
                TEXT_ABBREVIATION
            }
            None => UNABBREVIATED,
        }
    }
}

impl Encoder {
    fn fixed(&mut self, value: u64, width: u32) {
        self.pending |= value << self.pending_bits;
        self.pending_bits += width;
        if self.pending_bits >= 32 {
            self.bytes.extend((self.pending as u32).to_le_bytes());
            (self.pending, self.pending_bits) = (self.pending >> 32, self.pending_bits - 32);
        }
    }

    fn variable(&mut self, mut value: u64, width: u32) {
        let more = 1 << (width - 1);
        while value >= more {
            self.fixed(value & (more - 1) | more, width);
            value >>= width - 1;
        }
        self.fixed(value, width);
    }

    fn align(&mut self) {
        self.fixed(0, (32 - self.pending_bits) % 32);
    }

    /// Each encoding is its kind and, for those that have one, its width.
    fn define(&mut self, encodings: &[(u64, Option<u64>)]) {
        self.fixed(DEFINE_ABBREVIATION, WRITTEN_WIDTH);
        self.variable(encodings.len() as u64, 5);
        for &(kind, width) in encodings {
            self.fixed(kind << 1, 4);
            if let Some(width) = width {
                self.variable(width, 5);
            }
        }
    }

    fn block(&mut self, block: &Block, outer_width: u32) {
        self.fixed(ENTER_BLOCK, outer_width);
        self.variable(block.id, 8);
        self.variable(WRITTEN_WIDTH.into(), 4);
        self.align();
        self.fixed(0, 32);
        let start = self.bytes.len();
        if block.records.iter().any(|record| record.abbreviation() != UNABBREVIATED) {
            let code = (2, Some(6));
            self.define(&[code, (3, None), (1, Some(8))]);
            self.define(&[code, (5, None)]);
        }
        let mut written = 0;
        for (position, inner) in &block.blocks {
            for record in block.records[written..*position].iter() {
                self.record(record);
            }
            self.block(inner, WRITTEN_WIDTH);
            written = *position;
        }
        for record in block.records[written..].iter() {
            self.record(record);
        }
        self.fixed(END_BLOCK, WRITTEN_WIDTH);
        self.align();
        let words = (self.bytes.len() - start) as u32 / 4;
        self.bytes[start - 4..start].copy_from_slice(&words.to_le_bytes());
    }

    fn record(&mut self, record: &Record) {
        let abbreviation = record.abbreviation();
        self.fixed(abbreviation, WRITTEN_WIDTH);
        self.variable(record.code, 6);
        if let Some(blob) = &record.blob {
            self.variable(blob.len() as u64, 6);
            self.align();
            self.bytes.extend_from_slice(blob);
            return self.bytes.resize(self.bytes.len().next_multiple_of(4), 0);
        }
        self.variable(record.fields.len() as u64, 6);
        match abbreviation {
            TEXT_ABBREVIATION => record.fields.iter().for_each(|&byte| self.fixed(byte, 8)),
            _ => record.fields.iter().for_each(|&field| self.variable(field, 6)),
        }
    }
}
