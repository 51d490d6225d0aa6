//! What the interpreter and the machine-code runner have in common as things to be judged.

use std::ops::Range;

use irhound_ir::{Constant, Name, Type};

use super::Nature;
use crate::choices::mix;
use crate::libc::Printed;
use crate::memory::{Access, Kind};
use crate::stop::{Maker, Result, Stop, unsupported};
use crate::undecided::Undecided;
use crate::value::byte::{Byte, ByteKind};
use crate::value::int::low_bits;
use crate::value::lane::Cell;
use crate::value::shape::Shapes;
use crate::{Argument, Choice, Hole, HoleKind, Input, Pointee, Pointer};

/// The memory of a running program.
pub(crate) trait Subject {
    /// The address of an externally visible symbol.
    fn global(&self, name: &Name) -> Option<Cell>;
    /// The address of an object of the input.
    fn input(&self, index: usize) -> Cell;
    /// `None` if the range is not all in live memory.
    fn read(&self, address: u64, size: u64) -> Option<Vec<Byte>>;
    /// A shortcut for the usual case: whether these very bytes are at `address`.
    fn holds_exactly(&self, address: u64, bytes: &[u8]) -> bool;
    /// Writes as an external function would.
    fn write(&mut self, pointer: Cell, bytes: &[u8]) -> Result<()>;
    /// Makes an object that comes from outside the program.
    fn create(&mut self, bytes: &[u8], align: u64, kind: Kind, maker: Maker) -> Result<Cell>;
    /// Puts bytes into an object, whatever is promised about it. The caller knows that they fit.
    fn initialize(&mut self, address: u64, bytes: &[Byte]) -> Result<()>;
    /// Appends the value of a constant that mentions no global.
    fn evaluate(&self, constant: &Constant, out: &mut Vec<Cell>) -> Result<()>;
    /// The size of a visible variable that the outside can give other contents, if it is `is_replaced` or not.
    fn changeable_size(&self, name: &Name, is_replaced: bool) -> Option<u64>;

    /// Whether a variable that has no address here is one that the code can't be using.
    fn may_lack(&self, _name: &Name) -> bool {
        true
    }

    /// Frees as an external function would.
    fn free(&mut self, _pointer: Cell) -> Result<()> {
        unsupported("an external function that frees")
    }

    /// What `captures` has left a pointer free to do. Machine code promises nothing.
    fn remaining_access(&self, _pointer: Cell) -> Access {
        Access::all()
    }

    /// The addresses that a pointer may access, if the subject tracks that.
    fn extent(&self, _pointer: Cell) -> Option<Range<u64>> {
        None
    }

    /// Of the object at this address, if the subject tracks that.
    fn nature(&self, _address: u64) -> Option<Nature> {
        None
    }

    /// The output so far, if the subject tracks that.
    fn printed(&self) -> Option<Printed> {
        None
    }

    /// Applies `inrange`, if the subject tracks that.
    fn confine(&mut self, pointer: Cell, _window: (i64, i64)) -> Cell {
        pointer
    }
}

/// What an object that a stub returns holds: a small number every 8 bytes.
pub(crate) fn outside_contents(size: u64) -> Vec<u8> {
    (0..size).map(|offset| if offset % 8 == 0 { mix(size, offset) as u8 % 16 } else { 0 }).collect()
}

fn bad_input(problem: String) -> Box<Stop> {
    Undecided::BadEntry(problem).into()
}

/// An input whose objects have been made.
pub(crate) struct Placed<'a> {
    pub shapes: Shapes<'a>,
    pub objects: &'a [Cell],
}

impl Placed<'_> {
    /// Creates the objects of `input` and returns their addresses.
    pub fn place(subject: &mut impl Subject, shapes: Shapes, input: &Input) -> Result<Vec<Cell>> {
        let mut objects = Vec::with_capacity(input.objects.len());
        for (index, object) in (0..).zip(&input.objects) {
            let kind = if object.constant { Kind::Constant } else { Kind::Variable };
            objects.push(subject.create(&object.bytes, object.align.bytes(), kind, Maker::Input(index))?);
        }
        let placed = Placed { shapes, objects: &objects };
        for (object, address) in input.objects.iter().zip(&objects) {
            if let Some(Hole { bytes, kind }) = &object.hole {
                let byte = match kind {
                    HoleKind::Undef => Byte::UNDEF,
                    HoleKind::Poison => Byte::poison(0),
                };
                subject.initialize(address.bits + bytes.start as u64, &vec![byte; bytes.len()])?;
            }
            for (offset, pointer) in &object.pointers {
                if offset.saturating_add(shapes.layout.store_size(Type::Ptr(pointer.space)) as usize)
                    > object.bytes.len()
                {
                    return Err(bad_input("a pointer in the input lies past the end of its object".into()));
                }
                placed.store(subject, address.bits + *offset as u64, &Argument::Pointer(pointer.clone()))?;
            }
        }
        Ok(objects)
    }

    /// Gives variables what they are chosen to hold.
    pub fn set_variables(&self, subject: &mut impl Subject, input: &Input) -> Result<()> {
        for choice in &input.choices {
            let Choice::Holds { variable, offset, value } = choice else { continue };
            let is_replaced = input.has(&Choice::Replaced(variable.clone()));
            // A target may have dropped a variable that it doesn't use.
            let room = subject.changeable_size(variable, is_replaced);
            let Some(room) = room else { continue };
            let Some(address) = subject.global(variable) else {
                if subject.may_lack(variable) {
                    continue;
                }
                return unsupported(format_args!("other contents for the local @{variable}"));
            };
            if offset.saturating_add(self.shapes.layout.store_size(value.ty())) > room {
                return Err(bad_input(format!("what @{variable} is to hold lies past its end")));
            }
            self.store(subject, address.bits + offset, value)?;
        }
        Ok(())
    }

    fn store(&self, subject: &mut impl Subject, address: u64, value: &Argument) -> Result<()> {
        let (mut cells, mut bytes) = (Vec::new(), Vec::new());
        self.evaluate(subject, value, &mut cells)?;
        self.shapes.encode(value.ty(), &cells, &mut bytes);
        for byte in bytes.iter_mut().filter(|byte| byte.kind == ByteKind::Padded && byte.poison == 0) {
            *byte = Byte::plain(byte.value & !byte.unknown);
        }
        subject.initialize(address, &bytes)
    }

    fn resolve(&self, subject: &mut impl Subject, pointer: &Pointer) -> Result<Cell> {
        let base = match &pointer.pointee {
            Pointee::Global(name) => subject.global(name).ok_or_else(|| {
                bad_input(format!("the input points to @{name}, which is not a visible global"))
            })?,
            Pointee::Object(index) => *self
                .objects
                .get(*index)
                .ok_or_else(|| bad_input(format!("the input has no object {index}")))?,
        };
        let width = self.shapes.layout.index_bits(pointer.space).min(64);
        let address = base.bits.wrapping_add_signed(pointer.offset) & low_bits(width);
        let cell = Cell::pointer(address, base.provenance());
        Ok(pointer.window.map_or(cell, |window| subject.confine(cell, window)))
    }

    /// Appends the value of an argument.
    pub fn evaluate(&self, subject: &mut impl Subject, value: &Argument, out: &mut Vec<Cell>) -> Result<()> {
        match value {
            Argument::Constant(constant) => subject.evaluate(constant, out),
            Argument::Pointer(pointer) => {
                out.extend(self.shapes.pointer_cells(value.ty(), self.resolve(subject, pointer)?));
                Ok(())
            }
            Argument::Aggregate(ty, members) => {
                let types = members.iter().map(|member| Some(member.ty()));
                if !types.eq((0..ty.member_count()).map(|index| ty.member(index))) {
                    return Err(bad_input(format!("the members of an argument don't make a {ty}")));
                }
                members.iter().try_for_each(|member| self.evaluate(subject, member, out))
            }
        }
    }
}
