//! The built-in back ends, driven by `llc`'s flags.

use std::ffi::OsString;

use clap::Parser;
use irhound_compiler::codegen::{self, CodeModel, FileType, Options, Relocation};
use irhound_compiler::pipeline::OptLevel;
use irhound_ir::Module;

use crate::model::target::Target;
use crate::model::verdict::{Breakdown, Compiled};
use crate::sys::error::{Error, Result};

/// The targets that a hunt varies between.
pub(crate) const TARGETS: &[Target] = &[Target::AArch64, Target::ArmV7];

/// The flags that `irhound llc` and a case's `; llc:` line have in common.
#[derive(Parser)]
#[command(name = "llc", no_binary_name = true, args_override_self = true)]
pub(crate) struct Flags {
    /// How hard to optimize
    #[arg(short = 'O', value_name = "LEVEL", value_parser = ["0", "1", "2", "3"], default_value = "2")]
    level: String,
    /// The target, instead of the module's own
    #[arg(long, value_name = "TRIPLE")]
    pub mtriple: Option<String>,
    /// The CPU, which implies features
    #[arg(long, value_name = "CPU", default_value = "generic")]
    mcpu: String,
    /// Features to turn on or off, as in +hwdiv-arm,-neon
    #[arg(long, value_name = "FEATURES", allow_hyphen_values = true)]
    mattr: Vec<String>,
    /// How code finds the addresses of symbols
    #[arg(long, value_name = "MODEL", value_parser = ["static", "pic"], default_value = "static")]
    relocation_model: String,
    /// How far apart code and data may be
    #[arg(long, value_name = "MODEL", value_parser = ["small", "large"], default_value = "small")]
    code_model: String,
    /// How many registers to allocate; few make small functions spill
    #[arg(long, value_name = "AMOUNT", value_parser = ["all", "few"], default_value = "all")]
    registers: String,
    /// Pretend that branches and literal loads reach only a few instructions
    #[arg(long)]
    long_branches: bool,
}

impl Flags {
    pub fn options(&self, file_type: FileType, check_allocation: bool) -> Options {
        let mut options = Options::default();
        options.opt_level = OptLevel::from_keyword(&format!("O{}", self.level)).unwrap_or_default();
        options.cpu = self.mcpu.clone();
        options.features = self.mattr.join(",");
        options.relocation =
            if self.relocation_model == "pic" { Relocation::Pic } else { Relocation::Static };
        options.code_model = if self.code_model == "large" { CodeModel::Large } else { CodeModel::Small };
        options.stress.few_registers = self.registers == "few";
        options.stress.short_reach = self.long_branches;
        options.file_type = file_type;
        options.check_allocation = check_allocation;
        options
    }

    /// The target that the flags name, or else the module. Without either it is AArch64.
    pub fn target(&self, module: &Module) -> Result<codegen::Target, codegen::Error> {
        let triple = self.mtriple.as_deref().unwrap_or(&module.triple);
        if triple.is_empty() { Ok(codegen::Target::AArch64) } else { codegen::Target::from_triple(triple) }
    }
}

/// Whether regalloc2's checker proves the register allocation right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) enum Allocation {
    Checked,
    Trusted,
}

/// The module's ELF object.
pub(super) fn emit(module: &Module, flags: &[String], allocation: Allocation) -> Result<Compiled<Vec<u8>>> {
    let flags = Flags::try_parse_from(flags.iter().map(|flag| with_two_dashes(flag.into())))
        .map_err(|error| Error::input(format!("the built-in back end doesn't take these flags: {error}")))?;
    let target = match flags.target(module) {
        Ok(target) => target,
        Err(error) => return Ok(Err(Breakdown::refused(error.to_string()))),
    };
    match target.compile(module, &flags.options(FileType::Object, allocation == Allocation::Checked)) {
        Ok(object) => Ok(Ok(object)),
        Err(codegen::Error::Unsupported { construct, .. }) => Ok(Err(Breakdown::refused(construct))),
        // A fault of the compiler, which the caller records like any other crash.
        Err(error @ codegen::Error::Internal(_)) => panic!("{error}"),
        Err(error) => Err(Error::input(error)),
    }
}

/// Turns LLVM's `-passes=x` into `--passes=x`. Flags of one letter and `-O2` stay as they are.
pub(crate) fn with_two_dashes(argument: OsString) -> OsString {
    let is_long = |name: &str| {
        name.len() > 1 && name.starts_with(|c: char| c.is_ascii_lowercase()) && !name.starts_with("o=")
    };
    match argument.to_str().and_then(|text| text.strip_prefix('-')) {
        Some(name) if is_long(name) => format!("--{name}").into(),
        _ => argument,
    }
}
