//! Which blocks of a stock compiler run, learned without a rebuild, symbols or privileges.
//!
//! A library that is preloaded into the command (`coverage/shim.c`) gives each block a breakpoint that fires
//! once in a process. A hunt takes away those that have fired, so that the compiler soon runs at full speed.

mod blocks;
mod image;
mod log;
mod shared;
mod tracer;

use std::ffi::OsStr;
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use self::image::Image;
pub(crate) use self::image::WatchedObject;
use self::shared::SharedFile;
pub(crate) use self::tracer::Tracer;
use super::Subject;
use super::commands::Commands;
use crate::model::case::Case;
use crate::model::point::Point;
use crate::sys::error::{Error, Result};
use crate::sys::process::Limits;

const SHIM: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/shim.so"));

/// Why a compiler's blocks can't be watched.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Blindness {
    #[error("that needs Linux on x86-64 or AArch64")]
    Platform,
    #[error("the command starts no dynamically linked program here that mentions LLVM")]
    NoCompiler,
    #[error("the system doesn't let the compiler's code be changed in memory")]
    NoBreakpoints,
    #[error("the command behaves differently when it is watched")]
    Disturbed,
    #[error("{0}")]
    Io(#[from] io::Error),
    #[error("{0}")]
    Failed(#[from] Error),
}

fn lost_watch(error: io::Error) -> Error {
    Error::input(format!("the compiler's blocks can't be watched: {error}"))
}

/// The breakpoints of one hunt.
pub(crate) struct Coverage {
    shim: SharedFile,
    image: Image,
}

/// How any process of the hunt finds them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Breakpoints {
    shim: String,
    image: String,
}

/// The variables that make a command log to `log`.
fn logging_environment(shim: &str, log: &SharedFile) -> Vec<(&'static str, String)> {
    let preloaded = format!("{shim} {}", std::env::var("LD_PRELOAD").unwrap_or_default());
    vec![("LD_PRELOAD", preloaded), ("IRHOUND_LOG", log.path())]
}

impl Coverage {
    /// Runs the subject's commands on the case, to learn what they load, and that watching does them no harm.
    pub fn prepare(subject: &Subject, case: &Case, limits: Limits) -> Result<Coverage, Blindness> {
        if SHIM.is_empty() {
            return Err(Blindness::Platform);
        }
        let shim = SharedFile::holding(SHIM)?;
        let log = SharedFile::new()?;
        let outputs = |subject: Subject| Commands(subject).outputs(case, limits).ok().flatten();
        let expected = outputs(subject.with_environment(logging_environment(&shim.path(), &log)));

        let mut paths: Vec<PathBuf> = Vec::new();
        for path in log.take()?.split(|&byte| byte == 0).filter(|path| !path.is_empty()) {
            paths.push(OsStr::from_bytes(path).into());
        }
        // The processes of a pipeline log in any order.
        paths.sort();
        paths.dedup();
        let coverage = Coverage { shim, image: Image::of(paths)? };
        if coverage.objects().is_empty() {
            return Err(Blindness::NoCompiler);
        }

        let tracer = Tracer::new(subject, coverage.breakpoints())?;
        if expected.is_none() || outputs(tracer.watched_subject()) != expected {
            return Err(Blindness::Disturbed);
        }
        if tracer.take_blocks()?.is_empty() {
            return Err(Blindness::NoBreakpoints);
        }
        Ok(coverage)
    }

    pub fn breakpoints(&self) -> Breakpoints {
        Breakpoints { shim: self.shim.path(), image: self.image.file.path() }
    }

    pub fn objects(&self) -> &[WatchedObject] {
        &self.image.objects
    }

    /// Stops watching a block.
    pub fn clear(&self, point: Point) -> Result<()> {
        self.image.clear(point).map_err(lost_watch)
    }
}
