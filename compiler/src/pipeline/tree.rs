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
    /// Tells apart neighbouring groups of one level, so that joining undoes flattening exactly.
    pub number: u32,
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

    /// One pipeline for each pass, which keeps the nesting around it.
    pub fn flatten(&self) -> Vec<Pipeline> {
        self.steps
            .iter()
            .flat_map(single_passes)
            .map(|step| Pipeline { steps: vec![step], target: self.target.clone() })
            .collect()
    }

    /// The pipelines one after another. Pieces from one [`flatten`](Self::flatten) go back into their groups.
    pub fn join<'a>(pieces: impl IntoIterator<Item = &'a Pipeline>) -> Pipeline {
        let mut joined = Pipeline::default();
        for piece in pieces {
            piece.steps.iter().for_each(|step| append(&mut joined.steps, step.clone()));
            joined.target = piece.target.clone();
        }
        joined
    }

    /// The text with every group written out, so that it means the same among other passes.
    pub(super) fn nested_text(&self) -> String {
        fmt::from_fn(|f| write_steps(f, &self.steps)).to_string()
    }
}

fn single_passes(step: &Step) -> Vec<Step> {
    let Step::Group(group) = step else { return vec![step.clone()] };
    let wrap = |inner| Step::Group(Group { steps: vec![inner], ..*group });
    group.steps.iter().flat_map(single_passes).map(wrap).collect()
}

fn append(steps: &mut Vec<Step>, step: Step) {
    match (steps.last_mut(), step) {
        (Some(Step::Group(last)), Step::Group(next))
            if (last.level, last.number) == (next.level, next.number) =>
        {
            next.steps.into_iter().for_each(|inner| append(&mut last.steps, inner));
        }
        (_, step) => steps.push(step),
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
