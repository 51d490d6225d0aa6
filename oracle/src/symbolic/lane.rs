//! A value as terms: one [`Lane`] for each scalar in it.

use irhound_ir::{FloatKind, Type};
use smallvec::SmallVec;

use super::term::{Choice, Substitution, Term};
use crate::domain::Domain;
use crate::domain::meaning::Computed;
use crate::value::float::Format;

/// The width of the number of an object. Object 0 is none.
pub(super) const OBJECT_BITS: u32 = 10;
pub(super) const BASIS_BITS: u32 = 6;
const MOST_LANES: usize = 256;
const WIDEST_INT: u32 = 1024;

/// What the encoding has no model for, as a noun phrase.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Unmodelled(pub String);

pub(super) type Modelled<T> = Result<T, Unmodelled>;

pub(super) fn unmodelled<T>(what: impl ToString) -> Modelled<T> {
    Err(Unmodelled(what.to_string()))
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Provenance<'t> {
    pub object: Term<'t>,
    /// The parameter of the entry that the pointer is based on, counting from 1, or 0.
    pub basis: Term<'t>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Lane<'t> {
    /// For a pointer, its address.
    pub bits: Term<'t>,
    pub is_poison: Term<'t>,
    /// Only pointers have one.
    pub provenance: Option<Provenance<'t>>,
}

pub(super) type Lanes<'t> = SmallVec<[Lane<'t>; 1]>;

impl<'t> Provenance<'t> {
    pub fn none(beside: Term<'t>) -> Provenance<'t> {
        Provenance { object: beside.number(OBJECT_BITS, 0), basis: beside.number(BASIS_BITS, 0) }
    }

    pub fn chosen(condition: Term<'t>, a: Provenance<'t>, b: Provenance<'t>) -> Provenance<'t> {
        Provenance { object: condition.choose(a.object, b.object), basis: condition.choose(a.basis, b.basis) }
    }

    /// A pointer without provenance can do nothing that one with it can't.
    pub fn is_refined_by(self, target: Provenance<'t>) -> Term<'t> {
        self.object.is(0) | self.object.equals(target.object) & self.basis.equals(target.basis)
    }
}

impl<'t> Lane<'t> {
    pub fn plain(bits: Term<'t>) -> Lane<'t> {
        Lane { bits, is_poison: bits.truth(false), provenance: None }
    }

    pub fn pointer(address: Term<'t>, provenance: Provenance<'t>) -> Lane<'t> {
        Lane { provenance: Some(provenance), ..Lane::plain(address) }
    }

    /// A lane of type `ty` that belongs to no object.
    pub fn of_type(ty: Type, bits: Term<'t>) -> Lane<'t> {
        Lane { provenance: ty.is_ptr().then(|| Provenance::none(bits)), ..Lane::plain(bits) }
    }

    /// A result, which is also poison if an operand is.
    pub fn computed(result: Computed<Term<'t>>, operands: &[Lane<'t>]) -> Lane<'t> {
        let is_poison = result.bits.terms.any(operands.iter().map(|lane| lane.is_poison)) | result.is_poison;
        Lane { bits: result.bits, is_poison, provenance: None }
    }

    pub fn poison_if(self, condition: Term<'t>) -> Lane<'t> {
        Lane { is_poison: self.is_poison | condition, ..self }
    }

    pub fn rights(self) -> Provenance<'t> {
        self.provenance.unwrap_or_else(|| Provenance::none(self.bits))
    }

    pub fn object(self) -> Term<'t> {
        self.rights().object
    }

    pub fn chosen(condition: Term<'t>, a: Lane<'t>, b: Lane<'t>) -> Lane<'t> {
        Lane {
            bits: condition.choose(a.bits, b.bits),
            is_poison: condition.choose(a.is_poison, b.is_poison),
            provenance: a.provenance.zip(b.provenance).map(|(a, b)| Provenance::chosen(condition, a, b)),
        }
    }

    pub fn map(self, mut change: impl FnMut(Term<'t>) -> Term<'t>) -> Lane<'t> {
        Lane {
            bits: change(self.bits),
            is_poison: change(self.is_poison),
            provenance: self
                .provenance
                .map(|it| Provenance { object: change(it.object), basis: change(it.basis) }),
        }
    }

    pub fn is_refined_by(self, target: Lane<'t>) -> Term<'t> {
        let mut is_same = !target.is_poison.unless(self.is_poison) & self.bits.equals(target.bits);
        if let Some((own, other)) = self.provenance.zip(target.provenance) {
            is_same = is_same & own.is_refined_by(other);
        }
        self.is_poison | is_same
    }
}

pub(super) fn chosen<'t>(condition: Term<'t>, a: &[Lane<'t>], b: &[Lane<'t>]) -> Lanes<'t> {
    a.iter().zip(b).map(|(&a, &b)| Lane::chosen(condition, a, b)).collect()
}

/// The value with new variables for all that is undef in it: undef again for a use, or fixed for `freeze`.
pub(super) fn chosen_anew<'t>(value: &[Lane<'t>], is_undef: bool) -> Lanes<'t> {
    let mut substitution = Substitution::default();
    let mut renew = |term: Term<'t>| {
        substitution.replace_undef(term, |old| term.terms.choice(Choice { is_undef, ..old }))
    };
    value.iter().map(|lane| lane.map(&mut renew)).collect()
}

/// The same bits in lanes of another width. One poison bit spoils its lane.
pub(super) fn regrouped<'t>(lanes: &[Lane<'t>], width: u32, is_big_endian: bool) -> Lanes<'t> {
    let old_width = lanes[0].bits.width();
    let nth_lowest =
        |index: u32| lanes[if is_big_endian { lanes.len() - 1 - index as usize } else { index as usize }];
    let group = |index: u32| {
        let (start, end) = (index * width, (index + 1) * width);
        let pieces = (start / old_width..end.div_ceil(old_width)).map(|old| {
            let lane = nth_lowest(old);
            let low = start.max(old * old_width);
            let length = end.min((old + 1) * old_width) - low;
            Lane { bits: lane.bits.extract(low - old * old_width, length), provenance: None, ..lane }
        });
        let join = |low: Lane<'t>, high: Lane<'t>| {
            Lane { bits: high.bits.concat(low.bits), ..low }.poison_if(high.is_poison)
        };
        pieces.reduce(join).expect("a lane has a bit")
    };
    let mut groups: Lanes = (0..old_width * lanes.len() as u32 / width).map(group).collect();
    if is_big_endian {
        groups.reverse();
    }
    groups
}

/// The type of each lane of a value.
pub(super) fn lane_types(ty: Type) -> Modelled<SmallVec<[Type; 2]>> {
    /// Empty members can be nested to any size.
    const MOST_MEMBERS: u64 = 4 * MOST_LANES as u64;
    let mut types = SmallVec::new();
    let mut pending: SmallVec<[Type; 2]> = smallvec::smallvec![ty];
    let mut members = 0u64;
    while let Some(part) = pending.pop() {
        members = members.saturating_add(part.member_count());
        match part {
            _ if members > MOST_MEMBERS || types.len() == MOST_LANES => {
                return unmodelled("so large a value");
            }
            Type::Void => {}
            Type::Int(..=WIDEST_INT) | Type::PTR => types.push(part),
            Type::Float(kind) if !matches!(kind, FloatKind::X86Fp80 | FloatKind::PpcFp128) => {
                types.push(part)
            }
            Type::Vector(_) | Type::Array(_) | Type::Struct(_) if part.is_sized() && !part.is_scalable() => {
                pending.extend((0..part.member_count()).rev().filter_map(|index| part.member(index)));
            }
            _ => return unmodelled(format_args!("values of type {part}")),
        }
    }
    Ok(types)
}

/// The format of a float, or of the lanes of a vector, if arithmetic on it has a model.
pub(super) fn format_of(ty: Type) -> Modelled<Format> {
    match ty.float_kind() {
        Some(FloatKind::Half) => Ok(Format::Half),
        Some(FloatKind::BFloat) => Ok(Format::Brain),
        Some(FloatKind::Float) => Ok(Format::Single),
        Some(FloatKind::Double) => Ok(Format::Double),
        _ => unmodelled(format_args!("arithmetic on {ty}")),
    }
}
