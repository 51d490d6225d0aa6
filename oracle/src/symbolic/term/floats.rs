//! The operations of IEEE 754 that round, on the bits of floats. Every NaN that they give is the preferred one.

use super::{Node, Term};
use crate::value::float::Format;
use crate::value::int::{Int, Sign};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Rounding {
    Down,
    Up,
    TowardZero,
    TiesToEven,
    TiesAway,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum FloatPrimitive {
    Add,
    Mul,
    Div,
    FusedMultiplyAdd,
    SquareRoot,
    Integral(Rounding),
    Convert(Format),
    /// The format is that of the result.
    FromInt(Sign),
    /// Toward zero. If that doesn't fit, the result means nothing.
    ToInt(Sign),
}

impl FloatPrimitive {
    /// The result, of `width` bits, on operands of up to 64 bits, of which the first has `operand_width`.
    pub fn evaluate(self, format: Format, operand_width: u32, width: u32, [a, b, c]: [u64; 3]) -> u64 {
        let value = |bits| format.value(bits);
        let (format, bits) = match self {
            Self::Add => (format, format.round(value(a) + value(b))),
            Self::Mul => (format, format.round(value(a) * value(b))),
            Self::Div => (format, format.round(value(a) / value(b))),
            Self::FusedMultiplyAdd => (format, format.fused_multiply_add(a, b, c)),
            Self::SquareRoot => (format, format.round(value(a).sqrt())),
            Self::Integral(rounding) => {
                let round = match rounding {
                    Rounding::Down => f64::floor,
                    Rounding::Up => f64::ceil,
                    Rounding::TowardZero => f64::trunc,
                    Rounding::TiesToEven => f64::round_ties_even,
                    Rounding::TiesAway => f64::round,
                };
                (format, format.round(round(value(a))))
            }
            Self::Convert(to) => (to, format.convert(a, to)),
            Self::FromInt(sign) => return format.round_int(&Int::new(operand_width, a), sign),
            Self::ToInt(sign) => return format.truncate_to_int(a, width, sign).map_or(0, |int| int.word(0)),
        };
        if format.is_nan(bits) { format.quiet_nan() } else { bits }
    }

    /// The term for one to three operands.
    pub(in crate::symbolic) fn of<'t>(self, format: Format, width: u32, operands: &[Term<'t>]) -> Term<'t> {
        let mut all: [Term; 3] = std::array::from_fn(|index| operands[index.min(operands.len() - 1)]);
        let terms = all[0].terms;
        if let ([Some(a), Some(b), Some(c)], ..=64) = (all.map(Term::as_number), width) {
            return terms.number(width, self.evaluate(format, all[0].entry().width, width, [a, b, c]));
        }
        if matches!(self, Self::Add | Self::Mul) && all[0].id > all[1].id {
            all = [all[1], all[0], all[0]];
        } else if matches!(self, Self::Add | Self::Mul) {
            all[2] = all[1];
        }
        terms.intern(Node::Float(self, format, all.map(|term| term.id)), width)
    }
}
