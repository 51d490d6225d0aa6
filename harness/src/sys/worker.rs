//! Worker processes: this program again, answering requests. A thread can't survive an abort, a
//! stack overflow or an endless loop, so everything that runs an in-process compiler runs in one.

use std::io::{BufRead, BufReader, Write};
use std::process::Command;
use std::sync::mpsc::{Receiver, channel};

use serde::{Deserialize, Serialize};

use crate::hunt::{BlockReport, BlockRequest, BlockRunner};
use crate::model::verdict::{Compiled, Failure, Verdict};
use crate::subject::builtin::{Builtin, Job, Product};
use crate::sys::error::{Error, Result};
use crate::sys::process::{Ending, Limits, Supervised};

/// Set in a worker's environment.
const WORKER_VARIABLE: &str = "IRHOUND_WORKER";
/// Starts each reply, so that a pass may print to standard output as it likes.
const MARK: char = '\u{1}';

#[derive(Serialize, Deserialize)]
pub(crate) enum Request {
    Compile(String, Job),
    Block(Box<BlockRequest>),
    /// Any bytes, for the reader.
    Read(Vec<u8>),
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Reply {
    /// The worker is about to run this pass.
    Pass(String),
    /// The worker is about to try this case, or the batch that begins with it.
    Case(u64),
    Compiled(Compiled<Product<String>>),
    Block(Box<BlockReport>),
    Read(Option<Failure>),
    Stopped(String),
}

pub(crate) struct Worker {
    process: Supervised,
    replies: Receiver<serde_json::Result<Reply>>,
}

impl Worker {
    pub fn spawn() -> Result<Worker> {
        let program = crate::sys::process::own_program().map_err(Error::file("this program".as_ref()))?;
        // The same arguments lead a program that embeds irhound to the same call.
        let mut command = Command::new(&program);
        command.args(std::env::args_os().skip(1)).env(WORKER_VARIABLE, "1");
        let mut process = Supervised::spawn(&mut command).map_err(Error::file(&program))?;
        let (output, (sender, replies)) =
            (process.child.stdout.take().expect("the output is piped"), channel());
        std::thread::spawn(move || {
            let lines = BufReader::new(output).split(b'\n').map_while(std::io::Result::ok);
            let mut replies =
                lines.filter_map(|line| line.strip_prefix(&[MARK as u8]).map(serde_json::from_slice));
            replies.try_for_each(|reply| sender.send(reply))
        });
        Ok(Worker { process, replies })
    }

    pub fn send(&mut self, request: &Request) {
        let line = serde_json::to_string(request).expect("requests are plain data") + "\n";
        // A worker that has died shows when its reply is awaited.
        _ = self.process.child.stdin.as_mut().map(|input| input.write_all(line.as_bytes()));
    }

    /// The next reply. After a failure the worker is useless.
    pub fn receive(&mut self, limits: Limits) -> Result<Result<Reply, Failure>> {
        let reply = self.process.wait_for(&self.replies, limits);
        crate::sys::interrupt::check()?;
        match reply {
            Ok(Ok(Reply::Stopped(message))) => Err(Error::input(message)),
            Ok(Ok(reply)) => Ok(Ok(reply)),
            Ok(Err(error)) => Err(Error::input(format!("a worker's reply can't be decoded: {error}"))),
            Err(Ending::OutOfTime) => Ok(Err(crate::subject::timeout(limits.cpu))),
            Err(Ending::OutOfMemory) => Ok(Err(crate::subject::out_of_memory(limits.memory))),
            Err(Ending::Exited(status)) => {
                let errors = self.process.stop();
                let last_words = errors.lines().rfind(|line| !line.is_empty() && !line.starts_with("note:"));
                let message = format!("{} ({status})", last_words.unwrap_or("the compiler died"));
                Ok(Err(Failure::new(Verdict::Crash, &message, &message, None)))
            }
        }
    }
}

/// In a worker this never returns.
pub(crate) fn serve_if_worker(builtin: &Builtin) {
    if std::env::var_os(WORKER_VARIABLE).is_some() {
        serve(builtin);
    }
}

/// Keeps a command that is itself irhound from taking itself for a worker.
pub(crate) fn unmark(command: &mut Command) -> &mut Command {
    command.env_remove(WORKER_VARIABLE)
}

fn reply(reply: &Reply) {
    let line = format!("\n{MARK}{}\n", serde_json::to_string(reply).expect("replies are plain data"));
    if std::io::stdout().write_all(line.as_bytes()).is_err() {
        std::process::exit(0);
    }
}

/// Answers requests until the supervisor goes away.
fn serve(builtin: &Builtin) -> ! {
    let mut runner = None;
    for line in std::io::stdin().lines().map_while(std::io::Result::ok) {
        let answer = match serde_json::from_str(&line) {
            Ok(Request::Compile(text, job)) => match irhound_ir::Reader::new().unverified().read(&text) {
                Ok(module) => {
                    let compiled =
                        builtin.run(&module, &job, &mut |pass| reply(&Reply::Pass(pass.to_owned())));
                    compiled.map(|compiled| {
                        Reply::Compiled(compiled.map(|product| product.map(|module| module.to_string())))
                    })
                }
                Err(error) => Err(Error::input(error)),
            },
            Ok(Request::Block(request)) => {
                let BlockRequest { plan, cases, pace } = *request;
                let ready = runner.take().map_or_else(|| BlockRunner::new(plan, builtin), Ok);
                ready
                    .and_then(|ready| {
                        runner.insert(ready).run(cases, pace, |first| reply(&Reply::Case(first)))
                    })
                    .map(|report| Reply::Block(Box::new(report)))
            }
            Ok(Request::Read(bytes)) => Ok(Reply::Read(crate::api::fuzz::reader_failure(&bytes))),
            Err(error) => Err(Error::input(error)),
        };
        reply(&answer.unwrap_or_else(|error| Reply::Stopped(error.to_string())));
    }
    std::process::exit(0)
}
