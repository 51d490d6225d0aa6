//! What a rule answers: a description of new code, which only the driver turns into instructions.

use irhound_ir::{
    BinOp, Block, Body, CastOp, Constant, Flags, FloatPredicate, Inst, InstData, IntPredicate, Intrinsic,
    Module, Op, Type, Value,
};

use super::Replacement;
use crate::analysis::predicate::Predicate;
use crate::apint::ApInt;
use crate::fold::Float;
use crate::profile::weights;

/// A value that exists, or a tree of new instructions.
pub(crate) enum Expr {
    Value(Value),
    Constant(Constant),
    /// A scalar constant, or a vector of it if the rewritten instruction gives a vector.
    Lanewise(Constant),
    New(Box<NewInst>),
}

pub(crate) struct NewInst {
    op: Op,
    /// `None` where the operands tell it.
    ty: Option<Type>,
    flags: Flags,
    operands: Vec<Expr>,
    /// For a phi: its block, and where each operand comes from.
    edges: Option<(Block, Vec<Block>)>,
}

/// A change to one instruction.
pub(crate) enum Rewrite {
    Replace(Expr),
    /// The result may change, so whatever could make it poison is dropped.
    SetOperand(usize, Expr),
    SwapOperands,
    AddFlags(Flags),
    Erase,
    /// Branch on this value, with the targets exchanged.
    InvertBranch(Value),
}

impl<T: Into<Expr>> From<T> for Rewrite {
    fn from(expr: T) -> Self {
        Self::Replace(expr.into())
    }
}

impl From<Value> for Expr {
    fn from(value: Value) -> Self {
        Self::Value(value)
    }
}

impl From<Constant> for Expr {
    fn from(constant: Constant) -> Self {
        Self::Constant(constant)
    }
}

impl From<ApInt> for Expr {
    fn from(int: ApInt) -> Self {
        Self::Lanewise(int.into())
    }
}

impl From<Float> for Expr {
    fn from(float: Float) -> Self {
        Self::Lanewise(float.into())
    }
}

impl From<bool> for Expr {
    fn from(truth: bool) -> Self {
        Self::Lanewise(Constant::bool(truth))
    }
}

fn new(op: Op, ty: Option<Type>, operands: Vec<Expr>) -> Expr {
    Expr::New(Box::new(NewInst { op, ty, flags: Flags::NONE, operands, edges: None }))
}

pub(super) fn operation(op: Op, ty: Type, operands: Vec<Expr>) -> Expr {
    new(op, Some(ty), operands)
}

pub(super) fn binary(op: BinOp, left: impl Into<Expr>, right: impl Into<Expr>) -> Expr {
    new(Op::Binary(op), None, vec![left.into(), right.into()])
}

pub(super) fn icmp(predicate: IntPredicate, left: impl Into<Expr>, right: impl Into<Expr>) -> Expr {
    new(Op::ICmp(predicate), None, vec![left.into(), right.into()])
}

pub(super) fn fcmp(predicate: FloatPredicate, left: impl Into<Expr>, right: impl Into<Expr>) -> Expr {
    new(Op::FCmp(predicate), None, vec![left.into(), right.into()])
}

pub(super) fn fneg(value: impl Into<Expr>) -> Expr {
    new(Op::FNeg, None, vec![value.into()])
}

pub(super) fn cast(op: CastOp, value: impl Into<Expr>, to: Type) -> Expr {
    new(Op::Cast(op), Some(to), vec![value.into()])
}

pub(super) fn select(condition: impl Into<Expr>, then: impl Into<Expr>, otherwise: impl Into<Expr>) -> Expr {
    new(Op::Select, None, vec![condition.into(), then.into(), otherwise.into()])
}

/// An intrinsic whose result has the type of its first argument.
pub(super) fn call<const N: usize>(intrinsic: Intrinsic, args: [Expr; N]) -> Expr {
    new(Op::Intrinsic(intrinsic), None, args.into())
}

pub(super) fn phi(block: Block, ty: Type, incoming: Vec<(Block, Expr)>) -> Expr {
    let (sources, operands) = incoming.into_iter().unzip();
    Expr::New(Box::new(NewInst {
        op: Op::Phi,
        ty: Some(ty),
        flags: Flags::NONE,
        operands,
        edges: Some((block, sources)),
    }))
}

impl Expr {
    /// The same new instruction with these flags.
    pub(super) fn with(mut self, flags: Flags) -> Self {
        if let Self::New(inst) = &mut self {
            inst.flags = flags;
        }
        self
    }

    /// The value or constant that this is, or else the new instruction.
    pub(super) fn into_leaf(self, shape: Type) -> Result<Replacement, Box<NewInst>> {
        match self {
            Self::Value(value) => Ok(Replacement::Value(value)),
            Self::Constant(constant) => Ok(Replacement::Constant(constant)),
            Self::Lanewise(lane) => {
                Ok(Replacement::Constant(Constant::splat(shape.with_scalar(lane.ty()), lane)))
            }
            Self::New(inst) => Err(inst),
        }
    }

    /// Inserts the new instructions for the use of `root`.
    fn build(self, body: &mut Body, root: Inst) -> Value {
        let NewInst { op, ty, flags, operands, edges } = match self.into_leaf(body.ty(root)) {
            Ok(leaf) => return leaf.into_value(body),
            Err(inst) => *inst,
        };
        let operands: Vec<_> = operands.into_iter().map(|operand| operand.build(body, root)).collect();
        let ty = ty.unwrap_or_else(|| match op {
            Op::ICmp(_) | Op::FCmp(_) => body.ty(operands[0]).with_scalar(Type::I1),
            Op::Select => body.ty(operands[1]),
            _ => body.ty(operands[0]),
        });
        if let Some((block, sources)) = edges {
            let phi = body.add_phi(block, ty);
            body.set_location(phi, body[root].location);
            for (from, value) in sources.into_iter().zip(operands) {
                body.add_incoming(phi, from, value);
            }
            return phi.into();
        }
        let location = body[root].location;
        let mut builder = match body[root].op {
            Op::Phi => body.at(body.start_of(body.block_of(root))),
            _ => body.before(root),
        };
        builder.location = location;
        builder.insert(InstData::new(op, ty, &operands).with_flags(flags)).into()
    }
}

impl Rewrite {
    pub(crate) fn apply(self, module: &mut Module, body: &mut Body, inst: Inst) {
        match self {
            Self::Replace(expr) => {
                let is_new = matches!(expr, Expr::New(_));
                let value = expr.build(body, inst);
                if is_new {
                    body.set_name(value, body.name(inst).clone());
                }
                body.replace(inst, value);
            }
            Self::SetOperand(index, expr) => {
                let value = expr.build(body, inst);
                body.set_operand(inst, index, value);
                body.set_flags(inst, body[inst].flags - Flags::POISON);
            }
            Self::SwapOperands => body.update(inst, |data| {
                data.operands.swap(0, 1);
                match &mut data.op {
                    Op::ICmp(predicate) => *predicate = predicate.swapped(),
                    Op::FCmp(predicate) => *predicate = predicate.swapped(),
                    Op::Intrinsic(_) => data.site_mut().attrs.params.clear(),
                    _ => {}
                }
            }),
            Self::AddFlags(flags) => body.set_flags(inst, body[inst].flags | flags),
            Self::Erase => body.erase(inst),
            Self::InvertBranch(condition) => {
                let swapped = weights::of(module, &body[inst]).map(|old| vec![old[1], old[0]]);
                body.update(inst, |data| {
                    data.operands[0] = condition;
                    data.blocks.swap(0, 1);
                });
                weights::set(module, body, inst, swapped);
            }
        }
    }
}
