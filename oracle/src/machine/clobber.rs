//! Does the worst that the calling convention allows a callee, so that code which relies on more shows.

use super::abi::Clobbers;
use super::cpu::junk_in;
use super::session::Session;
use super::slot::Slot;
use crate::stop::Result;

/// The size of a callee's own frame, which is as far as one instruction reaches below the stack pointer.
const CALLEE_FRAME: u64 = 4096;

impl Session<'_, '_> {
    /// Overwrites what lies below the stack pointer. No red zone outlasts a call.
    pub fn clobber_callee_frame(&mut self) -> Result<()> {
        self.cpu.fill_stack(self.cpu.stack_pointer()?.wrapping_sub(CALLEE_FRAME), CALLEE_FRAME)
    }

    /// A callee owns the arguments that it is passed on the stack.
    pub fn clobber_stack_arguments(&mut self, size: u64) -> Result<()> {
        self.cpu.fill_stack(self.cpu.stack_pointer()?, size)
    }

    pub fn clobber_registers(&mut self, clobbers: Clobbers) -> Result<()> {
        let spared = self.platform.shadow_stack.map(|stack| stack.register);
        for (slot, number) in self.cpu.isa.caller_saved(self.cpu.floats, clobbers).into_iter().zip(100..) {
            match slot {
                Slot::Flags | Slot::FloatFlags => self.clobber_flags(slot)?,
                _ if Some(slot) == spared => {}
                _ => self.cpu.set(slot, junk_in(self.cpu.facts, slot, number))?,
            }
        }
        Ok(())
    }

    fn clobber_flags(&mut self, register: Slot) -> Result<()> {
        let held = self.cpu.word(register)?;
        // A second call must not turn them back.
        let left = &mut self.flags_left[usize::from(register == Slot::FloatFlags)];
        if *left != Some(held) {
            self.cpu.set(register, self.cpu.isa.contrary_flags(register, held, self.seed).into())?;
            *left = Some(self.cpu.word(register)?);
        }
        Ok(())
    }
}
