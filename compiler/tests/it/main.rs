//! The compiler's tests through its public interface.

mod analyses;
mod back_ends;
mod builder;
mod debug_info;
mod exemptions;
mod generated;
mod parameters;
mod pass_files;
mod pipelines;
mod printers;
mod profiles;
mod quality;
mod scaling;

use irhound_compiler::pipeline::{Registry, Report, RunOptions};
use irhound_ir::Module;

fn parse(text: &str) -> Module {
    irhound_ir::parse(text).unwrap_or_else(|error| panic!("{error}"))
}

/// Runs passes with every check of the pass manager on.
fn optimize(module: &mut Module, passes: &str) -> Report {
    let mut options = RunOptions::default();
    (options.verify_each, options.check_analyses) = (true, true);
    let original = module.clone();
    let pipeline = Registry::builtin().parse(passes).unwrap();
    pipeline.run(module, &options).unwrap_or_else(|error| panic!("{error}\nin `{passes}` on\n{original}"))
}

/// Compares a text with the file that holds it. `IRHOUND_BLESS=1` rewrites the file.
fn assert_expected(expectation: &std::path::Path, actual: &str) {
    if std::env::var_os("IRHOUND_BLESS").is_some() {
        std::fs::write(expectation, actual).unwrap();
    }
    let expected = std::fs::read_to_string(expectation).unwrap_or_default();
    assert!(actual == expected, "{} differs (IRHOUND_BLESS=1 accepts):\n{actual}", expectation.display());
}

/// What a line of shell prints. It must succeed without a warning.
fn shell(folder: &std::path::Path, line: &str) -> String {
    let output = std::process::Command::new("sh").args(["-ec", line]).current_dir(folder).output().unwrap();
    let complaints = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && complaints.is_empty(), "{line}: {complaints}");
    String::from_utf8(output.stdout).unwrap()
}
