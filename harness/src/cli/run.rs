use std::io::Write;
use std::path::PathBuf;

use irhound_oracle::{Counts, Emulator, Ending, Executable, Failure, Input, Limits, Options, Program, Run};

use super::trial::TrialFlags;
use super::{Exit, say_json};
use crate::api::request::{SubjectFlags, TargetChoice};
use crate::judge::emulation::invocation;
use crate::model::case::{Case, default_entry, function_named, read_module};
use crate::model::verdict::{Outcome, Stage};
use crate::subject::builtin::Builtin;
use crate::subject::{Compiler, Isolation, sampling};
use crate::sys::error::{Error, Result};
use crate::sys::files;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The IR to run
    file: PathBuf,
    #[command(flatten)]
    trial: TrialFlags,
    /// Compile the file for this machine, and run the machine code
    #[arg(long)]
    target: Option<TargetChoice>,
    /// Compile with this back end instead of the built-in one
    #[arg(long, value_name = "COMMAND")]
    llc: Option<String>,
    /// Write how often each source line has run, as a sample profile
    #[arg(long, value_name = "FILE", conflicts_with_all = ["target", "llc"])]
    write_sample_profile: Option<PathBuf>,
    /// End the output with one line of JSON
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub fn run(self, builtin: &Builtin) -> Result<Exit> {
        let file = self.trial.open(&self.file)?;
        let flags = SubjectFlags::for_running(self.llc.clone(), self.target);
        let compiled = flags.names_a_compiler().then(|| flags.subject()).transpose()?;
        let case = compiled.as_ref().map(|subject| flags.case(subject, &file)).transpose()?;
        let module = case
            .as_ref()
            .map_or_else(|| read_module(&file.label, &file.bytes, None), |case| Ok(case.module.clone()))?;
        let usual: &[_] = if file.header.inputs.is_empty() { &["main", "f"] } else { &["f", "main"] };
        let entry = file
            .header
            .entry
            .as_deref()
            .map_or_else(|| default_entry(&module, usual), |name| function_named(&module, name))?;
        let name = module[entry].name();
        let signature = &module.function(entry).signature;
        let input = match file.header.inputs.first() {
            Some(text) => Input::from_written(&module, &text.read(&module, entry)?).map_err(Error::input)?,
            None if name == "main" || signature.params.is_empty() => Input::default(),
            None => {
                return Err(Error::input(format!(
                    "@{name} has the type `{signature}`; give its arguments with --input"
                )));
            }
        };
        if let Some(path) = &self.write_sample_profile {
            let numbered = sampling::with_discriminators(&module)?;
            let options = Options::default().with_limits(Limits::GENEROUS);
            let mut counts = Counts::default();
            let run = Program::new(&numbered, options).profile(name, &input, &mut counts);
            files::write(path, sampling::profile(&numbered, &counts).to_string())?;
            return self.report(&numbered, name == "main", &run);
        }
        let run = match compiled.zip(case) {
            None => Program::new(&module, Options::default().with_limits(Limits::GENEROUS)).run(name, &input),
            Some((subject, case)) => match emulate(
                &mut *subject.start(builtin, Isolation::Worker),
                flags.limits(),
                &case,
                name,
                &input,
            )? {
                Ok(run) => run,
                Err(outcome) => {
                    crate::sys::files::complain(format_args!(
                        "{}",
                        crate::triage::finding::describe(&case, &outcome, None)
                    ));
                    return Ok(if outcome.guilty_stage().is_some() {
                        Exit::Finding
                    } else {
                        Exit::Undecided
                    });
                }
            },
        };
        self.report(&module, name == "main", &run)
    }

    /// Passes on the program's output and status. A function other than `main` has its result printed instead.
    fn report(&self, module: &irhound_ir::Module, is_main: bool, run: &Run) -> Result<Exit> {
        let mut output = run.stdout.clone();
        let mut json = serde_json::json!({ "steps": run.steps });
        let status = match &run.ending {
            Ok(Ending::Returned(value)) if !is_main => {
                _ = writeln!(output, "{value}");
                json["result"] = value.to_string().into();
                Exit::Fine
            }
            Ok(_) if is_main && run.first_stub.is_some() => Exit::Undecided,
            Ok(ending) => ending.status().map_or(Exit::Undecided, Exit::Program),
            Err(Failure::Undefined(_)) => Exit::Finding,
            Err(Failure::Undecided(_)) => Exit::Undecided,
        };
        if self.json && !output.is_empty() && !output.ends_with(b"\n") {
            output.push(b'\n');
        }
        files::write("-".as_ref(), output)?;
        _ = std::io::stderr().write_all(&run.stderr);
        let problem = match &run.ending {
            Err(failure) => Some(failure.explain(module)),
            Ok(_) if is_main && run.first_stub.is_some() => run.first_stub.as_ref().map(|stub| format!("irhound has made up what @{stub} does, so the program may run otherwise when it is linked")),
Ok(_) => { (status == Exit::Undecided).then(|| "the program's exit status is not defined".to_owned())
            }
        };
        if let Some(problem) = problem {
            crate::sys::files::complain(format_args!("error: {problem}"));
            json["error"] = problem.into();
        }
        json["status"] = status.code().into();
        if self.json {
            say_json(&json)?;
        }
        Ok(status)
    }
}

/// Compiles a case without optimizing it, and runs the machine code.
fn emulate(
    compiler: &mut dyn Compiler,
    limits: crate::sys::process::Limits,
    case: &Case,
    entry: &irhound_ir::Name,
    input: &Input,
) -> Result<Result<Run, Outcome>> {
    let module = crate::judge::with_wrappers(case.module.clone(), std::slice::from_ref(entry));
    let object = match compiler.emit(&module, &case.recipe, limits.into())? {
        Ok(object) => object,
        Err(breakdown) => {
            compiler.probe(&module, &case.recipe.without_optimizer(), limits)?;
            return Ok(Err(Outcome::broken(Stage::BackEnd, breakdown)));
        }
    };
    let loaded = Executable::load_made_by(&object, &module, &invocation(compiler.subject(), &case.recipe))
        .map_err(|error| Outcome::Undecided(crate::model::verdict::Doubt::plain(&error)));
    Ok(loaded.map(|executable| Emulator::default().run(&executable, entry, input, Limits::GENEROUS)))
}
