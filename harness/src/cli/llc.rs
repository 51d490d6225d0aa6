use std::path::PathBuf;

use irhound_compiler::codegen::{self, FileType};

use super::Exit;
use crate::model::case::open_module;
use crate::subject::back_end::Flags;
use crate::sys::error::{Error, Result};
use crate::sys::files;

#[derive(clap::Args)]
#[command(after_help = "Long flags also take LLVM's single dash, as in -filetype=obj.")]
pub(super) struct Arguments {
    /// The IR to compile
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Where the result goes
    #[arg(short, value_name = "OUT", default_value = "-")]
    output: PathBuf,
    /// Assembly text, an ELF object, or nothing
    #[arg(long, value_name = "TYPE", value_parser = ["asm", "obj", "null"], default_value = "asm")]
    filetype: String,
    /// Prove the register allocation right
    #[arg(long)]
    verify_machineinstrs: bool,
    #[command(flatten)]
    flags: Flags,
}

impl Arguments {
    pub fn run(self) -> Result<Exit> {
        if self.filetype == "obj" && files::is_terminal(&self.output) {
            return Err(Error::input("an object file would garble the terminal; name a file with -o"));
        }
        let module = open_module(&self.file, self.flags.mtriple.as_deref())?;
        let file_type = if self.filetype == "asm" { FileType::Assembly } else { FileType::Object };
        let options = self.flags.options(file_type, self.verify_machineinstrs);
        let (error, status) =
            match self.flags.target(&module).and_then(|target| target.compile(&module, &options)) {
                Ok(_) if self.filetype == "null" => return Ok(Exit::Fine),
                // Assemblers have no escapes for a symbol's name, so only a terminal gets other bytes.
                Ok(output) if files::is_terminal(&self.output) => {
                    return files::say(String::from_utf8_lossy(&output).trim_end()).map(|()| Exit::Fine);
                }
                Ok(output) => return files::write(&self.output, output).map(|()| Exit::Fine),
                Err(error @ codegen::Error::Unsupported { .. }) => (error, Exit::Undecided),
                Err(error @ codegen::Error::Internal(_)) => (error, Exit::Finding),
                Err(error) => return Err(Error::input(error)),
            };
        crate::sys::files::complain(format_args!("error: {error}"));
        Ok(status)
    }
}
