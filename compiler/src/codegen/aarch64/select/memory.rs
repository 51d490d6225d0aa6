//! Addressing modes, constants and the addresses of symbols.

use super::float::precision;
use crate::apint::Signedness;
use crate::codegen::aarch64::AArch64;
use crate::codegen::aarch64::inst::*;
use crate::codegen::lir::{IntOp, Op, Ty, V};
use crate::codegen::machine::{
    Access, Direction, FloatImm, Literal, MInst, Reg, Selector, ShiftKind, Transfer, VectorImm, Volatility,
};
use crate::codegen::options::CodeModel;
use crate::codegen::symbols::{Addressing, SymbolRef};

impl Selector<'_, AArch64> {
    pub(super) fn select_transfer(
        &mut self,
        Transfer { direction, reg, access, volatility }: Transfer,
        address: V,
    ) {
        let address = self.address(access, address);
        self.emit(MemoryInst::Single { direction, reg, address, volatility });
    }

    fn address(&mut self, access: Access, address: V) -> Address {
        let lir = self.lir;
        if let Op::Symbol(symbol) = lir[address].op {
            let target = &self.symbols[symbol.id];
            let size = access.bytes();
            let is_aligned = target.align >= size.into() && symbol.offset % size as i32 == 0;
            if is_aligned
                && target.addressing == Addressing::Direct
                && self.settings.code_model == CodeModel::Small
            {
                return Address::in_page(access, self.floating(Op::Page(symbol), Ty::I64), symbol);
            }
        }
        let (base, offset) = lir.base_and_offset(address);
        if offset != 0 && Address::offset(access, ZR, offset).is_some() {
            return Address::offset(access, self.reg(base), offset)
                .expect("the offset was just found to fit");
        }
        let Some([base, index]) = lir.binary(address, IntOp::Add).filter(|_| self.is_local(address)) else {
            return Address::base(access, self.reg(address));
        };
        let scaled = lir
            .shift(index)
            .filter(|&(kind, _, amount)| kind == ShiftKind::Lsl && 1 << amount == u64::from(access.bytes()));
        let (index, shift) = scaled.map_or((index, 0), |(_, index, amount)| (index, amount));
        let (index, kind) = match self.extension(index) {
            Some((word, 32, sign)) => {
                (word, if sign == Signedness::Signed { IndexKind::Sxtw } else { IndexKind::Uxtw })
            }
            _ => (index, IndexKind::Lsl),
        };
        let (base, index) = (self.reg(base), self.reg(index));
        Address::indexed(access, base, index, kind, shift).expect("the shift is zero or the access's own")
    }

    pub(super) fn materialize(&mut self, op: Op, ty: Ty, dst: Reg) {
        match op {
            Op::Const(bits) if ty.is_int() => self.int_constant(bits, ty, dst),
            Op::Const(bits) => self.float_constant(bits, ty, dst),
            Op::VectorConst(bits) => match VectorImm::new(u128::from(bits[1]) << 64 | u128::from(bits[0])) {
                Some(imm) => self.emit(VectorInst::MoveImm { dst, imm }),
                None => self.push(MInst::Literal { dst, literal: Literal::Bits { bits, bytes: 16 } }),
            },
            Op::Page(symbol) => self.emit(MemoryInst::Page { dst, symbol }),
            Op::Symbol(symbol) => self.symbol_address(symbol, dst),
            _ => unreachable!("{op:?} is no constant"),
        }
    }

    fn float_constant(&mut self, bits: u64, ty: Ty, dst: Reg) {
        let precision = precision(ty);
        let value = if ty == Ty::F32 { f32::from_bits(bits as u32).into() } else { f64::from_bits(bits) };
        match (FloatImm::new(value), Halfword::split(bits, Size::X).filter(|half| half.value() != 0).count())
        {
            (Some(imm), _) => self.emit(FloatInst::MoveImm { precision, dst, imm }),
            (_, 0) => self.emit(FloatInst::FromBits { precision, dst, src: ZR }),
            (_, 1 | 2) => {
                let src = self.temp(Ty::I64);
                self.int_constant(bits, Ty::I64, src);
                self.emit(FloatInst::FromBits { precision, dst, src });
            }
            _ => self.push(MInst::Literal { dst, literal: Literal::Bits { bits: [bits, 0], bytes: 8 } }),
        }
    }

    fn symbol_address(&mut self, symbol: SymbolRef, dst: Reg) {
        let add = |part, dst, src| MemoryInst::AddPart { part, dst, src, symbol };
        let thread_pointer = |this: &mut Self| this.define(Ty::I64, MemoryInst::ThreadPointer);
        match self.symbols[symbol.id].addressing {
            Addressing::Thread => {
                let base = thread_pointer(self);
                let high = self.define(Ty::I64, |dst| add(AddedPart::ThreadHigh, dst, base));
                self.emit(add(AddedPart::ThreadLow, dst, high));
            }
            Addressing::ThreadTable => {
                let lhs = thread_pointer(self);
                let rhs = self.temp(Ty::I64);
                self.load_entry(Entry::ThreadOffset, symbol, rhs);
                self.emit(IntInst::Alu { op: AluOp::Add, dst, lhs, rhs, shift: Shift::none(Size::X) });
            }
            _ if self.settings.code_model == CodeModel::Large => {
                let mut old = self.define(Ty::I64, |dst| MemoryInst::AddressLow { dst, symbol });
                for part in [AddressPart::G1, AddressPart::G2] {
                    old = self.define(Ty::I64, |dst| MemoryInst::AddressPart { part, dst, old, symbol });
                }
                self.emit(MemoryInst::AddressPart { part: AddressPart::G3, dst, old, symbol });
            }
            Addressing::Table => self.load_entry(Entry::Address, symbol, dst),
            Addressing::Direct => {
                let page = self.define(Ty::I64, |dst| MemoryInst::Page { dst, symbol });
                self.emit(add(AddedPart::Low, dst, page));
            }
        }
    }

    fn load_entry(&mut self, entry: Entry, symbol: SymbolRef, reg: Reg) {
        let page = self.define(Ty::I64, |dst| MemoryInst::GotPage { entry, dst, symbol });
        let address = Address::got_entry(entry, page, symbol);
        self.emit(MemoryInst::Single {
            direction: Direction::Load,
            reg,
            address,
            volatility: Volatility::Plain,
        });
    }
}
