//! The client of a command that forks for each run. `subject/coverage/server.c` makes a command one, and states the
//! protocol.

use std::io::{self, Read, Write};
use std::os::unix::fs::FileExt;
use std::os::unix::process::ExitStatusExt;
use std::process::{ChildStdin, Command, ExitStatus};
use std::sync::mpsc::{Receiver, channel};

use super::{Charged, Ending, Finished, Limits, Supervised, read_errors, read_output};
use crate::sys::shared_file::SharedFile;

const READY: i32 = 0x6972_6864;

pub(crate) struct Server {
    process: Supervised,
    requests: ChildStdin,
    answers: Receiver<i32>,
}

fn ask_to_serve(command: &mut Command) -> &mut Command {
    // One length for any id keeps the stack at one address.
    crate::sys::worker::unmark(command).env("IRHOUND_SERVE", format!("{:010}", std::process::id()))
}

impl Server {
    /// Whether the command would serve. One that doesn't gets an empty input, so it ends.
    pub fn is_offered(command: &mut Command, limits: Limits) -> bool {
        let finished = super::run(ask_to_serve(command), Vec::new(), limits);
        finished.is_ok_and(|finished| finished.output == READY.to_ne_bytes())
    }

    pub fn start(command: &mut Command, limits: Limits) -> Option<Server> {
        let mut process = Supervised::spawn(ask_to_serve(command), Charged::Descendants).ok()?;
        let requests = process.child.stdin.take()?;
        let mut pipe = process.child.stdout.take()?;
        let (sender, answers) = channel();
        std::thread::spawn(move || {
            let mut bytes = [0; 4];
            while pipe.read_exact(&mut bytes).is_ok() && sender.send(i32::from_ne_bytes(bytes)).is_ok() {}
        });
        let is_ready = process.wait_for(&answers, limits) == Ok(READY);
        is_ready.then_some(Server { process, requests, answers })
    }

    /// Runs the command with more arguments. The server comes back unless the run had to be stopped.
    pub fn run(
        mut self,
        arguments: &[String],
        input: &[u8],
        limits: Limits,
    ) -> io::Result<(Finished, Option<Server>)> {
        log::debug!("forking with {}", crate::sys::shell::join(arguments));
        let files = [SharedFile::new()?, SharedFile::new()?, SharedFile::new()?];
        files[0].write_all_at(input, 0)?;
        let mut request = Vec::new();
        for word in files.iter().map(SharedFile::path).chain(arguments.iter().cloned()) {
            request.extend(word.bytes().chain([0]));
        }
        let size = (request.len() as u32).to_ne_bytes();
        // If the server has gone, waiting tells how.
        _ = self.requests.write_all(&[&size, request.as_slice()].concat());

        let (ending, server) = match self.process.wait_for(&self.answers, limits) {
            Ok(status) => (Ending::Exited(ExitStatus::from_raw(status)), Some(self)),
            Err(ending) => {
                self.process.stop();
                (ending, None)
            }
        };
        let errors = String::from_utf8_lossy(&read_errors(&*files[2])).into_owned();
        Ok((Finished { ending, output: read_output(&*files[1]), errors }, server))
    }
}
