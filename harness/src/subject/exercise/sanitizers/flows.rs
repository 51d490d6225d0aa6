//! Plants data that is partly uninitialized or labelled, sends it a random way through registers, memory and calls,
//! and asks the sanitizer about it as it goes.

use irhound_ir::{
    Align, Attr, Attribute, BinOp, Body, CastOp, Function, IntPredicate, Intrinsic, Type, TypeAttr, Value,
};

use super::site::{Object, Site};

const INTEGERS: [Type; 7] = [Type::I8, Type::I16, Type::I32, Type::I32, Type::I64, Type::I64, Type::Int(128)];
/// The widest value that is loaded or stored.
const WIDEST: u64 = 16;

/// What the sanitizer is to follow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cargo {
    UninitializedBits { ends_in_decision: bool },
    Labels,
}

struct Flow<'f, 's, 'd, 'b> {
    site: &'f mut Site<'s, 'd, 'b>,
    cargo: Cargo,
    objects: Vec<Object>,
    /// Integers that may carry some of the cargo.
    values: Vec<Value>,
}

pub(super) fn plant(site: &mut Site, cargo: Cargo) {
    let mut flow = Flow { site, cargo, objects: Vec::new(), values: Vec::new() };
    for label in 0..flow.site.dice.between(1, 3) {
        flow.add_object(1 << label);
    }
    flow.load();
    for _ in 0..flow.site.dice.between(2, 14) {
        match flow.site.dice.below(20) {
            0..3 => flow.load(),
            3..5 => flow.store(),
            5 => flow.copy(),
            6 => flow.access_lanes(),
            7 => flow.pass_copy(),
            8..10 => flow.probe(),
            _ => {
                let value = flow.derive();
                flow.values.push(value);
            }
        }
    }
    flow.probe();
    if let Cargo::UninitializedBits { ends_in_decision: true } = cargo {
        flow.decide();
        flow.probe();
    }
}

impl Flow<'_, '_, '_, '_> {
    fn size_of(&self, ty: Type) -> u64 {
        self.site.module.layout.store_size(ty)
    }

    fn object(&mut self) -> Object {
        self.site.dice.pick(&self.objects)
    }

    /// Mostly the newest value, so that the way gets long.
    fn value(&mut self) -> Value {
        if self.site.dice.percent(60) {
            self.values[self.values.len() - 1]
        } else {
            self.site.dice.pick(&self.values)
        }
    }

    fn resized(&mut self, value: Value, ty: Type) -> Value {
        let extension = self.site.dice.pick(&[CastOp::ZExt, CastOp::SExt]);
        self.site.build().resize(extension, value, ty)
    }

    /// A second operand: other cargo, or a plain number.
    fn partner(&mut self, ty: Type) -> Value {
        if self.site.dice.percent(50) {
            return self.site.any_number(ty);
        }
        let value = self.site.dice.pick(&self.values);
        self.resized(value, ty)
    }

    fn add_object(&mut self, label: i128) {
        let site = &mut *self.site;
        // Reports tell objects apart by their sizes.
        let size = WIDEST + site.dice.below(24) as u64;
        let object = if site.dice.percent(25) { site.heap(size) } else { site.slot(size) };
        if site.body.def(object.base).is_some_and(|it| it.callee().is_none()) && site.dice.percent(40) {
            site.build().intrinsic(Intrinsic::LifetimeStart, Type::Void, &[object.base]);
        }
        self.objects.push(object);
        if self.cargo == Cargo::Labels {
            let byte = site.any_number(Type::I8);
            site.in_bulk(Intrinsic::MemSet, object.base, byte, size);
        }
        for _ in 0..site.dice.below(5) {
            let ty = site.dice.pick(&INTEGERS);
            let (address, align) = site.address(object, site.module.layout.store_size(ty));
            let value = site.any_number(ty);
            site.build().store(value, address, align);
        }
        if self.cargo == Cargo::Labels {
            let length = site.dice.between(1, size as usize) as u64;
            let (address, _) = site.address(object, length);
            let args = [site.body.int(Type::I8, label), address, site.body.int(Type::I64, length.into())];
            site.call("dfsan_set_label", Type::Void, &args);
        }
    }

    /// Another type of the same size.
    fn disguise(&mut self, ty: Type) -> Type {
        let width = ty.int_width().expect("the cargo is in integers");
        let lane = self.site.dice.pick(&[8, 16, 32]).min(width);
        match (self.site.dice.below(8), width) {
            (0, 32) => Type::FLOAT,
            (0, 64) => Type::DOUBLE,
            (1 | 2, _) => Type::vector(Type::Int(lane), width / lane),
            _ => ty,
        }
    }

    fn bitcast(&mut self, value: Value, ty: Type) -> Value {
        if self.site.body.ty(value) == ty {
            value
        } else {
            self.site.build().cast(CastOp::Bitcast, value, ty)
        }
    }

    fn load(&mut self) {
        let object = self.object();
        let ty = self.site.dice.pick(&INTEGERS);
        let (address, align) = self.site.address(object, self.size_of(ty));
        let disguise = self.disguise(ty);
        let value = self.site.build().load(disguise, address, align);
        let value = self.bitcast(value, ty);
        self.values.push(value);
    }

    fn store(&mut self) {
        let object = self.object();
        let ty = self.site.dice.pick(&INTEGERS);
        let value = if self.site.dice.percent(70) { self.value() } else { self.site.any_number(ty) };
        self.store_in(object, value);
    }

    fn store_in(&mut self, object: Object, value: Value) {
        let ty = self.site.body.ty(value);
        let (address, align) = self.site.address(object, self.size_of(ty));
        let disguise = self.disguise(ty);
        let value = self.bitcast(value, disguise);
        self.site.build().store(value, address, align);
    }

    fn copy(&mut self) {
        let (to, from) = (self.object(), self.object());
        let size = self.site.dice.between(1, WIDEST as usize) as u64;
        let intrinsic = if to.base == from.base { Intrinsic::MemMove } else { Intrinsic::MemCpy };
        let [to, from] = [to, from].map(|object| self.site.address(object, size).0);
        if self.site.dice.percent(70) {
            return self.site.in_bulk(intrinsic, to, from, size);
        }
        let byte =
            if self.cargo == Cargo::Labels { self.partner(Type::I8) } else { self.site.any_number(Type::I8) };
        self.site.in_bulk(Intrinsic::MemSet, to, byte, size);
    }

    fn access_lanes(&mut self) {
        let object = self.object();
        let lanes = self.site.dice.pick(&[2, 4, 8]);
        let ty = Type::vector(Type::Int(64 / lanes), lanes);
        let (address, _) = self.site.address(object, 8);
        let mask = self.site.mask(lanes);
        let values = self.partner(Type::I64);
        let values = self.bitcast(values, ty);
        if self.site.dice.percent(50) {
            self.site.build().intrinsic(Intrinsic::MaskedStore, Type::Void, &[values, address, mask]);
        } else {
            let loaded = self.site.build().intrinsic(Intrinsic::MaskedLoad, ty, &[address, mask, values]);
            let loaded = self.bitcast(loaded, Type::I64);
            self.values.push(loaded);
        }
    }

    /// Reads part of an object in a function that is given a `byval` copy.
    fn pass_copy(&mut self) {
        let object = self.object();
        let ty = self.site.dice.pick(&INTEGERS);
        let mut body = Body::new(&[Type::I8, Type::PTR]);
        let block = body.add_block("");
        let mut builder = body.at_end(block);
        let offset = builder
            .int(Type::I64, self.site.dice.below((object.size - self.size_of(ty) + 1) as usize) as i128);
        let address = builder.gep(Type::I8, Value::Arg(1), &[offset]);
        let value = builder.load(ty, address, Align::of(1));
        builder.ret(Some(value));
        let mut function = Function::new(ty, body);
        function
            .attrs
            .param_mut(1)
            .insert(Attribute::Typed(TypeAttr::ByVal, Type::array(Type::I8, object.size)));
        function.attrs.param_mut(1).insert(Attribute::Align(Align::of(Object::ALIGN)));
        let other = self.partner(Type::I8);
        let value = self.site.call_new(function, &[other, object.base]);
        self.values.push(value);
    }

    /// A new value from the others.
    fn derive(&mut self) -> Value {
        let value = self.value();
        let ty = self.site.body.ty(value);
        let width = ty.int_width().expect("the cargo is in integers");
        let other = self.partner(ty);
        let site = &mut *self.site;
        match site.dice.below(16) {
            0..4 => {
                let op = site.dice.pick(&[BinOp::And, BinOp::And, BinOp::Or, BinOp::Or, BinOp::Xor]);
                let [left, right] = if site.dice.percent(50) { [value, other] } else { [other, value] };
                site.build().binary(op, left, right)
            }
            4 | 5 => {
                let op = site.dice.pick(&[BinOp::Shl, BinOp::LShr, BinOp::AShr]);
                let amount = site.dice.below(width as usize);
                let amount = site.number(ty, amount as i128);
                site.build().binary(op, value, amount)
            }
            6 if self.cargo == Cargo::Labels || site.dice.percent(30) => {
                let op = site.dice.pick(&[BinOp::Add, BinOp::Sub, BinOp::Mul]);
                site.build().binary(op, value, other)
            }
            7 if width > 8 && site.dice.percent(50) => site.build().intrinsic(Intrinsic::BSwap, ty, &[value]),
            7 => {
                let shift = site.dice.pick(&[Intrinsic::FShl, Intrinsic::FShr]);
                let amount = site.any_number(ty);
                site.build().intrinsic(shift, ty, &[value, other, amount])
            }
            8 => {
                let is_equal = self.compare(value, other);
                self.resized(is_equal, ty)
            }
            9 => {
                let condition = if self.cargo == Cargo::Labels {
                    self.condition()
                } else {
                    self.site.any_number(Type::I1)
                };
                self.site.build().select(condition, value, other)
            }
            10 => self.join(value, other),
            11 => self.shuffle(value, other),
            12 | 13 => self.relay(value, other),
            14 if self.cargo == Cargo::Labels => self.look_up(value),
            _ => {
                let ty = site.dice.pick(&INTEGERS);
                self.resized(value, ty)
            }
        }
    }

    fn compare(&mut self, left: Value, right: Value) -> Value {
        let predicate = self.site.dice.pick(&[IntPredicate::Eq, IntPredicate::Ne]);
        self.site.build().icmp(predicate, left, right)
    }

    /// A test of a few bits of the cargo.
    fn condition(&mut self) -> Value {
        let value = self.value();
        let ty = self.site.body.ty(value);
        let mask = self.site.any_number(ty);
        let zero = self.site.body.int(ty, 0);
        let bits = self.site.build().binary(BinOp::And, value, mask);
        self.compare(bits, zero)
    }

    fn join(&mut self, first: Value, second: Value) -> Value {
        let condition = self.site.any_number(Type::I1);
        let sources = self.site.detour(condition);
        let body = &mut *self.site.body;
        let phi = body.add_phi(body.block_of(self.site.place), body.ty(first));
        for (from, value) in sources.into_iter().zip([first, second]) {
            body.add_incoming(phi, from, value);
        }
        phi.into()
    }

    fn shuffle(&mut self, first: Value, second: Value) -> Value {
        let ty = self.site.body.ty(first);
        let lanes = self.size_of(ty) as u32;
        let [first, second] = [first, second].map(|value| self.bitcast(value, Type::vector(Type::I8, lanes)));
        let site = &mut *self.site;
        let mask: Vec<_> = (0..lanes).map(|_| Some(site.dice.below(2 * lanes as usize) as u32)).collect();
        let [from, to] = [0; 2]
            .map(|_| site.dice.below(lanes as usize) as i128)
            .map(|index| site.number(Type::I32, index));
        let mut builder = site.build();
        let mixed = builder.shuffle(first, second, &mask);
        let lane = builder.extract_element(first, from);
        let mixed = builder.insert_element(mixed, lane, to);
        self.bitcast(mixed, ty)
    }

    /// Through a function that takes some arguments, and returns two of them in a structure.
    fn relay(&mut self, value: Value, other: Value) -> Value {
        let mut args = vec![value, other];
        for _ in 0..self.site.dice.below(3) {
            let ty = self.site.dice.pick(&INTEGERS);
            let extra = self.partner(ty);
            args.insert(self.site.dice.below(args.len() + 1), extra);
        }
        let site = &mut *self.site;
        let types: Vec<_> = args.iter().map(|&arg| site.body.ty(arg)).collect();
        let returned = [0; 2].map(|_| site.dice.below(args.len()));
        let pair = Type::structure(returned.map(|index| types[index]));
        let mut body = Body::new(&types);
        let block = body.add_block("");
        let mut builder = body.at_end(block);
        let mut result = builder.constant(irhound_ir::Constant::zero(pair));
        for (index, field) in returned.into_iter().zip(0..) {
            result = builder.insert_value(result, Value::Arg(index as u32), &[field]);
        }
        builder.ret(Some(result));
        let result = site.call_new(Function::new(pair, body), &args);
        let field = site.dice.below(2) as u32;
        site.build().extract_value(result, &[field])
    }

    /// The address of a byte that the value picks.
    fn picked_byte(&mut self, value: Value) -> Value {
        let object = self.object();
        let mask = self.site.dice.pick(&[1, 6, 8, 15]);
        let mut builder = self.site.build();
        let index = builder.binary_imm(BinOp::And, value, mask);
        let index = builder.resize(CastOp::ZExt, index, Type::I64);
        builder.gep(Type::I8, object.base, &[index])
    }

    fn look_up(&mut self, index: Value) -> Value {
        let address = self.picked_byte(index);
        self.site.build().load(Type::I8, address, Align::of(1))
    }

    /// Asks about one of the objects, or about a value.
    fn probe(&mut self) {
        let mut object = self.object();
        if self.site.dice.percent(60) {
            let value = self.value();
            object = self.site.slot(self.size_of(self.site.body.ty(value)));
            self.store_in(object, value);
        }
        let args = [object.base, self.site.body.int(Type::I64, object.size.into())];
        match self.cargo {
            Cargo::UninitializedBits { .. } => self.site.call("__msan_dump_shadow", Type::Void, &args),
            Cargo::Labels => self.site.call("dfsan_read_label", Type::I8, &args),
        };
    }

    /// Uses some bits in a way that is a bug if they are uninitialized.
    fn decide(&mut self) {
        let condition = self.condition();
        match self.site.dice.below(6) {
            0 => {
                let mut body = Body::new(&[Type::I1]);
                let block = body.add_block("");
                body.at_end(block).ret(None);
                let mut function = Function::new(Type::Void, body);
                function.attrs.param_mut(0).insert(Attr::NoUndef);
                self.site.call_new(function, &[condition]);
            }
            1 => {
                let value = self.value();
                let address = self.picked_byte(value);
                let zero = self.site.body.int(Type::I8, 0);
                self.site.build().store(zero, address, Align::of(1));
            }
            _ => _ = self.site.detour(condition),
        }
    }
}
