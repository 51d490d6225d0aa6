//! `memcpyopt`: shortens chains of copies, and gathers stores into a `memset`.
//!
//! ```text
//! memcpy(%b, %a, 16)          memcpy(%b, %a, 16)
//! memcpy(%c, %b, 16)    =>    memcpy(%c, %a, 16)
//! ```
//!
//! It works within a block, and leaves the first copy for `dse` to erase.

use irhound_ir::{Inst, Intrinsic, Op, Type};

use super::utils::memory;
use crate::analysis::alias::{Aliases, Place, Source, Transfer};
use crate::analysis::{Code, DomTree, Preserved, effects, pointer};
use crate::pipeline::{FunctionContext, Pass};

const IDLE: &str = "erase_idle_transfer";
const DISJOINT: &str = "move_to_copy";
const FORWARD: &str = "copy_from_origin";
const GATHER: &str = "stores_to_memset";

/// How far from an instruction its partners are looked for.
const WINDOW: usize = 100;
/// Fewer stores than this are cheaper than a call, and easier to see through.
const MIN_STORES: usize = 8;

pub(super) fn pass() -> Pass {
    Pass::function("memcpyopt", run).with_rules([IDLE, DISJOINT, FORWARD, GATHER])
}

fn run(cx: &mut FunctionContext) -> Preserved {
    let dominators = cx.analysis::<DomTree>();
    let aliases = Aliases::default();
    let start = cx.gate.count();
    for &block in dominators.reverse_postorder() {
        for inst in cx.body.insts(block).collect::<Vec<_>>() {
            if effects::is_exempt(cx.body, inst) {
                continue;
            }
            if let Some(transfer) = Transfer::of(cx.body, inst) {
                improve_transfer(cx, &aliases, inst, transfer);
            } else if cx.body.has_inst(inst) {
                gather_stores(cx, inst);
            }
        }
    }
    Preserved::CFG.if_changed(cx.gate.count() > start)
}

fn improve_transfer(
    cx: &mut FunctionContext,
    aliases: &Aliases,
    inst: Inst,
    transfer: Transfer,
) -> Option<()> {
    if transfer.size == Some(0) || transfer.source == Source::Memory(transfer.target) {
        return cx.gate.allows(IDLE).then(|| cx.body.erase(inst));
    }
    let Source::Memory(source) = transfer.source else { return None };
    let code = cx.code();
    let (written, read) = (code.place(transfer.target, transfer.size), code.place(source, transfer.size));
    if let Some((first, offset)) = find_origin(code, aliases, inst, &read) {
        let may_overlap = matches!(first.source, Source::Memory(origin)
            if aliases.may_overlap(code, &code.place(origin, first.size), &written));
        if !cx.gate.allows(FORWARD) {
            return None;
        }
        let mut builder = cx.body.before(inst);
        let source = match first.source {
            Source::Memory(origin) => {
                Source::Memory(pointer::offset_by(&mut builder, &cx.module.layout, origin, offset as i64))
            }
            byte => byte,
        };
        let source_align = first.source_align.at_offset(offset);
        memory::transfer_call(&mut builder, Transfer { source, source_align, ..transfer }, may_overlap);
    } else {
        let is_move = code.body[inst].op == Op::Intrinsic(Intrinsic::MemMove);
        if !is_move || aliases.may_overlap(code, &written, &read) || !cx.gate.allows(DISJOINT) {
            return None;
        }
        memory::transfer_call(&mut cx.body.before(inst), transfer, false);
    }
    cx.body.erase(inst);
    Some(())
}

/// The transfer that wrote all of `read` and whose source is still intact, and where in it `read` starts.
fn find_origin(code: Code, aliases: &Aliases, copy: Inst, read: &Place) -> Option<(Transfer, u64)> {
    let earlier =
        std::iter::successors(code.body.prev_inst(copy), |&it| code.body.prev_inst(it)).take(WINDOW);
    let writer = earlier.clone().find(|&inst| aliases.effect(code, inst, read).writes())?;
    let first = Transfer::of(code.body, writer).filter(|_| !effects::is_exempt(code.body, writer))?;
    let offset = code.place(first.target, first.size).offset_of(read)?;
    if let Source::Memory(origin) = first.source {
        let origin = code.place(origin, first.size);
        let mut since = earlier.take_while(|&inst| inst != writer).chain([writer]);
        if since.any(|inst| aliases.effect(code, inst, &origin).writes()) {
            return None;
        }
    }
    Some((first, offset))
}

/// Replaces a run of stores that fill ascending addresses with one byte.
fn gather_stores(cx: &mut FunctionContext, first: Inst) -> Option<()> {
    let code = cx.code();
    let body = &*cx.body;
    let byte = memory::stored_byte(code, first)?;
    let mut filled = code.written_place(first)?;
    let mut stores = vec![first];
    for inst in std::iter::successors(body.next_inst(first), |&it| body.next_inst(it)).take(WINDOW) {
        if effects::is_computation(&body[inst].op) {
            continue;
        }
        let Some(next) = code.written_place(inst).filter(|_| memory::stored_byte(code, inst) == Some(byte))
        else {
            break;
        };
        if filled.pointer.distance_to(&next.pointer) != Some(filled.size? as i64)
            || effects::is_exempt(body, inst)
        {
            break;
        }
        filled.size = Some(filled.size? + next.size?);
        stores.push(inst);
    }
    let (target, align) = (body[first].address()?, body[first].op.access()?.align);
    if stores.len() < MIN_STORES || !cx.library.is_available(code, "memset") || !cx.gate.allows(GATHER) {
        return None;
    }
    let mut builder = cx.body.before(first);
    let source = Source::Byte(builder.int(Type::I8, byte.into()));
    let length = builder.int(Type::I64, filled.size?.into());
    let fill =
        Transfer { target, source, length, size: filled.size, target_align: align, source_align: align };
    memory::transfer_call(&mut builder, fill, false);
    for store in stores {
        cx.body.erase(store);
    }
    Some(())
}
