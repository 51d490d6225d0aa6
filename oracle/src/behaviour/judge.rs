//! Holds a running target to a [`Behaviour`].

mod calls;
mod memory;

use super::values::Pattern;
use super::{Behaviour, Ending, Finish, Identity, Subject, Value};
use crate::stop::{Result, Stop};
use crate::value::int::Int;
use crate::value::lane::{Cell, Lane, Scalar, State};
use crate::value::shape::Shapes;
use crate::{Mismatch, MismatchKind};

/// The most bytes of memory or output that a mismatch quotes.
const EXCERPT: usize = 16;

/// How a lane or a byte fails to refine another.
#[derive(Clone, Copy)]
enum Difference {
    Bits,
    /// With its origin.
    Poison(u32),
}

fn diverge<T>(
    difference: Difference,
    otherwise: MismatchKind,
    expected: impl ToString,
    actual: impl ToString,
    what: &str,
) -> Result<T> {
    let (kind, origin, how) = match difference {
        Difference::Bits => (otherwise, 0, "differs"),
        Difference::Poison(origin) => (MismatchKind::Poison, origin, "is poison only in the target"),
    };
    Err(Box::new(Stop::Diverged(Mismatch::new(kind, expected, actual, format!("{what} {how}")), origin)))
}

pub(crate) struct Judge<'b> {
    source: &'b Behaviour,
    shapes: Shapes<'b>,
    /// By exported object: where the target keeps it, once that is known.
    addresses: Vec<Option<Cell>>,
    events_seen: usize,
    /// `None` if the subject doesn't report volatile accesses.
    volatile_seen: Option<usize>,
}

impl<'b> Judge<'b> {
    pub fn new(source: &'b Behaviour, shapes: Shapes<'b>) -> Judge<'b> {
        let volatile_seen = (!source.trace.ignores_volatile).then_some(0);
        Judge {
            source,
            shapes,
            addresses: vec![None; source.trace.objects.len()],
            events_seen: 0,
            volatile_seen,
        }
    }

    fn address(&mut self, subject: &impl Subject, object: u32) -> Option<Cell> {
        let address = &mut self.addresses[object as usize];
        *address = address.or_else(|| match &self.source.trace.objects[object as usize].identity {
            Identity::Global(name) => subject.global(name),
            Identity::Input(index) => Some(subject.input(*index)),
            Identity::Outside(_) | Identity::Local => None,
        });
        *address
    }

    fn compare_lanes(
        &mut self,
        subject: &impl Subject,
        pattern: &Pattern,
        actual: &Lane,
    ) -> Option<Difference> {
        let expected = &pattern.lane;
        if expected.is_poison() || pattern.object.is_none() && expected.is_known() && expected == actual {
            return None;
        }
        if actual.is_poison() {
            return Some(Difference::Poison(actual.link));
        }
        if expected.state.contains(State::NONZERO) && actual.ones().is_zero() {
            return Some(Difference::Bits);
        }
        let mut bits = expected.bits.clone();
        if let Some((object, _)) = pattern.object {
            let first_escape = Cell::plain((&actual.bits - &expected.bits).word(0));
            let is_local = matches!(self.source.trace.objects[object as usize].identity, Identity::Local);
            let base = self
                .address(subject, object)
                .or((is_local && first_escape.bits != 0).then_some(first_escape));
            let Some(base) = base else { return Some(Difference::Bits) };
            self.addresses[object as usize] = Some(base);
            bits = &bits + &Int::new(bits.width(), base.bits);
        }
        (!(&(&actual.unknown | &(&actual.bits ^ &bits)) & &!&expected.unknown).is_zero())
            .then_some(Difference::Bits)
    }

    fn compare_values(
        &mut self,
        subject: &impl Subject,
        expected: &Value,
        actual: &Value,
    ) -> Option<Difference> {
        if expected.ty != actual.ty {
            return Some(Difference::Bits);
        }
        expected
            .lanes
            .iter()
            .zip(&actual.lanes)
            .find_map(|(expected, actual)| self.compare_lanes(subject, expected, &actual.lane))
    }

    /// Describes a target's pointer by the source's objects, if it is in one.
    fn label(&mut self, subject: &impl Subject, mut pattern: Pattern) -> Pattern {
        let address = pattern.lane.bits.word(0);
        for (number, object) in
            (0..).zip(&self.source.trace.objects).filter(|_| matches!(pattern.scalar, Scalar::Pointer(_)))
        {
            let offset = self.address(subject, number).map(|base| address.wrapping_sub(base.bits));
            if let Some(offset) = offset.filter(|&offset| offset <= object.size && pattern.lane.is_known()) {
                (pattern.lane, pattern.object) =
                    (Lane::new(pattern.lane.width(), offset), Some((number, object.label.clone())));
                break;
            }
        }
        pattern
    }

    fn labelled(&mut self, subject: &impl Subject, value: Value) -> Value {
        Value {
            ty: value.ty,
            lanes: value.lanes.into_iter().map(|pattern| self.label(subject, pattern)).collect(),
        }
    }

    /// Checks the end of the run. `result` holds the value returned, if any.
    pub fn finish(
        &mut self,
        subject: &impl Subject,
        finish: Finish,
        result: &[Cell],
        output: &[Vec<u8>; 2],
    ) -> Result<()> {
        let source = self.source;
        let ending = finish.into_ending(|ty| Value::plain(self.shapes, ty, result));
        if self.next_event().is_some() {
            let what = format!("external call number {}", self.events_seen + 1);
            return diverge(
                Difference::Bits,
                MismatchKind::Value,
                self.show_next_event(),
                format!("no call, and then {ending}"),
                &what,
            );
        }
        match (&source.ending, ending) {
            (Ending::Returned(expected), Ending::Returned(actual)) => {
                if let Some(difference) = self.compare_values(subject, expected, &actual) {
                    return diverge(
                        difference,
                        MismatchKind::Value,
                        expected,
                        self.labelled(subject, actual),
                        "the result",
                    );
                }
            }
            (_, ending) if finish != source.finish => {
                return diverge(
                    Difference::Bits,
                    MismatchKind::Value,
                    source,
                    ending,
                    "the way the run ends",
                );
            }
            _ => {}
        }
        for ((expected, actual), stream) in
            source.output.iter().zip(output).zip(["standard output", "standard error"])
        {
            if expected != actual {
                let start =
                    expected.iter().zip(actual).take_while(|(a, b)| a == b).count().saturating_sub(EXCERPT);
                let quote = |bytes: &[u8]| {
                    format!("\"{}\"", bytes[start..bytes.len().min(start + 4 * EXCERPT)].escape_ascii())
                };
                return diverge(
                    Difference::Bits,
                    MismatchKind::Value,
                    quote(expected),
                    quote(actual),
                    &format!("{stream}, from byte {start} on,"),
                );
            }
        }
        if self.next_volatile().is_some() {
            return self.volatile_mismatch("no further volatile access");
        }
        source
            .memory
            .iter()
            .try_for_each(|contents| self.compare_contents(subject, contents, &|| "at the end".into()))
    }
}
