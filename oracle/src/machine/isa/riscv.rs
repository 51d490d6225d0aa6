//! RISC-V with 64 bits, and its conventions `lp64`, `lp64f` and `lp64d`. QEMU runs it.

mod guest;
mod instructions;
mod relocate;

use irhound_ir::Module;
use object::elf::{self, RelocationType};
use object::{FileFlags, Object, ObjectSection};

use super::{DwarfRegister, Facts, Isa, Refusal, UnwindFormat, VectorUnit};
use crate::machine::abi::{Clobbers, Cursor, FloatConvention, Passage, Slots};
use crate::machine::addresses::{Addresses, GATE_SIZE};
use crate::machine::executor::{Host, STUB_GATE_ENTRY};
use crate::machine::image::{Image, LoadError};
use crate::machine::relocation::{Relocation, TableEntry};
use crate::machine::slot::Slot;
use crate::value::int::Sign;
use crate::value::lane::Scalar;
use crate::value::real::Encoding;

/// `a0` and `fa0` have this number, and seven more follow each.
const FIRST_ARGUMENT: u32 = 10;
const ARGUMENT_REGISTERS: u32 = 8;
/// `s0` to `s11`, and `fs0` to `fs11`.
const SAVED: [u32; 12] = [8, 9, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27];
const LEAST_VECTOR_BITS: u32 = 128;

pub(super) struct RiscV;

static FACTS: Facts = Facts {
    pointer_width: 64,
    addresses: Addresses::LOW_SYMBOLS,
    stack_pointer: Slot::Core(2),
    link_register: Some(Slot::Core(1)),
    float_count_register: None,
    unwind_format: UnwindFormat::Dwarf,
    landing_registers: [Slot::Core(FIRST_ARGUMENT), Slot::Core(FIRST_ARGUMENT + 1)],
    least_extension: 1,
    boxes_floats: true,
    features_without_floats: &[],
    long_double: Scalar::WideFloat(Encoding::QUADRUPLE),
    float_halves_since: 17,
    has_soft_helpers: false,
    may_flush_vectors: false,
    mode_bit: 0,
    vectors: Some(VectorUnit { bits_per_vscale: 64, bits: LEAST_VECTOR_BITS..=1024 }),
};

/// As much of a float register as a callee preserves.
fn saved_float(number: u32, floats: FloatConvention) -> Option<Slot> {
    match floats {
        FloatConvention::Hard => Some(Slot::Double(number)),
        FloatConvention::Single => Some(Slot::Single(number)),
        FloatConvention::Base | FloatConvention::Soft => None,
    }
}

impl Isa for RiscV {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn host(&self, vector_bits: Option<u32>) -> Host {
        Host::Qemu(&guest::Guest, vector_bits.unwrap_or(LEAST_VECTOR_BITS))
    }

    fn gate(&self, address: u64, _: bool) -> [u8; GATE_SIZE as usize] {
        const AUIPC_T1: u32 = 0x0000_0317;
        const JALR_T1_T1: u32 = 0x0003_0367;
        let distance = (FACTS.addresses.stub() + STUB_GATE_ENTRY).wrapping_sub(address);
        relocate::pair(u64::from(JALR_T1_T1) << 32 | u64::from(AUIPC_T1), distance.cast_signed())
            .to_le_bytes()
    }

    fn refusal(&self, code: &[u8]) -> Refusal {
        match code {
            // `unimp`, compressed or not.
            [0, 0, ..] | [0x73, 0x10, 0x00, 0xc0, ..] => Refusal::Trap,
            [] => Refusal::Padding,
            _ => Refusal::Unknown,
        }
    }

    fn prepare_for_executor(&self, image: &mut Image) {
        instructions::add_detours(image);
    }

    fn has_vector_code(&self, code: &[u8]) -> bool {
        instructions::has_vector_code(code)
    }

    /// The attributes have a string such as `rv64i2p1_v1p0_zvl128b1p0_zvl256b1p0`.
    fn least_vector_bits(&self, file: &object::File) -> u32 {
        let attributes = file.section_by_name(".riscv.attributes").and_then(|section| section.data().ok());
        let text = String::from_utf8_lossy(attributes.unwrap_or_default());
        text.split("_zvl").skip(1).filter_map(|rest| rest.split_once('b')?.0.parse().ok()).max().unwrap_or(0)
    }

    fn float_convention(&self, file: &object::File, _: &Module) -> Result<FloatConvention, LoadError> {
        const FLOAT_ABI_AND_RVE: u32 = 0b1110;
        let FileFlags::Elf { e_flags, .. } = file.flags() else { return Ok(FloatConvention::Hard) };
        match e_flags.0 & FLOAT_ABI_AND_RVE {
            0b0000 => Ok(FloatConvention::Base),
            0b0010 => Ok(FloatConvention::Single),
            0b0100 => Ok(FloatConvention::Hard),
            _ => Err(LoadError::Unsupported("a convention other than lp64, lp64f and lp64d".into())),
        }
    }

    /// Unless a convention is named, each function takes it from its own features, and the object's header from
    /// those of the command.
    fn unstated_conventions(&self, _: &Image, module: &Module) -> &'static [FloatConvention] {
        let has_own_features =
            |(id, _)| module.function(id).attrs.function.string("target-features").is_some();
        if module.bodies().any(has_own_features) {
            &[FloatConvention::Hard, FloatConvention::Single, FloatConvention::Base]
        } else {
            &[]
        }
    }

    fn assign(&self, cursor: &mut Cursor, scalar: Scalar) -> Slots {
        let is_unnamed = !cursor.is_result && cursor.named == Some(0);
        cursor.named = cursor.named.map(|named| named.saturating_sub(1));
        let register_bits = saved_float(0, cursor.floats).map_or(0, |slot| slot.width(64));
        if scalar.encoding().is_some()
            && scalar.width() <= register_bits
            && !is_unnamed
            && let Some(number) = cursor.take_float(ARGUMENT_REGISTERS)
        {
            return smallvec::smallvec![Slot::Double(FIRST_ARGUMENT + number)];
        }
        let words = scalar.width().div_ceil(64);
        let first =
            if is_unnamed { cursor.next_core.next_multiple_of(words.min(2)) } else { cursor.next_core };
        cursor.next_core = (first + words).min(ARGUMENT_REGISTERS);
        let mut slots: Slots =
            (first..cursor.next_core).map(|index| Slot::Core(FIRST_ARGUMENT + index)).collect();
        // A pair may have one half in the last register and the other on the stack.
        let rest = words - slots.len() as u32;
        if rest > 0 {
            slots.extend(cursor.take_stack(rest, 8));
        }
        slots
    }

    fn specified_bits(&self, _: Passage, width: u32, extension: Option<Sign>) -> u32 {
        if extension.is_some() { width.max(64) } else { width }
    }

    fn shadow_stack_register(&self, llvm_version: u32) -> Option<Slot> {
        Some(Slot::Core(if llvm_version >= 17 { 3 } else { 18 }))
    }

    /// With `gp` and `tp`, which nothing may change.
    fn callee_saved(&self, floats: FloatConvention) -> Vec<Slot> {
        let core = SAVED.into_iter().chain([3, 4]).map(Slot::Core);
        let floats = SAVED.into_iter().filter_map(|number| saved_float(number, floats));
        core.chain(floats).chain([Slot::Modes]).collect()
    }

    /// The stub itself fills the vector registers.
    fn caller_saved(&self, floats: FloatConvention, _: Clobbers) -> Vec<Slot> {
        let core = [1].into_iter().chain(5..32).filter(|number| !SAVED.contains(number));
        let is_saved = |&number: &u32| SAVED.contains(&number) && saved_float(number, floats).is_some();
        core.map(Slot::Core).chain((0..32).filter(|number| !is_saved(number)).map(Slot::Double)).collect()
    }

    fn register_name(&self, slot: Slot) -> String {
        let saved = |number| SAVED.iter().position(|&saved| saved == number);
        match slot {
            Slot::Core(number @ 1..5) => ["ra", "sp", "gp", "tp"][number as usize - 1].into(),
            Slot::Core(number) => saved(number).map_or(format!("x{number}"), |index| format!("s{index}")),
            Slot::Single(number) | Slot::Double(number) => {
                saved(number).map_or(format!("f{number}"), |index| format!("fs{index}"))
            }
            Slot::Modes => "frm".into(),
            other => format!("{other:?}"),
        }
    }

    fn dwarf_register(&self, number: u16, floats: FloatConvention) -> Option<DwarfRegister> {
        const VLENB: u32 = 0x1c22;
        match u32::from(number) {
            core @ 1..32 => Some(DwarfRegister::Slot(Slot::Core(core))),
            float @ 32..64 => saved_float(float - 32, floats).map(DwarfRegister::Slot),
            VLENB => Some(DwarfRegister::VectorLength(8)),
            _ => None,
        }
    }

    fn table_entry(&self, kind: RelocationType, _: i64) -> Option<(TableEntry, i64)> {
        let entry = match kind {
            elf::R_RISCV_GOT_HI20 => TableEntry::Address,
            elf::R_RISCV_TLS_GOT_HI20 => TableEntry::ThreadOffset,
            elf::R_RISCV_TLS_GD_HI20 => TableEntry::ThreadIndex,
            _ => return None,
        };
        Some((entry, 0))
    }

    fn relocate(
        &self,
        relocation: &Relocation,
        section: &[Relocation],
        bytes: &mut [u8],
    ) -> Result<(), LoadError> {
        relocate::apply(relocation, section, bytes)
    }
}
