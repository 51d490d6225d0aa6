//! How a value of any IR type is held in values of the low IR.

use std::rc::Rc;

use irhound_ir::{FloatKind, Type};

use super::{Lowered, Lowerer, unsupported};
use crate::apint::Signedness::{Signed, Unsigned};
use crate::codegen::instruction::{Element, Lane};
use crate::codegen::lir::{IntOp, Op, Ty, V, Values};

/// Every word of a value gets its own code, so there has to be a limit. The interpreter's is the same.
const MAX_WORDS: u64 = 1 << 16;

/// An integer, a pointer or a half. The bits above `width` are junk.
#[derive(Clone, Debug, PartialEq)]
pub struct Int {
    pub width: u32,
    /// Lowest first.
    pub words: Values,
}

impl Int {
    pub fn single(width: u32, word: V) -> Self {
        Self { width, words: smallvec::smallvec![word] }
    }

    pub fn low(&self) -> V {
        self.words[0]
    }

    pub fn top(&self) -> V {
        self.words[self.words.len() - 1]
    }
}

/// A vector in vector registers. The lanes past its end are junk.
///
/// For a vector of `i1`, the lanes have any width, and hold all ones or zero.
#[derive(Clone, Debug)]
pub struct Packed {
    pub lane: Lane,
    pub regs: Values,
}

#[derive(Clone, Debug)]
pub enum Val {
    Int(Int),
    Float(V),
    Packed(Packed),
    /// The lanes, elements or fields.
    Members(Rc<[Val]>),
}

impl From<Int> for Val {
    fn from(int: Int) -> Self {
        Self::Int(int)
    }
}

impl FromIterator<Val> for Val {
    fn from_iter<I: IntoIterator<Item = Val>>(members: I) -> Self {
        Self::Members(members.into_iter().collect())
    }
}

impl Val {
    pub fn void() -> Self {
        Self::from_iter([])
    }

    /// A condition of 0 or 1, as an `i1`.
    pub fn boolean(condition: V) -> Self {
        Int::single(1, condition).into()
    }

    pub fn int(&self) -> &Int {
        let Self::Int(int) = self else { unreachable!("the verifier found this to be an integer") };
        int
    }
}

pub fn member_types(ty: Type) -> impl Iterator<Item = Type> + Clone {
    (0..ty.member_count()).filter_map(move |index| ty.member(index))
}

impl Lowerer<'_> {
    /// Everything else may assume that its types have passed this.
    pub fn check_type(&self, ty: Type) -> Lowered<()> {
        fn words(ty: Type) -> u64 {
            match ty {
                Type::Int(width) => width.div_ceil(64).into(),
                Type::Struct(shape) => {
                    shape.fields.iter().map(|&field| words(field)).fold(0, u64::saturating_add)
                }
                // Even an empty member is visited.
                _ => ty.member(0).map_or(1, |member| words(member).max(1).saturating_mul(ty.member_count())),
            }
        }
        if matches!(ty, Type::Int(_) | Type::Ptr(_) | Type::Void) {
            return Ok(());
        }
        let is_unknown = |leaf: Type| match leaf.scalar() {
            _ if leaf.is_scalable() => true,
            Type::Float(kind) => !matches!(kind, FloatKind::Half | FloatKind::Float | FloatKind::Double),
            Type::Int(_) | Type::Ptr(_) | Type::Void => false,
            _ => true,
        };
        if ty.any_leaf(&is_unknown) || words(ty) > MAX_WORDS {
            unsupported(format!("the type {ty}"))
        } else {
            Ok(())
        }
    }

    /// The number of bits in a scalar or a vector.
    pub fn bits_of(&self, ty: Type) -> u32 {
        self.layout.size_in_bits(ty) as u32
    }

    /// The register type of a float or a double.
    pub fn float_ty(ty: Type) -> Option<Ty> {
        [(Type::FLOAT, Ty::F32), (Type::DOUBLE, Ty::F64)].into_iter().find(|it| it.0 == ty).map(|it| it.1)
    }

    /// The type and the number of the words of an integer.
    pub fn words_for(&self, width: u32) -> (Ty, usize) {
        let ty = if width <= 32 { Ty::I32 } else { self.target.word };
        (ty, width.div_ceil(ty.bits()) as usize)
    }

    /// The lanes in which a vector crosses blocks and memory, if it is packed there.
    pub fn packed_lane(&self, ty: Type) -> Option<Lane> {
        Lane::of_bits(
            self.bits_of(ty.as_vector().filter(|it| it.lanes > 1 && self.target.has_vectors)?.element()),
        )
    }

    /// The types of the registers that hold a value between blocks.
    pub fn shape(&self, ty: Type, shape: &mut Vec<Ty>) {
        if let Some(lane) = self.packed_lane(ty) {
            shape.extend(std::iter::repeat_n(Ty::Vector, ty.lanes().div_ceil(lane.count()) as usize));
        } else if let Some(float) = Self::float_ty(ty) {
            shape.push(float);
        } else if ty.is_vector() || ty.is_aggregate() || ty == Type::Void {
            for member in member_types(ty) {
                self.shape(member, shape);
            }
        } else {
            let (word, count) = self.words_for(self.bits_of(ty));
            shape.extend(std::iter::repeat_n(word, count));
        }
    }

    /// Appends the registers of [`Self::shape`].
    pub fn flatten(&mut self, val: &Val, ty: Type, out: &mut Vec<V>) {
        match (val, self.packed_lane(ty)) {
            (_, Some(lane)) => out.extend(self.pack(val, ty, lane)),
            (Val::Int(int), _) => out.extend_from_slice(&int.words),
            (Val::Float(float), _) => out.push(*float),
            _ => self
                .members(val, ty)
                .iter()
                .zip(member_types(ty))
                .for_each(|(val, ty)| self.flatten(val, ty, out)),
        }
    }

    pub fn flattened(&mut self, val: &Val, ty: Type) -> Vec<V> {
        let mut out = Vec::new();
        self.flatten(val, ty, &mut out);
        out
    }

    /// The reverse of [`Self::flatten`].
    pub fn assemble(&self, ty: Type, values: &mut dyn Iterator<Item = V>) -> Val {
        if let Some(lane) = self.packed_lane(ty) {
            Val::Packed(Packed {
                lane,
                regs: values.take(ty.lanes().div_ceil(lane.count()) as usize).collect(),
            })
        } else if Self::float_ty(ty).is_some() {
            Val::Float(values.next().expect("there is a value for each register"))
        } else if ty.is_vector() || ty.is_aggregate() || ty == Type::Void {
            member_types(ty).map(|member| self.assemble(member, values)).collect()
        } else {
            let width = self.bits_of(ty);
            Int { width, words: values.take(self.words_for(width).1).collect() }.into()
        }
    }

    /// The members of an aggregate, or the lanes of a vector as scalars.
    pub fn members(&mut self, val: &Val, ty: Type) -> Rc<[Val]> {
        match val {
            Val::Members(members) => members.clone(),
            _ => (0..ty.lanes()).map(|index| self.lane(val, ty, index)).collect(),
        }
    }

    /// One lane of a vector. A scalar stands for itself in every lane.
    pub fn lane(&mut self, val: &Val, ty: Type, index: u32) -> Val {
        let Packed { lane, regs } = match val {
            Val::Packed(packed) => packed,
            Val::Members(members) => return members[index as usize].clone(),
            _ => return val.clone(),
        };
        let extract = Op::Extract(Element::wrapping(*lane, index));
        let reg = regs[(index / lane.count()) as usize];
        if let Some(float) = Self::float_ty(ty.scalar()) {
            return Val::Float(self.pure(extract, float, &[reg]));
        }
        let bits = match self.words_for(lane.bits()) {
            (word, 1) => Int::single(lane.bits(), self.pure(extract, word, &[reg])),
            _ => {
                let double = self.pure(extract, Ty::F64, &[reg]);
                self.float_bits(double)
            }
        };
        self.resize(&bits, self.bits_of(ty.scalar()), Unsigned).into()
    }

    /// A scalar as the one register from which it can enter a lane.
    fn lane_source(&mut self, val: &Val, lane: Lane) -> V {
        match val {
            Val::Float(float) => *float,
            _ => match self.resize(val.int(), lane.bits(), Signed) {
                int if int.words.len() == 1 => int.low(),
                int => self.float_from_bits(&int),
            },
        }
    }

    /// The registers of a vector in lanes of this width, which only for `i1` can differ from the element's.
    pub fn pack(&mut self, val: &Val, ty: Type, lane: Lane) -> Values {
        if let Val::Packed(packed) = val {
            return self.resize_lanes(packed.clone(), ty.lanes(), lane, Signed).regs;
        }
        let scalars: Vec<_> = (0..ty.lanes()).map(|index| self.lane(val, ty, index)).collect();
        let sources: Vec<_> = scalars.iter().map(|scalar| self.lane_source(scalar, lane)).collect();
        sources.chunks(lane.count() as usize).map(|chunk| self.build_vector(chunk, lane)).collect()
    }

    /// Starts from the constant lanes, or if there are none from copies of the first, and inserts the rest.
    pub fn build_vector(&mut self, sources: &[V], lane: Lane) -> V {
        let constant = |index: u32| self.constant(sources[index as usize % sources.len()]);
        let lane_bits = |index| u128::from(constant(index).unwrap_or(0) & u64::MAX >> (64 - lane.bits()));
        let bits = (0..lane.count()).fold(0, |bits, index| bits | lane_bits(index) << (index * lane.bits()));
        let has_constants = sources.iter().any(|&source| self.constant(source).is_some());
        let start = if has_constants {
            self.vector_imm(bits)
        } else {
            self.pure(Op::Splat(lane), Ty::Vector, &sources[..1])
        };
        sources.iter().zip(0..).fold(start, |vector, (&source, index)| {
            let is_there = if has_constants { self.constant(source).is_some() } else { source == sources[0] };
            if is_there {
                vector
            } else {
                self.same(Op::Insert(Element::wrapping(lane, index)), &[vector, source])
            }
        })
    }

    /// A vector with one lane replaced.
    pub fn with_lane(&mut self, val: &Val, ty: Type, index: u32, scalar: &Val) -> Val {
        let Val::Packed(mut packed) = val.clone() else {
            let lanes = self.members(val, ty);
            return lanes
                .iter()
                .zip(0..)
                .map(|(old, at)| if at == index { scalar } else { old }.clone())
                .collect();
        };
        let source = self.lane_source(scalar, packed.lane);
        let reg = &mut packed.regs[(index / packed.lane.count()) as usize];
        *reg = self.same(Op::Insert(Element::wrapping(packed.lane, index)), &[*reg, source]);
        Val::Packed(packed)
    }

    pub fn float_bits(&mut self, float: V) -> Int {
        let width = self.ty(float).bits();
        match (self.words_for(width), self.constant(float)) {
            ((word, 1), _) => Int::single(width, self.pure(Op::Bitcast, word, &[float])),
            (_, Some(bits)) => self.int_from(width, bits),
            _ if self[float].op == Op::JoinWords => Int { width, words: self[float].args.clone() },
            ((word, count), _) => {
                Int { width, words: self.pure_results(Op::SplitWords, word, count, &[float]) }
            }
        }
    }

    /// The float or double with these 32 or 64 bits.
    pub fn float_from_bits(&mut self, bits: &Int) -> V {
        let op = if bits.words.len() == 1 { Op::Bitcast } else { Op::JoinWords };
        self.pure(op, if bits.width == 32 { Ty::F32 } else { Ty::F64 }, &bits.words)
    }

    /// The bits of a scalar or a vector, with lane 0 lowest.
    pub fn bits(&mut self, val: &Val, ty: Type) -> Int {
        let width = self.bits_of(ty);
        match val {
            Val::Int(int) => int.clone(),
            Val::Float(float) => self.float_bits(*float),
            Val::Packed(packed) if ty.scalar() != Type::I1 => {
                let (word, count) = self.words_for(width);
                let lane = if word == Ty::I32 { Lane::B32 } else { Lane::B64 };
                let extract = |index: u32| {
                    (
                        Op::Extract(Element::wrapping(lane, index)),
                        packed.regs[(index / lane.count()) as usize],
                    )
                };
                Int {
                    width,
                    words: (0..count as u32)
                        .map(extract)
                        .map(|(op, reg)| self.pure(op, word, &[reg]))
                        .collect(),
                }
            }
            _ => {
                let lanes = self.members(val, ty);
                let mut bits = self.int_from(width, 0);
                for (lane, index) in lanes.iter().zip(0..) {
                    let lane = self.bits(lane, ty.scalar());
                    let (first, mut window, start) = self.window(&bits, index * lane.width, lane.width);
                    let wide = self.resize(&lane, window.width, Unsigned);
                    let placed = self.shift_imm(IntOp::Shl, &wide, start);
                    window = self.bitwise(IntOp::Or, &window, &placed);
                    bits.words[first..][..window.words.len()].copy_from_slice(&window.words);
                }
                bits
            }
        }
    }

    /// The whole words that hold `width` bits from `start` on: the index of the first, the words, and where the bits start in them.
    fn window(&self, int: &Int, start: u32, width: u32) -> (usize, Int, u32) {
        let size = self.ty(int.low()).bits();
        let (first, end) = ((start / size) as usize, (start + width).div_ceil(size) as usize);
        (first, Int { width: (end - first) as u32 * size, words: int.words[first..end].into() }, start % size)
    }

    /// The reverse of [`Self::bits`].
    pub fn with_bits(&mut self, bits: &Int, ty: Type) -> Val {
        if let Some(lane) = self.packed_lane(ty) {
            let word = if self.ty(bits.low()) == Ty::I32 { Lane::B32 } else { Lane::B64 };
            let regs = bits
                .words
                .chunks(word.count() as usize)
                .map(|chunk| self.build_vector(chunk, word))
                .collect();
            return Val::Packed(Packed { lane, regs });
        }
        if !ty.is_vector() {
            return if Self::float_ty(ty).is_some() {
                Val::Float(self.float_from_bits(bits))
            } else {
                bits.clone().into()
            };
        }
        let width = self.bits_of(ty.scalar());
        let lane = |index: u32| {
            // Junk above the last lane only moves into the junk above each lane.
            let (_, window, start) = self.window(bits, index * width, width);
            let shifted = self.shift_imm(IntOp::LShr, &window, start);
            let lane = self.resize(&shifted, width, Unsigned);
            self.with_bits(&lane, ty.scalar())
        };
        (0..ty.lanes()).map(lane).collect()
    }

    pub fn bitcast(&mut self, val: &Val, from: Type, to: Type) -> Val {
        match (self.packed_lane(from), self.packed_lane(to)) {
            _ if from == to => val.clone(),
            (Some(old), Some(lane)) => Val::Packed(Packed { lane, regs: self.pack(val, from, old) }),
            _ => {
                let bits = self.bits(val, from);
                self.with_bits(&bits, to)
            }
        }
    }

    /// One of two values of any type, by a condition of 0 or 1.
    pub fn choose(&mut self, condition: V, then: &Val, otherwise: &Val, ty: Type) -> Val {
        let (then, otherwise) = (self.flattened(then, ty), self.flattened(otherwise, ty));
        let choose = |(then, otherwise)| {
            if self.ty(then) != Ty::Vector {
                return self.select(condition, then, otherwise);
            }
            let zero = self.imm(Ty::I32, 0);
            let ones = self.int(IntOp::Sub, zero, condition);
            let mask = self.pure(Op::Splat(Lane::B32), Ty::Vector, &[ones]);
            self.same(Op::Blend, &[mask, then, otherwise])
        };
        let chosen: Vec<_> = then.into_iter().zip(otherwise).map(choose).collect();
        self.assemble(ty, &mut chosen.into_iter())
    }
}
