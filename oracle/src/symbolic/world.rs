//! What source and target share: objects, the values that the outside gives, and what is known of both.

use std::ops::Range;

use irhound_ir::{Name, Type};
use rustc_hash::{FxHashMap, FxHashSet};

use super::lane::{BASIS_BITS, Lane, Modelled, OBJECT_BITS, Provenance, unmodelled};
use super::term::{Choice, Id, Node, Term, Terms, Variable};
use crate::Role;
use crate::domain::Domain;
use crate::value::int::Sign;

const READS_PER_TERM: usize = 2;

/// The outside can point to the objects whose numbers have so many bits. All of them are compared.
pub(super) const SHARED_BITS: u32 = 8;
/// Writable and external variables, and functions.
pub(super) const GLOBALS: Range<u64> = 1..64;
/// Stack objects whose address may get out.
pub(super) const SLOTS: Range<u64> = 64..128;
/// The outside's own objects.
pub(super) const ANONYMOUS: Range<u64> = 128..256;
/// Constants. Where the outside has a pointer to one, an anonymous twin stands for it.
pub(super) const CONSTANTS: Range<u64> = 256..512;
/// Stack objects that the outside never sees.
pub(super) const PRIVATE: Range<u64> = 512..1 << OBJECT_BITS;
/// The basis of a pointer to what the entry has allocated, of which its attributes say nothing.
pub(super) const LOCAL_BASIS: u64 = (1 << BASIS_BITS) - 1;

/// How far an encoding goes.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    /// Whether the outside may give undef, and not only poison.
    pub has_undef: bool,
    /// How often a loop is entered, where it isn't plain that it goes on.
    pub iterations: u32,
    pub terms: usize,
    pub steps: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Extent<'t> {
    pub base: Term<'t>,
    pub size: Term<'t>,
    pub is_writable: Term<'t>,
}

pub(super) struct Object<'t> {
    pub extent: Extent<'t>,
    pub align: u64,
    /// For a global that an input can name.
    pub name: Option<Name>,
}

/// A lane that the outside gives.
#[derive(Clone, Copy)]
pub(super) struct Given<'t> {
    pub ty: Type,
    pub lane: Lane<'t>,
    pub is_undef: Term<'t>,
}

/// A byte or a pointer that a run reads from what memory held at its start.
#[derive(Clone, Copy)]
pub(super) struct Reading<'t> {
    pub place: Lane<'t>,
    pub value: Given<'t>,
}

pub(super) struct World<'t> {
    pub terms: &'t Terms,
    pub bounds: Bounds,
    pub pointer_width: u32,
    pub is_big_endian: bool,
    pub llvm_version: u32,
    /// These hold in every real run, whatever it chooses.
    pub facts: Vec<Term<'t>>,
    /// These make a counterexample one that the interpreter can play.
    pub preferences: Vec<Term<'t>>,
    /// The first thing that is modelled too loosely for a proof.
    pub approximation: Option<String>,
    pub readings: Vec<Reading<'t>>,
    /// Whether the outside would have had a chance to give undef.
    pub takes_undef: bool,
    /// Reading through copies of copies can take exponential time without making a new term.
    pub bytes_read: usize,
    /// Whether the target's stack objects may be dead for part of their function.
    pub has_lifetime_markers: bool,
    /// The source's slots, in the order of their allocation.
    pub slots: Vec<u64>,
    objects: Vec<(u64, Object<'t>)>,
    positions: FxHashMap<u64, usize>,
    /// The terms for objects about which the facts have been stated.
    described: FxHashSet<Id>,
    foreign_pointers: FxHashSet<Id>,
}

pub(super) fn is_among<'t>(object: Term<'t>, numbers: Range<u64>) -> Term<'t> {
    (object - object.like(numbers.start)).less(object.like(numbers.end - numbers.start), Sign::Unsigned)
}

pub(super) fn is_shared(object: Term) -> Term {
    object.extract(SHARED_BITS, OBJECT_BITS - SHARED_BITS).is(0)
}

impl<'t> World<'t> {
    pub fn new(
        terms: &'t Terms,
        bounds: Bounds,
        layout: &irhound_ir::DataLayout,
        llvm_version: u32,
    ) -> World<'t> {
        World {
            terms,
            bounds,
            pointer_width: layout.pointer_bits(0),
            is_big_endian: layout.is_big_endian(),
            llvm_version,
            facts: Vec::new(),
            preferences: Vec::new(),
            approximation: None,
            readings: Vec::new(),
            takes_undef: false,
            bytes_read: 0,
            has_lifetime_markers: false,
            slots: Vec::new(),
            objects: Vec::new(),
            positions: FxHashMap::default(),
            described: FxHashSet::default(),
            foreign_pointers: FxHashSet::default(),
        }
    }

    pub fn is_full(&self) -> bool {
        self.terms.count() > self.bounds.terms || self.bytes_read > READS_PER_TERM * self.bounds.terms
    }

    pub fn approximate(&mut self, what: impl ToString) {
        self.approximation.get_or_insert_with(|| what.to_string());
    }

    pub fn width_of(&self, scalar: Type) -> u32 {
        scalar.primitive_bits().map_or(self.pointer_width, |bits| bits as u32)
    }

    pub fn address(&self, value: u64) -> Term<'t> {
        self.terms.number(self.pointer_width, value)
    }

    pub fn input(&self, width: u32) -> Term<'t> {
        self.terms.variable(width, Variable::Input)
    }

    pub fn undef(&self, role: Role, usual: Term<'t>) -> Term<'t> {
        self.terms.choice(Choice { role, is_undef: true, usual: usual.id })
    }

    /// A value that the implementation picks once.
    pub fn pick(&self, role: Role, usual: Term<'t>) -> Term<'t> {
        self.terms.choice(Choice { role, is_undef: false, usual: usual.settled().id })
    }

    /// A lane from the outside, whose parts `unknown` makes from a name and a width.
    pub fn given(
        &mut self,
        ty: Type,
        is_defined: bool,
        unknown: impl Fn(&str, u32) -> Term<'t>,
    ) -> Given<'t> {
        let never = self.terms.truth(false);
        let bits = unknown("bits", self.width_of(ty));
        let is_poison = if is_defined { never } else { unknown("poison", 1) };
        let is_undef = if is_defined || !self.bounds.has_undef { never } else { unknown("undef", 1) };
        self.takes_undef |= !is_defined;
        let provenance = ty.is_ptr().then(|| {
            let object = unknown("object", SHARED_BITS).resized(OBJECT_BITS, Sign::Unsigned);
            // LLVM takes a pointer that equals null for null.
            self.facts.push(bits.is(0).implies(object.is(0)));
            self.count_foreign_pointer(object);
            Provenance { object, basis: unknown("basis", BASIS_BITS) }
        });
        Given { ty, lane: Lane { bits, is_poison, provenance }, is_undef }
    }

    /// Each pointer from the outside may need an object of its own.
    pub fn count_foreign_pointer(&mut self, object: Term<'t>) {
        self.foreign_pointers.insert(object.id);
        if self.foreign_pointers.len() as u64 >= ANONYMOUS.end - ANONYMOUS.start {
            self.approximate("so many pointers from outside");
        }
    }

    /// The lane as one run sees it.
    pub fn received(&self, role: Role, Given { lane, is_undef, .. }: Given<'t>) -> Lane<'t> {
        if is_undef.is_false() {
            return lane;
        }
        Lane { bits: is_undef.choose(self.undef(role, lane.bits), lane.bits), ..lane }
    }

    pub fn object(&self, number: u64) -> Option<&Object<'t>> {
        Some(&self.objects[*self.positions.get(&number)?].1)
    }

    /// Whether the object is a global that an input can name.
    pub fn is_named(&self, object: Term<'t>) -> Term<'t> {
        let named = self.objects.iter().filter(|(_, known)| known.name.is_some());
        self.terms.any(named.map(|(number, _)| object.is(*number)))
    }

    /// Adds an object with the next number in `numbers`, which it gives.
    pub fn allocate(
        &mut self,
        numbers: Range<u64>,
        size: Term<'t>,
        align: u64,
        is_writable: Term<'t>,
        name: Option<Name>,
    ) -> Modelled<u64> {
        let Some(number) = numbers.into_iter().find(|number| !self.positions.contains_key(number)) else {
            return unmodelled("so many objects");
        };
        let zeros = align.ilog2();
        // The facts about an object that can't exist would make any proof succeed.
        if zeros + 4 > self.pointer_width {
            return unmodelled("so large an alignment");
        }
        let free_bits = self.input(self.pointer_width - zeros);
        let base = if zeros == 0 { free_bits } else { free_bits.concat(self.terms.number(zeros, 0)) };
        let extent = Extent { base, size, is_writable };
        self.facts.push(is_placed(extent));
        if number < ANONYMOUS.start {
            let seen = unknown_extent(self.terms.number(OBJECT_BITS, number), self.pointer_width);
            self.facts
                .push(seen.base.equals(base) & seen.size.equals(size) & seen.is_writable.equals(is_writable));
        }
        self.positions.insert(number, self.objects.len());
        self.objects.push((number, Object { extent, align, name }));
        Ok(number)
    }

    /// States that an object is at least so aligned.
    pub fn align(&mut self, number: u64, align: u64) {
        let possible = align.min(1 << (self.pointer_width.min(64) - 4));
        self.facts.push(self.is_aligned(self.start_of(number, 0), possible));
    }

    /// The size of an object whose type has this many bytes.
    pub fn size(&self, bytes: u64) -> Modelled<Term<'t>> {
        let is_huge = bytes.checked_shr(self.pointer_width - 4).is_some_and(|excess| excess != 0);
        if is_huge { unmodelled("so large an object") } else { Ok(self.address(bytes)) }
    }

    pub fn start_of(&self, number: u64, basis: u64) -> Lane<'t> {
        let base = self.object(number).expect("the object was allocated").extent.base;
        let provenance =
            Provenance { object: base.number(OBJECT_BITS, number), basis: base.number(BASIS_BITS, basis) };
        Lane::pointer(base, provenance)
    }

    pub fn extent(&mut self, object: Term<'t>) -> Extent<'t> {
        const DEEPEST_CHOICE: u32 = 3;
        self.extent_within(object, DEEPEST_CHOICE)
    }

    fn extent_within(&mut self, object: Term<'t>, depth: u32) -> Extent<'t> {
        let chosen = |condition: Term<'t>, a: Extent<'t>, b: Extent<'t>| Extent {
            base: condition.choose(a.base, b.base),
            size: condition.choose(a.size, b.size),
            is_writable: condition.choose(a.is_writable, b.is_writable),
        };
        let nothing =
            Extent { base: self.address(0), size: self.address(0), is_writable: object.truth(false) };
        match object.node() {
            Node::Number(number) => return self.object(number).map_or(nothing, |known| known.extent),
            Node::Select(condition, a, b) if depth > 0 => {
                let [a, b] = [a, b].map(|arm| self.extent_within(self.terms.get(arm), depth - 1));
                return chosen(self.terms.get(condition), a, b);
            }
            _ => {}
        }
        let seen = unknown_extent(object, self.pointer_width);
        if self.described.insert(object.id) {
            // The number of an unshared object must not say anything false of the shared one with its low bits.
            let is_none = object.extract(0, SHARED_BITS).is(0);
            self.facts.push(is_none.choose(seen.base.is(0) & seen.size.is(0), is_placed(seen)));
        }
        let unshared = self.objects.iter().filter(|(number, _)| *number >= ANONYMOUS.end);
        unshared.fold(seen, |other, (number, known)| chosen(object.is(*number), known.extent, other))
    }

    pub fn is_aligned(&self, pointer: Lane<'t>, align: u64) -> Term<'t> {
        let known = pointer.object().as_number().and_then(|number| self.object(number));
        let aligned_base = known.filter(|object| object.align >= align).map(|object| object.extent.base);
        let bits = aligned_base.map_or(pointer.bits, |base| pointer.bits - base);
        match align.ilog2().min(self.pointer_width) {
            0 => bits.truth(true),
            zeros => bits.extract(0, zeros).is(0),
        }
    }

    /// Whether `size` bytes at the pointer lie within its object, be that alive or not.
    pub fn is_in_bounds(&mut self, pointer: Lane<'t>, size: Term<'t>) -> Term<'t> {
        let extent = self.extent(pointer.object());
        let offset = pointer.bits - extent.base;
        offset.is_at_most(extent.size) & size.is_at_most(extent.size - offset)
    }
}

fn unknown_extent(object: Term, pointer_width: u32) -> Extent {
    let shared = object.extract(0, SHARED_BITS);
    Extent {
        base: shared.passed_to("base", pointer_width),
        size: shared.passed_to("size", pointer_width),
        is_writable: shared.passed_to("writable", 1),
    }
}

/// No object holds null, wraps around, or fills half of the address space.
fn is_placed(Extent { base, size, .. }: Extent) -> Term {
    !base.is(0) & !size.is_below_zero() & base.is_at_most(!size)
}
