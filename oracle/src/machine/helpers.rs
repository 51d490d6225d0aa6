//! The routines of compiler-rt, libatomic and the ARM run-time ABI that back ends call for what the hardware lacks.

mod atomics;
mod floats;
mod names;

use smallvec::smallvec;

use self::atomics::Atomic;
use self::floats::FloatOperation;
use self::names::{HALF, QUAD_TO_HALF};
use super::abi::{Clobbers, FloatConvention, abi_breach};
use super::import_call::{ImportCall, Results};
use crate::libc::{Overlap, Process};
use crate::stop::{Result, UbKind, undefined};
use crate::value::int::{Int, Sign};
use crate::value::lane::{Cell, Lane, Scalar};

#[derive(Clone, Copy)]
enum Operation {
    Quotient(u32, Sign),
    Remainder(u32, Sign),
    QuotientAndRemainder(u32, Sign),
    Product(u32),
    /// Signed, with the overflow stored through a third argument.
    CheckedProduct(u32),
    ShiftLeft(u32),
    ShiftRight(u32, Sign),
    Count(u32, fn(&Int) -> u32),
    Float(FloatOperation),
    Atomic(Atomic),
    Copy(Overlap),
    /// Takes its size before its value, unlike `memset`.
    Set,
    Clear,
    ThreadPointer,
    /// From a module's number and an offset, both in memory.
    ThreadLocalAddress,
}

#[derive(Clone, Copy)]
pub(super) struct Helper {
    operation: Operation,
    /// On ARM, whether it takes floats in core registers even in hard-float code.
    is_soft: bool,
    /// What it relies on in the pointers that it copies or fills through.
    align: u64,
    pub clobbers: Clobbers,
}

fn divide(call: &mut ImportCall, width: u32, sign: Sign) -> Result<(Int, Int)> {
    let dividend = call.wide_argument(Scalar::Int(width))?;
    let divisor = call.wide_argument(Scalar::Int(width))?;
    if divisor.is_zero() {
        undefined(UbKind::DivisionByZero, "a run-time helper is made to divide by zero")
    } else {
        Ok(dividend.divide(&divisor, sign))
    }
}

impl Helper {
    pub fn named(name: &str, long_double: Scalar) -> Option<Helper> {
        let operation = names::operation(name, long_double)?;
        let is_eabi = name.starts_with("__aeabi_");
        let clobbers = match operation {
            Operation::ThreadPointer => Clobbers::Linkage,
            Operation::Product(_)
            | Operation::ShiftLeft(_)
            | Operation::ShiftRight(..)
            | Operation::Copy(_)
            | Operation::Set
            | Operation::Clear
                if is_eabi =>
            {
                Clobbers::Core
            }
            _ => Clobbers::Standard,
        };
        let align = match name.as_bytes().last() {
            Some(b'4') if is_eabi => 4,
            Some(b'8') if is_eabi => 8,
            _ => 1,
        };
        Some(Helper {
            operation,
            is_soft: is_eabi
                || matches!(
                    operation,
                    Operation::Float(FloatOperation::Convert(HALF, _) | FloatOperation::Convert(_, HALF))
                ),
            align,
            clobbers,
        })
    }

    fn check_alignment(self, pointer: Cell, size: Cell) -> Result<()> {
        if size.bits == 0 || pointer.bits.is_multiple_of(self.align) {
            return Ok(());
        }
        abi_breach(
            format!("a multiple of {}", self.align),
            format!("{:#x}", pointer.bits),
            "a run-time helper for aligned memory is passed a misaligned address",
        )
    }

    pub fn run(self, call: &mut ImportCall) -> Result<Results> {
        let usual_floats = call.cursor.floats;
        if self.is_soft && call.session.cpu.facts.has_soft_helpers {
            call.cursor.floats = FloatConvention::Base;
        }
        let int = |value: Int| (Scalar::Int(value.width()), value);
        let (pointer, size) = (Scalar::Pointer(call.pointer_width()), Scalar::Int(call.pointer_width()));
        let result = match self.operation {
            Operation::Quotient(width, sign) => int(divide(call, width, sign)?.0),
            Operation::Remainder(width, sign) => int(divide(call, width, sign)?.1),
            Operation::QuotientAndRemainder(width, sign) => {
                let (quotient, remainder) = divide(call, width, sign)?;
                return Ok(smallvec![int(quotient), int(remainder)]);
            }
            Operation::Product(width) | Operation::CheckedProduct(width) => {
                let a = call.wide_argument(Scalar::Int(width))?;
                let b = call.wide_argument(Scalar::Int(width))?;
                if matches!(self.operation, Operation::CheckedProduct(_)) {
                    let flag = call.argument(pointer)?;
                    call.store(flag, Scalar::Int(32), &Lane::new(32, a.mul_overflows(&b, Sign::Signed)))?;
                }
                int(&a * &b)
            }
            Operation::ShiftLeft(width) | Operation::ShiftRight(width, _) => {
                let value = call.wide_argument(Scalar::Int(width))?;
                let amount = call.argument(Scalar::Int(32))?.bits as u32;
                int(if let Operation::ShiftRight(_, sign) = self.operation {
                    value.shr(amount, sign)
                } else {
                    value.shl(amount)
                })
            }
            Operation::Count(width, count) => {
                int(Int::new(32, count(&call.wide_argument(Scalar::Int(width))?)))
            }
            Operation::Float(operation) => {
                let results = operation.run(call)?;
                if call.name == QUAD_TO_HALF {
                    call.cursor.floats = usual_floats;
                }
                return Ok(results);
            }
            Operation::Atomic(atomic) => return atomic.run(call),
            Operation::Copy(overlap) => {
                let to = call.argument(pointer)?;
                let from = call.argument(pointer)?;
                let size = call.argument(size)?;
                self.check_alignment(to, size)?;
                self.check_alignment(from, size)?;
                return call.copy(to, from, size.bits, overlap).map(|()| Results::new());
            }
            Operation::Set | Operation::Clear => {
                let (to, size) = (call.argument(pointer)?, call.argument(size)?);
                let value = if matches!(self.operation, Operation::Set) {
                    call.argument(Scalar::Int(32))?.bits as u8
                } else {
                    0
                };
                self.check_alignment(to, size)?;
                return call.fill(to, value, size.bits).map(|()| Results::new());
            }
            Operation::ThreadPointer => {
                (pointer, Int::new(pointer.width(), call.session.image.addresses.thread_pointer()))
            }
            Operation::ThreadLocalAddress => {
                let word = u64::from(pointer.width() / 8);
                let field = call.argument(pointer)?.offset(word);
                let offset =
                    call.bytes(field, word)?.iter().rfold(0, |high, &byte| high << 8 | u64::from(byte));
                (
                    pointer,
                    Int::new(
                        pointer.width(),
                        call.session.image.addresses.thread_pointer().wrapping_add(offset),
                    ),
                )
            }
        };
        Ok(smallvec![result])
    }
}
