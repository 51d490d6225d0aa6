//! `loop-idiom`: replaces the store of a loop that fills or copies an array by one call before the loop.
//!
//! ```text
//! for (i = 0; i < n; i++) a[i] = 0;    =>    memset(a, 0, 4 * n);
//! ```
//!
//! The loop is one block, and touches no other memory. `loop-deletion` erases what is left of it.

use irhound_ir::{BinOp, CastOp, Inst, Op, Type};

use super::utils::{cfg, loops, memory};
use crate::analysis::alias::{self, Aliases, Source, Transfer};
use crate::analysis::evolution::Evolution;
use crate::analysis::pointer::{self, Pointer};
use crate::analysis::{DomTree, Preserved, effects};
use crate::pipeline::{LoopContext, Pass};

const FILL: &str = "loop_to_memset";
const COPY: &str = "loop_to_memcpy";

pub(super) fn pass() -> Pass {
    Pass::each_loop("loop-idiom", |cx| Preserved::CFG.if_changed(run(cx).is_some())).with_rules([FILL, COPY])
}

enum Contents {
    Byte(u8),
    CopyOf(Pointer),
}

fn run(cx: &mut LoopContext) -> Option<()> {
    let dominators = cx.function.analysis::<DomTree>();
    let evolution = loops::evolution(cx, &dominators).filter(|it| it.latch == cx.header)?;
    let (code, body, layout) = (evolution.code, evolution.code.body, &evolution.code.module.layout);
    // The call would be to the function itself, or to one that may not exist.
    if ["memset", "memcpy"].contains(&code.module[code.id].name().as_str())
        || code.module.function(code.id).attrs.function.string("no-builtins").is_some()
    {
        return None;
    }
    let test =
        evolution.exit_tests().find(|it| it.walks_to_bound() && code.is_well_defined(it.counter.start))?;
    let is_pure = |op: &Op| effects::is_computation(op) || matches!(op, Op::Phi | Op::CondBr);
    let accesses: Vec<_> = body.insts(cx.header).filter(|&inst| !is_pure(&body[inst].op)).collect();
    let store = *accesses.last().filter(|&&inst| matches!(body[inst].op, Op::Store(_)))?;
    let (target, size) = first_element(evolution, store)?;
    let contents = match accesses[..] {
        [_] => Contents::Byte(memory::stored_byte(code, store)?),
        [load, _] if body[store].operands[0] == load.into() => {
            let [read, written] = [load, store].map(|it| body[it].address().map(|it| code.place(it, None)));
            (!Aliases::default().may_overlap(code, &read?, &written?)).then_some(())?;
            Contents::CopyOf(first_element(evolution, load)?.0)
        }
        _ => return None,
    };
    let (preheader, index_type) = (evolution.preheader, Type::Int(layout.index_bits(0)));
    let align = |inst: Inst| body[inst].op.access().map(|access| access.align);
    let (target_align, source_align) = (align(store)?, align(accesses[0])?);
    (code.width_of(test.bound) <= layout.index_bits(0)).then_some(())?;
    cx.function.gate.allows(if let Contents::Byte(_) = contents { FILL } else { COPY }).then_some(())?;

    let (body, layout) = (&mut *cx.function.body, &cx.function.module.layout);
    let mut builder = body.before(cfg::terminator(body, preheader));
    let first = loops::first_value(&mut builder, &test.counter);
    let last_iteration = loops::steps_to_bound(&mut builder, &test, first);
    let last_iteration = builder.resize(CastOp::ZExt, last_iteration, index_type);
    let trips = builder.binary_imm(BinOp::Add, last_iteration, 1);
    let length = builder.binary_imm(BinOp::Mul, trips, size.into());
    let source = match contents {
        Contents::Byte(byte) => Source::Byte(builder.int(Type::I8, byte.into())),
        Contents::CopyOf(source) => Source::Memory(pointer::rebuild(&mut builder, layout, &source)),
    };
    let target = pointer::rebuild(&mut builder, layout, &target);
    let transfer = Transfer { target, source, length, size: None, target_align, source_align };
    memory::transfer_call(&mut builder, transfer, false);
    body.erase(store);
    Some(())
}

/// For an access that moves on by its own size in each iteration: where it starts, and that size.
fn first_element(evolution: Evolution, access: Inst) -> Option<(Pointer, u64)> {
    let Evolution { code, loops: info, id, .. } = evolution;
    let (body, layout) = (code.body, &code.module.layout);
    let (place, ty) = (code.accessed_place(access)?, alias::accessed_type(body, access)?);
    let varying: Vec<_> =
        place.pointer.roots().filter(|&root| !info.is_invariant(body, id, root.into())).collect();
    let ([index], size) = (<[Inst; 1]>::try_from(varying).ok()?, place.size?);
    let counter = evolution.recurrence(index.into()).filter(|it| it.phi == index && it.step.is_one())?;
    let is_contiguous = body[access].op.access()?.is_plain()
        && code.type_of(body[access].address()?) == Type::PTR
        && (ty == Type::PTR || memory::is_plain_bits(layout, ty))
        && code.width_of(index.into()) == layout.index_bits(0)
        && place.pointer.terms.contains(&(index.into(), size as i64));
    let start =
        code.substitute(&place.pointer, |root| if root == index.into() { counter.start } else { root })?;
    is_contiguous.then_some((start, size))
}
