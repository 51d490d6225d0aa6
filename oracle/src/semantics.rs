//! The meaning of every operation that only computes: its result, when it is poison, and when it
//! is undefined behaviour.
//!
//! Each operation is stated once, on known operands. What happens to unknown bits depends on the
//! role of the run. A *source* run must cover every result that a compiler could choose, so it may
//! know too little, and calls a result poison if any choice makes it so. A *target* run must only
//! show results that really can happen, so it picks values.

mod bit_intrinsics;
mod cast;
pub(crate) mod float;
mod float_functions;
mod freeze;
pub(crate) mod integer;
mod known_bits;
pub(crate) mod math;
mod pointer;
mod provenance;
mod scratch;
mod vector;
mod wide_float;

use irhound_ir::{Flags, Intrinsic, Op, Type};

use self::float::FloatRules;
pub(crate) use self::float_functions::{SIGNALLING_NANS_WIN, ZEROS_ARE_ORDERED};
use self::known_bits::Estimate;
pub(crate) use self::pointer::ZERO_OFFSET_IS_IN_BOUNDS;
pub(crate) use self::scratch::{Notes, Scratch};
pub(crate) use self::vector::SHUFFLES_GIVE_POISON;
pub(crate) use self::wide_float::possible_wide_classes;
use crate::Role;
use crate::memory::Memory;
use crate::stop::{Result, unsupported};
use crate::value::int::{Int, Sign};
use crate::value::lane::{Cell, Lane, Scalar, State, uncertainty};
use crate::value::shape::{Operand, Shapes};

/// With no more unknown bits than this, a source run tries every value.
const ENUMERABLE_BITS: u32 = 4;

pub(crate) struct Semantics<'a> {
    pub role: Role,
    pub llvm_version: u32,
    pub shapes: Shapes<'a>,
    pub memory: &'a Memory,
    pub scratch: &'a mut Scratch,
    /// The origin of any poison that the operation makes.
    pub origin: u32,
    pub float_rules: FloatRules,
}

impl Semantics<'_> {
    /// Appends the result of `op`, of type `ty`, to `out`.
    pub fn evaluate(
        &mut self,
        op: &Op,
        flags: Flags,
        ty: Type,
        operands: &[Operand],
        out: &mut Vec<Cell>,
    ) -> Result<()> {
        let start = out.len();
        let lanes = 0..ty.lanes() as usize;
        self.float_rules.is_in_neon =
            !matches!(op, Op::Cast(_)) && operands.iter().any(|it| it.ty.is_vector());
        match op {
            _ if self.computes_with_wide_floats(op, ty, operands) => {
                self.wide_float_operation(op, flags, ty, operands, out)?
            }
            Op::Binary(op) if op.is_float() => {
                out.extend(lanes.map(|i| self.float_binary(*op, flags, operands, i).cell()));
            }
            Op::Binary(op) => {
                for i in lanes {
                    out.extend(
                        self.int_binary(*op, flags, &operands[0].lane(i), &operands[1].lane(i))?.cells(),
                    );
                }
            }
            Op::FNeg => out.extend(lanes.map(|i| self.negate(flags, operands[0], i).cell())),
            Op::ICmp(predicate) => out.extend(lanes.map(|i| {
                let (a, b) = (operands[0].lane(i), operands[1].lane(i));
                match operands[0].scalar {
                    Scalar::Pointer(_) => self.compare_pointers(*predicate, flags, &a, &b).cell(),
                    _ => self.compare(*predicate, flags, &a, &b).cell(),
                }
            })),
            Op::FCmp(predicate) => {
                out.extend(
                    lanes.map(|i| self.compare_floats(*predicate, flags, operands[0], operands[1], i).cell()),
                );
            }
            Op::Cast(op) => self.cast(*op, flags, operands[0], ty, out)?,
            Op::Select => self.select(flags, operands[0], operands[1], operands[2], out),
            Op::Freeze => {
                out.extend(operands[0].cells);
                self.shapes.map_lanes(ty, &mut out[start..], |_, lane| self.freeze(lane));
            }
            Op::Gep(element) => {
                for i in lanes {
                    out.extend(self.element_address(*element, flags, operands, i)?.cells());
                }
            }
            Op::ExtractElement => out.extend(self.extract_element(operands[0], &operands[1].lane(0)).cells()),
            Op::InsertElement => {
                self.insert_element(operands[0], &operands[1].lane(0), &operands[2].lane(0), out)
            }
            Op::ShuffleVector(mask) => self.shuffle(operands[0], operands[1], mask, lanes.len(), out),
            Op::ExtractValue(path) => {
                let first = self.shapes.member_cell(operands[0].ty, path)? as usize;
                out.extend(&operands[0].cells[first..][..self.shapes.cells(ty)? as usize]);
            }
            Op::InsertValue(path) => {
                let first = start + self.shapes.member_cell(ty, path)? as usize;
                out.extend(operands[0].cells);
                out[first..][..operands[1].cells.len()].copy_from_slice(operands[1].cells);
            }
            Op::Intrinsic(intrinsic) => self.intrinsic(*intrinsic, flags, ty, operands, out)?,
            _ => return unsupported(format_args!("`{}`", op.keyword())),
        }
        Ok(())
    }

    fn intrinsic(
        &mut self,
        intrinsic: Intrinsic,
        flags: Flags,
        ty: Type,
        operands: &[Operand],
        out: &mut Vec<Cell>,
    ) -> Result<()> {
        use Intrinsic::*;
        match intrinsic {
            Expect | ExpectWithProbability | SsaCopy | ArithmeticFence => out.extend(operands[0].cells),
            LaunderInvariantGroup | StripInvariantGroup | ThreadLocalAddress => out.extend(operands[0].cells),
            // Optimization may sharpen these answers; "don't know" is always a true one.
            IsConstant if self.role == Role::Source => out.push(self.freeze(Lane::undef(1)).cell()),
            IsConstant => out.push(Cell::plain(0)),
            ObjectSize => {
                let is_minimum = operands[1].immediate() == 1;
                let width = self.shapes.scalar(ty).width();
                out.extend(self.object_size(&operands[0].lane(0), is_minimum, width).cells());
            }
            PtrMask => {
                out.extend((0..ty.lanes() as usize).flat_map(|i| {
                    self.mask_pointer(&operands[0].lane(i), &operands[1].lane(i)).cells().collect::<Vec<_>>()
                }));
            }
            _ if self.vector_intrinsic(intrinsic, flags, ty, operands, out)? => {}
            _ => {
                // A pair of results lies in registers as all lanes of the first, then all of the second.
                let parts = if ty.is_aggregate() { 2 } else { 1 };
                for part in 0..parts {
                    let ty = ty.member_at(&[part]).unwrap_or(ty);
                    let result = self.shapes.scalar(ty);
                    for i in 0..ty.lanes() as usize {
                        let lane = match (operands.first().map(|operand| operand.scalar), result) {
                            (Some(Scalar::Int(_)), Scalar::Int(width)) => {
                                self.int_intrinsic(intrinsic, part, width, operands, i)?
                            }
                            (Some(_), _) => {
                                self.float_intrinsic(intrinsic, flags, part, result, operands, i)?
                            }
                            (None, _) => return unsupported(format_args!("llvm.{intrinsic}")),
                        };
                        out.extend(lane.cells());
                    }
                }
            }
        }
        Ok(())
    }

    pub fn poison(&self, width: u32) -> Lane {
        Lane::poison(width, self.origin)
    }

    /// Applies `nnan`, `ninf` and `nsz` to a lane of any type.
    pub fn assume_flags_of(&mut self, scalar: Scalar, flags: Flags, lane: Lane) -> Lane {
        match scalar {
            Scalar::Float(format) => self.assume_flags(format, flags, lane),
            Scalar::WideFloat(encoding) => self.assume_wide_flags(encoding, flags, lane),
            Scalar::Int(_) | Scalar::Pointer(_) => lane,
        }
    }

    /// One of the values that a lane may have.
    pub fn pick(&mut self, lane: &Lane) -> Int {
        if lane.is_known() {
            return lane.bits.clone();
        }
        &lane.ones() | &(&self.scratch.choices.bits(lane.width()) & &lane.unknown)
    }

    /// Applies an operation to lanes. `exact` gives its result on known operands, `estimate` what
    /// is known of it otherwise; both answer `None` for poison.
    fn apply<const N: usize>(
        &mut self,
        operands: [&Lane; N],
        width: u32,
        exact: impl Fn([&Int; N]) -> Option<Int>,
        estimate: impl FnOnce() -> Option<Estimate>,
    ) -> Lane {
        let origin = self.origin;
        let exactly =
            |values: [&Int; N]| exact(values).map_or_else(|| Lane::poison(width, origin), Lane::known);
        if operands.iter().all(|lane| lane.is_known()) {
            return exactly(operands.map(|lane| &lane.bits));
        }
        if let Some(poison) = operands.iter().find(|lane| lane.is_poison()) {
            return poison.spread(width);
        }
        if self.role == Role::Target {
            let picked = operands.map(|lane| self.pick(lane));
            let result = exactly(picked.each_ref());
            // A single bit that comes out both ways is undef itself.
            let opposite: [Int; N] = std::array::from_fn(|i| &picked[i] ^ &operands[i].unknown);
            let varies = width == 1
                && result.is_known()
                && exact(opposite.each_ref()).is_some_and(|bit| bit != result.bits);
            return if varies { Lane::undef(1) } else { result };
        }
        let state = uncertainty(operands);
        let lane = if operands.iter().map(|lane| lane.free_bits()).sum::<u32>() > ENUMERABLE_BITS {
            self.estimated(estimate(), width, state)
        } else {
            let values = operands.map(|lane| lane.values().collect::<Vec<_>>());
            let outcomes = combinations(values.each_ref().map(Vec::as_slice)).map(exactly);
            let joined = outcomes.reduce(|a, b| a.union(&b)).expect("every lane has a value");
            if joined.is_poison() || joined.is_known() {
                joined
            } else {
                Lane { state: (joined.state - State::UNSPECIFIED) | state, ..joined }
            }
        };
        let notes = &mut self.scratch.notes;
        notes.blurred_address |=
            !lane.is_known() && operands.iter().any(|it| it.state.contains(State::ADDRESS));
        notes.estimated_undef |= lane.is_undef() && lane.unknown.count_ones() > 1;
        lane
    }

    /// [`Self::apply`] for an operation that moves each bit to at most one place. Its estimate is
    /// exact, so undef bits stay undef in a target run too.
    fn apply_bitwise<const N: usize>(
        &mut self,
        operands: [&Lane; N],
        width: u32,
        exact: impl Fn([&Int; N]) -> Option<Int>,
        estimate: impl FnOnce() -> Option<Estimate>,
    ) -> Lane {
        if operands.iter().any(|lane| lane.is_undef()) && !operands.iter().any(|lane| lane.is_poison()) {
            return self.estimated(estimate(), width, State::UNDEF);
        }
        self.apply(operands, width, exact, estimate)
    }

    /// [`Self::apply`] for an operation that only rises or only falls with each operand.
    fn apply_monotone(
        &mut self,
        [a, b]: [&Lane; 2],
        sign: Sign,
        exact: impl Fn([&Int; 2]) -> Option<Int>,
        estimate: impl FnOnce() -> Option<Estimate>,
    ) -> Lane {
        let lane = self.apply([a, b], a.width(), &exact, estimate);
        if lane.is_known() || lane.is_poison() || self.role == Role::Target {
            return lane;
        }
        let ends = [a, b].map(|operand| <[Int; 2]>::from(operand.bounds(sign)));
        let corners: Option<Vec<Int>> = combinations([&ends[0][..], &ends[1][..]]).map(exact).collect();
        let Some(mut corners) = corners else { return lane };
        corners.sort_by(|a, b| a.compare(b, sign));
        let least = &corners[0];
        let most = &corners[corners.len() - 1];
        if least.compare(most, Sign::Unsigned).is_le() { lane.within(least, most) } else { lane }
    }

    fn estimated(&self, estimate: Option<Estimate>, width: u32, state: State) -> Lane {
        estimate.map_or_else(
            || self.poison(width),
            |Estimate { bits, unknown }| Lane::partial(bits, unknown, state),
        )
    }

    /// One of two lanes, by a condition that may be unknown.
    pub fn choose(&mut self, condition: &Lane, if_true: &Lane, if_false: &Lane) -> Lane {
        if condition.is_poison() {
            condition.spread(if_true.width())
        } else if condition.is_known() || self.role == Role::Target {
            if self.pick(condition).bit(0) { if_true.clone() } else { if_false.clone() }
        } else {
            if_true.union(if_false)
        }
    }

    fn select(
        &mut self,
        flags: Flags,
        condition: Operand,
        if_true: Operand,
        if_false: Operand,
        out: &mut Vec<Cell>,
    ) {
        // One condition decides for all lanes together.
        let shared = (!condition.ty.is_vector()).then(|| match condition.lane(0) {
            lane if self.role == Role::Target && lane.is_undef() => Lane::known(self.pick(&lane)),
            lane => lane,
        });
        let mut index = 0;
        self.shapes.for_each_lane(if_true.ty, |scalar, start| {
            let [a, b] = [if_true, if_false].map(|arm| Lane::read(&arm.cells[start..], scalar.width()));
            let mut lane = self.choose(&shared.clone().unwrap_or_else(|| condition.lane(index)), &a, &b);
            if let Scalar::Float(format) = scalar {
                lane = self.selected_float(format, flags, lane, [&a, &b]);
            } else if let Scalar::WideFloat(encoding) = scalar {
                lane = self.selected_wide_float(encoding, flags, lane, [&a, &b]);
            }
            out.extend(lane.cells());
            index += 1;
        });
    }
}

/// Every way to take one item from each list.
fn combinations<T, const N: usize>(lists: [&[T]; N]) -> impl Iterator<Item = [&T; N]> {
    (0..lists.iter().map(|list| list.len()).product()).map(move |mut number: usize| {
        lists.map(|list| {
            let item = &list[number % list.len()];
            number /= list.len();
            item
        })
    })
}
