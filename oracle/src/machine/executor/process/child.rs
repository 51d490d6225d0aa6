//! Starts a stub under the warden, talks to it, and ends it.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use super::frame::Frame;
use super::memory::nameless_file;

/// `warden.c`, or nothing on a host that it isn't written for.
const WARDEN: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/warden"));
/// How long [`Child::receive`] waits.
pub(super) const TICK: Duration = Duration::from_millis(20);
/// For what takes no time on a machine that isn't overloaded.
pub(super) const PATIENCE: Duration = Duration::from_secs(30);
const MOST_ERROR_BYTES: u64 = 4096;

pub(super) struct Child {
    process: std::process::Child,
    /// Its standard input, which it also writes.
    socket: UnixStream,
    errors: File,
}

fn path_of(file: &File) -> String {
    format!("/proc/{}/fd/{}", std::process::id(), file.as_raw_fd())
}

impl Child {
    /// Runs `program`, through the command `emulator` if there is one, until it is ready.
    pub fn start(emulator: &[&str], program: &[u8], memory: &File) -> io::Result<Child> {
        if WARDEN.is_empty() {
            return Err(io::Error::other("that needs Linux on x86-64 or AArch64"));
        }
        let warden = nameless_file(WARDEN, WARDEN.len() as u64)?;
        let program = nameless_file(program, program.len() as u64)?;
        let errors = nameless_file(&[], MOST_ERROR_BYTES)?;
        let (socket, other_end) = UnixStream::pair()?;
        socket.set_read_timeout(Some(TICK))?;
        socket.set_write_timeout(Some(PATIENCE))?;
        let process = Command::new(path_of(&warden))
            .args(emulator)
            .arg(path_of(&program))
            // QEMU takes options from its environment.
            .env_clear()
            .envs(std::env::var_os("PATH").map(|path| ("PATH", path)))
            .stdin(Stdio::from(OwnedFd::from(other_end)))
            .stdout(memory.try_clone()?)
            .stderr(errors.try_clone()?)
            // An interrupt at the terminal is for the host to act on.
            .process_group(0)
            .spawn()?;
        let mut child = Child { process, socket, errors };
        child.await_answer(&mut Frame::default())?;
        Ok(child)
    }

    pub fn send(&mut self, frame: &Frame) -> io::Result<()> {
        self.socket.write_all(&frame.0).map_err(|_| self.last_words())
    }

    /// Tells whether a frame has come within a [`TICK`].
    pub fn receive(&mut self, frame: &mut Frame) -> io::Result<bool> {
        // With room for more, to notice a stub that is out of step.
        let mut message = [0; Frame::SIZE + 1];
        match self.socket.read(&mut message) {
            Ok(Frame::SIZE) => {
                frame.0.copy_from_slice(&message[..Frame::SIZE]);
                Ok(true)
            }
            Ok(1..) => Err(io::Error::other("the code has written to its standard input")),
            Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => Ok(false),
            Ok(0) | Err(_) => Err(self.last_words()),
        }
    }

    pub fn await_answer(&mut self, frame: &mut Frame) -> io::Result<()> {
        let start = Instant::now();
        while !self.receive(frame)? {
            if start.elapsed() > PATIENCE {
                return Err(io::Error::other("its process doesn't answer"));
            }
        }
        Ok(())
    }

    /// Why a process has ended, as far as it has said.
    fn last_words(&mut self) -> io::Error {
        use std::os::unix::fs::FileExt;

        self.kill();
        let mut bytes = [0; MOST_ERROR_BYTES as usize];
        _ = self.errors.read_at(&mut bytes, 0);
        let text = String::from_utf8_lossy(&bytes);
        let line = text.split(['\n', '\0']).rfind(|line| line.contains(char::is_alphabetic));
        io::Error::other(
            line.map_or("its process has ended".into(), |line| line.replace(char::is_control, " ")),
        )
    }

    pub fn cpu_time(&self) -> io::Result<Duration> {
        let status = std::fs::read_to_string(format!("/proc/{}/stat", self.process.id()))?;
        // After the name come eleven other fields, and then the ticks in the program and in the kernel.
        let fields = status.rsplit(')').next().unwrap_or_default().split_whitespace();
        let ticks: u64 = fields.skip(11).take(2).filter_map(|field| field.parse::<u64>().ok()).sum();
        Ok(Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second()))
    }

    pub fn kill(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        self.kill();
    }
}
