//! Waiting for work that may never end, where there is no process to kill.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use rustix::process::{Pid, setpriority_process};

use super::error::{Error, Result};
use super::process::{Limits, POLL};

/// As much as a main thread usually has.
const STACK_BYTES: usize = 8 << 20;
const LOWEST_PRIORITY: i32 = 19;

/// A thread's folder in `/proc`.
struct ThreadFolder(PathBuf);

impl ThreadFolder {
    fn of_this_thread() -> Option<ThreadFolder> {
        let relative = std::fs::read_link("/proc/thread-self").ok()?;
        Some(ThreadFolder(Path::new("/proc").join(relative)))
    }

    fn cpu_time(&self) -> Option<Duration> {
        let statistics = std::fs::read_to_string(self.0.join("schedstat")).ok()?;
        let nanoseconds = statistics.split_whitespace().next()?.parse().ok()?;
        // A kernel that keeps no statistics shows zeros.
        (nanoseconds > 0).then(|| Duration::from_nanos(nanoseconds))
    }

    /// On Linux, a priority belongs to one thread.
    fn lower_priority(&self) {
        if let Some(id) = super::files::name_of(&self.0).parse().ok().and_then(Pid::from_raw) {
            _ = setpriority_process(Some(id), LOWEST_PRIORITY);
        }
    }
}

/// Does the work in a thread of its own. `None` if it runs out of time: a thread can't be stopped, so it is left
/// to run until the process ends. Its memory has no limit.
pub(crate) fn run<T: Send + 'static>(
    limits: Limits,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<Option<T>> {
    let (sender, receiver) = channel();
    let folder = Arc::new(OnceLock::new());
    let own_folder = folder.clone();
    let thread = std::thread::Builder::new()
        .stack_size(STACK_BYTES)
        .spawn(move || {
            own_folder.get_or_init(ThreadFolder::of_this_thread);
            _ = sender.send(work());
        })
        .map_err(|error| Error::input(format!("a thread can't be started: {error}")))?;

    let start = Instant::now();
    loop {
        match receiver.recv_timeout(POLL) {
            Ok(result) => return Ok(Some(result)),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                std::panic::resume_unwind(thread.join().expect_err("only a panic keeps it from sending"))
            }
        }
        let folder = folder.get().and_then(Option::as_ref);
        let spent = folder.and_then(ThreadFolder::cpu_time).unwrap_or_else(|| start.elapsed());
        if spent > limits.cpu || start.elapsed() > limits.wall_clock() {
            if let Some(folder) = folder {
                folder.lower_priority();
            }
            return Ok(None);
        }
    }
}
