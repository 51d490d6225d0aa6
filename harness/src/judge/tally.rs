//! Counts what the inputs of a function have shown, and sums that up in an outcome.

use irhound_ir::{Module, Name};
use irhound_oracle::{Behaviour, Failure, Refinement, Undecided};

use crate::model::verdict::{Assurance, Doubt, Evidence, InputCounts, Miscompile, Outcome, Stage};

pub(crate) const ALWAYS_UNDEFINED: &str = "the source has undefined behaviour on every input";

fn doubt_about(reason: &Undecided) -> Doubt {
    match reason {
        Undecided::Unspecified(_) => Doubt::new("the run depends on unspecified bits", reason),
        _ => Doubt::plain(reason),
    }
}

/// What becomes of a mismatch that one of LLVM's known gaps explains.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) enum KnownGaps {
    Undecided,
    Reported,
}

/// The comparisons of one function.
#[derive(Default)]
pub(super) struct Tally {
    pub counts: InputCounts,
    /// A doubt that no other input makes up for.
    decisive: Option<Doubt>,
    /// Why the first unjudged input is that.
    unjudged: Option<Doubt>,
    /// The undefined behaviour of the first skipped input.
    undefined: Option<Doubt>,
    miscompile: Option<(Stage, Box<Miscompile>)>,
    /// Whether some doubt is not for lack of knowledge, so that a proof doesn't lift it.
    has_lasting_doubt: bool,
    /// Once the solver has been asked: whether it has a proof, or why not.
    proof: Option<Result<(), String>>,
}

impl Tally {
    pub fn has_miscompile(&self) -> bool {
        self.miscompile.is_some()
    }

    pub fn is_in_doubt(&self) -> bool {
        self.decisive.is_some()
    }

    pub fn note_proof(&mut self) {
        self.proof = Some(Ok(()));
    }

    pub fn note_lack_of_proof(&mut self, reason: String) {
        self.proof = Some(Err(reason));
    }

    pub fn is_proved(&self) -> bool {
        self.proof == Some(Ok(())) && !self.has_lasting_doubt
    }

    /// Keeps the function from being `ok`.
    pub fn doubt(&mut self, doubt: Doubt) {
        self.decisive.get_or_insert(doubt);
    }

    pub fn doubt_if_undefined(&mut self, failure: &Failure) {
        let cause = match failure {
            Failure::Undefined(undefined) if undefined.follows_external_call => {
                "the program is undefined after a call of an external function whose behaviour irhound has made up, so either may be at fault"
            }
            _ => "the program itself is at fault",
        };
        if let Some(undefined) = &self.undefined {
            self.has_lasting_doubt = true;
            self.doubt(Doubt::new(
                &undefined.category,
                undefined.detail.replacen(ALWAYS_UNDEFINED, cause, 1),
            ));
        }
    }

    /// Inputs that can't be judged tend to be alike, so if they are many, a whole kind has been missed.
    pub fn doubt_if_much_is_unjudged(&mut self) {
        let InputCounts { compared, unjudged, .. } = self.counts;
        if let Some(first) = self.unjudged.as_ref().filter(|_| compared > 0 && 2 * unjudged > compared) {
            let detail =
                format!("{unjudged} inputs can't be judged, beside {compared} that can: {}", first.detail);
            self.doubt(Doubt::new(&first.category, detail));
        }
    }

    /// Counts an input on which the source's behaviour is undefined or unknown.
    pub fn pass_over(&mut self, failure: &Failure, source: &Module) {
        match failure {
            Failure::Undecided(reason) => {
                self.counts.unjudged += 1;
                self.unjudged.get_or_insert_with(|| doubt_about(reason));
                if matches!(reason, Undecided::Unsupported(_)) {
                    self.doubt(doubt_about(reason));
                }
            }
            Failure::Undefined(_) => {
                self.counts.skipped += 1;
                let category = ALWAYS_UNDEFINED;
                self.undefined.get_or_insert_with(|| {
                    Doubt::new(category, format!("{category}; {}", failure.explain(source)))
                });
            }
        }
    }

    pub fn locate_unjudged(&mut self, site: &str) {
        if let Some(doubt) = &mut self.unjudged {
            doubt.detail += &format!(", at {site}");
        }
    }

    /// Counts an input on which a target has been held to `source`.
    pub fn add(
        &mut self,
        refinement: Refinement,
        (stage, entry): (Stage, &Name),
        source: &Behaviour,
        gaps: KnownGaps,
    ) {
        let doubt = match refinement {
            Refinement::Refines => {
                self.counts.compared += 1;
                return;
            }
            Refinement::KnownGap(gap, _) if gaps == KnownGaps::Undecided => {
                self.has_lasting_doubt = true;
                let category = format!("a long-standing gap of LLVM: {gap}");
                Doubt::new(&category, format!("{category} (--known-gaps shows it)"))
            }
            Refinement::Mismatch(mismatch) | Refinement::KnownGap(_, mismatch) => {
                self.counts.compared += 1;
                let input = source.input().clone();
                self.convict(stage, Miscompile { mismatch: *mismatch, entry: entry.clone(), input });
                return;
            }
            Refinement::Undecided(reason @ Undecided::Unsupported(_)) => {
                Doubt::new(reason.to_string(), format!("{reason}, in the target"))
            }
            Refinement::Undecided(reason) => doubt_about(&reason),
        };
        self.counts.unjudged += 1;
        self.doubt(doubt);
    }

    pub fn convict(&mut self, stage: Stage, miscompile: Miscompile) {
        self.miscompile = Some((stage, Box::new(miscompile)));
    }

    /// `assurance` is what the inputs would give if all of them had been judged.
    pub fn close(self, name: &Name, assurance: Assurance) -> FunctionOutcome {
        let Tally { counts, decisive, unjudged, undefined, miscompile, proof, .. } = self;
        let outcome = match (miscompile, decisive) {
            (Some((stage, miscompile)), _) => Outcome::Miscompile(stage, miscompile),
            // A proof covers the inputs that the interpreter couldn't judge.
            (None, _) if assurance == Assurance::Proved => {
                Outcome::Ok(Evidence { counts, assurance, ..Evidence::default() })
            }
            (None, Some(doubt)) => Outcome::Undecided(doubt),
            (None, None) if counts.compared == 0 => {
                let no_input = || Doubt::new("nothing to run", "there is no input to run it on");
                Outcome::Undecided(unjudged.or(undefined).unwrap_or_else(no_input))
            }
            (None, None) => {
                let assurance = if counts.unjudged == 0 { assurance } else { Assurance::Sampled };
                let unproved = proof.and_then(Result::err).filter(|_| assurance == Assurance::Sampled);
                Outcome::Ok(Evidence { counts, assurance, doubt: unjudged, unproved })
            }
        };
        FunctionOutcome { name: name.clone(), outcome, counts }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct FunctionOutcome {
    pub name: Name,
    pub outcome: Outcome,
    pub counts: InputCounts,
}

impl FunctionOutcome {
    /// Whether the steps ran out before a few inputs were compared.
    pub(super) fn is_barely_tried(&self) -> bool {
        let InputCounts { compared, skipped, unjudged } = self.counts;
        let is_proved =
            matches!(&self.outcome, Outcome::Ok(evidence) if evidence.assurance == Assurance::Proved);
        self.outcome.guilty_stage().is_none()
            && !is_proved
            && compared < 5
            && (2..100).contains(&(compared + skipped + unjudged))
    }
}

/// The outcome of a case, and of each function that was run.
#[derive(Clone, Debug)]
pub(crate) struct Judgement {
    pub outcome: Outcome,
    pub functions: Vec<FunctionOutcome>,
}

impl From<Outcome> for Judgement {
    fn from(outcome: Outcome) -> Judgement {
        Judgement { outcome, functions: Vec::new() }
    }
}

impl Judgement {
    /// The case is as bad as its worst function.
    pub fn of(functions: Vec<FunctionOutcome>) -> Judgement {
        let mut evidence = None::<Evidence>;
        let mut doubt = None;
        for FunctionOutcome { name, outcome, .. } in &functions {
            match outcome {
                Outcome::Ok(own) => evidence = Some(evidence.map_or(own.clone(), |so_far| so_far.and(own))),
                Outcome::Undecided(own) => {
                    doubt
                        .get_or_insert_with(|| Doubt::new(&own.category, format!("@{name}: {}", own.detail)));
                }
                wrong => return Judgement { outcome: wrong.clone(), functions },
            }
        }
        let outcome = match (doubt, evidence) {
            (Some(doubt), _) => Outcome::Undecided(doubt),
            (None, Some(evidence)) => Outcome::Ok(evidence),
            (None, None) => {
                Outcome::Undecided(Doubt::new("nothing to run", "there is no visible function to run"))
            }
        };
        Judgement { outcome, functions }
    }

    /// Takes in what the machine code of some of the functions has done. A doubt about the optimizer
    /// stands, unless the machine code is wrong.
    pub fn add_machine_code(&mut self, machine_code: Vec<FunctionOutcome>) {
        let is_settled_by_functions = matches!(self.outcome, Outcome::Ok(_));
        for later in machine_code {
            let Some(function) = self.functions.iter_mut().find(|function| function.name == later.name)
            else {
                continue;
            };
            if matches!(function.outcome, Outcome::Ok(_)) || later.outcome.guilty_stage().is_some() {
                *function = later;
            }
        }
        let combined = Judgement::of(self.functions.clone());
        if is_settled_by_functions || combined.outcome.guilty_stage().is_some() {
            self.outcome = combined.outcome;
        }
    }
}
