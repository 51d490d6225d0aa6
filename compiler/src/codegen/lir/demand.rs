//! Drops work on bits that a mask is going to clear.

use super::{Builder, IntOp, Op, Ty, V};

/// How many operations deep the search goes.
const MAX_DEPTH: u32 = 3;

impl Builder<'_> {
    /// A simpler value that agrees with `value` in the bits of `mask`.
    pub(super) fn within_mask(&mut self, value: V, mask: u64) -> Option<V> {
        self.demanded(value, mask, MAX_DEPTH)
    }

    /// The bits of `value` that may be set.
    pub(super) fn possible_bits(&self, value: V) -> u64 {
        let below_top = self.ty(value).mask().checked_shr(self[value].zeros.into()).unwrap_or(0);
        let above_bottom = self.binary_imm(value, IntOp::Shl).map(|(_, amount)| u64::MAX << amount);
        below_top & above_bottom.or(self.constant(value)).unwrap_or(u64::MAX)
    }

    fn demanded(&mut self, value: V, mask: u64, depth: u32) -> Option<V> {
        let (depth, &x) = (depth.checked_sub(1)?, self[value].args.first()?);
        let same = match self[value].op {
            Op::SignExtend(bits) if mask >> bits == 0 => x,
            Op::Int(IntOp::And) if mask & !self.constant(self[value].args[1])? == 0 => x,
            Op::Int(op @ (IntOp::Or | IntOp::Xor)) => match [x, self[value].args[1]] {
                [kept, other] | [other, kept] if self.possible_bits(other) & mask == 0 => kept,
                // A value from another block is there already, and computing a variant of it would be more work.
                _ if self[value].block != Some(self.current()) => return None,
                operands => {
                    let simpler = operands.map(|operand| self.demanded(operand, mask, depth));
                    let [x, y] = [0, 1].map(|index| simpler[index].unwrap_or(operands[index]));
                    return ([x, y] != operands).then(|| self.int(op, x, y));
                }
            },
            Op::Narrow => {
                let wide = self.demanded(x, mask, depth)?;
                return Some(self.pure(Op::Narrow, Ty::I32, &[wide]));
            }
            _ => return None,
        };
        Some(self.demanded(same, mask, depth).unwrap_or(same))
    }
}
