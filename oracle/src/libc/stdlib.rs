//! `<stdlib.h>` and `<assert.h>`.

use super::{Answer, Model, Overlap, Process};
use crate::behaviour::Halt;
use crate::stop::{Limit, Result, UbKind, Undecided, undefined, unsupported};
use crate::value::int::{Int, Sign};
use crate::value::lane::{Cell, Lane, Scalar};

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
        "exit" => |p| Err(Halt::Exit(p.int()?).into()),
        "abort" | "__assert_fail" => |_| Err(Halt::Abort.into()),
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
        "qsort" => sort,
        "bsearch" => search,
        "srand" => |p| {
            p.runtime().random_seed = (p.int()? as u32).wrapping_sub(1);
            Ok(Answer::Nothing)
        },
        // The example generator of the C standard. The seed is kept less one, because it starts at one.
        "rand" => |p| {
            let next =
                p.runtime().random_seed.wrapping_add(1).wrapping_mul(1_103_515_245).wrapping_add(12345);
            p.runtime().random_seed = next.wrapping_sub(1);
            Ok(Answer::Number((next >> 16 & 0x7fff).into()))
        },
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
    let (kept, new) = (process.allocation_size(old)?.min(size), allocate(process, size)?);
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

/// The number at the start of `text`, and how many bytes it takes. Overflow would set `errno`.
fn parse(text: &[u8], base: u32, width: u32, sign: Sign) -> Result<(Int, usize)> {
    let rest = &text[text.iter().take_while(|byte| super::characters::is_space(byte)).count()..];
    let (is_negative, rest) =
        (rest.starts_with(b"-"), rest.strip_prefix(b"-").or(rest.strip_prefix(b"+")).unwrap_or(rest));
    let (base, rest) = match (base, rest) {
        (0 | 16, [b'0', b'x' | b'X', digit, ..]) if digit.is_ascii_hexdigit() => (16, &rest[2..]),
        (0, [b'0', ..]) => (8, rest),
        (0, _) => (10, rest),
        (2..=36, _) => (base, rest),
        _ => return unsupported("a base that C doesn't allow"),
    };
    let digits: Vec<u32> = rest.iter().map_while(|&byte| char::from(byte).to_digit(base)).collect();
    let magnitude = Int::new(
        128,
        digits.iter().fold(0u128, |sum, &digit| (sum * u128::from(base) + u128::from(digit)).min(1 << 100)),
    );
    let value = if is_negative { -&magnitude } else { magnitude.clone() };
    if !(if sign == Sign::Signed { &value } else { &magnitude }).fits(width, sign) {
        return unsupported("parsing a number that is out of range");
    }
    Ok((
        value.resize(width, sign),
        if digits.is_empty() { 0 } else { text.len() - rest.len() + digits.len() },
    ))
}

fn parse_plainly(process: &mut dyn Process, size: Size) -> Result<Answer> {
    let width = size.width(process);
    Ok(number(parse(&process.string()?, 10, width, Sign::Signed)?.0))
}

fn parse_fully(process: &mut dyn Process, size: Size, sign: Sign) -> Result<Answer> {
    let width = size.width(process);
    let (start, end, base) = (process.pointer()?, process.pointer()?, process.int()?);
    let (value, length) = parse(&process.string_at(start)?, base as u32, width, sign)?;
    if end.bits != 0 {
        process.store_pointer(end, start.offset(length as u64))?;
    }
    Ok(number(value))
}

/// Stable, like glibc's, and safe whatever the comparison answers.
fn merge_sort(items: &[Cell], is_ordered: &mut dyn FnMut(Cell, Cell) -> Result<bool>) -> Result<Vec<Cell>> {
    if items.len() < 2 {
        return Ok(items.to_vec());
    }
    let (left, right) = items.split_at(items.len() / 2);
    let (left, right) = (merge_sort(left, is_ordered)?, merge_sort(right, is_ordered)?);
    let (mut left, mut right, mut merged) = (&left[..], &right[..], Vec::new());
    while let (Some(&a), Some(&b)) = (left.first(), right.first()) {
        merged.extend(if is_ordered(a, b)? { left.split_off_first() } else { right.split_off_first() });
    }
    Ok([&merged[..], left, right].concat())
}

fn sort(process: &mut dyn Process) -> Result<Answer> {
    let (base, count, size, function) =
        (process.pointer()?, process.size()?, process.size()?, process.pointer()?);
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
    let (key, base, count, size, function) =
        (process.pointer()?, process.pointer()?, process.size()?, process.size()?, process.pointer()?);
    let (mut low, mut high) = (0, count);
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
