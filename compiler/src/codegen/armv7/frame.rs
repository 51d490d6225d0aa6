//! What is emitted after register allocation: prologues, moves, frame accesses, literals and jump tables.

use object::elf;
use regalloc2::RegClass;

use super::ArmV7;
use super::inst::*;
use crate::codegen::lir::Callee;
use crate::codegen::machine::{
    Access, Buffer, Change, Departure, Direction, Frame, Label, Line, Literal, Reg, Shaped, ShiftKind,
    Transfer, Volatility,
};
use crate::codegen::symbols::Addressing;

const HOMED_BYTES: u32 = 16;

/// What the prologue pushes.
pub struct Saved {
    homes_arguments: bool,
    /// An even number, to keep the stack aligned, unless all nine are needed.
    ints: Vec<Reg>,
    /// The last of the doubles from d8 up.
    last_float: Option<Reg>,
}

impl Saved {
    pub fn new(frame: &Frame) -> Self {
        let mut ints: Vec<_> = frame.saved(RegClass::Int).collect();
        let (has_calls, is_dynamic) = (frame.traits.has_calls, frame.traits.has_dynamic_frame);
        ints.extend(is_dynamic.then_some(FP));
        // With the link register on the stack, the same `pop` returns.
        if (has_calls || !ints.is_empty()) && !ints.contains(&LR) {
            ints.push(LR);
        }
        ints.extend((4..12).map(Reg::int).find(|spare| ints.len() % 2 == 1 && !ints.contains(spare)));
        Self {
            homes_arguments: frame.needs.homes_arguments,
            ints,
            last_float: frame.saved(RegClass::Float).last(),
        }
    }

    fn padding(&self) -> i32 {
        self.ints.len() as i32 % 2 * 4
    }

    pub fn bytes(&self) -> u32 {
        let floats = self.last_float.map_or(0, |last| 8 * (last.number() - 7));
        u32::from(self.homes_arguments) * HOMED_BYTES
            + 4 * self.ints.len() as u32
            + floats
            + self.padding() as u32
    }
}

impl Buffer<'_, ArmV7> {
    fn move_ints(&mut self, direction: Direction, regs: impl IntoIterator<Item = Reg>) {
        let mut regs: Vec<_> = regs.into_iter().collect();
        regs.sort_unstable_by_key(|reg| reg.number());
        if let Some(list) = RegisterList::new(regs.iter().copied()) {
            self.push(MemoryInst::Stack(direction, list));
            self.note_stack(direction, &regs, 4);
        }
    }

    fn move_floats(&mut self, direction: Direction, saved: &Saved) {
        if let Some(last) = saved.last_float {
            self.push(MemoryInst::FloatStack(direction, last));
            self.note_stack(direction, &(8..=last.number() as u8).map(Reg::float).collect::<Vec<_>>(), 8);
        }
    }

    /// Notes a push or a pop of registers that each take `bytes`, lowest first.
    fn note_stack(&mut self, direction: Direction, regs: &[Reg], bytes: i32) {
        let total = bytes * regs.len() as i32;
        self.note(Change::Moved(if direction == Direction::Store { -total } else { total }));
        // The caller doesn't expect its argument registers back.
        for (&reg, index) in regs.iter().zip(0..).filter(|(reg, _)| reg.number() >= 4) {
            self.note(match direction {
                Direction::Store => Change::Saved(reg, bytes * index),
                Direction::Load => Change::Restored(reg),
            });
        }
    }

    pub(super) fn prologue(&mut self, frame: &Frame) {
        let saved = Saved::new(frame);
        self.move_ints(Direction::Store, (0..4).map(Reg::int).filter(|_| saved.homes_arguments));
        self.add_offset(SP, SP, -(frame.needs.headroom as i32));
        self.move_ints(Direction::Store, saved.ints.clone());
        self.move_floats(Direction::Store, &saved);
        if frame.traits.has_dynamic_frame {
            self.add_offset(FP, SP, -saved.padding());
            self.note(Change::Anchored(-saved.padding()));
        }
        self.add_offset(SP, SP, -(frame.size as i32) - saved.padding());
    }

    pub(super) fn epilogue(&mut self, frame: &Frame, released: i32, departure: Departure) {
        let saved = Saved::new(frame);
        let (base, size) = if frame.traits.has_dynamic_frame { (FP, 0) } else { (SP, frame.size as i32) };
        self.add_offset(SP, base, size + saved.padding());
        if base == FP {
            self.note(Change::Unanchored(saved.padding()));
        }
        self.move_floats(Direction::Load, &saved);
        let above = (u32::from(saved.homes_arguments) * HOMED_BYTES + frame.needs.headroom) as i32 + released;
        if matches!(departure, Departure::Return) && above == 0 && !saved.ints.is_empty() {
            return self
                .move_ints(Direction::Load, saved.ints.iter().map(|&reg| if reg == LR { PC } else { reg }));
        }
        self.move_ints(Direction::Load, saved.ints);
        self.add_offset(SP, SP, above);
        self.push(match departure {
            Departure::Return => ControlInst::Indirect(IndirectOp::Bx, LR),
            Departure::TailCall(Callee::Direct(symbol)) => ControlInst::TailCall(symbol),
            Departure::TailCall(Callee::Indirect(reg)) => ControlInst::Indirect(IndirectOp::Bx, reg),
            Departure::Stay => return,
        });
    }

    pub(super) fn copy(&mut self, dst: Reg, src: Reg, whole: Access) {
        match whole {
            Access::U32 => self.push(IntInst::mov(dst, src)),
            Access::F64 => {
                self.push(FloatInst::Unary { op: FloatUnaryOp::Vmov, precision: Precision::Double, dst, src })
            }
            _ => self.push(VectorInst::Binary {
                op: Shaped::bytes(VectorBinaryOp::Orr),
                dst,
                lhs: src,
                rhs: src,
            }),
        }
    }

    pub(super) fn add_offset(&mut self, dst: Reg, mut base: Reg, offset: i32) {
        for piece in RotatedImm::split(offset.unsigned_abs()) {
            self.push(IntInst::Alu {
                op: if offset < 0 { AluOp::Sub } else { AluOp::Add },
                dst,
                lhs: base,
                rhs: piece.into(),
            });
            self.note_step(dst, base, offset.signum() * piece.value() as i32);
            base = dst;
        }
        if base != dst {
            self.push(IntInst::mov(dst, base));
        }
    }

    pub(super) fn transfer(
        &mut self,
        Transfer { direction, reg, access, volatility }: Transfer,
        base: Reg,
        offset: i32,
    ) {
        let address = Address::offset(access, base, offset.into()).unwrap_or_else(|| {
            let low = Address::low_part(access, offset);
            self.add_offset(SCRATCH, base, offset - low);
            Address::offset(access, SCRATCH, low.into()).expect("the low part fits")
        });
        self.push(MemoryInst::Single { direction, reg, address, volatility });
    }

    fn load(&mut self, reg: Reg, address: Option<Address>) {
        let address = address.expect("words and floats have every addressing mode that is used for them");
        self.push(MemoryInst::Single {
            direction: Direction::Load,
            reg,
            address,
            volatility: Volatility::Plain,
        });
    }

    pub(super) fn load_literal(&mut self, dst: Reg, literal: Literal) {
        match literal {
            Literal::Bits { bits, bytes } => {
                let label = self.literal_bits(bits, bytes);
                self.load(dst, Address::literal(if bytes == 4 { Access::F32 } else { Access::F64 }, label));
            }
            Literal::Address(symbol) => {
                let addressing = self.symbols[symbol.id].addressing;
                let relocation = match addressing {
                    Addressing::Direct => elf::R_ARM_REL32,
                    Addressing::Table => elf::R_ARM_GOT_PREL,
                    Addressing::Thread => elf::R_ARM_TLS_LE32,
                    Addressing::ThreadTable => elf::R_ARM_TLS_IE32,
                };
                let anchor = (addressing != Addressing::Thread).then(|| self.new_label());
                let label = self.literal(vec![Line::Distance { symbol, relocation, anchor }]);
                self.load(dst, Address::literal(Access::U32, label));
                let Some(anchor) = anchor else { return };
                self.bind(anchor);
                match addressing {
                    Addressing::Direct => {
                        self.push(IntInst::Alu { op: AluOp::Add, dst, lhs: PC, rhs: dst.into() })
                    }
                    _ => self.load(dst, Address::indexed(Access::U32, PC, dst, Shift::NONE)),
                }
            }
        }
    }

    /// The program counter reads two instructions ahead, so the row of jumps starts after one filler.
    pub(super) fn jump_table(&mut self, index: Reg, targets: &[Label]) {
        let dispatch = IntInst::Alu {
            op: AluOp::Add,
            dst: PC,
            lhs: PC,
            rhs: Operand::Shifted(index, Shift::wrapping(ShiftKind::Lsl, 2)),
        };
        let jumps = targets.iter().map(|&target| ControlInst::Branch(None, target).into());
        self.push_together([dispatch.into(), ControlInst::Trap.into()].into_iter().chain(jumps));
    }
}
