//! Reads `std::type_info`, to match an exception with a handler and for `dynamic_cast`.

use crate::libc::{Answer, Process};
use crate::stop::Result;
use crate::undecided::{Limit, Undecided};
use crate::value::lane::{Cell, Scalar};

// The tables whose addresses tell the kinds of `std::type_info` apart.
pub(super) const FUNDAMENTAL: &str = "_ZTVN10__cxxabiv123__fundamental_type_infoE";
pub(super) const PLAIN_CLASS: &str = "_ZTVN10__cxxabiv117__class_type_infoE";
pub(super) const SINGLE_BASE: &str = "_ZTVN10__cxxabiv120__si_class_type_infoE";
pub(super) const POINTER: &str = "_ZTVN10__cxxabiv119__pointer_type_infoE";
const MANY_BASES: &str = "_ZTVN10__cxxabiv121__vmi_class_type_infoE";
const MEMBER_POINTER: &str = "_ZTVN10__cxxabiv129__pointer_to_member_type_infoE";
const FUNCTION: &str = "_ZTVN10__cxxabiv120__function_type_infoE";

/// `const`, `volatile` and `restrict`, among the flags of a pointer type.
const QUALIFIERS: u64 = 7;
const CONST: u64 = 1;
const MOST_SUBOBJECTS: usize = 10_000;

#[derive(Clone, Copy)]
struct Subobject {
    type_info: Cell,
    address: Cell,
    /// Whether all the derivations that lead to it are.
    is_public: bool,
}

/// The table of a description. What a test only declares as some byte has none.
fn kind(process: &mut dyn Process, type_info: Cell) -> Result<Option<irhound_ir::Name>> {
    if process.require_readable(type_info, 2 * process.word_size()).is_err() {
        return Ok(None);
    }
    let table = process.pointer_at(type_info, 0)?;
    process.symbol_at(table)
}

fn direct_bases(process: &mut dyn Process, derived: Subobject) -> Result<Vec<Subobject>> {
    let Subobject { type_info, address, is_public } = derived;
    match kind(process, type_info)?.as_deref() {
        Some(SINGLE_BASE) => {
            return Ok(vec![Subobject { type_info: process.pointer_at(type_info, 2)?, ..derived }]);
        }
        Some(MANY_BASES) => {}
        _ => return Ok(Vec::new()),
    }
    let count = process.load(type_info.offset(2 * process.word_size() + 4), Scalar::Int(32))?.bits;
    let list = type_info.offset(2 * process.word_size() + 8);
    let mut bases = Vec::new();
    for index in 0..count as i64 {
        let details = process.long_at(list, 2 * index + 1)?;
        let mut offset = details >> 8;
        let is_virtual = details & 1 != 0;
        if address.bits == 0 {
            offset = 0;
        } else if is_virtual {
            let table = process.pointer_at(address, 0)?;
            offset = process.long_at(table.offset(offset as u64), 0)?;
        }
        bases.push(Subobject {
            type_info: process.pointer_at(list, 2 * index)?,
            address: address.offset(offset as u64),
            is_public: is_public && details & 2 != 0,
        });
    }
    Ok(bases)
}

/// The parts of an object that have the `wanted` type. One that several paths lead to is public if any path is.
fn parts(process: &mut dyn Process, type_info: Cell, address: Cell, wanted: Cell) -> Result<Vec<Subobject>> {
    let mut pending = vec![Subobject { type_info, address, is_public: true }];
    let mut found: Vec<Subobject> = Vec::new();
    for _ in 0..MOST_SUBOBJECTS {
        let Some(next) = pending.pop() else { return Ok(found) };
        if next.type_info.bits != wanted.bits {
            pending.extend(direct_bases(process, next)?);
        } else if let Some(same) = found.iter_mut().find(|other| other.address.bits == next.address.bits) {
            same.is_public |= next.is_public;
        } else {
            found.push(next);
        }
    }
    Err(Undecided::Limit(Limit::Memory).into())
}

fn as_base(process: &mut dyn Process, type_info: Cell, address: Cell, wanted: Cell) -> Result<Option<Cell>> {
    Ok(match parts(process, type_info, address, wanted)?[..] {
        [only] if only.is_public => Some(only.address),
        _ => None,
    })
}

/// The qualifiers and the type of what a pointer type points to.
fn pointee(process: &mut dyn Process, type_info: Cell) -> Result<Option<(u64, Cell)>> {
    if kind(process, type_info)?.as_deref() != Some(POINTER) {
        return Ok(None);
    }
    let flags = process.load(type_info.offset(2 * process.word_size()), Scalar::Int(32))?.bits;
    Ok(Some((flags & QUALIFIERS, process.pointer_at(type_info, 3)?)))
}

/// Whether one pointer type converts to the other by gaining qualifiers.
fn gains_qualifiers(process: &mut dyn Process, from: Cell, to: Cell) -> Result<bool> {
    let (Some((had, from)), Some((has, to))) = (pointee(process, from)?, pointee(process, to)?) else {
        return Ok(false);
    };
    Ok(had & !has == 0 && (from.bits == to.bits || has & CONST != 0 && gains_qualifiers(process, from, to)?))
}

/// What a handler of the type `caught` receives of the `object` that was thrown, if it takes it.
pub(super) fn catch(
    process: &mut dyn Process,
    thrown: Cell,
    object: Cell,
    caught: Cell,
) -> Result<Option<Cell>> {
    let wanted = pointee(process, caught)?;
    if process.symbol_at(thrown)?.as_deref() == Some("_ZTIDn") && thrown.bits != caught.bits {
        if kind(process, caught)?.as_deref() == Some(MEMBER_POINTER) {
            return crate::stop::unsupported("catching `nullptr` as a pointer to a member");
        }
        return Ok(wanted.map(|_| Cell::plain(0)));
    }
    let Some((qualifiers, class)) = pointee(process, thrown)? else {
        return as_base(process, thrown, object, caught);
    };
    let pointer = process.pointer_at(object, 0)?;
    let Some((_, wanted)) = wanted.filter(|(allowed, _)| qualifiers & !allowed == 0) else { return Ok(None) };
    let is_to_void = process.symbol_at(wanted)?.as_deref() == Some("_ZTIv")
        && kind(process, class)?.as_deref() != Some(FUNCTION);
    if is_to_void || gains_qualifiers(process, thrown, caught)? {
        return Ok(Some(pointer));
    }
    as_base(process, class, pointer, wanted)
}

pub(super) fn dynamic_cast(process: &mut dyn Process) -> Result<Answer> {
    let address = process.pointer()?;
    let from = process.pointer()?;
    let to = process.pointer()?;
    let table = process.pointer_at(address, 0)?;
    let whole = address.offset(process.long_at(table, -2)? as u64);
    let whole_type = process.pointer_at(table, -1)?;
    let is_public_in = |process: &mut dyn Process, type_info, object| -> Result<bool> {
        Ok(parts(process, type_info, object, from)?
            .iter()
            .any(|part| part.address.bits == address.bits && part.is_public))
    };
    let mut derived = Vec::new();
    for candidate in parts(process, whole_type, whole, to)? {
        if is_public_in(process, to, candidate.address)? {
            derived.push(candidate.address);
        }
    }
    let result = match derived[..] {
        [only] => Some(only),
        _ if is_public_in(process, whole_type, whole)? => as_base(process, whole_type, whole, to)?,
        _ => None,
    };
    Ok(result.map_or(Answer::NULL, Answer::Pointer))
}
