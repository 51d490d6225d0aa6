//! Loads and stores.

use std::fmt;

use super::{ALWAYS, Extension, PC, PC_BIAS, SP, Shift, names};
use crate::codegen::machine::{
    Access, Direction, Effects, Half, Label, MachineInst, Operands, Reference, Reg, Volatility,
};

/// What is accessed and where. The two go together, because each size has its own addressing modes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Address {
    access: Access,
    base: Reg,
    mode: Mode,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mode {
    Offset(i16),
    /// The base moves by this much after the access.
    PostIndexed(i16),
    Indexed(Reg, Shift),
    Literal(Label),
}

/// The bits that an offset may have.
fn offset_mask(access: Access) -> u32 {
    match access {
        Access::U8 | Access::U32 | Access::Aligned32 => 0xfff,
        Access::F32 | Access::F64 => 0x3fc,
        Access::V128 => 0,
        _ => 0xff,
    }
}

impl Address {
    pub fn base(access: Access, base: Reg) -> Self {
        Self { access, base, mode: Mode::Offset(0) }
    }

    pub fn offset(access: Access, base: Reg, offset: i64) -> Option<Self> {
        (offset.unsigned_abs() & !u64::from(offset_mask(access)) == 0).then_some(Self {
            access,
            base,
            mode: Mode::Offset(offset as i16),
        })
    }

    /// The part of `offset` that [`Address::offset`] can take, leaving a rounder rest.
    pub fn low_part(access: Access, offset: i32) -> i32 {
        (offset.unsigned_abs() & offset_mask(access)) as i32 * offset.signum()
    }

    /// For allocated code only: the allocator doesn't expect the base to change.
    pub fn post_indexed(access: Access, base: Reg, step: i64) -> Option<Self> {
        let fits = Self::offset(access, base, step).is_some() && offset_mask(access) & 1 == 1;
        fits.then_some(Self { access, base, mode: Mode::PostIndexed(step as i16) })
    }

    pub fn indexed(access: Access, base: Reg, index: Reg, shift: Shift) -> Option<Self> {
        let fits = offset_mask(access) == 0xfff || offset_mask(access) == 0xff && shift == Shift::NONE;
        fits.then_some(Self { access, base, mode: Mode::Indexed(index, shift) })
    }

    pub fn literal(access: Access, label: Label) -> Option<Self> {
        (offset_mask(access) >= 0x3fc).then_some(Self { access, base: PC, mode: Mode::Literal(label) })
    }

    /// The parts of an address that is a register plus a constant.
    pub fn as_offset(self) -> Option<(Access, Reg, i64)> {
        if let Mode::Offset(offset) = self.mode {
            Some((self.access, self.base, offset.into()))
        } else {
            None
        }
    }

    /// `extra` is the pattern of bits 4 to 7 for the accesses with a split offset.
    fn encode(self, load: u32, reg: Reg, extra: Option<u32>, distance: i32) -> u32 {
        let (offset, index) = match self.mode {
            Mode::Offset(offset) | Mode::PostIndexed(offset) => (i32::from(offset), None),
            Mode::Literal(_) => (distance - PC_BIAS, None),
            Mode::Indexed(index, shift) => (0, Some(shift.bits() | index.number())),
        };
        let size = offset.unsigned_abs();
        assert!(
            size & !offset_mask(self.access) == 0,
            "layout left a literal {distance} bytes away, out of reach"
        );
        let before = u32::from(!matches!(self.mode, Mode::PostIndexed(_))) << 24;
        let common = ALWAYS | before | u32::from(offset >= 0) << 23 | load << 20 | self.base.number() << 16;
        match (self.access, extra) {
            (Access::V128, _) => {
                0xf400_0a0f | load << 21 | self.base.number() << 16 | Extension::quad(reg).vd()
            }
            (Access::F32, _) => common | 0x0c00_0a00 | Extension::single(reg, Half::Low).vd() | size >> 2,
            (Access::F64, _) => common | 0x0c00_0b00 | Extension::double(reg).vd() | size >> 2,
            (_, Some(extra)) => {
                common | reg.number() << 12 | extra | index.unwrap_or(1 << 22 | (size >> 4) << 8 | size & 15)
            }
            (access, None) => {
                let byte = u32::from(access == Access::U8) << 22;
                common | 0x0400_0000 | byte | reg.number() << 12 | index.map_or(size, |index| 1 << 25 | index)
            }
        }
    }

    fn print(self, f: &mut dyn fmt::Write, target: &str) -> fmt::Result {
        let base = names([self.base]);
        match self.mode {
            Mode::Offset(0) => write!(f, "[{base}]"),
            Mode::Offset(offset) => write!(f, "[{base}, #{offset}]"),
            Mode::PostIndexed(step) => write!(f, "[{base}], #{step}"),
            Mode::Indexed(index, shift) => write!(f, "[{}{shift}]", names([self.base, index])),
            Mode::Literal(_) => f.write_str(target),
        }
    }
}

/// An even register and the next one, with the address of the two words that they take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WordPair {
    regs: [Reg; 2],
    address: Address,
}

impl WordPair {
    /// The address must be a multiple of four.
    pub fn new(regs: [Reg; 2], base: Reg, offset: i64) -> Option<Self> {
        let [first, second] = regs.map(Reg::number);
        // A pair has the addressing modes of a halfword.
        let address = Address::offset(Access::U16, base, offset)?;
        (first % 2 == 0 && first < 12 && second == first + 1).then_some(Self { regs, address })
    }
}

/// Two or more integer registers, as bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RegisterList(u16);

impl RegisterList {
    pub fn new(regs: impl IntoIterator<Item = Reg>) -> Option<Self> {
        Some(Self(regs.into_iter().fold(0, |bits, reg| bits | 1 << reg.number())))
            .filter(|list| list.0.count_ones() >= 2)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MemoryInst {
    /// A store never has a signed access.
    Single {
        direction: Direction,
        reg: Reg,
        address: Address,
        volatility: Volatility,
    },
    Pair {
        direction: Direction,
        pair: WordPair,
    },
    /// `push` or `pop`.
    Stack(Direction, RegisterList),
    /// `vpush` or `vpop` of d8 up to this one.
    FloatStack(Direction, Reg),
}

impl MachineInst for MemoryInst {
    fn visit(&mut self, operands: &mut impl Operands) {
        let (direction, regs, address) = match self {
            Self::Single { direction, reg, address, .. } => (direction, std::slice::from_mut(reg), address),
            Self::Pair { direction, pair } => (direction, &mut pair.regs[..], &mut pair.address),
            Self::Stack(..) | Self::FloatStack(..) => return,
        };
        operands.read(&mut address.base);
        match &mut address.mode {
            Mode::Indexed(index, _) => operands.read(index),
            Mode::PostIndexed(_) => operands.write(&mut address.base),
            _ => {}
        }
        for reg in regs.iter_mut() {
            direction.visit(reg, operands);
        }
    }

    fn effects(&self) -> Effects {
        match *self {
            Self::Single { address: Address { mode: Mode::Indexed(..), base: PC, .. }, .. } => {
                Effects::BARRIER
            }
            Self::Single { direction: Direction::Load, volatility, .. } => Effects::load(volatility),
            Self::Pair { direction: Direction::Load, .. } => Effects::load(Volatility::Plain),
            Self::Single { .. } | Self::Pair { .. } => Effects::STORE,
            Self::Stack(..) | Self::FloatStack(..) => Effects::BARRIER,
        }
    }

    fn reference(&self) -> Option<Reference> {
        let Self::Single { address: Address { mode: Mode::Literal(label), .. }, .. } = *self else {
            return None;
        };
        Some(Reference::Label(label))
    }

    fn encode(&self, distance: i32) -> u32 {
        match *self {
            Self::Single { direction, reg, address, .. } => {
                let extra = [(Access::U16, 0xb0), (Access::S8, 0xd0), (Access::S16, 0xf0)]
                    .into_iter()
                    .find(|it| it.0 == address.access);
                address.encode(direction.bits(), reg, extra.map(|it| it.1), distance)
            }
            Self::Pair { direction, pair } => pair.address.encode(
                0,
                pair.regs[0],
                Some(if direction == Direction::Load { 0xd0 } else { 0xf0 }),
                0,
            ),
            Self::Stack(direction, list) => {
                [0xe920_0000, 0xe8b0_0000][direction as usize] | SP.number() << 16 | u32::from(list.0)
            }
            Self::FloatStack(direction, last) => {
                [0xed2d_8b00, 0xecbd_8b00][direction as usize] | (last.number() - 7) << 1
            }
        }
    }

    fn print(&self, f: &mut dyn fmt::Write, target: &str) -> fmt::Result {
        let stack_verb = |direction: Direction| ["push", "pop"][direction as usize];
        match *self {
            Self::Single { direction, reg, address, .. } => {
                let [low, high] = Half::BOTH.map(|half| Extension::half_of_quad(reg, half));
                match address.access {
                    Access::V128 => write!(f, "v{direction}1.8 {{{low}, {high}}}, "),
                    Access::F32 => write!(f, "v{direction}r {}, ", Extension::single(reg, Half::Low)),
                    Access::F64 => write!(f, "v{direction}r {}, ", Extension::double(reg)),
                    access => {
                        let sign = if access.is_signed() { "s" } else { "" };
                        let size = ["b", "h", ""][access.bytes().ilog2() as usize];
                        write!(f, "{direction}r{sign}{size} {}, ", names([reg]))
                    }
                }?;
                address.print(f, target)
            }
            Self::Pair { direction, pair } => {
                write!(f, "{direction}rd {}, ", names(pair.regs))?;
                pair.address.print(f, target)
            }
            Self::Stack(direction, list) => {
                let regs = (0..16)
                    .filter(|number| list.0 >> number & 1 == 1)
                    .map(|number| names([Reg::int(number)]).to_string());
                write!(f, "{} {{{}}}", stack_verb(direction), regs.collect::<Vec<_>>().join(", "))
            }
            Self::FloatStack(direction, last) => {
                write!(f, "v{} {{d8-d{}}}", stack_verb(direction), last.number())
            }
        }
    }
}
