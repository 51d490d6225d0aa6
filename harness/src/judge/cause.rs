//! Which freedom of an optimizer's output has made it wrong. Each is taken away in turn, to see whether it is right then.

use irhound_ir::{Constant, Flags, Module, Name};
use irhound_oracle::{Behaviour, Mismatch, MismatchKind, Options, Program, Refinement};

use crate::model::annotation::{Annotation, AnnotationKind, annotations, without_freezes};

/// Up to this many annotations are dropped one at a time. More are bisected.
const MOST_SINGLE_TRIES: usize = 32;

/// A target that fails on the input of one run of its source.
pub(super) struct WrongTarget<'a> {
    pub module: &'a Module,
    pub entry: &'a Name,
    pub options: Options,
    pub source: &'a Behaviour,
    pub mismatch: &'a Mismatch,
}

impl WrongTarget<'_> {
    fn refinement(&self, module: &Module) -> Option<Refinement> {
        module.verify().is_ok().then(|| Program::new(module, self.options).refines(self.entry, self.source))
    }

    fn is_right_without(&self, dropped: &[Annotation]) -> bool {
        let mut module = self.module.clone();
        for annotation in dropped {
            annotation.drop_from(&mut module);
        }
        self.refinement(&module) == Some(Refinement::Refines)
    }

    fn guilty_annotation(&self) -> Option<Annotation> {
        let all = annotations(self.module, self.module.reachable_from(self.module.lookup(self.entry)));
        if all.len() <= MOST_SINGLE_TRIES
            && let Some(alone) = all.chunks(1).find(|one| self.is_right_without(one))
        {
            return Some(alone[0].clone());
        }
        if all.is_empty() || !self.is_right_without(&all) {
            return None;
        }
        let positions: Vec<_> = (0..all.len()).collect();
        all.get(positions.partition_point(|&last| !self.is_right_without(&all[..=last]))).cloned()
    }

    /// Whether the wrong value is one that a `freeze` has made of poison.
    fn freezes_poison(&self) -> bool {
        let is_poison = |mismatch: &Mismatch| mismatch.kind == MismatchKind::Poison || mismatch.uses_poison;
        let thawed = without_freezes(self.module).and_then(|module| self.refinement(&module));
        !is_poison(self.mismatch) && matches!(thawed, Some(Refinement::Mismatch(other)) if is_poison(&other))
    }

    fn depends_on_undef(&self) -> bool {
        let mut module = self.module.clone();
        let mut has_undef = false;
        module.rewrite_constants(&mut |constant| {
            let Constant::Undef(ty) = constant else { return None };
            has_undef = true;
            Some(Constant::zero(*ty))
        });
        has_undef
            && match self.refinement(&module) {
                Some(Refinement::Refines) => true,
                Some(Refinement::Mismatch(other)) => other.actual != self.mismatch.actual,
                _ => false,
            }
    }

    /// The mismatch, with what can be found of its cause.
    pub fn explained(&self) -> Mismatch {
        let mut mismatch = self.mismatch.clone();
        // The run of the source may not be the one that has shown the fault.
        if matches!(self.refinement(self.module), Some(Refinement::Mismatch(_) | Refinement::KnownGap(..))) {
            let annotation = self.guilty_annotation();
            if let Some(cause) = self.cause(annotation.as_ref()) {
                mismatch.explanation += &format!("\n  {cause}");
            }
            mismatch.guilty_annotation = annotation.as_ref().map(Annotation::name);
        }
        mismatch
    }

    fn cause(&self, annotation: Option<&Annotation>) -> Option<String> {
        let frozen = "and `freeze` turns that poison into any value, which irhound chose";
        let Some(annotation) = annotation else {
            let is_value = matches!(self.mismatch.kind, MismatchKind::Value | MismatchKind::Memory);
            return if self.freezes_poison() {
                Some(format!("the output makes poison, {frozen}"))
            } else if self.depends_on_undef() {
                Some("the output uses `undef`, whose value irhound chose".to_owned())
            } else {
                is_value
                    .then(|| "no flag, attribute, `freeze` or `undef` of the output explains it".to_owned())
            };
        };
        let effect = match annotation.kind {
            AnnotationKind::Flag(Flags::NSZ) => {
                "lets a zero have either sign, and irhound chose the other".to_owned()
            }
            AnnotationKind::Flag(flag) if !Flags::POISON.contains(flag) => {
                "allows another result, which irhound chose".to_owned()
            }
            _ if self.freezes_poison() => format!("doesn't hold on this input, {frozen}"),
            _ => "doesn't hold on this input".to_owned(),
        };
        Some(format!("the output's `{}` on `{}` {effect}", annotation.name(), annotation.bearer(self.module)))
    }
}
