//! Holds machine code to a source's behaviour, which can take several runs.

use super::abi::FloatConvention;
use super::{Emulator, Executable, Request};
use crate::behaviour::Alternatives;
use crate::stop::Stop;
use crate::{Behaviour, Gap, Limit, Limits, Mismatch, MismatchKind, Refinement, Undecided};

pub(super) struct TargetRuns<'a, 'm> {
    pub emulator: &'a mut Emulator,
    pub executable: &'a Executable<'m>,
    pub entry: &'a str,
    /// Whether some run has passed a float between the code and the runner.
    pub has_passed_float: bool,
}

impl TargetRuns<'_, '_> {
    pub fn refinement(mut self, source: &Behaviour) -> Refinement {
        let mismatch = match self.weigh_alternatives(source, self.executable.image.floats) {
            Refinement::Mismatch(mismatch) => mismatch,
            refinement => return refinement,
        };
        if let Some(what) =
            source.notes.relied_on.or_else(|| self.executable.isa.unreliable_code(&self.executable.image))
        {
            return Refinement::Undecided(Undecided::unsupported(format_args!("{what} in machine code")));
        }
        if let Some(freedom) = source.notes.left_open {
            return Refinement::Undecided(Undecided::LeftOpen(freedom));
        }
        if self.executable.platform.has_other_float_convention || self.may_pass_floats_otherwise(source) {
            return Refinement::Undecided(Undecided::unsupported(
                "a convention for floats that the object doesn't state",
            ));
        }
        // On x86-64 these are segments, and pointers of 32 bits.
        if self.executable.program.survey.spaces.iter().any(|&space| space >= 256) {
            return Refinement::Undecided(Undecided::unsupported("this address space in machine code"));
        }
        match self.gap_that_explains(source) {
            Some(gap) => Refinement::KnownGap(gap, mismatch),
            None => Refinement::Mismatch(mismatch),
        }
    }

    /// An object doesn't tell if a feature such as `+soft-float` took the floating-point unit away. Its code
    /// is given the benefit of the doubt if it makes no mistake on a machine without one.
    fn may_pass_floats_otherwise(&mut self, source: &Behaviour) -> bool {
        let Executable { isa, image, program, platform, .. } = self.executable;
        self.has_passed_float
            && !platform.has_named_convention
            && isa
                .unstated_conventions(image, program.module)
                .iter()
                .any(|&floats| !matches!(self.weigh_alternatives(source, floats), Refinement::Mismatch(_)))
    }

    /// The known gap under whose rule the code is right.
    fn gap_that_explains(&mut self, source: &Behaviour) -> Option<Gap> {
        for experiment in &source.experiments {
            if experiment.gap == Gap::NeonSubnormal && !self.executable.isa.facts().may_flush_vectors {
                continue;
            }
            let is_explained = experiment.behaviour.as_ref().is_none_or(|source| {
                self.weigh_alternatives(source, self.executable.image.floats) == Refinement::Refines
            });
            if is_explained {
                return Some(experiment.gap);
            }
        }
        None
    }

    fn weigh_alternatives(&mut self, source: &Behaviour, floats: FloatConvention) -> Refinement {
        let first = self.run(source, floats);
        let is_allowed = first == Refinement::Refines;
        match &source.alternatives {
            Alternatives::Others(runs) | Alternatives::Paths(runs) if !is_allowed => {
                self.refines_any(runs, floats, Some(first))
            }
            Alternatives::Narrower(runs) if is_allowed => self.refines_any(runs, floats, None),
            _ => first,
        }
    }

    /// `so_far` is the answer for an alternative that has been tried already.
    fn refines_any(
        &mut self,
        runs: &[Behaviour],
        floats: FloatConvention,
        mut so_far: Option<Refinement>,
    ) -> Refinement {
        for run in runs {
            match self.run(run, floats) {
                Refinement::Refines => return Refinement::Refines,
                undecided @ Refinement::Undecided(_) => so_far = Some(undecided),
                mismatch => so_far = so_far.or(Some(mismatch)),
            }
        }
        match so_far {
            Some(Refinement::Mismatch(mut mismatch)) => {
                mismatch.explanation +=
                    "\n  and no other choice of the source's frozen values matches either";
                Refinement::Mismatch(mismatch)
            }
            other => other.unwrap_or(Refinement::Undecided(Undecided::Unspecified("the source's behaviour"))),
        }
    }

    fn run(&mut self, source: &Behaviour, floats: FloatConvention) -> Refinement {
        if !source.suits_machine_code() {
            return Refinement::Undecided(Undecided::unsupported("this input in machine code"));
        }
        let limits = Limits::default().with_steps(source.target_budget());
        let run = Request {
            entry: self.entry,
            input: source.input(),
            uses_vscale: source.notes.uses_vscale,
            limits,
            floats,
        };
        let mut session = match self.emulator.session(self.executable, &run) {
            Ok(session) => session,
            Err(stop) => return Refinement::Undecided(stop.into_reason()),
        };
        let outcome = session.judge(self.entry, source);
        self.has_passed_float |= session.has_passed_float;
        let Err(stop) = outcome else { return Refinement::Refines };
        let mut mismatch = match *stop {
            Stop::Undecided(Undecided::Limit(Limit::Steps)) => source.hang(),
            Stop::Undefined(fault) => Mismatch::new(MismatchKind::Ub, source, "a fault", fault.message),
            Stop::Diverged(mismatch, _) => mismatch,
            stop => return Refinement::Undecided(stop.into_reason()),
        };
        mismatch.vector_bits = session.cpu.vector_bits;
        Refinement::Mismatch(Box::new(mismatch))
    }
}
