//! Hunts for bugs in a pass of your own: `cargo run --release --example my_pass`.

use irhound::compiler::analysis::Preserved;
use irhound::compiler::pipeline::{FunctionContext, Pass};
use irhound::ir::{BinOp, Op};
use irhound::{Harness, HuntOptions, SubjectOptions};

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
            let x = data.operands[0];
            let flags = data.flags;
            let shift = cx.body.before(inst).flags(flags).binary_imm(BinOp::Shl, x, factor.ilog2().into());
            cx.body.replace(inst, shift);
            changed = true;
        }
    }
    Preserved::CFG.if_changed(changed)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let harness = Harness::new().with_pass(Pass::function("mul-to-shl", multiply_by_shifting)).with_workers();
    let subject = SubjectOptions::default().passes("mul-to-shl").target(None);
    let hunted = harness.hunt(&HuntOptions::new(subject.clone(), "findings").seed(1).max_findings(1))?;
    println!("{hunted}");
    for finding in &hunted.findings {
        println!("\n{}", harness.check(std::fs::read(&finding.reduced)?, &subject)?);
    }
    Ok(())
}
