//! Running a command with irhound's library in it.

use std::io;
use std::process::Command;
use std::sync::{Arc, Mutex};

use serde::{Deserialize, Serialize};

use crate::sys::addresses::FixedAddresses;
use crate::sys::process::{self, Finished, Limits, Server};

/// How the runs of a command come about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Start {
    Anew,
    /// From one process that has loaded the program.
    Forked,
}

#[derive(Clone)]
pub(super) struct Preload {
    variables: Vec<(&'static str, String)>,
    start: Start,
    /// Copies of a tool share it.
    server: Arc<Mutex<Option<Server>>>,
}

impl Preload {
    /// The variables tell the library what to do.
    pub fn new(library: &str, mut variables: Vec<(&'static str, String)>, start: Start) -> Preload {
        variables
            .push(("LD_PRELOAD", format!("{library} {}", std::env::var("LD_PRELOAD").unwrap_or_default())));
        Preload { variables, start, server: Arc::default() }
    }

    /// The same for another command.
    pub fn without_server(&self) -> Preload {
        Preload { server: Arc::default(), ..self.clone() }
    }

    pub fn can_fork(&self, mut command: Command, limits: Limits) -> bool {
        Server::is_offered(command.envs(self.variables.iter().cloned()), limits)
    }

    /// `command` makes the command without the arguments of this run.
    pub fn run(
        &self,
        command: impl Fn() -> Command,
        arguments: &[String],
        input: &[u8],
        limits: Limits,
    ) -> io::Result<Finished> {
        let command = || {
            let mut command = command();
            command.envs(self.variables.iter().cloned());
            command
        };
        // LLVM's tables are hashed by address, so the blocks that it reaches depend on where things lie.
        let _fixed = FixedAddresses::for_children();
        let mut idle = self.server.lock().expect("a panic ends the hunt");
        let server = match self.start {
            Start::Forked => idle.take().or_else(|| Server::start(&mut command(), limits)),
            Start::Anew => None,
        };
        // A command that has stopped working shows why when it is started as usual.
        let Some(server) = server else {
            return process::run(command().args(arguments), input.to_vec(), limits);
        };
        let (finished, server) = server.run(arguments, input, limits)?;
        *idle = server;
        Ok(finished)
    }
}

impl PartialEq for Preload {
    fn eq(&self, other: &Preload) -> bool {
        (&self.variables, self.start) == (&other.variables, other.start)
    }
}

impl std::fmt::Debug for Preload {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{:?} with {:?}", self.start, self.variables)
    }
}
