//! Runs decoded code.

mod aliasing;
mod allocators;
mod assembly;
mod atomics;
mod attempt;
mod calls;
mod counts;
mod decoded_module;
mod endless;
mod entry;
mod expansion;
mod external;
mod floats;
mod general;
mod indirect;
mod interference;
mod jumps;
mod library;
mod memory_ops;
mod promises;
mod quick;
mod sanitizers;
mod stub;
mod threads;
mod tools;
mod tracing;
mod unwinding;
mod variadic;
mod view;
mod volatile;
mod work;

use cranelift_entity::EntityRef;
use irhound_ir::{GlobalId, Type};
use smallvec::SmallVec;

use self::aliasing::AliasHistory;
pub(crate) use self::attempt::{Aftermath, Attempt};
use self::calls::Activation;
pub use self::counts::Counts;
pub(crate) use self::decoded_module::DecodedModule;
use self::endless::{FIRST_PROBE, Probe};
use self::stub::Stubs;
use self::threads::Watch;
use crate::behaviour::{Judge, LaneValue, Orderings, Recorder};
use crate::decode::{Callee, Code, Instruction, Place, Step};
use crate::libc::Runtime;
use crate::loaded::{Constants, Globals, Loaded, Mode};
use crate::memory::Memory;
use crate::semantics::{Scratch, Semantics};
use crate::stop::{Result, Stop};
use crate::trace::Tracer;
use crate::undecided::{Limit, Undecided};
use crate::value::lane::{Cell, Lane};
use crate::{Choice, Input, Role, Site};

pub(crate) type Observer<'o> = &'o mut dyn FnMut(Site, &[LaneValue]);

/// The frames of registers that one function has had.
#[derive(Clone, Default)]
struct Windows {
    /// Frames not in use. They still hold the function's constants.
    spare: Vec<usize>,
    in_use: u32,
}

/// What a run leaves for the next one, so that it needn't set up again.
pub(crate) struct State {
    memory: Memory,
    globals: Globals,
    registers: Vec<Cell>,
    /// By global.
    windows: Vec<Windows>,
    /// The arguments of the call being made.
    arguments: Vec<Cell>,
    /// The result of the instruction or call that has just finished.
    result: Vec<Cell>,
}

impl State {
    fn load(program: &Loaded, role: Role) -> std::result::Result<State, Undecided> {
        let mut memory = Memory::new(role, program.shapes.narrowest_address(), program.options.limits.memory);
        memory.has_strict_lifetimes = role == Role::Source && program.options.strict_lifetimes;
        let globals = Globals::load(program, role, &mut memory).map_err(|stop| stop.into_reason())?;
        let windows = vec![Windows::default(); program.module.global_capacity()];
        Ok(State {
            memory,
            globals,
            registers: Vec::new(),
            windows,
            arguments: Vec::new(),
            result: Vec::new(),
        })
    }
}

struct Frame<'p, 'm> {
    callee: &'p Callee<'m>,
    code: &'p Code<'m>,
    /// The position of its first register.
    base: usize,
    /// The step being executed.
    step: usize,
    activation: Activation<'p>,
    /// The step count at its start, which no other frame has.
    started: u64,
    /// False for the entry, and for a function that the library called.
    returns_to_code: bool,
}

/// What becomes of the things that a run does to the world outside.
enum Outside<'p> {
    Ignored,
    Recorded(Recorder),
    Judged(Judge<'p>),
}

impl Outside<'_> {
    fn recorder(&mut self) -> Option<&mut Recorder> {
        match self {
            Outside::Recorded(recorder) => Some(recorder),
            Outside::Ignored | Outside::Judged(_) => None,
        }
    }
}

pub(crate) struct Interpreter<'p, 'm> {
    program: &'p Loaded<'m>,
    decoded_module: &'p DecodedModule<'m>,
    mode: Mode,
    role: Role,
    /// Boxed, because a short run would spend much of its time moving it.
    state: Box<State>,
    scratch: Scratch,
    frames: Vec<Frame<'p, 'm>>,
    /// The `ret` being executed, whose frame is gone already.
    returning: Option<&'p Instruction<'m>>,
    steps: u64,
    /// Steps that bulk operations are reckoned to be worth, on top of `steps`.
    bulk_steps: u64,
    step_limit: u64,
    /// The work of the instructions that aren't quick steps.
    general_work: u64,
    work_limit: u64,
    /// How many calls from the library back into the program are under way.
    callbacks: u32,
    /// How often the run has called out, or done something else that counts as progress.
    contacts: u64,
    probe: Option<Probe>,
    /// The step count after which to look at the probe, or to start one.
    next_probe: u64,
    input: &'p Input,
    stubs: Stubs,
    /// The choice that would have ended the run at its last call out.
    way_out: Option<Choice>,
    /// In a source whose volatile reads vary.
    devices: Option<volatile::Devices>,
    /// Those that [`Choice::VolatileStoreBlocks`] counts.
    volatile_stores: u64,
    has_failed_spuriously: bool,
    is_shy: bool,
    watches_writes: bool,
    watch: Watch,
    orderings: Orderings,
    others: interference::OtherThreads,
    /// Whether the constructors have run, and other threads may have started.
    has_started: bool,
    /// Each object that `llvm.invariant.start` was called on, with its contents then.
    frozen: Vec<(Cell, Vec<crate::value::byte::Byte>)>,
    jumps: jumps::JumpPoints,
    /// The value of the `landingpad` that was entered last.
    landing: [Cell; 2],
    aliasing: AliasHistory,
    inputs: Vec<Cell>,
    runtime: Runtime,
    address_runtime: sanitizers::AddressRuntime,
    tools: tools::ToolRuntime,
    tracer: Option<Box<Tracer>>,
    outside: Outside<'p>,
    observer: Option<Observer<'p>>,
    counts: Option<&'p mut Counts>,
}

impl<'p, 'm> Interpreter<'p, 'm> {
    pub fn new(
        program: &'p Loaded<'m>,
        decoded_module: &'p DecodedModule<'m>,
        mode: Mode,
        input: &'p Input,
        attempt: Attempt,
    ) -> std::result::Result<Interpreter<'p, 'm>, Undecided> {
        let idle = decoded_module.idle_state().take();
        let mut state = idle.map_or_else(|| State::load(program, mode.role()).map(Box::new), Ok)?;
        state.memory.hindsight.poisoned = attempt.poisoned_reads;
        state.memory.hindsight.write_times = attempt.watches_writes.then(Default::default);
        state.memory.forgiven = attempt.forgiven;
        state.memory.skip_addresses(attempt.skew);
        let mut scratch = Scratch {
            script: attempt.script,
            gap: attempt.gap,
            caller_flushes: input.has(&Choice::FlushesSubnormals),
            ..Scratch::new(attempt.policy)
        };
        scratch.notes.uses_vscale = program.survey.uses_vscale;
        scratch.notes.relied_on = program.survey.relied_on;
        Ok(Interpreter {
            program,
            decoded_module,
            mode,
            role: mode.role(),
            state,
            scratch,
            frames: Vec::new(),
            returning: None,
            steps: 0,
            bulk_steps: 0,
            step_limit: program.options.limits.steps,
            general_work: 0,
            work_limit: if mode == Mode::Target { u64::MAX } else { program.options.limits.work },
            callbacks: 0,
            contacts: 0,
            probe: None,
            next_probe: if mode == Mode::Plain { u64::MAX } else { FIRST_PROBE },
            input,
            stubs: Stubs::default(),
            way_out: None,
            devices: (mode.role() == Role::Source && input.has(&Choice::VolatileReadsVary))
                .then(Default::default),
            volatile_stores: 0,
            has_failed_spuriously: false,
            is_shy: attempt.is_shy,
            watches_writes: attempt.watches_writes,
            watch: Watch::new(attempt.watches_orderings, input),
            orderings: Orderings::default(),
            others: interference::OtherThreads::new(attempt.interference),
            has_started: false,
            frozen: Vec::new(),
            jumps: Default::default(),
            landing: Default::default(),
            aliasing: AliasHistory::default(),
            inputs: Vec::new(),
            runtime: Runtime::default(),
            address_runtime: Default::default(),
            tools: Default::default(),
            tracer: None,
            outside: Outside::Ignored,
            observer: None,
            counts: None,
        })
    }

    /// Hands the state back to the program, and returns what else the run noted.
    fn retire(mut self) -> Aftermath {
        while !self.frames.is_empty() {
            self.pop_frame();
        }
        self.decoded_module.add_work(self.total_work());
        let refuted_reads = std::mem::take(&mut self.state.memory.hindsight.refuted);
        self.scratch.notes.needs_writes_watched |= self.state.memory.hindsight.has_read_back;
        self.scratch.notes.spoiled_interference = self.has_spoiled_interference();
        self.state.memory.reset();
        *self.decoded_module.idle_state() = Some(self.state);
        Aftermath {
            notes: self.scratch.notes,
            script: self.scratch.script,
            made_choices: self.scratch.choices.were_made(),
            last_site: None,
            refuted_reads,
            showed_poison: matches!(&self.outside, Outside::Judged(judge) if judge.has_seen_poison),
        }
    }

    fn constants(&self) -> Constants<'_, 'm> {
        Constants {
            program: self.program,
            role: self.role,
            memory: &self.state.memory,
            globals: &self.state.globals,
        }
    }

    #[inline]
    fn callee(&self, id: GlobalId) -> &'p Callee<'m> {
        self.decoded_module.callees[id.index()]
            .get_or_init(|| Box::new(Callee::decode(self.constants(), self.mode, id)))
    }

    fn semantics(&mut self, origin: u32) -> Semantics<'_> {
        semantics(self.program, self.role, &self.state.memory, &mut self.scratch, origin)
    }

    #[inline]
    fn frame(&self) -> &Frame<'p, 'm> {
        self.frames.last().expect("code is running")
    }

    fn current(&self) -> Option<&'p Instruction<'m>> {
        self.returning.or_else(|| self.frames.last().map(|frame| frame.code.owner(frame.step)))
    }

    /// The origin of poison that is made now.
    fn origin(&self) -> u32 {
        self.current().map_or(0, |instruction| instruction.origin)
    }

    #[inline]
    fn cells(&self, place: Place) -> &[Cell] {
        &self.state.registers[place.within(self.frame().base)]
    }

    /// Counts work that is worth `bytes` bytes of copying.
    fn charge(&mut self, bytes: u64) {
        self.bulk_steps += bytes / 8;
    }

    /// Runs until the call stack is `depth` deep again.
    fn execute(&mut self, depth: usize) -> Result<()> {
        loop {
            match self.execute_until_stopped(depth) {
                Err(stop) if stop.leaves_calls() => self.unwind(depth, stop)?,
                outcome => return outcome,
            }
        }
    }

    fn execute_until_stopped(&mut self, depth: usize) -> Result<()> {
        while self.frames.len() > depth {
            let limit = self.step_limit.saturating_sub(self.bulk_steps);
            let frame = self.frames.last_mut().expect("the stack is deeper than `depth`");
            let (code, State { registers, memory, .. }) = (frame.code, &mut *self.state);
            let pause = limit.min(self.next_probe);
            frame.step =
                quick::run(code, frame.step, &mut registers[frame.base..], memory, &mut self.steps, pause);
            if self.steps > limit {
                return Err(Undecided::Limit(Limit::Steps).into());
            }
            let instruction = code.owner(frame.step);
            if self.steps > pause {
                self.probe_for_repetition()?;
            } else if matches!(code.steps[frame.step], Step::Observe) {
                frame.step += 1;
                if self.program.is_traced {
                    self.trace_instruction(code, instruction)?;
                } else {
                    let lanes = self.lanes(instruction.result.ty, self.cells(instruction.result));
                    self.show(instruction, &lanes);
                }
            } else if matches!(code.steps[frame.step], Step::CountBlock) {
                self.count_block();
                self.frames.last_mut().expect("code is running").step += 1;
            } else if matches!(code.steps[frame.step], Step::EndIteration) {
                frame.step += 1;
                self.aliasing.end_parallel_iteration();
            } else {
                if memory.wants_collection() {
                    self.collect();
                }
                self.general(code, instruction)?;
                if self.work() > self.work_limit {
                    return Err(Undecided::Limit(Limit::Steps).into());
                }
            }
        }
        Ok(())
    }

    /// Ends the current instruction, whose value is in `state.result`.
    #[inline]
    fn complete(&mut self, instruction: &Instruction) {
        let frame = self.frames.last_mut().expect("code is running");
        self.state.registers[instruction.result.within(frame.base)].copy_from_slice(&self.state.result);
        frame.step = instruction.end as usize;
    }

    fn collect(&mut self) {
        let State { memory, registers, arguments, .. } = &mut *self.state;
        let held = registers.iter().chain(&*arguments).map(|cell| cell.provenance());
        let held = held
            .chain(self.stubs.provenances())
            .chain(self.runtime.provenances())
            .chain(self.jumps.objects());
        match &self.outside {
            Outside::Recorded(recorder) => memory.collect(held.chain(recorder.provenances())),
            _ => memory.collect(held),
        }
    }

    fn lanes(&self, ty: Type, cells: &[Cell]) -> SmallVec<[LaneValue; 4]> {
        let mut lanes = SmallVec::new();
        self.program.shapes.for_each_lane(ty, |scalar, start| {
            lanes.push(LaneValue::new(&Lane::read(&cells[start..], scalar.width()), &self.state.memory));
        });
        lanes
    }

    fn show(&mut self, instruction: &Instruction, lanes: &[LaneValue]) {
        if let (Some(observer), Some(site)) = (&mut self.observer, self.program.site(instruction.origin)) {
            observer(site, lanes);
        }
    }
}

fn semantics<'a>(
    program: &'a Loaded,
    role: Role,
    memory: &'a Memory,
    scratch: &'a mut Scratch,
    origin: u32,
) -> Semantics<'a> {
    Semantics {
        role,
        llvm_version: program.options.llvm_version,
        shapes: program.shapes,
        memory,
        scratch,
        origin,
        float_rules: Default::default(),
    }
}

fn is_out_of_steps(stop: &Stop) -> bool {
    matches!(stop, Stop::Undecided(Undecided::Limit(Limit::Steps)))
}
