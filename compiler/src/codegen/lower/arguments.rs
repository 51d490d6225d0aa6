//! Cuts arguments and results into the parts that the calling convention places.

use irhound_ir::{Attr, AttrSet, Attribute, Type, TypeAttr};
use smallvec::{SmallVec, smallvec};

use super::Lowerer;
use super::memory::Pointer;
use super::value::{Int, Packed, Val, member_types};
use crate::apint::Signedness::{Signed, Unsigned};
use crate::codegen::abi::{FloatPassing, Group, GroupRole};
use crate::codegen::instruction::{Access, Element, Lane};
use crate::codegen::lir::{IntOp, Op, Ty, V};

/// How a type that is not taken apart any further travels.
#[derive(Clone, Copy)]
enum Carrier {
    /// As the words of its bits.
    Words,
    Float(Ty),
    /// A vector, as doubles or as whole vector registers.
    Chunks(Ty),
}

impl Lowerer<'_> {
    /// `None` for an aggregate, and for a vector of an odd shape, whose members travel one by one.
    fn carrier(&self, ty: Type, passing: FloatPassing) -> Option<Carrier> {
        let bits = self.bits_of(ty);
        let is_short_vector =
            Lane::of_bits(self.bits_of(ty.scalar())).is_some() && (bits == 64 || bits.is_multiple_of(128));
        Some(match ty {
            _ if ty.is_aggregate() || ty == Type::Void || ty.is_vector() && !is_short_vector => return None,
            _ if passing == FloatPassing::Soft => Carrier::Words,
            Type::Vector(_) => {
                Carrier::Chunks(if bits > 64 && self.target.word == Ty::I64 { Ty::Vector } else { Ty::F64 })
            }
            Type::Float(_) => Carrier::Float(Self::float_ty(ty).unwrap_or(Ty::F32)),
            _ => Carrier::Words,
        })
    }

    /// The vector of 64 or 128 bits as which a smaller one travels: with wider integers, or else with more lanes.
    fn padded(&self, ty: Type) -> Option<Type> {
        let vector = ty.as_vector()?;
        let lane = vector.element();
        let lanes = vector.lanes;
        let bits = self.bits_of(ty);
        match (lanes, self.bits_of(lane)) {
            (2 | 4, 8 | 16) if bits < 64 && lane.is_int() => Some(Type::vector(Type::Int(64 / lanes), lanes)),
            (2, 16) | (3, 16 | 32) => Some(Type::vector(lane, 4)),
            _ => None,
        }
    }

    /// Extends or truncates the lanes, and repeats or drops the last ones.
    fn refit(&mut self, val: &Val, from: Type, to: Type) -> Val {
        let lanes = self.members(val, from);
        let lanes = lanes.iter().cycle().take(to.lanes() as usize);
        match to.scalar().int_width() {
            Some(width) => lanes.map(|lane| Val::from(self.resize(lane.int(), width, Unsigned))).collect(),
            None => lanes.cloned().collect(),
        }
    }

    /// Appends the groups of an argument or result.
    pub fn groups(&self, ty: Type, attrs: &AttrSet, passing: FloatPassing, out: &mut Vec<Group>) {
        if let Some(copied) = attrs.typed(TypeAttr::ByVal) {
            let align = attrs.align().unwrap_or(self.layout.abi_align(copied)).bytes() as u32;
            let role = GroupRole::Memory(self.layout.alloc_size(copied) as u32);
            return out.push(Group::new(SmallVec::new(), align, role));
        }
        let ty = self.padded(ty).unwrap_or(ty);
        let start = out.len();
        let bits = self.bits_of(ty);
        let role = if attrs.typed(TypeAttr::StructRet).is_some() {
            GroupRole::ResultAddress
        } else {
            GroupRole::Value
        };
        match self.carrier(ty, passing) {
            Some(Carrier::Words) => {
                let (word, count) = self.words_for(bits);
                out.push(Group::new(smallvec![word; count], word.bytes() * count.min(2) as u32, role));
            }
            Some(Carrier::Float(float)) => out.push(Group {
                are_halves: ty == Type::HALF,
                ..Group::new(smallvec![float], float.bytes(), role)
            }),
            Some(Carrier::Chunks(chunk)) => {
                let parts = smallvec![chunk; (bits.min(128) / chunk.bits()) as usize];
                let group = Group::new(parts, bits.min(128) / 8, role);
                out.extend(std::iter::repeat_n(group, bits.div_ceil(128) as usize));
            }
            None => {
                for member in member_types(ty) {
                    self.groups(member, &AttrSet::new(), passing, out);
                }
                if self.stays_together(ty, &out[start..]) {
                    let parts = out[start..].iter().flat_map(|group| group.parts.clone()).collect();
                    out.truncate(start + 1);
                    out[start].parts = parts;
                }
            }
        }
        let asked = attrs
            .iter()
            .find_map(|it| if let Attribute::AlignStack(align) = it { Some(align) } else { None });
        if let (Some(first), Some(align)) = (out.get_mut(start), asked) {
            first.stack_align = first.align.max(align.bytes() as u32);
        }
    }

    /// Whether the members get neighbouring registers or none. Front ends write such C types as arrays,
    /// and for ARMv7 also as structures of up to four floats or vectors.
    fn stays_together(&self, ty: Type, members: &[Group]) -> bool {
        let Some(first) = members.first() else { return false };
        let is_float_record = self.target.word == Ty::I32
            && ty.is_aggregate()
            && members.len() <= 4
            && !first.parts[0].is_int();
        (matches!(ty, Type::Array(_)) || is_float_record)
            && members.iter().all(|member| {
                (member.align, member.are_halves) == (first.align, first.are_halves)
                    && member.parts.iter().all(|&part| part == first.parts[0])
            })
    }

    /// Appends the values of the parts in [`Self::groups`].
    pub fn split(&mut self, val: &Val, ty: Type, attrs: &AttrSet, passing: FloatPassing, out: &mut Vec<V>) {
        if let Some(padded) = self.padded(ty) {
            let val = self.refit(val, ty, padded);
            return self.split(&val, padded, attrs, passing, out);
        }
        match (self.carrier(ty, passing), val) {
            (None, _) => {
                for (member, ty) in self.members(val, ty).iter().zip(member_types(ty)) {
                    self.split(member, ty, &AttrSet::new(), passing, out);
                }
            }
            (Some(Carrier::Words), _) => {
                let bits = self.bits(val, ty);
                let zero_extends = attrs.has(Attr::ZeroExt) || ty == Type::I1;
                let sign =
                    if attrs.has(Attr::SignExt) { Some(Signed) } else { zero_extends.then_some(Unsigned) };
                out.extend(sign.map_or(bits.clone(), |sign| self.filled(&bits, sign)).words);
            }
            (Some(Carrier::Float(_)), Val::Float(float)) => out.push(*float),
            (Some(Carrier::Float(_)), half) => out.push(self.pure(Op::Bitcast, Ty::F32, &half.int().words)),
            (Some(Carrier::Chunks(chunk)), _) => out.extend(self.chunks(val, ty, chunk)),
        }
    }

    fn chunks(&mut self, val: &Val, ty: Type, chunk: Ty) -> Vec<V> {
        let doubles = self.bits_of(ty) / 64;
        if let Some(lane) = self.packed_lane(ty) {
            let regs = self.pack(val, ty, lane);
            let half = |index| {
                self.pure(
                    Op::Extract(Element::wrapping(Lane::B64, index)),
                    Ty::F64,
                    &[regs[index as usize / 2]],
                )
            };
            return if chunk == Ty::Vector { regs.to_vec() } else { (0..doubles).map(half).collect() };
        }
        if chunk == Ty::Vector {
            // Without NEON, memory is the only way into a whole register.
            let slot = Pointer::plain(self.scratch_slot((doubles * 8).into()));
            self.store(val, ty, slot);
            return (0..doubles / 2).map(|index| self.read(Access::V128, chunk, slot, index * 16)).collect();
        }
        let bits = self.bits(val, ty);
        let double = |index| {
            let shifted = self.shift_imm(IntOp::LShr, &bits, index * 64);
            let low = self.resize(&shifted, 64, Unsigned);
            self.float_from_bits(&low)
        };
        (0..doubles).map(double).collect()
    }

    /// The reverse of [`Self::split`].
    pub fn unsplit(&mut self, ty: Type, passing: FloatPassing, parts: &mut dyn Iterator<Item = V>) -> Val {
        if let Some(padded) = self.padded(ty) {
            let val = self.unsplit(padded, passing, parts);
            return self.refit(&val, padded, ty);
        }
        let width = self.bits_of(ty);
        match self.carrier(ty, passing) {
            None => member_types(ty).map(|member| self.unsplit(member, passing, parts)).collect(),
            Some(Carrier::Words) => {
                let words = parts.take(self.words_for(width).1).collect();
                self.with_bits(&Int { width, words }, ty)
            }
            Some(Carrier::Float(_)) => {
                let float = parts.next().expect("there is a value for each part");
                if ty == Type::HALF {
                    Int { width, ..self.float_bits(float) }.into()
                } else {
                    Val::Float(float)
                }
            }
            Some(Carrier::Chunks(chunk)) => {
                let chunks: Vec<_> = parts.take((width / chunk.bits()) as usize).collect();
                self.unchunk(&chunks, ty, chunk)
            }
        }
    }

    fn unchunk(&mut self, chunks: &[V], ty: Type, chunk: Ty) -> Val {
        let width = self.bits_of(ty);
        match (self.packed_lane(ty), chunk) {
            (Some(lane), Ty::Vector) => Val::Packed(Packed { lane, regs: chunks.into() }),
            (Some(lane), _) => Val::Packed(Packed {
                lane,
                regs: chunks.chunks(2).map(|pair| self.build_vector(pair, Lane::B64)).collect(),
            }),
            (None, Ty::Vector) => {
                let slot = Pointer::plain(self.scratch_slot((width / 8).into()));
                for (&chunk, index) in chunks.iter().zip(0..) {
                    self.write(Access::V128, chunk, slot, index * 16);
                }
                self.load(ty, slot)
            }
            (None, _) => {
                let words = chunks.iter().flat_map(|&double| self.float_bits(double).words).collect();
                self.with_bits(&Int { width, words }, ty)
            }
        }
    }
}
