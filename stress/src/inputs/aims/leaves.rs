//! The parts of an input that a value can be read from directly.

use irhound_ir::{Constant, GlobalId, Inst, IntConst, Op, Type, Value};
use irhound_oracle::numbers::Int;
use irhound_oracle::{Act, Argument, Calls, Choice, Pointee};

use super::{Point, Solver};
use crate::inputs::survey::base_and_offset;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Leaf {
    Argument { index: usize, lane: u32 },
    Memory { object: usize, offset: usize, size: usize },
    Variable { id: GlobalId, offset: u64, ty: Type },
    Result { stub: GlobalId, ordinal: u32 },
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
    /// An argument, a load through one or from a variable, or an external call. Stores in between are overlooked.
    pub(super) fn leaf(&self, point: Point) -> Option<Leaf> {
        if let Value::Arg(index) = point.value {
            return Some(Leaf::Argument { index: index as usize, lane: point.lane });
        }
        let data = self.body.def(point.value)?;
        match data.op {
            Op::Load(_) => match base_and_offset(self.module, self.body, data.address()?) {
                (Value::Arg(index), offset) => self.memory_leaf(point, index, offset),
                (base, offset) => {
                    self.variable_leaf(self.body.as_constant(base)?.as_global()?, offset, data.ty)
                }
            },
            Op::Call => self.result_leaf(point.value.as_inst()?),
            _ => None,
        }
    }

    /// The source's global of the same name, if it is among these.
    fn in_source(&self, id: GlobalId, among: &[GlobalId]) -> Option<GlobalId> {
        self.source.lookup(self.module[id].name()).filter(|id| among.contains(id))
    }

    fn variable_leaf(&self, id: GlobalId, offset: i64, ty: Type) -> Option<Leaf> {
        let id = self.in_source(id, &self.outside.variables)?;
        let offset = u64::try_from(offset).ok()?;
        let layout = &self.source.layout;
        let fits = offset + layout.store_size(ty) <= layout.alloc_size(self.source[id].as_variable()?.ty);
        (fits && !ty.is_vector()).then_some(Leaf::Variable { id, offset, ty })
    }

    /// Calls are taken to run once each, in the order in which they are written.
    fn result_leaf(&self, call: Inst) -> Option<Leaf> {
        let callee = self.body.direct_callee(call)?;
        let stub = self.in_source(callee, &self.outside.stubs)?;
        let ty = self.body[call].ty;
        if ty.is_vector() || ty != self.source.function(stub).signature.ret {
            return None;
        }
        let mut calls = self.body.all_insts().filter(|&inst| self.body.direct_callee(inst) == Some(callee));
        Some(Leaf::Result { stub, ordinal: calls.position(|inst| inst == call)? as u32 + 1 })
    }

    /// The choice that gives the outside's part of the input this value.
    fn choice(&self, leaf: Leaf, value: Argument) -> Option<Choice> {
        let name = |id: GlobalId| self.source[id].name().clone();
        match leaf {
            Leaf::Variable { id, offset, .. } => Some(Choice::Holds { variable: name(id), offset, value }),
            Leaf::Result { stub, ordinal } => {
                Some(Choice::InCall(Calls::Nth(name(stub), ordinal), Act::Returns(value)))
            }
            Leaf::Argument { .. } | Leaf::Memory { .. } => None,
        }
    }

    /// What the outside has been chosen to give, as the last choice for it says.
    fn chosen(&self, leaf: Leaf, ty: Type) -> Option<Int> {
        self.choices.iter().rev().find_map(|choice| match choice.values() {
            [value @ Argument::Constant(constant)]
                if value.ty() == ty && self.choice(leaf, value.clone()).as_ref() == Some(choice) =>
            {
                lane_of(constant, 0)
            }
            _ => None,
        })
    }

    fn choose(&mut self, leaf: Leaf, ty: Type, bits: &Int) {
        let choice = self.choice(leaf, Argument::Constant(constant(ty, bits)));
        self.choices.extend(choice);
    }

    fn memory_leaf(&self, point: Point, index: u32, offset: i64) -> Option<Leaf> {
        let Argument::Pointer(pointer) = self.arguments.get(index as usize)? else { return None };
        let Pointee::Object(object) = pointer.pointee else { return None };
        let width = self.width(point).filter(|width| width.is_multiple_of(8) && *width <= 128)?;
        let size = width as usize / 8;
        let offset = usize::try_from(pointer.offset.checked_add(offset)?).ok()? + point.lane as usize * size;
        (offset + size <= self.objects[object].bytes.len()).then_some(Leaf::Memory { object, offset, size })
    }

    pub(super) fn read(&self, leaf: Leaf) -> Option<Int> {
        match leaf {
            Leaf::Variable { ty, .. } => self.chosen(leaf, ty),
            Leaf::Result { stub, .. } => self.chosen(leaf, self.source.function(stub).signature.ret),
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
            Leaf::Variable { ty, .. } => self.choose(leaf, ty, bits),
            Leaf::Result { stub, .. } => self.choose(leaf, self.source.function(stub).signature.ret, bits),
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
