use std::path::PathBuf;

use irhound_stress::{ENTRY, Options, generate_from_seed};

use super::Status;
use crate::case::{Case, Trial};
use crate::error::{Error, Result};
use crate::hunt::Kind;
use crate::recipe::Recipe;
use crate::request::{SIZES, TargetChoice};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The seed
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// About how many instructions
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(SIZES))]
    size: Option<u32>,
    /// The kind of case
    #[arg(long, default_value = "program")]
    kind: Kind,
    /// The machine to write it for
    #[arg(long, default_value = "none")]
    target: TargetChoice,
    /// The major version of LLVM that has to read it
    #[arg(long, value_name = "N", default_value_t = 22, value_parser = clap::value_parser!(u32).range(14..))]
    llvm_version: u32,
    /// Where the case goes
    #[arg(short, value_name = "OUT", default_value = "-")]
    output: PathBuf,
}

impl Arguments {
    pub fn run(self) -> Result<Status> {
        let mut options = Options::new(
            self.kind
                .generator()
                .ok_or_else(|| Error::input("mutants need seeds, which only `hunt --seeds` takes"))?,
        );
        (options.size, options.llvm_version) = (self.size.map(|size| size as usize), self.llvm_version);
        if let Some(target) = self.target.target() {
            (options.triple, options.layout) = (target.triple().into(), target.layout());
        }
        let generated = generate_from_seed(&options, self.seed, 0);
        let case = Case {
            module: generated.module,
            recipe: Recipe::default(),
            trial: Trial::Entry(ENTRY.into(), generated.arguments),
        };
        crate::files::write(&self.output, case.to_string()).map(|()| Status::Fine)
    }
}
