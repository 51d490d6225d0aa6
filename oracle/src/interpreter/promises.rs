//! Holds values to what attributes, metadata and `llvm.assume` promise of them.

use irhound_ir::{InstData, Type};

use super::Interpreter;
use super::calls::spans;
use crate::Role;
use crate::decode::{Contract, Place, Promises, Restriction};
use crate::memory::{Access, Kind, Memory};
use crate::semantics::float::possible_classes;
use crate::semantics::possible_wide_classes;
use crate::stop::{Fault, Result, Stop, UbKind, require_defined, require_known, undefined, unsupported};
use crate::undecided::Undecided;
use crate::value::int::{Int, Sign};
use crate::value::lane::{Cell, Lane, Scalar};
use crate::value::shape::Shapes;

/// Whether all values of `lane` lie from `low` up to `high`, wrapping.
fn is_within(lane: &Lane, low: &Int, high: &Int) -> bool {
    [Sign::Unsigned, Sign::Signed].into_iter().any(|sign| {
        let (least, most) = lane.bounds(sign);
        let (first, last) = (&least - low, &most - low);
        first.compare(&last, Sign::Unsigned).is_le() && last.compare(&(high - low), Sign::Unsigned).is_lt()
    })
}

struct Keeper<'a> {
    shapes: Shapes<'a>,
    memory: &'a Memory,
    role: Role,
    origin: u32,
}

impl Keeper<'_> {
    fn holds(&self, restriction: &Restriction, scalar: Scalar, lane: &Lane) -> bool {
        let cell = lane.cell();
        let is_source = self.role == Role::Source;
        match (restriction, scalar) {
            // The bounds of undef bits may be wider than their values.
            (Restriction::InRanges(_), _)
                if !is_source && !lane.is_known() && lane.unknown != Int::ones(lane.width()) =>
            {
                true
            }
            (Restriction::InRanges(ranges), _) => {
                ranges.iter().any(|(low, high)| low.width() != lane.width() || is_within(lane, low, high))
            }
            (Restriction::NotOfClass(classes), Scalar::Float(format)) => {
                possible_classes(format, lane) & classes == 0
            }
            (Restriction::NotOfClass(classes), Scalar::WideFloat(encoding)) => {
                let is_in_no_class = lane.is_known() && !encoding.is_canonical(lane.bits.low_u128());
                possible_wide_classes(encoding, lane) & classes == 0 || is_in_no_class && !is_source
            }
            (Restriction::NonNull, _) if is_source && cell.provenance() != 0 => {
                self.memory.address_bounds(cell, lane.width()).is_some_and(|(least, _)| least > 0)
            }
            (Restriction::NonNull, _) => !lane.ones().is_zero(),
            (Restriction::Aligned(align), _) => {
                cell.unknown & (align - 1) == 0
                    && self.memory.is_aligned(Cell::pointer(cell.bits, cell.provenance()), *align)
            }
            (Restriction::NotOfClass(_), _) => true,
        }
    }

    fn require_dereferenceable(&self, pointer: Cell, size: u64, is_writable: bool) -> Result<()> {
        let id = self.memory.check_bounds(pointer, size, "`dereferenceable` range").map_err(|mut stop| {
            if let Stop::Undefined(
                fault @ Fault { kind: UbKind::NullPointer | UbKind::OutOfBounds | UbKind::Dead, .. },
            ) = &mut *stop
            {
                fault.kind = UbKind::BrokenPromise;
            }
            stop
        })?;
        let object = self.memory.object(id);
        if is_writable
            && (object.kind == Kind::Constant
                || self.role == Role::Source && !self.memory.reach(pointer).contains(Access::WRITE))
        {
            return Err(Fault::new(UbKind::BrokenPromise, "a `writable` parameter points to the read-only")
                .about(object)
                .into());
        }
        Ok(())
    }

    /// `both` are in the order in which the value meets them. LLVM takes those of a call and of its callee together, but
    /// the LangRef doesn't say so, and thus the earlier `noundef` of a target doesn't cover the later's poison.
    fn keep(&self, ty: Type, cells: &mut [Cell], both: [&Promises; 2]) -> Result<()> {
        if self.role == Role::Source {
            return self.keep_together(ty, cells, both);
        }
        both.into_iter().try_for_each(|promises| self.keep_together(ty, cells, [promises; 2]))
    }

    /// Broken restrictions make poison first, which the other promises then turn into undefined behaviour.
    fn keep_together(&self, ty: Type, cells: &mut [Cell], both: [&Promises; 2]) -> Result<()> {
        let mut is_broken = false;
        if both.iter().any(|promises| !promises.restrictions.is_empty()) {
            self.shapes.map_lanes(ty, cells, |scalar, lane| {
                let mut restrictions = both.iter().flat_map(|promises| &promises.restrictions);
                if lane.is_poison() || restrictions.all(|restriction| self.holds(restriction, scalar, &lane))
                {
                    return lane;
                }
                is_broken = true;
                Lane::poison(scalar.width(), self.origin)
            });
        }
        let [first, second] = both;
        let is_defined = first.is_defined || second.is_defined;
        let is_strict = first.is_strict || second.is_strict;
        if is_broken && (is_defined || is_strict) {
            return undefined(
                UbKind::BrokenPromise,
                "a value is outside what its attributes or metadata promise",
            );
        }
        if is_defined || is_strict {
            cells.iter().try_for_each(|&cell| require_defined(cell, "a `noundef` value"))?;
        }
        let always = first.dereferenceable.max(second.dereferenceable);
        let unless_null = first.dereferenceable_or_null.max(second.dereferenceable_or_null);
        match cells {
            [pointer, ..] if ty.is_ptr() && (always > 0 || unless_null > 0 && *pointer != Cell::plain(0)) => {
                self.require_dereferenceable(
                    *pointer,
                    always.max(unless_null),
                    first.is_writable || second.is_writable,
                )
            }
            _ => Ok(()),
        }
    }
}

#[inline]
fn plainly_hold(cells: &[Cell], both: [&Promises; 2]) -> bool {
    both[0].hold_when_known() && both[1].hold_when_known() && cells.iter().all(|cell| cell.is_known())
}

impl Interpreter<'_, '_> {
    /// Checks `state.arguments`.
    pub(super) fn keep_argument_promises(
        &mut self,
        places: &[Place],
        contracts: [&Contract; 2],
    ) -> Result<()> {
        for (index, (ty, span)) in spans(places).enumerate() {
            let both = [&contracts[0].parameter(index).promises, &contracts[1].parameter(index).promises];
            if !plainly_hold(&self.state.arguments[span.clone()], both) {
                self.stubs.note_promises(both);
                let keeper = Keeper {
                    shapes: self.program.shapes,
                    role: self.role,
                    origin: self.origin(),
                    memory: &self.state.memory,
                };
                keeper.keep(ty, &mut self.state.arguments[span], both)?;
            }
        }
        Ok(())
    }

    /// Checks `state.result`.
    #[inline]
    pub(super) fn keep_result_promises(&mut self, ty: Type, both: [&Promises; 2]) -> Result<()> {
        if plainly_hold(&self.state.result, both) {
            return Ok(());
        }
        self.stubs.note_promises(both);
        let keeper = Keeper {
            shapes: self.program.shapes,
            role: self.role,
            origin: self.origin(),
            memory: &self.state.memory,
        };
        keeper.keep(ty, &mut self.state.result, both)
    }

    /// A compiler may use the argument in place of the result.
    pub(super) fn check_returned(&self, argument: Cell, result: Cell) -> Result<()> {
        let memory = &self.state.memory;
        let are_known = argument.is_known() && result.is_known();
        if are_known && argument.bits != result.bits {
            return undefined(UbKind::BrokenPromise, "the result is not the `returned` argument");
        }
        let is_same = result.is_poison()
            || argument == result
            || are_known && memory.object_id(argument.provenance()) == memory.object_id(result.provenance());
        if self.is_source() && !is_same {
            return Err(Undecided::Promise("`returned`").into());
        }
        Ok(())
    }

    /// `llvm.assume`, whose bundles have the operands at `bundled`.
    pub(super) fn assume(&mut self, data: &InstData, mut bundled: &[Place]) -> Result<()> {
        if require_known(self.state.arguments[0], "the assumption")? == 0 {
            return undefined(UbKind::BrokenPromise, "the assumption is false");
        }
        for (tag, values) in data.bundles() {
            let places;
            (places, bundled) = bundled.split_at(values.len());
            let number = |index: usize| {
                let cell = places.get(index).and_then(|&place| self.cells(place).first());
                cell.map_or(Ok(0), |&cell| require_known(cell, "an operand of the assumption"))
            };
            let mut promises = Promises { is_defined: true, ..Promises::default() };
            let mut value = places.first().map_or(Vec::new(), |&place| self.cells(place).to_vec());
            match (tag.as_str(), &mut value[..]) {
                ("ignore" | "cold", _) => continue,
                ("noundef", _) => {}
                ("nonnull", _) => promises.restrictions.push(Restriction::NonNull),
                ("dereferenceable", _) => {
                    (promises.dereferenceable, promises.is_defined) = (number(1)?, false)
                }
                ("align", [pointer]) => {
                    *pointer = pointer.offset(number(2)?.wrapping_neg());
                    // Only null is a multiple of every power of two.
                    let align = Some(number(1)?).filter(|align| align.is_power_of_two()).unwrap_or(1 << 63);
                    promises.restrictions.push(Restriction::Aligned(align));
                }
                _ => return unsupported(format_args!("the assumption \"{tag}\"")),
            }
            let keeper = Keeper {
                shapes: self.program.shapes,
                role: self.role,
                origin: self.origin(),
                memory: &self.state.memory,
            };
            keeper.keep(places.first().map_or(Type::Void, |place| place.ty), &mut value, [&promises; 2])?;
        }
        Ok(())
    }
}
