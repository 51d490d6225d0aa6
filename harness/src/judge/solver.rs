//! z3 as a process that answers queries. It is limited by its own count of steps, so a busy machine changes no verdict.

use std::cell::{Cell, RefCell};
use std::io::{BufRead, BufReader, Write};
use std::process::Command;
use std::rc::Rc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use bytesize::ByteSize;
use irhound_oracle::{Answer, Query};
use serde::{Deserialize, Serialize};

use crate::sys::process::{Charged, Ending, Limits, Supervised};
use crate::sys::{shell, worker};

/// About how many steps z3 takes in a second.
const STEPS_PER_SECOND: f64 = 2_500_000.0;
/// What any query is reckoned to cost, and each of its bytes.
const STEPS_PER_QUERY: u64 = 5_000;
const STEPS_PER_BYTE: u64 = 1;
/// z3 doesn't count all its work. It is stopped at this many times the time that its steps stand for, plus a few seconds.
const PATIENCE: f64 = 5.0;
const GRACE: Duration = Duration::from_secs(3);
const MEMORY: ByteSize = ByteSize::gib(2);
/// Ends each reply.
const MARK: &str = "irhound: over";
const OUT_OF_TIME: &str = "the solver ran out of time (see --solver-time)";

/// Which solver is used, and how much.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SolverOptions {
    pub command: String,
    /// For one function, at the solver's usual pace. Zero turns it off.
    pub time: Duration,
}

/// A solver that is started when it is first needed. Clones share its process.
#[derive(Clone)]
pub(crate) struct Solver {
    command: Rc<str>,
    /// For one function.
    steps: u64,
    process: Rc<RefCell<Option<Process>>>,
    steps_taken: Rc<Cell<u64>>,
}

struct Process {
    child: Supervised,
    requests: Sender<String>,
    replies: Receiver<String>,
}

/// The solver's work on one function.
pub(super) struct Session<'a> {
    solver: &'a Solver,
    steps_left: u64,
}

impl Solver {
    pub fn new(options: &SolverOptions) -> Option<Solver> {
        let steps = (options.time.as_secs_f64() * STEPS_PER_SECOND) as u64;
        (steps > 0).then(|| Solver {
            command: options.command.as_str().into(),
            steps,
            process: Rc::default(),
            steps_taken: Rc::default(),
        })
    }

    /// With this fraction of the steps.
    pub fn with_share(&self, numerator: usize, denominator: usize) -> Solver {
        Solver { steps: self.steps / denominator as u64 * numerator as u64, ..self.clone() }
    }

    /// By this solver and its clones.
    pub fn steps_taken(&self) -> u64 {
        self.steps_taken.get()
    }

    pub(super) fn session(&self) -> Session<'_> {
        Session { solver: self, steps_left: self.steps }
    }
}

impl Process {
    fn start(command: &str) -> Result<Process, String> {
        let words = shell::split(command).map_err(|error| error.to_string())?;
        let mut program = Command::new(&words[0]);
        program.args(&words[1..]).arg("-in");
        let mut child = Supervised::spawn(worker::unmark(&mut program), Charged::Descendants)
            .map_err(|error| format!("there is no solver: `{command}` can't be run: {error}"))?;
        let mut input = child.child.stdin.take().expect("the input is piped");
        let output = BufReader::new(child.child.stdout.take().expect("the output is piped"));
        let (requests, pending) = channel::<String>();
        let (finished, replies) = channel();
        // Writing has a thread too, since a solver that doesn't read would block it for ever.
        std::thread::spawn(move || pending.iter().try_for_each(|text| input.write_all(text.as_bytes())));
        std::thread::spawn(move || {
            let mut reply = String::new();
            for line in output.lines().map_while(Result::ok) {
                if line != MARK {
                    reply += &line;
                    reply.push('\n');
                } else if finished.send(std::mem::take(&mut reply)).is_err() {
                    return;
                }
            }
        });
        Ok(Process { child, requests, replies })
    }

    fn exchange(&mut self, request: &str, cpu: Duration) -> Result<String, String> {
        // If the solver has gone, waiting tells how.
        _ = self.requests.send(format!("{request}\n(echo \"{MARK}\")\n"));
        self.child.wait_for(&self.replies, Limits { cpu, memory: MEMORY }).map_err(|ending| match ending {
            Ending::OutOfTime => OUT_OF_TIME.to_owned(),
            Ending::OutOfMemory => "the solver ran out of memory".to_owned(),
            Ending::Exited(status) => format!("the solver ended with {status}"),
        })
    }
}

impl Drop for Session<'_> {
    fn drop(&mut self) {
        self.solver.steps_taken.update(|steps| steps + self.solver.steps - self.steps_left);
    }
}

impl Session<'_> {
    fn converse(&mut self, process: &mut Process, query: &Query) -> Result<Answer, String> {
        // One hard query leaves something for another approach.
        let limit = (self.steps_left - self.steps_left / 4).clamp(1, u32::MAX.into());
        let cpu = Duration::from_secs_f64(PATIENCE * limit as f64 / STEPS_PER_SECOND) + GRACE;
        // After a reset, an answer doesn't depend on earlier queries.
        let request =
            format!("(reset)\n(set-option :rlimit {limit})\n{}(check-sat)\n(get-info :rlimit)", query.text);
        let reply = process.exchange(&request, cpu)?;
        let lines: Vec<&str> = reply.lines().collect();
        let steps =
            lines.last().and_then(|line| line.strip_prefix("(:rlimit ")?.strip_suffix(')')?.parse().ok());
        self.steps_left = self.steps_left.saturating_sub(steps.unwrap_or(limit));
        log::debug!(
            "the solver says {:?} to {} bytes, after {steps:?} steps",
            lines.first(),
            query.text.len()
        );
        // After an error it would go on without the assertion, so nothing but these two lines is trusted.
        Ok(match lines[..] {
            ["unsat", _] if steps.is_some() => Answer::Unsatisfiable,
            ["sat", _] if query.wanted.is_empty() => Answer::Satisfiable(Vec::new()),
            ["sat", _] => {
                let request = format!("(set-option :rlimit 0)\n(get-value ({}))", query.wanted.join(" "));
                Answer::Satisfiable(values_in(&process.exchange(&request, cpu)?))
            }
            _ if steps.is_some_and(|steps| steps >= limit) => Answer::Unknown(OUT_OF_TIME.to_owned()),
            ["unknown", _] => Answer::Unknown("the solver gave up".to_owned()),
            _ => Answer::Unknown(format!("the solver answers `{}`", lines.first().unwrap_or(&""))),
        })
    }
}

/// The values in `((w0 #x1) (w1 true))`.
fn values_in(reply: &str) -> Vec<String> {
    let words =
        reply.split(|it: char| it.is_whitespace() || it == '(' || it == ')').filter(|word| !word.is_empty());
    words.skip(1).step_by(2).map(str::to_owned).collect()
}

impl irhound_oracle::Solver for Session<'_> {
    fn solve(&mut self, query: &Query) -> Answer {
        self.steps_left =
            self.steps_left.saturating_sub(STEPS_PER_QUERY + STEPS_PER_BYTE * query.text.len() as u64);
        if self.steps_left == 0 {
            return Answer::Unknown(OUT_OF_TIME.to_owned());
        }
        let idle = self.solver.process.take();
        let answer = idle.map_or_else(|| Process::start(&self.solver.command), Ok).and_then(|mut process| {
            let answer = self.converse(&mut process, query)?;
            self.solver.process.replace(Some(process));
            Ok(answer)
        });
        answer.unwrap_or_else(|reason| {
            self.steps_left = 0;
            Answer::Unknown(reason)
        })
    }
}
