//! Does to a target what the outside did to its source.

use irhound_ir::Type;

use super::Judge;
use crate::behaviour::trace::Identity;
use crate::behaviour::{
    Called, Next, Passed, Reply, Route, Subject, Value, Write, Written, outside_contents,
};
use crate::memory::Kind;
use crate::stop::{Halt, Maker, Result, UbKind, undefined};
use crate::value::int::{Int, low_bits};
use crate::value::lane::{Cell, Lane, Link};
use crate::value::shape::Operand;

/// A call that the outside makes before it goes on.
pub(crate) struct Callback {
    pub function: Cell,
    pub types: Vec<Type>,
    pub arguments: Vec<Cell>,
}

impl Judge<'_> {
    /// Where the target keeps an object. One that it has had no use for so far is made now.
    pub(super) fn materialize(&mut self, subject: &mut impl Subject, number: u32) -> Result<Option<Cell>> {
        if let Some(address) = self.address(subject, number) {
            return Ok(Some(address));
        }
        let object = &self.source.trace.objects[number as usize];
        let contents = match (&object.identity, &object.droppable_contents) {
            (Identity::Outside, _) => &outside_contents(object.size),
            (_, Some(contents)) => contents,
            _ => return Ok(None),
        };
        let address = subject.create(contents, object.align, Kind::Variable, Maker::Outside)?;
        self.addresses[number as usize] = Some(address);
        Ok(Some(address))
    }

    /// Appends a value that the outside has made.
    fn append(&mut self, subject: &mut impl Subject, value: &Value, out: &mut Vec<Cell>) -> Result<()> {
        for pattern in &value.lanes {
            let Some(object) = &pattern.object else {
                out.extend(pattern.lane.cells());
                continue;
            };
            // A visible constant without an address of its own is bound only once the code has shown it.
            let by_name = self.source.trace.objects[object.number as usize]
                .label
                .strip_prefix('@')
                .and_then(|name| subject.global(&name.into()));
            let Some(base) = self.materialize(subject, object.number)?.or(by_name) else {
                return undefined(UbKind::OutOfBounds, format!("the target has lost {}", object.label));
            };
            let address = &pattern.lane.bits + &Int::new(pattern.lane.width(), base.bits);
            let is_local = self.source.trace.objects[object.number as usize].is_local();
            out.extend(
                Lane { link: if is_local { Link::NONE } else { base.link }, ..Lane::known(address) }.cells(),
            );
        }
        Ok(())
    }

    fn write(&mut self, subject: &mut impl Subject, write: &Write, arguments: &[Operand]) -> Result<()> {
        let base = match write.route {
            Route::Argument(index) => Some(arguments[index].cells[0]),
            Route::Object(number) => self.materialize(subject, number)?,
            Route::Address(number) => self.materialize(subject, number)?.map(|base| Cell::plain(base.bits)),
        };
        let Some(base) = base else { return Ok(()) };
        let at = Cell {
            bits: base.offset(write.offset).bits & low_bits(self.shapes.narrowest_address().min(64)),
            ..base
        };
        match &write.data {
            Written::Bytes(bytes) => subject.write(at, bytes),
            Written::Nothing => subject.free(at),
            Written::Pointer(value) => {
                let (mut cells, mut bytes) = (Vec::new(), Vec::new());
                self.append(subject, value, &mut cells)?;
                self.shapes.encode(Type::PTR, &cells, &mut bytes);
                subject.write(at, &vec![0; bytes.len()])?;
                subject.initialize(at.bits, &bytes)
            }
        }
    }

    /// Carries out the reply to a call with these arguments, and appends any result to `result`.
    pub fn obey(
        &mut self,
        subject: &mut impl Subject,
        reply: &Reply,
        arguments: &[Operand],
        result: &mut Vec<Cell>,
    ) -> Result<Option<Callback>> {
        for write in &reply.writes {
            self.write(subject, write, arguments)?;
        }
        match &reply.next {
            Next::Return(value) => self.append(subject, value, result)?,
            Next::ReturnArgument(index, 0) => result.extend(arguments[*index].cells),
            Next::ReturnArgument(index, offset) => {
                let argument = arguments[*index];
                result.extend(self.shapes.pointer_cells(argument.ty, argument.cells[0].offset(*offset)))
            }
            Next::NeverReturn => return Err(Halt::External.into()),
            Next::Unwind(_) => return Err(Halt::Unwind.into()),
            Next::CallBack(called, passed) => {
                return self.callback(subject, called, passed, arguments).map(Some);
            }
        }
        Ok(None)
    }

    fn callback(
        &mut self,
        subject: &mut impl Subject,
        called: &Called,
        passed: &[Passed],
        arguments: &[Operand],
    ) -> Result<Callback> {
        let function = match called {
            Called::Visible(name) => subject.global(name),
            Called::Handed(number) => self.address(subject, *number),
        };
        let Some(function) = function else {
            return undefined(UbKind::BadCall, "the target has lost a function that the outside calls");
        };
        let mut callback = Callback { function, types: Vec::new(), arguments: Vec::new() };
        for passed in passed {
            match passed {
                Passed::Argument(index) => {
                    callback.types.push(arguments[*index].ty);
                    callback.arguments.extend(arguments[*index].cells);
                }
                Passed::Value(value) => {
                    callback.types.push(value.ty());
                    self.append(subject, value, &mut callback.arguments)?;
                }
            }
        }
        Ok(callback)
    }
}
