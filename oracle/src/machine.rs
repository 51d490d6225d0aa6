//! Runs ELF objects for AArch64, ARMv7 and Thumb-2 in Unicorn, with no linker and no sysroot.
//!
//! An [`Executable`] is an object laid out in memory. Each function that it imports is a system
//! call instruction, which hands the run to a model on the host. An [`Emulator`] runs any number
//! of executables, one entry and one input at a time.

mod abi;
mod alignment;
mod clobber;
mod engine;
mod flags;
mod helpers;
mod library;
mod load;
mod platform;
mod relocate;
mod session;
mod target;
mod watch;
mod wrapper;

use irhound_ir::Module;

use self::abi::FloatConvention;
use self::engine::Engine;
use self::load::Image;
use self::platform::Platform;
use self::session::Session;
use self::target::TargetRuns;
pub use self::wrapper::add_wrapper;
use crate::stop::Result;
use crate::{Behaviour, Input, Limits, Options, Program, Refinement, Run};

/// An instruction set, with its Linux calling convention.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Architecture {
    AArch64,
    /// ARM and Thumb-2, with floats passed in VFP registers.
    Arm,
}

impl Architecture {
    fn pointer_width(self) -> u32 {
        if self == Architecture::AArch64 { 64 } else { 32 }
    }
}

/// Why an object can't be loaded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// No linker would take it either, so its compiler is at fault.
    #[error("invalid object file: {0}")]
    Invalid(String),
    /// It needs something that the loader lacks.
    #[error("unsupported in an object file: {0}")]
    Unsupported(String),
}

/// A relocatable object, linked and ready to run.
pub struct Executable<'m> {
    program: Program<'m>,
    image: Image,
    platform: Platform,
}

impl<'m> Executable<'m> {
    /// Loads the object that was compiled from `module`, which gives the types of its functions
    /// and the sizes of its external variables.
    pub fn load(object: &[u8], module: &'m Module) -> std::result::Result<Executable<'m>, LoadError> {
        let program = Program::new(module, Options::default());
        Ok(Executable { image: Image::load(object, module)?, platform: Platform::of(module)?, program })
    }
}

/// Runs executables. Keep one for as long as possible: its engines are costly to make.
#[derive(Default)]
pub struct Emulator {
    /// By architecture.
    engines: [Option<Engine>; 2],
}

impl Emulator {
    /// An emulator that has no engine yet.
    pub fn new() -> Emulator {
        Emulator::default()
    }

    fn session<'s, 'm>(
        &'s mut self,
        executable: &'s Executable<'m>,
        limits: Limits,
        floats: FloatConvention,
    ) -> Result<Session<'s, 'm>> {
        let image = &executable.image;
        let slot = &mut self.engines[image.architecture as usize];
        let engine = match slot.take().filter(|engine| !engine.is_worn()) {
            Some(engine) => slot.insert(engine),
            None => slot.insert(Engine::new(image.architecture)?),
        };
        engine.prepare(image, limits.steps, floats)?;
        Session::new(engine, executable, limits)
    }

    /// Whether `entry`, given the same input, does only what `source` allows, and keeps to the
    /// calling convention. Volatile accesses are not compared. An entry that [`add_wrapper`] gives
    /// a wrapper must have been compiled with it.
    pub fn refines(&mut self, executable: &Executable, entry: &str, source: &Behaviour) -> Refinement {
        TargetRuns { emulator: self, executable, entry, has_passed_float: false }.refinement(source)
    }

    /// Runs `entry`. [`Limits::steps`] and [`Run::steps`] count machine instructions, those of
    /// library functions aside. External functions without a model are unsupported.
    pub fn run(&mut self, executable: &Executable, entry: &str, input: &Input, limits: Limits) -> Run {
        match self.session(executable, limits, FloatConvention::Hard) {
            Ok(session) => {
                session.run_plainly(entry, &input.or_command_line(executable.program.module, entry))
            }
            Err(stop) => Run::undecided(stop.into_reason()),
        }
    }
}
