use std::num::NonZero;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use super::subject::{SubjectFlags, duration};
use super::{Status, say_json};
use crate::error::{Error, Result};
use crate::finding::Folder;
use crate::hunt::{Budget, Hunt, Kind, Plan, Shard};
use crate::subject::builtin::Builtin;
use crate::target::Target;

const DEFAULT_TIME: Duration = Duration::from_secs(60);
pub(super) const SIZES: std::ops::RangeInclusive<i64> = 1..=100_000;

fn shard(text: &str) -> Result<Shard, &'static str> {
    let numbers = text
        .split_once('/')
        .and_then(|(index, count)| Some(Shard { index: index.parse().ok()?, count: count.parse().ok()? }));
    numbers
        .filter(|shard| shard.index < shard.count)
        .ok_or("expected I/N, where I counts from 0 and is below N")
}

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// How long to hunt [default: 60s]
    #[arg(long, value_parser = duration, conflicts_with = "cases")]
    time: Option<Duration>,
    /// How many cases to try, over all shards
    #[arg(long, value_name = "N")]
    cases: Option<u64>,
    /// The seed of the cases [default: from the clock]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many cases to work on at once [default: the number of cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=4096))]
    jobs: Option<u16>,
    /// Generate only this kind of case
    #[arg(long)]
    kind: Option<Kind>,
    /// About how many instructions a case has
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(SIZES))]
    size: Option<u32>,
    /// Mutate the functions in the .ll files under this folder
    #[arg(long, value_name = "DIR", required_if_eq("kind", "mutant"))]
    seeds: Option<PathBuf>,
    /// Take part I of N of the cases, counting from 0
    #[arg(long, value_name = "I/N", value_parser = shard, default_value = "0/1")]
    shard: Shard,
    /// Stop once there are this many new findings
    #[arg(long, value_name = "N")]
    max_findings: Option<NonZero<usize>>,
    /// Where findings are kept
    #[arg(long, value_name = "DIR", default_value = "findings")]
    out: PathBuf,
    /// End the output with one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    subject: SubjectFlags,
}

impl Arguments {
    pub fn run(self, builtin: &Builtin) -> Result<Status> {
        let subject = self.subject.subject()?;
        if let Some(triple) = subject.triple()
            && !Target::from_triple(triple)
                .is_some_and(|target| target.can_run() || subject.back_end.is_none())
        {
            return Err(Error::input(format!(
                "irhound can't hunt on {triple}; it knows AArch64, ARM, Thumb-2 and, for --opt alone, x86-64"
            )));
        }
        if self.shard.count > 1 && self.seed.is_none() {
            return Err(Error::input("--shard needs --seed, so that all shards divide the same cases"));
        }
        let from_clock =
            || SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64 % 1_000_000_000);
        let mut plan = Plan {
            kind: self.kind,
            seed_folder: self.seeds,
            size: self.size.map(|size| size as usize),
            target: self.subject.target(),
            passes: self.subject.passes,
            known_gaps: self.subject.known_gaps,
            ..Plan::new(subject, self.seed.unwrap_or_else(from_clock))
        };
        plan.load_seeds()?;
        let hunt = Hunt {
            plan,
            budget: self.cases.map_or(Budget::Time(self.time.unwrap_or(DEFAULT_TIME)), Budget::Cases),
            jobs: self
                .jobs
                .map_or_else(|| std::thread::available_parallelism().map_or(1, NonZero::get), usize::from),
            shard: self.shard,
            enough: self.max_findings.map(NonZero::get),
            folder: Folder(self.out),
        };
        let summary = hunt.run(builtin)?;
        crate::files::say(&summary);
        if self.json {
            say_json(&summary);
        }
        Ok(match summary.findings.iter().any(|finding| finding.new) {
            true => Status::Finding,
            false if summary.says_nothing() => Status::Undecided,
            false => Status::Fine,
        })
    }
}
