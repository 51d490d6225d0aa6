//! Small changes to existing code, which keep it valid and keep most of its shape.

use irhound_ir::{BinOp, CastOp, Constant, FloatPredicate, GlobalId, Inst, IntPredicate, Op, Type, Value};

use super::integers::{MIN_MAX, SHIFTS};
use super::{Action, Generator};

impl Generator<'_, '_> {
    /// Changes one function a little. Returns whether the module is still valid.
    pub fn mutate(&mut self, function: GlobalId) -> bool {
        let Some(body) = self.module.take_body(function) else { return true };
        self.frame.body = *body;
        let body = &self.frame.body;
        let insts: Vec<_> = body
            .all_insts()
            .filter(|&inst| !body[inst].operands.is_empty() && !body[inst].op.is_exception_pad())
            .collect();
        let constants = insts
            .iter()
            .flat_map(|&inst| &body[inst].operands)
            .filter_map(|&operand| body.as_constant(operand));
        let literals: Vec<_> =
            constants.filter_map(|constant| constant.splat_value()?.as_int()?.to_i128()).collect();
        self.literals.extend((0..3).filter_map(|_| self.dice.pick_any(&literals)));
        let mutations: [(u32, Action<Self, Inst, ()>); 6] = [
            (6, Self::change_constant),
            (5, Self::change_flags),
            (5, Self::change_operation),
            (3, Self::change_operand),
            (2, Self::swap_operands),
            (4, Self::interpose),
        ];
        // Most mutations fit only some instructions, so a few are tried.
        for _ in 0..8 {
            let Some(inst) = self.dice.pick_any(&insts) else { break };
            let before = self.frame.body[inst].clone();
            self.dice.weighted(&mutations)(self, inst);
            let after = &self.frame.body[inst];
            if (&after.op, after.flags, &after.operands) != (&before.op, before.flags, &before.operands) {
                break;
            }
        }
        self.module.put_body(function, Box::new(std::mem::take(&mut self.frame.body)));
        self.module.verify_global(function).is_ok()
    }

    /// An operand that is a number and may be any value of its type.
    fn free_operand(&mut self, inst: Inst, test: impl Fn(Value) -> bool) -> Option<(usize, Value)> {
        let data = &self.frame.body[inst];
        let is_fixed = |index| match data.op {
            Op::Intrinsic(intrinsic) => intrinsic.takes_immediate(index, data.args().len()),
            Op::Gep(_) => index > 1,
            Op::Switch => index > 0,
            Op::Alloca(_) => true,
            _ => false,
        };
        let is_number = |value| self.frame.body.ty(value).primitive_bits().is_some_and(|bits| bits <= 2048);
        let is_plain = |value| {
            self.frame
                .body
                .ty(value)
                .float_kind()
                .is_none_or(|kind| [Type::HALF, Type::FLOAT, Type::DOUBLE].contains(&Type::Float(kind)))
        };
        let operands = data.operands.iter().copied().enumerate();
        let free: Vec<_> = operands
            .filter(|&(index, value)| !is_fixed(index) && is_number(value) && is_plain(value) && test(value))
            .collect();
        self.dice.pick_any(&free)
    }

    fn change_constant(&mut self, inst: Inst) {
        let Some((index, old)) = self.free_operand(inst, Value::is_const) else { return };
        let (ty, data) = (self.ty(old), &self.frame.body[inst]);
        let binary = if let Op::Binary(op) = data.op { Some(op).filter(|_| index == 1) } else { None };
        let number = self
            .frame
            .body
            .as_constant(old)
            .and_then(Constant::splat_value)
            .and_then(|lane| lane.as_int()?.to_i128());
        let new = match number {
            Some(number)
                if self.dice.percent(40)
                    || matches!(data.op, Op::Gep(_) | Op::ExtractElement | Op::InsertElement) =>
            {
                let near = number.wrapping_add(self.dice.pick(&[-1, 1, 2]));
                self.literal(ty, near)
            }
            _ => self.constant(ty),
        };
        let new = binary.map_or(new, |op| self.guarded(op, new));
        self.frame.body.set_operand(inst, index, new);
    }

    fn change_flags(&mut self, inst: Inst) {
        let data = self.frame.body[inst].clone();
        let choices: Vec<_> = (self.dialect.flags(&data.op, data.ty)
            & (irhound_ir::Flags::POISON | irhound_ir::Flags::NSZ))
            .iter()
            .collect();
        self.dice
            .pick_any(&choices)
            .into_iter()
            .for_each(|flag| self.frame.body.set_flags(inst, data.flags ^ flag));
    }

    fn change_operation(&mut self, inst: Inst) {
        let data = self.frame.body[inst].clone();
        let op = match data.op {
            Op::Binary(op) if op.is_shift() => Op::Binary(self.dice.pick(&SHIFTS)),
            Op::Binary(op) if op.is_float() => Op::Binary(self.float_opcode()),
            Op::Binary(_) => Op::Binary(self.dice.pick(&[
                BinOp::Add,
                BinOp::Sub,
                BinOp::Mul,
                BinOp::And,
                BinOp::Or,
                BinOp::Xor,
            ])),
            Op::ICmp(_) => Op::ICmp(self.dice.pick(IntPredicate::ALL)),
            Op::FCmp(_) => Op::FCmp(self.dice.pick(FloatPredicate::ALL)),
            Op::Cast(CastOp::ZExt | CastOp::SExt) => Op::Cast(self.extension()),
            Op::Cast(CastOp::SiToFp | CastOp::UiToFp) => {
                Op::Cast(self.dice.pick(&[CastOp::SiToFp, CastOp::UiToFp]))
            }
            Op::Cast(CastOp::FpToSi | CastOp::FpToUi) => {
                Op::Cast(self.dice.pick(&[CastOp::FpToSi, CastOp::FpToUi]))
            }
            Op::Intrinsic(intrinsic) if MIN_MAX.contains(&intrinsic) => {
                Op::Intrinsic(self.dice.pick(&MIN_MAX))
            }
            Op::ShuffleVector(mask) => {
                let (mut mask, lanes) = (mask.to_vec(), self.ty(data.operands[0]).lanes() as usize);
                let position = self.dice.below(mask.len());
                mask[position] = self.dice.percent(75).then(|| self.dice.below(2 * lanes) as u32);
                Op::ShuffleVector(mask.into())
            }
            _ => return,
        };
        let flags = data.flags & self.dialect.flags(&op, data.ty);
        self.frame.body.update(inst, |data| (data.op, data.flags) = (op, flags));
    }

    /// Makes the scope what is surely available at an instruction.
    fn scope_at(&mut self, inst: Inst) {
        let body = &self.frame.body;
        let (block, entry) = (body.block_of(inst), body.entry());
        let from_entry = body.insts(entry).filter(|&other| block != entry && !body[other].op.is_terminator());
        let earlier = body.insts(block).take_while(|&other| other != inst && body[inst].op != Op::Phi);
        let values = body.args().chain(from_entry.chain(earlier).map(Value::from));
        let is_usual = |ty: Type| {
            matches!(ty.scalar(), Type::Int(..=256) | Type::HALF | Type::FLOAT | Type::DOUBLE)
                && ty.lanes() <= 64
                && !ty.is_scalable()
        };
        self.frame.scope.values = values.filter(|&value| is_usual(body.ty(value))).collect();
    }

    fn change_operand(&mut self, inst: Inst) {
        let Some((index, old)) = self.free_operand(inst, |_| true) else { return };
        self.scope_at(inst);
        let ty = self.ty(old);
        let new =
            self.existing(|other| other == ty).filter(|&new| new != old).unwrap_or_else(|| self.constant(ty));
        self.frame.body.set_operand(inst, index, new);
    }

    fn swap_operands(&mut self, inst: Inst) {
        let first = match self.frame.body[inst].op {
            Op::Binary(_) | Op::ICmp(_) | Op::FCmp(_) | Op::ShuffleVector(_) => 0,
            Op::Select => 1,
            _ => return,
        };
        self.frame.body.update(inst, |data| data.operands.swap(first, first + 1));
    }

    /// Generates a statement before an instruction, and makes the instruction use its result.
    fn interpose(&mut self, inst: Inst) {
        let Some((index, old)) = self.free_operand(inst, |value| !value.is_const()) else { return };
        self.scope_at(inst);
        if !self.frame.scope.values.contains(&old) || self.frame.body[inst].op == Op::Phi {
            return;
        }
        self.frame.scope.values.push(old);
        // The generator appends to a block, so the block ends here for a moment.
        self.frame.block = self.frame.body.block_of(inst);
        let tail = self.frame.body.split_block(inst, "");
        self.frame.body.terminator(self.frame.block).into_iter().for_each(|jump| self.frame.body.erase(jump));
        let ty = self.ty(old);
        self.palette = vec![ty];
        if ty.scalar().is_float() {
            self.float_operation();
        } else {
            self.integer_operation();
        }
        let result = self.frame.scope.values.last().copied().unwrap_or(old);
        let new = self.convert(result, ty);
        self.build().br(tail);
        self.frame.body.merge_into_predecessor(tail);
        self.frame.body.set_operand(inst, index, new);
    }
}
