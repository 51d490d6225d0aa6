//! Where objects lie, and what a program can know of that.

use super::{Kind, Memory, ObjectId};
use crate::Role;
use crate::stop::{Maker, Result};
use crate::value::byte::Byte;
use crate::value::int::low_bits;
use crate::value::lane::Cell;

/// No object lies this near to null, on either side.
pub(super) const NULL_PAGE: u64 = 4096;
/// Nor does one reach above this, where 64-bit platforms have their kernels and pointer tags.
const HIGHEST_ADDRESS: u64 = 1 << 56;

/// The addresses that a run gives out.
#[derive(Clone, Copy)]
pub(super) struct Regions {
    pointer_width: u32,
    pub first_address: u64,
    pub stack_base: u64,
    pub stack_end: u64,
}

impl Regions {
    pub fn new(pointer_width: u32) -> Regions {
        let (first_address, stack_base, stack_size) = match pointer_width {
            64.. => (0x55_1001_0000, 0x7ff0_a000_0000, 1 << 30),
            32.. => (0x0101_0000, 0xc000_0000, 1 << 30),
            _ => (0x1100, 0xc000, 1 << 14),
        };
        Regions {
            pointer_width: pointer_width.min(64),
            first_address,
            stack_base,
            stack_end: stack_base + stack_size - NULL_PAGE,
        }
    }
}

/// How much of a pointer to an object a target has turned into an integer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Exposure {
    None,
    Address,
    Provenance,
}

/// What lies at null and just above.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NullPage {
    Invalid,
    /// Memory, because every function has `null_pointer_is_valid`, or every pointer another address space.
    Valid,
    /// That holds only for some.
    Doubtful,
}

fn is_near_null(pointer: Cell) -> bool {
    pointer.link.is_none() && pointer.bits < NULL_PAGE
}

impl Memory {
    /// To be called before anything is allocated.
    pub fn set_null_page(&mut self, page: NullPage) -> Result<()> {
        self.null_page = page;
        if page == NullPage::Valid {
            let storage = self.reserve(NULL_PAGE, Kind::Variable)?;
            self.arena.fill(storage..storage + NULL_PAGE as usize, Byte::plain(1));
            let id = self.register(0, NULL_PAGE, NULL_PAGE, storage, Kind::Variable, Maker::Outside);
            self.placed.push(id);
        }
        Ok(())
    }

    /// Moves the objects that are yet to be made, other than on the stack, by as many of these bits as leaves room.
    pub fn skip_addresses(&mut self, skew: u64) {
        self.next_address += skew & low_bits(self.regions.pointer_width * 3 / 4 - 2);
    }

    /// Whether a known pointer leads to the memory that `null_pointer_is_valid` puts at null.
    pub fn is_in_null_page(&self, pointer: Cell) -> bool {
        self.null_page == NullPage::Valid && is_near_null(pointer)
    }

    pub fn is_in_doubtful_page(&self, pointer: Cell) -> bool {
        self.null_page == NullPage::Doubtful && pointer.is_known() && is_near_null(pointer)
    }

    pub fn expose(&mut self, provenance: u32, exposure: Exposure) {
        let id: ObjectId = self.object_id(provenance);
        let object = &mut self.objects[id as usize];
        object.exposure = object.exposure.max(exposure);
    }

    /// The least and the greatest address that `pointer` has, wherever its object lies; `None` if
    /// it wraps around in some places and not in others. A target knows the place.
    pub fn address_bounds(&self, pointer: Cell, width: u32) -> Option<(u64, u64)> {
        let id = self.object_id(pointer.provenance());
        if id == 0 || self.role == Role::Target {
            return Some((pointer.bits, pointer.bits));
        }
        let object = self.object(id);
        let mask = low_bits(width.min(64));
        let highest_base = (mask - NULL_PAGE + 1).min(HIGHEST_ADDRESS) - object.size;
        let least = pointer.bits.wrapping_sub(object.base).wrapping_add(NULL_PAGE) & mask;
        let most = least.checked_add(highest_base - NULL_PAGE).filter(|&most| most <= mask)?;
        Some((least, most))
    }
}
