//! Why a module was not compiled.

/// Why a module was not compiled.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The options name a target, CPU or feature that doesn't exist.
    #[error("unknown {what} `{name}`; the known ones are {known}")]
    #[non_exhaustive]
    Unknown {
        /// What kind of thing was named.
        what: &'static str,
        /// The name that was given.
        name: String,
        /// The names that exist.
        known: String,
    },
    /// The options, or the module's data layout, don't fit the target.
    #[error("{0}")]
    Conflict(&'static str),
    /// The module is valid, but has something that the back ends don't compile.
    #[error("@{global}: can't compile {construct}")]
    #[non_exhaustive]
    Unsupported {
        /// The function or variable.
        global: String,
        /// What it has, such as `invoke` or `the type fp128`.
        construct: String,
    },
    /// The back end's own checks found a bug in it.
    #[error("internal error: {0}")]
    Internal(String),
}
