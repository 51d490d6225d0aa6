//! Holds a running target to a [`Behaviour`].

use irhound_ir::Name;

use super::values::Pattern;
use super::{
    Behaviour, Bytes, CallKind, Contents, Ending, Event, Finish, Halt, Identity, Reply, Subject, Value,
    VolatileAccess, WriteTarget, outside_contents, pure_key,
};
use crate::memory::contract::Effects;
use crate::memory::{Access, Kind, Maker};
use crate::stop::{Result, Stop};
use crate::value::byte::{Byte, unpack};
use crate::value::int::{Int, low_bits};
use crate::value::lane::{Cell, Lane, Scalar, State};
use crate::value::shape::{Operand, Shapes};
use crate::{Mismatch, MismatchKind, Role};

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

fn show_call(name: &str, arguments: &[Value]) -> String {
    format!("call @{name}({})", arguments.iter().map(Value::to_string).collect::<Vec<_>>().join(", "))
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

    /// For a subject that doesn't report volatile accesses.
    #[cfg(feature = "unicorn")]
    pub fn without_volatile_accesses(self) -> Judge<'b> {
        Judge { volatile_seen: None, ..self }
    }

    /// The types of the arguments of the next call, if that is to be a call of `name`.
    #[cfg(feature = "unicorn")]
    pub fn next_argument_types(&self, name: &Name) -> impl Iterator<Item = irhound_ir::Type> {
        self.next_event()
            .filter(|event| event.call.name == *name)
            .into_iter()
            .flat_map(|event| event.call.arguments.iter().map(Value::ty))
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
        if expected.is_poison() {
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

    fn compare_contents(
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

    fn next_event(&self) -> Option<&'b Event> {
        self.source.trace.events.get(self.events_seen)
    }

    fn show_next_event(&self) -> String {
        self.next_event()
            .map_or("no further call".into(), |event| show_call(&event.call.name, &event.call.arguments))
    }

    /// Checks an external call and replies to it as the source's stub did, appending the result to
    /// `result`. Returns the memory that the stub touched, or `None` if the call is no event and
    /// the source never made it, in which case any result will do.
    pub fn call(
        &mut self,
        subject: &mut impl Subject,
        name: &Name,
        kind: CallKind,
        arguments: &[Operand],
        result: &mut Vec<Cell>,
    ) -> Result<Option<Effects>> {
        let trace = &self.source.trace;
        let actual: Vec<Value> =
            arguments.iter().map(|argument| Value::plain(self.shapes, argument.ty, argument.cells)).collect();
        let event = self
            .next_event()
            .filter(|event| event.call.name == *name && event.call.arguments.len() == actual.len());
        let readable = trace.pure_functions.get(name);
        // Attributes may have been dropped, so the source has the last word on what is an event.
        if kind == CallKind::Pure && (readable.is_some() || event.is_none())
            || readable.is_some() && event.is_none()
        {
            let key = readable.and_then(|&readable| pure_key(subject, name, readable, arguments));
            let Some(reply) = key.and_then(|key| trace.pure_calls.get(&key)) else { return Ok(None) };
            return self.reply(subject, reply, arguments, result).map(|()| Some(Effects::NONE));
        }
        let difference = event.map_or(Some(Difference::Bits), |event| {
            event
                .call
                .arguments
                .iter()
                .zip(&actual)
                .find_map(|(expected, actual)| self.compare_values(subject, expected, actual))
        });
        let (Some(event), None) = (event, difference) else {
            let actual: Vec<Value> = actual.into_iter().map(|value| self.labelled(subject, value)).collect();
            let what = format!("external call number {}", self.events_seen + 1);
            return diverge(
                difference.unwrap_or(Difference::Bits),
                MismatchKind::Value,
                self.show_next_event(),
                show_call(name, &actual),
                &what,
            );
        };
        for contents in &event.call.memory {
            self.compare_contents(subject, contents, &|| format!("at the call of @{name}"))?;
        }
        self.events_seen += 1;
        self.reply(subject, event.reply.as_ref().ok_or(Halt::External)?, arguments, result)?;
        Ok(Some(event.effects))
    }

    fn reply(
        &mut self,
        subject: &mut impl Subject,
        reply: &Reply,
        arguments: &[Operand],
        result: &mut Vec<Cell>,
    ) -> Result<()> {
        for write in &reply.writes {
            let pointer = match &write.target {
                WriteTarget::Argument(index) => Some(arguments[*index].cells[0]),
                WriteTarget::Global(name) => subject.global(name),
            };
            pointer.map_or(Ok(()), |pointer| subject.write(pointer, write.value))?;
        }
        result.extend(
            reply
                .returned
                .iter()
                .filter_map(|&index| arguments.get(index))
                .flat_map(|argument| argument.cells),
        );
        for pattern in &reply.result.lanes {
            let Some((number, _)) = pattern.object else {
                result.extend(pattern.lane.cells());
                continue;
            };
            let (object, address) =
                (&self.source.trace.objects[number as usize], &mut self.addresses[number as usize]);
            if let (Identity::Outside(align), None) = (&object.identity, &address) {
                *address = Some(subject.create(
                    &outside_contents(object.size),
                    *align,
                    Kind::Variable,
                    Maker::Outside,
                )?);
            }
            result.extend(*address);
        }
        Ok(())
    }

    fn next_volatile(&self) -> Option<&'b VolatileAccess> {
        self.source.trace.volatile.get(self.volatile_seen?)
    }

    fn volatile_mismatch<T>(&self, actual: impl ToString) -> Result<T> {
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
