//! The functions of the runtimes of MemorySanitizer, ThreadSanitizer, DataFlowSanitizer and EfficiencySanitizer.

use irhound_ir::RmwOp;

use crate::memory::Access;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AtomicVerb {
    Load,
    Store,
    Modify(RmwOp),
    CompareExchange,
}

impl AtomicVerb {
    const NAMES: [(&str, AtomicVerb); 10] = [
        ("load", AtomicVerb::Load),
        ("store", AtomicVerb::Store),
        ("compare_exchange_val", AtomicVerb::CompareExchange),
        ("exchange", AtomicVerb::Modify(RmwOp::Xchg)),
        ("fetch_add", AtomicVerb::Modify(RmwOp::Add)),
        ("fetch_sub", AtomicVerb::Modify(RmwOp::Sub)),
        ("fetch_and", AtomicVerb::Modify(RmwOp::And)),
        ("fetch_or", AtomicVerb::Modify(RmwOp::Or)),
        ("fetch_xor", AtomicVerb::Modify(RmwOp::Xor)),
        ("fetch_nand", AtomicVerb::Modify(RmwOp::Nand)),
    ];

    /// The runtime's name for it, if the runtime has it.
    pub fn name(self) -> Option<&'static str> {
        AtomicVerb::NAMES.into_iter().find(|&(_, verb)| verb == self).map(|(name, _)| name)
    }
}

/// Each is listed with its arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Service {
    /// It has no effect that a program could see.
    Nothing,
    /// `to, from, size`, with the marks, and whether the two may overlap.
    Copy(bool),
    /// `to, byte, size`
    Fill,
    /// It gives back the argument at this position: an origin, to which the real runtime would add a stack.
    ChainOrigin(usize),

    /// `origin`, if it has one.
    ReportUninitialized {
        has_origin: bool,
    },
    /// `address, size`, to which it gives this mark.
    SetMarks(u8),
    /// `to, from, size`
    CopyMarks,
    /// `address, size`
    SetStackOrigin,
    /// `address, size, origin`
    SetOrigin,
    /// `address, size`. It gives the offset of the first uninitialized byte, or -1.
    TestShadow,
    /// `address, size`
    RequireInitialized,
    /// `address, size`. The real one prints their shadow.
    DumpShadow,

    /// `label, address, size`
    SetLabel,
    /// `label, address, size`
    AddLabel,
    /// `label, origin, address, size`
    SetLabelAndOrigin,
    /// `address, size`
    ReadLabel,
    /// `shadow's address, size`
    UnionOfShadow,
    /// `address, size`
    ReadLabelAndOrigin,
    /// `label, address, size, origin`
    StoreOrigin,
    /// `to, from, size`
    CopyOrigins,
    /// `value, its label, where the result's label goes`
    GetLabel,
    /// `label, label`
    HasLabel,
    /// `label, label`
    Union,

    ReturnAddress,
    Enter,
    Leave,
    /// `address`, and `size` if there is none here.
    Tell(Access, Option<u64>),
    /// `address, values.., orderings..`, for an integer of this width.
    Atomic(AtomicVerb, u32),
    /// `ordering`
    Fence {
        is_for_signals: bool,
    },

    /// `tool, unit`
    StartCounting,
    /// `address`, and `size` if there is none here.
    CountLines(Option<u64>),
    ReportCounts,
}

/// The kind and the size in a name such as `write4`, where `any` stands for a size that is an argument.
fn access_in(name: &str, verbs: &[(&str, Access)], any: &str) -> Option<(Access, Option<u64>)> {
    let (access, size) = verbs.iter().find_map(|&(verb, access)| Some((access, name.strip_prefix(verb)?)))?;
    Some((access, if size == any { None } else { Some(size.parse().ok()?) }))
}

impl Service {
    pub fn named(name: &str) -> Option<Service> {
        if name == "__dfsan_set_label" {
            return Some(Service::SetLabelAndOrigin);
        }
        // Only DataFlowSanitizer's interface has names without underscores in front.
        let bare = name.strip_prefix("__").or(name.starts_with("dfsan_").then_some(name))?;
        let (runtime, name) = bare.split_once('_')?;
        match (runtime, name) {
            ("msan" | "tsan", "init") => Some(Service::Nothing),
            ("msan" | "tsan", "memcpy" | "memmove") => Some(Service::Copy(name == "memmove")),
            ("msan" | "tsan", "memset") => Some(Service::Fill),
            ("msan", _) => Service::for_memory(name),
            ("tsan", _) => Service::for_threads(name),
            ("dfsan", _) => Service::for_labels(name),
            ("dfsw", "dfsan_get_label") => Some(Service::GetLabel),
            ("esan", _) => Service::for_efficiency(name),
            _ => None,
        }
    }

    fn for_memory(name: &str) -> Option<Service> {
        Some(match name.trim_end_matches("_noreturn") {
            "warning" => Service::ReportUninitialized { has_origin: false },
            "warning_with_origin" => Service::ReportUninitialized { has_origin: true },
            "unpoison" | "instrument_asm_store" => Service::SetMarks(0),
            "poison" | "poison_stack" => Service::SetMarks(u8::MAX),
            "copy_shadow" => Service::CopyMarks,
            "set_alloca_origin4" | "set_alloca_origin_with_descr" | "set_alloca_origin_no_descr" => {
                Service::SetStackOrigin
            }
            "set_origin" => Service::SetOrigin,
            "chain_origin" => Service::ChainOrigin(0),
            "test_shadow" => Service::TestShadow,
            "check_mem_is_initialized" => Service::RequireInitialized,
            "dump_shadow" => Service::DumpShadow,
            _ => return None,
        })
    }

    fn for_labels(name: &str) -> Option<Service> {
        Some(match name {
            "set_label" => Service::SetLabel,
            "add_label" => Service::AddLabel,
            "read_label" => Service::ReadLabel,
            "union_load" => Service::UnionOfShadow,
            "load_label_and_origin" => Service::ReadLabelAndOrigin,
            "maybe_store_origin" => Service::StoreOrigin,
            "mem_origin_transfer" => Service::CopyOrigins,
            "mem_shadow_origin_transfer" => Service::CopyMarks,
            "chain_origin" => Service::ChainOrigin(0),
            "chain_origin_if_tainted" => Service::ChainOrigin(1),
            "has_label" => Service::HasLabel,
            "union" => Service::Union,
            "unimplemented" | "conditional_callback" | "conditional_callback_origin" => Service::Nothing,
            _ => return None,
        })
    }

    fn for_threads(name: &str) -> Option<Service> {
        let atomic = || {
            let (width, verb) = name.strip_prefix("atomic")?.split_once('_')?;
            let width = width.parse().ok().filter(|width| matches!(width, 8 | 16 | 32 | 64 | 128))?;
            AtomicVerb::NAMES
                .into_iter()
                .find(|(name, _)| *name == verb)
                .map(|(_, verb)| Service::Atomic(verb, width))
        };
        let access = || {
            let name = name.trim_start_matches("unaligned_").trim_start_matches("volatile_");
            let verbs = [("read_write", Access::all()), ("read", Access::READ), ("write", Access::WRITE)];
            access_in(name, &verbs, "_range").map(|(access, size)| Service::Tell(access, size))
        };
        match name {
            "func_entry" => Some(Service::Enter),
            "func_exit" => Some(Service::Leave),
            "vptr_read" => Some(Service::Tell(Access::READ, Some(8))),
            "vptr_update" => Some(Service::Tell(Access::WRITE, Some(8))),
            "atomic_thread_fence" => Some(Service::Fence { is_for_signals: false }),
            "atomic_signal_fence" => Some(Service::Fence { is_for_signals: true }),
            "ignore_thread_begin" | "ignore_thread_end" | "acquire" | "release" => Some(Service::Nothing),
            _ => atomic().or_else(access),
        }
    }

    fn for_efficiency(name: &str) -> Option<Service> {
        match name {
            "init" => Some(Service::StartCounting),
            "report" => Some(Service::ReportCounts),
            _ => {
                let name = name.trim_start_matches("un").strip_prefix("aligned_")?;
                access_in(name, &[("load", Access::READ), ("store", Access::WRITE)], "N")
                    .map(|it| Service::CountLines(it.1))
            }
        }
    }

    /// Whether a program may call it before it is instrumented, when it does nothing.
    pub fn is_for_sources(self) -> bool {
        matches!(self, Service::DumpShadow | Service::SetLabel | Service::ReadLabel)
    }

    /// How many arguments it reads, each of one register.
    pub fn arity(self) -> usize {
        use Service::*;
        match self {
            Nothing
            | ReturnAddress
            | Enter
            | Leave
            | ReportCounts
            | ReportUninitialized { has_origin: false } => 0,
            ReportUninitialized { .. }
            | Tell(_, Some(_))
            | CountLines(Some(_))
            | Atomic(..)
            | Fence { .. } => 1,
            ChainOrigin(position) => position + 1,
            Copy(_) | Fill | CopyMarks | SetOrigin | SetLabel | AddLabel | CopyOrigins | GetLabel => 3,
            SetLabelAndOrigin | StoreOrigin => 4,
            _ => 2,
        }
    }
}
