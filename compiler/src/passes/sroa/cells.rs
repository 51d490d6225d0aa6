//! Decides what becomes of each part of a slot.

use std::ops::Range;

use irhound_ir::Type;

use super::{Role, Slice};
use crate::analysis::Code;
use crate::analysis::alias::{self, Source};
use crate::passes::utils::memory;

/// Each access is checked against each cell that it covers.
const MAX_CELLS: usize = 512;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    /// It becomes a value of this type.
    Scalar(Type),
    /// Nothing reads it.
    Dropped,
    Memory,
}

/// Bytes that every access covers entirely or not at all.
pub(super) struct Cell {
    pub start: u64,
    pub end: u64,
    pub fate: Fate,
}

/// The positions of the cells that an access covers.
pub(super) fn covered(cells: &[Cell], slice: &Slice) -> Range<usize> {
    cells.partition_point(|cell| cell.start < slice.start)
        ..cells.partition_point(|cell| cell.end <= slice.end)
}

/// The cells in order, if any access gains from them.
pub(super) fn plan(code: Code, slices: &[Slice]) -> Option<Vec<Cell>> {
    let mut cuts: Vec<_> = slices.iter().flat_map(|slice| [slice.start, slice.end]).collect();
    cuts.sort_unstable();
    cuts.dedup();
    if cuts.len() > MAX_CELLS {
        return None;
    }
    let mut cells: Vec<_> =
        cuts.windows(2).map(|it| Cell { start: it[0], end: it[1], fate: Fate::Memory }).collect();
    let mut accesses = vec![Vec::new(); cells.len()];
    for slice in slices {
        for list in accesses[covered(&cells, slice)].iter_mut() {
            list.push(slice);
        }
    }
    for (cell, accesses) in cells.iter_mut().zip(&accesses).filter(|(_, accesses)| !accesses.is_empty()) {
        cell.fate = fate(code, cell, accesses).unwrap_or(Fate::Memory);
    }
    cells.iter().any(|cell| cell.fate != Fate::Memory).then_some(cells)
}

fn fate(code: Code, cell: &Cell, accesses: &[&Slice]) -> Option<Fate> {
    let layout = &code.module.layout;
    let mut types = Vec::new();
    for slice in accesses {
        let Some(ty) = alias::accessed_type(code.body, slice.inst) else { continue };
        let is_exact = (slice.start, slice.end) == (cell.start, cell.end);
        if !is_exact && !memory::is_plain_bits(layout, ty) {
            return None;
        }
        types.push(if is_exact { ty } else { memory::int_of_size(cell.end - cell.start) });
    }
    if !accesses.iter().any(|slice| matches!(slice.role, Role::Load | Role::Sends)) {
        return Some(Fate::Dropped);
    }
    let mut ty = *types.first().filter(|ty| !ty.is_aggregate())?;
    if types.iter().any(|&other| other != ty) {
        let are_bits = types.iter().all(|&ty| memory::is_plain_bits(layout, ty));
        ty = are_bits.then(|| memory::int_of_size(cell.end - cell.start))?;
    }
    let is_sent = accesses.iter().any(|slice| matches!(slice.role, Role::Sends));
    let fits = |slice: &&Slice| match slice.role {
        Role::Receives(transfer) => match transfer.source {
            Source::Byte(byte) => code.constant(byte).and_then(|it| memory::filled(layout, it, ty)).is_some(),
            // Passing through a value, a poison byte would spread and a pointer would lose its provenance.
            Source::Memory(_) => !is_sent,
        },
        _ => true,
    };
    accesses.iter().all(fits).then_some(Fate::Scalar(ty))
}
