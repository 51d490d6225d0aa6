//! Which sanitizer runtimes a module needs, and which of their functions have models.
//!
//! Only a target or a plain run may be instrumented. A source has no addresses to compute a shadow from.

mod services;
mod wrappers;

use irhound_ir::{Constant, Global, GlobalId, Module};

pub(crate) use self::services::{AtomicVerb, Service};
pub(crate) use self::wrappers::Wrapper;
use crate::memory::Access;

/// The runtimes other than AddressSanitizer's and that of coverage. A program can have only one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Memory,
    Thread,
    Dataflow,
    Efficiency,
}

const CONSTRUCTORS: [(&str, Tool); 3] = [
    ("msan.module_ctor", Tool::Memory),
    ("tsan.module_ctor", Tool::Thread),
    ("esan.module_ctor", Tool::Efficiency),
];
/// DataFlowSanitizer has no constructor, but every module that it has seen has this variable.
const MARK_OF_DATAFLOW: &str = "__dfsan_track_origins";
const DATAFLOW_SUFFIX: &str = ".dfsan";

/// What the constructors of an instrumented module start.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sanitizers {
    /// Those that have to run. The constructors of coverage only name sections.
    pub constructors: Vec<GlobalId>,
    pub has_address_sanitizer: bool,
    pub tool: Option<Tool>,
}

impl Sanitizers {
    /// Whether a constructor or destructor is a sanitizer's, by its name.
    pub fn owns(function: &str) -> bool {
        let others = ["sancov.module_ctor", "asan.module_ctor", "esan.module_dtor"];
        others.into_iter().chain(CONSTRUCTORS.map(|(name, _)| name)).any(|name| function.starts_with(name))
    }

    /// `None` unless the module is instrumented.
    pub fn of(module: &Module) -> Option<Sanitizers> {
        let list = module.lookup("llvm.global_ctors").and_then(|id| module[id].as_variable()?.init.as_ref());
        let listed =
            list.into_iter().flat_map(Constant::parts).filter_map(|entry| entry.member(1)?.as_global());
        let mut constructors: Vec<_> = listed.filter(|&id| Sanitizers::owns(module[id].name())).collect();
        let has_dataflow = module.lookup(MARK_OF_DATAFLOW).is_some();
        if constructors.is_empty() && !has_dataflow {
            return None;
        }
        constructors.retain(|&id| {
            !module[id].name().starts_with("sancov")
                && module[id].body().is_some_and(|body| body.args().len() == 0)
        });
        let has = |name: &str| constructors.iter().any(|&id| module[id].name().starts_with(name));
        let started = CONSTRUCTORS.into_iter().find(|(name, _)| has(name)).map(|(_, tool)| tool);
        let tool = started.or(has_dataflow.then_some(Tool::Dataflow));
        Some(Sanitizers { has_address_sanitizer: has("asan"), tool, constructors })
    }

    /// Whether the runtime does some atomic accesses and copies, which can't say then that they are volatile.
    pub fn takes_over_accesses(&self) -> bool {
        matches!(self.tool, Some(Tool::Memory | Tool::Thread))
    }

    /// The model of a function, given that the module has these sanitizers.
    pub fn hook(&self, name: &str) -> Option<Hook> {
        if name == "llvm.returnaddress" && self.tool == Some(Tool::Thread) {
            return Some(Hook::Service(Service::ReturnAddress));
        }
        Hook::named(name).or_else(|| Hook::intercepting(name).filter(|_| self.has_address_sanitizer))
    }
}

/// Whether a symbol belongs to the runtime of a [`Tool`], with a model or without. A stub can't stand in for it.
pub(crate) fn is_of_runtime(name: &str) -> bool {
    ["__msan_", "__tsan_", "__esan_", "__dfsan_", "__dfsw_", "__dfso_", "dfsan_"]
        .iter()
        .any(|it| name.starts_with(it))
}

/// Gives the functions that DataFlowSanitizer has renamed their old names, so that they can be held to their sources.
#[doc(hidden)]
pub fn remove_dataflow_suffixes(module: &mut Module) {
    if module.lookup(MARK_OF_DATAFLOW).is_none() {
        return;
    }
    let old_name = |(id, global): (GlobalId, &Global)| {
        Some((id, global.name().strip_suffix(DATAFLOW_SUFFIX)?.to_owned()))
    };
    for (id, name) in module.globals().filter_map(old_name).collect::<Vec<_>>() {
        if module.lookup(&name).is_none() {
            module.rename(id, name);
        }
    }
}

/// The bits that turn an address into that of its shadow, under MemorySanitizer or DataFlowSanitizer on Linux, and
/// how much further on the origins are.
pub(crate) fn mirror_constants(module: &Module) -> (u64, u64) {
    if module.triple.starts_with("aarch64") {
        (0xb000_0000_0000, 0x2000_0000_0000)
    } else {
        (0x5000_0000_0000, 0x1000_0000_0000)
    }
}

/// The address of the shadow of address zero, on Linux.
pub(crate) fn shadow_offset(module: &Module) -> u64 {
    let is_kernel = module.lookup("__asan_init").is_none();
    match (module.layout.pointer_bits(0), module.triple.starts_with("x86_64")) {
        (32, _) => 0x2000_0000,
        (_, true) if is_kernel => 0xdfff_fc00_0000_0000,
        (_, true) => 0x7fff_8000,
        (_, false) => 0x10_0000_0000,
    }
}

/// A function of a runtime. Where there is no size, it is the second argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hook {
    /// It has no effect that a program could see.
    Notification,
    Check(Access, Option<u64>),
    Report(Access, Option<u64>),
    Copy {
        may_overlap: bool,
    },
    Fill,
    RegisterGlobals,
    SetShadow(u8),
    /// With the size of the class of frames.
    NewFakeFrame(u64),
    FreeFakeFrame,
    GuardAlloca,
    ReleaseAllocas,
    /// A function of one of the other [`Tool`]s.
    Service(Service),
}

impl Hook {
    pub fn named(name: &str) -> Option<Hook> {
        if name.starts_with("__sanitizer_cov_") {
            return Some(Hook::Notification);
        }
        let Some(name) = name.strip_prefix("__asan_") else { return Service::named(name).map(Hook::Service) };
        let class = |prefix| name.strip_prefix(prefix)?.parse::<u8>().ok().filter(|&class| class <= 10);
        let value = || u8::from_str_radix(name.strip_prefix("set_shadow_")?, 16).ok();
        match name {
            "init" | "version_mismatch_check_v8" | "handle_no_return" => Some(Hook::Notification),
            "register_globals" => Some(Hook::RegisterGlobals),
            "alloca_poison" => Some(Hook::GuardAlloca),
            "allocas_unpoison" => Some(Hook::ReleaseAllocas),
            _ => (Hook::intercepting(name))
                .or_else(|| value().map(Hook::SetShadow))
                .or_else(|| class("stack_malloc_").map(|class| Hook::NewFakeFrame(64 << class)))
                .or_else(|| class("stack_free_").map(|_| Hook::FreeFakeFrame))
                .or_else(|| Hook::for_access(name.trim_end_matches("_noabort"))),
        }
    }

    /// The version of a C function that looks at the shadow first.
    pub fn intercepting(name: &str) -> Option<Hook> {
        match name {
            "memcpy" | "memmove" => Some(Hook::Copy { may_overlap: name == "memmove" }),
            "memset" => Some(Hook::Fill),
            _ => None,
        }
    }

    fn for_access(name: &str) -> Option<Hook> {
        let report = name.strip_prefix("report_");
        let (access, size) = [(Access::READ, "load"), (Access::WRITE, "store")]
            .into_iter()
            .find_map(|(access, verb)| Some((access, report.unwrap_or(name).strip_prefix(verb)?)))?;
        let size = if matches!(size, "N" | "_n") { None } else { Some(size.parse().ok()?) };
        Some(if report.is_some() { Hook::Report(access, size) } else { Hook::Check(access, size) })
    }

    /// How many arguments it reads.
    pub fn arity(self) -> usize {
        match self {
            Hook::Notification => 0,
            Hook::Check(_, Some(_)) | Hook::Report(_, Some(_)) | Hook::NewFakeFrame(_) => 1,
            Hook::Copy { .. } | Hook::Fill => 3,
            Hook::Service(service) => service.arity(),
            _ => 2,
        }
    }
}
