//! Compares where visible symbols lead before any code has run, and what they hold.

use irhound_ir::{GlobalId, GlobalKind};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::Role;
use crate::loaded::{Constants, Globals, has_constructors, is_visible};
use crate::memory::{Kind, Memory, Object, ObjectId};
use crate::program::Program;
use crate::stop::Maker;
use crate::value::byte::ByteKind;
use crate::value::lane::Cell;

/// In bytes.
const WIDEST_POINTER: usize = 32;

/// A module's globals as they are before any run.
struct Image<'a, 'm> {
    program: &'a Program<'m>,
    role: Role,
    memory: Memory,
    globals: Globals,
}

impl<'a, 'm> Image<'a, 'm> {
    fn load(program: &'a Program<'m>, role: Role) -> Option<Image<'a, 'm>> {
        let mut memory = Memory::new(role, program.shapes.narrowest_address(), program.options.limits.memory);
        let globals = Globals::load(program, role, &mut memory).ok()?;
        Some(Image { program, role, memory, globals })
    }

    /// Where this module's own definition of a symbol leads, even if the linker may take another.
    fn address(&self, id: GlobalId) -> Option<Cell> {
        let constants = Constants {
            program: self.program,
            role: self.role,
            memory: &self.memory,
            globals: &self.globals,
        };
        let address = match &self.program.module[id].kind {
            GlobalKind::Alias(alias) => {
                let mut cells = Vec::new();
                constants.evaluate(&alias.target, &mut cells).ok()?;
                *cells.first()?
            }
            _ => constants.address(id).ok()?,
        };
        (address.is_known() && !address.link.is_none()).then_some(address)
    }

    fn object(&self, pointer: Cell) -> (ObjectId, &Object) {
        let id = self.memory.object_id(pointer.provenance());
        (id, self.memory.object(id))
    }

    fn pointer_at(&self, positions: std::ops::Range<usize>) -> Option<Cell> {
        let bytes: Vec<_> = self.memory.arena.bytes(positions).take(WIDEST_POINTER).collect();
        self.program.shapes.leading_pointer(&bytes).map(|pointer| pointer.cell())
    }
}

/// The two images, and the objects that have been matched so far.
pub(super) struct Images<'a, 'm> {
    source: Image<'a, 'm>,
    target: Image<'a, 'm>,
    /// Where the target keeps each of the source's objects whose address is significant.
    places: FxHashMap<ObjectId, u64>,
    /// Those places, but for empty objects.
    taken: FxHashSet<u64>,
    /// The source's objects whose contents have been compared, each with the target's address.
    compared: FxHashSet<(ObjectId, u64)>,
}

impl<'a, 'm> Images<'a, 'm> {
    pub fn load(source: &'a Program<'m>, target: &'a Program<'m>) -> Option<Images<'a, 'm>> {
        Some(Images {
            source: Image::load(source, Role::Source)?,
            target: Image::load(target, Role::Target)?,
            places: FxHashMap::default(),
            taken: FxHashSet::default(),
            compared: FxHashSet::default(),
        })
    }

    /// How a symbol differs in all that it leads to, as the end of a sentence about it.
    pub fn difference(&mut self, id: GlobalId, own: GlobalId) -> Option<String> {
        let mut pending = Vec::new();
        if let Some(problem) = self.compare(self.source.address(id)?, self.target.address(own)?, &mut pending)
        {
            return Some(problem);
        }
        while let Some((expected, actual)) = pending.pop() {
            if let Some(problem) = self.compare(expected, actual, &mut pending) {
                return Some(format!("leads to a pointer that {problem}"));
            }
        }
        None
    }

    /// Compares two pointers and the bytes behind them. The pointers among those are added to `pending`.
    fn compare(&mut self, expected: Cell, actual: Cell, pending: &mut Vec<(Cell, Cell)>) -> Option<String> {
        let (id, &object) = self.source.object(expected);
        let (_, &own) = self.target.object(actual);
        // The address of a block means nothing to other modules.
        if object.kind == Kind::Function && expected.bits != object.base {
            return None;
        }
        let base = actual.bits.wrapping_sub(expected.bits.wrapping_sub(object.base));
        let is_named_elsewhere = self.place_by_name(&object).is_some_and(|place| place != base);
        if actual.link.is_none()
            || is_named_elsewhere
            || !own.holds(base, object.size) && own.kind != Kind::Function
        {
            return Some("points elsewhere".into());
        }
        if !object.is_mergeable {
            if self.is_another_function(&object, &own) {
                return Some("points to another function".into());
            }
            match self.places.insert(id, base) {
                Some(earlier) if earlier != base => return Some("points elsewhere".into()),
                None if (object.size > 0 || object.kind == Kind::Function) && !self.taken.insert(base) => {
                    return Some("has the address of another object".into());
                }
                _ => {}
            }
        }
        let is_defined =
            matches!(object.maker, Maker::Global(id) if !self.source.program.module[id].is_declaration());
        let is_defined_in_target =
            matches!(own.maker, Maker::Global(id) if !self.target.program.module[id].is_declaration());
        // A compiler may run constructors itself. What they leave in a variable shows in every run.
        let may_be_constructed =
            object.kind == Kind::Variable && has_constructors(self.source.program.module);
        let have_contents =
            object.kind != Kind::Function && own.kind != Kind::Function && !may_be_constructed;
        if !is_defined || !is_defined_in_target || !have_contents || !self.compared.insert((id, base)) {
            return None;
        }
        let offset = self.first_other_byte(&object, own.position(base), pending)?;
        Some(format!("differs at byte {offset}"))
    }

    /// Whether the target's object has the name of a function of the source other than `object`.
    fn is_another_function(&self, object: &Object, own: &Object) -> bool {
        let (Maker::Global(id), Maker::Global(own)) = (object.maker, own.maker) else { return false };
        let module = self.source.program.module;
        let namesake = module.lookup(self.target.program.module[own].name()).filter(|&other| other != id);
        // One whose address means nothing may have been merged into this one, and have given it its name.
        namesake.is_some_and(|other| {
            module[other].as_function().is_some() && module[other].unnamed_addr.is_none()
        })
    }

    /// Where the target keeps an object that other modules know by its name.
    fn place_by_name(&self, object: &Object) -> Option<u64> {
        let Maker::Global(id) = object.maker else { return None };
        let global = &self.source.program.module[id];
        if !is_visible(global) || object.is_mergeable {
            return None;
        }
        Some(self.target.address(self.target.program.module.lookup(global.name())?)?.bits)
    }

    /// `start` is the position of the target's bytes in its arena.
    fn first_other_byte(
        &self,
        object: &Object,
        start: usize,
        pending: &mut Vec<(Cell, Cell)>,
    ) -> Option<usize> {
        let size = object.size as usize;

        let bytes = self.source.memory.arena.bytes(object.range());
        let own_bytes = self.target.memory.arena.bytes(start..start + size);
        for (offset, (byte, own)) in bytes.zip(own_bytes).enumerate() {
            if byte.is_plain() && (!own.is_plain() || own.value != byte.value) {
                return Some(offset);
            }
            if matches!(byte.kind, ByteKind::Pointer(_))
                && let Some(expected) = self.source.pointer_at(object.storage + offset..object.storage + size)
            {
                match self.target.pointer_at(start + offset..start + size) {
                    Some(actual) => pending.push((expected, actual)),
                    None => return Some(offset),
                }
            }
        }
        None
    }
}
