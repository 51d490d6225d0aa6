use std::io::Write;
use std::path::PathBuf;

use irhound_oracle::{Ending, Failure, Input, Limits, Options, Program, Run};

use super::subject::TrialFlags;
use super::{Status, say_json};
use crate::case::{arguments, default_entry, function_named, read_module};
use crate::error::{Error, Result};
use crate::files;
use crate::subject::builtin::Builtin;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The IR to run
    file: PathBuf,
    #[command(flatten)]
    trial: TrialFlags,
    /// End the output with one line of JSON
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub fn run(self, _builtin: &Builtin) -> Result<Status> {
        let file = self.trial.open(&self.file)?;
        let module = read_module(&file.label, &file.bytes, None)?;
        let usual: &[_] = if file.header.inputs.is_empty() { &["main", "f"] } else { &["f", "main"] };
        let entry = file
            .header
            .entry
            .as_deref()
            .map_or_else(|| default_entry(&module, usual), |name| function_named(&module, name))?;
        let (name, signature) = (module[entry].name(), &module.function(entry).signature);
        let input = match file.header.inputs.first() {
            Some(text) => {
                Input::from_constants(&module, &arguments(&module, entry, text)?).map_err(Error::input)?
            }
            None if name == "main" || signature.params.is_empty() => Input::default(),
            None => {
                return Err(Error::input(format!(
                    "@{name} has the type `{signature}`; give its arguments with --input"
                )));
            }
        };
        let run = Program::new(&module, Options::default().with_limits(Limits::GENEROUS)).run(name, &input);
        Ok(self.report(&module, name == "main", &run))
    }

    /// Passes on the program's output and status. A function other than `main` has its result printed instead.
    fn report(&self, module: &irhound_ir::Module, is_main: bool, run: &Run) -> Status {
        let (mut output, mut json) = (run.stdout.clone(), serde_json::json!({ "steps": run.steps }));
        let status = match &run.ending {
            Ok(Ending::Returned(value)) if !is_main => {
                _ = writeln!(output, "{value}");
                json["result"] = value.to_string().into();
                Status::Fine
            }
            Ok(ending) => ending.status().map_or(Status::Undecided, Status::Program),
            Err(Failure::Undefined(_)) => Status::Finding,
            Err(Failure::Undecided(_)) => Status::Undecided,
        };
        if self.json && !output.is_empty() && !output.ends_with(b"\n") {
            output.push(b'\n');
        }
        _ = files::write("-".as_ref(), output);
        _ = std::io::stderr().write_all(&run.stderr);
        let problem = match &run.ending {
            Err(failure) => Some(failure.explain(module)),
            Ok(_) => {
                (status == Status::Undecided).then(|| "the program's exit status is not defined".to_owned())
            }
        };
        if let Some(problem) = problem {
            eprintln!("error: {problem}");
            json["error"] = problem.into();
        }
        json["status"] = status.code().into();
        if self.json {
            say_json(&json);
        }
        status
    }
}
