//! The oracle's emulator, or what stands in for it in a build without Unicorn.

#[cfg(not(feature = "unicorn"))]
pub(crate) use absent::{Emulator, Executable, Extension, Invocation, LoadError, add_wrapper};
#[cfg(feature = "unicorn")]
pub(crate) use irhound_oracle::{Emulator, Executable, Extension, Invocation, LoadError, add_wrapper};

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

#[cfg(not(feature = "unicorn"))]
mod absent {
    use std::convert::Infallible;
    use std::marker::PhantomData;

    use irhound_ir::{GlobalId, Module};
    use irhound_oracle::{Behaviour, Input, Limits, Refinement, Run};

    const ABSENT: &str = "this build has no `unicorn` feature, so it can't run machine code";

    #[derive(Clone, Copy)]
    pub enum Extension {
        X86_64,
        RiscV,
        Sve,
    }

    #[expect(dead_code, reason = "only the real loader reads it")]
    pub struct Invocation {
        pub llvm_version: u32,
        pub flags: Vec<String>,
    }

    #[derive(Debug, thiserror::Error)]
    pub enum LoadError {
        #[error("{0}")]
        #[expect(dead_code, reason = "only the real loader can tell")]
        Invalid(String),
        #[error("{0}")]
        Unsupported(String),
    }

    pub struct Executable<'m>(Infallible, PhantomData<&'m Module>);

    impl Executable<'_> {
        pub fn load_made_by<'m>(
            _: &[u8],
            _: &'m Module,
            _: &Invocation,
        ) -> Result<Executable<'m>, LoadError> {
            Err(LoadError::Unsupported(ABSENT.into()))
        }

        pub fn suits_vscale(&self, _: &str, _: &Behaviour) -> bool {
            match self.0 {}
        }
    }

    #[derive(Default)]
    pub struct Emulator {}

    impl Emulator {
        pub fn probe(&mut self, _: Extension) -> Result<String, &'static str> {
            Err(ABSENT)
        }

        pub fn missing_x86_features() -> Vec<&'static str> {
            Vec::new()
        }

        pub fn refines(&mut self, executable: &Executable, _: &str, _: &Behaviour) -> Refinement {
            match executable.0 {}
        }

        pub fn run(&mut self, executable: &Executable, _: &str, _: &Input, _: Limits) -> Run {
            match executable.0 {}
        }
    }

    pub fn add_wrapper(_: &mut Module, _: GlobalId) -> Option<GlobalId> {
        None
    }
}
