//! Runs a linked program one instruction at a time, as a debugger would.

use irhound_compiler::codegen::Target;
use object::read::elf::{ElfFile32, ElfFile64};
use object::{Object, ObjectSegment, ObjectSymbol};
use unicorn_engine::{Arch, Mode, Prot, RegisterARM, RegisterARM64, Unicorn};

const MEMORY: u64 = 32 << 20;
/// Where `_start` returns to.
const END: u64 = 0x1000;

pub struct Stepper {
    unicorn: Unicorn<'static, ()>,
    target: Target,
    pub pc: u64,
    /// The address of the variable `sink`.
    pub sink: u64,
}

impl Stepper {
    pub fn new(target: Target, program: &[u8]) -> Self {
        let arch = if target == Target::AArch64 { Arch::ARM64 } else { Arch::ARM };
        let mut stepper = Self { unicorn: Unicorn::new(arch, Mode::ARM).unwrap(), target, pc: 0, sink: 0 };
        // These switch floating point on.
        if target == Target::AArch64 {
            stepper.unicorn.reg_write(RegisterARM64::CPACR_EL1, 0b11 << 20).unwrap();
            stepper.load(&ElfFile64::<object::Endianness>::parse(program).unwrap());
        } else {
            stepper.unicorn.reg_write(RegisterARM::C1_C0_2, 0b1111 << 20).unwrap();
            stepper.unicorn.reg_write(RegisterARM::FPEXC, 1 << 30).unwrap();
            stepper.load(&ElfFile32::<object::Endianness>::parse(program).unwrap());
        }
        let junk = stepper.preserved().into_iter().zip(0x5eed_0000..);
        for (name, value) in junk.chain([("SP".into(), MEMORY - 256), ("LR".into(), END)]) {
            stepper.unicorn.reg_write(stepper.id(&name), value).unwrap();
        }
        stepper
    }

    fn load<'a>(&mut self, file: &impl Object<'a>) {
        self.unicorn.mem_map(0, MEMORY, Prot::ALL).unwrap();
        for it in file.segments() {
            self.unicorn.mem_write(it.address(), it.data().unwrap()).unwrap();
        }
        (self.pc, self.sink) = (file.entry(), file.symbol_by_name("sink").unwrap().address());
    }

    /// The registers that a callee must give back, as `llvm-dwarfdump` names them.
    pub fn preserved(&self) -> Vec<String> {
        let (int, numbers, float) =
            if self.target == Target::AArch64 { ('W', 19..30, 'B') } else { ('R', 4..12, 'D') };
        numbers.map(|it| format!("{int}{it}")).chain((8..16).map(|it| format!("{float}{it}"))).collect()
    }

    fn id(&self, name: &str) -> i32 {
        let number = || name[1..].parse::<i32>().unwrap();
        match (self.target, name, &name[..1]) {
            (Target::AArch64, "SP", _) => RegisterARM64::SP as i32,
            (Target::AArch64, "LR", _) => RegisterARM64::X30 as i32,
            (Target::AArch64, "W29", _) => RegisterARM64::X29 as i32,
            (Target::AArch64, _, "W") => RegisterARM64::X0 as i32 + number(),
            (Target::AArch64, ..) => RegisterARM64::D0 as i32 + number(),
            (_, "SP", _) => RegisterARM::SP as i32,
            (_, "LR", _) => RegisterARM::LR as i32,
            (_, _, "R") => RegisterARM::R0 as i32 + number(),
            _ => RegisterARM::D0 as i32 + number(),
        }
    }

    pub fn register(&self, name: &str) -> u64 {
        self.unicorn.reg_read(self.id(name)).unwrap()
    }

    pub fn read(&self, address: u64, bytes: usize) -> u64 {
        let mut buffer = [0; 8];
        self.unicorn.mem_read(address, &mut buffer[..bytes]).unwrap();
        u64::from_le_bytes(buffer)
    }

    /// Runs one instruction, and returns its address. `None` once `_start` has returned.
    pub fn step(&mut self) -> Option<u64> {
        let here = Some(self.pc).filter(|&pc| pc != END)?;
        self.unicorn.emu_start(here, END, 0, 1).unwrap();
        self.pc = self.unicorn.pc_read().unwrap();
        Some(here)
    }
}
