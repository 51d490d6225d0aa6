//! Floating point in software, for every format.

use std::cmp::Ordering;

use smallvec::smallvec;

use super::names::QUAD_TO_HALF;
use crate::libc::Process;
use crate::machine::import_call::{ImportCall, Results};
use crate::stop::Result;
use crate::value::float::Format;
use crate::value::int::{Int, Sign};
use crate::value::lane::Scalar;
use crate::value::real::{Encoding, Real};
use crate::value::rounding::Rounding;

#[derive(Clone, Copy)]
pub(super) enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    MultiplyAdd,
    SquareRoot,
    /// By a power of two, which is an `int`.
    Scale,
    Round(Rounding),
    /// The operand that compares so with the other, or that is no NaN.
    Pick(Ordering),
}

/// What a comparison returns.
#[derive(Clone, Copy)]
pub(super) enum Relation {
    /// -1, 0 or 1.
    Order {
        unordered: Ordering,
    },
    Truth(fn(Option<Ordering>) -> bool),
}

/// Each `Scalar` is a float.
#[derive(Clone, Copy)]
pub(super) enum FloatOperation {
    Arithmetic(Scalar, Arithmetic),
    Compare(Scalar, Relation),
    FromInt(u32, Sign, Scalar),
    ToInt(Scalar, u32, Sign, Rounding),
    Convert(Scalar, Scalar),
}

fn encoding(float: Scalar) -> Encoding {
    float.encoding().expect("the names give only floats")
}

/// Whether the float travels as an `unsigned short`.
fn is_passed_as_integer(call: &ImportCall, float: Scalar) -> bool {
    let is_old = call.session.platform.llvm_version < call.session.cpu.facts.float_halves_since;
    float == Scalar::Float(Format::Half) && (is_old || call.name.starts_with("__gnu_"))
}

fn argument_bits(call: &mut ImportCall, float: Scalar) -> Result<u128> {
    let scalar = if is_passed_as_integer(call, float) { Scalar::Int(16) } else { float };
    Ok(call.wide_argument(scalar)?.low_u128())
}

fn argument(call: &mut ImportCall, float: Scalar) -> Result<Real> {
    Ok(Real::decode(encoding(float), argument_bits(call, float)?))
}

/// Runtimes and back ends don't agree on where a float of 16 bits comes back, so it is in both kinds of register.
fn result(call: &ImportCall, float: Scalar, bits: u128) -> Results {
    let mut results = Results::new();
    if !is_passed_as_integer(call, float) || call.name == QUAD_TO_HALF {
        let least_width = if call.session.cpu.facts.boxes_floats { 16 } else { 32 };
        results.push((float, Int::new(float.width().max(least_width), bits)));
    }
    if float.width() == 16 {
        results.push((Scalar::Int(32), Int::new(32, bits)));
    }
    results
}

impl Arithmetic {
    fn run(self, call: &mut ImportCall, float: Scalar) -> Result<Real> {
        let first = argument(call, float)?;
        let mut next = || argument(call, float);
        Ok(match self {
            Arithmetic::Add => first.add(&next()?),
            Arithmetic::Subtract => first.add(&next()?.negated()),
            Arithmetic::Multiply => first.multiply(&next()?),
            Arithmetic::Divide => first.divide(&next()?),
            Arithmetic::Remainder => first.remainder(&next()?),
            Arithmetic::MultiplyAdd => first.multiply(&next()?).add(&next()?),
            Arithmetic::SquareRoot => first.square_root(),
            Arithmetic::Scale => first.scaled((call.argument(Scalar::Int(32))?.bits as i32).into()),
            Arithmetic::Round(rounding) => first.rounded(rounding),
            Arithmetic::Pick(wanted) => {
                let second = next()?;
                let by_sign = second.is_negative.cmp(&first.is_negative);
                match first.compare(&second) {
                    Some(order) if order.then(by_sign) == wanted => first,
                    None if second.is_nan() => first,
                    _ => second,
                }
            }
        })
    }
}

impl FloatOperation {
    pub fn run(self, call: &mut ImportCall) -> Result<Results> {
        let (float, value) = match self {
            FloatOperation::Arithmetic(float, arithmetic) => (float, arithmetic.run(call, float)?),
            FloatOperation::FromInt(width, sign, to) => {
                (to, Real::from_int(&call.wide_argument(Scalar::Int(width))?, sign))
            }
            FloatOperation::Convert(from @ Scalar::Float(source), to @ Scalar::Float(target)) => {
                let bits = source.convert(argument_bits(call, from)? as u64, target);
                return Ok(result(call, to, bits.into()));
            }
            FloatOperation::Convert(from, to) => (to, argument(call, from)?),
            FloatOperation::Compare(float, relation) => {
                let order = argument(call, float)?.compare(&argument(call, float)?);
                let answer = match relation {
                    Relation::Order { unordered } => order.unwrap_or(unordered) as i64,
                    Relation::Truth(holds) => holds(order).into(),
                };
                let width = call.pointer_width();
                return Ok(smallvec![(Scalar::Int(width), Int::from_signed(width, answer))]);
            }
            FloatOperation::ToInt(from, width, sign, rounding) => {
                let value = argument(call, from)?;
                let limit =
                    if value.is_negative { Int::min_value(width, sign) } else { Int::max_value(width, sign) };
                return Ok(smallvec![(
                    Scalar::Int(width),
                    value.to_int(width, sign, rounding).unwrap_or(limit)
                )]);
            }
        };
        Ok(result(call, float, value.encode(encoding(float))))
    }
}
