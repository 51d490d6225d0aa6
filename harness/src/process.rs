//! Child processes under limits. Each is killed and reaped when its handle is dropped.

use std::io::{Read, Seek, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

/// The address space of a compiler. Unicorn alone reserves one GiB of a worker's.
const MEMORY_LIMIT: u64 = 4 << 30;
const OUTPUT_LIMIT: u64 = 1 << 30;
const POLL: Duration = Duration::from_millis(50);
/// A child that waits instead of computing is given this many times its CPU limit.
const WALL_CLOCK_FACTOR: u32 = 10;

pub(crate) struct Supervised {
    pub child: Child,
    errors: std::fs::File,
}

/// How a child's run ended.
pub(crate) struct Finished {
    /// `None` if it ran out of time.
    pub status: Option<ExitStatus>,
    pub output: Vec<u8>,
    pub errors: String,
}

pub(crate) enum Waited<T> {
    Got(T),
    Ended,
    OutOfTime,
}

impl Supervised {
    /// Starts a child whose output is a pipe, and whose errors are kept.
    pub fn spawn(command: &mut Command, input: Stdio) -> std::io::Result<Supervised> {
        let errors = tempfile::tempfile()?;
        let child = command.stdin(input).stdout(Stdio::piped()).stderr(errors.try_clone()?).spawn()?;
        system::limit(&child);
        Ok(Supervised { child, errors })
    }

    /// Waits for the next thing from a thread that reads the child's output.
    pub fn wait_for<T>(&self, receiver: &Receiver<T>, cpu_limit: Duration) -> Waited<T> {
        let (start, mut cpu_at_first_poll) = (Instant::now(), None);
        loop {
            match receiver.recv_timeout(POLL) {
                Ok(item) => return Waited::Got(item),
                Err(RecvTimeoutError::Disconnected) => return Waited::Ended,
                Err(RecvTimeoutError::Timeout) if crate::interrupt::check().is_err() => {
                    return Waited::OutOfTime;
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
            let cpu = system::cpu_time(&self.child).unwrap_or_else(|| start.elapsed());
            let spent = cpu.saturating_sub(*cpu_at_first_poll.get_or_insert(cpu));
            if spent > cpu_limit || start.elapsed() > cpu_limit * WALL_CLOCK_FACTOR + Duration::from_secs(5) {
                return Waited::OutOfTime;
            }
        }
    }

    /// The status of a child that has closed its output. One that stays on regardless is out of time.
    pub fn status(&mut self) -> Option<ExitStatus> {
        let mut pause = Duration::from_micros(50);
        while pause < Duration::from_secs(8) {
            if let Ok(Some(status)) = self.child.try_wait() {
                return Some(status);
            }
            std::thread::sleep(pause);
            pause = pause * 3 / 2;
        }
        None
    }

    /// What the child has written to its standard error.
    pub fn errors(&mut self) -> String {
        let mut bytes = Vec::new();
        _ = self.errors.rewind().and_then(|()| (&self.errors).take(16 << 20).read_to_end(&mut bytes));
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

impl Drop for Supervised {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// Runs a command to its end, with `input` as its standard input.
pub(crate) fn run(command: &mut Command, input: &[u8], cpu_limit: Duration) -> std::io::Result<Finished> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input)?;
    file.rewind()?;
    let mut process = Supervised::spawn(command, file.into())?;
    system::limit_cpu(&process.child, cpu_limit * 2);
    let (pipe, (sender, receiver)) = (process.child.stdout.take().expect("the output is piped"), channel());
    std::thread::spawn(move || {
        let mut output = Vec::new();
        _ = pipe.take(OUTPUT_LIMIT).read_to_end(&mut output);
        _ = sender.send(output);
    });
    let (status, output) = match process.wait_for(&receiver, cpu_limit) {
        Waited::Got(output) => (process.status(), output),
        Waited::Ended | Waited::OutOfTime => (None, Vec::new()),
    };
    Ok(Finished { status, output, errors: process.errors() })
}

pub(crate) use system::{die_with_parent, own_program};

#[cfg(target_os = "linux")]
mod system {
    use std::process::Child;
    use std::time::Duration;

    use rustix::process::{Pid, Resource, Rlimit, Signal, prlimit, set_parent_process_death_signal};

    fn set(child: &Child, resource: Resource, limit: u64) {
        // It fails if the child has ended, or if its limit is already lower.
        _ = prlimit(
            Some(Pid::from_child(child)),
            resource,
            Rlimit { current: Some(limit), maximum: Some(limit) },
        );
    }

    pub fn limit(child: &Child) {
        set(child, Resource::As, super::MEMORY_LIMIT);
        set(child, Resource::Core, 0);
    }

    /// Ends a child that outlives its supervisor.
    pub fn limit_cpu(child: &Child, limit: Duration) {
        set(child, Resource::Cpu, limit.as_secs() + 2);
    }

    pub fn cpu_time(child: &Child) -> Option<Duration> {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", child.id())).ok()?;
        let after_name = stat.rsplit_once(')')?.1.split_whitespace();
        let ticks: u64 = after_name.skip(11).take(4).filter_map(|field| field.parse::<u64>().ok()).sum();
        Some(Duration::from_secs_f64(ticks as f64 / rustix::param::clock_ticks_per_second() as f64))
    }

    pub fn die_with_parent() {
        _ = set_parent_process_death_signal(Some(Signal::KILL));
    }

    /// This name outlives a rebuild that replaces the file in the middle of a hunt.
    pub fn own_program() -> std::io::Result<std::path::PathBuf> {
        let link = std::path::Path::new("/proc/self/exe");
        if link.exists() { Ok(link.into()) } else { std::env::current_exe() }
    }
}

/// Elsewhere, time is taken from the wall clock and memory is not limited.
#[cfg(not(target_os = "linux"))]
mod system {
    use std::process::Child;
    use std::time::Duration;

    pub fn limit(_: &Child) {}

    pub fn limit_cpu(_: &Child, _: Duration) {}

    pub fn cpu_time(_: &Child) -> Option<Duration> {
        None
    }

    pub fn die_with_parent() {}

    pub use std::env::current_exe as own_program;
}
