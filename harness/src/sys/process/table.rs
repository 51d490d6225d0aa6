//! The system's table of processes, as `/proc` shows it.

use std::time::Duration;

use bytesize::ByteSize;

#[derive(Clone, Copy, Debug)]
pub(super) struct Process {
    pub id: u32,
    pub parent: u32,
    pub group: u32,
    /// In clock ticks since the system started.
    pub started: u64,
    /// Its own, and that of the children that it has waited for.
    pub cpu: Duration,
    pub memory: ByteSize,
}

/// `None` on a system without `/proc`.
pub(super) fn ids() -> Option<impl Iterator<Item = u32>> {
    let entries = std::fs::read_dir("/proc").ok()?.flatten();
    Some(entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()))
}

/// The id that was given out last.
pub(super) fn latest_id() -> Option<u32> {
    std::fs::read_to_string("/proc/loadavg").ok()?.split_whitespace().last()?.parse().ok()
}

impl Process {
    /// The fields are numbered as in proc_pid_stat(5). The second, a name in parentheses, may hold any bytes.
    pub fn read(id: u32) -> Option<Process> {
        let stat = std::fs::read(format!("/proc/{id}/stat")).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        let fields: Vec<&str> = stat.rsplit_once(')')?.1.split_whitespace().collect();
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        let ticks: u64 = (14..=17).map(field).sum::<Option<u64>>()?;
        Some(Process {
            id,
            parent: field(4)? as u32,
            group: field(5)? as u32,
            started: field(22)?,
            cpu: Duration::from_secs_f64(ticks as f64 / rustix::param::clock_ticks_per_second() as f64),
            memory: ByteSize::b(field(24)? * rustix::param::page_size() as u64),
        })
    }

    pub fn has_variable(&self, name: &str) -> bool {
        let environment = std::fs::read(format!("/proc/{}/environ", self.id)).unwrap_or_default();
        let start = format!("{name}=");
        environment.split(|&byte| byte == 0).any(|entry| entry.starts_with(start.as_bytes()))
    }
}
