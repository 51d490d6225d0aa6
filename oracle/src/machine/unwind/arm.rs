//! ARM's own tables for unwinding: `.ARM.exidx` lists the functions, each with a small program that undoes its prologue.

use super::{Frame, Rules};
use crate::machine::cpu::Cpu;
use crate::machine::slot::Slot;
use crate::stop::{Result, unsupported};

const CANT_UNWIND: u32 = 1;
/// Set in a word that has instructions, and clear in one that has an offset.
const IS_COMPACT: u32 = 1 << 31;
const STACK_POINTER: u32 = 13;
const LINK_REGISTER: u32 = 14;
const PROGRAM_COUNTER: u32 = 15;

/// Its bytes, in order.
struct Program(Vec<u8>);

/// The address that a word at `place` points to, by an offset of 31 bits.
fn pointee(place: u64, word: u32) -> u64 {
    place.wrapping_add_signed(((word << 1).cast_signed() >> 1).into())
}

fn word_at(cpu: &Cpu, address: u64) -> Result<u32> {
    Ok(cpu.read_number(address, 4)? as u32)
}

/// An entry of `.ARM.extab`: its instructions, and the table of handlers after them.
fn long_entry(cpu: &Cpu, mut address: u64) -> Result<(Vec<u8>, Option<u64>)> {
    let has_personality = word_at(cpu, address)? & IS_COMPACT == 0;
    if has_personality {
        address += 4;
    }
    let first = word_at(cpu, address)?.to_be_bytes();
    let (more_words, start) = match first {
        [count, ..] if has_personality => (count, 1),
        [0x80, ..] => (0, 1),
        [_, count, ..] => (count, 2),
    };
    let mut bytes = first[start..].to_vec();
    for _ in 0..more_words {
        address += 4;
        bytes.extend(word_at(cpu, address)?.to_be_bytes());
    }
    Ok((bytes, has_personality.then_some(address + 4)))
}

/// Of the call that returns to `address`, if the tables have it.
pub(super) fn frame_at(cpu: &Cpu, address: u64) -> Result<Option<Frame>> {
    let words = cpu.image.unwind_tables.as_chunks().0;
    let entries = words.as_chunks().0.iter().zip((cpu.image.addresses.unwind_tables()..).step_by(8));
    let entries = entries.map(|(&[function, data], place)| {
        (pointee(place, u32::from_le_bytes(function)) & !1, place + 4, data)
    });
    let before = entries.filter(|&(function, ..)| function < address & !1);
    let Some((function, place, data)) = before.max_by_key(|&(function, ..)| function) else {
        return Ok(None);
    };
    let (bytes, handlers) = match u32::from_le_bytes(data) {
        CANT_UNWIND => return Ok(None),
        word if word & IS_COMPACT != 0 => (word.to_be_bytes()[1..].to_vec(), None),
        word => long_entry(cpu, pointee(place, word))?,
    };
    Ok(Some(Frame { function, handlers, pushed_arguments: 0, rules: Box::new(Program(bytes)) }))
}

/// Returns the value for `pc`, if that is among the registers.
fn pop(cpu: &mut Cpu, slots: impl Iterator<Item = Slot>) -> Result<Option<u64>> {
    let mut stack = cpu.stack_pointer()?;
    let mut popped_stack = None;
    let mut counter = None;
    for slot in slots {
        let size = u64::from(slot.width(32) / 8);
        let bits = cpu.read_number(stack, size)?;
        stack += size;
        match slot {
            Slot::Core(STACK_POINTER) => popped_stack = Some(bits as u64),
            Slot::Core(PROGRAM_COUNTER) => counter = Some(bits as u64),
            _ => cpu.set(slot, bits)?,
        }
    }
    cpu.set_stack_pointer(popped_stack.unwrap_or(stack))?;
    Ok(counter)
}

fn masked(mask: u32) -> impl Iterator<Item = Slot> {
    (0..16).filter(move |number| mask >> number & 1 == 1).map(Slot::Core)
}

/// `operand` has the first register after `base` in its upper half, and how many more in its lower.
fn doubles(base: u32, operand: u32) -> impl Iterator<Item = Slot> {
    let first = base + (operand >> 4);
    (first..=(first + (operand & 15)).min(31)).map(Slot::Double)
}

impl Rules for Program {
    fn leave(&self, cpu: &mut Cpu) -> Result<u64> {
        const FINISH: u32 = 0xb0;
        let mut bytes = self.0.iter().map(|&byte| u32::from(byte));
        let mut next = || bytes.next().unwrap_or(FINISH);
        let mut counter = None;
        loop {
            let stack = cpu.stack_pointer()?;
            let code = next();
            let small_step = u64::from((code & 0x3f) * 4 + 4);
            match code {
                0x00..=0x3f => cpu.set_stack_pointer(stack + small_step)?,
                0x40..=0x7f => cpu.set_stack_pointer(stack.wrapping_sub(small_step))?,
                0x80..=0x8f => counter = pop(cpu, masked((code & 15) << 12 | next() << 4))?.or(counter),
                0x90..=0x9c | 0x9e => cpu.set_stack_pointer(cpu.word(Slot::Core(code & 15))?)?,
                0xa0..=0xaf => {
                    _ = pop(cpu, masked(((2 << (code & 7)) - 1) << 4 | (code >> 3 & 1) << LINK_REGISTER))?
                }
                FINISH => return counter.map_or_else(|| cpu.word(Slot::Core(LINK_REGISTER)), Ok),
                0xb1 => _ = pop(cpu, masked(next() & 15))?,
                0xb2 => {
                    let mut words = 0;
                    for shift in (0..32).step_by(7) {
                        let byte = next();
                        words |= u64::from(byte & 0x7f) << shift;
                        if byte < 0x80 {
                            break;
                        }
                    }
                    cpu.set_stack_pointer(stack + 0x204 + 4 * words)?;
                }
                0xc8 => _ = pop(cpu, doubles(16, next()))?,
                0xc9 => _ = pop(cpu, doubles(0, next()))?,
                0xd0..=0xd7 => _ = pop(cpu, doubles(8, code & 7))?,
                _ => {
                    return unsupported(format_args!(
                        "the instruction {code:#x} in the tables for unwinding"
                    ));
                }
            }
        }
    }
}
