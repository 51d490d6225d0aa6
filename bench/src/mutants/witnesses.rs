//! Tells the mutants that are wrong from those that only optimize more or less, by looking for a witness: a case on
//! which the mutant fails and the compiler doesn't.
//!
//! Unlike the hunt that is measured, this search knows where the mutant differs, has the project's test files, tries
//! as many inputs as `irhound check` does, and takes longer.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::build::{Build, Fault};
use super::copy::Mutant;
use super::examples::{self, Example, Origin, Stage};
use super::files;
use crate::process::{Measure, cpu_of_children};

/// The CPU time that a mutant gets on the examples of each origin, and then on their neighbours.
const ON_EXAMPLES: Duration = Duration::from_secs(3);
const ON_NEIGHBOURS: Duration = Duration::from_secs(6);
/// The mutants that are left share hunts, until one has found nothing for this long.
const QUIET_HUNT: Duration = Duration::from_secs(180);
/// Mutants that change the output may hide each other, so a hunt has no more of them than this.
const MOST_ACTIVE_IN_A_HUNT: usize = 25;
const FIRST_FINDING: &str = "--max-findings=1";

/// What a witness was found among.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Source {
    Examples(Origin),
    Neighbours,
    LongHunt,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum State {
    Witnessed(Fault, Source),
    AwaitsHunt { changes_output: bool },
    Unwitnessed,
}

/// A mutant that is known to be wrong.
pub struct Witnessed<'a> {
    pub mutant: &'a Mutant,
    pub fault: Fault,
    pub witness: PathBuf,
}

pub struct Sample<'a> {
    pub witnessed: Vec<Witnessed<'a>>,
    /// How many conditions it took to get those.
    pub drawn: usize,
}

/// What it learns is kept for each mutant, and outlasts builds and seeds.
pub struct Search<'a> {
    build: &'a Build,
    folder: PathBuf,
    examples: Option<Vec<Example>>,
}

impl<'a> Search<'a> {
    pub fn new(build: &'a Build, work: &Path) -> Search<'a> {
        Search { build, folder: work.join("witnesses"), examples: None }
    }

    /// The first `count` of these mutants that have a witness. Every mutant before the last of them has been through
    /// the whole search, so the easy ones don't crowd out the hard.
    pub fn sample<'m>(&mut self, mutants: &'m [Mutant], count: usize) -> Result<Sample<'m>> {
        let mut waiting = Vec::new();
        let mut active = 0;
        for (position, mutant) in mutants.iter().enumerate() {
            if self.known_sample(&mutants[..position], count)?.witnessed.len() == count {
                break;
            }
            let state = match self.state(mutant)? {
                Some(state) => state,
                None => self.search_alone(mutant)?,
            };
            if let State::AwaitsHunt { changes_output } = state {
                waiting.push(mutant);
                active += usize::from(changes_output);
            }
            if active == MOST_ACTIVE_IN_A_HUNT {
                self.hunt_together(std::mem::take(&mut waiting))?;
                active = 0;
            }
        }
        self.hunt_together(waiting)?;
        self.known_sample(mutants, count)
    }

    fn known_sample<'m>(&self, mutants: &'m [Mutant], count: usize) -> Result<Sample<'m>> {
        let mut sample = Sample { witnessed: Vec::new(), drawn: 0 };
        for mutant in mutants {
            if sample.witnessed.len() == count {
                break;
            }
            sample.drawn += 1;
            if let Some(State::Witnessed(fault, _)) = self.state(mutant)? {
                sample.witnessed.push(Witnessed { mutant, fault, witness: self.path(mutant, "ll") });
            }
        }
        Ok(sample)
    }

    /// Whether the witness still is one, now that the compiler may have changed. If so it is reduced, for people to
    /// read. If not it is forgotten, and the next run searches again.
    pub fn confirm(&self, Witnessed { mutant, witness, .. }: &Witnessed) -> Result<bool> {
        if self.build.witnessed_fault(witness, mutant)?.is_none() {
            fs::remove_file(self.path(mutant, "json"))?;
            return Ok(false);
        }
        let scratch = tempfile::tempdir()?;
        let reduced = scratch.path().join("reduced.ll");
        let finished =
            self.build.command("reduce", &[mutant]).arg(witness).arg("-o").arg(&reduced).finish()?;
        if finished.status.success() && self.build.witnessed_fault(&reduced, mutant)?.is_some() {
            files::write(witness, files::read(&reduced)?)?;
        }
        Ok(true)
    }

    fn path(&self, mutant: &Mutant, extension: &str) -> PathBuf {
        self.folder.join(&mutant.name).with_extension(extension)
    }

    fn state(&self, mutant: &Mutant) -> Result<Option<State>> {
        files::load(&self.path(mutant, "json"))
    }

    fn note(&self, mutant: &Mutant, state: State) -> Result<State> {
        files::store(&self.path(mutant, "json"), &state)?;
        Ok(state)
    }

    /// Keeps the case if it is a witness.
    fn try_case(&self, case: &Path, mutant: &Mutant, source: Source) -> Result<Option<State>> {
        let Some(fault) = self.build.witnessed_fault(case, mutant)? else { return Ok(None) };
        eprintln!("{fault:?} from {source:?}: {mutant}");
        files::write(&self.path(mutant, "ll"), files::read(case)?)?;
        self.note(mutant, State::Witnessed(fault, source)).map(Some)
    }

    fn search_alone(&mut self, mutant: &Mutant) -> Result<State> {
        if self.examples.is_none() {
            self.examples = Some(examples::gather(self.build)?);
        }
        let mut changed = Vec::new();
        for origin in [Origin::Written, Origin::Grown] {
            let deadline = cpu_of_children()? + ON_EXAMPLES;
            for example in self.examples.iter().flatten().filter(|example| example.origin == origin) {
                if cpu_of_children()? > deadline {
                    break;
                }
                if example.is_changed_by(mutant, self.build)? {
                    if let Some(state) = self.try_case(&example.path, mutant, Source::Examples(origin))? {
                        return Ok(state);
                    }
                    changed.push(example);
                }
            }
        }
        match self.try_neighbours(mutant, &changed)? {
            Some(state) => Ok(state),
            None => self.note(mutant, State::AwaitsHunt { changes_output: !changed.is_empty() }),
        }
    }

    /// Hunts around the examples whose output the mutant changes, in the stage where it first did so.
    fn try_neighbours(&self, mutant: &Mutant, changed: &[&Example]) -> Result<Option<State>> {
        let Some(first) = changed.first() else { return Ok(None) };
        let seeds = tempfile::tempdir()?;
        for (number, example) in changed.iter().enumerate() {
            fs::copy(&example.path, seeds.path().join(format!("{number}.ll")))?;
        }
        let stage = match &first.stage {
            Stage::Optimizer(passes) => [format!("--passes={passes}"), "--target=none".to_owned()],
            Stage::BackEnd(flags) => {
                let target = if flags.contains("-mtriple=arm") { "armv7" } else { "aarch64" };
                ["--passes=default<O0>".to_owned(), format!("--target={target}")]
            }
        };
        let seeds_flag = format!("--seeds={}", seeds.path().display());
        let flags = [FIRST_FINDING, "--kind=mutant", &seeds_flag, &stage[0], &stage[1]];
        if !self.build.can_hunt(&flags)? {
            return Ok(None);
        }
        let hunted = self.build.hunt(&[mutant], 0, &flags, ON_NEIGHBOURS)?;
        for case in &hunted.failures {
            if let Some(state) = self.try_case(case, mutant, Source::Neighbours)? {
                return Ok(Some(state));
            }
        }
        Ok(None)
    }

    /// Most of these mutants are harmless, so one hunt with all their switches on does for each.
    fn hunt_together(&self, mut group: Vec<&Mutant>) -> Result<()> {
        let mut round = 0;
        while !group.is_empty() {
            eprintln!("hunting {} mutants without a witness together", group.len());
            round += 1;
            let seed = files::hash((&group[0].name, group.len(), round));
            let hunted = self.build.hunt(&group, seed, &[FIRST_FINDING], QUIET_HUNT)?;
            let before = group.len();
            let own_bugs = self.build.own_bug_count()?;
            for case in &hunted.failures {
                if !self.build.is_own_bug(case)? {
                    let guilty = self.convict(case, &group)?;
                    group.retain(|mutant| !guilty.contains(&mutant.name));
                }
            }
            if hunted.used_its_time && group.len() == before {
                break;
            }
            if group.len() == before && self.build.own_bug_count()? == own_bugs {
                // The failure takes two mutants, so they have to be parted.
                if before == 1 {
                    break;
                }
                let second = group.split_off(before / 2);
                self.hunt_together(second)?;
            }
        }
        for mutant in group {
            self.note(mutant, State::Unwitnessed)?;
        }
        Ok(())
    }

    /// The names of those in the group for which the case is a witness.
    fn convict(&self, case: &Path, group: &[&Mutant]) -> Result<Vec<String>> {
        if let [mutant] = group {
            let state = self.try_case(case, mutant, Source::LongHunt)?;
            return Ok(Vec::from_iter(state.map(|_| mutant.name.clone())));
        }
        if group.is_empty() || self.build.check(case, group, &[])?.is_none() {
            return Ok(Vec::new());
        }
        let (first, second) = group.split_at(group.len() / 2);
        Ok([self.convict(case, first)?, self.convict(case, second)?].concat())
    }
}
