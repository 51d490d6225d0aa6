//! A worker's part in a hunt's use of the solver. `plan/solving.rs` decides which cases it gets.

use super::report::{StepReport, Suspect};
use crate::judge::{ALWAYS_UNDEFINED, Judge, Judged, Solver};
use crate::model::case::{Case, Trial};
use crate::model::verdict::{Assurance, Outcome};
use crate::plan::solving::Candidate;
use crate::subject::Compiler;
use crate::sys::error::Result;

/// The solver seldom gets through a case with more instructions.
const LARGEST_CANDIDATE: usize = 40;
const MOST_CANDIDATES_PER_STEP: usize = 24;
/// A function of a hunt gets this part of the time that one of a check does.
const SHARE_OF_TIME: usize = 20;

/// Adds a case of each rewrite that sampling has left open.
pub(super) fn note_candidates(cases: &[Case], judged: &Judged, candidates: &mut Vec<Candidate>) {
    for ((case, judgement), rewrite) in cases.iter().zip(&judged.judgements).zip(&judged.rewrites) {
        let lacks_input = match &judgement.outcome {
            Outcome::Ok(evidence) if evidence.assurance == Assurance::Sampled => false,
            Outcome::Undecided(doubt) if doubt.category == ALWAYS_UNDEFINED => true,
            _ => continue,
        };
        let chooses_inputs = match &case.trial {
            Trial::CompileOnly => false,
            Trial::AllEntries => true,
            Trial::Entry(_, given) => given.is_empty(),
        };
        if let Some(signature) = rewrite.signature
            && chooses_inputs
            && candidates.len() < MOST_CANDIDATES_PER_STEP
            && case.module.inst_count() <= LARGEST_CANDIDATE
            && candidates.iter().all(|other| (other.signature, other.lacks_input) != (signature, lacks_input))
        {
            candidates.push(Candidate { text: case.to_string(), signature, lacks_input });
        }
    }
}

pub(super) fn solve(
    judge: &Judge,
    solver: &Solver,
    compiler: &mut dyn Compiler,
    texts: &[String],
) -> Result<StepReport> {
    let judge = judge.for_solving(solver.with_share(1, SHARE_OF_TIME));
    let steps_before = solver.steps_taken();
    let mut report = StepReport::default();
    for (index, text) in (0..).zip(texts) {
        let Ok(mut case) = Case::read("a candidate", text.as_bytes()) else { continue };
        // The solver knows nothing of machine code.
        case.recipe.llc_flags = None;
        let outcome = judge.outcome(compiler, &case)?;
        if let Outcome::Miscompile(..) = outcome {
            // Triage has no solver, so it must be told the input.
            report.suspects.extend(Suspect::new(
                compiler.subject(),
                index,
                &case.pinned_to(&outcome),
                &outcome,
            ));
        }
    }
    report.lesson.solver_steps = solver.steps_taken() - steps_before;
    Ok(report)
}
