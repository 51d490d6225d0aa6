//! `setjmp` and `longjmp`.

use rustc_hash::FxHashSet;

use super::Interpreter;
use crate::loaded::Mode;
use crate::memory::{Life, ObjectId};
use crate::stop::{Result, Stop, UbKind, undefined};
use crate::value::byte::Byte;
use crate::value::lane::Cell;

/// A call of `setjmp` whose caller may still be running.
struct JumpPoint {
    number: u64,
    /// The caller's position on the stack, and the step count at its start.
    frame: (usize, u64),
    step: usize,
    stack_height: usize,
    /// What the caller's variables held.
    variables: Vec<(ObjectId, Vec<Byte>)>,
}

#[derive(Default)]
pub(super) struct JumpPoints {
    points: Vec<JumpPoint>,
    count: u64,
    /// The objects that volatile stores, or `setjmp` itself, have written since there is a point.
    volatile: FxHashSet<ObjectId>,
}

impl JumpPoints {
    pub fn objects(&self) -> impl Iterator<Item = ObjectId> {
        self.points.iter().flat_map(|point| point.variables.iter().map(|(id, _)| *id))
    }

    pub fn note_volatile_store(&mut self, object: ObjectId) {
        if !self.points.is_empty() {
            self.volatile.insert(object);
        }
    }
}

impl Interpreter<'_, '_> {
    fn forget_ended_points(&mut self) {
        let frames = &self.frames;
        self.jumps
            .points
            .retain(|point| frames.get(point.frame.0).is_some_and(|frame| frame.started == point.frame.1));
    }

    pub(super) fn set_jump_point(&mut self, buffer: Cell) -> u64 {
        self.forget_ended_points();
        self.scratch.notes.relied_on = Some("`setjmp`");
        let frame = self.frame();
        let memory = &self.state.memory;
        let contents = |&id: &ObjectId| (id, memory.arena.bytes(memory.object(id).range()).collect());
        let is_compared = self.mode != Mode::Plain && self.is_source();
        let variables =
            memory.stack_above(frame.activation.stack_height).iter().filter(|_| is_compared).map(contents);
        let point = JumpPoint {
            number: self.jumps.count + 1,
            frame: (self.frames.len() - 1, frame.started),
            step: frame.step,
            stack_height: memory.stack_height(),
            variables: variables.collect(),
        };
        self.charge(
            point.variables.iter().map(|(_, bytes)| 8 * bytes.len() as u64).sum::<u64>()
                + self.jumps.points.len() as u64,
        );
        self.jumps.count += 1;
        self.jumps.points.push(point);
        self.jumps.note_volatile_store(self.state.memory.object_id(buffer.provenance()));
        self.jumps.count
    }

    pub(super) fn start_jump<T>(&mut self, number: u64, value: i32) -> Result<T> {
        self.forget_ended_points();
        if !self.jumps.points.iter().any(|point| point.number == number) {
            return undefined(UbKind::BadArgument, "`longjmp` leads to no function that is still running");
        }
        Err(Box::new(Stop::Jump(number, value)))
    }

    /// Lets `setjmp` return again, if the current frame is the one that called it.
    pub(super) fn finish_jump(&mut self, number: u64, value: i32) -> bool {
        let here = self.frames.len() - 1;
        let Some(point) =
            self.jumps.points.iter().find(|point| point.number == number && point.frame.0 == here)
        else {
            return false;
        };
        let memory = &mut self.state.memory;
        memory.unwind_stack(point.stack_height);
        // C leaves a variable indeterminate that has changed since, unless it is volatile.
        for (id, earlier) in point.variables.iter().filter(|(id, _)| !self.jumps.volatile.contains(id)) {
            let object = *memory.object(*id);
            for (position, &byte) in object.range().zip(earlier).filter(|_| object.life == Life::Live) {
                if byte != memory.arena.get(position) {
                    memory.arena.write(position, &[Byte::UNINITIALIZED]);
                }
            }
        }
        let frame = &mut self.frames[here];
        frame.step = point.step;
        let call = frame.code.owner(frame.step);
        self.state.result = vec![Cell::plain(value.cast_unsigned().into()); call.result.count as usize];
        self.complete(call);
        true
    }
}
