//! Values as a run shows them to the outside.

use std::fmt;

use irhound_ir::{Name, Type};

use crate::memory::Memory;
use crate::value::float::Format;
use crate::value::int::Int;
use crate::value::lane::{Cell, Lane, Scalar, State};
use crate::value::real::Real;
use crate::value::shape::Shapes;

/// One lane of a value that an observer is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LaneValue {
    /// An integer or a float, of which these are the low 128 bits; or a pointer into no object.
    Bits(u128),
    /// A pointer with the provenance of an object.
    Pointer {
        /// Its distance from the start of the object.
        offset: i64,
        /// The size of the object.
        size: u64,
        /// The alignment that the object is known to have.
        align: u64,
    },
    /// Poison.
    Poison,
    /// Some bits are undef, or for the implementation to choose.
    Unspecified,
}

impl LaneValue {
    pub(crate) fn new(lane: &Lane, memory: &Memory) -> LaneValue {
        match lane.provenance() {
            _ if lane.is_poison() => LaneValue::Poison,
            _ if !lane.is_known() => LaneValue::Unspecified,
            0 => LaneValue::Bits(lane.bits.low_u128()),
            provenance => {
                let object = memory.object(memory.object_id(provenance));
                let width = lane.width();
                let offset =
                    (&lane.bits - &Int::new(width, object.base)).resize(64, crate::value::int::Sign::Signed);
                LaneValue::Pointer { offset: offset.word(0) as i64, size: object.size, align: object.align }
            }
        }
    }
}

/// One lane of a [`Value`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Pattern {
    pub scalar: Scalar,
    pub lane: Lane,
    /// For a pointer or an address: its object. The lane is then an offset in it.
    pub object: Option<ObjectRef>,
}

/// The exported object that a pointer belongs to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct ObjectRef {
    pub number: u32,
    pub label: Name,
    /// The offsets that the pointer may access.
    pub extent: std::ops::Range<u64>,
    /// What it may do there, now that some calls have returned which promised not to capture it.
    pub access: crate::memory::Access,
}

fn write_float(f: &mut fmt::Formatter<'_>, format: Format, bits: u64) -> fmt::Result {
    match format {
        _ if format.is_nan(bits) => write!(f, "NaN ({bits:#x})"),
        Format::Double => write!(f, "{:?}", format.value(bits)),
        _ => write!(f, "{:?}", format.value(bits) as f32),
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lane = &self.lane;
        let width = self.lane.width();
        match (&self.object, self.scalar) {
            (Some(ObjectRef { label, .. }), _) if lane.bits.is_zero() => write!(f, "{label}"),
            (Some(ObjectRef { label, .. }), _) => write!(f, "{label} + {}", lane.bits.to_decimal()),
            _ if lane.is_poison() => f.write_str("poison"),
            _ if lane.state.contains(State::NAN) => f.write_str(match lane.bits.is_negative() {
                _ if lane.unknown.is_negative() => "any NaN",
                true => "a NaN with its sign set",
                false => "a NaN with its sign clear",
            }),
            _ if lane.state.contains(State::NONZERO) => {
                f.write_str(if lane.unknown.is_negative() { "nonzero" } else { "positive" })
            }
            _ if lane.state.intersects(State::EITHER | State::RANGE) && lane.unknown.count_ones() > 1 => {
                let end =
                    |bits: u64| Pattern { scalar: self.scalar, lane: Lane::new(width, bits), object: None };
                let (first, last) = lane.word_bounds();
                let word = if lane.state.contains(State::EITHER) { "or" } else { "to" };
                write!(f, "{} {word} {}", end(first), end(last))
            }
            _ if lane.unknown == Int::ones(width) => {
                f.write_str(if lane.is_undef() { "undef" } else { "any" })
            }
            _ if !lane.is_known() => {
                let digit = |bit| {
                    if lane.unknown.bit(bit) { '?' } else { char::from(b'0' + u8::from(lane.bits.bit(bit))) }
                };
                write!(f, "0b{}", (0..width).rev().map(digit).collect::<String>())
            }
            (_, Scalar::Int(1)) => write!(f, "{}", lane.bits.bit(0)),
            (_, Scalar::Int(_)) => f.write_str(&lane.bits.to_decimal()),
            (_, Scalar::Float(format)) => write_float(f, format, lane.bits.word(0)),
            (_, Scalar::WideFloat(encoding)) => {
                let bits = lane.bits.low_u128();
                write!(
                    f,
                    "{:?} ({bits:#x})",
                    f64::from_bits(Real::decode(encoding, bits).encode(Format::Double.into()) as u64)
                )
            }
            _ if lane.bits.is_zero() => f.write_str("null"),
            _ => write!(f, "{:#x}", lane.bits.word(0)),
        }
    }
}

/// A result or an argument. It displays much as a constant does, with `?` for each unspecified bit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Value {
    pub(super) ty: Type,
    pub(super) lanes: Vec<Pattern>,
}

impl Value {
    /// Whether it has a vector whose lanes are not whole bytes, and one of such a width is poison.
    pub(super) fn has_poison_among_packed_lanes(&self) -> bool {
        let is_packed_poison = |it: &Pattern| it.lane.is_poison() && !it.scalar.width().is_multiple_of(8);
        self.lanes.iter().any(is_packed_poison) && self.ty.any_leaf(&|leaf| leaf.is_vector())
    }

    /// Whether `other` is poison, or another number, in a lane where this is a known number.
    #[doc(hidden)]
    pub fn is_plainly_not(&self, other: &Value) -> bool {
        self.lanes.iter().zip(&other.lanes).any(|(own, its)| {
            let are_numbers = !matches!(own.scalar, Scalar::Pointer(_)) && its.lane.is_known();
            own.lane.is_known() && (its.lane.is_poison() || are_numbers && own.lane.bits != its.lane.bits)
        })
    }

    /// Whether the two can have the same bits in a register, where poison may look like any value.
    pub(crate) fn may_look_like(&self, other: &Value) -> bool {
        let mut pairs = self.lanes.iter().zip(&other.lanes);
        pairs.all(|(own, its)| own == its || !own.lane.is_known() || !its.lane.is_known())
    }

    /// A value whose pointers are just addresses.
    pub(crate) fn plain(shapes: Shapes, ty: Type, cells: &[Cell]) -> Value {
        let mut lanes = Vec::with_capacity(cells.len());
        shapes.for_each_lane(ty, |scalar, start| {
            lanes.push(Pattern { scalar, lane: Lane::read(&cells[start..], scalar.width()), object: None });
        });
        Value { ty: shapes.fixed(ty), lanes }
    }

    pub(crate) fn void() -> Value {
        Value { ty: Type::Void, lanes: Vec::new() }
    }

    /// The type.
    pub fn ty(&self) -> Type {
        self.ty
    }

    /// The low 128 bits of a scalar integer or float that is fully known.
    pub fn bits(&self) -> Option<u128> {
        let lane = &self.lanes.first().filter(|_| self.ty.is_int() || self.ty.is_float())?.lane;
        lane.is_known().then(|| lane.bits.low_u128())
    }

    pub(super) fn low_byte(&self) -> Option<u8> {
        let lane = &self.lanes.first()?.lane;
        (!lane.is_poison() && lane.unknown.word(0) as u8 == 0).then(|| lane.bits.word(0) as u8)
    }
}

fn write_members<'a>(
    f: &mut fmt::Formatter<'_>,
    ty: Type,
    lanes: &mut impl Iterator<Item = &'a Pattern>,
) -> fmt::Result {
    let (open, close) = match ty {
        Type::Vector(_) => ('<', '>'),
        Type::Array(_) => ('[', ']'),
        Type::Struct(_) => ('{', '}'),
        _ => return lanes.next().map_or(Ok(()), |lane| write!(f, "{lane}")),
    };
    write!(f, "{open}")?;
    for (index, member) in (0..).map_while(|index| Some((index, ty.member(index)?))) {
        f.write_str(if index > 0 { ", " } else { "" })?;
        write_members(f, member, lanes)?;
    }
    write!(f, "{close}")
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.ty)?;
        if self.lanes.is_empty() {
            return Ok(());
        }
        f.write_str(" ")?;
        write_members(f, self.ty, &mut self.lanes.iter())
    }
}
