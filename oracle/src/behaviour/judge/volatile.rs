//! Holds a target's volatile accesses to the source's.
//!
//! A volatile `memcpy` or `memset` may become any accesses, so after one there can be several places that
//! the target may have reached in the source's list.

use smallvec::SmallVec;

use super::{Difference, Judge, diverge};
use crate::MismatchKind;
use crate::behaviour::Subject;
use crate::behaviour::trace::{VolatileAccess, VolatileForm};
use crate::behaviour::values::Pattern;

use crate::stop::Result;
use crate::value::lane::{Lane, Scalar};

/// How many of the source's volatile accesses the target may have made, in rising order.
pub(super) type Progress = SmallVec<[usize; 2]>;

impl<'b> Judge<'b> {
    /// For a subject that doesn't report volatile accesses.
    pub fn without_volatile_accesses(self) -> Judge<'b> {
        Judge { volatile: None, ..self }
    }

    /// The source's volatile access of this index, if it lies between the same events as the target is now.
    fn volatile_access(&self, index: usize) -> Option<&'b VolatileAccess> {
        let (events_before, access) = self.source.trace.volatile.get(index)?;
        (*events_before == self.events_seen).then_some(access)
    }

    fn volatile_mismatch<T>(&self, actual: impl ToString) -> Result<T> {
        let next = self.volatile.as_ref().and_then(|progress| self.volatile_access(*progress.last()?));
        let expected = match next {
            None => "no volatile access here".to_owned(),
            Some(VolatileAccess::Bulk) => "a volatile copy or fill".to_owned(),
            Some(VolatileAccess::Single { form, is_visible: false, .. }) => form.to_string(),
            Some(VolatileAccess::Single { form, contents, .. }) => {
                let label = &self.source.trace.objects[contents.object as usize].label;
                format!("{form} at {label} + {}", contents.start)
            }
        };
        diverge(Difference::Bits, MismatchKind::Memory, expected, actual, "the order of volatile accesses")
    }

    /// Requires all that the source made before its event of this index.
    pub(super) fn require_volatile_accesses_until(&mut self, event: usize) -> Result<()> {
        let list = &self.source.trace.volatile;
        let Some(progress) = self.volatile.as_mut().filter(|_| !list.is_empty()) else { return Ok(()) };
        let due = list.partition_point(|(events_before, _)| *events_before <= event);
        if !progress.contains(&due) {
            return self.volatile_mismatch("no volatile access here");
        }
        *progress = smallvec::smallvec![due];
        Ok(())
    }

    /// Moves on by one operation of the target, which is the source's single access wherever `matches` says so.
    fn advance(
        &mut self,
        mut matches: impl FnMut(&mut Self, &'b VolatileAccess) -> Result<bool>,
    ) -> Result<bool> {
        let Some(progress) = self.volatile.clone() else { return Ok(true) };
        let is_bulk = |access: Option<&VolatileAccess>| matches!(access, Some(VolatileAccess::Bulk));
        let mut further = Progress::new();
        let mut failure = None;
        for done in progress {
            if done > 0 && is_bulk(self.volatile_access(done - 1)) {
                further.push(done);
            }
            let Some(next) = self.volatile_access(done) else { continue };
            match if is_bulk(Some(next)) { Ok(true) } else { matches(self, next) } {
                Ok(true) => further.push(done + 1),
                Ok(false) => {}
                Err(stop) => failure = Some(stop),
            }
        }
        further.dedup();
        if further.is_empty() {
            return failure.map_or(Ok(false), Err);
        }
        self.volatile = Some(further);
        Ok(true)
    }

    /// Checks a volatile access that has just been made. Tells what [`Recorder::add_volatile`] did of it.
    ///
    /// [`Recorder::add_volatile`]: crate::behaviour::Recorder::add_volatile
    pub fn volatile(&mut self, subject: &impl Subject, address: u64, form: VolatileForm) -> Result<bool> {
        let mut is_to_visible = false;
        let is_expected = self.advance(|judge, expected| {
            let VolatileAccess::Single { form: own_form, is_visible, contents } = expected else {
                return Ok(false);
            };
            let base = if *is_visible { judge.address(subject, contents.object) } else { None };
            let is_in_place = !is_visible || base.is_some_and(|base| base.bits + contents.start == address);
            if !own_form.agrees_with(form, *is_visible) || !is_in_place {
                return Ok(false);
            }
            let label = if *is_visible {
                &*judge.source.trace.objects[contents.object as usize].label
            } else {
                "memory"
            };
            judge.compare_contents(subject, address, label, contents, &|| "after a volatile write".into())?;
            is_to_visible = *is_visible;
            Ok(true)
        })?;
        if !is_expected {
            let width = self.source.pointer_width;
            let lane = Lane::new(width, address);
            let place = self.label(subject, Pattern { scalar: Scalar::Pointer(width), lane, object: None });
            return self.volatile_mismatch(format!("{form} at {place}"));
        }
        let done = self.volatile.as_ref().map_or(0, |progress| progress[progress.len() - 1]);
        Ok(is_to_visible && done <= self.first_bulk_volatile)
    }

    /// Notes a volatile access that is either the source's next one, or a sanitizer's own.
    pub fn optional_volatile(&mut self, subject: &impl Subject, address: u64, form: VolatileForm) {
        let before = self.volatile.clone().unwrap_or_default();
        if self.volatile(subject, address, form).is_ok()
            && let Some(progress) = &mut self.volatile
        {
            progress.extend(before);
            progress.sort_unstable();
            progress.dedup();
        }
    }

    pub fn bulk_volatile(&mut self) -> Result<()> {
        if self.advance(|_, _| Ok(false))? {
            Ok(())
        } else {
            self.volatile_mismatch("a volatile copy or fill")
        }
    }
}
