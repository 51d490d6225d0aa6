//! Accesses that are placed by the one before: on it, beside it, across its edge, or onward from where it copied to.
//! Whether one store covers, feeds or misses another is decided by a few bytes.

use irhound_ir::{Intrinsic, Type};

use super::Generator;
use super::objects::{Object, Shape};
use crate::features::Feature::*;

/// Some bytes of an object.
#[derive(Clone, Copy)]
pub(super) struct Span {
    object: Object,
    offset: u64,
    size: u64,
}

impl Span {
    fn overlaps(self, other: Span) -> bool {
        self.offset < other.offset + other.size && other.offset < self.offset + self.size
    }
}

impl Generator<'_, '_> {
    pub(super) fn related_accesses(&mut self) {
        let is_in_scope = |span: &Span| {
            span.object.base.is_const()
                || self.frame.scope.objects.iter().any(|it| it.base == span.object.base)
        };
        let earlier = self.frame.last_span.filter(is_in_scope).filter(|_| self.dice.percent(70));
        let count = self.dice.between(1, 3) + usize::from(earlier.is_none());
        let mut span = earlier.unwrap_or_else(|| self.apart(Self::first_span));
        for _ in 0..count {
            span = self.apart(|g| g.access_near(span));
        }
        self.frame.last_span = Some(span);
    }

    /// The bytes in which an object may be cut up.
    fn grain(&self, shape: Shape) -> u64 {
        if self.has(Punning) && !shape.element.is_aggregate() { 1 } else { self.size_of(shape.element) }
    }

    fn first_span(&mut self) -> Span {
        let mut object = self.any_object(true);
        if object.shape.len < 4 && !object.shape.element.is_aggregate() {
            object = self.object_of(object.shape.element, 4);
        }
        if object.shape.len > 4 && self.dice.percent(25) {
            // All offsets are then from an address that varies.
            let start = self.some_element(object, 3);
            object = self.add_object(Object {
                base: start.pointer,
                shape: Shape { len: 4, align: start.align, ..object.shape },
            });
        }
        let element = self.size_of(object.shape.element);
        let count = self.dice.weighted(&[(3, 1), (1, 2), (1, object.shape.len)]).min(object.shape.len);
        let first = self.dice.between(0, (object.shape.len - count) as usize) as u64;
        Span { object, offset: first * element, size: u64::from(count) * element }
    }

    /// A span of the same object that shares an edge with `last`, or just fails to.
    fn span_near(&mut self, last: Span) -> Span {
        let shape = last.object.shape;
        let (grain, all) = (self.grain(shape) as i64, self.bytes_in(shape) as i64);
        let (start, old) = (last.offset as i64, last.size as i64);
        let element = self.size_of(shape.element) as i64;
        let sizes = [
            (6, old),
            (2, old / 2),
            (2, 2 * old),
            (3, element),
            (1, old - grain),
            (1, old + grain),
            (1, grain),
        ];
        let size = (self.dice.weighted(&sizes) / grain * grain).clamp(grain, all);
        let edges =
            [(6, start), (3, start + old - size), (2, start + old), (1, start - size), (1, start + old / 2)];
        let offset = self.dice.weighted(&edges) + grain * self.dice.weighted(&[(6, 0), (1, 1), (1, -1)]);
        Span {
            object: last.object,
            offset: (offset / grain * grain).clamp(0, all - size) as u64,
            size: size as u64,
        }
    }

    /// A type as which the span can be loaded and stored.
    fn type_of_span(&mut self, span: Span) -> Option<Type> {
        let element = span.object.shape.element;
        let element_size = self.size_of(element);
        let mut types = Vec::new();
        if span.size == element_size {
            types.extend([element; 2]);
        }
        let lanes = (span.size / element_size) as u32;
        if self.has(Vectors)
            && !element.is_aggregate()
            && span.size.is_multiple_of(element_size)
            && (2..=8).contains(&lanes)
        {
            types.push(Type::vector(element, lanes));
        }
        if self.grain(span.object.shape) == 1 && self.has(Punning) && !element.is_aggregate() {
            if span.size <= 16 && (span.size.is_power_of_two() || self.has(OddWidths)) {
                types.push(Type::Int(8 * span.size as u32));
            }
            let floats = [Type::HALF, Type::FLOAT, Type::DOUBLE].into_iter().filter(|_| self.has(Floats));
            types.extend(floats.filter(|&float| self.size_of(float) == span.size));
        }
        self.dice.pick_any(&types)
    }

    /// Makes one access, and gives the span by which to place the next.
    fn access_near(&mut self, last: Span) -> Span {
        let span = self.span_near(last);
        let ty = self.type_of_span(span);
        let scalars = if ty.is_some() { 6 } else { 0 };
        let blocks = if self.has(BlockCopies) || ty.is_none() { 2 } else { 0 };
        let choices = [
            (scalars, Access::Load),
            (scalars, Access::Store),
            (blocks, Access::Fill),
            (2 * blocks, Access::CopyOut),
            (blocks, Access::CopyIn),
        ];
        match (self.dice.weighted(&choices), ty) {
            (Access::Load, Some(ty)) => {
                let address = self.byte_at(span.object, span.offset);
                self.load(ty, address);
            }
            (Access::Store, Some(ty)) => {
                let value = self.operand(ty, 35);
                let address = self.byte_at(span.object, span.offset);
                self.store(value, address);
            }
            (Access::CopyOut, _) => {
                let target = self.partner_of(span);
                self.copy_span(target, span);
                if self.dice.percent(70) {
                    return target;
                }
            }
            (Access::CopyIn, _) => {
                let source = self.partner_of(span);
                self.copy_span(span, source);
            }
            _ => {
                let address = self.byte_at(span.object, span.offset);
                let byte = self.operand(Type::I8, 80);
                let length = self.byte_count(span.size);
                self.block_call(Intrinsic::MemSet, address, byte, length);
            }
        }
        span
    }

    /// As many bytes elsewhere: in another object, or a little further in the same.
    fn partner_of(&mut self, span: Span) -> Span {
        let Shape { element, len, .. } = span.object.shape;
        let object = if self.dice.percent(20) { span.object } else { self.object_of(element, len) };
        let offset = if self.dice.percent(50) { 0 } else { self.span_near(span).offset };
        Span { object, offset: offset.min(self.bytes_in(object.shape) - span.size), size: span.size }
    }

    fn copy_span(&mut self, target: Span, source: Span) {
        let are_apart = if target.object.base == source.object.base {
            !target.overlaps(source)
        } else {
            self.is_whole(target.object) && self.is_whole(source.object) || self.takes_risk(80)
        };
        let intrinsic =
            if are_apart && self.dice.percent(80) { Intrinsic::MemCpy } else { Intrinsic::MemMove };
        let to = self.byte_at(target.object, target.offset);
        let from = self.byte_at(source.object, source.offset);
        let length = self.byte_count(target.size);
        self.block_call(intrinsic, to, from.pointer, length);
    }
}

#[derive(Clone, Copy)]
enum Access {
    Load,
    Store,
    Fill,
    CopyOut,
    CopyIn,
}
