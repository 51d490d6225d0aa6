//! What a template works on: values from the scope, trip counts, and arrays that may overlap.

use irhound_ir::{BinOp, Type, Value};

use super::instance::{Instance, Parameter};
use crate::generate::Generator;
use crate::generate::objects::{Object, Shape};

/// The most elements by which an operand begins within its array.
const MOST_SHIFT: u32 = 3;

impl Generator<'_, '_> {
    /// The parameters of a function that can hand most of its operands to `instance`, and what they point to.
    /// The third list is for [`Generator::write_instance`].
    pub fn parameters_for(
        &mut self,
        instance: &Instance,
    ) -> (Vec<Type>, Vec<Option<Shape>>, Vec<Option<Value>>) {
        let mut types = Vec::new();
        let mut pointees = Vec::new();
        let mut suggested = Vec::new();
        for &parameter in &instance.parameters {
            let (ty, pointee) = match parameter {
                Parameter::Value(ty) | Parameter::Bounded { ty, .. } => (ty, None),
                Parameter::Array { element, len, is_alone: false } if self.dice.percent(60) => {
                    (Type::PTR, Some(self.array_shape(element, len + MOST_SHIFT)))
                }
                Parameter::Array { .. } => {
                    suggested.push(None);
                    continue;
                }
            };
            suggested.push(Some(Value::Arg(types.len() as u32)));
            types.push(ty);
            pointees.push(pointee);
        }
        (types, pointees, suggested)
    }

    pub(super) fn template_operands(
        &mut self,
        parameters: &[Parameter],
        suggested: &[Option<Value>],
    ) -> Vec<Value> {
        let mut operands = Vec::<Value>::new();
        // The last array that others may overlap.
        let mut shared: Option<Object> = None;
        for (index, &parameter) in parameters.iter().enumerate() {
            let suggestion = suggested.get(index).copied().flatten();
            let operand = match parameter {
                Parameter::Value(ty) => self.value_operand(ty, suggestion, &operands),
                Parameter::Bounded { ty, low, count } => self.bounded_operand(ty, suggestion, low, count),
                Parameter::Array { element, len, is_alone: true } => {
                    let shape = self.array_shape(element, len);
                    self.add_global(shape).base
                }
                Parameter::Array { element, len, .. } => {
                    let shape = self.array_shape(element, len + MOST_SHIFT);
                    let earlier =
                        shared.filter(|it| it.shape.element == element && it.shape.len >= shape.len);
                    let array = match (earlier, suggestion) {
                        (Some(earlier), _) if self.dice.percent(25) => earlier,
                        (_, Some(base)) => Object { base, shape },
                        _ if self.dice.percent(60) => self.add_global(shape),
                        _ => self.unshared_object(shape, &operands),
                    };
                    shared = Some(array);
                    self.near_start_of(array, earlier)
                }
            };
            operands.push(operand);
        }
        operands
    }

    /// An object of this shape that is not itself among `operands`, where it may have been promised to be alone.
    fn unshared_object(&mut self, shape: Shape, operands: &[Value]) -> Object {
        let object = self.object_of(shape.element, shape.len);
        if operands.contains(&object.base) { self.add_global(shape) } else { object }
    }

    fn array_shape(&mut self, element: Type, len: u32) -> Shape {
        Shape { element, len, align: self.module.layout.abi_align(element), writable: true }
    }

    fn value_operand(&mut self, ty: Type, suggestion: Option<Value>, earlier: &[Value]) -> Value {
        // With a constant for its first operand, most of a template would fold away.
        if !earlier.is_empty() && self.dice.percent(15) {
            return self.constant(ty);
        }
        let value = match suggestion {
            Some(value) if self.is_unused(value) || self.dice.percent(30) => value,
            _ => self.variable(ty),
        };
        let value = if earlier.contains(&value) { self.operand(ty, 40) } else { value };
        if ty.is_aggregate() || !self.dice.percent(8) {
            return value;
        }
        // Many rewrites ask what is known about an operand.
        let op = self.opcode_for(ty);
        self.apply(op, value, 85)
    }

    fn bounded_operand(&mut self, ty: Type, suggestion: Option<Value>, low: i128, count: u64) -> Value {
        if count == 1 || self.dice.percent(25) {
            let offset = self.dice.below(count as usize).max(self.dice.below(count as usize));
            return self.frame.body.int(ty, low.wrapping_add(offset as i128));
        }
        let data = suggestion.unwrap_or_else(|| self.variable(ty));
        let offset = self.reduced_below(data, count);
        if low == 0 { offset } else { self.build().binary_imm(BinOp::Add, offset, low) }
    }

    /// An address near the start of `array`, or on some inputs of `other`.
    fn near_start_of(&mut self, array: Object, other: Option<Object>) -> Value {
        let mut start = Self::start_of(array);
        if let Some(other) = other.filter(|other| other.base != array.base && self.dice.percent(12)) {
            let condition = self.condition();
            start.pointer = self.select(condition, array.base, other.base);
        }
        let is_same = other.is_some_and(|other| other.base == array.base);
        if !self.dice.percent(if is_same { 85 } else { 25 }) {
            return start.pointer;
        }
        let shift = self.index_below(MOST_SHIFT + 1);
        self.offset_by(start, array.shape.element, shift).pointer
    }
}
