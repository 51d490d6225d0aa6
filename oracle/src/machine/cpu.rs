//! An executor during one run, with what is the same for all: the stack, and the meaning of a stop.

use std::sync::LazyLock;

use super::abi::{Clobbers, FloatConvention};
use super::addresses::{GATE_SIZE, HEAP_SIZE, PAGE};
use super::executor::{Event, Executor, Host, Pause};
use super::image::Image;
use super::isa::{Facts, Isa, Refusal};
use super::slot::{Slot, junk_bytes, wide_junk};
use crate::stop::{Halt, Result, UbKind, undefined, unsupported};
use crate::undecided::{Limit, Undecided};
use crate::value::int::low_bits;

/// A stack pointer up to this far below the stack has overflowed it.
const STACK_OVERSHOOT: u64 = 1 << 30;
/// So much of the stack is filled with junk before each run.
const JUNK_SIZE: usize = 16 << 10;

static JUNK: LazyLock<Vec<u8>> = LazyLock::new(|| junk_bytes(JUNK_SIZE));

/// Where floats are boxed, junk is too, so that every instruction sees the same in an undefined `float`.
pub(super) fn junk_in(facts: &Facts, slot: Slot, number: u64) -> u128 {
    let is_boxed = facts.boxes_floats && slot.is_float_register();
    let bits = if is_boxed { wide_junk(number) | u128::MAX << 32 } else { wide_junk(number) };
    bits & u128::MAX >> (128 - slot.width(facts.pointer_width))
}

/// An executor with junk in every register, and a thread's control block. The junk in that serves as a stack
/// protector's canary, at whichever offset the platform keeps it.
pub(super) fn start(isa: &dyn Isa, host: Host) -> Result<Box<dyn Executor>> {
    let facts = isa.facts();
    let slots = [
        isa.caller_saved(FloatConvention::Hard, Clobbers::Standard),
        isa.callee_saved(FloatConvention::Hard),
    ];
    let values = slots
        .concat()
        .into_iter()
        .filter(|slot| !matches!(slot, Slot::Flags | Slot::FloatFlags | Slot::Modes));
    let mut registers: Vec<_> =
        values.zip(0..).map(|(slot, number)| (slot, junk_in(facts, slot, number))).collect();
    let thread = facts.addresses.thread_pointer();
    registers.push((Slot::ThreadPointer, thread.into()));
    let mut executor = host.start(facts.addresses, &registers)?;
    executor.write(thread - JUNK_SIZE as u64 / 2, &JUNK);
    Ok(executor)
}

pub(super) struct Cpu<'s> {
    pub executor: &'s mut dyn Executor,
    pub isa: &'static dyn Isa,
    pub facts: &'static Facts,
    pub image: &'s Image,
    pub floats: FloatConvention,
    /// The length of a scalable vector, if the code depends on it.
    pub vector_bits: Option<u32>,
}

impl Cpu<'_> {
    /// Makes ready for a fresh run.
    pub fn prepare(&mut self, step_limit: u64) -> Result<()> {
        let image = self.image;
        self.executor.prepare(image, step_limit, self.floats)?;
        self.write(image.data_start(), &image.data)?;
        if !image.thread_data.is_empty() {
            self.write(image.addresses.thread_data_start(), &image.thread_data)?;
            // On x86-64, code learns the thread pointer from the word that it points to.
            let thread = image.addresses.thread_pointer();
            self.write(thread, &thread.to_le_bytes())?;
        }
        self.write(image.addresses.stack().end - JUNK_SIZE as u64, &JUNK)
    }

    pub fn word_size(&self) -> u64 {
        u64::from(self.facts.pointer_width / 8)
    }

    /// What the stack pointer is a multiple of before a call.
    pub fn stack_align(&self) -> u64 {
        2 * self.word_size()
    }

    pub fn read(&self, address: u64, size: u64) -> Option<Vec<u8>> {
        if size > HEAP_SIZE {
            return None;
        }
        let mut bytes = vec![0; size as usize];
        (size == 0 || self.executor.read(address, &mut bytes)).then_some(bytes)
    }

    /// A little-endian number of at most 16 bytes, which the runner reads on behalf of the code.
    pub fn read_number(&self, address: u64, size: u64) -> Result<u128> {
        let mut bytes = [0; 16];
        if !self.executor.read(address, &mut bytes[..size as usize]) {
            return undefined(
                UbKind::OutOfBounds,
                format!("an external function is made to read {address:#x}, where there is no data"),
            );
        }
        Ok(u128::from_le_bytes(bytes))
    }

    pub fn write(&mut self, address: u64, bytes: &[u8]) -> Result<()> {
        if !bytes.is_empty() && !self.executor.write(address, bytes) {
            return undefined(
                UbKind::OutOfBounds,
                format!("an external function is made to write to {address:#x}, where there is no data"),
            );
        }
        Ok(())
    }

    pub fn stack_pointer(&self) -> Result<u64> {
        self.word(self.facts.stack_pointer)
    }

    pub fn set_stack_pointer(&mut self, address: u64) -> Result<()> {
        self.set(self.facts.stack_pointer, address.into())
    }

    pub fn word(&self, slot: Slot) -> Result<u64> {
        Ok(self.get(slot)? as u64)
    }

    pub fn get(&self, slot: Slot) -> Result<u128> {
        match slot {
            Slot::Stack(offset) => {
                self.read_number(self.stack_pointer()?.wrapping_add(offset), self.word_size())
            }
            _ => self.executor.get(slot),
        }
    }

    pub fn set(&mut self, slot: Slot, bits: u128) -> Result<()> {
        let Slot::Stack(offset) = slot else { return self.executor.set(slot, bits) };
        self.write(
            self.stack_pointer()?.wrapping_add(offset),
            &bits.to_le_bytes()[..self.word_size() as usize],
        )
    }

    /// Does what a call instruction does besides jumping.
    pub fn give_return_address(&mut self, address: u64) -> Result<()> {
        if let Some(register) = self.facts.link_register {
            return self.set(register, address.into());
        }
        self.set_stack_pointer(self.stack_pointer()?.wrapping_sub(self.word_size()))?;
        self.set(Slot::Stack(0), address.into())
    }

    /// Undoes that, so that the stack pointer is at the arguments.
    pub fn take_return_address(&mut self) -> Result<u64> {
        if let Some(register) = self.facts.link_register {
            return self.word(register);
        }
        let address = self.word(Slot::Stack(0))?;
        self.set_stack_pointer(self.stack_pointer()?.wrapping_add(self.word_size()))?;
        Ok(address)
    }

    /// Writes junk over part of the stack.
    pub fn fill_stack(&mut self, start: u64, size: u64) -> Result<()> {
        let bottom = self.image.addresses.stack().start;
        if (bottom - STACK_OVERSHOOT..bottom).contains(&start) {
            return Err(Undecided::Limit(Limit::Stack).into());
        }
        for offset in (0..size).step_by(JUNK_SIZE) {
            let length = JUNK_SIZE.min((size - offset) as usize);
            if !self.executor.write(start.wrapping_add(offset), &JUNK[..length]) {
                return undefined(
                    UbKind::OutOfBounds,
                    "an external function is called with sp outside the stack",
                );
            }
        }
        Ok(())
    }

    fn has_overflowed_stack(&self) -> Result<bool> {
        let bottom = self.image.addresses.stack().start;
        Ok((bottom - STACK_OVERSHOOT..bottom + PAGE).contains(&self.stack_pointer()?))
    }

    fn refused<T>(&self, address: u64) -> Result<T> {
        let code = self.image.code_at(address);
        let place = self.image.describe(address);
        match self.isa.refusal(code) {
            Refusal::Trap => Err(Halt::Trap.into()),
            Refusal::Padding => undefined(UbKind::Unreachable, format!("the run leaves the code at {place}")),
            Refusal::Unknown if self.floats == FloatConvention::Soft => {
                undefined(UbKind::Unreachable, format!("the code at {place} needs a floating-point unit"))
            }
            Refusal::Unknown => {
                let bytes = &code[..code.len().min(4)];
                unsupported(format_args!("an instruction that the executor lacks, in bytes {bytes:02x?}"))
            }
        }
    }

    /// Runs from `address` to a gate, and returns the number of that.
    pub fn resume(&mut self, address: u64) -> Result<usize> {
        let Pause { event, address } = self.executor.resume(address)?;
        let near = || self.image.describe(address);
        let (kind, message) = match event {
            Event::Gate => {
                let gate = (address.wrapping_sub(self.image.addresses.text_start) / GATE_SIZE) as usize;
                return if gate <= self.image.imports.len() {
                    Ok(gate)
                } else {
                    unsupported("a system call")
                };
            }
            Event::Breakpoint => return Err(Halt::Trap.into()),
            Event::Refused => return self.refused(address),
            Event::OutOfSteps => return Err(Undecided::Limit(Limit::Steps).into()),
            Event::BadAddress(_) if self.has_overflowed_stack()? => {
                return Err(Undecided::Limit(Limit::Stack).into());
            }
            Event::BadAddress(touched) => (
                UbKind::OutOfBounds,
                format!("code near {} touches the unmapped address {touched:#x}", near()),
            ),
            Event::Misaligned { address: touched, align } => {
                let touched = touched & low_bits(self.facts.pointer_width);
                let demand = format!("needs an address aligned to {align} bytes, and gets {touched:#x}");
                (UbKind::Misaligned, format!("the instruction at {} {demand}", near()))
            }
            Event::Protection => (
                UbKind::OutOfBounds,
                format!("the instruction at {} gets a null, misaligned or impossible address", near()),
            ),
            Event::Division => {
                (UbKind::DivisionByZero, format!("the division at {} overflows, or is by zero", near()))
            }
            Event::Exception(number) => {
                (UbKind::Misaligned, format!("code near {} raises CPU exception {number}", near()))
            }
        };
        undefined(kind, message)
    }
}
