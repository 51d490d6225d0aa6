//! A read-only view of one function, with helpers that recognize shapes of instructions.

use irhound_ir::{
    Attr, AttrSet, BinOp, Body, CastOp, Constant, Flags, GlobalId, InstData, IntPredicate, Intrinsic, Module,
    Op, Type, Value,
};

use super::effects;
use crate::apint::ApInt;

/// A function's code, with the module around it. The value analyses are its methods.
#[derive(Clone, Copy)]
pub(crate) struct Code<'a> {
    pub module: &'a Module,
    pub body: &'a Body,
    pub id: GlobalId,
}

impl<'a> Code<'a> {
    pub fn new(module: &'a Module, body: &'a Body, id: GlobalId) -> Self {
        Self { module, body, id }
    }

    pub fn type_of(self, value: Value) -> Type {
        self.body.ty(value)
    }

    /// The width of an integer or of its lanes; 0 for any other type.
    pub fn width_of(self, value: Value) -> u32 {
        self.type_of(value).int_width().unwrap_or(0)
    }

    pub fn flags_of(self, value: Value) -> Flags {
        self.body.def(value).map_or(Flags::NONE, |def| def.flags)
    }

    pub fn has_flags(self, value: Value, flags: Flags) -> bool {
        self.flags_of(value).contains(flags)
    }

    /// Whether rewriting the one user of `value` makes it dead.
    pub fn has_one_use(self, value: Value) -> bool {
        self.body.users(value).len() == 1
    }

    pub fn constant(self, value: Value) -> Option<&'a Constant> {
        self.body.as_constant(value)
    }

    /// An integer constant, or the one in every lane of a vector.
    pub fn int(self, value: Value) -> Option<ApInt> {
        ApInt::of_splat(self.constant(value)?)
    }

    pub fn is_zero(self, value: Value) -> bool {
        self.constant(value).is_some_and(Constant::is_zero)
    }

    pub fn is_one(self, value: Value) -> bool {
        self.int(value).is_some_and(|int| int.is_one())
    }

    pub fn is_ones(self, value: Value) -> bool {
        self.int(value).is_some_and(|int| int.is_ones())
    }

    pub fn is_poison(self, value: Value) -> bool {
        matches!(self.constant(value), Some(Constant::Poison(_)))
    }

    pub fn is_undef(self, value: Value) -> bool {
        matches!(self.constant(value), Some(Constant::Undef(_)))
    }

    /// The definition of `value`, if its operation passes `test`.
    pub fn def_if(self, value: Value, test: impl FnOnce(&Op) -> bool) -> Option<&'a InstData> {
        self.body.def(value).filter(|def| test(&def.op))
    }

    pub fn any_binary(self, value: Value) -> Option<(BinOp, Value, Value)> {
        let def = self.body.def(value)?;
        let Op::Binary(op) = def.op else { return None };
        Some((op, def.operands[0], def.operands[1]))
    }

    pub fn binary(self, value: Value, wanted: BinOp) -> Option<(Value, Value)> {
        self.any_binary(value).filter(|(op, ..)| *op == wanted).map(|(_, left, right)| (left, right))
    }

    /// `x op constant`
    pub fn binary_int(self, value: Value, op: BinOp) -> Option<(Value, ApInt)> {
        let (left, right) = self.binary(value, op)?;
        Some((left, self.int(right)?))
    }

    /// `x op amount`, for a constant amount that is less than the width.
    pub fn shift(self, value: Value, op: BinOp) -> Option<(Value, u32)> {
        let (shifted, amount) = self.binary_int(value, op)?;
        Some((shifted, amount.to_shift_amount()?))
    }

    /// The other operand of a commutative `op` that has `known` as one.
    pub fn other_operand(self, value: Value, op: BinOp, known: Value) -> Option<Value> {
        let (left, right) = self.binary(value, op)?;
        if left == known { Some(right) } else { (right == known).then_some(left) }
    }

    /// `x + constant`, also when it is spelled as a disjoint `or`.
    pub fn offset(self, value: Value) -> Option<(Value, ApInt)> {
        let op = if self.has_flags(value, Flags::DISJOINT) { BinOp::Or } else { BinOp::Add };
        self.binary_int(value, op)
    }

    /// `~x`
    pub fn not(self, value: Value) -> Option<Value> {
        self.binary(value, BinOp::Xor).filter(|&(_, mask)| self.is_ones(mask)).map(|(x, _)| x)
    }

    /// `0 - x`
    pub fn neg(self, value: Value) -> Option<Value> {
        self.binary(value, BinOp::Sub).filter(|&(zero, _)| self.is_zero(zero)).map(|(_, x)| x)
    }

    pub fn fneg(self, value: Value) -> Option<Value> {
        self.def_if(value, |op| matches!(op, Op::FNeg)).map(|def| def.operands[0])
    }

    pub fn any_cast(self, value: Value) -> Option<(CastOp, Value)> {
        let def = self.body.def(value)?;
        let Op::Cast(op) = def.op else { return None };
        Some((op, def.operands[0]))
    }

    pub fn cast(self, value: Value, wanted: CastOp) -> Option<Value> {
        self.any_cast(value).filter(|(op, _)| *op == wanted).map(|(_, source)| source)
    }

    /// `zext x` or `sext x`
    pub fn extension(self, value: Value) -> Option<(CastOp, Value)> {
        self.any_cast(value).filter(|(op, _)| matches!(op, CastOp::ZExt | CastOp::SExt))
    }

    pub fn icmp(self, value: Value) -> Option<(IntPredicate, Value, Value)> {
        let def = self.body.def(value)?;
        let Op::ICmp(predicate) = def.op else { return None };
        Some((predicate, def.operands[0], def.operands[1]))
    }

    pub fn select(self, value: Value) -> Option<[Value; 3]> {
        self.def_if(value, |op| matches!(op, Op::Select))?.operands[..].try_into().ok()
    }

    /// `a & b` or `a | b` on booleans, also as the `select` that keeps `b`'s poison out.
    pub fn logical(self, value: Value, op: BinOp) -> Option<(Value, Value)> {
        if self.width_of(value) != 1 {
            return None;
        }
        self.binary(value, op).or_else(|| {
            let [a, then, otherwise] =
                self.select(value).filter(|[a, ..]| self.type_of(*a) == self.type_of(value))?;
            match op {
                BinOp::And if self.is_zero(otherwise) => Some((a, then)),
                BinOp::Or if self.is_one(then) => Some((a, otherwise)),
                _ => None,
            }
        })
    }

    pub fn any_intrinsic(self, value: Value) -> Option<(Intrinsic, &'a [Value])> {
        let def = self.body.def(value)?;
        let Op::Intrinsic(intrinsic) = def.op else { return None };
        Some((intrinsic, def.args()))
    }

    pub fn intrinsic(self, value: Value, wanted: Intrinsic) -> Option<&'a [Value]> {
        self.any_intrinsic(value).filter(|(intrinsic, _)| *intrinsic == wanted).map(|(_, args)| args)
    }

    /// The attributes that describe an argument, or the result of a call.
    pub fn attributes_of(self, value: Value) -> impl Iterator<Item = &'a AttrSet> {
        let param = match value {
            Value::Arg(index) => Some(self.module.function(self.id).attrs.param(index as usize)),
            _ => None,
        };
        let call = value.as_inst().filter(|&inst| self.body[inst].op.is_call_like());
        let lists =
            call.into_iter().flat_map(move |call| effects::call_attributes(self.module, self.body, call));
        param.into_iter().chain(lists.map(|attrs| &attrs.ret))
    }

    /// Whether an object may lie at address zero in the address space of `pointer`.
    pub fn null_is_valid(self, pointer: Value) -> bool {
        self.type_of(pointer).scalar() != Type::PTR
            || self.module.function(self.id).attrs.function.has(Attr::NullPointerIsValid)
    }

    /// Whether floats round to nearest, keep their subnormals and raise nothing.
    pub fn has_default_floats(self) -> bool {
        let attrs = &self.module.function(self.id).attrs.function;
        let keeps_subnormals =
            |key| attrs.string(key).is_none_or(|modes| modes.split(',').all(|m| m == "ieee"));
        !attrs.has(Attr::StrictFp)
            && keeps_subnormals("denormal-fp-math")
            && keeps_subnormals("denormal-fp-math-f32")
    }
}
