//! Models of the runtimes of MemorySanitizer, ThreadSanitizer, DataFlowSanitizer and EfficiencySanitizer.
//!
//! The C library and the outside have no instrumentation. They count as what the real runtimes make of them: all
//! that they write, pass and return is initialized and has no label, and what they copy keeps its marks.

mod efficiency;
mod marks;
mod threads;

use super::Interpreter;
use crate::libc::Overlap;
use crate::memory::Mapping;
use crate::sanitizers::{Service, Tool, mirror_constants};
use crate::stop::{Result, require_known, unsupported};
use crate::value::byte::Byte;
use crate::value::lane::Cell;

/// The thread-local variables in which calls pass marks.
const ARGUMENT_MARKS: [&str; 4] =
    ["__msan_param_tls", "__msan_va_arg_tls", "__msan_va_arg_overflow_size_tls", "__dfsan_arg_tls"];
const RESULT_MARKS: [&str; 2] = ["__msan_retval_tls", "__dfsan_retval_tls"];
const ORIGINS: [&str; 5] = [
    "__msan_param_origin_tls",
    "__msan_va_arg_origin_tls",
    "__msan_retval_origin_tls",
    "__dfsan_arg_origin_tls",
    "__dfsan_retval_origin_tls",
];

#[derive(Default)]
pub(super) struct ToolRuntime {
    /// Whether the access under way is an atomic one that the runtime makes.
    pub is_in_atomic: bool,
    counts: efficiency::Counts,
}

fn number(cell: Cell) -> Result<u64> {
    require_known(cell, "an argument of a sanitizer")
}

impl Interpreter<'_, '_> {
    pub(super) fn tool(&self) -> Option<Tool> {
        self.program.sanitizers.as_ref()?.tool
    }

    fn has_marks(&self) -> bool {
        matches!(self.tool(), Some(Tool::Memory | Tool::Dataflow))
    }

    pub(super) fn start_tool(&mut self, tool: Tool) -> Result<()> {
        if !self.has_marks() {
            return Ok(());
        }
        if self.program.shapes.pointer_width != 64 || self.program.module.layout.is_big_endian() {
            return unsupported("this sanitizer on a machine that is not 64-bit and little-endian");
        }
        let (flipped, to_origins) = mirror_constants(self.program.module);
        self.state.memory.map_shadow(Mapping::Mirror {
            flipped,
            to_origins,
            poisons_heap: tool == Tool::Memory,
        });
        self.clear_variables(&[&ARGUMENT_MARKS[..], &RESULT_MARKS, &ORIGINS].concat())
    }

    fn clear_variables(&mut self, names: &[&str]) -> Result<()> {
        let module = self.program.module;
        for id in names
            .iter()
            .filter_map(|name| module.lookup(name))
            .filter(|&id| module[id].as_variable().is_some())
        {
            let object = self.constants().address(id)?.provenance();
            let memory = &mut self.state.memory;
            memory.prepare_to_change(object);
            memory.arena.fill(memory.object(object).range(), Byte::plain(0));
        }
        Ok(())
    }

    /// Makes a call of the library or of the outside.
    #[inline]
    pub(super) fn without_instrumentation(
        &mut self,
        call: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        self.cross_border(true, call)
    }

    /// Makes a call from there into the program.
    #[inline]
    pub(super) fn with_instrumentation(&mut self, call: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        self.cross_border(false, call)
    }

    #[inline]
    fn cross_border(&mut self, is_foreign: bool, call: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        if !self.has_marks() {
            return call(self);
        }
        let was_foreign = std::mem::replace(&mut self.state.memory.is_foreign_at_work, is_foreign);
        if !is_foreign {
            self.clear_variables(&ARGUMENT_MARKS)?;
        }
        let outcome = call(self);
        self.state.memory.is_foreign_at_work = was_foreign;
        if is_foreign {
            self.clear_variables(&RESULT_MARKS)?;
        }
        outcome
    }

    /// `memcpy` or `memmove`, as a runtime intercepts it.
    pub(super) fn copy_with_marks(
        &mut self,
        to: Cell,
        from: Cell,
        size: u64,
        overlap: Overlap,
    ) -> Result<()> {
        let was_foreign = std::mem::replace(&mut self.state.memory.is_foreign_at_work, false);
        let outcome = self.copy_memory(to, from, size, overlap);
        self.state.memory.is_foreign_at_work = was_foreign;
        outcome?;
        self.state.memory.copy_marks(to.bits, from.bits, size)
    }

    pub(super) fn serve(&mut self, service: Service, args: [Cell; 4]) -> Result<Cell> {
        match service {
            Service::Nothing => {}
            Service::ChainOrigin(position) => return Ok(args[position]),
            Service::Copy(may_overlap) => {
                let overlap = if may_overlap { Overlap::Allowed } else { Overlap::Forbidden };
                self.copy_with_marks(args[0], args[1], number(args[2])?, overlap)?;
            }
            Service::Fill => {
                self.fill_as_c(args[0], args[1], number(args[2])?)?;
                self.state.memory.set_marks(args[0].bits, number(args[2])?, 0)?;
            }
            Service::ReturnAddress => return Ok(Cell::plain(0)),
            Service::Enter | Service::Leave | Service::Tell(..) | Service::Fence { .. } => {
                self.serve_threads(service, args)?
            }
            Service::StartCounting => self.start_counting(number(args[0])?, args[1])?,
            Service::CountLines(size) => {
                self.count_lines(args[0], size.map_or_else(|| number(args[1]), Ok)?)?
            }
            Service::ReportCounts => self.report_counts()?,
            _ => return self.serve_marks(service, args).map(Cell::plain),
        }
        Ok(args[0])
    }

    /// Does what happens after a plain run of an instrumented program.
    pub(super) fn stop_tool(&mut self) -> Result<()> {
        if self.tool() != Some(Tool::Efficiency) {
            return Ok(());
        }
        let result = std::mem::take(&mut self.state.result);
        let outcome = self.report_counts();
        self.state.result = result;
        outcome
    }
}
