//! ARM and Thumb in Unicorn.

use unicorn_engine::{Arch, ArmCpuModel, RegisterARM, RegisterARMCP, uc_error};

use super::alignment::{arm_demand, thumb_demand};
use crate::machine::executor::{self, Demand, Engine, Watchlist, words_at};
use crate::machine::image::Image;
use crate::machine::isa::condition_flags::ConditionFlags;
use crate::machine::slot::Slot;

pub(super) struct Model;

fn register(slot: Slot) -> Result<i32, uc_error> {
    Ok(match slot {
        Slot::Core(13) => RegisterARM::SP.into(),
        Slot::Core(14) => RegisterARM::LR.into(),
        Slot::Core(number) => RegisterARM::R0 as i32 + number as i32,
        Slot::Single(number) => RegisterARM::S0 as i32 + number as i32,
        Slot::Double(number) => RegisterARM::D0 as i32 + number as i32,
        Slot::Flags => RegisterARM::APSR.into(),
        Slot::FloatFlags => RegisterARM::FPSCR.into(),
        _ => return Err(uc_error::ARG),
    })
}

/// Each halfword, above the one that follows it.
fn thumb_words(start: u64, code: &[u8]) -> impl Iterator<Item = (u64, u32)> {
    let halfwords = code.as_chunks().0.iter().map(|&bytes| u32::from(u16::from_le_bytes(bytes)));
    let following = halfwords.clone().skip(1).chain([0]);
    (start..).step_by(2).zip(halfwords.zip(following).map(|(first, second)| first << 16 | second))
}

fn scan(list: &mut Watchlist, words: impl Iterator<Item = (u64, u32)>, decode: fn(u32) -> Option<Demand>) {
    for (address, word) in words {
        if word & 0x0f90_0f5f == 0x0e80_0b10 {
            list.splats.push(address);
        }
        if let Some(demand) = decode(word) {
            list.demands.push((address, demand));
        }
    }
}

impl executor::Model for Model {
    fn architecture(&self) -> Arch {
        Arch::ARM
    }

    fn initialize(&self, engine: &mut Engine) -> Result<(), uc_error> {
        engine.ctl_set_cpu_model(ArmCpuModel::MAX as i32)?;
        // These fields of CPACR allow floating point and SIMD.
        engine.reg_write(RegisterARM::C1_C0_2, 0b1111 << 20)?;
        engine.reg_write(RegisterARM::FPEXC, 1 << 30)
    }

    fn switch_off_floats(&self, engine: &mut Engine) -> Result<(), uc_error> {
        engine.reg_write(RegisterARM::FPEXC, 0)
    }

    fn get(&self, engine: &Engine, slot: Slot) -> Result<u128, uc_error> {
        // Only an alignment is ever taken from `pc`, whose low bits are zero in ARM code.
        if slot == Slot::Core(15) { Ok(0) } else { engine.reg_read(register(slot)?).map(u128::from) }
    }

    fn set(&self, engine: &mut Engine, slot: Slot, bits: u128) -> Result<(), uc_error> {
        if slot != Slot::ThreadPointer {
            return engine.reg_write(register(slot)?, bits as u64);
        }
        // TPIDRURW, TPIDRURO and TPIDRPRW, in both of their banks.
        for opc2 in 2..=4 {
            for sec in [0, 1] {
                let register =
                    RegisterARMCP { cp: 15, is64: 0, sec, crn: 13, crm: 0, opc1: 0, opc2, val: bits as u64 };
                engine.reg_write_arm_coproc(&register)?;
            }
        }
        Ok(())
    }

    fn satisfies(&self, flags: u64, condition: u32) -> bool {
        ConditionFlags::from_status(flags).satisfy(condition)
    }

    fn watchlist(&self, image: &Image) -> Watchlist {
        let mut list = Watchlist::default();
        for (start, code, is_thumb) in image.pieces_of_code() {
            if is_thumb {
                scan(&mut list, thumb_words(start, code), thumb_demand);
            } else {
                scan(&mut list, words_at(start, code), arm_demand);
            }
        }
        list
    }
}
