use std::path::{Path, PathBuf};

/// Why irhound can't go on. A compiler's fault is never one of these: that is a verdict.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    /// A file can't be read or written.
    #[error("{}: {source}", path.display())]
    File { path: PathBuf, source: std::io::Error },
    /// A file, a flag or an input makes no sense.
    #[error("{0}")]
    Input(String),
    /// One stored file makes no sense. An unattended run warns, and goes on without it.
    #[error("{0}")]
    Damaged(String),
    /// A command can't be started, or doesn't behave as `opt` or `llc` does.
    #[error("`{command}` {problem}")]
    Command { command: String, problem: String },
    /// A hunt has been told to stop.
    #[error("interrupted")]
    Interrupted { signal: u8 },
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    pub(crate) fn input(message: impl ToString) -> Error {
        Error::Input(message.to_string())
    }

    pub(crate) fn file(path: &Path) -> impl FnOnce(std::io::Error) -> Error {
        |source| Error::File { path: path.to_owned(), source }
    }
}

/// `None`, with a warning, if the trouble is a damaged file.
pub(crate) fn unless_damaged<T>(result: Result<T>, warnings: &mut Vec<String>) -> Result<Option<T>> {
    match result {
        Err(Error::Damaged(problem)) => {
            warnings.push(problem);
            Ok(None)
        }
        other => other.map(Some),
    }
}
