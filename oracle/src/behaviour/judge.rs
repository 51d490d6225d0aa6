//! Holds a running target to a [`Behaviour`].

mod calls;
mod memory;
mod objects;
mod orderings;
mod replies;
mod volatile;

use rustc_hash::FxHashMap;

pub(crate) use self::calls::TargetCall;
pub(crate) use self::replies::Callback;
use super::trace::{Identity, VolatileAccess};
use super::values::{ObjectRef, Pattern};
use super::{Behaviour, Ending, Finish, Subject, Value};
use crate::memory::Access;
use crate::stop::{Result, Stop};
use crate::value::int::Int;
use crate::value::lane::{Cell, Lane, Scalar, State};
use crate::value::real::Real;
use crate::value::shape::Shapes;
use crate::{Mismatch, MismatchKind, Nuance};

/// The most bytes of memory or output that a mismatch quotes.
const EXCERPT: usize = 16;

/// How a lane or a byte fails to refine another.
#[derive(Clone, Copy)]
enum Difference {
    Bits,
    /// A number that is not the source's, for no subtler reason.
    Number,
    Nuance(Nuance),
    /// The source shows one frozen value in several places, and the target shows several.
    Thawed,
    /// With its origin.
    Poison(u32),
    /// The same address, which may access less.
    Provenance,
}

fn diverge<T>(
    difference: Difference,
    otherwise: MismatchKind,
    expected: impl ToString,
    actual: impl ToString,
    what: &str,
) -> Result<T> {
    let how = match difference {
        Difference::Bits => "differs from what the source allows",
        Difference::Number => "is a value that the source can't give",
        Difference::Nuance(Nuance::SignOfZero) => "is a zero of the wrong sign",
        Difference::Nuance(Nuance::BitsOfNan) => "is a NaN with the wrong sign or payload",
        Difference::Nuance(Nuance::Undef) => "is undef in the target, where the source's is not",
        Difference::Thawed => "is a frozen value in the source, which the target has shown as another before",
        Difference::Provenance => "has a pointer that may access less in the target",
        Difference::Poison(_) => "is poison only in the target",
    };
    let (kind, origin) = match difference {
        Difference::Poison(origin) => (MismatchKind::Poison, origin),
        _ => (otherwise, 0),
    };
    let mut actual = actual.to_string();
    if matches!(difference, Difference::Provenance) {
        actual += ", with fewer rights";
    }
    let mut mismatch = Mismatch::new(kind, expected, actual, format!("{what} {how}"));
    if let Difference::Nuance(nuance) = difference {
        mismatch.nuance = Some(nuance);
    }
    Err(Box::new(Stop::Diverged(mismatch, origin)))
}

/// How a number fails to be one that the source allows.
fn wrong_number(Pattern { scalar, lane: expected, .. }: &Pattern, actual: &Lane) -> Difference {
    if actual.is_undef() {
        return Difference::Nuance(Nuance::Undef);
    }
    let encoding = match *scalar {
        Scalar::Float(format) => format.into(),
        Scalar::WideFloat(encoding) => encoding,
        _ => return Difference::Number,
    };
    let stands_for_nans = expected.state.contains(State::NAN);
    let [expected, actual] = [expected, actual].map(|lane| Real::decode(encoding, lane.bits.low_u128()));
    if (stands_for_nans || expected.is_nan()) && actual.is_nan() {
        Difference::Nuance(Nuance::BitsOfNan)
    } else if expected.is_zero() && actual.is_zero() {
        Difference::Nuance(Nuance::SignOfZero)
    } else {
        Difference::Number
    }
}

/// A target may flush more than its source, as a full buffer would.
fn require_flushed(subject: &impl Subject, expected: usize, when: &str) -> Result<()> {
    match subject.printed() {
        Some(actual) if actual.flushed < expected => diverge(
            Difference::Bits,
            MismatchKind::Value,
            format!("{expected} bytes are flushed"),
            format!("{} bytes are flushed", actual.flushed),
            &format!("standard output {when}"),
        ),
        _ => Ok(()),
    }
}

pub(crate) struct Judge<'b> {
    source: &'b Behaviour,
    shapes: Shapes<'b>,
    /// By exported object: where the target keeps it, once that is known.
    addresses: Vec<Option<Cell>>,
    /// The local objects among them, in the order in which they were found.
    bindings: Vec<u32>,
    /// How many of those are known to be distinct.
    bindings_checked: usize,
    /// What each of the source's frozen values has turned out to be.
    frozen: FxHashMap<u32, Int>,
    events_seen: usize,
    /// How often the last event has been repeated.
    repeats_seen: u32,
    /// `None` if the subject doesn't report volatile accesses.
    volatile: Option<volatile::Progress>,
    first_bulk_volatile: usize,
    /// Whether the target showed poison where the source does too.
    pub has_seen_poison: bool,
}

impl<'b> Judge<'b> {
    pub fn source_notes(&self) -> &crate::semantics::Notes {
        &self.source.notes
    }

    pub fn new(source: &'b Behaviour, shapes: Shapes<'b>) -> Judge<'b> {
        let is_bulk = |(_, access): &(usize, VolatileAccess)| matches!(access, VolatileAccess::Bulk);
        Judge {
            source,
            shapes,
            addresses: vec![None; source.trace.objects.len()],
            bindings: Vec::new(),
            bindings_checked: 0,
            frozen: FxHashMap::default(),
            events_seen: 0,
            repeats_seen: 0,
            volatile: Some(smallvec::smallvec![0]),
            first_bulk_volatile: source.trace.volatile.iter().position(is_bulk).unwrap_or(usize::MAX),
            has_seen_poison: false,
        }
    }

    /// Forgets where all local objects but the first `count` are.
    fn unbind_since(&mut self, count: usize) {
        for number in self.bindings.drain(count..) {
            self.addresses[number as usize] = None;
        }
        self.bindings_checked = self.bindings_checked.min(count);
    }

    fn address(&mut self, subject: &impl Subject, object: u32) -> Option<Cell> {
        let address = &mut self.addresses[object as usize];
        *address = address.or_else(|| match &self.source.trace.objects[object as usize].identity {
            Identity::Global(name) => subject.global(name),
            Identity::Input(index) => Some(subject.input(*index)),
            Identity::Outside | Identity::Local => None,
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
        if expected.is_poison() {
            self.has_seen_poison |= actual.is_poison();
            return None;
        }
        if actual.is_poison() {
            return Some(Difference::Poison(actual.poison_origin()));
        }
        if let Some(object) = &pattern.object {
            return self.compare_pointers(subject, object, &expected.bits, actual);
        }
        if expected.is_known() && expected == actual {
            return None;
        }
        let differs = !(&(&actual.unknown | &(&actual.bits ^ &expected.bits)) & &!&expected.unknown)
            .is_zero()
            || expected.state.contains(State::NONZERO) && actual.ones().is_zero()
            || actual.is_known() && !expected.may_be(&actual.bits);
        if differs {
            return Some(wrong_number(pattern, actual));
        }
        let is_thawed = expected.frozen_value().is_some_and(|number| !self.is_frozen_as(number, actual));
        is_thawed.then_some(Difference::Thawed)
    }

    /// A frozen value is one value, in every place where it shows.
    fn is_frozen_as(&mut self, value: u32, actual: &Lane) -> bool {
        let first = self.frozen.entry(value).or_insert_with(|| actual.bits.clone());
        actual.is_known() && (first.width() != actual.width() || *first == actual.bits)
    }

    fn compare_pointers(
        &mut self,
        subject: &impl Subject,
        object: &ObjectRef,
        offset: &Int,
        actual: &Lane,
    ) -> Option<Difference> {
        let base = (&actual.bits - offset).word(0);
        let is_local = self.source.trace.objects[object.number as usize].is_local();
        match self.address(subject, object.number) {
            _ if !actual.is_known() => return Some(Difference::Bits),
            Some(known) if known.bits == base => {}
            None if is_local && base != 0 => {
                self.addresses[object.number as usize] = Some(Cell::plain(base));
                self.bindings.push(object.number);
            }
            _ => return Some(Difference::Bits),
        }
        if !subject.remaining_access(actual.cell()).contains(object.access) {
            return Some(Difference::Provenance);
        }
        let extent = subject.extent(actual.cell()).filter(|_| !object.extent.is_empty())?;
        let needed = base.wrapping_add(object.extent.start)..base.wrapping_add(object.extent.end);
        (needed.start < extent.start || extent.end < needed.end).then_some(Difference::Provenance)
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
                pattern.lane = Lane::new(pattern.lane.width(), offset);
                pattern.object = Some(ObjectRef {
                    number,
                    label: object.label.clone(),
                    extent: 0..0,
                    access: Access::empty(),
                });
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
        subject: &mut impl Subject,
        finish: Finish,
        result: &[Cell],
        output: &[Vec<u8>; 2],
    ) -> Result<()> {
        let source = self.source;
        let ending = finish.into_ending(|ty| Value::plain(self.shapes, ty, result));
        if self.next_event().is_some() {
            let what = self.next_event_title();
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
        require_flushed(subject, source.flushed, "at the end")?;
        self.require_volatile_accesses_until(self.events_seen)?;
        self.compare_memory(subject, &source.memory, &|| "at the end".into())
    }
}
