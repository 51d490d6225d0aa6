//! Edits that add an operation: after a value, in place of an operand, or after the result.

use irhound_ir::{
    AttrSet, BinOp, CastOp, Constant, Flags, FloatPredicate, Inst, InstData, IntPredicate, Intrinsic, Op,
    Type, Value,
};

use super::editor::{Editor, is_number};
use super::families::{self, Group};

impl Editor<'_, '_, '_> {
    /// Inserts an operation, now and then with a flag.
    fn emit(&mut self, op: Op, ty: Type, operands: &[Value], place: Inst) -> Value {
        let allowed: Vec<_> = (self.dialect.flags(&op, ty) & (Flags::POISON | Flags::NSZ)).iter().collect();
        let flag = self.dice.pick_any(&allowed).filter(|_| self.dice.percent(30)).unwrap_or_default();
        self.body.before(place).insert(InstData::new(op, ty, operands).with_flags(flag)).into()
    }

    fn emit_one_of(&mut self, group: Group, ty: Type, operands: &[Value], place: Inst) -> Option<Value> {
        let op = families::pick(group, self.dice);
        families::exists(&op, ty, self.dialect).then(|| self.emit(op, ty, operands, place))
    }

    /// Any operation on two values that keeps their type.
    pub fn combine(&mut self, first: Value, second: Value, place: Inst) -> Value {
        let ty = self.body.ty(first);
        let group = if ty.scalar().is_float() { families::FLOAT_BINARY } else { families::INT_BINARY };
        if is_number(ty)
            && self.dice.percent(if ty.scalar() == Type::I1 { 55 } else { 85 })
            && let Some(result) = self.emit_one_of(group, ty, &[first, second], place)
        {
            return result;
        }
        if ty.scalar() == Type::I1 {
            // `&&` or `||`.
            let is_or = self.dice.percent(50);
            let known = self.body.int(ty, is_or.into());
            let (if_true, if_false) = if is_or { (known, second) } else { (second, known) };
            return self.body.before(place).select(first, if_true, if_false);
        }
        let condition = if is_number(ty) && self.dice.percent(50) {
            self.compare(first, place)
        } else {
            self.condition(place)
        };
        self.emit(Op::Select, ty, &[condition, first, second], place)
    }

    pub fn compare(&mut self, value: Value, place: Inst) -> Value {
        let ty = self.body.ty(value);
        let other = match self.dice.below(4) {
            0 => self.body.constant(Constant::zero(ty)),
            _ => self.operand(ty, place),
        };
        let op = if ty.scalar().is_float() {
            Op::FCmp(self.dice.pick(FloatPredicate::ALL))
        } else if self.dice.percent(25) {
            Op::ICmp(self.dice.pick(&[IntPredicate::Eq, IntPredicate::Ne]))
        } else {
            Op::ICmp(self.dice.pick(IntPredicate::ALL))
        };
        self.emit(op, ty.with_scalar(Type::I1), &[value, other], place)
    }

    /// An `i1`, mostly one that tells the compiler something about a value.
    pub fn condition(&mut self, place: Inst) -> Value {
        let subject = self.pick_available(place, |ty| is_number(ty) && !ty.is_vector() || ty == Type::PTR);
        match subject.filter(|_| self.dice.percent(75)) {
            Some(value) if self.body.ty(value) == Type::I1 => value,
            Some(value) => self.compare(value, place),
            None => self.variable(Type::I1, place),
        }
    }

    /// Any operation on the value that keeps its type.
    fn transform(&mut self, value: Value, place: Inst) -> Option<Value> {
        let ty = self.body.ty(value);
        let is_int = ty.scalar().is_int();
        match self.dice.below(20) {
            0 => Some(self.emit(Op::Freeze, ty, &[value], place)),
            1..=3 if ty.is_vector() => Some(self.rearrange(value, place)),
            4..=7 if ty.scalar().is_float() => self.emit_one_of(families::FLOAT_UNARY, ty, &[value], place),
            4 | 5 if is_int => Some(self.body.before(place).binary_imm(BinOp::Xor, value, -1)),
            6 if is_int => {
                let zero = self.body.int(ty, 0);
                Some(self.emit(Op::Binary(BinOp::Sub), ty, &[zero, value], place))
            }
            7 if is_int => self.emit_one_of(families::INT_UNARY, ty, &[value], place),
            8 if is_int => {
                let flag = self.body.constant(Constant::bool(self.dice.percent(50)));
                self.emit_one_of(families::INT_FLAGGED, ty, &[value, flag], place)
            }
            9 if is_number(ty) => {
                let second = if self.dice.percent(40) { value } else { self.operand(ty, place) };
                let third = self.operand(ty, place);
                let group = if is_int { families::FUNNEL_SHIFTS } else { families::FUSED };
                self.emit_one_of(group, ty, &[value, second, third], place)
            }
            _ => {
                let other = self.operand(ty, place);
                let (first, second) = if self.dice.percent(75) { (value, other) } else { (other, value) };
                Some(self.combine(first, second, place))
            }
        }
    }

    fn rearrange(&mut self, vector: Value, place: Inst) -> Value {
        let ty = self.body.ty(vector);
        let lanes = ty.lanes() as usize;
        if self.dice.percent(35) {
            let element = self.operand(ty.scalar(), place);
            let lane = self.body.int(Type::I64, self.dice.below(lanes) as i128);
            return self.body.before(place).insert_element(vector, element, lane);
        }
        let is_alone = self.dice.percent(50);
        let other = if is_alone { self.body.poison(ty) } else { self.operand(ty, place) };
        let choices = if is_alone { lanes } else { 2 * lanes };
        let mask: Vec<_> = (0..lanes).map(|_| Some(self.dice.below(choices) as u32)).collect();
        self.body.before(place).shuffle(vector, other, &mask)
    }

    /// A type from or to which one instruction converts this one.
    fn related_type(&mut self, ty: Type) -> Type {
        let bits = ty.primitive_bits().unwrap_or(64) as u32;
        let lanes = self.dice.pick(&[2, 4, 8]);
        match (self.dice.below(10), ty.scalar()) {
            (0, Type::Int(_)) => ty.with_scalar(self.dice.pick(&[Type::HALF, Type::FLOAT, Type::DOUBLE])),
            (0..=3, Type::Float(kind)) => ty.with_scalar(Type::Int(kind.bits())),
            (4, Type::Float(_)) => ty.with_scalar(self.other_scalar(Type::Int(24))),
            (1, _) if ty.is_vector() => ty.scalar(),
            (1, _) => Type::vector(ty, self.any_lanes()),
            (2, _) if ty.is_vector() && bits <= 256 => Type::Int(bits),
            (2 | 3, _) if bits.is_multiple_of(lanes) && bits <= 256 && self.dice.percent(50) => {
                Type::vector(Type::Int(bits / lanes), lanes)
            }
            (4, _) => ty.with_scalar(Type::I1),
            (_, scalar) => ty.with_scalar(self.other_scalar(scalar)),
        }
    }

    /// Any operation on the value, of any type.
    fn consume(&mut self, value: Value, place: Inst) -> Option<Value> {
        let ty = self.body.ty(value);
        let truth = ty.with_scalar(Type::I1);
        let is_int = ty.scalar().is_int();
        match self.dice.below(20) {
            0..=7 if ty.scalar() == Type::I1 => {
                let arm = ty.with_scalar(self.other_scalar(Type::I1));
                let arm = self.pick_available(place, is_number).map_or(arm, |it| self.body.ty(it));
                let arm = ty.with_scalar(arm.scalar());
                let arms = [self.operand(arm, place), self.operand(arm, place)];
                Some(self.emit(Op::Select, arm, &[value, arms[0], arms[1]], place))
            }
            0..=5 => Some(self.compare(value, place)),
            6..=10 if ty == Type::PTR => {
                Some(self.body.before(place).cast(CastOp::PtrToInt, value, Type::I64))
            }
            6..=10 => {
                let other = self.related_type(ty);
                Some(self.convert(value, other, place))
            }
            11 | 12 if ty.is_vector() => {
                let group = if is_int { families::INT_REDUCTIONS } else { families::FLOAT_REDUCTIONS };
                self.emit_one_of(group, ty.scalar(), &[value], place)
            }
            13 if is_int => {
                let other = self.operand(ty, place);
                let pair = Type::structure([ty, truth]);
                let both = self.emit_one_of(families::WITH_OVERFLOW, pair, &[value, other], place)?;
                Some(self.body.before(place).extract_value(both, &[self.dice.pick(&[0, 1, 1])]))
            }
            14 if is_int => {
                let other = self.operand(ty, place);
                let order = ty.with_scalar(self.dice.pick(&[Type::Int(2), Type::I8, Type::I32]));
                self.emit_one_of(families::THREE_WAY, order, &[value, other], place)
            }
            13 if ty.scalar().is_float() && self.dialect.has(Intrinsic::IsFpClass) => {
                let classes = self.body.int(Type::I32, self.dice.below(1024) as i128);
                Some(self.body.before(place).intrinsic(Intrinsic::IsFpClass, truth, &[value, classes]))
            }
            14 if ty.scalar().is_float() => {
                let integer = ty.with_scalar(self.other_scalar(Type::Int(24)));
                self.emit_one_of(families::SATURATING_CASTS, integer, &[value], place)
            }
            _ => self.transform(value, place),
        }
    }

    /// Any operation that gives this type, on other values.
    fn produce(&mut self, ty: Type, place: Inst) -> Option<Value> {
        let source = match self.dice.below(10) {
            0..=6 if ty.scalar() == Type::I1 => {
                let compared =
                    self.pick_available(place, |other| is_number(other) && other.lanes() == ty.lanes());
                let compared = ty.with_scalar(compared.map_or(Type::I32, |it| self.body.ty(it).scalar()));
                let subject = self.variable(compared, place);
                return Some(self.compare(subject, place));
            }
            0..=3 => self.related_type(ty),
            4 => {
                let address = self.variable(Type::PTR, place);
                let align = self.module.layout.abi_align(ty.scalar());
                return (!address.is_const()).then(|| self.body.before(place).load(ty, address, align));
            }
            _ => {
                let value = self.variable(ty, place);
                return self.transform(value, place);
            }
        };
        let value = self.variable(source, place);
        Some(self.convert(value, ty, place))
    }
}

/// An operation goes between a value and one of its users, or all of them.
pub(super) fn interpose(editor: &mut Editor) -> Option<()> {
    let slot = editor.pick_slot(|value, _| !value.is_const())?;
    let old = editor.value_in(slot);
    let ty = editor.body.ty(old);
    let everywhere = editor.dice.percent(35);
    let place = if everywhere { editor.place_after(old)? } else { editor.place_of(slot) };
    let slots: Vec<_> =
        editor.slots().filter(|&it| it == slot || everywhere && editor.value_in(it) == old).collect();
    let new = if is_number(ty) && editor.dice.percent(25) {
        let other = editor.consume(old, place)?;
        editor.convert(other, ty, place)
    } else {
        editor.transform(old, place)?
    };
    for slot in slots {
        editor.fill(slot, new);
    }
    Some(())
}

/// An argument, at one use or all, becomes the result of an operation.
pub(super) fn compute_operand(editor: &mut Editor) -> Option<()> {
    let leaf = editor.pick_slot(|value, ty| matches!(value, Value::Arg(_)) && is_number(ty));
    let slot = leaf.or_else(|| editor.pick_slot(|_, ty| is_number(ty)))?;
    let old = editor.value_in(slot);
    let everywhere = leaf.is_some() && editor.dice.percent(60);
    let place = if everywhere { editor.place_after(old)? } else { editor.place_of(slot) };
    let slots: Vec<_> =
        editor.slots().filter(|&it| it == slot || everywhere && editor.value_in(it) == old).collect();
    let new = editor.produce(editor.body.ty(old), place)?;
    for slot in slots {
        editor.fill(slot, new);
    }
    Some(())
}

/// The function returns an operation on what it returned, or shows one on what it stored.
pub(super) fn extend_result(editor: &mut Editor) -> Option<()> {
    let returns: Vec<_> = editor.slots().filter(|slot| editor.body[slot.inst].op == Op::Ret).collect();
    let (&[slot], true) = (returns.as_slice(), editor.owns_signature) else {
        let value = editor.pick_inst(|data| is_number(data.ty) && !data.op.is_terminator())?.into();
        let place = editor.place_after(value)?;
        let new = editor.consume(value, place)?;
        editor.observe(new, place);
        return Some(());
    };
    let new = editor.consume(editor.value_in(slot), slot.inst)?;
    editor.fill(slot, new);
    editor.header().signature.ret = editor.body.ty(new);
    editor.header().attrs.ret = AttrSet::new();
    Some(())
}
