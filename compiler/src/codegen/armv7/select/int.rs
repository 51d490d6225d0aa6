//! Integer arithmetic.

use crate::codegen::armv7::ArmV7;
use crate::codegen::armv7::inst::*;
use crate::codegen::lir::{Insertion, IntOp, Op, Ty, V};
use crate::codegen::machine::{Reg, Selector, ShiftKind};

impl Selector<'_, ArmV7> {
    pub(super) fn select_int(&mut self, value: V) -> Option<()> {
        let node = &self.lir[value];
        let dst = self.reg(value);
        let x = node.args[0];
        let inst = match node.op {
            Op::Int(op) if op.shift_kind().is_some() => self.shift(value, dst),
            Op::Int(op) => match self.insertion(value) {
                Some(Insertion { old, new, low, width }) => IntInst::Insert {
                    dst,
                    old: self.reg(old),
                    src: Some(self.reg(new)),
                    field: Bitfield::new(low, width)?,
                },
                None => self.binary(op, dst, x, node.args[1]),
            },
            Op::SignExtend(bits) => self.extract(BitfieldOp::Sbfx, dst, x, bits)?,
            Op::Clz => IntInst::Unary { op: UnaryOp::Clz, dst, src: self.reg(x) },
            Op::ReverseBits => IntInst::Unary { op: UnaryOp::Rbit, dst, src: self.reg(x) },
            Op::SwapBytes => IntInst::Unary { op: UnaryOp::Rev, dst, src: self.reg(x) },
            Op::MulWide(sign) => {
                let op = sign.pick(MulLongOp::Smull, MulLongOp::Umull);
                let high = self.reg(value.result(1));
                IntInst::MulLong { op, low: dst, high, lhs: self.reg(x), rhs: self.reg(node.args[1]) }
            }
            Op::AddWide | Op::SubWide => {
                let results = self.results(value, node.args.len() / 2);
                self.carry_chain(node.op == Op::AddWide, &results, &node.args);
                return Some(());
            }
            _ => return None,
        };
        self.emit(inst);
        Some(())
    }

    /// Leaves the flags as for one operation on the whole operands.
    pub(super) fn carry_chain(&mut self, adds: bool, results: &[Reg], args: &[V]) {
        let (a, b) = args.split_at(results.len());
        for (index, &dst) in results.iter().enumerate() {
            // Each operation has a twin that sets the same flags from the negated, or after a carry inverted, operand.
            let (ops, twin) = match index {
                0 => ([AluOp::Subs, AluOp::Adds], self.immediate(b[0], u32::wrapping_neg)),
                _ => ([AluOp::Sbcs, AluOp::Adcs], self.immediate(b[index], |it| !it)),
            };
            let twin = twin.filter(|_| self.immediate(b[index], |it| it).is_none());
            let lhs = self.reg(a[index]);
            let rhs = twin.map_or_else(|| self.operand(b[index]), Operand::Imm);
            self.emit(IntInst::Alu { op: ops[usize::from(adds != twin.is_some())], dst, lhs, rhs });
        }
    }

    /// A constant after `change`, if that is an immediate.
    pub(super) fn immediate(&self, value: V, change: fn(u32) -> u32) -> Option<RotatedImm> {
        RotatedImm::new(change(self.lir.constant(value)? as u32))
    }

    fn shifted(&mut self, value: V) -> Option<Operand> {
        let Op::Int(op) = self.lir[value].op else { return None };
        let (kind, [x, amount]) = (op.shift_kind()?, self.lir.binary(value, op)?);
        Some(match self.lir.constant(amount) {
            Some(amount) => Operand::Shifted(self.reg(x), Shift::wrapping(kind, amount as u32)),
            None => {
                // Only the low byte of the amount counts.
                let amount = self
                    .lir
                    .low_bits(amount)
                    .filter(|&(_, bits)| bits >= 8)
                    .map_or(amount, |(inner, _)| inner);
                Operand::ShiftedBy { reg: self.reg(x), kind, amount: self.reg(amount) }
            }
        })
    }

    pub(super) fn folds_as_operand(&self, value: V) -> bool {
        let is_shift = matches!(self.lir[value].op, Op::Int(op) if op.shift_kind().is_some());
        self.immediate(value, |it| it).is_some()
            || self.lir.shift(value).is_some()
            || is_shift && self.can_absorb(value)
    }

    pub(super) fn operand(&mut self, value: V) -> Operand {
        let folded = self
            .folds_as_operand(value)
            .then(|| self.immediate(value, |it| it).map(Operand::Imm).or_else(|| self.shifted(value)));
        folded.flatten().unwrap_or_else(|| self.reg(value).into())
    }

    fn shift(&mut self, value: V, dst: Reg) -> IntInst {
        let lir = self.lir;
        let narrow = lir.shift(value).and_then(|(kind, x, low)| match (kind, lir[x].op) {
            (ShiftKind::Asr, Op::SignExtend(bits)) => {
                Some((BitfieldOp::Sbfx, lir[x].args[0], Bitfield::new(low, bits.checked_sub(low)?)?))
            }
            (ShiftKind::Lsr, _) => lir.low_bits(x).and_then(|(src, bits)| {
                Some((BitfieldOp::Ubfx, src, Bitfield::new(low, bits.checked_sub(low)?)?))
            }),
            _ => None,
        });
        match narrow {
            Some((op, src, field)) => IntInst::Bitfield { op, dst, src: self.reg(src), field },
            None => IntInst::mov(dst, self.shifted(value).expect("the node is a shift")),
        }
    }

    /// The low bits of `x`, extended, with a right shift before them folded in.
    fn extract(&mut self, op: BitfieldOp, dst: Reg, x: V, bits: u32) -> Option<IntInst> {
        let inner = self
            .lir
            .shift(x)
            .filter(|&(kind, _, low)| matches!(kind, ShiftKind::Lsr | ShiftKind::Asr) && low + bits <= 32);
        let (src, low) = inner.map_or((x, 0), |(_, src, low)| (src, low));
        let field = Bitfield::new(low, bits)?;
        let src = self.reg(src);
        Some(match (op, low, bits) {
            (BitfieldOp::Sbfx, 0, 8) => IntInst::Unary { op: UnaryOp::Sxtb, dst, src },
            (BitfieldOp::Sbfx, 0, 16) => IntInst::Unary { op: UnaryOp::Sxth, dst, src },
            (BitfieldOp::Ubfx, 0, 16) => IntInst::Unary { op: UnaryOp::Uxth, dst, src },
            _ => IntInst::Bitfield { op, dst, src, field },
        })
    }

    fn binary(&mut self, op: IntOp, dst: Reg, x: V, y: V) -> IntInst {
        if let Some(inst) = self
            .with_constant(op, dst, x, y)
            .or_else(|| self.with_inner(op, dst, x, y))
            .or_else(|| self.with_extension(op, dst, x, y))
        {
            return inst;
        }
        let plain = |this: &mut Self, op| IntInst::Binary { op, dst, lhs: this.reg(x), rhs: this.reg(y) };
        let (direct, reversed) = match op {
            IntOp::Add => (AluOp::Add, AluOp::Add),
            IntOp::Sub => (AluOp::Sub, AluOp::Rsb),
            IntOp::And => (AluOp::And, AluOp::And),
            IntOp::Or => (AluOp::Orr, AluOp::Orr),
            IntOp::Xor => (AluOp::Eor, AluOp::Eor),
            IntOp::UDiv => return plain(self, BinaryOp::Udiv),
            IntOp::SDiv => return plain(self, BinaryOp::Sdiv),
            _ => return plain(self, BinaryOp::Mul),
        };
        let (op, x, y) = if self.folds_as_operand(x) && !self.folds_as_operand(y) {
            (reversed, y, x)
        } else {
            (direct, x, y)
        };
        IntInst::Alu { op, dst, lhs: self.reg(x), rhs: self.operand(y) }
    }

    /// The forms for a constant that is no immediate as it stands.
    fn with_constant(&mut self, op: IntOp, dst: Reg, x: V, y: V) -> Option<IntInst> {
        let c = self.lir.constant(y)? as u32;
        let alu = |this: &mut Self, op, rhs: Operand| IntInst::Alu { op, dst, lhs: this.reg(x), rhs };
        let times = |this: &mut Self, op, power: u32| {
            let rhs = Operand::Shifted(this.reg(x), Shift::wrapping(ShiftKind::Lsl, power.ilog2()));
            alu(this, op, rhs)
        };
        let is_mask = c & c.wrapping_add(1) == 0;
        match op {
            IntOp::Mul if c.wrapping_sub(1).is_power_of_two() => Some(times(self, AluOp::Add, c - 1)),
            IntOp::Mul if c.wrapping_add(1).is_power_of_two() => Some(times(self, AluOp::Rsb, c + 1)),
            IntOp::And if is_mask && (c > 0xff || self.lir.shift(x).is_some()) => {
                self.extract(BitfieldOp::Ubfx, dst, x, c.count_ones())
            }
            _ if RotatedImm::new(c).is_some() => None,
            IntOp::Xor if c == u32::MAX => Some(IntInst::Move { op: MoveOp::Mvn, dst, src: self.operand(x) }),
            IntOp::Add => RotatedImm::new(c.wrapping_neg()).map(|imm| alu(self, AluOp::Sub, imm.into())),
            IntOp::And
                if (!c >> c.trailing_ones()).trailing_ones() == c.count_zeros() && c.count_zeros() > 8 =>
            {
                let field = Bitfield::new(c.trailing_ones(), c.count_zeros())?;
                Some(IntInst::Insert { dst, old: self.reg(x), src: None, field })
            }
            IntOp::And => RotatedImm::new(!c).map(|imm| alu(self, AluOp::Bic, imm.into())),
            _ => None,
        }
    }

    /// `a + b * c`, `a - b * c` and `a & ~b`.
    fn with_inner(&mut self, op: IntOp, dst: Reg, x: V, y: V) -> Option<IntInst> {
        let mut orders = [(x, y), (y, x)].into_iter().take(if op.is_commutative() { 2 } else { 1 });
        if op == IntOp::And {
            let (x, y) = orders.find_map(|(x, inner)| Some((x, self.lir.not(inner)?)))?;
            return Some(IntInst::Alu { op: AluOp::Bic, dst, lhs: self.reg(x), rhs: self.operand(y) });
        }
        let (_, op) =
            [(IntOp::Add, MulAddOp::Mla), (IntOp::Sub, MulAddOp::Mls)].into_iter().find(|it| it.0 == op)?;
        let factors = |inner| self.lir.binary(inner, IntOp::Mul).filter(|_| self.can_absorb(inner));
        let (addend, [a, b]) = orders.find_map(|(x, inner)| Some((x, factors(inner)?)))?;
        Some(IntInst::MulAdd { op, dst, lhs: self.reg(a), rhs: self.reg(b), addend: self.reg(addend) })
    }

    /// `a + b` with a byte or halfword of `b` extended.
    fn with_extension(&mut self, op: IntOp, dst: Reg, x: V, y: V) -> Option<IntInst> {
        let extension = |value: V| match (self.lir[value].op, self.lir.low_bits(value)) {
            (Op::SignExtend(8), _) => Some(ExtendAddOp::Sxtab),
            (Op::SignExtend(16), _) => Some(ExtendAddOp::Sxtah),
            (_, Some((_, 8))) => Some(ExtendAddOp::Uxtab),
            (_, Some((_, 16))) => Some(ExtendAddOp::Uxtah),
            _ => None,
        };
        let mut orders = [(x, y), (y, x)]
            .into_iter()
            .filter(|&(x, y)| op == IntOp::Add && self.can_absorb(y) && !self.folds_as_operand(x));
        let (op, x, y) = orders.find_map(|(x, y)| Some((extension(y)?, x, self.lir[y].args[0])))?;
        Some(IntInst::ExtendAdd { op, dst, lhs: self.reg(x), rhs: self.reg(y) })
    }

    pub(super) fn int_constant(&mut self, bits: u32, dst: Reg) {
        let [low, high] = [bits as u16, (bits >> 16) as u16].map(Halfword::Value);
        match (RotatedImm::new(bits), RotatedImm::new(!bits)) {
            (Some(imm), _) => self.emit(IntInst::mov(dst, imm)),
            (_, Some(imm)) => self.emit(IntInst::Move { op: MoveOp::Mvn, dst, src: imm.into() }),
            _ if bits >> 16 == 0 => self.emit(IntInst::MoveLow { dst, imm: low }),
            _ => self.halfwords(low, high, dst),
        }
    }

    pub(super) fn halfwords(&mut self, low: Halfword, high: Halfword, dst: Reg) {
        let old = self.define(Ty::I32, |dst| IntInst::MoveLow { dst, imm: low });
        self.emit(IntInst::MoveHigh { dst, old, imm: high });
    }
}
