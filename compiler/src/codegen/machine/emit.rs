//! Puts allocated code into a buffer, with the allocator's moves, and real instructions for the stand-ins.

use cranelift_entity::EntityRef;
use regalloc2::{Allocation, Edit, Output, RegClass};

use super::allocate::SPILL_UNIT;
use super::buffer::{Buffer, Departure, Emit};
use super::code::Code;
use super::frame::Frame;
use super::function::{Call, MBlock, MFunction, MInst};
use super::fuse::Transfer;
use super::isa::{BranchTest, Isa};
use super::layout;
use super::shrink_wrap::{self, Framing};
use super::unwind::Change;
use crate::codegen::instruction::{Direction, Label, Reg, Volatility};
use crate::codegen::lir::{Area, Callee, Place};
use crate::codegen::options::Settings;
use crate::codegen::symbols::Symbols;

pub(super) fn function<T: Emit>(
    function: &MFunction<T>,
    output: &Output,
    frame: &Frame,
    symbols: &Symbols,
    settings: &Settings,
) -> Code<T::Inst> {
    let framings = shrink_wrap::plan(function, output, frame, settings.optimize);
    let stand_ins = stand_ins(function, output, &framings);
    let order = layout::order(function, &stand_ins, settings.optimize);
    let labels: Vec<_> = stand_ins.into_iter().map(Label::new).collect();
    let buffer = Buffer::new(labels.len(), symbols, settings);
    let mut emitter = Emitter { buffer, frame, has_frame: false, labels: &labels };
    for (rank, &index) in order.iter().enumerate() {
        let block = &function.blocks[index];
        let framing = framings[index];
        let next = order.get(rank + 1).map(|&next| labels[next]);
        emitter.buffer.location = None;
        emitter.buffer.start_block(labels[index], framing.on_entry);
        emitter.has_frame = framing.on_entry;
        emitter.set_frame(framing.inside);
        let first_edit = output.edits.partition_point(|(at, _)| *at < before(block.insts.start));
        let mut edits = output.edits[first_edit..].iter().peekable();
        for position in block.insts.clone() {
            emitter.buffer.location = function.locations[position];
            while let Some((_, Edit::Move { from, to })) = edits.next_if(|(at, _)| *at <= before(position)) {
                emitter.copy(*from, *to);
            }
            if position + 1 == block.insts.end {
                emitter.set_frame(framing.on_exit);
            }
            emitter.inst(&function.insts[position], block, next);
        }
    }
    emitter.buffer.finish(frame)
}

fn before(position: usize) -> regalloc2::ProgPoint {
    regalloc2::ProgPoint::before(regalloc2::Inst::new(position))
}

/// For each block itself, or if it would hold only a jump, the block where that ends up.
fn stand_ins<T: Isa>(function: &MFunction<T>, output: &Output, framings: &[Framing]) -> Vec<usize> {
    let mut targets: Vec<_> = (0..function.blocks.len()).collect();
    let resolve = |targets: &[usize], start: usize| {
        std::iter::successors(Some(start), |&block| Some(targets[block]).filter(|&next| next != block))
            .last()
            .unwrap_or(start)
    };
    for (index, block) in function.blocks.iter().enumerate().skip(1).rev() {
        let has_moves =
            output.edits.binary_search_by_key(&block.insts.start, |(at, _)| at.inst().index()).is_ok();
        if block.insts.len() == 1 && function.jumps(index) && !has_moves && framings[index].is_steady() {
            targets[index] = resolve(&targets, block.successors[0].index());
        }
    }
    (0..targets.len()).map(|index| resolve(&targets, index)).collect()
}

struct Emitter<'a, T: Isa> {
    buffer: Buffer<'a, T>,
    frame: &'a Frame,
    /// Whether the prologue has run at this point, and no epilogue.
    has_frame: bool,
    labels: &'a [Label],
}

impl<T: Emit> Emitter<'_, T> {
    fn set_frame(&mut self, has_frame: bool) {
        match (std::mem::replace(&mut self.has_frame, has_frame), has_frame) {
            (false, true) => T::prologue(&mut self.buffer, self.frame),
            (true, false) => T::epilogue(&mut self.buffer, self.frame, 0, Departure::Stay),
            _ => {}
        }
    }

    /// `owed` is how many bytes of stack arguments someone else is going to pop.
    fn depart(&mut self, owed: u32, departure: Departure) {
        let released = self.frame.needs.popped as i32 - owed as i32;
        let absent = self.frame.absent();
        T::epilogue(&mut self.buffer, if self.has_frame { self.frame } else { &absent }, released, departure);
    }

    fn call(&mut self, call: &Call) {
        // By the second return, later values may have taken the spill slots. `longjmp` restores the registers.
        let checkpoint = call.manner.checkpoint.map(|number| self.frame.checkpoint::<T>(number));
        if let Some(start) = checkpoint {
            let beyond = start + self.frame.spill_bytes as i32;
            self.move_spare(Direction::Store, beyond);
            self.copy_spills(0, start);
            self.move_spare(Direction::Load, beyond);
        }
        self.buffer.push(T::call(call.callee));
        self.buffer.note(Change::Moved(call.manner.popped as i32));
        T::add_offset(&mut self.buffer, T::STACK_POINTER, T::STACK_POINTER, -(call.manner.popped as i32));
        if let Some(start) = checkpoint {
            self.copy_spills(start, 0);
        }
    }

    fn move_spare(&mut self, direction: Direction, offset: i32) {
        let access = self.frame.spill_access[RegClass::Int as usize];
        let transfer = Transfer { direction, reg: T::SPARE_AT_CALLS, access, volatility: Volatility::Plain };
        self.transfer(transfer, Place { area: Area::Spills, offset });
    }

    fn copy_spills(&mut self, from: i32, to: i32) {
        let word = self.frame.spill_access[RegClass::Int as usize].bytes();
        for offset in (0..self.frame.spill_bytes as i32).step_by(word as usize) {
            self.move_spare(Direction::Load, from + offset);
            self.move_spare(Direction::Store, to + offset);
        }
    }

    fn transfer(&mut self, transfer: Transfer, place: Place) {
        let (base, offset) = self.frame.locate::<T>(place);
        T::transfer(&mut self.buffer, transfer, base, offset);
    }

    fn copy(&mut self, from: Allocation, to: Allocation) {
        let whole = |reg: regalloc2::PReg| self.frame.spill_access[reg.class() as usize];
        let (direction, reg, slot) = match (from.as_reg(), to.as_reg()) {
            (Some(src), Some(dst)) => return T::copy(&mut self.buffer, dst.into(), src.into(), whole(src)),
            (Some(src), None) => (Direction::Store, src, to),
            (None, Some(dst)) => (Direction::Load, dst, from),
            (None, None) => unreachable!("regalloc2 moves between stack slots through a register"),
        };
        let transfer =
            Transfer { direction, reg: reg.into(), access: whole(reg), volatility: Volatility::Plain };
        self.transfer(
            transfer,
            Place { area: Area::Spills, offset: slot.index() as i32 * SPILL_UNIT as i32 },
        );
    }

    fn jump(&mut self, target: Label, next: Option<Label>) {
        if Some(target) != next {
            self.buffer.push(T::jump(target));
        }
    }

    /// `next` is the label of the block that follows in the layout.
    fn inst(&mut self, inst: &MInst<T>, block: &MBlock, next: Option<Label>) {
        let buffer = &mut self.buffer;
        let frame = self.frame;
        let labels = self.labels;
        let successor = |index: usize| labels[block.successors[index].index()];
        match *inst {
            MInst::Real(inst) => buffer.push(inst),
            MInst::Params(_) => {}
            MInst::Call(ref call) => self.call(call),
            MInst::FrameAddress { dst, place } => {
                let (base, offset) = frame.locate::<T>(place);
                T::add_offset(buffer, dst, base, offset);
            }
            MInst::FrameTransfer(transfer, place) => self.transfer(transfer, place),
            MInst::Literal { dst, literal } => T::load_literal(buffer, dst, literal),
            MInst::Allocate { dst, bytes } => {
                T::lower_stack(buffer, bytes);
                T::add_offset(buffer, dst, T::STACK_POINTER, frame.outgoing as i32);
            }
            MInst::SaveStack(dst) => T::add_offset(buffer, dst, T::STACK_POINTER, 0),
            MInst::RestoreStack(src) => T::add_offset(buffer, T::STACK_POINTER, src, 0),
            MInst::Jump(_) => self.jump(successor(0), next),
            MInst::Branch(test) => {
                // If neither edge falls through, the likelier one is spared the second jump.
                let turns =
                    Some(successor(0)) == next || Some(successor(1)) != next && block.likelihood < Some(0.5);
                let (test, taken) = if turns { (test.inverse(), 1) } else { (test, 0) };
                buffer.branch(test, successor(taken));
                self.jump(successor(1 - taken), next);
            }
            MInst::Table { index, ref targets } => {
                T::jump_table(
                    buffer,
                    index,
                    &targets.iter().map(|target| labels[target.index()]).collect::<Vec<_>>(),
                );
            }
            MInst::Return(_) => self.depart(0, Departure::Return),
            MInst::TailCall(ref call) => {
                let callee: Callee<Reg> = match call.callee {
                    Callee::Indirect(target) => {
                        T::add_offset(buffer, T::TAIL_CALL_REGISTER, target, 0);
                        Callee::Indirect(T::TAIL_CALL_REGISTER)
                    }
                    direct => direct,
                };
                self.depart(call.manner.popped, Departure::TailCall(callee));
            }
            MInst::Unreachable => buffer.push(T::TRAP),
        }
    }
}
