//! A process group that doesn't outlive this process, even if that is killed.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use bytesize::ByteSize;
use rustix::process::{Pid, Signal, kill_process_group};

/// The group's leader runs this. Its input is a pipe that only this process could write to.
const KEEPER: &str = "read line; kill -s KILL 0";

pub(super) struct Group {
    keeper: Child,
}

/// What the members of a group are using.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Usage {
    /// Theirs, and that of the children that they have waited for.
    pub cpu: Duration,
    pub memory: ByteSize,
}

impl Group {
    pub fn new() -> io::Result<Group> {
        let mut command = Command::new("/bin/sh");
        command.args(["-c", KEEPER]).env_clear().process_group(0);
        let keeper = command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        Ok(Group { keeper })
    }

    fn id(&self) -> Pid {
        Pid::from_child(&self.keeper)
    }

    pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        let child = command.process_group(self.id().as_raw_nonzero().get()).spawn()?;
        #[cfg(target_os = "linux")]
        {
            use rustix::process::{Resource, Rlimit, prlimit};
            // A hunt crashes its compiler thousands of times. This fails only if the child has ended.
            _ = prlimit(
                Some(Pid::from_child(&child)),
                Resource::Core,
                Rlimit { current: Some(0), maximum: Some(0) },
            );
        }
        Ok(child)
    }

    /// The keeper is reaped only on drop, so the id can't have passed to another group.
    pub fn kill(&self) {
        _ = kill_process_group(self.id(), Signal::KILL);
    }

    /// `None` on a system without `/proc`.
    pub fn usage(&self) -> Option<Usage> {
        let mut usage = Usage::default();
        for entry in std::fs::read_dir("/proc").ok()?.flatten() {
            if entry.file_name().to_str().is_some_and(|name| name.parse::<u32>().is_ok())
                && let Ok(stat) = std::fs::read_to_string(entry.path().join("stat"))
                && let Some(own) = read_usage(&stat, self.keeper.id())
            {
                usage = Usage { cpu: usage.cpu + own.cpu, memory: usage.memory + own.memory };
            }
        }
        Some(usage)
    }
}

/// `None` for a process of another group. The fields are numbered as in proc_pid_stat(5). The second, a name in parentheses, may hold spaces.
fn read_usage(stat: &str, group: u32) -> Option<Usage> {
    let fields: Vec<&str> = stat.rsplit_once(')')?.1.split_whitespace().collect();
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    if field(5)? != u64::from(group) {
        return None;
    }
    let ticks: u64 = (14..=17).map(field).sum::<Option<u64>>()?;
    Some(Usage {
        cpu: Duration::from_secs_f64(ticks as f64 / rustix::param::clock_ticks_per_second() as f64),
        memory: ByteSize::b(field(24)? * rustix::param::page_size() as u64),
    })
}

impl Drop for Group {
    fn drop(&mut self) {
        self.kill();
        _ = self.keeper.wait();
    }
}
