//! The command line.

mod check;
mod hunt;
mod llc;
mod opt;
mod reduce;
mod run;
mod stress;
mod subject;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::subject::builtin::Builtin;

/// Finds miscompilations of LLVM IR, blames a pass, and reduces the case.
#[derive(Parser)]
#[command(name = "irhound", version, propagate_version = true, after_help = EXIT_STATUSES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

const EXIT_STATUSES: &str = "Exit status: 0 nothing wrong, 1 a finding, 2 bad usage or input, 3 undecided.";

#[derive(Subcommand)]
enum Command {
    /// Generate cases, compile them, and report what the compiler gets wrong
    Hunt(hunt::Arguments),
    /// Compile a file and compare, or compare a source with a target
    Check(check::Arguments),
    /// Shrink a failing file to a few lines
    Reduce(reduce::Arguments),
    /// Interpret a file, or compile it and run the machine code
    Run(run::Arguments),
    /// Print a generated case
    Stress(stress::Arguments),
    /// Run the built-in optimizer
    Opt(opt::Arguments),
    /// Run a built-in back end
    Llc(llc::Arguments),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Status {
    Fine,
    Finding,
    Undecided,
    /// What an interpreted program exited with.
    Program(u8),
}

impl Status {
    fn code(self) -> u8 {
        match self {
            Status::Fine => 0,
            Status::Finding => 1,
            Status::Undecided => 3,
            Status::Program(status) => status,
        }
    }
}

const BAD_USAGE: u8 = 2;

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

pub(crate) fn run(builtin: &Builtin, mut arguments: Vec<OsString>) -> ExitCode {
    if matches!(arguments.first().and_then(|name| name.to_str()), Some("opt" | "llc" | "stress")) {
        arguments = arguments.into_iter().map(with_two_dashes).collect();
    }
    let cli = match Cli::try_parse_from(std::iter::once("irhound".into()).chain(arguments)) {
        Ok(cli) => cli,
        Err(error) => {
            _ = error.print();
            return ExitCode::from(if error.use_stderr() { BAD_USAGE } else { 0 });
        }
    };
    let status = match cli.command {
        Command::Hunt(arguments) => arguments.run(builtin),
        Command::Check(arguments) => arguments.run(builtin),
        Command::Reduce(arguments) => arguments.run(builtin),
        Command::Run(arguments) => arguments.run(builtin),
        Command::Stress(arguments) => arguments.run(),
        Command::Opt(arguments) => arguments.run(builtin),
        Command::Llc(arguments) => arguments.run(),
    };
    ExitCode::from(status.map(Status::code).unwrap_or_else(|error| {
        eprintln!("error: {error}");
        BAD_USAGE
    }))
}

fn say_json(value: &impl serde::Serialize) {
    crate::files::say(serde_json::to_string(value).expect("reports are plain data"));
}
