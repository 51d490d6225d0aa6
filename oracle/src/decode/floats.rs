//! Gathers what attributes and metadata say about floating-point operations.

use irhound_ir::{
    BinOp, Body, Constant, Flags, FloatKind, Function, Inst, InstData, Intrinsic, Module, Op, Value,
};

use crate::Role;
use crate::semantics::float::{Denormals, Feeder, FloatRules};

/// How the names begin of the architectures on which a NaN only ever has an operand's payload.
const PLAIN_NAN_ARCHITECTURES: [&str; 8] =
    ["x86", "i386", "i586", "i686", "aarch64", "arm", "thumb", "riscv"];

/// Whether the module's architecture makes NaNs with payloads of its own.
pub(crate) fn has_extra_nans(module: &Module) -> bool {
    let triple = &module.triple;
    !triple.is_empty() && !PLAIN_NAN_ARCHITECTURES.iter().any(|it| triple.starts_with(it))
}

/// What holds for all instructions of a function.
pub(super) struct FloatContext {
    flags: Flags,
    rules: FloatRules,
}

/// The fast-math flags that a function's attributes put on all its instructions.
fn ambient_flags(function: &Function) -> Flags {
    let attrs = &function.attrs.function;
    let switches = [
        ("no-nans-fp-math", Flags::NNAN),
        ("no-infs-fp-math", Flags::NINF),
        ("no-signed-zeros-fp-math", Flags::NSZ),
        ("approx-func-fp-math", Flags::AFN),
        ("unsafe-fp-math", Flags::FAST),
    ];
    let estimates = if attrs.string("reciprocal-estimates").is_some() { Flags::AFN } else { Flags::NONE };
    let switched_on = switches.into_iter().filter(|(key, _)| attrs.string(key) == Some("true"));
    switched_on.fold(estimates, |all, (_, flags)| all | flags)
}

/// The error that `!fpmath` allows, in places from the rounded result.
fn tolerance(module: &Module, data: &InstData) -> Option<u16> {
    let error = module[data.metadata.get("fpmath")?].members().next()?.as_constant()?;
    let Constant::Float(FloatKind::Float, bits) = error else { return None };
    Some((f32::from_bits(*bits as u32) + 0.5) as u16)
}

impl FloatContext {
    pub fn new(module: &Module, function: &Function, role: Role) -> FloatContext {
        let attrs = &function.attrs.function;
        let rules = FloatRules {
            denormals: Denormals::parse(
                attrs.string("denormal-fp-math"),
                attrs.string("denormal-fp-math-f32"),
            ),
            has_extra_nans: has_extra_nans(module),
            ..FloatRules::default()
        };
        // A target isn't blamed for what only these attributes allow.
        let flags = if role == Role::Source { ambient_flags(function) } else { Flags::NONE };
        FloatContext { flags, rules }
    }

    pub fn denormals(&self) -> Denormals {
        self.rules.denormals
    }

    /// The instruction's own flags, and those that the function adds.
    pub fn flags(&self, data: &InstData) -> Flags {
        let takes_fast_math = !self.flags.is_empty()
            && (data.op.allowed_flags(data.ty).contains(Flags::FAST) || matches!(data.op, Op::Intrinsic(_)));
        if takes_fast_math { data.flags | self.flags } else { data.flags }
    }

    pub fn rules(&self, module: &Module, body: &Body, data: &InstData) -> FloatRules {
        let mut rules = self.rules;
        if !data.metadata.is_empty() {
            rules.tolerance = tolerance(module, data).unwrap_or(0);
        }
        if matches!(data.op, Op::Binary(op) if op.is_float()) {
            let is_fence = |inst: Inst| body[inst].op == Op::Intrinsic(Intrinsic::ArithmeticFence);
            let is_sealed = |value: Value| value.is_const() || value.as_inst().is_some_and(is_fence);
            rules.is_sealed = [is_sealed(data.operands[0]), is_sealed(data.operands[1])];
        }
        rules
    }
}

/// An operand of `data` that `contract` lets it fuse with, or that `reassoc` lets it regroup with.
pub(super) fn feeder<'b>(body: &'b Body, data: &InstData) -> Option<(Feeder, &'b InstData)> {
    let Op::Binary(outer) = data.op else { return None };
    (0..).zip(&data.operands).find_map(|(position, operand)| {
        let inner = &body[operand.as_inst()?];
        let Op::Binary(op) = inner.op else { return None };
        let needed = match (outer, op) {
            (BinOp::FAdd | BinOp::FSub, BinOp::FMul) => Flags::CONTRACT,
            (BinOp::FAdd, BinOp::FAdd) | (BinOp::FMul, BinOp::FMul) => Flags::REASSOC,
            _ => return None,
        };
        (data.flags & inner.flags).contains(needed).then_some((Feeder { position, op }, inner))
    })
}
