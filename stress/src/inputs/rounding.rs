//! The rounding modes under which some code is worth running.

use irhound_ir::{Body, CastOp, Constant, Inst, Intrinsic, Module, Op};
use irhound_oracle::Rounding;

/// Those other than the default. Ordinary arithmetic assumes the default, so code that has any gets none.
pub(super) fn unusual_modes<'m>(module: &Module, bodies: impl Iterator<Item = &'m Body>) -> Vec<Rounding> {
    let mut is_constrained = false;
    let mut stated = Vec::new();
    for body in bodies {
        for inst in body.all_insts() {
            if assumes_default(module, body, inst) {
                return Vec::new();
            }
            if let Some(mode) = mode_of(body, inst) {
                is_constrained = true;
                stated.extend(Rounding::named(mode));
            }
        }
    }
    let is_wanted = |mode: &Rounding| is_constrained && (stated.is_empty() || stated.contains(mode));
    Rounding::UNUSUAL.into_iter().filter(is_wanted).collect()
}

/// What follows `round.` in the metadata of a call.
fn mode_of(body: &Body, inst: Inst) -> Option<&str> {
    body[inst].operands.iter().find_map(|&operand| match body.as_constant(operand)? {
        Constant::Metadata(metadata) => metadata.as_str()?.strip_prefix("round."),
        _ => None,
    })
}

fn assumes_default(module: &Module, body: &Body, inst: Inst) -> bool {
    let data = &body[inst];
    let takes_floats = || data.operands.iter().any(|&operand| body.ty(operand).scalar().is_float());
    match data.op {
        Op::Binary(op) => op.is_float(),
        Op::Cast(cast) => matches!(cast, CastOp::FpTrunc | CastOp::SiToFp | CastOp::UiToFp),
        Op::Intrinsic(Intrinsic::FAbs | Intrinsic::CopySign | Intrinsic::IsFpClass) => false,
        Op::Intrinsic(_) | Op::AtomicRmw(..) => takes_floats(),
        _ => body.direct_callee(inst).map(|callee| module[callee].name()).is_some_and(|name| {
            irhound_oracle::is_library_name(name)
                && !name.starts_with("llvm.experimental.constrained.")
                && takes_floats()
        }),
    }
}
