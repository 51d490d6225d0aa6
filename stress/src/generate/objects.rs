//! The memory that a function can reach, and addresses within it.

use irhound_ir::{
    Align, BinOp, Constant, Flags, Global, GlobalId, Intrinsic, Linkage, Op, Type, UnnamedAddr, Value,
    Variable,
};

use super::{Discipline, Generator};
use crate::features::Feature::*;

/// An array in memory.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Shape {
    pub element: Type,
    pub len: u32,
    pub align: Align,
    pub writable: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Object {
    pub base: Value,
    pub shape: Shape,
}

pub(super) type GlobalObject = (GlobalId, Shape);

/// An address, and the alignment that it is known to have.
#[derive(Clone, Copy)]
pub(super) struct Address {
    pub pointer: Value,
    pub align: Align,
}

impl Generator<'_, '_> {
    pub(super) fn size_of(&self, ty: Type) -> u64 {
        self.module.layout.alloc_size(ty)
    }

    pub(super) fn index_type(&self) -> Type {
        Type::Int(self.module.layout.index_bits(0))
    }

    pub fn fresh_shape(&mut self) -> Shape {
        let element =
            if self.sometimes(Aggregates, 30) { self.aggregate_type() } else { self.any_type().scalar() };
        // Reading part of an odd integer's last byte is undefined, so those stay in registers or alone.
        let element = match element {
            Type::Int(width) if !width.is_power_of_two() || width < 8 => {
                self.dice.pick(&[Type::I8, Type::I16, Type::I32])
            }
            other => other,
        };
        let long = if self.discipline == Discipline::Loose { 1 } else { 6 };
        let len =
            self.dice.weighted(&[(5, 1), (2, 2), (5, 4), (4, 8), (long, 16), (long / 2, 19), (long / 2, 40)]);
        let len = if element.is_aggregate() { len.min(4) } else { len };
        let natural = self.module.layout.abi_align(element);
        let align = if self.dice.percent(25) { natural.max(Align::of(16)) } else { natural };
        Shape { element, len, align, writable: true }
    }

    fn whole_type(shape: Shape) -> Type {
        if shape.len == 1 { shape.element } else { Type::array(shape.element, shape.len.into()) }
    }

    /// Adds a variable that all later code may use.
    pub fn add_global(&mut self, shape: Shape) -> Object {
        let mut variable = Variable::new(self.defined_constant(Self::whole_type(shape)));
        variable.constant = !shape.writable;
        let linkage = self.dice.weighted(&[
            (22, Linkage::External),
            (7, Linkage::Internal),
            (1, Linkage::Weak),
            (1, Linkage::LinkOnceOdr),
        ]);
        let mut global = Global::new(format!("g{}", self.globals.len()), variable).with_linkage(linkage);
        global.align = Some(shape.align);
        let id = self.module.add(global);
        self.globals.push((id, shape));
        self.global_object((id, shape))
    }

    /// The address of a new constant, which no code may compare with another's.
    pub(super) fn anonymous_constant(&mut self, name: &str, contents: Constant) -> Value {
        let align = self.module.layout.abi_align(contents.ty());
        let mut variable = Variable::new(contents);
        variable.constant = true;
        let mut global = Global::new(name, variable).with_linkage(Linkage::Private);
        (global.unnamed_addr, global.align) = (Some(UnnamedAddr::Global), Some(align));
        let address = Constant::global(self.module.add(global));
        self.frame.body.constant(address)
    }

    fn global_object(&mut self, (id, shape): GlobalObject) -> Object {
        Object { base: self.frame.body.constant(Constant::global(id)), shape }
    }

    /// Adds a local variable, and fills it.
    fn add_local(&mut self, shape: Shape) -> Object {
        let body = &mut self.frame.body;
        let base = body.at(body.start_of(body.entry())).alloca(Self::whole_type(shape), shape.align);
        let object = Object { base, shape };
        if self.dice.percent(15) {
            self.lifetime(Intrinsic::LifetimeStart, object);
        }
        if shape.len <= 2 || shape.len == 4 && self.dice.percent(30) {
            for index in 0..shape.len {
                let address = self.element_at(object, index);
                let value = self.operand(shape.element, 25);
                self.store(value, address);
            }
        } else if !self.takes_risk(10) {
            self.fill(object);
        }
        self.add_object(object)
    }

    fn lifetime(&mut self, marker: Intrinsic, object: Object) {
        let size = self.size_of(Self::whole_type(object.shape));
        let args = [self.frame.body.int(Type::I64, size.into()), object.base];
        let first = usize::from(self.dialect.since(22));
        self.build().intrinsic(marker, Type::Void, &args[first..]);
    }

    /// Ends the lives of the local variables among `objects` that began with a marker.
    pub(super) fn end_lifetimes(&mut self, objects: &[Object]) {
        for &object in objects {
            let body = &self.frame.body;
            if body
                .users(object.base)
                .iter()
                .any(|&user| body[user].op == Op::Intrinsic(Intrinsic::LifetimeStart))
            {
                self.lifetime(Intrinsic::LifetimeEnd, object);
            }
        }
    }

    /// Whether the object is a variable of its own, which can overlap no other such.
    pub(super) fn is_whole(&self, object: Object) -> bool {
        self.frame.body.as_constant(object.base).and_then(Constant::as_global).is_some()
            || matches!(self.frame.body.def(object.base).map(|def| &def.op), Some(Op::Alloca(_)))
    }

    pub fn add_object(&mut self, object: Object) -> Object {
        // A region ends the lives of the variables that it has added, so none may be added again.
        if self.frame.scope.objects.iter().all(|known| known.base != object.base) {
            self.frame.scope.objects.push(object);
        }
        object
    }

    /// An object that passes `test`, if there is one.
    pub(super) fn existing_object(&mut self, test: impl Fn(Shape) -> bool) -> Option<Object> {
        let locals: Vec<_> =
            self.frame.scope.objects.iter().copied().filter(|object| test(object.shape)).collect();
        let globals: Vec<_> = self.globals.iter().copied().filter(|(_, shape)| test(*shape)).collect();
        // Coming back to the last one makes accesses meet.
        let recent = locals.last().copied().filter(|_| self.dice.percent(35));
        let index = self.dice.below(locals.len() + globals.len());
        recent
            .or(locals.get(index).copied())
            .or_else(|| Some(self.global_object(*globals.get(index - locals.len())?)))
    }

    /// An object with room for `least` writable elements of this type.
    pub(super) fn object_of(&mut self, element: Type, least: u32) -> Object {
        self.apart(|g| {
            let known =
                g.existing_object(|shape| shape.element == element && shape.len >= least && shape.writable);
            known.filter(|_| g.dice.percent(85)).unwrap_or_else(|| {
                let len = least.next_power_of_two();
                let align = g.module.layout.abi_align(element);
                g.new_object(Shape { element, len, align, writable: true })
            })
        })
    }

    pub(super) fn new_object(&mut self, shape: Shape) -> Object {
        if shape.writable && self.dice.percent(50) { self.add_local(shape) } else { self.add_global(shape) }
    }

    pub(super) fn any_object(&mut self, to_write: bool) -> Object {
        self.apart(|g| {
            let known = g.existing_object(|shape| shape.writable || !to_write);
            known.filter(|_| g.dice.percent(85)).unwrap_or_else(|| {
                let shape = Shape { writable: to_write || g.dice.percent(80), ..g.fresh_shape() };
                g.new_object(shape)
            })
        })
    }

    /// The flags of a `getelementptr` that stays within its object and moves forward.
    fn forward_flags(&mut self) -> Flags {
        let newer = self.dialect.flags(&Op::Gep(Type::I8), Type::PTR);
        let choices = [
            (6, Flags::INBOUNDS),
            (2, Flags::NONE),
            (2, Flags::INBOUNDS | Flags::NUW),
            (1, Flags::NUSW),
            (1, Flags::NUW),
        ];
        self.dice.weighted(&choices) & newer
    }

    pub(super) fn offset_by(&mut self, from: Address, element: Type, index: Value) -> Address {
        let stride = self.size_of(element);
        let known = self.frame.body.as_int(index).and_then(|index| index.to_u64());
        if known == Some(0) && self.dice.percent(90) {
            return from;
        }
        let flags = self.forward_flags();
        let constants = self.frame.body.as_constant(from.pointer).zip(self.frame.body.as_constant(index));
        let pointer = match constants.filter(|_| self.dice.percent(25)) {
            Some((base, index)) => {
                let sum =
                    Constant::expr(Op::Gep(element), Type::PTR, flags, vec![base.clone(), index.clone()]);
                self.frame.body.constant(sum)
            }
            None => self.build().flags(flags).gep(element, from.pointer, &[index]),
        };
        Address { pointer, align: from.align.at_offset(stride.wrapping_mul(known.unwrap_or(1))) }
    }

    pub(super) fn start_of(object: Object) -> Address {
        Address { pointer: object.base, align: object.shape.align }
    }

    pub(super) fn byte_at(&mut self, object: Object, offset: u64) -> Address {
        let ty = if offset < 128 { self.any_index_type(self.index_type()) } else { self.index_type() };
        let offset = self.frame.body.int(ty, offset.into());
        self.offset_by(Self::start_of(object), Type::I8, offset)
    }

    pub(super) fn element_at(&mut self, object: Object, index: u32) -> Address {
        let element = object.shape.element;
        if self.dice.percent(25) {
            return self.byte_at(object, u64::from(index) * self.size_of(element));
        }
        let ty = self.any_index_type(self.index_type());
        let index = self.frame.body.int(ty, index.into());
        self.offset_by(Self::start_of(object), element, index)
    }

    /// An index below `bound`: from a loop's counter, from data, or constant.
    pub(super) fn index_below(&mut self, bound: u32) -> Value {
        let wide = self.any_index_type(self.index_type());
        let counters: Vec<_> =
            self.frame.scope.counters.iter().copied().filter(|counter| counter.max < bound).collect();
        let index = match self.dice.pick_any(&counters).filter(|_| self.dice.percent(85)) {
            Some(counter) => self.index_from_counter(counter, bound),
            None => match self
                .existing(|ty| matches!(ty, Type::Int(8..=64)))
                .filter(|_| bound > 1 && self.dice.percent(35))
            {
                Some(data) if self.takes_risk(20) => return data,
                Some(data) => self.reduced_below(data, bound.into()),
                None => {
                    let index = self.dice.below(bound as usize);
                    return self.frame.body.int(wide, index as i128);
                }
            },
        };
        // The index is below 128, so both extensions agree, and so does the implicit one.
        let extension = self.extension();
        if self.dice.percent(70) { self.build().resize(extension, index, wide) } else { index }
    }

    /// A number below `bound` that depends on `data`, whose type must have room for the bound.
    pub(super) fn reduced_below(&mut self, data: Value, bound: u64) -> Value {
        if bound.is_power_of_two() {
            self.build().binary_imm(BinOp::And, data, i128::from(bound) - 1)
        } else {
            self.build().binary_imm(BinOp::URem, data, bound.into())
        }
    }

    fn index_from_counter(&mut self, counter: super::loops::Counter, bound: u32) -> Value {
        let slack = bound - 1 - counter.max;
        match self.dice.below(8) {
            0 | 1 if slack > 0 => {
                let distance = self.dice.between(1, slack.min(4) as usize);
                self.build().binary_imm(BinOp::Add, counter.value, distance as i128)
            }
            2 if 2 * counter.max < bound => self.build().binary_imm(BinOp::Shl, counter.value, 1),
            3 => {
                let last = self.frame.body.int(self.ty(counter.value), counter.max.into());
                self.build().binary(BinOp::Sub, last, counter.value)
            }
            4 if 3 * counter.max < bound => self.build().binary_imm(BinOp::Mul, counter.value, 3),
            _ => counter.value,
        }
    }

    /// The address of an element after which `following` more exist.
    pub(super) fn some_element(&mut self, object: Object, following: u32) -> Address {
        self.apart(|g| {
            let index = g.index_below(object.shape.len - following);
            g.offset_by(Self::start_of(object), object.shape.element, index)
        })
    }

    /// The address and type of a scalar within an element.
    pub(super) fn some_field(&mut self, element: Address, ty: Type) -> (Address, Type) {
        let (path, leaf) = self.leaf_of(ty);
        if path.is_empty() {
            return (element, ty);
        }
        let first = self.any_index_type(Type::I32);
        let mut indices = vec![self.frame.body.int(first, 0)];
        for (depth, &index) in path.iter().enumerate() {
            let index = match ty.member_at(&path[..depth]) {
                Some(Type::Array(array)) if self.dice.percent(40) => self.index_below(array.len as u32),
                _ => self.frame.body.int(Type::I32, index.into()),
            };
            indices.push(index);
        }
        let flags = self.forward_flags();
        let pointer = self.build().flags(flags).gep(ty, element.pointer, &indices);
        (Address { pointer, align: element.align.min(self.module.layout.abi_align(leaf)) }, leaf)
    }
}
