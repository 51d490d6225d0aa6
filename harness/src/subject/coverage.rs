//! Which blocks of a stock compiler run, learned without a rebuild, symbols or privileges.
//!
//! A library that is preloaded into the command (`coverage/shim.c`) gives each block a breakpoint that fires
//! once in a process. A hunt takes away those that have fired, so that the compiler soon runs at full speed.

mod blocks;
mod footprints;
mod functions;
mod image;
mod log;
mod tracer;

use std::ffi::OsStr;
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(crate) use self::footprints::{Blocks, Footprints};
use self::image::Image;
pub(crate) use self::image::WatchedObject;
pub(crate) use self::tracer::Tracer;
use super::Subject;
use super::commands::Commands;
use super::preload::{Preload, Start};
use super::tool::Tool;
use crate::model::case::Case;
use crate::model::point::Point;
use crate::model::recipe::Recipe;
use crate::sys::error::{Error, Result};
use crate::sys::process::Limits;
use crate::sys::shared_file::SharedFile;

const SHIM: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/shim.so"));

/// Why a compiler's blocks can't be watched.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Blindness {
    #[error("that needs Linux on x86-64 or AArch64")]
    Platform,
    #[error(
        "the command starts no dynamically linked program here that mentions LLVM, or it clears its environment first"
    )]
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

/// What `run` gives, and the executables and libraries that its commands load.
fn with_objects_listed<T>(
    shim: &SharedFile,
    run: impl FnOnce(&Preload) -> T,
) -> io::Result<(T, Vec<PathBuf>)> {
    let log = SharedFile::new()?;
    let result = run(&Preload::new(&shim.path(), vec![("IRHOUND_LOG", log.path())], Start::Anew));
    let mut paths: Vec<PathBuf> = Vec::new();
    for path in log.take()?.split(|&byte| byte == 0).filter(|path| !path.is_empty()) {
        paths.push(OsStr::from_bytes(path).into());
    }
    // The processes of a pipeline log in any order.
    paths.sort();
    paths.dedup();
    Ok((result, paths))
}

/// The plugins that `opt` is seen to load. Unlike its words, that includes those of a wrapper script.
pub(super) fn loaded_plugins(opt: &Tool, limits: Limits) -> io::Result<Vec<PathBuf>> {
    if SHIM.is_empty() {
        return Ok(Vec::new());
    }
    let mut arguments = opt.opt_arguments(&Recipe { passes: Some("verify".to_owned()), ..Recipe::default() });
    arguments.push("-disable-output".to_owned());
    let (_, mut paths) = with_objects_listed(&SharedFile::holding(SHIM)?, |listing| {
        Tool { preload: Some(listing.without_server()), ..opt.clone() }.run(&arguments, b"", limits)
    })?;
    paths.retain(|path| image::is_plugin(path));
    Ok(paths)
}

/// The breakpoints of one hunt.
pub(crate) struct Coverage {
    shim: Arc<SharedFile>,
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
    /// The same, with the quickest start under which these commands treat the case as they usually do.
    pub fn for_subject(&self, subject: &Subject, case: &Case, limits: Limits) -> Breakpoints {
        let outputs = |subject: Subject| Commands(subject).outputs(case, limits).ok().flatten();
        let library = Preload::new(&self.shim, Vec::new(), Start::Anew);
        let forked = Breakpoints { start: Start::Forked, ..self.clone() };
        let expected = outputs(subject.clone());
        // A program may have read its arguments before its `main`.
        let can_fork = subject.tools().all(|tool| library.can_fork(tool.command(), limits))
            && expected.is_some()
            && outputs(forked.quickened(subject)) == expected;
        if can_fork { forked } else { Breakpoints { start: Start::Anew, ..self.clone() } }
    }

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
        let shim = Arc::new(SharedFile::holding(SHIM)?);
        let outputs = |subject: Subject| Commands(subject).outputs(case, limits).ok().flatten();
        let (expected, paths) = with_objects_listed(&shim, |listing| outputs(subject.with_preload(listing)))?;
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

        coverage.start = coverage.breakpoints().for_subject(subject, case, limits).start;
        Ok(coverage)
    }

    /// The same blocks with breakpoints of their own, none of which has been cleared.
    fn renewed(&self) -> Result<Coverage> {
        Ok(Coverage {
            shim: self.shim.clone(),
            image: self.image.renewed().map_err(lost_watch)?,
            start: self.start,
        })
    }

    pub fn breakpoints(&self) -> Breakpoints {
        Breakpoints { shim: self.shim.path(), image: self.image.file.path(), start: self.start }
    }

    pub fn objects(&self) -> &[WatchedObject] {
        &self.image.objects
    }

    /// The numbers of the objects that are plugins.
    pub fn plugins(&self) -> Vec<u32> {
        self.objects()
            .iter()
            .zip(0..)
            .filter(|(object, _)| image::is_plugin(&object.path))
            .map(|(_, number)| number)
            .collect()
    }

    /// Stops watching a block.
    pub fn clear(&self, point: Point) -> Result<()> {
        self.image.clear(point).map_err(lost_watch)
    }
}
