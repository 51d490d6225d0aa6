//! ARM and Thumb, and the AAPCS with floats in either kind of register. Unicorn runs them, also for Cortex-M.

#[cfg(feature = "unicorn")]
mod alignment;
mod relocate;
#[cfg(feature = "unicorn")]
mod unicorn;

use irhound_ir::Module;
use object::elf::RelocationType;
use object::{Object, ObjectSection};

use super::condition_flags::ConditionFlags;
use super::{Facts, Isa, Refusal, UnwindFormat};
use crate::machine::abi::{Clobbers, Cursor, FloatConvention, Passage, Slots};
use crate::machine::addresses::{Addresses, GATE_SIZE};
use crate::machine::executor::Host;
use crate::machine::image::{Image, LoadError};
use crate::machine::relocation::{Relocation, TableEntry};
use crate::machine::slot::Slot;
use crate::value::float::Format;
use crate::value::int::Sign;
use crate::value::lane::Scalar;

const ARGUMENT_REGISTERS: u32 = 4;
/// Where in a gate Thumb code enters.
const THUMB_GATE: u64 = 4;

pub(super) struct Arm;

static FACTS: Facts = Facts {
    pointer_width: 32,
    addresses: Addresses::all_above(0x1000_0000),
    stack_pointer: Slot::Core(13),
    link_register: Some(Slot::Core(14)),
    float_count_register: None,
    unwind_format: UnwindFormat::Arm,
    landing_registers: [Slot::Core(0), Slot::Core(1)],
    least_extension: 8,
    boxes_floats: false,
    features_without_floats: &[],
    long_double: Scalar::Float(Format::Double),
    float_halves_since: u32::MAX,
    has_soft_helpers: true,
    may_flush_vectors: true,
    mode_bit: 1,
    vectors: None,
};

/// A small number among an object's build attributes. After the headers, each is a tag and a number or a string;
/// those that matter have tags below 128.
fn build_attribute(attributes: &[u8], wanted: u8) -> Option<u8> {
    const HEADERS: usize = 16;
    let mut rest = attributes.get(HEADERS..)?;
    while let [tag, value @ ..] = rest {
        if *tag == wanted {
            return value.first().copied();
        }
        let is_string = matches!(tag, 4 | 5) || *tag > 32 && tag % 2 == 1;
        let length = value.iter().position(|&byte| if is_string { byte == 0 } else { byte < 0x80 })?;
        rest = &value[length + 1..];
    }
    None
}

fn float_register(cursor: &mut Cursor, format: Format) -> Option<Slot> {
    let size = format.width().div_ceil(32);
    let mask = |first: u32| ((1 << size) - 1) << first;
    // A float fills a gap that a double has left, until some float has gone to the stack.
    let first = (0..16).step_by(size as usize).find(|&first| cursor.taken_floats & mask(first) == 0);
    cursor.taken_floats |= first.map_or(u32::MAX, mask);
    first.map(|first| if size == 1 { Slot::Single(first) } else { Slot::Double(first / 2) })
}

impl Isa for Arm {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn host(&self, _: Option<u32>) -> Host {
        #[cfg(feature = "unicorn")]
        return Host::Unicorn(&unicorn::Model);
        #[cfg(not(feature = "unicorn"))]
        Host::MissingUnicorn
    }

    /// `svc #0`, followed by the same and a `nop` in Thumb.
    fn gate(&self, _: u64, _: bool) -> [u8; GATE_SIZE as usize] {
        0xbf00_df00_ef00_0000_u64.to_le_bytes()
    }

    fn refusal(&self, code: &[u8]) -> Refusal {
        match code {
            // The `udf` of either instruction set.
            [0xfe, 0xde, ..] => Refusal::Trap,
            [] | [0, 0, 0, 0, ..] => Refusal::Padding,
            _ => Refusal::Unknown,
        }
    }

    fn float_convention(&self, file: &object::File, module: &Module) -> Result<FloatConvention, LoadError> {
        const ARCHITECTURE: u8 = 6;
        const V8_1_M: u8 = 21;
        const VFP_ARGUMENTS: u8 = 28;
        let Some(section) = file.section_by_name(".ARM.attributes") else { return Ok(FloatConvention::Hard) };
        let attributes = section.data().unwrap_or_default();
        // It gives new meanings to encodings that Unicorn would run as something else.
        if build_attribute(attributes, ARCHITECTURE) == Some(V8_1_M) {
            return Err(LoadError::Unsupported("code for Armv8.1-M".into()));
        }
        if build_attribute(attributes, VFP_ARGUMENTS) == Some(1) {
            Ok(FloatConvention::Hard)
        } else if ["eabi", "android"].iter().any(|environment| module.triple.contains(environment)) {
            Ok(FloatConvention::Base)
        } else {
            let advice = "a convention before the AAPCS; use a triple such as armv7a-unknown-linux-gnueabi";
            Err(LoadError::Unsupported(advice.into()))
        }
    }

    fn unstated_conventions(&self, _: &Image, _: &Module) -> &'static [FloatConvention] {
        &[FloatConvention::Soft]
    }

    fn assign(&self, cursor: &mut Cursor, scalar: Scalar) -> Slots {
        let words = scalar.width().div_ceil(32);
        match scalar {
            // A variadic function takes all its floats in core registers.
            Scalar::Float(format) if cursor.floats == FloatConvention::Hard && cursor.named.is_none() => {
                if let Some(slot) = float_register(cursor, format) {
                    return smallvec::smallvec![slot];
                }
            }
            _ => {
                let first = cursor.next_core.next_multiple_of(words.min(2));
                cursor.next_core = (first + words).min(ARGUMENT_REGISTERS);
                if first + words <= ARGUMENT_REGISTERS {
                    return (first..first + words).map(Slot::Core).collect();
                }
            }
        }
        cursor.take_stack(words, 4)
    }

    fn specified_bits(&self, _: Passage, width: u32, extension: Option<Sign>) -> u32 {
        if extension.is_some() { width.max(32) } else { width }
    }

    fn callee_saved(&self, _: FloatConvention) -> Vec<Slot> {
        (4..12).map(Slot::Core).chain((8..16).map(Slot::Double)).collect()
    }

    fn caller_saved(&self, _: FloatConvention, clobbers: Clobbers) -> Vec<Slot> {
        let mut slots = vec![Slot::Core(12), Slot::Core(14), Slot::Flags];
        if clobbers != Clobbers::Linkage {
            slots.extend((0..4).map(Slot::Core));
        }
        if clobbers == Clobbers::Standard {
            slots.extend((0..8).chain(16..32).map(Slot::Double).chain([Slot::FloatFlags]));
        }
        slots
    }

    /// This also turns the saturation and `GE` flags around, which no callee preserves either.
    fn contrary_flags(&self, register: Slot, held: u64, seed: u64) -> u64 {
        const CONDITIONS: u64 = 0xf000_0000;
        let others = if register == Slot::Flags { 0x080f_0000 } else { 0x0800_0000 };
        (held & !CONDITIONS ^ others) | ConditionFlags::from_status(held).contrary(seed).to_status()
    }

    fn register_name(&self, slot: Slot) -> String {
        match slot {
            Slot::Core(13) => "sp".into(),
            Slot::Core(number) => format!("r{number}"),
            Slot::Double(number) => format!("d{number}"),
            other => format!("{other:?}"),
        }
    }

    fn table_entry(&self, kind: RelocationType, _: i64) -> Option<(TableEntry, i64)> {
        Some((relocate::table_entry(kind)?, 0))
    }

    fn relocate(&self, relocation: &Relocation, _: &[Relocation], bytes: &mut [u8]) -> Result<(), LoadError> {
        relocate::apply(relocation, bytes)
    }
}
