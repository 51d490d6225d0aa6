//! Reading and writing files, where `-` is a standard stream.

use std::io::{Read, Write};
use std::path::Path;

use crate::error::{Error, Result};

pub(crate) fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// The name of a file in messages.
pub(crate) fn label(path: &Path) -> String {
    if is_standard_stream(path) { "<stdin>".to_owned() } else { path.display().to_string() }
}

/// Reads one byte more than the reader takes at most, so that it can name its limit.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>> {
    let source: Box<dyn Read> = match is_standard_stream(path) {
        true => Box::new(std::io::stdin()),
        false => Box::new(std::fs::File::open(path).map_err(Error::file(path))?),
    };
    let mut bytes = Vec::new();
    source
        .take(irhound_ir::limits::FILE_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(Error::file(path))?;
    Ok(bytes)
}

/// Writes a whole file or nothing, so that a failure never costs what was there.
pub(crate) fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let contents = contents.as_ref();
    let write = || match std::fs::symlink_metadata(path) {
        _ if is_standard_stream(path) => match std::io::stdout().write_all(contents) {
            Err(error) if error.kind() == std::io::ErrorKind::BrokenPipe => Ok(()),
            other => other,
        },
        // A device or a link must not be replaced by a file.
        Ok(existing) if !existing.is_file() => std::fs::write(path, contents),
        _ => {
            let folder =
                path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
            let mut draft = tempfile::Builder::new()
                .prefix(".irhound-")
                .make_in(folder, |name| std::fs::File::create_new(name))?;
            draft.write_all(contents)?;
            draft.persist(path).map(drop).map_err(|failure| failure.error)
        }
    };
    write().map_err(Error::file(path))
}

/// Prints a line. A reader that has gone away is no error.
pub(crate) fn say(text: impl std::fmt::Display) {
    _ = writeln!(std::io::stdout(), "{text}");
}
