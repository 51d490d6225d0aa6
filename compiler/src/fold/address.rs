//! Folding of constant addresses, and of loads from constant memory.

use irhound_ir::{CastOp, Constant, DataLayout, Flags, GlobalId, IntPredicate, Linkage, Module, Op, Type};

use super::{Operation, as_int, vector};
use crate::analysis::predicate::{self, Predicate};
use crate::apint::ApInt;

/// Loads of more bytes than this are not pieced together.
const MAX_LOAD_BYTES: u64 = 64;

/// A constant pointer: a global, plus bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Address {
    pub global: GlobalId,
    pub offset: i64,
    /// Whether every step to it was `inbounds`.
    in_bounds: bool,
}

impl Address {
    pub fn of(layout: &DataLayout, constant: &Constant) -> Option<Self> {
        match constant {
            Constant::Global(global, 0) => Some(Self { global: *global, offset: 0, in_bounds: true }),
            Constant::Expr(expr) => {
                let Op::Gep(element) = expr.op else { return None };
                let (base, indices) = expr.operands.split_first()?;
                let base = Self::of(layout, base)?;
                // The form that folding gives needs no arithmetic of any width.
                if let (Type::I8, 0, [Constant::Int(bytes)]) = (element, base.offset, indices)
                    && bytes.width() == layout.index_bits(0)
                {
                    return Some(base.moved_to(bytes.to_i64()?, expr.flags));
                }
                base.step(layout, element, expr.flags, indices.iter())
            }
            _ => None,
        }
    }

    fn step<'a>(
        self,
        layout: &DataLayout,
        element: Type,
        flags: Flags,
        indices: impl Iterator<Item = &'a Constant>,
    ) -> Option<Self> {
        let step = gep_offset(layout, element, Type::PTR, indices.map(as_int))?;
        Some(self.moved_to(step.plus(self.offset).to_i64()?, flags))
    }

    fn moved_to(self, offset: i64, flags: Flags) -> Self {
        Self { offset, in_bounds: self.in_bounds && flags.contains(Flags::INBOUNDS), ..self }
    }

    fn to_constant(self, layout: &DataLayout) -> Constant {
        let base = Constant::global(self.global);
        if self.offset == 0 {
            return base;
        }
        let offset = Constant::int(Type::Int(layout.index_bits(0)), self.offset.into());
        let flags = if self.in_bounds { Flags::INBOUNDS } else { Flags::NONE };
        Constant::expr(Op::Gep(Type::I8), Type::PTR, flags, vec![base, offset])
    }

    /// Whether it points at a byte of an object that exists and that no other name can stand for.
    fn is_inside_distinct_object(self, module: &Module) -> bool {
        let global = &module[self.global];
        let size = global.as_variable().map_or(0, |variable| module.layout.alloc_size(variable.ty));
        u64::try_from(self.offset).is_ok_and(|offset| offset < size)
            && global.linkage.is_exact()
            && global.unnamed_addr.is_none()
            && !global.is_declaration()
    }
}

/// The bytes that a `getelementptr` adds to a scalar `pointer`, if all indices are known.
pub(crate) fn gep_offset(
    layout: &DataLayout,
    element: Type,
    pointer: Type,
    indices: impl Iterator<Item = Option<ApInt>>,
) -> Option<ApInt> {
    let Type::Ptr(space) = pointer else { return None };
    let width = layout.index_bits(space);
    let mut offset = ApInt::zero(width);
    let mut inside = None;
    for index in indices {
        let index = index?;
        let (member, bytes) = match inside {
            Some(ty @ Type::Struct(_)) => {
                let field = index.to_u64()?;
                (ty.member(field)?, ApInt::new(width, layout.member_offset(ty, field).into()))
            }
            Some(Type::Array(array)) => (array.element, scaled(layout, array.element, &index, width)?),
            Some(_) => return None,
            None => (element, scaled(layout, element, &index, width)?),
        };
        offset = offset.add(&bytes);
        inside = Some(member);
    }
    Some(offset)
}

fn scaled(layout: &DataLayout, element: Type, index: &ApInt, width: u32) -> Option<ApInt> {
    let size = Some(layout.alloc_size(element)).filter(|&size| size != u64::MAX && !element.is_scalable())?;
    Some(index.sext_or_trunc(width).mul(&ApInt::new(width, size.into())))
}

pub(super) fn gep(
    layout: &DataLayout,
    element: Type,
    flags: Flags,
    operands: &[&Constant],
) -> Option<Constant> {
    let indices = operands[1..].iter().copied();
    Some(Address::of(layout, operands[0])?.step(layout, element, flags, indices)?.to_constant(layout))
}

/// Whether the constant points into a global that is sure to exist, and so is not null.
pub(crate) fn is_object_address(module: &Module, constant: &Constant) -> bool {
    Address::of(&module.layout, constant).is_some_and(|address| {
        let global = &module[address.global];
        let is_object = global.as_variable().is_some() || global.as_function().is_some();
        address.in_bounds && is_object && global.linkage != Linkage::ExternWeak
    })
}

/// Comparisons and conversions of scalar pointers.
pub(super) fn fold(operation: Operation, operands: &[&Constant]) -> Option<Constant> {
    match (operation.op, operands) {
        (Op::Cast(CastOp::PtrToInt | CastOp::IntToPtr), [source]) => {
            let is_plain = source.ty() == Type::PTR || operation.ty == Type::PTR;
            (is_plain && source.is_zero()).then(|| Constant::zero(operation.ty))
        }
        (Op::ICmp(predicate), [a, b]) => compare(operation.code.module, *predicate, a, b).map(Constant::bool),
        _ => None,
    }
}

fn compare(module: &Module, predicate: IntPredicate, a: &Constant, b: &Constant) -> Option<bool> {
    if a.is_zero() && b.is_zero() {
        return Some(predicate.accepts(predicate::EQUAL));
    }
    let equal = if a.is_zero() || b.is_zero() {
        (is_object_address(module, a) || is_object_address(module, b)).then_some(false)?
    } else {
        let (a, b) = (Address::of(&module.layout, a)?, Address::of(&module.layout, b)?);
        let are_apart = a.is_inside_distinct_object(module) && b.is_inside_distinct_object(module);
        (a.global == b.global || are_apart).then_some((a.global, a.offset) == (b.global, b.offset))?
    };
    predicate.is_equality().then_some(equal == (predicate == IntPredicate::Eq))
}

/// What a load of `ty` reads, if `pointer` points into a constant whose initializer is final.
pub(crate) fn load(module: &Module, pointer: &Constant, ty: Type) -> Option<Constant> {
    let address = Address::of(&module.layout, pointer)?;
    let global = &module[address.global];
    let variable =
        global.as_variable().filter(|variable| variable.constant && !variable.externally_initialized)?;
    let contents =
        variable.init.as_ref().filter(|_| !global.linkage.is_interposable() && !ty.is_scalable())?;
    let layout = &module.layout;
    let offset = u64::try_from(address.offset).ok()?;
    let size = layout.store_size(ty);
    if offset.checked_add(size)? > layout.store_size(variable.ty) {
        return None;
    }
    let exact = descend(layout, contents, offset).find(|(part, inner)| *inner == 0 && part.ty() == ty);
    exact.map(|(part, _)| part).or_else(|| {
        if size > MAX_LOAD_BYTES || ty.primitive_bits() != Some(size * 8) || layout.is_big_endian() {
            return None;
        }
        let width = size as u32 * 8;
        let bits = (offset..offset + size).rev().try_fold(ApInt::zero(width), |bits, at| {
            Some(bits.shl(8).or(&ApInt::new(width, byte_at(layout, contents, at)?.into())))
        });
        vector::from_bits(&bits?, ty)
    })
}

/// The ever smaller members that hold the byte at `offset`, each with the byte's offset inside it.
fn descend(layout: &DataLayout, outer: &Constant, offset: u64) -> impl Iterator<Item = (Constant, u64)> {
    std::iter::successors(Some((outer.clone(), offset)), |(constant, offset)| {
        let ty = constant.ty();
        let index = match ty {
            Type::Array(array) => offset.checked_div(layout.alloc_size(array.element))?,
            Type::Struct(_) => {
                (0..ty.member_count()).rfind(|&field| layout.member_offset(ty, field) <= *offset)?
            }
            _ => return None,
        };
        Some((constant.member(index)?, offset - layout.member_offset(ty, index)))
    })
}

/// Padding counts as zero.
fn byte_at(layout: &DataLayout, contents: &Constant, offset: u64) -> Option<u8> {
    let (leaf, inner) = descend(layout, contents, offset).last()?;
    Some(vector::to_bits(&leaf)?.lshr(u32::try_from(inner * 8).ok()?).word(0) as u8)
}
