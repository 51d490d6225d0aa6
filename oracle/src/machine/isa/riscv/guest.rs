//! RISC-V in a process under QEMU.

use crate::machine::executor::{self, Frame, GENERIC_SYSTEM_CALLS, SystemCalls};
use crate::machine::slot::Slot;

pub(super) struct Guest;

impl executor::Guest for Guest {
    fn elf_machine(&self) -> u16 {
        object::elf::EM_RISCV.0
    }

    fn stub(&self) -> &'static [u8] {
        include_bytes!("stub.bin")
    }

    fn system_calls(&self) -> &'static SystemCalls {
        &GENERIC_SYSTEM_CALLS
    }

    fn qemu(&self) -> &'static str {
        "qemu-riscv64"
    }

    /// QEMU has `max` from 8.2 on. Lanes that code says it doesn't care about are overwritten, as a processor may.
    fn qemu_cpus(&self, vector_bits: u32) -> Vec<String> {
        let vectors = format!("vlen={vector_bits},elen=64,rvv_ta_all_1s=true,rvv_ma_all_1s=true");
        let listed = "rv64,v=true,vext_spec=v1.0,zba=true,zbb=true,zbc=true,zbs=true,zbkb=true,zbkc=true,zbkx=true,Zfh=true";
        vec![format!("max,{vectors}"), format!("{listed},{vectors}")]
    }

    fn get(&self, frame: &Frame, slot: Slot) -> u128 {
        match slot {
            // `fcsr` has the rounding mode above five flags.
            Slot::Modes => frame.get(Slot::FloatFlags) >> 5 & 7,
            _ => frame.get(slot),
        }
    }

    fn set(&self, frame: &mut Frame, slot: Slot, bits: u128) {
        const TP: Slot = Slot::Core(4);
        frame.set(if slot == Slot::ThreadPointer { TP } else { slot }, bits);
    }
}
