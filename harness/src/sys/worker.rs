//! Worker processes: this program again, answering requests. A thread can't survive an abort, a
//! stack overflow or an endless loop, so everything that runs an in-process compiler runs in one.

use std::io::{BufRead, BufReader, Write};
use std::process::{ChildStdout, Command};
use std::sync::mpsc::{Receiver, Sender, channel};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::error::{Error, Result};
use super::process::{Charged, Ending, Limits, Supervised, own_program};
use super::{interrupt, logging};

/// In a worker's environment, this holds the name of its service.
const SERVICE_VARIABLE: &str = "IRHOUND_WORKER";
/// Set if the supervisor wants the worker's log.
const LOG_VARIABLE: &str = "IRHOUND_WORKER_LOG";
/// These start a worker's lines, so that a pass may print to standard output as it likes.
const REPLY_MARK: u8 = 1;
const LOG_MARK: u8 = 2;

/// What one kind of worker is asked, and what it says.
pub(crate) trait Service: 'static {
    const NAME: &str;
    type Request: Serialize + DeserializeOwned;
    /// What the worker is about to do, so that the supervisor knows what it died on.
    type Progress: Serialize + DeserializeOwned + Send;
    type Answer: Serialize + DeserializeOwned + Send;
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
enum Reply<S: Service> {
    Progress(S::Progress),
    Answer(S::Answer),
    Error(String),
}

/// Why a worker gave no answer.
pub(crate) enum Cause {
    OutOfTime,
    OutOfMemory,
    /// Holds its last words and its exit status.
    Died(String),
}

pub(crate) struct Lost<P> {
    pub cause: Cause,
    /// The last that it announced.
    pub progress: Option<P>,
}

struct Connection<S: Service> {
    process: Supervised,
    replies: Receiver<serde_json::Result<Reply<S>>>,
}

/// Its process is started when it is needed, and again after it was lost.
pub(crate) struct Worker<S: Service>(Option<Connection<S>>);

impl<S: Service> Default for Worker<S> {
    fn default() -> Self {
        Worker(None)
    }
}

impl<S: Service> Connection<S> {
    fn open() -> Result<Self> {
        let program = own_program().map_err(Error::file("this program".as_ref()))?;
        // The same arguments lead a program that embeds irhound to the same call.
        let mut command = Command::new(&program);
        command.args(std::env::args_os().skip(1)).env(SERVICE_VARIABLE, S::NAME);
        if logging::is_on() {
            command.env(LOG_VARIABLE, "1");
        }
        let mut process =
            Supervised::spawn(&mut command, Charged::ProcessGroup).map_err(Error::file(&program))?;
        log::debug!("started a worker for {}, process {}", S::NAME, process.child.id());
        let output = process.child.stdout.take().expect("the output is piped");
        let (sender, replies) = channel();
        std::thread::spawn(move || forward_replies(output, &sender));
        Ok(Connection { process, replies })
    }

    fn send(&mut self, request: &S::Request) {
        let line = serde_json::to_string(request).expect("requests are plain data") + "\n";
        let input = self.process.child.stdin.as_mut().expect("the input is piped");
        // A worker that has died shows when its reply is awaited.
        _ = input.write_all(line.as_bytes());
    }

    fn cause_of(&mut self, ending: Ending) -> Cause {
        match ending {
            Ending::OutOfTime => Cause::OutOfTime,
            Ending::OutOfMemory => Cause::OutOfMemory,
            Ending::Exited(status) => {
                let errors = self.process.stop();
                Cause::Died(format!("{} ({status})", last_words(&errors).unwrap_or("the compiler died")))
            }
        }
    }
}

/// The message of a panic comes before its backtrace.
fn last_words(errors: &str) -> Option<&str> {
    let message = errors.rsplit_once("stack backtrace:").map_or(errors, |(message, _)| message);
    message.lines().rfind(|line| !line.is_empty() && !line.starts_with("note:"))
}

fn forward_replies<S: Service>(output: ChildStdout, sender: &Sender<serde_json::Result<Reply<S>>>) {
    for line in BufReader::new(output).split(b'\n').map_while(std::io::Result::ok) {
        if let Some(text) = line.strip_prefix(&[LOG_MARK]) {
            log::debug!("{}", String::from_utf8_lossy(text));
        } else if let Some(json) = line.strip_prefix(&[REPLY_MARK])
            && sender.send(serde_json::from_slice(json)).is_err()
        {
            return;
        }
    }
}

impl<S: Service> Worker<S> {
    /// The limits start anew with each announcement of progress.
    pub fn ask(
        &mut self,
        request: &S::Request,
        limits: Limits,
    ) -> Result<Result<S::Answer, Lost<S::Progress>>> {
        let mut connection = match self.0.take() {
            Some(connection) => connection,
            None => Connection::open()?,
        };
        connection.send(request);
        let mut progress = None;
        loop {
            let reply = connection.process.wait_for(&connection.replies, limits);
            interrupt::check()?;
            match reply {
                Ok(Ok(Reply::Progress(step))) => progress = Some(step),
                Ok(Ok(Reply::Answer(answer))) => {
                    self.0 = Some(connection);
                    return Ok(Ok(answer));
                }
                Ok(Ok(Reply::Error(message))) => return Err(Error::input(message)),
                Ok(Err(error)) => {
                    return Err(Error::input(format!("a worker's reply can't be decoded: {error}")));
                }
                Err(ending) => {
                    log::debug!("lost the worker in process {}: {ending:?}", connection.process.child.id());
                    return Ok(Err(Lost { cause: connection.cause_of(ending), progress }));
                }
            }
        }
    }

    /// The next request goes to a new process.
    pub fn stop(&mut self) {
        self.0 = None;
    }
}

/// Keeps a command that is itself irhound from taking itself for a worker.
pub(crate) fn unmark(command: &mut Command) -> &mut Command {
    command.env_remove(SERVICE_VARIABLE).env_remove(LOG_VARIABLE)
}

/// Ends the process if the supervisor has gone away.
fn write_line(mark: u8, text: &str) {
    let line = format!("\n{}{text}\n", char::from(mark));
    if std::io::stdout().write_all(line.as_bytes()).is_err() {
        std::process::exit(0);
    }
}

fn send_reply<S: Service>(reply: &Reply<S>) {
    write_line(REPLY_MARK, &serde_json::to_string(reply).expect("replies are plain data"));
}

/// A worker's standard error is kept for its last words, so its log travels with its replies.
struct LogToSupervisor;

impl log::Log for LogToSupervisor {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.target().starts_with("irhound")
    }

    fn log(&self, record: &log::Record) {
        if self.enabled(record.metadata()) {
            write_line(LOG_MARK, &record.args().to_string().replace('\n', " "));
        }
    }

    fn flush(&self) {}
}

/// In a worker for this service, answers requests and never returns. Elsewhere it does nothing.
pub(crate) fn serve_if_asked<S: Service>(
    mut answer: impl FnMut(S::Request, fn(S::Progress)) -> Result<S::Answer>,
) {
    if std::env::var_os(SERVICE_VARIABLE).is_none_or(|name| name != S::NAME) {
        return;
    }
    if std::env::var_os(LOG_VARIABLE).is_some() && log::set_logger(&LogToSupervisor).is_ok() {
        log::set_max_level(log::LevelFilter::Debug);
    }
    let announce = |progress| send_reply(&Reply::<S>::Progress(progress));
    for line in std::io::stdin().lines().map_while(std::io::Result::ok) {
        let request = serde_json::from_str(&line).map_err(Error::input);
        match request.and_then(|request| answer(request, announce)) {
            Ok(answer) => send_reply(&Reply::<S>::Answer(answer)),
            Err(error) => send_reply(&Reply::<S>::Error(error.to_string())),
        }
    }
    std::process::exit(0)
}
