//! The switches of `ci/bench mutants`. This file is no part of the benchmark's program: it is added to a copy of the
//! compiler, beside a list of the conditions' names.

use std::fs::File;
use std::io::Write;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};

static NAMES: LazyLock<Vec<&str>> = LazyLock::new(|| include_str!("switches.txt").lines().collect());

static DROPPED: LazyLock<Vec<bool>> = LazyLock::new(|| {
    let chosen = std::env::var("IRHOUND_MUTANTS").unwrap_or_default();
    NAMES.iter().map(|name| chosen.split(',').any(|it| it == *name)).collect()
});

/// Lists the conditions that have stood in the way of something, each once.
struct Log {
    file: File,
    is_listed: Vec<AtomicBool>,
}

static LOG: LazyLock<Option<Log>> = LazyLock::new(|| {
    let path = std::env::var_os("IRHOUND_DECISIONS")?;
    let file = File::options().create(true).append(true).open(path).expect("the log can be opened");
    Some(Log { file, is_listed: NAMES.iter().map(|_| AtomicBool::new(false)).collect() })
});

#[inline]
pub(crate) fn is_dropped(number: usize) -> bool {
    DROPPED[number]
}

/// Gives `value`. The condition would have `if_dropped` instead.
#[inline]
pub(crate) fn noted(number: usize, if_dropped: bool, value: bool) -> bool {
    // A branch on the value would give libFuzzer coverage that the real compiler lacks, so only a log has one.
    if let Some(log) = &*LOG {
        note(log, number, value != if_dropped);
    }
    value
}

#[cold]
#[inline(never)]
fn note(log: &Log, number: usize, decides: bool) {
    if decides && !log.is_listed[number].swap(true, Ordering::Relaxed) {
        let line = format!("{}\n", NAMES[number]);
        (&log.file).write_all(line.as_bytes()).expect("the log can be written");
    }
}
