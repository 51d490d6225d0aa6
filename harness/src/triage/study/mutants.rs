//! Changes one thing in a miscompiled case, to see what its bug needs and what other forms it takes.

use std::collections::{BTreeMap, BTreeSet};

use irhound_ir::{FloatKind, GlobalId, Inst, InstData, Module, Op, Type};
use irhound_oracle::Choice;

use crate::judge::Judge;
use crate::model::annotation::annotations;
use crate::model::case::{Case, Trial};
use crate::model::recipe::Recipe;
use crate::model::target::Target;
use crate::model::verdict::{Stage, Verdict};
use crate::subject::{Compiler, batch};
use crate::sys::error::Result;
use crate::triage::identity::{fnv1a, shape};
use crate::triage::reduce::variants::retyped;
use crate::triage::{Blamed, Failing};

/// A larger case has too much in it for one change to tell anything.
const LARGEST_CASE: usize = 60;
const MOST_REPLACEMENTS: usize = 96;
const MOST_ANNOTATIONS: usize = 32;
/// Many passes call on these, the simplest first.
const SHARED_PASSES: [&str; 4] = ["instsimplify", "sccp", "simplifycfg", "instcombine"];

enum Change {
    Drop(String),
    Replace((GlobalId, Inst)),
    Retype,
}

#[derive(Default)]
pub(super) struct Tried {
    pub needs: BTreeSet<String>,
    pub operations: BTreeSet<String>,
    pub also_in: BTreeSet<String>,
    pub forms: BTreeSet<u64>,

    /// The case under the simplest pass that fails on it.
    pub simplest: Option<Case>,
}

/// Integers that back ends and folds treat alike are one class.
fn class(ty: Type) -> String {
    let lane = match ty.scalar() {
        Type::Int(1) => "i1".to_owned(),
        Type::Int(8 | 16 | 32 | 64) => "int".to_owned(),
        Type::Int(width) => if width > 64 { "wide" } else { "odd" }.to_owned(),
        lane if lane.is_aggregate() => "aggregate".to_owned(),
        lane => lane.to_string(),
    };
    format!("{lane} {} {}", ty.is_vector(), ty.is_scalable())
}

/// The same for cases that differ only in constants, widths and order.
fn form(place: &str, module: &Module) -> u64 {
    let classes: BTreeSet<_> = shape::types(module).into_iter().map(class).collect();
    let all = annotations(module, module.bodies().map(|(id, _)| id));
    let names: BTreeSet<_> =
        all.iter().map(|annotation| annotation.name()).filter(|name| name != "align").collect();
    fnv1a(format!("{place} {:?} {classes:?} {names:?}", shape::pattern(module)).as_bytes())
}

fn changed(case: &Case, change: impl FnOnce(&mut Module)) -> Option<Case> {
    let mut case = case.clone();
    change(&mut case.module);
    case.module.verify().is_ok().then_some(case)
}

fn without_annotations(case: &Case) -> Vec<(Change, Case)> {
    let all = annotations(&case.module, case.module.bodies().map(|(id, _)| id));
    let mutants = all.iter().take(MOST_ANNOTATIONS).filter_map(|annotation| {
        Some((Change::Drop(annotation.name()), changed(case, |module| annotation.drop_from(module))?))
    });
    mutants.collect()
}

fn sites(module: &Module) -> Vec<((GlobalId, Inst), &InstData)> {
    module
        .bodies()
        .flat_map(|(id, body)| body.all_insts().map(move |inst| ((id, inst), &body[inst])))
        .collect()
}

fn with_relatives(case: &Case, llvm_version: u32) -> Vec<(Change, Case)> {
    let mut replacements = Vec::new();
    for (site, data) in sites(&case.module) {
        let relatives = irhound_stress::relatives(&data.op, data.ty, llvm_version);
        replacements.extend(relatives.into_iter().enumerate().map(|(turn, op)| (turn, site, op)));
    }
    // Each instruction gets its turn, however many there are.
    replacements.sort_by_key(|(turn, ..)| *turn);
    let mutants = replacements.into_iter().take(MOST_REPLACEMENTS).filter_map(|(_, site, op)| {
        let mutant = changed(case, |module| {
            let body = module[site.0].body_mut().expect("it has an instruction");
            body.update(site.1, |data| {
                data.flags &= op.allowed_flags(data.ty);
                data.op = op;
            });
        });
        Some((Change::Replace(site), mutant?))
    });
    mutants.collect()
}

fn with_other_types(case: &Case) -> Vec<(Change, Case)> {
    let mut pairs = Vec::new();
    for ty in shape::types(&case.module) {
        let lanes = ty.with_scalar(Type::I1);
        let mut own = match ty.scalar() {
            Type::Int(1) => Vec::new(),
            Type::Int(_) => [7, 32, 128].map(|width| (ty.scalar(), Type::Int(width))).to_vec(),
            Type::Float(_) => {
                [FloatKind::Float, FloatKind::Double].map(|kind| (ty.scalar(), Type::Float(kind))).to_vec()
            }
            _ => Vec::new(),
        };
        own.extend(ty.is_vector().then_some((lanes, Type::I1)));
        own.retain(|pair| pair.0 != pair.1 && !pairs.contains(pair));
        pairs.extend(own);
    }
    pairs.into_iter().filter_map(|(from, to)| Some((Change::Retype, retyped(case, from, to)?))).collect()
}

/// Whether each is miscompiled, on the finding's input or on chosen ones.
fn verdicts(judge: &Judge, compiler: &mut dyn Compiler, cases: &[Case]) -> Result<Vec<Verdict>> {
    let judged = judge.judge_all(compiler, cases)?.judgements;
    let mut verdicts: Vec<_> = judged.iter().map(|judgement| judgement.outcome.verdict()).collect();
    let open: Vec<_> =
        (0..cases.len()).filter(|&it| matches!(verdicts[it], Verdict::Ok | Verdict::Undecided)).collect();
    let with_any_input = |&position: &usize| {
        let mut case: Case = cases[position].clone();
        if let Trial::Entry(_, inputs) = &mut case.trial {
            inputs.clear();
        }
        case
    };
    let again: Vec<_> = open.iter().map(with_any_input).collect();
    let quick = Judge::quick(compiler.subject().llvm_version(), judge.limits);
    for (position, judgement) in open.into_iter().zip(quick.judge_all(compiler, &again)?.judgements) {
        if judgement.outcome.verdict() != Verdict::Undecided {
            verdicts[position] = judgement.outcome.verdict();
        }
    }
    Ok(verdicts)
}

/// For each case, the operations that the optimizer's output has more of.
fn additions(judge: &Judge, compiler: &mut dyn Compiler, cases: &[&Case]) -> Result<Vec<BTreeSet<String>>> {
    let name = |op: &Op| match op {
        Op::ICmp(_) | Op::FCmp(_) | Op::Intrinsic(_) => format!("{op:?}"),
        _ => op.keyword().to_owned(),
    };
    let own: Vec<_> =
        cases.iter().zip(0..).map(|(case, number)| batch::with_own_symbols(case, number).module).collect();
    let sources: Vec<_> = own.iter().collect();
    let outputs = batch::optimize_all(compiler, &sources, &cases[0].recipe, judge.limits.into())?.each;
    let mut all = Vec::new();
    for (source, output) in sources.into_iter().zip(outputs) {
        let mut counts: BTreeMap<String, i32> = BTreeMap::new();
        for (module, step) in [(source, -1), (output.as_ref().map_or(source, |it| &it.module), 1)] {
            for (_, data) in sites(module) {
                *counts.entry(name(&data.op)).or_default() += step;
            }
        }
        all.push(counts.into_iter().filter(|(_, count)| *count > 0).map(|(name, _)| name).collect());
    }
    Ok(all)
}

pub(super) fn try_all(judge: &Judge, compiler: &mut dyn Compiler, blamed: &Blamed) -> Result<Tried> {
    let Failing { case, outcome } = &blamed.failing;
    let is_optimizer = outcome.guilty_stage() == Some(Stage::Optimizer);
    let architecture = Target::from_triple(&case.module.triple).filter(|_| !is_optimizer);
    let mut places = vec![format!("{} {}", blamed.blame, architecture.map_or("", Target::architecture))];
    let mut tried = Tried::default();
    if is_optimizer {
        tried.try_shared_passes(judge, compiler, blamed)?;
        places.extend(tried.also_in.iter().map(|pass| format!("{pass} ")));
    }
    // Its reduced input would do without this choice if the linkage made no difference.
    if case.single_input().is_some_and(|(_, input)| {
        input
            .choices
            .iter()
            .any(|it| matches!(it, Choice::Replaced(id) if !case.module[*id].is_declaration()))
    }) {
        tried.needs.insert("weak".to_owned());
    }
    let mut mutants = Vec::new();
    if case.module.inst_count() <= LARGEST_CASE {
        mutants.extend(without_annotations(case));
        mutants.extend(with_other_types(case));
        mutants.extend(with_relatives(case, compiler.subject().llvm_version()));
    }
    let (changes, cases): (Vec<_>, Vec<_>) = mutants.into_iter().unzip();
    let mut replaceable = BTreeSet::new();
    let mut replaced = Vec::new();
    let mut kin = Vec::new();
    for ((change, verdict), mutant) in changes.into_iter().zip(verdicts(judge, compiler, &cases)?).zip(cases)
    {
        match (change, verdict) {
            (Change::Drop(name), Verdict::Ok) => _ = tried.needs.insert(name),
            (Change::Replace(site), Verdict::Miscompile) => {
                replaceable.insert(site);
                replaced.push(mutant);
            }

            (_, Verdict::Miscompile) => kin.push(mutant),
            _ => {}
        }
    }
    if is_optimizer && !replaced.is_empty() {
        // With another operation, a case may meet another bug. That would put something else in its place.
        let added = additions(judge, compiler, &[case].into_iter().chain(&replaced).collect::<Vec<_>>())?;
        let alike = replaced.into_iter().zip(&added[1..]).filter(|(_, own)| **own == added[0]);
        kin.extend(alike.map(|(mutant, _)| mutant));
    }
    let needed = sites(&case.module)
        .into_iter()
        .filter(|(site, data)| !replaceable.contains(site) && !data.op.is_terminator());
    tried.operations = needed.map(|(_, data)| shape::operation(data).to_owned()).collect();
    for place in &places {
        tried.forms.extend(kin.iter().chain([case]).map(|kin| form(place, &kin.module)));
    }
    Ok(tried)
}

impl Tried {
    fn try_shared_passes(
        &mut self,
        judge: &Judge,
        compiler: &mut dyn Compiler,
        blamed: &Blamed,
    ) -> Result<()> {
        let case = &blamed.failing.case;
        if !compiler.is_stock(&case.recipe)
            || compiler.subject().chooses_passes()
            || compiler.subject().is_builtin()
        {
            return Ok(());
        }
        for pass in SHARED_PASSES.into_iter().take_while(|&pass| pass != blamed.blame.pass) {
            let moved = case.with_recipe(Recipe { passes: Some(pass.to_owned()), ..Recipe::default() });
            if judge.outcome(compiler, &moved)?.verdict() == Verdict::Miscompile {
                self.also_in.insert(pass.to_owned());
                self.simplest.get_or_insert(moved);
            }
        }
        Ok(())
    }
}
