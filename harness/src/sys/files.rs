//! Reading and writing files, where `-` is a standard stream.

use std::fmt::Display;
use std::fs::File;
use std::io::{IsTerminal, Read, Write};
use std::os::fd::AsFd;
use std::path::{Path, PathBuf};

use crate::sys::error::{Error, Result};

/// In bytes, for a line of a compiler's messages.
const LONGEST_LINE: usize = 1000;

pub(crate) fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// Whether what is written to this path would appear on a terminal.
pub(crate) fn is_terminal(path: &Path) -> bool {
    is_standard_stream(path) && std::io::stdout().is_terminal()
}

/// The name of a file in messages.
pub(crate) fn label(path: &Path) -> String {
    if is_standard_stream(path) { "<stdin>".to_owned() } else { path.display().to_string() }
}

/// Reads one byte more than the reader takes at most, so that it can name its limit.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>> {
    let source: Box<dyn Read> = if is_standard_stream(path) {
        Box::new(std::io::stdin())
    } else {
        Box::new(File::open(path).map_err(Error::file(path))?)
    };
    let mut bytes = Vec::new();
    source
        .take(irhound_ir::limits::FILE_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(Error::file(path))?;
    Ok(bytes)
}

/// The text of a small file, if it exists.
pub(crate) fn read_optional(path: &Path) -> Result<Option<String>> {
    match std::fs::read(path) {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(None),
        bytes => Ok(Some(String::from_utf8_lossy(&bytes.map_err(Error::file(path))?).into_owned())),
    }
}

/// The last part of a path.
pub(crate) fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// What a folder holds, in order, apart from hidden files. A missing folder holds nothing.
pub(crate) fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = match std::fs::read_dir(folder) {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.map_err(Error::file(folder))?,
    };
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| !name_of(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

/// Whether a path is a folder and no link to one, which might lead back to its parent.
pub(crate) fn is_real_folder(path: &Path) -> bool {
    path.symlink_metadata().is_ok_and(|file| file.is_dir())
}

/// The `.ll` and `.bc` files under a folder, in order; or the path itself if it is a file.
pub(crate) fn ir_files_under(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.metadata().map_err(Error::file(path))?.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut files = Vec::new();
    for inner in list(path)? {
        if is_real_folder(&inner) {
            files.extend(ir_files_under(&inner)?);
        } else if inner.extension().is_some_and(|extension| extension == "ll" || extension == "bc") {
            files.push(inner);
        }
    }
    Ok(files)
}

pub(crate) fn create_folder(path: &Path) -> Result<()> {
    std::fs::create_dir_all(path).map_err(Error::file(path))
}

/// A folder that is removed when its handle is dropped.
pub(crate) fn temporary_folder() -> Result<tempfile::TempDir> {
    tempfile::tempdir().map_err(|error| {
        let parent = std::env::temp_dir();
        Error::input(format!("can't write in {}: {}; set TMPDIR to a folder", parent.display(), error.kind()))
    })
}

/// Puts a new file in the place of `path`, after `finish` has had its turn with it.
fn replace(path: &Path, contents: &[u8], finish: fn(&File) -> std::io::Result<()>) -> std::io::Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut draft =
        tempfile::Builder::new().prefix(".irhound-").make_in(folder, |name| File::create_new(name))?;
    draft.as_file_mut().write_all(contents)?;
    finish(draft.as_file())?;
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}

/// Writes a whole file or nothing, so that a failure never costs what was there.
pub(crate) fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let contents = contents.as_ref();
    let written = match std::fs::symlink_metadata(path) {
        _ if is_standard_stream(path) => return write_standard_output(contents),
        // A device or a link must not be replaced by a file.
        Ok(existing) if !existing.is_file() => std::fs::write(path, contents),
        _ => replace(path, contents, |_| Ok(())),
    };
    written.map_err(Error::file(path))
}

/// Writes a whole file or nothing, even if the machine goes down.
pub(crate) fn store(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    replace(path, contents.as_ref(), File::sync_all).map_err(Error::file(path))
}

/// Text from a case or a compiler, with nothing left in it that a terminal would obey. The escapes are JSON's.
pub(crate) fn printable(text: impl Display) -> String {
    let mut printable = String::new();
    for character in text.to_string().chars() {
        if character.is_control() && !matches!(character, '\n' | '\t') {
            printable += &format!("\\u{:04x}", u32::from(character));
        } else {
            printable.push(character);
        }
    }
    printable
}

/// Messages with their overlong lines cut short.
pub(crate) fn with_short_lines(text: &str) -> String {
    let shorten = |line: &str| {
        let kept = &line[..line.floor_char_boundary(LONGEST_LINE)];
        if kept.len() < line.len() { format!("{kept}...") } else { line.to_owned() }
    };
    text.split('\n').map(shorten).collect::<Vec<_>>().join("\n")
}

/// A reader that has gone away is no error.
fn write_standard_output(contents: &[u8]) -> Result<()> {
    let mut output = std::io::stdout().lock();
    // `Stdout` reports success when its descriptor isn't open for writing. A `File` doesn't.
    let descriptor = output.flush().and_then(|()| output.as_fd().try_clone_to_owned());
    match descriptor.and_then(|descriptor| File::from(descriptor).write_all(contents)) {
        Err(error) if error.kind() == std::io::ErrorKind::BrokenPipe => Ok(()),
        written => written.map_err(Error::file("standard output".as_ref())),
    }
}

/// Prints a line.
pub(crate) fn say(text: impl Display) -> Result<()> {
    write_standard_output((printable(text) + "\n").as_bytes())
}

/// Prints a line to standard error. There is nowhere to report a failure of that.
pub(crate) fn complain(text: impl Display) {
    _ = writeln!(std::io::stderr(), "{}", printable(text));
}

/// Standard error, for code that writes whole characters to a stream. It shows them as [`printable`] does.
pub(crate) struct PrintableErrors;

impl Write for PrintableErrors {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        std::io::stderr().write_all(printable(String::from_utf8_lossy(bytes)).as_bytes())?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        std::io::stderr().flush()
    }
}
