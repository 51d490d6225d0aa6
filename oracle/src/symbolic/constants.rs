//! Constants as terms, and the address arithmetic that they share with instructions.

use irhound_ir::{CastOp, Constant, Flags, IntConst, Module, Op, Type};
use smallvec::smallvec;

use super::globals::Placement;
use super::lane::{Lane, Lanes, Modelled, lane_types, unmodelled};
use super::term::Term;
use super::world::World;
use crate::Role;
use crate::domain::{Domain, meaning};
use crate::semantics::ZERO_OFFSET_IS_IN_BOUNDS;
use crate::value::int::{Int, Sign};

/// A module as one side of a refinement.
#[derive(Clone, Copy)]
pub(super) struct Side<'a> {
    pub role: Role,
    pub module: &'a Module,
    pub placement: &'a Placement,
}

impl<'t> World<'t> {
    pub fn integer(&self, int: &IntConst) -> Term<'t> {
        match *int.words() {
            [word] => self.terms.number(int.width(), word),
            _ => self.terms.constant(&Int::from_words(int.width(), int.words().iter().copied())),
        }
    }

    pub fn poison(&self, ty: Type) -> Modelled<Lanes<'t>> {
        Ok(self.zero(ty)?.into_iter().map(|lane| lane.poison_if(self.terms.truth(true))).collect())
    }

    fn zero(&self, ty: Type) -> Modelled<Lanes<'t>> {
        let zero = |ty| Lane::of_type(ty, self.terms.number(self.width_of(ty), 0));
        Ok(lane_types(ty)?.into_iter().map(zero).collect())
    }

    pub fn constant(&mut self, side: Side, constant: &Constant) -> Modelled<Lanes<'t>> {
        let ty = constant.ty();
        lane_types(ty)?;
        Ok(match constant {
            Constant::Int(int) => smallvec![Lane::plain(self.integer(int))],
            Constant::Float(kind, bits) => {
                smallvec![Lane::plain(self.terms.constant(&Int::new(kind.bits(), *bits)))]
            }
            Constant::Zero(_) => self.zero(ty)?,
            Constant::Poison(_) => self.poison(ty)?,
            Constant::Undef(_) => {
                let undef = |zero: Lane<'t>| Lane { bits: self.undef(side.role, zero.bits), ..zero };
                self.zero(ty)?.into_iter().map(undef).collect()
            }
            Constant::Global(id, _) => match side.placement.get(id) {
                Some(placed) => smallvec![self.start_of(placed.clone()?, 0)],
                None => return unmodelled("a global in the definition of an intrinsic"),
            },
            Constant::Aggregate(..) | Constant::Bytes(_) => {
                let mut lanes = Lanes::new();
                for member in constant.members() {
                    lanes.extend(self.constant(side, &member)?);
                }
                lanes
            }
            Constant::Expr(expr) if expr.in_range.is_none() && !ty.is_vector() => {
                let mut operands = Lanes::new();
                for operand in &expr.operands {
                    operands.extend(self.constant(side, operand)?);
                }
                smallvec![match expr.op {
                    Op::Gep(element) => self.element_address(side.module, element, expr.flags, &operands)?,
                    Op::Cast(CastOp::PtrToInt) => {
                        let address = operands[0].bits.resized(self.width_of(ty), Sign::Unsigned);
                        Lane { bits: address, provenance: None, ..operands[0] }
                    }
                    _ => return unmodelled(format_args!("`{}` in a constant", expr.op.keyword())),
                }]
            }
            _ => return unmodelled("such a constant"),
        })
    }

    /// One lane of a `getelementptr`, from that lane of its base and its indices.
    pub fn element_address(
        &mut self,
        module: &Module,
        element: Type,
        flags: Flags,
        operands: &[Lane<'t>],
    ) -> Modelled<Lane<'t>> {
        use irhound_ir::BinOp::{Add, Mul};
        if element.is_scalable() {
            return unmodelled("scalable vectors");
        }
        let base = operands[0];
        let zero = self.address(0);
        let is_inbounds = flags.contains(Flags::INBOUNDS);
        let has_signed_offsets = is_inbounds || flags.contains(Flags::NUSW);
        let wrap_flags = flags & Flags::NUW | if has_signed_offsets { Flags::NSW } else { Flags::NONE };

        let mut is_poison = self.terms.any(operands.iter().map(|lane| lane.is_poison));
        let mut ty = element;
        let mut pointer = base;
        let mut total = zero;
        let mut has_moved = self.terms.truth(false);
        let mut stays_inside = if is_inbounds { self.is_in_bounds(base, zero) } else { zero.truth(true) };
        for (position, index) in operands[1..].iter().enumerate() {
            let offset = if position > 0 && matches!(ty, Type::Struct(_)) {
                let Some(field) = index.bits.as_number() else { return unmodelled("a field that varies") };
                let offset = module.layout.member_offset(ty, field);
                ty = ty.member(field).unwrap_or(ty);
                self.address(offset)
            } else {
                let is_packed = |lane| module.layout.alloc_size(lane) * 8 == module.layout.size_in_bits(lane);
                ty = match ty {
                    _ if position == 0 => ty,
                    Type::Array(array) => array.element,
                    _ if is_packed(ty.scalar()) => ty.scalar(),
                    _ => return unmodelled("the address of a padded lane"),
                };
                let cut_flags =
                    if index.bits.width() > self.pointer_width { wrap_flags } else { Flags::NONE };
                let count = meaning::resize(cut_flags, &index.bits, self.pointer_width, Sign::Signed);
                let stride = self.size(module.layout.alloc_size(ty))?;
                let offset = meaning::binary(Mul, wrap_flags, &count.bits, &stride);
                is_poison = is_poison | count.is_poison | offset.is_poison;
                offset.bits
            };
            let sum = meaning::binary(Add, wrap_flags, &total, &offset);
            let moved = Lane { bits: pointer.bits + offset, ..pointer };
            let carries = moved.bits.less(pointer.bits, Sign::Unsigned);
            if is_inbounds {
                // An object doesn't wrap, so within one only a step back can carry.
                stays_inside = stays_inside & self.is_in_bounds(moved, zero);
                is_poison = is_poison | offset.is_below_zero() & zero.truth(flags.contains(Flags::NUW));
            } else {
                is_poison = is_poison
                    | carries & zero.truth(flags.contains(Flags::NUW))
                    | carries.differs(offset.is_below_zero()) & zero.truth(has_signed_offsets);
            }
            is_poison = is_poison | sum.is_poison;
            has_moved = has_moved | !offset.is(0);
            (pointer, total) = (moved, sum.bits);
        }
        if self.llvm_version < ZERO_OFFSET_IS_IN_BOUNDS {
            has_moved = has_moved | !base.object().is(0);
        }
        Ok(Lane { is_poison: is_poison | has_moved & !stays_inside, ..pointer })
    }
}
