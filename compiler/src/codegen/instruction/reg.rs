//! Registers, before and after allocation.

use regalloc2::{PReg, RegClass, VReg};

/// A register operand: virtual until allocation rewrites it in place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reg {
    Virtual(VReg),
    Physical(PReg),
}

impl Reg {
    pub const fn int(number: u8) -> Self {
        Self::Physical(PReg::new(number as usize, RegClass::Int))
    }

    pub const fn float(number: u8) -> Self {
        Self::Physical(PReg::new(number as usize, RegClass::Float))
    }

    #[cfg(test)]
    pub const fn vector(number: u8) -> Self {
        Self::Physical(PReg::new(number as usize, RegClass::Vector))
    }

    pub fn as_virtual(self) -> Option<VReg> {
        if let Self::Virtual(reg) = self { Some(reg) } else { None }
    }

    pub fn class(self) -> RegClass {
        match self {
            Self::Virtual(reg) => reg.class(),
            Self::Physical(reg) => reg.class(),
        }
    }

    /// The hardware number. Only allocated code is encoded or printed.
    pub fn number(self) -> u32 {
        match self {
            Self::Physical(reg) => reg.hw_enc() as u32,
            Self::Virtual(reg) => unreachable!("{reg} was never allocated"),
        }
    }
}

impl From<PReg> for Reg {
    fn from(reg: PReg) -> Self {
        Self::Physical(reg)
    }
}

/// What an instruction does with a register operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Read,
    /// Written after all reads, so it may share a register with one of them.
    Write,
    /// Written in the register of the operand that was visited just before it.
    Overwrite,
}

/// The callback of [`MachineInst::visit`](super::MachineInst::visit), with a name for each role.
pub trait Operands {
    fn operand(&mut self, reg: &mut Reg, role: Role);

    fn read(&mut self, reg: &mut Reg) {
        self.operand(reg, Role::Read);
    }

    fn write(&mut self, reg: &mut Reg) {
        self.operand(reg, Role::Write);
    }

    /// The usual shape: `dst` is computed from `sources`.
    fn compute<const N: usize>(&mut self, dst: &mut Reg, sources: [&mut Reg; N]) {
        for source in sources {
            self.read(source);
        }
        self.write(dst);
    }

    /// `dst` is `old` with changes, made in place, that depend on `sources`.
    fn update<const N: usize>(&mut self, dst: &mut Reg, old: &mut Reg, sources: [&mut Reg; N]) {
        for source in sources {
            self.read(source);
        }
        self.read(old);
        self.operand(dst, Role::Overwrite);
    }
}

impl<F: FnMut(&mut Reg, Role)> Operands for F {
    fn operand(&mut self, reg: &mut Reg, role: Role) {
        self(reg, role);
    }
}
