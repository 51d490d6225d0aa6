use std::time::Duration;

use crate::api::request::{SubjectFlags, TargetChoice};
use crate::model::target::Target;

/// The compiler under test. Each method stands for the flag of its name.
///
/// The default is the built-in optimizer, followed by the built-in back ends.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct SubjectOptions(pub(super) SubjectFlags);

impl SubjectOptions {
    /// Tests this optimizer instead of the built-in compiler. The command is split as a shell would split it.
    pub fn opt(mut self, command: impl Into<String>) -> Self {
        self.0.opt = Some(command.into());
        self
    }

    /// Tests this back end instead of the built-in compiler; with [`opt`](Self::opt), the two in a row.
    pub fn llc(mut self, command: impl Into<String>) -> Self {
        self.0.llc = Some(command.into());
        self
    }

    /// Adds another version of the optimizer or the back end, which each finding is tried on.
    pub fn also(mut self, command: impl Into<String>) -> Self {
        self.0.also.push(command.into());
        self
    }

    /// The pipeline, in the syntax of LLVM's `-passes=`.
    pub fn passes(mut self, pipeline: impl Into<String>) -> Self {
        self.0.passes = Some(pipeline.into());
        self
    }

    /// The machine to compile for. `None` stops before the back end.
    pub fn target(mut self, machine: Option<Target>) -> Self {
        self.0.target = Some(TargetChoice(machine));
        self
    }

    /// The resident memory, in bytes, that a command or a worker may take.
    pub fn memory(mut self, bytes: u64) -> Self {
        self.0.memory = bytesize::ByteSize::b(bytes);
        self
    }

    /// The CPU time that the compiler may take for one case.
    pub fn timeout(mut self, limit: Duration) -> Self {
        // Limits are multiplied, so one that stands for "none" must leave room.
        self.0.timeout = limit.min(Duration::from_secs(1_000_000_000));
        self
    }

    /// The command that runs z3.
    pub fn solver(mut self, command: impl Into<String>) -> Self {
        self.0.solver = command.into();
        self
    }

    /// How long the solver may work on one function, counted in its own steps. Zero turns it off.
    pub fn solver_time(mut self, limit: Duration) -> Self {
        self.0.solver_time = limit;
        self
    }

    /// Reports LLVM's long-standing gaps as miscompiles.
    pub fn known_gaps(mut self) -> Self {
        self.0.known_gaps = true;
        self
    }
}
