//! `<string.h>` and `<strings.h>`.

use std::cmp::Ordering;

use super::{Answer, Model, Overlap, Process};
use crate::stop::{Result, Stop, UbKind};
use crate::undecided::Undecided;
use crate::value::lane::Cell;

pub(super) fn model(name: &str) -> Option<Model> {
    Some(match name {
        "memcpy" => |p| copy(p, Overlap::Forbidden).map(|(to, _)| Answer::Pointer(to)),
        "mempcpy" => |p| copy(p, Overlap::Forbidden).map(|(to, size)| Answer::Pointer(to.offset(size))),
        "memmove" => |p| copy(p, Overlap::Allowed).map(|(to, _)| Answer::Pointer(to)),
        "memset" => |p| {
            let to = p.pointer()?;
            let value = p.int()?;
            let size = p.size()?;
            p.fill(to, value as u8, size).map(|()| Answer::Pointer(to))
        },
        "bcopy" => |p| {
            let from = p.pointer()?;
            let to = p.pointer()?;
            let size = p.size()?;
            p.copy(to, from, size, Overlap::Allowed).map(|()| Answer::Nothing)
        },
        "bzero" => |p| {
            let to = p.pointer()?;
            let size = p.size()?;
            p.fill(to, 0, size).map(|()| Answer::Nothing)
        },
        "memcmp" => |p| compare_memory(p, Answer::Sign),
        "bcmp" => |p| compare_memory(p, |order| Answer::Truth(order.is_ne())),
        "memchr" => |p| {
            let start = p.pointer()?;
            let wanted = p.int()?;
            let size = p.size()?;
            find(p, start, 0..size, wanted as u8)
        },
        "memrchr" => |p| {
            let start = p.pointer()?;
            let wanted = p.int()?;
            let size = p.size()?;
            find(p, start, (0..size).rev(), wanted as u8)
        },
        "strlen" => |p| Ok(Answer::Number(p.string()?.len() as i64)),
        "strnlen" => |p| {
            let text = p.pointer()?;
            let limit = p.size()?;
            Ok(Answer::Number(p.string_up_to(text, limit)?.len() as i64))
        },
        "strcmp" | "strcoll" => |p| compare_strings(p, Bound::None, |byte| *byte),
        "strncmp" => |p| compare_strings(p, Bound::Given, |byte| *byte),
        "strcasecmp" => |p| compare_strings(p, Bound::None, u8::to_ascii_lowercase),
        "strncasecmp" => |p| compare_strings(p, Bound::Given, u8::to_ascii_lowercase),
        "strcpy" => |p| copy_string(p, Bound::None).map(|(to, _)| Answer::Pointer(to)),
        "strncpy" => |p| copy_string(p, Bound::Given).map(|(to, _)| Answer::Pointer(to)),
        "stpcpy" => |p| copy_string(p, Bound::None).map(|(to, length)| Answer::Pointer(to.offset(length))),
        "stpncpy" => |p| copy_string(p, Bound::Given).map(|(to, length)| Answer::Pointer(to.offset(length))),
        "strcat" => |p| append(p, Bound::None),
        "strncat" => |p| append(p, Bound::Given),
        "strdup" => |p| duplicate(p, Bound::None),
        "strndup" => |p| duplicate(p, Bound::Given),
        "strchr" => {
            |p| search(p, |p, text| p.int().map(|wanted| text.iter().position(|&byte| byte == wanted as u8)))
        }
        "strrchr" => {
            |p| search(p, |p, text| p.int().map(|wanted| text.iter().rposition(|&byte| byte == wanted as u8)))
        }
        "strpbrk" => {
            |p| search(p, |p, text| p.string().map(|set| text.iter().position(|byte| set.contains(byte))))
        }
        "strstr" => |p| {
            search(p, |p, text| {
                p.string().map(|part| (0..text.len()).find(|&start| text[start..].starts_with(&part)))
            })
        },
        "strtok" => |p| {
            let rest = p.runtime().rest_of_tokens;
            let (token, rest) = next_token(p, rest)?;
            p.runtime().rest_of_tokens = rest;
            Ok(token)
        },
        "strspn" => |p| span(p, |set, byte| set.contains(byte)),
        "strcspn" => |p| span(p, |set, byte| !set.contains(byte)),
        _ => return None,
    })
}

/// Whether the last argument limits the length.
#[derive(Clone, Copy, PartialEq)]
enum Bound {
    None,
    Given,
}

impl Bound {
    fn read(self, process: &mut dyn Process) -> Result<u64> {
        if self == Bound::Given { process.size() } else { Ok(u64::MAX) }
    }
}

fn copy(process: &mut dyn Process, overlap: Overlap) -> Result<(Cell, u64)> {
    let to = process.pointer()?;
    let from = process.pointer()?;
    let size = process.size()?;
    process.copy(to, from, size, overlap).map(|()| (to, size))
}

fn compare_memory(process: &mut dyn Process, answer: fn(Ordering) -> Answer) -> Result<Answer> {
    let a = process.pointer()?;
    let b = process.pointer()?;
    let size = process.size()?;
    process.may_read_all(a, size)?;
    process.may_read_all(b, size)?;
    let mut orders =
        (0..size).map(|offset| Ok(process.read(a.offset(offset))?.cmp(&process.read(b.offset(offset))?)));
    let first_difference: Option<Result<Ordering>> =
        orders.find(|order| !matches!(order, Ok(Ordering::Equal)));
    match first_difference.unwrap_or(Ok(Ordering::Equal)).map_err(|stop| *stop) {
        Ok(order) => Ok(answer(order)),
        // Bytes such as padding decide.
        Err(Stop::Undecided(Undecided::Unspecified(_))) => Ok(Answer::Unspecified),
        // Only a target gets here. It may have made the call of comparisons whose result goes unused.
        Err(Stop::Undefined(fault)) if fault.kind == UbKind::Poison => {
            Ok(Answer::Poison(fault.poison_origin))
        }
        Err(stop) => Err(Box::new(stop)),
    }
}

fn find(
    process: &mut dyn Process,
    start: Cell,
    offsets: impl Iterator<Item = u64>,
    wanted: u8,
) -> Result<Answer> {
    for pointer in offsets.map(|offset| start.offset(offset)) {
        if process.read(pointer)? == wanted {
            return Ok(Answer::Pointer(pointer));
        }
    }
    Ok(Answer::NULL)
}

fn compare_strings(process: &mut dyn Process, bound: Bound, fold: fn(&u8) -> u8) -> Result<Answer> {
    let a = process.pointer()?;
    let b = process.pointer()?;
    let limit = bound.read(process)?;
    let (a, b) = (process.string_up_to(a, limit)?, process.string_up_to(b, limit)?);
    Ok(Answer::Sign(a.iter().map(fold).cmp(b.iter().map(fold))))
}

fn copy_string(process: &mut dyn Process, bound: Bound) -> Result<(Cell, u64)> {
    let to = process.pointer()?;
    let from = process.pointer()?;
    let limit = bound.read(process)?;
    let length = process.string_up_to(from, limit)?.len() as u64;
    process.copy(to, from, limit.min(length + 1), Overlap::Forbidden)?;
    if bound == Bound::Given {
        process.fill(to.offset(length), 0, limit - length)?;
    }
    Ok((to, length))
}

fn append(process: &mut dyn Process, bound: Bound) -> Result<Answer> {
    let to = process.pointer()?;
    let from = process.pointer()?;
    let limit = bound.read(process)?;
    let end = to.offset(process.string_at(to)?.len() as u64);
    let length = process.string_up_to(from, limit)?.len() as u64;
    process.copy(end, from, limit.min(length + 1), Overlap::Forbidden)?;
    process.write(end.offset(length), &[0]).map(|()| Answer::Pointer(to))
}

fn duplicate(process: &mut dyn Process, bound: Bound) -> Result<Answer> {
    let from = process.pointer()?;
    let limit = bound.read(process)?;
    let text = process.string_up_to(from, limit)?;
    let copy = super::stdlib::allocate(process, text.len() as u64 + 1)?;
    process.write_string(copy, &text).map(|()| Answer::Pointer(copy))
}

/// `position` reads the second argument, and looks for it in the first, NUL included.
fn search(
    process: &mut dyn Process,
    position: fn(&mut dyn Process, &[u8]) -> Result<Option<usize>>,
) -> Result<Answer> {
    let start = process.pointer()?;
    let mut text = process.string_at(start)?;
    text.push(0);
    Ok(position(process, &text)?.map_or(Answer::NULL, |offset| Answer::Pointer(start.offset(offset as u64))))
}

fn span(process: &mut dyn Process, belongs: fn(&[u8], &u8) -> bool) -> Result<Answer> {
    let (text, set) = (process.string()?, process.string()?);
    Ok(Answer::Number(text.iter().take_while(|byte| belongs(&set, byte)).count() as i64))
}

/// The token, and where the search for the next one starts. Without a string, it goes on at `rest`.
fn next_token(process: &mut dyn Process, rest: Cell) -> Result<(Answer, Cell)> {
    let given = process.pointer()?;
    let separators = process.string()?;
    let start = if given.bits == 0 { rest } else { given };
    let text = process.string_at(start)?;
    let first = text.iter().take_while(|byte| separators.contains(byte)).count();
    let end = first + text[first..].iter().take_while(|byte| !separators.contains(byte)).count();
    let token = if first == end { Answer::NULL } else { Answer::Pointer(start.offset(first as u64)) };
    if end == text.len() {
        return Ok((token, start.offset(end as u64)));
    }
    process.write(start.offset(end as u64), &[0])?;
    Ok((token, start.offset(end as u64 + 1)))
}
