//! Address arithmetic and comparison.
//!
//! A source run doesn't know where objects lie. It knows an address's offset in its object, and
//! that live objects neither overlap nor lie near the ends of the address space.

use std::cmp::Ordering;

use irhound_ir::{BinOp, Flags, IntPredicate, Type};

use super::Semantics;
use super::integer::{exact_binary, holds};
use crate::Role;
use crate::memory::{Kind, Life, Object};
use crate::stop::{Maker, Result, unsupported};
use crate::value::int::{Int, Sign, low_bits};
use crate::value::lane::{Cell, Lane, Link, State, uncertainty};
use crate::value::shape::Operand;

/// The first version in which `inbounds` asks nothing of a base that doesn't move.
pub(crate) const ZERO_OFFSET_IS_IN_BOUNDS: u32 = 17;
/// The first version that steps over the lanes of a vector by their size, not by their alignment.
const LANES_ARE_PACKED: u32 = 18;
/// The first in which the mask of `llvm.ptrmask` is for the bits of an index alone.
const MASKS_KEEP_HIGH_BITS: u32 = 18;

/// Whether the addresses from `least` up to `most` all have one sign.
fn has_one_sign([least, most]: &[Int; 2]) -> bool {
    least.is_negative() == most.is_negative()
}

impl Semantics<'_> {
    /// The least and the greatest value of a number or a whole address, wherever objects lie.
    fn extremes(&self, lane: &Lane) -> Option<[Int; 2]> {
        let width = lane.width();
        if !self.shapes.is_address_width(width) || !lane.is_known() && !lane.state.contains(State::ADDRESS) {
            return None;
        }
        if lane.provenance() == 0 {
            return Some([lane.bits.clone(), lane.bits.clone()]);
        }
        let (least, most) = self.memory.address_bounds(lane.cell(), width)?;
        Some([Int::new(width, least), Int::new(width, most)])
    }

    /// Whether moving `pointer` by `offset` may break `nuw` or `nusw`.
    fn may_wrap(&self, pointer: &Lane, offset: &Int, flags: Flags) -> bool {
        let no_signed_wrap = flags.intersects(Flags::INBOUNDS | Flags::NUSW);
        let wraps = |address: &Int| {
            let carries = exact_binary(BinOp::Add, Flags::NUW, address, offset).is_none();
            flags.contains(Flags::NUW) && carries || no_signed_wrap && carries != offset.is_negative()
        };
        !flags.is_empty()
            && !offset.is_zero()
            && self.extremes(pointer).is_none_or(|ends| ends.iter().any(wraps))
    }

    /// The distance between the lanes of a vector in memory.
    fn lane_stride(&self, lane: Type) -> Result<u64> {
        let width = u64::from(self.shapes.scalar(lane).width());
        let is_spread = self.shapes.layout.alloc_size(lane) * 8 != width;
        self.shapes.cells(lane)?;
        if !width.is_multiple_of(8) || is_spread && self.llvm_version < LANES_ARE_PACKED {
            return unsupported(format_args!("the address of a lane of type {lane}"));
        }
        Ok(width / 8)
    }

    fn object_of(&self, lane: &Lane) -> Option<(u32, &Object)> {
        let id = self.memory.object_id(lane.provenance());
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
        let Type::Ptr(space) = operands[0].ty.scalar() else {
            unreachable!("the verifier checks that the base is a pointer")
        };
        let width = operands[0].scalar.width();
        let lanes: smallvec::SmallVec<[Lane; 4]> =
            operands.iter().map(|operand| operand.lane(lane)).collect();
        if let Some(poison) = lanes.iter().find(|lane| lane.is_poison()) {
            return Ok(poison.spread(width));
        }

        if self.role == Role::Source && !lanes.iter().all(Lane::is_known) {
            let unknown = Lane::partial(Int::zero(width), Int::ones(width), uncertainty(&lanes));
            return Ok(if flags.is_empty() { unknown } else { self.poison(width) });
        }
        let whole = self.pick(&lanes[0]);
        let base = Cell::pointer(whole.word(0), lanes[0].provenance());
        let no_signed_wrap = flags.intersects(Flags::INBOUNDS | Flags::NUSW);
        let wrap_flags = flags & Flags::NUW | if no_signed_wrap { Flags::NSW } else { Flags::NONE };
        // The bits of a pointer above those of an index never change.
        let index_width = self.shapes.layout.index_bits(space);
        let mut address = whole.resize(index_width, Sign::Unsigned);
        let mut total = Int::zero(index_width);
        let mut ty = element;
        let mut has_moved = false;
        let mut is_in_bounds = true;
        for (position, index) in lanes[1..].iter().enumerate() {
            let index = self.pick(index);
            let offset = if position > 0 && matches!(ty, Type::Struct(_)) {
                let offset = self.shapes.layout.member_offset(ty, index.word(0)) * self.shapes.scale_of(ty);
                ty = ty.member(index.word(0)).unwrap_or(ty);
                Some(Int::new(index_width, offset))
            } else {
                let is_lane = position > 0 && ty.is_vector();
                ty = match ty {
                    _ if position == 0 => ty,
                    Type::Array(array) => array.element,
                    _ => ty.scalar(),
                };
                let stride = if is_lane { self.lane_stride(ty)? } else { self.shapes.alloc_size(ty) };
                let is_cut = index.width() > index_width
                    && super::integer::wrap_flags(wrap_flags).any(|sign| !index.fits(index_width, sign));
                let size = Int::new(index_width, stride);
                exact_binary(BinOp::Mul, wrap_flags, &index.resize(index_width, Sign::Signed), &size)
                    .filter(|_| !is_cut)
            };
            let Some(offset) = offset else { return Ok(self.poison(width)) };
            let Some(sum) = exact_binary(BinOp::Add, wrap_flags, &total, &offset) else {
                return Ok(self.poison(width));
            };
            if self.may_wrap(&Lane { link: base.link, ..Lane::known(address.clone()) }, &offset, flags) {
                return Ok(self.poison(width));
            }
            (address, total) = (&address + &offset, sum);
            has_moved |= !offset.is_zero();
            // Null is an address like any other in the further spaces.
            is_in_bounds &= self.memory.stays_in_bounds(base, address.saturating_u64())
                || space != 0 && base.link.is_none() && self.role == Role::Target;
        }
        let is_strict =
            self.role == Role::Source && self.llvm_version < ZERO_OFFSET_IS_IN_BOUNDS && !base.link.is_none();
        if flags.contains(Flags::INBOUNDS) && !is_in_bounds && (has_moved || is_strict) {
            return Ok(self.poison(width));
        }
        if index_width < width {
            address =
                &(&whole & &!&Int::low_mask(width, index_width)) | &address.resize(width, Sign::Unsigned);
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
        if !self.shapes.is_address_width(a.width()) {
            return None;
        }
        let (x, y) = (a.bits.word(0), b.bits.word(0));
        let ends = self.extremes(a).zip(self.extremes(b));
        let is_one_sign = ends.as_ref().is_some_and(|(a, b)| {
            has_one_sign(a) && has_one_sign(b) && a[0].is_negative() == b[0].is_negative()
        });
        let order = match (self.object_of(a), self.object_of(b)) {
            (Some((first, _)), Some((second, _)))
                if first == second && x == y && !self.may_be_merged(a, b) =>
            {
                Ordering::Equal
            }
            _ if (flags.contains(Flags::SAMESIGN) || predicate.is_signed()) && !is_one_sign => return None,
            (Some(_), None) | (None, Some(_)) => {
                let ([a_least, a_most], [b_least, b_most]) = ends?;
                let order = a_least.compare(&b_most, Sign::Unsigned);
                (order == a_most.compare(&b_least, Sign::Unsigned)).then_some(order)?
            }
            (Some(_), Some(_)) if self.may_be_merged(a, b) => return Some(Lane::unspecified(1)),
            (Some((first, _)), Some((second, _))) if first == second => match ends {
                Some((a, b)) => a[0].compare(&b[0], Sign::Unsigned),
                None => predicate.is_equality().then(|| x.cmp(&y))?,
            },
            (Some((_, first)), Some((_, second))) if predicate.is_equality() => {
                let is_inside = |object: &Object, address| match object.kind {
                    Kind::Function => address == object.base,
                    // The caller chooses where its objects lie, and leaves room after them.
                    _ if matches!(object.maker, Maker::Input(_)) && object.life == Life::Live => {
                        object.holds(address, 0)
                    }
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
                && self.memory.hides_address(lane.provenance())
        };
        a.provenance() != b.provenance() && (is_hidden(a) || is_hidden(b))
    }

    /// What a source run knows of arithmetic in which some operand is an address.
    pub(super) fn address_arithmetic(&self, op: BinOp, flags: Flags, a: &Lane, b: &Lane) -> Option<Lane> {
        let (a, b) = if op.is_commutative() && a.is_known() { (b, a) } else { (a, b) };
        let (id, _) = self.object_of(a).filter(|_| a.state.contains(State::ADDRESS))?;
        if op.is_division() {
            return None;
        }
        let may_wrap = flags.intersects(Flags::NSW | Flags::NUW) && !self.never_wraps(op, flags, a, b);
        let result = exact_binary(op, flags, &a.bits, &b.bits).filter(|_| !may_wrap);
        if b.state.contains(State::ADDRESS) {
            let is_difference = op == BinOp::Sub && self.object_of(b)?.0 == id;
            return result.filter(|_| is_difference).map(Lane::known);
        }
        // Masking keeps the offset known as long as it only touches bits that alignment fixes.
        let keeps_object = match op {
            BinOp::Add | BinOp::Sub => true,
            BinOp::And => (&!&b.bits & &a.unknown).is_zero(),
            BinOp::Or | BinOp::Xor => (&b.bits & &a.unknown).is_zero(),
            _ => false,
        };
        let bits = result.filter(|_| b.is_known() && keeps_object)?;
        Some(Lane { bits, ..a.clone() })
    }

    /// Whether a sum or a difference keeps its flags at both ends of where its one object may lie.
    fn never_wraps(&self, op: BinOp, flags: Flags, a: &Lane, b: &Lane) -> bool {
        let Some((a, b)) = self.extremes(a).zip(self.extremes(b)) else { return false };
        (!flags.contains(Flags::NSW) || has_one_sign(&a) && has_one_sign(&b))
            && a.iter().zip(&b).all(|(a, b)| exact_binary(op, flags, a, b).is_some())
    }

    /// `llvm.objectsize`, which may answer with any bound on the bytes that are left.
    pub(super) fn object_size(&self, pointer: &Lane, is_minimum: bool, width: u32) -> Lane {
        let unknown = if is_minimum { Int::zero(width) } else { Int::ones(width) };
        if self.role == Role::Target {
            return Lane::known(unknown);
        }
        let address = pointer.bits.word(0);
        let left = self.object_of(pointer).filter(|_| pointer.is_known()).and_then(|(_, object)| {
            let is_certain =
                object.life == Life::Live && object.holds(address, 1) && object.kind != Kind::Function;
            is_certain.then(|| object.base + object.size - address)
        });
        match left.filter(|&left| width <= 64 && left <= low_bits(width)) {
            Some(left) if is_minimum => Lane::between(width, 0, left),
            Some(left) => Lane::between(width, left, low_bits(width)),
            None => Lane::unspecified(width),
        }
    }

    pub(super) fn mask_pointer(&mut self, pointer: &Lane, mask: &Lane) -> Lane {
        let width = pointer.width();
        let kept = Lane::known(!&Int::low_mask(width, mask.width()));
        let mut mask = self.resize(mask, width, Sign::Unsigned, Flags::NONE);
        if self.llvm_version >= MASKS_KEEP_HIGH_BITS {
            mask = self.int_binary(BinOp::Or, Flags::NONE, &mask, &kept).expect("`or` is always defined");
        }
        let address = self.address(pointer);
        let masked =
            self.int_binary(BinOp::And, Flags::NONE, &address, &mask).expect("`and` is always defined");
        if masked.is_known() && self.role == Role::Target || masked.is_exposed_address() {
            return Lane { link: Link::to_provenance(pointer.provenance()), ..Lane::known(masked.bits) };
        }
        masked
    }
}
