//! Choosing types.

use irhound_ir::Type;

use super::{Discipline, Generator};
use crate::features::Feature::*;
use crate::repertoire::{is_known_float, rare_floats};

/// Whether the generators can compute with values of this type: numbers, and vectors and aggregates of them.
pub(super) fn is_data(ty: Type) -> bool {
    match ty {
        Type::Int(width) => width <= 2048,
        Type::Float(_) => is_known_float(ty),
        Type::Vector(vector) => !vector.scalable && vector.lanes <= 64 && is_data(vector.element()),
        Type::Array(array) => (1..=128).contains(&array.len) && is_data(array.element),
        Type::Struct(shape) => !shape.fields.is_empty() && shape.fields.iter().all(|&field| is_data(field)),
        _ => false,
    }
}

impl Generator<'_, '_> {
    pub(super) fn choose_palette(&mut self) {
        self.dice.next_record();
        let count = if self.discipline == Discipline::Loose {
            self.dice.between(1, 2)
        } else {
            self.dice.between(2, 4)
        };
        let mut scalars: Vec<_> = (0..count).map(|_| self.fresh_int()).collect();
        if self.has(Floats) {
            scalars.push(self.fresh_float());
        }
        if self.has(ManyTypes) {
            scalars.push(self.fresh_int());
            if self.has(Floats) {
                scalars.push(self.dice.pick(&[Type::HALF, Type::FLOAT, Type::DOUBLE]));
            }
        }
        if self.has(Vectors) {
            let lanes = self.fresh_lanes();
            self.palette = scalars.iter().map(|&scalar| Type::vector(scalar, lanes)).collect();
            self.palette.extend_from_within(..);
        }
        self.palette.extend(scalars);
    }

    pub(super) fn fresh_int(&mut self) -> Type {
        let odd = self.dice.pick(&[1, 2, 3, 4, 5, 7, 9, 12, 13, 17, 24, 25, 31, 33, 37, 48, 50, 63]);
        let wide = self.dice.weighted(&[(16, 128), (2, 65), (2, 96), (1, 127), (1, 129), (1, 256)]);
        let widths = [
            (30, 32),
            (22, 8),
            (14, 16),
            (20, 64),
            (4, 1),
            (self.if_on(OddWidths, 90), odd),
            (self.if_on(WideIntegers, 50), wide),
        ];
        Type::Int(self.dice.weighted(&widths))
    }

    pub(super) fn fresh_float(&mut self) -> Type {
        // Some have padding or invalid encodings, which a defined case would have to keep clear of.
        if self.has(RareFloats) && !self.must_be_defined() && self.dice.percent(70) {
            return self.dice.pick(rare_floats(&self.module.triple));
        }
        self.dice.weighted(&[(5, Type::FLOAT), (4, Type::DOUBLE), (self.if_on(Halves, 9), Type::HALF)])
    }

    pub(super) fn fresh_lanes(&mut self) -> u32 {
        let odd = self.dice.pick(&[1, 3, 3, 5, 6, 7]);
        self.dice.weighted(&[(10, 4), (10, 2), (4, 8), (1, 16), (self.if_on(OddVectors, 20), odd)])
    }

    /// An integer, float or vector type of this case.
    pub fn any_type(&mut self) -> Type {
        self.dice.pick(&self.palette)
    }

    /// The type of a value in scope, or else of the palette, that passes `test`.
    pub(super) fn type_where(&mut self, test: impl Fn(Type) -> bool) -> Option<Type> {
        self.apart(|g| {
            let in_scope = g.existing(&test).map(|value| g.ty(value)).filter(|_| g.dice.percent(85));
            in_scope.or_else(|| {
                let fitting: Vec<_> = g.palette.iter().copied().filter(|&ty| test(ty)).collect();
                g.dice.pick_any(&fitting)
            })
        })
    }

    /// An integer type or a vector of one. Conditions are common, so `i1` is held back.
    pub(super) fn int_type(&mut self) -> Type {
        let least = if self.dice.percent(15) { 1 } else { 2 };
        self.type_where(|ty| ty.int_width() >= Some(least))
            .unwrap_or_else(|| self.palette[0].with_scalar(Type::I1))
    }

    /// A scalar integer type of at least 8 bits and at most 64.
    pub(super) fn word_type(&mut self) -> Type {
        self.type_where(|ty| matches!(ty, Type::Int(8..=64))).unwrap_or(Type::I32)
    }

    /// A type for an index or a length below 128: `usual`, or any other that has room for it.
    pub(super) fn any_index_type(&mut self, usual: Type) -> Type {
        if !self.sometimes(ManyTypes, 40) {
            return usual;
        }
        Type::Int(self.dice.pick(&[8, 8, 16, 16, 32, 32, 64, 128, 9, 24, 33, 65]))
    }

    /// A scalar that arrays are usually made of.
    pub(super) fn element_type(&mut self) -> Type {
        self.type_where(|ty| ty.is_float() || matches!(ty, Type::Int(8 | 16 | 32 | 64))).unwrap_or(Type::I32)
    }

    /// A type of the same shape whose integers are wider.
    pub(super) fn wider(&mut self, ty: Type) -> Type {
        let width = ty.int_width().unwrap_or(8);
        let doubled = (2 * width).next_power_of_two().max(8);
        let odd = width + self.dice.between(1, width as usize) as u32;
        let choices =
            [(6, doubled), (2, doubled.max(32)), (2, doubled.max(64)), (1 + self.if_on(OddWidths, 6), odd)];
        let chosen = self.dice.weighted(&choices);
        ty.with_scalar(Type::Int(if width > 128 { width + 1 } else { chosen }))
    }

    /// A type of the same shape whose integers are narrower, unless they have one bit.
    pub(super) fn narrower(&mut self, ty: Type) -> Type {
        let width = ty.int_width().unwrap_or(8);
        let odd = self.dice.between(1, width as usize - 1) as u32;
        let choices =
            [(6, width.div_ceil(2)), (3, 8.min(width.div_ceil(2))), (1, 1), (self.if_on(OddWidths, 6), odd)];
        ty.with_scalar(Type::Int(self.dice.weighted(&choices)))
    }

    /// A small structure or array. Its members come from a short list, because compound types are
    /// kept for as long as the process lives.
    pub(super) fn aggregate_type(&mut self) -> Type {
        if self.dice.percent(self.if_on(ManyTypes, 40) + 15) {
            return self.nested_type();
        }
        let floats = [Type::FLOAT, Type::DOUBLE].into_iter().filter(|_| self.has(Floats));
        let members: Vec<_> = [Type::I8, Type::I16, Type::I32, Type::I64].into_iter().chain(floats).collect();
        let array = Type::array(self.dice.pick(&members), self.dice.between(1, 4) as u64);
        let mut fields: Vec<_> = (0..self.dice.between(1, 3)).map(|_| self.dice.pick(&members)).collect();
        match self.dice.below(4) {
            0 => return array,
            1 => fields.push(array),
            _ => fields.push(self.dice.pick(&members)),
        }
        Type::structure(fields)
    }

    /// One of a few thousand aggregates within aggregates.
    fn nested_type(&mut self) -> Type {
        let last = if self.has(Floats) { Type::FLOAT } else { Type::I16 };
        let [first, second, outer] =
            [(); 3].map(|()| self.dice.pick(&[Type::I8, Type::I32, Type::I64, last]));
        let inner = match self.dice.below(4) {
            0 => Type::structure([first]),
            1 => Type::array(first, 2),
            _ => Type::structure([first, second]),
        };
        match self.dice.below(6) {
            0 => Type::array(inner, 2),
            1 => Type::structure([inner, outer]),
            2 => Type::structure([inner, inner]),
            3 => Type::structure([outer, Type::array(inner, 2)]),
            4 => Type::structure([Type::structure([outer, inner]), second]),
            _ => Type::structure([outer, inner]),
        }
    }
}
