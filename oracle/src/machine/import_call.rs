//! Machine code in the middle of a call of the library, as the models see it.

use std::cmp::Ordering;

use irhound_ir::Name;

use super::abi::Cursor;
use super::session::{JumpPoint, Session};
use super::slot::Slot;
use crate::libc::{Answer, MOST_NESTED_CALLBACKS, Overlap, Process, Runtime};
use crate::stop::{Result, UbKind, undefined, unsupported};
use crate::undecided::{Limit, Undecided};
use crate::value::int::Int;
use crate::value::lane::{Cell, Lane, Scalar};

const MOST_JUMP_POINTS: usize = 1 << 16;

/// The values that an import returns, in the order of their registers.
pub(super) type Results = smallvec::SmallVec<[(Scalar, Int); 2]>;

/// A call of an import, whose arguments are read in order.
pub(super) struct ImportCall<'c, 's, 'm> {
    pub session: &'c mut Session<'s, 'm>,
    pub cursor: Cursor,
    pub name: &'c Name,
    pub return_address: u64,
}

impl ImportCall<'_, '_, '_> {
    pub fn bytes(&mut self, pointer: Cell, size: u64) -> Result<Vec<u8>> {
        self.session.cpu.executor.charge(size / 64);
        match self.session.cpu.read(pointer.bits, size) {
            Some(bytes) => Ok(bytes),
            None => undefined(
                UbKind::OutOfBounds,
                format!(
                    "a library function is made to access {size} bytes at {:#x}, where there is no data",
                    pointer.bits
                ),
            ),
        }
    }

    fn call_back(&mut self, function: Cell, pointers: &[Cell]) -> Result<()> {
        let width = self.pointer_width();
        let session = &mut *self.session;
        if session.callbacks == MOST_NESTED_CALLBACKS {
            return Err(Undecided::Limit(Limit::Stack).into());
        }
        let mut cursor = session.cursor();
        for pointer in pointers {
            session.give(&mut cursor, Scalar::Pointer(width), &Int::new(width, pointer.bits))?;
        }
        session.callbacks += 1;
        let outcome = session.call(function.bits);
        session.callbacks -= 1;
        outcome
    }
}

impl Process for ImportCall<'_, '_, '_> {
    fn pointer_width(&self) -> u32 {
        self.session.cpu.facts.pointer_width
    }

    fn runtime(&mut self) -> &mut Runtime {
        &mut self.session.runtime
    }

    fn argument(&mut self, scalar: Scalar) -> Result<Cell> {
        Ok(Cell::plain(self.wide_argument(scalar)?.word(0)))
    }

    fn wide_argument(&mut self, scalar: Scalar) -> Result<Int> {
        self.session.take(&mut self.cursor, scalar)
    }

    fn name(&self) -> Name {
        self.name.clone()
    }

    fn long_double(&self) -> Result<Scalar> {
        Ok(self.session.cpu.facts.long_double)
    }

    fn load(&mut self, pointer: Cell, scalar: Scalar) -> Result<Cell> {
        let bytes = self.bytes(pointer, u64::from(scalar.width() / 8))?;
        Ok(Cell::plain(bytes.iter().rev().fold(0, |high, &byte| high << 8 | u64::from(byte))))
    }

    fn is_variadic(&mut self) {
        self.cursor.named = Some(0);
    }

    fn require_readable(&mut self, pointer: Cell, size: u64) -> Result<()> {
        self.bytes(pointer, size).map(drop)
    }

    fn read(&mut self, pointer: Cell) -> Result<u8> {
        Ok(self.bytes(pointer, 1)?[0])
    }

    fn write(&mut self, pointer: Cell, bytes: &[u8]) -> Result<()> {
        self.session.cpu.write(pointer.bits, bytes)
    }

    fn store(&mut self, pointer: Cell, scalar: Scalar, value: &Lane) -> Result<()> {
        self.write(pointer, &value.bits.low_u128().to_le_bytes()[..scalar.width() as usize / 8])
    }

    /// A forbidden overlap is copied forward, as a real `memcpy` might.
    fn copy(&mut self, to: Cell, from: Cell, size: u64, overlap: Overlap) -> Result<()> {
        let mut bytes = self.bytes(from, size)?;
        let distance = to.bits.wrapping_sub(from.bits);
        if overlap == Overlap::Forbidden && (1..size).contains(&distance) {
            bytes = bytes[..distance as usize].iter().copied().cycle().take(size as usize).collect();
        }
        self.write(to, &bytes)
    }

    fn fill(&mut self, to: Cell, value: u8, size: u64) -> Result<()> {
        let mut bytes = self.bytes(to, size)?;
        bytes.fill(value);
        self.write(to, &bytes)
    }

    fn allocate(&mut self, size: u64, align: u64) -> Result<Cell> {
        let spare = self
            .session
            .spare_blocks
            .get_mut(&size)
            .and_then(|blocks| blocks.pop_if(|address| address.is_multiple_of(align)));
        let address = spare.map_or_else(|| self.session.reserve(size, align), Ok)?;
        self.session.blocks.insert(address, size);
        self.fill(Cell::plain(address), 0xa5, size).map(|()| Cell::plain(address))
    }

    fn allocation_size(&mut self, pointer: Cell) -> Result<u64> {
        let size = self.session.blocks.get(&pointer.bits).copied();
        size.map_or_else(
            || {
                undefined(
                    UbKind::BadFree,
                    format!("the code frees {:#x}, which is no live block of the heap", pointer.bits),
                )
            },
            Ok,
        )
    }

    fn free(&mut self, pointer: Cell) -> Result<()> {
        let size = self.allocation_size(pointer)?;
        self.session.blocks.remove(&pointer.bits);
        self.session.spare_blocks.entry(size).or_default().push(pointer.bits);
        Ok(())
    }

    fn compare(&mut self, function: Cell, a: Cell, b: Cell) -> Result<Ordering> {
        self.call_back(function, &[a, b])?;
        let mut cursor = self.session.cursor().for_result();
        Ok((self.session.take(&mut cursor, Scalar::Int(32))?.word(0) as i32).cmp(&0))
    }

    fn call(&mut self, function: Cell, argument: Cell) -> Result<()> {
        self.call_back(function, &[argument])
    }

    fn set_jump(&mut self, _: Cell) -> Result<u64> {
        let cpu = &self.session.cpu;
        let mut slots = cpu.isa.callee_saved(cpu.floats);
        slots.retain(|&slot| slot != Slot::Modes);
        slots.push(cpu.facts.stack_pointer);
        slots.extend(self.session.platform.shadow_stack.map(|stack| stack.register));
        let registers = slots.into_iter().map(|slot| Ok((slot, cpu.get(slot)?))).collect::<Result<_>>()?;
        let points = &mut self.session.jump_points;
        if points.len() == MOST_JUMP_POINTS {
            return Err(Undecided::Limit(Limit::Memory).into());
        }
        points.push(JumpPoint { address: self.return_address, registers, callbacks: self.session.callbacks });
        Ok(points.len() as u64 - 1)
    }

    fn long_jump(&mut self, number: u64, value: i32) -> Result<Answer> {
        let session = &mut *self.session;
        let Some(point) = session.jump_points.get(number as usize) else {
            return undefined(UbKind::BadArgument, "`longjmp` is given what no `setjmp` has written");
        };
        if point.callbacks != session.callbacks {
            return unsupported("a `longjmp` out of a call from the library, in machine code");
        }
        for &(slot, bits) in &point.registers {
            session.cpu.set(slot, bits)?;
        }
        self.return_address = point.address;
        Ok(Answer::Number(value.into()))
    }

    fn symbol_at(&self, pointer: Cell) -> Result<Option<Name>> {
        let mut objects = self.session.image.library.iter();
        Ok(objects.find(|(range, _)| range.contains(&pointer.bits)).map(|(_, name)| name.clone()))
    }

    fn address_of(&self, symbol: &str) -> Result<Cell> {
        match self.session.image.symbols.get(symbol) {
            Some(&address) => Ok(Cell::plain(address)),
            None => unsupported(format_args!("@{symbol} in machine code")),
        }
    }
}
