//! The instructions and intrinsics that touch memory.

use irhound_ir::{Alloca, Attr, CastOp, Intrinsic, Op, TailKind, Type};

use super::calls::split;
use super::{Interpreter, State};
use crate::behaviour::Strength;
use crate::decode::{Instruction, Place};
use crate::libc::Overlap;
use crate::memory::{Access, Exposure, Kind, Life, Located};

use crate::stop::{Fault, Result, UbKind, require_known, undefined, unsupported};
use crate::undecided::Undecided;
use crate::value::byte::{Byte, ByteKind};
use crate::value::int::Sign;
use crate::value::lane::{Cell, Lane};
use crate::value::shape::Operand;
use crate::{Gap, Role};

fn is_uninitialized(byte: &Byte) -> bool {
    matches!(byte.kind, ByteKind::Uninitialized | ByteKind::Undef)
}

impl Interpreter<'_, '_> {
    pub(super) fn alloca(&mut self, alloca: &Alloca, count: Place, starts_dormant: bool) -> Result<()> {
        if alloca.inalloca || alloca.swifterror {
            return unsupported("an `inalloca` or `swifterror` allocation");
        }
        let count = require_known(self.cells(count)[0], "the size of the alloca")?;
        let size = self.program.shapes.alloc_size(alloca.ty).saturating_mul(count);
        let maker = self.maker();
        let pointer = self.state.memory.allocate(size, alloca.align.bytes(), Kind::Stack, maker)?;
        if starts_dormant {
            self.state.memory.set_life(pointer.provenance(), Life::Dormant);
        }
        self.charge(size / 16);
        self.state.result.push(pointer);
        Ok(())
    }

    /// Notes what a target's `ptrtoint` or `ptrtoaddr` lets a later `inttoptr` do.
    pub(super) fn expose(&mut self, op: CastOp, pointers: Place) {
        let exposure = if op == CastOp::PtrToAddr { Exposure::Address } else { Exposure::Provenance };
        for register in pointers.within(self.frame().base) {
            let provenance = self.state.registers[register].provenance();
            self.state.memory.expose(provenance, exposure);
        }
    }

    fn check_null_page(&mut self, pointer: Cell) -> Result<()> {
        if self.state.memory.is_in_null_page(pointer) {
            self.scratch.notes.relied_on = Some("memory at null");
        } else if self.state.memory.is_in_doubtful_page(pointer) && self.is_null_invalid_here() {
            return undefined(UbKind::NullPointer, "this access is through a null pointer");
        }
        Ok(())
    }

    /// Whether the current instruction is an access that may take nothing to lie at null.
    fn is_null_invalid_here(&self) -> bool {
        let Some(instruction) = self.current().filter(|it| it.data.op.access().is_some()) else {
            return false;
        };
        let function = self.frame().callee.function;
        let address = usize::from(matches!(instruction.data.op, Op::Store(_)));
        !function.attrs.function.has(Attr::NullPointerIsValid)
            && function
                .body
                .as_ref()
                .is_some_and(|body| body.ty(instruction.data.operands[address]) == Type::PTR)
    }

    fn locate_write(&mut self, pointer: Cell, size: u64, align: u64) -> Result<usize> {
        self.check_null_page(pointer)?;
        self.state.memory.accessor = self.origin();
        let position = self.state.memory.locate_write(pointer, size, align)?;
        self.trace_access(pointer, size, Access::WRITE)?;
        Ok(position)
    }

    /// Locates a read, and gives the offsets of the bytes that a broken promise makes poison.
    fn locate_read(&mut self, pointer: Cell, size: u64, align: u64) -> Result<(Located, Vec<usize>)> {
        self.check_null_page(pointer)?;
        self.state.memory.accessor = self.origin();
        let located = self.state.memory.locate(pointer, size, align, Access::READ)?;
        self.trace_access(pointer, size, Access::READ)?;
        self.watch_aliasing(pointer, size, Access::READ)?;
        self.spoil_racing_read(pointer, size)?;
        let spoiled = self.state.memory.hindsight.spoiled.drain(..);
        Ok((located, spoiled.map(|address| (address - pointer.bits) as usize).collect()))
    }

    /// Leaves the bytes at `pointer` in `scratch.bytes`.
    pub(super) fn read_bytes(&mut self, pointer: Cell, size: u64, align: u64) -> Result<()> {
        let poison = Byte::poison(self.origin());
        let (located, spoiled) = self.locate_read(pointer, size, align)?;
        let bytes = &mut self.scratch.bytes;
        bytes.clear();
        match located {
            Located::At(at) => bytes.extend(self.state.memory.arena.bytes(at..at + size as usize)),
            Located::Poison => bytes.resize(size as usize, poison),
        }
        for offset in spoiled {
            bytes[offset] = poison;
        }
        for byte in bytes.iter_mut().filter(|byte| is_uninitialized(byte)) {
            self.scratch.notes.read_uninitialized = true;
            if self.scratch.gap == Some(Gap::UninitializedMemory) {
                *byte = poison;
            }
        }
        Ok(())
    }

    /// Appends the value at `pointer` to `state.result`.
    pub(super) fn read(&mut self, ty: Type, pointer: Cell, align: u64) -> Result<()> {
        let size = self.program.shapes.layout.store_size(ty);
        if size > 0 {
            self.read_bytes(pointer, size, align)?;
            self.decode_read(ty);
        }
        Ok(())
    }

    /// Appends the value in `scratch.bytes` to `state.result`.
    pub(super) fn decode_read(&mut self, ty: Type) {
        let shapes = self.program.shapes;
        let State { memory, result, .. } = &mut *self.state;
        if self.role == Role::Target && !ty.is_ptr() {
            for byte in self.scratch.bytes.iter().filter(|byte| matches!(byte.kind, ByteKind::Pointer(_))) {
                memory.expose(byte.link, Exposure::Provenance);
            }
        }
        let alignment = |provenance| memory.object(memory.object_id(provenance)).align;
        shapes.decode(ty, &self.scratch.bytes, self.role, alignment, result);
    }

    pub(super) fn write(&mut self, ty: Type, cells: &[Cell], pointer: Cell, align: u64) -> Result<()> {
        self.program.shapes.encode(ty, cells, &mut self.scratch.bytes);
        let size = self.scratch.bytes.len() as u64;
        if size > 0 {
            let at = self.locate_write(pointer, size, align)?;
            self.state.memory.arena.write(at, &self.scratch.bytes);
        }
        self.watch_aliasing(pointer, size, Access::WRITE)
    }

    pub(super) fn load(&mut self, ty: Type, pointer: Cell, access: &irhound_ir::Access) -> Result<()> {
        if access.volatile {
            self.begin_volatile(None)?;
        }
        match &access.atomic {
            Some(atomic) => self.load_atomically(ty, pointer, access.align.bytes(), atomic)?,
            None => self.read(ty, pointer, access.align.bytes())?,
        }
        if self.counts_as_volatile(access) {
            self.end_volatile(pointer, ty, access, Access::READ)
        } else {
            Ok(())
        }
    }

    pub(super) fn store(&mut self, value: Place, pointer: Cell, access: &irhound_ir::Access) -> Result<()> {
        let mut cells = smallvec::SmallVec::<[Cell; 4]>::from_slice(self.cells(value));
        if self.is_source() && cells.iter().any(|cell| cell.is_poison()) {
            self.program.shapes.spread_poison_in_packed_vectors(value.ty, &mut cells);
        }
        if value.ty.is_ptr()
            && cells[0].is_known()
            && let Some(parts) = self.current().and_then(|it| it.data.metadata.get("captures"))
        {
            let allowed = crate::decode::access_captured_by(&self.program.module[parts]);
            cells[0] = self.state.memory.limit_access(cells[0], allowed);
        }
        if access.volatile || access.atomic.is_some() {
            self.forbid_initializing(pointer, value.ty)?;
        }
        if access.volatile {
            self.begin_volatile(Some(pointer))?;
        }
        self.write(value.ty, &cells, pointer, access.align.bytes())?;
        if let Some(atomic) = &access.atomic {
            self.note_atomic(pointer, value.ty, Access::WRITE, Strength::new(atomic.ordering, atomic))?;
        }
        if self.counts_as_volatile(access) {
            self.end_volatile(pointer, value.ty, access, Access::WRITE)
        } else {
            Ok(())
        }
    }

    pub(super) fn copy_memory(&mut self, to: Cell, from: Cell, size: u64, overlap: Overlap) -> Result<()> {
        if size == 0 {
            return Ok(());
        }
        let (source, spoiled) = self.locate_read(from, size, 1)?;
        let target = self.locate_write(to, size, 1)?;
        let origin = self.origin();
        let memory = &mut self.state.memory;
        let length = size as usize;
        match source {
            Located::Poison => memory.arena.fill(target..target + length, Byte::poison(origin)),
            Located::At(source)
                if overlap == Overlap::Forbidden && (1..length).contains(&source.abs_diff(target)) =>
            {
                return Err(Fault::new(UbKind::BadArgument, "the two ranges of this copy overlap").into());
            }
            Located::At(source) => {
                let has_poison = memory.arena.has_poison(source..source + length);
                self.scratch.notes.copied_poison |= has_poison;
                if has_poison && self.scratch.gap == Some(Gap::PoisonByte) {
                    memory.arena.fill(target..target + length, Byte::poison(origin));
                } else {
                    memory.arena.copy_within(source..source + length, target);
                }
            }
        }
        for offset in spoiled {
            memory.arena.write(target + offset, &[Byte::poison(origin)]);
        }
        self.charge(size);
        self.watch_aliasing(to, size, Access::WRITE)
    }

    pub(super) fn fill_memory(&mut self, to: Cell, byte: Byte, size: u64) -> Result<()> {
        if size > 0 {
            let at = self.locate_write(to, size, 1)?;
            self.state.memory.arena.fill(at..at + size as usize, byte);
            self.charge(size);
        }
        self.watch_aliasing(to, size, Access::WRITE)
    }

    fn mark_lifetime(&mut self, intrinsic: Intrinsic, pointer: Cell) -> Result<()> {
        if pointer.is_poison() || !pointer.is_known() && !self.is_source() {
            return Ok(());
        }
        require_known(pointer, "the object of a lifetime marker")?;
        let origin = self.origin();
        let is_source = self.is_source();
        let memory = &mut self.state.memory;
        let Some(id) = memory.resolve(pointer) else { return Ok(()) };
        let object = *memory.object(id);
        if object.kind != Kind::Stack || object.base != pointer.bits || object.life == Life::Freed {
            return if is_source {
                Err(Undecided::Promise("the rules of lifetime markers").into())
            } else {
                Ok(())
            };
        }
        if intrinsic == Intrinsic::LifetimeEnd {
            memory.set_life(id, Life::Dormant);
            return Ok(());
        }
        // Before LLVM 22, starting the life of an object that is alive fills it with poison.
        let is_poisoned = object.life == Life::Live && is_source && self.program.options.llvm_version < 22;
        memory
            .arena
            .fill(object.range(), if is_poisoned { Byte::poison(origin) } else { Byte::UNINITIALIZED });
        memory.set_life(id, Life::Live);
        self.forget_accesses(id);
        self.charge(object.size / 16);
        Ok(())
    }

    /// Runs `intrinsic` on `state.arguments` if it concerns memory, and tells whether it does.
    pub(super) fn memory_intrinsic(
        &mut self,
        intrinsic: Intrinsic,
        instruction: &Instruction,
        places: &[Place],
    ) -> Result<bool> {
        use Intrinsic::*;
        let start_of_last =
            self.state.arguments.len() - places.last().map_or(0, |place| place.count as usize);
        let last = self.state.arguments.get(start_of_last).copied().unwrap_or_default();
        match intrinsic {
            LifetimeStart | LifetimeEnd => self.mark_lifetime(intrinsic, last)?,
            LoadRelative => self.load_relative(places)?,
            InvariantStart => {
                self.scratch.notes.invariants += 1;
                if matches!(&self.outside, super::Outside::Judged(judge) if judge.source_notes().invariants < self.scratch.notes.invariants)
                {
                    return unsupported("an `llvm.invariant.start` that the source lacks");
                }
                let memory = &self.state.memory;
                if let Some(id) = memory.resolve(last).filter(|_| last.is_known()) {
                    self.frozen.push((last, memory.arena.bytes(memory.object(id).range()).collect()));
                }
                self.state.result.push(last);
            }
            // The token is an object too, so that its bits stay unspecified.
            StackSave => {
                let maker = self.maker();
                self.state.result.push(self.state.memory.allocate(0, 1, Kind::Stack, maker)?);
            }
            StackRestore => {
                require_known(last, "the saved stack")?;
                let memory = &self.state.memory;
                let is_token = memory
                    .resolve(last)
                    .map(|id| memory.object(id))
                    .is_some_and(|it| it.size == 0 && it.base == last.bits);
                let height = memory
                    .height_above(last)
                    .filter(|&height| is_token && height > self.frame().activation.stack_height);
                let Some(height) = height else {
                    return unsupported("restoring a stack that this call didn't save");
                };
                self.state.memory.unwind_stack(height);
            }
            _ if (MemCpy..=MaskedCompressStore).contains(&intrinsic) => {
                let is_tail = instruction.data.site().tail == Some(TailKind::Tail);
                let hidden = if is_tail { self.hide_stack(self.state.memory.stack_height()) } else { 0..0 };
                let cells = std::mem::take(&mut self.state.arguments);
                let arguments: smallvec::SmallVec<[Operand; 4]> =
                    split(self.program.shapes, places, &cells).collect();
                self.access_in_bulk(intrinsic, instruction, &arguments)?;
                drop(arguments);
                self.state.arguments = cells;
                self.state.memory.change_stack(hidden, Life::Hidden, Life::Live);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// The entry of a table is its distance from the table's start.
    fn load_relative(&mut self, places: &[Place]) -> Result<()> {
        let table = self.state.arguments[0];
        let offset = Lane::from_cell(
            self.state.arguments[places[0].count as usize],
            places[1].ty.int_width().unwrap_or(64).min(64),
        );
        require_known(offset.cell(), "the offset")?;
        self.read(Type::I32, table.offset(offset.bits.resize(64, Sign::Signed).word(0)), 1)?;
        let distance =
            require_known(self.state.result.pop().expect("the entry was read"), "the distance")? as i32;
        let address = table.bits.wrapping_add_signed(distance.into());
        self.state.result.push(Cell::plain(address));
        Ok(())
    }

    fn access_in_bulk(
        &mut self,
        intrinsic: Intrinsic,
        instruction: &Instruction,
        arguments: &[Operand],
    ) -> Result<()> {
        use Intrinsic::*;
        let first = arguments[0].cells[0];
        if intrinsic >= MaskedLoad {
            return self.access_lanes(intrinsic, instruction, arguments);
        }
        require_known(arguments[2].cells[0], "the length")?;
        let length = arguments[2].lane(0).bits.saturating_u64();
        // With a length of zero nothing is accessed, volatile or not.
        if arguments[3].immediate() == 1 && length > 0 {
            self.bulk_volatile()?;
        }
        match intrinsic {
            MemCpy | MemCpyInline => {
                self.copy_memory(first, arguments[1].cells[0], length, Overlap::Forbidden)
            }
            MemMove => self.copy_memory(first, arguments[1].cells[0], length, Overlap::Allowed),
            MemSet | MemSetInline => {
                self.program.shapes.encode(Type::I8, arguments[1].cells, &mut self.scratch.bytes);
                self.fill_memory(first, self.scratch.bytes[0], length)
            }
            _ => {
                let stride = self.program.module.layout.alloc_size(arguments[1].ty);
                self.fill_memory(first, Byte::PADDING, stride.saturating_mul(length))?;
                let mut offsets = (0..length).map(|index| index * stride).take_while(|_| stride > 0);
                offsets.try_for_each(|offset| {
                    self.write(arguments[1].ty, arguments[1].cells, first.offset(offset), 1)
                })
            }
        }
    }

    /// The masked loads and stores.
    pub(super) fn access_lanes(
        &mut self,
        intrinsic: Intrinsic,
        instruction: &Instruction,
        arguments: &[Operand],
    ) -> Result<()> {
        use Intrinsic::*;
        let is_store = matches!(intrinsic, MaskedStore | MaskedScatter | MaskedCompressStore);
        let count = arguments.len();
        let pointer_index = usize::from(is_store);
        let (values, mask) = if is_store {
            (arguments[0], arguments[count - 1])
        } else {
            (arguments[count - 1], arguments[count - 2])
        };
        let pointers = arguments[pointer_index];
        let element = values.ty.scalar();
        if !values.scalar.width().is_multiple_of(8) {
            return unsupported("masked access to lanes that are not whole bytes");
        }
        // Newer versions give the alignment as an attribute, which has already had its effect.
        let align = if count == 4 { arguments[pointer_index + 1].immediate().max(1) } else { 1 };
        // Those with an operand for it count on the alignment even when the first lane is masked off.
        let base = pointers.cells[0];
        let is_misaligned =
            !pointers.ty.is_vector() && base.is_known() && !self.state.memory.is_aligned(base, align);
        if is_misaligned && self.is_source() && mask.cells[0] == Cell::plain(0) {
            return Err(Undecided::Promise("the alignment of a masked access").into());
        }
        let stride = u64::from(values.scalar.width() / 8);
        let cells = values.scalar.cells() as usize;
        let mut packed = 0;
        for (index, is_active) in
            self.semantics(instruction.origin).active_lanes(mask)?.into_iter().enumerate()
        {
            let value = &values.cells[index * cells..][..cells];
            let offset =
                stride * if matches!(intrinsic, MaskedLoad | MaskedStore) { index as u64 } else { packed };
            let (pointer, align) = if pointers.ty.is_vector() {
                (pointers.cells[index * pointers.scalar.cells() as usize], align)
            } else {
                (pointers.cells[0].offset(offset), 1 << (align | offset).trailing_zeros())
            };
            match (is_active, is_store) {
                (true, true) => self.write(element, value, pointer, align)?,
                (true, false) => self.read(element, pointer, align)?,
                (false, true) => {}
                (false, false) => self.state.result.extend(value),
            }
            packed += u64::from(is_active);
        }
        Ok(())
    }
}
