//! How values of each type lie in registers and in memory.

use std::borrow::Cow;

use irhound_ir::{DataLayout, FloatKind, Type};

use super::byte::{self, Byte, ByteKind};
use super::float::Format;
use super::int::Int;
use super::lane::{Cell, Lane, Scalar, State};
use super::real::Encoding;
use crate::Role;
use crate::undecided::Undecided;

/// The most registers that one value may take.
const MOST_CELLS: u64 = 1 << 16;
/// Beyond this, a single multiplication would outlast any step limit.
const WIDEST_INT: u32 = 1 << 16;

/// A value in registers.
#[derive(Clone, Copy)]
pub(crate) struct Operand<'a> {
    pub ty: Type,
    /// The type of its lanes, unless it is an aggregate.
    pub scalar: Scalar,
    pub cells: &'a [Cell],
}

impl Operand<'_> {
    pub fn lane_count(self) -> usize {
        self.ty.lanes() as usize
    }

    /// One lane of a vector. A scalar stands in every lane.
    #[inline]
    pub fn lane(self, index: usize) -> Lane {
        let start = if self.ty.is_vector() { index * self.scalar.cells() as usize } else { 0 };
        Lane::read(&self.cells[start..], self.scalar.width())
    }

    pub fn lanes(self) -> impl DoubleEndedIterator<Item = Lane> {
        (0..self.lane_count()).map(move |index| self.lane(index))
    }

    /// The value of an operand that must be a constant.
    pub fn immediate(self) -> u64 {
        self.cells[0].bits
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Shapes<'m> {
    pub layout: &'m DataLayout,
    /// That of address space 0.
    pub pointer_width: u32,
    pub vscale: u32,
    /// Bit `n` is set if some pointer or index of the program has `n` bytes.
    address_sizes: u64,
}

impl<'m> Shapes<'m> {
    pub fn new(layout: &'m DataLayout) -> Shapes<'m> {
        Shapes { layout, pointer_width: layout.pointer_bits(0), vscale: 1, address_sizes: 0 }.with_space(0)
    }

    /// The same for a program that also uses this address space.
    pub fn with_space(self, space: u32) -> Shapes<'m> {
        let sizes = 1 << (self.layout.pointer_bits(space) / 8) | 1 << (self.layout.index_bits(space) / 8);
        Shapes { address_sizes: self.address_sizes | sizes, ..self }
    }

    pub fn with_vscale(self, vscale: u32) -> Shapes<'m> {
        Shapes { vscale, ..self }
    }

    /// Whether so many bits can hold a whole address.
    #[inline]
    pub fn is_address_width(self, width: u32) -> bool {
        width.is_multiple_of(8)
            && self.address_sizes.checked_shr(width / 8).is_some_and(|sizes| sizes & 1 == 1)
    }

    /// Every object lies where a pointer or an index of this width reaches it.
    pub fn narrowest_address(self) -> u32 {
        8 * self.address_sizes.trailing_zeros()
    }

    /// The type with as many lanes as its scalable vectors have in this run.
    #[inline]
    pub fn fixed(self, ty: Type) -> Type {
        if matches!(ty, Type::Vector(_) | Type::Array(_) | Type::Struct(_)) {
            ty.at_vscale(self.vscale)
        } else {
            ty
        }
    }

    /// What the sizes and offsets that the data layout gives for a type are multiplied by.
    pub fn scale_of(self, ty: Type) -> u64 {
        if self.vscale > 1 && ty.is_scalable() { self.vscale.into() } else { 1 }
    }

    pub fn alloc_size(self, ty: Type) -> u64 {
        self.layout.alloc_size(ty).saturating_mul(self.scale_of(ty))
    }

    /// The registers of a pointer of type `ty`. An address lies in the first.
    pub fn pointer_cells(self, ty: Type, pointer: Cell) -> impl Iterator<Item = Cell> {
        let high = std::iter::repeat_n(Cell::plain(0), self.scalar(ty).cells() as usize - 1);
        std::iter::once(pointer).chain(high)
    }

    /// The number of registers that a value takes. The other methods need a type that passes here.
    #[inline]
    pub fn cells(self, ty: Type) -> Result<u32, Undecided> {
        if matches!(ty, Type::Int(..=64)) || ty == Type::PTR && self.pointer_width <= 64 {
            Ok(1)
        } else {
            self.count_cells(self.fixed(ty))
        }
    }

    fn count_cells(self, ty: Type) -> Result<u32, Undecided> {
        let count = match ty {
            Type::Void | Type::Metadata => 0,
            Type::Int(width @ ..=WIDEST_INT) => width.div_ceil(64).into(),
            Type::Float(FloatKind::PpcFp128) => u64::MAX,
            Type::Float(_) | Type::Ptr(_) => self.scalar(ty).cells().into(),
            Type::Vector(vector) => u64::from(vector.lanes) * u64::from(self.cells(ty.scalar())?),
            Type::Array(array) if array.len <= MOST_CELLS => {
                array.len * u64::from(self.cells(array.element)?)
            }
            Type::Struct(shape) if !shape.opaque => {
                shape.fields.iter().map(|&field| self.cells(field).map(u64::from)).sum::<Result<_, _>>()?
            }
            _ => u64::MAX,
        };
        if count > MOST_CELLS {
            return Err(Undecided::unsupported(format_args!("values of type {ty}")));
        }
        Ok(count as u32)
    }

    /// The lane type of a scalar or vector.
    #[inline]
    pub fn scalar(self, ty: Type) -> Scalar {
        match ty.scalar() {
            Type::Int(width) => Scalar::Int(width),
            Type::Float(FloatKind::Half) => Scalar::Float(Format::Half),
            Type::Float(FloatKind::Float) => Scalar::Float(Format::Single),
            Type::Float(FloatKind::BFloat) => Scalar::Float(Format::Brain),
            Type::Float(FloatKind::Double) => Scalar::Float(Format::Double),
            Type::Float(FloatKind::X86Fp80) => Scalar::WideFloat(Encoding::X87),
            Type::Float(_) => Scalar::WideFloat(Encoding::QUADRUPLE),
            Type::Ptr(space @ 1..) => Scalar::Pointer(self.layout.pointer_bits(space)),
            _ => Scalar::Pointer(self.pointer_width),
        }
    }

    pub fn operand<'a>(self, ty: Type, cells: &'a [Cell]) -> Operand<'a> {
        Operand { ty: self.fixed(ty), scalar: self.scalar(ty), cells }
    }

    /// Visits each scalar or vector in `ty`, with its offset in memory.
    pub fn for_each_leaf(self, ty: Type, offset: u64, visit: &mut impl FnMut(Type, u64)) {
        match ty {
            Type::Void | Type::Metadata => {}
            // Arrays of empty members can be nested to any size.
            Type::Array(array) => {
                let stride = self.layout.alloc_size(array.element);
                for index in 0..if stride == 0 { 0 } else { array.len } {
                    self.for_each_leaf(array.element, offset + stride.saturating_mul(index), visit);
                }
            }
            Type::Struct(_) => {
                for (index, member) in (0..).map_while(|index| Some((index, ty.member(index)?))) {
                    self.for_each_leaf(member, offset + self.layout.member_offset(ty, index), visit);
                }
            }
            _ => visit(self.fixed(ty), offset),
        }
    }

    /// Visits the type of each lane of `ty`, with the number of its first register.
    pub fn for_each_lane(self, ty: Type, mut visit: impl FnMut(Scalar, usize)) {
        let mut cell = 0;
        self.for_each_leaf(ty, 0, &mut |leaf, _| {
            let scalar = self.scalar(leaf);
            for _ in 0..leaf.lanes() {
                visit(scalar, cell);
                cell += scalar.cells() as usize;
            }
        });
    }

    /// Replaces each lane of a value of any type.
    pub fn map_lanes(self, ty: Type, cells: &mut [Cell], mut map: impl FnMut(Scalar, Lane) -> Lane) {
        self.for_each_lane(ty, |scalar, start| {
            let lane = map(scalar, Lane::read(&cells[start..], scalar.width()));
            for (cell, new) in cells[start..].iter_mut().zip(lane.cells()) {
                *cell = new;
            }
        });
    }

    /// A vector whose lanes are not whole bytes is stored as one integer, which any poison lane may spoil.
    pub fn spread_poison_in_packed_vectors(self, ty: Type, mut cells: &mut [Cell]) {
        self.for_each_leaf(ty, 0, &mut |leaf, _| {
            let scalar = self.scalar(leaf);
            let own = cells.split_off_mut(..(leaf.lanes() * scalar.cells()) as usize).unwrap_or_default();
            let mut lanes = own.iter().step_by(scalar.cells() as usize);
            if let Some(&poison) =
                lanes.find(|cell| cell.is_poison()).filter(|_| !scalar.width().is_multiple_of(8))
            {
                own.fill(poison);
            }
        });
    }

    /// The first register of the member that `extractvalue` reaches through `path`.
    pub fn member_cell(self, mut ty: Type, path: &[u32]) -> Result<u32, Undecided> {
        let mut start = 0;
        for &index in path {
            let member =
                ty.member(index.into()).ok_or_else(|| Undecided::unsupported("a path out of range"))?;
            start += match ty {
                Type::Struct(shape) => shape.fields[..index as usize]
                    .iter()
                    .map(|&field| self.cells(field))
                    .sum::<Result<_, _>>()?,
                _ => index * self.cells(member)?,
            };
            ty = member;
        }
        Ok(start)
    }

    /// Where a lane starts in a vector that is seen as one integer.
    fn first_bit(self, leaf: Type, index: u64) -> u64 {
        let position = if self.layout.is_big_endian() { u64::from(leaf.lanes()) - 1 - index } else { index };
        position * u64::from(self.scalar(leaf).width())
    }

    /// The bytes of a number in memory, with the least significant first.
    pub fn in_rising_order(self, bytes: &[Byte]) -> Cow<'_, [Byte]> {
        if self.layout.is_big_endian() { bytes.iter().rev().copied().collect() } else { bytes.into() }
    }

    /// The whole pointer that `bytes` begin with.
    pub fn leading_pointer(self, bytes: &[Byte]) -> Option<Lane> {
        if !matches!(bytes.first()?.kind, ByteKind::Pointer(_)) {
            return None;
        }
        let widest = 63 - self.address_sizes.leading_zeros();
        let mut widths =
            (1..=widest).rev().map(|size| 8 * size).filter(|&width| self.is_address_width(width));
        widths.find_map(|width| {
            let own = self.in_rising_order(bytes.get(..width as usize / 8)?);
            byte::whole_pointer(&own)
                .map(|_| byte::unpack(&own, 0, Scalar::Pointer(width), true, Role::Target))
        })
    }

    /// Replaces `bytes` by what a store of the value writes.
    pub fn encode(self, ty: Type, mut cells: &[Cell], bytes: &mut Vec<Byte>) {
        bytes.clear();
        bytes.resize(self.layout.store_size(self.fixed(ty)) as usize, Byte::PADDING);
        self.for_each_leaf(ty, 0, &mut |leaf, offset| {
            let value = self.operand(leaf, cells);
            let width = u64::from(value.scalar.width());
            let total = width * u64::from(leaf.lanes());
            let bytes = &mut bytes[offset as usize..][..total.div_ceil(8) as usize];
            bytes.fill(Byte::plain(0));
            for (index, lane) in (0..).zip(value.lanes()) {
                byte::pack(&lane, value.scalar, bytes, self.first_bit(leaf, index));
            }
            byte::pad(bytes, total);
            if self.layout.is_big_endian() {
                bytes.reverse();
            }
            cells = &cells[value.lane_count() * value.scalar.cells() as usize..];
        });
    }

    /// Appends the value that a load reads from `bytes`. `alignment` gives that of a provenance's object.
    pub fn decode(
        self,
        ty: Type,
        bytes: &[Byte],
        role: Role,
        alignment: impl Fn(u32) -> u64,
        out: &mut Vec<Cell>,
    ) {
        self.for_each_leaf(ty, 0, &mut |leaf, offset| {
            let scalar = self.scalar(leaf);
            let width = scalar.width();
            let size = (u64::from(width) * u64::from(leaf.lanes())).div_ceil(8);
            let bytes = &self.in_rising_order(&bytes[offset as usize..][..size as usize]);
            let is_defined = role == Role::Target
                || byte::has_padding_for(bytes, u64::from(width) * u64::from(leaf.lanes()));
            for index in 0..u64::from(leaf.lanes()) {
                let lane = byte::unpack(
                    bytes,
                    self.first_bit(leaf, index),
                    scalar,
                    self.is_address_width(width),
                    role,
                );
                let lane = match scalar {
                    _ if !is_defined => Lane::poison(width, 0),
                    Scalar::Pointer(_) => lane,
                    _ if lane.is_known() && !lane.link.is_none() => {
                        address_of(&lane, role, alignment(lane.provenance()))
                    }
                    _ => lane,
                };
                out.extend(lane.cells());
            }
        });
    }
}

/// A known pointer into an object of this alignment, as an integer. A source run knows only the low
/// bits, but remembers the object, so that differences are known too.
pub(crate) fn address_of(pointer: &Lane, role: Role, align: u64) -> Lane {
    if role == Role::Target || pointer.link.is_none() {
        return Lane::known(pointer.bits.clone());
    }
    let unknown = Int::new(pointer.width(), !(align - 1));
    Lane { unknown, state: State::UNSPECIFIED | State::ADDRESS, ..pointer.clone() }
}
