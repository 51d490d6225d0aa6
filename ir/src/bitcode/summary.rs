//! ThinLTO's summaries, in a module and in a combined index. Their records differ in their codes and in a field
//! or two.

mod read;
mod write;

pub(super) use write::{block_of_module, skeleton};

use super::codes::Table;
use crate::Linkage;
use crate::summary::Hotness;

mod code {
    pub const FUNCTION_WITHOUT_HOTNESS: u64 = 1;
    pub const FUNCTION: u64 = 2;
    pub const VARIABLE: u64 = 3;
    pub const COMBINED_FUNCTION_WITHOUT_HOTNESS: u64 = 4;
    pub const COMBINED_FUNCTION: u64 = 5;
    pub const COMBINED_VARIABLE: u64 = 6;
    pub const ALIAS: u64 = 7;
    pub const COMBINED_ALIAS: u64 = 8;
    pub const VERSION: u64 = 10;
    pub const GUID: u64 = 16;
    pub const FUNCTION_WITH_FREQUENCIES: u64 = 19;
    pub const INDEX_FLAGS: u64 = 20;
    pub const VIRTUAL_TABLE: u64 = 23;

    // In the block of paths.
    pub const PATH: u64 = 1;
    pub const PATH_HASH: u64 = 2;
}

/// Those of LLVM 15 to 22. The oldest is written, because nothing here needs a later one.
const VERSIONS: std::ops::RangeInclusive<u64> = 9..=12;

// A definition's linkage, flags and visibility share a field.
const FLAGS_SHIFT: u32 = 4;
const VISIBILITY_SHIFT: u32 = 8;
/// Above the hotness of a call.
const TAIL_CALL: u64 = 8;

/// Not the numbers that a global's own record has.
#[rustfmt::skip]
const LINKAGES: Table<Linkage> = Table(&[
    (0, Linkage::External), (1, Linkage::AvailableExternally), (2, Linkage::LinkOnce), (3, Linkage::LinkOnceOdr),
    (4, Linkage::Weak), (5, Linkage::WeakOdr), (6, Linkage::Appending), (7, Linkage::Internal),
    (8, Linkage::Private), (9, Linkage::ExternWeak), (10, Linkage::Common),
]);
#[rustfmt::skip]
const HOTNESSES: Table<Hotness> = Table(&[
    (0, Hotness::Unknown), (1, Hotness::Cold), (2, Hotness::Ordinary), (3, Hotness::Hot), (4, Hotness::Critical),
]);
