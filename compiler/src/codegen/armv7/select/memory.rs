//! Addressing modes, constants and the addresses of symbols.

use super::float::precision;
use crate::codegen::armv7::ArmV7;
use crate::codegen::armv7::inst::*;
use crate::codegen::lir::{IntOp, Op, Ty, V};
use crate::codegen::machine::{Access, FloatImm, Half, Literal, MInst, Reg, Selector, Transfer, VectorImm};
use crate::codegen::options::Relocation;

impl Selector<'_, ArmV7> {
    pub(super) fn select_transfer(
        &mut self,
        Transfer { direction, reg, access, volatility }: Transfer,
        address: V,
    ) {
        let address =
            self.address(access, address).unwrap_or_else(|| Address::base(access, self.reg(address)));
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

    pub(super) fn materialize(&mut self, op: Op, ty: Ty, dst: Reg) {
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
            Op::Symbol(symbol) if self.symbols[symbol.id].addressing.is_thread_local() => {
                let lhs = self.define(Ty::I32, IntInst::ThreadPointer);
                let distance = self.temp(Ty::I32);
                self.push(MInst::Literal { dst: distance, literal: Literal::Address(symbol) });
                self.emit(IntInst::Alu { op: AluOp::Add, dst, lhs, rhs: distance.into() });
            }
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
