//! Operations that work across the lanes of a vector.

use irhound_ir::{BinOp, Flags, Intrinsic, Type};

use super::Semantics;
use crate::Role;
use crate::stop::{Result, require_known, unsupported};
use crate::undecided::Undecided;
use crate::value::int::{Int, Sign};
use crate::value::lane::{Cell, Lane, Scalar};
use crate::value::shape::Operand;

/// The first version in which an unset lane of a shuffle mask gives poison instead of undef.
pub(crate) const SHUFFLES_GIVE_POISON: u32 = 17;

fn emit(lanes: impl IntoIterator<Item = Lane>, out: &mut Vec<Cell>) {
    for lane in lanes {
        out.extend(lane.cells());
    }
}

impl Semantics<'_> {
    /// The lanes that `index` may select, or the origin of the poison that it leads to.
    fn candidates(&mut self, index: &Lane, count: usize) -> std::result::Result<Vec<usize>, u32> {
        if index.is_poison() {
            return Err(index.poison_origin());
        }
        let index = if self.role == Role::Target { &Lane::known(self.pick(index)) } else { index };
        if index.possible_ones().saturating_u64() >= count as u64 {
            return Err(self.origin);
        }
        Ok(index.values().map(|value| value.word(0) as usize).collect())
    }

    pub(super) fn extract_element(&mut self, vector: Operand, index: &Lane) -> Lane {
        match self.candidates(index, vector.lane_count()) {
            Ok(lanes) => lanes
                .into_iter()
                .map(|i| vector.lane(i))
                .reduce(|a, b| a.union(&b))
                .expect("an index has a value"),
            Err(origin) => Lane::poison(vector.scalar.width(), origin),
        }
    }

    pub(super) fn insert_element(
        &mut self,
        vector: Operand,
        element: &Lane,
        index: &Lane,
        out: &mut Vec<Cell>,
    ) {
        let candidates = self.candidates(index, vector.lane_count());
        let lanes = vector.lanes().enumerate().map(|(i, lane)| match &candidates {
            Err(origin) => Lane::poison(lane.width(), *origin),
            Ok(lanes) if *lanes == [i] => element.clone(),
            Ok(lanes) if lanes.contains(&i) => lane.union(element),
            Ok(_) => lane,
        });
        emit(lanes, out);
    }

    pub(super) fn shuffle(
        &mut self,
        first: Operand,
        second: Operand,
        mask: &[Option<u32>],
        length: usize,
        out: &mut Vec<Cell>,
    ) {
        let count = first.lane_count();
        let width = first.scalar.width();
        // The mask of a scalable shuffle has one entry for all multiples of a lane.
        let lanes =
            mask.iter().cycle().take(length).map(|&choice| match choice.map(|index| index as usize) {
                Some(index) if index < count => first.lane(index),
                Some(index) => second.lane(index - count),
                None if self.llvm_version >= SHUFFLES_GIVE_POISON => self.poison(width),
                None => {
                    // Those versions already treated the lane as poison in places.
                    self.scratch.notes.read_uninitialized = true;
                    if self.scratch.gap == Some(crate::Gap::UninitializedMemory) {
                        self.poison(width)
                    } else {
                        Lane::undef(width)
                    }
                }
            });
        emit(lanes, out);
    }

    fn reduce(&mut self, intrinsic: Intrinsic, flags: Flags, operands: &[Operand]) -> Result<Lane> {
        use Intrinsic::*;
        let mut lanes = operands.iter().flat_map(|operand| operand.lanes());
        if let Scalar::Float(format) = operands[0].scalar {
            let lanes: Vec<Lane> = lanes.collect();
            return Ok(match intrinsic {
                ReduceFAdd => self.reduce_arithmetic(BinOp::FAdd, format, flags, &lanes),
                ReduceFMul => self.reduce_arithmetic(BinOp::FMul, format, flags, &lanes),
                ReduceFMax => self.reduce_extreme(MaxNum, format, flags, &lanes),
                ReduceFMin => self.reduce_extreme(MinNum, format, flags, &lanes),
                ReduceFMaximum => self.reduce_extreme(Maximum, format, flags, &lanes),
                ReduceFMinimum => self.reduce_extreme(Minimum, format, flags, &lanes),
                _ => return unsupported(format_args!("llvm.{intrinsic}")),
            });
        }
        let mut result = lanes.next().expect("a vector has a lane");
        for lane in lanes {
            let a = &result;
            let b = &lane;
            result = match intrinsic {
                ReduceAdd => self.int_binary(BinOp::Add, Flags::NONE, a, b)?,
                ReduceMul => self.int_binary(BinOp::Mul, Flags::NONE, a, b)?,
                ReduceAnd => self.int_binary(BinOp::And, Flags::NONE, a, b)?,
                ReduceOr => self.int_binary(BinOp::Or, Flags::NONE, a, b)?,
                ReduceXor => self.int_binary(BinOp::Xor, Flags::NONE, a, b)?,
                ReduceSMax => self.extreme(SMax, a, b),
                ReduceSMin => self.extreme(SMin, a, b),
                ReduceUMax => self.extreme(UMax, a, b),
                ReduceUMin => self.extreme(UMin, a, b),
                _ => return unsupported(format_args!("llvm.{intrinsic}")),
            };
        }
        Ok(result)
    }

    /// Which lanes of a mask are set. A target may pick undef lanes; poison is undefined behaviour.
    pub fn active_lanes(&mut self, mask: Operand) -> Result<Vec<bool>> {
        let is_active = |lane: Lane| match self.role {
            Role::Target if lane.is_undef() => Ok(self.pick(&lane).bit(0)),
            _ => Ok(require_known(lane.cell(), "a mask")? == 1),
        };
        mask.lanes().map(is_active).collect()
    }

    /// Evaluates `intrinsic` if it works across lanes, and tells whether it does.
    pub(super) fn vector_intrinsic(
        &mut self,
        intrinsic: Intrinsic,
        flags: Flags,
        ty: Type,
        operands: &[Operand],
        out: &mut Vec<Cell>,
    ) -> Result<bool> {
        use Intrinsic::*;
        let count = ty.lanes() as usize;
        let width = self.shapes.scalar(ty).width();
        match intrinsic {
            _ if (ReduceAdd..=ReduceFMul).contains(&intrinsic) => {
                emit([self.reduce(intrinsic, flags, operands)?], out)
            }
            VectorReverse => emit(operands[0].lanes().rev(), out),
            VectorInterleave2 => emit((0..count).map(|i| operands[i % 2].lane(i / 2)), out),
            VectorDeinterleave2 => {
                emit(operands[0].lanes().step_by(2).chain(operands[0].lanes().skip(1).step_by(2)), out)
            }
            VectorExtract | VectorInsert => {
                let start = operands[operands.len() - 1].immediate().min(u32::MAX.into()) as usize;
                let part =
                    start..start + if intrinsic == VectorInsert { operands[1].lane_count() } else { count };
                let lanes = (0..count).map(|i| match intrinsic {
                    _ if part.end > operands[0].lane_count() => self.poison(width),
                    VectorExtract => operands[0].lane(start + i),
                    _ if part.contains(&i) => operands[1].lane(i - start),
                    _ => operands[0].lane(i),
                });
                emit(lanes, out);
            }
            StepVector => emit((0..count as u64).map(|i| Lane::new(width, i)), out),
            ActiveLaneMask => {
                let (base, limit) = (&operands[0].lane(0), &operands[1].lane(0));
                let wide = base.width() + 32;
                for i in 0..count as u64 {
                    let exact = |[base, limit]: [&Int; 2]| {
                        let index = &base.resize(wide, Sign::Unsigned) + &Int::new(wide, i);
                        Some(
                            index.compare(&limit.resize(wide, Sign::Unsigned), Sign::Unsigned).is_lt().into(),
                        )
                    };
                    emit([self.apply([base, limit], 1, exact, || Some(super::Estimate::anything(1)))], out);
                }
            }
            CttzElts => {
                let none = if operands[1].immediate() == 1 {
                    self.poison(width)
                } else {
                    Lane::new(width, operands[0].lane_count() as u64)
                };
                let first = (0..operands[0].lane_count()).rev().fold(none, |later, i| {
                    let lane = operands[0].lane(i);
                    let is_set = self.compare(
                        irhound_ir::IntPredicate::Ne,
                        Flags::NONE,
                        &lane,
                        &Lane::new(lane.width(), 0u8),
                    );
                    self.choose(&is_set, &Lane::new(width, i as u64), &later)
                });
                // The LangRef doesn't say whether a poison lane after the first set one counts.
                let spoiler = operands[0].lanes().find(Lane::is_poison).filter(|_| self.role == Role::Source);
                emit([spoiler.map_or(first, |lane| lane.spread(width))], out);
            }
            ExtractLastActive => {
                let pairs = operands[0].lanes().zip(operands[1].lanes());
                emit(
                    [pairs.fold(operands[2].lane(0), |earlier, (lane, is_set)| {
                        self.choose(&is_set, &lane, &earlier)
                    })],
                    out,
                );
            }
            VectorCompress if operands[1].lanes().any(|lane| lane.is_poison() || lane.is_undef()) => {
                let width = operands[0].scalar.width();
                let is_poison = operands[1].lanes().any(|lane| lane.is_poison());
                let lane = if is_poison { self.poison(width) } else { Lane::undef(width) };
                emit(std::iter::repeat_n(lane, count), out);
            }
            VectorCompress => {
                let active = self.active_lanes(operands[1])?;
                let kept: Vec<Lane> = operands[0]
                    .lanes()
                    .zip(active)
                    .filter_map(|(lane, is_set)| is_set.then_some(lane))
                    .collect();
                let rest = operands[2].lanes().skip(kept.len());
                emit(kept.into_iter().chain(rest), out);
            }
            // Which lane takes which addend is left open, and unknown bits would lose the total.
            PartialReduceAdd if self.role == Role::Source && count > 1 => {
                return Err(Undecided::Unspecified("a partial reduction").into());
            }
            PartialReduceAdd => {
                let share = operands[1].lanes().count() / count;
                let takes_neighbours = count > 1 && self.scratch.choices.flip();
                for i in 0..count {
                    let (first, step) = if takes_neighbours { (i * share, 1) } else { (i, count) };
                    let mut addends = operands[1].lanes().skip(first).step_by(step).take(share);
                    let sum = addends.try_fold(operands[0].lane(i), |sum, lane| {
                        self.int_binary(BinOp::Add, Flags::NONE, &sum, &lane)
                    });
                    emit([sum?], out);
                }
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}
