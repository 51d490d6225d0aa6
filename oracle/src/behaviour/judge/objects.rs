//! Holds the objects that a target shows for its source's local ones to all that the outside may count on.

use super::{Difference, Judge, diverge};
use crate::MismatchKind;
use crate::behaviour::Subject;
use crate::behaviour::trace::Exported;
use crate::stop::Result;

fn differ(expected: String, actual: &str, when: &dyn Fn() -> String) -> Result<()> {
    diverge(
        Difference::Bits,
        MismatchKind::Memory,
        expected,
        actual,
        &format!("the place of objects {}", when()),
    )
}

impl Judge<'_> {
    /// Checks an object whose address has just become known.
    pub(super) fn require_same_nature(
        &mut self,
        subject: &impl Subject,
        number: u32,
        when: &dyn Fn() -> String,
    ) -> Result<()> {
        let Exported { label, nature, .. } = &self.source.trace.objects[number as usize];
        let Some(base) = self.addresses[number as usize].map(|address| address.bits) else { return Ok(()) };
        let Some(actual) = subject.nature(base) else { return Ok(()) };
        if !base.is_multiple_of(nature.align) {
            let actual = format!("it is aligned to {}", 1u64 << base.trailing_zeros());
            return differ(format!("{label} is aligned to {}", nature.align), &actual, when);
        }
        if nature.is_freeable && !actual.is_freeable {
            return differ(format!("{label} can be freed"), "it can't", when);
        }
        if nature.is_thread_local && !actual.is_thread_local {
            return differ(format!("{label} is thread-local"), "it isn't", when);
        }
        if !nature.has_identity {
            return Ok(());
        }
        for (other_number, other) in (0..).zip(&self.source.trace.objects) {
            if other_number != number
                && other.nature.has_identity
                && self.address(subject, other_number).is_some_and(|address| address.bits == base)
            {
                return differ(
                    format!("{label} and {} are distinct", other.label),
                    "they have one address",
                    when,
                );
            }
        }
        Ok(())
    }
}
