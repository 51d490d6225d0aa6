use std::path::PathBuf;

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use irhound_stress::{ENTRY, Options, generate_from_seed};

use super::Exit;
use crate::api::request::{SIZES, TargetChoice};
use crate::model::case::{Case, Trial};
use crate::model::kind::Kind;
use crate::model::recipe::Recipe;
use crate::plan::templates::TemplateFiles;
use crate::sys::error::Result;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The seed
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// About how many instructions
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(SIZES))]
    size: Option<u32>,
    /// The kind of case
    #[arg(long, default_value = "program", value_parser = generators())]
    kind: irhound_stress::Kind,
    /// Also use the templates in the .ll files under this folder
    #[arg(long, value_name = "DIR")]
    templates: Option<PathBuf>,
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

/// The kinds that need no seeds.
fn generators() -> impl TypedValueParser<Value = irhound_stress::Kind> {
    let kinds = Kind::value_variants().iter().filter(|kind| kind.generator().is_some());
    PossibleValuesParser::new(kinds.filter_map(Kind::to_possible_value))
        .try_map(|name| Kind::from_str(&name, false)?.generator().ok_or(name))
}

impl Arguments {
    pub fn run(self) -> Result<Exit> {
        let mut options = Options::new(self.kind);
        options.size = self.size.map(|size| size as usize);
        options.llvm_version = self.llvm_version;
        if let Some(folder) = &self.templates {
            options.templates = TemplateFiles::load(folder, Some(self.kind))?.templates();
        }
        if let Some(target) = self.target.0 {
            options.triple = target.triple().into();
            options.layout = target.layout();
        }
        let generated = generate_from_seed(&options, self.seed, 0);
        let case = Case {
            module: generated.module,
            recipe: Recipe::default(),
            trial: Trial::with_arguments(ENTRY, generated.arguments),
        };
        crate::sys::files::write(&self.output, case.to_string()).map(|()| Exit::Fine)
    }
}
