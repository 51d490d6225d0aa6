//! A function's table in `.gcc_except_table`: the landing pad of each call, and what that takes.

use gimli::constants::{self as dwarf, DwEhPe};

use crate::machine::cpu::Cpu;
use crate::machine::isa::UnwindFormat;
use crate::stop::{Result, unsupported};

/// Ends a list that goes round in a circle.
const MOST_ENTRIES: usize = 1 << 16;

/// A clause of a landing pad. The first number is its selector, and the others are addresses of types.
#[derive(PartialEq, Eq)]
pub(super) enum Action {
    Catch(i64, u64),
    Filter(i64, Vec<u64>),
    Cleanup,
}

pub(super) struct CallSite {
    pub landing_pad: u64,
    /// There are none without a landing pad.
    pub actions: Vec<Action>,
}

#[derive(Clone, Copy)]
struct Reader<'c, 's> {
    cpu: &'c Cpu<'s>,
    address: u64,
}

impl<'c, 's> Reader<'c, 's> {
    fn at(self, address: u64) -> Reader<'c, 's> {
        Reader { address, ..self }
    }

    fn fixed(&mut self, size: u64) -> Result<u64> {
        let number = self.cpu.read_number(self.address, size)?;
        self.address += size;
        Ok(number as u64)
    }

    fn encoding(&mut self) -> Result<DwEhPe> {
        Ok(DwEhPe(self.fixed(1)? as u8))
    }

    /// A LEB128, and how many bits it was written with.
    fn variable(&mut self) -> Result<(u64, u32)> {
        let mut number = 0;
        for shift in (0..63).step_by(7) {
            let byte = self.fixed(1)?;
            number |= (byte & 0x7f) << shift;
            if byte < 0x80 {
                return Ok((number, shift + 7));
            }
        }
        unsupported("a number this long in a table of handlers")
    }

    fn unsigned(&mut self) -> Result<u64> {
        Ok(self.variable()?.0)
    }

    fn signed(&mut self) -> Result<i64> {
        let (number, bits) = self.variable()?;
        Ok(number.cast_signed() << (64 - bits) >> (64 - bits))
    }

    fn size_of(&self, encoding: DwEhPe) -> Result<u64> {
        match encoding.format() {
            dwarf::DW_EH_PE_absptr => Ok(self.cpu.word_size()),
            dwarf::DW_EH_PE_udata4 | dwarf::DW_EH_PE_sdata4 => Ok(4),
            dwarf::DW_EH_PE_udata8 | dwarf::DW_EH_PE_sdata8 => Ok(8),
            _ => unsupported("this encoding in a table of handlers"),
        }
    }

    fn pointer(&mut self, encoding: DwEhPe) -> Result<u64> {
        let place = self.address;
        let mut value = match encoding.format() {
            dwarf::DW_EH_PE_uleb128 => self.unsigned()?,
            dwarf::DW_EH_PE_sdata4 => i64::from(self.fixed(4)? as i32).cast_unsigned(),
            _ => self.fixed(self.size_of(encoding)?)?,
        };
        if value == 0 {
            return Ok(0);
        }
        if encoding.application() == dwarf::DW_EH_PE_pcrel {
            value = value.wrapping_add(place);
        }
        if encoding.is_indirect() { self.at(value).fixed(self.cpu.word_size()) } else { Ok(value) }
    }
}

/// The types lie before the reader's address, counted backward from 1, and the lists of filters after it.
struct Types<'c, 's> {
    base: Reader<'c, 's>,
    encoding: DwEhPe,
}

impl Types<'_, '_> {
    fn numbered(&self, number: u64) -> Result<u64> {
        let distance = number.wrapping_mul(self.base.size_of(self.encoding)?);
        self.base.at(self.base.address.wrapping_sub(distance)).pointer(self.encoding)
    }

    fn action(&self, selector: i64) -> Result<Action> {
        match selector {
            0 => return Ok(Action::Cleanup),
            1.. => return Ok(Action::Catch(selector, self.numbered(selector.cast_unsigned())?)),
            _ => {}
        }
        let mut list = self.base.at(self.base.address.wrapping_add(selector.unsigned_abs() - 1));
        let mut allowed = Vec::new();
        if self.base.cpu.facts.unwind_format == UnwindFormat::Arm {
            // There the lists have the types themselves.
            list.address = self.base.address.wrapping_add((selector.unsigned_abs() - 1).wrapping_mul(4));
            while let type_info @ 1.. = list.pointer(self.encoding)? {
                allowed.push(type_info);
            }
            return Ok(Action::Filter(selector, allowed));
        }
        while let number @ 1.. = list.unsigned()? {
            allowed.push(self.numbered(number)?);
        }
        Ok(Action::Filter(selector, allowed))
    }

    fn actions(&self, mut reader: Reader) -> Result<Vec<Action>> {
        let mut actions = Vec::new();
        while actions.len() < MOST_ENTRIES {
            actions.push(self.action(reader.signed()?)?);
            let link = reader.address;
            match reader.signed()? {
                0 => break,
                distance => reader.address = link.wrapping_add_signed(distance),
            }
        }
        Ok(actions)
    }
}

impl CallSite {
    /// The entry for the call that returns to `address`, in the table of the function that starts at `function`.
    pub fn at(cpu: &Cpu, table: u64, function: u64, address: u64) -> Result<Option<CallSite>> {
        let mut reader = Reader { cpu, address: table };
        let pads = match reader.encoding()? {
            dwarf::DW_EH_PE_omit => function,
            encoding => reader.pointer(encoding)?,
        };
        let encoding = reader.encoding()?;
        let distance = if encoding.is_absent() { 0 } else { reader.unsigned()? };
        let types = Types { base: reader.at(reader.address.wrapping_add(distance)), encoding };
        let encoding = reader.encoding()?;
        let size = reader.unsigned()?;
        let end = reader.address.wrapping_add(size);
        let call = address.wrapping_sub(function + 1);
        while reader.address < end {
            let start = reader.pointer(encoding)?;
            let length = reader.pointer(encoding)?;
            let pad = reader.pointer(encoding)?;
            let first_action = reader.unsigned()?;
            if call.wrapping_sub(start) >= length {
                continue;
            }
            let actions = match (pad, first_action) {
                (0, _) => Vec::new(),
                (_, 0) => vec![Action::Cleanup],
                _ => types.actions(reader.at(end.wrapping_add(first_action - 1)))?,
            };
            return Ok(Some(CallSite { landing_pad: pads.wrapping_add(pad), actions }));
        }
        Ok(None)
    }
}
