//! Loads, stores and block copies.

use irhound_ir::{Access, Align, Attribute, BinOp, Constant, InstData, Intrinsic, Op, Type, Value};

use super::objects::{Address, Object, Shape};
use super::{Discipline, Generator, Statement};
use crate::features::Feature::*;

impl Generator<'_, '_> {
    pub(super) fn memory_operation(&mut self) {
        let choices: [(u32, Statement<Self>); 12] = [
            (16, Self::any_load),
            (16, Self::any_store),
            (7, Self::update),
            (14, Self::related_accesses),
            (self.if_on(Pointers, 12), Self::move_pointer),
            (4, Self::derive_pointer),
            (1, Self::relate_pointers),
            (1, Self::equal_tables),
            (self.if_on(BlockCopies, 5), Self::set_block),
            (self.if_on(BlockCopies, 8), Self::copy_block),
            (self.if_on(Vectors, 2 + self.if_on(RareIntrinsics, 4)), Self::masked_access),
            (self.if_on(RareIntrinsics, 1), Self::prefetch),
        ];
        self.dice.weighted(&choices)(self);
    }

    fn access(&mut self, address: Address) -> Access {
        let align = if self.dice.percent(10) { Align::ONE } else { address.align };
        Access::plain(align).with_volatile(self.sometimes(Volatile, 20))
    }

    pub(super) fn load(&mut self, ty: Type, address: Address) -> Value {
        let access = self.access(address);
        let value = self.emit(Op::Load(access), ty, &[address.pointer]);
        self.promise_about_load(value);
        self.tag_access(value, ty);
        value
    }

    pub(super) fn store(&mut self, value: Value, address: Address) {
        // Memory may be read back as another type.
        let value = if self.has(Punning) { self.with_known_bits(value) } else { value };
        let access = self.access(address);
        let store = self.build().op(Op::Store(access), Type::Void, &[value, address.pointer]);
        self.tag_access(store, self.ty(value));
    }

    pub(super) fn bytes_in(&self, shape: Shape) -> u64 {
        self.size_of(shape.element) * u64::from(shape.len)
    }

    /// Where to access an object, and as what.
    fn place_in(&mut self, object: Object) -> (Address, Type) {
        let Shape { element, len, .. } = object.shape;
        if !element.is_aggregate() && self.sometimes(Punning, 35) {
            let ty = self.dice.pick(&[Type::I8, Type::I16, Type::I32, Type::I64]);
            let any = self.any_type();
            let whole_bytes = any.scalar().primitive_bits().is_some_and(|bits| bits.is_multiple_of(8));
            let ty = if self.dice.percent(40) && (whole_bytes || self.takes_risk(50)) { any } else { ty };
            let size = self.module.layout.store_size(ty);
            // Too large an access is allowed where it may never run.
            let oversized =
                self.frame.depth > 0 && self.takes_risk(30) || self.discipline == Discipline::Wild;
            if let Some(slack) = self.bytes_in(object.shape).checked_sub(size).or(oversized.then_some(0)) {
                let offset = self.dice.between(0, slack as usize) as u64;
                let offset = if self.dice.percent(65) { offset / size * size } else { offset };
                return (self.byte_at(object, offset), ty);
            }
        }
        let lanes = self.any_type().lanes();
        if lanes > 1 && lanes <= len && !element.is_aggregate() && self.dice.percent(60) {
            return (self.some_element(object, lanes - 1), Type::vector(element, lanes));
        }
        let address = self.some_element(object, 0);
        if self.dice.percent(20) { (address, element) } else { self.some_field(address, element) }
    }

    pub(super) fn any_load(&mut self) {
        let object = self.any_object(false);
        self.load_from(object);
    }

    pub(super) fn load_from(&mut self, object: Object) {
        let (address, ty) = self.place_in(object);
        self.load(ty, address);
    }

    fn any_store(&mut self) {
        let object = self.any_object(true);
        self.store_into(object);
    }

    pub(super) fn store_into(&mut self, object: Object) {
        let (address, ty) = self.place_in(object);
        let value = self.operand(ty, 20);
        self.store(value, address);
    }

    /// Reads from two constant tables that often have the same contents.
    fn equal_tables(&mut self) {
        let element = self.dice.pick(&[Type::I8, Type::I32]);
        let len = 4_u32;
        let ty = Type::array(element, len.into());
        let mut contents = self.defined_constant(ty);
        let data = self.variable(self.index_type());
        let index = self.build().binary_imm(BinOp::And, data, i128::from(len) - 1);
        for _ in 0..2 {
            let table = Address {
                pointer: self.anonymous_constant("table", contents.clone()),
                align: self.module.layout.abi_align(element),
            };
            let address = self.offset_by(table, element, index);
            self.load(element, address);
            if self.dice.percent(15) {
                contents = self.defined_constant(ty);
            }
        }
    }

    /// `*p = *p op x`
    pub(super) fn update(&mut self) {
        let object = self.any_object(true);
        let (address, ty) = self.place_in(object);
        let mut value = self.load(ty, address);
        if !ty.is_aggregate() {
            let op = self.opcode_for(ty);
            value = self.apply(op, value, 40);
        }
        self.store(value, address);
    }

    pub(super) fn block_call(&mut self, usual: Intrinsic, to: Address, from: Value, length: Value) {
        let inline = match usual {
            Intrinsic::MemCpy => Intrinsic::MemCpyInline,
            Intrinsic::MemSet => Intrinsic::MemSetInline,
            other => other,
        };
        let intrinsic =
            if self.sometimes(RareIntrinsics, 25) && self.dialect.has(inline) { inline } else { usual };
        let volatile = Constant::bool(self.sometimes(Volatile, 10));
        let args = [to.pointer, from, length, self.frame.body.constant(volatile)];
        let mut data = InstData::new(Op::Intrinsic(intrinsic), Type::Void, &args);
        if self.dice.percent(50) {
            data.site_mut().attrs.param_mut(0).insert(Attribute::Align(to.align));
        }
        self.build().insert(data);
    }

    /// Gives all of a new local variable a value.
    pub(super) fn fill(&mut self, object: Object) {
        let start = Self::start_of(object);
        let bytes = self.bytes_in(object.shape);
        let length = self.frame.body.int(self.index_type(), bytes.into());
        if self.dice.percent(55) {
            let byte = self.operand(Type::I8, 85);
            return self.block_call(Intrinsic::MemSet, start, byte, length);
        }
        let alike = self
            .existing_object(|other| other.element == object.shape.element && other.len >= object.shape.len);
        let source = alike.unwrap_or_else(|| self.add_global(Shape { writable: false, ..object.shape }));
        self.block_call(Intrinsic::MemCpy, start, source.base, length);
    }

    /// A number of bytes up to `most`, in whole elements unless memory is being punned.
    fn extent(&mut self, element: Type, least: u64, most: u64) -> u64 {
        let unit = if self.has(Punning) && !element.is_aggregate() { 1 } else { self.size_of(element) };
        let count = self.dice.between(least as usize, (most / unit) as usize) as u64;
        let last = self.literals.last().map_or(0, |&known| known as u64 / unit);
        let count = self.dice.weighted(&[
            (5, count),
            (2, most / unit),
            (2, last.clamp(least, (most / unit).max(least))),
        ]);
        count * unit
    }

    /// A constant length for a block operation.
    pub(super) fn byte_count(&mut self, bytes: u64) -> Value {
        let ty = if self.sometimes(ManyTypes, 40) {
            self.dice.pick(&[Type::I32, Type::I64])
        } else {
            self.index_type()
        };
        self.frame.body.int(ty, bytes.into())
    }

    /// `bytes`, or now and then on some inputs fewer.
    fn length(&mut self, element: Type, bytes: u64) -> Value {
        let all = self.byte_count(bytes);
        if self.dice.percent(85) {
            return all;
        }
        let condition = self.condition();
        let fewer = self.extent(element, 0, bytes);
        let fewer = self.frame.body.int(self.ty(all), fewer.into());
        self.build().select(condition, all, fewer)
    }

    fn some_bytes(&mut self, object: Object, bytes: u64) -> Address {
        let offset = self.extent(object.shape.element, 0, self.bytes_in(object.shape) - bytes);
        let offset = if self.dice.percent(45) { 0 } else { offset };
        self.byte_at(object, offset)
    }

    fn set_block(&mut self) {
        let object = self.any_object(true);
        let least = u64::from(!self.dice.percent(15));
        let bytes = self.extent(object.shape.element, least, self.bytes_in(object.shape));
        self.literals.push(bytes.into());
        let to = self.some_bytes(object, bytes);
        let byte = self.operand(Type::I8, 80);
        let length = self.length(object.shape.element, bytes);
        self.block_call(Intrinsic::MemSet, to, byte, length);
    }

    fn copy_block(&mut self) {
        let target = self.any_object(true);
        let element = target.shape.element;
        let source = if self.dice.percent(30) { target } else { self.object_of(element, 1) };
        let bytes = self.extent(element, 1, self.bytes_in(target.shape).min(self.bytes_in(source.shape)));
        self.literals.push(bytes.into());
        let (to, from) = (self.some_bytes(target, bytes), self.some_bytes(source, bytes));
        let apart = source.base != target.base
            && (self.is_whole(source) && self.is_whole(target) || self.takes_risk(80));
        let intrinsic = if apart && self.dice.percent(80) { Intrinsic::MemCpy } else { Intrinsic::MemMove };
        let length = self.length(element, bytes);
        self.block_call(intrinsic, to, from.pointer, length);
    }

    fn prefetch(&mut self) {
        let object = self.any_object(false);
        let address = self.some_element(object, 0);
        let [writes, locality, is_data] =
            [self.dice.below(2), self.dice.below(4), 1].map(|it| self.frame.body.int(Type::I32, it as i128));
        self.build().intrinsic(
            Intrinsic::Prefetch,
            Type::Void,
            &[address.pointer, writes, locality, is_data],
        );
    }
}
