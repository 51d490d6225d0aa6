//! The dumps of `-print-before`, `-print-after`, `-print-changed` and `-opt-bisect-limit`.

use std::io::Write;

use irhound_ir::Module;

use super::{Execution, Observer};

/// A choice of passes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum PassFilter {
    /// No pass.
    #[default]
    None,
    /// The passes with these names.
    Named(Vec<String>),
    /// Every pass.
    All,
}

impl PassFilter {
    fn matches(&self, pass: &str) -> bool {
        match self {
            Self::None => false,
            Self::Named(names) => names.iter().any(|name| name == pass),
            Self::All => true,
        }
    }
}

/// An [`Observer`] that prints the module around chosen executions.
#[derive(Debug)]
#[non_exhaustive]
pub struct Dump<W> {
    /// Where the text goes. Failures to write are ignored, so that a closed pipe doesn't change the run.
    pub out: W,
    /// Print the module before these passes.
    pub before: PassFilter,
    /// Print the module after these passes.
    pub after: PassFilter,
    /// Print the module after each execution that changes it.
    pub changed: bool,
    /// Print one numbered line for each execution, as bisection needs.
    pub executions: bool,
}

impl<W: Write> Dump<W> {
    /// Prints nothing until its fields are set.
    pub fn new(out: W) -> Self {
        Self { out, before: PassFilter::None, after: PassFilter::None, changed: false, executions: false }
    }
}

impl<W: Write> Observer for Dump<W> {
    fn before(&mut self, execution: &Execution, module: &Module) {
        if self.executions {
            let _ = writeln!(self.out, "BISECT: running pass ({}) {execution}", execution.number);
        }
        if self.before.matches(execution.pass) {
            let _ = write!(self.out, "; *** IR Dump Before {execution} ***\n{module}");
        }
    }

    fn print(&mut self, text: &str) {
        let _ = self.out.write_all(text.as_bytes());
    }

    fn after(&mut self, execution: &Execution, changed: bool, module: &Module) {
        if self.after.matches(execution.pass) || self.changed && changed {
            let _ = write!(self.out, "; *** IR Dump After {execution} ***\n{module}");
        }
    }
}
