//! DWARF's call frame information, which says where a function has put its caller's registers.

use gimli::{
    BaseAddresses, CfaRule, EhFrame, EndianSlice, EvaluationResult, LittleEndian, Pointer, Register,
    RegisterRule, UnwindContext, UnwindExpression, UnwindSection, UnwindTableRow, Value,
};

use super::{Frame, Rules};
use crate::machine::cpu::Cpu;
use crate::machine::isa::DwarfRegister;
use crate::stop::{Result, unsupported};
use crate::value::int::low_bits;

/// Pointer authentication keeps its signature above these bits.
const ADDRESS_BITS: u32 = 48;
const MOST_OPERATIONS: u32 = 1000;

fn section<'s>(cpu: &Cpu<'s>) -> EhFrame<EndianSlice<'s, LittleEndian>> {
    let mut section = EhFrame::new(&cpu.image.unwind_tables, LittleEndian);
    section.set_address_size(cpu.word_size() as u8);
    section.set_vendor(gimli::Vendor::AArch64);
    section
}

/// The row of the tables for one call.
struct Row {
    row: UnwindTableRow<usize>,
    return_address: Register,
    encoding: gimli::Encoding,
}

fn register_value(cpu: &Cpu, register: Register) -> Result<u64> {
    match (cpu.isa.dwarf_register(register.0, cpu.floats), cpu.vector_bits) {
        (Some(DwarfRegister::Slot(slot)), _) => cpu.word(slot),
        (Some(DwarfRegister::VectorLength(unit)), Some(bits)) => Ok((bits / unit).into()),
        _ => unsupported(format_args!("DWARF's register {}", register.0)),
    }
}

/// Of the call that returns to `address`, if the tables have it.
pub(super) fn frame_at(cpu: &Cpu, address: u64) -> Result<Option<Frame>> {
    let section = section(cpu);
    let bases = BaseAddresses::default().set_eh_frame(cpu.image.addresses.unwind_tables());
    let call = address.wrapping_sub(1);
    let entry = match section.fde_for_address(&bases, call, EhFrame::cie_from_offset) {
        Err(gimli::Error::NoUnwindInfoForAddress) => return Ok(None),
        entry => entry?,
    };
    let handlers = match entry.lsda() {
        None | Some(Pointer::Direct(0)) => None,
        Some(Pointer::Direct(table)) => Some(table),
        Some(Pointer::Indirect(place)) => Some(cpu.read_number(place, cpu.word_size())? as u64),
    };
    let row = entry.unwind_info_for_address(&section, &bases, &mut UnwindContext::new(), call)?.clone();
    let pushed_arguments = row.saved_args_size();
    let rules = Box::new(Row {
        row,
        return_address: entry.cie().return_address_register(),
        encoding: entry.cie().encoding(),
    });
    Ok(Some(Frame { function: entry.initial_address(), handlers, pushed_arguments, rules }))
}

impl Row {
    fn evaluate(&self, cpu: &Cpu, expression: UnwindExpression<usize>, initial: Option<u64>) -> Result<u64> {
        let mut evaluation = expression.get(&section(cpu))?.evaluation(self.encoding);
        evaluation.set_max_iterations(MOST_OPERATIONS);
        if let Some(value) = initial {
            evaluation.set_initial_value(value);
        }
        let mut state = evaluation.evaluate()?;
        loop {
            state = match state {
                EvaluationResult::Complete => break,
                EvaluationResult::RequiresRegister { register, .. } => {
                    evaluation.resume_with_register(Value::Generic(register_value(cpu, register)?))?
                }
                EvaluationResult::RequiresMemory { address, size: size @ ..=8, .. } => evaluation
                    .resume_with_memory(Value::Generic(cpu.read_number(address, size.into())? as u64))?,
                _ => return unsupported("this expression in the tables for unwinding"),
            };
        }
        match evaluation.value_result() {
            Some(value) => Ok(value.to_u64(u64::MAX)?),
            None => unsupported("this expression in the tables for unwinding"),
        }
    }

    /// What the caller had in a register of `size` bytes. `None` if it is still there.
    fn saved(&self, cpu: &Cpu, rule: &RegisterRule<usize>, base: u64, size: u64) -> Result<Option<u128>> {
        Ok(Some(match *rule {
            RegisterRule::Offset(offset) => cpu.read_number(base.wrapping_add_signed(offset), size)?,
            RegisterRule::Expression(expression) => {
                cpu.read_number(self.evaluate(cpu, expression, Some(base))?, size)?
            }
            RegisterRule::ValOffset(offset) => base.wrapping_add_signed(offset).into(),
            RegisterRule::ValExpression(expression) => self.evaluate(cpu, expression, Some(base))?.into(),
            RegisterRule::Register(other) => register_value(cpu, other)?.into(),
            _ => return Ok(None),
        }))
    }
}

impl Rules for Row {
    fn leave(&self, cpu: &mut Cpu) -> Result<u64> {
        let base = match *self.row.cfa() {
            CfaRule::RegisterAndOffset { register, offset } => {
                register_value(cpu, register)?.wrapping_add_signed(offset)
            }
            CfaRule::Expression(expression) => self.evaluate(cpu, expression, None)?,
        };
        let mut return_address = None;
        let mut restored = Vec::new();
        for (register, rule) in self.row.registers() {
            if *register == self.return_address {
                return_address = self.saved(cpu, rule, base, cpu.word_size())?;
            } else if let Some(DwarfRegister::Slot(slot)) = cpu.isa.dwarf_register(register.0, cpu.floats) {
                let size = u64::from(slot.width(cpu.facts.pointer_width) / 8);
                restored.extend(self.saved(cpu, rule, base, size)?.map(|bits| (slot, bits)));
            }
        }
        let return_address = match return_address {
            Some(address) => address as u64,
            None => register_value(cpu, self.return_address)?,
        };
        for (slot, bits) in restored {
            cpu.set(slot, bits)?;
        }
        cpu.set_stack_pointer(base)?;
        Ok(return_address & low_bits(ADDRESS_BITS))
    }
}
