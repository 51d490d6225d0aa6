//! Stack objects.

use irhound_ir::{Alloca, Body, DataLayout, Inst, Intrinsic};

use super::instruction::Typed;
use super::value::{Int, Val};
use super::{Lowered, Lowerer, unsupported};
use crate::apint::Signedness::Unsigned;
use crate::codegen::lir::{Area, IntOp, Op, Place, V};

/// Keeps every offset in a frame well inside 32 bits.
const MAX_FRAME_AREA: u64 = 1 << 29;
/// The same with the temporary copies that calls need.
pub const MAX_LOCALS: u32 = 1 << 30;

/// Whether the function may allocate or release stack after its prologue.
pub fn may_move_stack(layout: &DataLayout, body: &Body) -> bool {
    let mut fixed_bytes = 0_u64;
    for inst in body.all_insts() {
        match &body[inst].op {
            irhound_ir::Op::Intrinsic(Intrinsic::StackRestore) => return true,
            irhound_ir::Op::Alloca(alloca) => match fixed_size(layout, body, inst, alloca) {
                Some(size) => {
                    fixed_bytes = fixed_bytes.saturating_add(size).saturating_add(2 * alloca.align.bytes())
                }
                None => return true,
            },
            _ => {}
        }
    }
    fixed_bytes >= MAX_FRAME_AREA
}

/// The size of an `alloca` that runs once, if it is a constant.
fn fixed_size(layout: &DataLayout, body: &Body, inst: Inst, alloca: &Alloca) -> Option<u64> {
    if body.block_of(inst) != body.entry() || alloca.ty.is_scalable() {
        return None;
    }
    let count = body.as_int(body[inst].operands[0])?.to_u64()?;
    Some(count.saturating_mul(layout.alloc_size(alloca.ty)))
}

impl Lowerer<'_> {
    /// The address of a stack argument. A frame address counts as a constant, and may be computed long before
    /// its use, so one that follows a moving stack pointer has to start from a reading of that.
    pub fn argument_address(&mut self, area: Place, offset: i32) -> V {
        let word = self.target.word;
        let offset = area.offset + offset;
        if area.area == Area::Outgoing && self.moves_stack {
            let stack = self.effect(Op::SaveStack, word, &[]);
            return self.int_imm(IntOp::Add, stack, offset as u64);
        }
        self.frame_address(word, area.area, offset)
    }

    pub fn pointer_value(&self, address: V) -> Val {
        Int::single(self.target.word.bits(), address).into()
    }

    /// The bytes to add to an object so that it can be aligned beyond the stack.
    fn slack(&self, align: u64) -> u64 {
        align.saturating_sub(self.target.stack_align.into())
    }

    pub fn aligned_up(&mut self, value: V, align: u64) -> V {
        let bumped = self.int_imm(IntOp::Add, value, align - 1);
        self.int_imm(IntOp::And, bumped, align.wrapping_neg())
    }

    /// Space in the frame. A total that reaches [`MAX_LOCALS`] stays there, and the function is refused.
    pub fn local(&mut self, size: u64, align: u64) -> V {
        let word = self.target.word;
        let slack = self.slack(align);
        let offset = self.frame.locals.next_multiple_of((align - slack) as u32);
        self.frame_mut().locals = (u64::from(offset) + size.max(1) + slack).min(MAX_LOCALS.into()) as u32;
        let address = self.frame_address(word, Area::Locals, offset as i32);
        if slack == 0 { address } else { self.aligned_up(address, align) }
    }

    pub fn scratch_slot(&mut self, size: u64) -> V {
        self.local(size, self.target.stack_align.into())
    }

    pub fn lower_alloca(&mut self, inst: Inst, alloca: &Alloca) -> Lowered<Val> {
        if alloca.ty.is_scalable() {
            return unsupported(format!("the type {}", alloca.ty));
        }
        let word = self.target.word;
        let align = alloca.align.bytes();
        let element = self.layout.alloc_size(alloca.ty);
        let count = self.value(self.body[inst].operands[0])?;
        let count = self.word_of(count.int(), word, Unsigned);
        let fits = |size: &u64| {
            !self.moves_stack || size.saturating_add(align + u64::from(self.frame.locals)) < MAX_FRAME_AREA
        };
        let size = self.constant(count).map(|count| count.saturating_mul(element)).filter(fits);
        let address = match size.filter(|_| self.body.block_of(inst) == self.body.entry()) {
            Some(size) => self.local(size, align),
            None => {
                self.frame_mut().is_dynamic = true;
                let slack = self.slack(align);
                let size = self.int_imm(IntOp::Mul, count, element);
                let size = self.int_imm(IntOp::Add, size, slack);
                let size = self.aligned_up(size, self.target.stack_align.into());
                let address = self.effect(Op::Allocate, word, &[size]);
                if slack == 0 { address } else { self.aligned_up(address, align) }
            }
        };
        let pointer = self.pointer_value(address);
        Ok(self.resize(pointer.int(), self.bits_of(self.body[inst].ty), Unsigned).into())
    }

    /// `None` if the intrinsic is not one of these.
    pub fn stack_intrinsic(&mut self, intrinsic: Intrinsic, args: &[Typed]) -> Option<Val> {
        let word = self.target.word;
        match intrinsic {
            Intrinsic::StackSave => {
                let saved = self.effect(Op::SaveStack, word, &[]);
                return Some(self.pointer_value(saved));
            }
            Intrinsic::StackRestore => {
                self.frame_mut().is_dynamic = true;
                let saved = self.address(&args[0].0);
                self.effect(Op::RestoreStack, word, &[saved]);
            }
            Intrinsic::VaStart => self.start_variadic(&args[0].0)?,
            Intrinsic::VaCopy => self.copy_variadic(&args[0].0, &args[1].0),
            _ => return None,
        }
        Some(Val::void())
    }
}
