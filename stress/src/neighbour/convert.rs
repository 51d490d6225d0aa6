//! Turning a value into one of another type.

use irhound_ir::{CastOp, Constant, Inst, Type, Value};

use super::editor::Editor;
use crate::Repertoire;
use crate::related::counterpart;
use crate::repertoire::rare_floats;

/// How an integer is read when it is extended, or meets a float.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sign {
    Signed,
    Unsigned,
}

/// The cast between two scalar types that differ, where there is one.
pub(super) fn cast_between(from: Type, to: Type, sign: Sign) -> Option<CastOp> {
    let either = |signed, unsigned| if sign == Sign::Signed { signed } else { unsigned };
    Some(match (from, to) {
        _ if from == to => return None,
        (Type::Int(from), Type::Int(to)) if from > to => CastOp::Trunc,
        (Type::Int(_), Type::Int(_)) => either(CastOp::SExt, CastOp::ZExt),
        (Type::Int(_), Type::Float(_)) => either(CastOp::SiToFp, CastOp::UiToFp),
        (Type::Float(_), Type::Int(_)) => either(CastOp::FpToSi, CastOp::FpToUi),
        (Type::Float(from), Type::Float(to)) if from.bits() > to.bits() => CastOp::FpTrunc,
        (Type::Float(from), Type::Float(to)) if from.bits() < to.bits() => CastOp::FpExt,
        (Type::Ptr(_), Type::Int(_)) => CastOp::PtrToInt,
        (Type::Int(_), Type::Ptr(_)) => CastOp::IntToPtr,
        _ => return None,
    })
}

/// The constant that plays the same part in another type.
pub(super) fn converted_constant(constant: &Constant, to: Type) -> Constant {
    let from = constant.ty();
    let part = |index: u64| match from.member_count() {
        0 => constant.clone(),
        count => constant.member(index % count).unwrap_or(Constant::zero(from.scalar())),
    };
    match constant {
        Constant::Poison(_) => Constant::Poison(to),
        Constant::Undef(_) => Constant::Undef(to),
        _ if from == to => constant.clone(),
        _ if to.is_vector() && to.is_scalable() => {
            Constant::splat(to, converted_constant(&part(0), to.scalar()))
        }
        _ if to.member_count() == 0 => counterpart(&part(0), to),
        _ => {
            let members = (0..to.member_count()).filter_map(|index| Some((part(index), to.member(index)?)));
            Constant::aggregate(to, members.map(|(part, ty)| converted_constant(&part, ty)).collect())
        }
    }
}

impl Editor<'_, '_, '_> {
    pub fn any_sign(&mut self) -> Sign {
        self.dice.pick(&[Sign::Signed, Sign::Unsigned])
    }

    /// Types that have no conversion give poison.
    pub fn convert(&mut self, value: Value, to: Type, place: Inst) -> Value {
        let from = self.body.ty(value);
        if from == to {
            return value;
        }
        if let Some(constant) = self.body.as_constant(value) {
            let constant = converted_constant(constant, to);
            return self.body.constant(constant);
        }
        if from.primitive_bits().is_some()
            && from.primitive_bits() == to.primitive_bits()
            && self.dice.percent(60)
        {
            return self.body.before(place).cast(CastOp::Bitcast, value, to);
        }
        let value = self.reshape(value, to, place);
        if from.scalar() == to.scalar() {
            return value;
        }
        match cast_between(from.scalar(), to.scalar(), self.any_sign()) {
            Some(op) => self.body.before(place).cast(op, value, to),
            None => self.body.poison(to),
        }
    }

    /// The value with the lanes of `shape`.
    pub fn reshape(&mut self, value: Value, shape: Type, place: Inst) -> Value {
        let from = self.body.ty(value);
        match (from.is_vector(), shape.is_vector()) {
            (false, true) => self.body.before(place).splat(value, shape.lanes()),
            (true, false) => {
                let lane = self.body.int(Type::I64, self.dice.below(from.lanes() as usize) as i128);
                self.body.before(place).extract_element(value, lane)
            }
            (true, true) if from.lanes() != shape.lanes() => {
                let mask: Vec<_> = (0..shape.lanes()).map(|lane| Some(lane % from.lanes())).collect();
                let unused = self.body.poison(from);
                self.body.before(place).shuffle(value, unused, &mask)
            }
            _ => value,
        }
    }

    /// Another type of the same kind: an integer of another width, or another float.
    pub fn other_scalar(&mut self, ty: Type) -> Type {
        let Type::Int(width) = ty else {
            let mut others = vec![Type::HALF, Type::FLOAT, Type::DOUBLE];
            if self.repertoire == Repertoire::Full && self.dice.percent(40) {
                others.extend(rare_floats(&self.module.triple));
            }
            others.retain(|&other| other != ty);
            return self.dice.pick(&others);
        };
        let choices = [
            (24, self.dice.pick(&[8, 16, 32, 64])),
            (4, width * 2),
            (4, width / 2),
            (4, self.dice.pick(&[width - 1, width + 1])),
            (3, 1),
            (4, self.dice.between(2, 7) as u32),
            (3, self.dice.between(9, 63) as u32),
            // About the precision of a float.
            (2, self.dice.pick(&[11, 24, 53]) + self.dice.below(5) as u32 - 2),
            (4, self.dice.pick(&[65, 96, 128, 128, 128, 129, 256])),
        ];
        match self.dice.weighted(&choices) {
            chosen if chosen != width && (1..=256).contains(&chosen) => Type::Int(chosen),
            _ if width == 32 => Type::I8,
            _ => Type::I32,
        }
    }

    pub fn any_lanes(&mut self) -> u32 {
        self.dice.weighted(&[(10, 2), (10, 4), (5, 8), (2, 16), (2, 3), (1, 1), (1, 5), (1, 6)])
    }
}
