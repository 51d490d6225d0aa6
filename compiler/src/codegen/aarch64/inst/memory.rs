//! Loads, stores, and the computation of addresses that the linker or the layout fills in.

use std::fmt;

use object::elf;

use super::{Size, field, rd_rn, word_offset};
use crate::codegen::machine::{
    Access, Direction, Effects, Label, MachineInst, Operands, Reference, Reg, RelocationType, Volatility,
    opcodes,
};
use crate::codegen::symbols::SymbolRef;

opcodes! {
    /// How an index register becomes a 64-bit offset.
    IndexKind { Uxtw = "uxtw" 2, Lsl = "lsl" 3, Sxtw = "sxtw" 6, }
}

/// What an entry of the global offset table says about its symbol.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entry {
    Address,
    ThreadOffset,
}

impl Entry {
    /// The assembler's name for it, and the relocations of its page and of its offset there.
    fn facts(self) -> (&'static str, RelocationType, RelocationType) {
        match self {
            Self::Address => ("got", elf::R_AARCH64_ADR_GOT_PAGE, elf::R_AARCH64_LD64_GOT_LO12_NC),
            Self::ThreadOffset => (
                "gottprel",
                elf::R_AARCH64_TLSIE_ADR_GOTTPREL_PAGE21,
                elf::R_AARCH64_TLSIE_LD64_GOTTPREL_LO12_NC,
            ),
        }
    }
}

/// What is accessed and where. The two go together, because offsets are scaled by the size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Address {
    access: Access,
    base: Reg,
    mode: Mode,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mode {
    Scaled(u16),
    Unscaled(i16),
    /// The base moves by this much after the access.
    PostIndexed(i16),
    Indexed {
        index: Reg,
        kind: IndexKind,
        scaled: bool,
    },
    /// The offset of a symbol within its page.
    Low12(SymbolRef),
    /// The offset of a symbol's GOT entry within its page.
    GotLow12(Entry, SymbolRef),
}

impl Address {
    pub fn base(access: Access, base: Reg) -> Self {
        Self { access, base, mode: Mode::Scaled(0) }
    }

    pub fn offset(access: Access, base: Reg, offset: i64) -> Option<Self> {
        let bytes = i64::from(access.bytes());
        let mode = if offset % bytes == 0 && (0..0x1000).contains(&(offset / bytes)) {
            Mode::Scaled(offset as u16)
        } else {
            Mode::Unscaled((-256..256).contains(&offset).then_some(offset as i16)?)
        };
        Some(Self { access, base, mode })
    }

    /// For allocated code only: the allocator doesn't expect the base to change.
    pub fn post_indexed(access: Access, base: Reg, step: i64) -> Option<Self> {
        (-256..256).contains(&step).then_some(Self { access, base, mode: Mode::PostIndexed(step as i16) })
    }

    pub fn indexed(access: Access, base: Reg, index: Reg, kind: IndexKind, shift: u32) -> Option<Self> {
        let mode = Mode::Indexed { index, kind, scaled: shift != 0 };
        (shift == 0 || shift == access.bytes().ilog2()).then_some(Self { access, base, mode })
    }

    /// The address must be a multiple of the access's size.
    pub fn in_page(access: Access, page: Reg, symbol: SymbolRef) -> Self {
        Self { access, base: page, mode: Mode::Low12(symbol) }
    }

    pub fn got_entry(entry: Entry, page: Reg, symbol: SymbolRef) -> Self {
        Self { access: Access::U64, base: page, mode: Mode::GotLow12(entry, symbol) }
    }

    /// The parts of an address that is a register plus a constant.
    pub fn as_offset(self) -> Option<(Access, Reg, i64)> {
        match self.mode {
            Mode::Scaled(offset) => Some((self.access, self.base, offset.into())),
            Mode::Unscaled(offset) => Some((self.access, self.base, offset.into())),
            _ => None,
        }
    }

    fn visit(&mut self, operands: &mut impl Operands) {
        operands.read(&mut self.base);
        match &mut self.mode {
            Mode::Indexed { index, .. } => operands.read(index),
            Mode::PostIndexed(_) => operands.write(&mut self.base),
            _ => {}
        }
    }

    fn reference(self) -> Option<Reference> {
        const BY_SIZE: [RelocationType; 5] = [
            elf::R_AARCH64_LDST8_ABS_LO12_NC,
            elf::R_AARCH64_LDST16_ABS_LO12_NC,
            elf::R_AARCH64_LDST32_ABS_LO12_NC,
            elf::R_AARCH64_LDST64_ABS_LO12_NC,
            elf::R_AARCH64_LDST128_ABS_LO12_NC,
        ];
        match self.mode {
            Mode::Low12(symbol) => {
                Some(Reference::Symbol(symbol, BY_SIZE[self.access.bytes().ilog2() as usize]))
            }
            Mode::GotLow12(entry, symbol) => Some(Reference::Symbol(symbol, entry.facts().2)),
            _ => None,
        }
    }

    fn encode(self, direction: Direction, reg: Reg) -> u32 {
        let log2 = self.access.bytes().ilog2();
        let is_float = matches!(self.access, Access::F32 | Access::F64 | Access::V128);
        let opc = match direction {
            Direction::Load if self.access.is_signed() => 0b10,
            _ => (log2 >> 2) << 1 | direction as u32,
        };
        let mode = match self.mode {
            Mode::Scaled(offset) => 1 << 24 | u32::from(offset) >> log2 << 10,
            Mode::Low12(_) | Mode::GotLow12(..) => 1 << 24,
            Mode::Unscaled(offset) => (offset as u32 & 0x1ff) << 12,
            Mode::PostIndexed(step) => (step as u32 & 0x1ff) << 12 | 1 << 10,
            Mode::Indexed { index, kind, scaled } => {
                0x0020_0800 | field(index) << 16 | kind.bits() << 13 | u32::from(scaled) << 12
            }
        };
        0x3800_0000 | log2 << 30 | u32::from(is_float) << 26 | opc << 22 | mode | rd_rn(reg, self.base)
    }

    fn print(self, f: &mut dyn fmt::Write, direction: Direction, reg: Reg, target: &str) -> fmt::Result {
        let access = match (direction, self.access) {
            (Direction::Store, Access::S8) => Access::U8,
            (Direction::Store, Access::S16) => Access::U16,
            (Direction::Store, Access::S32) => Access::U32,
            (_, access) => access,
        };
        let suffix = match access {
            Access::U8 => "b",
            Access::U16 => "h",
            Access::S8 => "sb",
            Access::S16 => "sh",
            Access::S32 => "sw",
            _ => "",
        };
        let unscaled = if matches!(self.mode, Mode::Unscaled(_)) { "u" } else { "" };
        write!(f, "{direction}{unscaled}r{suffix} {}, [{}", data_name(access, reg), Size::X.name(self.base))?;
        match self.mode {
            Mode::Scaled(0) => write!(f, "]"),
            Mode::Scaled(offset) => write!(f, ", #{offset}]"),
            Mode::Unscaled(offset) => write!(f, ", #{offset}]"),
            Mode::PostIndexed(step) => write!(f, "], #{step}"),
            Mode::Indexed { index, kind, scaled } => {
                write!(f, ", {}", if kind == IndexKind::Lsl { Size::X } else { Size::W }.name(index))?;
                match (kind, scaled) {
                    (IndexKind::Lsl, false) => write!(f, "]"),
                    (_, false) => write!(f, ", {kind}]"),
                    (_, true) => write!(f, ", {kind} #{}]", access.bytes().ilog2()),
                }
            }
            Mode::Low12(_) => write!(f, ", :lo12:{target}]"),
            Mode::GotLow12(entry, _) => write!(f, ", :{}_lo12:{target}]", entry.facts().0),
        }
    }
}

fn data_name(access: Access, reg: Reg) -> impl fmt::Display {
    fmt::from_fn(move |f| match access {
        Access::U8 | Access::U16 | Access::U32 | Access::Aligned32 => write!(f, "{}", Size::W.name(reg)),
        Access::U64 | Access::S8 | Access::S16 | Access::S32 => write!(f, "{}", Size::X.name(reg)),
        Access::F32 => write!(f, "s{}", reg.number()),
        Access::F64 => write!(f, "d{}", reg.number()),
        Access::V128 => write!(f, "q{}", reg.number()),
    })
}

opcodes! {
    /// Whether the base of a pair moves by the offset, and when. The text closes the address.
    Writeback { None = "]" 0x0100_0000, Before = "]!" 0x0180_0000, After = "" 0x0080_0000, }
}

/// The address of two neighbouring values of a word or more.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PairAddress {
    access: Access,
    base: Reg,
    offset: i16,
    writeback: Writeback,
}

impl PairAddress {
    pub fn new(access: Access, base: Reg, offset: i64, writeback: Writeback) -> Option<Self> {
        let bytes = i64::from(access.bytes());
        (bytes >= 4 && !access.is_signed() && offset % bytes == 0 && (-64..64).contains(&(offset / bytes)))
            .then_some(Self { access, base, offset: offset as i16, writeback })
    }

    fn bits(self) -> u32 {
        let class = match self.access {
            Access::U64 => 0x8000_0000,
            Access::F32 => 0x0400_0000,
            Access::F64 => 0x4400_0000,
            Access::V128 => 0x8400_0000,
            _ => 0,
        };
        let offset = (i32::from(self.offset) >> self.access.bytes().ilog2()) as u32 & 0x7f;
        0x2800_0000 | class | self.writeback.bits() | offset << 15 | field(self.base) << 5
    }
}

opcodes! {
    /// The halfwords of an absolute address above the lowest.
    AddressPart { G1 = "abs_g1_nc" 1, G2 = "abs_g2_nc" 2, G3 = "abs_g3" 3, }
}

opcodes! {
    /// Twelve bits of an address, or of a distance from the thread pointer.
    AddedPart { Low = "lo12" 0, ThreadLow = "tprel_lo12_nc" 0, ThreadHigh = "tprel_hi12" 0x0040_0000, }
}

opcodes! {
    /// The register that a literal is loaded into, by its prefix.
    LiteralSize { D = "d" 0x5c00_0000, Q = "q" 0x9c00_0000, }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MemoryInst {
    Single {
        direction: Direction,
        reg: Reg,
        address: Address,
        volatility: Volatility,
    },
    Pair {
        direction: Direction,
        first: Reg,
        second: Reg,
        address: PairAddress,
    },
    Literal {
        size: LiteralSize,
        dst: Reg,
        label: Label,
    },
    LabelAddress {
        dst: Reg,
        label: Label,
    },
    Page {
        dst: Reg,
        symbol: SymbolRef,
    },
    ThreadPointer(Reg),
    GotPage {
        entry: Entry,
        dst: Reg,
        symbol: SymbolRef,
    },
    AddPart {
        part: AddedPart,
        dst: Reg,
        src: Reg,
        symbol: SymbolRef,
    },
    /// The lowest halfword of an absolute address.
    AddressLow {
        dst: Reg,
        symbol: SymbolRef,
    },
    AddressPart {
        part: AddressPart,
        dst: Reg,
        old: Reg,
        symbol: SymbolRef,
    },
}

impl MachineInst for MemoryInst {
    fn visit(&mut self, operands: &mut impl Operands) {
        match self {
            // A linker may turn the page and this load into two moves that fill one register between them.
            Self::Single {
                reg,
                address: Address { base, mode: Mode::GotLow12(Entry::ThreadOffset, _), .. },
                ..
            } => operands.update(reg, base, []),
            Self::Single { direction, reg, address, .. } => {
                address.visit(operands);
                direction.visit(reg, operands);
            }
            Self::Pair { direction, first, second, address } => {
                operands.read(&mut address.base);
                if address.writeback != Writeback::None {
                    operands.write(&mut address.base);
                }
                direction.visit(first, operands);
                direction.visit(second, operands);
            }
            Self::Literal { dst, .. }
            | Self::LabelAddress { dst, .. }
            | Self::Page { dst, .. }
            | Self::ThreadPointer(dst)
            | Self::GotPage { dst, .. }
            | Self::AddressLow { dst, .. } => operands.write(dst),
            Self::AddPart { dst, src, .. } => operands.compute(dst, [src]),
            Self::AddressPart { dst, old, .. } => operands.update(dst, old, []),
        }
    }

    fn effects(&self) -> Effects {
        match *self {
            Self::Single { direction: Direction::Load, volatility, .. } => Effects::load(volatility),
            Self::Pair { direction: Direction::Load, .. } => Effects::load(Volatility::Plain),
            Self::Single { .. } | Self::Pair { .. } => Effects::STORE,
            Self::Literal { .. } => Effects::pure(4),
            _ => Effects::pure(1),
        }
    }

    fn reference(&self) -> Option<Reference> {
        let (symbol, relocation) = match *self {
            Self::Single { address, .. } => return address.reference(),
            Self::Pair { .. } | Self::ThreadPointer(_) => return None,
            Self::Literal { label, .. } | Self::LabelAddress { label, .. } => {
                return Some(Reference::Label(label));
            }
            Self::Page { symbol, .. } => (symbol, elf::R_AARCH64_ADR_PREL_PG_HI21),
            Self::GotPage { entry, symbol, .. } => (symbol, entry.facts().1),
            Self::AddPart { part: AddedPart::Low, symbol, .. } => (symbol, elf::R_AARCH64_ADD_ABS_LO12_NC),
            Self::AddPart { part: AddedPart::ThreadLow, symbol, .. } => {
                (symbol, elf::R_AARCH64_TLSLE_ADD_TPREL_LO12_NC)
            }
            Self::AddPart { part: AddedPart::ThreadHigh, symbol, .. } => {
                (symbol, elf::R_AARCH64_TLSLE_ADD_TPREL_HI12)
            }
            Self::AddressLow { symbol, .. } => (symbol, elf::R_AARCH64_MOVW_UABS_G0_NC),
            Self::AddressPart { part: AddressPart::G1, symbol, .. } => {
                (symbol, elf::R_AARCH64_MOVW_UABS_G1_NC)
            }
            Self::AddressPart { part: AddressPart::G2, symbol, .. } => {
                (symbol, elf::R_AARCH64_MOVW_UABS_G2_NC)
            }
            Self::AddressPart { part: AddressPart::G3, symbol, .. } => (symbol, elf::R_AARCH64_MOVW_UABS_G3),
        };
        Some(Reference::Symbol(symbol, relocation))
    }

    fn encode(&self, distance: i32) -> u32 {
        match *self {
            Self::Single { direction, reg, address, .. } => address.encode(direction, reg),
            Self::Pair { direction, first, second, address } => {
                address.bits() | direction.bits() << 22 | field(second) << 10 | field(first)
            }
            Self::Literal { size, dst, .. } => size.bits() | word_offset(distance, 19) << 5 | field(dst),
            Self::LabelAddress { dst, .. } => 0x1000_0000 | word_offset(distance, 19) << 5 | field(dst),
            Self::Page { dst, .. } | Self::GotPage { dst, .. } => 0x9000_0000 | field(dst),
            Self::AddPart { part, dst, src, .. } => 0x9100_0000 | part.bits() | rd_rn(dst, src),
            Self::ThreadPointer(dst) => 0xd53b_d040 | field(dst),
            Self::AddressLow { dst, .. } => 0xd280_0000 | field(dst),
            Self::AddressPart { part, dst, .. } => 0xf280_0000 | part.bits() << 21 | field(dst),
        }
    }

    fn print(&self, f: &mut dyn fmt::Write, target: &str) -> fmt::Result {
        let x = |reg| Size::X.name(reg);
        match *self {
            Self::Single { direction, reg, address, .. } => address.print(f, direction, reg, target),
            Self::Pair {
                direction,
                first,
                second,
                address: PairAddress { access, base, offset, writeback },
            } => {
                let (first, second) = (data_name(access, first), data_name(access, second));
                let close_first = if writeback == Writeback::After { "]" } else { "" };
                write!(f, "{direction}p {first}, {second}, [{}{close_first}, #{offset}{writeback}", x(base))
            }
            Self::Literal { size, dst, .. } => write!(f, "ldr {size}{}, {target}", dst.number()),
            Self::LabelAddress { dst, .. } => write!(f, "adr {}, {target}", x(dst)),
            Self::Page { dst, .. } => write!(f, "adrp {}, {target}", x(dst)),
            Self::GotPage { entry, dst, .. } => write!(f, "adrp {}, :{}:{target}", x(dst), entry.facts().0),
            Self::AddPart { part, dst, src, .. } => write!(f, "add {}, {}, :{part}:{target}", x(dst), x(src)),
            Self::ThreadPointer(dst) => write!(f, "mrs {}, tpidr_el0", x(dst)),
            Self::AddressLow { dst, .. } => write!(f, "movz {}, #:abs_g0_nc:{target}", x(dst)),
            Self::AddressPart { part, dst, .. } => write!(f, "movk {}, #:{part}:{target}", x(dst)),
        }
    }
}
