//! x86-64 and its System V convention. A recent x86-64 host runs it itself, and any other under QEMU.

mod guest;
mod relocate;

use iced_x86::{Decoder, DecoderOptions, EncodingKind};
use irhound_ir::Module;
use object::elf::RelocationType;

pub(crate) use self::guest::missing_features;
use super::{DwarfRegister, Facts, Isa, Refusal, UnwindFormat};
use crate::machine::abi::{Clobbers, Cursor, FloatConvention, Passage, Slots};
use crate::machine::addresses::{Addresses, GATE_SIZE};
use crate::machine::executor::{Host, STUB_GATE_ENTRY};
use crate::machine::image::{Image, LoadError};
use crate::machine::relocation::{Relocation, TableEntry};
use crate::machine::slot::Slot;
use crate::value::int::Sign;
use crate::value::lane::Scalar;
use crate::value::real::Encoding;

const RAX: u32 = 0;
const RCX: u32 = 1;
const RDX: u32 = 2;
const RBX: u32 = 3;
const RSP: u32 = 4;
const RBP: u32 = 5;
const RSI: u32 = 6;
const RDI: u32 = 7;
const FLOAT_ARGUMENTS: u32 = 8;

pub(super) struct X86_64;

static FACTS: Facts = Facts {
    pointer_width: 64,
    addresses: Addresses::LOW_SYMBOLS,
    stack_pointer: Slot::Core(RSP),
    link_register: None,
    float_count_register: Some(Slot::Core(RAX)),
    unwind_format: UnwindFormat::Dwarf,
    landing_registers: [Slot::Core(RAX), Slot::Core(RDX)],
    least_extension: 1,
    boxes_floats: false,
    features_without_floats: &["+soft-float", "-sse", "-sse2", "-x87"],
    long_double: Scalar::WideFloat(Encoding::X87),
    float_halves_since: 15,
    has_soft_helpers: false,
    may_flush_vectors: false,
    mode_bit: 0,
    vectors: None,
};

impl Isa for X86_64 {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn host(&self, _: Option<u32>) -> Host {
        if guest::is_native() { Host::Native(&guest::Guest) } else { Host::Qemu(&guest::Guest, 0) }
    }

    fn gate(&self, address: u64, _: bool) -> [u8; GATE_SIZE as usize] {
        const CALL: u8 = 0xe8;
        const INT3: u8 = 0xcc;
        let distance = (FACTS.addresses.stub() + STUB_GATE_ENTRY).wrapping_sub(address + 5);
        let [a, b, c, d] = (distance as u32).to_le_bytes();
        [CALL, a, b, c, d, INT3, INT3, INT3]
    }

    fn refusal(&self, code: &[u8]) -> Refusal {
        match code {
            // `ud2`, and the `ud1` of `llvm.ubsantrap`.
            [0x0f, 0x0b, ..] | [0x67, 0x0f, 0xb9, ..] => Refusal::Trap,
            [] => Refusal::Padding,
            _ => Refusal::Unknown,
        }
    }

    /// QEMU takes their prefix for `pop`.
    fn unreliable_code(&self, image: &Image) -> Option<&'static str> {
        let mut instructions =
            image.pieces_of_code().flat_map(|(_, code, _)| Decoder::new(64, code, DecoderOptions::NONE));
        instructions
            .any(|instruction| instruction.encoding() == EncodingKind::XOP)
            .then_some("AMD's XOP and TBM")
    }

    fn float_convention(&self, _: &object::File, _: &Module) -> Result<FloatConvention, LoadError> {
        Ok(FloatConvention::Hard)
    }

    fn unstated_conventions(&self, _: &Image, _: &Module) -> &'static [FloatConvention] {
        &[]
    }

    fn assign(&self, cursor: &mut Cursor, scalar: Scalar) -> Slots {
        let words = scalar.width().div_ceil(64);
        if scalar == Scalar::WideFloat(Encoding::X87) {
            if cursor.is_result {
                return smallvec::smallvec![Slot::X87];
            }
        } else if scalar.encoding().is_some() {
            if let Some(number) = cursor.take_float(FLOAT_ARGUMENTS) {
                return smallvec::smallvec![Slot::Quad(number)];
            }
        } else {
            let registers: &[u32] = if cursor.is_result { &[RAX, RDX] } else { &[RDI, RSI, RDX, RCX, 8, 9] };
            let first = cursor.next_core as usize;
            if let Some(taken) = registers.get(first..first + words as usize) {
                cursor.next_core += words;
                return taken.iter().copied().map(Slot::Core).collect();
            }
        }
        cursor.take_stack(words, 8)
    }

    fn specified_bits(&self, passage: Passage, width: u32, extension: Option<Sign>) -> u32 {
        match (passage, extension) {
            (_, None) => width,
            (Passage::Register, Some(_)) => width.max(32),
            (Passage::Stack | Passage::Result, Some(_)) => width.max(8),
        }
    }

    fn callee_saved(&self, _: FloatConvention) -> Vec<Slot> {
        [RBX, RBP, 12, 13, 14, 15].map(Slot::Core).into_iter().chain([Slot::Modes]).collect()
    }

    /// The stub itself fills what AVX and AVX-512 have added.
    fn caller_saved(&self, _: FloatConvention, _: Clobbers) -> Vec<Slot> {
        let core = [RAX, RCX, RDX, RSI, RDI, 8, 9, 10, 11].map(Slot::Core);
        core.into_iter().chain((0..16).map(Slot::Quad)).chain([Slot::Flags]).collect()
    }

    /// Turning all flags around would leave "less" as it was, and mostly "below or equal".
    fn contrary_flags(&self, _: Slot, held: u64, seed: u64) -> u64 {
        const CARRY: u64 = 1;
        const PARITY: u64 = 1 << 2;
        const ZERO: u64 = 1 << 6;
        const SIGN: u64 = 1 << 7;
        const OVERFLOW: u64 = 1 << 11;
        let turned = held ^ PARITY ^ if seed.is_multiple_of(2) { SIGN } else { OVERFLOW };
        if seed & 2 == 0 || held & (CARRY | ZERO) == 0 {
            turned ^ CARRY ^ ZERO
        } else {
            turned & !(CARRY | ZERO)
        }
    }

    fn register_name(&self, slot: Slot) -> String {
        match slot {
            Slot::Core(number @ 0..8) => {
                ["rax", "rcx", "rdx", "rbx", "rsp", "rbp", "rsi", "rdi"][number as usize].into()
            }
            Slot::Core(number) => format!("r{number}"),
            Slot::Modes => "the x87 stack, the control words or the direction flag".into(),
            other => format!("{other:?}"),
        }
    }

    fn dwarf_register(&self, number: u16, _: FloatConvention) -> Option<DwarfRegister> {
        let slot = match u32::from(number) {
            old @ 0..8 => Slot::Core([RAX, RDX, RCX, RBX, RSI, RDI, RBP, RSP][old as usize]),
            new @ 8..=15 => Slot::Core(new),
            vector @ 17..=32 => Slot::Quad(vector - 17),
            _ => return None,
        };
        Some(DwarfRegister::Slot(slot))
    }

    fn table_entry(&self, kind: RelocationType, _: i64) -> Option<(TableEntry, i64)> {
        Some((relocate::table_entry(kind)?, 0))
    }

    fn relocate(&self, relocation: &Relocation, _: &[Relocation], bytes: &mut [u8]) -> Result<(), LoadError> {
        relocate::apply(relocation, bytes)
    }
}
