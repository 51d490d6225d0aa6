//! `sroa`: breaks stack slots into scalars, and turns those into SSA values.
//!
//! ```text
//! %pair = alloca { i8, i8 }
//! %second = getelementptr i8, ptr %pair, i64 1    =>    ret i8 %x
//! store i8 %x, ptr %second
//! %y = load i8, ptr %second
//! ret i8 %y
//! ```
//!
//! A slot that is only accessed at constant offsets is cut wherever an access starts or ends. Each cell that
//! can hold a value gets a slot of its own, which `mem2reg` promotes. The other cells stay where they were.

mod cells;
mod rewrite;

use irhound_ir::{Inst, Op, Value};

use super::mem2reg;
use crate::analysis::alias::{self, Source, Transfer};
use crate::analysis::{Code, Preserved, effects};
use crate::fold;
use crate::pipeline::{FunctionContext, Pass};

const UNPACK: &str = "unpack_aggregate_access";
const SPLIT: &str = "split_slot";

pub(super) fn pass() -> Pass {
    // It never needs the freedom that `modify-cfg` gives.
    Pass::function("sroa", run).with_parameters(&["modify-cfg|preserve-cfg"]).with_rules([
        UNPACK,
        SPLIT,
        mem2reg::PROMOTE,
    ])
}

fn run(cx: &mut FunctionContext) -> Preserved {
    let start = cx.gate.count();
    // Splitting a copy gives the slot at its other end scalar accesses, and promotion reveals addresses.
    loop {
        let _ = mem2reg::run(cx);
        let round = cx.gate.count();
        let entry = cx.body.insts(cx.body.entry());
        for slot in entry.filter(|&inst| matches!(cx.body[inst].op, Op::Alloca(_))).collect::<Vec<_>>() {
            split(cx, slot);
        }
        if cx.gate.count() == round {
            return Preserved::CFG.if_changed(round > start);
        }
    }
}

fn split(cx: &mut FunctionContext, slot: Inst) -> Option<()> {
    let mut uses = Uses::of(cx.code(), slot)?;
    let before = cx.gate.count();
    for &Slice { inst, .. } in &uses.slices {
        let packed = alias::accessed_type(cx.body, inst).filter(|ty| ty.is_aggregate());
        if let Some(leaves) = packed.and_then(|ty| rewrite::leaves(&cx.module.layout, ty))
            && cx.gate.allows(UNPACK)
        {
            rewrite::unpack(cx.body, &cx.module.layout, inst, &leaves);
        }
    }
    if cx.gate.count() > before {
        uses = Uses::of(cx.code(), slot)?;
    }
    let cells = cells::plan(cx.code(), &uses.slices)?;
    cx.gate.allows(SPLIT).then(|| rewrite::split(cx.module, cx.body, slot, &uses, &cells))
}

#[derive(Clone, Copy)]
enum Role {
    Load,
    Store,
    /// The target of a transfer.
    Receives(Transfer),
    /// The source of a transfer.
    Sends,
}

/// An access of the bytes from `start` up to `end`.
struct Slice {
    inst: Inst,
    role: Role,
    start: u64,
    end: u64,
}

/// All uses of a slot.
#[derive(Default)]
struct Uses {
    slices: Vec<Slice>,
    markers: Vec<Inst>,
    /// Each comes after the one that it is computed from.
    addresses: Vec<Inst>,
}

impl Uses {
    /// `None` unless every use is understood and within bounds.
    fn of(code: Code, slot: Inst) -> Option<Self> {
        let body = code.body;
        let layout = &code.module.layout;
        let whole = code.static_slot_size(slot)?;
        let mut uses = Self::default();
        let mut pending = vec![(Value::Inst(slot), 0_i64)];
        while let Some((address, offset)) = pending.pop() {
            for &inst in body.users(address) {
                let data = &body[inst];
                let (role, size) = match &data.op {
                    Op::Gep(element) => {
                        let indices = data.operands[1..].iter().map(|&index| code.int(index));
                        let step = fold::gep_offset(layout, *element, data.ty, indices)?.to_i64()?;
                        pending.push((inst.into(), offset.checked_add(step)?));
                        uses.addresses.push(inst);
                        continue;
                    }
                    _ if code.marks_whole_slot(inst, &code.place(address, None)) => {
                        uses.markers.push(inst);
                        continue;
                    }
                    Op::Load(access) if access.is_plain() => (Role::Load, code.accessed_place(inst)?.size?),
                    Op::Store(access) if access.is_plain() && data.operands[0] != address => {
                        (Role::Store, code.accessed_place(inst)?.size?)
                    }
                    _ => {
                        let transfer =
                            Transfer::of(body, inst).filter(|_| !effects::is_exempt(body, inst))?;
                        let sends = transfer.source == Source::Memory(address);
                        (if sends { Role::Sends } else { Role::Receives(transfer) }, transfer.size?)
                    }
                };
                let start = u64::try_from(offset).ok()?;
                let end = start.checked_add(size).filter(|&end| start < end && end <= whole)?;
                uses.slices.push(Slice { inst, role, start, end });
            }
        }
        uses.slices.sort_unstable_by_key(|slice| slice.inst);
        let copies_within = uses.slices.windows(2).any(|pair| pair[0].inst == pair[1].inst);
        (!copies_within).then_some(uses)
    }
}
