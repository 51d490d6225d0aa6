//! The instructions and intrinsics that only compute, but for those on floats.

use irhound_ir::{BinOp, Body, CaptureParts, CastOp, Flags, InstData, IntPredicate, Intrinsic, Op, Type};
use smallvec::smallvec;

use super::Run;
use crate::domain::Domain;
use crate::domain::meaning::{self, Computed};
use crate::semantics::SHUFFLES_GIVE_POISON;
use crate::symbolic::lane::{
    Lane, Lanes, Modelled, Provenance, chosen_anew, lane_types, regrouped, unmodelled,
};
use crate::symbolic::term::Term;
use crate::symbolic::world::{SLOTS, is_among};
use crate::value::int::Sign;

/// Lane `index` of each operand. A scalar stands in every lane.
pub(super) fn across<'t>(operands: &[Lanes<'t>], index: usize) -> smallvec::SmallVec<[Lane<'t>; 3]> {
    operands.iter().map(|lanes| lanes[index.min(lanes.len() - 1)]).collect()
}

/// The position of the first lane of the member that `path` leads to.
fn first_lane(mut ty: Type, path: &[u32]) -> Modelled<usize> {
    let mut start = 0;
    for &index in path {
        for earlier in (0..index).filter_map(|earlier| ty.member(earlier.into())) {
            start += lane_types(earlier)?.len();
        }
        ty = ty.member(index.into()).unwrap_or(ty);
    }
    Ok(start)
}

/// Whether an index of any width is `position`.
fn is_index(index: Term, position: usize) -> Term {
    let fits = index.width() >= 32 || position >> index.width() == 0;
    index.is(position as u64) & index.truth(fits)
}

fn is_bad_index(index: Lane, count: usize) -> Term {
    let wide = index.bits.resized(index.bits.width().max(32), Sign::Unsigned);
    index.is_poison | wide.like(count as u64).is_at_most(wide)
}

impl<'t> Run<'_, 't> {
    pub(super) fn compute(
        &mut self,
        body: &Body,
        data: &InstData,
        operands: &[Lanes<'t>],
    ) -> Modelled<Lanes<'t>> {
        let Some(&first) = data.operands.first() else {
            return unmodelled(format_args!("`{}`", data.op.keyword()));
        };
        let from = body.ty(first);
        Ok(match &data.op {
            Op::Select => {
                let select = |index| {
                    let lanes = across(operands, index);
                    Lane::chosen(lanes[0].bits, lanes[1], lanes[2]).poison_if(lanes[0].is_poison)
                };
                self.passed_through_flags(data, (0..operands[1].len()).map(select).collect())?
            }
            Op::Freeze => {
                chosen_anew(&operands[0], false).into_iter().map(|lane| self.frozen(lane)).collect()
            }
            Op::Cast(CastOp::Bitcast) if operands[0].len() == data.ty.lanes() as usize => operands[0].clone(),
            Op::Cast(CastOp::Bitcast) => {
                regrouped(&operands[0], self.world.width_of(data.ty.scalar()), self.world.is_big_endian)
            }
            Op::ExtractValue(path) => {
                operands[0][first_lane(from, path)?..][..lane_types(data.ty)?.len()].into()
            }
            Op::InsertValue(path) => {
                let mut whole = operands[0].clone();
                whole[first_lane(from, path)?..][..operands[1].len()].copy_from_slice(&operands[1]);
                whole
            }
            Op::ExtractElement => {
                let (lanes, index) = (&operands[0], operands[1][0]);
                let pick =
                    |other, position| Lane::chosen(is_index(index.bits, position), lanes[position], other);
                smallvec![(1..lanes.len()).fold(lanes[0], pick).poison_if(is_bad_index(index, lanes.len()))]
            }
            Op::InsertElement => {
                let lanes = &operands[0];
                let element = operands[1][0];
                let index = operands[2][0];
                let is_bad = is_bad_index(index, lanes.len());
                let lane = |position| Lane::chosen(is_index(index.bits, position), element, lanes[position]);
                (0..lanes.len()).map(|position| lane(position).poison_if(is_bad)).collect()
            }
            Op::ShuffleVector(mask) => {
                let lanes = [&operands[0][..], &operands[1]].concat();
                let unset = if self.world.llvm_version >= SHUFFLES_GIVE_POISON {
                    irhound_ir::Constant::Poison(from.scalar())
                } else {
                    irhound_ir::Constant::Undef(from.scalar())
                };
                let mut pick = |choice: &Option<u32>| match choice {
                    Some(index) => Ok(lanes[*index as usize]),
                    None => self.world.constant(self.side, &unset).map(|lanes| lanes[0]),
                };
                mask.iter().map(&mut pick).collect::<Modelled<_>>()?
            }
            _ => {
                let lane = |index| self.compute_lane(data, from.scalar(), &across(operands, index));
                (0..data.ty.lanes() as usize).map(lane).collect::<Modelled<_>>()?
            }
        })
    }

    fn frozen(&self, lane: Lane<'t>) -> Lane<'t> {
        if lane.is_poison.is_false() {
            return lane;
        }
        let provenance = lane.provenance.map(|_| Provenance::none(lane.bits));
        let any = Lane { provenance, ..Lane::plain(self.world.pick(self.side.role, lane.bits)) };
        Lane::chosen(lane.is_poison, any, Lane { is_poison: any.is_poison, ..lane })
    }

    fn compute_lane(&mut self, data: &InstData, from: Type, lanes: &[Lane<'t>]) -> Modelled<Lane<'t>> {
        let a = lanes[0];
        let flags = data.flags;
        let width = self.world.width_of(data.ty.scalar());
        let result = match data.op {
            Op::Binary(op) if !op.is_float() => {
                let b = lanes[1];
                if op.is_division() {
                    // A poison dividend may be the one that overflows.
                    let dividend = a.is_poison.choose(a.bits.top_bit(), a.bits);
                    self.fail_if(
                        b.is_poison
                            | b.bits.is_wholly_undef()
                            | meaning::is_undefined(op, &dividend, &b.bits),
                    );
                }
                meaning::binary(op, flags, &a.bits, &b.bits)
            }
            Op::ICmp(predicate) => {
                if from.is_ptr() {
                    self.relate_pointers(predicate, a, lanes[1]);
                }
                meaning::compare(predicate, flags, &a.bits, &lanes[1].bits)
            }
            Op::Cast(CastOp::Trunc | CastOp::ZExt) => meaning::resize(flags, &a.bits, width, Sign::Unsigned),
            Op::Cast(CastOp::SExt) => meaning::resize(flags, &a.bits, width, Sign::Signed),
            Op::Cast(op @ (CastOp::PtrToInt | CastOp::PtrToAddr)) => {
                self.capture(
                    a,
                    if op == CastOp::PtrToInt { CaptureParts::all() } else { CaptureParts::ADDRESS },
                );
                Computed::plain(a.bits.resized(width, Sign::Unsigned))
            }
            Op::Gep(element) => return self.world.element_address(self.side.module, element, flags, lanes),
            _ => return self.float_instruction(data, from, lanes),
        };
        Ok(Lane::computed(result, lanes))
    }

    /// States what a comparison of two pointers can find out about their objects.
    fn relate_pointers(&mut self, predicate: IntPredicate, a: Lane<'t>, b: Lane<'t>) {
        for (own, other) in [(a, b), (b, a)] {
            let is_null_test = predicate.is_equality() && other.bits.as_number() == Some(0);
            self.capture(
                own,
                if is_null_test { CaptureParts::ADDRESS_IS_NULL } else { CaptureParts::ADDRESS },
            );
        }
        let objects = [a.object(), b.object()];
        if objects.iter().any(|object| object.is(0).is_true()) || objects[0] == objects[1] {
            return;
        }
        let [x, y] = objects.map(|object| self.world.extent(object));
        let are_alive = self.is_here() & self.is_alive(objects[0]) & self.is_alive(objects[1]);
        // Read-only objects may be merged, and empty ones lie anywhere.
        let take_room = (x.is_writable | y.is_writable) & !x.size.is(0) & !y.size.is(0);
        let are_apart = (x.base + x.size).is_at_most(y.base) | (y.base + y.size).is_at_most(x.base);
        // A slot lies where the target has put it, and the target may let two share a place.
        let has_slot = is_among(objects[0], SLOTS) | is_among(objects[1], SLOTS);
        let is_reliable = self.reach.truth(self.is_target() || !self.world.has_lifetime_markers) | !has_slot;
        self.world
            .facts
            .push((are_alive & take_room & objects[0].differs(objects[1]) & is_reliable).implies(are_apart));
    }

    /// `None` if the intrinsic is not one on integers, pointers or whole vectors.
    pub(super) fn compute_intrinsic(
        &mut self,
        intrinsic: Intrinsic,
        ty: Type,
        operands: &[Lanes<'t>],
    ) -> Option<Lanes<'t>> {
        use Intrinsic::*;
        let first = operands.first()?;
        let reduce = |step: &dyn Fn(&Term<'t>, &Term<'t>) -> Term<'t>| {
            let both =
                |a: Lane<'t>, b: Lane<'t>| Lane::computed(Computed::plain(step(&a.bits, &b.bits)), &[a, b]);
            first.iter().copied().reduce(both).into_iter().collect()
        };
        let reduce_by = |op| reduce(&|a, b| meaning::binary(op, Flags::NONE, a, b).bits);
        let reduce_to = |extreme| reduce(&|a, b| meaning::extreme(extreme, a, b));
        Some(match intrinsic {
            Expect | ExpectWithProbability | SsaCopy | ArithmeticFence => first.clone(),
            ReduceAdd => reduce_by(BinOp::Add),
            ReduceMul => reduce_by(BinOp::Mul),
            ReduceAnd => reduce_by(BinOp::And),
            ReduceOr => reduce_by(BinOp::Or),
            ReduceXor => reduce_by(BinOp::Xor),
            ReduceSMax => reduce_to(SMax),
            ReduceSMin => reduce_to(SMin),
            ReduceUMax => reduce_to(UMax),
            ReduceUMin => reduce_to(UMin),
            VectorReverse => first.iter().rev().copied().collect(),
            VectorInterleave2 => (0..2 * first.len()).map(|index| operands[index % 2][index / 2]).collect(),
            VectorDeinterleave2 => {
                first.iter().step_by(2).chain(first.iter().skip(1).step_by(2)).copied().collect()
            }
            VectorExtract => first
                .get(usize::try_from(operands[1][0].bits.as_number()?).ok()?..)?
                .get(..ty.lanes() as usize)?
                .into(),
            VectorInsert => {
                let mut whole = first.clone();
                let start = usize::try_from(operands[2][0].bits.as_number()?).ok()?;
                whole.get_mut(start..)?.get_mut(..operands[1].len())?.copy_from_slice(&operands[1]);
                whole
            }
            PtrMask if operands[1][0].bits.width() == self.world.pointer_width => {
                let masked = |(pointer, mask): (&Lane<'t>, &Lane<'t>)| {
                    Lane { bits: pointer.bits & mask.bits, ..*pointer }.poison_if(mask.is_poison)
                };
                first.iter().zip(&operands[1]).map(masked).collect()
            }
            _ => {
                // A pair of results is all lanes of the first, then all of the second.
                let mut result = Lanes::new();
                for part in 0..if ty.is_aggregate() { 2 } else { 1 } {
                    let own = ty.member_at(&[part]).unwrap_or(ty);
                    for index in 0..own.lanes() as usize {
                        let lanes = across(operands, index);
                        let bits: Vec<&Term> = lanes.iter().map(|lane| &lane.bits).collect();
                        result.push(Lane::computed(
                            meaning::intrinsic(intrinsic, part, own.int_width()?, &bits)?,
                            &lanes,
                        ));
                    }
                }
                result
            }
        })
    }
}
