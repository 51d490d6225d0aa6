//! Runs ELF objects for AArch64, ARM, x86-64 and RISC-V, with no linker and no sysroot.
//!
//! An [`Executable`] is an object laid out in memory. Each function that it imports is a gate, which hands the run to
//! a model on the host. An [`Emulator`] runs any number of executables, one entry and one input at a time.
//!
//! All that differs between instruction sets is behind [`Isa`], and all that differs between ways to run them behind
//! [`Executor`].

mod abi;
mod adapter;
mod addresses;
mod clobber;
mod cpu;
mod executor;
mod helpers;
mod image;
mod import_call;
mod isa;
mod library;
mod load;
mod platform;
mod relocation;
mod session;
mod slot;
mod stub;
mod target;
mod unwind;
mod wrapper;

use irhound_ir::Module;
use rustc_hash::FxHashMap;

use self::abi::FloatConvention;
pub use self::adapter::add_adapters;
use self::cpu::Cpu;
use self::executor::Executor;
use self::image::Image;
pub use self::image::LoadError;
pub use self::isa::Extension;
use self::isa::Isa;
pub use self::platform::Invocation;
use self::platform::Platform;
use self::session::Session;
use self::target::TargetRuns;
pub use self::wrapper::add_wrapper;
use crate::choices::mix;
use crate::loaded::{Constants, Globals};
use crate::memory::Memory;
use crate::stop::{Result, unsupported};
use crate::undecided::Undecided;
use crate::{Argument, Behaviour, Input, Limits, Options, Program, Refinement, Role, Run};

/// A relocatable object, linked and ready to run.
pub struct Executable<'m> {
    program: Program<'m>,
    isa: &'static dyn Isa,
    image: Image,
    platform: Platform,
    has_vector_code: bool,
}

/// What one run is of.
struct Request<'a> {
    entry: &'a str,
    input: &'a Input,
    /// Whether the run's meaning depends on the input's `vscale`.
    uses_vscale: bool,
    limits: Limits,
    floats: FloatConvention,
}

impl<'m> Executable<'m> {
    /// Loads the object that was compiled from `module`, which gives the types of its functions
    /// and the sizes of its external variables.
    pub fn load(object: &[u8], module: &'m Module) -> std::result::Result<Executable<'m>, LoadError> {
        Executable::load_made_by(object, module, &Invocation::default())
    }

    /// The same, for an object of an older LLVM, or one whose flags tie it to a length of vectors.
    #[doc(hidden)]
    pub fn load_made_by(
        object: &[u8],
        module: &'m Module,
        invocation: &Invocation,
    ) -> std::result::Result<Executable<'m>, LoadError> {
        let file = load::parse(object)?;
        let isa = isa::of(&file)?;
        let has_vector_code = load::has_vector_code(isa, &file);
        Ok(Executable {
            program: Program::new(module, Options::default()),
            isa,
            image: load::link(isa, &file, module, has_vector_code)?,
            platform: Platform::of(isa, &file, module, invocation)?,
            has_vector_code,
        })
    }

    /// Whether the code is for a machine with the `vscale` that the source has run with.
    #[doc(hidden)]
    pub fn suits_vscale(&self, entry: &str, source: &Behaviour) -> bool {
        self.vector_bits(entry, source.input(), source.notes.uses_vscale, 0).is_ok()
    }

    /// The length of vectors to run with, if it matters. Code that suits several gets the shortest or one that is
    /// four times as long.
    fn vector_bits(&self, entry: &str, input: &Input, uses_vscale: bool, seed: u64) -> Result<Option<u32>> {
        if !uses_vscale && !self.has_vector_code {
            return Ok(None);
        }
        let Some(unit) = &self.isa.facts().vectors else { return unsupported("`vscale` on this machine") };
        let lengths = self.platform.vector_lengths(&unit.bits, self.program.module, entry);
        let bits = if uses_vscale {
            lengths.iter().find(|&&bits| bits / unit.bits_per_vscale == input.vscale())
        } else if mix(seed, 1).is_multiple_of(2) {
            lengths.first()
        } else {
            lengths.get(2).or(lengths.last())
        };
        match bits {
            Some(&bits) => Ok(self.has_vector_code.then_some(bits)),
            None => unsupported("a length of vectors that the code or its executor doesn't have"),
        }
    }
}

/// Decides between hardships that exclude each other. It follows from the input, so that a run repeats.
fn seed_of(program: &Program, input: &Input) -> Result<u64> {
    let memory = &Memory::new(Role::Target, program.shapes.pointer_width, 0);
    let constants = Constants { program, role: Role::Target, memory, globals: &Globals::default() };
    let mut cells = Vec::new();
    for argument in &input.arguments {
        if let Argument::Constant(constant) = argument {
            constants.evaluate(constant, &mut cells)?;
        }
    }
    let bytes = input.objects.iter().flat_map(|object| object.bytes.iter().take(16));
    Ok(cells.iter().map(|cell| cell.bits).chain(bytes.map(|&byte| u64::from(byte))).fold(0, mix))
}

/// Runs executables. Keep one for as long as possible: its executors are costly to start. Those that are processes end
/// with it, or with its thread.
#[derive(Default)]
pub struct Emulator {
    /// By the name of their host. One that can't be started isn't tried again.
    executors: FxHashMap<String, std::result::Result<Box<dyn Executor>, Undecided>>,
    avoids_native_code: bool,
}

impl Emulator {
    /// An emulator that has no executor yet.
    pub fn new() -> Emulator {
        Emulator::default()
    }

    /// One that uses QEMU even where the host could run the code.
    #[doc(hidden)]
    pub fn without_native_code() -> Emulator {
        Emulator { avoids_native_code: true, ..Emulator::default() }
    }

    /// Starts what runs such code, and tells what that is.
    #[doc(hidden)]
    pub fn probe(&mut self, extension: Extension) -> std::result::Result<String, Undecided> {
        let isa = extension.isa();
        let bits = isa.facts().vectors.as_ref().map(|unit| *unit.bits.start());
        self.executor(isa, bits).map(|_| isa.host(bits).program().to_owned())
    }

    /// LLVM's names for the features of x86-64 that code must do without to run here.
    #[doc(hidden)]
    pub fn missing_x86_features() -> Vec<&'static str> {
        isa::missing_x86_features()
    }

    fn executor(
        &mut self,
        isa: &dyn Isa,
        vector_bits: Option<u32>,
    ) -> std::result::Result<&mut dyn Executor, Undecided> {
        let mut host = isa.host(vector_bits);
        if self.avoids_native_code {
            host = host.emulated();
        }
        let start = || cpu::start(isa, host).map_err(|stop| stop.into_reason());
        let executor = self.executors.entry(host.name()).or_insert_with(start);
        if executor.as_ref().is_ok_and(|executor| executor.is_worn()) {
            *executor = start();
        }
        match executor {
            Ok(executor) => Ok(&mut **executor),
            Err(reason) => Err(reason.clone()),
        }
    }

    fn session<'s, 'm>(
        &'s mut self,
        executable: &'s Executable<'m>,
        request: &Request,
    ) -> Result<Session<'s, 'm>> {
        let Executable { isa, image, platform, .. } = executable;
        let program = executable.program.for_input(request.input)?;
        let seed = seed_of(program, request.input)?;
        let vector_bits = executable.vector_bits(request.entry, request.input, request.uses_vscale, seed)?;
        let executor = self.executor(*isa, vector_bits)?;
        let cpu = Cpu { executor, isa: *isa, facts: isa.facts(), image, floats: request.floats, vector_bits };
        Session::new(cpu, program, platform, request.limits, seed)
    }

    /// Whether `entry`, given the same input, does only what `source` allows, and keeps to the
    /// calling convention. Volatile accesses are not compared. An entry that [`add_wrapper`] gives
    /// a wrapper must have been compiled with it.
    pub fn refines(&mut self, executable: &Executable, entry: &str, source: &Behaviour) -> Refinement {
        let mut refinement =
            TargetRuns { emulator: self, executable, entry, has_passed_float: false }.refinement(source);
        if let Refinement::Mismatch(mismatch) = &mut refinement
            && executable.program.module.lookup(&wrapper::wrapper_name(entry)).is_some()
        {
            mismatch.explanation += "\n  the fault may also lie in the added caller, which loads the arguments and stores the result";
        }
        refinement
    }

    /// Runs `entry`. In Unicorn, [`Limits::steps`] and [`Run::steps`] count machine instructions, those of library
    /// functions aside. A process gets time in proportion to the limit, and counts no steps. External functions without
    /// a model are unsupported.
    pub fn run(&mut self, executable: &Executable, entry: &str, input: &Input, limits: Limits) -> Run {
        let input = &input.or_command_line(executable.program.module, entry);
        let uses_vscale = input.choices.iter().any(|choice| matches!(choice, crate::Choice::VScale(_)));
        match self.session(
            executable,
            &Request { entry, input, uses_vscale, limits, floats: executable.image.floats },
        ) {
            Ok(session) => session.run_plainly(entry, input),
            Err(stop) => Run::undecided(stop.into_reason()),
        }
    }
}
