//! The oracle's emulator, or what stands in for it in a build without Unicorn.

#[cfg(not(feature = "unicorn"))]
pub(crate) use absent::{Emulator, Executable, LoadError, add_wrapper};
#[cfg(feature = "unicorn")]
pub(crate) use irhound_oracle::{Emulator, Executable, LoadError, add_wrapper};

#[cfg(not(feature = "unicorn"))]
mod absent {
    use std::convert::Infallible;
    use std::marker::PhantomData;

    use irhound_ir::{GlobalId, Module};
    use irhound_oracle::{Behaviour, Input, Limits, Refinement, Run};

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
        pub fn load<'m>(_: &[u8], _: &'m Module) -> Result<Executable<'m>, LoadError> {
            Err(LoadError::Unsupported(
                "this build has no `unicorn` feature, so it can't run machine code".into(),
            ))
        }
    }

    #[derive(Default)]
    pub struct Emulator {}

    impl Emulator {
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
