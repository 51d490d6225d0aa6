//! What is emitted after register allocation: prologues, moves, frame accesses and jump tables.

use regalloc2::RegClass;

use super::AArch64;
use super::inst::*;
use crate::codegen::lir::Callee;
use crate::codegen::machine::{
    Access, Buffer, Change, Departure, Direction, Frame, Label, Literal, Reg, Shaped, Transfer, Volatility,
};

/// The registers that the prologue stores, lowest address first. An odd one is paired with the zero register.
pub fn saved_pairs(frame: &Frame) -> Vec<(Access, [Reg; 2])> {
    let needs_record = frame.traits.has_calls || frame.traits.has_dynamic_frame;
    let mut pairs = Vec::from_iter(needs_record.then_some((Access::U64, [FP, LR])));
    for (class, access) in [(RegClass::Int, Access::U64), (RegClass::Float, Access::F64)] {
        let regs: Vec<_> = frame.saved(class).collect();
        pairs.extend(regs.chunks(2).map(|pair| (access, [pair[0], pair.get(1).copied().unwrap_or(ZR)])));
    }
    pairs
}

impl Buffer<'_, AArch64> {
    /// The first pair also moves the stack pointer over all of them.
    fn move_saved(&mut self, direction: Direction, pairs: &[(Access, [Reg; 2])], index: usize) {
        let ((access, [first, second]), total) = (pairs[index], 16 * pairs.len() as i64);
        if access == Access::F64 && second == ZR {
            return self.move_odd_float(direction, first, index, total as i32);
        }
        let (offset, writeback) = match (index, direction) {
            (0, Direction::Store) => (-total, Writeback::Before),
            (0, Direction::Load) => (total, Writeback::After),
            _ => (16 * index as i64, Writeback::None),
        };
        let address =
            PairAddress::new(access, SP, offset, writeback).expect("all saved registers are in reach");
        self.push(MemoryInst::Pair { direction, first, second, address });
        if index == 0 {
            self.note(Change::Moved(offset as i32));
        }
        for (reg, within) in [(first, 0), (second, 8)].into_iter().filter(|(reg, _)| *reg != ZR) {
            self.note(match direction {
                Direction::Store => Change::Saved(reg, 16 * index as i32 + within),
                Direction::Load => Change::Restored(reg),
            });
        }
    }

    /// It can't be part of a pair: an epilogue may lie before the return, where any other float register may be live.
    fn move_odd_float(&mut self, direction: Direction, reg: Reg, index: usize, total: i32) {
        let offset = 16 * index as i32;
        let step = if index == 0 { total } else { 0 };
        let transfer = Transfer { direction, reg, access: Access::F64, volatility: Volatility::Plain };
        match direction {
            Direction::Store => {
                self.add_offset(SP, SP, -step);
                self.transfer(transfer, SP, offset);
                self.note(Change::Saved(reg, offset));
            }
            Direction::Load => {
                self.transfer(transfer, SP, offset);
                self.note(Change::Restored(reg));
                self.add_offset(SP, SP, step);
            }
        }
    }

    pub(super) fn prologue(&mut self, frame: &Frame) {
        self.add_offset(SP, SP, -(frame.needs.headroom as i32));
        let pairs = saved_pairs(frame);
        for index in 0..pairs.len() {
            self.move_saved(Direction::Store, &pairs, index);
        }
        if pairs.first().is_some_and(|(_, [first, _])| *first == FP) {
            self.add_offset(FP, SP, 0);
            if frame.traits.has_dynamic_frame {
                self.note(Change::Anchored(0));
            }
        }
        self.add_offset(SP, SP, -(frame.size as i32));
    }

    pub(super) fn epilogue(&mut self, frame: &Frame, released: i32, departure: Departure) {
        if frame.traits.has_dynamic_frame {
            self.add_offset(SP, FP, 0);
            self.note(Change::Unanchored(0));
        } else {
            self.add_offset(SP, SP, frame.size as i32);
        }
        let pairs = saved_pairs(frame);
        for index in (0..pairs.len()).rev() {
            self.move_saved(Direction::Load, &pairs, index);
        }
        self.add_offset(SP, SP, frame.needs.headroom as i32 + released);
        self.push(match departure {
            Departure::Return => ControlInst::Return,
            Departure::TailCall(Callee::Direct(symbol)) => ControlInst::TailCall(symbol),
            Departure::TailCall(Callee::Indirect(reg)) => ControlInst::Indirect(IndirectOp::Br, reg),
            Departure::Stay => return,
        });
    }

    pub(super) fn copy(&mut self, dst: Reg, src: Reg, whole: Access) {
        match whole {
            Access::U64 => self.push(IntInst::mov(Size::X, dst, src)),
            Access::F64 => {
                self.push(FloatInst::Unary { op: FloatUnaryOp::Fmov, precision: Precision::Double, dst, src })
            }
            _ if self.settings.features.neon => {
                self.push(VectorInst::Binary {
                    op: Shaped::bytes(VectorBinaryOp::Orr),
                    dst,
                    lhs: src,
                    rhs: src,
                });
            }
            // Without NEON, only memory can carry all 128 bits.
            _ => {
                self.add_offset(SP, SP, -16);
                for (direction, reg) in [(Direction::Store, src), (Direction::Load, dst)] {
                    self.transfer(
                        Transfer { direction, reg, access: whole, volatility: Volatility::Plain },
                        SP,
                        0,
                    );
                }
                self.add_offset(SP, SP, 16);
            }
        }
    }

    pub(super) fn add_register(&mut self, op: AddOp, dst: Reg, lhs: Reg, rhs: Reg) {
        self.push(IntInst::AddExtended { op, size: Size::X, dst, lhs, rhs, extend: Extend::NONE });
    }

    pub(super) fn add_offset(&mut self, dst: Reg, mut base: Reg, offset: i32) {
        let op = if offset < 0 { AddOp::Sub } else { AddOp::Add };
        let distance = u64::from(offset.unsigned_abs());
        let (Some(high), Some(low)) = (Imm12::new(distance & !0xfff), Imm12::new(distance & 0xfff)) else {
            let mut halves = Halfword::split(distance, Size::W);
            if let Some(imm) = halves.next() {
                self.push(IntInst::MoveWide { op: MoveWideOp::Movz, dst: SCRATCH, imm });
            }
            for imm in halves {
                self.push(IntInst::MoveKeep { dst: SCRATCH, old: SCRATCH, imm });
            }
            self.add_register(op, dst, base, SCRATCH);
            return self.note_step(dst, base, offset);
        };
        for (imm, part) in [(high, distance & !0xfff), (low, distance & 0xfff)] {
            if imm != Imm12::ZERO || distance == 0 && base != dst {
                self.push(IntInst::AddImm { op, size: Size::X, dst, src: base, imm });
                self.note_step(dst, base, offset.signum() * part as i32);
                base = dst;
            }
        }
    }

    pub(super) fn transfer(
        &mut self,
        Transfer { direction, reg, access, volatility }: Transfer,
        base: Reg,
        offset: i32,
    ) {
        let address = Address::offset(access, base, offset.into()).unwrap_or_else(|| {
            let near = Address::offset(access, SCRATCH, (offset & 0xfff).into());
            self.add_offset(SCRATCH, base, if near.is_some() { offset & !0xfff } else { offset });
            near.unwrap_or(Address::base(access, SCRATCH))
        });
        self.push(MemoryInst::Single { direction, reg, address, volatility });
    }

    pub(super) fn load_literal(&mut self, dst: Reg, literal: Literal) {
        let Literal::Bits { bits, bytes } = literal else {
            unreachable!("addresses are made without literals")
        };
        let size = if bytes == 16 { LiteralSize::Q } else { LiteralSize::D };
        let label = self.literal_bits(bits, bytes);
        self.push(MemoryInst::Literal { size, dst, label });
    }

    /// The table is a row of jumps, which needs no relocation in any model.
    pub(super) fn jump_table(&mut self, index: Reg, targets: &[Label]) {
        let table = self.new_label();
        let extend = Extend::new(ExtendKind::Uxtw, 2).expect("a shift by 2 is allowed");
        self.push(MemoryInst::LabelAddress { dst: SCRATCH, label: table });
        self.push(IntInst::AddExtended {
            op: AddOp::Add,
            size: Size::X,
            dst: SCRATCH,
            lhs: SCRATCH,
            rhs: index,
            extend,
        });
        self.push(ControlInst::Indirect(IndirectOp::Br, SCRATCH));
        self.bind(table);
        self.push_together(targets.iter().map(|&target| ControlInst::Jump(target).into()));
    }
}
