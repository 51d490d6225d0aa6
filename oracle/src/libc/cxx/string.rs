//! The members of `std::string` that allocate or search.

use super::classes::throw_length_error;
use crate::libc::stdlib::allocate;
use crate::libc::{Answer, Model, Overlap, Process};
use crate::stop::{Result, UbKind, undefined};
use crate::value::lane::{Cell, Scalar};

const CLASS: &str = "St7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE";
const LENGTH: u64 = 8;
/// A short string lies here, and a long one's capacity.
const BUFFER: u64 = 16;
const SHORT_CAPACITY: u64 = 15;
const LONGEST: u64 = u64::MAX >> 2;

struct Text {
    object: Cell,
    data: Cell,
    length: u64,
    capacity: u64,
}

impl Text {
    fn at(process: &mut dyn Process, object: Cell) -> Result<Text> {
        let data = process.pointer_at(object, 0)?;
        let is_short = data.bits == object.offset(BUFFER).bits;
        let capacity = if is_short { SHORT_CAPACITY } else { process.long_at(object, 2)? as u64 };
        Ok(Text { object, data, length: process.long_at(object, 1)? as u64, capacity })
    }

    fn argument(process: &mut dyn Process) -> Result<Text> {
        let object = process.pointer()?;
        Text::at(process, object)
    }

    /// Puts room for `added` characters in the place of `removed` ones, in a new block.
    fn move_out(&mut self, process: &mut dyn Process, position: u64, removed: u64, added: u64) -> Result<()> {
        let tail = self.tail(position, removed)?;
        let capacity = grown(process, (position + tail).saturating_add(added), self.capacity)?;
        let data = allocate(process, capacity + 1)?;
        process.copy(data, self.data, position, Overlap::Allowed)?;
        process.copy(
            data.offset(position + added),
            self.data.offset(position + removed),
            tail,
            Overlap::Allowed,
        )?;
        if self.data.bits != self.object.offset(BUFFER).bits {
            process.free(self.data)?;
        }
        self.data = data;
        process.store_pointer(self.object, data)?;
        process.store_number(self.object.offset(BUFFER), 64, capacity)
    }

    fn tail(&self, position: u64, removed: u64) -> Result<u64> {
        let tail = self.length.checked_sub(position.saturating_add(removed));
        tail.map_or_else(
            || undefined(UbKind::BadArgument, "this changes characters past the end of a string"),
            Ok,
        )
    }

    /// Gives the place of the `added` characters, which are left to be written.
    fn resize(&mut self, process: &mut dyn Process, position: u64, removed: u64, added: u64) -> Result<Cell> {
        let tail = self.tail(position, removed)?;
        let length = (position + tail).saturating_add(added);
        if length > self.capacity {
            self.move_out(process, position, removed, added)?;
        } else {
            process.copy(
                self.data.offset(position + added),
                self.data.offset(position + removed),
                tail,
                Overlap::Allowed,
            )?;
        }
        process.store_number(self.object.offset(LENGTH), 64, length)?;
        process.write(self.data.offset(length), &[0])?;
        Ok(self.data.offset(position))
    }

    fn replace(
        mut self,
        process: &mut dyn Process,
        position: u64,
        removed: u64,
        new: &[u8],
    ) -> Result<Answer> {
        let place = self.resize(process, position, removed, new.len() as u64)?;
        process.write(place, new)?;
        Ok(Answer::Pointer(self.object))
    }

    /// The last arguments are a count and a character.
    fn repeat(
        mut self,
        process: &mut dyn Process,
        position: u64,
        removed: u64,
        count: u64,
    ) -> Result<Answer> {
        let character = process.argument(Scalar::Int(8))?.bits as u8;
        let place = self.resize(process, position, removed, count)?;
        process.fill(place, character, count)?;
        Ok(Answer::Pointer(self.object))
    }
}

fn grown(process: &mut dyn Process, needed: u64, capacity: u64) -> Result<u64> {
    if needed > LONGEST {
        throw_length_error(process, "basic_string::_M_create")?;
    }
    Ok(if needed > capacity { needed.max(capacity.saturating_mul(2).min(LONGEST)) } else { needed })
}

pub(super) fn contents(process: &mut dyn Process, object: Cell) -> Result<Vec<u8>> {
    let data = process.pointer_at(object, 0)?;
    let length = process.long_at(object, 1)?;
    process.bytes_at(data, length as u64)
}

/// The characters that the next two arguments give by their start and their count.
fn counted(process: &mut dyn Process) -> Result<Vec<u8>> {
    let start = process.pointer()?;
    let count = process.size()?;
    process.bytes_at(start, count)
}

fn contents_of_argument(process: &mut dyn Process) -> Result<Vec<u8>> {
    let object = process.pointer()?;
    contents(process, object)
}

fn found(position: Option<usize>) -> Result<Answer> {
    Ok(Answer::Number(position.map_or(-1, |position| position as i64)))
}

pub(super) fn model(symbol: &str) -> Option<Model> {
    Some(match symbol.strip_prefix("_ZNK").or(symbol.strip_prefix("_ZN"))?.strip_prefix(CLASS)? {
        "9_M_createERmm" => |p| {
            let (_, wanted, old_capacity) = (p.pointer()?, p.pointer()?, p.size()?);
            let needed = p.long_at(wanted, 0)? as u64;
            let capacity = grown(p, needed, old_capacity)?;
            p.store_number(wanted, 64, capacity)?;
            allocate(p, capacity + 1).map(Answer::Pointer)
        },
        "12_M_constructEmc" => |p| {
            let object = p.pointer()?;
            let count = p.size()?;
            Text { object, data: object.offset(BUFFER), length: 0, capacity: SHORT_CAPACITY }
                .repeat(p, 0, 0, count)
        },
        "9_M_appendEPKcm" => |p| {
            let text = Text::argument(p)?;
            let new = counted(p)?;
            let end = text.length;
            text.replace(p, end, 0, &new)
        },
        "9_M_assignERKS4_" => |p| {
            let text = Text::argument(p)?;
            let new = contents_of_argument(p)?;
            let length = text.length;
            text.replace(p, 0, length, &new)
        },
        "10_M_replaceEmmPKcm" => |p| {
            let text = Text::argument(p)?;
            let position = p.size()?;
            let removed = p.size()?;
            let new = counted(p)?;
            text.replace(p, position, removed, &new)
        },
        "14_M_replace_auxEmmmc" => |p| {
            let text = Text::argument(p)?;
            let position = p.size()?;
            let removed = p.size()?;
            let count = p.size()?;
            text.repeat(p, position, removed, count)
        },
        "8_M_eraseEmm" => |p| {
            let text = Text::argument(p)?;
            let position = p.size()?;
            let removed = p.size()?;
            text.replace(p, position, removed, &[])
        },
        "6resizeEmc" => |p| {
            let text = Text::argument(p)?;
            let length = p.size()?;
            let kept = length.min(text.length);
            let removed = text.length - kept;
            text.repeat(p, kept, removed, length - kept)
        },
        "9_M_mutateEmmPKcm" => |p| {
            let mut text = Text::argument(p)?;
            let position = p.size()?;
            let removed = p.size()?;
            let start = p.pointer()?;
            let count = p.size()?;
            let new = if start.bits == 0 { Vec::new() } else { p.bytes_at(start, count)? };
            text.move_out(p, position, removed, count)?;
            p.write(text.data.offset(position), &new)?;
            Ok(Answer::Nothing)
        },
        "7reserveEm" => |p| {
            let mut text = Text::argument(p)?;
            let capacity = p.size()?;
            if capacity > text.capacity {
                text.move_out(p, text.length, 0, capacity.saturating_sub(text.length))?;
                p.write(text.data.offset(text.length), &[0])?;
            }
            Ok(Answer::Nothing)
        },
        "7compareEPKc" => |p| Ok(Answer::Sign(contents_of_argument(p)?.cmp(&p.string()?))),
        "4findEPKcmm" => |p| {
            let text = contents_of_argument(p)?;
            let start = p.pointer()?;
            let from = p.size()?;
            let count = p.size()?;
            let part = p.bytes_at(start, count)?;
            found((from as usize..=text.len()).find(|&position| text[position..].starts_with(&part)))
        },
        "4findEcm" => |p| {
            let text = contents_of_argument(p)?;
            let wanted = p.argument(Scalar::Int(8))?.bits as u8;
            let from = p.size()?;
            found((from as usize..text.len()).find(|&position| text[position] == wanted))
        },
        "5rfindEcm" => |p| {
            let text = contents_of_argument(p)?;
            let wanted = p.argument(Scalar::Int(8))?.bits as u8;
            let last = p.size()?;
            found((0..text.len()).rfind(|&position| position as u64 <= last && text[position] == wanted))
        },
        _ => return None,
    })
}
