//! Passes values to and from machine code, and checks how a call of it returns.

use irhound_ir::{AttrSet, CallingConv, Function};

use super::Session;
use crate::machine::abi::{Cursor, FloatConvention, Passage, abi_breach, extension_of};
use crate::machine::library::Continuation;
use crate::machine::slot::{Slot, wide_junk};
use crate::stop::{Halt, Result};
use crate::value::float::Format;
use crate::value::int::{Int, Sign};
use crate::value::lane::Scalar;

impl Session<'_, '_> {
    /// A cursor for the first argument of a call.
    pub fn cursor(&self) -> Cursor {
        Cursor::new(self.cpu.floats)
    }

    pub fn cursor_for(&self, function: &Function) -> Cursor {
        let insists = function.conv == CallingConv::ARM_AAPCS_VFP && self.cpu.floats == FloatConvention::Base;
        if insists { Cursor::new(FloatConvention::Hard) } else { self.cursor() }
    }

    /// Reads the next argument, or a result.
    pub fn take(&mut self, cursor: &mut Cursor, scalar: Scalar) -> Result<Int> {
        self.has_passed_float |= scalar.encoding().is_some();
        let slots = self.cpu.isa.assign(cursor, scalar);
        let mut bits = 0_u128;
        for &slot in slots.iter().rev() {
            let width = slot.width(self.cpu.facts.pointer_width);
            bits = bits.unbounded_shl(width) | self.cpu.get(slot)? & u128::MAX >> (128 - width);
        }
        let needs_box = self.cpu.facts.boxes_floats
            && slots[0].is_float_register()
            && scalar == Scalar::Float(Format::Single);
        if needs_box && (bits >> 32) as u32 != u32::MAX {
            bits = Format::Single.quiet_nan().into();
        }
        Ok(Int::new(scalar.width(), bits))
    }

    /// Writes the next argument, or a result. The rest of its last slot gets junk, or a float's box.
    pub fn give(&mut self, cursor: &mut Cursor, scalar: Scalar, value: &Int) -> Result<()> {
        self.has_passed_float |= scalar.encoding().is_some();
        let slots = self.cpu.isa.assign(cursor, scalar);
        let is_boxed = self.cpu.facts.boxes_floats && slots[0].is_float_register();
        let padding = if is_boxed { u128::MAX } else { wide_junk(2) };
        let mut bits = value.low_u128() | padding.unbounded_shl(value.width());
        for slot in slots {
            self.cpu.set(slot, bits)?;
            bits = bits.unbounded_shr(slot.width(self.cpu.facts.pointer_width));
        }
        Ok(())
    }

    /// A value of the runner's own, with as many bits above it as its receiver may rely on.
    pub fn provided(&self, passage: Passage, scalar: Scalar, bits: u64, attrs: &AttrSet) -> Int {
        let value = Int::new(scalar.width(), bits);
        let Scalar::Int(width) = scalar else { return value };
        let extension = extension_of(attrs);
        let specified =
            self.cpu.isa.specified_bits(passage, width, extension).max(self.cpu.facts.least_extension);
        value.resize(specified, extension.unwrap_or(Sign::Unsigned))
    }

    /// What the specified bits of a slot with a narrow integer should be, and what they are.
    pub fn extension_in(
        &self,
        slot: Slot,
        passage: Passage,
        width: u32,
        extension: Option<Sign>,
    ) -> Result<(Int, Int)> {
        let held = self.cpu.get(slot)?;
        let specified = self.cpu.isa.specified_bits(passage, width, extension);
        Ok((
            Int::new(width, held).resize(specified, extension.unwrap_or(Sign::Unsigned)),
            Int::new(specified, held),
        ))
    }

    /// Calls code whose arguments are in place, and checks what it has to preserve.
    pub fn call(&mut self, mut address: u64) -> Result<()> {
        let mut preserved = self.cpu.isa.callee_saved(self.cpu.floats);
        preserved.push(self.cpu.facts.stack_pointer);
        preserved.extend(
            self.platform.shadow_stack.filter(|stack| !stack.is_contested).map(|stack| stack.register),
        );
        // Only the source's run shows that the program doesn't mean to change a mode.
        preserved.retain(|&slot| slot != Slot::Modes || self.judge.is_some());
        let before =
            preserved.into_iter().map(|slot| Ok((slot, self.cpu.get(slot)?))).collect::<Result<Vec<_>>>()?;
        self.cpu.give_return_address(self.image.addresses.text_start)?;
        loop {
            let Some(import) = self.cpu.resume(address)?.checked_sub(1) else {
                return self.check_preserved(&before, "the function doesn't preserve");
            };
            address = match self.call_import(&self.image.imports[import])? {
                Continuation::At(address) => address,
                Continuation::Unwound => {
                    self.check_preserved(&before, "the tables for unwinding don't restore")?;
                    return Err(Halt::Unwind.into());
                }
            };
        }
    }

    fn check_preserved(&self, before: &[(Slot, u128)], complaint: &str) -> Result<()> {
        for &(slot, old) in before {
            let new = self.cpu.get(slot)?;
            if new != old {
                let name = self.cpu.isa.register_name(slot);
                return abi_breach(
                    format!("{name} = {old:#x}"),
                    format!("{name} = {new:#x}"),
                    &format!("{complaint} {name}"),
                );
            }
        }
        Ok(())
    }
}
