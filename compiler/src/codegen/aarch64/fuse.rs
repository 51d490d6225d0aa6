//! Paired and post-indexed accesses.

use super::inst::*;
use crate::codegen::machine::{Fusion, Neighbour, Reg, Transfer};

impl Fusion for Inst {
    fn as_neighbour(&self) -> Option<Neighbour> {
        let Self::Memory(MemoryInst::Single { direction, reg, address, volatility }) = *self else {
            return None;
        };
        let (access, base, offset) = address.as_offset()?;
        Some(Neighbour { transfer: Transfer { direction, reg, access, volatility }, base, offset })
    }

    fn as_step(&self) -> Option<(Reg, i64)> {
        let Self::Int(IntInst::AddImm { op, size: Size::X, dst, src, imm }) = *self else { return None };
        let (_, sign) =
            [(AddOp::Add, 1), (AddOp::Sub, -1)].into_iter().find(|it| it.0 == op && dst == src)?;
        Some((dst, sign * i64::from(imm.value())))
    }

    fn pair(Neighbour { transfer, base, offset }: Neighbour, second: Reg) -> Option<Self> {
        let address = PairAddress::new(transfer.access, base, offset, Writeback::None)?;
        Some(MemoryInst::Pair { direction: transfer.direction, first: transfer.reg, second, address }.into())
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
