//! `loop-idiom`: replaces the store of a loop that fills or copies an array by one call before the loop.
//!
//! ```text
//! for (i = 0; i < n; i++) a[i] = 0;    =>    memset(a, 0, 4 * n);
//! ```
//!
//! The loop is one block, and touches no other memory. `loop-deletion` erases what is left of it.

use irhound_ir::{BinOp, CastOp, Inst, Op, Type, Value};

use super::utils::iteration::Iteration;
use super::utils::{cfg, loops, memory};
use crate::analysis::alias::{self, Aliases, Source, Transfer};
use crate::analysis::evolution::Evolution;

use crate::analysis::{Preserved, effects};
use crate::pipeline::{LoopContext, Pass};

const FILL: &str = "loop_to_memset";
const COPY: &str = "loop_to_memcpy";

pub(super) fn pass() -> Pass {
    Pass::each_loop("loop-idiom", |cx| Preserved::CFG.if_changed(run(cx).is_some())).with_rules([FILL, COPY])
}

enum Byte {
    Constant(u8),
    Value(Value),
}

enum Contents {
    Byte(Byte),
    CopyOf(Value),
}

fn run(cx: &mut LoopContext) -> Option<()> {
    let evolution = loops::evolution(cx).filter(|it| it.latch == cx.header)?;
    let (code, body, layout) = (evolution.code, evolution.code.body, &evolution.code.module.layout);
    let last = loops::LastIteration::new(evolution, evolution.latch_test()?);
    let is_pure = |op: &Op| effects::is_computation(op) || matches!(op, Op::Phi | Op::CondBr);
    let accesses: Vec<_> = body.insts(cx.header).filter(|&inst| !is_pure(&body[inst].op)).collect();
    let store = *accesses.last().filter(|&&inst| matches!(body[inst].op, Op::Store(_)))?;
    let size = element_size(evolution, store)?;
    let contents = match accesses[..] {
        [_] => Contents::Byte(match body[store].operands[0] {
            byte if body.ty(byte) == Type::I8 && cx.loops.is_invariant(body, evolution.id, byte) => {
                Byte::Value(byte)
            }
            _ => Byte::Constant(memory::stored_byte(code, store)?),
        }),
        [load, _] if body[store].operands[0] == load.into() => {
            let [read, written] = [load, store].map(|it| body[it].address().map(|it| code.place(it, None)));
            (!Aliases::default().may_overlap(code, &read?, &written?)).then_some(())?;
            element_size(evolution, load)?;
            Contents::CopyOf(body[load].address()?)
        }
        _ => return None,
    };
    let (preheader, index_type) = (evolution.preheader, Type::Int(layout.index_bits(0)));
    let align = |inst: Inst| body[inst].op.access().map(|access| access.align);
    let (target_align, source_align) = (align(store)?, align(accesses[0])?);
    let (rule, routine) = if let Contents::Byte(_) = contents { (FILL, "memset") } else { (COPY, "memcpy") };
    let target = body[store].address()?;
    let fits = code.width_of(last.test.bound) <= layout.index_bits(0);
    (fits && cx.function.library.is_available(code, routine) && cx.function.gate.allows(rule))
        .then_some(())?;

    let body = &mut *cx.function.body;
    let mut builder = body.before(cfg::terminator(body, preheader));
    let last_iteration = last.build(&mut builder);
    let last_iteration = builder.resize(CastOp::ZExt, last_iteration, index_type);
    let trips = builder.binary_imm(BinOp::Add, last_iteration, 1);
    let length = builder.binary_imm(BinOp::Mul, trips, size.into());
    let mut first = Iteration::first(builder.body, cx.header, preheader);
    let source = match contents {
        Contents::Byte(Byte::Constant(byte)) => Source::Byte(builder.int(Type::I8, byte.into())),
        Contents::Byte(Byte::Value(byte)) => Source::Byte(byte),
        Contents::CopyOf(source) => Source::Memory(first.compute(&mut builder, source)),
    };
    let target = first.compute(&mut builder, target);
    let transfer = Transfer { target, source, length, size: None, target_align, source_align };
    memory::transfer_call(&mut builder, transfer, false);
    body.erase(store);
    Some(())
}

/// The size of an access that moves on by just that much in each iteration.
fn element_size(evolution: Evolution, access: Inst) -> Option<u64> {
    let (body, layout) = (evolution.code.body, &evolution.code.module.layout);
    let (address, ty) = (body[access].address()?, alias::accessed_type(body, access)?);
    let is_dense =
        body[access].op.access()?.is_plain() && (ty == Type::PTR || memory::is_plain_bits(layout, ty));
    let stride = u64::try_from(evolution.stride(address)?).ok()?;
    (is_dense && stride == layout.store_size(ty)).then_some(stride)
}
