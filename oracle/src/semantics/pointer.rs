//! Address arithmetic and comparison.
//!
//! A source run doesn't know where objects lie. It knows an address's offset in its object, and
//! that live objects neither overlap, wrap around, nor lie at null.

use std::cmp::Ordering;

use irhound_ir::{BinOp, Flags, IntPredicate, Type};

use super::Semantics;
use super::integer::{exact_binary, holds};
use crate::Role;
use crate::memory::{Kind, Life, Object};
use crate::stop::{Result, unsupported};
use crate::value::int::{Int, Sign};
use crate::value::lane::{Cell, Lane, State, uncertainty};
use crate::value::shape::Operand;

/// The first version in which `inbounds` asks nothing of a base that doesn't move.
const ZERO_OFFSET_IS_IN_BOUNDS: u32 = 17;

impl Semantics<'_> {
    fn object_of(&self, lane: &Lane) -> Option<(u32, &Object)> {
        let id = self.memory.object_id(lane.cell().provenance());
        (id != 0).then(|| (id, self.memory.object(id)))
    }

    /// Lane `lane` of a `getelementptr`.
    pub(super) fn element_address(
        &mut self,
        element: Type,
        flags: Flags,
        operands: &[Operand],
        lane: usize,
    ) -> Result<Lane> {
        let width = self.shapes.pointer_width;
        let lanes: smallvec::SmallVec<[Lane; 4]> =
            operands.iter().map(|operand| operand.lane(lane)).collect();
        if let Some(poison) = lanes.iter().find(|lane| lane.is_poison()) {
            return Ok(poison.spread(width));
        }
        if element.is_scalable() {
            return unsupported("scalable vectors");
        }
        if self.role == Role::Source && !lanes.iter().all(Lane::is_known) {
            let unknown = Lane::partial(Int::zero(width), Int::ones(width), uncertainty(&lanes));
            return Ok(if flags.is_empty() { unknown } else { self.poison(width) });
        }
        let base = Cell::pointer(self.pick(&lanes[0]).word(0), lanes[0].cell().provenance());
        let no_signed_wrap = flags.intersects(Flags::INBOUNDS | Flags::NUSW);
        let wrap_flags = flags & Flags::NUW | if no_signed_wrap { Flags::NSW } else { Flags::NONE };
        let (mut address, mut total) = (Int::new(width, base.bits), Int::zero(width));
        let (mut ty, mut has_moved, mut is_in_bounds) = (element, false, true);
        for (position, index) in lanes[1..].iter().enumerate() {
            let index = self.pick(index);
            let offset = if position > 0 && matches!(ty, Type::Struct(_)) {
                let offset = self.shapes.layout.member_offset(ty, index.word(0));
                ty = ty.member(index.word(0)).unwrap_or(ty);
                Some(Int::new(width, offset))
            } else {
                ty = match ty {
                    _ if position == 0 => ty,
                    Type::Array(array) => array.element,
                    _ => ty.scalar(),
                };
                let is_cut = index.width() > width
                    && super::integer::wrap_flags(wrap_flags).any(|sign| !index.fits(width, sign));
                let size = Int::new(width, self.shapes.layout.alloc_size(ty));
                exact_binary(BinOp::Mul, wrap_flags, &index.resize(width, Sign::Signed), &size)
                    .filter(|_| !is_cut)
            };
            let Some(offset) = offset else { return Ok(self.poison(width)) };
            let Some(sum) = exact_binary(BinOp::Add, wrap_flags, &total, &offset) else {
                return Ok(self.poison(width));
            };
            let carries = address.add_overflows(&offset, Sign::Unsigned);
            if flags.contains(Flags::NUW) && carries || no_signed_wrap && carries != offset.is_negative() {
                return Ok(self.poison(width));
            }
            (address, total) = (&address + &offset, sum);
            has_moved |= !offset.is_zero();
            is_in_bounds &= self.memory.stays_in_bounds(base, address.word(0));
        }
        // Outside its object, whether an address wraps depends on where the object lies.
        let needs_bounds = flags.contains(Flags::INBOUNDS)
            || self.role == Role::Source && base.link != 0 && !flags.is_empty();
        let is_strict =
            self.role == Role::Source && self.llvm_version < ZERO_OFFSET_IS_IN_BOUNDS && base.link != 0;
        if needs_bounds && !is_in_bounds && (has_moved || is_strict) {
            return Ok(self.poison(width));
        }
        Ok(Lane { link: base.link, ..Lane::known(address) })
    }

    /// What a source run knows of a comparison in which some operand is an address.
    pub(super) fn compare_addresses(
        &self,
        predicate: IntPredicate,
        flags: Flags,
        a: &Lane,
        b: &Lane,
    ) -> Option<Lane> {
        let (x, y) = (a.bits.word(0), b.bits.word(0));
        let is_null = |lane: &Lane| lane.is_known() && lane.bits.is_zero();
        let order = match (self.object_of(a), self.object_of(b)) {
            (Some((first, _)), Some((second, _)))
                if first == second && x == y && !self.may_be_merged(a, b) =>
            {
                Ordering::Equal
            }
            _ if flags.contains(Flags::SAMESIGN) || predicate.is_signed() => return None,
            (Some((_, object)), None) if is_null(b) && object.spans(x) => Ordering::Greater,
            (None, Some((_, object))) if is_null(a) && object.spans(y) => Ordering::Less,
            (Some(_), Some(_)) if self.may_be_merged(a, b) => return Some(Lane::unspecified(1)),
            (Some((first, object)), Some((second, _))) if first == second => {
                (predicate.is_equality() || object.spans(x) && object.spans(y)).then(|| x.cmp(&y))?
            }
            (Some((_, first)), Some((_, second))) if predicate.is_equality() => {
                let is_inside = |object: &Object, address| match object.kind {
                    Kind::Function => address == object.base,
                    _ => object.holds(address, 1) && matches!(object.life, Life::Live | Life::Hidden),
                };
                let may_be_shared = first.kind == second.kind && (first.is_mergeable || second.is_mergeable);
                (is_inside(first, x) && is_inside(second, y) && !may_be_shared).then_some(Ordering::Less)?
            }
            _ => return None,
        };
        Some(Lane::known(holds(predicate, order).into()))
    }

    /// Allocas whose addresses are promised not to matter may be merged with others, or replaced.
    fn may_be_merged(&self, a: &Lane, b: &Lane) -> bool {
        let is_hidden = |lane: &Lane| {
            self.object_of(lane).is_some_and(|(_, object)| object.kind == Kind::Stack)
                && self.memory.hides_address(lane.link)
        };
        a.link != b.link && (is_hidden(a) || is_hidden(b))
    }

    /// What a source run knows of arithmetic in which some operand is an address.
    pub(super) fn address_arithmetic(&self, op: BinOp, flags: Flags, a: &Lane, b: &Lane) -> Option<Lane> {
        let (a, b) = if op.is_commutative() && a.is_known() { (b, a) } else { (a, b) };
        let (id, object) = self.object_of(a).filter(|_| a.state.contains(State::ADDRESS))?;
        if op.is_division() {
            return None;
        }
        let result = exact_binary(op, flags, &a.bits, &b.bits).filter(|_| !flags.contains(Flags::NSW));
        let stays_inside = |address: &Int| object.spans(a.bits.word(0)) && object.spans(address.word(0));
        if b.state.contains(State::ADDRESS) {
            let is_difference =
                op == BinOp::Sub && self.object_of(b)?.0 == id && (flags.is_empty() || stays_inside(&b.bits));
            return result.filter(|_| is_difference).map(Lane::known);
        }
        // Masking keeps the offset known as long as it only touches bits that alignment fixes.
        let keeps_object = match op {
            BinOp::Add | BinOp::Sub => true,
            BinOp::And => (&!&b.bits & &a.unknown).is_zero(),
            BinOp::Or | BinOp::Xor => (&b.bits & &a.unknown).is_zero(),
            _ => false,
        };
        let bits = result.filter(|bits| {
            b.is_known() && keeps_object && (!flags.contains(Flags::NUW) || stays_inside(bits))
        })?;
        Some(Lane { bits, ..a.clone() })
    }

    pub(super) fn mask_pointer(&mut self, pointer: &Lane, mask: &Lane) -> Lane {
        let width = pointer.width();
        let mask = self.resize(mask, width, Sign::Unsigned, Flags::NONE);
        let address = self.address(pointer);
        let masked =
            self.int_binary(BinOp::And, Flags::NONE, &address, &mask).expect("`and` is always defined");
        if masked.is_known() && self.role == Role::Target || masked.state.contains(State::ADDRESS) {
            return Lane { link: pointer.cell().provenance(), ..Lane::known(masked.bits) };
        }
        masked
    }
}
