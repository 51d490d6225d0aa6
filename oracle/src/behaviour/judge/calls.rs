//! Holds a target's external calls to the source's.

use irhound_ir::Name;

use super::{Difference, Judge, diverge, require_flushed};
use crate::behaviour::trace::{Event, Handover};
use crate::behaviour::{CallKind, Occasion, Powers, Reply, Subject, Value, pure_key};
use crate::memory::Access;
use crate::stop::{Result, Stop};
use crate::value::shape::Operand;
use crate::{Mismatch, MismatchKind};

/// An external call that a target makes.
pub(crate) struct TargetCall<'a> {
    pub name: &'a Name,
    pub kind: CallKind,
    pub arguments: &'a [Operand<'a>],
    /// `None` in machine code, which promises nothing.
    pub powers: Option<&'a Powers>,
}

fn show(name: &str, values: &[Value], occasion: Occasion) -> String {
    let values = values.iter().map(Value::to_string).collect::<Vec<_>>().join(", ");
    match occasion {
        Occasion::Call => format!("call @{name}({values})"),
        Occasion::Return => format!("@{name} returns {values}"),
        Occasion::Barrier => format!("inline assembly on ({values})"),
        Occasion::Throw => format!("an exception of ({values})"),
    }
}

impl Handover {
    fn show(&self) -> String {
        show(&self.name, &self.values, self.occasion)
    }

    fn is_call_of(&self, call: &TargetCall) -> bool {
        self.powers.is_some() && self.name == *call.name && self.values.len() == call.arguments.len()
    }
}

impl Event {
    /// A callee that can print shows on which side of its call the program's output lies.
    fn require_same_output(&self, subject: &impl Subject) -> Result<()> {
        let can_print =
            self.handover.powers.as_ref().is_none_or(|it| it.effects.inaccessible.contains(Access::WRITE));
        let expected = self.printed;
        let Some(actual) = subject.printed().filter(|_| can_print) else { return Ok(()) };
        if actual.written == expected.written && actual.flushed >= expected.flushed {
            return Ok(());
        }
        let when = format!("before {}", self.handover.show());
        if actual.written == expected.written {
            return require_flushed(subject, expected.flushed, &when);
        }
        let show = |[output, error]: [usize; 2]| {
            format!("{output} bytes of standard output and {error} of standard error")
        };
        diverge(
            Difference::Bits,
            MismatchKind::Value,
            show(expected.written),
            show(actual.written),
            &format!("the output {when}"),
        )
    }
}

impl<'b> Judge<'b> {
    /// The types of the arguments that a call of `name` can have now. `None` if the source's calls differ in them.
    pub fn next_argument_types(&self, name: &Name) -> Option<Vec<irhound_ir::Type>> {
        let repeated = self.repeatable_event().filter(|event| event.handover.name == *name);
        let event = self.next_event().filter(|event| event.handover.name == *name).or(repeated);
        let pure_calls = self.source.trace.pure_calls.calls.values().flatten().map(|call| &call.handover);
        let calls =
            event.map(|event| &event.handover).into_iter().chain(pure_calls.filter(|it| it.name == *name));
        let mut lists = calls.map(|call| call.values.iter().map(Value::ty).collect::<Vec<_>>());
        let first = lists.next().unwrap_or_default();
        lists.all(|other| other == first).then_some(first)
    }

    /// Machine code shows no trace of what is neither a call nor a return.
    fn next_position(&self) -> usize {
        let is_hidden = |event: &&Event| {
            self.volatile.is_none() && matches!(event.handover.occasion, Occasion::Barrier | Occasion::Throw)
        };
        self.events_seen + self.source.trace.events[self.events_seen..].iter().take_while(is_hidden).count()
    }

    pub(super) fn next_event(&self) -> Option<&'b Event> {
        self.source.trace.events.get(self.next_position())
    }

    fn repeatable_event(&self) -> Option<&'b Event> {
        self.source.trace.events[..self.events_seen].last().filter(|event| self.repeats_seen < event.repeats)
    }

    pub(super) fn show_next_event(&self) -> String {
        self.next_event().map_or("no further call".into(), |event| event.handover.show())
    }

    pub(super) fn next_event_title(&self) -> String {
        let earlier = &self.source.trace.events[..self.events_seen];
        match self.next_event().map(|event| (event.handover.occasion, &event.handover.name)) {
            Some((Occasion::Return, name)) => format!("the result of @{name}"),
            Some((Occasion::Barrier, _)) => "what inline assembly sees".to_owned(),
            Some((Occasion::Throw, _)) => "the exception".to_owned(),
            _ => {
                let calls = earlier.iter().filter(|event| event.handover.powers.is_some()).count();
                format!("external call number {}", calls + 1)
            }
        }
    }

    fn values(&self, operands: &[Operand]) -> Vec<Value> {
        operands.iter().map(|operand| Value::plain(self.shapes, operand.ty, operand.cells)).collect()
    }

    fn show_actual(
        &mut self,
        subject: &impl Subject,
        name: &str,
        values: &[Value],
        occasion: Occasion,
    ) -> String {
        let values: Vec<Value> = values.iter().map(|value| self.labelled(subject, value.clone())).collect();
        show(name, &values, occasion)
    }

    fn compare_handover(
        &mut self,
        subject: &mut impl Subject,
        expected: &Handover,
        values: &[Value],
        powers: Option<&Powers>,
        title: &dyn Fn(&Self) -> String,
    ) -> Result<()> {
        let Handover { name, occasion, .. } = expected;
        let mut pairs = expected.values.iter().zip(values);
        if let Some(difference) = pairs.find_map(|(own, its)| self.compare_values(subject, own, its)) {
            let actual = self.show_actual(subject, name, values, *occasion);
            return diverge(difference, MismatchKind::Value, expected.show(), actual, &title(self));
        }
        if let Some((kind, problem)) =
            expected.powers.as_ref().zip(powers).and_then(|(own, its)| own.denied_by(its))
        {
            let actual =
                if kind == MismatchKind::Abi { "another way of calling" } else { "a broken promise" };
            let mismatch = Mismatch::new(kind, expected.show(), actual, format!("@{name} {problem}"));
            return Err(Box::new(Stop::Diverged(mismatch, 0)));
        }
        let when = || match occasion {
            Occasion::Call => format!("at the call of @{name}"),
            Occasion::Return => format!("after @{name}"),
            Occasion::Barrier => "at inline assembly".to_owned(),
            Occasion::Throw => "after an exception".to_owned(),
        };
        self.compare_memory(subject, &expected.memory, &when)
    }

    /// Finds the source's pure call that `call` refines. If there is none, the error is about the last.
    fn find_pure_call(
        &mut self,
        subject: &mut impl Subject,
        call: &TargetCall,
        values: &[Value],
    ) -> Option<Result<&'b Reply>> {
        let trace = &self.source.trace;
        let epoch = trace.epoch_after(self.events_seen);
        let candidates = trace.pure_calls.calls.get(&pure_key(call.name, call.arguments)?)?;
        let mut outcome = None;
        for candidate in candidates.iter().filter(|it| it.handover.is_call_of(call) && it.holds_in(epoch)) {
            // What is lent to one call may lie elsewhere in the next.
            let bound = self.bindings.len();
            let title = |_: &Self| format!("a call of @{}", call.name);
            let compared = self.compare_handover(subject, &candidate.handover, values, call.powers, &title);
            self.unbind_since(bound);
            match compared {
                Ok(()) => return Some(Ok(&trace.pure_calls.replies[candidate.reply])),
                Err(stop) => outcome = Some(Err(stop)),
            }
        }
        outcome
    }

    fn find_repeat(
        &mut self,
        subject: &impl Subject,
        call: &TargetCall,
        values: &[Value],
    ) -> Option<&'b Reply> {
        let event = self.repeatable_event().filter(|event| event.handover.is_call_of(call))?;
        let mut pairs = event.handover.values.iter().zip(values);
        if pairs.any(|(own, its)| self.compare_values(subject, own, its).is_some()) {
            return None;
        }
        self.repeats_seen += 1;
        Some(&event.reply)
    }

    /// Whether a call shows the outside what `event` did. Nothing is learnt from trying.
    fn would_pass(&mut self, subject: &mut impl Subject, event: &Event, values: &[Value]) -> bool {
        let bound = self.bindings.len();
        let compared = self.compare_handover(subject, &event.handover, values, None, &|_| String::new());
        self.unbind_since(bound);
        compared.is_ok()
    }

    fn pass_event(
        &mut self,
        subject: &mut impl Subject,
        event: &'b Event,
        values: &[Value],
        powers: Option<&Powers>,
    ) -> Result<&'b Reply> {
        self.compare_handover(subject, &event.handover, values, powers, &Self::next_event_title)?;
        event.require_same_output(subject)?;
        self.require_volatile_accesses_until(self.events_seen)?;
        self.events_seen = self.next_position() + 1;
        self.repeats_seen = 0;
        Ok(&event.reply)
    }

    /// Checks an external call, and gives the reply that the source got. `None` means that any will do.
    pub fn call(&mut self, subject: &mut impl Subject, call: &TargetCall) -> Result<Option<&'b Reply>> {
        let values = self.values(call.arguments);
        if let Some(reply) = self.find_repeat(subject, call, &values) {
            return Ok(Some(reply));
        }
        let event = self.next_event().filter(|event| event.handover.is_call_of(call));
        let is_always_exact = self.source.trace.pure_calls.functions.get(call.name).copied();
        // Attributes may have been dropped or learnt, so the source has the last word on what is an event.
        let may_be_pure = is_always_exact.is_some()
            && (call.kind == CallKind::Pure
                || !event.is_some_and(|event| self.would_pass(subject, event, &values)));
        let pure = if may_be_pure { self.find_pure_call(subject, call, &values) } else { None };
        // The source's pure calls on unknown arguments aren't recorded, and this may be one.
        let may_be_vague = may_be_pure && is_always_exact == Some(false);
        match (pure, event.filter(|_| !may_be_vague)) {
            (Some(Ok(reply)), _) => Ok(Some(reply)),
            (_, Some(event)) => self.pass_event(subject, event, &values, call.powers).map(Some),
            _ if is_always_exact == Some(false) || self.source.speculatable.contains(call.name) => Ok(None),
            (Some(Err(stop)), None) => Err(stop),
            (None, None) => {
                let actual = self.show_actual(subject, call.name, &values, Occasion::Call);
                if may_be_pure || call.kind == CallKind::Pure {
                    let explanation =
                        format!("@{} isn't `speculatable`, so it may be undefined here", call.name);
                    let mismatch = Mismatch::new(MismatchKind::Ub, "no such call", actual, explanation);
                    return Err(Box::new(Stop::Diverged(mismatch, 0)));
                }
                let (expected, title) = (self.show_next_event(), self.next_event_title());
                diverge(Difference::Bits, MismatchKind::Value, expected, actual, &title)
            }
        }
    }

    /// Checks what the outside is shown other than by a call, if the run goes on.
    pub fn shown(
        &mut self,
        subject: &mut impl Subject,
        occasion: Occasion,
        values: &[Operand],
    ) -> Result<&'b Reply> {
        let values = self.values(values);
        let is_alike = |event: &&Event| {
            event.handover.occasion == occasion && event.handover.values.len() == values.len()
        };
        match self.next_event().filter(is_alike) {
            Some(event) => self.pass_event(subject, event, &values, None),
            None => {
                let actual = match occasion {
                    Occasion::Return => format!("no call, and then {}", values[0]),
                    _ => self.show_actual(subject, "", &values, occasion),
                };
                let (expected, title) = (self.show_next_event(), self.next_event_title());
                diverge(Difference::Bits, MismatchKind::Value, expected, actual, &title)
            }
        }
    }
}
