mod inputs;

use std::num::NonZero;
use std::path::PathBuf;

use irhound_compiler::link::thin::{ThinLink, ThinOptions};
use irhound_compiler::pipeline::{Pipeline, RunOptions};
use irhound_ir::Module;
use rustc_hash::FxHashMap;

use self::inputs::Inputs;
use super::Exit;
use crate::subject::builtin::Builtin;
use crate::sys::error::{Error, Result};
use crate::sys::files;
use crate::sys::parallel::in_parallel;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Action {
    /// Import and optimize
    Run,
    /// Only write the combined index
    Thinlink,
}

#[derive(clap::Args)]
#[command(after_help = "Long flags also take LLVM's single dash, as in -exported-symbol=main.")]
pub(super) struct Arguments {
    /// The modules. One without a summary gets one
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The Nth module of the link goes to OUT.N.bc, or the combined index to OUT
    #[arg(short = 'o', value_name = "OUT")]
    output: PathBuf,
    /// Write text, to OUT.N.ll
    #[arg(short = 'S')]
    text: bool,
    /// What to do
    #[arg(long, value_name = "ACTION", default_value = "run")]
    thinlto_action: Action,
    /// Decide by this combined index, and optimize only the given ones of its modules
    #[arg(long, value_name = "FILE")]
    thinlto_index: Option<PathBuf>,
    /// In the index that is written, call each file that ends in OLD by a path that ends in NEW
    #[arg(long, value_name = "OLD;NEW", value_parser = suffixes)]
    thinlto_object_suffix_replace: Option<(String, String)>,
    /// The only symbols that the outside uses. Without any, it may use all
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    exported_symbol: Vec<String>,
    /// The level of `thinlto<On>`
    #[arg(short = 'O', value_name = "LEVEL", value_parser = ["0", "1", "2", "3", "s", "z"], default_value = "2")]
    level: String,
    /// Run this pipeline instead
    #[arg(long, short, value_name = "PIPELINE", conflicts_with = "level")]
    passes: Option<String>,
    /// How many modules to work on at once [default: one for each core]
    #[arg(long, value_name = "N", alias = "threads")]
    thinlto_threads: Option<NonZero<usize>>,
    /// List what each module imports
    #[arg(long)]
    print_imports: bool,
    /// Import functions of at most N instructions
    #[arg(long, value_name = "N", default_value_t = ThinOptions::default().instruction_limit, value_parser = amount)]
    import_instr_limit: f64,
    /// Multiply the limit by X for what an imported function calls
    #[arg(long, value_name = "X", default_value_t = ThinOptions::default().evolution_factor, value_parser = amount)]
    import_instr_evolution_factor: f64,
    /// The same after a hot call
    #[arg(long, value_name = "X", default_value_t = ThinOptions::default().hot_evolution_factor, value_parser = amount)]
    import_hot_evolution_factor: f64,
    /// Multiply the limit by X for a hot call
    #[arg(long, value_name = "X", default_value_t = ThinOptions::default().hot_multiplier, value_parser = amount)]
    import_hot_multiplier: f64,
    /// The same for a cold call
    #[arg(long, value_name = "X", default_value_t = ThinOptions::default().cold_multiplier, value_parser = amount)]
    import_cold_multiplier: f64,
    /// The same for a call whose samples need the callee
    #[arg(long, value_name = "X", default_value_t = ThinOptions::default().critical_multiplier, value_parser = amount)]
    import_critical_multiplier: f64,
}

fn suffixes(text: &str) -> Result<(String, String), &'static str> {
    let (old, new) = text.split_once(';').ok_or("expected two suffixes with `;` between them")?;
    Ok((old.to_owned(), new.to_owned()))
}

fn amount(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|&number| (0.0..f64::INFINITY).contains(&number))
        .ok_or("expected a number from 0 up")
}

/// A pass has broken a module.
struct Broken(String);

impl Arguments {
    pub fn run(self, builtin: &Builtin) -> Result<Exit> {
        let passes = self.passes.clone().unwrap_or_else(|| format!("thinlto<O{}>", self.level));
        let pipeline = builtin.registry.parse(&passes).map_err(Error::input)?;
        let threads =
            self.thinlto_threads.or(std::thread::available_parallelism().ok()).map_or(1, NonZero::get);
        let inputs = match &self.thinlto_index {
            Some(index) => Inputs::in_index(index, &self.files)?,
            None => Inputs::read(&self.files, threads)?,
        };
        let link = ThinLink::new(&inputs.index, &self.options()).map_err(Error::input)?;
        if self.thinlto_action == Action::Thinlink {
            return self.write_index(inputs);
        }
        self.check_exported_symbols(&inputs)?;

        let sources =
            inputs.wanted.iter().flat_map(|&module| link.imports(module)).map(|&(source, _)| source);
        let mut needed: Vec<_> = sources.chain(inputs.wanted.iter().copied()).collect();
        needed.sort_unstable();
        needed.dedup();
        let resolve = |&position: &usize| Ok((position, link.resolve(position, inputs.module(position)?)));
        let resolved: FxHashMap<_, _> =
            in_parallel(&needed, threads, resolve).into_iter().collect::<Result<_>>()?;
        if self.print_imports {
            print_imports(&link, &inputs);
        }
        let back_end = |&position: &usize| {
            let module = link.import(position, |other| &resolved[&other]).map_err(Error::input)?;
            self.optimize(&pipeline, position, module)
        };
        let mut status = Exit::Fine;
        for (&position, outcome) in inputs.wanted.iter().zip(in_parallel(&inputs.wanted, threads, back_end)) {
            if let Err(Broken(message)) = outcome? {
                files::complain(format_args!("error: {}: {message}", inputs.path(position)));
                status = Exit::Finding;
            }
        }
        Ok(status)
    }

    fn options(&self) -> ThinOptions {
        let mut options = ThinOptions::default();
        let names: Vec<_> = self.exported_symbol.iter().map(|name| name.as_str().into()).collect();
        options.exported_symbols = (!names.is_empty()).then_some(names);
        options.instruction_limit = self.import_instr_limit;
        options.evolution_factor = self.import_instr_evolution_factor;
        options.hot_evolution_factor = self.import_hot_evolution_factor;
        options.hot_multiplier = self.import_hot_multiplier;
        options.cold_multiplier = self.import_cold_multiplier;
        options.critical_multiplier = self.import_critical_multiplier;
        options
    }

    /// A misspelt name would drop the whole program without a word.
    fn check_exported_symbols(&self, inputs: &Inputs) -> Result<()> {
        match self.exported_symbol.iter().find(|name| !inputs.defines(name)) {
            Some(name) => Err(Error::input(format!("no module defines the exported symbol @{name}"))),
            None => Ok(()),
        }
    }

    fn write_index(&self, inputs: Inputs) -> Result<Exit> {
        if files::is_terminal(&self.output) {
            return Err(Error::input("an index would garble the terminal; name a file with -o"));
        }
        let mut index = inputs.index;
        if let Some((old, new)) = &self.thinlto_object_suffix_replace {
            for (path, _) in &mut index.modules {
                if let Some(stem) = path.strip_suffix(old) {
                    *path = format!("{stem}{new}");
                }
            }
        }
        files::write(&self.output, index.to_bitcode()).map(|()| Exit::Fine)
    }

    fn optimize(
        &self,
        pipeline: &Pipeline,
        position: usize,
        mut module: Module,
    ) -> Result<Result<(), Broken>> {
        module.verify().map_err(|error| Error::input(format!("the modules don't fit together: {error}")))?;
        if let Err(error) = pipeline.run(&mut module, &RunOptions::default()) {
            return Ok(Err(Broken(error.to_string())));
        }
        if let Err(error) = module.verify() {
            return Ok(Err(Broken(format!("the output fails the verifier: {error}"))));
        }
        let (extension, bytes) = if self.text {
            ("ll", module.to_string().into_bytes())
        } else {
            ("bc", module.to_bitcode().map_err(Error::input)?)
        };
        let mut path = self.output.clone().into_os_string();
        path.push(format!(".{}.{extension}", position + 1));
        files::write(path.as_ref(), bytes).map(Ok)
    }
}

fn print_imports(link: &ThinLink, inputs: &Inputs) {
    for &module in &inputs.wanted {
        for &(source, guid) in link.imports(module) {
            let name = inputs.index.modules[source].1.names.get(&guid);
            let name = name.map_or_else(|| format!("GUID {}", guid.0), |name| format!("@{name}"));
            files::complain(format_args!(
                "{} imports {name} from {}",
                inputs.path(module),
                inputs.path(source)
            ));
        }
    }
}
