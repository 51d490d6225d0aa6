//! What the oracle's emulator needs to know of a subject.

use irhound_oracle::{Extension, Invocation};

use crate::model::recipe::Recipe;
use crate::model::target::Target;
use crate::subject::Subject;

/// What a target needs beside Unicorn.
pub(crate) fn extension_for(target: Target) -> Option<Extension> {
    match target {
        Target::X86_64 => Some(Extension::X86_64),
        Target::RiscV64 => Some(Extension::RiscV),
        Target::AArch64 | Target::ArmV7 | Target::ThumbV7 => None,
    }
}

/// How the subject's back end is run for a recipe.
pub(crate) fn invocation(subject: &Subject, recipe: &Recipe) -> Invocation {
    match subject.llc() {
        Some(llc) => Invocation {
            llvm_version: llc.version,
            flags: [&llc.words[1..], &llc.llc_arguments(recipe)].concat(),
        },
        None => Invocation { llvm_version: subject.llvm_version(), flags: Vec::new() },
    }
}
