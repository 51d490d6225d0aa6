//! Builds the program that confines machine code to a process of its own.

use std::env::var;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    const SOURCE: &str = "src/machine/executor/process/warden.c";
    println!("cargo::rerun-if-changed={SOURCE}");
    let program = std::path::Path::new(&var("OUT_DIR")?).join("warden");
    let is_supported = var("CARGO_CFG_TARGET_OS")? == "linux"
        && ["x86_64", "aarch64"].contains(&var("CARGO_CFG_TARGET_ARCH")?.as_str());
    if !is_supported {
        return Ok(std::fs::write(program, [])?);
    }
    // It is a program of its own, so it takes none of the flags of this build, such as a sanitizer's.
    let compiler = cc::Build::new().try_get_compiler()?;
    let mut command = std::process::Command::new(compiler.path());
    if !command.args(["-O2", "-Wall", SOURCE, "-o"]).arg(program).status()?.success() {
        return Err(format!("the C compiler failed on {SOURCE}").into());
    }
    Ok(())
}
