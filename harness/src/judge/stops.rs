//! Holds `asan` and `bounds-checking` to their promise: the run stops at the access that the interpreter names.
//!
//! What each pass covers is stated here a second time, and no wider than `docs/compiler/instrumentation.md` does.

use irhound_ir::{
    Attr, Body, CallingConv, Constant, GlobalId, InstData, Intrinsic, MdId, Module, Op, TailKind, Type,
    TypeAttr, Value,
};
use irhound_oracle::{
    BadAccess, Failure, Home, Mismatch, MismatchKind, Program, Run, Site, UbKind, UndefinedBehaviour,
};
use irhound_stress::Indeterminate;
use rustc_hash::FxHashSet;

use super::Judge;
use super::tally::ALWAYS_UNDEFINED;
use crate::model::case::{Case, Trial};
use crate::model::exercise::Exercise;
use crate::model::recipe::Scope;
use crate::model::verdict::{Evidence, InputCounts, Miscompile, Outcome, Stage};
use crate::subject::exercise::instrumentation::Checker;

/// Every redzone is at least this wide.
const REACH: i64 = 12;
/// The widest access of which `asan` may check only the ends.
const WIDEST_SAMPLED: u64 = 16;
const MOST_INPUTS: usize = 32;

impl Judge {
    /// `outcome` is that of the inputs on which the source is defined. This adds those on which it is not.
    pub(super) fn with_stops(&self, case: &Case, output: &Module, outcome: Outcome) -> Outcome {
        let is_numbered = matches!(case.recipe.exercise, Some(Exercise::Asan | Exercise::BoundsChecking));
        let checker = case.recipe.passes.as_deref().and_then(Checker::of);
        let Some(checker) = checker.filter(|_| is_numbered && case.trial != Trial::CompileOnly) else {
            return outcome;
        };
        if outcome.guilty_stage().is_some() {
            return outcome;
        }
        let module = &case.module;
        let source = Program::new(module, self.oracle.for_source_of(output));
        let target = Program::new(output, self.oracle);
        let mut stopped = 0;
        for entry in case.entry_names() {
            for input in self.inputs(case, &entry, Indeterminate::Never, Scope::Program).take(MOST_INPUTS) {
                let bad = match source.behaviour(&entry, &input) {
                    Err(Failure::Undefined(bad)) if is_covered(module, &checker, &bad) == Some(true) => bad,
                    Err(Failure::Undecided(irhound_oracle::Undecided::Limit(_))) => break,
                    _ => continue,
                };
                let run = target.run(&entry, &input);
                let actual = match &run.ending {
                    Err(Failure::Undecided(_)) => continue,
                    _ if stops_at(module, &bad, output, &run) == Some(true) => {
                        stopped += 1;
                        continue;
                    }
                    Ok(ending) => ending.to_string(),
                    Err(failure) => failure.explain(output),
                };
                let explanation = format!("the source: {}\nthe target: {actual}", bad.explain(module));
                let actual = actual.lines().next().unwrap_or_default();
                let mismatch =
                    Mismatch::new(MismatchKind::Ub, "a stop at the bad access", actual, explanation);
                return Outcome::Miscompile(
                    Stage::Optimizer,
                    Box::new(Miscompile { mismatch, entry, input }),
                );
            }
        }
        with_inputs_beyond_refinement(outcome, stopped)
    }
}

/// Adds so many inputs on which a sanitizer did as it should, which counts even where the source is undefined.
pub(super) fn with_inputs_beyond_refinement(outcome: Outcome, count: usize) -> Outcome {
    let added =
        Evidence { counts: InputCounts { compared: count, ..InputCounts::default() }, ..Evidence::default() };
    match outcome {
        outcome if count == 0 => outcome,
        Outcome::Ok(evidence) => Outcome::Ok(evidence.and(&added)),
        Outcome::Undecided(doubt) if doubt.category == ALWAYS_UNDEFINED => Outcome::Ok(added),
        outcome => outcome,
    }
}

fn instruction(module: &Module, site: Site) -> Option<(&Body, &InstData)> {
    let body = module[site.function].body()?;
    Some((body, &body[site.inst]))
}

fn callee_name<'m>(module: &'m Module, body: &Body, data: &InstData) -> Option<&'m str> {
    Some(module[body.as_constant(data.callee()?)?.as_global()?].name())
}

fn stops_at(source: &Module, bad: &UndefinedBehaviour, target: &Module, run: &Run) -> Option<bool> {
    let site = bad.site?;
    let stop = run.last_site?;
    let access = bad.access()?;
    let ((source_body, wrong), (body, last)) = (instruction(source, site)?, instruction(target, stop)?);
    let is_check = match &run.ending {
        Err(Failure::Undefined(report)) if report.kind == UbKind::Reported => {
            let reported = report.access()?;
            // The interpreter names one lane of those that are checked as a range.
            let is_by_lane = matches!(
                wrong.op,
                Op::Intrinsic(Intrinsic::MaskedExpandLoad | Intrinsic::MaskedCompressStore)
            );
            reported.is_write == access.is_write && (reported.size == access.size || is_by_lane)
        }
        _ => {
            matches!(last.op, Op::Intrinsic(Intrinsic::Trap | Intrinsic::UbsanTrap))
                || callee_name(target, body, last)?.starts_with("__ubsan_handle_")
        }
    };
    // `debugify` numbers a function's instructions from the line of the function on.
    let line = |node: MdId| target[node].field("line")?.as_str()?.parse::<usize>().ok();
    let position = line(last.location?)?.checked_sub(line(target[stop.function].metadata.get("dbg")?)?)?;
    let is_same_function = source[site.function].name() == target[stop.function].name();
    Some(is_check && is_same_function && source_body.all_insts().nth(position) == Some(site.inst))
}

fn has(module: &Module, function: GlobalId, attr: Attr) -> bool {
    module.function(function).attrs.function.has(attr)
}

fn is_instrumented(module: &Module, checker: &Checker, function: GlobalId) -> bool {
    let is_funclet =
        |body: &Body| body.all_insts().any(|it| matches!(body[it].op, Op::CatchPad | Op::CleanupPad));
    let is_wanted = if checker.is_asan {
        has(module, function, Attr::SanitizeAddress) && !module[function].name().starts_with("__")
    } else {
        !has(module, function, Attr::NoSanitizeBounds)
    };
    is_wanted
        && ![Attr::Naked, Attr::DisableSanitizerInstrumentation].iter().any(|&it| has(module, function, it))
        && module[function].body().is_some_and(|body| !is_funclet(body))
}

fn is_covered(module: &Module, checker: &Checker, bad: &UndefinedBehaviour) -> Option<bool> {
    use Intrinsic::*;
    let site = bad.site?;
    let access = bad.access()?;
    let (body, data) = instruction(module, site)?;
    // A stub need not do to the target what it did to the source.
    let is_candidate = !bad.follows_external_call
        && is_instrumented(module, checker, site.function)
        && data.metadata.get("nosanitize").is_none()
        && access.size < 1 << 31;
    let (pointer, align, is_volatile) = match &data.op {
        _ if !is_candidate => return None,
        Op::Load(how) | Op::Store(how) => (data.address()?, how.align.bytes(), how.volatile),
        Op::Intrinsic(MemCpy | MemCpyInline | MemMove | MemSet | MemSetInline) => {
            (data.operands[usize::from(!access.is_write)], 1, !body.as_int(data.operands[3])?.is_zero())
        }
        Op::Intrinsic(masked) if (MaskedLoad..=MaskedCompressStore).contains(masked) && checker.is_asan => {
            return is_poisoned(module, checker, bad, access);
        }
        _ => return None,
    };
    if checker.is_asan {
        // A check may trust the alignment that an access claims.
        return Some(access.offset % align.min(8) as i64 == 0 && is_poisoned(module, checker, bad, access)?);
    }
    let goes_on = ["rt", "min-rt"].iter().any(|name| checker.switch(name) == Some(true));
    Some(
        bad.kind == UbKind::OutOfBounds
            && !is_volatile
            && !goes_on
            && has_known_size(module, site.function, pointer)?,
    )
}

/// Whether each object that the pointer may be derived from has a size that its function can see.
fn has_known_size(module: &Module, function: GlobalId, pointer: Value) -> Option<bool> {
    let body = module[function].body()?;
    let attrs = &module.function(function).attrs;
    let mut work = vec![pointer];
    let mut seen = FxHashSet::default();
    while let Some(pointer) = work.pop() {
        let is_known = match (pointer, body.def(pointer)) {
            _ if !seen.insert(pointer) => true,
            (Value::Arg(index), _) => attrs.param(index as usize).typed(TypeAttr::ByVal).is_some(),
            (_, Some(data)) => {
                let sources = match data.op {
                    Op::Gep(_) => &data.operands[..1],
                    Op::Select => &data.operands[1..],
                    Op::Phi => &data.operands[..],
                    _ => &[],
                };
                work.extend(sources);
                !sources.is_empty()
                    || matches!(data.op, Op::Alloca(_))
                    || is_plain_allocation(module, function, data)?
            }
            _ => {
                let global = &module[base_of(body.as_constant(pointer)?)?];
                global.as_variable()?.init.is_some() && global.linkage.is_exact()
            }
        };
        if !is_known {
            return None;
        }
    }
    Some(true)
}

fn base_of(address: &Constant) -> Option<GlobalId> {
    match address {
        Constant::Expr(gep) if matches!(gep.op, Op::Gep(Type::Int(_) | Type::Array(_) | Type::Struct(_))) => {
            gep.operands[1..]
                .iter()
                .all(|index| index.as_int().is_some())
                .then(|| base_of(&gep.operands[0]))?
        }
        _ => address.as_global(),
    }
}

/// A call of `malloc` or `calloc` that nothing could make a call of some other function.
fn is_plain_allocation(module: &Module, caller: GlobalId, call: &InstData) -> Option<bool> {
    let name = callee_name(module, module[caller].body()?, call)
        .filter(|name| matches!(*name, "malloc" | "calloc"))?;
    let callee = module.lookup(name)?;
    let attrs = &module.function(caller).attrs.function;
    let opts_out = attrs.string("no-builtins").or(attrs.string(&format!("no-builtin-{name}"))).is_some();
    let site = call.site();
    let is_special = [&module.function(callee).attrs.function, &site.attrs.function]
        .iter()
        .any(|attrs| attrs.has(Attr::NoBuiltin) || attrs.has(Attr::StrictFp));
    let is_ordinary =
        site.bundles.is_empty() && site.tail != Some(TailKind::MustTail) && site.conv == CallingConv::C;
    Some(module[callee].is_declaration() && !opts_out && !is_special && is_ordinary)
}

/// Whether the access is sure to meet poisoned shadow.
fn is_poisoned(
    module: &Module,
    checker: &Checker,
    bad: &UndefinedBehaviour,
    access: BadAccess,
) -> Option<bool> {
    let start = access.offset;
    let size = access.object_size as i64;
    let is_near = match bad.kind {
        UbKind::OutOfBounds => {
            (-REACH..size + REACH).contains(&start)
                && (access.size > WIDEST_SAMPLED || start + access.size as i64 <= size + REACH)
        }
        UbKind::Dead => (0..size).contains(&start),
        _ => false,
    };
    let is_guarded = match access.home {
        Home::Heap => true,
        Home::Global(id) => {
            let global = &module[id];
            let variable = module[id].as_variable()?;
            checker.switch("globals") != Some(false)
                && start >= 0
                && variable.init.is_some()
                && variable.sanitizer_options.is_empty()
                && global.linkage.is_exact()
                && (&global.section, &global.comdat, global.thread_local) == (&None, &None, None)
                && global.align.unwrap_or_default().max(module.layout.preferred_align(variable.ty)).bytes()
                    <= 32
                && !global.name().starts_with("__")
        }
        Home::Stack | Home::PoppedStack => {
            checker.switch("stack") != Some(false) && is_guarded_on_stack(module, checker, bad, access.home)?
        }
        _ => false,
    };
    Some(size > 0 && is_near && is_guarded)
}

fn is_guarded_on_stack(
    module: &Module,
    checker: &Checker,
    bad: &UndefinedBehaviour,
    home: Home,
) -> Option<bool> {
    let maker = bad.allocation?;
    let (body, made) = instruction(module, maker)?;
    let any = |body: &Body, test: &dyn Fn(&InstData) -> bool| body.all_insts().any(|inst| test(&body[inst]));
    if made.callee().is_some() {
        // A `byval` copy belongs to the callee.
        let callee = body.direct_callee(maker.inst)?;
        let has_tail_call = any(module[callee].body()?, &|data| data.site().tail == Some(TailKind::MustTail));
        return Some(
            bad.kind == UbKind::OutOfBounds && is_instrumented(module, checker, callee) && !has_tail_call,
        );
    }
    let is_static = body.block_of(maker.inst) == body.entry() && made.operands.first()?.is_const();
    let has_unclear_marker = any(body, &|data| {
        let slot = data.operands.last().and_then(|&slot| body.def(slot));
        matches!(data.op, Op::Intrinsic(Intrinsic::LifetimeStart | Intrinsic::LifetimeEnd))
            && !slot.is_some_and(|slot| matches!(slot.op, Op::Alloca(_)))
    });
    let is_covered = match (bad.kind, home) {
        (UbKind::OutOfBounds, _) => true,
        (_, Home::Stack) => {
            is_static && checker.switch("use-after-scope") == Some(true) && !has_unclear_marker
        }
        _ => {
            is_static
                && checker.switch("use-after-return") != Some(false)
                && checker.switch("kernel") != Some(true)
                && has_fake_frame(module, maker.function)?
        }
    };
    Some(is_covered && is_instrumented(module, checker, maker.function))
}

/// Whether a function's frame surely comes from the runtime, and lasts until it returns.
fn has_fake_frame(module: &Module, function: GlobalId) -> Option<bool> {
    const LARGEST_FRAME: u64 = 1 << 16;
    const LARGEST_REDZONE: u64 = 512;
    let body = module[function].body()?;
    let layout = &module.layout;
    let mut total = 0u64;
    for data in body.all_insts().map(|inst| &body[inst]) {
        let callee = data.callee().and_then(|callee| body.as_constant(callee)?.as_global());
        let callee = callee.and_then(|callee| module[callee].as_function()).map(|callee| &callee.attrs);
        let returns_twice =
            callee.into_iter().chain([&data.site().attrs]).any(|it| it.function.has(Attr::ReturnsTwice));
        match data.op {
            Op::Intrinsic(Intrinsic::StackRestore) => return Some(false),
            Op::Alloca(alloca) if alloca.align.bytes() <= LARGEST_REDZONE / 2 => {
                let count = body.as_int(data.operands[0]).map_or(Some(0), |count| count.to_u64())?;
                total = total.checked_add(
                    layout.alloc_size(alloca.ty).checked_mul(count)?.checked_add(LARGEST_REDZONE)?,
                )?;
            }
            Op::Alloca(_) => return Some(false),
            _ if returns_twice => return Some(false),
            _ => {}
        }
    }
    let has_copies =
        module.function(function).attrs.params.iter().any(|it| it.typed(TypeAttr::ByVal).is_some());
    Some(total < LARGEST_FRAME - LARGEST_REDZONE && !has_copies)
}
