//! `loop-idiom`: replaces each store that fills or copies an array by one call before the loop.
//!
//! ```text
//! for (i = 0; i < n; i++) a[i] = 0;    =>    memset(a, 0, 4 * n);
//! ```
//!
//! The loop is one block, and nothing else in it touches that array. `loop-deletion` erases what is left of it.

use irhound_ir::{BinOp, Builder, CastOp, Inst, Op, Type, Value};

use super::utils::iteration::Iteration;
use super::utils::{cfg, loops, memory};
use crate::analysis::alias::{self, Aliases, Place, Source, Transfer};
use crate::analysis::evolution::Evolution;
use crate::analysis::{Preserved, effects};
use crate::pipeline::{LoopContext, Pass};

const FILL: &str = "loop_to_memset";
const COPY: &str = "loop_to_memcpy";

pub(super) fn pass() -> Pass {
    Pass::each_loop("loop-idiom", |cx| Preserved::CFG.if_changed(std::iter::from_fn(|| run(cx)).count() > 0))
        .with_rules([FILL, COPY])
}

/// Each access is compared with each other one.
const MAX_ACCESSES: usize = 16;

enum Byte {
    Constant(u8),
    Value(Value),
}

enum Contents {
    Byte(Byte),
    /// What this load reads.
    CopyOf(Inst),
}

fn run(cx: &mut LoopContext) -> Option<()> {
    let evolution = loops::evolution(cx).filter(|it| it.latch == cx.header)?;
    let code = evolution.code;
    let body = evolution.code.body;
    let layout = &evolution.code.module.layout;
    let last = loops::LastIteration::new(evolution, evolution.latch_test()?);
    let is_pure = |op: &Op| effects::is_computation(op) || matches!(op, Op::Phi | Op::CondBr);
    let accesses: Vec<_> = body.insts(cx.header).filter(|&inst| !is_pure(&body[inst].op)).collect();
    let is_plain =
        |&inst: &Inst| matches!(&body[inst].op, Op::Load(access) | Op::Store(access) if access.is_plain());
    let has_exempt = accesses.iter().any(|&inst| effects::is_exempt(body, inst));
    if accesses.len() > MAX_ACCESSES || !accesses.iter().all(is_plain) || has_exempt {
        return None;
    }
    let (store, stride, contents) = accesses.iter().find_map(|&store| {
        let stride = dense_stride(evolution, store).filter(|_| matches!(body[store].op, Op::Store(_)))?;
        Some((store, stride, contents(evolution, &accesses, store, stride)?))
    })?;
    let preheader = evolution.preheader;
    let index_type = Type::Int(layout.index_bits(0));
    let align = |inst: Inst| body[inst].op.access().map(|access| access.align);
    let target_align = align(store)?;
    let source_align = if let Contents::CopyOf(load) = contents { align(load)? } else { target_align };
    let (rule, routine) = if let Contents::Byte(_) = contents { (FILL, "memset") } else { (COPY, "memcpy") };
    let target = body[store].address()?;
    let fits = code.width_of(last.test.bound) <= layout.index_bits(0);
    if !fits || !cx.function.library.is_available(code, routine) || !cx.function.gate.allows(rule) {
        return None;
    }

    let body = &mut *cx.function.body;
    let mut builder = body.before(cfg::terminator(body, preheader));
    let last_iteration = last.build(&mut builder);
    let last_iteration = builder.resize(CastOp::ZExt, last_iteration, index_type);
    let trips = builder.binary_imm(BinOp::Add, last_iteration, 1);
    let length = builder.binary_imm(BinOp::Mul, trips, stride.unsigned_abs().into());
    let mut first = Iteration::first(builder.body, cx.header, preheader);
    let mut lowest = |builder: &mut Builder, address| {
        let first = first.compute(builder, address);
        let back = (stride < 0).then(|| builder.binary_imm(BinOp::Mul, last_iteration, stride.into()));
        back.map_or(first, |back| builder.gep(Type::I8, first, &[back]))
    };
    let source = match contents {
        Contents::Byte(Byte::Constant(byte)) => Source::Byte(builder.int(Type::I8, byte.into())),
        Contents::Byte(Byte::Value(byte)) => Source::Byte(byte),
        Contents::CopyOf(load) => {
            let address = builder.body[load].operands[0];
            Source::Memory(lowest(&mut builder, address))
        }
    };
    let target = lowest(&mut builder, target);
    let transfer = Transfer { target, source, length, size: None, target_align, source_align };
    builder.location = builder.body[store].location;
    memory::transfer_call(&mut builder, transfer, false);
    body.erase(store);
    Some(())
}

/// What `store` writes in the whole loop, if it may do that before any other access.
fn contents(evolution: Evolution, accesses: &[Inst], store: Inst, stride: i64) -> Option<Contents> {
    let code = evolution.code;
    let body = evolution.code.body;
    let aliases = Aliases::default();
    let anywhere = |inst| code.accessed_place(inst).map(|place| Place { size: None, ..place });
    let meet = |a, b| anywhere(a).zip(anywhere(b)).is_none_or(|(a, b)| aliases.may_overlap(code, &a, &b));
    if !accesses.iter().all(|&other| other == store || !meet(store, other)) {
        return None;
    }
    Some(match body[store].operands[0] {
        Value::Inst(load) if accesses.contains(&load) => {
            let is_written = accesses.iter().any(|&it| matches!(body[it].op, Op::Store(_)) && meet(load, it));
            (!is_written && dense_stride(evolution, load)? == stride).then_some(Contents::CopyOf(load))?
        }
        byte if body.ty(byte) == Type::I8 && evolution.loops.is_invariant(body, evolution.id, byte) => {
            Contents::Byte(Byte::Value(byte))
        }
        _ => Contents::Byte(Byte::Constant(memory::stored_byte(code, store)?)),
    })
}

/// How far an access moves in each iteration, if that is just its size, up or down.
fn dense_stride(evolution: Evolution, access: Inst) -> Option<i64> {
    let (body, layout) = (evolution.code.body, &evolution.code.module.layout);
    let address = body[access].address()?;
    let ty = alias::accessed_type(body, access)?;
    let is_dense = ty == Type::PTR || memory::is_plain_bits(layout, ty);
    evolution.stride(address).filter(|stride| is_dense && stride.unsigned_abs() == layout.store_size(ty))
}
