//! The routines of compiler-rt and of the ARM run-time ABI that back ends call for what the
//! hardware lacks.

use smallvec::smallvec;

use super::clobber::Clobbers;
use super::library::{ImportCall, Results};
use super::session::abi_breach;
use crate::libc::{Overlap, Process};
use crate::stop::{Result, UbKind, undefined};
use crate::value::float::Format;
use crate::value::int::{Int, Sign};
use crate::value::lane::{Cell, Lane, Scalar};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Operation {
    Quotient(u32, Sign),
    Remainder(u32, Sign),
    QuotientAndRemainder(u32, Sign),
    Product(u32),
    /// Signed, with the overflow stored through a third argument.
    CheckedProduct(u32),
    ShiftLeft(u32),
    ShiftRight(u32, Sign),
    ToFloat(u32, Sign, Format),
    ToInt(Format, u32, Sign),
    Convert(Format, Format),
    Copy(Overlap),
    /// Takes its size before its value, unlike `memset`.
    Set,
    Clear,
    ThreadPointer,
    /// From a module's number and an offset, both in memory.
    ThreadLocalAddress,
    AtomicLoad(u32),
    /// `__sync_val_compare_and_swap_N`, which takes the address first.
    CompareAndSwap(u32),
    /// One of AArch64's outline atomics, which take the address last.
    Outlined(Update, u32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Update {
    CompareAndSwap,
    Swap,
    Add,
    Clear,
    Flip,
    Set,
}

fn atomic(name: &str) -> Option<Operation> {
    let width = |bytes: &str| {
        bytes.parse::<u32>().ok().filter(|bytes| [1, 2, 4, 8].contains(bytes)).map(|bytes| 8 * bytes)
    };
    if let Some(bytes) = name.strip_prefix("__sync_val_compare_and_swap_") {
        return width(bytes).map(Operation::CompareAndSwap);
    }
    if let Some(bytes) = name.strip_prefix("__atomic_load_") {
        return width(bytes).map(Operation::AtomicLoad);
    }
    let (stem, _ordering) = name.strip_prefix("__aarch64_")?.split_once('_')?;
    let updates = [
        ("cas", Update::CompareAndSwap),
        ("swp", Update::Swap),
        ("ldadd", Update::Add),
        ("ldclr", Update::Clear),
        ("ldeor", Update::Flip),
        ("ldset", Update::Set),
    ];
    updates
        .into_iter()
        .find_map(|(verb, update)| Some(Operation::Outlined(update, width(stem.strip_prefix(verb)?)?)))
}

/// Replaces the number at `address` by what `change` makes of it, if anything, and gives the old one.
fn update(
    call: &mut ImportCall,
    address: Cell,
    width: u32,
    change: impl FnOnce(u64) -> Option<u64>,
) -> Result<(Scalar, Int)> {
    let old = call.load(address, Scalar::Int(width))?.bits;
    if let Some(new) = change(old) {
        call.store(address, Scalar::Int(width), &Lane::new(64, new))?;
    }
    Ok((Scalar::Int(width), Int::new(width.max(32), old)))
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

/// The operation behind a name of the ARM run-time ABI, without its prefix.
fn eabi(name: &str) -> Option<Operation> {
    use {Format::*, Operation::*, Sign::*};
    let float = |letter| {
        [("h", Half), ("f", Single), ("d", Double)]
            .into_iter()
            .find(|(known, _)| *known == letter)
            .map(|(_, format)| format)
    };
    let int = |letters| match letters {
        "i" => Some((32, Signed)),
        "ui" => Some((32, Unsigned)),
        "l" => Some((64, Signed)),
        "ul" => Some((64, Unsigned)),
        _ => None,
    };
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
        _ if name.ends_with("divmod") => {
            let (width, sign) = int(name.trim_end_matches("divmod"))?;
            QuotientAndRemainder(width, sign)
        }
        _ => {
            let (from, to) = name.split_once('2')?;
            match (float(from), float(to), int(from), to.strip_suffix('z').and_then(int)) {
                (Some(from), Some(to), ..) => Convert(from, to),
                (Some(from), _, _, Some((width, sign))) => ToInt(from, width, sign),
                (_, Some(to), Some((width, sign)), _) => ToFloat(width, sign, to),
                _ => return None,
            }
        }
    })
}

/// The operation behind a name of libgcc, which is a verb and the machine modes that it works on.
fn libgcc(name: &str) -> Option<Operation> {
    use {Operation::*, Sign::*};
    let int = |mode| {
        [("si", 32), ("di", 64), ("ti", 128)]
            .into_iter()
            .find(|(known, _)| *known == mode)
            .map(|(_, width)| width)
    };
    let formats = [("hf", Format::Half), ("sf", Format::Single), ("df", Format::Double)];
    let float = |mode| formats.into_iter().find(|(known, _)| *known == mode).map(|(_, format)| format);
    let split_mode = |name: &'_ str| name.len().checked_sub(2).filter(|&at| name.is_char_boundary(at));
    let name = name.trim_end_matches(['2', '3', '4']);
    let (verb, last) = name.split_at(split_mode(name)?);
    Some(match verb {
        "div" => Quotient(int(last)?, Signed),
        "udiv" => Quotient(int(last)?, Unsigned),
        "mod" => Remainder(int(last)?, Signed),
        "umod" => Remainder(int(last)?, Unsigned),
        "mul" => Product(int(last)?),
        "mulo" => CheckedProduct(int(last)?),
        "ashl" => ShiftLeft(int(last)?),
        "lshr" => ShiftRight(int(last)?, Unsigned),
        "ashr" => ShiftRight(int(last)?, Signed),
        _ => match verb.split_at(split_mode(verb)?) {
            ("float", first) => ToFloat(int(first)?, Signed, float(last)?),
            ("floatun", first) => ToFloat(int(first)?, Unsigned, float(last)?),
            ("fix", first) => ToInt(float(first)?, int(last)?, Signed),
            ("fixuns", first) => ToInt(float(first)?, int(last)?, Unsigned),
            ("extend" | "trunc", first) => Convert(float(first)?, float(last)?),
            _ => return None,
        },
    })
}

fn divide(call: &mut ImportCall, width: u32, sign: Sign) -> Result<(Int, Int)> {
    let (dividend, divisor) =
        (call.wide_argument(Scalar::Int(width))?, call.wide_argument(Scalar::Int(width))?);
    if divisor.is_zero() {
        undefined(UbKind::DivisionByZero, "a run-time helper is made to divide by zero")
    } else {
        Ok(dividend.divide(&divisor, sign))
    }
}

impl Helper {
    pub fn named(name: &str) -> Option<Helper> {
        let operation = match name {
            "__tls_get_addr" => Operation::ThreadLocalAddress,
            _ if atomic(name).is_some() => atomic(name)?,
            "__gnu_h2f_ieee" => Operation::Convert(Format::Half, Format::Single),
            "__gnu_f2h_ieee" => Operation::Convert(Format::Single, Format::Half),
            _ => name.strip_prefix("__aeabi_").map_or_else(|| libgcc(name.strip_prefix("__")?), eabi)?,
        };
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
            is_soft: is_eabi || matches!(operation, Operation::Convert(..)),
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
        if self.is_soft {
            call.use_base_convention();
        }
        let int = |value: Int| (Scalar::Int(value.width()), value);
        let float = |format: Format, bits: u64| (Scalar::Float(format), Int::new(format.width(), bits));
        let (pointer, size) = (Scalar::Pointer(call.pointer_width()), Scalar::Int(call.pointer_width()));
        let result = match self.operation {
            Operation::Quotient(width, sign) => int(divide(call, width, sign)?.0),
            Operation::Remainder(width, sign) => int(divide(call, width, sign)?.1),
            Operation::QuotientAndRemainder(width, sign) => {
                let (quotient, remainder) = divide(call, width, sign)?;
                return Ok(smallvec![int(quotient), int(remainder)]);
            }
            Operation::Product(width) | Operation::CheckedProduct(width) => {
                let (a, b) =
                    (call.wide_argument(Scalar::Int(width))?, call.wide_argument(Scalar::Int(width))?);
                if self.operation == Operation::CheckedProduct(width) {
                    let flag = call.argument(pointer)?;
                    call.store(flag, Scalar::Int(32), &Lane::new(32, a.mul_overflows(&b, Sign::Signed)))?;
                }
                int(&a * &b)
            }
            Operation::ShiftLeft(width) | Operation::ShiftRight(width, _) => {
                let (value, amount) =
                    (call.wide_argument(Scalar::Int(width))?, call.argument(Scalar::Int(32))?.bits as u32);
                int(if let Operation::ShiftRight(_, sign) = self.operation {
                    value.shr(amount, sign)
                } else {
                    value.shl(amount)
                })
            }
            Operation::ToFloat(width, sign, format) => {
                float(format, format.round_int(&call.wide_argument(Scalar::Int(width))?, sign))
            }
            Operation::ToInt(format, width, sign) => {
                int(format.saturate_to_int(call.argument(Scalar::Float(format))?.bits, width, sign))
            }
            Operation::Convert(from, to) => {
                // A half comes back as an `unsigned short`, which is extended.
                let bits = from.convert(call.argument(Scalar::Float(from))?.bits, to);
                (Scalar::Float(to), Int::new(to.width().max(32), bits))
            }
            Operation::Copy(overlap) => {
                let (to, from, size) =
                    (call.argument(pointer)?, call.argument(pointer)?, call.argument(size)?);
                self.check_alignment(to, size)?;
                self.check_alignment(from, size)?;
                return call.copy(to, from, size.bits, overlap).map(|()| Results::new());
            }
            Operation::Set | Operation::Clear => {
                let (to, size) = (call.argument(pointer)?, call.argument(size)?);
                let value = if self.operation == Operation::Set {
                    call.argument(Scalar::Int(32))?.bits as u8
                } else {
                    0
                };
                self.check_alignment(to, size)?;
                return call.fill(to, value, size.bits).map(|()| Results::new());
            }
            Operation::AtomicLoad(width) => {
                let address = call.argument(pointer)?;
                update(call, address, width, |_| None)?
            }
            Operation::CompareAndSwap(width) => {
                let address = call.argument(pointer)?;
                let expected = call.argument(Scalar::Int(width))?.bits;
                let new = call.argument(Scalar::Int(width))?.bits;
                update(call, address, width, |old| (old == expected).then_some(new))?
            }
            Operation::Outlined(kind, width) => {
                let first = call.argument(Scalar::Int(width))?.bits;
                let new = if kind == Update::CompareAndSwap {
                    call.argument(Scalar::Int(width))?.bits
                } else {
                    first
                };
                let address = call.argument(pointer)?;
                update(call, address, width, |old| match kind {
                    Update::CompareAndSwap => (old == first).then_some(new),
                    Update::Swap => Some(new),
                    Update::Add => Some(old.wrapping_add(first)),
                    Update::Clear => Some(old & !first),
                    Update::Flip => Some(old ^ first),
                    Update::Set => Some(old | first),
                })?
            }
            Operation::ThreadPointer => (pointer, Int::new(pointer.width(), call.thread_pointer())),
            Operation::ThreadLocalAddress => {
                let word = u64::from(pointer.width() / 8);
                let field = call.argument(pointer)?.offset(word);
                let offset =
                    call.bytes(field, word)?.iter().rfold(0, |high, &byte| high << 8 | u64::from(byte));
                (pointer, Int::new(pointer.width(), call.thread_pointer().wrapping_add(offset)))
            }
        };
        Ok(smallvec![result])
    }
}
