//! Does the worst that the calling convention allows a callee, so that code which relies on more shows.

use super::Architecture;
use super::abi::Slot;
use super::engine::{StatusRegister, junk};
use super::platform::PlatformRegister;
use super::session::Session;
use crate::stop::Result;

/// The size of a callee's own frame, which is as far as one instruction reaches below the stack pointer.
const CALLEE_FRAME: u64 = 4096;

/// The registers that a callee may change, besides those of its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Clobbers {
    /// All that the AAPCS doesn't have it preserve.
    Standard,
    /// The same without the floating-point unit, as ARM's run-time ABI says of its simplest helpers.
    Core,
    /// `ip`, `lr` and the flags.
    Linkage,
}

impl Session<'_, '_> {
    /// Overwrites what lies below the stack pointer. Linux has no red zone on either architecture.
    pub fn clobber_callee_frame(&mut self) -> Result<()> {
        let stack = self.engine.get(self.engine.architecture.stack_pointer())?;
        self.engine.fill_stack(stack.wrapping_sub(CALLEE_FRAME), CALLEE_FRAME)
    }

    /// A callee owns the arguments that it is passed on the stack.
    pub fn clobber_stack_arguments(&mut self, size: u64) -> Result<()> {
        let stack = self.engine.get(self.engine.architecture.stack_pointer())?;
        self.engine.fill_stack(stack, size)
    }

    pub fn clobber_registers(&mut self, clobbers: Clobbers) -> Result<()> {
        let core: &[u32] = match (self.engine.architecture, clobbers) {
            (Architecture::AArch64, _) => &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 30],
            (Architecture::Arm, Clobbers::Linkage) => &[12, 14],
            (Architecture::Arm, _) => &[0, 1, 2, 3, 12, 14],
        };
        for &number in core {
            self.engine.set(Slot::Core(number), junk(100 + u64::from(number)))?;
        }
        if self.engine.architecture == Architecture::AArch64
            && self.platform.register == PlatformRegister::Temporary
        {
            self.engine.set(Slot::PLATFORM_REGISTER, junk(118))?;
        }
        self.clobber_flags(StatusRegister::Integer)?;
        if clobbers == Clobbers::Standard {
            self.engine.clobber_vector_registers()?;
            if self.engine.architecture == Architecture::Arm {
                self.clobber_flags(StatusRegister::Float)?;
            }
        }
        Ok(())
    }

    fn clobber_flags(&mut self, register: StatusRegister) -> Result<()> {
        let flags = self.engine.flags(register)?;
        // A second call must not turn them back.
        let left = &mut self.flags_left[register as usize];
        if *left == Some(flags) {
            return Ok(());
        }
        let contrary = flags.contrary(self.seed);
        *left = Some(contrary);
        self.engine.set_flags(register, contrary)
    }
}
