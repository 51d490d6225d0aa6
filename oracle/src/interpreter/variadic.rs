//! Variadic functions.
//!
//! clang reads a `va_list` with plain loads, so its layout has to be the target's. Every list
//! starts out saying that the argument registers are used up, which leaves one area on the stack.

use irhound_ir::{Intrinsic, Type};

use super::Interpreter;
use super::calls::spans;
use crate::decode::{Contract, Place};
use crate::libc::Overlap;
use crate::memory::Kind;
use crate::stop::{Result, require_known, unsupported};
use crate::value::byte::Byte;
use crate::value::lane::Cell;

struct ListLayout {
    size: u64,
    /// The offset of the pointer to the next argument.
    cursor: u64,
    /// Offsets and values of the 32-bit counters of registers.
    counters: &'static [(u64, u64)],
}

impl Interpreter<'_, '_> {
    fn list_layout(&self) -> ListLayout {
        let triple = &self.program.module.triple;
        let is_system_v = !triple.contains("windows");
        if (triple.starts_with("aarch64") || triple.starts_with("arm64"))
            && is_system_v
            && !triple.contains("apple")
        {
            ListLayout { size: 32, cursor: 0, counters: &[(24, 0), (28, 0)] }
        } else if triple.starts_with("x86_64") && is_system_v {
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

    /// Lays out those of `state.arguments` that follow the `fixed` ones.
    pub(super) fn store_variadic(&mut self, places: &[Place], fixed: usize, site: &Contract) -> Result<Cell> {
        let (mut size, mut slots) = (0, Vec::new());
        for (index, (ty, span)) in spans(places).enumerate().skip(fixed) {
            let (copy, start) = (site.parameter(index).copy, size);
            let slot = self.slot(start, copy.unwrap_or(self.extent(ty)));
            slots.push((ty, self.state.arguments[span].to_vec(), copy, slot.0));
            size = slot.1;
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
        let (layout, list) = (self.list_layout(), self.state.arguments[0]);
        match intrinsic {
            Intrinsic::VaCopy => {
                self.copy_memory(list, self.state.arguments[1], layout.size, Overlap::Allowed)
            }
            Intrinsic::VaEnd if self.is_source() => self.fill_memory(list, Byte::UNINITIALIZED, layout.size),
            Intrinsic::VaEnd => Ok(()),
            _ => {
                let area = self.frame().activation.variadic;
                if area.link == 0 {
                    return unsupported("llvm.va_start in a function that is not variadic");
                }
                // The other pointers in the list are never followed, but may well be loaded.
                for offset in (0..layout.size).step_by(self.slot_size() as usize) {
                    self.write(Type::PTR, &[area], list.offset(offset), 1)?;
                }
                layout.counters.iter().try_for_each(|&(offset, value)| {
                    self.write(Type::I32, &[Cell::plain(value)], list.offset(offset), 1)
                })
            }
        }
    }

    /// `va_arg`: appends the next argument of `list` to `state.result`.
    pub(super) fn next_variadic(&mut self, list: Cell, ty: Type) -> Result<()> {
        let field = list.offset(self.list_layout().cursor);
        self.read(Type::PTR, field, 1)?;
        let cursor = self.state.result.pop().expect("a pointer was read");
        let (start, end) = self.slot(require_known(cursor, "the `va_list`")?, self.extent(ty));
        self.write(Type::PTR, &[Cell::pointer(end, cursor.link)], field, 1)?;
        self.read(ty, Cell::pointer(start, cursor.link), 1)
    }
}
