//! The AArch64 back end.

mod abi;
mod frame;
mod fuse;
mod inst;
mod select;

use regalloc2::RegClass;

use super::abi::{FloatPassing, VaList};
use super::lir::{Callee, Ty};
use super::lower::Capabilities;
use super::machine::{
    Access, Buffer, Departure, Emit, Frame, Isa, Label, Literal, Patterns, Reg, Registers, Select, Traits,
    Transfer,
};
use super::options::Settings;
use inst::{ControlInst, IndirectOp, Inst, Test};

#[derive(Debug)]
pub struct AArch64;

impl Isa for AArch64 {
    type Inst = Inst;
    type Test = Test;

    const STACK_ALIGN: u32 = 16;
    const STACK_POINTER: Reg = inst::SP;
    const FRAME_POINTER: Reg = inst::FP;
    const TAIL_CALL_REGISTER: Reg = inst::SCRATCH2;
    const LITERAL_REACH: u32 = (1 << 20) - 4;
    const SPARE_AT_CALLS: Reg = inst::SCRATCH2;
    const TRAP: Inst = Inst::Control(ControlInst::Trap);
    const BARRIER: Inst = Inst::Control(ControlInst::Barrier);
    const ZERO: Option<Reg> = Some(inst::ZR);

    fn capabilities(settings: &Settings) -> Capabilities {
        Capabilities {
            word: Ty::I64,
            stack_align: Self::STACK_ALIGN,
            has_divide: true,
            has_fma: true,
            has_armv8_float: true,
            converts_half: Some(Ty::F64),
            ignores_alignment: true,
            has_vectors: settings.features.neon,
            has_vector_op: select::has_vector_op,
            base_passing: FloatPassing::Hard,
            compare_and_swap: super::lower::CompareAndSwap::Outline,
            va_list: VaList::SaveAreas,
            assign: abi::assign,
        }
    }

    fn class(ty: Ty) -> RegClass {
        if ty.is_int() { RegClass::Int } else { RegClass::Float }
    }

    fn dwarf_number(reg: Reg) -> u16 {
        match reg.class() {
            _ if reg == inst::SP => gimli::AArch64::SP.0,
            RegClass::Int => reg.number() as u16,
            _ => gimli::AArch64::V0.0 + reg.number() as u16,
        }
    }

    fn registers(traits: &Traits, settings: &Settings) -> Registers {
        let ints = |numbers| Registers::set(RegClass::Int, numbers);
        let floats = |numbers| Registers::set(RegClass::Float, numbers);
        let volatile = ints(0..16) | floats(0..8) | floats(16..32);
        let few = settings.stress.few_registers;
        Registers {
            volatile: if few { ints(0..9) | floats(0..8) } else { volatile },
            preserved: if few { ints(19..20) | floats(8..9) } else { ints(19..29) | floats(8..16) },
            // A callee preserves only the low halves of v8 to v15.
            clobbered_by_calls: if traits.has_vectors { volatile | floats(8..16) } else { volatile },
            spill_access: [
                Access::U64,
                if traits.has_vectors { Access::V128 } else { Access::F64 },
                Access::V128,
            ],
        }
    }

    fn call(callee: Callee<Reg>) -> Inst {
        match callee {
            Callee::Direct(symbol) => ControlInst::Call(symbol).into(),
            Callee::Indirect(reg) => ControlInst::Indirect(IndirectOp::Blr, reg).into(),
        }
    }

    fn jump(label: Label) -> Inst {
        ControlInst::Jump(label).into()
    }

    fn branch(test: Test, label: Label) -> Inst {
        ControlInst::Branch(test, label).into()
    }
}

impl Select for AArch64 {
    const PATTERNS: Patterns<Self> = select::PATTERNS;
}

impl Emit for AArch64 {
    fn saved_bytes(frame: &Frame) -> u32 {
        16 * frame::saved_pairs(frame).len() as u32
    }

    fn prologue(buffer: &mut Buffer<Self>, frame: &Frame) {
        buffer.prologue(frame);
    }

    fn epilogue(buffer: &mut Buffer<Self>, frame: &Frame, released: i32, departure: Departure) {
        buffer.epilogue(frame, released, departure);
    }

    fn copy(buffer: &mut Buffer<Self>, dst: Reg, src: Reg, whole: Access) {
        buffer.copy(dst, src, whole);
    }

    fn add_offset(buffer: &mut Buffer<Self>, dst: Reg, base: Reg, offset: i32) {
        buffer.add_offset(dst, base, offset);
    }

    fn transfer(buffer: &mut Buffer<Self>, transfer: Transfer, base: Reg, offset: i32) {
        buffer.transfer(transfer, base, offset);
    }

    fn lower_stack(buffer: &mut Buffer<Self>, bytes: Reg) {
        buffer.add_register(inst::AddOp::Sub, inst::SP, inst::SP, bytes);
    }

    fn load_literal(buffer: &mut Buffer<Self>, dst: Reg, literal: Literal) {
        buffer.load_literal(dst, literal);
    }

    fn jump_table(buffer: &mut Buffer<Self>, index: Reg, targets: &[Label]) {
        buffer.jump_table(index, targets);
    }
}
