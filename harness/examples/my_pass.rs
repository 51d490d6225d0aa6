//! Hunts for bugs in a pass of your own: `cargo run --release --example my_pass`.

use std::process::ExitCode;

use irhound::Harness;
use irhound::compiler::analysis::Preserved;
use irhound::compiler::pipeline::{FunctionContext, Pass};
use irhound::ir::{BinOp, Op};

/// Turns `x * 2^n` into `x << n`. It has a bug: it keeps the flags.
fn multiply_by_shifting(cx: &mut FunctionContext) -> Preserved {
    let mut changed = false;
    for inst in cx.body.all_insts().collect::<Vec<_>>() {
        let data = &cx.body[inst];
        if data.op == Op::Binary(BinOp::Mul)
            && let Some(factor) = cx.body.as_int(data.operands[1]).and_then(|factor| factor.to_u64())
            && factor.is_power_of_two()
            && cx.gate.allows("power-of-two")
        {
            let (x, flags) = (data.operands[0], data.flags);
            let shift = cx.body.before(inst).flags(flags).binary_imm(BinOp::Shl, x, factor.ilog2().into());
            cx.body.replace(inst, shift);
            changed = true;
        }
    }
    Preserved::CFG.if_changed(changed)
}

fn main() -> ExitCode {
    let harness = Harness::new().with_pass(Pass::function("mul-to-shl", multiply_by_shifting));
    harness.run(["hunt", "--passes", "mul-to-shl", "--target", "none", "--seed", "1", "--max-findings", "1"])
}
