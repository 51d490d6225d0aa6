//! An interpreted program's memory, as the outside sees it.

use std::ops::Range;

use irhound_ir::{Constant, Global, Name};

use super::{Interpreter, Outside, State};
use crate::Role;
use crate::behaviour::{Judge, Nature, Subject};
use crate::libc::Printed;
use crate::loaded::{Constants, Globals, Loaded};
use crate::memory::{Access, Kind, Life, Memory};
use crate::stop::{Maker, Result};
use crate::value::byte::Byte;
use crate::value::lane::Cell;

pub(super) struct View<'a, 'm> {
    program: &'a Loaded<'m>,
    role: Role,
    memory: &'a mut Memory,
    globals: &'a Globals,
    inputs: &'a [Cell],
    printed: Printed,
    /// Where the outside has written, and how much.
    writes: Vec<(Cell, u64)>,
}

impl<'p, 'm> Interpreter<'p, 'm> {
    pub(super) fn view(&mut self) -> View<'_, 'm> {
        let State { memory, globals, .. } = &mut *self.state;
        let program = self.program;
        let role = self.role;
        View {
            program,
            role,
            memory,
            globals,
            inputs: &self.inputs,
            printed: self.runtime.progress(),
            writes: Vec::new(),
        }
    }

    /// Lets the judge of a target's run look at it and write to it.
    pub(super) fn ask_judge<T>(
        &mut self,
        question: impl FnOnce(&mut Judge<'p>, &mut View) -> Result<T>,
    ) -> Result<T> {
        let Outside::Judged(judge) = &mut self.outside else { unreachable!("only a target has a judge") };
        let State { memory, globals, .. } = &mut *self.state;
        let program = self.program;
        let role = self.role;
        let mut view = View {
            program,
            role,
            memory,
            globals,
            inputs: &self.inputs,
            printed: self.runtime.progress(),
            writes: Vec::new(),
        };
        let answer = question(judge, &mut view)?;
        for (pointer, size) in view.writes {
            self.watch_aliasing(pointer, size, Access::WRITE)?;
        }
        Ok(answer)
    }
}

impl<'m> View<'_, 'm> {
    fn constants(&self) -> Constants<'_, 'm> {
        Constants { program: self.program, role: self.role, memory: self.memory, globals: self.globals }
    }
}

impl Subject for View<'_, '_> {
    fn global(&self, name: &Name) -> Option<Cell> {
        let module = self.program.module;
        let is_set_outside =
            |global: &Global| global.as_variable().is_some_and(|it| it.externally_initialized);
        let id = module
            .lookup(name)
            .filter(|&id| !module[id].linkage.is_local() || is_set_outside(&module[id]))?;
        self.constants().address(id).ok()
    }

    fn input(&self, index: usize) -> Cell {
        self.inputs[index]
    }

    fn read(&self, address: u64, size: u64) -> Option<Vec<Byte>> {
        let object = self.memory.object(self.memory.object_at(address)?);
        if !object.holds(address, size) || object.kind == Kind::Function {
            return None;
        }
        let start = object.position(address);
        match object.life {
            Life::Freed | Life::Hidden => None,
            Life::Dormant => Some(vec![Byte::poison(0); size as usize]),
            Life::Live => Some(self.memory.arena.bytes(start..start + size as usize).collect()),
        }
    }

    fn holds_exactly(&self, address: u64, bytes: &[u8]) -> bool {
        self.memory.object_at(address).map(|id| self.memory.object(id)).is_some_and(|object| {
            let start = object.position(address);
            object.life == Life::Live
                && object.holds(address, bytes.len() as u64)
                && self.memory.arena.plain_bytes(start..start + bytes.len()) == Some(bytes)
        })
    }

    fn write(&mut self, pointer: Cell, bytes: &[u8]) -> Result<()> {
        let at = self.memory.locate_write(pointer, bytes.len() as u64, 1)?;
        self.memory.arena.write_plain(at, bytes);
        self.writes.push((pointer, bytes.len() as u64));
        Ok(())
    }

    fn create(&mut self, bytes: &[u8], align: u64, kind: Kind, maker: Maker) -> Result<Cell> {
        let pointer = self.memory.allocate(bytes.len() as u64, align, kind, maker)?;
        self.memory.arena.write_plain(self.memory.object(pointer.provenance()).storage, bytes);
        Ok(pointer)
    }

    fn initialize(&mut self, address: u64, bytes: &[Byte]) -> Result<()> {
        if let Some(id) = self.memory.object_at(address) {
            self.memory.prepare_to_change(id);
            self.memory.arena.write(self.memory.object(id).position(address), bytes);
        }
        Ok(())
    }

    fn evaluate(&self, constant: &Constant, out: &mut Vec<Cell>) -> Result<()> {
        self.constants().evaluate(constant, out)
    }

    fn changeable_size(&self, name: &Name, is_replaced: bool) -> Option<u64> {
        self.program.changeable_size(name, is_replaced)
    }

    fn free(&mut self, pointer: Cell) -> Result<()> {
        self.memory.free(pointer)
    }

    fn remaining_access(&self, pointer: Cell) -> Access {
        self.memory.remaining_access(pointer.provenance())
    }

    fn extent(&self, pointer: Cell) -> Option<Range<u64>> {
        (pointer.provenance() != 0).then(|| self.memory.extent(pointer.provenance()))
    }

    fn nature(&self, address: u64) -> Option<Nature> {
        // A sanitizer lays out objects on its own.
        if self.program.sanitizers.is_some() {
            return None;
        }
        Some(Nature::of(self.program, self.memory.object(self.memory.object_at(address)?)))
    }

    fn printed(&self) -> Option<Printed> {
        Some(self.printed)
    }

    fn confine(&mut self, pointer: Cell, window: (i64, i64)) -> Cell {
        self.memory.confine(pointer, window)
    }
}
