//! AArch64 and AAPCS64. Unicorn runs it, unless it has SVE.

mod relocate;
#[cfg(feature = "unicorn")]
mod unicorn;

use irhound_ir::Module;
use object::elf::{self, RelocationType};

use super::condition_flags::ConditionFlags;
use super::{DwarfRegister, Facts, Isa, Refusal, UnwindFormat, VectorUnit};
use crate::machine::abi::{Clobbers, Cursor, FloatConvention, Passage, Slots};
use crate::machine::addresses::{Addresses, GATE_SIZE};
use crate::machine::executor::{Frame, GENERIC_SYSTEM_CALLS, Guest, Host, STUB_GATE_ENTRY, SystemCalls};
use crate::machine::image::{Image, LoadError};
use crate::machine::relocation::{Relocation, TableEntry};
use crate::machine::slot::Slot;
use crate::value::int::Sign;
use crate::value::lane::Scalar;
use crate::value::real::Encoding;

const ARGUMENT_REGISTERS: u32 = 8;

pub(super) struct AArch64;

static FACTS: Facts = Facts {
    pointer_width: 64,
    addresses: Addresses::all_above(0x55_1000_0000),
    stack_pointer: Slot::Core(31),
    link_register: Some(Slot::Core(30)),
    float_count_register: None,
    unwind_format: UnwindFormat::Dwarf,
    landing_registers: [Slot::Core(0), Slot::Core(1)],
    least_extension: 8,
    boxes_floats: false,
    features_without_floats: &[],
    long_double: Scalar::WideFloat(Encoding::QUADRUPLE),
    float_halves_since: 0,
    has_soft_helpers: false,
    may_flush_vectors: false,
    mode_bit: 0,
    vectors: Some(VectorUnit { bits_per_vscale: 128, bits: 128..=2048 }),
};

struct SveGuest;

impl Guest for SveGuest {
    fn elf_machine(&self) -> u16 {
        elf::EM_AARCH64.0
    }

    fn stub(&self) -> &'static [u8] {
        include_bytes!("aarch64/stub.bin")
    }

    fn system_calls(&self) -> &'static SystemCalls {
        &GENERIC_SYSTEM_CALLS
    }

    fn qemu(&self) -> &'static str {
        "qemu-aarch64"
    }

    fn qemu_cpus(&self, vector_bits: u32) -> Vec<String> {
        vec![format!("max,sve-default-vector-length={}", vector_bits / 8)]
    }

    fn get(&self, frame: &Frame, slot: Slot) -> u128 {
        frame.get(slot)
    }

    fn set(&self, frame: &mut Frame, slot: Slot, bits: u128) {
        frame.set(slot, bits);
    }
}

fn words(code: &[u8]) -> impl Iterator<Item = u32> {
    code.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes))
}

impl Isa for AArch64 {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn host(&self, vector_bits: Option<u32>) -> Host {
        match vector_bits {
            Some(bits) => Host::Qemu(&SveGuest, bits),
            #[cfg(feature = "unicorn")]
            None => Host::Unicorn(&unicorn::Model),
            #[cfg(not(feature = "unicorn"))]
            None => Host::MissingUnicorn,
        }
    }

    fn gate(&self, address: u64, has_vector_code: bool) -> [u8; GATE_SIZE as usize] {
        const SVC: u64 = 0xd400_0001;
        const ADR_X17_NEXT_GATE: u64 = 0x1000_0051;
        const B: u64 = 0x1400_0000;
        if !has_vector_code {
            return SVC.to_le_bytes();
        }
        let distance = (FACTS.addresses.stub() + STUB_GATE_ENTRY).wrapping_sub(address + 4);
        ((B | distance >> 2 & 0x03ff_ffff) << 32 | ADR_X17_NEXT_GATE).to_le_bytes()
    }

    fn refusal(&self, code: &[u8]) -> Refusal {
        if words(code).next().unwrap_or(0) == 0 { Refusal::Padding } else { Refusal::Unknown }
    }

    /// Unicorn's `ldsmin` and `ldsmax` don't extend the sign of an operand that is narrower than 64 bits.
    fn unreliable_code(&self, image: &Image) -> Option<&'static str> {
        let is_signed_extreme = |word: u32| word & 0x3f20_ec00 == 0x3820_4000 && word >> 30 != 3;
        let mut instructions = image.pieces_of_code().flat_map(|(_, code, _)| words(code));
        instructions.any(is_signed_extreme).then_some("a narrow `ldsmin` or `ldsmax`")
    }

    fn has_vector_code(&self, code: &[u8]) -> bool {
        words(code).any(|word| word & 0x1e00_0000 == 0x0400_0000)
    }

    fn float_convention(&self, _: &object::File, _: &Module) -> Result<FloatConvention, LoadError> {
        Ok(FloatConvention::Hard)
    }

    /// Unicorn can't switch off the floating-point unit, but no data lies among the code.
    fn unstated_conventions(&self, image: &Image, _: &Module) -> &'static [FloatConvention] {
        let uses_vector_register = |word: u32| word & 0x0c00_0000 == 0x0c00_0000;
        if words(&image.text).any(uses_vector_register) || self.has_vector_code(&image.text) {
            &[]
        } else {
            &[FloatConvention::Soft]
        }
    }

    fn assign(&self, cursor: &mut Cursor, scalar: Scalar) -> Slots {
        let words = scalar.width().div_ceil(64);
        if scalar.encoding().is_some() && cursor.floats == FloatConvention::Hard {
            if let Some(number) = cursor.take_float(ARGUMENT_REGISTERS) {
                return smallvec::smallvec![if words == 1 {
                    Slot::Double(number)
                } else {
                    Slot::Quad(number)
                }];
            }
        } else {
            let first = cursor.next_core.next_multiple_of(words.min(2));
            cursor.next_core = (first + words).min(ARGUMENT_REGISTERS);
            if first + words <= ARGUMENT_REGISTERS {
                return (first..first + words).map(Slot::Core).collect();
            }
        }
        cursor.take_stack(words, 8)
    }

    fn specified_bits(&self, passage: Passage, width: u32, extension: Option<Sign>) -> u32 {
        match (passage, extension) {
            (Passage::Register | Passage::Result, Some(_)) => width.max(32),
            // On the stack an argument has only its own bytes.
            (Passage::Result, None) | (Passage::Stack, Some(Sign::Signed)) => width,
            // A `bool` fills a byte, with or without an attribute.
            _ => width.max(8),
        }
    }

    fn shadow_stack_register(&self, _: u32) -> Option<Slot> {
        Some(Slot::Core(18))
    }

    fn callee_saved(&self, _: FloatConvention) -> Vec<Slot> {
        (19..30).map(Slot::Core).chain((8..16).map(Slot::Double)).collect()
    }

    fn caller_saved(&self, _: FloatConvention, _: Clobbers) -> Vec<Slot> {
        let core = (0..19).chain([30]).map(Slot::Core);
        let vectors = (0..8).chain(16..32).map(Slot::Quad).chain((8..16).map(Slot::Upper));
        core.chain(vectors).chain([Slot::Flags]).collect()
    }

    fn contrary_flags(&self, _: Slot, held: u64, seed: u64) -> u64 {
        ConditionFlags::from_status(held).contrary(seed).to_status()
    }

    fn register_name(&self, slot: Slot) -> String {
        match slot {
            Slot::Core(31) => "sp".into(),
            Slot::Core(number) => format!("x{number}"),
            Slot::Double(number) => format!("d{number}"),
            other => format!("{other:?}"),
        }
    }

    fn dwarf_register(&self, number: u16, _: FloatConvention) -> Option<DwarfRegister> {
        match u32::from(number) {
            core @ 0..32 => Some(DwarfRegister::Slot(Slot::Core(core))),
            46 => Some(DwarfRegister::VectorLength(64)),
            float @ 64..96 => Some(DwarfRegister::Slot(Slot::Double(float - 64))),
            _ => None,
        }
    }

    fn table_entry(&self, kind: RelocationType, addend: i64) -> Option<(TableEntry, i64)> {
        Some((relocate::table_entry(kind)?, addend))
    }

    fn relocate(&self, relocation: &Relocation, _: &[Relocation], bytes: &mut [u8]) -> Result<(), LoadError> {
        relocate::apply(relocation, bytes)
    }
}
