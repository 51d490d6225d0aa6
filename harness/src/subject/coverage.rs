//! Which blocks of a stock compiler run, learned without a rebuild, symbols or privileges.
//!
//! A library that is preloaded into the command (`coverage/shim.c`) gives each block a breakpoint that fires
//! once in a process. A hunt takes away those that have fired, so that the compiler soon runs at full speed.

mod blocks;
mod functions;
mod image;
mod log;
mod tracer;

use std::ffi::OsStr;
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use self::image::Image;
pub(crate) use self::image::WatchedObject;
pub(crate) use self::tracer::Tracer;
use super::Subject;
use super::commands::Commands;
use super::preload::{Preload, Start};
use crate::model::case::Case;
use crate::model::point::Point;
use crate::sys::error::{Error, Result};
use crate::sys::process::Limits;
use crate::sys::shared_file::SharedFile;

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
    start: Start,
}

/// How any process of the hunt finds them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Breakpoints {
    shim: String,
    image: String,
    start: Start,
}

impl Breakpoints {
    /// The subject with commands that have no breakpoints, but start as quickly.
    pub fn quickened(&self, subject: &Subject) -> Subject {
        match self.start {
            Start::Forked => subject.with_preload(&Preload::new(&self.shim, Vec::new(), Start::Forked)),
            Start::Anew => subject.clone(),
        }
    }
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
        let listing = Preload::new(&shim.path(), vec![("IRHOUND_LOG", log.path())], Start::Anew);
        let expected = outputs(subject.with_preload(&listing));

        let mut paths: Vec<PathBuf> = Vec::new();
        for path in log.take()?.split(|&byte| byte == 0).filter(|path| !path.is_empty()) {
            paths.push(OsStr::from_bytes(path).into());
        }
        // The processes of a pipeline log in any order.
        paths.sort();
        paths.dedup();
        let mut coverage = Coverage { shim, image: Image::of(paths)?, start: Start::Anew };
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

        // A program may have read its arguments before its `main`.
        let forked = Breakpoints { start: Start::Forked, ..coverage.breakpoints() };
        let mut tools = subject.stages().filter_map(|stage| subject.tool(stage));
        if tools.all(|tool| listing.can_fork(tool.command(), limits))
            && outputs(forked.quickened(subject)) == expected
        {
            coverage.start = Start::Forked;
        }
        Ok(coverage)
    }

    pub fn breakpoints(&self) -> Breakpoints {
        Breakpoints { shim: self.shim.path(), image: self.image.file.path(), start: self.start }
    }

    pub fn objects(&self) -> &[WatchedObject] {
        &self.image.objects
    }

    /// Stops watching a block.
    pub fn clear(&self, point: Point) -> Result<()> {
        self.image.clear(point).map_err(lost_watch)
    }
}
