//! Plays an external function in a source, within its attributes. It does what the input has chosen for
//! it. Otherwise it is mild: it returns small numbers and flips a few bits.

mod results;
mod writes;

use irhound_ir::{Constant, GlobalId, Name, Type};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use self::writes::Deed;
use super::external::ExternalCall;
use super::{Interpreter, Outside, State};
use crate::behaviour::{
    CallKind, Callback, Called, Handover, Liberties, Next, Occasion, Passed, Powers, Precedent, Reply, Sight,
    Value, Viewpoint, pure_key,
};
use crate::choices::{hash_name, mix};
use crate::decode::Promises;
use crate::loaded::is_visible;
use crate::memory::{Access, Restraint};
use crate::stop::{Halt, Result};
use crate::value::lane::{Cell, Lane, Link};
use crate::value::shape::Operand;
use crate::{Act, Argument, Calls, Choice};

/// What the input has chosen for one call. A later act overrides an earlier one of its kind.
type Acts<'p> = SmallVec<[&'p Act; 2]>;

/// What a stub did, to be done again.
#[derive(Clone)]
struct Answer {
    deeds: Vec<Deed>,
    result: Vec<Cell>,
    next: Next,
}

/// An event that read nothing, so that it would do the same if it came again at once.
struct BlindEvent {
    callee: GlobalId,
    /// Pointers among them have only their object for a provenance.
    arguments: Vec<Cell>,
    answer: Answer,
}

/// What the stubs of a run remember.
#[derive(Default)]
pub(super) struct Stubs {
    /// What the next mild event does follows from the entry's numeric arguments and the events so far.
    seed: u64,
    /// By function: how many of its calls were free to do anything.
    counts: FxHashMap<GlobalId, u32>,
    /// By the number of the recorded reply.
    pure_answers: Vec<Answer>,
    last_event: Option<BlindEvent>,
    has_called_back: bool,
    /// LLVM takes `dereferenceable` to hold from then on, so nothing is freed once that has been said.
    must_not_free: bool,
    pub first_called: Option<Name>,
    /// The `std::type_info` of the exception that a stub is about to throw.
    pub thrown_type: Option<Name>,
}

fn holds_poison(value: &Argument) -> bool {
    match value {
        Argument::Constant(constant) => constant.contains(&|part| matches!(part, Constant::Poison(_))),
        Argument::Pointer(_) => false,
        Argument::Aggregate(_, members) => members.iter().any(holds_poison),
    }
}

impl Stubs {
    /// Notes that the outside calls a function with these arguments.
    pub fn stir(&mut self, arguments: &[Cell]) {
        self.seed = arguments
            .iter()
            .filter(|cell| cell.link.is_none())
            .fold(self.seed, |seed, cell| seed ^ cell.bits);
        self.last_event = None;
    }

    pub fn note_promises(&mut self, promises: [&Promises; 2]) {
        self.must_not_free |= promises.iter().any(|it| it.dereferenceable | it.dereferenceable_or_null != 0);
    }

    /// Notes something that no two calls can be merged across.
    pub fn separate_calls(&mut self) {
        self.last_event = None;
    }

    /// The provenances whose entries in memory have to stay.
    pub fn provenances(&self) -> impl Iterator<Item = u32> {
        let answers = self.pure_answers.iter().chain(self.last_event.iter().map(|event| &event.answer));
        let cells =
            answers.flat_map(|answer| answer.deeds.iter().map(|deed| &deed.base).chain(&answer.result));
        cells.map(|cell| cell.provenance())
    }
}

impl<'p, 'm> Interpreter<'p, 'm> {
    pub(super) fn play_stub(&mut self, call: &ExternalCall) -> Result<()> {
        match call.kind {
            CallKind::Event => self.play_event(call),
            CallKind::Pure => self.play_pure_call(call),
        }
    }

    /// Shows the outside some values and the memory behind them, if the run is recorded.
    fn hand_over(
        &mut self,
        title: (Occasion, &Name),
        values: &[Operand],
        powers: Option<&Powers>,
        restraint: Restraint,
        can_keep: bool,
    ) -> Result<Option<(Handover, Sight)>> {
        let Some(recorder) = self.outside.recorder() else { return Ok(None) };
        let from = Viewpoint { program: self.program, memory: &self.state.memory, restraint, can_keep };
        let (handover, sight) = recorder.hand_over(from, title, values, powers.cloned())?;
        for reached in &sight.readable {
            self.read_for_stub(reached.pointer)?;
        }
        Ok(Some((handover, sight)))
    }

    /// Hands values over in an event, whose reply is to follow. Gives what the outside saw.
    pub(super) fn add_event(
        &mut self,
        title: (Occasion, &Name),
        values: &[Operand],
        powers: Option<&Powers>,
        restraint: Restraint,
    ) -> Result<Sight> {
        let shown = self.hand_over(title, values, powers, restraint, true)?;
        let (Some((handover, sight)), Some(recorder)) = (shown, self.outside.recorder()) else {
            return Ok(Sight::default());
        };
        recorder.add_event(handover, self.runtime.progress());
        Ok(sight)
    }

    /// A value that the outside has made, as the record keeps it.
    fn describe(&mut self, ty: Type, cells: &[Cell], can_keep: bool) -> Result<Value> {
        let Some(recorder) = self.outside.recorder() else { return Ok(Value::void()) };
        let from = Viewpoint { can_keep, ..Viewpoint::unrestrained(self.program, &self.state.memory) };
        recorder.describe(from, ty, cells)
    }

    /// Counts a call that is free to do anything, and looks up what it is to do.
    fn acts(&mut self, call: &ExternalCall) -> Acts<'p> {
        let count = self.stubs.counts.entry(call.callee.id).or_default();
        *count += 1;
        let ordinal = *count;
        if call.powers.liberties.contains(Liberties::NEVER_RETURN) {
            self.way_out = Some(Choice::InCall(Calls::Nth(call.name.clone(), ordinal), Act::NeverReturns));
        }
        let acts = self.input.choices.iter().filter_map(|choice| match choice {
            Choice::InCall(calls, act) if calls.include(call.name, ordinal) => Some(act),
            _ => None,
        });
        acts.collect()
    }

    fn play_event(&mut self, call: &ExternalCall) -> Result<()> {
        let blind_arguments = self.blind_arguments(call);
        let last = self.stubs.last_event.take();
        if let Some(last) =
            last.filter(|it| it.callee == call.callee.id && Some(&it.arguments) == blind_arguments.as_ref())
        {
            if let Some(recorder) = self.outside.recorder() {
                recorder.repeat_event();
            }
            self.answer_again(call, &last.answer)?;
            self.stubs.last_event = Some(last);
            return Ok(());
        }
        let operands = call.operands(self.program.shapes);
        let sight =
            self.add_event((Occasion::Call, call.name), &operands, Some(&call.powers), call.restraint)?;
        self.stubs.seed = mix(self.stubs.seed, hash_name(call.name));
        let seed = self.stubs.seed;
        let acts = self.acts(call);
        let mut deeds = self.fill_as_chosen(call, &acts, &sight)?;
        if !acts.iter().any(|act| matches!(act, Act::Fills(..))) {
            deeds = self.flip_bits(call, seed)?;
        }
        // A call that reads nothing would free again when it is repeated.
        if blind_arguments.is_none() {
            deeds.extend(self.free_as_chosen(call, &acts, &sight)?);
        }
        let mut writes = self.describe_deeds(&deeds)?;
        if let Some((called, callback, passed)) = self.choose_callback(call, &acts, &sight, seed)? {
            self.set_reply(Reply {
                writes: std::mem::take(&mut writes),
                next: Next::CallBack(called, passed),
            })?;
            let callee = self.call_back(callback)?;
            self.return_to_outside(callee)?;
            self.stubs.last_event = None;
        }
        let next = self.conclude(call, &acts, seed)?;
        let halt = halt_of(&next);
        self.set_reply(Reply { writes, next: next.clone() })?;
        if let Some(halt) = halt {
            return self.halt(halt);
        }
        if let Some(arguments) = blind_arguments {
            let answer = Answer { deeds, result: self.state.result.clone(), next };
            self.stubs.last_event = Some(BlindEvent { callee: call.callee.id, arguments, answer });
        }
        Ok(())
    }

    /// The arguments of a call that reads nothing.
    fn blind_arguments(&self, call: &ExternalCall) -> Option<Vec<Cell>> {
        let Powers { effects, arguments, .. } = &call.powers;
        let reads = (effects.inaccessible | effects.other).contains(Access::READ)
            || arguments.iter().any(|argument| argument.access.contains(Access::READ));
        if reads || call.promises(|contract| contract.allocates) {
            return None;
        }
        let without_tags = |&cell: &Cell| {
            if cell.is_known() {
                Cell { link: Link::to_provenance(self.state.memory.object_id(cell.provenance())), ..cell }
            } else {
                cell
            }
        };
        Some(call.cells.iter().map(without_tags).collect())
    }

    fn set_reply(&mut self, reply: Reply) -> Result<()> {
        self.outside.recorder().map_or(Ok(()), |recorder| recorder.set_reply(reply))
    }

    fn answer_again(&mut self, call: &ExternalCall, answer: &Answer) -> Result<()> {
        for deed in &answer.deeds {
            self.redo(call, deed)?;
        }
        self.state.result.clone_from(&answer.result);
        if let Next::ReturnArgument(index, offset) = answer.next
            && let Some(pointer) = call.pointer(index)
        {
            self.state.result[0] = pointer.offset(offset);
        }
        self.pass_returned(call).map(drop)
    }

    fn play_pure_call(&mut self, call: &ExternalCall) -> Result<()> {
        let operands = call.operands(self.program.shapes);
        let key = pure_key(call.name, &operands);
        if matches!(self.outside, Outside::Ignored) {
            return self.invent_result(call, key.unwrap_or(0));
        }
        let Some(key) = key else { return self.play_vague_call(call) };
        let shown = self.hand_over(
            (Occasion::Call, call.name),
            &operands,
            Some(&call.powers),
            call.restraint,
            false,
        )?;
        // Metadata can say that the call doesn't read what other calls write.
        let sees_outside = self.state.memory.active_rules().watched.is_empty();
        let (Some((handover, sight)), Outside::Recorded(recorder)) = (shown, &self.outside) else {
            unreachable!("the run is recorded")
        };
        let halt;
        let number = match recorder.precedent(key, &handover, sees_outside)? {
            Precedent::Same(number) => {
                let answer = self.stubs.pure_answers[number].clone();
                // An exception that was caught comes again.
                halt = halt_of(&answer.next);
                if let Next::Unwind(type_info) = &answer.next {
                    self.stubs.thrown_type.clone_from(type_info);
                } else {
                    self.answer_again(call, &answer)?;
                }
                number
            }
            Precedent::Free(earlier) => {
                let acts = self.acts(call);
                let deeds = self.fill_as_chosen(call, &acts, &sight)?;
                let next = self.conclude(call, &acts, if earlier == 0 { key } else { mix(key, earlier) })?;
                halt = halt_of(&next);
                let reply = Reply { writes: self.describe_deeds(&deeds)?, next: next.clone() };
                self.stubs.pure_answers.push(Answer { deeds, result: self.state.result.clone(), next });
                self.recorder().add_pure_reply(reply)?
            }
        };
        self.recorder().add_pure_call(key, handover, sees_outside, number);
        halt.map_or(Ok(()), |halt| self.halt(halt))
    }

    /// A pure call on arguments that aren't known has a result that isn't either.
    fn play_vague_call(&mut self, call: &ExternalCall) -> Result<()> {
        // It may be the very call that is chosen not to return.
        let is_chosen_to_leave = self.input.choices.iter().any(|choice| {
matches!(choice, Choice::InCall(calls, Act::NeverReturns | Act::Unwinds | Act::Throws(_)) if calls.concern(call.name))
});
        if is_chosen_to_leave {
            return Err(crate::Undecided::Unspecified("whether an external function returns").into());
        }
        self.recorder().add_vague_call(call.name);
        let shapes = self.program.shapes;
        let ty = call.callee.function.signature.ret;
        shapes.cells(ty)?;
        // Its arguments may be those of a call that returns poison.
        let may_repeat_poison = self.input.choices.iter().any(|choice| match choice {
            Choice::InCall(calls, Act::Returns(value)) => {
                calls.concern(call.name) && value.ty() == ty && holds_poison(value)
            }
            _ => false,
        });
        let origin = call.cells.iter().find(|cell| cell.is_poison()).map(|cell| cell.poison_origin());
        let origin = origin.or(may_repeat_poison.then_some(0));
        shapes.for_each_lane(ty, |scalar, _| {
            let width = scalar.width();
            let lane = origin.map_or(Lane::unspecified(width), |origin| Lane::poison(width, origin));
            self.state.result.extend(lane.cells());
        });
        Ok(())
    }

    fn recorder(&mut self) -> &mut crate::behaviour::Recorder {
        self.outside.recorder().expect("the run is recorded")
    }

    /// The first call in a run that is chosen to call back, and can, does so.
    fn choose_callback(
        &mut self,
        call: &ExternalCall,
        acts: &Acts,
        sight: &Sight,
        seed: u64,
    ) -> Result<Option<(Called, Callback, Vec<Passed>)>> {
        if self.stubs.has_called_back || !call.powers.liberties.contains(Liberties::CALL_BACK) {
            return Ok(None);
        }
        let mut names = acts.iter().rev().filter_map(|act| match act {
            Act::CallsBack(name) => Some(name),
            _ => None,
        });
        let Some((called, id)) = names.find_map(|name| self.find_callable(name, sight)) else {
            return Ok(None);
        };
        self.stubs.has_called_back = true;
        let callee = self.callee(id);
        let types = callee.function.signature.params.clone();
        let operands = call.operands(self.program.shapes);
        // What a function is handed beside a callback is usually meant for it.
        let is_data = |operand: &Operand| {
            let State { memory, .. } = &*self.state;
            let is_usable = |cell: &Cell| cell.is_known() && !memory.reach(*cell).is_empty();
            !operand.ty.is_ptr() || operand.cells.iter().all(is_usable)
        };
        let mut unused: Vec<usize> = (0..operands.len()).filter(|&index| is_data(&operands[index])).collect();
        let (mut arguments, mut passed) = (Vec::new(), Vec::new());
        for (index, &ty) in types.iter().enumerate() {
            if let Some(position) = unused.iter().position(|&other| operands[other].ty == ty) {
                let own = unused.remove(position);
                arguments.extend(operands[own].cells);
                passed.push(Passed::Argument(own));
            } else {
                let promises = &callee.contract.parameter(index).promises;
                let cells = self.invent(ty, [promises; 2], mix(seed, index as u64))?;
                passed.push(Passed::Value(self.describe(ty, &cells, true)?));
                arguments.extend(cells);
            }
        }
        let function = self.constants().address(id)?;
        Ok(Some((called, Callback { function, types, arguments }, passed)))
    }

    fn find_callable(&self, name: &Name, sight: &Sight) -> Option<(Called, GlobalId)> {
        let module = self.program.module;
        let id = module.lookup(name).filter(|&id| module[id].body().is_some() && name != "main")?;
        if is_visible(&module[id]) && self.program.is_named_outside(&module[id]) {
            return Some((Called::Visible(name.clone()), id));
        }
        let object = self.constants().address(id).ok()?.provenance();
        let Outside::Recorded(recorder) = &self.outside else { return None };
        let lent =
            sight.functions.iter().find(|it| self.state.memory.object_id(it.pointer.provenance()) == object);
        let number = lent.map(|reached| reached.number).or_else(|| recorder.number_of(object))?;
        Some((Called::Handed(number), id))
    }
}

fn halt_of(next: &Next) -> Option<Halt> {
    match next {
        Next::NeverReturn => Some(Halt::External),
        Next::Unwind(_) => Some(Halt::Unwind),
        Next::Return(_) | Next::ReturnArgument(..) | Next::CallBack(..) => None,
    }
}
