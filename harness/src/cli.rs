//! The command line.

mod artifact;
mod campaign;
mod check;
mod doctor;
mod extract;
mod group;
mod hunt;
mod link;
mod llc;
mod opt;
mod output;
mod promote;
mod reduce;
mod report;
mod run;
mod stress;
mod thinlto;
mod trial;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::subject::back_end::with_two_dashes;
use crate::subject::builtin::Builtin;
use crate::sys::error::Error;

/// Finds miscompilations of LLVM IR, blames a pass, and reduces the case.
#[derive(Parser)]
#[command(name = "irhound", version, propagate_version = true, after_help = EXIT_STATUSES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Log the commands that are run, the workers that start and the steps of triage, and give a hunt's summary in full
    #[arg(short, long, global = true, help_heading = "Options")]
    verbose: bool,
}

const EXIT_STATUSES: &str = "Exit status: 0 nothing wrong, 1 a finding, 2 bad usage or input, 3 undecided.";

#[derive(Subcommand)]
enum Command {
    /// Generate cases, compile them, and report what the compiler gets wrong
    Hunt(hunt::Arguments),
    /// Run the hunts that a TOML file names, and report on them
    Campaign(campaign::Arguments),
    /// Merge findings folders, and report on them
    Report(report::Arguments),
    /// Join or split groups of findings, or link one to its issue
    #[command(subcommand)]
    Group(group::Action),
    /// Copy a finding's reduced case into a corpus of regression tests
    Promote(promote::Arguments),
    /// Compile files, lit tests or source code and compare, or compare a source with a target
    Check(check::Arguments),
    /// Shrink a failing file to a few lines
    Reduce(reduce::Arguments),
    /// Interpret a file, or compile it and run the machine code
    Run(run::Arguments),
    /// Print a generated case
    Stress(stress::Arguments),
    /// Run the built-in optimizer
    Opt(Box<opt::Arguments>),
    /// Run a built-in back end
    Llc(llc::Arguments),
    /// Merge modules into one
    Link(link::Arguments),
    /// Link modules by their summaries, and optimize each with what it imports
    Thinlto(thinlto::Arguments),
    /// Keep or delete some functions and variables of a module
    Extract(extract::Arguments),
    /// Show what is installed, what is missing, and how to get it
    Doctor,
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Exit {
    Fine,
    Finding,
    BadUsage,
    Undecided,
    /// What an interpreted program exited with.
    Program(u8),
}

impl Exit {
    fn code(self) -> u8 {
        match self {
            Exit::Fine => 0,
            Exit::Finding => 1,
            Exit::BadUsage => 2,
            Exit::Undecided => 3,
            Exit::Program(status) => status,
        }
    }
}

pub(crate) fn run(builtin: &Builtin, mut arguments: Vec<OsString>) -> ExitCode {
    let command = arguments.iter().find(|word| *word != "-v" && *word != "--verbose");
    if matches!(
        command.and_then(|name| name.to_str()),
        Some("opt" | "llc" | "link" | "thinlto" | "extract" | "stress")
    ) {
        arguments = arguments.into_iter().map(with_two_dashes).collect();
    }
    let cli = match Cli::try_parse_from(std::iter::once("irhound".into()).chain(arguments)) {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => {
            _ = error.print();
            return ExitCode::from(Exit::BadUsage.code());
        }
        Err(help) => return exit_code(print_help(&help)),
    };
    if cli.verbose {
        crate::sys::logging::to_standard_error();
    }
    let status = match cli.command {
        Command::Hunt(arguments) => arguments.run(builtin),
        Command::Campaign(arguments) => arguments.run(builtin),
        Command::Report(arguments) => arguments.run(),
        Command::Group(action) => action.run(),
        Command::Promote(arguments) => arguments.run(),
        Command::Check(arguments) => arguments.run(builtin),
        Command::Reduce(arguments) => arguments.run(builtin),
        Command::Run(arguments) => arguments.run(builtin),
        Command::Stress(arguments) => arguments.run(),
        Command::Opt(arguments) => arguments.run(builtin),
        Command::Llc(arguments) => arguments.run(),
        Command::Link(arguments) => arguments.run(),
        Command::Thinlto(arguments) => arguments.run(builtin),
        Command::Extract(arguments) => arguments.run(),
        Command::Doctor => doctor::run(builtin),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "irhound", &mut script);
            crate::sys::files::write("-".as_ref(), script).map(|()| Exit::Fine)
        }
    };
    exit_code(status)
}

/// clap hands over `--help` and `--version` as errors. Only its own printing has colours.
fn print_help(help: &clap::Error) -> Result<Exit, Error> {
    let output = "-".as_ref();
    if crate::sys::files::is_terminal(output) {
        help.print().map_err(Error::file("standard output".as_ref()))?;
    } else {
        crate::sys::files::write(output, help.render().to_string())?;
    }
    Ok(Exit::Fine)
}

fn exit_code(status: Result<Exit, Error>) -> ExitCode {
    ExitCode::from(match status {
        Ok(status) => status.code(),
        // As a shell reports a program that the signal has ended.
        Err(Error::Interrupted { signal }) => 128 + signal,
        Err(error) => {
            crate::sys::files::complain(format_args!("error: {error}"));
            Exit::BadUsage.code()
        }
    })
}

fn say_json(value: &impl serde::Serialize) -> Result<(), Error> {
    crate::sys::files::say(serde_json::to_string(value).expect("reports are plain data"))
}
