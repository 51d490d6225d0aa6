//! A pass or a flag from a tool's lists, or from another version's corpus, may fail on every module. That is no
//! finding, and its cases would be wasted.

use rustc_hash::FxHashSet;

use crate::plan::Setting;
use crate::subject::Compiler;
use crate::sys::error::{Error, Result};
use crate::sys::process::Limits;

/// The passes and flags that have worked, each with a triple.
#[derive(Default)]
pub(super) struct Usable(FxHashSet<(String, String)>);

impl Usable {
    /// Tries a setting on a trivial module, unless all its parts are known to work.
    pub fn allows(&mut self, compiler: &mut dyn Compiler, setting: &Setting, limits: Limits) -> Result<bool> {
        let parts: Vec<_> =
            setting.recipe.parts().into_iter().map(|part| (part, setting.triple.clone())).collect();
        if parts.iter().all(|part| self.0.contains(part)) {
            return Ok(true);
        }
        let trivial = setting.trivial_case();
        match compiler.probe(&trivial.module, &trivial.recipe, limits) {
            Ok(()) => {
                self.0.extend(parts);
                Ok(true)
            }
            Err(interrupted @ Error::Interrupted { .. }) => Err(interrupted),
            Err(error) => {
                log::debug!("passing over {}: {error}", setting.recipe.parts().join(" "));
                Ok(false)
            }
        }
    }
}
