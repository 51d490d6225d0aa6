//! Starts a run from an input, and turns its end into an answer.

use irhound_ir::{GlobalId, Name, Type};
use smallvec::SmallVec;

use super::calls::places_of;
use super::{Aftermath, Interpreter, Observer, Outside, State, is_out_of_steps};
use crate::behaviour::{
    Behaviour, Contention, Finish, Judge, Occasion, Placed, Recorder, Run, Value, Viewpoint,
};
use crate::libc::{ExitHandler, Process, run_exit_handlers};
use crate::loaded::listed_functions;
use crate::stop::{Fault, Halt, Maker, Result, Stop, UbKind, UndefinedBehaviour, undefined};
use crate::trace::Tracer;
use crate::undecided::Undecided;
use crate::value::byte::ByteKind;
use crate::value::lane::Cell;
use crate::{Argument, Choice, Failure, Mismatch, MismatchKind, Refinement};

/// The most bytes that are recorded of what the outside sees. A loop of calls may well be endless.
const LARGEST_RECORD: u64 = 64 << 20;

impl<'p, 'm> Interpreter<'p, 'm> {
    /// Makes the calls of the input to their end, leaving any value of the last in `state.result`.
    fn run_entry(&mut self, entry: &'p str) -> Result<Finish> {
        let program = self.program;
        let input = self.input;
        let mut calls = SmallVec::<[(GlobalId, &[Argument]); 2]>::new();
        for (name, arguments) in input.calls(entry) {
            calls.push((program.entry(name, arguments)?, arguments));
        }
        self.start_sanitizers()?;
        self.inputs = Placed::place(&mut self.view(), program.shapes, input)?;
        // Constructors find the initializers, whatever the outside stores later.
        let has_constructors = program.module.lookup("llvm.global_ctors").is_some();
        if !has_constructors {
            self.set_variables()?;
        }
        if let Outside::Recorded(recorder) = &mut self.outside {
            let State { memory, globals, .. } = &*self.state;
            let shared = globals.shared.iter().chain(&self.inputs);
            recorder.start(Viewpoint::unrestrained(program, memory), shared);
        }
        let outcome = self.run_program(entry, &calls, has_constructors);
        if self.has_changed_frozen_object() {
            self.scratch.notes.left_open =
                Some("the source changes an object that `llvm.invariant.start` has frozen a part of");
        }
        match outcome.map_err(|stop| *stop) {
            Ok(ty) => Ok(Finish::Returned(ty)),
            Err(Stop::Halt(halt)) => {
                if let Some(thrown) = self.runtime.exceptions.own_in_flight().filter(|_| halt == Halt::Unwind)
                {
                    let operands =
                        [0, 1].map(|index| program.shapes.operand(Type::PTR, &thrown[index..=index]));
                    self.show_to_outside((Occasion::Throw, &Name::default()), &operands)?;
                }
                Ok(Finish::Halted(halt))
            }
            Err(stop) => Err(Box::new(stop)),
        }
    }

    /// Makes the calls between the constructors and, if the program exits, the destructors.
    fn run_program(
        &mut self,
        entry: &str,
        calls: &[(GlobalId, &[Argument])],
        has_constructors: bool,
    ) -> Result<Type> {
        self.construct()?;
        self.has_started = true;
        if has_constructors {
            self.set_variables()?;
        }
        let ty = self.call_in_turn(calls)?;
        if entry == "main" && !ty.is_ptr() {
            let result = self.state.result.clone();
            run_exit_handlers(&mut self.as_process())?;
            self.state.result = result;
        } else if self.input.has(&Choice::ProgramExits) {
            self.return_to_outside(self.callee(calls[calls.len() - 1].0))?;
            run_exit_handlers(&mut self.as_process())?;
            self.state.result.clear();
            return Ok(Type::Void);
        }
        Ok(ty)
    }

    fn has_changed_frozen_object(&self) -> bool {
        let memory = &self.state.memory;
        self.frozen.iter().any(|(pointer, contents)| {
            let object = memory.resolve(*pointer).map(|id| memory.object(id));
            object.is_none_or(|it| {
                it.life != crate::memory::Life::Live
                    || !memory.arena.bytes(it.range()).eq(contents.iter().copied())
            })
        })
    }

    fn set_variables(&mut self) -> Result<()> {
        let shapes = self.program.shapes;
        let input = self.input;
        let objects = std::mem::take(&mut self.inputs);
        Placed { shapes, objects: &objects }.set_variables(&mut self.view(), input)?;
        self.inputs = objects;
        Ok(())
    }

    /// Runs the constructors, and leaves the destructors to run after all that `atexit` is given.
    fn construct(&mut self) -> Result<()> {
        let [constructors, destructors] = ["llvm.global_ctors", "llvm.global_dtors"]
            .map(|list| listed_functions(self.program.module, list));
        if [&constructors, &destructors].iter().any(|list| list.windows(2).any(|pair| pair[0].0 == pair[1].0))
        {
            self.scratch.notes.left_open =
                Some("constructors or destructors of one priority may run in any order");
        }
        let address = |this: &Self, function| -> Result<Cell> {
            let mut cells = Vec::new();
            this.constants().evaluate(function, &mut cells).map(|()| cells[0])
        };
        for (_, function) in &destructors {
            let function = address(self, function)?;
            self.runtime.exit_handlers.push(ExitHandler { function, argument: Cell::plain(0) });
        }
        for (_, function) in &constructors {
            let function = address(self, function)?;
            self.as_process().call(function, Cell::plain(0))?;
            self.scratch.notes.relied_on = Some("global constructors");
        }
        Ok(())
    }

    /// Returns the type of the last result.
    fn call_in_turn(&mut self, calls: &[(GlobalId, &[Argument])]) -> Result<Type> {
        let mut previous = None;
        for &(id, arguments) in calls {
            if let Some(previous) = previous {
                self.check_captures()?;
                self.return_to_outside(previous)?;
            }
            let mut cells = std::mem::take(&mut self.state.arguments);
            cells.clear();
            for argument in arguments {
                self.append_chosen(argument, &mut cells)?;
            }
            self.stubs.stir(&cells);
            self.state.arguments = cells;
            let callee = self.callee(id);
            let types: SmallVec<[Type; 8]> = arguments.iter().map(Argument::ty).collect();
            if types.len() > callee.function.signature.params.len() {
                self.scratch.notes.relied_on = Some("variadic arguments of the entry");
            }
            self.call_to_end(callee, &places_of(self.program.shapes, &types)?)?;
            previous = Some(callee);
        }
        Ok(previous.map_or(Type::Void, |callee| callee.function.signature.ret))
    }

    /// Appends a value that the input gives.
    pub(super) fn append_chosen(&mut self, value: &Argument, out: &mut Vec<Cell>) -> Result<()> {
        let objects = std::mem::take(&mut self.inputs);
        let placed = Placed { shapes: self.program.shapes, objects: &objects };
        let outcome = placed.evaluate(&mut self.view(), value, out);
        self.inputs = objects;
        outcome
    }

    /// The entry must not have left behind a pointer that it promised not to capture.
    fn check_captures(&self) -> Result<()> {
        let State { memory, globals, result, .. } = &*self.state;
        if !memory.has_tags() {
            return Ok(());
        }
        let objects =
            globals.shared.iter().chain(&self.inputs).map(|address| memory.object(address.provenance()));
        let stored = objects
            .filter(|object| object.may_have_changed())
            .flat_map(|object| memory.arena.bytes(object.range()));
        let provenances = stored.filter(|byte| byte.kind == ByteKind::Pointer(0)).map(|byte| byte.link);
        if provenances
            .chain(result.iter().map(|cell| cell.provenance()))
            .any(|provenance| memory.is_expired(provenance))
        {
            return undefined(
                UbKind::BrokenPromise,
                "a pointer that a call promised not to capture outlives the call",
            );
        }
        Ok(())
    }

    fn undefined_behaviour(&self, fault: Fault) -> UndefinedBehaviour {
        let allocation = match fault.object {
            Some((Maker::Instruction(origin), _)) => self.program.site(origin),
            _ => None,
        };
        UndefinedBehaviour {
            kind: fault.kind,
            site: self.program.site(self.origin()),
            poison_origin: self.program.site(fault.poison_origin),
            allocation,
            other_access: self.program.site(fault.other_access),
            follows_external_call: self.stubs.first_called.is_some(),
            way_out: self.way_out.clone(),
            steps: self.steps,
            fault,
        }
    }

    fn failure(&self, stop: Stop) -> Failure {
        match stop {
            Stop::Undefined(fault) => Failure::Undefined(Box::new(self.undefined_behaviour(fault))),
            stop => Failure::Undecided(stop.into_reason()),
        }
    }

    fn start_recording(&mut self) {
        self.outside =
            Outside::Recorded(Recorder::new(self.program.options.limits.memory.min(LARGEST_RECORD)));
    }

    pub fn run_plainly(mut self, entry: &'p str, steps: u64) -> Run {
        let run = self.run_to_end(entry, steps);
        self.retire();
        run
    }

    /// A plain run of traced code.
    pub fn run_traced(mut self, entry: &'p str, steps: u64, tracer: Tracer) -> (Run, Tracer) {
        self.tracer = Some(Box::new(tracer));
        let run = self.run_to_end(entry, steps);
        let tracer = self.tracer.take().expect("the tracer stays for the whole run");
        self.retire();
        (run, *tracer)
    }

    fn run_to_end(&mut self, entry: &'p str, steps: u64) -> Run {
        self.step_limit = steps;
        // An outside that acts has to know what it has been shown.
        if !self.input.choices.is_empty() {
            self.start_recording();
        }
        let finish = self.run_entry(entry).and_then(|finish| self.stop_tool().map(|()| finish));
        let finish = finish.map_err(|stop| self.failure(*stop));
        let ending = finish
            .map(|finish| finish.into_ending(|ty| Value::plain(self.program.shapes, ty, &self.state.result)));
        let [stdout, stderr] = std::mem::take(&mut self.runtime.output);
        Run {
            ending,
            last_site: self.program.site(self.origin()),
            first_stub: self.stubs.first_called.take(),
            stdout,
            stderr,
            steps: self.steps,
        }
    }

    pub fn record(
        mut self,
        entry: &'p str,
        steps: u64,
        observer: Option<Observer<'p>>,
    ) -> (std::result::Result<Behaviour, Failure>, Aftermath) {
        self.start_recording();
        self.observer = observer;
        self.step_limit = steps;
        let behaviour = self.run_entry(entry).and_then(|finish| self.finish_recording(entry, finish));
        let last_site = behaviour.as_ref().err().and_then(|_| self.program.site(self.origin()));
        (behaviour.map_err(|stop| self.failure(*stop)), Aftermath { last_site, ..self.retire() })
    }

    fn finish_recording(&mut self, entry: &str, finish: Finish) -> Result<Behaviour> {
        self.check_captures()?;
        let Outside::Recorded(mut recorder) = std::mem::replace(&mut self.outside, Outside::Ignored) else {
            unreachable!("recording has started")
        };
        let State { memory, result, .. } = &*self.state;
        let from = Viewpoint::unrestrained(self.program, memory);
        if finish.shows_memory() {
            recorder.add_orderings(from, &self.orderings, self.watch.is_on());
        }
        let mut behaviour = recorder.finish(from, finish, result)?;
        behaviour.input = self.input.clone();
        behaviour.output = std::mem::take(&mut self.runtime.output);
        let flushes_anyway = matches!(finish, Finish::Halted(Halt::Exit(_)))
            || entry == "main" && matches!(finish, Finish::Returned(_));
        if !flushes_anyway {
            behaviour.flushed = self.runtime.flushed;
        }
        behaviour.steps = self.steps;
        behaviour.effort = self.steps + self.bulk_steps;
        behaviour.notes = self.scratch.notes;
        if behaviour.notes.has_shared_atomics && self.input.has(&Choice::ThreadsShareMemory) {
            behaviour.notes.spoiled_interference = self.has_spoiled_interference();
            let taken = std::mem::take(&mut self.others.taken);
            behaviour.contention =
                Some(Box::new(Contention { openings: self.openings(), runs: Vec::new(), taken }));
        }
        Ok(behaviour)
    }

    pub fn judge(mut self, entry: &'p str, source: &'p Behaviour) -> (Refinement, Aftermath) {
        self.outside = Outside::Judged(Judge::new(source, self.program.shapes));
        self.step_limit = source.target_budget();
        let outcome = self.run_entry(entry).and_then(|finish| self.finish_judging(source, finish));
        let refinement = outcome.map_or_else(|stop| self.blame(source, *stop), |()| Refinement::Refines);
        (refinement, self.retire())
    }

    fn finish_judging(&mut self, source: &Behaviour, finish: Finish) -> Result<()> {
        if finish == Finish::Halted(Halt::Endless) && finish != source.finish {
            return Err(Box::new(Stop::Diverged(source.endless_loop(), 0)));
        }
        let result = std::mem::take(&mut self.state.result);
        let output = std::mem::take(&mut self.runtime.output);
        let outcome = self.ask_judge(|judge, view| judge.finish(view, finish, &result, &output));
        self.state.result = result;
        outcome?;
        let orderings = std::mem::take(&mut self.orderings);
        let outcome = self.ask_judge(|judge, view| judge.require_orderings(view, &orderings));
        self.orderings = orderings;
        outcome?;
        self.check_captures()
    }

    fn blame(&self, source: &Behaviour, stop: Stop) -> Refinement {
        let module = self.program.module;
        let mismatch = match stop {
            _ if is_out_of_steps(&stop) && source.finish != Finish::Halted(Halt::Endless) => source.hang(),
            Stop::Undefined(fault) => {
                let undefined = self.undefined_behaviour(fault);
                let mismatch =
                    Mismatch::new(MismatchKind::Ub, source, "undefined behaviour", undefined.explain(module));
                Mismatch { site: undefined.site, uses_poison: undefined.kind == UbKind::Poison, ..mismatch }
            }
            Stop::Diverged(mut mismatch, origin) => {
                mismatch.site = self.program.site(origin);
                if let Some(site) = mismatch.site {
                    mismatch.explanation += &format!("\n  the poison was made by {}", site.display(module));
                }
                mismatch
            }
            stop => return Refinement::Undecided(stop.into_reason()),
        };
        // A source may promise `speculatable` of a function that is undefined on arguments it never passes.

        if mismatch.kind == MismatchKind::Ub
            && self.frames.iter().skip(1).any(|it| source.speculatable.contains(&it.callee.name))
        {
            return Refinement::Undecided(Undecided::Promise("`speculatable`"));
        }
        Refinement::Mismatch(Box::new(mismatch))
    }
}
