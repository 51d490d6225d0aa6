//! Whether a pointer may be read or written through.

use bitflags::bitflags;

use super::{Kind, Life, Memory, NULL_PAGE, NullPage, Object, ObjectId};
use crate::Role;
use crate::stop::{BadAccess, Fault, Home, Maker, Result, Stop, UbKind, require_known};
use crate::undecided::Undecided;
use crate::value::lane::Cell;

bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Access: u8 {
        const READ = 1;
        const WRITE = 2;
    }
}

impl Access {
    pub fn noun(self) -> &'static str {
        if self.contains(Access::WRITE) { "write" } else { "read" }
    }
}

/// The outcome of an access that is not undefined behaviour.
#[derive(Clone, Copy)]
pub(crate) enum Located {
    /// The bytes are at this position in the arena.
    At(usize),
    /// A read that yields poison. A write is never located here.
    Poison,
}

fn bytes(count: u64) -> String {
    if count == 1 { "1 byte".into() } else { format!("{count} bytes") }
}

#[cold]
fn out_of_bounds(object: &Object, address: u64, size: u64, what: &str) -> Fault {
    let message = if address < object.base {
        format!("this {what} starts {} before", bytes(object.base - address))
    } else {
        let excess = (address - object.base).saturating_add(size) - object.size;
        format!("this {what} of {} reaches {} past the end of", bytes(size), bytes(excess))
    };
    Fault::new(UbKind::OutOfBounds, message).about(object)
}

impl Object {
    #[inline(always)]
    fn admits(&self, pointer: Cell, size: u64, align: u64, access: Access) -> bool {
        pointer.is_known()
            && self.open.contains(access)
            && self.holds(pointer.bits, size)
            && (pointer.bits | self.align) & (align - 1) == 0
    }
}

impl Memory {
    /// The arena position for an access that plainly breaks no rule. `None` only means that
    /// [`Memory::locate`] has to decide.
    #[inline(always)]
    pub fn locate_quickly(&self, pointer: Cell, size: u64, align: u64, access: Access) -> Option<usize> {
        let object = self.objects.get(pointer.provenance() as usize)?;
        let is_fine =
            object.admits(pointer, size, align, access) && self.contracts.plainly_allow(object, access);
        is_fine.then(|| object.position(pointer.bits))
    }

    /// The same for a pointer that has a tag, or that some guard may object to.
    #[inline(never)]
    pub fn locate_tagged(&self, pointer: Cell, size: u64, align: u64, access: Access) -> Option<usize> {
        let object = self.object(self.object_id(pointer.provenance()));
        let is_fine = object.admits(pointer, size, align, access)
            && self.contracts.allow_unwatched(pointer.provenance(), object, access);
        is_fine.then(|| object.position(pointer.bits))
    }

    /// Checks an access of at least one byte.
    pub fn locate(&mut self, pointer: Cell, size: u64, align: u64, access: Access) -> Result<Located> {
        self.hindsight.spoiled.clear();
        if let Some(position) = self.locate_quickly(pointer, size, align, access) {
            return Ok(Located::At(position));
        }
        if self.shadow.is_some()
            && pointer.is_known()
            && pointer.bits >= NULL_PAGE
            && self.resolve(pointer).is_none()
        {
            return self.locate_in_shadow(pointer.bits, size, access);
        }
        self.locate_in_object(pointer, size, align, access).map_err(|mut stop| {
            if let Stop::Undefined(fault) = &mut *stop {
                fault.access = self.describe(pointer, size, access);
            }
            stop
        })
    }

    #[cold]
    fn describe(&self, pointer: Cell, size: u64, access: Access) -> Option<BadAccess> {
        let object = self.object(self.resolve(pointer).filter(|_| pointer.is_known())?);
        let home = match (object.maker, object.kind) {
            (Maker::Global(id), _) => Home::Global(id),
            (_, Kind::Stack) if object.life == Life::Freed => Home::PoppedStack,
            (_, Kind::Stack) => Home::Stack,
            (_, Kind::Heap) => Home::Heap,
            _ => Home::Elsewhere,
        };
        let offset = pointer.bits.wrapping_sub(object.base) as i64;
        Some(BadAccess { is_write: access == Access::WRITE, size, home, offset, object_size: object.size })
    }

    fn locate_in_object(&mut self, pointer: Cell, size: u64, align: u64, access: Access) -> Result<Located> {
        let what = access.noun();
        let id = self.check_bounds(pointer, size, what)?;
        let object = *self.object(id);
        if !self.is_aligned(pointer, align) {
            let message =
                format!("this {what} claims alignment {align} at offset {} of", pointer.bits - object.base);
            return Err(Fault::new(UbKind::Misaligned, message).about(&object).into());
        }
        let problem = match object.life {
            Life::Dormant if access == Access::READ && !self.has_strict_lifetimes => {
                return Ok(Located::Poison);
            }
            Life::Dormant if access == Access::READ => {
                Some((UbKind::Dead, "this read is outside the lifetime of"))
            }
            Life::Dormant => Some((UbKind::Dead, "this write is outside the lifetime of")),
            Life::Hidden => Some((UbKind::BrokenPromise, "a `tail` call accesses its caller's")),
            _ if access == Access::WRITE && object.kind == Kind::Constant => {
                Some((UbKind::ReadOnly, "this writes to the constant"))
            }
            _ => None,
        };
        if let Some((kind, message)) = problem {
            return Err(Fault::new(kind, message).about(&object).into());
        }
        if !self.check_contracts(pointer, id, size, access)? {
            return Ok(Located::Poison);
        }
        if access == Access::WRITE && object.pristine {
            self.save(id);
        }
        Ok(Located::At(object.position(pointer.bits)))
    }

    /// Checks a write of at least one byte, and returns its position in the arena.
    pub fn locate_write(&mut self, pointer: Cell, size: u64, align: u64) -> Result<usize> {
        match self.locate(pointer, size, align, Access::WRITE)? {
            Located::At(position) if self.is_foreign_at_work => {
                self.set_marks(pointer.bits, size, 0).map(|()| position)
            }
            Located::At(position) => Ok(position),
            Located::Poison => unreachable!("only reads yield poison"),
        }
    }

    /// The same for a byte of a live variable, and a write that no promise of the run binds.
    pub fn locate_unchecked_write(&mut self, id: ObjectId, address: u64) -> usize {
        if self.object(id).pristine {
            self.save(id);
        }
        self.object(id).position(address)
    }

    /// Finds the object, not yet freed, that holds the `size` bytes at `pointer`.
    pub fn check_bounds(&self, pointer: Cell, size: u64, what: &str) -> Result<ObjectId> {
        require_known(pointer, "the address")?;
        let Some(id) = self.resolve(pointer) else {
            return Err(if pointer.bits < NULL_PAGE && self.null_page == NullPage::Doubtful {
                Undecided::unsupported("an access at null, which is valid for only some pointers").into()
            } else if pointer.bits < NULL_PAGE {
                Fault::new(UbKind::NullPointer, format!("this {what} is through a null pointer")).into()
            } else if self.role == Role::Source {
                Undecided::Address.into()
            } else {
                let message = format!("this {what} is at {:#x}, where there is no object", pointer.bits);
                Fault::new(UbKind::OutOfBounds, message).into()
            });
        };
        let object = self.object(id);
        if object.life == Life::Freed {
            return Err(Fault::new(UbKind::Dead, format!("this {what} is after the freeing of"))
                .about(object)
                .into());
        }
        if object.kind == Kind::Function {
            return Err(Undecided::unsupported(
                "access to code, or to a global whose initializer has no model",
            )
            .into());
        }
        if !object.holds(pointer.bits, size) {
            return Err(out_of_bounds(object, pointer.bits, size, what).into());
        }
        Ok(id)
    }

    /// In a source run, whether a known pointer is aligned wherever its object is placed.
    pub fn is_aligned(&self, pointer: Cell, align: u64) -> bool {
        let id = self.object_id(pointer.provenance());
        pointer.bits.is_multiple_of(align)
            && (self.role == Role::Target || id == 0 || self.object(id).align >= align)
    }

    /// Whether a known pointer stays within its object when it moves to `address`.
    #[inline(always)]
    pub fn stays_in_bounds(&self, pointer: Cell, address: u64) -> bool {
        match self.object_id(pointer.provenance()) {
            0 if self.role == Role::Target => pointer.bits != 0 || self.null_page != NullPage::Invalid,
            // Nothing is known of any other object, so a source run must fear the worst.
            0 => self.is_in_null_page(pointer) && address <= NULL_PAGE,
            id => self.object(id).spans(pointer.bits) && self.object(id).spans(address),
        }
    }
}
