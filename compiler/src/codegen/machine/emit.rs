//! Puts allocated code into a buffer, with the allocator's moves, and real instructions for the stand-ins.

use cranelift_entity::EntityRef;
use regalloc2::{Allocation, Block, Edit, Output};

use super::allocate::SPILL_UNIT;
use super::function::MFunction;
use super::{BranchTest, Buffer, Direction, Frame, Isa, Label, Line, MInst, Reg, Transfer, Volatility};
use crate::codegen::lir::{Area, Callee, Place};
use crate::codegen::options::Settings;
use crate::codegen::symbols::Symbols;

pub(super) fn function<T: Isa>(
    function: &MFunction<T>,
    output: &Output,
    frame: &Frame,
    symbols: &Symbols,
    settings: &Settings,
) -> Vec<Line<T::Inst>> {
    let labels = labels(function, output);
    let mut emitter =
        Emitter { buffer: Buffer::new(labels.len(), symbols, settings), frame, labels: &labels };
    T::prologue(&mut emitter.buffer, frame);
    let mut edits = output.edits.iter().peekable();
    let mut kept = (0..labels.len()).filter(|&index| labels[index].index() == index).peekable();
    while let Some(index) = kept.next() {
        let block = &function.blocks[index];
        emitter.buffer.bind(labels[index]);
        for position in block.insts.clone() {
            while let Some((_, Edit::Move { from, to })) = edits.next_if(|(at, _)| *at <= before(position)) {
                emitter.copy(*from, *to);
            }
            emitter.inst(&function.insts[position], &block.successors, kept.peek().map(|&next| labels[next]));
        }
    }
    emitter.buffer.finish()
}

fn before(position: usize) -> regalloc2::ProgPoint {
    regalloc2::ProgPoint::before(regalloc2::Inst::new(position))
}

/// The label of each block. A block that would hold only a jump has the label of its target, and is left out.
fn labels<T: Isa>(function: &MFunction<T>, output: &Output) -> Vec<Label> {
    let mut targets: Vec<_> = (0..function.blocks.len()).collect();
    let resolve = |targets: &[usize], start: usize| {
        std::iter::successors(Some(start), |&block| Some(targets[block]).filter(|&next| next != block))
            .last()
            .unwrap_or(start)
    };
    for (index, block) in function.blocks.iter().enumerate().skip(1).rev() {
        let has_moves =
            output.edits.binary_search_by_key(&block.insts.start, |(at, _)| at.inst().index()).is_ok();
        if block.insts.len() == 1 && matches!(function.insts[block.insts.start], MInst::Jump(_)) && !has_moves
        {
            targets[index] = resolve(&targets, block.successors[0].index());
        }
    }
    (0..targets.len()).map(|index| Label::new(resolve(&targets, index))).collect()
}

struct Emitter<'a, T: Isa> {
    buffer: Buffer<'a, T>,
    frame: &'a Frame,
    labels: &'a [Label],
}

impl<T: Isa> Emitter<'_, T> {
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
    fn inst(&mut self, inst: &MInst<T>, successors: &[Block], next: Option<Label>) {
        let (buffer, frame, labels) = (&mut self.buffer, self.frame, self.labels);
        let successor = |index: usize| labels[successors[index].index()];
        match *inst {
            MInst::Real(inst) => buffer.push(inst),
            MInst::Params(_) => {}
            MInst::Call(ref call) => buffer.push(T::call(call.callee)),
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
                // A backward edge is likely taken, and so should be the first branch.
                let turns =
                    Some(successor(0)) == next || Some(successor(1)) != next && successor(1) < successor(0);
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
            MInst::Return(_) => T::epilogue(buffer, frame, None),
            MInst::TailCall(ref call) => {
                let callee: Callee<Reg> = match call.callee {
                    Callee::Indirect(target) => {
                        T::add_offset(buffer, T::TAIL_CALL_REGISTER, target, 0);
                        Callee::Indirect(T::TAIL_CALL_REGISTER)
                    }
                    direct => direct,
                };
                T::epilogue(buffer, frame, Some(callee));
            }
            MInst::Unreachable => buffer.push(T::TRAP),
        }
    }
}
