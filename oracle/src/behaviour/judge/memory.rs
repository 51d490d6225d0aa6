//! Holds a target's visible memory to the source's.

use super::{Difference, EXCERPT, Judge, diverge};
use crate::behaviour::Subject;
use crate::behaviour::trace::{Bytes, Contents};
use crate::behaviour::values::Pattern;
use crate::stop::Result;
use crate::value::byte::{Byte, unpack};
use crate::value::lane::Lane;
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

impl Judge<'_> {
    /// Compares all that the outside can see at one moment.
    pub(super) fn compare_memory(
        &mut self,
        subject: &mut impl Subject,
        memory: &[Contents],
        when: &dyn Fn() -> String,
    ) -> Result<()> {
        for contents in memory {
            // Only a variable that a target may drop, and whose contents hold pointers, has no address.
            let Some(base) = self.materialize(subject, contents.object)? else { continue };
            let label = &self.source.trace.objects[contents.object as usize].label;
            self.compare_contents(subject, base.bits.wrapping_add(contents.start), label, contents, when)?;
        }
        let unchecked = self.bindings_checked..self.bindings.len();
        self.bindings_checked = unchecked.end;
        if unchecked.is_empty() {
            return Ok(());
        }
        for index in unchecked {
            self.require_same_nature(subject, self.bindings[index], when)?;
        }
        self.require_distinct(memory, when)
    }

    fn require_distinct(&self, memory: &[Contents], when: &dyn Fn() -> String) -> Result<()> {
        let placed = memory.iter().filter_map(|contents| {
            let object = &self.source.trace.objects[contents.object as usize];
            let base = self.addresses[contents.object as usize]?.bits;
            (object.has_own_address && object.size > 0).then_some((base, object))
        });
        let mut placed: Vec<_> = placed.collect();
        placed.sort_by_key(|(base, _)| *base);
        match placed.windows(2).find(|pair| pair[1].0 - pair[0].0 < pair[0].1.size) {
            Some([(_, first), (_, second)]) => {
                let expected = format!("{} and {} are distinct", first.label, second.label);
                let what = format!("the place of objects {}", when());
                diverge(Difference::Bits, MismatchKind::Memory, expected, "they overlap", &what)
            }
            _ => Ok(()),
        }
    }

    /// Compares `contents` with the target's memory at `start`.
    pub(super) fn compare_contents(
        &mut self,
        subject: &impl Subject,
        start: u64,
        label: &str,
        contents: &Contents,
        when: &dyn Fn() -> String,
    ) -> Result<()> {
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
            self.has_seen_poison |= actual.iter().any(|byte| byte.poison != 0);
            let mut differences = expected(range.start)
                .zip(&actual)
                .map(|(expected, actual)| compare_bytes(expected, *actual))
                .enumerate();
            if let Some((index, difference)) =
                differences.find_map(|(index, difference)| Some((index, difference?)))
            {
                let from = index / 8 * 8;
                let actual = actual.iter().copied();
                let expected = show_bytes(expected(range.start + from).take(EXCERPT));
                return differ(
                    difference,
                    (range.start + from) as u64,
                    expected,
                    show_bytes(actual.skip(from).take(EXCERPT)),
                );
            }
        }
        for (offset, expected) in &contents.pointers {
            let width = expected.scalar.width();
            let bytes = subject.read(start.wrapping_add(*offset), (width / 8).into());
            let actual = bytes.map_or(Lane::undef(width), |bytes| {
                unpack(&self.shapes.in_rising_order(&bytes), 0, expected.scalar, true, Role::Target)
            });
            if let Some(difference) = self.compare_lanes(subject, expected, &actual) {
                let actual =
                    self.label(subject, Pattern { scalar: expected.scalar, lane: actual, object: None });
                return differ(difference, *offset, format!("ptr {expected}"), format!("ptr {actual}"));
            }
        }
        Ok(())
    }
}
