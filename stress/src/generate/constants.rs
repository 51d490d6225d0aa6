//! Choosing constants: boundaries, and relatives of those already used.

use irhound_ir::{Constant, FloatKind, Type, Value};

use super::Generator;
use crate::features::Feature::*;
use crate::related::{Known, edges, float_from};

/// The low `bits` bits set.
pub(super) fn low_mask(bits: u32) -> i128 {
    u128::MAX.checked_shr(128u32.saturating_sub(bits)).unwrap_or(0) as i128
}

pub(super) fn bit(index: u32) -> i128 {
    1 << index.min(127)
}

impl Generator<'_, '_> {
    pub(super) fn constant(&mut self, ty: Type) -> Value {
        let constant = self.apart(|g| g.any_constant(ty));
        self.frame.body.constant(constant)
    }

    /// This integer, in every lane of a vector but perhaps one that is poison.
    pub(super) fn literal(&mut self, ty: Type, value: i128) -> Value {
        self.literals.push(value);
        let constant = self.apart(|g| g.with_hole(Constant::int(ty, value)));
        self.frame.body.constant(constant)
    }

    fn hole(&mut self, ty: Type) -> Option<Constant> {
        if self.must_be_defined() {
            return None;
        }
        let chance = if ty.is_vector() { 25 } else { 3 };
        let undef = self.sometimes(Undef, 2 * chance).then_some(Constant::Undef(ty.scalar()));
        undef.or_else(|| self.sometimes(PoisonConstants, chance).then_some(Constant::Poison(ty.scalar())))
    }

    fn with_hole(&mut self, constant: Constant) -> Constant {
        let ty = constant.ty();
        let Some(hole) = (ty.lanes() > 1 && !ty.is_scalable()).then(|| self.hole(ty)).flatten() else {
            return constant;
        };
        let mut lanes: Vec<_> = (0..ty.member_count()).filter_map(|lane| constant.member(lane)).collect();
        lanes[self.dice.below(ty.lanes() as usize)] = hole;
        Constant::aggregate(ty, lanes)
    }

    fn any_constant(&mut self, ty: Type) -> Constant {
        let constant = self.defined_constant(ty);
        if ty.is_vector() { self.with_hole(constant) } else { self.hole(ty).unwrap_or(constant) }
    }

    /// A constant without poison or undef.
    pub fn defined_constant(&mut self, ty: Type) -> Constant {
        match ty {
            Type::Int(_) if self.dice.percent(25) => self.related_constant(ty),
            Type::Float(_) if !self.must_be_defined() && self.dice.percent(25) => self.related_constant(ty),
            Type::Int(width) => Constant::int(ty, self.integer(width)),
            Type::Float(kind) => self.float(kind),
            Type::Vector(_) if ty.is_scalable() || self.dice.percent(55) => {
                Constant::splat(ty, self.defined_constant(ty.scalar()))
            }
            Type::Vector(_) | Type::Array(_) | Type::Struct(_) => {
                let members = (0..ty.member_count()).filter_map(|index| ty.member(index));
                Constant::aggregate(ty, members.map(|member| self.defined_constant(member)).collect())
            }
            _ => Constant::zero(ty),
        }
    }

    /// It follows from the latest integers, or from a format.
    fn related_constant(&mut self, ty: Type) -> Constant {
        let mut known = Known::default();
        for &literal in self.literals.iter().rev().take(4) {
            known.add(&Constant::int(Type::Int(128), literal));
        }
        let constant = known.relative(ty, &mut self.dice);
        self.literals.extend(constant.as_int().and_then(|int| int.to_i128()));
        constant
    }

    pub(super) fn integer(&mut self, width: u32) -> i128 {
        let position = self.shift_amount(width);
        let near = self.dice.pick(&[0, 0, 0, -1, 1]);
        let value = match self.dice.below(20) {
            0..=2 => self.dice.pick(&[0, 1, -1]),
            3..=5 => self.dice.below(20) as i128 - 3,
            6 | 7 => bit(width - 1).wrapping_add(self.dice.pick(&[0, 0, -1, -1, 1, -2])),
            8 | 9 => bit(position).wrapping_add(near),
            10 => low_mask(position),
            11 => !low_mask(position),
            12 => low_mask(self.shift_amount(width)).wrapping_shl(position),
            13 => self.dice.below(512) as i128 - 256,
            14 => {
                let magnitude = self.dice.between(1, 9) as i128 * 10i128.pow(self.dice.between(1, 9) as u32);
                magnitude * self.dice.pick(&[1, -1])
            }
            15 => i128::from(self.dice.bits()) << 64 | i128::from(self.dice.bits()),
            _ => self.relative(width).wrapping_add(near),
        };
        let unused = 128u32.saturating_sub(width);
        let value = value << unused >> unused;
        self.literals.push(value);
        value
    }

    fn relative(&mut self, width: u32) -> i128 {
        let recent = &self.literals[self.literals.len().saturating_sub(4)..];
        let Some(known) = self.dice.pick_any(recent) else { return 2 };
        let small = (known as u32) % width;
        let choices = [
            known,
            known,
            known.wrapping_neg(),
            !known,
            known.wrapping_mul(2),
            known >> 1,
            bit(small),
            low_mask(small),
        ];
        self.dice.pick(&choices)
    }

    /// A number below `width`.
    pub(super) fn shift_amount(&mut self, width: u32) -> u32 {
        let last = self.literals.last().map_or(1, |&known| known as u32 % width);
        let random = self.dice.below(width as usize) as u32;
        let choices = [
            (8, random),
            (3, 1),
            (3, width - 1),
            (2, width / 2),
            (2, random / 8 * 8),
            (2, last),
            (2, width - last),
        ];
        self.dice.weighted(&choices) % width
    }

    fn float(&mut self, kind: FloatKind) -> Constant {
        let fraction = kind.fraction_bits();
        let [infinity, nan, largest, least_normal, least] = edges(kind);
        let sign = u128::from(self.dice.percent(35)) << (kind.bits() - 1);
        let special = [infinity, infinity, nan, largest, least, least_normal];
        let magnitude = match self.dice.below(16) {
            0..=2 => 0.0,
            3..=5 => self.dice.pick(&[1.0, 1.0, 2.0, 0.5]),
            6..=8 => self.dice.below(40) as f64 / self.dice.pick(&[1.0, 1.0, 2.0, 10.0]),
            9 | 10 => {
                let exponent = self.dice.pick(&[7, 8, 15, 16, 31, 32, 63, 64, fraction, fraction + 1]);
                2f64.powi(exponent as i32) + self.dice.pick(&[0.0, 0.0, -1.0, 1.0, -0.5, -16.0])
            }
            11 => 10f64.powi(self.dice.between(0, 45) as i32 - 10) * self.dice.between(1, 9) as f64,
            12 => self.integer(32).unsigned_abs() as f64,
            _ if self.must_be_defined() && self.dice.percent(80) => self.dice.below(4096) as f64 / 16.0,
            _ => return Constant::Float(kind, self.dice.pick(&special) | sign),
        };
        float_from(kind, if sign == 0 { magnitude } else { -magnitude })
    }
}
