//! The two sides of a refinement.

/// The side of a refinement that a run stands on; see [`crate::semantics`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Source,
    Target,
}
