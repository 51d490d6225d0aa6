//! Joins an access with the one beside it in memory, or with a step of its base register.

use crate::codegen::instruction::{Access, Direction, Reg, Volatility};

/// A load or a store, without its address.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transfer {
    pub direction: Direction,
    pub reg: Reg,
    pub access: Access,
    pub volatility: Volatility,
}

/// An access at a register plus a constant.
#[derive(Clone, Copy)]
pub struct Neighbour {
    pub transfer: Transfer,
    pub base: Reg,
    pub offset: i64,
}

/// The forms that fusion reads and makes.
pub trait Fusion: Sized {
    fn as_neighbour(&self) -> Option<Neighbour>;

    /// The register to which the instruction adds a constant, and that constant.
    fn as_step(&self) -> Option<(Reg, i64)>;

    /// `low`, and the same access right above it for `high`.
    fn pair(low: Neighbour, high: Reg) -> Option<Self>;

    /// The access at `base`, which then moves by `step`.
    fn post_indexed(transfer: Transfer, base: Reg, step: i64) -> Option<Self>;
}

/// One instruction that does what these two do in a row.
pub(super) fn fuse<I: Fusion>(first: Neighbour, second: &I, stack_pointer: Reg) -> Option<I> {
    let Neighbour { transfer, base, offset } = first;
    if transfer.reg == base {
        return None;
    }
    if let Some((stepped, step)) = second.as_step() {
        let fits = stepped == base && offset == 0 && base != stack_pointer;
        return fits.then(|| I::post_indexed(transfer, base, step))?;
    }
    let second = second.as_neighbour()?;
    let is_twin = Transfer { reg: transfer.reg, ..second.transfer } == transfer
        && second.base == base
        && offset.abs_diff(second.offset) == transfer.access.bytes().into();
    let loads_one_twice = transfer.direction == Direction::Load && second.transfer.reg == transfer.reg;
    let (low, high) = if offset < second.offset { (first, second) } else { (second, first) };
    (is_twin && transfer.volatility == Volatility::Plain && !loads_one_twice)
        .then(|| I::pair(low, high.transfer.reg))?
}
