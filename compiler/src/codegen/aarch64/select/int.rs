//! Integer arithmetic.

use super::size;
use crate::apint::Signedness::{self, Signed, Unsigned};
use crate::codegen::aarch64::AArch64;
use crate::codegen::aarch64::inst::*;
use crate::codegen::lir::{Insertion, IntOp, Op, Ty, V};
use crate::codegen::machine::{Reg, Selector, ShiftKind};

impl Selector<'_, AArch64> {
    pub(super) fn select_int(&mut self, value: V) -> Option<()> {
        let node = &self.lir[value];
        let size = size(node.ty);
        let x = node.args[0];
        let unary = |this: &mut Self, op| IntInst::Unary { op, size, dst: this.reg(value), src: this.reg(x) };
        let inst = match node.op {
            Op::Int(op) => {
                let dst = self.reg(value);
                self.bitfield(value, dst)
                    .or_else(|| self.joined_fields(value, dst))
                    .unwrap_or_else(|| self.binary(op, size, dst, x, node.args[1]))
            }
            Op::SignExtend(_) | Op::Widen(_) => {
                let dst = self.reg(value);
                self.bitfield(value, dst)?
            }
            Op::Clz => unary(self, UnaryOp::Clz),
            Op::ReverseBits => unary(self, UnaryOp::Rbit),
            Op::SwapBytes => unary(self, UnaryOp::Rev),
            Op::MulWide(sign) => return self.wide_product(value, sign),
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
        let (first, rest) = if adds { (AddOp::Adds, BinaryOp::Adcs) } else { (AddOp::Subs, BinaryOp::Sbcs) };
        let (a, b) = args.split_at(results.len());
        let lowest = self.add(first, Size::X, results[0], a[0], b[0]);
        self.emit(lowest);
        for ((&dst, &a), &b) in results.iter().zip(a).zip(b).skip(1) {
            let inst = IntInst::Binary {
                op: rest,
                size: Size::X,
                dst,
                lhs: self.reg_or_zero(a),
                rhs: self.reg_or_zero(b),
            };
            self.emit(inst);
        }
    }

    fn wide_product(&mut self, value: V, sign: Signedness) -> Option<()> {
        let [lhs, rhs] = [0, 1].map(|index| self.reg(self.lir[value].args[index]));
        if self.is_wanted(value) {
            let dst = self.reg(value);
            self.emit(IntInst::MulAdd { op: MulAddOp::Madd, size: Size::X, dst, lhs, rhs, addend: ZR });
        }
        if self.is_wanted(value.result(1)) {
            let op = if sign == Signed { MulHighOp::Smulh } else { MulHighOp::Umulh };
            let dst = self.reg(value.result(1));
            self.emit(IntInst::MulHigh { op, dst, lhs, rhs });
        }
        Some(())
    }

    /// A value that is the extension of the low bits of another: that one, their number, and how.
    pub(super) fn extension(&self, value: V) -> Option<(V, u32, Signedness)> {
        match self.lir[value].op {
            Op::SignExtend(bits) => Some((self.lir[value].args[0], bits, Signed)),
            Op::Widen(sign) => {
                let word = self.lir[value].args[0];
                Some(self.extension(word).filter(|inner| inner.2 == sign).unwrap_or((word, 32, sign)))
            }
            _ => self.lir.low_bits(value).map(|(x, bits)| (x, bits, Unsigned)),
        }
    }

    /// Shifts by constants, extensions, and one after the other.
    fn bitfield(&mut self, value: V, dst: Reg) -> Option<IntInst> {
        let lir = self.lir;
        let size = size(self.lir[value].ty);
        let (src, field, sign) = if let Some((x, bits, sign)) = self.extension(value) {
            let inner = lir.shift(x).filter(|&(kind, _, low)| {
                matches!(kind, ShiftKind::Lsr | ShiftKind::Asr) && low + bits <= lir[x].ty.bits()
            });
            let (src, low) = inner.map_or((x, 0), |(_, src, low)| (src, low));
            (src, Bitfield::extract(low, bits, size)?, sign)
        } else {
            let (kind, x, amount) = lir.shift(value).filter(|(kind, ..)| *kind != ShiftKind::Ror)?;
            let sign = if kind == ShiftKind::Asr { Signed } else { Unsigned };
            let inner = self
                .extension(x)
                .filter(|&(_, bits, how)| kind == ShiftKind::Lsl || how == sign && amount < bits);
            match inner.unwrap_or((x, size.bits(), sign)) {
                (src, bits, sign) if kind == ShiftKind::Lsl => {
                    (src, Bitfield::deposit(amount, bits.min(size.bits() - amount), size)?, sign)
                }
                (src, bits, sign) => (src, Bitfield::extract(amount, bits - amount, size)?, sign),
            }
        };
        let op = if sign == Signed { BitfieldOp::Signed } else { BitfieldOp::Unsigned };
        Some(IntInst::Bitfield { op, dst, src: self.reg(src), field })
    }

    /// An `or` of bits that don't overlap: a field put into a word, or the two sides of a funnel shift.
    fn joined_fields(&mut self, value: V, dst: Reg) -> Option<IntInst> {
        let lir = self.lir;
        let size = size(self.lir[value].ty);
        if let Some(Insertion { old, new, low, width }) = self.insertion(value) {
            let field = Bitfield::deposit(low, width, size)?;
            return Some(IntInst::Insert { dst, old: self.reg(old), src: self.reg(new), field });
        }
        let [x, y] = lir.binary(value, IntOp::Or)?;
        let sides = |x, y| lir.binary_imm(x, IntOp::Shl).zip(lir.binary_imm(y, IntOp::LShr));
        let ((high, left), (low, right)) = sides(x, y).or(sides(y, x))?;
        let start = BitIndex::wrapping(right as u32, size);
        (left + right == size.bits().into()).then(|| IntInst::Extract {
            dst,
            high: self.reg(high),
            low: self.reg(low),
            start,
        })
    }

    fn binary(&mut self, op: IntOp, size: Size, dst: Reg, x: V, y: V) -> IntInst {
        let op = match op {
            IntOp::Add | IntOp::Sub => return self.sum(op == IntOp::Add, size, dst, x, y),
            IntOp::Mul => return self.product(size, dst, x, y),
            IntOp::And => return self.logic([AluOp::And, AluOp::Bic], LogicOp::And, size, dst, x, y),
            IntOp::Or => return self.logic([AluOp::Orr, AluOp::Orn], LogicOp::Orr, size, dst, x, y),
            IntOp::Xor => return self.logic([AluOp::Eor, AluOp::Eon], LogicOp::Eor, size, dst, x, y),
            IntOp::UDiv => BinaryOp::Udiv,
            IntOp::SDiv => BinaryOp::Sdiv,
            IntOp::Shl => BinaryOp::Lsl,
            IntOp::LShr => BinaryOp::Lsr,
            IntOp::AShr => BinaryOp::Asr,
            IntOp::RotR => BinaryOp::Ror,
        };
        let lhs = self.reg(x);
        if let Some(amount) = self.lir.constant(y).filter(|_| op == BinaryOp::Ror) {
            return IntInst::Extract {
                dst,
                high: lhs,
                low: lhs,
                start: BitIndex::wrapping(amount as u32, size),
            };
        }
        // A shift reads only the low bits of its amount, so extending them is wasted.
        let is_shift = !matches!(op, BinaryOp::Udiv | BinaryOp::Sdiv);
        let y = self
            .extension(y)
            .filter(|&(_, bits, _)| is_shift && bits >= size.bits().ilog2())
            .map_or(y, |(amount, ..)| amount);
        IntInst::Binary { op, size, dst, lhs, rhs: self.reg(y) }
    }

    /// A second operand, with a shift by a constant folded in.
    fn shifted(&mut self, value: V, size: Size) -> (Reg, Shift) {
        let folded =
            self.lir.shift(value).and_then(|(kind, x, amount)| Some((x, Shift::new(kind, amount, size)?)));
        let (value, shift) = folded.unwrap_or((value, Shift::none(size)));
        (self.reg_or_zero(value), shift)
    }

    fn extended(&self, value: V) -> Option<(V, Extend)> {
        let shifted = self.lir.shift(value).filter(|(kind, ..)| *kind == ShiftKind::Lsl);
        let (inner, amount) = shifted.map_or((value, 0), |(_, x, amount)| (x, amount));
        let (x, bits, sign) = self.extension(inner)?;
        let kinds = [
            (8, ExtendKind::Uxtb, ExtendKind::Sxtb),
            (16, ExtendKind::Uxth, ExtendKind::Sxth),
            (32, ExtendKind::Uxtw, ExtendKind::Sxtw),
        ];
        let (_, unsigned, signed) = kinds.into_iter().find(|it| it.0 == bits)?;
        Some((x, Extend::new(if sign == Signed { signed } else { unsigned }, amount)?))
    }

    fn folds_as_operand(&self, value: V) -> bool {
        self.lir.shift(value).is_some() || self.extended(value).is_some()
    }

    /// An addition or subtraction, with the best form of its second operand.
    pub(super) fn add(&mut self, op: AddOp, size: Size, dst: Reg, x: V, y: V) -> IntInst {
        let opposite = [AddOp::Sub, AddOp::Subs, AddOp::Add, AddOp::Adds][op as usize];
        // Adding -c sets the same flags as subtracting c, for every c but zero, which has its own form.
        let immediate = |c: i64| {
            Imm12::new(c as u64)
                .map(|imm| (op, imm))
                .or(Imm12::new(c.wrapping_neg() as u64).map(|imm| (opposite, imm)))
        };
        if let Some((op, imm)) = self.lir.signed_constant(y).and_then(immediate) {
            return IntInst::AddImm { op, size, dst, src: self.reg(x), imm };
        }
        if let Some((y, extend)) = self.extended(y).filter(|_| self.lir.constant(x) != Some(0)) {
            return IntInst::AddExtended { op, size, dst, lhs: self.reg(x), rhs: self.reg(y), extend };
        }
        let (rhs, shift) = self.shifted(y, size);
        let op = [AluOp::Add, AluOp::Adds, AluOp::Sub, AluOp::Subs][op as usize];
        IntInst::Alu { op, dst, lhs: self.reg_or_zero(x), rhs, shift }
    }

    fn sum(&mut self, adds: bool, size: Size, dst: Reg, x: V, y: V) -> IntInst {
        let factors = |value| self.lir.binary(value, IntOp::Mul).filter(|_| self.can_absorb(value));
        let turns = adds
            && factors(y).is_none()
            && self.lir.constant(y).is_none()
            && (factors(x).is_some() || self.folds_as_operand(x) && !self.folds_as_operand(y));
        let (x, y) = if turns { (y, x) } else { (x, y) };
        match factors(y) {
            Some([a, b]) => {
                let addend = self.reg_or_zero(x);
                self.multiply_add(adds, size, dst, [a, b], addend)
            }
            None => self.add(if adds { AddOp::Add } else { AddOp::Sub }, size, dst, x, y),
        }
    }

    fn product(&mut self, size: Size, dst: Reg, x: V, y: V) -> IntInst {
        let below = self
            .lir
            .constant(y)
            .map(|c| c.wrapping_sub(1))
            .filter(|it| it.is_power_of_two() && self.extension(x).is_none());
        match below.and_then(|it| Shift::new(ShiftKind::Lsl, it.ilog2(), size)) {
            Some(shift) => IntInst::Alu { op: AluOp::Add, dst, lhs: self.reg(x), rhs: self.reg(x), shift },
            None => self.multiply_add(true, size, dst, [x, y], ZR),
        }
    }

    fn multiply_add(&mut self, adds: bool, size: Size, dst: Reg, factors: [V; 2], addend: Reg) -> IntInst {
        for (sign, ops) in [
            (Signed, [MulAddLongOp::Smsubl, MulAddLongOp::Smaddl]),
            (Unsigned, [MulAddLongOp::Umsubl, MulAddLongOp::Umaddl]),
        ] {
            let fits = |factor: V| {
                if sign == Signed { self.lir[factor].signs > 32 } else { self.lir[factor].zeros >= 32 }
            };
            if size == Size::X && factors.into_iter().all(fits) {
                let [lhs, rhs] = factors.map(|factor| {
                    match (self.lir.operands(factor, Op::Widen(sign)), self.lir.constant(factor)) {
                        (Some([word]), _) => self.reg(word),
                        (_, Some(bits)) => self.floating(Op::Const(bits & Ty::I32.mask()), Ty::I32),
                        _ => self.reg(factor),
                    }
                });
                return IntInst::MulAddLong { op: ops[usize::from(adds)], dst, lhs, rhs, addend };
            }
        }
        let [lhs, rhs] = factors.map(|factor| self.reg(factor));
        IntInst::MulAdd {
            op: if adds { MulAddOp::Madd } else { MulAddOp::Msub },
            size,
            dst,
            lhs,
            rhs,
            addend,
        }
    }

    /// `ops` are the plain form and the one that inverts its second operand.
    pub(super) fn logic(
        &mut self,
        ops: [AluOp; 2],
        with_mask: LogicOp,
        size: Size,
        dst: Reg,
        x: V,
        y: V,
    ) -> IntInst {
        let lir = self.lir;
        if let Some(mask) = lir.constant(y).and_then(|mask| BitMask::new(mask, size)) {
            return IntInst::LogicImm { op: with_mask, dst, src: self.reg(x), mask };
        }
        if with_mask == LogicOp::Eor && lir.constant(y) == Some(size.mask()) {
            let (rhs, shift) = self.shifted(x, size);
            return IntInst::Alu { op: AluOp::Orn, dst, lhs: ZR, rhs, shift };
        }
        let can_invert = |value| ops[0] != ops[1] && lir.not(value).is_some();
        let (x, y) = if !can_invert(y) && (can_invert(x) || lir.shift(x).is_some() && lir.shift(y).is_none())
        {
            (y, x)
        } else {
            (x, y)
        };
        let (op, y) = lir.not(y).filter(|_| can_invert(y)).map_or((ops[0], y), |inverted| (ops[1], inverted));
        let (rhs, shift) = self.shifted(y, size);
        IntInst::Alu { op, dst, lhs: self.reg_or_zero(x), rhs, shift }
    }

    /// The shortest of: one mask, `movz` and `movk`s, or `movn` and `movk`s.
    pub(super) fn int_constant(&mut self, bits: u64, ty: Ty, dst: Reg) {
        let size = if bits >> 32 == 0 { Size::W } else { Size::X };
        let differing = |fill: u16| Halfword::split(bits, size).filter(move |half| half.value() != fill);
        let fill = if differing(u16::MAX).count() < differing(0).count() { u16::MAX } else { 0 };
        let mut halves: Vec<_> = differing(fill).collect();
        if let Some(mask) = BitMask::new(bits, size).filter(|_| halves.len() > 1) {
            return self.emit(IntInst::LogicImm { op: LogicOp::Orr, dst, src: ZR, mask });
        }
        halves.extend(Halfword::split(bits, size).take(usize::from(halves.is_empty())));
        let mut previous = None;
        for (index, &imm) in halves.iter().enumerate() {
            let dst = if index + 1 == halves.len() { dst } else { self.temp(ty) };
            self.emit(match previous.replace(dst) {
                Some(old) => IntInst::MoveKeep { dst, old, imm },
                None if fill == 0 => IntInst::MoveWide { op: MoveWideOp::Movz, dst, imm },
                None => IntInst::MoveWide { op: MoveWideOp::Movn, dst, imm: imm.inverted() },
            });
        }
    }
}
