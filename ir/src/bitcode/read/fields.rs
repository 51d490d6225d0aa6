//! Taking a record's fields one after another.

use super::{Result, damaged};
use crate::bitcode::codes::decode_signed;
use crate::bitcode::stream::Record;
use crate::{Align, IntConst, Name, limits};

#[derive(Clone, Copy)]
pub(in crate::bitcode) struct Fields<'a>(&'a [u64]);

fn name(characters: &[u64]) -> Name {
    Name::from_bytes(&characters.iter().map(|&byte| byte as u8).collect::<Vec<_>>())
}

/// The alignment that is stored as its logarithm plus one, or as zero for none.
pub(super) fn alignment(field: u64) -> Result<Option<Align>> {
    match field {
        0 => Ok(None),
        1..=33 => Ok(Align::new(1 << (field - 1))),
        _ => damaged("an alignment is too large"),
    }
}

impl<'a> Fields<'a> {
    pub fn of(record: &'a Record) -> Fields<'a> {
        Fields(&record.fields)
    }

    pub fn len(self) -> usize {
        self.0.len()
    }

    pub fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    pub fn take(&mut self, count: u64) -> Result<&'a [u64]> {
        let taken = usize::try_from(count).ok().and_then(|count| self.0.split_off(..count));
        taken.map_or_else(|| damaged("a record is too short"), Ok)
    }

    pub fn next(&mut self) -> Result<u64> {
        Ok(self.take(1)?[0])
    }

    /// A field that older versions, or records without the feature, leave out.
    pub fn optional(&mut self) -> Option<u64> {
        self.0.split_off_first().copied()
    }

    pub fn or_zero(&mut self) -> u64 {
        self.optional().unwrap_or(0)
    }

    pub fn small(&mut self) -> Result<u32> {
        u32::try_from(self.next()?).or_else(|_| damaged("a field is too large"))
    }

    pub fn rest(&mut self) -> &'a [u64] {
        std::mem::take(&mut self.0)
    }

    pub fn rest_as_name(&mut self) -> Name {
        name(self.rest())
    }

    pub fn counted_name(&mut self) -> Result<Name> {
        let len = self.next()?;
        self.take(len).map(name)
    }

    pub fn terminated_name(&mut self) -> Result<Name> {
        let len = self.0.iter().position(|&byte| byte == 0).unwrap_or(self.len());
        let name = name(self.take(len as u64)?);
        self.next().map(|_| name)
    }

    /// An integer of `words` signed words. Those that are left out are zero.
    pub fn wide_integer(&mut self, width: u64, words: u64) -> Result<IntConst> {
        if !(1..=limits::INT_WIDTH.into()).contains(&width) {
            return damaged(format_args!("an integer has 1 to {} bits", limits::INT_WIDTH));
        }
        let words: Vec<_> = self.take(words)?.iter().map(|&word| decode_signed(word) as u64).collect();
        Ok(IntConst::from_words(width as u32, &words))
    }

    pub fn range(&mut self, width: u64) -> Result<(IntConst, IntConst)> {
        let counts = if width > 64 { self.next()? } else { 1 << 32 | 1 };
        Ok((self.wide_integer(width, counts & u64::from(u32::MAX))?, self.wide_integer(width, counts >> 32)?))
    }
}
