//! Holds a target's visible memory and volatile accesses to the source's.

use super::{Difference, EXCERPT, Judge, diverge};
use crate::behaviour::values::Pattern;
use crate::behaviour::{Bytes, Contents, Subject, VolatileAccess};
use crate::memory::Access;
use crate::stop::Result;
use crate::value::byte::{Byte, unpack};
use crate::value::int::low_bits;
use crate::value::lane::{Lane, Scalar};
use crate::{MismatchKind, Role};

fn compare_bytes(expected: Byte, actual: Byte) -> Option<Difference> {
    // Compilers drop stores of undef, which leaves whatever was there.
    let free = expected.poison | if expected.is_undef() { expected.unknown } else { 0 };
    if actual.poison & !free != 0 {
        return Some(Difference::Poison(actual.link));
    }
    ((actual.unknown | (actual.value ^ expected.value)) & !(expected.poison | expected.unknown) != 0)
        .then_some(Difference::Bits)
}

fn show_bytes(bytes: impl Iterator<Item = Byte>) -> String {
    let show = |byte: Byte| match byte {
        _ if byte.poison == 0xff => "poison".into(),
        _ if byte.poison != 0 => {
            format!("{:02x}(poison in bits {:02x})", byte.value & !byte.poison, byte.poison)
        }
        _ if byte.unknown == 0xff => "??".into(),
        _ if byte.unknown != 0 => format!("{:02x}?", byte.value & !byte.unknown),
        _ => format!("{:02x}", byte.value),
    };
    bytes.map(show).collect::<Vec<String>>().join(" ")
}

impl Bytes {
    fn get(&self, index: usize) -> Option<Byte> {
        match self {
            Bytes::Plain(bytes) => bytes.get(index).copied().map(Byte::plain),
            Bytes::Mixed(bytes) => bytes.get(index).copied(),
        }
    }

    /// From the first byte that says anything to the last.
    fn significant(&self) -> std::ops::Range<usize> {
        match self {
            Bytes::Plain(bytes) => 0..bytes.len(),
            Bytes::Mixed(bytes) => {
                let matters = |byte: &Byte| compare_bytes(*byte, Byte::poison(0)).is_some();
                bytes.iter().position(matters).unwrap_or(0)
                    ..bytes.iter().rposition(matters).map_or(0, |last| last + 1)
            }
        }
    }
}

impl<'b> Judge<'b> {
    /// For a subject that doesn't report volatile accesses.
    #[cfg(feature = "unicorn")]
    pub fn without_volatile_accesses(self) -> Judge<'b> {
        Judge { volatile_seen: None, ..self }
    }

    pub(super) fn compare_contents(
        &mut self,
        subject: &impl Subject,
        contents: &Contents,
        when: &dyn Fn() -> String,
    ) -> Result<()> {
        // A global that the target never mentions may have been dropped.
        let Some(base) = self.address(subject, contents.object) else { return Ok(()) };
        let (start, label) = (
            base.bits.wrapping_add(contents.start),
            &self.source.trace.objects[contents.object as usize].label,
        );
        let differ = |difference, offset: u64, expected: String, actual: String| {
            let place = format!("{label} + {}", contents.start + offset);
            diverge(
                difference,
                MismatchKind::Memory,
                format!("{place}: {expected}"),
                format!("{place}: {actual}"),
                &format!("memory {}", when()),
            )
        };
        let range = contents.bytes.significant();
        if !range.is_empty()
            && !matches!(&contents.bytes, Bytes::Plain(bytes) if subject.holds_exactly(start, bytes))
        {
            let expected = |from: usize| (from..range.end).map_while(|index| contents.bytes.get(index));
            let Some(actual) = subject.read(start.wrapping_add(range.start as u64), range.len() as u64)
            else {
                return differ(
                    Difference::Bits,
                    range.start as u64,
                    show_bytes(expected(range.start).take(EXCERPT)),
                    "no live memory".into(),
                );
            };
            let mut differences = expected(range.start)
                .zip(&actual)
                .map(|(expected, actual)| compare_bytes(expected, *actual))
                .enumerate();
            if let Some((index, difference)) =
                differences.find_map(|(index, difference)| Some((index, difference?)))
            {
                let (from, actual) = (index / 8 * 8, actual.iter().copied());
                let expected = show_bytes(expected(range.start + from).take(EXCERPT));
                return differ(
                    difference,
                    (range.start + from) as u64,
                    expected,
                    show_bytes(actual.skip(from).take(EXCERPT)),
                );
            }
        }
        let width = self.source.pointer_width;
        for (offset, expected) in &contents.pointers {
            let bytes = subject.read(start.wrapping_add(*offset), (width / 8).into());
            let actual = bytes
                .map_or(Lane::undef(width), |bytes| unpack(&bytes, 0, expected.scalar, width, Role::Target));
            if let Some(difference) = self.compare_lanes(subject, expected, &actual) {
                let actual =
                    self.label(subject, Pattern { scalar: expected.scalar, lane: actual, object: None });
                return differ(difference, *offset, format!("ptr {expected}"), format!("ptr {actual}"));
            }
        }
        Ok(())
    }

    pub(super) fn next_volatile(&self) -> Option<&'b VolatileAccess> {
        self.source.trace.volatile.get(self.volatile_seen?)
    }

    pub(super) fn volatile_mismatch<T>(&self, actual: impl ToString) -> Result<T> {
        let expected = self.next_volatile().map_or("no further volatile access".into(), |next| {
            let label = &self.source.trace.objects[next.contents.object as usize].label;
            format!(
                "a volatile {} of size {} at {label} + {}, after {} calls",
                next.access.noun(),
                next.size,
                next.contents.start,
                next.events_before
            )
        });
        diverge(Difference::Bits, MismatchKind::Memory, expected, actual, "the order of volatile accesses")
    }

    /// Checks a volatile access to a named object, which has just been made.
    pub fn volatile(
        &mut self,
        subject: &impl Subject,
        address: u64,
        size: u64,
        access: Access,
    ) -> Result<()> {
        let Some(seen) = self.volatile_seen else { return Ok(()) };
        let next = self
            .next_volatile()
            .filter(|next| (next.access, next.size, next.events_before) == (access, size, self.events_seen));
        let Some(next) = next.filter(|next| {
            self.address(subject, next.contents.object)
                .is_some_and(|base| base.bits + next.contents.start == address)
        }) else {
            let width = self.source.pointer_width;
            let place = self.label(
                subject,
                Pattern {
                    scalar: Scalar::Pointer(width),
                    lane: Lane::new(width, address & low_bits(width)),
                    object: None,
                },
            );
            return self.volatile_mismatch(format!(
                "a volatile {} of size {size} at {place}, after {} calls",
                access.noun(),
                self.events_seen
            ));
        };
        self.volatile_seen = Some(seen + 1);
        self.compare_contents(subject, &next.contents, &|| "after a volatile write".into())
    }
}
