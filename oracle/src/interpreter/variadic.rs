//! Variadic functions.
//!
//! clang reads a `va_list` with plain loads, so its layout has to be the target's. On AArch64 so do its contents,
//! because machine code is held to this run. Elsewhere a list starts out saying that the argument registers are used
//! up, which leaves one area on the stack. MemorySanitizer counts on the registers, so with it x86-64 has them too.

mod aapcs64;
mod sysv;

use irhound_ir::{Function, Intrinsic, Type};

use self::aapcs64::{Bank, Registers};
use super::Interpreter;
use super::calls::spans;
use crate::decode::{Contract, Place};
use crate::libc::Overlap;
use crate::memory::Kind;
use crate::sanitizers::Tool;
use crate::stop::{Result, require_known, unsupported};
use crate::value::byte::Byte;
use crate::value::lane::Cell;

struct ListLayout {
    size: u64,
    /// The offset of the pointer to the next argument on the stack.
    cursor: u64,
    /// Offsets and values of the 32-bit counters of registers that are always used up.
    counters: &'static [(u64, u64)],
}

impl Interpreter<'_, '_> {
    fn is_aapcs64(&self) -> bool {
        let triple = &self.program.module.triple;
        (triple.starts_with("aarch64") || triple.starts_with("arm64"))
            && !triple.contains("windows")
            && !triple.contains("apple")
    }

    /// Whether this is x86-64, with its registers.
    fn is_sysv(&self) -> bool {
        self.tool() == Some(Tool::Memory) && self.program.module.triple.starts_with("x86_64")
    }

    fn list_layout(&self) -> ListLayout {
        let triple = &self.program.module.triple;
        if self.is_aapcs64() {
            ListLayout { size: 32, cursor: 0, counters: &[] }
        } else if triple.starts_with("x86_64") && !triple.contains("windows") {
            ListLayout { size: 24, cursor: 8, counters: &[(0, 48), (4, 176)] }
        } else {
            ListLayout { size: self.slot_size(), cursor: 0, counters: &[] }
        }
    }

    fn slot_size(&self) -> u64 {
        u64::from(self.program.shapes.pointer_width / 8)
    }

    /// The addresses or offsets at which an argument of this size and alignment starts and ends.
    fn slot(&self, from: u64, (size, align): (u64, u64)) -> (u64, u64) {
        let start = from.next_multiple_of(align.clamp(self.slot_size(), 2 * self.slot_size()));
        (start, start + size.next_multiple_of(self.slot_size()))
    }

    fn extent(&self, ty: Type) -> (u64, u64) {
        let layout = &self.program.module.layout;
        (layout.alloc_size(ty), layout.abi_align(ty).bytes())
    }

    /// Where in the area of arguments those on the stack begin.
    fn stack_offset(&self) -> u64 {
        if self.is_aapcs64() {
            aapcs64::SAVED_BYTES
        } else if self.is_sysv() {
            sysv::SAVED_BYTES
        } else {
            0
        }
    }

    /// Lays out those of `state.arguments` that follow the parameters of `callee`.
    pub(super) fn store_variadic(
        &mut self,
        places: &[Place],
        callee: &Function,
        site: &Contract,
    ) -> Result<Cell> {
        let mut registers = self.is_aapcs64().then(|| Registers::after_parameters(callee));
        let mut offsets = self.is_sysv().then(|| sysv::Offsets::after_parameters(callee));
        let mut size = self.stack_offset();
        let mut slots = Vec::new();
        for (index, (ty, span)) in spans(places).enumerate().skip(callee.signature.params.len()) {
            let cells = &self.state.arguments[span];
            let copy = site.parameter(index).copy;
            let taken = registers.as_mut().filter(|_| copy.is_none()).and_then(|it| it.take(ty));
            if let Some(taken) = taken {
                let parts = cells.chunks(cells.len() / taken.count as usize).zip(taken.offsets());
                slots.extend(parts.map(|(cells, offset)| (taken.part, cells.to_vec(), None, offset)));
                continue;
            }
            if let Some(offset) = offsets.as_mut().filter(|_| copy.is_none()).and_then(|it| it.take(ty)) {
                slots.push((ty, cells.to_vec(), None, offset));
                continue;
            }
            let (start, end) = self.slot(size, copy.unwrap_or(self.extent(ty)));
            slots.push((ty, cells.to_vec(), copy, start));
            size = end;
        }
        let maker = self.maker();
        let area = self.state.memory.allocate(size, 16, Kind::VariadicArguments, maker)?;
        for (ty, cells, copy, offset) in slots {
            match copy {
                Some((size, _)) => self.copy_memory(area.offset(offset), cells[0], size, Overlap::Allowed)?,
                None => self.write(ty, &cells, area.offset(offset), 1)?,
            }
        }
        Ok(area)
    }

    pub(super) fn variadic_intrinsic(&mut self, intrinsic: Intrinsic) -> Result<()> {
        let layout = self.list_layout();
        let list = self.state.arguments[0];
        match intrinsic {
            Intrinsic::VaCopy => {
                self.copy_memory(list, self.state.arguments[1], layout.size, Overlap::Allowed)
            }
            Intrinsic::VaEnd if self.is_source() => self.fill_memory(list, Byte::UNINITIALIZED, layout.size),
            Intrinsic::VaEnd => Ok(()),
            _ => self.start_list(list, &layout),
        }
    }

    /// The `va_list` behind the argument that a function such as `vprintf` is passed for one.
    pub(super) fn passed_list(&mut self, argument: Cell) -> Result<Cell> {
        let size = self.list_layout().size;
        if size > self.slot_size() {
            return Ok(argument);
        }
        let maker = self.maker();
        let list = self.state.memory.allocate(size, size, Kind::Stack, maker)?;
        self.write(Type::PTR, &[argument], list, 1)?;
        Ok(list)
    }

    fn start_list(&mut self, list: Cell, layout: &ListLayout) -> Result<()> {
        let area = self.frame().activation.variadic;
        if area.link.is_none() {
            return unsupported("llvm.va_start in a function that is not variadic");
        }
        // Pointers that are never followed may well be loaded.
        let mut stack = area.offset(self.stack_offset());
        if self.is_aapcs64() {
            // What lies below the arguments on the stack is the back end's choice.
            stack = self.state.memory.confine(stack, (0, i64::MAX));
        }
        for offset in (0..layout.size).step_by(self.slot_size() as usize) {
            self.write(Type::PTR, &[stack], list.offset(offset), 1)?;
        }
        for &(offset, value) in layout.counters {
            self.write(Type::I32, &[Cell::plain(value)], list.offset(offset), 1)?;
        }
        if self.is_aapcs64() {
            let registers = Registers::after_parameters(self.frame().callee.function);
            for bank in Bank::BOTH {
                // Where the banks lie from each other is the back end's choice.
                let top = self.state.memory.confine(area.offset(bank.top()), (-(bank.bytes() as i64), 0));
                self.write(Type::PTR, &[top], list.offset(bank.top_field()), 1)?;
            }
            self.write_counters(list, registers)?;
        }
        if self.is_sysv() {
            self.write(Type::PTR, &[area], list.offset(sysv::SAVED_FIELD), 1)?;
            self.write_offsets(list, sysv::Offsets::after_parameters(self.frame().callee.function))?;
        }
        Ok(())
    }

    fn write_offsets(&mut self, list: Cell, offsets: sysv::Offsets) -> Result<()> {
        self.write(Type::I32, &[Cell::plain(offsets.general)], list, 1)?;
        self.write(Type::I32, &[Cell::plain(offsets.vector)], list.offset(4), 1)
    }

    /// Tells whether the argument was in the registers of x86-64.
    fn next_from_saved_area(&mut self, list: Cell, ty: Type) -> Result<bool> {
        let general = require_known(self.read_field(Type::I32, list)?, "the `va_list`")?;
        let vector = require_known(self.read_field(Type::I32, list.offset(4))?, "the `va_list`")?;
        let mut offsets = sysv::Offsets { general, vector };
        let Some(offset) = offsets.take(ty) else { return Ok(false) };
        self.write_offsets(list, offsets)?;
        let area = self.read_field(Type::PTR, list.offset(sysv::SAVED_FIELD))?;
        self.read(ty, area.offset(offset), 1).map(|()| true)
    }

    fn write_counters(&mut self, list: Cell, registers: Registers) -> Result<()> {
        for bank in Bank::BOTH {
            let counter = Cell::plain(registers.counter(bank).cast_unsigned().into());
            self.write(Type::I32, &[counter], list.offset(bank.counter_field()), 1)?;
        }
        Ok(())
    }

    fn read_field(&mut self, ty: Type, field: Cell) -> Result<Cell> {
        self.read(ty, field, 1)?;
        Ok(self.state.result.pop().expect("a field was read"))
    }

    /// `va_arg`: appends the next argument of `list` to `state.result`.
    pub(super) fn next_variadic(&mut self, list: Cell, ty: Type) -> Result<()> {
        if self.is_aapcs64() && self.next_from_registers(list, ty)? {
            return Ok(());
        }
        if self.is_sysv() && self.next_from_saved_area(list, ty)? {
            return Ok(());
        }
        let field = list.offset(self.list_layout().cursor);
        let cursor = self.read_field(Type::PTR, field)?;
        let (start, end) = self.slot(require_known(cursor, "the `va_list`")?, self.extent(ty));
        self.write(Type::PTR, &[Cell::pointer(end, cursor.provenance())], field, 1)?;
        self.read(ty, Cell::pointer(start, cursor.provenance()), 1)
    }

    /// Tells whether the argument was in registers.
    fn next_from_registers(&mut self, list: Cell, ty: Type) -> Result<bool> {
        let mut counters = [0; 2];
        for (counter, bank) in counters.iter_mut().zip(Bank::BOTH) {
            let field = self.read_field(Type::I32, list.offset(bank.counter_field()))?;
            *counter = require_known(field, "the `va_list`")? as i32;
        }
        let mut registers = Registers::from_counters(counters);
        let taken = registers.take(ty);
        self.write_counters(list, registers)?;
        let Some(taken) = taken else { return Ok(false) };
        let top = self.read_field(Type::PTR, list.offset(taken.bank.top_field()))?;
        for offset in taken.offsets() {
            self.read(taken.part, top.offset(offset.wrapping_sub(taken.bank.top())), 1)?;
        }
        Ok(true)
    }
}
