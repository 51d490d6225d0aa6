//! What a compilation may be asked for.

use super::error::Error;
use super::target::Target;
use crate::pipeline::OptLevel;

/// How code finds the addresses of symbols.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Relocation {
    /// All addresses are known when the program is linked.
    #[default]
    Static,
    /// The code may be loaded anywhere, and other modules may replace its visible symbols.
    Pic,
}

/// How far apart code and data may be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum CodeModel {
    /// Within 4 GiB.
    #[default]
    Small,
    /// Anywhere. For static AArch64 code only.
    Large,
}

/// The form of the output.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileType {
    /// A relocatable ELF object.
    #[default]
    Object,
    /// Text that assembles to the same object.
    Assembly,
}

/// Handicaps that send small functions down the paths that otherwise only large ones take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stress {
    /// Allocate little more than the argument registers, so that values spill.
    pub few_registers: bool,
    /// Pretend that branches and literal loads reach only a few instructions.
    pub short_reach: bool,
}

/// The choices of one compilation. The default is an object at `-O2` for the target's generic CPU.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// `O0` allocates registers quickly and skips scheduling. All other levels are alike.
    pub opt_level: OptLevel,
    /// As in `-mcpu`; empty for the generic one.
    pub cpu: String,
    /// As in `-mattr`: `+neon,-hwdiv-arm`. These override the CPU and each function's attributes.
    pub features: String,
    /// The relocation model.
    pub relocation: Relocation,
    /// The code model.
    pub code_model: CodeModel,
    /// The form of the output.
    pub file_type: FileType,
    /// Prove each register allocation right with regalloc2's checker.
    pub check_allocation: bool,
    /// Handicaps for testing.
    #[doc(hidden)]
    pub stress: Stress,
}

/// The optional parts of the architecture that selection can use.
#[derive(Clone, Copy, Debug, Default)]
pub struct Features {
    pub neon: bool,
    pub divide: bool,
    pub fma: bool,
    pub half_conversions: bool,
}

impl Features {
    /// Applies one `+name` or `-name`. `None` if it is not one of the target's.
    fn apply(&mut self, target: Target, change: &str) -> Option<()> {
        let (is_on, name) =
            change.strip_prefix('-').map_or((true, change.trim_start_matches('+')), |name| (false, name));
        match *target.features().iter().find(|known| **known == name)? {
            "neon" => self.neon = is_on,
            "hwdiv-arm" => self.divide = is_on,
            "vfp4" => (self.fma, self.half_conversions) = (is_on, is_on || self.half_conversions),
            _ => (self.half_conversions, self.fma) = (is_on, is_on && self.fma),
        }
        Some(())
    }
}

/// The options as they apply to one function.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub optimize: bool,
    pub features: Features,
    pub relocation: Relocation,
    pub code_model: CodeModel,
    pub check_allocation: bool,
    pub stress: Stress,
}

fn changes(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(str::trim).filter(|change| !change.is_empty())
}

impl Settings {
    /// `own_features` is a function's `target-features`, which lists many that don't matter here.
    pub fn new(target: Target, options: &Options, own_features: &str) -> Result<Self, Error> {
        let cpu = if options.cpu.is_empty() { "generic" } else { &options.cpu };
        let unknown = |what, name: &str, known: Vec<&str>| Error::Unknown {
            what,
            name: name.to_owned(),
            known: known.join(", "),
        };
        let Some((_, implied)) = target.cpus().iter().find(|(name, _)| *name == cpu) else {
            return Err(unknown("CPU", cpu, target.cpus().iter().map(|(name, _)| *name).collect()));
        };
        let mut features = Features::default();
        for change in changes(implied).chain(changes(own_features)) {
            features.apply(target, change);
        }
        for change in changes(&options.features) {
            features
                .apply(target, change)
                .ok_or_else(|| unknown("feature", change, target.features().to_vec()))?;
        }
        let Options { relocation, code_model, check_allocation, stress, .. } = *options;
        if code_model == CodeModel::Large && (target != Target::AArch64 || relocation == Relocation::Pic) {
            return Err(Error::Conflict("the large code model is for static AArch64 code only"));
        }
        Ok(Self {
            optimize: options.opt_level != OptLevel::O0,
            features,
            relocation,
            code_model,
            check_allocation,
            stress,
        })
    }
}
