//! What a hunt has reached so far, and the corpus folder that keeps the cases which reach it.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::model::point::{Feedback, Point};
use crate::plan::schedule::Planned;
use crate::plan::step::{Attention, Lesson, Work};
use crate::store::corpus::CorpusFolder;
use crate::store::reach::{CorpusCounts, ObjectReach, Reach, Sample, has_flattened};
use crate::subject::coverage::{Blindness, Coverage};
use crate::sys::error::Result;

/// The history is thinned to half when it has this many samples.
const MOST_SAMPLES: usize = 200;

/// What a hunt sees of its compiler.
pub(super) enum Sight {
    Blocks(Arc<Coverage>),
    /// For a command, this says why no more.
    Rewrites(Option<Blindness>),
}

pub(super) struct Knowledge {
    sight: Sight,
    folder: Option<CorpusFolder>,
    reached: FxHashSet<Point>,
    corpus: CorpusCounts,
    /// The cases of the corpus that have had their step.
    scheduled: u64,
    history: Vec<Sample>,
    latest: Sample,
    seconds_per_sample: f64,
    /// How many cases had been tried when the whole corpus had.
    replayed_by: u64,
}

impl Knowledge {
    pub fn new(sight: Sight, folder: Option<CorpusFolder>, corpus_size: usize) -> Knowledge {
        Knowledge {
            sight,
            folder,
            reached: FxHashSet::default(),
            corpus: CorpusCounts { started: corpus_size as u64, ..CorpusCounts::default() },
            scheduled: 0,
            history: vec![Sample::default()],
            latest: Sample::default(),
            seconds_per_sample: 0.25,
            replayed_by: 0,
        }
    }

    pub fn has_folder(&self) -> bool {
        self.folder.is_some()
    }

    pub fn reached(&self) -> (usize, Feedback) {
        (self.reached.len(), self.feedback())
    }

    fn feedback(&self) -> Feedback {
        match self.sight {
            Sight::Blocks(_) => Feedback::Blocks,
            Sight::Rewrites(_) => Feedback::Rewrites,
        }
    }

    /// Leaves in the lesson only what is new. Lessons must come in the order of their steps.
    pub fn take_in(
        &mut self,
        Planned { step, replayed }: &Planned,
        lesson: &mut Lesson,
        seconds: f64,
    ) -> Result<()> {
        if let Work::Distill(_) = step.work {
            return self.keep_reduced(lesson);
        }
        for noted in &mut lesson.noted {
            noted.points.retain(|point| !self.reached.contains(point));
        }
        for point in std::mem::take(&mut lesson.reached) {
            if self.reached.insert(point)
                && let Sight::Blocks(coverage) = &self.sight
            {
                coverage.clear(point)?;
            }
        }
        self.sample(lesson.tried, seconds);
        if replayed.is_empty() {
            lesson.noted.retain(|noted| !noted.points.is_empty());
            return self.keep_reduced(lesson);
        }

        self.corpus.replayed += lesson.tried;
        self.scheduled += replayed.len() as u64;
        self.replayed_by = self.latest.cases;
        for noted in lesson.noted.iter().filter(|_| step.attention == Attention::Credit) {
            let adopted = &replayed[noted.position];
            if !noted.points.is_empty() {
                self.keep(&adopted.kept.text)?;
            } else if let Some(folder) = self.folder.as_ref().filter(|_| adopted.is_at_home) {
                self.corpus.pruned += u64::from(folder.remove(&adopted.kept.text, self.feedback())?);
            }
        }
        Ok(())
    }

    fn keep_reduced(&mut self, lesson: &Lesson) -> Result<()> {
        for noted in lesson.noted.iter().filter(|noted| noted.is_reduced) {
            self.corpus.found += 1;
            self.keep(&noted.text)?;
        }
        Ok(())
    }

    fn keep(&self, text: &str) -> Result<()> {
        self.folder.as_ref().map_or(Ok(()), |folder| folder.add(text, self.feedback()))
    }

    fn sample(&mut self, cases: u64, seconds: f64) {
        self.latest =
            Sample { seconds, cases: self.latest.cases + cases, reached: self.reached.len() as u64 };
        if self.history.last().is_none_or(|last| seconds - last.seconds >= self.seconds_per_sample) {
            self.history.push(self.latest);
        }
        if self.history.len() == MOST_SAMPLES {
            self.history = self.history.iter().copied().step_by(2).collect();
            self.seconds_per_sample *= 2.0;
        }
    }

    pub fn reach(&self) -> Reach {
        let mut objects = Vec::new();
        let mut no_blocks = None;
        match &self.sight {
            Sight::Blocks(coverage) => {
                for (object, index) in coverage.objects().iter().zip(0..) {
                    let is_inside =
                        |point: &&Point| matches!(point, Point::Block { object, .. } if *object == index);
                    objects.push(ObjectReach {
                        path: object.path.display().to_string(),
                        reached: self.reached.iter().filter(is_inside).count() as u64,
                        blocks: object.block_count() as u64,
                    });
                }
            }
            Sight::Rewrites(blindness) => no_blocks = blindness.as_ref().map(Blindness::to_string),
        }
        let mut history = self.history.clone();
        history.push(self.latest);
        history.dedup_by_key(|sample| sample.cases);
        let explored = &history[history.partition_point(|sample| sample.cases < self.replayed_by)..];
        Reach {
            unit: self.feedback(),
            reached: self.latest.reached,
            no_blocks,
            objects,
            flattened: self.scheduled == self.corpus.started && has_flattened(explored),
            history,
            corpus: self.corpus,
        }
    }
}
