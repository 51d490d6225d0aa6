//! Many cases in one run of a command, which takes far longer to start than to compile a case.

use std::borrow::Cow;
use std::rc::Rc;

use irhound_ir::{Constant, DebugStyle, Global, GlobalKind, MdNode, Metadata, Module, Type};
use rustc_hash::FxHashMap;

use super::diagnosis::failing_function;
use super::{Allowance, Compiler, Optimized, patience};
use crate::model::case::{Case, Trial};
use crate::model::recipe::Recipe;
use crate::model::verdict::{Breakdown, Compiled, Verdict};
use crate::sys::error::Result;

/// An ELF object, which may hold the code of several cases.
pub(crate) struct Object<'m> {
    pub bytes: Vec<u8>,
    /// What it was compiled from.
    pub module: Cow<'m, Module>,
}

/// Whether it is one of the lists, such as the constructors', that speak of a whole module.
fn is_list(global: &Global) -> bool {
    global.as_variable().is_some() && global.name().starts_with("llvm.")
}

/// The case with a prefix on every symbol that it defines, so that it can share a module with others.
pub(crate) fn with_own_symbols(case: &Case, number: usize) -> Case {
    let mut case = case.clone();
    let own = case.module.globals().filter(|(_, global)| !global.is_declaration() && !is_list(global));
    let own: Vec<_> = own.map(|(id, _)| id).collect();
    for id in own {
        case.module.rename(id, format!("c{number}.{}", case.module[id].name()));
    }
    if let Trial::Entry(name, _) = &mut case.trial {
        *name = format!("c{number}.{name}").into();
    }
    case
}

/// The number in a symbol that has such a prefix.
pub(super) fn case_number(symbol: &str) -> Option<usize> {
    symbol.strip_prefix('c')?.split_once('.')?.0.parse().ok()
}

/// Without these, LLVM drops the debug information of the functions as it reads them.
const DEBUG_LISTS: [&str; 2] = ["llvm.dbg.cu", "llvm.module.flags"];

fn list_compile_units(module: &mut Module) {
    let unit_of = |global: &Global| module[global.metadata.get("dbg")?].field("unit").cloned();
    let mut units: Vec<_> = module.globals().filter_map(|(_, global)| unit_of(global)).collect();
    units.sort_by_key(Metadata::as_node);
    units.dedup();
    if units.is_empty() {
        return;
    }
    let int = |value| Metadata::Constant(Constant::int(Type::I32, value));
    let version = MdNode::tuple([int(2), Metadata::String("Debug Info Version".into()), int(3)]);
    let flags = vec![Metadata::Node(module.add_metadata(version))];
    module.named_metadata.extend(DEBUG_LISTS.map(Into::into).into_iter().zip([units, flags]));
}

pub(super) fn merged<'m>(modules: &[&'m Module]) -> Cow<'m, Module> {
    let [first, _, ..] = modules else { return Cow::Borrowed(modules[0]) };
    let mut batch = first.empty_like();
    for module in modules {
        let globals: Vec<_> = module.globals().map(|(id, _)| id).collect();
        batch.import(module, &globals, |global| global.name().clone());
        if module.debug_style == DebugStyle::Intrinsics {
            batch.debug_style = DebugStyle::Intrinsics;
        }
    }
    list_compile_units(&mut batch);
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
    part.asm = output.asm.clone();
    // The names show that the module was changed. The members may mention other cases.
    part.named_metadata = output.named_metadata.iter().map(|(name, _)| (name.clone(), Vec::new())).collect();
    // Those of debug information belong only to the cases that have some.
    part.named_metadata.retain(|(name, _)| !DEBUG_LISTS.contains(&name.as_str()));
    list_compile_units(&mut part);
    part
}

/// What became of each module of a batch.
pub(crate) struct Outputs<T> {
    pub each: Vec<Compiled<T>>,
    /// Modules that together broke the compiler, although none of them did alone.
    pub inseparable: Option<Module>,
}

type Run<'r, 'm, T> = &'r mut dyn FnMut(&[&'m Module]) -> Result<Compiled<Vec<T>>>;

/// Runs a batch, and splits it as long as it fails, so that a failure costs no other case.
fn in_parts<'m, T>(modules: &[&'m Module], run: Run<'_, 'm, T>) -> Result<Outputs<T>> {
    let breakdown = match run(modules)? {
        Ok(outputs) => return Ok(Outputs { each: outputs.into_iter().map(Ok).collect(), inseparable: None }),
        Err(breakdown) if modules.len() == 1 => {
            return Ok(Outputs { each: vec![Err(breakdown)], inseparable: None });
        }
        Err(breakdown) => breakdown,
    };
    let named = failing_function(&breakdown)
        .and_then(|name| modules.iter().position(|module| module.lookup(name).is_some()));
    let apart = match named {
        Some(index) => index..index + 1,
        None => modules.len() / 2..modules.len(),
    };
    // Those before the named one have passed. They go last, so that a further failure doesn't compile them again.
    let rest = [&modules[apart.end..], &modules[..apart.start]].concat();
    let Outputs { mut each, inseparable } = in_parts(&rest, run)?;
    each.rotate_right(apart.start);
    let taken_out = if named.is_some() && matches!(breakdown, Breakdown::Refused { .. }) {
        Outputs { each: vec![Err(breakdown.clone())], inseparable: None }
    } else {
        in_parts(&modules[apart.clone()], run)?
    };
    each.splice(apart.start..apart.start, taken_out.each);

    let mut inseparable = inseparable.or(taken_out.inseparable);
    let is_fault = matches!(&breakdown, Breakdown::Failed(failure) if failure.verdict != Verdict::Timeout);
    if is_fault && inseparable.is_none() && each.iter().all(Result::is_ok) {
        inseparable = Some(merged(modules).into_owned());
    }
    Ok(Outputs { each, inseparable })
}

fn declare_the_same(first: &Global, second: &Global) -> bool {
    let is_same_kind = match (&first.kind, &second.kind) {
        (GlobalKind::Function(a), GlobalKind::Function(b)) => {
            (&a.signature, a.conv, &a.attrs) == (&b.signature, b.conv, &b.attrs)
        }
        (GlobalKind::Variable(a), GlobalKind::Variable(b)) => (a.ty, a.constant) == (b.ty, b.constant),
        _ => false,
    };
    is_same_kind
        && (first.linkage, first.align, first.thread_local)
            == (second.linkage, second.align, second.thread_local)
}

/// The positions of modules that can be merged. A declaration is shared by all that have its name, so it must mean
/// the same to each.
pub(super) fn compatible_groups(modules: &[&Module]) -> Vec<Vec<usize>> {
    let mut groups: Vec<(Vec<usize>, FxHashMap<&str, &Global>)> = Vec::new();
    let mut loners = Vec::new();
    for (position, module) in modules.iter().enumerate() {
        if module.globals().any(|(_, global)| is_list(global)) {
            loners.push(vec![position]);
            continue;
        }
        let declarations =
            || module.globals().map(|(_, global)| global).filter(|global| global.is_declaration());
        let fits = |declared: &FxHashMap<&str, &Global>| {
            declarations()
                .all(|own| declared.get(own.name().as_str()).is_none_or(|it| declare_the_same(it, own)))
        };
        let index = groups.iter().position(|(_, declared)| fits(declared)).unwrap_or(groups.len());
        if index == groups.len() {
            groups.push(Default::default());
        }
        groups[index].0.push(position);
        groups[index].1.extend(declarations().map(|global| (global.name().as_str(), global)));
    }
    groups.into_iter().map(|(positions, _)| positions).chain(loners).collect()
}

/// Runs the modules in as few batches as their declarations allow.
fn in_batches<'m, T>(modules: &[&'m Module], run: Run<'_, 'm, T>) -> Result<Outputs<T>> {
    let mut numbered = Vec::new();
    let mut inseparable = None;
    for positions in compatible_groups(modules) {
        let batch: Vec<_> = positions.iter().map(|&position| modules[position]).collect();
        let outputs = in_parts(&batch, run)?;
        numbered.extend(positions.into_iter().zip(outputs.each));
        inseparable = inseparable.or(outputs.inseparable);
    }
    numbered.sort_by_key(|(position, _)| *position);
    Ok(Outputs { each: numbered.into_iter().map(|(_, output)| output).collect(), inseparable })
}

/// Whether so many cases share runs of this compiler. If so, they must share no symbols.
pub(crate) fn shares_runs(compiler: &dyn Compiler, recipe: &Recipe, cases: usize) -> bool {
    // What a sanitizer adds to a module belongs to no one case.
    cases > 1 && compiler.profile().starts_slowly && !super::exercise::sanitizers::is_in(recipe)
}

pub(crate) fn optimize_all(
    compiler: &mut dyn Compiler,
    modules: &[&Module],
    recipe: &Recipe,
    allowance: Allowance,
) -> Result<Outputs<Optimized>> {
    if !shares_runs(compiler, recipe, modules.len()) {
        let each = modules.iter().map(|module| compiler.optimize(module, recipe, allowance));
        return Ok(Outputs { each: each.collect::<Result<_>>()?, inseparable: None });
    }
    in_batches(modules, &mut |batch| {
        let allowance = Allowance { limits: patience(batch, allowance.limits), ..allowance };
        let compiled = compiler.optimize(&merged(batch), recipe, allowance)?;
        Ok(compiled
            .map(|output| batch.iter().map(|source| Optimized::bare(part(&output.module, source))).collect()))
    })
}

/// Modules that have shared a run share an object.
pub(crate) fn emit_all<'m>(
    compiler: &mut dyn Compiler,
    modules: &[&'m Module],
    recipe: &Recipe,
    allowance: Allowance,
) -> Result<Outputs<Rc<Object<'m>>>> {
    let is_batch = shares_runs(compiler, recipe, modules.len());
    let mut emit = |module: Cow<'m, Module>, allowance| -> Result<_> {
        Ok(compiler.emit(&module, recipe, allowance)?.map(|bytes| Rc::new(Object { bytes, module })))
    };
    if !is_batch {
        let each = modules.iter().map(|&module| emit(Cow::Borrowed(module), allowance));
        return Ok(Outputs { each: each.collect::<Result<_>>()?, inseparable: None });
    }
    in_batches(modules, &mut |batch| {
        let allowance = Allowance { limits: patience(batch, allowance.limits), ..allowance };
        Ok(emit(merged(batch), allowance)?.map(|shared| vec![shared; batch.len()]))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_refusal_that_names_its_function_costs_one_more_run() {
        let modules: Vec<_> = (0..40)
            .map(|number| irhound_ir::parse(format!("define void @f{number}() {{ ret void }}")).unwrap())
            .collect();
        let refused = ["f9", "f20", "f21", "f38"];
        let mut runs = 0;
        let mut compiled = 0;
        let outputs = in_parts(&modules.iter().collect::<Vec<_>>(), &mut |batch| {
            runs += 1;
            let mut names = Vec::new();
            for (_, global) in batch.iter().flat_map(|module| module.globals()) {
                compiled += 1;
                let name = global.name().to_string();
                if refused.contains(&name.as_str()) {
                    return Ok(Err(Breakdown::Refused { reason: name.clone(), function: Some(name) }));
                }
                names.push(name);
            }
            Ok(Ok(names))
        });
        for (number, output) in outputs.unwrap().each.into_iter().enumerate() {
            let name = format!("f{number}");
            assert_eq!(output.is_err(), refused.contains(&name.as_str()));
            assert_eq!(output.unwrap_or_else(|refusal| refusal.message().to_owned()), name);
        }
        assert_eq!(runs, refused.len() + 1);
        assert!(compiled < 2 * modules.len(), "{compiled}");
    }

    #[test]
    fn cases_that_declare_one_name_differently_are_kept_apart() {
        let texts = [
            "declare void @g(i32)",
            "declare void @g(i64)",
            "declare void @g(i32) nounwind",
            "declare void @h()",
            "declare void @g(i64)",
        ];
        let modules = texts.map(|text| irhound_ir::parse(text).unwrap());
        assert_eq!(compatible_groups(&modules.each_ref()), [vec![0, 3], vec![1, 4], vec![2]]);
    }
}
