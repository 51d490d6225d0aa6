//! Integers and floats.

use irhound_ir::{AttrSet, Constant, FloatKind, FpClass, IntConst, Type};

use super::Draw;
use super::survey::Survey;
use crate::dice::Dice;

/// Where the numbers of one input mostly come from. Arguments that are alike pass more guards
/// together than independent ones do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    /// Small, positive and all different, with roomy objects: the input least likely to be skipped.
    Ordinary,
    Small,
    Boundary,
    /// Derived from the program's constants.
    Derived,
    /// Random bits, of random significant length.
    Random,
    /// Each number has a style of its own.
    Mixed,
}

impl Style {
    const PURE: [Style; 4] = [Style::Small, Style::Boundary, Style::Derived, Style::Random];

    pub fn choose(dice: &mut Dice, index: u64, survey: &Survey) -> Style {
        let small = if survey.has_long_runs {
            400
        } else if survey.has_cycles {
            16
        } else {
            2
        };
        match index {
            0 => Style::Ordinary,
            1..=4 => Style::PURE[index as usize - 1],
            _ => dice.weighted(&[
                (small, Style::Small),
                (3, Style::Boundary),
                (3, Style::Derived),
                (2, Style::Random),
                (6, Style::Mixed),
            ]),
        }
    }
}

/// The bits of a float near `value`, rounded toward zero.
fn float_bits(kind: FloatKind, value: f64) -> u128 {
    let single = (value as f32).to_bits();
    match kind {
        FloatKind::Double => value.to_bits().into(),
        FloatKind::Float => single.into(),
        FloatKind::Half => {
            let magnitude = (single & 0x7fff_ffff).saturating_sub(112 << 23) >> 13;
            (single >> 16 & 0x8000 | if value.is_nan() { 0x7e00 } else { magnitude.min(0x7c00) }).into()
        }
        FloatKind::BFloat => (single >> 16).into(),
        FloatKind::Fp128 => {
            let bits = u128::from(value.to_bits());
            let exponent = match bits >> 52 & 0x7ff {
                0 => return bits >> 63 << 127,
                0x7ff => 0x7fff,
                biased => biased + 0x3fff - 0x3ff,
            };
            bits >> 63 << 127 | exponent << 112 | (bits & ((1 << 52) - 1)) << 60
        }
        _ => 0,
    }
}

/// The `x86_fp80` that an `fp128` is cut to.
pub(crate) fn extended_from_quadruple(bits: u128) -> u128 {
    let is_normal = bits >> 112 & 0x7fff != 0;
    bits >> 112 << 64 | u128::from(is_normal) << 63 | bits >> 49 & ((1 << 63) - 1)
}

fn float_class(kind: FloatKind, bits: u128) -> FpClass {
    let sign = 1 << (kind.bits() - 1);
    let least_normal = 1 << kind.fraction_bits();
    let magnitude = bits & (sign - 1);
    let infinity = sign - least_normal;
    let rank = [1, least_normal, infinity].iter().filter(|&&bound| magnitude >= bound).count();
    FpClass::from_bits_truncate(match magnitude {
        _ if magnitude > infinity => 1 << u16::from(bits & least_normal >> 1 != 0),
        _ if bits & sign == 0 => 64 << rank,
        _ => 32 >> rank,
    })
}

impl Draw<'_, '_, '_> {
    /// An integer or a float that keeps the promises in `attrs`, if one is easy to find.
    pub(super) fn number(&mut self, ty: Type, attrs: &AttrSet) -> Constant {
        let number = match ty {
            Type::Float(FloatKind::X86Fp80) => match self.number(Type::Float(FloatKind::Fp128), attrs) {
                Constant::Float(_, bits) => {
                    Constant::Float(FloatKind::X86Fp80, extended_from_quadruple(bits))
                }
                other => other,
            },
            Type::Float(kind) => {
                let mut tries = std::iter::repeat_with(|| self.float(kind)).take(16);
                Constant::Float(
                    kind,
                    tries.find(|&bits| !attrs.no_fp_class().intersects(float_class(kind, bits))).unwrap_or(0),
                )
            }
            _ => {
                let int = self.integer(ty.int_width().unwrap_or(1));
                Constant::Int(match attrs.range() {
                    Some((low, high)) => self.confine(int, low, high),
                    None => int,
                })
            }
        };
        self.numbers.push(number.clone());
        number
    }

    fn confine(&mut self, int: IntConst, low: &IntConst, high: &IntConst) -> IntConst {
        let width = int.width();
        let distance =
            |to: &IntConst| IntConst::new(width, to.low_bits().wrapping_sub(low.low_bits())).low_bits();
        let span = distance(high);
        if width > 128 || span == 0 || distance(&int) < span {
            return int;
        }
        IntConst::new(
            width,
            low.low_bits().wrapping_add(self.dice.pick(&[0, span - 1, distance(&int) % span])),
        )
    }

    fn next_style(&mut self) -> Style {
        match self.style {
            Style::Mixed => self.dice.pick(&Style::PURE),
            style => style,
        }
    }

    /// An earlier number of this input, now and then.
    fn relative(&mut self) -> Option<Constant> {
        let is_related = self.style != Style::Ordinary && self.dice.percent(22);
        self.dice.pick_any(&self.numbers).filter(|_| is_related)
    }

    fn nudge(&mut self) -> i128 {
        self.dice.pick(&[0, 0, 0, 1, -1])
    }

    fn integer(&mut self, width: u32) -> IntConst {
        if let Some(other) = self.relative().and_then(|other| other.as_int()?.to_i128()) {
            let constant = self.dice.pick_any(&self.survey.integers).unwrap_or(1);
            let related = [
                other,
                other,
                other.wrapping_add(1),
                other.wrapping_sub(1),
                other.wrapping_neg(),
                !other,
                other.wrapping_add(constant),
                other ^ constant,
            ];
            return IntConst::signed(width, self.dice.pick(&related));
        }
        let top = width.min(128) - 1;
        let value = match self.next_style() {
            Style::Ordinary => 3 + 2 * self.numbers.len() as i128,
            Style::Small => match self.dice.below(4) {
                0 => self.dice.below(3) as i128,
                1 => self.dice.below(80) as i128 - 16,
                _ => self.dice.below(12) as i128 - 2,
            },
            Style::Boundary | Style::Derived
                if self.survey.rounds_integers && top > 12 && self.dice.percent(40) =>
            {
                self.near_rounding_tie(top)
            }
            Style::Derived if !self.survey.integers.is_empty() => self.derived(top),
            Style::Random if self.dice.percent(50) => {
                let words: Vec<u64> = (0..width.div_ceil(64)).map(|_| self.dice.bits()).collect();
                return IntConst::from_words(width, &words);
            }
            Style::Random => {
                (i128::from(self.dice.bits()) << 64 | i128::from(self.dice.bits()))
                    >> (127 - self.dice.below(top as usize + 1))
            }
            _ if width > 128 && self.dice.percent(30) => {
                let filler = self.dice.pick(&[0, u64::MAX]);
                let mut words = vec![filler; width.div_ceil(64) as usize];
                words[(width as usize - 1) / 64] ^= 1 << ((width - 1) % 64);
                return IntConst::from_words(width, &words);
            }
            _ => {
                let least = -1i128 << top;
                let power = 1i128 << self.dice.below(top as usize + 1);
                let nearby = self
                    .dice
                    .pick(&[power, power.wrapping_neg(), least, width.into()])
                    .wrapping_add(self.nudge());
                self.dice.pick(&[0, 0, 1, -1, least, !least, nearby, nearby, nearby])
            }
        };
        IntConst::signed(width, value)
    }

    /// An integer that lies about halfway between two floats, which is where rounding twice goes wrong.
    fn near_rounding_tie(&mut self, top: u32) -> i128 {
        let precisions: Vec<u32> = [11, 24, 53].into_iter().filter(|&precision| precision < top).collect();
        let precision = self.dice.pick(&precisions);
        let highest = self.dice.between(precision as usize, top as usize - 1) as u32;
        let last_digits = self.dice.pick(&[1, 3]) << (highest - precision);
        ((1i128 << highest | last_digits) + self.dice.pick(&[0, 1, -1])) * self.dice.pick(&[1, 1, -1])
    }

    /// A value at which some comparison flips or some operation starts to overflow, if the argument
    /// reaches it through no more than one operation with a constant.
    fn derived(&mut self, top: u32) -> i128 {
        let constant = self.dice.pick(&self.survey.integers);
        let least = -1i128 << top;
        let goal = match self.dice.pick_any(&self.survey.thresholds) {
            Some(threshold) if self.dice.percent(65) => threshold,
            _ => self.dice.pick(&[constant, constant, least, !least, least.wrapping_mul(-2)]),
        };
        let shift = constant.rem_euclid(i128::from(top) + 1) as u32;
        let inverses = [
            (8, goal),
            (4, constant),
            (3, goal.wrapping_sub(constant)),
            (1, goal.wrapping_add(constant)),
            (1, goal ^ constant),
            (1, goal.checked_div(constant).unwrap_or(goal)),
            (1, goal.wrapping_mul(constant)),
            (2, constant.wrapping_neg()),
            (1, !constant),
            (1, goal << shift),
            (1, goal >> shift),
            (1, 1 << shift),
        ];
        self.dice.weighted(&inverses).wrapping_add(self.nudge())
    }

    fn float(&mut self, kind: FloatKind) -> u128 {
        let (sign, least_normal) = (1u128 << (kind.bits() - 1), 1u128 << kind.fraction_bits());
        let infinity = sign - least_normal;
        let all = u128::MAX >> (128 - kind.bits());
        let random_sign = self.dice.pick(&[0, sign]);
        if let Some(Constant::Float(_, other)) =
            self.relative().filter(|other| other.ty() == Type::Float(kind))
        {
            return other ^ random_sign;
        }
        let near =
            |draw: &mut Self, value: f64| float_bits(kind, value).wrapping_add_signed(draw.nudge()) & all;
        match self.next_style() {
            Style::Ordinary => float_bits(kind, 1.5 + self.numbers.len() as f64),
            Style::Small => {
                float_bits(kind, self.dice.below(17) as f64 / self.dice.pick(&[1.0, 2.0, 10.0])) | random_sign
            }
            Style::Derived if !self.survey.floats.is_empty() && self.dice.percent(70) => {
                let value = self.dice.pick(&self.survey.floats);
                near(self, value) ^ self.dice.pick(&[0, 0, sign])
            }
            // Conversions to integers change their mind around powers of two.
            Style::Derived => {
                let power = 2f64.powi(self.dice.pick(&[0, 7, 8, 11, 15, 16, 24, 31, 32, 53, 63, 64]));
                let value = self
                    .dice
                    .pick_any(&self.survey.integers)
                    .filter(|_| self.dice.percent(40))
                    .map_or(power, |int| int as f64);
                near(self, value) ^ random_sign
            }
            Style::Random if self.dice.percent(50) => (u128::from(self.dice.bits()) * ((1 << 64) + 1)) & all,
            Style::Random => {
                float_bits(kind, self.dice.bits() as f64 / 2f64.powi(self.dice.between(24, 70) as i32))
                    | random_sign
            }
            _ => {
                let nan = infinity | least_normal >> 1;
                let one = float_bits(kind, 1.0);
                let special = [
                    0,
                    0,
                    0,
                    one,
                    infinity,
                    infinity,
                    nan,
                    nan,
                    nan | 1,
                    infinity | 1,
                    1,
                    least_normal,
                    least_normal - 1,
                    infinity - 1,
                ];
                self.dice.pick(&special) | random_sign
            }
        }
    }
}
