//! What a user asks for, whether by flags, in a campaign file or from Rust.

pub(crate) mod check;
mod hunt;
pub(crate) mod source;
mod subject;
pub(crate) mod suite;

pub(crate) use hunt::{DEFAULT_FOLDER, HuntFlags, MOST_JOBS, RunFlags, SIZES};
pub(crate) use subject::{SubjectFlags, TargetChoice, duration, duration_or_zero};
