//! The modules of a thin link. Only their summaries are read at first.

use std::path::{Path, PathBuf};

use irhound_compiler::link::thin;
use irhound_ir::Module;
use irhound_ir::summary::{CombinedIndex, Guid, ModuleSummary};

use crate::cli::output::summarize;
use crate::model::case::read_module;
use crate::sys::error::{Error, Result};
use crate::sys::files;
use crate::sys::parallel::in_parallel;

pub(super) struct Inputs {
    pub index: CombinedIndex,
    /// The positions of the modules that are to be optimized.
    pub wanted: Vec<usize>,
}

fn in_file(path: &Path, error: impl std::fmt::Display) -> Error {
    Error::input(format!("{}: {error}", files::label(path)))
}

fn stored_summary(path: &Path, bytes: &[u8]) -> Result<Option<ModuleSummary>> {
    if !irhound_ir::is_bitcode(bytes) {
        return Ok(None);
    }
    ModuleSummary::from_bitcode(bytes).map_err(|error| in_file(path, error))
}

fn read_summary(path: &Path) -> Result<(String, ModuleSummary)> {
    if path.as_os_str() == "-" {
        return Err(Error::input(
            "a thin link reads its modules twice, so they can't come from standard input",
        ));
    }
    let label = path.to_string_lossy().into_owned();
    let bytes = files::read(path)?;
    let summary = match stored_summary(path, &bytes)? {
        Some(summary) => summary,
        None => summarize(&mut read_module(&label, &bytes, None)?, &label),
    };
    Ok((label, summary))
}

impl Inputs {
    pub fn read(paths: &[PathBuf], threads: usize) -> Result<Inputs> {
        let summaries =
            in_parallel(paths, threads, |path| read_summary(path)).into_iter().collect::<Result<Vec<_>>>()?;
        Ok(Inputs { index: thin::combine(summaries), wanted: (0..paths.len()).collect() })
    }

    /// All modules of a stored index, of which those at `paths` are wanted.
    pub fn in_index(index_path: &Path, paths: &[PathBuf]) -> Result<Inputs> {
        let index = CombinedIndex::from_bitcode(&files::read(index_path)?)
            .map_err(|error| in_file(index_path, error))?;
        let position = |path: &PathBuf| {
            let found = index.modules.iter().position(|(own, _)| Path::new(own) == path);
            found.ok_or_else(|| {
                let names: Vec<_> = index.modules.iter().map(|(own, _)| own.as_str()).collect();
                let names = names.join(", ");
                in_file(index_path, format_args!("it has no module called {}, only {names}", path.display()))
            })
        };
        let wanted = paths.iter().map(position).collect::<Result<_>>()?;
        Ok(Inputs { index, wanted })
    }

    pub fn path(&self, position: usize) -> &str {
        &self.index.modules[position].0
    }

    pub fn defines(&self, name: &str) -> bool {
        let guid = Guid::of_name(&name.into());
        self.index.modules.iter().flat_map(|(_, summary)| &summary.definitions).any(|it| it.guid == guid)
    }

    /// Reads a module's code, which must be the one that was summarized.
    pub fn module(&self, position: usize) -> Result<Module> {
        let (label, indexed) = &self.index.modules[position];
        let path = Path::new(label);
        let bytes = files::read(path)?;
        let mut module = read_module(label, &bytes, None)?;
        let summary = stored_summary(path, &bytes)?.unwrap_or_else(|| summarize(&mut module, label));
        if summary.hash != indexed.hash || outline(&summary) != outline(indexed) {
            return Err(in_file(path, "the module has changed since the index was made"));
        }
        Ok(module)
    }
}

/// What a module defines. Without a hash, only that tells whether it has changed.
fn outline(summary: &ModuleSummary) -> Vec<Guid> {
    let mut guids: Vec<_> = summary.definitions.iter().map(|definition| definition.guid).collect();
    guids.sort_unstable();
    guids
}
