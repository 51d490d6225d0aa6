//! The flags of MemorySanitizer, ThreadSanitizer, DataFlowSanitizer and EfficiencySanitizer.

use std::path::PathBuf;

use clap::ValueEnum;
use irhound_compiler::pipeline::{AbiList, ExtensionPoint, PipelineBuilder};
use irhound_ir::{Attr, Module};

use super::in_file;
use super::marks::{mark_if_unmarked, refuse_second_run};
use super::switches::switches;
use crate::sys::error::{Error, Result};
use crate::sys::files;

/// What `-fsanitize=` takes.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Sanitizer {
    Address,
    KernelAddress,
    LocalBounds,
    Memory,
    Thread,
    Dataflow,
    EfficiencyCacheFrag,
    EfficiencyWorkingSet,
}

impl Sanitizer {
    fn name(self) -> String {
        self.to_possible_value().expect("no sanitizer is hidden").get_name().to_owned()
    }
}

switches! {
    MemorySwitches, "msan_",
    /// Check `noundef` arguments and results at calls (on with -fsanitize=memory unless =false)
    msan_eager_checks,
    /// Report an uninitialized address (on unless =false)
    msan_check_access_address,
    /// Take new stack variables for uninitialized (on unless =false)
    msan_poison_stack,
    /// Take `undef` and `poison` for uninitialized (on unless =false)
    msan_poison_undef,
}

switches! {
    ThreadSwitches, "tsan_",
    /// Tell ThreadSanitizer of loads and stores (on unless =false)
    tsan_instrument_memory_accesses,
    /// Tell it of calls and returns (on unless =false)
    tsan_instrument_func_entry_exit,
    /// Let it do the atomic operations (on unless =false)
    tsan_instrument_atomics,
    /// Tell it of copies, fills and masked accesses (on unless =false)
    tsan_instrument_memintrinsics,
    /// Tell it also of a read that a write follows
    tsan_instrument_read_before_write,
    /// Tell it of a return by an exception (on unless =false)
    tsan_handle_cxx_exceptions,
}

switches! {
    DataflowSwitches, "dfsan_",
    /// Give a loaded value the label of its address (on unless =false)
    dfsan_combine_pointer_labels_on_load,
    /// Give a stored value the label of its address
    dfsan_combine_pointer_labels_on_store,
    /// Give an address the labels of its indices (on unless =false)
    dfsan_combine_offset_labels_on_gep,
    /// Give a `select` the label of its condition (on unless =false)
    dfsan_track_select_control_flow,
    /// Call the program's callbacks at loads, stores, copies and comparisons
    dfsan_event_callbacks,
    /// Show the runtime the label of each condition
    dfsan_conditional_callbacks,
    /// Put `.dfsan` after the names of instrumented functions (on unless =false)
    dfsan_add_global_name_suffix,
}

switches! {
    EfficiencySwitches, "esan_",
    /// Count the cache lines of loads and stores (on unless =false)
    esan_instrument_loads_and_stores,
    /// Count those of copies, fills and masked accesses (on unless =false)
    esan_instrument_memintrinsics,
    /// Call the runtime only for a line that is new (on unless =false)
    esan_instrument_fastpath,
    /// Report the offset, size and type of each field (on unless =false)
    esan_aux_field_info,
}

#[derive(clap::Args)]
#[group(id = "sanitizers")]
pub(super) struct Flags {
    #[command(flatten)]
    memory: MemorySwitches,
    /// Say in reports 0 nothing of a value's origin, 1 its allocation, 2 also its stores
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(..=2))]
    msan_track_origins: Option<u8>,
    /// Go on after a report
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "true", value_parser = clap::builder::BoolishValueParser::new())]
    msan_keep_going: Option<bool>,
    #[command(flatten)]
    thread: ThreadSwitches,
    #[command(flatten)]
    dataflow: DataflowSwitches,
    /// Record 0 nothing of a label's way, 1 its stores, 2 also its loads
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(..=2))]
    dfsan_track_origins: Option<u8>,
    /// Call the functions that this file lists as native code
    #[arg(long, value_name = "FILE")]
    dfsan_abilist: Vec<PathBuf>,
    #[command(flatten)]
    efficiency: EfficiencySwitches,
}

/// What the flags ask for.
pub(super) struct Setup {
    /// Each has a runtime that takes over the process, so there is at most one.
    chosen: Option<Sanitizer>,
    parameters: [(&'static str, Vec<String>); 4],
    abi_lists: Vec<AbiList>,
}

impl Flags {
    pub fn read(self, asked: &[Sanitizer]) -> Result<Setup> {
        let mut with_runtime = asked.iter().copied().filter(|&sanitizer| sanitizer != Sanitizer::LocalBounds);
        let chosen = with_runtime.next();
        if let Some((first, second)) = chosen.zip(with_runtime.find(|&other| Some(other) != chosen)) {
            return Err(Error::input(format!(
                "-fsanitize takes {} or {}, not both",
                first.name(),
                second.name()
            )));
        }
        let origins = |level: Option<u8>| level.map(|level| format!("track-origins={level}"));
        let mut memory = self.memory.parameters();
        memory.extend(origins(self.msan_track_origins));
        memory.extend(
            self.msan_keep_going.map(|is_on| if is_on { "recover" } else { "no-recover" }.to_owned()),
        );
        let mut dataflow = self.dataflow.parameters();
        dataflow.extend(origins(self.dfsan_track_origins));
        let read_list = |path: &PathBuf| {
            String::from_utf8_lossy(&files::read(path)?).parse().map_err(|error| in_file(path, error))
        };
        Ok(Setup {
            chosen,
            parameters: [
                ("msan", memory),
                ("tsan", self.thread.parameters()),
                ("dfsan", dataflow),
                ("esan", self.efficiency.parameters()),
            ],
            abi_lists: self.dfsan_abilist.iter().map(read_list).collect::<Result<_>>()?,
        })
    }
}

impl Setup {
    /// The pass that `-fsanitize=` asks for, where it goes, and the parameters that clang gives it.
    pub fn pass(&self) -> Option<(&'static str, ExtensionPoint, Vec<String>)> {
        let (name, parameter) = match self.chosen? {
            Sanitizer::Memory => ("msan", "eager-checks"),
            Sanitizer::Thread => ("tsan", ""),
            Sanitizer::Dataflow => ("dfsan", ""),
            Sanitizer::EfficiencyCacheFrag => ("esan", "cache-frag"),
            Sanitizer::EfficiencyWorkingSet => ("esan", "working-set"),
            Sanitizer::Address | Sanitizer::KernelAddress | Sanitizer::LocalBounds => return None,
        };
        Some((name, ExtensionPoint::OptimizerLast, vec![parameter.to_owned()]))
    }

    /// The pass that has to run before any other, which would turn fields into offsets.
    pub fn first_pass(&self) -> Option<&'static str> {
        (self.chosen == Some(Sanitizer::EfficiencyCacheFrag)).then_some("esan")
    }

    pub fn set_up<'r>(&self, mut builder: PipelineBuilder<'r>) -> PipelineBuilder<'r> {
        for (pass, parameters) in &self.parameters {
            builder = builder.preset(pass, &parameters.join(";"));
        }
        self.abi_lists.iter().cloned().fold(builder, PipelineBuilder::abi_list)
    }

    pub fn prepare(&self, module: &mut Module) -> Result<()> {
        match self.chosen {
            Some(Sanitizer::Memory) => {
                require_shadow(module, "MemorySanitizer")?;
                refuse_second_run(module, "MemorySanitizer", "msan.module_ctor")?;
                mark_if_unmarked(module, Attr::SanitizeMemory, "-fsanitize=memory too");
            }
            Some(Sanitizer::Thread) => {
                refuse_second_run(module, "ThreadSanitizer", "tsan.module_ctor")?;
                mark_if_unmarked(module, Attr::SanitizeThread, "-fsanitize=thread too");
            }
            Some(Sanitizer::Dataflow) => {
                require_shadow(module, "DataFlowSanitizer")?;
                refuse_second_run(module, "DataFlowSanitizer", "__dfsan_track_origins")?;
                if self.abi_lists.is_empty() {
                    files::complain(
                        "warning: without -dfsan-abilist, `main` and the C library count as instrumented, and the program won't link; clang's list is share/dfsan_abilist.txt under `clang -print-resource-dir`",
                    );
                }
            }
            Some(Sanitizer::EfficiencyCacheFrag | Sanitizer::EfficiencyWorkingSet) => {
                refuse_second_run(module, "EfficiencySanitizer", "esan.module_ctor")?
            }
            _ => {}
        }
        Ok(())
    }
}

fn require_shadow(module: &Module, sanitizer: &str) -> Result<()> {
    if irhound_compiler::pipeline::has_mirrored_shadow(module) {
        return Ok(());
    }
    Err(Error::input(format!(
        "{sanitizer} needs Linux on x86-64 or AArch64, and the module is for {}",
        module.triple
    )))
}
