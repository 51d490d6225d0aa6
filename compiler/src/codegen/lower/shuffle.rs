//! Moving lanes: extraction, insertion and shuffles.

use irhound_ir::{IntPredicate, Type};

use super::Lowerer;
use super::instruction::Typed;
use super::value::{Int, Packed, Val};
use crate::apint::Signedness::Unsigned;
use crate::codegen::instruction::{ByteOffset, Element, Half, Lane};
use crate::codegen::lir::{Op, V, VectorOp};

/// A lane of a register.
type Source = Option<(V, u32)>;

impl Lowerer<'_> {
    /// A constant index, or lane 0 for one that is out of range and so gives poison.
    fn known_lane(&self, index: &Int, ty: Type) -> Option<u32> {
        Some(self.known_int(index)?.to_u64().filter(|&lane| lane < ty.member_count()).unwrap_or(0) as u32)
    }

    fn is_lane(&mut self, index: &Int, lane: u32) -> V {
        let index = self.resize(index, 32, Unsigned);
        self.int_compare_imm(IntPredicate::Eq, &index, lane)
    }

    pub fn extract_element(&mut self, (vector, ty): &Typed, index: &Int) -> Val {
        if let Some(lane) = self.known_lane(index, *ty) {
            return self.lane(vector, *ty, lane);
        }
        let lanes = self.members(vector, *ty);
        lanes.iter().zip(0..).skip(1).fold(lanes[0].clone(), |chosen, (lane, number)| {
            let is_it = self.is_lane(index, number);
            self.choose(is_it, lane, &chosen, ty.scalar())
        })
    }

    pub fn insert_element(&mut self, (vector, ty): &Typed, scalar: &Val, index: &Int) -> Val {
        if let Some(lane) = self.known_lane(index, *ty) {
            return self.with_lane(vector, *ty, lane, scalar);
        }
        let lanes = self.members(vector, *ty);
        let lane = |(old, number)| {
            let is_it = self.is_lane(index, number);
            self.choose(is_it, scalar, old, ty.scalar())
        };
        lanes.iter().zip(0..).map(lane).collect()
    }

    /// Picks lanes from vectors of one element type, which are numbered as if they were one.
    pub fn shuffle(&mut self, vectors: &[Typed], mask: &[Option<u32>]) -> Val {
        let locate = |mut index: u32| {
            let is_here = |(_, ty): &Typed| index.checked_sub(ty.lanes()).map(|rest| index = rest).is_none();
            (vectors.iter().position(is_here).unwrap_or(0), index)
        };
        let picks: Vec<_> = mask.iter().map(|index| index.map(locate)).collect();
        let reads_packed =
            picks.iter().flatten().any(|&(vector, _)| matches!(vectors[vector].0, Val::Packed(_)));
        let Some(lane) =
            self.packed_lane(Type::vector(vectors[0].1.scalar(), mask.len() as u32)).filter(|_| reads_packed)
        else {
            let filler = picks.iter().flatten().next().copied().unwrap_or_default();
            let picks = picks.iter().map(|pick| pick.unwrap_or(filler));
            return picks
                .map(|(vector, index)| self.lane(&vectors[vector].0, vectors[vector].1, index))
                .collect();
        };
        let regs: Vec<_> = vectors.iter().map(|(val, ty)| self.pack(val, *ty, lane)).collect();
        let source = |(vector, index): (usize, u32)| {
            (regs[vector][(index / lane.count()) as usize], index % lane.count())
        };
        let sources: Vec<Source> = picks.iter().map(|pick| pick.map(source)).collect();
        Val::Packed(Packed {
            lane,
            regs: sources.chunks(lane.count() as usize).map(|chunk| self.permute(chunk, lane)).collect(),
        })
    }

    /// One register, by the one instruction that fits the pattern, or else by table look-ups.
    fn permute(&mut self, sources: &[Source], lane: Lane) -> V {
        let mut regs = Vec::new();
        for &(reg, _) in sources.iter().flatten() {
            regs.extend(Some(reg).filter(|reg| !regs.contains(reg)));
        }
        let Some(&(first, start)) = sources.iter().flatten().next() else { return self.vector_imm(0) };
        let pair = [first, regs[regs.len() - 1]];
        let count = lane.count();
        let follows = |pattern: &dyn Fn(u32) -> u32| {
            let expected = |position| (pair[(pattern(position) / count) as usize], pattern(position) % count);
            sources.iter().zip(0..).all(|(source, position)| source.is_none_or(|it| it == expected(position)))
        };
        if follows(&|position| position) {
            return first;
        }
        if follows(&|_| start) {
            return self.same(Op::SplatElement(Element::wrapping(lane, start)), &[first]);
        }
        if follows(&|position| start + position) {
            return self.same(Op::Slide(ByteOffset::wrapping(start * lane.bytes())), &pair);
        }
        for half in Half::BOTH {
            let zips = follows(&|position| half as u32 * count / 2 + position / 2 + position % 2 * count);
            let unzips = follows(&|position| 2 * position + half as u32);
            let op = if zips { Some(VectorOp::Zip(half)) } else { unzips.then_some(VectorOp::Unzip(half)) };
            if let Some(op) = op.filter(|&op| self.has_vector(op, lane)) {
                return self.same(Op::Vector(op, lane), &pair);
            }
        }
        let looked_up: Vec<_> = regs.iter().map(|&reg| self.look_up(reg, sources, lane)).collect();
        looked_up[1..]
            .iter()
            .fold(looked_up[0], |all, &more| self.same(Op::Vector(VectorOp::Or, lane), &[all, more]))
    }

    /// The lanes that come from `table` in their places, and zero in the others.
    fn look_up(&mut self, table: V, sources: &[Source], lane: Lane) -> V {
        let indices = std::array::from_fn(|byte| {
            let source =
                sources.get(byte / lane.bytes() as usize).copied().flatten().filter(|&(reg, _)| reg == table);
            source.map_or(u8::MAX, |(_, index)| (index * lane.bytes() + byte as u32 % lane.bytes()) as u8)
        });
        let indices = self.vector_imm(u128::from_le_bytes(indices));
        self.same(Op::Lookup, &[table, indices])
    }
}
