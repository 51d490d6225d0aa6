//! The ARMv7 back end: A32 instructions, with floats in VFP registers.

mod abi;
mod frame;
mod fuse;
mod inst;
mod select;

use regalloc2::{PRegSet, RegClass};

use super::abi::{FloatPassing, VaList};
use super::lir::{Callee, Ty};
use super::lower::Capabilities;
use super::machine::{
    Access, Buffer, Cond, Departure, Emit, Frame, Isa, Label, Literal, Patterns, Reg, Registers, Select,
    Traits, Transfer,
};
use super::options::Settings;
pub use inst::PC_BIAS;
use inst::{AluOp, ControlInst, IndirectOp, Inst, IntInst, SP};

#[derive(Debug)]
pub struct ArmV7;

impl Isa for ArmV7 {
    type Inst = Inst;
    type Test = Cond;

    const STACK_ALIGN: u32 = 8;
    const STACK_POINTER: Reg = SP;
    const FRAME_POINTER: Reg = inst::FP;
    const TAIL_CALL_REGISTER: Reg = inst::SCRATCH;
    const LITERAL_REACH: u32 = 1020;
    const SPARE_AT_CALLS: Reg = inst::LR;
    const TRAP: Inst = Inst::Control(ControlInst::Trap);
    const BARRIER: Inst = Inst::Control(ControlInst::Barrier);
    const ZERO: Option<Reg> = None;

    fn capabilities(settings: &Settings) -> Capabilities {
        let features = settings.features;
        Capabilities {
            word: Ty::I32,
            stack_align: Self::STACK_ALIGN,
            has_divide: features.divide,
            has_fma: features.fma,
            has_armv8_float: false,
            converts_half: features.half_conversions.then_some(Ty::F32),
            ignores_alignment: false,
            has_vectors: features.neon,
            has_vector_op: select::has_vector_op,
            base_passing: FloatPassing::Soft,
            compare_and_swap: super::lower::CompareAndSwap::Sync,
            va_list: VaList::Pointer,
            assign: abi::assign,
        }
    }

    fn class(ty: Ty) -> RegClass {
        match ty {
            Ty::I32 | Ty::I64 => RegClass::Int,
            Ty::F32 | Ty::F64 => RegClass::Float,
            Ty::Vector => RegClass::Vector,
        }
    }

    fn dwarf_number(reg: Reg) -> u16 {
        reg.number() as u16 + if reg.class() == RegClass::Int { 0 } else { gimli::Arm::D0.0 }
    }

    fn registers(traits: &Traits, settings: &Settings) -> Registers {
        let ints = |numbers| Registers::set(RegClass::Int, numbers);
        let floats = |numbers| Registers::set(RegClass::Float, numbers);
        let few = settings.stress.few_registers;
        let link = ints(14..15);
        let volatile =
            ints(0..4) | floats(0..8) | Registers::set(RegClass::Vector, 8..if few { 12 } else { 16 });
        let frame_pointer = if traits.has_dynamic_frame { PRegSet::empty() } else { ints(11..12) };
        Registers {
            volatile,
            preserved: if few {
                ints(4..6) | floats(8..9)
            } else {
                ints(4..11) | frame_pointer | link | floats(8..16)
            },
            clobbered_by_calls: volatile | link,
            spill_access: [Access::U32, Access::F64, Access::V128],
        }
    }

    fn call(callee: Callee<Reg>) -> Inst {
        match callee {
            Callee::Direct(symbol) => ControlInst::Call(symbol).into(),
            Callee::Indirect(reg) => ControlInst::Indirect(IndirectOp::Blx, reg).into(),
        }
    }

    fn jump(label: Label) -> Inst {
        ControlInst::Branch(None, label).into()
    }

    fn branch(cond: Cond, label: Label) -> Inst {
        ControlInst::Branch(Some(cond), label).into()
    }
}

impl Select for ArmV7 {
    const PATTERNS: Patterns<Self> = select::PATTERNS;
}

impl Emit for ArmV7 {
    fn saved_bytes(frame: &Frame) -> u32 {
        frame::Saved::new(frame).bytes()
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
        buffer.push(IntInst::Alu { op: AluOp::Sub, dst: SP, lhs: SP, rhs: bytes.into() });
    }

    fn load_literal(buffer: &mut Buffer<Self>, dst: Reg, literal: Literal) {
        buffer.load_literal(dst, literal);
    }

    fn jump_table(buffer: &mut Buffer<Self>, index: Reg, targets: &[Label]) {
        buffer.jump_table(index, targets);
    }
}
