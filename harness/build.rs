//! Lists the catalogue of LLVM's bugs, and builds the library that a hunt preloads into a compiler.

use std::env::var;
use std::path::Path;

const SOURCES: [&str; 2] = ["src/subject/coverage/shim.c", "src/subject/coverage/server.c"];
const HEADER: &str = "src/subject/coverage/shim.h";

/// The folder above them is a link to `corpus/llvm`, so that they are packaged with the crate.
const CATALOGUE: [&str; 2] = ["catalogue/found", "catalogue/reported"];

type Built = Result<(), Box<dyn std::error::Error>>;

fn main() -> Built {
    list_catalogue()?;
    build_shim()
}

fn list_catalogue() -> Built {
    let mut rows = Vec::new();
    for folder in CATALOGUE {
        println!("cargo::rerun-if-changed={folder}");
        for file in Path::new(&var("CARGO_MANIFEST_DIR")?).join(folder).read_dir()? {
            let path = file?.path();
            let name =
                Path::new(folder).strip_prefix("catalogue")?.join(path.file_stem().unwrap_or_default());
            rows.push(format!("({name:?}, include_str!({path:?})),"));
        }
    }
    rows.sort();
    Ok(std::fs::write(Path::new(&var("OUT_DIR")?).join("catalogue.rs"), format!("&[{}]", rows.concat()))?)
}

fn build_shim() -> Built {
    for file in SOURCES.into_iter().chain([HEADER]) {
        println!("cargo::rerun-if-changed={file}");
    }
    let library = Path::new(&var("OUT_DIR")?).join("shim.so");
    let is_supported = var("CARGO_CFG_TARGET_OS")? == "linux"
        && ["x86_64", "aarch64"].contains(&var("CARGO_CFG_TARGET_ARCH")?.as_str());
    if !is_supported {
        return Ok(std::fs::write(library, [])?);
    }
    // It runs inside other programs, so it takes none of the flags of this build, such as a sanitizer's.
    let compiler = cc::Build::new().try_get_compiler()?;
    let status = std::process::Command::new(compiler.path())
        .args(["-O2", "-Wall", "-shared", "-fPIC"])
        .args(SOURCES)
        .args(["-ldl", "-o"])
        .arg(library)
        .status()?;
    if !status.success() {
        return Err(format!("the C compiler failed on {}", SOURCES.join(" and ")).into());
    }
    Ok(())
}
