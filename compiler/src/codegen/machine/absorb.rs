//! Shapes of several nodes for which both targets have one instruction.

use super::select::{Select, Selector};
use crate::codegen::instruction::{LaneOp, Reg, Shaped};
use crate::codegen::lir::{Insertion, IntOp, Op, V, VectorOp};

pub enum VectorFusion<Sum> {
    /// `lhs & ~rhs`
    AndNot { lhs: Reg, rhs: Reg },
    /// `old + lhs * rhs` or `old - lhs * rhs`
    MultiplyAdd { op: Shaped<Sum>, old: Reg, lhs: Reg, rhs: Reg },
}

impl<T: Select> Selector<'_, T> {
    /// The bit field that `value` replaces, if it is such an `or`.
    pub fn insertion(&self, value: V) -> Option<Insertion> {
        let [x, y] = self.lir.binary(value, IntOp::Or)?;
        let mut orders = [(x, y), (y, x)].into_iter().filter(|&(kept, _)| self.can_absorb(kept));
        orders.find_map(|(kept, placed)| self.lir.insertion(kept, placed))
    }

    /// `sums` are the target's opcodes that add and subtract a product.
    pub fn vector_fusion<Sum: LaneOp>(&mut self, value: V, sums: [Sum; 2]) -> Option<VectorFusion<Sum>> {
        let (Op::Vector(op, lane), &[x, y]) = (self.lir[value].op, &self.lir[value].args[..]) else {
            return None;
        };
        let absorbed = match op {
            VectorOp::And => VectorOp::Not,
            VectorOp::Add | VectorOp::Sub => VectorOp::Mul,
            _ => return None,
        };
        let (outer, inner) = [(x, y), (y, x)]
            .into_iter()
            .take(if op == VectorOp::Sub { 1 } else { 2 })
            .find(|&(_, inner)| self.lir[inner].op == Op::Vector(absorbed, lane) && self.can_absorb(inner))?;
        let outer = self.reg(outer);
        let args = &self.lir[inner].args;
        Some(match op {
            VectorOp::And => VectorFusion::AndNot { lhs: outer, rhs: self.reg(args[0]) },
            _ => VectorFusion::MultiplyAdd {
                op: Shaped::new(sums[usize::from(op == VectorOp::Sub)], lane)?,
                old: outer,
                lhs: self.reg(args[0]),
                rhs: self.reg(args[1]),
            },
        })
    }
}
