//! AArch64 in Unicorn, which doesn't fault on an access through a misaligned stack pointer as Linux does.

use unicorn_engine::{Arch, Arm64CpuModel, RegisterARM64, uc_error};

use crate::machine::executor::{self, Demand, Engine, Watchlist, words_at};
use crate::machine::image::Image;
use crate::machine::relocation::field;
use crate::machine::slot::Slot;

const STACK_POINTER: u32 = 31;

pub(super) struct Model;

fn register(slot: Slot) -> Result<i32, uc_error> {
    Ok(match slot {
        Slot::Core(29) => RegisterARM64::X29.into(),
        Slot::Core(30) => RegisterARM64::X30.into(),
        Slot::Core(STACK_POINTER) => RegisterARM64::SP.into(),
        Slot::Core(number) => RegisterARM64::X0 as i32 + number as i32,
        Slot::Double(number) => RegisterARM64::D0 as i32 + number as i32,
        Slot::Quad(number) => RegisterARM64::Q0 as i32 + number as i32,
        Slot::Flags => RegisterARM64::NZCV.into(),
        _ => return Err(uc_error::ARG),
    })
}

impl executor::Model for Model {
    fn architecture(&self) -> Arch {
        Arch::ARM64
    }

    fn initialize(&self, engine: &mut Engine) -> Result<(), uc_error> {
        engine.ctl_set_cpu_model(Arm64CpuModel::MAX as i32)?;
        // These fields allow floating point and SIMD.
        engine.reg_write(RegisterARM64::CPACR_EL1, 0b11 << 20)
    }

    fn get(&self, engine: &Engine, slot: Slot) -> Result<u128, uc_error> {
        if !matches!(slot, Slot::Quad(_)) {
            return engine.reg_read(register(slot)?).map(u128::from);
        }
        let bytes = engine.reg_read_long(register(slot)?)?;
        Ok(bytes.iter().rfold(0, |high, &byte| high << 8 | u128::from(byte)))
    }

    fn set(&self, engine: &mut Engine, slot: Slot, bits: u128) -> Result<(), uc_error> {
        use RegisterARM64::{SP_EL0, TPIDR_EL0, TPIDR_EL1, TPIDRRO_EL0};
        match slot {
            Slot::Quad(_) => engine.reg_write_long(register(slot)?, &bits.to_le_bytes()),
            Slot::Upper(number) => {
                let lower = self.get(engine, Slot::Double(number))?;
                self.set(engine, Slot::Quad(number), bits << 64 | lower)
            }
            // Every register that some platform uses for the purpose.
            Slot::ThreadPointer => [TPIDR_EL0, TPIDRRO_EL0, TPIDR_EL1, SP_EL0]
                .into_iter()
                .try_for_each(|register| engine.reg_write(register, bits as u64)),
            _ => engine.reg_write(register(slot)?, bits as u64),
        }
    }

    fn watchlist(&self, image: &Image) -> Watchlist {
        let mut list = Watchlist::default();
        for (start, code, _) in image.pieces_of_code() {
            let watches_stack = words_at(start, code).any(|(_, word)| may_misalign_stack(word));
            for (address, word) in words_at(start, code) {
                if word & 0xbfe0_fc00 == 0x0e00_0c00 {
                    list.splats.push(address);
                }
                if watches_stack && let Some(demand) = demand(word) {
                    list.demands.push((address, demand));
                }
            }
        }
        list
    }
}

fn accesses_stack(word: u32) -> bool {
    let is_access = word & 0x0a00_0000 == 0x0800_0000;
    let is_literal = word & 0x3b00_0000 == 0x1800_0000;
    is_access && !is_literal && field(word, 5, 5) == STACK_POINTER
}

fn demand(word: u32) -> Option<Demand> {
    accesses_stack(word).then(|| Demand::on_base(STACK_POINTER, 16))
}

/// Whether an instruction may change the stack pointer by other than a multiple of 16. Only
/// functions that have one are worth watching.
fn may_misalign_stack(word: u32) -> bool {
    if accesses_stack(word) {
        let updates_after_one = word & 0x3b20_0400 == 0x3800_0400;
        let updates_after_pair = word & 0x3a80_0000 == 0x2880_0000;
        let updates_after_lanes = word & 0xbe80_0000 == 0x0c80_0000;
        let is_vector = field(word, 26, 1) == 1;
        let pair_scale = 2 + if is_vector { field(word, 30, 2) } else { field(word, 31, 1) };
        return updates_after_one && field(word, 12, 4) != 0
            || updates_after_pair && !(field(word, 15, 7) << pair_scale).is_multiple_of(16)
            || updates_after_lanes;
    }
    let adds_constant = word & 0x3f80_0000 == 0x1100_0000;
    let adds_register = word & 0x3fe0_0000 == 0x0b20_0000;
    let masks = word & 0x1f80_0000 == 0x1200_0000 && field(word, 29, 2) != 3;
    let is_aligned_step =
        field(word, 5, 5) == STACK_POINTER && (field(word, 22, 1) == 1 || field(word, 10, 4) == 0);
    field(word, 0, 5) == STACK_POINTER && (adds_constant && !is_aligned_step || adds_register || masks)
}
