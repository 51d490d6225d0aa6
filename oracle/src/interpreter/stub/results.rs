//! How a stub ends, and what it returns.

use irhound_ir::Type;

use super::Acts;
use crate::Act;
use crate::behaviour::{CallKind, Liberties, Next, Subject, outside_contents};
use crate::choices::mix;
use crate::decode::{Promises, Restriction};
use crate::interpreter::calls::spans;
use crate::interpreter::external::ExternalCall;
use crate::interpreter::{Interpreter, Outside};
use crate::memory::{Access, Kind};
use crate::stop::{Maker, Result, unsupported};
use crate::value::int::Int;
use crate::value::lane::{Cell, Lane, Scalar};
use crate::value::real::Real;

/// The size of an object that a stub makes, unless attributes ask for more.
const OUTSIDE_OBJECT_SIZE: u64 = 64;

/// A number or float that keeps the promises, if an obvious one does.
fn number(scalar: Scalar, promises: [&Promises; 2], seed: u64) -> Lane {
    let width = scalar.width();
    let mut restrictions = promises.iter().flat_map(|promises| &promises.restrictions);
    if let Scalar::Float(format) = scalar {
        let forbidden = restrictions.fold(0, |all, restriction| {
            if let Restriction::NotOfClass(classes) = restriction { all | classes } else { all }
        });
        let usual = format.round((seed % 64) as f64 / 4.0 - 4.0);
        let choices = [usual, usual ^ format.sign_bit(), 0, format.infinity(), format.quiet_nan()];
        return Lane::new(
            width,
            choices.into_iter().find(|&bits| format.class(bits) & forbidden == 0).unwrap_or(usual),
        );
    }
    if let Scalar::WideFloat(encoding) = scalar {
        let usual = Real::finite(seed & 64 != 0, (seed % 64 + 1).into(), -2);
        return Lane::new(width, usual.encode(encoding));
    }
    let range = restrictions.find_map(|restriction| {
        if let Restriction::InRanges(ranges) = restriction { ranges.first() } else { None }
    });
    Lane::known(match range {
        Some((low, high)) if low.width() == width => {
            low + &Int::new(width, seed % (high - low).saturating_u64().max(1))
        }
        // Small results keep the loops and indices that they feed in bounds.
        _ => Int::from_signed(width, (seed % 24) as i64 - 3),
    })
}

impl Interpreter<'_, '_> {
    /// Decides how the call ends. If it returns, its value is left in `state.result`.
    pub(super) fn conclude(&mut self, call: &ExternalCall, acts: &Acts, seed: u64) -> Result<Next> {
        let liberties = call.powers.liberties;
        for act in acts.iter().rev() {
            match act {
                Act::NeverReturns if liberties.contains(Liberties::NEVER_RETURN) => {
                    return Ok(Next::NeverReturn);
                }
                Act::Unwinds if liberties.contains(Liberties::UNWIND) => return Ok(Next::Unwind(None)),
                Act::Throws(type_info) if liberties.contains(Liberties::UNWIND) => {
                    self.stubs.thrown_type = Some(type_info.clone());
                    return Ok(Next::Unwind(Some(type_info.clone())));
                }
                _ => {}
            }
        }
        if call.promises(|contract| contract.no_return) {
            return Ok(Next::NeverReturn);
        }
        if let Some((index, offset, pointer)) = self.chosen_argument(call, acts) {
            self.state.result =
                self.program.shapes.pointer_cells(call.callee.function.signature.ret, pointer).collect();
            return Ok(Next::ReturnArgument(index, offset));
        }
        match self.chosen_result(call, acts)? {
            Some(cells) => self.state.result = cells,
            None => self.invent_result(call, seed)?,
        }
        if let Some(index) = self.pass_returned(call)? {
            return Ok(Next::ReturnArgument(index, 0));
        }
        let can_keep = call.kind == CallKind::Event && !call.promises(|contract| contract.allocates);
        let cells = self.state.result.clone();
        self.describe(call.callee.function.signature.ret, &cells, can_keep).map(Next::Return)
    }

    /// The index of the argument that the result is to point into, how far, and that result.
    fn chosen_argument(&self, call: &ExternalCall, acts: &Acts) -> Option<(usize, u64, Cell)> {
        let (index, offset) = acts.iter().rev().find_map(|act| match act {
            Act::ReturnsArgument { number, offset } => Some((number.checked_sub(1)?, *offset)),
            _ => None,
        })?;
        let is_forbidden = call.promises(|contract| {
            let parameter = contract.parameter(index);
            contract.allocates
                || contract.returned.is_some()
                || parameter.copy.is_some()
                || parameter.rules.after_being_returned.is_empty()
        });
        let pointer =
            call.pointer(index).filter(|_| call.callee.function.signature.ret.is_ptr() && !is_forbidden)?;
        let result = Cell::pointer(pointer.bits.checked_add(offset)?, pointer.provenance());
        self.state
            .memory
            .extent(pointer.provenance())
            .contains(&result.bits)
            .then_some((index, offset, result))
    }

    fn chosen_result(&mut self, call: &ExternalCall, acts: &Acts) -> Result<Option<Vec<Cell>>> {
        let ty = call.callee.function.signature.ret;
        for act in acts.iter().rev() {
            let mut cells = Vec::new();
            match act {
                Act::Returns(value) if value.ty() == self.program.shapes.fixed(ty) => {
                    self.append_chosen(value, &mut cells)?
                }
                Act::ReturnsEscaped if ty.is_ptr() => cells.extend(
                    self.last_escaped(call)
                        .into_iter()
                        .flat_map(|it| self.program.shapes.pointer_cells(ty, it)),
                ),
                _ => {}
            }
            let is_forbidden = |cell: &Cell| {
                cell.provenance() != 0 && call.promises(|contract| contract.allocates)
                    || !cell.is_known() && call.promises(|it| it.makes_no_poison || it.result.is_defined)
            };
            if !cells.is_empty() && !cells.iter().any(is_forbidden) {
                return Ok(Some(cells));
            }
        }
        Ok(None)
    }

    /// The newest pointer that the outside has kept, by preference to one of the program's own objects.
    fn last_escaped(&self, call: &ExternalCall) -> Option<Cell> {
        let effects = call.powers.effects;
        let Outside::Recorded(recorder) = &self.outside else { return None };
        if call.kind == CallKind::Pure || !effects.other.contains(Access::READ) {
            return None;
        }
        let memory = &self.state.memory;
        let kept = recorder.kept().iter().map(|reached| reached.pointer);
        let usable = kept.filter(|&pointer| !memory.outside_reach(pointer, call.restraint).is_empty());
        usable.max_by_key(|pointer| match memory.object(memory.object_id(pointer.provenance())).maker {
            Maker::Instruction(_) => 2,
            Maker::Global(_) | Maker::Input(_) => 1,
            Maker::Outside | Maker::Library(_) => 0,
        })
    }

    /// Puts a `returned` argument in the place of `state.result`, and gives its index.
    pub(super) fn pass_returned(&mut self, call: &ExternalCall) -> Result<Option<usize>> {
        let returned = call.contracts.iter().find_map(|contract| contract.returned);
        let Some((_, span)) = returned.and_then(|index| spans(call.places).nth(index)) else {
            return Ok(None);
        };
        if span.len() != self.state.result.len() {
            return unsupported("a `returned` argument of another shape than the result");
        }
        self.state.result.copy_from_slice(&call.cells[span]);
        Ok(returned)
    }

    /// Leaves a mild result in `state.result`.
    pub(in crate::interpreter) fn invent_result(&mut self, call: &ExternalCall, seed: u64) -> Result<()> {
        let promises = call.contracts.map(|contract| &contract.result);
        self.state.result = self.invent(call.callee.function.signature.ret, promises, seed)?;
        self.pass_returned(call).map(drop)
    }

    /// A mild value. Each pointer in it has an object of its own.
    pub(super) fn invent(&mut self, ty: Type, promises: [&Promises; 2], seed: u64) -> Result<Vec<Cell>> {
        self.program.shapes.cells(ty)?;
        let (mut scalars, mut cells) = (Vec::new(), Vec::new());
        self.program.shapes.for_each_lane(ty, |scalar, _| scalars.push(scalar));
        for (index, scalar) in (0..).zip(scalars) {
            if matches!(scalar, Scalar::Pointer(_)) {
                cells.extend(Lane::from_cell(self.invent_object(promises)?, scalar.width()).cells());
            } else {
                cells.extend(number(scalar, promises, mix(seed, index)).cells());
            }
        }
        Ok(cells)
    }

    fn invent_object(&mut self, promises: [&Promises; 2]) -> Result<Cell> {
        let size = promises.iter().fold(OUTSIDE_OBJECT_SIZE, |size, promises| {
            size.max(promises.dereferenceable).max(promises.dereferenceable_or_null)
        });
        let restrictions = promises.iter().flat_map(|promises| &promises.restrictions);
        let align = restrictions.fold(16, |align, restriction| {
            if let Restriction::Aligned(more) = restriction { align.max(*more) } else { align }
        });
        if size > self.program.options.limits.memory {
            return Err(crate::Undecided::Limit(crate::Limit::Memory).into());
        }
        self.view().create(&outside_contents(size), align, Kind::Variable, Maker::Outside)
    }
}
