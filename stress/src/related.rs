//! Constants that follow from others and from the formats of numbers. A rewrite's conditions are mostly about such
//! relations: a sum that just overflows, a shift by the width, an integer that a float can't quite hold.

mod floats;
mod integers;

use floats::float_value;
pub(crate) use floats::{edges, float_from};
use irhound_ir::{Constant, Type};

use crate::Dice;

/// The numbers that a case already has.
#[derive(Default)]
pub(crate) struct Known {
    integers: Vec<num_bigint::BigInt>,
    floats: Vec<f64>,
}

impl Known {
    /// Notes a number, or the lanes of a vector.
    pub fn add(&mut self, constant: &Constant) {
        match constant {
            Constant::Int(int) => self.integers.push(integers::signed_value(int)),
            Constant::Float(kind, bits) => self.floats.extend(float_value(*kind, *bits)),
            Constant::Aggregate(ty, lanes) if ty.is_vector() => {
                for lane in lanes.iter().take(4) {
                    self.add(lane);
                }
            }
            _ => {}
        }
    }

    /// Notes the width of an integer type, or the precision of a float type.
    pub fn add_format(&mut self, ty: Type) {
        let precision = ty.float_kind().map(|kind| kind.fraction_bits() + 1);
        self.integers.extend(ty.int_width().or(precision).map(Into::into));
    }

    /// A constant of a scalar type. Other types get zero.
    pub fn relative(&self, ty: Type, dice: &mut Dice) -> Constant {
        match ty {
            Type::Int(width) => integers::related(width, &self.integers, dice).into(),
            Type::Float(kind) => floats::related(kind, self, dice),
            _ => Constant::zero(ty),
        }
    }
}

/// The constant that plays the same part in another scalar type: the width less one, the sign bit, the same value.
pub(crate) fn counterpart(constant: &Constant, ty: Type) -> Constant {
    match (constant, ty) {
        (Constant::Poison(_), _) => Constant::Poison(ty),
        (Constant::Undef(_), _) => Constant::Undef(ty),
        (Constant::Int(int), Type::Int(width)) => integers::counterpart(int, width).into(),
        (Constant::Float(from, bits), Type::Float(to)) => floats::counterpart(*from, *bits, to),
        _ => Constant::zero(ty),
    }
}

#[cfg(test)]
mod tests {
    use arbitrary::Unstructured;
    use irhound_ir::{FloatKind, IntConst};

    use super::*;

    fn drawn(known: &[Constant], ty: Type) -> Vec<Constant> {
        let mut numbers = Known::default();
        for constant in known {
            numbers.add(constant);
        }
        let bytes = crate::entropy(1, 0, 16);
        let mut bytes = Unstructured::new(&bytes);
        let mut dice = Dice::new(&mut bytes);
        (0..5000).map(|_| numbers.relative(ty, &mut dice)).collect()
    }

    #[test]
    fn sums_and_products_just_overflow() {
        let drawn = drawn(&[Constant::int(Type::I32, 1000)], Type::I32);
        for wanted in [i32::MAX - 1000, i32::MAX - 999, i32::MAX / 1000 + 1, 4_294_968] {
            assert!(drawn.contains(&Constant::int(Type::I32, wanted.into())), "{wanted}");
        }
    }

    #[test]
    fn a_wide_constant_can_differ_from_a_known_one_only_in_its_high_bits() {
        let drawn = drawn(&[Constant::int(Type::Int(256), 7)], Type::Int(256));
        assert!(drawn.contains(&IntConst::from_words(256, &[7, 1]).into()));
        assert!(drawn.contains(&IntConst::from_words(256, &[7, 0, 1]).into()));
    }

    #[test]
    fn a_double_can_be_a_tie_between_two_floats() {
        assert!(drawn(&[], Type::DOUBLE).contains(&(1.0 + 2f64.powi(-24)).into()));
    }

    #[test]
    fn a_constant_keeps_its_part_in_another_type() {
        for (narrow, wide) in [(31, 63), (32, 64), (i32::MIN.into(), i64::MIN.into()), (-1, -1), (5, 5)] {
            assert_eq!(
                counterpart(&Constant::int(Type::I32, narrow), Type::I64),
                Constant::int(Type::I64, wide)
            );
        }
        assert_eq!(counterpart(&f32::MAX.into(), Type::HALF), Constant::Float(FloatKind::Half, 0x7bff));
    }
}
