//! Variadic functions: `va_start`, `va_copy` and `va_arg`.

use std::ops::Range;

use irhound_ir::{AttrSet, IntPredicate, Type};
use regalloc2::{PReg, RegClass};

use super::Lowerer;
use super::memory::Pointer;
use super::value::Val;
use crate::apint::Signedness::Signed;
use crate::codegen::abi::{Assignment, Group, Slot, VaList};
use crate::codegen::lir::{Area, IntOp, Op, Ty, V};

/// The fields of a new `va_list`, in order.
#[derive(Clone)]
pub struct Variadic(Vec<V>);

/// One of the two register save areas of AAPCS64, and its fields in the `va_list`.
struct SaveArea {
    class: RegClass,
    ty: Ty,
    top_field: u32,
    offset_field: u32,
}

const ARGUMENT_REGISTERS: u32 = 8;
const SAVE_AREAS: [SaveArea; 2] = [
    SaveArea { class: RegClass::Int, ty: Ty::I64, top_field: 8, offset_field: 24 },
    SaveArea { class: RegClass::Float, ty: Ty::Vector, top_field: 16, offset_field: 28 },
];

impl Lowerer<'_> {
    /// Saves the argument registers that the named arguments left over.
    pub fn receive_variadic(&mut self, named: &Assignment) -> Variadic {
        let word = self.target.word;
        if self.target.va_list == VaList::Pointer {
            self.frame_mut().homes_arguments = true;
            let next = named.stack_bytes as i32 + 4 * (named.int_registers as i32 - 4);
            return Variadic(vec![self.frame_address(word, Area::Incoming, next)]);
        }
        let mut fields =
            vec![self.frame_address(word, Area::Incoming, named.stack_bytes.next_multiple_of(8) as i32)];
        let mut offsets = Vec::new();
        for (area, used) in SAVE_AREAS.iter().zip([named.int_registers, named.float_registers]) {
            let size = (ARGUMENT_REGISTERS - used) * area.ty.bytes();
            let top = self.scratch_slot(size.next_multiple_of(16).into());
            let top = self.int_imm(IntOp::Add, top, size.next_multiple_of(16));
            let start = Pointer::plain(self.int_imm(IntOp::Sub, top, size));
            for number in used..ARGUMENT_REGISTERS {
                let value = self.register_param(area.ty, PReg::new(number as usize, area.class));
                self.write(area.ty.access(), value, start, (number - used) * area.ty.bytes());
            }
            fields.push(top);
            offsets.push(self.imm(Ty::I32, size.wrapping_neg().into()));
        }
        Variadic([fields, offsets].concat())
    }

    /// What arrived in the argument registers that the named arguments left over.
    pub fn unnamed_registers(&mut self, named: &Assignment) -> Vec<(V, PReg)> {
        let numbered = |class, ty, numbers: Range<u32>| {
            numbers.map(move |number| (ty, PReg::new(number as usize, class)))
        };
        let registers: Vec<_> = match self.target.va_list {
            VaList::Pointer => numbered(RegClass::Int, Ty::I32, named.int_registers..4).collect(),
            VaList::SaveAreas => {
                let areas = SAVE_AREAS.iter().zip([named.int_registers, named.float_registers]);
                // A function that only forwards can't know whether its callee stores a result through x8.
                let result_address = numbered(RegClass::Int, Ty::I64, 8..9)
                    .filter(|&(_, reg)| !named.slots.contains(&Slot::Reg(reg)));
                areas
                    .flat_map(|(area, used)| numbered(area.class, area.ty, used..ARGUMENT_REGISTERS))
                    .chain(result_address)
                    .collect()
            }
        };
        registers.into_iter().map(|(ty, reg)| (self.register_param(ty, reg), reg)).collect()
    }

    /// `None` if the function is not variadic.
    pub fn start_variadic(&mut self, list: &Val) -> Option<()> {
        let fields = self.entry.variadic.clone()?.0;
        let list = Pointer::plain(self.address(list));
        fields.into_iter().fold(0, |offset, field| {
            self.write(self.ty(field).access(), field, list, offset);
            offset + self.ty(field).bytes()
        });
        Some(())
    }

    pub fn copy_variadic(&mut self, to: &Val, from: &Val) {
        let [to, from] = [to, from].map(|list| Pointer::plain(self.address(list)));
        self.copy(to, from, if self.target.va_list == VaList::Pointer { 4 } else { 32 });
    }

    pub fn next_variadic(&mut self, list: &Val, ty: Type) -> Val {
        let list = Pointer::plain(self.address(list));
        let passing = self.target.base_passing;
        let mut groups = Vec::new();
        self.groups(ty, &AttrSet::new(), passing, &mut groups);
        let mut values = Vec::new();
        for group in groups {
            let part = group.parts[0];
            let [start, stride] = match self.target.va_list {
                VaList::Pointer => self.next_on_stack(list, &group),
                VaList::SaveAreas => self.next_saved(list, &SAVE_AREAS[usize::from(!part.is_int())], &group),
            };
            for index in 0..group.parts.len() as u32 {
                let offset = self.int_imm(IntOp::Mul, stride, index);
                let from = Pointer::plain(self.int(IntOp::Add, start, offset));
                values.push(self.read(part.access(), part, from, 0));
            }
        }
        self.unsplit(ty, passing, &mut values.into_iter())
    }

    /// Rounds a cursor up for an argument, and returns that with the cursor after the argument.
    fn step_cursor(&mut self, cursor: V, size: u32, align: u32, unit: u32) -> (V, V) {
        let start = if align > unit { self.aligned_up(cursor, align.into()) } else { cursor };
        (start, self.int_imm(IntOp::Add, start, size.next_multiple_of(unit)))
    }

    /// The address of the group's first part, and the distance to the next.
    fn next_on_stack(&mut self, list: Pointer, group: &Group) -> [V; 2] {
        let word = self.target.word;
        let stride = if group.are_halves { 2 } else { group.parts[0].bytes() };
        let cursor = self.read(word.access(), word, list, 0);
        let (start, end) =
            self.step_cursor(cursor, stride * group.parts.len() as u32, group.align, word.bytes());
        self.write(word.access(), end, list, 0);
        [start, self.imm(word, stride.into())]
    }

    /// The same for a group that may have come in registers, each of which was saved whole.
    fn next_saved(&mut self, list: Pointer, area: &SaveArea, group: &Group) -> [V; 2] {
        let cursor = self.read(Ty::I32.access(), Ty::I32, list, area.offset_field);
        let stride = area.ty.bytes();
        let (start, end) = self.step_cursor(cursor, stride * group.parts.len() as u32, group.align, stride);
        self.write(Ty::I32.access(), end, list, area.offset_field);
        let top = self.read(Ty::I64.access(), Ty::I64, list, area.top_field);
        let start = self.pure(Op::Widen(Signed), Ty::I64, &[start]);
        let saved = self.int(IntOp::Add, top, start);
        let is_past_end = self.compare_imm(IntPredicate::Sgt, end, 0);
        let stride = self.imm(Ty::I64, stride.into());
        let found =
            self.only_if(is_past_end, vec![saved, stride], |this| this.next_on_stack(list, group).into());
        [found[0], found[1]]
    }
}
