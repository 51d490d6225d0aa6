//! Which cases a known good compiler compiles otherwise than the subject. Only those can be regressions.

use std::rc::Rc;

use irhound_ir::Module;

use super::{Rewrite, change, rewrite};
use crate::model::case::Case;
use crate::model::recipe::Recipe;
use crate::model::verdict::{Compiled, Stage};
use crate::subject::batch::{self, Object};
use crate::subject::symbols::code_of_functions;
use crate::subject::{Allowance, Compiler, Optimized};
use crate::sys::error::Result;

pub(crate) struct Baseline {
    /// Where it has another command than the subject.
    pub stage: Stage,
    pub compiler: Box<dyn Compiler>,
}

/// The positions of the outputs that there are. What broke the subject would mostly break the baseline too, and slowly.
fn compiled<T>(outputs: &[Compiled<T>]) -> Vec<usize> {
    (0..outputs.len()).filter(|&position| outputs[position].is_ok()).collect()
}

impl Baseline {
    pub(super) fn differences_of_ir(
        &mut self,
        cases: &[Case],
        outputs: &[Compiled<Optimized>],
        allowance: Allowance,
    ) -> Result<Vec<Option<u64>>> {
        let positions = compiled(outputs);
        let modules: Vec<_> = positions.iter().map(|&position| &cases[position].module).collect();
        let own = batch::optimize_all(&mut *self.compiler, &modules, &cases[0].recipe, allowance)?;
        let mut differences = vec![None; cases.len()];
        for (position, own) in positions.into_iter().zip(own.each) {
            if let (Ok(own), Ok(output)) = (own, &outputs[position])
                && change::differ(&own.module, &output.module)
            {
                differences[position] = Some(rewrite::outline_of_difference(&own.module, &output.module));
            }
        }
        Ok(differences)
    }

    /// Only the bytes of functions are compared, so cases without a difference still have to be judged.
    pub(super) fn differences_of_code(
        &mut self,
        modules: &[&Module],
        recipe: &Recipe,
        objects: &[Compiled<Rc<Object>>],
        allowance: Allowance,
    ) -> Result<Vec<Option<u64>>> {
        let positions = compiled(objects);
        let sources: Vec<_> = positions.iter().map(|&position| modules[position]).collect();
        let own = batch::emit_all(&mut *self.compiler, &sources, recipe, allowance)?;
        let both = positions.into_iter().zip(&own.each);
        let pairs: Vec<_> = both
            .filter_map(|(position, own)| {
                Some((position, own.as_ref().ok()?, objects[position].as_ref().ok()?))
            })
            .collect();
        let mut differences = vec![None; modules.len()];
        for shared in pairs.chunk_by(|a, b| Rc::ptr_eq(a.1, b.1) && Rc::ptr_eq(a.2, b.2)) {
            let (_, own, other) = shared[0];
            let own = code_of_functions(&own.bytes);
            let other = code_of_functions(&other.bytes);
            for &(position, ..) in shared {
                let module = modules[position];
                let mut names = module.bodies().map(|(id, _)| module[id].name().as_str());
                if names.any(|name| own.get(name) != other.get(name)) {
                    differences[position] = Rewrite::of_back_end(module).signature;
                }
            }
        }
        Ok(differences)
    }
}
