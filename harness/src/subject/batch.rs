//! Many cases in one run of a command, which takes far longer to start than to compile a case.

use std::borrow::Cow;
use std::rc::Rc;

use irhound_ir::{Global, Module};

use super::diagnosis::failing_function;
use super::{Bench, patience};
use crate::model::case::{Case, Trial};
use crate::model::recipe::Recipe;
use crate::model::verdict::{Breakdown, Compiled};
use crate::sys::error::Result;

/// An ELF object, which may hold the code of several cases.
pub(crate) struct Object<'m> {
    pub bytes: Vec<u8>,
    /// What it was compiled from.
    pub module: Cow<'m, Module>,
}

/// The case with a prefix on every symbol that it defines, so that it can share a module with others.
pub(crate) fn with_own_symbols(case: &Case, number: usize) -> Case {
    let mut case = case.clone();
    let own: Vec<_> =
        case.module.globals().filter(|(_, global)| !global.is_declaration()).map(|(id, _)| id).collect();
    for id in own {
        case.module.rename(id, format!("c{number}.{}", case.module[id].name()));
    }
    if let Trial::Entry(name, _) = &mut case.trial {
        *name = format!("c{number}.{name}").into();
    }
    case
}

fn merged<'m>(modules: &[&'m Module]) -> Cow<'m, Module> {
    let [first, _, ..] = modules else { return Cow::Borrowed(modules[0]) };
    let mut batch = first.empty_like();
    for module in modules {
        let globals: Vec<_> = module.globals().map(|(id, _)| id).collect();
        batch.import(module, &globals, |global| global.name().clone());
    }
    Cow::Owned(batch)
}

/// What the batch's output holds of one case.
fn part(output: &Module, source: &Module) -> Module {
    let defined = source.globals().filter(|(_, global)| !global.is_declaration());
    let mut part = output.empty_like();
    part.import(
        output,
        &output.reachable_from(defined.filter_map(|(_, global)| output.lookup(global.name()))),
        |global: &Global| global.name().clone(),
    );
    part
}

type Run<'r, 'm, T> = &'r mut dyn FnMut(&[&'m Module]) -> Result<Compiled<Vec<T>>>;

/// Runs a batch, and splits it as long as it fails, so that a failure costs no other case.
///
/// If a batch fails and none of its parts does, it is left in `inseparable`.
fn in_parts<'m, T>(
    modules: &[&'m Module],
    run: Run<'_, 'm, T>,
    inseparable: &mut Option<Module>,
) -> Result<Vec<Compiled<T>>> {
    let breakdown = match run(modules)? {
        Ok(outputs) => return Ok(outputs.into_iter().map(Ok).collect()),
        Err(breakdown) if modules.len() == 1 => return Ok(vec![Err(breakdown)]),
        Err(breakdown) => breakdown,
    };
    let (Breakdown::Refused(message) | Breakdown::Failed(crate::model::verdict::Failure { message, .. })) =
        &breakdown;
    let named = failing_function(message)
        .and_then(|name| modules.iter().position(|module| module.lookup(name).is_some()));
    let outputs = match named {
        Some(index) => {
            let mut outputs =
                in_parts(&[&modules[..index], &modules[index + 1..]].concat(), run, inseparable)?;
            outputs.splice(index..index, in_parts(&modules[index..=index], run, inseparable)?);
            outputs
        }
        None => {
            let (first, second) = modules.split_at(modules.len() / 2);
            let mut outputs = in_parts(first, run, inseparable)?;
            outputs.extend(in_parts(second, run, inseparable)?);
            outputs
        }
    };
    if matches!(&breakdown, Breakdown::Failed(failure) if failure.verdict != crate::model::verdict::Verdict::Timeout)
        && outputs.iter().all(Result::is_ok)
    {
        inseparable.get_or_insert_with(|| merged(modules).into_owned());
    }
    Ok(outputs)
}

impl Bench<'_> {
    /// Optimizes modules that share no symbols.
    pub fn optimize_all<'m>(
        &mut self,
        modules: &[&'m Module],
        recipe: &Recipe,
    ) -> Result<Vec<Compiled<Cow<'m, Module>>>> {
        let Some(tool) = self.subject.opt().filter(|_| recipe.passes.is_some() && modules.len() > 1) else {
            return modules.iter().map(|module| self.optimize(module, recipe)).collect();
        };
        let mut run = |batch: &[&'m Module]| {
            let output = tool.optimize(&merged(batch), recipe, patience(batch, self.subject.timeout))?;
            Ok(output.map(|output| batch.iter().map(|source| Cow::Owned(part(&output, source))).collect()))
        };
        in_parts(modules, &mut run, &mut self.inseparable)
    }

    /// Compiles modules that share no symbols. An external back end puts as many as it can in one object.
    pub fn emit_all<'m>(
        &mut self,
        modules: &[&'m Module],
        recipe: &Recipe,
    ) -> Result<Vec<Compiled<Rc<Object<'m>>>>> {
        let Some(tool) = self.subject.llc().filter(|_| modules.len() > 1) else {
            let alone = |&module| {
                Ok(self
                    .emit(module, recipe)?
                    .map(|bytes| Rc::new(Object { bytes, module: Cow::Borrowed(module) })))
            };
            return modules.iter().map(alone).collect();
        };
        let mut run = |batch: &[&'m Module]| {
            let module = merged(batch);
            let (bytes, _) =
                tool.compile(&module, tool.llc_arguments(recipe), patience(batch, self.subject.timeout))?;
            Ok(bytes.map(|bytes| Rc::new(Object { bytes, module })).map(|shared| vec![shared; batch.len()]))
        };
        in_parts(modules, &mut run, &mut self.inseparable)
    }
}
