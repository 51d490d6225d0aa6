//! Holds a target's external calls to the source's, and replies to them.

use irhound_ir::Name;

use super::{Difference, Judge, diverge};
use crate::MismatchKind;
use crate::behaviour::{
    CallKind, Event, Halt, Identity, Reply, Subject, Value, WriteTarget, outside_contents, pure_key,
};
use crate::memory::contract::Effects;
use crate::memory::{Kind, Maker};
use crate::stop::Result;
use crate::value::lane::Cell;
use crate::value::shape::Operand;

fn show_call(name: &str, arguments: &[Value]) -> String {
    format!("call @{name}({})", arguments.iter().map(Value::to_string).collect::<Vec<_>>().join(", "))
}

impl<'b> Judge<'b> {
    /// The types of the arguments of the next call, if that is to be a call of `name`.
    #[cfg(feature = "unicorn")]
    pub fn next_argument_types(&self, name: &Name) -> impl Iterator<Item = irhound_ir::Type> {
        self.next_event()
            .filter(|event| event.call.name == *name)
            .into_iter()
            .flat_map(|event| event.call.arguments.iter().map(Value::ty))
    }

    pub(super) fn next_event(&self) -> Option<&'b Event> {
        self.source.trace.events.get(self.events_seen)
    }

    pub(super) fn show_next_event(&self) -> String {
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
}
