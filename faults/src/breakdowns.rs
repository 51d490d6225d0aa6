//! Passes that break down, each in its own way, when they meet a `urem`.

use std::hint::black_box;

use irhound::ir::{BinOp, Body, Inst, Op, Type};

use crate::Rewrite;

pub const REWRITES: [(&str, Rewrite); 6] = [
    ("panic", |body, inst, _| trigger(body, inst).map(|()| panic!("can't lower {inst}"))),
    ("abort", |body, inst, _| trigger(body, inst).map(|()| std::process::abort())),
    ("stack-overflow", |body, inst, _| trigger(body, inst).map(|()| _ = descend(0))),
    ("endless-loop", |body, inst, _| trigger(body, inst).map(|()| while black_box(true) {})),
    ("runaway-allocation", |body, inst, _| {
        trigger(body, inst).map(|()| drop(black_box(vec![1u8; black_box(64 << 30)])))
    }),
    ("invalid-ir", |body, inst, _| {
        trigger(body, inst).map(|()| body.update(inst, |data| data.ty = Type::DOUBLE))
    }),
];

fn trigger(body: &Body, inst: Inst) -> Option<()> {
    (body[inst].op == Op::Binary(BinOp::URem)).then_some(())
}

fn descend(depth: u64) -> u64 {
    if black_box(true) { black_box(descend(depth + 1)) + 1 } else { depth }
}
