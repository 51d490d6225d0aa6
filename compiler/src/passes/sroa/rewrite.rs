//! Rewrites the accesses of a slot, cell by cell.

use irhound_ir::{Align, BinOp, Body, Builder, CastOp, Constant, DataLayout, Inst, Module, Op, Type, Value};

use super::cells::{self, Cell, Fate};
use super::{Role, Slice, Uses};
use crate::analysis::alias::{self, Source, Transfer};
use crate::analysis::pointer::offset_by;
use crate::debug_info::homes;
use crate::passes::utils::{cfg, memory};

const MAX_LEAVES: usize = 64;

/// A member of an aggregate that has no members of its own.
pub(super) struct Leaf {
    path: Vec<u32>,
    offset: u64,
    ty: Type,
}

/// The leaves of a type in order, unless there are many.
pub(super) fn leaves(layout: &DataLayout, ty: Type) -> Option<Vec<Leaf>> {
    let mut pending = vec![Leaf { path: Vec::new(), offset: 0, ty }];
    let mut leaves = Vec::new();
    while let Some(part) = pending.pop() {
        if !part.ty.is_aggregate() {
            leaves.push(part);
            continue;
        }
        // A member without bytes would be left as poison.
        if part.ty.member_count() == 0
            || part.ty.member_count() > MAX_LEAVES as u64
            || leaves.len() > MAX_LEAVES
        {
            return None;
        }
        for index in (0..part.ty.member_count()).rev() {
            let path = [&part.path[..], &[index as u32]].concat();
            let offset = part.offset + layout.member_offset(part.ty, index);
            pending.push(Leaf { path, offset, ty: part.ty.member(index)? });
        }
    }
    Some(leaves)
}

/// Turns a load or store of an aggregate into one for each leaf.
pub(super) fn unpack(body: &mut Body, layout: &DataLayout, inst: Inst, leaves: &[Leaf]) {
    let data = body[inst].clone();
    let (Some(address), Some(access)) = (data.address(), data.op.access()) else { return };
    let locate = |builder: &mut Builder, offset: u64| {
        (offset_by(builder, layout, address, offset as i64), access.align.at_offset(offset))
    };
    let mut builder = body.before(inst);
    if let Op::Load(_) = data.op {
        let mut whole = builder.body.poison(data.ty);
        for leaf in leaves {
            let (address, align) = locate(&mut builder, leaf.offset);
            let member = builder.load(leaf.ty, address, align);
            whole = builder.insert_value(whole, member, &leaf.path);
        }
        return body.replace(inst, whole);
    }
    let size = layout.store_size(builder.body.ty(data.operands[0]));
    for (index, leaf) in leaves.iter().enumerate() {
        let member = builder.extract_value(data.operands[0], &leaf.path);
        let (address, align) = locate(&mut builder, leaf.offset);
        builder.store(member, address, align);
        // The store fills padding with undef.
        let end = leaf.offset + layout.store_size(leaf.ty);
        let next = leaves.get(index + 1).map_or(size, |next| next.offset);
        for start in (end..next).step_by(8) {
            let padding = builder.constant(Constant::Undef(memory::int_of_size((next - start).min(8))));
            let (address, align) = locate(&mut builder, start);
            builder.store(padding, address, align);
        }
    }
    body.erase(inst);
}

/// Some cells of one access that share a fate.
#[derive(Clone, Copy)]
struct Piece {
    /// From the start of the access.
    offset: u64,
    size: u64,
    /// The new slot and its type; `None` for bytes that stay in the old one.
    home: Option<(Value, Type)>,
}

pub(super) fn split(module: &Module, body: &mut Body, slot: Inst, uses: &Uses, cells: &[Cell]) {
    let layout = &module.layout;
    let new_slot = |cell: &Cell| {
        let Fate::Scalar(ty) = cell.fate else { return None };
        let home = body.before(slot).alloca(ty, layout.abi_align(ty));
        body.set_name(home, cfg::derived_name(body.name(slot), &format!("at{}", cell.start)));
        Some((home, ty))
    };
    let homes: Vec<_> = cells.iter().map(new_slot).collect();
    for slice in &uses.slices {
        let range = cells::covered(cells, slice);
        if cells[range.clone()].iter().all(|cell| cell.fate == Fate::Memory) {
            continue;
        }
        let mut pieces = Vec::<Piece>::new();
        for index in range.filter(|&index| cells[index].fate != Fate::Dropped) {
            let (cell, home) = (&cells[index], homes[index]);
            let piece = Piece { offset: cell.start - slice.start, size: cell.end - cell.start, home };
            match pieces.last_mut() {
                Some(last) if last.home.or(home).is_none() && last.offset + last.size == piece.offset => {
                    last.size += piece.size;
                }
                _ => pieces.push(piece),
            }
        }
        match slice.role {
            Role::Load | Role::Store => split_access(body, layout, slice, &pieces),
            Role::Receives(_) | Role::Sends => {
                // An operand may have been a load from this slot, and be replaced by now.
                let transfer = Transfer::of(body, slice.inst).expect("it is still the same call");
                let mut builder = body.before(slice.inst);
                for &it in pieces.iter() {
                    transfer_piece(&mut builder, layout, slice.role, transfer, it);
                }
            }
        }
        body.erase(slice.inst);
    }
    for &marker in &uses.markers {
        for &(home, ty) in homes.iter().flatten() {
            let undef = body.constant(Constant::Undef(ty));
            body.before(marker).store(undef, home, Align::ONE);
        }
    }
    for &address in uses.addresses.iter().rev() {
        if body.users(address).is_empty() {
            body.erase(address);
        }
    }
    let stays = body.users(slot).len() > uses.markers.len();
    for variable in homes::evict(module, body, slot) {
        let fragments = cells.iter().zip(&homes).filter_map(|(cell, home)| {
            let kept = (stays && cell.fate == Fate::Memory).then_some((slot.into(), cell.start));
            let (address, offset) = home.map(|(home, _)| (home, 0)).or(kept)?;
            variable.moved(module, cell.start..cell.end, address, offset)
        });
        let position = body.after(slot);
        for record in fragments {
            body.add_record(position, record);
        }
    }
    if !stays {
        for &marker in uses.markers.iter() {
            body.erase(marker);
        }
        body.erase(slot);
    }
}

fn split_access(body: &mut Body, layout: &DataLayout, slice: &Slice, pieces: &[Piece]) {
    let data = body[slice.inst].clone();
    let (Some(address), Some(access), Some(ty)) =
        (data.address(), data.op.access(), alias::accessed_type(body, slice.inst))
    else {
        return;
    };
    let mut builder = body.before(slice.inst);
    let mut loaded = None;
    for piece in pieces {
        let (home, held, align) = match piece.home {
            Some((home, held)) => (home, held, Align::ONE),
            None => {
                let address = offset_by(&mut builder, layout, address, piece.offset as i64);
                (address, memory::int_of_size(piece.size), access.align.at_offset(piece.offset))
            }
        };
        if let Op::Store(_) = data.op {
            let part = memory::extract(&mut builder, layout, data.operands[0], piece.offset, held);
            builder.store(part, home, align);
            continue;
        }
        let mut part = builder.load(held, home, align);
        if pieces.len() > 1 {
            part = builder.cast(CastOp::ZExt, part, memory::int_of_size(slice.end - slice.start));
        }
        if let Some(lower) = loaded {
            let shifted = builder.binary_imm(BinOp::Shl, part, i128::from(piece.offset) * 8);
            part = builder.binary(BinOp::Or, lower, shifted);
        }
        loaded = Some(part);
    }
    if let Some(loaded) = loaded {
        let value = memory::reinterpret(&mut builder, loaded, ty);
        body.replace_uses(slice.inst, value);
    }
}

fn transfer_piece(builder: &mut Builder, layout: &DataLayout, role: Role, whole: Transfer, piece: Piece) {
    let at = |builder: &mut Builder, address| offset_by(builder, layout, address, piece.offset as i64);
    let target_align = whole.target_align.at_offset(piece.offset);
    let source_align = whole.source_align.at_offset(piece.offset);
    match (piece.home, role, whole.source) {
        (Some((home, ty)), Role::Sends, _) => {
            let value = builder.load(ty, home, Align::ONE);
            let target = at(builder, whole.target);
            builder.store(value, target, target_align);
        }
        (Some((home, ty)), _, Source::Memory(source)) => {
            let source = at(builder, source);
            let value = builder.load(ty, source, source_align);
            builder.store(value, home, Align::ONE);
        }
        (Some((home, ty)), _, Source::Byte(byte)) => {
            let value = builder.body.as_constant(byte).and_then(|byte| memory::filled(layout, byte, ty));
            let value = builder.constant(value.expect("the plan checked the byte"));
            builder.store(value, home, Align::ONE);
        }
        (None, _, source) => {
            let target = at(builder, whole.target);
            let source = match source {
                Source::Memory(source) => Source::Memory(at(builder, source)),
                byte => byte,
            };
            let length = builder.int(builder.body.ty(whole.length), piece.size.into());
            let part =
                Transfer { target, source, length, size: Some(piece.size), target_align, source_align };
            // Only one end is in this slot.
            memory::transfer_call(builder, part, false);
        }
    }
}
