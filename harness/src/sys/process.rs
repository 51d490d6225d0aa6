//! Child processes under limits. A child and all its descendants end when its handle is dropped, or when
//! this process does.

mod group;
mod server;
mod table;

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use bytesize::ByteSize;

use self::group::Group;
pub(crate) use self::server::Server;

pub(super) const POLL: Duration = Duration::from_millis(50);
/// A child that waits instead of computing is given this many times its CPU limit.
const WALL_CLOCK_FACTOR: u32 = 10;
/// How much is kept of the start of a child's messages, and of their end.
const FIRST_ERRORS: u64 = 16 << 20;
const LAST_ERRORS: usize = 64 << 10;
pub(crate) const DEFAULT_MEMORY: ByteSize = ByteSize::gib(4);

/// What a child may use, together with its descendants.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub(crate) struct Limits {
    pub cpu: Duration,
    /// Resident memory. A sanitizer reserves terabytes of addresses, so those can't be limited.
    pub memory: ByteSize,
}

impl Limits {
    pub fn of_cpu(cpu: Duration) -> Limits {
        Limits { cpu, memory: DEFAULT_MEMORY }
    }

    /// When to give up on what waits instead of computing.
    pub(super) fn wall_clock(self) -> Duration {
        self.cpu * WALL_CLOCK_FACTOR + Duration::from_secs(5)
    }
}

/// Whose time and memory count against a child's limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Charged {
    Descendants,
    /// For a worker, whose commands have groups and limits of their own.
    ProcessGroup,
}

/// How a child's run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
}

pub(crate) struct Finished {
    pub ending: Ending,
    pub output: Vec<u8>,
    pub errors: String,
}

impl Finished {
    pub fn is_success(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}

pub(crate) struct Supervised {
    pub child: Child,
    group: Group,
    charged: Charged,
    errors: Receiver<Vec<u8>>,
}

/// Reads to the end, and leaves out the middle of a flood.
fn read_errors(mut pipe: impl Read) -> Vec<u8> {
    let mut first = Vec::new();
    _ = pipe.by_ref().take(FIRST_ERRORS).read_to_end(&mut first);
    let mut last = VecDeque::new();
    while io::copy(&mut pipe.by_ref().take(LAST_ERRORS as u64), &mut last).is_ok_and(|count| count > 0) {
        last.drain(..last.len().saturating_sub(LAST_ERRORS));
    }
    first.extend(last);
    first
}

/// Reads to the end. One byte more is kept than the reader of IR takes, so that the reader can name its limit.
fn read_output(mut pipe: impl Read) -> Vec<u8> {
    let mut output = Vec::new();
    _ = pipe.by_ref().take(irhound_ir::limits::FILE_BYTES as u64 + 1).read_to_end(&mut output);
    _ = io::copy(&mut pipe, &mut io::sink());
    output
}

/// Does the work in a thread of its own.
fn in_background<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Receiver<T> {
    let (sender, receiver) = channel();
    std::thread::spawn(move || sender.send(work()));
    receiver
}

impl Supervised {
    /// Starts a child whose input and output are pipes, and whose errors are kept.
    pub fn spawn(command: &mut Command, charged: Charged) -> io::Result<Supervised> {
        let group = Group::new()?;
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = group.spawn(command)?;
        let pipe = child.stderr.take().expect("the errors are piped");
        Ok(Supervised { child, group, charged, errors: in_background(|| read_errors(pipe)) })
    }

    /// Waits for the next thing from a thread that reads the child's output.
    pub fn wait_for<T>(&mut self, receiver: &Receiver<T>, limits: Limits) -> Result<T, Ending> {
        let start = Instant::now();
        let mut cpu_at_first_poll = None;
        loop {
            match receiver.recv_timeout(POLL) {
                Ok(item) => return Ok(item),
                Err(RecvTimeoutError::Disconnected) => return Err(self.ending()),
                Err(RecvTimeoutError::Timeout) => {}
            }
            if matches!(self.child.try_wait(), Ok(Some(_))) {
                // What it has left behind keeps the pipe open.
                self.group.kill();
            }
            let usage = self.group.usage(self.charged);
            if usage.is_some_and(|usage| usage.memory > limits.memory) {
                return Err(Ending::OutOfMemory);
            }
            let cpu = usage.map_or_else(|| start.elapsed(), |usage| usage.cpu);
            let spent = cpu.saturating_sub(*cpu_at_first_poll.get_or_insert(cpu));
            let is_overdue = start.elapsed() > limits.wall_clock();
            if spent > limits.cpu || is_overdue || crate::sys::interrupt::check().is_err() {
                return Err(Ending::OutOfTime);
            }
        }
    }

    /// The end of a child that has closed its output. One that stays on regardless is out of time.
    fn ending(&mut self) -> Ending {
        let mut pause = Duration::from_micros(50);
        while pause < Duration::from_secs(8) {
            if let Ok(Some(status)) = self.child.try_wait() {
                return Ending::Exited(status);
            }
            std::thread::sleep(pause);
            pause = pause * 3 / 2;
        }
        Ending::OutOfTime
    }

    /// Ends the child, and gives what it has written to its standard error.
    pub fn stop(&mut self) -> String {
        self.group.kill();
        // A process that has escaped may hold the pipe for ever.
        let errors = self.errors.recv_timeout(Duration::from_secs(2)).unwrap_or_default();
        String::from_utf8_lossy(&errors).into_owned()
    }
}

impl Drop for Supervised {
    fn drop(&mut self) {
        self.group.kill();
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn command_line(command: &Command) -> String {
    let words = std::iter::once(command.get_program()).chain(command.get_args());
    super::shell::join(&words.map(|word| word.to_string_lossy().into_owned()).collect::<Vec<_>>())
}

/// Runs a command to its end, with `input` as its standard input.
pub(crate) fn run(command: &mut Command, input: Vec<u8>, limits: Limits) -> io::Result<Finished> {
    log::debug!("running {}", command_line(command));
    let mut process = Supervised::spawn(super::worker::unmark(command), Charged::Descendants)?;
    let mut stdin = process.child.stdin.take().expect("the input is piped");
    // A child is free to leave its input unread.
    std::thread::spawn(move || stdin.write_all(&input));
    let stdout = process.child.stdout.take().expect("the output is piped");
    let output = in_background(|| read_output(stdout));
    let (ending, output) = match process.wait_for(&output, limits) {
        Ok(output) => (process.ending(), output),
        Err(ending) => (ending, Vec::new()),
    };
    Ok(Finished { ending, output, errors: process.stop() })
}

/// On Linux, this name outlives a rebuild that replaces the file in the middle of a hunt.
pub(crate) fn own_program() -> io::Result<std::path::PathBuf> {
    let link = std::path::Path::new("/proc/self/exe");
    if link.exists() { Ok(link.into()) } else { std::env::current_exe() }
}
