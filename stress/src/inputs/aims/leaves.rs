//! The parts of an input that a value can be read from directly.

use irhound_ir::{Constant, IntConst, Op, Type, Value};
use irhound_oracle::numbers::Int;
use irhound_oracle::{Argument, Pointee};

use super::{Point, Solver};
use crate::inputs::survey::base_and_offset;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Leaf {
    Argument { index: usize, lane: u32 },
    Memory { object: usize, offset: usize, size: usize },
}

pub(super) fn lane_of(constant: &Constant, lane: u32) -> Option<Int> {
    match constant {
        Constant::Int(int) => Some(Int::from_words(int.width(), int.words().iter().copied())),
        Constant::Float(kind, bits) => Some(Int::new(kind.bits(), *bits)),
        _ if constant.ty().is_vector() => lane_of(&constant.member(lane.into())?, 0),
        _ => None,
    }
}

fn constant(ty: Type, bits: &Int) -> Constant {
    if let Type::Float(kind) = ty {
        return Constant::Float(kind, bits.low_u128());
    }
    let words: Vec<u64> = (0..bits.width().div_ceil(64) as usize).map(|index| bits.word(index)).collect();
    Constant::Int(IntConst::from_words(bits.width(), &words))
}

impl Solver<'_, '_, '_> {
    /// An argument, or a load through one. Stores in between are overlooked.
    pub(super) fn leaf(&self, point: Point) -> Option<Leaf> {
        if let Value::Arg(index) = point.value {
            return Some(Leaf::Argument { index: index as usize, lane: point.lane });
        }
        let load = self.body.def(point.value).filter(|data| matches!(data.op, Op::Load(_)))?;
        let (Value::Arg(index), offset) = base_and_offset(self.module, self.body, load.address()?) else {
            return None;
        };
        let Argument::Pointer(pointer) = self.arguments.get(index as usize)? else { return None };
        let Pointee::Object(object) = pointer.pointee else { return None };
        let width = self.width(point).filter(|width| width.is_multiple_of(8) && *width <= 128)?;
        let size = width as usize / 8;
        let offset = usize::try_from(pointer.offset.checked_add(offset)?).ok()? + point.lane as usize * size;
        (offset + size <= self.objects[object].bytes.len()).then_some(Leaf::Memory { object, offset, size })
    }

    pub(super) fn read(&self, leaf: Leaf) -> Option<Int> {
        match leaf {
            Leaf::Argument { index, lane } => match self.arguments.get(index)? {
                Argument::Constant(constant) => lane_of(constant, lane),
                _ => None,
            },
            Leaf::Memory { object, offset, size } => {
                let mut bytes = [0; 16];
                bytes[..size].copy_from_slice(&self.objects[object].bytes[offset..offset + size]);
                Some(Int::new(8 * size as u32, u128::from_le_bytes(bytes)))
            }
        }
    }

    pub(super) fn write(&mut self, leaf: Leaf, bits: &Int) -> Option<()> {
        if self.pinned.contains(&leaf) {
            return None;
        }
        match leaf {
            Leaf::Argument { index, lane } => {
                let Argument::Constant(argument) = self.arguments.get_mut(index)? else { return None };
                let ty = argument.ty();
                if ty.is_vector() {
                    let mut lanes: Vec<Constant> = argument.members().collect();
                    *lanes.get_mut(lane as usize)? = constant(ty.scalar(), bits);
                    *argument = Constant::aggregate(ty, lanes);
                } else {
                    *argument = constant(ty, bits);
                }
            }
            Leaf::Memory { object, offset, size } => {
                self.objects[object].bytes[offset..offset + size]
                    .copy_from_slice(&bits.low_u128().to_le_bytes()[..size]);
            }
        }
        self.pinned.push(leaf);
        Some(())
    }
}
