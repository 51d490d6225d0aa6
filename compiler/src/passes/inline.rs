//! `inline` and `always-inline`: replace a call by a copy of the function that it calls.
//!
//! ```text
//! %y = call i8 @twice(i8 %x)    =>    %y = add i8 %x, %x
//! ```
//!
//! Functions are visited callees first, so a callee is already as small as it will get. Calls within
//! one component of the call graph stay, which is why inlining ends.

mod cost;
mod debug;
pub(super) mod splice;

use irhound_ir::{Attr, AttrSet, Attribute, Body, GlobalId, Inst, Intrinsic, Module, Op, TailKind, TypeAttr};
use rustc_hash::FxHashSet;

use crate::analysis::{CallGraph, ModuleAnalyses, Preserved, effects};
use crate::pipeline::{Gate, Pass};
use crate::profile::summary::{Heat, Thresholds};
use crate::profile::weights;

const INLINE: &str = "inline_call";
const ERASE: &str = "erase_inlined_function";

const DEFAULT_THRESHOLD: u64 = 225;
const HOT_CALL_THRESHOLD: u64 = 3000;
const COLD_CALL_THRESHOLD: u64 = 45;
/// A call that its caller makes less than once in so many runs would only be in the way of the rest.
const RARE_CALL_ODDS: u64 = 50;
/// A caller of more instructions than this gets only what it must, or what costs nothing overall.
const MAX_CALLER_SIZE: usize = 20_000;
/// A function of more instructions than this is copied as seldom as possible.
const LARGE: usize = 60;

pub(super) fn pass() -> Pass {
    Pass::scc("inline", |cx| {
        let threshold = cx.parameters.number("threshold").unwrap_or(DEFAULT_THRESHOLD);
        let threshold = Some(threshold).filter(|_| cx.parameters.switch("only-mandatory") != Some(true));
        let profile = Thresholds::of(cx.module).map(|counts| Profile {
            counts,
            hot_threshold: cx.parameters.number("hot-callsite-threshold").unwrap_or(HOT_CALL_THRESHOLD),
            cold_threshold: cx.parameters.number("cold-callsite-threshold").unwrap_or(COLD_CALL_THRESHOLD),
        });
        let mut inliner =
            Inliner { module: cx.module, analyses: cx.analyses, gate: cx.gate, threshold, profile };
        Preserved::NONE.if_changed(inliner.component(cx.functions))
    })
    .with_parameters(&["threshold=", "hot-callsite-threshold=", "cold-callsite-threshold=", "only-mandatory"])
    .with_rules([INLINE, ERASE])
}

pub(super) fn always_pass() -> Pass {
    Pass::module("always-inline", |cx| {
        let components = CallGraph::new(cx.module).bottom_up();
        let mut inliner = Inliner {
            module: cx.module,
            analyses: cx.analyses,
            gate: cx.gate,
            threshold: None,
            profile: None,
        };
        let changed = components.iter().filter(|functions| inliner.component(functions)).count();
        Preserved::NONE.if_changed(changed > 0)
    })
    .with_rules([INLINE, ERASE])
}

struct Inliner<'a> {
    module: &'a mut Module,
    analyses: &'a mut ModuleAnalyses,
    gate: &'a mut Gate,
    /// `None` to inline only what is marked `alwaysinline`.
    threshold: Option<u64>,
    profile: Option<Profile>,
}

/// What a module's profile changes.
#[derive(Clone, Copy)]
struct Profile {
    counts: Thresholds,
    hot_threshold: u64,
    cold_threshold: u64,
}

impl Profile {
    /// The threshold for a call that is hot or cold.
    fn threshold(self, module: &Module, caller: GlobalId, call: Inst, usual: u64) -> Option<u64> {
        let body = module[caller].body()?;
        let entries = weights::entry_count(module, caller);
        let count = weights::call_count(module, &body[call]).or(entries.filter(|&entries| entries == 0))?;
        let is_cold = match self.counts.heat(count) {
            Heat::Hot => return Some(usual.max(self.hot_threshold)),
            Heat::Ordinary => entries.is_some_and(|entries| count < entries / RARE_CALL_ODDS),
            Heat::Cold => true,
        };
        // A rare call of a hot loop may give that loop its constants.
        let callee = module[body.direct_callee(call)?].body()?;
        (is_cold && !self.has_hot_branch(module, callee)).then(|| usual.min(self.cold_threshold))
    }

    fn has_hot_branch(self, module: &Module, body: &Body) -> bool {
        let branches = body.blocks().filter_map(|block| body.terminator(block));
        let mut weights = branches.filter_map(|branch| weights::of(module, &body[branch])).flatten();
        weights.any(|weight| self.counts.heat(weight as u64) == Heat::Hot)
    }
}

/// Whether a call may be inlined, and is worth it if it is hot.
pub(super) fn accepts_hot_call(module: &Module, caller: GlobalId, call: Inst, callee: GlobalId) -> bool {
    let Some(body) = module[caller].body() else { return false };
    let [outer, inner] = [caller, callee].map(|id| &module.function(id).attrs.function);
    let threshold = cost::Threshold::Profiled(HOT_CALL_THRESHOLD);
    caller != callee
        && body.inst_count() <= MAX_CALLER_SIZE
        && !outer.has(Attr::OptNone)
        && ![Attr::NoInline, Attr::OptNone].iter().any(|&attr| effects::call_has(module, body, call, attr))
        && keeps_options(outer, inner)
        && !gains_checks(outer, inner)
        && is_possible(module, caller, call, callee)
        && cost::is_worthwhile(module, caller, call, callee, threshold, false)
}

impl Inliner<'_> {
    fn component(&mut self, functions: &[GlobalId]) -> bool {
        let mut changed = false;
        for &caller in functions {
            let Some(body) = self.module.get(caller).and_then(|global| global.body()) else { continue };
            // The last call comes first, so that splitting a block at one never moves another.
            let mut calls: Vec<_> = body.all_insts().filter(|&inst| body[inst].op == Op::Call).collect();
            let (mut inlined, mut seams) = (Vec::new(), Vec::new());
            let mut absorbed = FxHashSet::default();
            while let Some(call) = calls.pop() {
                if let Some(callee) = self.choose(caller, call, functions)
                    && self.gate.allows(INLINE)
                {
                    let is_absorbed = self.is_called_once(callee) && absorbed.insert(callee);
                    let copies = splice::inline_call(self.module, caller, call, callee, &mut seams);
                    if is_absorbed {
                        calls.extend(copies.into_iter().filter(|&copy| self.was_put_off(caller, copy)));
                    }
                    inlined.push(callee);
                }
            }
            if let Some(body) = &mut self.module.function_mut(caller).body {
                splice::close_seams(body, &seams);
            }
            if !inlined.is_empty() {
                self.analyses.invalidate(caller, &Preserved::NONE);
                for callee in inlined {
                    self.erase_if_unused(callee);
                }
                changed = true;
            }
        }
        changed
    }

    /// Counts are as of the last caller that was finished, which is close enough for a heuristic.
    fn is_called_once(&mut self, function: GlobalId) -> bool {
        self.module[function].linkage.is_local() && self.analyses.reference_count(self.module, function) == 1
    }

    /// Whether this is the only call of a large function.
    fn was_put_off(&mut self, caller: GlobalId, call: Inst) -> bool {
        let callee = self.module[caller].body().and_then(|body| body.direct_callee(call));
        callee.is_some_and(|callee| self.is_large(callee) && self.is_called_once(callee))
    }

    fn is_large(&self, function: GlobalId) -> bool {
        self.module[function].body().is_some_and(|body| body.inst_count() > LARGE)
    }

    /// The callee, if this call is to be inlined.
    fn choose(&mut self, caller: GlobalId, call: Inst, component: &[GlobalId]) -> Option<GlobalId> {
        // Its own only caller is going to take in both, so that a chain of calls isn't copied again at each link.
        let can_wait = !self.module.function(caller).attrs.function.has(Attr::NoInline)
            && self.was_put_off(caller, call)
            && self.is_called_once(caller);
        let module = &*self.module;
        let body = module[caller].body()?;
        let callee =
            body.direct_callee(call).filter(|id| !component.contains(id) && module[*id].body().is_some())?;
        let has = |attr| effects::call_has(module, body, call, attr);
        if has(Attr::NoInline) || has(Attr::OptNone) {
            return None;
        }
        let [outer, inner] = [caller, callee].map(|id| &module.function(id).attrs.function);
        let is_wanted = has(Attr::AlwaysInline)
            || keeps_options(outer, inner) && {
                let threshold =
                    self.threshold.filter(|_| !module.function(caller).attrs.function.has(Attr::OptNone))?;
                let profiled = self.profile.and_then(|it| it.threshold(module, caller, call, threshold));
                let threshold = profiled.map_or(cost::Threshold::Usual(threshold), cost::Threshold::Profiled);
                let is_last_call =
                    module[callee].linkage.is_local() && self.analyses.reference_count(module, callee) == 1;
                !can_wait
                    && (is_last_call || body.inst_count() <= MAX_CALLER_SIZE)
                    && cost::is_worthwhile(module, caller, call, callee, threshold, is_last_call)
            };
        (is_wanted && !gains_checks(outer, inner) && is_possible(module, caller, call, callee))
            .then_some(callee)
    }

    fn erase_if_unused(&mut self, callee: GlobalId) {
        let is_discardable =
            |global: &irhound_ir::Global| global.linkage.is_discardable() && global.comdat.is_none();
        if self.module.get(callee).is_some_and(is_discardable)
            && self.analyses.reference_count(self.module, callee) == 0
            && self.gate.allows(ERASE)
        {
            self.module.remove(callee);
            self.analyses.invalidate(callee, &Preserved::NONE);
        }
    }
}

/// Whether the callee's code, in the caller, still has all features of the machine, no more of the library,
/// and the same checks.
fn keeps_options(caller: &AttrSet, callee: &AttrSet) -> bool {
    let has_features = |sign, of: &AttrSet, within: &AttrSet| {
        let [of, within] = [of, within].map(|attrs| attrs.string("target-features").unwrap_or("").split(','));
        of.filter(|feature| feature.starts_with(sign)).all(|feature| within.clone().any(|it| it == feature))
    };
    let is_lost = |attribute: &Attribute| match attribute {
        Attribute::String(key, _) if key.starts_with("no-builtin") => {
            caller.string(key).or(caller.string("no-builtins")).is_none()
        }
        _ => false,
    };
    has_features('+', callee, caller)
        && has_features('-', caller, callee)
        && !callee.iter().any(is_lost)
        && !gains_checks(callee, caller)
}

/// Whether a sanitizer could instrument the code of `from` in `to`, although it would leave `from` alone.
/// Not even `alwaysinline` outweighs that.
fn gains_checks(to: &AttrSet, from: &AttrSet) -> bool {
    use Attr::*;
    let requests = [
        SanitizeAddress,
        SanitizeHwAddress,
        SanitizeMemory,
        SanitizeMemtag,
        SanitizeNumericalStability,
        SanitizeThread,
        SanitizeType,
    ];
    let refusals = [DisableSanitizerInstrumentation, NoSanitizeBounds, NoSanitizeCoverage];
    let is_gained = requests.into_iter().any(|request| to.has(request) && !from.has(request))
        || refusals.into_iter().any(|refusal| from.has(refusal) && !to.has(refusal));
    is_gained && !to.has(DisableSanitizerInstrumentation)
}

fn is_possible(module: &Module, caller: GlobalId, call: Inst, callee: GlobalId) -> bool {
    let (outer, inner) = (module.function(caller), module.function(callee));
    let (Some(body), Some(copied)) = (&outer.body, &inner.body) else { return false };
    let site = body[call].site();
    let (outer_attrs, inner_attrs) = (&outer.attrs.function, &inner.attrs.function);
    let passes_alike = |index: usize| {
        let (given, taken) = (site.attrs.param(index), inner.attrs.param(index));
        given.typed(TypeAttr::ByVal) == taken.typed(TypeAttr::ByVal)
            && [TypeAttr::InAlloca, TypeAttr::Preallocated].iter().all(|&kind| taken.typed(kind).is_none())
    };
    !module[callee].linkage.is_interposable()
        && body.call_signature(call) == inner.signature
        && site.conv == inner.conv
        && site.bundles.is_empty()
        && site.tail != Some(TailKind::MustTail)
        && (0..inner.signature.params.len()).all(passes_alike)
        && outer.gc == inner.gc
        && [Attr::NullPointerIsValid, Attr::StrictFp]
            .iter()
            .all(|&it| outer_attrs.has(it) == inner_attrs.has(it))
        && ["denormal-fp-math", "denormal-fp-math-f32"]
            .iter()
            .all(|key| outer_attrs.string(key) == inner_attrs.string(key))
        && ![Attr::Naked, Attr::PresplitCoroutine].iter().any(|&it| inner_attrs.has(it))
        && !copied.blocks().any(|block| copied.is_address_taken(block))
        && copied.all_insts().all(|inst| can_copy(module, callee, copied, inst))
}

/// Any intrinsic that the IR has no opcode for may, unless it stands for one instruction of a machine.
fn may_depend_on_frame(callee: &str) -> bool {
    let Some(intrinsic) = callee.strip_prefix("llvm.") else { return false };
    let is_instruction =
        ["x86.", "aarch64.neon.", "arm.neon."].iter().any(|family| intrinsic.starts_with(family));
    !is_instruction || intrinsic.starts_with("x86.seh.")
}

/// Whether the instruction means the same in another function's frame.
fn can_copy(module: &Module, owner: GlobalId, body: &Body, inst: Inst) -> bool {
    match &body[inst].op {
        Op::Call => {
            let target = body.direct_callee(inst);
            target != Some(owner)
                && target.is_none_or(|id| !may_depend_on_frame(module[id].name()))
                && body[inst].site().tail != Some(TailKind::MustTail)
                && ![Attr::ReturnsTwice, Attr::NoDuplicate]
                    .iter()
                    .any(|&it| effects::call_has(module, body, inst, it))
        }
        Op::Intrinsic(intrinsic) => *intrinsic != Intrinsic::VaStart,
        Op::Ret | Op::Br | Op::CondBr | Op::Switch | Op::Unreachable => true,
        op => !op.is_terminator() && !op.is_exception_pad(),
    }
}
