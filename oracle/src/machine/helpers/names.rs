//! What the name of a run-time helper says that it does.

use std::cmp::Ordering;

use super::Operation;
use super::atomics::Atomic;
use super::floats::{Arithmetic, FloatOperation, Relation};
use crate::libc::Overlap;
use crate::value::float::Format;
use crate::value::int::{Int, Sign};
use crate::value::lane::Scalar;
use crate::value::real::Encoding;
use crate::value::rounding::Rounding;

/// ARM's run-time ABI has no name for it, so from LLVM 22 on its result comes back as other functions' floats do.
pub(super) const QUAD_TO_HALF: &str = "__trunctfhf2";

pub(super) const HALF: Scalar = Scalar::Float(Format::Half);
const SINGLE: Scalar = Scalar::Float(Format::Single);
const DOUBLE: Scalar = Scalar::Float(Format::Double);
const QUADRUPLE: Scalar = Scalar::WideFloat(Encoding::QUADRUPLE);

pub(super) fn operation(name: &str, long_double: Scalar) -> Option<Operation> {
    match name {
        "__tls_get_addr" => return Some(Operation::ThreadLocalAddress),
        "__gnu_h2f_ieee" => return Some(Operation::Float(FloatOperation::Convert(HALF, SINGLE))),
        "__gnu_f2h_ieee" => return Some(Operation::Float(FloatOperation::Convert(SINGLE, HALF))),
        _ => {}
    }
    if let Some(name) = name.strip_prefix("__aeabi_") {
        eabi(name).or_else(|| eabi_float(name).map(Operation::Float))
    } else if let Some(atomic) = Atomic::named(name) {
        Some(Operation::Atomic(atomic))
    } else if let Some(name) = name.strip_prefix("__") {
        // A verb, the machine modes that it works on, and how many operands it has.
        let (verb, mode) = split_mode(name.trim_end_matches(['2', '3', '4']))?;
        libgcc(verb, mode).or_else(|| libgcc_float(verb, mode).map(Operation::Float))
    } else {
        wide_math(name, long_double).map(Operation::Float)
    }
}

fn eabi_int(letters: &str) -> Option<(u32, Sign)> {
    match letters {
        "i" => Some((32, Sign::Signed)),
        "ui" => Some((32, Sign::Unsigned)),
        "l" => Some((64, Sign::Signed)),
        "ul" => Some((64, Sign::Unsigned)),
        _ => None,
    }
}

fn eabi(name: &str) -> Option<Operation> {
    use {Operation::*, Sign::*};
    Some(match name.trim_end_matches(['4', '8']) {
        "idiv" => Quotient(32, Signed),
        "uidiv" => Quotient(32, Unsigned),
        "lmul" => Product(64),
        "llsl" => ShiftLeft(64),
        "llsr" => ShiftRight(64, Unsigned),
        "lasr" => ShiftRight(64, Signed),
        "memcpy" => Copy(Overlap::Forbidden),
        "memmove" => Copy(Overlap::Allowed),
        "memset" => Set,
        "memclr" => Clear,
        "read_tp" => ThreadPointer,
        _ => {
            let (width, sign) = eabi_int(name.strip_suffix("divmod")?)?;
            QuotientAndRemainder(width, sign)
        }
    })
}

fn eabi_float(name: &str) -> Option<FloatOperation> {
    let float = |letter| match letter {
        "h" => Some(HALF),
        "f" => Some(SINGLE),
        "d" => Some(DOUBLE),
        _ => None,
    };
    if let Some((from, to)) = name.split_once('2') {
        return match (float(from), float(to), eabi_int(from), to.strip_suffix('z').and_then(eabi_int)) {
            (Some(from), Some(to), ..) => Some(FloatOperation::Convert(from, to)),
            (Some(from), _, _, Some((width, sign))) => {
                Some(FloatOperation::ToInt(from, width, sign, Rounding::TowardZero))
            }
            (_, Some(to), Some((width, sign)), _) => Some(FloatOperation::FromInt(width, sign, to)),
            _ => None,
        };
    }
    let (letter, verb) = name.split_at_checked(1)?;
    let holds: fn(Option<Ordering>) -> bool = match verb {
        "cmpeq" => |order| order.is_some_and(Ordering::is_eq),
        "cmplt" => |order| order.is_some_and(Ordering::is_lt),
        "cmple" => |order| order.is_some_and(Ordering::is_le),
        "cmpge" => |order| order.is_some_and(Ordering::is_ge),
        "cmpgt" => |order| order.is_some_and(Ordering::is_gt),
        "cmpun" => |order| order.is_none(),
        _ => return Some(FloatOperation::Arithmetic(float(letter)?, basic_arithmetic(verb)?)),
    };
    Some(FloatOperation::Compare(float(letter)?, Relation::Truth(holds)))
}

fn basic_arithmetic(verb: &str) -> Option<Arithmetic> {
    match verb {
        "add" => Some(Arithmetic::Add),
        "sub" => Some(Arithmetic::Subtract),
        "mul" => Some(Arithmetic::Multiply),
        "div" => Some(Arithmetic::Divide),
        _ => None,
    }
}

fn split_mode(name: &str) -> Option<(&str, &str)> {
    name.split_at_checked(name.len().checked_sub(2)?)
}

fn int_mode(mode: &str) -> Option<u32> {
    match mode {
        "si" => Some(32),
        "di" => Some(64),
        "ti" => Some(128),
        _ => None,
    }
}

fn float_mode(mode: &str) -> Option<Scalar> {
    match mode {
        "hf" => Some(HALF),
        "bf" => Some(Scalar::Float(Format::Brain)),
        "sf" => Some(SINGLE),
        "df" => Some(DOUBLE),
        "xf" => Some(Scalar::WideFloat(Encoding::X87)),
        "tf" => Some(QUADRUPLE),
        _ => None,
    }
}

fn libgcc(verb: &str, mode: &str) -> Option<Operation> {
    use {Operation::*, Sign::*};
    let width = int_mode(mode)?;
    Some(match verb {
        "div" => Quotient(width, Signed),
        "udiv" => Quotient(width, Unsigned),
        "mod" => Remainder(width, Signed),
        "umod" => Remainder(width, Unsigned),
        "mul" => Product(width),
        "mulo" => CheckedProduct(width),
        "ashl" => ShiftLeft(width),
        "lshr" => ShiftRight(width, Unsigned),
        "ashr" => ShiftRight(width, Signed),
        "clz" => Count(width, Int::leading_zeros),
        "ctz" => Count(width, Int::trailing_zeros),
        "popcount" => Count(width, Int::count_ones),
        _ => return None,
    })
}

fn libgcc_float(verb: &str, last: &str) -> Option<FloatOperation> {
    use {FloatOperation::*, Sign::*};
    if let Some(arithmetic) = basic_arithmetic(verb) {
        return Some(Arithmetic(float_mode(last)?, arithmetic));
    }
    Some(match verb {
        "eq" | "ne" | "lt" | "le" => {
            Compare(float_mode(last)?, Relation::Order { unordered: Ordering::Greater })
        }
        "gt" | "ge" => Compare(float_mode(last)?, Relation::Order { unordered: Ordering::Less }),
        "unord" => Compare(float_mode(last)?, Relation::Truth(|order| order.is_none())),
        _ => match split_mode(verb)? {
            ("float", first) => FromInt(int_mode(first)?, Signed, float_mode(last)?),
            ("floatun", first) => FromInt(int_mode(first)?, Unsigned, float_mode(last)?),
            ("fix", first) => ToInt(float_mode(first)?, int_mode(last)?, Signed, Rounding::TowardZero),
            ("fixuns", first) => ToInt(float_mode(first)?, int_mode(last)?, Unsigned, Rounding::TowardZero),
            ("extend" | "trunc", first) => Convert(float_mode(first)?, float_mode(last)?),
            _ => return None,
        },
    })
}

/// The functions of libm for `long double` and `_Float128` whose results are exact.
fn wide_math(name: &str, long_double: Scalar) -> Option<FloatOperation> {
    let (verb, float) = match name.strip_suffix("f128") {
        Some(verb) => (verb, QUADRUPLE),
        None => (name.strip_suffix('l')?, long_double),
    };
    let arithmetic = match verb {
        "fmod" => Arithmetic::Remainder,
        "sqrt" => Arithmetic::SquareRoot,
        "fma" => Arithmetic::MultiplyAdd,
        "ldexp" => Arithmetic::Scale,
        "fmin" | "fminimum_num" => Arithmetic::Pick(Ordering::Less),
        "fmax" | "fmaximum_num" => Arithmetic::Pick(Ordering::Greater),
        "floor" => Arithmetic::Round(Rounding::Down),
        "ceil" => Arithmetic::Round(Rounding::Up),
        "trunc" => Arithmetic::Round(Rounding::TowardZero),
        "round" => Arithmetic::Round(Rounding::HalfAway),
        "rint" | "nearbyint" | "roundeven" => Arithmetic::Round(Rounding::HalfEven),
        "llround" => return Some(FloatOperation::ToInt(float, 64, Sign::Signed, Rounding::HalfAway)),
        "llrint" => return Some(FloatOperation::ToInt(float, 64, Sign::Signed, Rounding::HalfEven)),
        _ => return None,
    };
    Some(FloatOperation::Arithmetic(float, arithmetic))
}
