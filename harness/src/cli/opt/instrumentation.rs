//! The flags of `opt` that add instrumentation to a standard pipeline, or set it up where a pipeline names it.

mod marks;
mod sanitizers;
mod switches;

use std::path::PathBuf;

use irhound_compiler::pipeline::{ExtensionPoint, Pipeline, PipelineBuilder, SymbolMap};
use irhound_ir::{Attr, Module};

use self::marks::{mark_all, mark_if_unmarked, refuse_second_run};
use self::sanitizers::{Sanitizer, Setup};
use self::switches::switches;
use crate::model::pass_list;
use crate::sys::error::{Error, Result};
use crate::sys::files;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum UseAfterReturn {
    Never,
    Runtime,
}

switches! {
    CoverageSwitches, "sanitizer_coverage_",
    /// Call the runtime with a guard in each block (the default)
    sanitizer_coverage_trace_pc_guard,
    /// Call the runtime in each block
    sanitizer_coverage_trace_pc,
    /// Count each block in a byte
    sanitizer_coverage_inline_8bit_counters,
    /// Set a flag for each block
    sanitizer_coverage_inline_bool_flag,
    /// List the addresses of the blocks
    sanitizer_coverage_pc_table,
    /// Show the runtime the operands of comparisons and switches
    sanitizer_coverage_trace_compares,
    /// Show it divisors
    sanitizer_coverage_trace_divs,
    /// Show it indices
    sanitizer_coverage_trace_geps,
    /// Show it the addresses of loads
    sanitizer_coverage_trace_loads,
    /// Show it the addresses of stores
    sanitizer_coverage_trace_stores,
    /// Leave out the blocks that others imply (on unless =false)
    sanitizer_coverage_prune_blocks,
}

switches! {
    AddressSwitches, "asan_",
    /// Instrument for the Linux kernel
    asan_kernel,
    /// Go on after a report
    asan_recover,
    /// Give stack variables redzones (on unless =false)
    asan_stack,
    /// Give global variables redzones (on unless =false)
    asan_globals,
    /// Poison stack variables outside their lifetimes
    asan_use_after_scope,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Instrumentation")]
pub(super) struct Flags {
    /// Add these checks to the standard pipeline
    #[arg(long, value_name = "CHECKS", value_delimiter = ',')]
    fsanitize: Vec<Sanitizer>,
    /// Cover 0 nothing, 1 functions, 2 blocks, 3 edges, 4 also indirect calls
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(..=4))]
    sanitizer_coverage_level: Option<u8>,
    #[command(flatten)]
    coverage: CoverageSwitches,
    #[command(flatten)]
    address: AddressSwitches,
    /// Give AddressSanitizer every function, even those that the front end left unmarked
    #[arg(long)]
    asan_all_functions: bool,
    /// Whether frames may come from the runtime, to stay poisoned after a return
    #[arg(long, value_name = "WHEN")]
    asan_use_after_return: Option<UseAfterReturn>,
    /// The address of the shadow of address 0
    #[arg(long, value_name = "ADDRESS", value_parser = address)]
    asan_mapping_offset: Option<u64>,
    /// Check by calls in a function that has more than N accesses
    #[arg(long, value_name = "N")]
    asan_instrumentation_with_call_threshold: Option<u64>,
    #[command(flatten)]
    others: sanitizers::Flags,
    /// Rename symbols as this YAML file says
    #[arg(long, value_name = "FILE")]
    rewrite_map_file: Vec<PathBuf>,
}

fn address(text: &str) -> Result<u64, std::num::ParseIntError> {
    text.strip_prefix("0x").map_or_else(|| text.parse(), |digits| u64::from_str_radix(digits, 16))
}

/// What the flags ask for.
pub(super) struct Instrumentation {
    /// Each pass, where it goes in a pipeline that optimizes, and its parameters.
    passes: Vec<(&'static str, ExtensionPoint, Vec<String>)>,
    coverage_parameters: Vec<String>,
    address_parameters: Vec<String>,
    marks_all_functions: bool,
    others: Setup,
    maps: Vec<(PathBuf, SymbolMap)>,
}

impl Flags {
    pub fn read(self) -> Result<Instrumentation> {
        let number = |name: &str, value: Option<u64>| value.map(|value| format!("{name}={value}"));
        let wants = |sanitizer| self.fsanitize.contains(&sanitizer);
        let mut coverage = self.coverage.parameters();
        coverage.extend(number("level", self.sanitizer_coverage_level.map(u64::from)));
        let mut address_parameters = self.address.parameters();
        address_parameters.extend(number("mapping-offset", self.asan_mapping_offset));
        let threshold = self.asan_instrumentation_with_call_threshold;
        address_parameters.extend(number("instrumentation-with-call-threshold", threshold));
        address_parameters.extend(self.asan_use_after_return.map(|when| match when {
            UseAfterReturn::Never => "no-use-after-return".to_owned(),
            UseAfterReturn::Runtime => "use-after-return".to_owned(),
        }));
        let others = self.others.read(&self.fsanitize)?;
        let address = if wants(Sanitizer::KernelAddress) {
            Some("kernel;recover;use-after-scope")
        } else {
            wants(Sanitizer::Address).then_some("use-after-scope")
        };

        let mut passes = Vec::new();
        if !self.rewrite_map_file.is_empty() {
            passes.push(("rewrite-symbols", ExtensionPoint::ModuleOptimizerEarly, Vec::new()));
        }
        if wants(Sanitizer::LocalBounds) {
            passes.push(("bounds-checking", ExtensionPoint::ScalarOptimizerLate, Vec::new()));
        }
        // Coverage comes before `asan`, so that it doesn't count the branches of checks.
        if coverage.iter().any(|parameter| !parameter.starts_with("no-")) {
            passes.push(("sancov-module", ExtensionPoint::OptimizerLast, Vec::new()));
        }
        passes.extend(address.map(|usual| ("asan", ExtensionPoint::OptimizerLast, vec![usual.to_owned()])));
        passes.extend(others.pass());
        let read_map = |path: PathBuf| {
            let map = String::from_utf8_lossy(&files::read(&path)?).parse();
            Ok((path.clone(), map.map_err(|error| in_file(&path, error))?))
        };
        let maps = self.rewrite_map_file.into_iter().map(read_map).collect::<Result<_>>()?;
        Ok(Instrumentation {
            passes,
            coverage_parameters: coverage,
            address_parameters,
            marks_all_functions: self.asan_all_functions,
            others,
            maps,
        })
    }
}

fn in_file(path: &std::path::Path, error: impl std::fmt::Display) -> Error {
    Error::input(format!("{}: {error}", files::label(path)))
}

/// `sancov` is another name of `sancov-module`.
fn names(pass: &'static str) -> Vec<&'static str> {
    [pass].into_iter().chain(pass.strip_suffix("-module")).collect()
}

fn is_in(text: &str, pass: &'static str) -> bool {
    pass_list::split(text).iter().any(|step| names(pass).contains(&step.name()))
}

impl Instrumentation {
    /// The pipeline of `text`. A pass that it doesn't have goes to its extension point.
    pub fn pipeline(&self, mut builder: PipelineBuilder, text: &str) -> Result<Pipeline> {
        let first = self.others.first_pass().filter(|pass| !is_in(text, pass));
        let parts: Vec<_> = first.into_iter().chain([text]).filter(|part| !part.is_empty()).collect();
        let text = &parts.join(",");
        let plain = builder.parse(text).map_err(Error::input)?.to_string();
        for (pass, point, parameters) in &self.passes {
            builder =
                names(pass).iter().fold(builder, |builder, name| builder.preset(name, &parameters.join(";")));
            for &point in [*point, ExtensionPoint::EnabledOnO0].iter().filter(|_| !is_in(&plain, pass)) {
                builder = builder.extend(point, pass).map_err(Error::input)?;
            }
        }
        let coverage = self.coverage_parameters.join(";");
        builder =
            names("sancov-module").iter().fold(builder, |builder, name| builder.preset(name, &coverage));
        builder = builder.preset("asan", &self.address_parameters.join(";"));
        builder = self.others.set_up(builder);
        builder = self.maps.iter().fold(builder, |builder, (_, map)| builder.symbol_map(map.clone()));
        let pipeline = builder.parse(text).map_err(Error::input)?;
        match self.passes.iter().find(|(pass, ..)| !is_in(&pipeline.to_string(), pass)) {
            Some((pass, ..)) => Err(Error::input(format!(
                "the flags ask for `{pass}`, but the pipeline has no place for it; name it in -passes=, or use a level such as -O2 or lto-pre-link<O2>"
            ))),
            None => Ok(pipeline),
        }
    }

    /// Checks the maps against the input. In a module that no front end made, and that marks no function
    /// for `asan`, all are marked.
    pub fn prepare(&self, module: &mut Module) -> Result<()> {
        for (path, map) in &self.maps {
            map.check(module).map_err(|error| in_file(path, error))?;
        }
        self.others.prepare(module)?;
        let wants_asan = self.passes.iter().any(|(pass, ..)| *pass == "asan");
        if wants_asan {
            refuse_second_run(module, "AddressSanitizer", "asan.module_ctor")?;
        }
        if self.marks_all_functions {
            mark_all(module, Attr::SanitizeAddress);
        } else if wants_asan {
            mark_if_unmarked(
                module,
                Attr::SanitizeAddress,
                "-fsanitize=address too, or use -asan-all-functions",
            );
        }
        Ok(())
    }
}
