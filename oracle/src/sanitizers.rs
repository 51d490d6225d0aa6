//! Which sanitizer runtimes a module needs, and which of their functions have models.
//!
//! Only a target or a plain run may be instrumented. A source has no addresses to compute a shadow from.

use irhound_ir::{GlobalId, Module};

use crate::memory::Access;

/// What the constructors of an instrumented module start.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sanitizers {
    /// AddressSanitizer's constructors. Those of coverage only name sections, and needn't run.
    pub address_constructors: Vec<GlobalId>,
}

impl Sanitizers {
    /// Whether a constructor is a sanitizer's, by its name.
    pub fn owns(constructor: &str) -> bool {
        constructor.starts_with("sancov.module_ctor") || constructor.starts_with("asan.module_ctor")
    }

    /// `None` unless some constructor is a sanitizer's.
    pub fn of(module: &Module) -> Option<Sanitizers> {
        let list = module[module.lookup("llvm.global_ctors")?].as_variable()?.init.as_ref()?;
        let constructors = list.parts().iter().filter_map(|entry| entry.member(1)?.as_global());
        let mut own = constructors.filter(|&id| Sanitizers::owns(module[id].name())).peekable();
        own.peek()?;
        let is_for_addresses = |&id: &GlobalId| {
            module[id].name().starts_with("asan")
                && module[id].body().is_some_and(|body| body.args().len() == 0)
        };
        Some(Sanitizers { address_constructors: own.filter(is_for_addresses).collect() })
    }

    pub fn has_shadow(&self) -> bool {
        !self.address_constructors.is_empty()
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
}

impl Hook {
    pub fn named(name: &str) -> Option<Hook> {
        if name.starts_with("__sanitizer_cov_") {
            return Some(Hook::Notification);
        }
        let name = name.strip_prefix("__asan_")?;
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
            _ => 2,
        }
    }
}
