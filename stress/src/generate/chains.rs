//! Operations that each take the result of the one before.

use irhound_ir::{Op, Type, Value};

use super::{Action, Generator};

impl Generator<'_, '_> {
    /// Begins a function, and writes so many links.
    pub fn chain(&mut self, links: usize) {
        self.dice.next_step();
        let ty = self.chain_type();
        self.palette.push(ty);
        self.begin_function(ty, &[ty; 2], &[]);
        // Only a compiler's own folding meets an operation on constants.
        let mut value = if self.dice.percent(8) { self.constant(ty) } else { self.frame.scope.values[0] };
        for _ in 0..links {
            if self.dice.is_spent() {
                break;
            }
            self.dice.next_record();
            // `x op x` mostly folds away.
            if self.dice.percent(90) {
                self.frame.scope.values.retain(|&other| other != value);
            }
            value = self.link(value);
        }
    }

    fn chain_type(&mut self) -> Type {
        let scalar = match self.dice.below(20) {
            0..=7 => self.dice.pick(&[Type::I8, Type::I16, Type::I32, Type::I32, Type::I64, Type::I64]),
            8..=13 => Type::Int(self.dice.between(1, 64) as u32),
            14 => Type::Int(self.dice.between(65, 130) as u32),
            15 => Type::Int(self.dice.pick(&[128, 128, 128, 192, 256])),
            _ => self.fresh_float(),
        };
        if self.dice.percent(25) { Type::vector(scalar, self.fresh_lanes()) } else { scalar }
    }

    fn link(&mut self, value: Value) -> Value {
        let ty = self.ty(value);
        let is_float = ty.scalar().is_float();
        let on_integers = |weight| if is_float { 0 } else { weight };
        let choices: [(u32, Action<Self, Value, Value>); 10] = [
            (on_integers(38), |g, value| {
                let op = g.binary_opcode();
                g.apply(op, value, 60)
            }),
            (on_integers(24), Self::integer_intrinsic_of),
            (on_integers(7), Self::compare),
            (on_integers(8), |g, value| {
                let to = g.wider(g.ty(value));
                g.convert_lanes(value, to)
            }),
            (on_integers(7), |g, value| {
                let to = g.narrower(g.ty(value));
                g.convert_lanes(value, to)
            }),
            (on_integers(3), |g, value| {
                let to = g.ty(value).with_scalar(g.fresh_float());
                g.convert_lanes(value, to)
            }),
            (if is_float { 87 } else { 0 }, Self::float_operation_on),
            (if ty.is_vector() { 25 } else { 0 }, Self::vector_operation_on),
            (if ty.scalar() == Type::I1 { 60 } else { 4 }, Self::select_by),
            (4, |g, value| g.emit(Op::Freeze, g.ty(value), &[value])),
        ];
        self.dice.weighted(&choices)(self, value)
    }

    /// A select whose condition is the value, or a test of it.
    fn select_by(&mut self, value: Value) -> Value {
        let is_condition = self.ty(value).scalar() == Type::I1;
        let condition = if is_condition { value } else { self.compare(value) };
        let arms = self.ty(condition).with_scalar(self.frame.ret.scalar());
        let if_true = self.operand(arms, 40);
        let if_false = self.operand(arms, 50);
        self.select(condition, if_true, if_false)
    }
}
