//! Addressing modes, constants and the addresses of symbols.

use super::float::precision;
use crate::codegen::Relocation;
use crate::codegen::armv7::ArmV7;
use crate::codegen::armv7::inst::*;
use crate::codegen::lir::{IntOp, Op, Ty, V};
use crate::codegen::machine::{
    Access, Direction, FloatImm, Half, Literal, MInst, Reg, Selector, Transfer, VectorImm, Volatility,
};

impl Selector<'_, ArmV7> {
    pub(super) fn select_transfer(
        &mut self,
        direction: Direction,
        access: Access,
        volatility: Volatility,
        node: V,
    ) {
        let args = &self.lir[node].args;
        let reg = self.reg(if direction == Direction::Load { node } else { args[1] });
        if let Op::Frame(place) = self.lir[args[0]].op {
            return self.push(MInst::FrameTransfer(Transfer { direction, reg, access, volatility }, place));
        }
        let address =
            self.address(access, args[0]).unwrap_or_else(|| Address::base(access, self.reg(args[0])));
        self.emit(MemoryInst::Single { direction, reg, address, volatility });
    }

    /// An address that is better than a plain register.
    fn address(&mut self, access: Access, address: V) -> Option<Address> {
        let lir = self.lir;
        let fits = |offset| Address::offset(access, SP, offset).is_some();
        if let Op::Symbol(symbol) = lir[address].op {
            // All parts of one object share a base.
            let base =
                fits(symbol.offset.into()).then(|| self.floating(Op::Symbol(symbol.id.into()), Ty::I32))?;
            return Address::offset(access, base, symbol.offset.into());
        }
        let (base, offset) = lir.base_and_offset(address);
        if offset != 0 && fits(offset) {
            return Address::offset(access, self.reg(base), offset);
        }
        let takes = |shift| Address::indexed(access, SP, SP, shift).is_some();
        let [base, index] =
            lir.binary(address, IntOp::Add).filter(|_| self.is_local(address) && takes(Shift::NONE))?;
        let scaled = lir.shift(index).map(|(kind, index, amount)| (index, Shift::wrapping(kind, amount)));
        let (index, shift) = scaled.filter(|&(_, shift)| takes(shift)).unwrap_or((index, Shift::NONE));
        Address::indexed(access, self.reg(base), self.reg(index), shift)
    }

    pub(in crate::codegen::armv7) fn materialize(&mut self, op: Op, ty: Ty, dst: Reg) {
        match op {
            Op::Const(bits) if ty.is_int() => self.int_constant(bits as u32, dst),
            Op::Const(bits) => self.float_constant(bits, ty, dst),
            Op::VectorConst(bits) => match VectorImm::new(u128::from(bits[1]) << 64 | u128::from(bits[0])) {
                Some(imm) => self.emit(VectorInst::MoveImm { dst, imm }),
                None => {
                    let halves = bits.map(|bits| {
                        let double = self.temp(Ty::F64);
                        self.float_constant(bits, Ty::F64, double);
                        HalfSource::Copy(double, Half::Low)
                    });
                    self.both_halves(dst, halves);
                }
            },
            Op::Symbol(symbol) => {
                match NearSymbol::new(symbol).filter(|_| self.settings.relocation == Relocation::Static) {
                    Some(near) => self.halfwords(Halfword::Symbol(near), Halfword::Symbol(near), dst),
                    None => self.push(MInst::Literal { dst, literal: Literal::Address(symbol) }),
                }
            }
            _ => unreachable!("{op:?} is no constant"),
        }
    }

    fn float_constant(&mut self, bits: u64, ty: Ty, dst: Reg) {
        match FloatImm::new(if ty == Ty::F32 {
            f32::from_bits(bits as u32).into()
        } else {
            f64::from_bits(bits)
        }) {
            Some(imm) => self.emit(FloatInst::MoveImm { precision: precision(ty), dst, imm }),
            None => self
                .push(MInst::Literal { dst, literal: Literal::Bits { bits: [bits, 0], bytes: ty.bytes() } }),
        }
    }
}
