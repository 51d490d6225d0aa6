//! `<ctype.h>` in the C locale, and the functions through which glibc's macros reach its data.

use super::{Answer, Model, Process};
use crate::stop::{Result, UbKind, undefined};
use crate::value::lane::Cell;

type Class = fn(&u8) -> bool;

pub(super) fn is_space(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

fn is_print(byte: &u8) -> bool {
    matches!(byte, b' '..=b'~')
}

fn is_blank(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t')
}

/// In the order of the bits of glibc's table.
const CLASSES: [Class; 12] = [
    u8::is_ascii_uppercase,
    u8::is_ascii_lowercase,
    u8::is_ascii_alphabetic,
    u8::is_ascii_digit,
    u8::is_ascii_hexdigit,
    is_space,
    is_print,
    u8::is_ascii_graphic,
    is_blank,
    u8::is_ascii_control,
    u8::is_ascii_punctuation,
    u8::is_ascii_alphanumeric,
];

pub(super) fn model(name: &str) -> Option<Model> {
    Some(match name {
        "isupper" => |p| classify(p, u8::is_ascii_uppercase),
        "islower" => |p| classify(p, u8::is_ascii_lowercase),
        "isalpha" => |p| classify(p, u8::is_ascii_alphabetic),
        "isdigit" => |p| classify(p, u8::is_ascii_digit),
        "isxdigit" => |p| classify(p, u8::is_ascii_hexdigit),
        "isspace" => |p| classify(p, is_space),
        "isprint" => |p| classify(p, is_print),
        "isgraph" => |p| classify(p, u8::is_ascii_graphic),
        "isblank" => |p| classify(p, is_blank),
        "iscntrl" => |p| classify(p, u8::is_ascii_control),
        "ispunct" => |p| classify(p, u8::is_ascii_punctuation),
        "isalnum" => |p| classify(p, u8::is_ascii_alphanumeric),
        "isascii" => |p| Ok(Answer::Truth((0..128).contains(&p.int()?))),
        "toascii" => |p| Ok(Answer::Number((p.int()? & 0x7f).into())),
        "toupper" => |p| Ok(Answer::Number(convert(character(p)?, u8::to_ascii_uppercase).into())),
        "tolower" => |p| Ok(Answer::Number(convert(character(p)?, u8::to_ascii_lowercase).into())),
        "__ctype_b_loc" => |p| table(p, 0, |character| class_bits(character).to_be_bytes()),
        "__ctype_toupper_loc" => {
            |p| table(p, 1, |character| convert(character, u8::to_ascii_uppercase).to_le_bytes())
        }
        "__ctype_tolower_loc" => {
            |p| table(p, 2, |character| convert(character, u8::to_ascii_lowercase).to_le_bytes())
        }
        "__errno_location" => |p| errno_location(p).map(Answer::Pointer),
        _ => return None,
    })
}

pub(crate) fn errno_location(process: &mut dyn Process) -> Result<Cell> {
    once(process, 3, |p| {
        let errno = super::stdlib::allocate(p, 4)?;
        p.fill(errno, 0, 4).map(|()| errno)
    })
}

/// glibc also takes a plain `char` that is negative.
fn character(process: &mut dyn Process) -> Result<i32> {
    match process.int()? {
        character @ -128..=255 => Ok(character),
        _ => undefined(UbKind::BadArgument, "the argument is not a character"),
    }
}

fn classify(process: &mut dyn Process, class: Class) -> Result<Answer> {
    Ok(Answer::Truth(u8::try_from(character(process)?).is_ok_and(|byte| class(&byte))))
}

fn convert(character: i32, conversion: fn(&u8) -> u8) -> i32 {
    u8::try_from(character).map_or(character, |byte| conversion(&byte).into())
}

fn class_bits(character: i32) -> u16 {
    (0..).zip(CLASSES).fold(0, |bits, (bit, class)| {
        bits | u16::from(u8::try_from(character).is_ok_and(|byte| class(&byte))) << bit
    })
}

fn once(
    process: &mut dyn Process,
    slot: usize,
    make: impl FnOnce(&mut dyn Process) -> Result<Cell>,
) -> Result<Cell> {
    let pointer = match process.runtime().statics[slot] {
        Some(pointer) => pointer,
        None => make(process)?,
    };
    process.runtime().statics[slot] = Some(pointer);
    Ok(pointer)
}

/// A pointer to a pointer to entry zero of a table that runs from -128 to 255.
fn table<const SIZE: usize>(
    process: &mut dyn Process,
    slot: usize,
    entry: fn(i32) -> [u8; SIZE],
) -> Result<Answer> {
    once(process, slot, |process| {
        let bytes: Vec<u8> = (-128..256).flat_map(entry).collect();
        let entries = super::stdlib::allocate(process, bytes.len() as u64)?;
        let handle = super::stdlib::allocate(process, 8)?;
        process.write(entries, &bytes)?;
        process.store_pointer(handle, entries.offset(128 * SIZE as u64))?;
        Ok(handle)
    })
    .map(Answer::Pointer)
}
