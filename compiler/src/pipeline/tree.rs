//! A parsed pipeline: passes, in nested groups.

use std::fmt;
use std::sync::Arc;

use super::context::Target;
use super::{Level, Parameters, Pass};

#[derive(Clone, Debug)]
pub(super) struct Invocation {
    pub pass: Arc<Pass>,
    pub parameters: Parameters,
}

/// Steps that all run on one unit before any runs on the next.
#[derive(Clone, Debug)]
pub(super) struct Group {
    pub level: Level,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug)]
pub(super) enum Step {
    Pass(Invocation),
    Group(Group),
}

/// Passes in order, ready to [run](Pipeline::run). It prints in the syntax that it was parsed from.
#[derive(Clone, Debug, Default)]
pub struct Pipeline {
    pub(super) steps: Vec<Step>,
    pub(super) target: Arc<Target>,
}

impl Pipeline {
    /// Whether there is no pass in it.
    pub fn is_empty(&self) -> bool {
        self.passes().is_empty()
    }

    /// Each pass in order, as often as it is named.
    pub fn passes(&self) -> Vec<&Pass> {
        fn collect<'a>(steps: &'a [Step], passes: &mut Vec<&'a Pass>) {
            for step in steps {
                match step {
                    Step::Pass(invocation) => passes.push(&invocation.pass),
                    Step::Group(group) => collect(&group.steps, passes),
                }
            }
        }
        let mut passes = Vec::new();
        collect(&self.steps, &mut passes);
        passes
    }

    /// The text with every group written out, so that it means the same among other passes.
    pub(super) fn nested_text(&self) -> String {
        fmt::from_fn(|f| write_steps(f, &self.steps)).to_string()
    }
}

impl fmt::Display for Pipeline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.steps.as_slice() {
            // Both LLVM and this parser put the `function(...)` back.
            [Step::Group(Group { level: Level::Function, steps, .. })] => write_steps(f, steps),
            steps => write_steps(f, steps),
        }
    }
}

fn write_steps(f: &mut fmt::Formatter<'_>, steps: &[Step]) -> fmt::Result {
    for (index, step) in steps.iter().enumerate() {
        f.write_str(if index == 0 { "" } else { "," })?;
        match step {
            Step::Pass(Invocation { pass, parameters }) => write!(f, "{}{parameters}", pass.name())?,
            Step::Group(group) => {
                write!(f, "{}(", group.level)?;
                write_steps(f, &group.steps)?;
                f.write_str(")")?;
            }
        }
    }
    Ok(())
}
