//! Starts a run from an input, and turns its end into an answer.

use irhound_ir::Name;

use super::{Interpreter, Observer, Outside, State, is_out_of_steps};
use crate::behaviour::{Behaviour, Finish, Judge, Recorder, Run, Subject, Value, place_input};
use crate::choices::Choices;
use crate::decode::Place;
use crate::memory::{Kind, Life, Maker, Memory};
use crate::program::{Constants, Globals, Program};
use crate::stop::{Fault, Result, Stop, UbKind, Undecided, UndefinedBehaviour, undefined};
use crate::value::byte::{Byte, ByteKind};
use crate::value::lane::Cell;
use crate::{Failure, Gap, Input, Mismatch, MismatchKind, Refinement, Role};

/// A target's memory, as the judge sees it.
pub(super) struct View<'a, 'm> {
    pub program: &'a Program<'m>,
    pub memory: &'a mut Memory,
    pub globals: &'a Globals,
    pub inputs: &'a [Cell],
}

impl Subject for View<'_, '_> {
    fn global(&self, name: &Name) -> Option<Cell> {
        let module = self.program.module;
        let id = module.lookup(name).filter(|&id| !module[id].linkage.is_local())?;
        Constants { program: self.program, role: Role::Target, memory: self.memory, globals: self.globals }
            .address(id)
            .ok()
    }

    fn input(&self, index: usize) -> Cell {
        self.inputs[index]
    }

    fn read(&self, address: u64, size: u64) -> Option<Vec<Byte>> {
        let object = self.memory.object(self.memory.object_at(address)?);
        let start = (object.holds(address, size) && object.kind != Kind::Function)
            .then(|| object.position(address))?;
        match object.life {
            Life::Freed => None,
            Life::Dormant => Some(vec![Byte::poison(0); size as usize]),
            Life::Live | Life::Hidden => {
                Some(self.memory.arena.bytes(start..start + size as usize).collect())
            }
        }
    }

    fn holds_exactly(&self, address: u64, bytes: &[u8]) -> bool {
        self.memory.object_at(address).map(|id| self.memory.object(id)).is_some_and(|object| {
            let start = object.position(address);
            object.life == Life::Live
                && object.holds(address, bytes.len() as u64)
                && self.memory.arena.plain_bytes(start..start + bytes.len()) == Some(bytes)
        })
    }

    fn write(&mut self, pointer: Cell, value: u8) -> Result<()> {
        let at = self.memory.locate_write(pointer, 1, 1)?;
        self.memory.arena.write_plain(at, &[value]);
        Ok(())
    }

    fn create(&mut self, bytes: &[u8], align: u64, kind: Kind, maker: Maker) -> Result<Cell> {
        let pointer = self.memory.allocate(bytes.len() as u64, align, kind, maker)?;
        self.memory.arena.write_plain(self.memory.object(pointer.link).storage, bytes);
        Ok(pointer)
    }

    fn initialize_pointer(&mut self, at: Cell, value: Cell) {
        let position = self.memory.object(at.link).position(at.bits);
        self.memory.arena.set_cell(position, (self.program.shapes.pointer_width / 8) as u8, value);
    }
}

impl<'p, 'm> Interpreter<'p, 'm> {
    /// Runs the entry to its end, leaving any value in `state.result`.
    fn run_entry(&mut self, entry: &str, input: &Input) -> Result<Finish> {
        let (program, id) = (self.program, self.program.entry(entry, input)?);
        let signature = &program.module.function(id).signature;
        let places =
            signature.params.iter().map(|&ty| Ok(Place { ty, first: 0, count: program.shapes.cells(ty)? }));
        let places = places.collect::<Result<smallvec::SmallVec<[Place; 8]>>>()?;

        self.start_sanitizers()?;
        let State { memory, globals, arguments, .. } = &mut *self.state;
        arguments.clear();
        let role = self.role;
        let mut view = View { program, memory, globals, inputs: &[] };
        self.inputs =
            place_input(&mut view, program.shapes.pointer_width, input, arguments, |view, constant, out| {
                Constants { program, role, memory: view.memory, globals: view.globals }
                    .evaluate(constant, out)
            })?;
        self.stub_seed =
            arguments.iter().filter(|cell| cell.link == 0).fold(0, |seed, cell| seed ^ cell.bits);
        if let Outside::Recorded(recorder) = &mut self.outside {
            recorder.start(
                program,
                memory,
                globals.visible.iter().map(|(_, address)| address).chain(&self.inputs),
            );
        }
        match self.call_to_end(self.callee(id), &places) {
            Ok(()) => Ok(Finish::Returned(signature.ret)),
            Err(stop) => {
                if let Stop::Halt(halt) = *stop {
                    Ok(Finish::Halted(halt))
                } else {
                    Err(stop)
                }
            }
        }
    }

    /// The entry must not have left behind a pointer that it promised not to capture.
    fn check_captures(&self) -> Result<()> {
        let State { memory, globals, result, .. } = &*self.state;
        if !memory.has_tags() {
            return Ok(());
        }
        let objects = globals
            .visible
            .iter()
            .map(|(_, address)| address)
            .chain(&self.inputs)
            .map(|address| memory.object(address.link));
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
        let (site, poison_origin) =
            (self.program.site(self.origin()), self.program.site(fault.poison_origin));
        let follows_external_call = self.has_called_stub;
        UndefinedBehaviour { kind: fault.kind, site, poison_origin, allocation, follows_external_call, fault }
    }

    fn failure(&self, stop: Stop) -> Failure {
        match stop {
            Stop::Undefined(fault) => Failure::Undefined(Box::new(self.undefined_behaviour(fault))),
            stop => Failure::Undecided(stop.into_reason()),
        }
    }

    pub fn run_plainly(mut self, entry: &str, input: &Input) -> Run {
        let finish = self.run_entry(entry, input).map_err(|stop| self.failure(*stop));
        let ending = finish
            .map(|finish| finish.into_ending(|ty| Value::plain(self.program.shapes, ty, &self.state.result)));
        let [stdout, stderr] = std::mem::take(&mut self.runtime.output);
        let run =
            Run { ending, last_site: self.program.site(self.origin()), stdout, stderr, steps: self.steps };
        self.retire();
        run
    }

    pub fn record(
        mut self,
        entry: &str,
        input: &Input,
        observer: Option<Observer<'p>>,
    ) -> std::result::Result<Behaviour, Failure> {
        (self.outside, self.observer) =
            (Outside::Recorded(Recorder::new(self.program.options.limits.memory)), observer);
        let behaviour = self.run_entry(entry, input).and_then(|finish| {
            self.check_captures()?;
            let Outside::Recorded(recorder) = std::mem::replace(&mut self.outside, Outside::Ignored) else {
                unreachable!("set above")
            };
            let mut behaviour =
                recorder.finish(self.program, &self.state.memory, finish, &self.state.result)?;
            (behaviour.input, behaviour.output) = (input.clone(), std::mem::take(&mut self.runtime.output));
            (behaviour.steps, behaviour.effort, behaviour.notes) =
                (self.steps, self.steps + self.bulk_steps, self.scratch.notes);
            Ok(behaviour)
        });
        let behaviour = behaviour.map_err(|stop| self.failure(*stop));
        self.retire();
        behaviour
    }

    pub fn judge(mut self, entry: &str, source: &'p Behaviour) -> (Refinement, Choices) {
        (self.outside, self.step_limit) =
            (Outside::Judged(Judge::new(source, self.program.shapes)), source.target_budget());
        let outcome = self.run_entry(entry, &source.input).and_then(|finish| {
            let (State { memory, globals, result, .. }, Outside::Judged(judge)) =
                (&mut *self.state, &mut self.outside)
            else {
                unreachable!("set above")
            };
            judge.finish(
                &View { program: self.program, memory, globals, inputs: &self.inputs },
                finish,
                result,
                &self.runtime.output,
            )?;
            self.check_captures()
        });
        let refinement = outcome.map_or_else(|stop| self.blame(source, *stop), |()| Refinement::Refines);
        (refinement, self.retire().choices)
    }

    fn blame(&self, source: &Behaviour, stop: Stop) -> Refinement {
        let module = self.program.module;
        let (mismatch, cause) = match stop {
            _ if is_out_of_steps(&stop) => (source.hang(), None),
            Stop::Undefined(_) if self.frames.iter().any(|frame| frame.callee.contract.is_speculatable) => {
                return Refinement::Undecided(Undecided::Promise("`speculatable`"));
            }
            Stop::Undefined(fault) => {
                let undefined = self.undefined_behaviour(fault);
                let mismatch =
                    Mismatch::new(MismatchKind::Ub, source, "undefined behaviour", undefined.explain(module));
                let uses_poison = undefined.kind == UbKind::Poison;
                (Mismatch { site: undefined.site, uses_poison, ..mismatch }, Some(undefined.kind))
            }
            Stop::Diverged(mut mismatch, origin) => {
                mismatch.site = self.program.site(origin);
                if let Some(site) = mismatch.site {
                    mismatch.explanation += &format!("\n  the poison was made by {}", site.display(module));
                }
                let cause = (mismatch.kind == MismatchKind::Poison).then_some(UbKind::Poison);
                (mismatch, cause)
            }
            stop => return Refinement::Undecided(stop.into_reason()),
        };
        let gap = match cause {
            Some(UbKind::Poison) if source.notes.copied_poison => Gap::PoisonByte,
            Some(UbKind::Poison) if source.notes.read_uninitialized => Gap::UninitializedMemory,
            Some(UbKind::BrokenPromise) if source.notes.equated_provenances => Gap::Provenance,
            _ => return Refinement::Mismatch(Box::new(mismatch)),
        };
        Refinement::KnownGap(gap, Box::new(mismatch))
    }
}
