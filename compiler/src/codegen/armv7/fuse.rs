//! Paired and post-indexed accesses.

use super::inst::*;
use crate::codegen::machine::{Access, Fusion, Neighbour, Reg, Transfer};

impl Fusion for Inst {
    fn as_neighbour(&self) -> Option<Neighbour> {
        let Self::Memory(MemoryInst::Single { direction, reg, address, volatility }) = *self else {
            return None;
        };
        let (access, base, offset) = address.as_offset()?;
        let is_in_frame = (access, base, offset % 4) == (Access::U32, SP, 0);
        let access = if is_in_frame { Access::Aligned32 } else { access };
        Some(Neighbour { transfer: Transfer { direction, reg, access, volatility }, base, offset })
    }

    fn as_step(&self) -> Option<(Reg, i64)> {
        let Self::Int(IntInst::Alu { op, dst, lhs, rhs: Operand::Imm(imm) }) = *self else { return None };
        let (_, sign) =
            [(AluOp::Add, 1), (AluOp::Sub, -1)].into_iter().find(|it| it.0 == op && dst == lhs)?;
        Some((dst, sign * i64::from(imm.value())))
    }

    /// Unlike a single word, a pair faults at an odd address.
    fn pair(Neighbour { transfer, base, offset }: Neighbour, high: Reg) -> Option<Self> {
        let pair = WordPair::new([transfer.reg, high], base, offset)
            .filter(|_| transfer.access == Access::Aligned32)?;
        Some(MemoryInst::Pair { direction: transfer.direction, pair }.into())
    }

    fn post_indexed(
        Transfer { direction, reg, access, volatility }: Transfer,
        base: Reg,
        step: i64,
    ) -> Option<Self> {
        Some(
            MemoryInst::Single {
                direction,
                reg,
                address: Address::post_indexed(access, base, step)?,
                volatility,
            }
            .into(),
        )
    }
}
