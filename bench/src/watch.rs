//! Watches a command that runs until it is stopped, and its descendants, through Linux's `/proc`.

use std::collections::HashMap;
use std::fs;
use std::io::{Read, Seek};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result};
use nix::sys::signal::{Signal, kill};
use nix::unistd::{Pid, SysconfVar, sysconf};

use crate::process::{Finished, cpu_of_children};

const INTERVAL: Duration = Duration::from_millis(50);

/// "Own" processes run the command's program, as irhound's workers do and an external compiler doesn't.
pub struct Watched {
    pub finished: Finished,
    pub was_stopped: bool,
    pub own_cpu: Duration,
    /// The greatest sum of the peak resident sizes of own processes that were alive together.
    pub own_peak_bytes: u64,
}

struct Process {
    id: Pid,
    parent: Pid,
    ticks: u32,
    ticks_of_ended_children: u32,
}

impl Process {
    /// `None` if it has just ended.
    fn read(id: Pid) -> Option<Process> {
        let stat = fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
        let fields: Vec<_> = stat.rsplit_once(") ")?.1.split(' ').collect();
        // Numbered as in proc_pid_stat(5).
        let field = |number: usize| fields.get(number - 3)?.parse::<u32>().ok();
        Some(Process {
            id,
            parent: Pid::from_raw(field(4)?.cast_signed()),
            ticks: field(14)? + field(15)?,
            ticks_of_ended_children: field(16)? + field(17)?,
        })
    }

    fn runs(&self, program: &Path) -> bool {
        fs::read_link(format!("/proc/{}/exe", self.id)).is_ok_and(|own| own == program)
    }

    fn peak_bytes(&self) -> Option<u64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.id)).ok()?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
        Some(line.split_whitespace().next()?.parse::<u64>().ok()? * 1024)
    }
}

/// A process, followed by its descendants.
fn family(root: Pid) -> Result<Vec<Process>> {
    let ids = fs::read_dir("/proc")?.filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok());
    let mut others: Vec<_> = ids.filter_map(|id| Process::read(Pid::from_raw(id))).collect();
    let mut family: Vec<_> = others.extract_if(.., |process| process.id == root).collect();
    let mut visited = 0;
    while let Some(parent) = family.get(visited).map(|process| process.id) {
        family.extend(others.extract_if(.., |process| process.parent == parent));
        visited += 1;
    }
    Ok(family)
}

fn written_to(mut file: fs::File) -> Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}

/// Runs a command, and sends it SIGTERM once it and its descendants have used up the CPU time.
pub fn run_for(command: &mut Command, budget: Duration) -> Result<Watched> {
    let ticks_a_second = sysconf(SysconfVar::CLK_TCK)?.context("the system has no clock tick")?;
    let tick = Duration::from_secs(1) / u32::try_from(ticks_a_second)?;
    let output = tempfile::tempfile()?;
    let errors = tempfile::tempfile()?;
    let before = cpu_of_children()?;
    command.stdin(Stdio::null()).stdout(output.try_clone()?).stderr(errors.try_clone()?);
    let mut child = command.spawn().with_context(|| format!("can't run {command:?}"))?;
    let program = fs::canonicalize(command.get_program())?;
    let root = Pid::from_raw(child.id().cast_signed());

    let mut own_ticks = HashMap::new();
    let mut own_peak_bytes = 0;
    let mut most_ticks = 0;
    let mut was_stopped = false;
    let status = loop {
        std::thread::sleep(INTERVAL);
        let family = family(root)?;
        let own = || family.iter().filter(|process| process.runs(&program));
        // Between fork and exec a child shows its parent's memory, but never in two samples.
        let settled = own().filter(|process| own_ticks.contains_key(&process.id));
        own_peak_bytes = own_peak_bytes.max(settled.filter_map(Process::peak_bytes).sum());
        own_ticks.extend(own().map(|process| (process.id, process.ticks)));
        if let Some(status) = child.try_wait()? {
            break status;
        }
        let ticks: u32 = family.iter().map(|process| process.ticks + process.ticks_of_ended_children).sum();
        most_ticks = most_ticks.max(ticks);
        if !was_stopped && tick * ticks >= budget {
            kill(root, Signal::SIGTERM)?;
            was_stopped = true;
        }
    };
    // Nobody waits for a compiler that forks for each run, so only the samples have its time.
    let cpu = (cpu_of_children()? - before).max(tick * most_ticks);
    let finished = Finished { status, output: written_to(output)?, errors: written_to(errors)?, cpu };
    Ok(Watched { finished, was_stopped, own_cpu: tick * own_ticks.values().sum(), own_peak_bytes })
}
