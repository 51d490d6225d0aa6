//! Why the oracle can't tell.

/// A resource that a run is given a fixed amount of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Limit {
    /// [`Limits::steps`](crate::Limits::steps)
    #[error("steps")]
    Steps,
    /// [`Limits::memory`](crate::Limits::memory), which also bounds output and recorded events.
    #[error("memory")]
    Memory,
    /// [`Limits::call_depth`](crate::Limits::call_depth), or the stack of machine code.
    #[error("stack")]
    Stack,
}

/// Why the oracle can't tell.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Undecided {
    /// The run reached something that has no model.
    #[error("unsupported: {0}")]
    Unsupported(String),
    /// The run was cut short.
    #[error("out of {0}")]
    Limit(Limit),
    /// Bits that the implementation chooses steer the source, or could give it undefined behaviour.
    #[error("{0} depends on bits that the implementation chooses")]
    Unspecified(&'static str),
    /// The source accesses memory through a pointer that belongs to no known object.
    #[error("an access through a pointer made from an integer")]
    Address,
    /// The source may break a promise that the oracle can only check roughly.
    #[error("the source may break {0}")]
    Promise(&'static str),
    /// The target differs from one way in which the source can run, and the oracle doesn't try the others.
    #[error("the target differs, but {0}")]
    LeftOpen(&'static str),
    /// The entry is missing, or the input doesn't fit it.
    #[error("{0}")]
    BadEntry(String),
}

impl Undecided {
    pub(crate) fn unsupported(what: impl ToString) -> Undecided {
        Undecided::Unsupported(what.to_string())
    }
}
