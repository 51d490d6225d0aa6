//! What a user asks for, whether by flags, in a campaign file or from Rust.

pub(crate) mod check;
mod hunt;
mod subject;

pub(crate) use hunt::{DEFAULT_FOLDER, HuntFlags, MOST_JOBS, RunFlags, SIZES};
pub(crate) use subject::{SubjectFlags, TargetChoice, duration};
