//! `<stdlib.h>`.

use super::{Answer, Failure, Model, Overlap, Process, errno_location, numerals};
use crate::stop::{Result, UbKind, undefined, unsupported};
use crate::undecided::{Limit, Undecided};
use crate::value::float::Format;
use crate::value::int::{Int, Sign};
use crate::value::lane::{Cell, Lane, Scalar};
use crate::value::real::Real;

const NORMAL_CLASSES: u16 = 0x108;
const INVALID_ARGUMENT: i64 = 22;

pub(super) fn model(name: &str) -> Option<Model> {
    Some(match name {
        "malloc" => |p| {
            let size = p.size()?;
            allocate(p, size).map(Answer::Pointer)
        },
        "calloc" => |p| {
            let size = p.size()?.saturating_mul(p.size()?);
            let pointer = allocate(p, size)?;
            p.fill(pointer, 0, size).map(|()| Answer::Pointer(pointer))
        },
        "aligned_alloc" => |p| match (p.size()?, p.size()?) {
            (align, size) if align.is_power_of_two() && size.is_multiple_of(align) => {
                p.allocate(size, align.max(16)).map(Answer::Pointer)
            }
            _ => unsupported("aligned_alloc with a size or alignment that C doesn't allow"),
        },
        "realloc" => reallocate,
        "free" => free,
        "abs" => |p| absolute(p, Size::Int),
        "labs" => |p| absolute(p, Size::Long),
        "llabs" => |p| absolute(p, Size::LongLong),
        "ffs" => |p| first_set(p, Size::Int),
        "ffsl" => |p| first_set(p, Size::Long),
        "ffsll" => |p| first_set(p, Size::LongLong),
        "atoi" => |p| parse_plainly(p, Size::Int),
        "atol" => |p| parse_plainly(p, Size::Long),
        "atoll" => |p| parse_plainly(p, Size::LongLong),
        "strtol" => |p| parse_fully(p, Size::Long, Sign::Signed),
        "strtoul" => |p| parse_fully(p, Size::Long, Sign::Unsigned),
        "strtoll" => |p| parse_fully(p, Size::LongLong, Sign::Signed),
        "strtoull" => |p| parse_fully(p, Size::LongLong, Sign::Unsigned),
        "strtof" => |p| parse_float(p, Scalar::Float(Format::Single)),
        "strtod" => |p| parse_float(p, Scalar::Float(Format::Double)),
        "strtold" => |p| {
            let scalar = p.long_double()?;
            parse_float(p, scalar)
        },
        "atof" => |p| {
            let bits = numerals::float(&p.string()?).value.encode(Format::Double.into());
            Ok(Answer::Lane(Scalar::Float(Format::Double), Lane::new(64, bits)))
        },
        "posix_memalign" => |p| {
            let place = p.pointer()?;
            let align = p.size()?;
            let size = p.size()?;
            if !align.is_power_of_two() || align < p.word_size() {
                return Ok(Answer::Number(INVALID_ARGUMENT));
            }
            let pointer = p.allocate(size, align)?;
            p.store_pointer(place, pointer)?;
            Ok(Answer::Number(0))
        },
        // The environment is empty.
        "getenv" => |p| {
            p.string()?;
            Ok(Answer::NULL)
        },
        "qsort" => sort,
        "bsearch" => search,
        "srand" | "srandom" => |p| {
            let seed = p.int()? as u32;
            p.runtime().random.seed(seed);
            Ok(Answer::Nothing)
        },
        "rand" | "random" => |p| Ok(Answer::Number(p.runtime().random.next().into())),
        _ => return None,
    })
}

/// An integer type of C.
#[derive(Clone, Copy)]
enum Size {
    Int,
    Long,
    LongLong,
}

impl Size {
    fn width(self, process: &dyn Process) -> u32 {
        match self {
            Size::Int => 32,
            Size::Long => process.pointer_width(),
            Size::LongLong => 64,
        }
    }
}

pub(super) fn allocate(process: &mut dyn Process, size: u64) -> Result<Cell> {
    process.allocate(size, (process.pointer_width() / 4).into())
}

pub(super) fn free(process: &mut dyn Process) -> Result<Answer> {
    let pointer = process.pointer()?;
    if pointer.bits != 0 {
        process.free(pointer)?;
    }
    Ok(Answer::Nothing)
}

fn reallocate(process: &mut dyn Process) -> Result<Answer> {
    let (old, size) = (process.pointer()?, process.size()?);
    if old.bits == 0 {
        return allocate(process, size).map(Answer::Pointer);
    }
    if size == 0 {
        return unsupported("realloc to size zero");
    }
    let kept = process.allocation_size(old)?.min(size);
    let new = allocate(process, size)?;
    process.copy(new, old, kept, Overlap::Allowed)?;
    process.free(old).map(|()| Answer::Pointer(new))
}

fn number(value: Int) -> Answer {
    Answer::Lane(Scalar::Int(value.width()), Lane::known(value))
}

fn absolute(process: &mut dyn Process, size: Size) -> Result<Answer> {
    let width = size.width(process);
    match Int::new(width, process.argument(Scalar::Int(width))?.bits).magnitude(Sign::Signed) {
        value if value.is_negative() => {
            undefined(UbKind::BadArgument, "the least value has no absolute value")
        }
        value => Ok(number(value)),
    }
}

fn first_set(process: &mut dyn Process, size: Size) -> Result<Answer> {
    let width = size.width(process);
    let bits = process.argument(Scalar::Int(width))?.bits;
    Ok(Answer::Number(if bits == 0 { 0 } else { i64::from(bits.trailing_zeros()) + 1 }))
}

fn parse_plainly(process: &mut dyn Process, size: Size) -> Result<Answer> {
    let width = size.width(process);
    match numerals::integer(&process.string()?, 10, width, Sign::Signed).value {
        Ok(value) => Ok(number(value)),
        Err(_) => undefined(UbKind::BadArgument, "the number that is parsed doesn't fit its type"),
    }
}

fn parse_fully(process: &mut dyn Process, size: Size, sign: Sign) -> Result<Answer> {
    let width = size.width(process);
    let start = process.pointer()?;
    let end = process.pointer()?;
    let base = process.int()?;
    if !matches!(base, 0 | 2..=36) {
        return unsupported("a base that C doesn't allow");
    }
    let numeral = numerals::integer(&process.string_at(start)?, base as u32, width, sign);
    finish_parsing(process, end, start.offset(numeral.length as u64), numeral.value.is_err())?;
    let (Ok(value) | Err(value)) = numeral.value;
    Ok(number(value))
}

fn parse_float(process: &mut dyn Process, scalar: Scalar) -> Result<Answer> {
    let (start, end) = (process.pointer()?, process.pointer()?);
    let numeral = numerals::float(&process.string_at(start)?);
    let encoding = scalar.encoding().expect("it is a float");
    let bits = numeral.value.encode(encoding);
    let is_inexact = Real::decode(encoding, bits).compare(&numeral.value).is_some_and(|order| order.is_ne());
    let is_out_of_range = is_inexact && encoding.class(bits) & NORMAL_CLASSES == 0;
    finish_parsing(process, end, start.offset(numeral.length as u64), is_out_of_range)?;
    Ok(Answer::Lane(scalar, Lane::new(scalar.width(), bits)))
}

fn finish_parsing(process: &mut dyn Process, end: Cell, rest: Cell, is_out_of_range: bool) -> Result<()> {
    if is_out_of_range {
        let errno = errno_location(process)?;
        process.store_number(errno, 32, Failure::Range as u64)?;
    }
    if end.bits == 0 { Ok(()) } else { process.store_pointer(end, rest) }
}

/// Stable, like glibc's, and safe whatever the comparison answers.
fn merge_sort(items: &[Cell], is_ordered: &mut dyn FnMut(Cell, Cell) -> Result<bool>) -> Result<Vec<Cell>> {
    if items.len() < 2 {
        return Ok(items.to_vec());
    }
    let (left, right) = items.split_at(items.len() / 2);
    let (left, right) = (merge_sort(left, is_ordered)?, merge_sort(right, is_ordered)?);
    let mut left = &left[..];
    let mut right = &right[..];
    let mut merged = Vec::new();
    while let (Some(&a), Some(&b)) = (left.first(), right.first()) {
        merged.extend(if is_ordered(a, b)? { left.split_off_first() } else { right.split_off_first() });
    }
    Ok([&merged[..], left, right].concat())
}

fn sort(process: &mut dyn Process) -> Result<Answer> {
    let base = process.pointer()?;
    let count = process.size()?;
    let size = process.size()?;
    let function = process.pointer()?;
    let total = count.checked_mul(size).ok_or(Undecided::Limit(Limit::Memory))?;
    process.require_readable(base, total)?;
    if total > 0 {
        let items: Vec<Cell> = (0..count).map(|index| base.offset(index * size)).collect();
        let sorted = merge_sort(&items, &mut |a, b| Ok(process.compare(function, a, b)?.is_le()))?;
        let spare = allocate(process, total)?;
        (0..).zip(sorted).try_for_each(|(index, item)| {
            process.copy(spare.offset(index * size), item, size, Overlap::Allowed)
        })?;
        process.copy(base, spare, total, Overlap::Allowed)?;
        process.free(spare)?;
    }
    Ok(Answer::Nothing)
}

fn search(process: &mut dyn Process) -> Result<Answer> {
    let key = process.pointer()?;
    let base = process.pointer()?;
    let count = process.size()?;
    let size = process.size()?;
    let function = process.pointer()?;
    let mut low = 0;
    let mut high = count;
    while low < high {
        let middle = low.midpoint(high);
        let item = base.offset(middle.wrapping_mul(size));
        match process.compare(function, key, item)? {
            std::cmp::Ordering::Less => high = middle,
            std::cmp::Ordering::Greater => low = middle + 1,
            std::cmp::Ordering::Equal => return Ok(Answer::Pointer(item)),
        }
    }
    Ok(Answer::NULL)
}
