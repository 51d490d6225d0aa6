//! A child and its descendants, none of which outlives this process, even if that is killed.
//!
//! They share a process group, but `timeout` and `setsid` leave it. So they also inherit a variable that marks
//! them, and the child of a member is a member too.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant, SystemTime};

use bytesize::ByteSize;
use rustc_hash::FxHashSet;
use rustix::process::{Pid, Signal, kill_process, kill_process_group};

use super::Charged;
use super::table::{self, Process};

/// The group's leader, which kills the members if this process can't.
const KEEPER: &str = include_str!("keeper.sh");
/// Process ids don't go all the way round in this time.
const SHORT_RUN: Duration = Duration::from_secs(1);

pub(super) struct Group {
    keeper: Child,
    /// The variable's name. Each group has its own, so a group within a group has both.
    mark: String,
    census: Census,
    is_killed: bool,
}

/// Which processes were younger than the keeper when the whole table was last read.
struct Census {
    taken: Instant,
    /// The id that had been given out last.
    latest_id: u32,
    younger_ids: Vec<u32>,
}

/// What the members of a group are using.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Usage {
    pub cpu: Duration,
    pub memory: ByteSize,
}

fn new_mark() -> String {
    static GROUPS: AtomicU64 = AtomicU64::new(0);
    let number = GROUPS.fetch_add(1, Ordering::Relaxed);
    // Processes in different containers may have one id.
    let time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().subsec_nanos();
    format!("IRHOUND_GROUP_{}_{number}_{time}", std::process::id())
}

impl Group {
    pub fn new() -> io::Result<Group> {
        let mark = new_mark();
        let mut command = Command::new("/bin/sh");
        command.args(["-c", KEEPER, "keeper", &mark]).env_clear().process_group(0);
        let keeper = command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        let census = Census { taken: Instant::now(), latest_id: keeper.id(), younger_ids: Vec::new() };
        Ok(Group { keeper, mark, census, is_killed: false })
    }

    fn id(&self) -> Pid {
        Pid::from_child(&self.keeper)
    }

    pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        let child = command.env(&self.mark, "1").process_group(self.id().as_raw_nonzero().get()).spawn()?;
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

    /// The processes that have started since the keeper. Soon after a census their ids tell, which saves reading
    /// the whole table each time.
    fn younger_processes(&mut self) -> Option<Vec<Process>> {
        let keeper = Process::read(self.keeper.id())?;
        let now = Instant::now();
        let latest_id = table::latest_id()?;
        let census = &self.census;
        let ids_have_grown = now - census.taken < SHORT_RUN && latest_id >= census.latest_id;
        let may_be_younger =
            |id: &u32| !ids_have_grown || *id > census.latest_id || census.younger_ids.contains(id);
        let ids = table::ids()?.filter(|&id| id != keeper.id).filter(may_be_younger);
        let younger: Vec<_> =
            ids.filter_map(Process::read).filter(|it| it.started >= keeper.started).collect();
        if !ids_have_grown {
            self.census =
                Census { taken: now, latest_id, younger_ids: younger.iter().map(|it| it.id).collect() };
        }
        Some(younger)
    }

    /// `None` on a system without `/proc`.
    fn members(&mut self, charged: Charged) -> Option<Vec<Process>> {
        let (mut members, mut others): (Vec<_>, Vec<_>) =
            self.younger_processes()?.into_iter().partition(|process| process.group == self.keeper.id());
        if charged == Charged::ProcessGroup {
            return Some(members);
        }
        members.extend(others.extract_if(.., |process| process.has_variable(&self.mark)));
        let mut next = 0;
        while let Some(&parent) = members.get(next) {
            members.extend(others.extract_if(.., |process| process.parent == parent.id));
            next += 1;
        }
        Some(members)
    }

    /// The keeper is reaped only on drop, so its id can't have passed to another group.
    pub fn kill(&mut self) {
        if std::mem::replace(&mut self.is_killed, true) {
            return;
        }
        // A member may start another until it is killed.
        let mut killed = FxHashSet::default();
        loop {
            let mut members = self.members(Charged::Descendants).unwrap_or_default();
            members.retain(|member| killed.insert(member.id));
            if members.is_empty() {
                break;
            }
            for id in members.iter().filter_map(|member| Pid::from_raw(member.id as i32)) {
                _ = kill_process(id, Signal::KILL);
            }
        }
        _ = kill_process_group(self.id(), Signal::KILL);
    }

    /// `None` on a system without `/proc`.
    pub fn usage(&mut self, charged: Charged) -> Option<Usage> {
        let mut usage = Usage::default();
        for member in self.members(charged)? {
            usage.cpu += member.cpu;
            usage.memory += member.memory;
        }
        Some(usage)
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.kill();
        _ = self.keeper.wait();
    }
}
